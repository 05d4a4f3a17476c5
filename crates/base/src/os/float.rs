//! The floating-point environment: traps, sticky flags and rounding.
//!
//! Other libraries divide by zero and round as they please, and a new thread inherits its creator's
//! environment. So calls into them, and the start of a thread, go under a [`DefaultEnvironment`].

use std::marker::PhantomData;

/// While this lives, the thread has no traps and rounds to nearest. Dropping it restores the program's
/// environment, flags included. Unless something differs, both ends only read registers.
///
/// It covers calls of foreign functions. The compiler may move Rust's own arithmetic past it.
#[must_use]
pub struct DefaultEnvironment {
    saved: Registers,
    _on_this_thread: PhantomData<*const ()>,
}

impl DefaultEnvironment {
    #[inline(always)]
    pub fn enter() -> Self {
        let saved = Registers::read();
        saved.with_default_modes().replace(saved);
        Self { saved, _on_this_thread: PhantomData }
    }
}

/// A library's functions, which can be reached only under a [`DefaultEnvironment`].
pub struct Guarded<T> {
    functions: T,
    _environment: DefaultEnvironment,
}

impl<T> Guarded<T> {
    pub fn new(functions: T) -> Self {
        Self { functions, _environment: DefaultEnvironment::enter() }
    }
}

impl<T> std::ops::Deref for Guarded<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.functions
    }
}

impl Drop for DefaultEnvironment {
    #[inline(always)]
    fn drop(&mut self) {
        self.saved.replace(Registers::read());
    }
}

#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
struct Registers {
    sse: u32,
    x87_control: u16,
    /// The low byte of the status word.
    x87_flags: u8,
}

#[cfg(target_arch = "x86_64")]
impl Registers {
    #[inline(always)]
    fn read() -> Self {
        let (mut sse, mut x87_control) = (0u32, 0u16);
        let status: u16;
        // SAFETY: each instruction stores one register to a local of its size.
        unsafe {
            std::arch::asm!(
                "stmxcsr [{}]", "fnstcw [{}]", "fnstsw ax",
                in(reg) &mut sse, in(reg) &mut x87_control, out("ax") status,
                options(nostack, preserves_flags),
            );
        }
        Self { sse, x87_control, x87_flags: status as u8 }
    }

    #[inline(always)]
    fn with_default_modes(self) -> Self {
        Self { sse: 0x1f80 | self.sse & 0x3f, x87_control: 0x37f, ..self }
    }

    /// Writes the registers that differ from `current`.
    #[inline(always)]
    fn replace(self, current: Self) {
        if self.sse != current.sse {
            // SAFETY: the value is the default or was read from this register, so no reserved bit is set.
            unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &self.sse, options(nostack, readonly)) };
        }
        if (self.x87_control, self.x87_flags) != (current.x87_control, current.x87_flags) {
            self.write_x87();
        }
    }

    /// The flags can only be written with the whole environment. That also springs no pending trap.
    #[cold]
    fn write_x87(self) {
        let mut environment = [0u32; 7];
        // SAFETY: the environment has 28 bytes, with the control word at 0 and the status word at 4.
        unsafe {
            std::arch::asm!(
                "fnstenv [{0}]", "mov [{0}], {1:x}", "mov [{0} + 4], {2}", "fldenv [{0}]",
                in(reg) &mut environment, in(reg) self.x87_control, in(reg_byte) self.x87_flags,
                options(nostack),
            );
        }
    }
}

#[cfg(target_arch = "aarch64")]
#[derive(Clone, Copy)]
struct Registers {
    control: u64,
    status: u64,
}

#[cfg(target_arch = "aarch64")]
impl Registers {
    #[inline(always)]
    fn read() -> Self {
        let (control, status);
        // SAFETY: any thread may read both registers.
        unsafe {
            std::arch::asm!(
                "mrs {}, fpcr", "mrs {}, fpsr",
                out(reg) control, out(reg) status,
                options(nostack, preserves_flags),
            );
        }
        Self { control, status }
    }

    #[inline(always)]
    fn with_default_modes(self) -> Self {
        Self { control: 0, ..self }
    }

    /// Writes the registers that differ from `current`.
    #[inline(always)]
    fn replace(self, current: Self) {
        // SAFETY: each value is the default or was read from its register.
        unsafe {
            if self.control != current.control {
                std::arch::asm!("msr fpcr, {}", in(reg) self.control, options(nostack));
            }
            if self.status != current.status {
                std::arch::asm!("msr fpsr, {}", in(reg) self.status, options(nostack));
            }
        }
    }
}

/// The C library's `fenv_t`, which is smaller than this everywhere.
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
#[derive(Clone, Copy)]
struct Registers(Option<[u64; 8]>);

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
impl Registers {
    fn read() -> Self {
        let mut environment = [0; 8];
        // SAFETY: the array has room for the environment.
        unsafe { fegetenv(&mut environment) };
        Self(Some(environment))
    }

    fn with_default_modes(self) -> Self {
        Self(None)
    }

    fn replace(self, _current: Self) {
        const FE_DFL_ENV: *const [u64; 8] = usize::MAX as _;
        // SAFETY: the environment came from `fegetenv`, or is glibc's name for the default.
        unsafe { fesetenv(self.0.as_ref().map_or(FE_DFL_ENV, std::ptr::from_ref)) };
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
#[link(name = "m")]
unsafe extern "C" {
    fn fegetenv(environment: *mut [u64; 8]) -> libc::c_int;
    fn fesetenv(environment: *const [u64; 8]) -> libc::c_int;
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;
    use crate::os::{spawn_without_signals, threads::ServiceThread};

    #[test]
    fn only_the_program_has_its_rounding_mode() {
        let rounds_up = || Registers::read().sse & 0x4000 != 0;
        Registers { sse: 0x5f80, ..Registers::read() }.replace(Registers::read());
        let (report, seen) = std::sync::mpsc::channel();
        let look = move || report.send(rounds_up()).unwrap();
        Guarded::new(&look)();
        drop(ServiceThread::start(c"test", look.clone()).unwrap());
        spawn_without_signals("test", look).unwrap();
        assert_eq!((seen.iter().collect(), rounds_up()), (vec![false; 3], true));
    }
}

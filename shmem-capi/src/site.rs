//! Finds the return address into the program, without an unwinder.
//!
//! Stable Rust cannot read it, so a function starts with a stub. With tools off, the stub is a test and a
//! jump. Entry points that have a fast path have no stub: they leave that path by a tail call, to a
//! [`general_path!`] function, whose return address is then still the program's.

use oxshmem_base::{call::local, site::Site};
use std::{sync::atomic::AtomicBool, sync::atomic::Ordering::Relaxed};

/// Whether stubs note their site. It starts out true, for the site of init. Relaxed: it guards no data.
pub static WANTED: AtomicBool = AtomicBool::new(true);

/// The site of the call that this thread has just begun.
#[inline]
pub fn take() -> Site {
    local::get().site.take()
}

/// An entry point replaces what was noted, unless a binding gave it. A general path leaves it: its entry point
/// had a stub.
extern "C" fn note<const ENTRY: bool>(return_address: usize) {
    let noted = &local::get().site;
    if (ENTRY && !noted.get().is_text()) || noted.get() == Site::UNKNOWN {
        noted.set(Site::return_address(return_address));
    }
}

/// For the C shim, which can read its return address.
#[inline(always)]
pub fn note_given(return_address: usize) {
    if WANTED.load(Relaxed) {
        note::<true>(return_address);
    }
}

/// The body of a naked function that goes on to `$target` with its arguments untouched, or to
/// `$observed` once it has noted the site.
#[cfg(target_arch = "x86_64")]
macro_rules! stub {
    ($is_entry:literal, $target:path, $observed:path) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            ".hidden {wanted}",
            "cmp byte ptr [rip + {wanted}], 0",
            "je {target}",
            "call {hook}",
            "jmp {observed}",
            ".cfi_endproc",
            wanted = sym $crate::site::WANTED,
            hook = sym $crate::site::hook::<$is_entry>,
            target = sym $target,
            observed = sym $observed,
        )
    };
}

#[cfg(target_arch = "aarch64")]
macro_rules! stub {
    ($is_entry:literal, $target:path, $observed:path) => {
        std::arch::naked_asm!(
            ".hidden {wanted}",
            "adrp x9, {wanted}",
            "ldrb w9, [x9, :lo12:{wanted}]",
            "cbz w9, 2f",
            "mov x9, x30",
            "bl {hook}",
            "mov x30, x9",
            "b {observed}",
            "2: b {target}",
            wanted = sym $crate::site::WANTED,
            hook = sym $crate::site::hook::<$is_entry>,
            target = sym $target,
            observed = sym $observed,
        )
    };
}

/// Does what [`note`] does, for a stub, and keeps the registers that hold arguments. No routine has more
/// than four floating-point ones. See [`local::get`] for why they need saving.
// SAFETY: it restores the stack, which is 16-byte aligned at the call, and changes only rax and r11.
#[cfg(target_arch = "x86_64")]
#[unsafe(naked)]
pub unsafe extern "C" fn hook<const ENTRY: bool>() {
    std::arch::naked_asm!(
        "subq $64, %rsp",
        ".irp n, 0, 1, 2, 3",
        "movaps %xmm\\n, 16 * \\n(%rsp)",
        ".endr",
        "leaq oxshmem_local@tlsdesc(%rip), %rax",
        "call *oxshmem_local@tlscall(%rax)",
        "cmpq $0, %fs:(%rax)",
        ".if {entry} == 0",
        "jne 2f",
        ".else",
        // A binding's site has the sign bit.
        "js 2f",
        ".endif",
        // Above what was saved lie the stub's address, and then the program's.
        "movq 72(%rsp), %r11",
        "movq %r11, %fs:(%rax)",
        "2:",
        ".irp n, 0, 1, 2, 3",
        "movaps 16 * \\n(%rsp), %xmm\\n",
        ".endr",
        "addq $64, %rsp",
        "ret",
        entry = const ENTRY as u8,
        options(att_syntax),
    )
}

/// Calls [`note`], and keeps the same registers. The stub passes the program's address in x9.
// SAFETY: it restores the stack, which stays 16-byte aligned.
#[cfg(target_arch = "aarch64")]
#[unsafe(naked)]
pub unsafe extern "C" fn hook<const ENTRY: bool>() {
    std::arch::naked_asm!(
        "stp x29, x30, [sp, #-160]!",
        "stp x0, x1, [sp, #16]",
        "stp x2, x3, [sp, #32]",
        "stp x4, x5, [sp, #48]",
        "stp x6, x7, [sp, #64]",
        "stp x8, x9, [sp, #80]",
        "stp q0, q1, [sp, #96]",
        "stp q2, q3, [sp, #128]",
        "mov x0, x9",
        "bl {note}",
        "ldp q2, q3, [sp, #128]",
        "ldp q0, q1, [sp, #96]",
        "ldp x8, x9, [sp, #80]",
        "ldp x6, x7, [sp, #64]",
        "ldp x4, x5, [sp, #48]",
        "ldp x2, x3, [sp, #32]",
        "ldp x0, x1, [sp, #16]",
        "ldp x29, x30, [sp], #160",
        "ret",
        note = sym note::<ENTRY>,
    )
}

/// Defines the function that an entry point without a stub calls last, when its fast path does not apply.
/// For that call to be a jump, it has at most six integer arguments, and the entry point's result type.
///
/// The `profiled` block may use the profiler's own fast path, and gives `None` to go on with the body.
macro_rules! general_path {
    (fn $name:ident $(<const $flag:ident: bool>)? $([$generic:ident $(: $bound:path)?])?
        ($($argument:ident: $type:ty),* $(,)?) $(-> $result:ty)? $body:block $(profiled $quick:block)?
    ) => {
        #[cold]
        #[unsafe(naked)]
        unsafe extern "C" fn $name<$(const $flag: bool)? $($generic $(: $bound)?)?>($($argument: $type),*) $(-> $result)? {
            stub!(false, work::<$($flag)? $($generic)?>, observed::<$($flag)? $($generic)?>)
        }
        unsafe extern "C" fn observed<$(const $flag: bool)? $($generic $(: $bound)?)?>($($argument: $type),*) $(-> $result)? {
            $(if let Some(result) = $quick {
                return result;
            })?
            // SAFETY: the two have one contract.
            unsafe { work::<$($flag)? $($generic)?>($($argument),*) }
        }
        #[inline(never)]
        unsafe extern "C" fn work<$(const $flag: bool)? $($generic $(: $bound)?)?>($($argument: $type),*) $(-> $result)? $body
    };
}

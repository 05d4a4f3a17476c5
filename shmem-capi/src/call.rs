//! The general path of every entry point: the runtime, the observer, and the report of an error.

use shmem_core::error::Result;
use shmem_core::runtime::{self, Runtime};
use std::ffi::{CStr, c_char};

/// The name that the program called. One word, so that the fast path passes it on in a register.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Call(*const c_char);

impl Call {
    pub const fn named(name: &'static str) -> Self {
        assert!(name.as_bytes()[name.len() - 1] == 0);
        Self(name.as_ptr().cast())
    }

    fn name(self) -> &'static CStr {
        // SAFETY: the pointer came from `named`, or from a string literal in the C shim.
        unsafe { CStr::from_ptr(self.0) }
    }

    /// Runs the call's work, and ends the job if it fails.
    #[inline(always)]
    pub fn run<'a, T>(self, work: impl FnOnce(&'a Runtime) -> Result<T>) -> T {
        // SAFETY: the standard forbids a finalize while another call is under way.
        let Some(runtime) = (unsafe { runtime::current() }) else { self.fail(runtime::absence()) };
        if runtime.observer.is_some() {
            self.observe();
        }
        self.check(work(runtime))
    }

    /// Tells the observer, if there is one, of a call that needs no runtime.
    #[cold]
    pub fn observe(self) {
        // SAFETY: as in `run`.
        if let Some(observer) = unsafe { runtime::current() }.and_then(|runtime| runtime.observer.as_ref()) {
            observer.entered(self.name());
        }
    }

    #[inline(always)]
    pub fn check<T>(self, result: Result<T>) -> T {
        result.unwrap_or_else(|cause| self.fail(cause))
    }

    #[cold]
    #[inline(never)]
    fn fail(self, cause: shmem_core::error::Error) -> ! {
        runtime::fail(&self.name().to_string_lossy(), &cause)
    }
}

/// Stores a result through a pointer that the caller gave.
///
/// # Safety
/// `place` is null or writable.
pub unsafe fn answer<T>(role: &str, place: *mut T, value: T) -> Result<()> {
    // SAFETY: the caller vouches for a pointer that is not null.
    shmem_core::context::not_null(role, place).map(|place| unsafe { place.write(value) })
}

/// The bytes in `count` elements. Too many come out as a length that no symmetric object has.
#[inline(always)]
pub fn bytes(count: usize, element: usize) -> usize {
    count.saturating_mul(element)
}

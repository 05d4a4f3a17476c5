//! ThreadSanitizer, in a program that was built with it.
//!
//! It sees the library's calls of `memcpy`, `malloc` and `recv`, but not the library's locks, and would
//! report each buffer that passes between two threads as a race.

use std::{marker::PhantomData, sync::LazyLock};

struct Hooks {
    begin: extern "C" fn(),
    end: extern "C" fn(),
    acquire: extern "C" fn(usize),
    release: extern "C" fn(usize),
}

/// # Safety
/// `F` is the type of the function `name`.
unsafe fn find<F: Copy>(name: &std::ffi::CStr) -> Option<F> {
    // SAFETY: the caller vouches for the type.
    unsafe {
        let address = libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr());
        // The program's next `dlerror` must not tell of this search.
        libc::dlerror();
        (!address.is_null()).then(|| std::mem::transmute_copy(&address))
    }
}

// SAFETY: these are the types in the sanitizer's interface, with addresses as integers.
static HOOKS: LazyLock<Option<Hooks>> = LazyLock::new(|| unsafe {
    Some(Hooks {
        begin: find(c"__tsan_ignore_thread_begin")?,
        end: find(c"__tsan_ignore_thread_end")?,
        acquire: find(c"__tsan_acquire")?,
        release: find(c"__tsan_release")?,
    })
});

/// Shows the sanitizer that this thread holds a lock. Drop it before unlocking.
pub struct HeldLock(usize);

impl HeldLock {
    #[inline(always)]
    pub fn at(address: usize) -> Self {
        HOOKS.as_ref().inspect(|hooks| (hooks.acquire)(address));
        Self(address)
    }
}

impl Drop for HeldLock {
    #[inline(always)]
    fn drop(&mut self) {
        HOOKS.as_ref().inspect(|hooks| (hooks.release)(self.0));
    }
}

pub fn is_present() -> bool {
    HOOKS.is_some()
}

/// While this lives, the sanitizer ignores the thread's accesses. It invents no order between threads,
/// so the program's own races still show. The thread must not end or exit meanwhile.
#[must_use]
pub struct IgnoredAccesses {
    end: Option<extern "C" fn()>,
    _on_this_thread: PhantomData<*const ()>,
}

impl IgnoredAccesses {
    #[inline(always)]
    pub fn begin() -> Self {
        let end = HOOKS.as_ref().inspect(|hooks| (hooks.begin)()).map(|hooks| hooks.end);
        Self { end, _on_this_thread: PhantomData }
    }
}

impl Drop for IgnoredAccesses {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(end) = self.end {
            end();
        }
    }
}

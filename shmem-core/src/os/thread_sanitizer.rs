//! ThreadSanitizer, in a program that was built with it.
//!
//! It sees the library's calls of `memcpy`, `malloc` and `recv`, but not the library's locks, and would
//! report each buffer that passes between two threads as a race.

use std::marker::PhantomData;
use std::sync::LazyLock;

struct Hooks {
    begin: extern "C" fn(),
    end: extern "C" fn(),
}

static HOOKS: LazyLock<Option<Hooks>> = LazyLock::new(|| {
    let find = |name: &std::ffi::CStr| {
        // SAFETY: the sanitizer defines both names as functions without arguments, and null is `None`.
        unsafe {
            let address = libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr());
            // The program's next `dlerror` must not tell of this search.
            libc::dlerror();
            std::mem::transmute::<*mut libc::c_void, Option<extern "C" fn()>>(address)
        }
    };
    Some(Hooks { begin: find(c"__tsan_ignore_thread_begin")?, end: find(c"__tsan_ignore_thread_end")? })
});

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

//! What an interpreter's binding tells the library: where its program is, and when that is interrupted.
//!
//! The hooks are called only in long waits and on the way to a failure, so no fast path knows of them.

use crate::{bail, error::Result, site::Site};
use std::{cell::Cell, ffi::c_char, sync::OnceLock};

/// Its layout is part of `oxshmem_binding_attach_v1`, and never changes. Any thread may call a hook, and
/// gets null or false unless it is in a call of the binding's.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Hooks {
    /// This thread's place in the program, as a `file:line` that lasts for ever.
    pub locate: extern "C" fn() -> *const c_char,
    /// Runs the interpreter's signal handlers. True gives up the wait, which the binding asks for only if the
    /// argument is true and its call passes through [`forgive`]. Otherwise it may end the job.
    pub interrupt: extern "C" fn(bool) -> bool,
}

static HOOKS: OnceLock<Hooks> = OnceLock::new();
thread_local!(static GAVE_UP: Cell<bool> = const { Cell::new(false) });

/// # Safety
/// The hooks do as [`Hooks`] says, for as long as the process lives.
pub unsafe fn attach(hooks: Hooks) {
    HOOKS.get_or_init(|| hooks);
}

/// This thread's place in an interpreted program. It may wait for the interpreter's lock.
pub fn site() -> Option<Site> {
    let place = (HOOKS.get()?.locate)();
    // SAFETY: `attach` was promised a string that lasts.
    (!place.is_null()).then(|| unsafe { Site::text(place) })
}

/// Fails if the program gives up its wait, which it can do only if that `leaves_nothing_behind`.
pub fn check_interrupt(leaves_nothing_behind: bool) -> Result<()> {
    if HOOKS.get().is_some_and(|hooks| (hooks.interrupt)(leaves_nothing_behind)) {
        GAVE_UP.set(true);
        bail!("the wait was interrupted");
    }
    Ok(())
}

/// Lets a call whose wait was given up return. The binding ignores the value.
#[inline(always)]
pub fn forgive<T: Default>(result: Result<T>) -> Result<T> {
    result.or_else(|cause| if GAVE_UP.take() { Ok(T::default()) } else { Err(cause) })
}

//! What the Python package needs beyond the C routines. These are in no header.

use crate::site;
use oxshmem_base::{binding, binding::Hooks, call::local, site::Site};
use oxshmem_engine::runtime;
use std::{ffi::c_char, ffi::c_int, sync::atomic::Ordering::Relaxed};

/// Follows an init that is never finalized: an exit with status 0 stands for that. True if a tool wants sites.
#[unsafe(no_mangle)]
unsafe extern "C" fn oxshmem_binding_attach_v1(hooks: &Hooks) -> bool {
    // SAFETY: the binding vouches for its hooks.
    unsafe { binding::attach(*hooks) };
    oxshmem_init::finalize_at_exit();
    site::WANTED.load(Relaxed)
}

/// Gives the site of this thread's next call, as a `file:line` that lasts for ever. Null takes it back.
#[unsafe(no_mangle)]
unsafe extern "C" fn oxshmem_binding_site_v1(place: *const c_char) {
    // SAFETY: the binding vouches for the string.
    local::get().site.set(if place.is_null() { Site::UNKNOWN } else { unsafe { Site::text(place) } });
}

/// The program has ended, and the interpreter is yet to clean up. A failure ends the other PEs now, and a
/// success waits for them. No memory is freed.
#[unsafe(no_mangle)]
extern "C" fn oxshmem_binding_exit_v1(status: c_int) {
    match runtime::keep_for_good() {
        Some(_) if status == 0 => oxshmem_init::leave_before_exit(),
        Some(runtime) => runtime.job.announce_exit(status),
        None => {}
    }
}

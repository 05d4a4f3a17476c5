//! What happens when a PE exits without a finalize.
//!
//! The work is done in a destructor of the library, which runs after all of the program's exit handlers:
//! one of those may still finalize.

use super::{fail, lifecycle};
use crate::node::ending;
use std::ffi::{c_int, c_void};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicU32};

// Relaxed: the thread that exits writes the status and reads it, and init wrote the id long before.
static STATUS: AtomicI32 = AtomicI32::new(0);
static PROCESS: AtomicU32 = AtomicU32::new(0);

#[used]
#[unsafe(link_section = ".fini_array")]
static DESTRUCTOR: extern "C" fn() = destruct;

unsafe extern "C" {
    fn on_exit(handler: extern "C" fn(c_int, *mut c_void), argument: *mut c_void) -> c_int;
}

pub fn watch() {
    extern "C" fn note_status(status: c_int, _: *mut c_void) {
        STATUS.store(status & 0xff, Relaxed);
    }
    PROCESS.store(std::process::id(), Relaxed);
    // SAFETY: the handler is a plain function in a library that is never unloaded. Naming the destructor
    // makes a static link keep it.
    unsafe { on_exit(note_status, (&raw const DESTRUCTOR).cast_mut().cast()) };
}

extern "C" fn destruct() {
    match PROCESS.load(Relaxed) {
        // The first init may be under way, with the network's thread already at work.
        0 => {}
        process if process == std::process::id() => leave(),
        // A fork child has none of the library's threads, and is no PE.
        _ => return,
    }
    crate::transport::ucx::stop_at_exit();
}

fn leave() {
    // A PE that fails must not wait for the others: its status ends the job.
    if STATUS.load(Relaxed) != 0 || ending::is_ending() {
        return;
    }
    lifecycle::leave_at_exit().unwrap_or_else(|cause| fail("exit", &cause));
}

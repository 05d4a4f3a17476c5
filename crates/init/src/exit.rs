//! What happens when a PE exits.
//!
//! The work is done as late as it can be, since an exit handler or a destructor may still finalize: after all
//! destructors, or, where a network, GPU or MPI library must still be whole, in this library's.

use crate::{finalize::leave_at_exit, instance::uses_other_libraries};
use oxshmem_base::os::threads;
use oxshmem_engine::runtime::fail;
use oxshmem_node::bootstrap::{self, mpi};
use oxshmem_node::ending;
use std::ffi::{c_int, c_void};
use std::{sync::Once, sync::atomic::AtomicU32, sync::atomic::Ordering::Relaxed};

// Relaxed: init wrote it long before the exit.
static PROCESS: AtomicU32 = AtomicU32::new(0);

/// The number puts it after the program's own destructors when the library is linked statically.
#[used]
#[unsafe(link_section = ".fini_array.00099")]
static DESTRUCTOR: extern "C" fn() = destruct;

/// Has `handler` called with the exit's status, before every handler that is registered so far.
fn at_exit(handler: extern "C" fn(c_int, *mut c_void)) {
    unsafe extern "C" {
        fn on_exit(handler: extern "C" fn(c_int, *mut c_void), argument: *mut c_void) -> c_int;
    }
    // SAFETY: the handler is a plain function in a library that is never unloaded. Naming the destructor
    // makes a static link keep it.
    unsafe { on_exit(handler, (&raw const DESTRUCTOR).cast_mut().cast()) };
}

/// A fork child has none of the library's threads, and is no PE.
fn is_pe() -> bool {
    PROCESS.load(Relaxed) == std::process::id()
}

pub fn watch() {
    extern "C" fn note_status(status: c_int, _: *mut c_void) {
        if is_pe() {
            ending::enter_exit(Some(status));
        }
    }
    /// `exit` destroys the main thread's variables first. A handler from then comes before all others, while
    /// one from a shared library's constructor comes after the destructors.
    struct FirstInExit;
    impl Drop for FirstInExit {
        fn drop(&mut self) {
            at_exit(note_status);
        }
    }
    thread_local!(static FIRST_IN_EXIT: FirstInExit = const { FirstInExit });
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| at_exit(note_status));
    PROCESS.store(std::process::id(), Relaxed);
    if threads::is_main() {
        // It fails if the exit has begun.
        let _ = FIRST_IN_EXIT.try_with(|_| ());
    }
}

extern "C" fn destruct() {
    if is_pe() {
        ending::enter_exit(None);
        at_exit(finish);
        if uses_other_libraries() || mpi::state() == mpi::State::Initialized {
            leave();
            if ending::current().is_none() && ending::exit_status().unwrap_or(0) == 0 {
                mpi::finalize_for_program();
            }
        }
        oxshmem_net::stop_at_exit();
    }
}

extern "C" fn finish(status: c_int, _: *mut c_void) {
    if !is_pe() {
        return;
    }
    ending::enter_exit(Some(status));
    leave();
    let Some(ending) = ending::current() else { return bootstrap::say_goodbye(Some(status & 0xff)) };
    ending::part_from_launcher();
    if status & 0xff != ending.status & 0xff {
        ending::exit(ending);
    }
}

/// Does now what an exit with status 0 would, for a caller whose own clean-up waits for the other PEs.
pub fn leave_before_exit() {
    if is_pe() {
        ending::enter_exit(Some(0));
        leave();
    }
}

fn leave() {
    if ending::current().is_none() {
        leave_at_exit().unwrap_or_else(|cause| fail("exit", &cause));
    }
    if ending::current().is_some() {
        ending::await_peers();
    }
}

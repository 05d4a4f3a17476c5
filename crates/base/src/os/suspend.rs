//! Keeps the program's threads out of the way while another thread runs `exit`.
//!
//! `exit` destroys the program's objects. The main thread, which did not call it, would go on using them.
//! Signals are taken over here, which is fair only because the process is ending.

use super::{stdio, threads};
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::{Duration, Instant};
use std::{ffi::c_int, sync::atomic::Ordering::SeqCst};

/// A suspended thread may hold a lock that an exit handler spins on, so it is not kept for ever.
const LONGEST_SUSPENSION: Duration = Duration::from_secs(2);
/// A main thread that has not stopped by now blocks signals.
const DELIVERY_PATIENCE: Duration = Duration::from_millis(50);
const NAP: Duration = Duration::from_micros(100);

// SeqCst: nothing here is in a hurry.
static IS_SUSPENDED: AtomicBool = AtomicBool::new(false);
static RESUMPTIONS: AtomicU32 = AtomicU32::new(0);

fn handle(signal: c_int, handler: extern "C" fn(c_int)) {
    // SAFETY: the handler has the plain signature.
    unsafe { libc::signal(signal, handler as usize) };
}

pub fn suspend_main_thread() {
    extern "C" fn wait(_: c_int) {
        // SAFETY: the location is this thread's own.
        let errno = unsafe { &mut *libc::__errno_location() };
        let (earlier_errno, resumptions, start) = (*errno, RESUMPTIONS.load(SeqCst), Instant::now());
        IS_SUSPENDED.store(true, SeqCst);
        while RESUMPTIONS.load(SeqCst) == resumptions && start.elapsed() < LONGEST_SUSPENSION {
            std::thread::sleep(10 * NAP);
        }
        IS_SUSPENDED.store(false, SeqCst);
        *errno = earlier_errno;
    }
    if threads::is_main() {
        return;
    }
    // Valgrind keeps the last one.
    let signal = libc::SIGRTMAX() - 1;
    handle(signal, wait);
    stdio::between_writes(|| {
        let (process, start) = (std::process::id(), Instant::now());
        // SAFETY: the signal goes to this process's main thread, and has a handler.
        unsafe { libc::syscall(libc::SYS_tgkill, process, process, signal) };
        while !IS_SUSPENDED.load(SeqCst) && start.elapsed() < DELIVERY_PATIENCE {
            std::thread::sleep(NAP);
        }
    });
}

/// Lets a suspended main thread run for a moment, in which it can release a lock.
pub fn step_main_thread() {
    if IS_SUSPENDED.load(SeqCst) {
        RESUMPTIONS.fetch_add(1, SeqCst);
        while IS_SUSPENDED.load(SeqCst) {
            std::thread::sleep(NAP);
        }
        suspend_main_thread();
    }
}

/// From now on `handler` gets the faults of threads that use what `exit` has destroyed.
pub fn catch_faults(handler: extern "C" fn(c_int)) {
    for signal in [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGABRT] {
        handle(signal, handler);
    }
}

/// Stops the calling thread for good, in a way that lets an exit handler join it.
pub fn stop_this_thread() -> ! {
    loop {
        // SAFETY: the stack stays as it is until the thread is joined. `/proc/self` needs the main thread.
        unsafe {
            libc::syscall(if threads::is_main() { libc::SYS_ppoll } else { libc::SYS_exit }, 0, 0, 0, 0)
        };
    }
}

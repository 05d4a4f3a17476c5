//! A launcher stops PEs that are computing with SIGTERM. The standard wants their output flushed.

use oxshmem_base::{os::flush_c_streams, waits::notice::say_last_words};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// A program that has its own handler keeps it.
pub fn flush_on_sigterm() {
    // Relaxed: it is written before the handler is installed.
    static PROCESS: AtomicU32 = AtomicU32::new(0);
    PROCESS.store(std::process::id(), Relaxed);
    extern "C" fn flush_and_die(signal: libc::c_int) {
        // A fork child's streams hold copies of its parent's output.
        let is_pe = PROCESS.load(Relaxed) == std::process::id();
        // The process is leaving already, and the watchdog sees to it.
        if is_pe && super::current().is_some() {
            return;
        }
        // SAFETY: `fflush` is not meant for handlers, but the process is lost anyway, and the alarm
        // ends it if the flush hangs on a lock.
        unsafe {
            if is_pe {
                libc::signal(libc::SIGALRM, libc::SIG_DFL);
                libc::alarm(1);
                say_last_words();
                flush_c_streams();
            }
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
    // SAFETY: all zero is a valid `sigaction`, and the handler has the plain signature.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        if libc::sigaction(libc::SIGTERM, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_DFL
        {
            libc::signal(libc::SIGTERM, flush_and_die as *const () as usize);
        }
    }
}

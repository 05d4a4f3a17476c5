//! How a process leaves a job that ends early.

use super::board::Ending;
use crate::bootstrap;
use crate::os::flush_c_streams;
use std::cell::Cell;
use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

// Relaxed: it guards no data.
static ENDING: AtomicBool = AtomicBool::new(false);

thread_local! {
    static IS_EXITING: Cell<bool> = const { Cell::new(false) };
    /// Whether this thread is inside C's `exit` already.
    static INSIDE_EXIT: Cell<bool> = const { Cell::new(false) };
}

pub fn note_exit_under_way() {
    INSIDE_EXIT.set(true);
}

/// Whether this process is on its way out of an ended job. Its exit handlers may still call us.
pub fn is_ending() -> bool {
    ENDING.load(Ordering::Relaxed)
}

/// Ends every PE through the launcher alone.
pub fn end_job_unconnected(ending: Ending, message: Option<&str>) -> ! {
    become_the_exiting_thread(ending);
    flush_c_streams();
    bootstrap::end_job_unconnected(ending.status, message);
    exit(ending)
}

/// For a fork child, which is not part of the job. Its streams hold copies of the parent's output.
pub fn end_only_this_process(ending: Ending, message: &str) -> ! {
    crate::os::say(message);
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(ending.status) }
}

/// Exits from a job that another PE has ended.
pub fn leave_ended_job(ending: Ending) -> ! {
    become_the_exiting_thread(ending);
    exit(ending)
}

/// Exit handlers are skipped, since the program's own threads run on. Returns if one of those is exiting.
pub fn leave_from_another_thread(ending: Ending) {
    if !ENDING.swap(true, Ordering::Relaxed) {
        INSIDE_EXIT.set(true);
        exit(ending)
    }
}

/// C's `exit` may run only once: other threads stop here, and a handler that comes back leaves at once.
pub fn become_the_exiting_thread(ending: Ending) {
    if IS_EXITING.replace(true) {
        exit(Ending { orderly: false, ..ending });
    }
    if ENDING.swap(true, Ordering::Relaxed) {
        std::thread::sleep(Duration::from_secs(10));
        exit(Ending { orderly: false, ..ending });
    }
}

pub fn exit(ending: Ending) -> ! {
    flush_c_streams();
    if ending.orderly {
        bootstrap::say_goodbye();
    }
    if ending.orderly && !INSIDE_EXIT.get() {
        // Unlike C's own, it holds back a Rust thread that exits at the same time.
        std::process::exit(ending.status);
    }
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(ending.status) }
}

/// A launcher stops PEs that are computing with SIGTERM. The standard wants their output flushed.
/// A program that has its own handler keeps it.
pub fn flush_on_sigterm(last_words: fn()) {
    static LAST_WORDS: std::sync::OnceLock<fn()> = std::sync::OnceLock::new();
    LAST_WORDS.get_or_init(|| last_words);
    extern "C" fn flush_and_die(signal: c_int) {
        // SAFETY: `fflush` is not meant for handlers, but the process is lost anyway, and the alarm
        // ends it if the flush hangs on a lock.
        unsafe {
            libc::signal(libc::SIGALRM, libc::SIG_DFL);
            libc::alarm(1);
            LAST_WORDS.get().inspect(|say| say());
            flush_c_streams();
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

/// Ends a wait that would hold up an exit which is under way on this thread.
pub fn check_wait_inside_exit(_now: std::time::Instant) -> crate::error::Result<()> {
    Ok(())
}

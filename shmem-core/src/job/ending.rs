//! Ending a job early, for an error or at the program's wish.

use super::board::Ending;
use super::{Job, sentry};
use crate::bootstrap;
use crate::os::flush_c_streams;
use std::cell::Cell;
use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long sentries have to write out their streams before the launcher kills them.
const FLUSH_TIME: Duration = Duration::from_millis(100);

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

/// Ends every PE. Of the PEs on a node that call this at once, only the first is heard.
pub fn end_job(job: Option<&Job>, ending: Ending, message: Option<&str>) -> ! {
    become_the_exiting_thread(ending);
    flush_c_streams();
    match job {
        None => bootstrap::end_job_unconnected(ending.status, message),
        Some(job) if job.board.claim_ending() => {
            if ending.orderly && !job.bootstrap.ends_pes_gently() {
                if sentry::spread(job, ending) && !job.bootstrap.has_bystanders() {
                    exit(ending);
                }
                std::thread::sleep(FLUSH_TIME);
            }
            job.bootstrap.end_job(ending.status, message);
            // Only now, so that the launcher hears the reason before it sees a PE exit.
            job.board.announce(ending);
        }
        Some(job) => {
            let start = Instant::now();
            while job.board.ending().is_none() && start.elapsed() < Duration::from_secs(1) {
                std::thread::sleep(Duration::from_millis(1));
            }
            exit(job.board.ending().unwrap_or(ending));
        }
    }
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
pub(super) fn leave_from_another_thread(ending: Ending) {
    if !ENDING.swap(true, Ordering::Relaxed) {
        INSIDE_EXIT.set(true);
        exit(ending)
    }
}

/// C's `exit` may run only once: other threads stop here, and a handler that comes back leaves at once.
fn become_the_exiting_thread(ending: Ending) {
    if IS_EXITING.replace(true) {
        exit(Ending { orderly: false, ..ending });
    }
    if ENDING.swap(true, Ordering::Relaxed) {
        std::thread::sleep(Duration::from_secs(10));
        exit(Ending { orderly: false, ..ending });
    }
}

fn exit(ending: Ending) -> ! {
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
pub fn flush_on_sigterm() {
    extern "C" fn flush_and_die(signal: c_int) {
        // SAFETY: `fflush` is not meant for handlers, but the process is lost anyway, and the alarm
        // ends it if the flush hangs on a lock.
        unsafe {
            libc::signal(libc::SIGALRM, libc::SIG_DFL);
            libc::alarm(1);
            super::waits::notice::say_last_words();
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

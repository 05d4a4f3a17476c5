//! The exit of a process whose job has ended.
//!
//! An orderly ending is C's `exit` on every PE, run by whichever thread hears of it first. A failure skips
//! the exit handlers. Either way a watchdog bounds the time that it takes.

use super::parting::{HANDLERS_ARE_DONE, part_from_launcher};
use super::{BLOCKED_LIMIT, ENDING, EXITING_THREAD, HANDLERS_LIMIT, POLL};
use super::{current, is_inside_exit, peers, set_other_pes};
use crate::{bootstrap, node_shared::Ending};
use oxshmem_base::os::{flush_c_streams, say, spawn_without_signals, suspend, threads};
use oxshmem_base::{error::Result, os::stdio::flush_and_exit};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{cell::Cell, ffi::c_int, thread::sleep};

static EXIT_STATUS: AtomicI32 = AtomicI32::new(-1);

thread_local! {
    /// Set during [`wait_inside_exit`], to its deadline if it has one.
    static WAIT_INSIDE_EXIT: Cell<Option<Option<Instant>>> = const { Cell::new(None) };
}

/// Commits this process to `ending`.
pub fn follow(ending: Ending) {
    if ENDING.swap(ending.to_bits(), SeqCst) == 0 && peers().is_some() {
        // Without the threads, only the limits are lost.
        let _ = spawn_without_signals("oxshmem-exit", watch_over_exit);
        // The watchdog flushes, which a handler that holds the list of streams can block.
        let _ = spawn_without_signals("oxshmem-exit", move || {
            sleep(2 * HANDLERS_LIMIT + BLOCKED_LIMIT);
            // SAFETY: `_exit` has no preconditions.
            unsafe { libc::_exit(ending.status) }
        });
    }
}

fn watch_over_exit() {
    let start = Instant::now();
    let mut awake_at = start;
    while start.elapsed() < HANDLERS_LIMIT && awake_at.elapsed() < BLOCKED_LIMIT {
        sleep(POLL);
        if !HANDLERS_ARE_DONE.load(SeqCst) && threads::is_parked(EXITING_THREAD.load(SeqCst)) {
            suspend::step_main_thread();
        } else {
            awake_at = Instant::now();
        }
    }
    if HANDLERS_ARE_DONE.load(SeqCst) {
        sleep(HANDLERS_LIMIT);
    } else {
        say(&format!(
            "oxshmem: PE {}: exit: the job has ended, but an exit handler or a destructor has not returned in \
             {} s, so the rest are skipped; let it wait for no other thread or PE",
            bootstrap::pe_hint(),
            start.elapsed().as_secs()
        ));
    }
    exit_without_handlers()
}

/// Whether this thread may run C's `exit`, which only one may.
fn claim_exit() -> bool {
    EXITING_THREAD.compare_exchange(0, threads::own_id(), SeqCst, SeqCst).is_ok() || is_inside_exit()
}

/// The calling thread has entered C's `exit`. It does not return if another is ending the process there.
pub fn enter_exit(status: Option<i32>) {
    if !claim_exit() && current().is_some() {
        suspend::stop_this_thread()
    }
    status.inspect(|status| EXIT_STATUS.store(status & 0xff, SeqCst));
}

/// The status with which this thread is exiting, if it is and that is known.
pub fn exit_status() -> Option<i32> {
    Some(EXIT_STATUS.load(SeqCst)).filter(|&status| status >= 0 && is_inside_exit())
}

/// Ends every PE through the launcher alone.
pub fn end_job_unconnected(ending: Ending, message: Option<&str>) -> ! {
    static IS_TAKEN: AtomicBool = AtomicBool::new(false);
    if let Some(earlier) = current() {
        exit(earlier);
    }
    if IS_TAKEN.swap(true, SeqCst) {
        sleep(HANDLERS_LIMIT);
    }
    set_other_pes(None);
    flush_c_streams();
    bootstrap::end_job_unconnected(ending.status, message);
    if ending.orderly { exit(ending) } else { flush_and_exit(ending.status) }
}

/// For a fork child, which is not part of the job. Its streams hold copies of the parent's output.
pub fn end_only_this_process(ending: Ending, message: &str) -> ! {
    say(message);
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(ending.status) }
}

/// Exits from a job that another PE has ended. It returns only during [`wait_inside_exit`].
pub fn leave_ended_job(ending: Ending) {
    if WAIT_INSIDE_EXIT.get().is_some() && ending.orderly { follow(ending) } else { exit(ending) }
}

/// Runs `work`, whose waits fail once the job has ended or `patience` is over. Then the result is `None`.
///
/// A second `exit` from within a destructor would skip the other destructors, and the output that they write.
pub fn wait_inside_exit(patience: Option<Duration>, work: impl FnOnce() -> Result<()>) -> Option<Result<()>> {
    WAIT_INSIDE_EXIT.set(Some(patience.map(|patience| Instant::now() + patience)));
    let result = work();
    let was_cut_short = result.is_err() && check_wait_inside_exit(Instant::now()).is_err();
    WAIT_INSIDE_EXIT.set(None);
    (!was_cut_short).then_some(result)
}

pub fn check_wait_inside_exit(now: Instant) -> Result<()> {
    match WAIT_INSIDE_EXIT.get() {
        Some(deadline) if current().is_some() || deadline.is_some_and(|deadline| now > deadline) => {
            Err(oxshmem_base::error!("the process is exiting"))
        }
        _ => Ok(()),
    }
}

pub fn exit(ending: Ending) -> ! {
    extern "C" fn on_fault(_: c_int) {
        if is_inside_exit() { exit_without_handlers() } else { suspend::stop_this_thread() }
    }
    follow(ending);
    if !ending.orderly {
        exit_without_handlers();
    }
    if is_inside_exit() {
        // If a destructor has called, ours may never run.
        flush_c_streams();
        part_from_launcher();
        // SAFETY: glibc lets a handler call `exit`, which goes on with the next one.
        unsafe { libc::exit(ending.status) }
    }
    if !claim_exit() {
        suspend::stop_this_thread();
    }
    if peers().is_some() {
        suspend::catch_faults(on_fault);
        suspend::suspend_main_thread();
    }
    // A handler may crash or hang.
    flush_c_streams();
    std::process::exit(ending.status)
}

fn exit_without_handlers() -> ! {
    flush_c_streams();
    part_from_launcher();
    flush_and_exit(current().unwrap_or(Ending::FAILURE).status)
}

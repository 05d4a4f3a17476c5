//! How a process leaves a job that ends early.
//!
//! An orderly ending is C's `exit` on every PE, run by whichever thread hears of it first. A failure skips
//! the exit handlers. Either way a watchdog bounds the time that it takes.

use crate::bootstrap::{self, Bootstrap};
use crate::node_shared::{Ending, NodeShared};
use crate::status::PeStatus;
use oxshmem_base::error::Result;
use oxshmem_base::os::stdio::flush_and_exit;
use oxshmem_base::os::{flush_c_streams, locked, say, spawn_without_signals, suspend, threads};
use std::cell::Cell;
use std::ffi::c_int;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU32};
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// How long exit handlers may take, and how much of that they may sleep on a lock or in a join.
const HANDLERS_LIMIT: Duration = Duration::from_secs(8);
const BLOCKED_LIMIT: Duration = Duration::from_secs(3);
/// How long a PE outlives the news, so that those of other nodes have stopped before they see it go.
const OTHER_NODES_FIRST: Duration = Duration::from_millis(400);
const POLL: Duration = Duration::from_millis(2);

// SeqCst: nothing here is in a hurry.
/// 0, or the [`Ending`] that this process follows.
static ENDING: AtomicU32 = AtomicU32::new(0);
/// 0, or the id of the thread that runs C's `exit`.
static EXITING_THREAD: AtomicI32 = AtomicI32::new(0);
static EXIT_STATUS: AtomicI32 = AtomicI32::new(-1);
/// Whether the exit handlers have run.
static HANDLERS_ARE_DONE: AtomicBool = AtomicBool::new(false);
/// Whether some process will end only if the launcher kills it.
static NEEDS_ABORT: AtomicBool = AtomicBool::new(false);
static PEERS: Mutex<Option<OtherPes>> = Mutex::new(None);

thread_local! {
    /// Set during [`wait_inside_exit`], to its deadline if it has one.
    static WAIT_INSIDE_EXIT: Cell<Option<Option<Instant>>> = const { Cell::new(None) };
}

/// The other PEs, as far as an ending must know them.
#[derive(Clone)]
pub struct OtherPes {
    pub node_shared: Arc<NodeShared>,
    pub bootstrap: Arc<dyn Bootstrap>,
    pub has_other_nodes: bool,
}

/// `None` after finalize, and for a lone PE that no launcher may kill.
pub fn set_other_pes(peers: Option<OtherPes>) {
    *locked(&PEERS) = peers;
}

fn peers() -> Option<OtherPes> {
    locked(&PEERS).clone()
}

/// Whether the launcher will send SIGTERM, which lets the program's own handler run.
pub fn is_left_to_launcher(ending: Ending) -> bool {
    !ending.orderly && peers().is_some_and(|peers| peers.bootstrap.ends_pes_gently())
}

/// How the job has ended, if this process is on its way out. Its exit handlers may still call us.
pub fn current() -> Option<Ending> {
    Some(ENDING.load(SeqCst)).filter(|&bits| bits != 0).map(Ending::from_bits)
}

pub fn is_inside_exit() -> bool {
    EXITING_THREAD.load(SeqCst) == threads::own_id()
}

/// Whether some thread runs the exit handlers of a job that has ended.
pub fn is_ending() -> bool {
    current().is_some() && EXITING_THREAD.load(SeqCst) != 0
}

/// Commits this process to `ending`.
pub fn follow(ending: Ending) {
    if ENDING.swap(ending.to_bits(), SeqCst) == 0 && peers().is_some() {
        // Without the thread, only the limits are lost.
        let _ = spawn_without_signals("oxshmem-exit", watch_over_exit);
    }
}

pub fn abort_at_the_end() {
    NEEDS_ABORT.store(true, SeqCst);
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

/// Waits until the other PEs have written their output: a launcher may kill them all when one exits.
pub fn await_peers() {
    let is_first = !HANDLERS_ARE_DONE.swap(true, SeqCst);
    let Some((peers, ending)) = peers().zip(current()) else { return };
    if !is_first || peers.bootstrap.ends_pes_gently() {
        return;
    }
    flush_c_streams();
    peers.node_shared.mark_departing();
    let (start, limit) = (Instant::now(), if ending.orderly { HANDLERS_LIMIT } else { BLOCKED_LIMIT });
    for local_rank in 0..peers.node_shared.local_size() {
        while !peers.node_shared.is_departing(local_rank)
            && peers.node_shared.status(local_rank) != PeStatus::Gone
        {
            if start.elapsed() > limit {
                return abort_at_the_end();
            }
            sleep(POLL);
        }
    }
    if peers.has_other_nodes {
        sleep(OTHER_NODES_FIRST.saturating_sub(start.elapsed()));
    }
}

/// The last step of a process whose job has ended. An abort is the last resort, since Slurm's loses the status.
pub fn part_from_launcher() {
    static HAS_PARTED: Mutex<bool> = Mutex::new(false);
    let mut has_parted = locked(&HAS_PARTED);
    let Some(ending) = current().filter(|_| !std::mem::replace(&mut *has_parted, true)) else { return };
    await_peers();
    match peers().map(|peers| peers.bootstrap) {
        Some(launcher) if launcher.ends_pes_gently() => {}
        Some(launcher) if NEEDS_ABORT.load(SeqCst) => launcher.end_job(ending.status, None),
        // The PE that ended the job is about to abort it.
        Some(launcher) if launcher.has_bystanders() => sleep(Duration::from_secs(1)),
        Some(_) => bootstrap::say_goodbye(None),
        None => bootstrap::say_goodbye(Some(0)),
    }
}

/// A launcher stops PEs that are computing with SIGTERM. The standard wants their output flushed.
/// A program that has its own handler keeps it.
pub fn flush_on_sigterm(last_words: fn()) {
    static LAST_WORDS: std::sync::OnceLock<fn()> = std::sync::OnceLock::new();
    LAST_WORDS.get_or_init(|| last_words);
    extern "C" fn flush_and_die(signal: c_int) {
        // The process is leaving already, and the watchdog sees to it.
        if current().is_some() {
            return;
        }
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

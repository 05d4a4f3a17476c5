//! Init and finalize, which nest and may repeat.

use super::{CURRENT, Runtime, ThreadLevel, current, exit, last_thread};
use crate::bootstrap::{self, Bootstrap};
use crate::error::{Error, Result};
use crate::job::Job;
use crate::memory::direct;
use crate::node::{Status, ending, never_ends};
use crate::observer::{Entry, Site};
use crate::os::stdio::StandardPlaceholders;
use crate::os::{say, threads};
use crate::settings::{self, Settings};
use crate::{VENDOR, error};
use std::sync::atomic::Ordering::{Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize};
use std::sync::{Mutex, Once};
use std::time::Duration;

/// How long a PE that exits with a failure waits for the others to finalize too. They would take it for a
/// deserter soon after.
const FAILING_PATIENCE: Duration = Duration::from_millis(200);
/// How long a PE whose status is not known serves the others. It may be failing.
const UNKNOWN_STATUS_PATIENCE: Duration = Duration::from_secs(2);

/// Orders init and finalize calls from different threads, and so the relaxed values below.
static CHANGING: Mutex<()> = Mutex::new(());
/// Init calls that still need their finalize.
static DEPTH: AtomicUsize = AtomicUsize::new(0);
static EVER_FINALIZED: AtomicBool = AtomicBool::new(false);
/// Whether exit stands for a finalize, as after `start_pes`.
static EXIT_FINALIZES: AtomicBool = AtomicBool::new(false);
/// Whether the exit has left the job. Only the thread that exits uses it.
static HAS_LEFT: AtomicBool = AtomicBool::new(false);
/// Sequentially consistent with `CURRENT`; see [`keep_for_good`].
static KEPT: AtomicBool = AtomicBool::new(false);
/// In a fork child, the parent's runtime. Leak checkers would report it if nothing pointed to it.
#[used]
static DISOWNED: AtomicPtr<Runtime> = AtomicPtr::new(std::ptr::null_mut());

pub fn is_initialized() -> bool {
    // Relaxed: the pointer is not followed.
    !CURRENT.load(Relaxed).is_null()
}

pub fn exit_finalizes() -> bool {
    EXIT_FINALIZES.load(Relaxed)
}

pub(super) fn is_fork_child() -> bool {
    !DISOWNED.load(Relaxed).is_null()
}

pub(super) fn absence() -> Error {
    if is_fork_child() {
        error!("this process is a fork child of a PE, not a PE; make the call in the parent")
    } else if EVER_FINALIZED.load(Relaxed) {
        error!(
            "the library is not initialized: the call came after shmem_finalize; move it, or call shmem_init again"
        )
    } else {
        error!("the library is not initialized; call shmem_init first")
    }
}

/// Collective, unless nested. Without a `bootstrap` it finds the launcher.
pub fn init(bootstrap: Option<std::sync::Arc<dyn Bootstrap>>, level: ThreadLevel) -> Result<()> {
    if is_fork_child() {
        return Err(absence());
    }
    let _changing = CHANGING.lock();
    // SAFETY: finalize needs the lock.
    match (unsafe { current() }.map(|runtime| &runtime.job), bootstrap) {
        (None, bootstrap) => start(bootstrap)?,
        (Some(job), Some(asked)) if (asked.pe(), asked.n_pes()) != (job.me, job.n_pes) => {
            return Err(error!(
                "this process is PE {} of {} already, so it cannot be PE {} of {}; call shmem_finalize first",
                job.me,
                job.n_pes,
                asked.pe(),
                asked.n_pes()
            ));
        }
        (Some(_), _) => {}
    }
    DEPTH.fetch_add(1, Relaxed);
    // SAFETY: finalize needs the lock.
    if let Some(runtime) = unsafe { current() }.filter(|_| level == ThreadLevel::Multiple) {
        runtime.allow_threads();
    }
    Ok(())
}

/// An init that needs no finalize, and does nothing when repeated.
pub fn init_until_exit() -> Result<()> {
    if !is_initialized() {
        init(None, ThreadLevel::Single)?;
        finalize_at_exit();
    }
    Ok(())
}

/// Lets an exit with status 0 stand for this init's finalize.
pub fn finalize_at_exit() {
    EXIT_FINALIZES.store(true, Relaxed);
}

fn start(bootstrap: Option<std::sync::Arc<dyn Bootstrap>>) -> Result<()> {
    exit::watch();
    let placeholders = StandardPlaceholders::new();
    let settings = Settings::from_environment()?;
    let earlier_threads = threads::ids();
    bootstrap::refuse_unseen_mpi()?;
    let bootstrap = bootstrap.map_or_else(|| bootstrap::connect(&settings), Ok)?;
    static GREETED: Once = Once::new();
    GREETED.call_once(|| {
        if bootstrap.pe() == 0 {
            greet(&settings)
        }
    });
    let checker_bytes = crate::check::area_bytes(bootstrap.n_pes());
    let job = Job::start(settings, bootstrap, checker_bytes)?;
    let runtime: &Runtime = Box::leak(Box::new(Runtime::new(job, placeholders)?));
    let job = &runtime.job;
    ending::set_peers((job.n_pes > 1 || !job.bootstrap.ends_pes_gently()).then(|| ending::Peers {
        board: job.board.clone(),
        bootstrap: job.bootstrap.clone(),
        has_other_nodes: job.topology.nodes > 1,
    }));
    if let Some(earlier) = earlier_threads {
        last_thread::watch(&earlier);
        job.note_library_threads(&earlier);
    }

    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        // SAFETY: the handler is a plain function. It runs after the one that unshares static data.
        unsafe { libc::pthread_atfork(None, None, Some(disown_in_child)) };
        if runtime.job.n_pes > 1 {
            ending::flush_on_sigterm(crate::job::waits::notice::say_last_words);
        }
    });
    let observers = &runtime.job.observers;
    let gate = if observers.any() {
        observers.lone_profiler().map(|_| &direct::PROFILED)
    } else {
        Some(&direct::GATE)
    };
    if let Some(gate) = gate {
        // SAFETY: finalize closes the gate before it drops the runtime.
        unsafe { runtime.job.memory.open_fast_path(gate, runtime.job.network.is_none()) };
    }
    // Pairs with the load in `current`.
    CURRENT.store(std::ptr::from_ref(runtime).cast_mut(), Release);
    // A peer may aim at this PE as soon as its own init returns.
    runtime.world.group().sync()?;
    runtime.job.observers.started(runtime)
}

fn greet(settings: &Settings) {
    settings.hints.iter().for_each(|hint| say(&format!("oxshmem: {hint}")));
    if settings.print_version || settings.print_info {
        say(&format!("{VENDOR}, OpenSHMEM 1.6"));
    }
    if settings.print_info {
        say(settings::describe().trim_end());
    }
}

extern "C" fn disown_in_child() {
    // Relaxed: a child has one thread.
    let runtime = CURRENT.swap(std::ptr::null_mut(), Relaxed);
    if !runtime.is_null() {
        direct::close();
        DISOWNED.store(runtime, Relaxed);
    }
}

/// An inner call is a barrier. The outermost first runs `release`, which drops the caller's teams and contexts.
///
/// # Safety
/// No reference from [`current`] is used after the outermost call.
pub unsafe fn finalize(release: impl FnOnce()) -> Result<()> {
    // An exit handler may call this in a job that has ended, or in a fork child.
    if ending::is_ending() || is_fork_child() {
        return Ok(());
    }
    let _changing = CHANGING.lock();
    if KEPT.load(SeqCst) {
        return Ok(());
    }
    // SAFETY: only this function drops the runtime, under the lock.
    let Some(runtime) = (unsafe { current() }) else {
        // A spare finalize harms nothing, and programs that also finalize at exit make one.
        if !EVER_FINALIZED.load(Relaxed) {
            return Err(absence());
        }
        crate::check::spare_finalize();
        return Ok(());
    };
    let is_outermost = DEPTH.fetch_sub(1, Relaxed) == 1;
    let work = || {
        if !is_outermost {
            return runtime.world.group().barrier_for_program();
        }
        runtime.streams.destroy_all()?;
        runtime.job.device.complete()?;
        release();
        leave(runtime, true)
    };
    let failure = exit::status().filter(|&status| status != 0);
    let outcome = if ending::is_inside_exit() {
        ending::wait_inside_exit(failure.map(|_| FAILING_PATIENCE), work)
    } else {
        Some(work())
    };
    match (outcome, failure) {
        (Some(Ok(())), _) if is_outermost => {}
        (Some(Ok(())), _) | (None, None) => return Ok(()),
        (Some(Err(cause)), None) => return Err(cause),
        (_, Some(status)) => {
            runtime.job.announce_exit(status);
            return Ok(());
        }
    }
    ending::set_peers(None);
    direct::close();
    EVER_FINALIZED.store(true, Relaxed);
    EXIT_FINALIZES.store(false, Relaxed);
    let runtime = CURRENT.swap(std::ptr::null_mut(), SeqCst);
    if !KEPT.load(SeqCst) {
        // SAFETY: the pointer came from a box, and the caller vouches that nobody uses it any more.
        drop(unsafe { Box::from_raw(runtime) });
    }
    Ok(())
}

/// The runtime, for a thread that is ending the process. From now on no finalize frees it.
pub(super) fn keep_for_good() -> Option<&'static Runtime> {
    KEPT.store(true, SeqCst);
    // SAFETY: finalize clears the pointer and then reads the flag, so it sees the flag or this sees null.
    unsafe { CURRENT.load(SeqCst).as_ref() }
}

/// Whether leaving the job needs a library that has destructors of its own.
pub(super) fn uses_other_libraries() -> bool {
    let Ok(_changing) = CHANGING.try_lock() else { return false };
    // SAFETY: finalize needs the lock.
    unsafe { current() }
        .is_some_and(|runtime| runtime.job.network.is_some() || runtime.job.device.get().is_some())
}

/// The process exits with no finalize. Other threads may still run, so nothing is freed.
pub(super) fn leave_at_exit() -> Result<()> {
    // An init or a finalize that is under way, on this thread or another, is left to itself.
    let changing = CHANGING.try_lock();
    let Some(runtime) = keep_for_good().filter(|_| !HAS_LEFT.load(Relaxed)) else { return Ok(()) };
    let patience = match exit::status() {
        // A PE that fails must not wait for the others: its status ends the job.
        Some(status @ 1..) => {
            if runtime.job.n_pes > 1 {
                runtime.job.announce_exit(status);
            }
            return Ok(());
        }
        _ if changing.is_err() => return Ok(()),
        Some(_) => None,
        None => Some(UNKNOWN_STATUS_PATIENCE),
    };
    HAS_LEFT.store(true, Relaxed);
    runtime.job.note_call(Entry::new(c"exit", Site::UNKNOWN));
    let work = || {
        // A GPU driver has run its own exit handlers by now.
        runtime.streams.destroy_hosts()?;
        leave(runtime, EXIT_FINALIZES.load(Relaxed))
    };
    ending::wait_inside_exit(patience, work).unwrap_or(Ok(()))
}

/// Serves this PE's memory until every PE has left.
fn leave(runtime: &Runtime, finalizes: bool) -> Result<()> {
    let job = &*runtime.job;
    job.observers.finishing(runtime);
    // If a peer then ends the job, this PE's output is already out.
    crate::os::flush_c_streams();
    job.network.as_ref().map_or(Ok(()), |network| network.drain(job))?;
    job.board.mark_left();
    let deserter = if finalizes { 0 } else { job.me as u64 + 1 };
    let [deserter, any_finalizes] = runtime.leavers.agree_on_max([deserter, finalizes.into()])?;
    if deserter != 0 && any_finalizes != 0 {
        if finalizes {
            return Err(never_ends(deserter as usize - 1, Status::Left));
        }
        // Those that called finalize now end the job, and must still reach this PE's node to do so.
        std::thread::sleep(crate::node::LAUNCHER_FIRST);
        return Ok(());
    }
    runtime.device_heap.stop_serving();
    if let Some(network) = &job.network {
        network.expect_goodbyes();
        runtime.leavers.sync()?;
        network.close();
    }
    job.bootstrap.finished();
    Ok(())
}

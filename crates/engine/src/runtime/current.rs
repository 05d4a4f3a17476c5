//! The process's runtime, and the report of a call that fails.

use super::Runtime;
use crate::job::Job;
use oxshmem_base::error::{Error, failure_line};
use oxshmem_base::{binding, call::call_of_thread, error, settings::Settings};
use oxshmem_node::{ending, memory::direct, node_shared::Ending};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr};

static CURRENT: AtomicPtr<Runtime> = AtomicPtr::new(std::ptr::null_mut());
/// Sequentially consistent with `CURRENT`; see [`keep_for_good`].
static KEPT: AtomicBool = AtomicBool::new(false);
/// Relaxed: it only chooses a message.
static EVER_FINALIZED: AtomicBool = AtomicBool::new(false);
/// In a fork child, the parent's runtime. Leak checkers would report it if nothing pointed to it.
#[used]
static DISOWNED: AtomicPtr<Runtime> = AtomicPtr::new(std::ptr::null_mut());

/// # Safety
/// The reference is not used after the outermost finalize.
#[inline(always)]
pub unsafe fn current<'a>() -> Option<&'a Runtime> {
    // SAFETY: the pointer is null or names the live runtime. The load pairs with the store in `install`.
    unsafe { CURRENT.load(Acquire).as_ref() }
}

/// Why [`current`] gave nothing.
pub fn absence() -> Error {
    if is_fork_child() {
        error!(Misuse, "this process is a fork child of a PE, not a PE; make the call in the parent")
    } else if EVER_FINALIZED.load(Relaxed) {
        error!(
            "the library is not initialized: the call came after shmem_finalize; move it, or call shmem_init again"
        )
    } else {
        error!("the library is not initialized; call shmem_init first")
    }
}

/// Reports that `call` failed, and ends the job.
#[cold]
pub fn fail(call: &str, cause: &dyn std::fmt::Display) -> ! {
    let job = keep_for_good().map(|runtime| &*runtime.job);
    let pe = job.map_or_else(oxshmem_node::bootstrap::pe_hint, |job| job.me);
    // The checker adds the site, also outside init.
    let is_checked = || Settings::from_environment().is_ok_and(|settings| settings.check);
    let entry = call_of_thread().filter(|entry| entry.name() == call && is_checked());
    let call = match entry {
        Some(entry) => entry.past_wrappers().describe(),
        None => binding::site()
            .map_or_else(|| call.to_owned(), |site| format!("{call} at {}", site.describe(call))),
    };
    let (ending, message) = (Ending::FAILURE, failure_line(pe, &call, cause));
    if is_fork_child() {
        ending::end_only_this_process(ending, &message);
    }
    end_job(job, ending, Some(&message))
}

/// Ends every PE with `status`, as a normal exit would. Outside init it still ends the job.
pub fn global_exit(status: i32) -> ! {
    if is_fork_child() {
        fail("shmem_global_exit", &absence());
    }
    let job = keep_for_good().map(|runtime| &*runtime.job);
    end_job(job, Ending { status, orderly: true }, None)
}

fn end_job(job: Option<&Job>, ending: Ending, message: Option<&str>) -> ! {
    match job {
        Some(job) => job.end(ending, message),
        None => ending::end_job_unconnected(ending, message),
    }
}

pub fn is_initialized() -> bool {
    // Relaxed: the pointer is not followed.
    !CURRENT.load(Relaxed).is_null()
}

pub fn was_finalized() -> bool {
    EVER_FINALIZED.load(Relaxed)
}

pub fn is_fork_child() -> bool {
    !DISOWNED.load(Relaxed).is_null()
}

/// Makes `runtime` the current one. The reference lasts until [`uninstall`].
pub fn install<'a>(runtime: Runtime) -> &'a Runtime {
    let runtime = Box::leak(Box::new(runtime));
    // Pairs with the load in `current`.
    CURRENT.store(runtime, Release);
    runtime
}

/// # Safety
/// There is a current runtime, and no reference to it is used again, but for one from [`keep_for_good`].
pub unsafe fn uninstall() {
    direct::close();
    EVER_FINALIZED.store(true, Relaxed);
    let runtime = CURRENT.swap(std::ptr::null_mut(), SeqCst);
    if !is_kept() {
        // SAFETY: the pointer came from a box, and the caller vouches that nobody uses it any more.
        drop(unsafe { Box::from_raw(runtime) });
    }
}

pub fn is_kept() -> bool {
    KEPT.load(SeqCst)
}

/// The runtime, for a thread that is ending the process. From now on no finalize frees it.
pub fn keep_for_good() -> Option<&'static Runtime> {
    KEPT.store(true, SeqCst);
    // SAFETY: finalize clears the pointer and then reads the flag, so it sees the flag or this sees null.
    unsafe { CURRENT.load(SeqCst).as_ref() }
}

pub extern "C" fn disown_in_child() {
    // Relaxed: a child has one thread.
    let runtime = CURRENT.swap(std::ptr::null_mut(), Relaxed);
    if !runtime.is_null() {
        direct::close_in_fork_child();
        crate::mailbox::close_gates();
        DISOWNED.store(runtime, Relaxed);
    }
}

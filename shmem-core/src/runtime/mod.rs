//! The library's state between init and finalize.

mod device;
mod exit;
mod last_thread;
mod lifecycle;
mod regions;

pub use crate::values::ThreadLevel;
pub use device::View;
pub use lifecycle::{exit_finalizes, finalize, finalize_at_exit, init, init_until_exit, is_initialized};

use crate::collective::Group;
use crate::collective::active_sets::ActiveSets;
use crate::context::Context;
use crate::error::{Error, Result, failure_line};
use crate::heap::Heap;
use crate::job::Job;
use crate::lock::Locks;
use crate::node::board::Ending;
use crate::observer::Observers;
use crate::os::stdio::StandardPlaceholders;
use crate::team::{Predefined, Team};
use std::sync::Arc;
use std::sync::atomic::{AtomicPtr, Ordering};

pub struct Runtime {
    /// The default context.
    pub context: Arc<Context>,
    pub world: Team,
    pub shared: Team,
    pub heap: Heap,
    device_heap: crate::heap::device::DeviceHeap,
    pub locks: Locks,
    pub streams: crate::stream::Streams,
    pub job: Arc<Job>,
    pub active_sets: ActiveSets,
    leavers: Group,
    /// A network library opens sockets at any time.
    _placeholders: Option<StandardPlaceholders>,
}

static CURRENT: AtomicPtr<Runtime> = AtomicPtr::new(std::ptr::null_mut());

/// # Safety
/// The reference is not used after the outermost finalize.
#[inline(always)]
pub unsafe fn current<'a>() -> Option<&'a Runtime> {
    // SAFETY: the pointer is null or names the live runtime. The load pairs with the store in init.
    unsafe { CURRENT.load(Ordering::Acquire).as_ref() }
}

/// Why [`current`] gave nothing.
pub fn absence() -> Error {
    lifecycle::absence()
}

/// Reports that `call` failed, and ends the job.
#[cold]
pub fn fail(call: &str, cause: &dyn std::fmt::Display) -> ! {
    let job = lifecycle::keep_for_good().map(|runtime| &*runtime.job);
    let pe = job.map_or_else(crate::bootstrap::pe_hint, |job| job.me);
    let call = crate::check::with_site(call);
    let (ending, message) = (Ending::FAILURE, failure_line(pe, &call, cause));
    if lifecycle::is_fork_child() {
        crate::node::ending::end_only_this_process(ending, &message);
    }
    end_job(job, ending, Some(&message))
}

/// Ends every PE with `status`, as a normal exit would. Outside init it still ends the job.
pub fn global_exit(status: i32) -> ! {
    if lifecycle::is_fork_child() {
        fail("shmem_global_exit", &absence());
    }
    let job = lifecycle::keep_for_good().map(|runtime| &*runtime.job);
    end_job(job, Ending { status, orderly: true }, None)
}

fn end_job(job: Option<&Job>, ending: Ending, message: Option<&str>) -> ! {
    match job {
        Some(job) => job.end(ending, message),
        None => crate::node::ending::end_job_unconnected(ending, message),
    }
}

impl Runtime {
    fn new(mut job: Job, placeholders: StandardPlaceholders) -> Result<Self> {
        job.observers = Observers::for_job(&job)?;
        let job = Arc::new(job);
        let (context, slots) = (Arc::new(Context::default_of(job.clone())), Arc::default());
        // SAFETY: the job is new, and each kind is made once.
        unsafe {
            Ok(Self {
                world: Team::predefined(Predefined::World, &context, Arc::clone(&slots))?,
                shared: Team::predefined(Predefined::Shared, &context, slots)?,
                leavers: Predefined::Leavers.group(&context)?.of_leavers(),
                heap: Heap::new(&job),
                device_heap: Default::default(),
                locks: Locks::default(),
                streams: Default::default(),
                active_sets: ActiveSets::default(),
                _placeholders: job.network.is_some().then_some(placeholders),
                context,
                job,
            })
        }
    }

    /// Notes that threads may end each other's waits. Every thread level is provided without this.
    pub fn allow_threads(&self) {
        // Relaxed: it only makes the search for waits that cannot end more careful.
        self.job.threaded.store(true, Ordering::Relaxed);
    }
}

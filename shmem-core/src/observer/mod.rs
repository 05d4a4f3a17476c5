//! The seam at which tools see every call.
//!
//! While an observer is installed the fast path's gate stays closed, so each call takes the general
//! path, which tells the observers. Without one, the fast path has no check for them.
//!
//! On the calling thread, an observer hears `entered`, then `before` and `after` for each [`Event`] of
//! the call, then `left`. An operation that fails has the outcome 0, and the job ends next.

mod event;
pub mod local;
pub mod openmp;
pub mod regions;
pub mod site;
mod symbols;
mod tail_calls;
pub mod wrappers;

pub use event::{
    Argument, Collective, DeviceOperation, Event, HeapCall, LockCall, Looking, Outcome, Shape, Transfer, Wait,
};
pub use site::Site;

use crate::error::Result;
use crate::job::Job;
use crate::profile::Profiler;
use crate::runtime::Runtime;
use std::ffi::{CStr, c_char};

/// One call that the program made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    name: *const c_char,
    pub site: Site,
}

// SAFETY: the name is a static string.
unsafe impl Send for Entry {}
// SAFETY: as above.
unsafe impl Sync for Entry {}

impl Entry {
    pub const fn new(name: &'static CStr, site: Site) -> Self {
        Self { name: name.as_ptr(), site }
    }

    /// # Safety
    /// `name` is a static C string.
    #[inline(always)]
    pub const unsafe fn from_raw(name: *const c_char, site: Site) -> Self {
        Self { name, site }
    }

    /// The name that the program used.
    pub fn name(self) -> &'static str {
        // SAFETY: both constructors take a static C string.
        unsafe { CStr::from_ptr(self.name) }.to_str().unwrap_or("?")
    }

    /// For a call that is under way on this thread, and that no tool has heard of.
    pub fn past_wrappers(self) -> Self {
        Self { site: self.site.past_wrappers(), ..self }
    }

    /// Stands for the name without reading it. One name may have several.
    #[inline(always)]
    pub fn name_id(self) -> usize {
        self.name as usize
    }
}

/// A tool. To refuse a call, it ends the job with [`crate::runtime::fail`].
#[allow(unused_variables)]
pub trait Observer: Send + Sync {
    /// Every PE is in init and may run collectives.
    fn started(&self, runtime: &Runtime) -> Result<()> {
        Ok(())
    }
    /// This PE is in its last finalize or is exiting, and has not yet met the others there.
    fn finishing(&self, runtime: &Runtime) {}
    fn entered(&self, call: Entry) {}
    fn left(&self, call: Entry) {}
    fn before(&self, event: &Event<'_>) {}
    /// Each kind of [`Event`] says what its `outcome` is.
    fn after(&self, event: &Event<'_>, outcome: u64) {}
}

/// A job's tools. The last one is nearest to the work: it hears of a start last, and of an end first.
/// The profiler is nearer still.
#[derive(Default)]
pub struct Observers {
    any: bool,
    others: Vec<Box<dyn Observer>>,
    profiler: Option<Profiler>,
}

impl Observers {
    /// The tools that the settings ask for.
    pub fn for_job(job: &Job) -> Result<Self> {
        let mut all: Vec<Box<dyn Observer>> = Vec::new();
        if job.settings.check {
            all.push(Box::<crate::check::Checker>::default());
        }
        if job.settings.trace {
            all.push(Box::new(Tracer { pe: job.me }));
        }
        let profiler = job.settings.profile.as_ref().map(|folder| Profiler::new(job, folder)).transpose()?;
        Ok(Self { any: profiler.is_some() || !all.is_empty(), others: all, profiler })
    }

    #[inline(always)]
    pub fn any(&self) -> bool {
        self.any
    }

    #[inline(always)]
    pub fn profiler(&self) -> Option<&Profiler> {
        self.profiler.as_ref()
    }

    pub fn started(&self, runtime: &Runtime) -> Result<()> {
        self.others.iter().try_for_each(|observer| observer.started(runtime))?;
        self.profiler.iter().for_each(Profiler::started);
        Ok(())
    }

    pub fn finishing(&self, runtime: &Runtime) {
        self.profiler.iter().for_each(Profiler::finishing);
        self.others.iter().for_each(|observer| observer.finishing(runtime));
    }

    #[inline(always)]
    pub fn entered(&self, call: Entry) {
        match self.lone_profiler() {
            Some(profiler) => profiler.entered(call),
            None => self.all_entered(call),
        }
    }

    #[inline(never)]
    pub fn left(&self, call: Entry) {
        match self.lone_profiler() {
            Some(profiler) => profiler.left(),
            None => self.all_left(call),
        }
    }

    /// The profiler alone has shorter paths of its own.
    #[inline(always)]
    pub fn lone_profiler(&self) -> Option<&Profiler> {
        self.profiler().filter(|_| self.others.is_empty())
    }

    #[inline(never)]
    fn all_entered(&self, call: Entry) {
        self.others.iter().for_each(|observer| observer.entered(call));
        self.profiler.iter().for_each(|profiler| profiler.entered(call));
    }

    #[inline(never)]
    fn all_left(&self, call: Entry) {
        self.profiler.iter().for_each(Profiler::left);
        self.others.iter().rev().for_each(|observer| observer.left(call));
    }

    /// Runs `work` as one call. A Rust function passes `Site::source(Location::caller())`.
    #[inline(always)]
    pub fn call<T>(&self, call: Entry, work: impl FnOnce() -> T) -> T {
        crate::job::waits::note_call_of_thread(call);
        let observed = self.any();
        if observed {
            #[inline(never)]
            fn enter(observers: &Observers, call: Entry) {
                observers.entered(call);
            }
            enter(self, call);
        }
        let result = work();
        if observed {
            self.left(call);
        }
        result
    }

    /// Tells of an operation, which lasts until the result is dropped. Without tools, no event is built.
    #[inline(always)]
    pub fn during<'a>(&'a self, event: impl FnOnce() -> Event<'a>) -> Underway<'a> {
        let event = match self.any().then(|| self.lone_profiler()) {
            None => None,
            Some(Some(profiler)) => {
                profiler.before(&event());
                None
            }
            Some(None) => Some(event()),
        };
        if let Some(event) = &event {
            self.before(event);
        }
        Underway { observers: self, event, outcome: 0 }
    }

    /// Tells of an event that takes no time.
    #[inline(always)]
    pub fn raise<'a>(&'a self, event: impl FnOnce() -> Event<'a>) {
        drop(self.during(event));
    }

    #[cold]
    #[inline(never)]
    fn before(&self, event: &Event<'_>) {
        self.others.iter().for_each(|observer| observer.before(event));
        self.profiler.iter().for_each(|profiler| profiler.before(event));
    }

    #[cold]
    #[inline(never)]
    fn after(&self, event: &Event<'_>, outcome: u64) {
        self.others.iter().rev().for_each(|observer| observer.after(event, outcome));
    }
}

/// An operation between its `before` and its `after`.
#[must_use = "the operation ends when this is dropped"]
pub struct Underway<'a> {
    observers: &'a Observers,
    event: Option<Event<'a>>,
    outcome: u64,
}

impl Underway<'_> {
    /// Notes the outcome, and hands the result on.
    #[inline(always)]
    pub fn yields<T: Outcome>(&mut self, result: Result<T>) -> Result<T> {
        result.inspect(|value| self.outcome = value.word())
    }
}

impl Drop for Underway<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(event) = &self.event {
            self.observers.after(event, self.outcome);
        }
    }
}

/// `SHMEM_TRACE`: prints each call.
struct Tracer {
    pe: usize,
}

impl Observer for Tracer {
    fn entered(&self, call: Entry) {
        crate::os::say(&format!("oxshmem: PE {}: call {}", self.pe, call.name()));
    }
}

//! Blocking code that runs on a stack of its own, and is suspended wherever it would wait.
//!
//! So one algorithm serves a blocking and a non-blocking call, down to the network's flow control, and the
//! blocking one pays nothing for it. A suspended task leaves the condition of its wait with whoever resumed it,
//! which can test that without a switch of stacks, or wait for it in the usual way.
//!
//! Invariant: a task may go on on another thread. So its code holds no lock across a wait, raises no event,
//! and reaches each thread-local variable through a function that is not inlined.

use super::{Awaited, Job};
use corosensei::{Coroutine, CoroutineResult, Yielder, stack::DefaultStack};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{call::Entry, os::locked, os::thread_sanitizer::IgnoredAccesses};
use oxshmem_node::ending;
use std::{cell::Cell, mem::ManuallyDrop, sync::Mutex};

/// The network's library and the program's signal handlers run on it too. Only what is used costs memory.
const STACK: usize = 1 << 20;
const MOST_SPARE_STACKS: usize = 4;

type Ready<'a> = dyn FnMut() -> Result<bool> + 'a;

/// The wait in which a task is suspended. Both parts point into its stack.
#[derive(Clone, Copy)]
struct Pause {
    awaited: Awaited<'static>,
    ready: *mut Ready<'static>,
}

thread_local! {
    /// Null, or the way out of the task that this thread is in.
    static EXIT: Cell<*const Yielder<(), Pause>> = const { Cell::new(std::ptr::null()) };
}

#[inline(never)]
pub fn is_inside() -> bool {
    !EXIT.get().is_null() && !ending::is_inside_exit()
}

/// Whether a signal handler has called `exit` in a task of this thread's. That task never goes on, and must not be
/// suspended: the program would carry on with its exit half done.
#[inline(never)]
pub(super) fn is_cut_short() -> bool {
    !EXIT.get().is_null() && ending::is_inside_exit()
}

#[inline(never)]
fn replace_exit(exit: *const Yielder<(), Pause>) -> *const Yielder<(), Pause> {
    EXIT.replace(exit)
}

/// Inside a task: returns once `ready` has been found true.
pub(super) fn suspend(awaited: Awaited<'_>, ready: &mut Ready<'_>) {
    let exit = replace_exit(std::ptr::null());
    assert!(!exit.is_null());
    // SAFETY: the pause is used only until the task is resumed, and this frame lasts as long. So does the yielder.
    unsafe {
        let awaited = std::mem::transmute::<Awaited<'_>, Awaited<'static>>(awaited);
        let ready = std::mem::transmute::<*mut Ready<'_>, *mut Ready<'static>>(ready);
        (*exit).suspend(Pause { awaited, ready });
    }
    replace_exit(exit);
}

/// The stacks of tasks that have ended.
#[derive(Default)]
pub(super) struct SpareStacks(Mutex<Vec<DefaultStack>>);

pub struct Task {
    /// One that is dropped before its end is leaked, since the network may still point into its stack.
    coroutine: ManuallyDrop<Coroutine<(), Pause, Result<()>, DefaultStack>>,
    /// `None` before it has begun.
    pause: Option<Pause>,
    pub call: Entry,
}

// SAFETY: by the module's invariant, nothing on its stack belongs to one thread.
unsafe impl Send for Task {}

impl Task {
    /// It does not begin yet. `call` is the program's call that `work` is for.
    pub fn new(job: &Job, call: Entry, work: impl FnOnce() -> Result<()> + 'static) -> Result<Self> {
        let spare = locked(&job.waiting.backlogs.stacks.0).pop();
        let stack =
            spare.map_or_else(|| DefaultStack::new(STACK), Ok).doing("map a stack for the collective")?;
        let coroutine = Coroutine::with_stack(stack, move |exit, ()| {
            replace_exit(exit);
            let outcome = work();
            replace_exit(std::ptr::null());
            outcome
        });
        Ok(Self { coroutine: ManuallyDrop::new(coroutine), pause: None, call })
    }

    /// Once it is true, [`Self::resume`] comes next.
    pub fn can_go_on(&mut self) -> Result<bool> {
        let _ignored = IgnoredAccesses::begin();
        // SAFETY: the task is suspended in the wait that lent the function.
        self.pause.map_or(Ok(true), |pause| unsafe { (*pause.ready)() })
    }

    /// Blocks until it can go on.
    pub fn await_peers(&mut self, job: &Job) -> Result<()> {
        let (Some(Pause { awaited, .. }), call) = (self.pause, self.call) else { return Ok(()) };
        job.wait_slowly(Awaited::Started(&awaited, call), &mut || self.can_go_on())
    }

    /// Runs it up to its next wait; true if it has ended instead.
    pub fn resume(&mut self, job: &Job) -> Result<bool> {
        // ThreadSanitizer cannot see a task pass from one thread to the next.
        let _ignored = IgnoredAccesses::begin();
        job.waiting.blocked.note_movement();
        self.pause = None;
        match self.coroutine.resume(()) {
            CoroutineResult::Yield(pause) => self.pause = Some(pause),
            CoroutineResult::Return(outcome) => outcome?,
        }
        Ok(self.pause.is_none())
    }

    /// Follows its end.
    pub fn retire(self, job: &Job) {
        let stack = ManuallyDrop::into_inner(self.coroutine).into_stack();
        let mut spare = locked(&job.waiting.backlogs.stacks.0);
        if spare.len() < MOST_SPARE_STACKS {
            spare.push(stack);
        }
    }
}

//! Streams: queues of communication that run in order, apart from the thread that fills them.
//!
//! A host stream is a queue with a worker thread, and callbacks stand for its kernels. All streams
//! use the default context, so its quiet and the barriers complete what they have issued.

mod op;
mod queue;

pub use op::{Signal, Transfer, Wait, Way};
pub use queue::State;

use crate::bail;
use crate::collective::Group;
use crate::context::Context;
use crate::error::Result;
use crate::job::vigil::Awaited;
use crate::job::waits;
use crate::os::locked;
use crate::plan::Plan;
use queue::{Need, Queue, Task};
use std::ffi::CStr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// How long a stream that is being destroyed may stay at one wait.
const GRACE: Duration = Duration::from_secs(3);

pub type Collective = Box<dyn FnOnce(&Group) -> Result<()> + Send>;

/// What a stream can be asked to do.
pub enum Op {
    /// It is over once the local buffer is free again, or filled.
    Transfer(Transfer),
    /// It arrives after the stream's earlier puts to the same PE.
    Signal(Signal),
    Wait(Wait),
    Quiet,
    /// A team's collectives run in the order of their calls, on whichever streams they are.
    Collective(Arc<Group>, Collective),
    Plan(Arc<Plan>),
    /// It may communicate, but must not make collective calls or wait for a stream.
    Call(Box<dyn FnOnce() + Send>),
}

impl Op {
    fn check(&self, context: &Context) -> Result<()> {
        match self {
            Self::Transfer(transfer) => transfer.check(context).map(drop),
            Self::Signal(signal) => signal.check(context).map(drop),
            Self::Wait(wait) => wait.watch(context.job()).map(drop),
            Self::Plan(plan) => plan.check(context),
            Self::Quiet | Self::Collective(..) | Self::Call(_) => Ok(()),
        }
    }

    /// # Safety
    /// The local buffers stay valid until the task has run.
    unsafe fn into_task(self) -> Task {
        match self {
            // SAFETY: the caller vouches for the local buffer.
            Self::Transfer(transfer) => Box::new(move |worker| unsafe { transfer.run(&worker.context) }),
            Self::Signal(signal) => Box::new(move |worker| signal.run(&worker.context)),
            Self::Wait(wait) => Box::new(move |worker| worker.wait(wait)),
            Self::Quiet => Box::new(|worker| worker.context.quiet()),
            Self::Collective(group, work) => {
                let turn = group.reserve_turn();
                Box::new(move |worker| worker.needing(Need::Team, || turn.run(work)))
            }
            // SAFETY: the caller vouches for the plan's local buffers.
            Self::Plan(plan) => Box::new(move |worker| unsafe { plan.run(|wait| worker.wait(wait)) }),
            Self::Call(callback) => Box::new(|_| {
                callback();
                Ok(())
            }),
        }
    }
}

pub struct Stream {
    context: Arc<Context>,
    queue: Queue,
    /// Relaxed: a program orders its own use of a stream before the stream's end.
    closed: AtomicBool,
}

impl Stream {
    /// Checks `op` and returns without running it. If it fails later, the job ends in the name of `call`.
    ///
    /// # Safety
    /// The operation's buffers stay valid until it has run, and nothing races with it.
    pub unsafe fn enqueue(&self, call: &'static CStr, op: Op) -> Result<()> {
        if self.closed.load(Relaxed) {
            bail!("the stream was destroyed, by the program or by shmem_finalize; create another");
        }
        op.check(&self.context)?;
        // SAFETY: the caller vouches for the buffers.
        let mut task = unsafe { op.into_task() };
        if self.context.job().settings.check
            && let Some(entry) = waits::call_of_thread()
        {
            // The checker names the line that enqueued the operation.
            task = Box::new(move |worker| {
                waits::note_call_of_thread(entry);
                task(worker)
            });
        }
        self.queue.push(call, task);
        Ok(())
    }

    pub fn state(&self) -> Result<State> {
        self.queue.state(self.context.job())
    }

    /// Blocks until everything enqueued so far has run.
    pub fn synchronize(&self) -> Result<()> {
        refuse_in_callback()?;
        let tasks = self.queue.submitted();
        self.context.job().wait(Awaited::Anyone, || self.queue.has_finished(tasks))
    }

    /// Blocks until the stream is idle, or needs another PE in order to go on.
    pub fn drain(&self) -> Result<State> {
        self.await_state(|state| state != State::Running)
    }

    fn await_state(&self, mut ends: impl FnMut(State) -> bool) -> Result<State> {
        let mut state = Ok(State::Running);
        self.context.job().wait(Awaited::Anyone, || {
            state = self.state();
            state.as_ref().map_or(true, |&state| ends(state))
        })?;
        state
    }

    /// Lets the pending work finish, unless it is stuck, and ends the worker.
    fn close(&self) -> Result<()> {
        let mut moved_at = Instant::now();
        let state = self.await_state(|state| {
            if state == State::Running {
                moved_at = Instant::now();
            }
            state == State::Idle || moved_at.elapsed() > GRACE
        })?;
        if let State::Held(call) = state {
            bail!(
                "a stream still has work pending: its {} has waited {} s for another PE; send what it waits \
                 for, and synchronize the stream first",
                call.to_string_lossy(),
                GRACE.as_secs()
            );
        }
        self.closed.store(true, Relaxed);
        self.queue.close();
        Ok(())
    }
}

fn refuse_in_callback() -> Result<()> {
    if queue::on_worker() {
        bail!("a stream's callback cannot wait for a stream; make this call on one of the program's threads");
    }
    Ok(())
}

/// Every live stream of this PE.
#[derive(Default)]
pub struct Streams {
    live: Mutex<Vec<Arc<Stream>>>,
}

impl Streams {
    /// `context` is the default one.
    pub fn create_host(&self, context: &Arc<Context>) -> Result<Arc<Stream>> {
        let queue = Queue::start(context.clone())?;
        let stream = Arc::new(Stream { context: context.clone(), queue, closed: false.into() });
        locked(&self.live).push(stream.clone());
        Ok(stream)
    }

    /// Runs what is pending first. Fails if that stays at a wait.
    pub fn destroy(&self, stream: &Arc<Stream>) -> Result<()> {
        refuse_in_callback()?;
        stream.close()?;
        locked(&self.live).retain(|other| !Arc::ptr_eq(other, stream));
        Ok(())
    }

    /// Runs every stream up to its first wait that is not satisfied, or its first unfinished
    /// collective. So it never waits for another PE's program. In a callback it does nothing.
    pub fn drain_all(&self) -> Result<()> {
        if queue::on_worker() {
            return Ok(());
        }
        let live = locked(&self.live).clone();
        // One stream's work may satisfy another's wait.
        loop {
            live.iter().try_for_each(|stream| stream.drain().map(drop))?;
            let states = live.iter().map(|stream| stream.state()).collect::<Result<Vec<_>>>()?;
            if !states.contains(&State::Running) {
                return Ok(());
            }
        }
    }

    /// For the end of the job.
    pub fn destroy_all(&self) -> Result<()> {
        self.drain_all()?;
        let live = locked(&self.live).clone();
        live.iter().try_for_each(|stream| self.destroy(stream))
    }
}

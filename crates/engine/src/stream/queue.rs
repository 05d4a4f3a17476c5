//! A queue of tasks and the thread that runs them, in order.

use crate::{context::Context, context::deferred::Wait, job::Job};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{call::Entry, os::locked, site::Site};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};
use std::{collections::VecDeque, ffi::CStr, sync::atomic::AtomicU64, thread::JoinHandle};

/// An idle worker stays awake this long, since waking it costs more than most tasks.
const LINGER: Duration = Duration::from_micros(100);

pub type Task = Box<dyn FnOnce(&Worker) -> Result<()> + Send>;

/// What a task needs from other PEs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Signal(Wait),
    /// Every member of a team.
    Team,
}

/// How far a stream has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Idle,
    Running,
    /// At a wait that is not satisfied, or in a collective.
    Held(Need),
}

#[derive(Default)]
struct Backlog {
    tasks: VecDeque<(&'static CStr, Task)>,
    need: Option<Need>,
    asleep: bool,
    closed: bool,
}

pub struct Worker {
    pub context: Arc<Context>,
    backlog: Mutex<Backlog>,
    wake: Condvar,
    /// Relaxed: it changes under the backlog's lock, which publishes the task.
    submitted: AtomicU64,
    finished: AtomicU64,
}

pub struct Queue {
    worker: Arc<Worker>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl Queue {
    pub fn start(context: Arc<Context>) -> Result<Self> {
        // A wait of the program's may now be ended by another of its threads. Relaxed, as in init.
        context.job().threaded.store(true, Relaxed);
        let (backlog, wake, submitted, finished) = Default::default();
        let worker = Arc::new(Worker { context, backlog, wake, submitted, finished });
        let own = worker.clone();
        let thread = std::thread::Builder::new().name("oxshmem-stream".into()).spawn(move || own.serve());
        Ok(Self { worker, thread: Mutex::new(Some(thread.doing("start a stream's thread")?)) })
    }

    pub fn push(&self, call: &'static CStr, task: Task) {
        let mut backlog = locked(&self.worker.backlog);
        backlog.tasks.push_back((call, task));
        self.worker.submitted.fetch_add(1, Relaxed);
        if std::mem::take(&mut backlog.asleep) {
            drop(backlog);
            self.worker.wake.notify_one();
        }
    }

    pub fn submitted(&self) -> u64 {
        self.worker.submitted.load(Relaxed)
    }

    pub fn has_finished(&self, tasks: u64) -> bool {
        // Pairs with the add in `serve`, and acquires what the tasks wrote.
        self.worker.finished.load(Acquire) >= tasks
    }

    pub fn state(&self, job: &Job) -> Result<State> {
        if self.has_finished(self.submitted()) {
            return Ok(State::Idle);
        }
        // The lock keeps the worker from moving on and changing the word.
        let backlog = locked(&self.worker.backlog);
        Ok(match backlog.need {
            Some(Need::Signal(wait)) if wait.is_met(job)? => State::Running,
            Some(need) => State::Held(need),
            None => State::Running,
        })
    }

    /// Ends the thread, once it has run every task.
    pub fn close(&self) {
        locked(&self.worker.backlog).closed = true;
        self.worker.wake.notify_one();
        if let Some(thread) = locked(&self.thread).take() {
            thread.join().expect("a panic ends the job");
        }
    }
}

thread_local!(static IS_WORKER: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// Whether this thread runs a stream's tasks.
pub fn on_worker() -> bool {
    IS_WORKER.get()
}

impl Worker {
    /// Runs `work`, which blocks until `need` is met.
    pub fn needing(&self, need: Need, work: impl FnOnce() -> Result<()>) -> Result<()> {
        locked(&self.backlog).need = Some(need);
        let result = work();
        locked(&self.backlog).need = None;
        result
    }

    pub fn wait(&self, wait: Wait) -> Result<()> {
        self.needing(Need::Signal(wait), || wait.run(self.context.job()))
    }

    fn serve(&self) {
        IS_WORKER.set(true);
        while let Some((call, task)) = self.next() {
            oxshmem_base::call::note_call_of_thread(Entry::new(call, Site::UNKNOWN));
            // A peer may be waiting for what is held back in a batch, and the next task may be far off.
            let flush = |()| if self.has_more(1) { Ok(false) } else { self.context.job().progress() };
            if let Err(cause) = task(self).and_then(flush) {
                self.context.job().fail(&call.to_string_lossy(), &cause);
            }
            // Pairs with the load in `has_finished`.
            self.finished.fetch_add(1, Release);
        }
    }

    fn has_more(&self, running: u64) -> bool {
        self.submitted.load(Relaxed) > self.finished.load(Relaxed) + running
    }

    fn next(&self) -> Option<(&'static CStr, Task)> {
        let (job, idle_since) = (self.context.job(), Instant::now());
        while !self.has_more(0) && !job.topology.crowded && idle_since.elapsed() < LINGER {
            std::thread::yield_now();
        }
        let mut backlog = locked(&self.backlog);
        while backlog.tasks.is_empty() && !backlog.closed {
            backlog.asleep = true;
            backlog = job.while_idle(|| backlog.wait(&self.wake));
        }
        backlog.tasks.pop_front()
    }
}

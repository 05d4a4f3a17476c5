//! A stream of the library's, and the buffers that its pending operations use.

use crate::library::{self, locked};
use crate::{claim::Claim, operand::Operand, session};
use pyo3::{exceptions::PyRuntimeError, prelude::*};
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// A stream that holds this many buffers is asked whether it is idle, and again whenever they have doubled.
const FIRST_LOOK: usize = 256;

/// How long the library lets a stream that it destroys stay at a signal wait.
const GRACE: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_millis(5);

// Both relaxed: they change under the GIL.
pub static CALLBACKS_ENQUEUED: AtomicUsize = AtomicUsize::new(0);
pub static CALLBACKS_RUN: AtomicUsize = AtomicUsize::new(0);

/// Every stream that may have work, also those that the program has dropped.
static QUEUES: Mutex<Vec<Arc<Queue>>> = Mutex::new(Vec::new());

#[derive(Default)]
struct Held {
    /// One entry for each operation.
    buffers: VecDeque<[Option<Operand>; 2]>,
    /// How many entries there have been before those.
    released: usize,
    /// How many there have been up to the latest signal wait.
    last_wait: usize,
}

pub struct Queue {
    /// A thread that uses the stream has a copy. `None` once it is destroyed.
    handle: Mutex<Option<Arc<usize>>>,
    pub on_device: bool,
    /// What the program gave, if the stream is its own.
    foreign: Option<Py<PyAny>>,
    held: Mutex<Held>,
    _team: Arc<Claim>,
}

impl Queue {
    pub fn new(handle: usize, on_device: bool, foreign: Option<Py<PyAny>>, team: Arc<Claim>) -> Arc<Self> {
        let handle = Mutex::new(Some(Arc::new(handle)));
        let queue = Arc::new(Self { handle, on_device, foreign, held: Mutex::default(), _team: team });
        locked(&QUEUES).push(queue.clone());
        queue
    }

    pub fn handle(&self) -> PyResult<Arc<usize>> {
        locked(&self.handle)
            .clone()
            .ok_or_else(|| PyRuntimeError::new_err("the program is ending, and has closed its streams"))
    }

    /// Keeps the buffers of an operation that has just been enqueued.
    pub fn hold(&self, py: Python<'_>, buffers: [Option<Operand>; 2]) -> PyResult<()> {
        let count = {
            let mut held = locked(&self.held);
            held.buffers.push_back(buffers);
            held.buffers.len()
        };
        // The program may be capturing its own stream, which a query would spoil.
        if count >= FIRST_LOOK && count.is_power_of_two() && self.foreign.is_none() {
            self.query(py)?;
        }
        Ok(())
    }

    /// Notes that the latest operation is a signal wait.
    pub fn note_wait(&self) {
        let mut held = locked(&self.held);
        held.last_wait = held.released + held.buffers.len();
    }

    /// Runs the stream until it is idle or needs another PE. True if a signal wait may be what holds it.
    fn drain(&self, py: Python<'_>) -> PyResult<bool> {
        self.release_if(|handle| {
            // SAFETY: the stream is live.
            session::blocking(py, || unsafe { library::shmemx_stream_drain(handle) } != 0)
        })?;
        let held = locked(&self.held);
        Ok(held.last_wait > held.released)
    }

    /// Lets go of what was held before `is_over` said that the stream had run it.
    fn release_if(&self, is_over: impl FnOnce(usize) -> PyResult<bool>) -> PyResult<bool> {
        let handle = self.handle()?;
        let end = Some(locked(&self.held)).map_or(0, |held| held.released + held.buffers.len());
        if !is_over(*handle)? {
            return Ok(false);
        }
        let mut held = locked(&self.held);
        let count = end.saturating_sub(held.released);
        held.released += count;
        let _released: Vec<_> = held.buffers.drain(..count).collect();
        drop(held);
        Ok(true)
    }

    pub fn query(&self, py: Python<'_>) -> PyResult<bool> {
        self.release_if(|handle| {
            // SAFETY: the stream is live.
            session::blocking(py, || unsafe { library::shmemx_stream_query(handle) } != 0)
        })
    }

    pub fn synchronize(&self, py: Python<'_>) -> PyResult<()> {
        // SAFETY: the stream is live.
        let wait =
            |handle| session::interruptible(py, || unsafe { library::shmemx_stream_synchronize(handle) });
        self.release_if(|handle| wait(handle).map(|()| true)).map(drop)
    }

    fn has_work(&self) -> bool {
        !locked(&self.held).buffers.is_empty()
    }

    /// Runs what is pending, and destroys the stream unless another thread is using it.
    fn close(&self, py: Python<'_>) -> PyResult<()> {
        if self.foreign.is_some() && self.has_work() {
            self.synchronize(py)?;
        }
        let own = locked(&self.handle).take().and_then(Arc::into_inner).filter(|_| self.foreign.is_none());
        own.map_or(Ok(()), |handle| {
            // SAFETY: the stream is live, and no other call uses it.
            session::blocking(py, || unsafe { library::shmemx_stream_destroy(handle) })
        })
    }
}

/// Destroys the streams that the program has dropped, and that have run dry.
pub fn reap(py: Python<'_>) -> PyResult<()> {
    session::check()?;
    let dropped: Vec<_> =
        locked(&QUEUES).iter().filter(|queue| Arc::strong_count(queue) == 1).cloned().collect();
    for queue in dropped {
        // Destroying a stream would wait for the program's kernels on it.
        let is_closed = queue.handle().is_err();
        if is_closed || (queue.foreign.is_some() && !queue.has_work()) || queue.query(py)? {
            queue.close(py)?;
            locked(&QUEUES).retain(|other| !Arc::ptr_eq(other, &queue));
        }
    }
    Ok(())
}

pub fn count() -> usize {
    locked(&QUEUES).len()
}

/// A callback may enqueue on any stream, so all stay open until none is left. If a signal wait holds them up, this
/// gives up, and leaves it to the stream's destruction to report the wait.
fn run_callbacks(py: Python<'_>) -> PyResult<()> {
    let (mut run, mut held_for) = (CALLBACKS_RUN.load(Relaxed), Duration::ZERO);
    while run < CALLBACKS_ENQUEUED.load(Relaxed) && held_for < GRACE {
        let (all, mut may_be_stuck) = (locked(&QUEUES).clone(), false);
        for queue in all.iter().filter(|queue| queue.has_work()) {
            may_be_stuck |= queue.drain(py)?;
        }
        if run == CALLBACKS_RUN.load(Relaxed) {
            py.detach(|| std::thread::sleep(PAUSE));
        }
        let before = std::mem::replace(&mut run, CALLBACKS_RUN.load(Relaxed));
        held_for = if may_be_stuck && run == before { held_for + PAUSE } else { Duration::ZERO };
    }
    Ok(())
}

/// Callbacks need the interpreter, and devices their driver, so streams end before either.
pub fn close_all(py: Python<'_>) -> PyResult<()> {
    run_callbacks(py)?;
    let all = locked(&QUEUES).clone();
    // A later one may be an earlier one's handle, adopted.
    all.iter().rev().try_for_each(|queue| queue.close(py))
}

/// Waits for the streams that use `bytes`, but for the device streams whose handles are excepted.
pub fn synchronize_users(
    py: Python<'_>,
    bytes: &Range<usize>,
    is_excepted: impl Fn(usize) -> bool,
) -> PyResult<()> {
    let all = locked(&QUEUES).clone();
    for queue in all {
        let uses =
            locked(&queue.held).buffers.iter().flatten().flatten().any(|buffer| buffer.overlaps(bytes));
        if uses && queue.handle().is_ok_and(|handle| !(queue.on_device && is_excepted(*handle))) {
            queue.synchronize(py)?;
        }
    }
    Ok(())
}

//! Non-blocking operations.

use crate::library::{self, locked};
use crate::session::{self, Turn};
use crate::{claim::Claim, operand::Operand};
use pyo3::prelude::*;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

/// An operation that may still use its buffers, and its team.
pub struct Pending {
    pub handle: usize,
    pub _buffers: [Option<Operand>; 2],
    pub _team: Option<Arc<Claim>>,
}

/// Those whose requests were dropped. They are never dropped at exit, so their buffers outlast the interpreter.
static ORPHANS: Mutex<VecDeque<Pending>> = Mutex::new(VecDeque::new());

/// Lets go of the orphans that have completed. It stops at the `patience`-th that has not.
#[inline]
pub fn reap(py: Python<'_>, patience: usize) -> PyResult<()> {
    session::check()?;
    let (mut unfinished, count) = (0, locked(&ORPHANS).len());
    for _ in 0..count {
        let Some(mut orphan) = locked(&ORPHANS).pop_front() else { break };
        // SAFETY: the request is live, and no other thread has it.
        let is_pending =
            session::blocking(py, || unsafe { library::shmemx_req_test(&mut orphan.handle) } != 0);
        if is_pending.unwrap_or(true) {
            locked(&ORPHANS).push_back(orphan);
            unfinished += 1;
            if unfinished == patience {
                break;
            }
        }
    }
    Ok(())
}

/// An operation that has started. It keeps its buffers alive until it is complete, even if it is dropped.
#[pyclass(frozen, generic, module = "oxshmem")]
pub struct Request {
    turn: Turn,
    pending: Mutex<Option<Pending>>,
    result: Py<PyAny>,
    /// The result is an array of no dimensions, which stands for a number.
    is_scalar: bool,
}

impl Request {
    pub fn new(pending: Pending, result: Py<PyAny>, is_scalar: bool) -> Self {
        let pending = Mutex::new(Some(pending).filter(|pending| pending.handle != 0));
        Self { turn: Turn::default(), pending, result, is_scalar }
    }

    fn settle(&self, py: Python<'_>, routine: unsafe fn(&mut usize) -> i32) -> PyResult<bool> {
        let _turn = self.turn.take("another thread is testing or waiting for this request")?;
        let Some(mut handle) = locked(&self.pending).as_ref().map(|pending| pending.handle) else {
            return Ok(true);
        };
        // SAFETY: the request is live, and it is this thread's turn.
        let is_complete = session::blocking(py, || unsafe { routine(&mut handle) } == 0)?;
        let _finished = locked(&self.pending).take_if(|_| is_complete);
        Ok(is_complete)
    }
}

#[pymethods]
impl Request {
    /// Waits until the local buffers are free again, or filled. Returns what the blocking call would.
    fn wait<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.settle(py, library::shmemx_req_wait)?;
        if self.is_scalar { self.result.bind(py).get_item(()) } else { Ok(self.result.bind(py).clone()) }
    }

    /// Whether `wait` would return at once.
    fn test(&self, py: Python<'_>) -> PyResult<bool> {
        self.settle(py, library::shmemx_req_test)
    }
}

impl Drop for Request {
    fn drop(&mut self) {
        if let Some(pending) = locked(&self.pending).take() {
            locked(&ORPHANS).push_back(pending);
        }
    }
}

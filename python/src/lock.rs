//! `Lock`: mutual exclusion among a team's members.

use crate::library::{self, locked};
use crate::{claim::Claim, numpy::Object, session};
use pyo3::{exceptions::PyRuntimeError, prelude::*};
use std::sync::{Arc, Mutex};
use std::thread::{ThreadId, current};

/// A lock that one thread of one member holds at a time, first come, first served.
#[pyclass(frozen, module = "oxshmem")]
pub struct Lock {
    word: usize,
    holder: Mutex<Option<ThreadId>>,
    claim: Arc<Claim>,
}

impl Lock {
    pub fn new((word, claim): (usize, Arc<Claim>)) -> Self {
        Self { word, holder: Mutex::new(None), claim }
    }
}

#[pymethods]
impl Lock {
    /// Takes the lock, and returns whether it did.
    #[pyo3(signature = (blocking = true))]
    fn acquire(&self, py: Python<'_>, blocking: bool) -> PyResult<bool> {
        if *locked(&self.holder) == Some(current().id()) {
            let refusal = "this thread holds the lock already, and would wait for ever";
            return if blocking { Err(PyRuntimeError::new_err(refusal)) } else { Ok(false) };
        }
        // SAFETY: the word is symmetric, and serves as nothing else.
        let is_taken = session::blocking(py, || unsafe {
            if blocking {
                library::shmem_set_lock(self.word);
            }
            blocking || library::shmem_test_lock(self.word) == 0
        })?;
        if is_taken {
            *locked(&self.holder) = Some(current().id());
        }
        Ok(is_taken)
    }

    /// Completes the teams' operations, and hands the lock on.
    fn release(&self, py: Python<'_>) -> PyResult<()> {
        session::check()?;
        if locked(&self.holder).take().is_none() {
            return Err(PyRuntimeError::new_err("this PE does not hold the lock"));
        }
        // SAFETY: this PE holds it.
        session::blocking(py, || unsafe { library::shmem_clear_lock(self.word) })
    }

    fn __enter__(&self, py: Python<'_>) -> PyResult<()> {
        self.acquire(py, true).map(drop)
    }

    #[pyo3(signature = (_kind, _value, _traceback, /))]
    fn __exit__(
        &self,
        py: Python<'_>,
        _kind: &Object<'_>,
        _value: &Object<'_>,
        _traceback: &Object<'_>,
    ) -> PyResult<()> {
        self.release(py)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // The library would take the next lock at this address for the one that is still held.
        if locked(&self.holder).is_some() {
            std::mem::forget(self.claim.clone());
        }
    }
}

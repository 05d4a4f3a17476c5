//! `region`: a named part of the program, for the profiler.

use crate::claim::Claim;
use crate::group::Group;
use crate::{library, numpy::Object, session, team::Team};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use std::{cell::RefCell, ffi::CString, sync::Arc};

/// The library's limit.
const DEEPEST: usize = 256;

thread_local! {
    /// The names of this thread's open regions.
    static OPEN: RefCell<Vec<Arc<CString>>> = const { RefCell::new(Vec::new()) };
}

#[pyclass(frozen, name = "_Region", module = "oxshmem._native")]
pub struct Region {
    name: Arc<CString>,
    team: Option<(Arc<Group>, Arc<Claim>)>,
}

/// A `with` block that the profiler reports by name. With a `team`, all of its members enter and leave it together.
#[pyfunction]
#[pyo3(signature = (name, team = None))]
pub fn region(name: &str, team: Option<&Bound<'_, Team>>) -> PyResult<Region> {
    let name = CString::new(name).ok().filter(|name| !name.is_empty());
    let name = name.ok_or_else(|| PyValueError::new_err("a region's name cannot be empty or hold a NUL"))?;
    Ok(Region {
        name: Arc::new(name),
        team: team.map(|team| (team.get().group.clone(), team.get().claim.clone())),
    })
}

#[pymethods]
impl Region {
    fn __enter__(&self, py: Python<'_>) -> PyResult<()> {
        if OPEN.with_borrow(Vec::len) == DEEPEST {
            return Err(PyRuntimeError::new_err(format!(
                "this thread is inside {DEEPEST} regions, the limit"
            )));
        }
        // SAFETY: the name is a C string, and the team is live. Only a tool makes the members meet.
        session::one_sided(py, 0, || unsafe {
            match &self.team {
                Some((group, _)) => library::shmemx_region_begin_collective(self.name.as_ptr(), group.handle),
                None => library::shmemx_region_begin(self.name.as_ptr()),
            }
        })?;
        OPEN.with_borrow_mut(|open| open.push(self.name.clone()));
        Ok(())
    }

    #[pyo3(signature = (_kind, _value, _traceback, /))]
    fn __exit__(
        &self,
        py: Python<'_>,
        _kind: &Object<'_>,
        _value: &Object<'_>,
        _traceback: &Object<'_>,
    ) -> PyResult<()> {
        if OPEN.with_borrow_mut(|open| open.pop_if(|innermost| *innermost == self.name)).is_none() {
            return Err(PyRuntimeError::new_err(format!(
                "{:?} is not this thread's innermost region",
                self.name
            )));
        }
        // SAFETY: it is the innermost one.
        session::one_sided(py, 0, || unsafe { library::shmemx_region_end(self.name.as_ptr()) })
    }
}

//! Joining the job, and leaving it.

use crate::group::{Group, Members};
use crate::library::{self, InitAttributes, TEAM_SHARED, TEAM_WORLD};
use crate::{device, numpy::Object, queue, request, session, team::Team};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::{ffi, prelude::*, types::PyByteArray};
use std::sync::Arc;

const THREAD_MULTIPLE: i32 = 3;

/// Takes `dlopen`'s handle of libshmem, which is never closed. False if that library cannot serve.
#[pyfunction]
#[pyo3(name = "_load")]
pub fn load(handle: usize) -> bool {
    // SAFETY: the package passes an open handle.
    unsafe { library::adopt(handle) }
}

unsafe extern "C" fn allgather(mine: *const u8, all: *mut u8, bytes: usize, communicator: usize) -> i32 {
    let gather = |py: Python<'_>| {
        // SAFETY: `start` keeps the communicator, and the library gives `bytes` in `mine`.
        let (communicator, mine) = unsafe {
            (Bound::from_borrowed_ptr(py, communicator as _), std::slice::from_raw_parts(mine, bytes))
        };
        let total = bytes * communicator.call_method0("Get_size")?.extract::<usize>()?;
        let gathered = PyByteArray::new(py, &vec![0; total]);
        communicator.call_method1("Allgather", (PyByteArray::new(py, mine), &gathered))?;
        let gathered = gathered.to_vec();
        // SAFETY: `all` has room for every PE's bytes.
        unsafe { all.copy_from(gathered.as_ptr(), total.min(gathered.len())) };
        PyResult::Ok(())
    };
    Python::attach(|py| gather(py).map_err(|raised| raised.print(py)).is_err().into())
}

/// Initializes the library, or joins an init that C code has made, and returns the world. It is called once.
#[pyfunction]
#[pyo3(name = "_start")]
pub fn start(py: Python<'_>, communicator: Option<&Object<'_>>) -> PyResult<Py<Team>> {
    let attributes = communicator.map(|communicator| {
        if communicator.call_method0("Is_inter")?.is_truthy()? {
            return Err(PyValueError::new_err("comm must be an intracommunicator"));
        }
        let (my_pe, n_pes) = (
            communicator.call_method0("Get_rank")?.extract()?,
            communicator.call_method0("Get_size")?.extract()?,
        );
        Ok(InitAttributes { my_pe, n_pes, allgather, context: communicator.as_ptr() as usize })
    });
    let (attributes, mut provided) = (attributes.transpose()?, 0);
    // SAFETY: the attributes last for the call, and the teams are predefined.
    let (me, size, neighbours) = py.detach(|| unsafe {
        match &attributes {
            Some(attributes) => library::shmemx_init_attr(attributes, THREAD_MULTIPLE, &mut provided),
            None => library::shmem_init_thread(THREAD_MULTIPLE, &mut provided),
        };
        (
            library::shmem_team_my_pe(TEAM_WORLD),
            library::shmem_team_n_pes(TEAM_WORLD),
            library::shmem_team_n_pes(TEAM_SHARED),
        )
    });
    // SAFETY: this init is never finalized, so no memory goes from under an array.
    unsafe { session::begin(neighbours == size) };
    Team::object(py, Group::new(TEAM_WORLD, Members::world(size as usize), me), Arc::default())
}

/// Ends every PE with `status`, whatever it is doing.
#[pyfunction]
#[pyo3(name = "_global_exit")]
pub fn global_exit(py: Python<'_>, status: i32) -> PyResult<()> {
    // SAFETY: any thread may end the job at any time.
    session::blocking(py, || unsafe { library::shmem_global_exit(status) })
}

/// Ends the other PEs, while this one goes on with its exit.
#[pyfunction]
#[pyo3(name = "_announce_failure")]
pub fn announce_failure(py: Python<'_>, status: std::num::NonZeroI32) -> PyResult<()> {
    // SAFETY: it frees nothing.
    session::blocking(py, || unsafe { library::oxshmem_binding_exit_v1(status.get()) })
}

/// Finishes what needs the interpreter or a GPU's driver. With `leaves_first`, this PE leaves the job before the
/// functions that were given to `Py_AtExit` run.
#[pyfunction]
#[pyo3(name = "_prepare_exit")]
pub fn prepare_exit(py: Python<'_>, leaves_first: bool) -> PyResult<()> {
    extern "C" fn leave() {
        // SAFETY: it frees nothing, and no Python code runs any more.
        unsafe { library::oxshmem_binding_exit_v1(0) }
    }
    queue::close_all(py)?;
    if device::current(py)?.is_some() {
        // SAFETY: the context is predefined.
        session::blocking(py, || unsafe { library::shmem_ctx_quiet(library::DEFAULT_CONTEXT) })?;
    }
    request::reap(py, usize::MAX)?;
    // SAFETY: an extension module is never unloaded.
    if leaves_first && unsafe { ffi::Py_AtExit(Some(leave)) } != 0 {
        return Err(PyRuntimeError::new_err("the interpreter has no room for another exit function"));
    }
    Ok(())
}

//! `oxshmem._native`, the compiled part of the Python package.
//!
//! It calls `libshmem.so.1` and holds no copy of the engine, so Python shares one runtime with every other user
//! of that library in the process. The C routines end the job on a mistake, so each method first checks what it
//! can, and raises an exception.
//!
//! Invariant: no `Drop` calls the library, since the garbage collector runs at any time, also in a fork child.
//! Nor is a Python object dropped under one of this crate's mutexes.
#![cfg(feature = "extension")]

mod atomics;
mod claim;
mod collective;
mod context;
mod device;
mod device_array;
mod dlpack;
mod element;
mod group;
mod indexed;
mod library;
mod lock;
mod mailbox;
mod memory;
mod numpy;
mod operand;
mod queue;
mod region;
mod request;
mod session;
mod start;
mod stream;
mod team;
mod transfer;
mod waits;

use pyo3::prelude::*;

// The checks rely on the GIL: a team's ledger, for one, is read and changed under it.
#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<context::Context>()?;
    module.add_class::<device_array::DeviceArray>()?;
    module.add_class::<lock::Lock>()?;
    module.add_class::<mailbox::Mailbox>()?;
    module.add_class::<region::Region>()?;
    module.add_class::<request::Request>()?;
    module.add_class::<stream::Stream>()?;
    module.add_class::<team::Team>()?;
    module.add_function(wrap_pyfunction!(device::device_count, module)?)?;
    module.add_function(wrap_pyfunction!(region::region, module)?)?;
    module.add_function(wrap_pyfunction!(start::announce_failure, module)?)?;
    module.add_function(wrap_pyfunction!(start::global_exit, module)?)?;
    module.add_function(wrap_pyfunction!(start::load, module)?)?;
    module.add_function(wrap_pyfunction!(start::prepare_exit, module)?)?;
    module.add_function(wrap_pyfunction!(start::start, module)?)
}

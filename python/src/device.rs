//! This PE's GPU.

use crate::{dlpack, library, session};
use pyo3::{exceptions::PyValueError, prelude::*};
use std::{ffi::CStr, sync::OnceLock};

/// `SHMEMX_STREAM_DEVICE`
pub const STREAM_KIND: i32 = 1;

/// The DLPack type and the number of the device, once it is open.
static DEVICE: OnceLock<[i32; 2]> = OnceLock::new();

/// The number of GPUs that this PE sees; 0 without a driver.
#[pyfunction]
pub fn device_count(py: Python<'_>) -> PyResult<i32> {
    // SAFETY: it takes no argument.
    session::blocking(py, || unsafe { library::shmemx_device_count() })
}

/// `None` until the device is open, which C code in the process may have seen to.
pub fn current(py: Python<'_>) -> PyResult<Option<[i32; 2]>> {
    if let Some(&known) = DEVICE.get() {
        return Ok(Some(known));
    }
    // SAFETY: the driver's name is a static string.
    let found = session::blocking(py, || unsafe {
        let is_cuda = CStr::from_ptr(library::shmemx_device_driver()) == c"CUDA";
        [if is_cuda { dlpack::CUDA } else { dlpack::ROCM }, library::shmemx_device_id()]
    })?;
    Ok((found[1] >= 0).then(|| {
        session::note_device();
        *DEVICE.get_or_init(|| found)
    }))
}

/// The open device. Without one, the library would take a device's address for the host's.
pub fn required(py: Python<'_>, subject: &str) -> PyResult<[i32; 2]> {
    current(py)?.ok_or_else(|| {
        PyValueError::new_err(format!(
            "{subject} needs this PE's GPU to be open; call init_device() on the world first"
        ))
    })
}

/// A driver's stream as DLPack numbers it: CUDA's null stream is 1 there.
pub fn dlpack_stream([kind, _]: [i32; 2], handle: usize) -> isize {
    if kind == dlpack::CUDA && handle == 0 { 1 } else { handle as isize }
}

/// An idle stream, behind which the producers of tensors put their pending work.
pub fn arrivals(py: Python<'_>) -> PyResult<usize> {
    static STREAM: OnceLock<usize> = OnceLock::new();
    session::blocking(py, || {
        *STREAM.get_or_init(|| {
            let mut stream = 0;
            // SAFETY: the kind is known.
            unsafe { library::shmemx_stream_create(STREAM_KIND, &mut stream) };
            stream
        })
    })
}

//! `DeviceArray`: symmetric memory on a GPU, which other libraries compute on through DLPack.

use crate::dlpack::{self, Exported};
use crate::numpy::{self, Object};
use crate::{claim::Claim, device, element::Element, operand::contiguous_strides, queue};
use pyo3::exceptions::{PyBufferError, PyIndexError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PySlice, PyTuple};
use std::{ops::Range, sync::Arc};

/// A symmetric array on this PE's GPU, or a view of one. `torch.from_dlpack` and `cupy.from_dlpack` share its memory.
#[pyclass(frozen, module = "oxshmem")]
pub struct DeviceArray {
    first: usize,
    shape: Vec<isize>,
    /// In elements.
    strides: Vec<isize>,
    element: Element,
    device: [i32; 2],
    claim: Arc<Claim>,
}

impl DeviceArray {
    pub fn new(
        (first, claim): (usize, Arc<Claim>),
        shape: Vec<isize>,
        element: Element,
        device: [i32; 2],
    ) -> Self {
        Self { first, strides: contiguous_strides(&shape, 1), shape, element, device, claim }
    }

    fn address(&self, offset: isize) -> usize {
        self.first.wrapping_add_signed(offset * self.element.size as isize)
    }

    fn extent(&self) -> Range<usize> {
        let reaches =
            || self.shape.iter().zip(&self.strides).map(|(length, stride)| (length - 1).max(0) * stride);
        self.address(0)..self.address(reaches().sum::<isize>() + 1)
    }
}

#[pymethods]
impl DeviceArray {
    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        numpy::tuple(py, &self.shape)
    }

    #[getter]
    fn dtype<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        numpy::dtype(py, (self.element.to_string(),))
    }

    fn __repr__(&self) -> String {
        format!("<oxshmem.DeviceArray of {} {}>", numpy::describe(&self.shape), self.element)
    }

    /// A view, by an integer or a slice for each of the first axes.
    fn __getitem__(&self, key: &Object<'_>) -> PyResult<Self> {
        let keys: Vec<_> =
            key.cast::<PyTuple>().map_or_else(|_| vec![key.clone()], |keys| keys.iter().collect());
        if keys.len() > self.shape.len() {
            return Err(PyIndexError::new_err(format!(
                "{} indices are too many for {} axes",
                keys.len(),
                self.shape.len()
            )));
        }
        let (mut offset, mut shape, mut strides) = (0, Vec::new(), Vec::new());
        for (axis, (&length, &stride)) in self.shape.iter().zip(&self.strides).enumerate() {
            let (start, kept) = match keys.get(axis).map(|key| (key, key.cast::<PySlice>())) {
                None => (0, Some((length, 1))),
                Some((_, Ok(slice))) => match slice.indices(length)? {
                    // PyTorch aborts on a tensor that has one.
                    range if range.step < 0 => {
                        return Err(PyValueError::new_err("a device array takes no negative step"));
                    }
                    range => (range.start, Some((range.slicelength as isize, range.step.min(length.max(1))))),
                },
                Some((key, Err(_))) => {
                    match key.extract::<isize>().ok().filter(|_| !key.is_instance_of::<PyBool>()) {
                        Some(index) if (-length..length).contains(&index) => (index.rem_euclid(length), None),
                        Some(index) => {
                            return Err(PyIndexError::new_err(format!(
                                "the index {index} is out of range for {length}"
                            )));
                        }
                        None => {
                            return Err(PyTypeError::new_err(
                                "a device array takes only integers and slices as indices",
                            ));
                        }
                    }
                }
            };
            offset += start * stride;
            shape.extend(kept.map(|(count, _)| count));
            strides.extend(kept.map(|(_, step)| step * stride));
        }
        Ok(Self { first: self.address(offset), shape, strides, claim: self.claim.clone(), ..*self })
    }

    fn __dlpack_device__(&self) -> (i32, i32) {
        self.device.into()
    }

    /// Unless `stream` is -1, it first waits for the other streams of this package that use the array.
    #[pyo3(signature = (*, stream = None, max_version = None, dl_device = None, copy = None))]
    fn __dlpack__<'py>(
        &self,
        py: Python<'py>,
        stream: Option<isize>,
        max_version: Option<(i32, i32)>,
        dl_device: Option<(i32, i32)>,
        copy: Option<bool>,
    ) -> PyResult<Object<'py>> {
        if copy == Some(true) || dl_device.is_some_and(|asked| asked != self.device.into()) {
            return Err(PyBufferError::new_err(
                "a device array is only shared, on its own device; copy it with get()",
            ));
        }
        let stream = stream.unwrap_or(device::dlpack_stream(self.device, 0));
        if matches!((self.device[0], stream), (_, ..=-2) | (dlpack::CUDA, 0) | (dlpack::ROCM, 1 | 2)) {
            return Err(PyValueError::new_err(format!(
                "DLPack does not allow the stream {stream} on this device"
            )));
        }
        if stream != dlpack::NO_STREAM {
            queue::synchronize_users(py, &self.extent(), |handle| {
                device::dlpack_stream(self.device, handle) == stream
            })?;
        }
        let exported = Exported {
            shape: self.shape.clone(),
            strides: self.strides.clone(),
            _keeps: Box::new(self.claim.clone()),
        };
        dlpack::export(
            py,
            (self.first, self.device, self.element),
            exported,
            max_version.is_some_and(|(major, _)| major >= 1),
        )
    }
}

//! An argument that names memory: any object with the buffer protocol or DLPack.

use crate::element::{Element, Kind};
use crate::numpy::{self, Object};
use crate::{device, dlpack, library, session};
use pyo3::exceptions::{PyBufferError, PyTypeError, PyValueError};
use pyo3::types::{PyFloat, PyInt};
use pyo3::{ffi, intern, prelude::*};
use std::{ffi::CStr, mem::MaybeUninit, ops::Range, slice};

/// What a GPU tensor's pending work must come before.
#[derive(Clone, Copy)]
pub enum Before {
    /// The argument only names a place on another PE, or a word that is watched.
    Nothing,
    /// This call's return.
    Call,
    /// What follows on this device stream.
    Stream(usize),
}

struct Buffer(Box<MaybeUninit<ffi::Py_buffer>>);

impl Drop for Buffer {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the view was filled in, and is released once.
        Python::try_attach(|_| unsafe { ffi::PyBuffer_Release(self.0.as_mut_ptr()) });
    }
}

enum Owner {
    Buffer { view: Buffer },
    Tensor { tensor: Box<dlpack::Borrowed> },
}

/// The memory stays in place until this is dropped.
pub struct Operand {
    /// The argument's name.
    pub role: &'static str,
    pub first: usize,
    pub element: Element,
    pub count: usize,
    pub on_device: bool,
    /// In C's order.
    pub is_contiguous: bool,
    is_writable: bool,
    rank: usize,
    shape: *const isize,
    /// In bytes. They are the owner's, or `_own_strides`.
    strides: *const isize,
    _own_strides: Vec<isize>,
    owner: Owner,
}

// SAFETY: what the pointers lead to does not change, and the owners take the GIL when they are dropped.
unsafe impl Send for Operand {}
// SAFETY: as above.
unsafe impl Sync for Operand {}

/// # Safety
/// `first` points to `rank` numbers that outlive the slice, unless there are none.
#[inline(always)]
unsafe fn numbers<'a>(first: *const isize, rank: usize) -> &'a [isize] {
    // SAFETY: the caller vouches for it.
    if rank == 0 { &[] } else { unsafe { slice::from_raw_parts(first, rank) } }
}

pub fn contiguous_strides(shape: &[isize], element: usize) -> Vec<isize> {
    (0..shape.len()).map(|axis| shape[axis + 1..].iter().product::<isize>() * element as isize).collect()
}

/// Whether the object names memory, and so is not a number or a list.
#[inline]
pub fn is_memory(object: &Object<'_>) -> PyResult<bool> {
    // SAFETY: the object is alive.
    let has_buffer = unsafe { ffi::PyObject_CheckBuffer(object.as_ptr()) } != 0;
    // A failed lookup builds an exception, which costs more than a put.
    let is_number = || object.is_exact_instance_of::<PyInt>() || object.is_exact_instance_of::<PyFloat>();
    Ok(has_buffer || (!is_number() && object.hasattr(intern!(object.py(), "__dlpack__"))?))
}

impl Operand {
    #[inline]
    pub fn new(object: &Object<'_>, role: &'static str, before: Before) -> PyResult<Self> {
        // SAFETY: the object is alive, and a view that was filled in describes it until its release.
        unsafe {
            if ffi::PyObject_CheckBuffer(object.as_ptr()) == 0 {
                return Self::of_tensor(object, role, before);
            }
            let mut view = Box::<ffi::Py_buffer>::new_uninit();
            if ffi::PyObject_GetBuffer(object.as_ptr(), view.as_mut_ptr(), ffi::PyBUF_RECORDS_RO) != 0 {
                let refusal = PyErr::fetch(object.py());
                // Some libraries offer a buffer only for those arrays that are on the host.
                let is_tensor = !object.hasattr("__array_interface__")? && object.hasattr("__dlpack__")?;
                return if is_tensor { Self::of_tensor(object, role, before) } else { Err(refusal) };
            }
            let buffer = Buffer(view);
            let &ffi::Py_buffer { buf, itemsize, readonly, ndim, format, shape, strides, .. } =
                buffer.0.assume_init_ref();
            let format = if format.is_null() { b"B" } else { CStr::from_ptr(format).to_bytes() };
            let element = Element::of_format(format, itemsize as usize)?;
            let own = if strides.is_null() {
                contiguous_strides(numbers(shape, ndim as usize), element.size)
            } else {
                Vec::new()
            };
            let operand = Self {
                role,
                first: buf as usize,
                element,
                count: 1,
                on_device: false,
                is_contiguous: true,
                is_writable: readonly == 0,
                rank: ndim as usize,
                shape,
                strides: if strides.is_null() { own.as_ptr() } else { strides },
                _own_strides: own,
                owner: Owner::Buffer { view: buffer },
            };
            Ok(operand.measured())
        }
    }

    #[inline(never)]
    fn of_tensor(object: &Object<'_>, role: &'static str, before: Before) -> PyResult<Self> {
        let py = object.py();
        if !object.hasattr(intern!(py, "__dlpack__"))? {
            let given = object.get_type().name()?;
            return Err(PyTypeError::new_err(format!(
                "{role} must be an array, a buffer or a tensor, not {given}"
            )));
        }
        let (kind, number): (i32, i32) = object.call_method0(intern!(py, "__dlpack_device__"))?.extract()?;
        let on_device = !matches!(kind, dlpack::CPU | dlpack::CUDA_HOST | dlpack::ROCM_HOST);
        let borrowed = if on_device {
            let own = device::required(py, &format!("{role}, which is on a device,"))?;
            if own != [kind, number] && [own[0], kind] != [dlpack::CUDA, dlpack::CUDA_MANAGED] {
                return Err(PyValueError::new_err(format!(
                    "{role} is on the DLPack device ({kind}, {number}), but this PE's is ({}, {}); move it there",
                    own[0], own[1]
                )));
            }
            match before {
                Before::Nothing => dlpack::borrow(object, Some(dlpack::NO_STREAM))?,
                Before::Stream(stream) => dlpack::borrow(object, Some(device::dlpack_stream(own, stream)))?,
                Before::Call => {
                    let stream = device::arrivals(py)?;
                    let borrowed = dlpack::borrow(object, Some(stream as isize))?;
                    // SAFETY: the stream is never destroyed.
                    session::interruptible(py, || unsafe { library::shmemx_stream_synchronize(stream) })?;
                    borrowed
                }
            }
        } else {
            dlpack::borrow(object, None)?
        };
        let (tensor, element) = (borrowed.tensor, borrowed.tensor.element()?);
        let rank = usize::try_from(tensor.rank)
            .map_err(|_| PyBufferError::new_err("the tensor's rank is negative"))?;
        // SAFETY: the producer keeps both arrays until the tensor is deleted.
        let strides = unsafe {
            if tensor.strides.is_null() {
                contiguous_strides(numbers(tensor.shape, rank), element.size)
            } else {
                numbers(tensor.strides, rank).iter().map(|stride| stride * element.size as isize).collect()
            }
        };
        let operand = Self {
            role,
            first: tensor.data + tensor.byte_offset,
            element,
            count: 1,
            on_device,
            is_contiguous: true,
            is_writable: borrowed.is_writable,
            rank,
            shape: tensor.shape,
            strides: strides.as_ptr(),
            _own_strides: strides,
            owner: Owner::Tensor { tensor: Box::new(borrowed) },
        };
        Ok(operand.measured())
    }

    #[inline(always)]
    fn measured(mut self) -> Self {
        let (mut count, mut is_contiguous) = (1, true);
        for (&length, &stride) in self.shape().iter().zip(self.strides()).rev() {
            is_contiguous &= length == 1 || stride == (count * self.element.size) as isize;
            count *= length as usize;
        }
        (self.count, self.is_contiguous) = (count, is_contiguous || count == 0);
        self
    }

    /// [`Self::new`], which makes an array of `element` from a number or a list.
    #[inline]
    pub fn of_values(
        object: &Object<'_>,
        role: &'static str,
        element: Element,
        before: Before,
    ) -> PyResult<Self> {
        if matches!(element.kind, Kind::Opaque | Kind::BFloat) || is_memory(object)? {
            return Self::new(object, role, before);
        }
        if !element.plainly_takes(object) {
            numpy::check_kinds(object, &numpy::dtype(object.py(), (element.to_string(),))?, role)?;
        }
        Self::new(&numpy::asarray(object.py(), (object, element.to_string()))?, role, before)
    }

    /// The numbers in an array or a list of integers.
    pub fn integers(object: &Object<'_>, role: &'static str) -> PyResult<(Vec<isize>, Vec<isize>)> {
        let array = Self::new(&numpy::integers(object, role)?, role, Before::Call)?;
        // SAFETY: the array is contiguous and aligned, with so many 64-bit integers.
        Ok((unsafe { numbers(array.first as *const isize, array.count) }.to_vec(), array.shape().to_vec()))
    }

    #[inline(always)]
    pub fn shape(&self) -> &[isize] {
        // SAFETY: the owner keeps it.
        unsafe { numbers(self.shape, self.rank) }
    }

    #[inline(always)]
    pub fn strides(&self) -> &[isize] {
        // SAFETY: as above.
        unsafe { numbers(self.strides, self.rank) }
    }

    #[inline(always)]
    pub fn bytes(&self) -> usize {
        self.count * self.element.size
    }

    /// From the lowest address to the highest.
    #[inline]
    pub fn extent(&self) -> Range<usize> {
        if self.is_contiguous {
            return self.first..self.first + self.bytes();
        }
        let reaches = self.shape().iter().zip(self.strides()).map(|(length, stride)| (length - 1) * stride);
        reaches.fold(self.first..self.first + self.element.size, |bytes, reach| {
            bytes.start.wrapping_add_signed(reach.min(0))..bytes.end.wrapping_add_signed(reach.max(0))
        })
    }

    pub fn overlaps(&self, other: &Range<usize>) -> bool {
        let own = self.extent();
        own.start.max(other.start) < own.end.min(other.end)
    }

    #[cold]
    pub fn refuse<T>(&self, fault: &str) -> PyResult<T> {
        Err(PyValueError::new_err(format!("{} {fault}", self.role)))
    }

    #[inline]
    pub fn check_writable(&self) -> PyResult<()> {
        match self.rank {
            _ if self.is_writable => Ok(()),
            0 => self.refuse("is read-only; a[i] is a copy of an element, so name the element as a[i:i+1]"),
            _ => self.refuse("is read-only"),
        }
    }

    pub fn check_contiguous(&self) -> PyResult<()> {
        if self.is_contiguous { Ok(()) } else { self.refuse("must be contiguous, in C's order; use a copy") }
    }

    pub fn check_on_host(&self) -> PyResult<()> {
        if self.on_device {
            self.refuse("is on a GPU, and this call takes only the host's memory")
        } else {
            Ok(())
        }
    }

    #[inline]
    pub fn check_aligned(&self) -> PyResult<()> {
        let low_bits = self.element.alignment().max(1) - 1;
        let used = self.shape().iter().zip(self.strides()).filter(|(length, _)| **length > 1);
        let bits = used.fold(self.first, |bits, (_, &stride)| bits | stride as usize);
        if self.count == 0 || bits & low_bits == 0 {
            Ok(())
        } else {
            self.refuse("is not aligned to its elements")
        }
    }

    /// For the word of an atomic or a signal.
    #[inline]
    pub fn check_single(&self) -> PyResult<()> {
        match self.count {
            1 => self.check_aligned(),
            count => self.refuse(&format!("must be one element, as in a[i:i+1], not {count}")),
        }
    }

    #[inline]
    pub fn check_element(&self, element: Element) -> PyResult<()> {
        if self.element == element {
            return Ok(());
        }
        Err(PyTypeError::new_err(format!("{} holds {}, where {element} is needed", self.role, self.element)))
    }

    /// Checks that `other` has the same type of element.
    #[inline]
    pub fn check_like(&self, other: &Self) -> PyResult<()> {
        self.check_element(other.element)?;
        if self.element.kind != Kind::Opaque {
            return Ok(());
        }
        if let (Owner::Tensor { tensor: own }, Owner::Tensor { tensor: other }) = (&self.owner, &other.owner)
            && own.tensor.code != other.tensor.code
        {
            return Err(PyTypeError::new_err(format!(
                "{} holds DLPack's type {}, where {} is needed",
                self.role, own.tensor.code, other.tensor.code
            )));
        }
        Python::attach(|py| other.opaque_dtype(py)?.map_or(Ok(()), |dtype| self.check_dtype(&dtype)))
    }

    /// Tells opaque elements apart, of which [`Self::check_element`] knows only the size.
    #[inline(never)]
    pub fn check_dtype(&self, dtype: &Object<'_>) -> PyResult<()> {
        match self.opaque_dtype(dtype.py())? {
            Some(own) if own.ne(dtype)? => {
                Err(PyTypeError::new_err(format!("{} holds {own}, where {dtype} is needed", self.role)))
            }
            _ => Ok(()),
        }
    }

    /// `None` for numbers, and for a tensor's opaque elements, which NumPy has no type for.
    #[inline(never)]
    fn opaque_dtype<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let (Kind::Opaque, Owner::Buffer { view }) = (self.element.kind, &self.owner) else {
            return Ok(None);
        };
        // SAFETY: the view was filled in, and keeps its exporter.
        let exporter = unsafe { Bound::from_borrowed_ptr_or_opt(py, view.0.assume_init_ref().obj) };
        exporter.map(|exporter| numpy::asarray(py, (exporter,))?.getattr("dtype")).transpose()
    }

    /// A new array on the host, with the elements of this operand, which was made from `object`.
    pub fn new_like<'py>(&self, object: &Object<'py>, shape: &[isize]) -> PyResult<Object<'py>> {
        let py = object.py();
        let shape = numpy::tuple(py, shape)?;
        match (self.element.kind, &self.owner) {
            (Kind::Opaque, Owner::Buffer { .. }) => {
                numpy::empty(py, (shape, numpy::asarray(py, (object,))?.getattr("dtype")?))
            }
            (Kind::Opaque | Kind::BFloat, _) => {
                Err(PyTypeError::new_err(format!("NumPy has no {} for the result; give `out`", self.element)))
            }
            _ => numpy::empty(py, (shape, self.element.to_string())),
        }
    }

    /// `out` or else a new array, for a result of this operand's elements in `shape`.
    pub fn result<'py>(
        &self,
        object: &Object<'py>,
        out: Option<Object<'py>>,
        shape: &[isize],
        before: Before,
    ) -> PyResult<(Self, Object<'py>)> {
        let out = out.map_or_else(|| self.new_like(object, shape), Ok)?;
        let dest = Self::new(&out, "out", before)?;
        dest.check_writable()?;
        dest.check_like(self)?;
        Ok((dest, out))
    }

    /// For the contiguous result of a call that does not care about its shape.
    pub fn check_holds(&self, shape: &[isize]) -> PyResult<()> {
        self.check_contiguous()?;
        match shape.iter().product::<isize>() as usize {
            needed if needed == self.count => Ok(()),
            needed => self.refuse(&format!("has {} elements, where {needed} are needed", self.count)),
        }
    }
}

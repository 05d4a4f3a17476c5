//! DLPack's capsules, taken and made, in their versioned and their legacy form.

use crate::element::{Element, Kind};
use pyo3::exceptions::{PyBufferError, PyTypeError};
use pyo3::{ffi, intern, prelude::*, types::PyDict};
use std::ffi::{CStr, c_void};

pub const CPU: i32 = 1;
pub const CUDA: i32 = 2;
pub const CUDA_HOST: i32 = 3;
pub const ROCM: i32 = 10;
pub const ROCM_HOST: i32 = 11;
pub const CUDA_MANAGED: i32 = 13;
/// The `stream` that asks for no synchronization.
pub const NO_STREAM: isize = -1;

const READ_ONLY: u64 = 1;
const IS_COPIED: u64 = 2;
const VERSIONED: [&CStr; 2] = [c"dltensor_versioned", c"used_dltensor_versioned"];
const LEGACY: [&CStr; 2] = [c"dltensor", c"used_dltensor"];

/// `DLTensor`. Its strides count elements.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Tensor {
    pub data: usize,
    pub device: [i32; 2],
    pub rank: i32,
    pub code: u8,
    bits: u8,
    lanes: u16,
    pub shape: *const isize,
    pub strides: *const isize,
    pub byte_offset: usize,
}

type Deleter = Option<unsafe extern "C" fn(*mut c_void)>;

/// `DLManagedTensor`
#[repr(C)]
struct Legacy {
    tensor: Tensor,
    owner: *mut c_void,
    deleter: Deleter,
}

/// `DLManagedTensorVersioned`
#[repr(C)]
struct Versioned {
    version: [u32; 2],
    owner: *mut c_void,
    deleter: Deleter,
    flags: u64,
    tensor: Tensor,
}

impl Tensor {
    pub fn element(&self) -> PyResult<Element> {
        use Kind::{BFloat, Bool, Complex, Float, Opaque, Signed, Unsigned};
        if self.bits == 0 || !self.bits.is_multiple_of(8) || self.lanes != 1 {
            return Err(PyTypeError::new_err("a tensor's elements must be whole bytes, and not vectors"));
        }
        let kinds = [Signed, Unsigned, Float, Opaque, BFloat, Complex, Bool];
        let kind = kinds.get(usize::from(self.code)).copied().unwrap_or(Opaque);
        Ok(Element { kind, size: usize::from(self.bits / 8) })
    }
}

/// Another library's tensor, which stays until this is dropped.
pub struct Borrowed {
    pub tensor: Tensor,
    /// A write to a copy would be lost.
    pub is_writable: bool,
    _managed: Managed,
}

struct Managed(*mut c_void, Deleter);

impl Drop for Managed {
    fn drop(&mut self) {
        // SAFETY: the consumer calls the deleter once. Some producers' deleters count on the GIL.
        self.1.map(|delete| Python::try_attach(|_| unsafe { delete(self.0) }));
    }
}

/// The producer orders its pending work before whatever follows on `stream`.
pub fn borrow(object: &Bound<'_, PyAny>, stream: Option<isize>) -> PyResult<Borrowed> {
    let py = object.py();
    let keywords = PyDict::new(py);
    stream.map(|stream| keywords.set_item(intern!(py, "stream"), stream)).transpose()?;
    keywords.set_item(intern!(py, "max_version"), (1, 0))?;
    let export = || object.call_method(intern!(py, "__dlpack__"), (), Some(&keywords));
    let capsule = match export() {
        Err(refusal) if refusal.is_instance_of::<PyTypeError>(py) => {
            keywords.del_item(intern!(py, "max_version"))?;
            export()?
        }
        other => other?,
    };
    // SAFETY: a capsule of that name holds that structure, and its new name makes it ours to delete.
    unsafe {
        let take = |[fresh, used]: [&CStr; 2]| {
            (ffi::PyCapsule_IsValid(capsule.as_ptr(), fresh.as_ptr()) != 0).then(|| {
                let managed = ffi::PyCapsule_GetPointer(capsule.as_ptr(), fresh.as_ptr());
                ffi::PyCapsule_SetName(capsule.as_ptr(), used.as_ptr());
                managed
            })
        };
        if let Some(pointer) = take(VERSIONED) {
            let whole = pointer.cast::<Versioned>();
            let _managed = Managed(pointer, (*whole).deleter);
            if (*whole).version[0] != 1 {
                return Err(PyBufferError::new_err("the tensor is not of DLPack version 1"));
            }
            let is_writable = (*whole).flags & (READ_ONLY | IS_COPIED) == 0;
            return Ok(Borrowed { tensor: (*whole).tensor, is_writable, _managed });
        }
        let pointer =
            take(LEGACY).ok_or_else(|| PyBufferError::new_err("__dlpack__ gave no unused tensor"))?;
        let whole = &*pointer.cast::<Legacy>();
        Ok(Borrowed { tensor: whole.tensor, is_writable: true, _managed: Managed(pointer, whole.deleter) })
    }
}

/// What an exported tensor points to and keeps alive. It has no Python object, so any thread may drop it.
pub struct Exported {
    pub shape: Vec<isize>,
    /// In elements.
    pub strides: Vec<isize>,
    pub _keeps: Box<dyn Send>,
}

pub fn export(
    py: Python<'_>,
    (data, device, element): (usize, [i32; 2], Element),
    exported: Exported,
    is_versioned: bool,
) -> PyResult<Bound<'_, PyAny>> {
    unsafe extern "C" fn delete_versioned(managed: *mut c_void) {
        // SAFETY: `export` made both boxes, and a consumer calls this once.
        unsafe { drop(Box::from_raw(Box::from_raw(managed.cast::<Versioned>()).owner.cast::<Exported>())) }
    }
    unsafe extern "C" fn delete_legacy(managed: *mut c_void) {
        // SAFETY: as above.
        unsafe { drop(Box::from_raw(Box::from_raw(managed.cast::<Legacy>()).owner.cast::<Exported>())) }
    }
    unsafe extern "C" fn destroy_capsule(capsule: *mut ffi::PyObject) {
        let forms: [(_, unsafe extern "C" fn(_)); 2] =
            [(VERSIONED, delete_versioned), (LEGACY, delete_legacy)];
        for ([fresh, _], delete) in forms {
            // SAFETY: under its first name, no consumer has taken the tensor.
            unsafe {
                if ffi::PyCapsule_IsValid(capsule, fresh.as_ptr()) != 0 {
                    delete(ffi::PyCapsule_GetPointer(capsule, fresh.as_ptr()));
                }
            }
        }
    }
    let tensor = Tensor {
        data: if exported.shape.contains(&0) { 0 } else { data },
        device,
        rank: exported.shape.len() as i32,
        code: element.kind as u8,
        bits: 8 * element.size as u8,
        lanes: 1,
        shape: exported.shape.as_ptr(),
        strides: exported.strides.as_ptr(),
        byte_offset: 0,
    };
    let owner = Box::into_raw(Box::new(exported)).cast();
    let (managed, [name, _]) = if is_versioned {
        let whole = Versioned { version: [1, 0], owner, deleter: Some(delete_versioned), flags: 0, tensor };
        (Box::into_raw(Box::new(whole)).cast(), VERSIONED)
    } else {
        (Box::into_raw(Box::new(Legacy { tensor, owner, deleter: Some(delete_legacy) })).cast(), LEGACY)
    };
    // SAFETY: the name is static, and the result is a new reference or null.
    unsafe {
        Bound::from_owned_ptr_or_err(py, ffi::PyCapsule_New(managed, name.as_ptr(), Some(destroy_capsule)))
    }
}

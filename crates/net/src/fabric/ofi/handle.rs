//! An object of libfabric's, which is closed when it is dropped.

use super::library::{call, checked};
use oxshmem_base::error::Result;
use oxshmem_ofi_sys::fid;
use std::ffi::{c_int, c_uint, c_void};

/// `T` starts with a `fid`.
pub struct Handle<T>(*mut T);

// SAFETY: domains are opened with `FI_THREAD_SAFE`.
unsafe impl<T> Send for Handle<T> {}
// SAFETY: as above.
unsafe impl<T> Sync for Handle<T> {}

impl<T> Handle<T> {
    /// # Safety
    /// Unless it fails, `open` stores a new object. Whatever that was made from outlives the result.
    pub unsafe fn open(name: &str, open: impl FnOnce(&mut *mut T) -> c_int) -> Result<Self> {
        let mut object = std::ptr::null_mut();
        checked(name, open(&mut object)).map(|()| Self(object))
    }

    #[inline(always)]
    pub fn get(&self) -> *mut T {
        self.0
    }

    pub fn fid(&self) -> *mut fid {
        self.0.cast()
    }

    /// # Safety
    /// `other` stays open for as long as libfabric asks of this kind of binding.
    pub unsafe fn bind<U>(&self, other: &Handle<U>, flags: u64) -> Result<()> {
        // SAFETY: both are open.
        checked("fi_bind", unsafe { call!(self.fid(), ops => bind(other.fid(), flags)) })
    }

    /// # Safety
    /// `argument` is what `command` takes.
    pub unsafe fn control(&self, name: &str, command: c_uint, argument: *mut c_void) -> Result<()> {
        // SAFETY: the object is open, and the caller vouches for the rest.
        checked(name, unsafe { call!(self.fid(), ops => control(command as c_int, argument)) })
    }
}

impl<T> Drop for Handle<T> {
    fn drop(&mut self) {
        let _call = crate::exit::hold_back();
        // SAFETY: this value owns the object. A failure only leaves it open.
        unsafe { call!(self.fid(), ops => close()) };
    }
}

//! One of UCX's own requests.

use super::library::unguarded_api;
use super::results::{checked, fault};
use oxshmem_base::error::Result;
use oxshmem_ucx_sys::*;
use std::{ffi::c_void, ptr::NonNull};

pub struct Operation {
    handle: NonNull<c_void>,
    /// A description of the data that UCX may still read.
    pub _ranges: Option<Box<libc::iovec>>,
}

impl Operation {
    /// `None` if it has finished at once.
    pub fn from(returned: ucs_status_ptr_t) -> Result<Option<Self>> {
        match returned as isize {
            status if (UCS_ERR_LAST.into()..0).contains(&status) => Err(fault(status as ucs_status_t)),
            _ => Ok(NonNull::new(returned).map(|handle| Self { handle, _ranges: None })),
        }
    }

    pub fn is_finished(&self) -> Result<bool> {
        // SAFETY: the request has not been freed.
        match unsafe { (unguarded_api().ucp_request_check_status)(self.handle.as_ptr()) } {
            UCS_INPROGRESS => Ok(false),
            status => checked(status).map(|()| true),
        }
    }
}

impl Drop for Operation {
    fn drop(&mut self) {
        // SAFETY: this value owns the request. UCX keeps an unfinished one until it ends.
        unsafe { (unguarded_api().ucp_request_free)(self.handle.as_ptr()) }
    }
}

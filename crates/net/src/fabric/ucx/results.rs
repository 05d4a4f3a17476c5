//! What UCX returns, as Rust values.

use super::library::api;
use oxshmem_base::error::{Error, Result};
use oxshmem_ucx_sys::*;
use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

#[cold]
pub fn fault(status: ucs_status_t) -> Error {
    // SAFETY: UCX returns a C string for any status.
    oxshmem_base::error!("{}", unsafe { CStr::from_ptr((api().ucs_status_string)(status)) }.to_string_lossy())
}

pub fn checked(status: ucs_status_t) -> Result<()> {
    if status == UCS_OK { Ok(()) } else { Err(fault(status)) }
}

/// What `print` writes to a C stream.
pub fn printed(print: impl FnOnce(*mut libc::FILE)) -> String {
    let (mut start, mut len) = (null_mut(), 0);
    // SAFETY: after `fclose`, `start` holds `len` bytes from `malloc`.
    unsafe {
        let stream = libc::open_memstream(&mut start, &mut len);
        if stream.is_null() {
            return String::new();
        }
        print(stream);
        libc::fclose(stream);
        let text = String::from_utf8_lossy(bytes(start.cast(), len)).into_owned();
        libc::free(start.cast());
        text
    }
}

/// # Safety
/// `start` is readable for `len` bytes; with none it may be null.
pub unsafe fn bytes<'a>(start: *const c_void, len: usize) -> &'a [u8] {
    // SAFETY: the caller vouches for the range.
    if len == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start.cast(), len) } }
}

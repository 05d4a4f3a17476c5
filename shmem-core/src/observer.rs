//! The seam at which tools see every call.
//!
//! While an observer is installed the fast path's gate stays closed, so each call takes the general
//! path, which tells the observer. Without one, the fast path has no check for it.

use std::ffi::CStr;

pub trait Observer: Send + Sync {
    /// `call` is the name that the program used.
    fn entered(&self, call: &CStr);
}

/// `SHMEM_TRACE`: prints each call.
pub struct Tracer {
    pub pe: usize,
}

impl Observer for Tracer {
    fn entered(&self, call: &CStr) {
        crate::os::say(&format!("oxshmem: PE {}: call {}", self.pe, call.to_string_lossy()));
    }
}

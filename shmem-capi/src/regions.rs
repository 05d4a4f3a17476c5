//! Named regions for the profiler.

use crate::teams::TeamHandle;
use shmem_core::context::not_null;
use shmem_core::error::Result;
use std::ffi::{CStr, c_char};

/// # Safety
/// `name` is null or a C string.
unsafe fn text<'a>(name: *const c_char) -> Result<&'a [u8]> {
    // SAFETY: the caller vouches for a pointer that is not null.
    not_null("name", name).map(|name| unsafe { CStr::from_ptr(name) }.to_bytes())
}

export! {
    ["shmemx_region_begin"](name: *const c_char) {
        CALL.run(|runtime| runtime.begin_region(text(name)?, None))
    }
    ["shmemx_region_begin_collective"](name: *const c_char, team: TeamHandle) {
        CALL.run(|runtime| runtime.begin_region(text(name)?, Some(team.resolve(runtime)?.group())))
    }
    ["shmemx_region_end"](name: *const c_char) {
        CALL.run(|runtime| runtime.end_region(text(name)?))
    }
}

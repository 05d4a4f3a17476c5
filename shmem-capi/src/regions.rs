//! Named regions for the profiler.

use crate::call::Call;
use crate::site;
use crate::teams::TeamHandle;
use shmem_core::error::Result;
use shmem_core::memory::not_null;
use shmem_core::runtime::{self, Runtime};
use std::ffi::{CStr, c_char};

/// # Safety
/// `name` is null or a C string.
unsafe fn text<'a>(name: *const c_char) -> Result<&'a [u8]> {
    // SAFETY: the caller vouches for a pointer that is not null.
    not_null("name", name).map(|name| unsafe { CStr::from_ptr(name) }.to_bytes())
}

/// A lone profiler has no use for the call itself, unless PEs may meet in it.
#[inline(always)]
fn edge(call: Call, work: impl FnOnce(&Runtime) -> Result<()>) {
    let is_plain = |runtime: &&Runtime| {
        runtime.job.observers.lone_profiler().is_some_and(|profiler| !profiler.holds_meetings())
    };
    // SAFETY: the standard forbids a finalize while another call is under way.
    match unsafe { runtime::current() }.filter(is_plain) {
        Some(runtime) => {
            call.check(work(runtime));
            site::take();
        }
        None => call.run(work),
    }
}

export! {
    ["shmemx_region_begin"](name: *const c_char) {
        edge(CALL, |runtime| runtime.begin_region(text(name)?, None))
    }
    ["shmemx_region_begin_collective"](name: *const c_char, team: TeamHandle) {
        edge(CALL, |runtime| runtime.begin_region(text(name)?, Some(team.resolve(runtime)?.group())))
    }
    ["shmemx_region_end"](name: *const c_char) {
        edge(CALL, |runtime| runtime.end_region(text(name)?))
    }
}

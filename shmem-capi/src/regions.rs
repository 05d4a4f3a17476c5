//! Named regions for the profiler.

use crate::call::Call;
use crate::handles::team::TeamHandle;
use crate::site;
use oxshmem_base::error::Result;
use oxshmem_engine::runtime::{self, Runtime};
use oxshmem_node::memory::not_null;
use std::ffi::{CStr, c_char};

/// # Safety
/// `name` is null or a C string.
unsafe fn text<'a>(name: *const c_char) -> Result<&'a [u8]> {
    // SAFETY: the caller vouches for a pointer that is not null.
    not_null("name", name).map(|name| unsafe { CStr::from_ptr(name) }.to_bytes())
}

#[inline(always)]
fn edge(call: Call, work: impl FnOnce(&Runtime) -> Result<()>) {
    let is_plain = |runtime: &&Runtime| oxshmem_profile::quick::ignores_region_calls(&runtime.job.settings);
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

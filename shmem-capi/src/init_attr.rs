//! Start-up from the caller's own allgather.

use crate::setup;
use oxshmem_base::{bail, error, error::Result};
use oxshmem_node::bootstrap::CallerAllgather;
use std::ffi::{c_int, c_void};
use std::sync::Arc;

type Allgather = unsafe extern "C" fn(*const u8, *mut u8, usize, *mut c_void) -> c_int;

/// `shmemx_init_attr_t`
#[repr(C)]
struct Attributes {
    my_pe: c_int,
    n_pes: c_int,
    allgather: Option<Allgather>,
    context: *mut c_void,
}

/// # Safety
/// Until init returns, the allgather may be called with its context, as `shmemx.h` describes.
unsafe fn bootstrap(attributes: Option<&Attributes>) -> Result<CallerAllgather> {
    let Some(&Attributes { my_pe, n_pes, allgather, context }) = attributes else {
        bail!("attr is NULL; fill in a shmemx_init_attr_t, or call shmem_init")
    };
    let (Ok(pe), Ok(count)) = (my_pe.try_into(), n_pes.try_into()) else {
        bail!(
            "my_pe is {my_pe} and n_pes is {n_pes}; neither may be negative, and an MPI communicator \
             must be an intracommunicator that this process belongs to"
        )
    };
    let allgather = allgather.ok_or_else(|| error!("attr->allgather is NULL; give a function"))?;
    // An address can be kept by any thread, though only the one that is in init uses it.
    let context = context.expose_provenance();
    CallerAllgather::new(pe, count, move |mine, all| {
        let context = std::ptr::with_exposed_provenance_mut(context);
        // SAFETY: `all` has room for every PE's bytes, and only init calls this.
        match unsafe { allgather(mine.as_ptr(), all.as_mut_ptr(), mine.len(), context) } {
            0 => Ok(()),
            status => {
                bail!("the caller's allgather returned {status}; it must return 0 once it has gathered")
            }
        }
    })
}

export! {
    ["shmemx_init_attr"](attributes: *const Attributes, requested: c_int, provided: *mut c_int) -> c_int {
        let bootstrap = Arc::new(CALL.check(bootstrap(attributes.as_ref())));
        CALL.check(setup::init(CALL, Some(bootstrap), requested, provided));
        0
    }
}

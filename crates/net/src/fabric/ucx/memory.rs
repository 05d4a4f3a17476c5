//! Registered memory, and the keys to a peer's.

use super::results::{bytes, checked};
use super::{LocalKey, Ucx, context::UcpContext, library::api};
use crate::{exit, fabric::Registration};
use oxshmem_base::error::Result;
use oxshmem_node::operands::MemoryKind;
use oxshmem_ucx_sys::*;
use std::{ptr::null_mut, rc::Rc, sync::Arc};

/// What to tell UCX of some memory: `field` of the mask and the type. Host memory needs no word.
pub fn memory_type(kind: MemoryKind, field: u32) -> (u32, ucs_memory_type_t) {
    match kind {
        MemoryKind::Host => (0, UCS_MEMORY_TYPE_HOST),
        MemoryKind::Cuda => (field, UCS_MEMORY_TYPE_CUDA),
        MemoryKind::Rocm => (field, UCS_MEMORY_TYPE_ROCM),
    }
}

/// Memory that UCX has registered.
pub struct UcpMapping(Arc<UcpContext>, pub(super) ucp_mem_h);

// SAFETY: the handle belongs to the context, which UCX locks.
unsafe impl Send for UcpMapping {}
// SAFETY: the handle does not change, and UCX lets several workers use it.
unsafe impl Sync for UcpMapping {}

impl Drop for UcpMapping {
    fn drop(&mut self) {
        let _call = exit::hold_back();
        // SAFETY: this value owns the handle.
        unsafe { (api().ucp_mem_unmap)(self.0.0, self.1) };
    }
}

/// # Safety
/// The range stays mapped, to the same pages, until the result is dropped.
pub unsafe fn register(
    context: &Arc<UcpContext>,
    start: *mut u8,
    len: usize,
    kind: MemoryKind,
) -> Result<Registration<Ucx>> {
    let (typed, memory_type) = memory_type(kind, UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE);
    let params = ucp_mem_map_params_t {
        field_mask: (UCP_MEM_MAP_PARAM_FIELD_ADDRESS | UCP_MEM_MAP_PARAM_FIELD_LENGTH | typed).into(),
        memory_type,
        address: start.cast(),
        length: len,
        ..Default::default()
    };
    let (mut handle, mut packed, mut packed_len) = (null_mut(), null_mut(), 0);
    let _call = exit::hold_back();
    // SAFETY: the caller vouches for the range, and the packed key is copied before its release.
    unsafe {
        checked((api().ucp_mem_map)(context.0, &params, &mut handle))?;
        let local = Arc::new(LocalKey::Rma(UcpMapping(context.clone(), handle)));
        checked((api().ucp_rkey_pack)(context.0, handle, &mut packed, &mut packed_len))?;
        let key = bytes(packed, packed_len).to_vec();
        (api().ucp_rkey_buffer_release)(packed);
        Ok(Registration { address: start as u64, key, local })
    }
}

/// A flush may hold on to the key for a while.
pub struct UcpKey(pub(super) Rc<UnpackedKey>);

pub struct UnpackedKey(pub(super) ucp_rkey_h);

impl Drop for UnpackedKey {
    fn drop(&mut self) {
        // SAFETY: this value owns the key, and transfers have finished before their key is dropped.
        unsafe { (api().ucp_rkey_destroy)(self.0) }
    }
}

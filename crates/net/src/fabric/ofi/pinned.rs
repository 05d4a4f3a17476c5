//! The program's memory, registered for a port.

use super::memory::{Descriptor, Region};
use super::port::Port;
use oxshmem_base::error::Result;
use oxshmem_node::operands::MemoryKind;
use oxshmem_ofi_sys::FI_MR_ENDPOINT;
use std::sync::Arc;

/// It keeps the port open.
pub struct Pinned {
    pub region: Region,
    port: Arc<Port>,
}

impl Pinned {
    /// # Safety
    /// The range stays mapped, to the same pages, until the result is dropped.
    pub unsafe fn new(port: &Arc<Port>, range: *mut [u8], kind: MemoryKind, access: u64) -> Result<Self> {
        // SAFETY: the caller vouches for the range, and the port is dropped after the region.
        let region = unsafe { Region::register(&port.domain, port.endpoint(), range, kind, access)? };
        Ok(Self { region, port: port.clone() })
    }

    /// `None` if the registration means nothing to that port.
    pub fn descriptor_for(&self, port: &Arc<Port>) -> Option<Descriptor> {
        let is_shared =
            Arc::ptr_eq(&self.port.domain, &port.domain) && !port.domain.provider.requires(FI_MR_ENDPOINT);
        (is_shared || Arc::ptr_eq(&self.port, port)).then(|| self.region.descriptor())
    }
}

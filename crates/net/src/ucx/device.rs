//! RDMA on device memory. Batches never carry it, since the CPU that applies them cannot touch it.

use super::Network;
use super::channel::UcxChannel;
use super::library::Version;
use super::link::Step;
use super::ucp::Registration;
use crate::Target;
use oxshmem_base::error;
use oxshmem_base::error::Result;
use oxshmem_node::operands::{MemoryKind, Way};
use std::ffi::CStr;

impl Network {
    /// With `forced`, only what makes RMA impossible counts, and not what makes UCX copy instead.
    pub(super) fn obstacle_to(&self, kind: MemoryKind, forced: bool) -> Option<&'static CStr> {
        let module = if kind == MemoryKind::Cuda { "cuda_copy/" } else { "rocm_copy/" };
        let resources = self.shared().context.resources();
        let has = |prefix: &str| resources.iter().any(|resource| resource.starts_with(prefix));
        if !self.shared().uses_rma || (!forced && !super::start::RDMA_TRANSPORTS.into_iter().any(has)) {
            Some(c"the network has no RDMA")
        } else if forced {
            None
        } else if Version::loaded() < Version([1, 16, 0]) {
            // Its puts and gets treat small buffers as host memory.
            Some(c"UCX is older than 1.16")
        } else {
            (!has(module)).then_some(c"UCX has no support for this kind of GPU, or UCX_TLS leaves it out")
        }
    }

    /// # Safety
    /// The memory stays mapped until the result is dropped.
    pub(super) unsafe fn register_typed(
        &self,
        start: *mut u8,
        len: usize,
        kind: MemoryKind,
    ) -> Result<Registration> {
        // SAFETY: the caller vouches for the memory.
        unsafe { Registration::new(&self.shared().context, start, len, kind) }
            .map_err(|fault| error!("UCX cannot register {len} bytes of device memory ({fault})"))
    }
}

impl UcxChannel {
    /// # Safety
    /// `local` is valid until a quiet.
    pub(super) unsafe fn start_all_by_rma(
        &self,
        way: Way,
        at: Target<'_>,
        local: *mut [u8],
        kind: MemoryKind,
    ) -> Result<bool> {
        let mut done = 0;
        while done < local.len() && self.shared.peers[at.pe].rma {
            let rest =
                std::ptr::slice_from_raw_parts_mut(local.cast::<u8>().wrapping_add(done), local.len() - done);
            let at = Target { place: at.place.plus(done as isize), ..at };
            // SAFETY: `rest` is a part of `local`.
            match unsafe { self.start_bulk(way, at, rest, kind)? }.0 {
                Step::Started(len) => done += len,
                Step::Unregistered(_) => break,
            }
        }
        Ok(done == local.len())
    }
}

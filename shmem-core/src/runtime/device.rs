//! The calls on a PE's device that need the whole runtime.

use super::Runtime;
use crate::device::Device;
use crate::device::routes::Peer;
use crate::error;
use crate::error::Result;
use crate::heap::Contents;
use std::sync::Arc;

/// `shmemx_view_t`: what a kernel needs in order to reach the neighbours.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct View {
    base: usize,
    peers: usize,
    my_pe: i32,
    n_pes: i32,
}

impl Runtime {
    /// Collective. The first allocation does it too, with no `choice`.
    pub fn init_device(&self, choice: Option<i32>) -> Result<&Arc<Device>> {
        self.device_heap.connect(self.world.group(), &self.heap, choice)
    }

    /// Collective. Null on every PE if any is out of device memory.
    pub fn allocate_on_device(&self, size: usize, alignment: usize, contents: Contents) -> Result<*mut u8> {
        self.device_heap.allocate(self.world.group(), &self.heap, size, alignment, contents)
    }

    /// Collective.
    pub fn free_on_device(&self, block: *mut u8) -> Result<()> {
        self.device_heap.free(self.world.group(), block)
    }

    fn connected_device(&self) -> Result<&Arc<Device>> {
        let device = self.job.device.get().filter(|device| device.connection.get().is_some());
        device
            .ok_or_else(|| error!("the device heap is not set up; call shmemx_device_init on every PE first"))
    }

    /// The way to `pe`'s device heap.
    pub fn device_route(&self, pe: i32) -> Result<Peer> {
        Ok(*self.connected_device()?.peer(self.context.members().resolve("PE", pe)?))
    }

    pub fn device_view(&self) -> Result<View> {
        let (device, job) = (self.connected_device()?, &self.job);
        let peers = device.connection.get().map_or(0, |connection| connection.table.address() as usize);
        Ok(View { base: device.peer(job.me).window, peers, my_pe: job.me as i32, n_pes: job.n_pes as i32 })
    }

    /// `None` unless `address` is in the device heap. Then where a kernel reaches world PE `pe`'s copy, or null.
    pub fn device_pointer(&self, address: *const u8, pe: usize) -> Option<*mut u8> {
        let device = self.job.device.get()?;
        let offset = device.segments.get()?.offset_of(address)?;
        let window = device.connection.get()?.peers.get(pe)?.window;
        Some(if window == 0 { 0 } else { window + offset } as *mut u8)
    }
}

//! Waits on variables in the device heap.

use crate::{job::Job, job::wait::Awaited};
use oxshmem_base::error::Result;
use oxshmem_gpu::Device;
use oxshmem_node::{memory::Access, operands::Strided};
use std::sync::atomic::Ordering;

impl Job {
    /// For variables that are not in the host's symmetric memory.
    #[cold]
    #[inline(never)]
    pub(crate) fn device_holding(&self, variables: *const u8, len: usize) -> Result<&Device> {
        match self.device.get() {
            Some(device) if device.locate("ivar", variables, Strided::single(len), 0)?.is_some() => {
                // A kernel may end the wait, as another thread might. Relaxed, as in init.
                self.threaded.store(true, Ordering::Relaxed);
                Ok(device)
            }
            _ => Err(self.memory.locate("ivar", variables, len, Access::Read).expect_err("it was not found")),
        }
    }

    /// Follows a poll of device memory that found nothing.
    #[cold]
    #[inline(never)]
    pub(crate) fn await_device(
        &self,
        device: &Device,
        block: bool,
        ready: &mut dyn FnMut() -> bool,
    ) -> Result<()> {
        if block {
            self.wait(Awaited::Anyone, || device.check_error().is_err() || ready())?;
        } else {
            self.after_empty_poll();
        }
        device.check_error()
    }
}

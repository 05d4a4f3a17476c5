//! Memory that the program has registered. It is not symmetric: it serves as the local side of transfers.

use super::driver::{self, Owned, Pointee};
use super::{Device, Residence};
use crate::bail;
use crate::error::Result;
use crate::job::Job;
use crate::memory::not_null;
use crate::os::locked;
use crate::transport::{NetworkPin, Strided};
use std::collections::BTreeMap;
use std::sync::Mutex;

struct Buffer {
    len: usize,
    residence: Residence,
    _for_network: Option<NetworkPin>,
    _for_driver: Option<Owned>,
}

/// By their first addresses.
#[derive(Default)]
pub struct Buffers(Mutex<BTreeMap<usize, Buffer>>);

impl Buffers {
    /// That of the buffer which holds every block of one side of `shape`.
    pub fn residence(&self, first: *const u8, shape: Strided, stride: isize) -> Option<Residence> {
        let extent = shape.extent(stride)?;
        let (lowest, buffers) = ((first as usize).checked_add_signed(extent.start)?, locked(&self.0));
        let (start, buffer) = buffers.range(..=lowest).next_back()?;
        ((lowest - start).checked_add(extent.len())? <= buffer.len).then_some(buffer.residence)
    }
}

impl Job {
    /// Host memory is pinned, so that streams can copy it. Device memory is given to the network card.
    /// In a process without a GPU driver there is nothing to do.
    ///
    /// # Safety
    /// The memory stays allocated until it is unregistered, or the job ends.
    pub unsafe fn register_buffer(&self, start: *mut u8, len: usize) -> Result<()> {
        not_null("addr", start)?;
        if len == 0 || (start as usize).checked_add(len).is_none() {
            bail!("the length {len} is not valid; pass the bytes in the buffer");
        }
        let device = match self.device.get() {
            Some(device) => device,
            None if !driver::is_in_use() || self.count_devices() == 0 => return Ok(()),
            None => match driver::find(self.settings.device_driver)?.inspect(start)? {
                Pointee::Device(ordinal) => self.open_device(Some(ordinal))?,
                _ => self.open_device(None)?,
            },
        };
        // SAFETY: the caller vouches for the memory.
        unsafe { device.register(self, start, len) }
    }

    pub fn unregister_buffer(&self, start: *mut u8) -> Result<()> {
        let Some(device) = self.device.get() else { return Ok(()) };
        device.complete()?;
        if locked(&device.buffers.0).remove(&(start as usize)).is_none() {
            bail!("{start:p} is not the start of a registered buffer; pass the address that was registered");
        }
        Ok(())
    }

    pub fn unregister_buffers(&self) -> Result<()> {
        let Some(device) = self.device.get() else { return Ok(()) };
        device.complete().map(|()| locked(&device.buffers.0).clear())
    }
}

impl Device {
    unsafe fn register(&self, job: &Job, start: *mut u8, len: usize) -> Result<()> {
        if self.holds(start) || job.memory.heap_addresses().contains(&(start as usize)) {
            bail!("{start:p} is in a symmetric heap; only other memory needs to be registered");
        }
        let mut buffers = locked(&self.buffers.0);
        let before = buffers.range(..start as usize + len).next_back();
        if let Some((other, _)) = before.filter(|(other, buffer)| **other + buffer.len > start as usize) {
            bail!("{len} bytes at {start:p} overlap the buffer at {other:#x}; unregister that first");
        }
        let (mut residence, mut _for_network, mut _for_driver) =
            (self.residence_of("addr", start)?, None, None);
        if self.residence_of("addr", start.wrapping_add(len - 1))? != residence {
            bail!("{len} bytes at {start:p} run into memory of another kind; check the length");
        }
        // A network card cannot follow managed memory as it moves.
        let stays = matches!(self.gpu.driver.inspect(start)?, Pointee::Device(_));
        if residence == Residence::Pageable {
            // SAFETY: the caller vouches for the memory.
            _for_driver = Some(unsafe { self.gpu.pin(start, len) }?);
            residence = Residence::Pinned;
        } else if stays && self.rdma_obstacle.is_none() {
            let _entered = self.gpu.enter()?;
            // SAFETY: as above.
            let pin = unsafe { job.network().pin_device(start, len, self.gpu.driver.dialect().memory) };
            _for_network = pin.inspect_err(|cause| job.debug(format_args!("{cause}"))).ok();
            residence = Residence::Device { registered: _for_network.is_some() };
        }
        buffers.insert(start as usize, Buffer { len, residence, _for_network, _for_driver });
        Ok(())
    }
}

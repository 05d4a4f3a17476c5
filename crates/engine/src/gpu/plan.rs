//! A plan as a device runs it: one kernel makes every copy, and a second signals and waits.

use crate::{context::Context, context::deferred::Checked, plan::Draft, plan::Program};
use oxshmem_base::error::Result;
use oxshmem_gpu::kernels::{StreamStatus, comparison_number, copy_row};
use oxshmem_gpu::{Device, PoolBlock, driver::Handle, operands::Move};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub struct DeviceProgram {
    device: Arc<Device>,
    /// For observers.
    moves: Vec<Move>,
    largest: usize,
    copies: PoolBlock,
    /// The signals and then the waits, and how many there are of each.
    steps: PoolBlock,
    counts: [usize; 2],
    /// Pinned, so that both the device and the CPU can tell which start this is.
    starts: PoolBlock,
}

// SAFETY: it holds only addresses, and whoever starts the plan vouches for their memory.
unsafe impl Send for DeviceProgram {}
// SAFETY: as above.
unsafe impl Sync for DeviceProgram {}

impl Draft {
    /// `None` unless the device can do all of it alone.
    pub(crate) fn compile_for_device(&self) -> Result<Option<Box<dyn Program>>> {
        let context = &*self.context;
        let Some(device) = context.job().device.get() else { return Ok(None) };
        let (mut moves, mut copies, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        for transfer in &self.transfers {
            let Checked::Device(transfer) = transfer.check(context)? else { return Ok(None) };
            let there = context.mapped_side(transfer.pe, transfer.remote)?;
            let Some(there) = there.filter(|there| there.is_on_device() && transfer.local.is_on_device())
            else {
                return Ok(None);
            };
            let (dest, source) = transfer.arrange(there, transfer.local);
            copies.push(copy_row(dest.address, source.address, transfer.shape));
            moves.push(transfer);
        }
        for signal in &self.signals {
            let (Checked::Device(word), update) = (signal.first.check(context)?, signal.first.update) else {
                return Ok(None);
            };
            let Some(there) = word.mapped(device, update) else { return Ok(None) };
            steps.push([there as u64, update.op as u64, update.operand, signal.step]);
        }
        for wait in &self.waits {
            if !device.holds(wait.first.word.cast()) {
                return Ok(None);
            }
            steps.push([
                wait.first.word as u64,
                comparison_number(wait.first.comparison),
                wait.first.value,
                wait.step,
            ]);
        }
        Ok(Some(Box::new(DeviceProgram {
            largest: moves.iter().map(|transfer| transfer.shape.bytes()).max().unwrap_or(0),
            moves,
            copies: device.upload(copies.as_flattened())?,
            steps: device.upload(steps.as_flattened())?,
            counts: [self.signals.len(), self.waits.len()],
            // SAFETY: the block is pinned, and new.
            starts: unsafe { device.pinned_pool.take(8)?.zeroed() },
            device: device.clone(),
        })))
    }
}

impl DeviceProgram {
    pub fn waits(&self) -> bool {
        self.counts[1] > 0
    }

    fn starts(&self) -> &AtomicU64 {
        // SAFETY: the block is pinned memory that holds the count.
        unsafe { &*self.starts.address().cast() }
    }

    /// Without a `status`, which may be null, the waits are left out.
    ///
    /// # Safety
    /// The stream lives, and the buffers and this program outlive the start.
    pub unsafe fn enqueue(
        &self,
        context: &Context,
        stream: Handle,
        status: Option<*const StreamStatus>,
    ) -> Result<()> {
        if context.job().observers.any() {
            self.moves.iter().for_each(|transfer| drop(context.observe_move(transfer)));
        }
        let (kernels, [signals, waits]) = (&self.device.kernels, self.counts);
        let (counts, status) = ([signals, status.map_or(0, |_| waits)], status.unwrap_or_default());
        // SAFETY: the tables hold checked addresses, and the caller vouches that they are still valid.
        unsafe {
            if !self.moves.is_empty() {
                kernels.copy_many(stream, self.copies.address(), self.moves.len(), self.largest)?;
            }
            kernels.signal_and_wait(stream, self.steps.address(), counts, self.starts(), status)
        }
    }
}

impl Program for DeviceProgram {
    unsafe fn send(&self, context: &Context) -> Result<u64> {
        let copy_stream = self.device.copy_stream();
        // SAFETY: the caller vouches for the buffers, and the copy stream is finished before this returns.
        unsafe { self.enqueue(context, copy_stream.stream(), None)? };
        // Relaxed: the kernel that counted this start has ended.
        copy_stream.finish().map(|()| self.starts().load(Relaxed) - 1)
    }
}

//! The CPU's side of the ring, in which kernels post commands.

use crate::driver::{Gpu, Resource};
use crate::inbox::Inbox;
use crate::layout::Command;
use crate::{BufferRef, Residence};
use oxshmem_base::error::Result;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Arc, atomic::AtomicU64};
use std::time::Duration;

pub const MOST_SLOTS: usize = 4096;
pub const PAYLOAD_BYTES: usize = 8 << 10;
const SLOT_BYTES: usize = size_of::<Command>() + PAYLOAD_BYTES;

pub struct Ring {
    /// The slots, and then a word for each.
    pinned: Resource,
    pub(crate) slots: usize,
    inbox: Arc<Inbox>,
}

impl Ring {
    /// `slots` is a power of two up to [`MOST_SLOTS`].
    pub fn new(gpu: &Arc<Gpu>, inbox: &Arc<Inbox>, slots: usize) -> Result<Self> {
        let pinned = gpu.allocate_pinned(slots * (SLOT_BYTES + 8))?;
        let ring = Self { pinned, slots, inbox: inbox.clone() };
        ring.posted().iter().for_each(|word| word.store(0, Relaxed));
        Ok(ring)
    }

    pub(crate) fn slot(&self, ticket: u64) -> *mut u8 {
        self.pinned.address().wrapping_add(ticket as usize % self.slots * SLOT_BYTES)
    }

    pub(crate) fn posted(&self) -> &[AtomicU64] {
        // SAFETY: the words follow the slots, whose size keeps them aligned.
        unsafe { std::slice::from_raw_parts(self.slot(0).add(self.slots * SLOT_BYTES).cast(), self.slots) }
    }

    /// The command with this ticket and its payload, once it is posted. Both stay until it is completed.
    pub fn command(&self, ticket: u64) -> Option<(Command, BufferRef)> {
        let slot = self.slot(ticket);
        let payload =
            BufferRef { address: slot.wrapping_add(size_of::<Command>()), residence: Residence::Mapped };
        // Pairs with the fence in `post`, which releases the command and its payload.
        let is_posted = self.posted()[ticket as usize % self.slots].load(Acquire) == ticket + 1;
        // SAFETY: the slot is in the ring, and the device leaves it alone until it is completed.
        is_posted.then(|| (unsafe { slot.cast::<Command>().read() }, payload))
    }

    /// The count of tickets up to the last that is posted. Some before it may still be on their way.
    pub fn tickets(&self) -> u64 {
        // Relaxed: the caller has synchronized with the kernels that it cares about.
        self.posted().iter().map(|word| word.load(Relaxed)).max().unwrap_or(0)
    }

    /// Tells kernels how long the proxy has run. Returns the length of a wait that one has told of since the last call.
    pub fn exchange_times(&self, now: Duration) -> Option<Duration> {
        let (counters, tenths) = (self.inbox.counters(), (now.as_millis() / 100) as u32);
        // Relaxed: they publish nothing, and a kernel that still waits repeats its word.
        counters.time.store(u64::from(tenths) + 1, Relaxed);
        let since = counters.waiting_since.swap(0, Relaxed).checked_sub(1)?;
        Some(Duration::from_millis(100) * tenths.saturating_sub(since as u32))
    }

    /// Tells the device that the first `count` commands are complete.
    pub fn complete(&self, count: u64) {
        // Pairs with the fence in `poll_host`. It releases the answers, and the slots.
        self.inbox.counters().completed.store(count, Release);
    }
}

//! The heap's size and use.

use super::{Heap, WorldBlocks};
use crate::job::Job;
use oxshmem_base::os::MutexGuard;
use std::ops::{Deref, DerefMut};
use std::{sync::atomic::AtomicUsize, sync::atomic::Ordering::Relaxed};

/// In bytes, on this PE, for the blocks that every PE has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    pub size: usize,
    pub used: usize,
    /// The largest block that the heap has room for and this node could back on each of its PEs.
    pub available: usize,
}

/// The records as they were last closed. A query must not wait for them: another thread may hold them
/// through a collective. Relaxed: the numbers guard no data.
#[derive(Default)]
pub struct Summary {
    used: AtomicUsize,
    largest_free: AtomicUsize,
}

/// Updates the summary when dropped.
pub(super) struct SummarizingGuard<'a>(pub MutexGuard<'a, WorldBlocks>, pub &'a Summary);

impl Deref for SummarizingGuard<'_> {
    type Target = WorldBlocks;

    fn deref(&self) -> &WorldBlocks {
        &self.0
    }
}

impl DerefMut for SummarizingGuard<'_> {
    fn deref_mut(&mut self) -> &mut WorldBlocks {
        &mut self.0
    }
}

impl Drop for SummarizingGuard<'_> {
    fn drop(&mut self) {
        self.1.used.store(self.allocator.used_bytes(), Relaxed);
        self.1.largest_free.store(self.allocator.largest_free(), Relaxed);
    }
}

impl Heap {
    pub fn usage(&self, job: &Job) -> Usage {
        let (size, used) = (job.memory.layout.world.len(), self.summary.used.load(Relaxed));
        let room = if used == 0 { size } else { self.summary.largest_free.load(Relaxed) };
        let unpromised =
            job.budget.saturating_sub(job.node_shared.promised()) / job.topology.neighbours.len();
        Usage { size, used, available: room.min(unpromised) }
    }
}

//! The place of blocks whose atomics the network card does.
//!
//! The gate admits atomics only below the lowest such block, so they gather at the top of the heap.

use super::WorldBlocks;
use crate::job::Job;
use oxshmem_base::error::Result;
use oxshmem_node::memory::allocator::GRANULE;
use std::ops::Range;

impl WorldBlocks {
    pub(super) fn place_hinted(&mut self, job: &Job, size: usize) -> Option<Range<usize>> {
        let (len, allocator) = (size.checked_next_multiple_of(GRANULE)?, &mut self.allocator);
        let floor =
            job.memory.heap.base() + job.card_words.first_hinted().unwrap_or(job.memory.layout.world.end);
        // Holes among the hinted blocks come first, or a loop of malloc and free would creep downwards.
        (allocator.claim_lowest(floor, len))
            .or_else(|| allocator.claim(floor.checked_sub(len)?..floor))
            .or_else(|| allocator.allocate(len, GRANULE))
    }

    /// Lets the cards reach the locks' queues for the rest of the job. They lie in the heap's first chunk.
    pub(super) fn open_lock_queues(&mut self, job: &Job) -> Result<()> {
        let base = job.memory.heap.base();
        self.chunks.open(job, &(base..base + GRANULE), &mut Vec::new())
    }
}

pub(super) fn is_hinted(job: &Job, block: &Range<usize>) -> bool {
    job.card_words.heeds_hints() && job.card_words.is_hinted(block.start - job.memory.heap.base())
}

/// Tells the job's atomics of a hinted block's start, move or end, by addresses.
pub(super) fn replace(job: &Job, gone: Option<&Range<usize>>, new: Option<&Range<usize>>) {
    let base = job.memory.heap.base();
    job.card_words.replace_hinted(
        gone.map(|block| block.start - base),
        new.map(|block| block.start - base..block.end - base),
    );
}

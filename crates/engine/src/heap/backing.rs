//! The memory behind the heap's blocks: promised on the node, registered with the network, given back.

use crate::job::Job;
use oxshmem_base::{error::Result, os::capacity::Capacity};
use oxshmem_node::{memory::allocator::Allocator, memory::layout::CHUNK};
use std::{collections::BTreeSet, ops::Range};

/// The node's shared count is touched only when a PE's use crosses a multiple of this.
const PROMISE_STEP: usize = 1 << 20;
/// A block this large is also checked against what the system has free now.
const LARGE: usize = 64 << 20;
/// Empty chunks that are kept, so that a loop of malloc and free makes no system call.
const SPARE_CHUNKS: usize = 2;

/// This PE's part of the node's count of promised bytes.
#[derive(Default)]
pub struct Promise {
    bytes: usize,
}

impl Promise {
    /// Covers `used` bytes; false if the node cannot back them.
    pub fn cover(&mut self, job: &Job, used: usize) -> bool {
        let needed = used.next_multiple_of(PROMISE_STEP);
        if needed > self.bytes {
            let more = needed - self.bytes;
            let taken_since_init =
                more >= LARGE && Capacity::now().available / job.topology.neighbours.len() < more;
            if taken_since_init || !job.node_shared.promise(more, job.budget) {
                return false;
            }
            self.bytes = needed;
        } else if needed + PROMISE_STEP < self.bytes {
            job.node_shared.withdraw_promise(self.bytes - needed);
            self.bytes = needed;
        }
        true
    }
}

/// The chunks of the world's part of the heap that are in use. Invariant: the same on every PE.
#[derive(Default)]
pub struct Chunks {
    open: Vec<bool>,
    empty: BTreeSet<usize>,
}

impl Chunks {
    /// Opens the chunks under a new block, and adds them to `opened`. A large block may get huge pages.
    pub fn open(&mut self, job: &Job, block: &Range<usize>, opened: &mut Vec<usize>) -> Result<()> {
        let chunks = under(job, block);
        self.open.resize(self.open.len().max(chunks.end), false);
        for chunk in chunks.clone().filter(|&chunk| !self.open[chunk]) {
            job.memory.mark_in_use(offsets(job, chunk));
            job.huge_pages.open(&offsets(job, chunk));
        }
        // Pinned pages cannot become huge. Without a network, zeroing drops pages and comes first.
        if job.network.is_some() {
            expect(job, block);
        }
        for chunk in chunks {
            if !self.open[chunk] {
                job.network.as_ref().map_or(Ok(()), |network| network.register(offsets(job, chunk)))?;
                self.open[chunk] = true;
                opened.push(chunk);
            }
        }
        Ok(())
    }

    /// Every PE has the block now.
    pub fn occupy(&mut self, job: &Job, block: &Range<usize>) {
        if !self.empty.is_empty() {
            under(job, block).for_each(|chunk| _ = self.empty.remove(&chunk));
        }
    }

    /// Notes the chunks that `freed` leaves empty, and returns those that are one too many.
    pub fn vacate(&mut self, job: &Job, freed: &Range<usize>, allocator: &Allocator) -> Vec<usize> {
        let (base, end) = (job.memory.heap.base(), job.memory.layout.world.end);
        // The first chunk also holds the library's own words.
        for chunk in under(job, freed).filter(|&chunk| chunk > 0) {
            if allocator.is_free(&(base + chunk * CHUNK..base + end.min((chunk + 1) * CHUNK))) {
                self.empty.insert(chunk);
            }
        }
        let mut surplus = Vec::new();
        while self.empty.len() > SPARE_CHUNKS {
            surplus.extend(self.empty.pop_last());
        }
        surplus
    }

    /// Gives back chunks to which no peer holds a key.
    pub fn close(&mut self, job: &Job, chunks: &[usize]) {
        for &chunk in chunks {
            job.network.iter().for_each(|network| network.deregister(offsets(job, chunk)));
            job.huge_pages.close(&offsets(job, chunk));
            // The first chunk's pages stay: locks may be held.
            if chunk > 0 {
                job.memory.heap.discard(offsets(job, chunk));
            }
            self.open[chunk] = false;
        }
    }
}

/// Comes before the PEs agree on a new block, so that no neighbour has touched it yet.
#[inline]
pub fn expect(job: &Job, block: &Range<usize>) {
    job.huge_pages.expect(&in_heap(job, block));
}

/// Comes before this thread writes all of `part`.
#[inline]
pub fn will_fill(job: &Job, part: &Range<usize>) {
    job.huge_pages.will_fill(&in_heap(job, part));
}

fn in_heap(job: &Job, addresses: &Range<usize>) -> Range<usize> {
    let base = job.memory.heap.base();
    addresses.start - base..addresses.end - base
}

fn under(job: &Job, block: &Range<usize>) -> Range<usize> {
    let base = job.memory.heap.base();
    (block.start - base) / CHUNK..(block.end - base).div_ceil(CHUNK)
}

pub fn offsets(job: &Job, chunk: usize) -> Range<usize> {
    chunk * CHUNK..job.memory.layout.teams.start.min((chunk + 1) * CHUNK)
}

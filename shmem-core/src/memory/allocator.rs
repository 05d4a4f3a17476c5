//! The symmetric heap's allocator: best fit, O(log n), with its books outside the heap.
//!
//! Invariant: equal call sequences yield equal addresses on every PE, so addresses are never
//! exchanged. Placement must not depend on the PE number or on timing.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Blocks start and end on cache lines, so two never share one.
pub const GRANULE: usize = 64;

pub struct Allocator {
    /// Every block, used or free, by its start. Together they tile the range, and no two free ones touch.
    blocks: BTreeMap<usize, Block>,
    /// The free blocks as (length, start).
    free: BTreeSet<(usize, usize)>,
    used_bytes: usize,
}

#[derive(Clone, Copy)]
struct Block {
    len: usize,
    used: bool,
}

impl Allocator {
    pub fn new(range: Range<usize>) -> Self {
        let mut allocator = Self { blocks: BTreeMap::new(), free: BTreeSet::new(), used_bytes: 0 };
        allocator.add_free(range);
        allocator
    }

    pub fn used_bytes(&self) -> usize {
        self.used_bytes
    }

    pub fn largest_free(&self) -> usize {
        self.free.last().map_or(0, |&(len, _)| len)
    }

    /// The live block that starts at `start`.
    pub fn block(&self, start: usize) -> Option<Range<usize>> {
        self.blocks.get(&start).filter(|block| block.used).map(|block| start..start + block.len)
    }

    /// The live block that holds `address`.
    pub fn block_around(&self, address: usize) -> Option<Range<usize>> {
        let (&start, _) = self.blocks.range(..=address).next_back()?;
        self.block(start).filter(|block| block.contains(&address))
    }

    pub fn is_free(&self, range: &Range<usize>) -> bool {
        self.free_around(range.start).is_some_and(|hole| range.end <= hole.end)
    }

    /// `alignment` is a power of two.
    pub fn allocate(&mut self, size: usize, alignment: usize) -> Option<Range<usize>> {
        let len = size.checked_next_multiple_of(GRANULE)?;
        let fit = |&(room, start): &(usize, usize)| {
            let at = start.checked_next_multiple_of(alignment)?;
            (at - start <= room - len).then_some((start..start + room, at))
        };
        // Alignment can rule out a hole that is long enough. Past a few, go to those that must fit.
        let mut close = self.free.range((len, 0)..);
        let (hole, at) = (close.by_ref().take(8).find_map(fit))
            .or_else(|| self.free.range((len.checked_add(alignment)?, 0)..).find_map(fit))
            .or_else(|| close.find_map(fit))?;
        Some(self.carve(hole, at..at + len))
    }

    /// Frees a live block.
    pub fn release(&mut self, block: Range<usize>) {
        self.used_bytes -= block.len();
        let mut hole = block.clone();
        if let Some(&Block { len, used: false }) = self.blocks.get(&block.end) {
            self.blocks.remove(&block.end);
            self.free.remove(&(len, block.end));
            hole.end += len;
        }
        if let Some((&start, &Block { len, used: false })) = self.blocks.range(..block.start).next_back() {
            self.blocks.remove(&block.start);
            self.free.remove(&(len, start));
            hole.start = start;
        }
        self.add_free(hole);
    }

    /// Changes a live block's size where it stands, if the space after it allows.
    pub fn resize(&mut self, block: Range<usize>, size: usize) -> Option<Range<usize>> {
        let resized = block.start..block.start.checked_add(size.checked_next_multiple_of(GRANULE)?)?;
        if resized.end > block.end && !self.is_free(&(block.end..resized.end)) {
            return None;
        }
        self.release(block);
        self.claim(resized)
    }

    /// Allocates exactly `range`, if it is free.
    pub fn claim(&mut self, range: Range<usize>) -> Option<Range<usize>> {
        let hole = self.free_around(range.start).filter(|hole| range.end <= hole.end)?;
        Some(self.carve(hole, range))
    }

    /// Allocates the lowest `len` bytes that are free from `lowest` on.
    pub fn claim_lowest(&mut self, lowest: usize, len: usize) -> Option<Range<usize>> {
        let fit =
            |&(room, start): &(usize, usize)| Some(start.max(lowest)).filter(|at| at - start <= room - len);
        let at = self.free.range((len, 0)..).filter_map(fit).min()?;
        self.claim(at..at + len)
    }

    fn free_around(&self, address: usize) -> Option<Range<usize>> {
        let (&start, block) = self.blocks.range(..=address).next_back()?;
        (!block.used && address < start + block.len).then(|| start..start + block.len)
    }

    fn carve(&mut self, hole: Range<usize>, block: Range<usize>) -> Range<usize> {
        self.free.remove(&(hole.len(), hole.start));
        self.add_free(hole.start..block.start);
        self.add_free(block.end..hole.end);
        self.blocks.insert(block.start, Block { len: block.len(), used: true });
        self.used_bytes += block.len();
        block
    }

    fn add_free(&mut self, hole: Range<usize>) {
        if !hole.is_empty() {
            self.blocks.insert(hole.start, Block { len: hole.len(), used: false });
            self.free.insert((hole.len(), hole.start));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    const HEAP: Range<usize> = 0x10040..0x20040;

    /// Whether a block fits anywhere between the live ones: the slow, plain answer.
    fn fits(live: &[Range<usize>], size: usize, alignment: usize) -> bool {
        let starts = live.iter().map(|block| block.end).chain([HEAP.start]);
        starts.map(|start| start.next_multiple_of(alignment)).any(|at| clear(live, &(at..at + size)))
    }

    fn clear(live: &[Range<usize>], new: &Range<usize>) -> bool {
        HEAP.start <= new.start
            && new.end <= HEAP.end
            && live.iter().all(|b| b.end <= new.start || new.end <= b.start)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn agrees_with_a_list_of_blocks(steps in prop::collection::vec((0..4, 1..6000usize, 3..13u32, 0..999usize), 1..200)) {
            let mut allocator = Allocator::new(HEAP);
            let mut live: Vec<Range<usize>> = Vec::new();
            for (action, size, log_alignment, pick) in steps {
                if action < 2 || live.is_empty() {
                    let block = allocator.allocate(size, 1 << log_alignment);
                    prop_assert_eq!(block.is_some(), fits(&live, size, 1 << log_alignment));
                    if let Some(block) = block {
                        prop_assert!(clear(&live, &block) && block.len() >= size);
                        prop_assert_eq!(block.start % GRANULE.max(1 << log_alignment), 0);
                        live.push(block);
                    }
                } else {
                    let block = live.swap_remove(pick % live.len());
                    prop_assert_eq!(allocator.block_around(block.end - 1), Some(block.clone()));
                    if action == 2 {
                        allocator.release(block.clone());
                        prop_assert_eq!(allocator.block(block.start), None);
                    } else {
                        let resized = allocator.resize(block.clone(), size);
                        prop_assert_eq!(resized.is_some(), clear(&live, &(block.start..block.start + size)));
                        live.push(resized.unwrap_or(block));
                    }
                }
                prop_assert_eq!(allocator.used_bytes(), live.iter().map(|block| block.len()).sum::<usize>());
            }
            live.into_iter().for_each(|block| allocator.release(block));
            prop_assert_eq!(allocator.largest_free(), HEAP.len());
        }
    }

    #[test]
    fn sizes_and_alignments_that_overflow_are_refused() {
        let mut allocator = Allocator::new(HEAP);
        assert_eq!(allocator.allocate(usize::MAX, 8), None);
        assert_eq!(allocator.allocate(8, 1 << 63), None);
        let block = allocator.allocate(8, 8).unwrap();
        assert_eq!(allocator.resize(block, usize::MAX - GRANULE), None);
    }
}

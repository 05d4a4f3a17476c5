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
    latest: Option<Latest>,
}

/// The latest allocation, while nothing else has happened. Freeing it would restore the books, and the same
/// request would then get the same block, so a temporary in a loop leaves the trees alone.
struct Latest {
    block: Range<usize>,
    alignment: usize,
    /// The free block that it was cut from.
    hole: Range<usize>,
    /// Whether it is free again, although the trees still show it as used.
    freed: bool,
}

#[derive(Clone, Copy)]
struct Block {
    len: usize,
    used: bool,
}

impl Allocator {
    pub fn new(range: Range<usize>) -> Self {
        let mut allocator =
            Self { blocks: BTreeMap::new(), free: BTreeSet::new(), used_bytes: 0, latest: None };
        allocator.add_free(range);
        allocator
    }

    #[inline]
    pub fn used_bytes(&self) -> usize {
        self.used_bytes
    }

    #[inline]
    pub fn largest_free(&self) -> usize {
        self.free.last().map_or(0, |&(len, _)| len).max(self.restored_hole().map_or(0, Range::len))
    }

    /// The live block that starts at `start`.
    pub fn block(&self, start: usize) -> Option<Range<usize>> {
        if let Some(latest) = self.latest.as_ref().filter(|latest| latest.block.start == start) {
            return (!latest.freed).then(|| latest.block.clone());
        }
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
        if let Some(latest) = &mut self.latest
            && latest.freed
            && (latest.block.len(), latest.alignment) == (len, alignment)
        {
            latest.freed = false;
            self.used_bytes += len;
            return Some(latest.block.clone());
        }
        self.settle();
        let fit = |&(room, start): &(usize, usize)| {
            let at = start.checked_next_multiple_of(alignment)?;
            (at - start <= room - len).then_some((start..start + room, at))
        };
        // Alignment can rule out a hole that is long enough. Past a few, go to those that must fit.
        let mut close = self.free.range((len, 0)..);
        let (hole, at) = (close.by_ref().take(8).find_map(fit))
            .or_else(|| self.free.range((len.checked_add(alignment)?, 0)..).find_map(fit))
            .or_else(|| close.find_map(fit))?;
        self.latest = Some(Latest { block: at..at + len, alignment, hole: hole.clone(), freed: false });
        Some(self.carve(hole, at..at + len))
    }

    /// Frees a live block.
    pub fn release(&mut self, block: Range<usize>) {
        self.used_bytes -= block.len();
        match &mut self.latest {
            Some(latest) if latest.block == block => latest.freed = true,
            _ => {
                self.settle();
                self.merge(block);
            }
        }
    }

    /// Brings the trees up to date, before they change.
    fn settle(&mut self) {
        if let Some(latest) = self.latest.take().filter(|latest| latest.freed) {
            self.merge(latest.block);
        }
    }

    fn restored_hole(&self) -> Option<&Range<usize>> {
        self.latest.as_ref().filter(|latest| latest.freed).map(|latest| &latest.hole)
    }

    /// Makes a block free, as one with the free blocks beside it.
    fn merge(&mut self, block: Range<usize>) {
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
        self.settle();
        let hole = self.free_around(range.start).filter(|hole| range.end <= hole.end)?;
        Some(self.carve(hole, range))
    }

    /// Allocates the lowest `len` bytes that are free from `lowest` on.
    pub fn claim_lowest(&mut self, lowest: usize, len: usize) -> Option<Range<usize>> {
        self.settle();
        if self.is_free(&(lowest..lowest.checked_add(len)?)) {
            return self.claim(lowest..lowest + len);
        }
        // One look for each length that holes have: n lengths take n² / 2 granules, so they are few.
        let (mut best, mut from) = (usize::MAX, (len, lowest));
        while let Some(&(room, start)) = self.free.range(from..).next() {
            if start >= lowest {
                best = best.min(start);
            }
            from = (room + usize::from(start >= lowest), lowest);
        }
        self.claim(best..best.checked_add(len)?)
    }

    /// Where the last live block ends, or about there.
    pub fn top(&self) -> usize {
        self.blocks
            .last_key_value()
            .map_or(0, |(&start, block)| if block.used { start + block.len } else { start })
    }

    fn free_around(&self, address: usize) -> Option<Range<usize>> {
        if let Some(hole) = self.restored_hole().filter(|hole| hole.contains(&address)) {
            return Some(hole.clone());
        }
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
                        if pick % 3 == 0 {
                            allocator.release(block.clone());
                            prop_assert!(allocator.is_free(&block) && allocator.block_around(block.start).is_none());
                            let shortcut = allocator.largest_free();
                            if pick % 2 == 0 {
                                allocator.settle();
                            }
                            prop_assert_eq!(allocator.largest_free(), shortcut);
                            prop_assert_eq!(allocator.allocate(size, 1 << log_alignment), Some(block.clone()));
                        }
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
    fn the_lowest_claim_is_the_first_range_that_is_free() {
        let mut allocator = Allocator::new(HEAP);
        let blocks: Vec<_> =
            (0..200).map(|i| allocator.allocate((i * 7 % 5 + 1) * GRANULE, GRANULE).unwrap()).collect();
        blocks
            .into_iter()
            .enumerate()
            .filter(|(i, _)| i % 7 % 3 != 0)
            .for_each(|(_, block)| allocator.release(block));
        for lowest in (HEAP.start - GRANULE..HEAP.end + GRANULE).step_by(3 * GRANULE) {
            for len in [1, 2, 4, 7, 9, 300].map(|granules| granules * GRANULE) {
                let ranges = (lowest..HEAP.end).step_by(GRANULE).map(|at| at..at + len);
                let expected = ranges.into_iter().find(|range| allocator.is_free(range));
                assert_eq!(allocator.claim_lowest(lowest, len), expected);
                expected.into_iter().for_each(|block| allocator.release(block));
            }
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

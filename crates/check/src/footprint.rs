//! The bytes that one side of an operation touches.

use oxshmem_node::memory::Symmetric;
use oxshmem_node::operands::Strided;
use std::ops::Range;

/// `count` blocks, in rising order. Blocks that touch or overlap are one block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Footprint {
    start: u64,
    block: u64,
    stride: u64,
    count: u64,
}

impl Footprint {
    pub fn contiguous(start: u64, len: usize) -> Self {
        Self { start, block: len as u64, stride: len as u64, count: 1 }
    }

    pub fn at<T>(address: *const T, len: usize) -> Self {
        Self::contiguous(address as u64, len)
    }

    /// The stride may have any sign.
    pub fn strided(first: u64, block: usize, stride: isize, count: usize) -> Self {
        if block == 0 || count == 0 {
            return Self::contiguous(first, 0);
        }
        let reach = stride.unsigned_abs().saturating_mul(count - 1);
        let start = if stride < 0 { first.wrapping_sub(reach as u64) } else { first };
        if count == 1 || stride.unsigned_abs() <= block {
            return Self::contiguous(start, reach.saturating_add(block));
        }
        Self { start, block: block as u64, stride: stride.unsigned_abs() as u64, count: count as u64 }
    }

    /// Both sides of a strided transfer.
    pub fn of_both(shape: Strided, dest: *const u8, source: *const u8) -> [Self; 2] {
        [(dest, shape.dest_stride), (source, shape.source_stride)]
            .map(|(first, stride)| Self::strided(first as u64, shape.block, stride, shape.count))
    }

    /// From addresses to places, given any symmetric address of the same object.
    #[inline]
    pub fn placed(self, near: Symmetric) -> Self {
        Self { start: self.start.wrapping_sub(near.here() as u64).wrapping_add(near.place().0), ..self }
    }

    /// One block that has all of these bytes, and the one at `address`.
    pub fn reaching(self, address: u64) -> Self {
        let (start, end) = (self.start.min(address), self.extent().end.max(address.saturating_add(1)));
        Self::contiguous(start, (end - start) as usize)
    }

    pub fn is_empty(&self) -> bool {
        self.block == 0
    }

    pub fn bytes(&self) -> u64 {
        self.block.saturating_mul(self.count)
    }

    /// From the first byte to the last, gaps included.
    pub fn extent(&self) -> Range<u64> {
        let len = self.stride.saturating_mul(self.count - 1).saturating_add(self.block);
        self.start..self.start.saturating_add(len)
    }

    /// A byte that is in both.
    pub fn overlap(&self, other: &Self) -> Option<u64> {
        let (walked, fixed) = self.walked_against(other);
        let mut starts = (0..self.overlap_steps(other)).map(|index| walked.start + index * walked.stride);
        starts.find_map(|start| fixed.first_in(start..start.saturating_add(walked.block)))
    }

    /// The blocks that [`Self::overlap`] looks at.
    pub fn overlap_steps(&self, other: &Self) -> u64 {
        let (mine, theirs) = (self.extent(), other.extent());
        if self.is_empty() || other.is_empty() || mine.end <= theirs.start || theirs.end <= mine.start {
            0
        } else if self.stride == other.stride {
            1
        } else {
            self.count.min(other.count)
        }
    }

    /// With equal strides the pattern repeats, so the later one's first block decides.
    fn walked_against<'a>(&'a self, other: &'a Self) -> (&'a Self, &'a Self) {
        let mine =
            if self.stride == other.stride { self.start >= other.start } else { self.count <= other.count };
        if mine { (self, other) } else { (other, self) }
    }

    fn first_in(&self, range: Range<u64>) -> Option<u64> {
        let index = match range.start.checked_sub(self.start.saturating_add(self.block)) {
            Some(past_first) => past_first / self.stride + 1,
            None => 0,
        };
        let byte = range.start.max(self.start.saturating_add(index.saturating_mul(self.stride)));
        (index < self.count && byte < range.end).then_some(byte)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use std::collections::BTreeSet;

    fn shapes() -> impl Strategy<Value = (Footprint, BTreeSet<u64>)> {
        (100..140u64, 0..5usize, -9..10isize, 0..7usize).prop_map(|(first, block, stride, count)| {
            let starts = (0..count as i64).map(|index| first.wrapping_add_signed(index * stride as i64));
            let bytes = starts.flat_map(|start| start..start + block as u64).collect();
            (Footprint::strided(first, block, stride, count), bytes)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(6), ..Default::default() })]

        #[test]
        fn footprints_overlap_exactly_where_their_bytes_do((a, in_a) in shapes(), (b, in_b) in shapes()) {
            prop_assert_eq!(a.bytes(), in_a.len() as u64);
            match a.overlap(&b) {
                Some(byte) => prop_assert!(in_a.contains(&byte) && in_b.contains(&byte)),
                None => prop_assert!(in_a.is_disjoint(&in_b)),
            }
        }
    }
}

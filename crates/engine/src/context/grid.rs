//! The shape of an N-dimensional strided transfer.

use oxshmem_base::{bail, error, error::Result};
use oxshmem_node::operands::Strided;
use std::ops::Range;

/// Fortran's highest rank, and one for the bytes of an element.
pub const MAX_DIMENSIONS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dimension {
    pub count: usize,
    pub dest_stride: isize,
    pub source_stride: isize,
}

/// Blocks of contiguous bytes, repeated along as few dimensions as possible. No offset in it overflows.
#[derive(Clone, Debug)]
pub struct Grid {
    /// 0 if there is nothing to move.
    block: usize,
    /// In bytes, by rising destination stride. The first `rank` are in use.
    dimensions: [Dimension; MAX_DIMENSIONS],
    rank: usize,
    /// The bytes that each side touches, from its first element.
    pub(super) dest_extent: Range<isize>,
    pub(super) source_extent: Range<isize>,
}

impl Grid {
    /// Strides count elements of `element` bytes. The order of the dimensions does not matter.
    pub fn new(element: usize, given: impl ExactSizeIterator<Item = Dimension>) -> Result<Self> {
        if given.len() > MAX_DIMENSIONS {
            bail!("ndims is {}; use 0 to {MAX_DIMENSIONS}", given.len());
        }
        let mut grid = Self {
            block: element,
            dimensions: Default::default(),
            rank: 0,
            dest_extent: 0..0,
            source_extent: 0..0,
        };
        for dimension in given.filter(|dimension| dimension.count != 1) {
            grid.dimensions[grid.rank] = dimension;
            grid.rank += 1;
        }
        if element == 0 || grid.dimensions[..grid.rank].iter().any(|dimension| dimension.count == 0) {
            return Ok(Self { block: 0, rank: 0, ..grid });
        }
        grid.measure().ok_or_else(|| error!("the counts and strides overflow an address; check them"))?;
        grid.merge();
        Ok(grid)
    }

    /// Turns the strides into bytes, and finds the extents.
    fn measure(&mut self) -> Option<()> {
        let element = isize::try_from(self.block).ok()?;
        (self.dest_extent, self.source_extent) = (0..element, 0..element);
        let mut total = element;
        for Dimension { count, dest_stride, source_stride } in &mut self.dimensions[..self.rank] {
            let count = isize::try_from(*count).ok()?;
            total = total.checked_mul(count)?;
            for (stride, extent) in
                [(dest_stride, &mut self.dest_extent), (source_stride, &mut self.source_extent)]
            {
                *stride = stride.checked_mul(element)?;
                let last = stride.checked_mul(count - 1)?;
                *extent = extent.start.checked_add(last.min(0))?..extent.end.checked_add(last.max(0))?;
                extent.end.checked_sub(extent.start)?;
            }
        }
        Some(())
    }

    /// Joins each dimension that only continues the one before it.
    fn merge(&mut self) {
        self.dimensions[..self.rank].sort_unstable_by_key(|dimension| dimension.dest_stride.unsigned_abs());
        for index in 0..std::mem::take(&mut self.rank) {
            let next = self.dimensions[index];
            let continues = |count: usize, dest: isize, source: isize| {
                [dest, source].map(|stride| stride.checked_mul(count as isize))
                    == [Some(next.dest_stride), Some(next.source_stride)]
            };
            match self.dimensions[..self.rank].last_mut() {
                None if continues(self.block, 1, 1) => self.block *= next.count,
                Some(last) if continues(last.count, last.dest_stride, last.source_stride) => {
                    last.count *= next.count;
                }
                _ => {
                    self.dimensions[self.rank] = next;
                    self.rank += 1;
                }
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.block == 0
    }

    /// The blocks along the first dimension.
    pub fn row(&self) -> Strided {
        let single = Dimension { count: 1, ..Default::default() };
        let Dimension { count, dest_stride, source_stride } =
            *self.dimensions[..self.rank].first().unwrap_or(&single);
        Strided { block: self.block, count, dest_stride, source_stride }
    }

    /// Calls `visit` with the offsets of each [`Self::row`] in the destination and the source.
    #[inline]
    pub fn each_row(&self, mut visit: impl FnMut(isize, isize) -> Result<()>) -> Result<()> {
        let outer = self.dimensions.get(1..self.rank).unwrap_or_default();
        let (mut indices, mut dest, mut source) = ([0; MAX_DIMENSIONS], 0, 0);
        'rows: loop {
            visit(dest, source)?;
            for (index, dimension) in indices.iter_mut().zip(outer) {
                let step = if *index + 1 < dimension.count as isize { 1 } else { -*index };
                *index += step;
                dest += step * dimension.dest_stride;
                source += step * dimension.source_stride;
                if step == 1 {
                    continue 'rows;
                }
            }
            return Ok(());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn grid(element: usize, dimensions: &[(usize, isize, isize)]) -> Result<Grid> {
        let named = |&(count, dest_stride, source_stride)| Dimension { count, dest_stride, source_stride };
        Grid::new(element, dimensions.iter().map(named))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..Default::default() })]

        #[test]
        fn pairs_the_same_bytes_as_nested_loops(
            element in 1..3isize,
            dimensions in prop::collection::vec((0..4usize, -2..5isize, -2..5isize), 0..5),
        ) {
            let mut expected: Vec<_> = (0..element).map(|byte| (byte, byte)).collect();
            for &(count, dest, source) in &dimensions {
                let copies = (0..count as isize).map(|index| index * element);
                let shifted = |by: isize| expected.iter().map(move |&(to, from)| (to + by * dest, from + by * source));
                expected = copies.flat_map(shifted).collect();
            }
            let (grid, mut found) = (grid(element as usize, &dimensions).unwrap(), Vec::new());
            grid.each_row(|dest, source| {
                for (to, from) in grid.row().offsets() {
                    found.extend((0..grid.block as isize).map(|byte| (dest + to + byte, source + from + byte)));
                }
                Ok(())
            }).unwrap();
            expected.sort_unstable();
            found.sort_unstable();
            prop_assert_eq!(&found, &expected);
            if let (Some(first), Some(last)) = (found.first(), found.last()) {
                prop_assert_eq!(grid.dest_extent, first.0..last.0 + 1);
            }
        }
    }

    #[test]
    fn a_whole_array_in_either_order_is_one_block() {
        for dimensions in [[(5, 1, 1), (3, 5, 5), (2, 15, 15)], [(2, 15, 15), (3, 5, 5), (5, 1, 1)]] {
            let grid = grid(8, &dimensions).unwrap();
            assert_eq!((grid.block, grid.rank), (240, 0));
        }
    }

    #[test]
    fn overflow_is_refused() {
        for dimension in [(usize::MAX, 1, 1), (2, isize::MAX, 1), (2, 1, isize::MIN), (1 << 62, 0, 0)] {
            assert!(grid(8, &[dimension]).is_err(), "{dimension:?}");
        }
    }
}

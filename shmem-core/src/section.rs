//! Strided and N-dimensional parts of slices.

use crate::Result;
use crate::call::misuse;
use oxshmem_engine::context::deferred::Transfer;
use oxshmem_engine::context::grid::{Dimension, Grid, MAX_DIMENSIONS};
use oxshmem_node::operands::{Strided, Way};
use std::{ffi::CStr, fmt, ops::Range};

/// The engine keeps one dimension for the bytes of an element.
const MAX_RANK: usize = MAX_DIMENSIONS - 1;

/// Some elements of a flat slice: a column, a face of a grid, or any other box with strides. It holds only indices,
/// which a call checks against the slice that it is given.
///
/// The two sections of a transfer have the same counts, or one is contiguous and has as many elements as the
/// other. Dimensions whose count is 1 are ignored.
///
/// ```
/// # use shmem_core::*;
/// let world = World::init()?;
/// let (matrix, me) = (world.array::<u32>(3 * 4)?, world.pe());
/// let last_column = Section::block(&[3, 4], &[0..3, 3..4])?;
/// world.context().put_section(&matrix, &last_column, &[7, 8, 9], &Section::from(0..3), me)?;
/// world.barrier();
/// let mut upwards = [0; 3];
/// world.context().get_section(&mut upwards, &(0..3).into(), &matrix, &Section::strided(11, 3, -4), me)?;
/// assert_eq!(upwards, [9, 8, 7]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Section {
    start: usize,
    /// Counts and strides, of which the first `rank` are in use. No count is 1.
    axes: [(usize, isize); MAX_RANK],
    rank: usize,
}

impl Section {
    /// From the index `start`, a count and a stride for each of up to 15 dimensions. The last runs fastest.
    /// Strides count elements, and may be negative.
    pub fn new(start: usize, dimensions: &[(usize, isize)]) -> Result<Self> {
        check_rank(c"Section::new", dimensions.len())?;
        Ok(Self::of(start, dimensions))
    }

    /// `count` elements from the index `start` on, each `stride` after the one before.
    pub fn strided(start: usize, count: usize, stride: isize) -> Self {
        Self::of(start, &[(count, stride)])
    }

    /// A range in each dimension of a row-major array of this `shape`.
    pub fn block(shape: &[usize], ranges: &[Range<usize>]) -> Result<Self> {
        const NAME: &CStr = c"Section::block";
        check_rank(NAME, shape.len())?;
        let fits = |(range, &side): (&Range<usize>, _)| range.start <= range.end && range.end <= side;
        if shape.len() != ranges.len() || !ranges.iter().zip(shape).all(fits) {
            let fix = "give one range inside each dimension";
            return Err(misuse(NAME, format_args!("{ranges:?} is not inside the shape {shape:?}; {fix}")));
        }
        let (mut start, mut stride, mut dimensions) = (0usize, 1isize, [(0, 0); MAX_RANK]);
        for (index, (range, &side)) in ranges.iter().zip(shape).enumerate().rev() {
            let outer = isize::try_from(side).ok().and_then(|side| stride.checked_mul(side));
            let outer = outer
                .ok_or_else(|| misuse(NAME, format_args!("no slice has the shape {shape:?}; check it")))?;
            dimensions[index] = (range.len(), stride);
            // Only an empty section can start so far on.
            (start, stride) = (start.saturating_add(range.start * stride as usize), outer);
        }
        Ok(Self::of(start, &dimensions[..shape.len()]))
    }

    fn of(start: usize, dimensions: &[(usize, isize)]) -> Self {
        let mut section = Self { start, axes: Default::default(), rank: 0 };
        for &axis in dimensions.iter().filter(|(count, _)| *count != 1) {
            section.axes[section.rank] = axis;
            section.rank += 1;
        }
        section
    }

    fn axes(&self) -> &[(usize, isize)] {
        &self.axes[..self.rank]
    }

    fn counts(&self) -> impl Iterator<Item = usize> {
        self.axes().iter().map(|&(count, _)| count)
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.counts().fold(1, usize::saturating_mul)
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The same counts from `start` on, with no gaps.
    fn packed(&self, start: usize) -> Self {
        let (mut packed, mut next) = (Self { start, ..*self }, 1isize);
        for (count, stride) in packed.axes[..self.rank].iter_mut().rev() {
            (*stride, next) = (next, next.wrapping_mul(*count as isize));
        }
        packed
    }

    /// Its indices, if they follow each other. It has been [checked](Self::check).
    pub(super) fn as_range(&self) -> Option<Range<usize>> {
        if self.is_empty() {
            return Some(0..0);
        }
        (self.packed(self.start).axes() == self.axes()).then(|| self.start..self.start + self.len())
    }

    /// Refuses it unless every index is below `len`.
    pub(super) fn check(&self, name: &CStr, role: &str, len: usize) -> Result<()> {
        let widen = |(lowest, highest): (usize, usize), &(count, stride): &(usize, isize)| {
            let reach = (count - 1).checked_mul(stride.unsigned_abs())?;
            Some(if stride < 0 {
                (lowest.checked_sub(reach)?, highest)
            } else {
                (lowest, highest.checked_add(reach)?)
            })
        };
        let extremes = || self.axes().iter().try_fold((self.start, self.start), widen);
        if self.is_empty() || extremes().is_some_and(|(_, highest)| highest < len) {
            return Ok(());
        }
        Err(misuse(
            name,
            format_args!("{self:?} leaves the {len} elements of {role}; check its counts and strides"),
        ))
    }
}

fn check_rank(name: &CStr, rank: usize) -> Result<()> {
    if rank <= MAX_RANK {
        return Ok(());
    }
    Err(misuse(name, format_args!("there are {rank} dimensions; use at most {MAX_RANK}")))
}

impl From<Range<usize>> for Section {
    fn from(range: Range<usize>) -> Self {
        Self::strided(range.start, range.len(), 1)
    }
}

impl fmt::Debug for Section {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Section").field("start", &self.start).field("dimensions", &self.axes()).finish()
    }
}

/// A transfer between two sections, each of which is inside its slice.
pub struct Pairing {
    /// The first element of each side.
    pub dest: *mut u8,
    pub source: *const u8,
    pub grid: Grid,
}

impl Pairing {
    #[inline]
    pub fn new<T>(name: &CStr, dest: (*mut [T], &Section), source: (*const [T], &Section)) -> Result<Self> {
        let grid = grid(name, size_of::<T>(), (dest.0.len(), dest.1), (source.0.len(), source.1))?;
        Ok(Self {
            dest: dest.0.cast::<T>().wrapping_add(dest.1.start).cast(),
            source: source.0.cast::<T>().wrapping_add(source.1.start).cast(),
            grid,
        })
    }

    /// Visits the runs of blocks that it is made of, with the start of each side.
    pub fn each_row(&self, mut visit: impl FnMut(*mut u8, *const u8, Strided) -> Result<()>) -> Result<()> {
        if self.grid.is_empty() {
            return Ok(());
        }
        let row = self.grid.row().joined();
        self.grid
            .each_row(|to, from| visit(self.dest.wrapping_offset(to), self.source.wrapping_offset(from), row))
    }

    /// The same runs, as a stream or a plan takes them.
    pub fn each_transfer(
        &self,
        way: Way,
        pe: i32,
        mut visit: impl FnMut(Transfer) -> Result<()>,
    ) -> Result<()> {
        self.each_row(|dest, source, shape| visit(Transfer { way, dest, source, shape, pe }))
    }
}

fn grid(name: &CStr, element: usize, dest: (usize, &Section), source: (usize, &Section)) -> Result<Grid> {
    let (mut to, mut from, reshaped) = (dest.1, source.1, &mut None);
    to.check(name, "dest", dest.0)?;
    from.check(name, "source", source.0)?;
    if !to.counts().eq(from.counts()) {
        match (to.len() == from.len(), to.as_range(), from.as_range()) {
            (true, Some(_), _) => to = reshaped.insert(from.packed(to.start)),
            (true, _, Some(_)) => from = reshaped.insert(to.packed(from.start)),
            _ => {
                let fix = "give both the same counts, or make one contiguous";
                return Err(misuse(name, format_args!("{from:?} does not fit {to:?}; {fix}")));
            }
        }
    }
    let pairs = to.axes().iter().zip(from.axes());
    let dimensions = pairs.map(|(&(count, dest_stride), &(_, source_stride))| Dimension {
        count,
        dest_stride,
        source_stride,
    });
    Grid::new(element, dimensions).map_err(|cause| misuse(name, cause))
}

//! An ordered set of PEs.

use crate::{error, error::Result};
use std::sync::Arc;

/// Maps ranks to world PEs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Members {
    Strided { start: usize, stride: isize, size: usize },
    Listed(Arc<[u32]>),
}

impl Members {
    pub fn first(size: usize) -> Self {
        Self::Strided { start: 0, stride: 1, size }
    }

    /// Uses the strided form where it fits, since that needs no table. `pes` is not empty.
    pub fn from_list(pes: &[usize]) -> Self {
        let stride = pes.get(1).map_or(1, |&second| second as isize - pes[0] as isize);
        let strided = Self::Strided { start: pes[0], stride, size: pes.len() };
        if strided.iter().eq(pes.iter().copied()) {
            strided
        } else {
            Self::Listed(pes.iter().map(|&pe| pe as u32).collect())
        }
    }

    #[inline]
    pub fn size(&self) -> usize {
        match self {
            Self::Strided { size, .. } => *size,
            Self::Listed(pes) => pes.len(),
        }
    }

    /// The world PE of a rank below the size.
    #[inline]
    pub fn pe(&self, rank: usize) -> usize {
        match self {
            Self::Strided { start, stride, .. } => start.wrapping_add_signed(rank as isize * stride),
            Self::Listed(pes) => pes[rank] as usize,
        }
    }

    /// The world PE of any rank, for the fast path. Past the size it is a number that no PE has.
    #[inline(always)]
    pub fn world_pe(&self, rank: usize) -> usize {
        match self {
            Self::Strided { size, .. } if rank < *size => self.pe(rank),
            Self::Strided { .. } => usize::MAX,
            Self::Listed(pes) => pes.get(rank).map_or(usize::MAX, |&pe| pe as usize),
        }
    }

    /// The world PE of a rank that a user gave. `role` names the argument in the error.
    #[inline]
    pub fn resolve(&self, role: &str, rank: i32) -> Result<usize> {
        let size = self.size();
        if (rank as usize) < size {
            return Ok(self.pe(rank as usize));
        }
        Err(error!("{role} {rank} is out of range for {size} PEs; use 0 to {}", size - 1))
    }

    pub fn rank_of(&self, pe: usize) -> Option<usize> {
        match *self {
            Self::Strided { start, stride, size } => {
                let rank = (pe as isize - start as isize).checked_div(stride).unwrap_or(0) as usize;
                (rank < size && self.pe(rank) == pe).then_some(rank)
            }
            Self::Listed(ref pes) => pes.iter().position(|&member| member as usize == pe),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        (0..self.size()).map(|rank| self.pe(rank))
    }

    /// The ranks `start + i * stride` for `i < size`; `None` if any is outside, or they repeat.
    pub fn subset(&self, start: i64, stride: i64, size: i64) -> Option<Self> {
        let inside = |rank: i64| (0..self.size() as i64).contains(&rank);
        let stride = if size == 1 { 1 } else { stride };
        if size < 1
            || stride == 0
            || !inside(start)
            || !inside(start.checked_add(stride.checked_mul(size - 1)?)?)
        {
            return None;
        }
        let ranks = Self::Strided { start: start as usize, stride: stride as isize, size: size as usize };
        Some(match self {
            Self::Strided { stride: outer, .. } => Self::Strided {
                start: self.pe(start as usize),
                stride: outer * stride as isize,
                size: size as usize,
            },
            Self::Listed(_) => Self::from_list(&ranks.iter().map(|rank| self.pe(rank)).collect::<Vec<_>>()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn subsets_compose_and_invert() {
        for parent in [Members::from_list(&[9, 7, 5, 3, 1]), Members::from_list(&[4, 0, 9, 2, 7])] {
            let child = parent.subset(4, -2, 3).unwrap();
            assert_eq!(child.iter().collect::<Vec<_>>(), [4, 2, 0].map(|rank| parent.pe(rank)));
            assert_eq!([0, 2, 3].map(|rank| child.world_pe(rank)), [parent.pe(4), parent.pe(0), usize::MAX]);
            for pe in 0..12 {
                assert_eq!(child.rank_of(pe), child.iter().position(|member| member == pe));
            }
        }
    }

    #[test]
    fn a_triplet_outside_the_parent_is_refused() {
        for (start, stride, size) in
            [(0, 1, 5), (-1, 1, 2), (1, -1, 3), (0, 0, 2), (0, 1, 0), (1, i64::MAX, 3)]
        {
            assert_eq!(Members::first(4).subset(start, stride, size), None);
        }
        assert_eq!(Members::first(4).subset(3, 0, 1).unwrap().pe(0), 3);
    }
}

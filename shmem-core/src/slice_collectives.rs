//! Blocking collectives on this PE's own memory.

use crate::call::{call, check_lengths, check_pe};
use crate::collective_buffers::{Buffer, Elements, check_blocks, check_usable};
use crate::{Pod, Reduction, Result, Team, op};
use oxshmem_engine::{collective::Work, fold::Fold};
use oxshmem_node::operands::{RootDest, Scan};
use std::ffi::CStr;

/// These take plain slices. Large ones are copied twice on a node, where an [`Array`](crate::Array) is copied once.
impl Team<'_> {
    /// Collective: [`broadcast`](Self::broadcast) of a plain slice.
    #[track_caller]
    pub fn broadcast_slice<T: Pod>(&self, mut buffer: &mut [T], root: usize) -> Result<()> {
        const NAME: &CStr = c"Team::broadcast_slice";
        let (root, len) = (check_pe(NAME, root, self.size())?, size_of_val(buffer));
        // SAFETY: the slice has this length.
        unsafe {
            self.run(NAME, Work::Broadcast { len, root, on_root: RootDest::Written }, &[buffer.elements()])
        }
    }

    /// Collective: [`all_gather`](Self::all_gather) of plain slices.
    #[track_caller]
    pub fn all_gather_slice<T: Pod>(&self, mut dest: &mut [T], mut source: &[T]) -> Result<()> {
        const NAME: &CStr = c"Team::all_gather_slice";
        check_lengths(NAME, dest.len(), source.len().saturating_mul(self.size()))?;
        // SAFETY: the lengths were checked.
        unsafe { self.run(NAME, Work::Fcollect(size_of_val(source)), &[dest.elements(), source.elements()]) }
    }

    /// Collective: [`all_to_all`](Self::all_to_all) of plain slices.
    #[track_caller]
    pub fn all_to_all_slice<T: Pod>(&self, mut dest: &mut [T], mut source: &[T]) -> Result<()> {
        const NAME: &CStr = c"Team::all_to_all_slice";
        check_blocks(NAME, dest.len(), source.len(), self.size())?;
        let work = Work::Alltoall(size_of_val(source) / self.size());
        // SAFETY: the lengths were checked.
        unsafe { self.run(NAME, work, &[dest.elements(), source.elements()]) }
    }

    /// Collective: [`reduce`](Self::reduce) of a plain slice, in place.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let mut counts = vec![1, 2];
    /// world.team().reduce_slice(&mut counts, op::Sum)?;
    /// assert_eq!(counts, [world.size(), 2 * world.size()]);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn reduce_slice<T: Pod, O: Reduction<T>>(&self, mut buffer: &mut [T], _: O) -> Result<()> {
        // SAFETY: the slice has this length.
        unsafe {
            self.run(
                c"Team::reduce_slice",
                Work::Reduce(buffer.len(), Fold::of::<T, O>()),
                &[buffer.elements()],
            )
        }
    }

    /// Collective: [`exclusive_sum`](Self::exclusive_sum) of a plain slice, in place.
    #[track_caller]
    pub fn exclusive_sum_slice<T: Pod>(&self, mut buffer: &mut [T]) -> Result<()>
    where
        op::Sum: Reduction<T>,
    {
        let work = Work::Scan(buffer.len(), Fold::of::<T, op::Sum>(), Scan::Exclusive);
        // SAFETY: the slice has this length.
        unsafe { self.run(c"Team::exclusive_sum_slice", work, &[buffer.elements()]) }
    }

    /// Collective: [`inclusive_sum`](Self::inclusive_sum) of a plain slice, in place.
    #[track_caller]
    pub fn inclusive_sum_slice<T: Pod>(&self, mut buffer: &mut [T]) -> Result<()>
    where
        op::Sum: Reduction<T>,
    {
        let work = Work::Scan(buffer.len(), Fold::of::<T, op::Sum>(), Scan::Inclusive);
        // SAFETY: the slice has this length.
        unsafe { self.run(c"Team::inclusive_sum_slice", work, &[buffer.elements()]) }
    }

    /// `buffers` is `dest` and `source`, or one that is both.
    ///
    /// # Safety
    /// They are as long as `work` needs, by a length that this member gave.
    #[track_caller]
    unsafe fn run(&self, name: &'static CStr, work: Work, buffers: &[Elements]) -> Result<()> {
        check_usable(name, buffers)?;
        let (dest, source) = (buffers[0].bytes.cast(), buffers[buffers.len() - 1].bytes.cast());
        // SAFETY: the caller vouches for the buffers. If the members' calls differ, the engine still stays inside
        // them and the heap, where any bytes are valid.
        call(name, |_| unsafe { work.on(self.group(), dest, source) });
        Ok(())
    }
}

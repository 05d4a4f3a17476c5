//! Collectives that move data.

use crate::call::{call, check_lengths, check_pe};
use crate::collective_buffers::check_blocks;
use crate::shared::address;
use crate::span::check_apart;
use crate::{Pod, Result, Shared, Span, Team};
use oxshmem_engine::fold::{Fold, Operation};
use oxshmem_engine::observer::Collective;
use oxshmem_node::operands::{RootDest, Scan};
use std::ffi::CStr;

/// The operations of reductions and scans.
pub mod op {
    pub use oxshmem_engine::fold::{And, Max, Min, Or, Product, Sum, Xor};
}

/// An operation of [`op`] that applies to `T`. Integers wrap on overflow.
///
/// ```compile_fail,E0277
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// world.team().reduce_value(1.0f64, op::Xor);
/// ```
pub trait Reduction<T>: Operation<T> {}

impl<T, O: Operation<T>> Reduction<T> for O {}

/// Each `dest` must be ready on every member when any member calls, since peers write it at once.
// In each unsafe block the buffers are whole slices of the right length. If the members' calls differ, or
// the buffers are touched meanwhile, the engine still stays inside the heap, where any bytes are valid.
impl Team<'_> {
    /// Collective: copies the `root`'s `buffer` to every member's.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let settings = world.array::<u32>(2)?;
    /// if world.pe() == 0 {
    ///     Shared::write(&settings, &[640, 480])?;
    /// }
    /// world.team().broadcast(&settings, 0)?;
    /// assert_eq!(Shared::to_vec(&settings), [640, 480]);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn broadcast<T: Pod>(&self, buffer: &[Shared<T>], root: usize) -> Result<()> {
        const NAME: &CStr = c"Team::broadcast";
        let (root, data) = (check_pe(NAME, root, self.size())?, address(buffer));
        // SAFETY: see above.
        call(NAME, |_| unsafe {
            self.group().broadcast(data, data, size_of_val(buffer), root, RootDest::Written)
        });
        Ok(())
    }

    /// Collective: fills every `dest` with the members' `source`s, in order.
    #[track_caller]
    pub fn all_gather<T: Pod>(&self, dest: &[Shared<T>], source: &[Shared<T>]) -> Result<()> {
        const NAME: &CStr = c"Team::all_gather";
        check_lengths(NAME, dest.len(), source.len().saturating_mul(self.size()))?;
        check_apart(NAME, [dest, source].map(Span::of), false)?;
        // SAFETY: see above.
        call(NAME, |_| unsafe { self.group().fcollect(address(dest), address(source), size_of_val(source)) });
        Ok(())
    }

    /// Collective: block `j` of member `i`'s `source` becomes block `i` of member `j`'s `dest`.
    #[track_caller]
    pub fn all_to_all<T: Pod>(&self, dest: &[Shared<T>], source: &[Shared<T>]) -> Result<()> {
        const NAME: &CStr = c"Team::all_to_all";
        let size = self.size();
        check_blocks(NAME, dest.len(), source.len(), size)?;
        check_apart(NAME, [dest, source].map(Span::of), false)?;
        // SAFETY: see above.
        call(NAME, |_| unsafe {
            self.group().alltoall(address(dest), address(source), size_of_val(source) / size)
        });
        Ok(())
    }

    /// Collective: folds the members' `source`s, element by element, into every `dest`. The two may be the same.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let counts = world.array::<usize>(3)?;
    /// counts[2].set(1);
    /// world.team().reduce(&counts, &counts, op::Sum)?;
    /// assert_eq!(counts[2].get(), world.size());
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn reduce<T: Pod, O: Reduction<T>>(
        &self,
        dest: &[Shared<T>],
        source: &[Shared<T>],
        _: O,
    ) -> Result<()> {
        self.fold::<T, O>(c"Team::reduce", dest, source, None)
    }

    /// Collective: each `dest` gets the sum of the `source`s of the members before it, and the first gets zeros.
    #[track_caller]
    pub fn exclusive_sum<T: Pod>(&self, dest: &[Shared<T>], source: &[Shared<T>]) -> Result<()>
    where
        op::Sum: Reduction<T>,
    {
        self.fold::<T, op::Sum>(c"Team::exclusive_sum", dest, source, Some(Scan::Exclusive))
    }

    /// Collective: as [`Self::exclusive_sum`], with each member's own `source` included.
    #[track_caller]
    pub fn inclusive_sum<T: Pod>(&self, dest: &[Shared<T>], source: &[Shared<T>]) -> Result<()>
    where
        op::Sum: Reduction<T>,
    {
        self.fold::<T, op::Sum>(c"Team::inclusive_sum", dest, source, Some(Scan::Inclusive))
    }

    #[track_caller]
    fn fold<T: Pod, O: Reduction<T>>(
        &self,
        name: &'static CStr,
        dest: &[Shared<T>],
        source: &[Shared<T>],
        scan: Option<Scan>,
    ) -> Result<()> {
        check_lengths(name, dest.len(), source.len())?;
        check_apart(name, [dest, source].map(Span::of), true)?;
        let (group, count, fold) = (self.group(), source.len(), Fold::of::<T, O>());
        // SAFETY: see above.
        call(name, |_| unsafe {
            match scan {
                None => group.reduce(address(dest), address(source), count, fold),
                Some(kind) => group.scan(address(dest), address(source), count, fold, kind),
            }
        });
        Ok(())
    }

    /// Collective: folds one value from each member. It needs no symmetric memory.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// assert_eq!(world.team().reduce_value(world.pe(), op::Max), world.size() - 1);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn reduce_value<T: Pod, O: Reduction<T>>(&self, mut value: T, _: O) -> T {
        call(c"Team::reduce_value", |_| {
            let _observed =
                self.group().observed_without_data(Collective::Reduce { count: 1, fold: Fold::of::<T, O>() });
            self.group().reduce_private(bytemuck::bytes_of_mut(&mut value), Fold::of::<T, O>())
        });
        value
    }

    /// Collective: one value from each member, in order. It needs no symmetric memory.
    #[track_caller]
    pub fn gather_values<T: Pod>(&self, value: T) -> Vec<T> {
        call(c"Team::gather_values", |_| self.gather(value))
    }
}

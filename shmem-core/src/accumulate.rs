//! Scaled accumulates.

use crate::call::{call, check_lengths};
use crate::shared::address;
use crate::{Context, Pod, Result, Shared};
use oxshmem_engine::context::transfer::{Action, Blocks};
use oxshmem_node::accumulate::{Scalable, Scale};
use std::ffi::CStr;

/// A type that can be accumulated: `i32`, `i64`, `f32`, `f64` and their [`Complex`](crate::Complex) forms.
pub trait Accumulable: Pod + Scalable {}

impl<T: Pod + Scalable> Accumulable for T {}

impl Context<'_> {
    /// Adds `scale * source` to `pe`'s `dest`, which has the same length. Each element is updated atomically
    /// against other accumulates. It completes as a put does.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let forces = world.array::<f64>(2)?;
    /// world.context().accumulate(&forces, &[1.0, 2.0], 0.5, 0)?;
    /// world.barrier();
    /// assert_eq!(world.context().at(&forces[1], 0)?.get(), world.size() as f64);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn accumulate<T: Accumulable>(
        &self,
        dest: &[Shared<T>],
        source: &[T],
        scale: T,
        pe: usize,
    ) -> Result<()> {
        const NAME: &CStr = c"Context::accumulate";
        check_lengths(NAME, dest.len(), source.len())?;
        let pe = self.check_pe(NAME, pe)?;
        let blocks =
            Blocks::One { dest: address(dest), source: source.as_ptr().cast(), len: size_of_val(source) };
        // SAFETY: both slices have this length, and `source` is free again when the call returns.
        call(NAME, |_| unsafe {
            self.inner.transfer_blocks(Action::Accumulate(Scale::of(scale)), blocks, pe)
        });
        Ok(())
    }
}

//! Scaled accumulates.

use crate::call::{call, check_lengths};
use crate::shared::address;
use crate::{Context, Pod, Result, Scope, Shared};
use oxshmem_engine::context::transfer::{Action, Blocks, FinishedBy};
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
        // SAFETY: `source` is free again when the call returns.
        unsafe { self.start_accumulate(c"Context::accumulate", dest, source, scale, pe, FinishedBy::Return) }
    }

    /// # Safety
    /// `source` stays borrowed until the accumulate has finished.
    #[track_caller]
    unsafe fn start_accumulate<T: Accumulable>(
        &self,
        name: &'static CStr,
        dest: &[Shared<T>],
        source: &[T],
        scale: T,
        pe: usize,
        finished_by: FinishedBy,
    ) -> Result<()> {
        check_lengths(name, dest.len(), source.len())?;
        let (pe, action) = (self.check_pe(name, pe)?, Action::Accumulate(Scale::of(scale)));
        let blocks =
            Blocks::One { dest: address(dest), source: source.as_ptr().cast(), len: size_of_val(source) };
        // SAFETY: both slices have this length, and the caller keeps `source` borrowed.
        call(name, |_| unsafe { self.inner.start_blocks(action, blocks, pe, finished_by).map(drop) });
        Ok(())
    }
}

impl<'buffers> Scope<'buffers> {
    /// Starts a [`Context::accumulate`].
    #[track_caller]
    pub fn accumulate<T: Accumulable>(
        &self,
        dest: &'buffers [Shared<T>],
        source: &'buffers [T],
        scale: T,
        pe: usize,
    ) -> Result<()> {
        // SAFETY: `source` stays borrowed past the scope's quiet.
        unsafe {
            self.context.start_accumulate(c"Scope::accumulate", dest, source, scale, pe, FinishedBy::Quiet)
        }
    }
}

//! Non-blocking transfers.

use crate::{Context, Pod, Result, Shared};
use oxshmem_node::operands::Completion;
use std::marker::PhantomData;

/// Starts transfers that complete when the scope ends; see [`Context::scope`]. `'buffers` is the borrow
/// of their buffers, which outlasts it.
///
/// A buffer cannot be touched while its transfer may be running:
///
/// ```compile_fail,E0503
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let (array, mut buffer) = (world.array::<u8>(1).unwrap(), [0]);
/// world.context().scope(|scope| {
///     scope.get(&mut buffer, &array, 0).unwrap();
///     let early = buffer[0];
/// });
/// ```
///
/// Nor can it go away first:
///
/// ```compile_fail,E0597
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let array = world.array::<u8>(1).unwrap();
/// world.context().scope(|scope| {
///     let short_lived = [std::hint::black_box(1)];
///     scope.put(&array, &short_lived, 0).unwrap();
/// });
/// ```
pub struct Scope<'buffers> {
    context: &'buffers Context<'buffers>,
    invariant: PhantomData<&'buffers mut &'buffers ()>,
}

/// Completes the transfers, also on a panic. The closure never owns it, so cannot forget it.
struct Quiet<'a>(&'a Context<'a>);

impl Drop for Quiet<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.quiet();
    }
}

impl Context<'_> {
    /// Runs `work`, which may start transfers that overlap each other and its own computing, then completes
    /// them all with a [`quiet`](Self::quiet).
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let mine = world.array::<usize>(1)?;
    /// mine[0].set(10 * world.pe());
    /// world.barrier();
    /// let mut all = vec![0; world.size()];
    /// world.context().scope(|scope| {
    ///     all.chunks_mut(1).enumerate().try_for_each(|(pe, into)| scope.get(into, &mine, pe))
    /// })?;
    /// assert_eq!(all[world.size() - 1], 10 * (world.size() - 1));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn scope<'buffers, R>(&'buffers self, work: impl FnOnce(&Scope<'buffers>) -> R) -> R {
        let _quiet = Quiet(self);
        work(&Scope { context: self, invariant: PhantomData })
    }
}

impl<'buffers> Scope<'buffers> {
    /// Starts a [`Context::put`].
    #[inline(always)]
    #[track_caller]
    pub fn put<T: Pod>(&self, dest: &'buffers [Shared<T>], source: &'buffers [T], pe: usize) -> Result<()> {
        // SAFETY: `source` stays borrowed past the scope's quiet.
        unsafe { self.context.start_put(c"Scope::put", dest, source, pe, Completion::Deferred) }
    }

    /// Starts a [`Context::get`].
    #[inline(always)]
    #[track_caller]
    pub fn get<T: Pod>(
        &self,
        dest: &'buffers mut [T],
        source: &'buffers [Shared<T>],
        pe: usize,
    ) -> Result<()> {
        // SAFETY: `dest` stays borrowed past the scope's quiet.
        unsafe { self.context.start_get(c"Scope::get", dest, source, pe, Completion::Deferred) }
    }
}

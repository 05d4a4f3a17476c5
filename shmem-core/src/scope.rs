//! Non-blocking transfers.

use crate::{AtomicInteger, AtomicValue, Context, Pod, Result, Shared, Signal};
use oxshmem_node::operands::{Atomic, AtomicOp, Completion};
use oxshmem_node::shm;
use std::{ffi::CStr, marker::PhantomData};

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
    pub(super) context: &'buffers Context<'buffers>,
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

    /// Starts a [`Context::put_signal`].
    #[inline]
    #[track_caller]
    pub fn put_signal<T: Pod>(
        &self,
        dest: &'buffers [Shared<T>],
        source: &'buffers [T],
        word: &'buffers Shared<u64>,
        signal: Signal,
        pe: usize,
    ) -> Result<()> {
        const NAME: &CStr = c"Scope::put_signal";
        // SAFETY: `source` stays borrowed past the scope's quiet.
        unsafe { self.context.start_put_signal(NAME, dest, source, (word, signal), pe, Completion::Deferred) }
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

macro_rules! fetching {
    ($($method:ident $name:literal, $bound:ident, ($($operand:ident),*) => $atomic:expr;)*) => {$(
        #[doc = concat!("Starts a [`Remote::", stringify!($method), "`](crate::Remote::", stringify!($method), ") of `pe`'s `element`.")]
        #[inline]
        #[track_caller]
        pub fn $method<T: $bound>(
            &self,
            fetched: &'buffers mut T,
            element: &'buffers Shared<T>,
            $($operand: T,)*
            pe: usize,
        ) -> Result<()> {
            self.fetch($name, fetched, element, $atomic, pe)
        }
    )*};
}

/// Atomics whose results are in `fetched` when the scope ends, so that many share one round trip.
///
/// ```
/// # use shmem_core::*;
/// let world = World::init()?;
/// let (filled, mut places) = (world.array::<usize>(1)?, vec![0; world.size()]);
/// world.context().scope(|scope| {
///     places.iter_mut().enumerate().try_for_each(|(pe, place)| scope.fetch_add(place, &filled[0], 10, pe))
/// })?;
/// assert!(places.iter().all(|place| place % 10 == 0));
/// # Ok::<(), Error>(())
/// ```
impl<'buffers> Scope<'buffers> {
    fetching! {
        load c"Scope::load", AtomicValue, () => Atomic::of(AtomicOp::Fetch, T::zeroed());
        swap c"Scope::swap", AtomicValue, (value) => Atomic::of(AtomicOp::Swap, value);
        fetch_add c"Scope::fetch_add", AtomicValue, (value) => Atomic::of(T::ADD_OP, value);
        fetch_min c"Scope::fetch_min", AtomicValue, (value) => Atomic::of(T::MIN_OP, value);
        fetch_max c"Scope::fetch_max", AtomicValue, (value) => Atomic::of(T::MAX_OP, value);
        fetch_and c"Scope::fetch_and", AtomicInteger, (value) => Atomic::of(AtomicOp::And, value);
        fetch_or c"Scope::fetch_or", AtomicInteger, (value) => Atomic::of(AtomicOp::Or, value);
        fetch_xor c"Scope::fetch_xor", AtomicInteger, (value) => Atomic::of(AtomicOp::Xor, value);
        compare_swap c"Scope::compare_swap", AtomicInteger, (expected, value) => Atomic::compare_swap(expected, value);
    }

    #[inline(always)]
    #[track_caller]
    fn fetch<T: AtomicValue>(
        &self,
        name: &'static CStr,
        fetched: &'buffers mut T,
        element: &'buffers Shared<T>,
        atomic: Atomic,
        pe: usize,
    ) -> Result<()> {
        let word = element.as_ptr().cast::<u8>();
        if let Some(there) = self.context.mapped_word(word, pe) {
            // SAFETY: the element is a live, aligned word.
            *fetched = T::from_word(unsafe { shm::apply(there, atomic) });
            return Ok(());
        }
        let fetched = std::ptr::from_mut(fetched).cast();
        // SAFETY: `fetched` is as wide as the atomic, and stays borrowed past the scope's quiet.
        self.context.generally(name, pe, &|context, pe| unsafe {
            context.fetch_atomic_later(fetched, word, atomic, pe)
        })
    }
}

//! Puts, gets, signals and ordering.

use crate::call::{call, check_lengths, check_pe};
use crate::element::store_all;
use crate::shared::address;
use crate::{Pod, Result, Shared};
use oxshmem_base::{members::Members, racy};
use oxshmem_engine::context::Context as EngineContext;
use oxshmem_node::operands::{Atomic, AtomicOp, Completion};
use oxshmem_node::{memory::direct, shm};
use std::{ffi::CStr, marker::PhantomData, sync::Arc};

/// A stream of one-sided operations. Threads may share one, or each make their own with [`Team::context`].
///
/// Operations are not ordered, and may not have arrived when they return. [`fence`](Self::fence) orders
/// them, and [`quiet`](Self::quiet) or a drop completes them.
///
/// ```
/// # use shmem_core::*;
/// let world = World::init()?;
/// let (inbox, right) = (world.array::<u8>(5)?, (world.pe() + 1) % world.size());
/// world.context().put(&inbox, b"hello", right)?;
/// world.barrier();
/// assert_eq!(Shared::to_vec(&inbox), b"hello");
/// assert!(world.context().put(&inbox, b"hello", world.size()).is_err());
/// # Ok::<(), Error>(())
/// ```
///
/// The far side must be symmetric:
///
/// ```compile_fail,E0308
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let private = vec![0u8; 5];
/// world.context().put(&private[..], b"hello", 0);
/// ```
///
/// [`Team::context`]: crate::Team::context
pub struct Context<'w> {
    pub(super) inner: Arc<EngineContext>,
    /// Whether its PE numbers are the world's.
    is_world: bool,
    world: PhantomData<fn() -> &'w ()>,
}

/// What a put does to its signal word, after the data has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Stores the value.
    Set(u64),
    /// Adds the value.
    Add(u64),
}

impl Signal {
    #[inline(always)]
    pub(super) fn update(self) -> Atomic {
        match self {
            Self::Set(value) => Atomic::wide(AtomicOp::Set, value),
            Self::Add(value) => Atomic::wide(AtomicOp::Add, value),
        }
    }
}

impl Context<'_> {
    pub(super) fn over(inner: Arc<EngineContext>) -> Self {
        Self { is_world: *inner.members() == Members::first(inner.job().n_pes), inner, world: PhantomData }
    }

    /// Where `pe`'s copy of `len` bytes is mapped, if the fast path reaches it. A slice is never device memory.
    #[inline(always)]
    pub(super) fn mapped(&self, address: *const u8, len: usize, pe: usize) -> Option<*mut u8> {
        direct::VALUES.range(address, len, self.fast_pe(pe))
    }

    /// The same for the word of an atomic or a signal.
    #[inline(always)]
    pub(super) fn mapped_word(&self, address: *const u8, pe: usize) -> Option<*mut u8> {
        direct::word(address, self.fast_pe(pe))
    }

    #[inline(always)]
    fn fast_pe(&self, pe: usize) -> usize {
        if self.is_world { pe } else { self.inner.members().world_pe(pe) }
    }

    #[inline(always)]
    pub(super) fn check_pe(&self, name: &CStr, pe: usize) -> Result<i32> {
        check_pe(name, pe, self.inner.members().size())
    }

    /// Copies `source` to `pe`'s `dest`, which has the same length.
    #[inline(always)]
    #[track_caller]
    pub fn put<T: Pod>(&self, dest: &[Shared<T>], source: &[T], pe: usize) -> Result<()> {
        // SAFETY: the put completes locally before it returns.
        unsafe { self.start_put(c"Context::put", dest, source, pe, Completion::Local) }
    }

    /// Copies `pe`'s `source` to `dest`, which has the same length.
    #[inline(always)]
    #[track_caller]
    pub fn get<T: Pod>(&self, dest: &mut [T], source: &[Shared<T>], pe: usize) -> Result<()> {
        // SAFETY: the get completes before it returns.
        unsafe { self.start_get(c"Context::get", dest, source, pe, Completion::Local) }
    }

    /// # Safety
    /// `source` stays borrowed until the put completes locally.
    #[inline(always)]
    #[track_caller]
    pub(super) unsafe fn start_put<T: Pod>(
        &self,
        name: &'static CStr,
        dest: &[Shared<T>],
        source: &[T],
        pe: usize,
        completion: Completion,
    ) -> Result<()> {
        check_lengths(name, dest.len(), source.len())?;
        let (dest, len, first) = (address(dest), size_of_val(source), source.as_ptr().cast());
        // SAFETY: both slices have `len` bytes, and the caller keeps `source` borrowed.
        unsafe {
            match self.mapped(dest, len, pe) {
                Some(there) => store_all(there, source),
                None => self.generally(name, pe, &|inner, pe| inner.put(dest, first, len, pe, completion))?,
            }
        }
        Ok(())
    }

    /// # Safety
    /// `dest` stays borrowed until the get completes.
    #[inline(always)]
    #[track_caller]
    pub(super) unsafe fn start_get<T: Pod>(
        &self,
        name: &'static CStr,
        dest: &mut [T],
        source: &[Shared<T>],
        pe: usize,
        completion: Completion,
    ) -> Result<()> {
        check_lengths(name, dest.len(), source.len())?;
        let (source, len, dest) = (address(source), size_of_val(dest), dest.as_mut_ptr().cast());
        // SAFETY: both slices have `len` bytes, and the caller keeps `dest` borrowed.
        unsafe {
            match self.mapped(source, len, pe) {
                Some(there) => racy::copy(dest, there, len),
                None => {
                    self.generally(name, pe, &|inner, pe| inner.get(dest, source, len, pe, completion))?
                }
            }
        }
        Ok(())
    }

    /// The general path.
    #[cold]
    #[inline(never)]
    #[track_caller]
    pub(super) fn generally<R>(
        &self,
        name: &'static CStr,
        pe: usize,
        work: &dyn Fn(&EngineContext, i32) -> Result<R>,
    ) -> Result<R> {
        let pe = self.check_pe(name, pe)?;
        Ok(call(name, |_| work(&self.inner, pe)))
    }

    /// [`put`](Self::put), then an update of `pe`'s `word`. Whoever sees the update also sees the data.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let (inbox, ready) = (world.array::<f32>(2)?, world.array::<u64>(1)?);
    /// let right = (world.pe() + 1) % world.size();
    /// world.context().put_signal(&inbox, &[1.0, 2.0], &ready[0], Signal::Set(1), right)?;
    /// ready[0].wait_until(Comparison::Equal, 1);
    /// assert_eq!(inbox[1].get(), 2.0);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn put_signal<T: Pod>(
        &self,
        dest: &[Shared<T>],
        source: &[T],
        word: &Shared<u64>,
        signal: Signal,
        pe: usize,
    ) -> Result<()> {
        // SAFETY: the put completes locally before it returns.
        unsafe {
            self.start_put_signal(c"Context::put_signal", dest, source, (word, signal), pe, Completion::Local)
        }
    }

    /// # Safety
    /// `source` stays borrowed until the put completes locally.
    #[inline(always)]
    #[track_caller]
    pub(super) unsafe fn start_put_signal<T: Pod>(
        &self,
        name: &'static CStr,
        dest: &[Shared<T>],
        source: &[T],
        (word, signal): (&Shared<u64>, Signal),
        pe: usize,
        completion: Completion,
    ) -> Result<()> {
        check_lengths(name, dest.len(), source.len())?;
        let (dest, len, first, word) =
            (address(dest), size_of_val(source), source.as_ptr().cast(), word.as_ptr());
        // SAFETY: both slices have `len` bytes, the word is aligned, and the caller keeps `source` borrowed.
        unsafe {
            let Some((there, signalled)) = self.mapped(dest, len, pe).zip(self.mapped_word(word.cast(), pe))
            else {
                return self.generally(name, pe, &|context, pe| {
                    context.put_signal(dest, first, len, (word, signal.update()), pe, completion)
                });
            };
            store_all(there, source);
            shm::apply(signalled, signal.update());
        }
        Ok(())
    }

    /// Makes each PE see this context's earlier puts and atomics before its later ones.
    #[inline(always)]
    #[track_caller]
    pub fn fence(&self) {
        if direct::all_direct() {
            return shm::order_stores();
        }
        call(c"Context::fence", |_| {
            self.inner.fence();
            Ok(())
        });
    }

    /// Completes this context's operations.
    #[inline(always)]
    #[track_caller]
    pub fn quiet(&self) {
        if direct::all_direct() {
            return shm::complete_stores();
        }
        call(c"Context::quiet", |_| self.inner.quiet());
    }

    /// Completes this context's operations on these PEs.
    #[track_caller]
    pub fn quiet_pes(&self, pes: &[usize]) -> Result<()> {
        const NAME: &CStr = c"Context::quiet_pes";
        let pes = pes.iter().map(|&pe| self.check_pe(NAME, pe)).collect::<Result<Vec<_>>>()?;
        call(NAME, |_| self.inner.quiet_pes(&pes));
        Ok(())
    }
}

impl Drop for Context<'_> {
    fn drop(&mut self) {
        let is_default = self.inner.id() == 0;
        call(c"Context::drop", |_| if is_default { self.inner.quiet() } else { self.inner.retire() });
    }
}

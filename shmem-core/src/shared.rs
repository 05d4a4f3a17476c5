//! One element of symmetric memory.

use crate::call::{call, check_lengths};
use crate::element::{load, store};
use crate::{AtomicInteger, Comparison, Pod, Result};
use oxshmem_base::racy;
use oxshmem_engine::context::watch::Watch;
use std::{cell::UnsafeCell, ffi::CStr};

/// This PE's copy of a symmetric element. Other PEs may write it at any time, so it is read and written
/// by value, like a `Cell`. Index an [`Array`](crate::Array) to get one, or a slice of them.
///
/// Accesses that race, on this PE or from another, give some mix of the bytes that were written. A loop of `get` and
/// `set` is not vectorised: [`read`](Self::read) and [`write`](Self::write) whole runs, or see [`Halo`](crate::Halo).
///
/// ```
/// # use shmem_core::*;
/// let world = World::init()?;
/// let array = world.array::<f64>(4)?;
/// array[1].set(2.5);
/// assert_eq!(Shared::to_vec(&array[..2]), [0.0, 2.5]);
/// # Ok::<(), Error>(())
/// ```
///
/// Symmetric memory is never a plain slice:
///
/// ```compile_fail,E0308
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let array = world.array::<f64>(4).unwrap();
/// let plain: &[f64] = &array[..];
/// ```
#[repr(transparent)]
pub struct Shared<T>(UnsafeCell<T>);

// SAFETY: every access is atomic or an opaque copy of bytes, and any bytes are a valid `Pod`.
unsafe impl<T: Pod> Sync for Shared<T> {}

#[inline(always)]
pub(super) fn address<T>(slice: &[Shared<T>]) -> *mut u8 {
    UnsafeCell::raw_get(slice.as_ptr().cast::<UnsafeCell<T>>()).cast()
}

#[inline(always)]
pub(super) fn elements<T>(slice: &[Shared<T>]) -> *mut [T] {
    std::ptr::slice_from_raw_parts_mut(address(slice).cast(), slice.len())
}

impl<T: Pod> Shared<T> {
    /// Reads this PE's copy.
    #[inline(always)]
    pub fn get(&self) -> T {
        // SAFETY: `self` is a live element.
        unsafe { load(self.as_ptr()) }
    }

    /// Writes this PE's copy.
    #[inline(always)]
    pub fn set(&self, value: T) {
        // SAFETY: `self` is a live element.
        unsafe { store(self.as_ptr(), value) }
    }

    /// The element's address. A reference made from it is sound only while no PE writes the element.
    #[inline(always)]
    pub fn as_ptr(&self) -> *mut T {
        self.0.get()
    }

    /// Copies this PE's `source` out.
    pub fn to_vec(source: &[Self]) -> Vec<T> {
        let mut values = vec![T::zeroed(); source.len()];
        Self::read(&mut values, source).map(|()| values).expect("the lengths are equal")
    }

    /// Copies this PE's `source` into `dest`, which has the same length.
    pub fn read(dest: &mut [T], source: &[Self]) -> Result<()> {
        Self::read_as(c"Shared::read", dest, source)
    }

    pub(super) fn read_as(name: &CStr, dest: &mut [T], source: &[Self]) -> Result<()> {
        check_lengths(name, dest.len(), source.len())?;
        // SAFETY: both slices have this size.
        unsafe { racy::copy(dest.as_mut_ptr().cast(), address(source), size_of_val(source)) };
        Ok(())
    }

    /// Copies `source` into this PE's `dest`, which has the same length.
    pub fn write(dest: &[Self], source: &[T]) -> Result<()> {
        Self::write_as(c"Shared::write", dest, source)
    }

    pub(super) fn write_as(name: &CStr, dest: &[Self], source: &[T]) -> Result<()> {
        check_lengths(name, dest.len(), source.len())?;
        // SAFETY: both slices have this size.
        unsafe { racy::copy(address(dest), source.as_ptr().cast(), size_of_val(source)) };
        Ok(())
    }
}

impl<T: AtomicInteger> Shared<T> {
    /// Blocks until the element compares so with `value`, and returns what it then held. Data that was
    /// put before the signal, or before a fence ahead of it, has arrived by then.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let arrived = world.array::<u64>(1)?;
    /// world.context().at(&arrived[0], 0)?.add(1);
    /// if world.pe() == 0 {
    ///     arrived[0].wait_until(Comparison::Equal, world.size() as u64);
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn wait_until(&self, comparison: Comparison, value: T) -> T {
        let found = call(c"Shared::wait_until", |runtime| {
            Watch::one(&runtime.job, self.as_ptr(), comparison, value)?.first(true)
        });
        found.expect("a wait ends with a match")
    }

    /// The element's value, if it compares so with `value` now.
    #[inline]
    #[track_caller]
    pub fn test(&self, comparison: Comparison, value: T) -> Option<T> {
        call(c"Shared::test", |runtime| {
            Watch::one(&runtime.job, self.as_ptr(), comparison, value)?.first(false)
        })
    }
}

impl<T: Pod + std::fmt::Debug> std::fmt::Debug for Shared<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.get().fmt(out)
    }
}

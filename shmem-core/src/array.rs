//! Symmetric arrays.

use crate::allocation::Allocation;
use crate::{Place, Pod, Result, Shared, World};
use std::{marker::PhantomData, ops::Deref};

/// An array that every PE has a copy of. It derefs to a slice of [`Shared`] elements, which names both
/// this PE's copy and, with a PE number, any other's.
///
/// Its memory is freed collectively: once every PE has dropped it, by the next [`World::array`] or
/// [`Array::free`]. The drop itself does not wait.
///
/// Only [`Pod`] types can be elements, since any bytes may arrive in them:
///
/// ```compile_fail,E0277
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let names = world.array::<String>(4);
/// ```
///
/// An array cannot outlive the world:
///
/// ```compile_fail,E0505
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let array = world.array::<u8>(4).unwrap();
/// world.finalize();
/// array[0].get();
/// ```
///
/// It stays on the world's thread. Lend its elements, `&array[..]`, to others.
///
/// ```compile_fail,E0277
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let array = world.array::<u8>(4).unwrap();
/// std::thread::scope(|threads| { threads.spawn(move || drop(array)); });
/// ```
pub struct Array<'w, T> {
    block: Allocation<'w>,
    elements: PhantomData<Shared<T>>,
}

impl World {
    /// Collective: allocates `len` zeroed elements on every PE.
    ///
    /// Every PE gets an error if they differ in `len` or `T`, or if one has no memory for the array.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// assert_eq!(world.array::<u32>(100)?.len(), 100);
    /// assert_eq!(world.array::<u32>(usize::MAX).unwrap_err().kind(), ErrorKind::OutOfMemory);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn array<T: Pod>(&self, len: usize) -> Result<Array<'_, T>> {
        let block = self.blocks.allocate::<T>(c"World::array", Place::Host, len)?;
        Ok(Array { block, elements: PhantomData })
    }
}

impl<T> Array<'_, T> {
    /// Collective: frees the array now. Every PE gets an error if they free different arrays; those then
    /// count as dropped.
    #[track_caller]
    pub fn free(self) -> Result<()> {
        self.block.free(c"Array::free")
    }
}

impl<T> Deref for Array<'_, T> {
    type Target = [Shared<T>];

    #[inline(always)]
    fn deref(&self) -> &[Shared<T>] {
        // SAFETY: the block is not freed while this PE holds it, and any bytes are valid elements.
        unsafe { std::slice::from_raw_parts(self.block.address().cast(), self.block.len) }
    }
}

impl<T: Pod + std::fmt::Debug> std::fmt::Debug for Array<'_, T> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (**self).fmt(out)
    }
}

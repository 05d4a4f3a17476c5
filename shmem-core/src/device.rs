//! Symmetric arrays in a GPU's memory.

use crate::allocation::Allocation;
use crate::call::call;
use crate::{Place, Pod, Result, Span, World};
use std::marker::PhantomData;

/// An array that every PE has a copy of on its GPU. It is freed as an [`Array`](crate::Array) is.
///
/// The CPU cannot touch its elements, so they are reached only through a [`Span`]:
///
/// ```compile_fail,E0608
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let array = world.device_array::<f32>(4).unwrap();
/// array[0].get();
/// ```
pub struct DeviceArray<'w, T> {
    block: Allocation<'w>,
    elements: PhantomData<fn(T) -> T>,
}

impl World {
    /// The GPUs that this PE sees; 0 without a driver.
    #[track_caller]
    pub fn device_count(&self) -> usize {
        call(c"World::device_count", |runtime| Ok(runtime.job.count_devices()))
    }

    /// Collective: allocates `len` zeroed elements on every PE's GPU. It fails as [`Self::array`] does, and
    /// if a PE has no GPU.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// match world.device_array::<f32>(2) {
    ///     Ok(array) => assert_eq!(array.span().to_vec(), [0.0; 2]),
    ///     Err(_) => assert_eq!(world.device_count(), 0),
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn device_array<T: Pod>(&self, len: usize) -> Result<DeviceArray<'_, T>> {
        let block = self.blocks.allocate::<T>(c"World::device_array", Place::Device, len)?;
        Ok(DeviceArray { block, elements: PhantomData })
    }
}

impl<T: Pod> DeviceArray<'_, T> {
    /// All of the elements.
    pub fn span(&self) -> Span<'_, T> {
        // SAFETY: the block is symmetric, has this many elements, and is held while `self` is borrowed.
        unsafe { Span::from_raw(self.block.address(), self.block.len) }
    }

    /// Collective: as [`Array::free`](crate::Array::free).
    #[track_caller]
    pub fn free(self) -> Result<()> {
        self.block.free(c"DeviceArray::free")
    }
}

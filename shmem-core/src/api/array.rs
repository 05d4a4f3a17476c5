//! Symmetric arrays.

use super::{Shared, World, call, refusal};
use crate::error::Result;
use crate::heap::Contents;
use crate::os::host::fingerprint;
use crate::runtime::Runtime;
use bytemuck::Pod;
use std::ffi::CStr;
use std::ops::Deref;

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
    world: &'w World,
    elements: *const [Shared<T>],
}

impl World {
    /// Collective: allocates `len` zeroed elements on every PE.
    ///
    /// Every PE gets an error if they differ in `len` or `T`, or if one cannot back the array.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// assert_eq!(world.array::<u32>(100)?.len(), 100);
    /// assert!(world.array::<u32>(usize::MAX).is_err());
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn array<T: Pod>(&self, len: usize) -> Result<Array<'_, T>> {
        const NAME: &CStr = c"World::array";
        const { assert!(size_of::<T>() > 0, "an element needs a size") };
        let element = std::any::type_name::<T>();
        let block = call(NAME, |runtime| {
            let agreed = self.agree(runtime, fingerprint((len, element, size_of::<T>(), align_of::<T>())))?;
            let size = len.saturating_mul(size_of::<T>()).max(1);
            agreed
                .then(|| runtime.heap.allocate(runtime.world.group(), size, align_of::<T>(), Contents::Zero))
                .transpose()
        });
        let cause = match block {
            None => "another PE asks for something else; make the same calls in the same order on every PE",
            Some(block) if block.is_null() => {
                "there is no memory for them on every PE; SHMEM_DEBUG=1 says why"
            }
            Some(block) => {
                self.blocks.hold(block);
                return Ok(Array {
                    world: self,
                    elements: std::ptr::slice_from_raw_parts(block.cast(), len),
                });
            }
        };
        Err(refusal(NAME, format_args!("this PE asks for {len} elements of {element}, but {cause}")))
    }

    /// Whether all PEs make the same `request`. If so, it frees what they have all dropped.
    fn agree(&self, runtime: &Runtime, request: u64) -> Result<bool> {
        drop(runtime.world.group().observed_without_data(crate::observer::Collective::Sync));
        let [most, not_least, any_let_go] =
            runtime.world.group().agree_on_max([request, !request, self.blocks.any_let_go().into()])?;
        let agreed = most == request && not_least == !request;
        if agreed && any_let_go != 0 {
            self.blocks.reclaim(runtime)?;
        }
        Ok(agreed)
    }
}

impl<T> Array<'_, T> {
    /// Collective: frees the array now. Every PE gets an error if they free different arrays; those then
    /// count as dropped.
    #[track_caller]
    pub fn free(self) -> Result<()> {
        const NAME: &CStr = c"Array::free";
        let (world, block) = (self.world, self.elements.addr());
        drop(self);
        if call(NAME, |runtime| world.agree(runtime, block as u64)) {
            return Ok(());
        }
        Err(refusal(NAME, "the PEs free different arrays; make the same calls in the same order on every PE"))
    }
}

impl<T> Deref for Array<'_, T> {
    type Target = [Shared<T>];

    #[inline(always)]
    fn deref(&self) -> &[Shared<T>] {
        // SAFETY: the block is not freed while this PE holds it, and any bytes are valid elements.
        unsafe { &*self.elements }
    }
}

impl<T> Drop for Array<'_, T> {
    fn drop(&mut self) {
        self.world.blocks.let_go(self.elements as *mut u8);
    }
}

impl<T: Pod + std::fmt::Debug> std::fmt::Debug for Array<'_, T> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (**self).fmt(out)
    }
}

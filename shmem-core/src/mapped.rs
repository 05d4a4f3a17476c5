//! Direct access to the elements of a PE on the same node.

use crate::call::call;
use crate::shared::address;
use crate::{Context, Pod, Result, Shared};
use oxshmem_node::memory::Access;
use std::ffi::CStr;

/// A neighbour's copy of an element, from [`Context::direct`]. It is read and written as a [`Shared`] is, by plain
/// loads and stores that the tools do not see. It is not symmetric, so no other call takes it.
///
/// ```compile_fail,E0308
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let array = world.array::<u8>(1).unwrap();
/// let there = world.context().direct(&array, 0).unwrap().unwrap();
/// world.context().put(there, &[1], 0);
/// ```
#[repr(transparent)]
pub struct Mapped<T>(Shared<T>);

impl Context<'_> {
    /// `pe`'s copy of `elements`, as `shmem_ptr` gives it; `None` if `pe` is on another node.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let (array, node) = (world.array::<usize>(2)?, world.node_team());
    /// let next = node.world_pe((node.pe() + 1) % node.size()).unwrap();
    /// world.context().direct(&array, next)?.expect("it is on this node")[1].set(7);
    /// world.barrier();
    /// assert_eq!(array[1].get(), 7);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn direct<'a, T: Pod>(
        &self,
        elements: &'a [Shared<T>],
        pe: usize,
    ) -> Result<Option<&'a [Mapped<T>]>> {
        const NAME: &CStr = c"Context::direct";
        let (first, len) = (address(elements), size_of_val(elements));
        let there = match self.mapped(first, len, pe) {
            Some(there) => Some(there),
            None => {
                let pe = self.inner.members().pe(self.check_pe(NAME, pe)? as usize);
                call(NAME, |runtime| match len {
                    0 => Ok(runtime.job.topology.local_rank_of(pe).map(|_| first)),
                    _ => runtime
                        .job
                        .memory
                        .on(pe, runtime.job.memory.locate("elements", first, len, Access::Write)?),
                })
            }
        };
        // A mapping starts on a page, and an element may ask for more.
        let there = there.map(<*mut u8>::cast::<Mapped<T>>).filter(|there| there.is_aligned());
        // SAFETY: the neighbour's heap is mapped for as long as the world lives, which `elements` borrows unless it is
        // empty. Any bytes are valid elements.
        Ok(there.map(|there| unsafe { std::slice::from_raw_parts(there, elements.len()) }))
    }
}

impl<T: Pod> Mapped<T> {
    /// Reads the element.
    #[inline(always)]
    pub fn get(&self) -> T {
        self.0.get()
    }

    /// Writes the element. A [`fence`](Context::fence) orders that, and a barrier publishes it, as they do a put.
    #[inline(always)]
    pub fn set(&self, value: T) {
        self.0.set(value)
    }

    /// As [`Shared::as_ptr`].
    #[inline(always)]
    pub fn as_ptr(&self) -> *mut T {
        self.0.as_ptr()
    }

    /// Copies `source` out.
    pub fn to_vec(source: &[Self]) -> Vec<T> {
        Shared::to_vec(Self::inner(source))
    }

    /// Copies `source` into `dest`, which has the same length.
    pub fn read(dest: &mut [T], source: &[Self]) -> Result<()> {
        Shared::read_as(c"Mapped::read", dest, Self::inner(source))
    }

    /// Copies `source` into `dest`, which has the same length.
    pub fn write(dest: &[Self], source: &[T]) -> Result<()> {
        Shared::write_as(c"Mapped::write", Self::inner(dest), source)
    }

    fn inner(elements: &[Self]) -> &[Shared<T>] {
        // SAFETY: the wrapper is transparent.
        unsafe { std::slice::from_raw_parts(elements.as_ptr().cast(), elements.len()) }
    }
}

impl<T: Pod + std::fmt::Debug> std::fmt::Debug for Mapped<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

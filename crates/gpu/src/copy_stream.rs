//! A stream of the library's own, for work that the CPU waits for. Nothing on it ever waits for a
//! signal, so finishing it takes a bounded time.

use crate::driver::{Gpu, Handle, Resource, is_done};
use crate::{BufferRef, PIECE, kernels::Kernels};
use oxshmem_base::error::Result;
use oxshmem_node::operands::{Atomic, Strided};
use oxshmem_node::shm;
use std::sync::Arc;

pub struct CopyStream {
    stream: Resource,
    /// For host memory that takes part in a strided copy, and for fetched values.
    bounce: Resource,
    kernels: Arc<Kernels>,
    gpu: Arc<Gpu>,
}

impl CopyStream {
    pub fn new(gpu: &Arc<Gpu>, kernels: &Arc<Kernels>) -> Result<Self> {
        let (stream, bounce) = (gpu.create_stream(true)?, gpu.allocate_pinned(PIECE)?);
        Ok(Self { stream, bounce, kernels: kernels.clone(), gpu: gpu.clone() })
    }

    pub fn stream(&self) -> Handle {
        self.stream.handle
    }

    pub fn finish(&self) -> Result<()> {
        // SAFETY: the stream lives.
        Ok(unsafe { self.gpu.enter()?.synchronize(self.stream()) }?)
    }

    /// Fails if any kernel of this process has faulted, since the device then runs nothing more.
    pub fn check_health(&self) -> Result<()> {
        // SAFETY: the stream lives.
        is_done(unsafe { self.gpu.enter()?.query_stream(self.stream()) }).map(drop)
    }

    /// # Safety
    /// Both sides are valid for `shape`.
    pub unsafe fn copy(&self, dest: BufferRef, source: BufferRef, shape: Strided) -> Result<()> {
        // SAFETY: the caller vouches for both sides.
        unsafe { self.start_copy(dest, source, shape)? };
        self.finish()
    }

    /// # Safety
    /// Both sides are valid for `shape` until the copy stream is finished.
    pub unsafe fn start_copy(&self, dest: BufferRef, source: BufferRef, shape: Strided) -> Result<()> {
        let shape = shape.joined();
        // SAFETY: the caller vouches for both sides, and each branch gives them to someone who can reach them.
        unsafe {
            if shape.is_empty() || (dest.address == source.address && shape.count == 1) {
                Ok(())
            } else if !dest.is_on_device() && !source.is_on_device() {
                self.finish().map(|()| shm::copy_strided(dest.address, source.address, shape))
            } else if shape.count == 1 {
                let _entered = self.gpu.enter()?;
                Ok(self.gpu.driver.copy(self.stream(), dest.address, source.address, shape.block)?)
            } else if dest.suits_kernels() && source.suits_kernels() {
                self.kernels.copy(self.stream(), dest.address, source.address, shape)
            } else {
                shape.pieces(PIECE).try_for_each(|(to, from, piece)| {
                    let (dest, source, bounce) =
                        (dest.offset(to), source.offset(from), BufferRef::mapped(&self.bounce));
                    if piece.count == 1 {
                        return self.start_copy(dest, source, piece);
                    }
                    self.copy(bounce, source, piece.packing())?;
                    self.copy(dest, bounce, piece.unpacking())
                })
            }
        }
    }

    /// Returns the old value.
    ///
    /// # Safety
    /// `word` is aligned device memory, over a link that has atomics if the operation needs them.
    pub unsafe fn atomic(&self, word: *mut u8, atomic: Atomic) -> Result<u64> {
        // SAFETY: the caller vouches for the word, and the bounce buffer is read after the kernel has ended.
        unsafe {
            self.kernels.atomic(self.stream(), word, atomic, self.bounce.address())?;
            self.finish().map(|()| self.bounce.address().cast::<u64>().read())
        }
    }
}

//! A table of which few entries may be used, such as one with an entry for each PE of the job.

use bytemuck::Pod;
use std::ops::{Deref, DerefMut};

/// It starts as zeroes, and only the pages that are written cost memory.
pub struct SparseTable<T: Pod> {
    entries: *mut [T],
}

// SAFETY: it owns its entries, as a box does.
unsafe impl<T: Pod + Send> Send for SparseTable<T> {}
// SAFETY: the same.
unsafe impl<T: Pod + Sync> Sync for SparseTable<T> {}

impl<T: Pod> SparseTable<T> {
    /// `len` is not 0. The allocator's zeroes would not do: it may write them, or get them as huge pages.
    pub fn new(len: usize) -> std::io::Result<Self> {
        let (size, access) = (len * size_of::<T>(), libc::PROT_READ | libc::PROT_WRITE);
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: the mapping replaces no other, and the advice changes none of its bytes.
        let start = unsafe {
            let start =
                super::checked(libc::mmap(std::ptr::null_mut(), size, access, flags, -1, 0) as isize)?;
            libc::syscall(libc::SYS_madvise, start, size, libc::MADV_NOHUGEPAGE);
            start
        };
        Ok(Self { entries: std::ptr::slice_from_raw_parts_mut(start as *mut T, len) })
    }

    /// A child of `fork` does not get its pages, and must not use it.
    pub fn keep_from_children(&self) {
        let (start, size) = (self.entries.cast::<T>(), self.len() * size_of::<T>());
        // SAFETY: the mapping is this value's, and the advice changes none of its bytes.
        unsafe { libc::syscall(libc::SYS_madvise, start, size, libc::MADV_DONTFORK) };
    }
}

impl<T: Pod> Deref for SparseTable<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the mapping is this value's, and any bytes are a `T`.
        unsafe { &*self.entries }
    }
}

impl<T: Pod> DerefMut for SparseTable<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`.
        unsafe { &mut *self.entries }
    }
}

impl<T: Pod> Drop for SparseTable<T> {
    fn drop(&mut self) {
        // SAFETY: no reference to an entry outlives this value.
        unsafe { libc::munmap(self.entries.cast(), self.entries.len() * size_of::<T>()) };
    }
}

//! The borrows that collectives take as buffers, and their checks.

use crate::call::{check_lengths, misuse, runtime};
use crate::span::check_bytes_apart;
use crate::{Array, Pod, Result, Shared, shared::address};
use oxshmem_node::memory::Access;
use std::{ffi::CStr, ptr::slice_from_raw_parts_mut};

#[derive(Clone, Copy)]
pub struct Elements {
    pub bytes: *mut [u8],
    pub len: usize,
    /// Whether they are an [`Array`]'s.
    pub is_shared: bool,
}

/// No other crate can name it, and so none can add a buffer.
pub trait Buffer<T> {
    fn elements(&mut self) -> Elements;
}

/// What a collective can read: a borrow of an [`Array`] or a slice of one, or of a slice, an array or a
/// vector in this PE's own memory.
pub trait Source<T>: Buffer<T> {}

/// What it can write: as a [`Source`], but a borrow of this PE's own memory is `&mut`.
pub trait Dest<T>: Source<T> {}

fn elements<T>(first: *mut u8, len: usize, is_shared: bool) -> Elements {
    Elements { bytes: slice_from_raw_parts_mut(first, len * size_of::<T>()), len, is_shared }
}

/// Refuses a static variable, and two buffers that overlap.
#[inline]
pub fn check_usable(name: &CStr, buffers: &[Elements]) -> Result<()> {
    if let [dest, source] = buffers {
        check_bytes_apart(name, [dest.bytes, source.bytes], false)?;
    }
    // The engine would take it for symmetric, and write to that place on the other members, where it may be lent.
    let is_static = |buffer: &Elements| {
        let found = runtime().job.memory.find(buffer.bytes.cast(), 1, Access::Write);
        !buffer.is_shared && !buffer.bytes.is_empty() && found.is_some()
    };
    if buffers.iter().any(is_static) {
        return Err(misuse(
            name,
            "a buffer is a static variable; use an array of the world, a vector or a local",
        ));
    }
    Ok(())
}

/// Checks the lengths of an all-to-all among `size` members.
pub fn check_blocks(name: &CStr, dest: usize, source: usize, size: usize) -> Result<()> {
    if !source.is_multiple_of(size) {
        return Err(misuse(name, format_args!("{source} elements do not split among {size} PEs; pad them")));
    }
    check_lengths(name, dest, source)
}

macro_rules! shared {
    ($($type:ty),*) => {$(
        impl<T: Pod> Buffer<T> for &$type {
            fn elements(&mut self) -> Elements {
                elements::<T>(address(self), self.len(), true)
            }
        }
        impl<T: Pod> Source<T> for &$type {}
        impl<T: Pod> Dest<T> for &$type {}
    )*};
}
shared!([Shared<T>], Array<'_, T>);

macro_rules! private {
    ($([$($length:tt)*] $type:ty),*) => {$(
        impl<T: Pod, $($length)*> Buffer<T> for &$type {
            fn elements(&mut self) -> Elements {
                elements::<T>(self.as_ptr().cast_mut().cast(), self.len(), false)
            }
        }
        impl<T: Pod, $($length)*> Buffer<T> for &mut $type {
            fn elements(&mut self) -> Elements {
                elements::<T>(self.as_mut_ptr().cast(), self.len(), false)
            }
        }
        impl<T: Pod, $($length)*> Source<T> for &$type {}
        impl<T: Pod, $($length)*> Source<T> for &mut $type {}
        impl<T: Pod, $($length)*> Dest<T> for &mut $type {}
    )*};
}
private!([] [T], [] Vec<T>, [const N: usize] [T; N]);

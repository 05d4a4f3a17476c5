//! Symmetric elements that may be on the host or on a GPU.

use crate::call::{call, check_lengths, misuse};
use crate::shared::address;
use crate::{Context, Pod, Result, Shared};
use oxshmem_node::operands::Completion;
use std::{ffi::CStr, marker::PhantomData, ops::Range};

/// A run of symmetric elements, from a slice of an [`Array`](crate::Array) or from a
/// [`DeviceArray`](crate::DeviceArray). Code that is written for spans serves both.
///
/// ```
/// # use shmem_core::*;
/// let world = World::init()?;
/// let array = world.array::<u32>(4)?;
/// let (outbox, inbox) = (Span::of(&array[..2]), Span::of(&array[2..]));
/// outbox.write(&[3, 4])?;
/// world.context().put_span(inbox, outbox, (world.pe() + 1) % world.size())?;
/// world.barrier();
/// assert_eq!(inbox.slice(1..2)?.to_vec(), [4]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Span<'a, T> {
    address: usize,
    len: usize,
    elements: PhantomData<&'a [Shared<T>]>,
}

impl<'a, T: Pod> Span<'a, T> {
    /// The span of elements on the host.
    pub fn of(elements: &'a [Shared<T>]) -> Self {
        // SAFETY: only an array lends such a slice.
        unsafe { Self::from_raw(address(elements), elements.len()) }
    }

    /// # Safety
    /// The elements are part of a block that is held for `'a`.
    pub(super) unsafe fn from_raw(first: *mut u8, len: usize) -> Self {
        Self { address: first.expose_provenance(), len, elements: PhantomData }
    }

    /// The number of elements.
    pub fn len(self) -> usize {
        self.len
    }

    /// Whether there are no elements.
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The address of this PE's first element, as a kernel takes it.
    pub fn as_ptr(self) -> *mut T {
        std::ptr::with_exposed_provenance_mut(self.address)
    }

    pub(super) fn first(self) -> *mut u8 {
        self.as_ptr().cast()
    }

    pub(super) fn elements(self) -> *mut [T] {
        std::ptr::slice_from_raw_parts_mut(self.as_ptr(), self.len)
    }

    pub(super) fn bytes(self) -> usize {
        self.len * size_of::<T>()
    }

    /// The elements in `range`.
    pub fn slice(self, range: Range<usize>) -> Result<Self> {
        if range.start > range.end || range.end > self.len {
            let cause = format_args!("{range:?} is not inside {} elements; shorten it", self.len);
            return Err(misuse(c"Span::slice", cause));
        }
        Ok(Self { address: self.address + range.start * size_of::<T>(), len: range.len(), ..self })
    }

    /// Copies this PE's elements out.
    #[track_caller]
    pub fn to_vec(self) -> Vec<T> {
        let mut values = vec![T::zeroed(); self.len];
        if self.is_empty() {
            return values;
        }
        // SAFETY: both sides have this length, and the get completes before it returns.
        call(c"Span::to_vec", |runtime| unsafe {
            let (dest, me) = (values.as_mut_ptr().cast(), runtime.job.me as i32);
            runtime.context.get(dest, self.first(), self.bytes(), me, Completion::Local)
        });
        values
    }

    /// Copies `source`, which has the same length, into this PE's elements.
    #[track_caller]
    pub fn write(self, source: &[T]) -> Result<()> {
        const NAME: &CStr = c"Span::write";
        check_lengths(NAME, self.len, source.len())?;
        if self.is_empty() {
            return Ok(());
        }
        call(NAME, |runtime| {
            let (source, me) = (source.as_ptr().cast(), runtime.job.me as i32);
            // SAFETY: both sides have this length, and the put completes locally before it returns.
            unsafe { runtime.context.put(self.first(), source, self.bytes(), me, Completion::Local)? };
            runtime.context.quiet_pes(&[me])
        });
        Ok(())
    }
}

pub fn one_word(name: &CStr, word: Span<'_, u64>) -> Result<*mut u64> {
    match word.len() {
        1 => Ok(word.as_ptr()),
        len => Err(misuse(name, format_args!("a signal is one word, not {len}; slice the span"))),
    }
}

/// Refuses buffers that overlap, unless they are the same and that is allowed.
pub fn check_apart<T: Pod>(name: &CStr, [dest, source]: [Span<'_, T>; 2], in_place: bool) -> Result<()> {
    let bytes = |span: Span<'_, T>| std::ptr::slice_from_raw_parts_mut(span.first(), span.bytes());
    check_bytes_apart(name, [dest, source].map(bytes), in_place)
}

pub fn check_bytes_apart(name: &CStr, both: [*mut [u8]; 2], in_place: bool) -> Result<()> {
    let [dest, source] = both.map(|bytes| bytes.cast::<u8>()..bytes.cast::<u8>().wrapping_add(bytes.len()));
    if dest.start.max(source.start) >= dest.end.min(source.end) || (in_place && dest == source) {
        return Ok(());
    }
    Err(misuse(name, "dest overlaps source; use separate arrays"))
}

impl Context<'_> {
    /// [`put`](Self::put), from this PE's `source` to `pe`'s `dest`. Either may be on a GPU.
    #[track_caller]
    pub fn put_span<T: Pod>(&self, dest: Span<'_, T>, source: Span<'_, T>, pe: usize) -> Result<()> {
        const NAME: &CStr = c"Context::put_span";
        check_lengths(NAME, dest.len, source.len)?;
        // SAFETY: both spans have this length, and the put completes locally before it returns.
        self.generally(NAME, pe, &|context, pe| unsafe {
            context.put(dest.first(), source.first(), dest.bytes(), pe, Completion::Local)
        })
    }

    /// [`get`](Self::get), from `pe`'s `source` to this PE's `dest`. Either may be on a GPU.
    #[track_caller]
    pub fn get_span<T: Pod>(&self, dest: Span<'_, T>, source: Span<'_, T>, pe: usize) -> Result<()> {
        const NAME: &CStr = c"Context::get_span";
        check_lengths(NAME, dest.len, source.len)?;
        // SAFETY: both spans have this length, and the get completes before it returns.
        self.generally(NAME, pe, &|context, pe| unsafe {
            context.get(dest.first(), source.first(), dest.bytes(), pe, Completion::Local)
        })
    }
}

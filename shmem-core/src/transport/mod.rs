//! Moving bytes and applying atomics: `shm` for neighbours, and a [`Transport`] for every other PE.
//!
//! `shm` is plain functions over mapped addresses, so the on-node path meets no trait object.

pub mod accumulate;
pub mod shm;
pub mod ucx;

pub use crate::node::Status;

use crate::error::Result;
use crate::memory::Place;
use accumulate::Scale;
use std::ops::Range;
use std::sync::Arc;

/// What `oshinfo` says about each transport.
pub fn describe() -> String {
    let library =
        crate::settings::Settings::from_environment().ok().and_then(|settings| settings.ucx_library);
    format!("  shm: available\n  ucx: {}\n", ucx::describe(library.as_deref()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum AtomicOp {
    Fetch,
    Set,
    Swap,
    CompareSwap,
    Add,
    And,
    Or,
    Xor,
}

/// In the order of their numbers.
pub const ATOMIC_OPS: [AtomicOp; 8] = {
    use AtomicOp::*;
    [Fetch, Set, Swap, CompareSwap, Add, And, Or, Xor]
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Put,
    Get,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MemoryKind {
    Host,
    Cuda,
    Rocm,
}

/// A network card can use some memory until this is dropped.
pub type NetworkPin = Box<dyn Send + Sync>;

/// An atomic operation on a word of 4 or 8 bytes. Floating-point values travel as their bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Atomic {
    pub op: AtomicOp,
    pub width: u8,
    pub operand: u64,
    pub compare: u64,
}

/// A value of 4 or 8 bytes, which atomics treat as bits.
#[doc(hidden)]
pub trait Word: Copy {
    fn to_word(self) -> u64;
    fn from_word(word: u64) -> Self;
}

macro_rules! words {
    ($($type:ty: $bits:ty),*) => {$(
        impl Word for $type {
            #[inline(always)]
            fn to_word(self) -> u64 {
                <$bits>::from_ne_bytes(self.to_ne_bytes()).into()
            }

            #[inline(always)]
            fn from_word(word: u64) -> Self {
                Self::from_ne_bytes((word as $bits).to_ne_bytes())
            }
        }
    )*};
}
words!(i32: u32, u32: u32, f32: u32, i64: u64, u64: u64, f64: u64, isize: u64, usize: u64);

impl Atomic {
    #[inline(always)]
    pub fn of<T: Word>(op: AtomicOp, operand: T) -> Self {
        Self { op, width: size_of::<T>() as u8, operand: operand.to_word(), compare: 0 }
    }

    #[inline(always)]
    pub fn compare_swap<T: Word>(expected: T, value: T) -> Self {
        Self { compare: expected.to_word(), ..Self::of(AtomicOp::CompareSwap, value) }
    }

    /// An operation on 8 bytes.
    #[inline(always)]
    pub fn wide(op: AtomicOp, operand: u64) -> Self {
        Self { op, width: 8, operand, compare: 0 }
    }
}

/// `count` blocks of `block` bytes. Strides are in bytes, from one block's start to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strided {
    pub block: usize,
    pub count: usize,
    pub dest_stride: isize,
    pub source_stride: isize,
}

impl Strided {
    pub fn single(block: usize) -> Self {
        Self { block, count: 1, dest_stride: block as isize, source_stride: block as isize }
    }

    /// Where each block starts in the destination and in the source.
    pub fn offsets(self) -> impl Iterator<Item = (isize, isize)> {
        (0..self.count as isize).map(move |index| (index * self.dest_stride, index * self.source_stride))
    }

    pub fn is_empty(&self) -> bool {
        self.block == 0 || self.count == 0
    }

    pub fn bytes(&self) -> usize {
        self.block.saturating_mul(self.count)
    }

    /// The same bytes, as one block if they are contiguous.
    pub fn joined(self) -> Self {
        if self.count == 1 || self.is_contiguous() { Self::single(self.bytes()) } else { self }
    }

    /// From the source's blocks to a buffer in which they lie end to end.
    pub fn packing(self) -> Self {
        Self { dest_stride: self.block as isize, ..self }
    }

    /// From such a buffer to the destination's blocks.
    pub fn unpacking(self) -> Self {
        Self { source_stride: self.block as isize, ..self }
    }

    /// Parts of at most `most` bytes, each with its offsets in the destination and the source.
    pub fn pieces(self, most: usize) -> impl Iterator<Item = (isize, isize, Self)> {
        let together = (most / self.block.max(1)).max(1);
        (0..self.count).step_by(together).flat_map(move |first| {
            (0..self.block).step_by(most).map(move |done| {
                let start = |stride: isize| first as isize * stride + done as isize;
                let (block, count) = (most.min(self.block - done), together.min(self.count - first));
                (start(self.dest_stride), start(self.source_stride), Self { block, count, ..self })
            })
        })
    }

    /// Whether the blocks lie end to end on both sides.
    pub fn is_contiguous(&self) -> bool {
        self.dest_stride == self.block as isize && self.source_stride == self.block as isize
    }

    /// The bytes that one side touches, from its first block; `None` on overflow.
    pub fn extent(&self, stride: isize) -> Option<Range<isize>> {
        let last = stride.checked_mul(isize::try_from(self.count.saturating_sub(1)).ok()?)?;
        let extent = last.min(0)..last.max(0).checked_add_unsigned(self.block)?;
        extent.end.checked_sub(extent.start).map(|_| extent)
    }
}

/// When a call may return.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Completion {
    /// Once the local buffer is free again, or filled.
    Local,
    /// At once; the buffer stays busy until a quiet.
    Deferred,
}

/// How far a channel must come with one PE for some operations to complete locally.
#[derive(Clone, Copy)]
pub struct Ticket {
    pe: usize,
    answers: u64,
    requests: u64,
}

/// The wait loop, as a transport sees it.
pub trait Blocker {
    /// Blocks until `ready`, which needs `pe` to answer.
    fn await_answer(&self, pe: usize, ready: &mut dyn FnMut() -> Result<bool>) -> Result<()>;
}

/// One context's stream of operations to the PEs that are not neighbours.
///
/// In every unsafe method the local pointer is valid for the bytes named until the operation
/// completes locally, and the place was checked against this PE's own segments.
#[allow(clippy::missing_safety_doc)]
pub trait Channel: Send + Sync {
    unsafe fn put(&self, to: Target<'_>, source: *const u8, len: usize, completion: Completion)
    -> Result<()>;
    /// A put, then an atomic that the target applies after it.
    unsafe fn put_signal(
        &self,
        to: Target<'_>,
        source: *const u8,
        len: usize,
        signal: (Place, Atomic),
    ) -> Result<()>;
    unsafe fn put_strided(&self, to: Target<'_>, source: *const u8, shape: Strided) -> Result<()>;
    unsafe fn get(&self, from: Target<'_>, dest: *mut u8, len: usize, completion: Completion) -> Result<()>;
    unsafe fn get_strided(
        &self,
        from: Target<'_>,
        dest: *mut u8,
        shape: Strided,
        completion: Completion,
    ) -> Result<()>;
    fn atomic(&self, on: Target<'_>, atomic: Atomic) -> Result<()>;
    unsafe fn fetch_atomic(
        &self,
        on: Target<'_>,
        atomic: Atomic,
        fetched: *mut u8,
        completion: Completion,
    ) -> Result<()>;
    /// The source stays busy until a ticket is due, or a quiet.
    unsafe fn accumulate(
        &self,
        to: Target<'_>,
        source: *const u8,
        shape: Strided,
        scale: Scale,
    ) -> Result<()>;
    /// As [`Self::accumulate`], for blocks of `len` bytes that each have a place and a source.
    unsafe fn accumulate_vector(
        &self,
        pe: usize,
        blocks: &[(Place, *const u8)],
        len: usize,
        scale: Scale,
        blocker: &dyn Blocker,
    ) -> Result<()>;
    /// Covers the writes to `pe` so far, and with `reads` the gets too. `None` if they are complete locally.
    fn ticket(&self, pe: usize, reads: bool) -> Option<Ticket>;
    fn is_due(&self, ticket: Ticket) -> bool;
    fn await_due(&self, ticket: Ticket, blocker: &dyn Blocker) -> Result<()>;
    /// Has the network card start a transfer that a quiet completes. False if it cannot reach all of it.
    unsafe fn start_rdma(&self, way: Way, at: Target<'_>, local: *mut [u8], kind: MemoryKind)
    -> Result<bool>;
    /// Orders what came before ahead of what follows, for each target.
    fn fence(&self);
    /// Completes the operations to `pes`, or to all.
    fn quiet(&self, pes: Option<&[usize]>, blocker: &dyn Blocker) -> Result<()>;
}

/// The far end of an operation, and how to wait for it.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub pe: usize,
    pub place: Place,
    pub blocker: &'a dyn Blocker,
}

/// A way to reach the PEs that are not neighbours. It serves their operations without being asked.
pub trait Transport: Send + Sync {
    /// The default context's channel. Messages travel on it too.
    fn default_channel(&self) -> &dyn Channel;
    fn open_channel(&self) -> Result<Arc<dyn Channel>>;
    /// Sends what is held back and handles what has come in; true if there was any.
    fn progress(&self) -> Result<bool>;
    /// Sends a collective's message at once. It arrives after the default channel's earlier fenced puts.
    fn send(&self, pe: usize, group: u64, bytes: &[u8], blocker: &dyn Blocker) -> Result<()>;
    /// The oldest message from `pe` for `group`.
    fn receive(&self, pe: usize, group: u64) -> Option<Vec<u8>>;
    /// Asks what `pe` is doing, and returns the answer once it is in. Fails if it stays out too long.
    fn probe(&self, pe: usize) -> Result<Option<Status>>;
    /// Has `pe` announce on its node that the program ends the job. It does not wait.
    fn announce_end(&self, pe: usize, status: i32);
    /// A range of the heap, by offset, is about to hold blocks.
    fn register(&self, range: Range<usize>) -> Result<()>;
    /// Why the network card cannot use such memory. With `forced`, doubts do not count.
    fn device_obstacle(&self, kind: MemoryKind, forced: bool) -> Option<&'static std::ffi::CStr>;
    /// Lets peers reach a segment of the device heap.
    ///
    /// # Safety
    /// It stays mapped until it is deregistered, or the transport is closed.
    unsafe fn register_device(
        &self,
        place: Place,
        start: *mut u8,
        len: usize,
        kind: MemoryKind,
    ) -> Result<()>;
    /// Readies device memory to be the local side of transfers.
    ///
    /// # Safety
    /// It stays mapped until the result is dropped.
    unsafe fn pin_device(&self, start: *mut u8, len: usize, kind: MemoryKind) -> Result<NetworkPin>;
    /// Drops this PE's keys to its peers' copies of a registered range.
    fn forget(&self, range: Range<usize>);
    /// Drops this PE's keys to its peers' memory at these places.
    fn forget_keys(&self, places: Range<u64>);
    /// Unpins a segment of the device heap whose keys every peer has dropped.
    fn deregister_device(&self, places: Range<u64>);
    /// Unpins a range that every peer has forgotten.
    fn deregister(&self, range: Range<usize>);
    /// Returns once everything sent on any channel, messages included, has been applied.
    fn drain(&self, blocker: &dyn Blocker) -> Result<()>;
    /// From now on, peers may close their connections.
    fn expect_goodbyes(&self);
    /// Closes the connections, once no PE will send again.
    fn close(&self);
    /// The threads that the transport runs.
    fn threads(&self) -> usize;
    /// The route to `pe` in words.
    fn route(&self, pe: usize) -> Result<String>;
}

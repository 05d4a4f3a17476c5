//! A profile as it is stored: one file for each PE, which the PE updates in place while it runs.
//!
//! A file is a [`Header`] and then records, up to `Header::used`. A record is a [`RecordHeader`], one of the
//! structures below, and a tail of bytes. It starts at a multiple of [`ALIGN`], and that offset is its id.
//! It refers only to earlier records, and 0 refers to none. Zeros between records are padding.
//! All numbers are little-endian. Times are ticks of the PE's own clock, unless their name says otherwise.
//!
//! A reader skips the kinds that it does not know. Any other change needs a new [`VERSION`].

use std::cell::Cell;
use std::path::Path;

pub const MAGIC: [u8; 8] = *b"OXSHPROF";
pub const VERSION: u64 = 1;
/// A cache line, so that threads do not share one.
pub const ALIGN: usize = 64;
/// Class `k` holds the sizes from `2^k` up to the next; the last has no upper end.
pub const SIZE_CLASSES: usize = 32;

/// It has one writer at a time.
pub type Counter = Cell<u64>;

/// # Safety
/// The type has no padding, and any bytes are a valid value.
pub unsafe trait Plain: Sized {
    /// The value at the start of `bytes`, and the rest of them.
    fn split(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (own, rest) = bytes.split_at_checked(size_of::<Self>())?;
        // SAFETY: there are enough bytes, and any are valid.
        Some((unsafe { own.as_ptr().cast::<Self>().read_unaligned() }, rest))
    }
}

pub trait ProfileRecord: Plain {
    const KIND: u64;
}

macro_rules! structures {
    ($($(#[$doc:meta])* $name:ident $(= $kind:literal)? { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Default)]
        #[repr(C)]
        pub struct $name { $($(#[$field_doc])* pub $field: $type,)* }
        // SAFETY: every field is made of 64-bit numbers.
        unsafe impl Plain for $name {}
        $(impl ProfileRecord for $name { const KIND: u64 = $kind; })?
    )*};
}

structures! {
    Header {
        magic: u64,
        version: u64,
        used: Counter,
        /// Random, and equal on the PEs of one job.
        job: u64,
        pe: u64,
        n_pes: u64,
        node: u64,
        /// 1 under `SHMEM_PROFILE_SYNC`.
        synced: u64,
        /// 1 once the PE has reached its finalize or a normal exit.
        finished: Counter,
        /// 1 if the file could not grow, so that later records are missing.
        full: Counter,
        /// The end of init.
        start: Counter,
        ticks_per_second: Counter,
        /// 1 if the timeline has reached its bound.
        timeline_full: Counter,
    }
    RecordHeader {
        kind: u64,
        /// Of the structure and its tail.
        len: u64,
    }
    /// Its tail is the host's name, a NUL, and the program's path.
    Process = 1 {}
    /// Its tail is a call's name.
    Name = 2 {}
    /// Its tail is a module's path or, if `address` is 0, a place in the source.
    CallSite = 3 {
        address: u64,
        /// See [`module_stamp`].
        stamp: [u64; 2],
    }
    /// Its tail is the name.
    Region = 4 {
        parent: u64,
        /// Stands for the whole path, on every PE. It is 0 outside all regions.
        key: u64,
    }
    Thread = 5 {
        /// 0 for the thread that called init.
        number: u64,
        /// The [`RegionTime`] that is being timed, and the ticks of it that are known but not yet in that record.
        timed: Counter,
        pending_ticks: Counter,
        /// The [`Calls`] in which the thread is blocked.
        blocked_in: Counter,
    }
    /// One thread's time in one region, without the regions inside it.
    RegionTime = 6 {
        thread: u64,
        region: u64,
        count: Counter,
        ticks: Counter,
    }
    /// One thread's calls of one name, from one place, in one region. `ticks` leaves waits out.
    Calls = 7 {
        count: Counter,
        bytes: Counter,
        ticks: Counter,
        /// By [`Locality`].
        routes: [Counter; 3],
        thread: u64,
        region: u64,
        name: u64,
        place: u64,
        sizes: [Counter; SIZE_CLASSES],
    }
    /// Time that `SHMEM_PROFILE_SYNC` spent at some [`Calls`], for one cause.
    BarrierWait = 8 {
        calls: u64,
        /// The PE that came last, plus one; 0 for the barrier's own cost, and of draining streams.
        late_pe: u64,
        /// The key of the region that caused it.
        cause: u64,
        nanoseconds: Counter,
    }
    Traffic {
        count: Counter,
        bytes: Counter,
    }
    /// One thread's operations on one PE.
    Peer = 9 {
        pe: u64,
        /// By [`Flow`].
        flows: [Traffic; 2],
    }
    /// What one thread's collectives sent to each of the PEs in its tail, which are 32-bit numbers.
    Fanout = 10 {
        each: Traffic,
    }
    Span {
        /// A [`Calls`] or a [`Region`].
        what: Counter,
        is_wait: Counter,
        start: Counter,
        end: Counter,
    }
    /// A part of one thread's timeline.
    Spans = 11 {
        thread: u64,
        len: Counter,
        spans: [Span; 31],
    }
    /// The part of some [`Calls`]' own time in which they waited for one PE's write, for one cause.
    Delay = 12 {
        calls: u64,
        sender: u64,
        /// The key of the sender's region.
        cause: u64,
        nanoseconds: Counter,
    }
}

#[derive(Clone, Copy)]
pub enum Locality {
    Own,
    SharedMemory,
    Network,
}

/// Atomics count as sent, whether or not they fetch.
#[derive(Clone, Copy)]
pub enum Flow {
    Sent,
    Fetched,
}

#[inline(always)]
pub fn add(word: &Counter, more: u64) {
    word.set(word.get().wrapping_add(more));
}

impl Traffic {
    #[inline(always)]
    pub fn add(&self, bytes: u64) {
        add(&self.count, 1);
        add(&self.bytes, bytes);
    }
}

/// A file's size and the second of its last change, which tell that a program was built again.
pub fn module_stamp(module: &Path) -> [u64; 2] {
    use std::os::unix::fs::MetadataExt;
    module.metadata().map_or([0; 2], |file| [file.size(), file.mtime() as u64])
}

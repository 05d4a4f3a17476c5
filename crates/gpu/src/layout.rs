//! What the library shares with device code. `include/oxshmem/state.h` has the twin of everything here,
//! says what each field means, and gives the rules for changing them.

use oxshmem_node::operands::Strided;
use std::sync::atomic::AtomicU64;

pub const STATE_VERSION: u64 = 2;

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Shape {
    block: usize,
    count: usize,
    dest_stride: isize,
    source_stride: isize,
}

impl From<Strided> for Shape {
    fn from(Strided { block, count, dest_stride, source_stride }: Strided) -> Self {
        Self { block, count, dest_stride, source_stride }
    }
}

impl From<Shape> for Strided {
    fn from(Shape { block, count, dest_stride, source_stride }: Shape) -> Self {
        Self { block, count, dest_stride, source_stride }
    }
}

pub const COMMAND_PUT: u64 = 0;
pub const COMMAND_GET: u64 = 1;
pub const COMMAND_ATOMIC: u64 = 2;
pub const COMMAND_FAIL: u64 = 3;

pub const BY_VALUE: u64 = 1;
pub const AFTER_EARLIER: u64 = 2;
pub const ANSWERED: u64 = 4;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Command {
    pub kind: u64,
    pub flags: u64,
    pub pe: i64,
    pub call: usize,
    pub remote: usize,
    pub local: usize,
    pub shape: Shape,
    pub op: u64,
    pub operand: u64,
    pub compare: u64,
    pub fences: u64,
    spare: [u64; 2],
}

pub const ENTRY_COPY: u64 = 0;
pub const ENTRY_ATOMIC: u64 = 1;
pub const ENTRY_TEXT: u64 = 2;

pub const ORDERED: u64 = 1;
pub const LARGE: u64 = 2;
pub const ENTRY_FLAGS: u64 = 256;

/// The fields of an entry that the device only reads.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct EntryWork {
    pub kind: u64,
    pub dest: usize,
    pub source: usize,
    pub shape: Shape,
    pub op: u64,
    pub operand: u64,
    pub compare: u64,
}

#[repr(C)]
pub struct Entry {
    pub tag: AtomicU64,
    pub work: std::cell::UnsafeCell<EntryWork>,
    pub done: AtomicU64,
    spare: [u64; 4],
}

#[repr(C)]
pub struct HostCounters {
    pub completed: AtomicU64,
    pub overdue: AtomicU64,
    pub time: AtomicU64,
    pub waiting_since: AtomicU64,
    spare: [u64; 4],
}

/// The size of `Counters`, which only the device touches.
pub const COUNTERS_BYTES: usize = 3 * 128;

pub const NO_ATOMICS: u64 = 1;
pub const RDMA: u64 = 2;

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct State {
    pub version: u64,
    pub my_pe: i32,
    pub n_pes: i32,
    pub heap: usize,
    pub heap_bytes: usize,
    pub peers: usize,
    pub teams: usize,
    pub counters: usize,
    pub host: usize,
    pub ring: usize,
    pub ring_slots: usize,
    pub payload_bytes: usize,
    pub posted: usize,
    pub laps: usize,
    pub inbox: usize,
    pub inbox_entries: usize,
    pub patience: u64,
    pub rdma_above: usize,
}

const _: () = assert!(size_of::<Command>() == 128 && size_of::<Entry>() == 128 && size_of::<State>() == 136);

//! The wire format: a batch is a [`Header`] and then [`Record`]s, packed and little-endian.
//!
//! Decoding checks only the form. Whether a record names real memory is `serve`'s business.
//!
//! To add a kind of record, add a row to the table below and an arm to `serve`.

use oxshmem_node::accumulate::Scale;
use oxshmem_node::memory::Place;
use oxshmem_node::operands::{ATOMIC_OPS, Atomic, AtomicOp};
use oxshmem_node::status::Status;

/// Declares the records. A field of bytes comes last, so that it can be filled in or sent apart.
macro_rules! records {
    ($($(#[$doc:meta])* $tag:literal $kind:ident { $($field:ident: $type:ty),* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Record<'a> {
            $($(#[$doc])* $kind { $($field: $type),* },)*
        }

        impl<'a> Field<'a> for Record<'a> {
            #[inline(always)]
            fn write(self, out: &mut impl Sink) {
                match self {
                    $(Self::$kind { $($field),* } => {
                        out.put(&[$tag]);
                        $($field.write(out);)*
                    })*
                }
            }

            #[inline(always)]
            fn read(from: &mut Reader<'a>) -> Option<Self> {
                match u8::read(from)? {
                    $($tag => Some(Self::$kind { $($field: Field::read(from)?),* }),)*
                    _ => None,
                }
            }
        }
    };
}

records! {
    1 Put { place: Place, data: &'a [u8] }
    /// `data` holds the blocks end to end.
    2 PutStrided { place: Place, stride: i64, block: u32, data: &'a [u8] }
    3 Atomic { place: Place, atomic: Atomic }
    /// Answered by as many `Data` as it takes.
    4 Get { place: Place, len: u32 }
    /// Answered by one `Data`.
    5 GetStrided { place: Place, stride: i64, block: u32, count: u32 }
    /// Answered by one `Data`.
    6 FetchAtomic { place: Place, atomic: Atomic }
    /// Answers come in the order of their questions, so none names an address of the asker's.
    7 Data { data: &'a [u8] }
    8 AskKey { place: Place }
    /// The registered range around the place that was asked for. Without a key, RMA cannot reach it.
    9 Key { start: Place, len: u64, address: u64, key: &'a [u8] }
    /// A piece of a collective's message, of which `rest` more bytes follow.
    10 Message { group: u64, rest: u64, data: &'a [u8] }
    /// Stops or restarts a group's messages.
    11 Throttle { group: u64, stop: bool }
    /// The first record from a context's own worker, which says where to answer.
    12 Hello { address: &'a [u8] }
    13 Ping {}
    14 Pong { status: Status }
    /// The sender ends the job.
    15 End { ending: u32 }
    /// `data` holds the blocks end to end.
    20 Accumulate { place: Place, stride: i64, block: u32, scale: Scale, data: &'a [u8] }
    /// `data` holds a place and then its block, for each block.
    21 AccumulateVector { block: u32, scale: Scale, data: &'a [u8] }
}

/// The most that a record takes beside its bytes. An accumulate takes less than twice that.
pub const RECORD_OVERHEAD: usize = 32;

/// Who sent a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// A secret of the job's, so that a stray message is never applied.
    pub job: u64,
    pub pe: u32,
    /// 0 for the service worker.
    pub channel: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub origin: Origin,
    /// The bytes in the sender's earlier batches.
    pub position: u64,
    /// The bytes of the receiver's batches that the sender has applied.
    pub applied: u64,
    pub wants_ack: bool,
}

impl Header {
    pub const SIZE: usize = 33;
}

/// Where encoded bytes go.
pub trait Sink {
    fn put(&mut self, bytes: &[u8]);
}

impl Sink for Vec<u8> {
    fn put(&mut self, bytes: &[u8]) {
        self.extend_from_slice(bytes);
    }
}

impl Sink for &mut [u8] {
    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) {
        self.split_off_mut(..bytes.len()).expect("the room was measured").copy_from_slice(bytes);
    }
}

/// Counts the bytes.
impl Sink for usize {
    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) {
        *self += bytes.len();
    }
}

/// A batch being read. The bytes of its last record may lie apart, in `tail`.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    rest: &'a [u8],
    tail: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(first: &'a [u8], second: &'a [u8]) -> Self {
        if first.is_empty() { Self { rest: second, tail: first } } else { Self { rest: first, tail: second } }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.rest.len() + self.tail.len()
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn to_vec(self) -> Vec<u8> {
        [self.rest, self.tail].concat()
    }
}

pub trait Field<'a>: Copy {
    fn write(self, out: &mut impl Sink);
    fn read(from: &mut Reader<'a>) -> Option<Self>;

    #[inline(always)]
    fn size(self) -> usize {
        let mut size = 0;
        self.write(&mut size);
        size
    }
}

/// Makes the record that ends `encoded`, whose bytes were left empty, claim the `len` that follow.
#[inline(always)]
pub fn claim_bytes(encoded: &mut [u8], len: usize) {
    *encoded.last_chunk_mut().expect("a record of bytes ends in their count") = (len as u32).to_le_bytes();
}

macro_rules! integer_fields {
    ($($integer:ty),*) => {$(
        impl Field<'_> for $integer {
            #[inline(always)]
            fn write(self, out: &mut impl Sink) {
                out.put(&self.to_le_bytes());
            }

            #[inline(always)]
            fn read(from: &mut Reader<'_>) -> Option<Self> {
                let (bytes, rest) = from.rest.split_first_chunk()?;
                from.rest = rest;
                Some(Self::from_le_bytes(*bytes))
            }
        }
    )*};
}
integer_fields!(u8, u32, u64, i64);

macro_rules! struct_fields {
    ($($name:ident { $($field:tt),* })*) => {$(
        impl Field<'_> for $name {
            #[inline(always)]
            fn write(self, out: &mut impl Sink) {
                $(self.$field.write(out);)*
            }

            #[inline(always)]
            #[allow(clippy::init_numbered_fields)]
            fn read(from: &mut Reader<'_>) -> Option<Self> {
                Some(Self { $($field: Field::read(from)?),* })
            }
        }
    )*};
}
struct_fields! {
    Place { 0 }
    Origin { job, pe, channel }
    Header { origin, position, applied, wants_ack }
}

impl Field<'_> for bool {
    fn write(self, out: &mut impl Sink) {
        u8::from(self).write(out);
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        u8::read(from).filter(|&byte| byte < 2).map(|byte| byte == 1)
    }
}

impl<'a> Field<'a> for &'a [u8] {
    #[inline(always)]
    fn write(self, out: &mut impl Sink) {
        (self.len() as u32).write(out);
        out.put(self);
    }

    #[inline(always)]
    fn read(from: &mut Reader<'a>) -> Option<Self> {
        let len = u32::read(from)? as usize;
        if from.rest.is_empty() { &mut from.tail } else { &mut from.rest }.split_off(..len)
    }
}

impl Field<'_> for Atomic {
    #[inline(always)]
    fn write(self, out: &mut impl Sink) {
        ((self.op as u8) << 1 | u8::from(self.width == 8)).write(out);
        self.operand.write(out);
        if self.op == AtomicOp::CompareSwap {
            self.compare.write(out);
        }
    }

    #[inline(always)]
    fn read(from: &mut Reader<'_>) -> Option<Self> {
        let (code, operand) = (u8::read(from)?, u64::read(from)?);
        let op = *ATOMIC_OPS.get(usize::from(code >> 1))?;
        let compare = if op == AtomicOp::CompareSwap { u64::read(from)? } else { 0 };
        Some(Self { op, width: 4 << (code & 1), operand, compare })
    }
}

impl Field<'_> for Status {
    fn write(self, out: &mut impl Sink) {
        match self {
            Self::Running => out.put(&[0]),
            Self::Left => out.put(&[1]),
            Self::Gone => out.put(&[2]),
            Self::Stuck { episode, checks } => {
                out.put(&[3]);
                episode.write(out);
                checks.write(out);
            }
        }
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        match u8::read(from)? {
            0 => Some(Self::Running),
            1 => Some(Self::Left),
            2 => Some(Self::Gone),
            3 => Some(Self::Stuck { episode: Field::read(from)?, checks: Field::read(from)? }),
            _ => None,
        }
    }
}

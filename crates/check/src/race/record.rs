//! What a PE tells the owner of the memory that it touches.
//!
//! A time is a count of one PE's own operations. Every type here has a fixed layout and no pointers,
//! because records travel as bytes.

use crate::footprint::Footprint;
use oxshmem_node::memory::Access;

pub type Time = u64;
pub const NEVER: Time = Time::MAX;

#[derive(Clone, Copy, Debug)]
#[repr(C, u32)]
pub enum LogRecord {
    Access(LoggedAccess),
    /// The sender fenced a context that had operations on their way to this PE.
    Fence {
        context: u32,
        time: Time,
    },
    Quiet {
        context: u32,
        time: Time,
    },
    /// From `since` on, the sender comes after everything that `pe` did up to `time`.
    Knows {
        pe: u32,
        time: Time,
        since: Time,
    },
    /// At `time` the sender read the word at `place`, which showed what `writer` sent at `sent`.
    Saw {
        writer: u32,
        place: u64,
        sent: Time,
        time: Time,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct LoggedAccess {
    /// In places, so that it means the same on every PE.
    pub footprint: Footprint,
    pub time: Time,
    /// The sum of the sender's clock: an access that follows another has the greater one.
    pub depth: u64,
    /// The place of the signal that announces the data, or [`NO_SIGNAL`].
    pub signal: u64,
    pub context: u32,
    /// The call and its site, in the sender's own table.
    pub caller: u32,
    pub kind: Kind,
    pub completed_by: CompletedBy,
    /// Whether it lands after the sender's earlier fenced operations.
    pub follows_fences: bool,
}

pub const NO_SIGNAL: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, u8)]
pub enum Kind {
    Read,
    Write,
    /// With the number of its type.
    Accumulate(u8),
    Atomic {
        writes: bool,
        family: Family,
    },
}

impl From<Access> for Kind {
    fn from(access: Access) -> Self {
        if access == Access::Write { Self::Write } else { Self::Read }
    }
}

/// Atomics on one word exclude each other only inside one family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Family {
    pub floating: bool,
    /// Its context's team descends from `SHMEM_TEAM_SHARED`.
    pub of_shared_team: bool,
}

/// What an access needs before others may count on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum CompletedBy {
    Return,
    /// A quiet, or the sight of it or of something that was fenced behind it.
    Delivery,
    /// A quiet alone, as for a non-blocking get.
    Quiet,
}

impl LoggedAccess {
    /// One that is over when its call returns. The recorder fills in the times.
    pub fn new(footprint: Footprint, kind: Kind, caller: u32) -> Self {
        let (signal, completed_by) = (NO_SIGNAL, CompletedBy::Return);
        Self {
            footprint,
            time: 0,
            depth: 0,
            signal,
            context: 0,
            caller,
            kind,
            completed_by,
            follows_fences: false,
        }
    }

    pub fn writes(&self) -> bool {
        matches!(self.kind, Kind::Write | Kind::Accumulate(_) | Kind::Atomic { writes: true, .. })
    }

    /// For two that overlap.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        let exclusive = match (self.kind, other.kind) {
            (Kind::Atomic { family: a, .. }, Kind::Atomic { family: b, .. }) => {
                a == b && self.footprint == other.footprint
            }
            (Kind::Accumulate(a), Kind::Accumulate(b)) => a == b,
            _ => false,
        };
        (self.writes() || other.writes()) && !exclusive
    }
}

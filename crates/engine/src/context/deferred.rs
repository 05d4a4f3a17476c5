//! The operations that streams and plans hold for later. Each is checked when it is described, so
//! that an error names the call that was wrong.

use super::{Context, watch::Watch};
use crate::job::Job;
use oxshmem_base::{error::Result, values::Comparison};
use oxshmem_gpu::operands::{DeviceWord, Move};
use oxshmem_node::memory::{Access, Symmetric, not_null};
use oxshmem_node::operands::{Atomic, Completion, Strided, Way};

/// What an operation's check found.
pub enum Checked<T> {
    /// Nothing moves.
    Empty,
    /// Only host memory takes part, and this is the symmetric side.
    Host(Symmetric),
    Device(T),
}

/// A put or a get. `pe` is a world PE.
#[derive(Clone, Copy)]
pub struct Transfer {
    pub way: Way,
    pub dest: *mut u8,
    pub source: *const u8,
    pub shape: Strided,
    pub pe: i32,
}

/// A set or an add on a signal word of a world PE.
#[derive(Clone, Copy)]
pub struct Signal {
    pub word: *mut u64,
    pub update: Atomic,
    pub pe: i32,
}

/// A wait on one of this PE's signal words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Wait {
    pub word: *const u64,
    pub comparison: Comparison,
    pub value: u64,
}

macro_rules! addresses_for_any_thread {
    ($($type:ty),*) => {$(
        // SAFETY: it holds only addresses, and whoever runs the operation vouches for their memory.
        unsafe impl Send for $type {}
        // SAFETY: as above.
        unsafe impl Sync for $type {}
    )*};
}
addresses_for_any_thread!(Transfer, Signal, Wait);

impl Transfer {
    pub fn contiguous(way: Way, dest: *mut u8, source: *const u8, len: usize, pe: i32) -> Self {
        Self { way, dest, source, shape: Strided::single(len), pe }
    }

    /// The symmetric side's name, address and stride.
    pub(crate) fn remote(&self) -> (&'static str, *mut u8, isize) {
        match self.way {
            Way::Put => ("dest", self.dest, self.shape.dest_stride),
            Way::Get => ("source", self.source.cast_mut(), self.shape.source_stride),
        }
    }

    pub(crate) fn local(&self) -> *mut u8 {
        if self.way == Way::Put { self.source.cast_mut() } else { self.dest }
    }

    pub(crate) fn check(&self, context: &Context) -> Result<Checked<Move>> {
        let pe = context.members().resolve("PE", self.pe)?;
        if self.shape.is_empty() {
            return Ok(Checked::Empty);
        }
        if let Some(transfer) = context.find_move(self.way, self.dest, self.source, self.shape, pe)? {
            return Ok(Checked::Device(transfer));
        }
        let (role, address, stride) = self.remote();
        not_null(if self.way == Way::Put { "source" } else { "dest" }, self.local())?;
        let access = if self.way == Way::Put { Access::Write } else { Access::Read };
        let object = context.locate_strided(role, address, self.shape, stride, access)?;
        context.job().memory.on(pe, object).map(|_| Checked::Host(object))
    }

    /// # Safety
    /// The local side is valid for `shape`.
    pub(crate) unsafe fn run(&self, context: &Context) -> Result<()> {
        let Self { way, dest, source, shape, pe } = *self;
        // SAFETY: the context checks the symmetric side, and the caller vouches for the other.
        unsafe {
            match (way, shape.count) {
                (Way::Put, 1) => context.put(dest, source, shape.block, pe, Completion::Local),
                (Way::Get, 1) => context.get(dest, source, shape.block, pe, Completion::Local),
                (Way::Put, _) => context.put_strided(dest, source, shape, pe),
                (Way::Get, _) => context.get_strided(dest, source, shape, pe, Completion::Local),
            }
        }
    }
}

impl Signal {
    pub(crate) fn check(&self, context: &Context) -> Result<Checked<DeviceWord>> {
        let pe = context.members().resolve("PE", self.pe)?;
        if let Some(word) = context.find_word("sig_addr", self.word.cast(), self.update.width, pe)? {
            return Ok(Checked::Device(word));
        }
        let word = context.locate_word("sig_addr", self.word.cast(), self.update)?;
        context.job().memory.on(pe, word).map(|_| Checked::Host(word))
    }

    /// It arrives after the context's earlier puts to the same PE.
    pub(crate) fn run(&self, context: &Context) -> Result<()> {
        context.fence();
        context.atomic(self.word.cast(), self.update, self.pe)
    }
}

impl Wait {
    pub(crate) fn watch<'a>(&self, job: &'a Job) -> Result<Watch<'a, u64>> {
        Watch::one(job, self.word, self.comparison, self.value)
    }

    pub(crate) fn is_met(&self, job: &Job) -> Result<bool> {
        self.watch(job)?.peek()
    }

    pub(crate) fn run(&self, job: &Job) -> Result<()> {
        self.watch(job)?.first(true).map(drop)
    }
}

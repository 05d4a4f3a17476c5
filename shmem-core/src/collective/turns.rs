//! The order of a group's collectives when some of them run on streams.
//!
//! Invariant: they run one at a time, in the order in which this PE called them. Every member calls
//! them in the same order, so they match, whichever streams they are on.

use super::Group;
use crate::error::Result;
use crate::job::vigil::Awaited;
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

#[derive(Default)]
pub struct Turns {
    /// Relaxed: one thread at a time calls a group's collectives.
    reserved: AtomicU64,
    finished: AtomicU64,
}

/// The right to run one collective, after those before it.
pub struct Turn {
    group: Arc<Group>,
    number: u64,
    /// An error if another thread was in one of the group's collectives when this one was called.
    alone: Result<()>,
}

thread_local!(static HAS_TURN: Cell<bool> = const { Cell::new(false) });

impl Group {
    pub fn reserve_turn(self: Arc<Self>) -> Turn {
        Turn { number: self.turns.reserved.fetch_add(1, Relaxed), alone: self.check_vacant(), group: self }
    }

    /// Waits for the collectives that are on streams. Each collective starts with this.
    #[inline(always)]
    pub fn await_streams(&self) -> Result<()> {
        let reserved = self.turns.reserved.load(Relaxed);
        if self.has_finished(reserved) { Ok(()) } else { self.await_turn(reserved) }
    }

    #[inline(always)]
    fn has_finished(&self, turns: u64) -> bool {
        // Pairs with the store in `Turn::run`, and acquires the group's state.
        self.turns.finished.load(Acquire) >= turns
    }

    #[cold]
    fn await_turn(&self, number: u64) -> Result<()> {
        if HAS_TURN.get() { Ok(()) } else { self.job().wait(Awaited::Anyone, || self.has_finished(number)) }
    }
}

impl Turn {
    pub fn run(self, collective: impl FnOnce(&Group) -> Result<()>) -> Result<()> {
        self.alone?;
        self.group.await_turn(self.number)?;
        HAS_TURN.set(true);
        let result = collective(&self.group);
        HAS_TURN.set(false);
        // Pairs with the load in `has_finished`.
        self.group.turns.finished.store(self.number + 1, Release);
        result
    }
}

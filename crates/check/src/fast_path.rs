//! Lets a flood of atomics pass without the checker's lock.
//!
//! While the race check rests, an atomic on the default context needs only to lie inside an object.
//! Invariant: taking the lock closes this path, so no free and no audit can come in between.

use crate::state::State;
use oxshmem_engine::context::Context;
use oxshmem_node::memory::Symmetric;
use oxshmem_node::operands::Atomic;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The addresses of one object. Relaxed: it opens only in a PE that has had one thread so far.
#[derive(Default)]
pub struct AtomicFastPath {
    start: AtomicU64,
    end: AtomicU64,
}

impl AtomicFastPath {
    #[inline]
    pub fn admits(&self, context: &Context, word: Symmetric, atomic: Atomic) -> bool {
        let address = word.here() as u64;
        address + u64::from(atomic.width) <= self.end.load(Relaxed)
            && address >= self.start.load(Relaxed)
            && context.id() == 0
    }

    /// Follows an atomic on `word` that passed every check.
    #[inline]
    pub fn offer(&self, state: &mut State, word: Symmetric) {
        if !state.has_threads
            && state.recorder().is_none()
            && state.objects.owners(word.here() as u64).is_none()
            && let Some(object) = state.objects.recent_around(word.here() as u64)
        {
            state.heard_from_peer();
            self.start.store(object.start, Relaxed);
            self.end.store(object.end, Relaxed);
        }
    }

    #[inline]
    pub fn close(&self) {
        self.end.store(0, Relaxed);
    }
}

//! Lets a flood of atomics pass without the books.
//!
//! While the race check rests, an atomic on the default context needs only to lie inside an object.
//! Invariant: opening the books closes the shortcut, so no free and no audit can come in between.

use crate::books::Books;
use oxshmem_engine::context::Context;
use oxshmem_node::memory::Symmetric;
use oxshmem_node::operands::Atomic;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The addresses of one object. Relaxed: it opens only in a PE that has had one thread so far.
#[derive(Default)]
pub struct Shortcut {
    start: AtomicU64,
    end: AtomicU64,
}

impl Shortcut {
    #[inline]
    pub fn admits(&self, context: &Context, word: Symmetric, atomic: Atomic) -> bool {
        let address = word.here() as u64;
        address + u64::from(atomic.width) <= self.end.load(Relaxed)
            && address >= self.start.load(Relaxed)
            && context.id() == 0
    }

    /// Follows an atomic on `word` that passed every check.
    #[inline]
    pub fn offer(&self, books: &mut Books, word: Symmetric) {
        if !books.has_threads
            && books.recorder().is_none()
            && books.objects.owners(word.here() as u64).is_none()
            && let Some(object) = books.objects.recent_around(word.here() as u64)
        {
            books.note_answer();
            self.start.store(object.start, Relaxed);
            self.end.store(object.end, Relaxed);
        }
    }

    #[inline]
    pub fn close(&self) {
        self.end.store(0, Relaxed);
    }
}

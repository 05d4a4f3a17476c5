//! The checker's own symmetric memory, which follows the heap. It is sparse, and starts as zero.

use oxshmem_base::error::Result;
use oxshmem_base::waits::ROW_BYTES;
use oxshmem_engine::context::Context;
use oxshmem_node::memory::Symmetric;
use oxshmem_node::operands::{Atomic, AtomicOp, Completion};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

const WORD: usize = size_of::<u64>();
const CLAIMS: usize = 1024;
/// The first bytes hold this PE's row of the table of waits.
const FIRST_CLAIM: usize = ROW_BYTES / WORD;
/// Where the race check's words start.
pub const RACE_WORDS: usize = FIRST_CLAIM + CLAIMS;

/// Reaches any PE's scratch memory, by word, on the default context.
#[derive(Clone)]
pub struct Scratch(pub Arc<Context>);

impl Scratch {
    pub fn context(&self) -> &Context {
        &self.0
    }

    fn span(&self, word: usize, len: usize) -> Symmetric {
        let memory = &self.0.job().memory;
        assert!(word * WORD + len <= memory.layout.checker.len());
        memory.in_heap(memory.layout.checker.start + word * WORD)
    }

    pub fn load_own(&self, word: usize) -> u64 {
        // SAFETY: the word is aligned and inside the heap. The load pairs with the store in `set`.
        unsafe { AtomicU64::from_ptr(self.span(word, WORD).here().cast()) }.load(Ordering::Acquire)
    }

    pub fn set(&self, pe: usize, word: usize, value: u64) -> Result<()> {
        self.0.atomic_at(pe, self.span(word, WORD), Atomic::wide(AtomicOp::Set, value))
    }

    pub fn write<T: Copy>(&self, pe: usize, word: usize, values: &[T]) -> Result<()> {
        let len = size_of_val(values);
        // SAFETY: the span was checked, and `values` is free again when the put returns.
        unsafe { self.0.put_at(pe, self.span(word, len), values.as_ptr().cast(), len, Completion::Local) }
    }

    pub fn read(&self, pe: usize, word: usize, into: &mut [u64]) -> Result<()> {
        // SAFETY: the get is over when it returns.
        unsafe { self.fetch(pe, word, into, Completion::Local) }
    }

    /// # Safety
    /// `into` is writable, and is left alone, until the get completes.
    pub unsafe fn fetch<T>(&self, pe: usize, word: usize, into: *mut [T], mode: Completion) -> Result<()> {
        let len = into.len() * size_of::<T>();
        // SAFETY: the span was checked, and the caller vouches for `into`.
        unsafe { self.0.get_at(pe, into.cast(), self.span(word, len), len, mode) }
    }

    /// True for the job's first PE to name `topic`.
    pub fn claim(&self, topic: u64) -> Result<bool> {
        let word = self.span(FIRST_CLAIM + topic as usize % CLAIMS, WORD);
        Ok(self.0.fetch_atomic_at(0, word, Atomic::wide(AtomicOp::Swap, topic))? != topic)
    }
}

//! A thread's part of the timeline, which keeps a PE's first spans up to a bound.

use crate::process_profile::ProcessProfile;
use oxshmem_base::profile::format::{Spans, add};
use std::cell::Cell;
use std::ops::Range;

pub struct Timeline {
    process: &'static ProcessProfile,
    thread: u64,
    is_open: Cell<bool>,
    block: Cell<Option<&'static Spans>>,
}

impl Timeline {
    pub fn new(process: &'static ProcessProfile, thread: u64) -> Self {
        Self { process, thread, is_open: process.has_timeline.into(), block: None.into() }
    }

    #[inline(always)]
    pub fn is_open(&self) -> bool {
        self.is_open.get()
    }

    #[inline(always)]
    pub fn note(&self, what: u64, is_wait: bool, ticks: Range<u64>) {
        if self.is_open() {
            self.store(what, is_wait, ticks);
        }
    }

    fn store(&self, what: u64, is_wait: bool, ticks: Range<u64>) {
        if !self.process.claim_span() {
            self.is_open.set(false);
            return self.process.edit_header(|header| header.timeline_full.set(1));
        }
        let block = self.block.get().filter(|block| (block.len.get() as usize) < block.spans.len());
        let block = block.unwrap_or_else(|| {
            self.process.append(Spans { thread: self.thread, ..Spans::default() }, &[]).record
        });
        self.block.set(Some(block));
        let span = &block.spans[block.len.get() as usize];
        span.what.set(what);
        span.is_wait.set(is_wait.into());
        span.start.set(ticks.start);
        span.end.set(ticks.end);
        add(&block.len, 1);
    }
}

//! When a small operation leaves. No timer decides it.
//!
//! A burst is a run of operations to one peer with no pause and no wait between them. Its first few leave
//! at once. One of them asks for an acknowledgement, and those that follow share a batch until an answer comes.
//! An answer costs both PEs a message, and may wake a thread. So an operation asks only if one like it last
//! began a long burst, or had a quiet right behind it.

use std::time::{Duration, Instant};

/// After a pause this long, a message of its own costs less than waiting for an answer would.
const GAP: Duration = Duration::from_micros(5);
/// The operations that may each have a message: some data, and its flag.
const LONE: u32 = 2;
/// The small puts that go by RMA. A card takes these in less time than waking the target would take.
const BY_RMA: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Departure {
    Now,
    /// Now, with a request for an acknowledgement.
    Asking,
    /// With the next answer from the peer.
    Later,
}

#[derive(Default)]
pub struct Burst {
    /// It stops counting once the hot path takes over.
    operations: u32,
    is_bulk: bool,
    has_asked: bool,
    /// When the last one had left.
    last_sent: Option<Instant>,
    was_stream: bool,
    /// For each of the lone operations, small and bulk: whether a quiet came right behind the last such one.
    had_quiet: [[bool; 2]; LONE as usize],
}

impl Burst {
    /// Ends the burst if it has paused.
    pub fn note_time(&mut self, now: Instant) {
        if self.last_sent.is_none_or(|sent| now - sent > GAP) {
            self.end(false);
        }
    }

    pub fn note_sent(&mut self, now: Instant) {
        self.last_sent = Some(now);
    }

    fn last_had_quiet(&mut self) -> Option<&mut bool> {
        Some(
            &mut self.had_quiet.get_mut(self.operations.checked_sub(1)? as usize)?[usize::from(self.is_bulk)],
        )
    }

    pub fn end(&mut self, by_quiet: bool) {
        if self.is_under_way() {
            self.last_had_quiet().into_iter().for_each(|had_quiet| *had_quiet = by_quiet);
            (self.was_stream, self.operations, self.has_asked) = (self.is_stream(), 0, false);
        }
    }

    /// Counts an operation.
    pub fn add(&mut self, is_bulk: bool, expects_answer: bool) -> Departure {
        self.last_had_quiet().into_iter().for_each(|had_quiet| *had_quiet = false);
        (self.operations, self.is_bulk) = (self.operations.saturating_add(1), is_bulk);
        if (self.has_asked || self.is_stream()) && expects_answer {
            return Departure::Later;
        }
        self.has_asked = self.was_stream || self.last_had_quiet().is_none_or(|had_quiet| *had_quiet);
        if self.has_asked { Departure::Asking } else { Departure::Now }
    }

    pub fn is_under_way(&self) -> bool {
        self.operations > 0
    }

    /// Whether further operations need not be counted.
    pub fn is_stream(&self) -> bool {
        self.operations > LONE
    }

    pub fn favours_rma(&self) -> bool {
        self.operations < BY_RMA
    }
}

//! When a small operation leaves. No timer decides it.
//!
//! A burst is a run of operations to one peer with no pause and no wait between them. Its first few leave
//! at once. One of them asks for an acknowledgement, and those that follow share a batch until an answer comes.
//! An answer costs both PEs a message, so the last burst's length says which operation should ask for it.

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

pub struct Burst {
    /// It stops counting once the hot path takes over.
    operations: u32,
    /// The operation that asks.
    asker: u32,
    /// When the last one had left.
    last_sent: Option<Instant>,
}

impl Default for Burst {
    fn default() -> Self {
        Self { operations: 0, asker: LONE + 1, last_sent: None }
    }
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

    pub fn end(&mut self, needs_ack: bool) {
        self.asker = match std::mem::take(&mut self.operations) {
            0 => self.asker,
            few @ 1..=LONE if needs_ack => few,
            1..=LONE => LONE + 1,
            _ => 1,
        };
    }

    /// Counts an operation.
    pub fn add(&mut self, expects_answer: bool) -> Departure {
        self.operations = self.operations.saturating_add(1);
        match self.operations.cmp(&self.asker) {
            std::cmp::Ordering::Less => Departure::Now,
            std::cmp::Ordering::Greater if expects_answer => Departure::Later,
            _ => Departure::Asking,
        }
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

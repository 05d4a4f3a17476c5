//! What a wait for a link compares.

/// How far a link has come, or must come. Every count only grows.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Mark {
    /// The position up to which the peer has applied the batches.
    pub applied: u64,
    /// Questions that have been answered.
    pub answers: u64,
    /// Batches that the fabric has finished reading.
    pub sends: u64,
    /// The card's requests that have finished, so that their buffers are free or filled.
    pub requests: u64,
    /// RMA puts that are visible.
    pub puts: u64,
    /// Operations of the queue that have completed locally.
    pub queued: u64,
}

impl Mark {
    pub fn of_puts(self) -> Self {
        Self { puts: self.puts, ..Self::default() }
    }
}

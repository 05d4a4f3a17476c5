//! Collectives' messages that have arrived and have not been asked for yet.
//!
//! A sender that runs far ahead, as a broadcast's root can, is stopped for that one group. Stopping
//! all its messages could deadlock threads that work on other teams.

use std::collections::{BTreeMap, VecDeque};

/// The bytes from one PE for one group at which that PE is stopped.
const LIMIT: usize = 4 << 20;
/// What a message costs beside its bytes.
const OVERHEAD: usize = 64;

#[derive(Default)]
struct Queue {
    messages: VecDeque<Vec<u8>>,
    weight: usize,
    stopped: bool,
}

/// Holds no empty queue, so groups that have ended leave nothing behind.
#[derive(Default)]
pub struct Inbox(BTreeMap<(usize, u64), Queue>);

impl Inbox {
    /// True if the sender must now be stopped.
    pub fn add(&mut self, pe: usize, group: u64, message: Vec<u8>) -> bool {
        let queue = self.0.entry((pe, group)).or_default();
        queue.weight += message.len() + OVERHEAD;
        queue.messages.push_back(message);
        queue.weight > LIMIT && !std::mem::replace(&mut queue.stopped, true)
    }

    /// The oldest message, and whether the sender must now be restarted.
    pub fn take(&mut self, pe: usize, group: u64) -> Option<(Vec<u8>, bool)> {
        let queue = self.0.get_mut(&(pe, group))?;
        let message = queue.messages.pop_front()?;
        queue.weight -= message.len() + OVERHEAD;
        let restart = queue.weight <= LIMIT / 2 && std::mem::take(&mut queue.stopped);
        if queue.messages.is_empty() {
            self.0.remove(&(pe, group));
        }
        Some((message, restart))
    }
}

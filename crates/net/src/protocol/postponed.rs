//! The answers that a peer is due, while there is no room to send them.

use super::records::Record;
use oxshmem_base::codec::{Field, Reader};

/// Each is kept as its question, or as a fetched word. Encoded, they are as small as on the wire.
#[derive(Default)]
pub struct Postponed {
    records: Vec<u8>,
    /// Where the oldest starts.
    start: usize,
}

impl Postponed {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    #[cold]
    pub fn push(&mut self, record: Record<'_>) {
        record.write(&mut self.records);
    }

    /// Hands `take` the oldest records, until it returns false after one.
    pub fn drain_while(&mut self, mut take: impl FnMut(Record<'_>) -> bool) {
        let mut rest = Reader::new(&self.records[self.start..], &[]);
        while Record::read(&mut rest).is_some_and(&mut take) {}
        self.start = self.records.len() - rest.len();
        if self.start >= rest.len() {
            *self = Self { records: rest.to_vec(), start: 0 };
        }
    }
}

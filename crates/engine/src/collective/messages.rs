//! What the members of a group send between nodes.
//!
//! | Message | Bytes |
//! |---|---|
//! | Data | As they lie in the buffer, in pieces. The receiver knows each one's length. |
//! | A notice | None, or a 1 to raise a flag |
//! | An offer of room, in an all-to-all of unequal sizes | An offset, and a 1 if a buffer is private or else a 0 |

use oxshmem_base::{error, error::Error, error::Result, pieces};
use std::ops::Range;

/// The longest single message. A sender may wait a round trip for each, and a receiver copies it whole.
pub const PIECE: usize = 128 << 10;

/// The bytes of each message. Empty data is one empty message.
pub fn cut(len: usize) -> impl Iterator<Item = Range<usize>> {
    pieces(0..len.max(1), PIECE).map(move |(start, size)| start..len.min(start + size))
}

pub fn check_len(pe: usize, message: &[u8], len: usize) -> Result<()> {
    if message.len() == len { Ok(()) } else { Err(mismatch(pe, message.len(), len)) }
}

pub fn notice(flag: bool) -> &'static [u8] {
    if flag { &[1] } else { &[] }
}

pub fn flag_in(pe: usize, notice: &[u8]) -> Result<bool> {
    match notice {
        [] | [1] => Ok(!notice.is_empty()),
        _ => Err(mismatch(pe, notice.len(), 0)),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    /// In the receiver's `dest`. The sender checks it as it does any address.
    pub offset: usize,
    pub is_private: bool,
}

impl Room {
    pub fn to_bytes(self) -> [u8; 9] {
        let mut bytes = [self.is_private.into(); 9];
        bytes[..8].copy_from_slice(&self.offset.to_le_bytes());
        bytes
    }

    pub fn read(pe: usize, message: &[u8]) -> Result<Self> {
        match message.split_first_chunk() {
            Some((&offset, &[flag @ (0 | 1)])) => {
                Ok(Self { offset: usize::from_le_bytes(offset), is_private: flag == 1 })
            }
            _ => Err(mismatch(pe, message.len(), 9)),
        }
    }
}

#[cold]
fn mismatch(pe: usize, sent: usize, needed: usize) -> Error {
    let what = if sent == needed { "others".into() } else { needed.to_string() };
    error!(
        "PE {pe} sent {sent} bytes where this collective needs {what}; call the same collectives in the same \
         order, with the same counts, on every member"
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_messages_are_refused_or_are_what_a_member_sends(message in vec(prop_oneof![0..3u8, any::<u8>()], 0..11)) {
            let flag = [false, true].into_iter().find(|&flag| notice(flag) == message);
            prop_assert_eq!(flag_in(0, &message).ok(), flag);
            let offset = message.first_chunk().map_or(0, |&bytes| usize::from_le_bytes(bytes));
            let rooms = [false, true].map(|is_private| Room { offset, is_private });
            prop_assert_eq!(Room::read(0, &message).ok(), rooms.into_iter().find(|room| room.to_bytes()[..] == message));
        }

        #[test]
        fn fuzzed_lengths_are_cut_into_messages_that_cover_them(whole in 0..5usize, rest in prop_oneof![0..2usize, 0..PIECE]) {
            let (len, mut end) = (whole * PIECE + rest, 0);
            for message in cut(len) {
                prop_assert!(message.start == end && message.len() <= PIECE && message.is_empty() == (len == 0));
                end = message.end;
            }
            prop_assert_eq!((end, cut(len).count()), (len, len.div_ceil(PIECE).max(1)));
        }
    }
}

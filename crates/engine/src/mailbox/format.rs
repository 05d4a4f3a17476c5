//! How items lie in a buffer.
//!
//! A buffer starts with two `u32`: the bytes in use, and the phase. Then comes one of:
//!
//! | Content | Where | Layout |
//! |---|---|---|
//! | Plain | Fixed sizes, to their receiver | Items end to end |
//! | Tagged | Fixed sizes, to a relay | Each item, then its receiver's place on the node as a `u16` |
//! | Frames | Varying sizes | For each item a `u32` length, a `u32` tag, the bytes and padding |
//! | Frames | From a relay | The same for each run, with the sender's rank for the tag |

use std::ops::Range;

pub const HEADER: usize = 8;
pub const FRAME_HEADER: usize = 8;
pub const TAG: usize = 2;

/// The size of a mailbox's items in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemSize {
    Fixed(usize),
    /// From 1 to this.
    UpTo(usize),
}

/// A run, or an item for a relay, by offsets from the rest of a buffer's content.
pub struct Piece {
    pub bytes: Range<usize>,
    pub tag: u32,
    /// Where the next one starts.
    pub next: usize,
}

impl ItemSize {
    pub fn largest(self) -> usize {
        let (Self::Fixed(size) | Self::UpTo(size)) = self;
        size
    }

    pub fn varies(self) -> bool {
        matches!(self, Self::UpTo(_))
    }

    pub(super) fn admits(self, size: usize) -> bool {
        size == self.largest() || (self.varies() && (1..self.largest()).contains(&size))
    }

    /// The smallest buffer in which any item fits, whatever the content.
    pub(super) fn least_buffer(self) -> usize {
        self.largest() + 48
    }

    /// The bytes from one frame to the next. Runs of fixed sizes start at multiples of 16.
    #[inline(always)]
    pub(super) fn frame(self, len: usize) -> usize {
        let mask = if self.varies() { 7 } else { 15 };
        (FRAME_HEADER + len + mask) & !mask
    }

    /// The first piece of `rest` bytes of content, or `None` if they are damaged. Frames come with a way to read
    /// the first one's `header`.
    #[inline(always)]
    pub(super) fn first_piece(self, rest: usize, header: Option<impl FnOnce() -> u64>) -> Option<Piece> {
        let piece = match header {
            None => Piece { bytes: 0..rest, tag: 0, next: rest },
            Some(_) if rest < FRAME_HEADER => return None,
            Some(header) => {
                let (len, tag) = unpair(header());
                Piece { bytes: FRAME_HEADER..FRAME_HEADER + len, tag, next: self.frame(len) }
            }
        };
        let is_whole = match self {
            Self::Fixed(size) => !piece.bytes.is_empty() && piece.bytes.len().is_multiple_of(size),
            Self::UpTo(_) => self.admits(piece.bytes.len()),
        };
        (is_whole && piece.next <= rest).then_some(piece)
    }

    /// How much of a run of `len` bytes a frame in `room` bytes can take.
    pub(super) fn fitting(self, len: usize, room: usize) -> usize {
        match self {
            _ if self.frame(len) <= room => len,
            Self::Fixed(size) => (room & !15).saturating_sub(FRAME_HEADER) / size * size,
            Self::UpTo(_) => 0,
        }
    }
}

/// Where a buffer's content starts.
pub fn content_start(has_frames: bool) -> usize {
    if has_frames { HEADER } else { 16 }
}

/// A buffer's or a frame's header as one word.
#[inline(always)]
pub fn pair(len: usize, second: u32) -> u64 {
    const { assert!(cfg!(target_endian = "little"), "the inlined push writes the length first") };
    len as u64 | u64::from(second) << 32
}

#[inline(always)]
pub fn unpair(word: u64) -> (usize, u32) {
    (word as u32 as usize, (word >> 32) as u32)
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    pub fn framed(size: ItemSize, pieces: &[(u32, Vec<u8>)]) -> Vec<u8> {
        let mut content = Vec::new();
        for (tag, bytes) in pieces {
            let end = content.len() + size.frame(bytes.len());
            content.extend(pair(bytes.len(), *tag).to_le_bytes().iter().chain(bytes));
            content.resize(end, 0);
        }
        content
    }

    /// Bytes to overwrite, and how many to cut off.
    pub type Damage = (Vec<(usize, u8)>, usize);

    pub fn damage() -> impl Strategy<Value = Damage> {
        (vec((any::<usize>(), prop_oneof![0..40u8, any::<u8>()]), 0..3), prop_oneof![Just(0), 0..20usize])
    }

    pub fn damaged(mut content: Vec<u8>, (writes, cut): Damage) -> Vec<u8> {
        content.truncate(content.len().saturating_sub(cut));
        for (at, byte) in writes {
            at.checked_rem(content.len()).inspect(|&at| content[at] = byte);
        }
        content
    }

    fn sizes() -> impl Strategy<Value = ItemSize> {
        prop_oneof![(1..20usize).prop_map(ItemSize::Fixed), (1..40usize).prop_map(ItemSize::UpTo)]
    }

    /// The pieces up to the first damage, and whether there was none.
    fn read(size: ItemSize, has_frames: bool, mut content: &[u8]) -> (Vec<(u32, Vec<u8>)>, bool) {
        let mut pieces = Vec::new();
        while !content.is_empty() {
            let header = has_frames.then_some(|| u64::from_le_bytes(*content.first_chunk().unwrap()));
            let Some(piece) = size.first_piece(content.len(), header) else { return (pieces, false) };
            pieces.push((piece.tag, content[piece.bytes].to_vec()));
            content = &content[piece.next..];
        }
        (pieces, true)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_damage_to_a_buffer_gives_part_of_an_item(
            size in sizes(),
            runs in vec((any::<u32>(), 1..9usize, any::<u8>()), 1..6),
            is_relayed: bool,
            damage in damage(),
        ) {
            let len = |count: usize| if size.varies() { size.largest().div_ceil(count) } else { count * size.largest() };
            let mut runs = Vec::from_iter(runs.into_iter().map(|(tag, count, byte)| (tag, vec![byte; len(count)])));
            let has_frames = is_relayed || size.varies();
            if !has_frames {
                runs = vec![(0, runs.remove(0).1)];
            }
            let content = if has_frames { framed(size, &runs) } else { runs[0].1.clone() };
            prop_assert_eq!(read(size, has_frames, &content), (runs, true));
            for (_, run) in read(size, has_frames, &damaged(content, damage)).0 {
                let is_whole = if size.varies() { run.len() <= size.largest() } else { run.len() % size.largest() == 0 };
                prop_assert!(is_whole && !run.is_empty());
            }
        }

        #[test]
        fn fuzzed_runs_are_cut_between_items_to_fit_their_room(size in 1..99usize, count in 1..50usize, room in 0..400usize) {
            let (items, len) = (ItemSize::Fixed(size), size * count);
            let taken = items.fitting(len, room);
            prop_assert!(taken <= len && taken % size == 0 && (taken == 0 || items.frame(taken) <= room));
            prop_assert!(taken > 0 || room < items.least_buffer() - HEADER);
        }
    }
}

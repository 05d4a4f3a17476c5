//! The second hop: sorts each buffer from another node by receiver, and passes it on in runs.
//!
//! Invariant: a buffer is taken only while no lane has a backlog. So the backlogs never hold more than one
//! buffer's items, and a receiver that does not pull holds back those who send to it.

use super::block::{Block, damaged};
use super::format::{FRAME_HEADER, ItemSize, TAG, pair};
use super::gate::Cursor;
use super::ring::{Inlet, Outlet};
use oxshmem_base::{error::Result, racy};

/// It has no inlets and no lanes on a member that relays nothing.
pub struct Relay {
    pub inlets: Vec<Inlet>,
    /// The inlet to look at first.
    turn: usize,
    pub lanes: Lanes,
    /// A private copy of the buffer at hand, and its items in the order of their receivers.
    copy: Vec<u8>,
    sorted: Vec<u8>,
}

/// By the receiver's place.
pub struct Lanes {
    size: ItemSize,
    pub outlets: Vec<(Outlet, Cursor)>,
    backlog_bytes: usize,
}

impl Relay {
    pub fn new(size: ItemSize, inlets: Vec<Inlet>, outlets: Vec<Outlet>) -> Self {
        let outlets = outlets.into_iter().map(|outlet| (outlet, Cursor::default())).collect();
        let lanes = Lanes { size, outlets, backlog_bytes: 0 };
        Self { inlets, turn: 0, lanes, copy: Vec::new(), sorted: Vec::new() }
    }

    pub fn is_empty(&self, block: Block<'_>, phase: u32) -> bool {
        self.lanes.backlog_bytes == 0
            && self.lanes.outlets.iter().all(|(_, cursor)| cursor.end.get() == 0)
            && !self.inlets.iter().any(|inlet| inlet.has_buffer(block, phase))
    }

    /// Passes on all that has arrived, as far as there is room.
    pub fn serve(&mut self, block: Block<'_>, phase: u32) -> Result<()> {
        let lanes = &mut self.lanes;
        for (outlet, _) in &mut lanes.outlets {
            outlet.send_backlog(block, &mut lanes.backlog_bytes)?;
        }
        let mut empty = 0;
        while empty < self.inlets.len() && self.lanes.backlog_bytes == 0 {
            self.turn = if self.turn + 1 == self.inlets.len() { 0 } else { self.turn + 1 };
            if self.inlets[self.turn].has_buffer(block, phase) {
                self.pass_on(block, phase)?;
                empty = 0;
            } else {
                empty += 1;
            }
        }
        let lanes = &mut self.lanes;
        for (outlet, cursor) in lanes.outlets.iter_mut().filter(|(outlet, _)| outlet.is_slack(block)) {
            outlet.close(block, cursor, phase, &mut lanes.backlog_bytes)?;
        }
        Ok(())
    }

    fn pass_on(&mut self, block: Block<'_>, phase: u32) -> Result<()> {
        let inlet = &mut self.inlets[self.turn];
        let (content, sender) = (inlet.content(block)?, inlet.sender.expect("one member fills a far ring"));
        self.copy.resize(content.len(), 0);
        // SAFETY: the content lies in the block, and the copy is as long.
        unsafe { racy::copy(self.copy.as_mut_ptr(), content.start as *const u8, content.len()) };
        inlet.release(block)?;
        let (size, places) = (self.lanes.size, self.lanes.outlets.len());
        let append = |place, run: &[u8]| self.lanes.append(block, phase, place, sender, run);
        match size {
            // With a constant size, an item's copy is a move or two.
            ItemSize::Fixed(8) => sort_tagged(&self.copy, 8, places, &mut self.sorted, append),
            ItemSize::Fixed(16) => sort_tagged(&self.copy, 16, places, &mut self.sorted, append),
            ItemSize::Fixed(size) => sort_tagged(&self.copy, size, places, &mut self.sorted, append),
            ItemSize::UpTo(_) => split_frames(&self.copy, size, places, append),
        }
    }
}

impl Lanes {
    fn append(
        &mut self,
        block: Block<'_>,
        phase: u32,
        place: usize,
        sender: u32,
        mut run: &[u8],
    ) -> Result<()> {
        let (outlet, cursor) = &mut self.outlets[place];
        while !run.is_empty() {
            let next = cursor.next.get();
            let len = self.size.fitting(run.len(), cursor.end.get() - next);
            if len == 0 {
                outlet.close(block, cursor, phase, &mut self.backlog_bytes)?;
                outlet.open(block, cursor);
                continue;
            }
            // SAFETY: the frame fits into the open buffer.
            unsafe {
                racy::store_u64(next as *mut u8, pair(len, sender));
                racy::copy((next + FRAME_HEADER) as *mut u8, run.as_ptr(), len);
            }
            cursor.next.set(next + self.size.frame(len));
            run = &run[len..];
        }
        Ok(())
    }
}

/// A counting sort, which keeps each receiver's items in their order.
#[inline(always)]
fn sort_tagged(
    content: &[u8],
    size: usize,
    places: usize,
    sorted: &mut Vec<u8>,
    mut deliver: impl FnMut(usize, &[u8]) -> Result<()>,
) -> Result<()> {
    let place_of = |tagged: &[u8]| usize::from(u16::from_le_bytes([tagged[size], tagged[size + 1]]));
    if !content.len().is_multiple_of(size + TAG) {
        return Err(damaged());
    }
    let mut ends = vec![0; places];
    for tagged in content.chunks_exact(size + TAG) {
        *ends.get_mut(place_of(tagged)).ok_or_else(damaged)? += size;
    }
    let total = ends.iter_mut().fold(0, |start, end| start + std::mem::replace(end, start));
    sorted.resize(total, 0);
    for tagged in content.chunks_exact(size + TAG) {
        let end = &mut ends[place_of(tagged)];
        sorted[*end..*end + size].copy_from_slice(&tagged[..size]);
        *end += size;
    }
    let mut start = 0;
    (0..places).try_for_each(|place| {
        deliver(place, &sorted[std::mem::replace(&mut start, ends[place])..ends[place]])
    })
}

fn split_frames(
    mut content: &[u8],
    size: ItemSize,
    places: usize,
    mut deliver: impl FnMut(usize, &[u8]) -> Result<()>,
) -> Result<()> {
    while !content.is_empty() {
        let header = || content.first_chunk().map_or(0, |&header| u64::from_le_bytes(header));
        let piece = size.first_piece(content.len(), Some(header));
        let piece = piece.filter(|piece| (piece.tag as usize) < places).ok_or_else(damaged)?;
        deliver(piece.tag as usize, &content[piece.bytes])?;
        content = &content[piece.next..];
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::format::tests::{damage, damaged, framed};
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    const PLACES: usize = 3;

    /// What each place gets, end to end.
    fn relayed(size: ItemSize, content: &[u8]) -> Option<[Vec<u8>; PLACES]> {
        let mut got = <[Vec<u8>; PLACES]>::default();
        let deliver = |place: usize, run: &[u8]| {
            assert!(if size.varies() {
                size.admits(run.len())
            } else {
                run.len().is_multiple_of(size.largest())
            });
            got[place].extend(run);
            Ok(())
        };
        let outcome = match size {
            ItemSize::Fixed(size) => sort_tagged(content, size, PLACES, &mut vec![7; 50], deliver),
            ItemSize::UpTo(_) => split_frames(content, size, PLACES, deliver),
        };
        outcome.ok().map(|()| got)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_damage_makes_a_relay_drop_or_split_a_tagged_item(
            size in 1..20usize,
            items in vec((0..PLACES as u16, any::<u8>()), 0..12),
            damage in damage(),
        ) {
            let tagged = |&(place, byte): &(u16, u8)| [&vec![byte; size][..], &place.to_le_bytes()].concat();
            let content = Vec::from_iter(items.iter().flat_map(tagged));
            let of = |place| items.iter().filter(|it| usize::from(it.0) == place).flat_map(|it| vec![it.1; size]).collect();
            prop_assert_eq!(relayed(ItemSize::Fixed(size), &content), Some(std::array::from_fn(of)));
            let content = damaged(content, damage);
            if let Some(got) = relayed(ItemSize::Fixed(size), &content) {
                prop_assert_eq!(got.concat().len() / size * (size + TAG), content.len());
            }
        }

        #[test]
        fn no_damage_makes_a_relay_pass_on_a_bad_frame(
            items in vec((0..PLACES as u32, vec(any::<u8>(), 1..=20)), 0..8),
            damage in damage(),
        ) {
            let size = ItemSize::UpTo(20);
            let content = framed(size, &items);
            let of = |place| items.iter().filter(|it| it.0 as usize == place).flat_map(|it| it.1.clone()).collect();
            prop_assert_eq!(relayed(size, &content), Some(std::array::from_fn(of)));
            let content = damaged(content, damage);
            prop_assert!(relayed(size, &content).is_none() || content.len().is_multiple_of(8));
        }
    }
}

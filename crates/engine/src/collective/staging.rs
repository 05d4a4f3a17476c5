//! Large data among the members of a node when one of them has a private buffer, which no other can reach.
//!
//! It passes in rounds through memory that they share. In a round each member writes its own room, and after
//! a barrier reads the others'.
//!
//! Invariant: rounds alternate between two sets of rooms, and a barrier follows the last one. So a room is
//! written only after its readers are done, and nobody reads it between collectives.

use super::{Group, share};
use crate::fold::Fold;
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{os::mapping::Mapping, pieces};
use oxshmem_node::{memory::LINE, memory::Symmetric, shm};
use std::ops::Range;

/// A multiple of every page size. Two rooms and the data on both sides of them stay in a core's own cache.
const ROOM: usize = 64 << 10;

/// Some bytes of this PE's memory, symmetric or not.
pub type Bytes = *mut [u8];
pub const NO_BYTES: Bytes = std::ptr::slice_from_raw_parts_mut(std::ptr::dangling_mut(), 0);

pub fn bytes_of(buffer: Symmetric, range: Range<usize>) -> Bytes {
    std::ptr::slice_from_raw_parts_mut(buffer.plus(range.start).here(), range.len())
}

/// What `bytes` has of `range`.
fn within(bytes: Bytes, range: &Range<usize>) -> (*mut u8, usize) {
    (bytes.cast::<u8>().wrapping_add(range.start), range.end.min(bytes.len()).saturating_sub(range.start))
}

/// Two rooms for each member on the node.
pub struct Staging {
    mapping: Mapping,
    room: usize,
    me: usize,
}

impl Staging {
    fn room(&self, place: usize, round: usize) -> *mut u8 {
        (self.mapping.base() + (2 * place + round % 2) * self.room) as *mut u8
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        self.mapping.discard(2 * self.me * self.room..2 * (self.me + 1) * self.room);
    }
}

impl Group {
    /// Collective on the node at its first use.
    fn staging(&self) -> Result<&Staging> {
        const WHAT: &str = "map memory through which to pass buffers that are not symmetric";
        if let Some(staging) = self.staging.get() {
            return Ok(staging);
        }
        let (shared, me, size) = (&self.job().node_shared, self.node_flags.me(), self.node_flags.size());
        let room = (size * LINE).next_multiple_of(ROOM);
        let mut offset = if me == 0 { shared.extend(2 * size * room).doing(WHAT)? } else { 0 }.to_ne_bytes();
        self.node_flags.broadcast(self, 0, &mut offset)?;
        let mapping = shared.map_extension(usize::from_ne_bytes(offset), 2 * size * room).doing(WHAT)?;
        Ok(self.staging.get_or_init(|| Staging { mapping, room, me }))
    }

    /// The ranks of the members on this node, by place.
    pub(super) fn ranks_on_node(&self) -> Vec<usize> {
        match &self.nodes {
            None => (0..self.size()).collect(),
            Some(nodes) => nodes.ranks_on(nodes.mine).collect(),
        }
    }

    /// Each member offers `mine` to all, and takes what the member at each place offers `into` some bytes, or none.
    ///
    /// # Safety
    /// The bytes are valid, and only this collective touches them. All members pass the same `longest`.
    pub(super) unsafe fn gather_staged(
        &self,
        longest: usize,
        mine: Bytes,
        into: &dyn Fn(usize) -> Bytes,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the bytes.
        unsafe { self.pass_staged(longest, 1, &|_| mine, into) }
    }

    /// Each member has `outgoing` bytes for the one at each place, and `incoming` ones from it.
    ///
    /// # Safety
    /// As for [`Self::gather_staged`].
    pub(super) unsafe fn alltoall_staged(
        &self,
        longest: usize,
        outgoing: &dyn Fn(usize) -> Bytes,
        incoming: &dyn Fn(usize) -> Bytes,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the bytes.
        unsafe { self.pass_staged(longest, self.node_flags.size(), outgoing, incoming) }
    }

    /// A room has one cell that all read, or as many `cells` as there are members.
    unsafe fn pass_staged(
        &self,
        longest: usize,
        cells: usize,
        outgoing: &dyn Fn(usize) -> Bytes,
        incoming: &dyn Fn(usize) -> Bytes,
    ) -> Result<()> {
        let (me, size) = (self.node_flags.me(), self.node_flags.size());
        let (own, into) = (outgoing(me), incoming(me));
        if own.cast::<u8>() != into.cast() {
            // SAFETY: the caller vouches for both.
            unsafe { shm::copy(into.cast(), own.cast(), own.len().min(into.len())) };
        }
        if size == 1 {
            return Ok(());
        }
        let staging = self.staging()?;
        let width = staging.room / cells / LINE * LINE;
        for (round, (start, len)) in pieces(0..longest, width).enumerate() {
            let range = start..start + len;
            for cell in (0..cells).filter(|&cell| cells == 1 || cell != me) {
                let (from, len) = within(outgoing(cell), &range);
                // SAFETY: the caller vouches for the bytes, and the piece fits a cell of this member's room.
                unsafe { shm::copy(staging.room(me, round).add(cell * width), from, len) };
            }
            self.node_flags.barrier(self)?;
            for place in (me + 1..size).chain(0..me) {
                let (to, len) = within(incoming(place), &range);
                // SAFETY: as above, and the barrier has published the other's room.
                unsafe { shm::copy(to, staging.room(place, round).add(me % cells * width), len) };
            }
        }
        self.node_flags.barrier(self)
    }

    /// Folds the sources of several members on this node, in the order of their places. The first `receivers` get the result.
    ///
    /// # Safety
    /// Both buffers were checked for `len` bytes, and only this collective touches them.
    pub(super) unsafe fn reduce_staged(
        &self,
        (dest, source): (Symmetric, Symmetric),
        len: usize,
        receivers: usize,
        fold: Fold,
    ) -> Result<()> {
        let (staging, me, size) = (self.staging()?, self.node_flags.me(), self.node_flags.size());
        for (round, (start, len)) in pieces(0..len, staging.room).enumerate() {
            let share_of = |place| share(len, LINE, size, place);
            let (room, mine) = (|place| staging.room(place, round), share_of(me));
            let (dest, source) = (dest.plus(start).here(), source.plus(start).here());
            // SAFETY: the piece is inside the buffers and fits a room. Between the barriers, only this member
            // touches its share of the rooms.
            unsafe {
                // Its own share needs no copy, and that part of its room takes the result.
                shm::copy(room(me), source, mine.start);
                shm::copy(room(me).add(mine.end), source.add(mine.end), len - mine.end);
                self.node_flags.barrier(self)?;
                let operand = |place| if place == me { source } else { room(place) }.add(mine.start);
                let result = room(me).add(mine.start);
                for place in 1..size {
                    fold.apply(
                        result,
                        if place == 1 { operand(0) } else { result },
                        operand(place),
                        mine.len(),
                    );
                }
                self.node_flags.barrier(self)?;
                for place in (me..size).chain(0..me).filter(|_| me < receivers) {
                    let share = share_of(place);
                    shm::copy(dest.add(share.start), room(place).add(share.start), share.len());
                }
            }
        }
        self.node_flags.barrier(self)
    }
}

//! Where things lie in a member's block.
//!
//! A member has a ring from each member on its node. Between nodes, the member at place `i` sends to the one
//! at place `i % members` of the other node. Unless that one is alone there, it is a relay: it passes items
//! on through a second ring to each member of its node.
//!
//! Invariant: every member works out the same layout for a node, from the team's shape alone.

use super::format::ItemSize;
use oxshmem_node::memory::LINE;

/// The buffers in a ring.
pub const BUFFERS: usize = 4;
/// The children of a member in the tree that finds a phase's end: as many on its node, and as many nodes.
pub const RADIX: usize = 8;

/// A block starts with words that other members write, and that only grow. These are their indices.
pub mod word {
    pub const VERDICT: usize = 0;
    /// The announcements of [an overflow](super::super::overflow) that have begun and ceased. The whole node reads this line.
    pub const OVERFLOWS: [usize; 2] = [8, 9];
    /// For each child: its latest wave, and the two counts that came with it.
    pub const REPORTS: usize = 16;
    pub(super) const CREDITS: usize = REPORTS + 3 * 2 * super::RADIX;
}

/// What the members agree on.
#[derive(Clone, Copy)]
pub struct Shape {
    pub size: ItemSize,
    pub nodes: usize,
    /// The most members on one node.
    pub widest: usize,
    /// `SHMEM_MAILBOX_BUFFER`, or 0.
    pub buffer: usize,
}

/// One ring, as its receiver has it.
#[derive(Clone, Copy)]
pub struct Ring {
    /// The first buffer's offset in the block.
    pub start: usize,
    /// The bytes in each buffer.
    pub capacity: usize,
    /// The word that counts the buffers that have arrived.
    pub arrived: usize,
}

/// The block of any member on a node with so many `members`.
#[derive(Clone, Copy)]
pub struct Layout {
    shape: Shape,
    pub members: usize,
    /// The rings from relays: one for each member, or none.
    pub relayed: usize,
    /// The most members of one other node that send to the same one here.
    fan_in: usize,
    near_capacity: usize,
    far_capacity: usize,
}

/// An extra line keeps the ends of lanes that fill evenly out of each other's cache sets.
fn ring_bytes(capacity: usize) -> usize {
    BUFFERS * capacity + LINE
}

impl Shape {
    /// The rings share `total` bytes, but no buffer is so small that changing it costs more than filling it.
    fn capacity(self, total: usize, rings: usize, [least, most]: [usize; 2], fan_in: usize) -> usize {
        let usual = (total / (BUFFERS * rings.max(1))).clamp(least, most);
        let chosen = if self.buffer == 0 { usual } else { self.buffer };
        (chosen / fan_in).max(self.size.least_buffer()).next_multiple_of(LINE)
    }

    fn far_capacity(self, fan_in: usize) -> usize {
        self.capacity(8 << 20, self.nodes - 1, [16 << 10, 256 << 10], fan_in)
    }

    pub fn layout(self, members: usize) -> Layout {
        // A small node hears from several members of each large one. They share the bytes of one ring.
        let fan_in = self.widest.div_ceil(members);
        Layout {
            shape: self,
            members,
            relayed: if self.nodes > 1 && members > 1 { members } else { 0 },
            fan_in,
            near_capacity: self.capacity(1 << 20, members, [2 << 10, 32 << 10], 1),
            far_capacity: self.far_capacity(fan_in),
        }
    }
}

/// A `near` index is a neighbour's place, or `members` more for the ring that it relays through.
/// `other` counts the nodes, leaving out the block's own.
impl Layout {
    fn near_rings(&self) -> usize {
        self.members + self.relayed
    }

    fn far_rings(&self) -> usize {
        (self.shape.nodes - 1) * self.fan_in
    }

    /// The word that counts the buffers which the receiver has given back.
    pub fn near_credit(&self, near: usize) -> usize {
        word::CREDITS + near
    }

    pub fn far_credit(&self, other: usize) -> usize {
        self.near_credit(self.near_rings() + other)
    }

    fn arrivals(&self) -> usize {
        self.far_credit(self.shape.nodes - 1).next_multiple_of(LINE / 8)
    }

    pub fn words(&self) -> usize {
        self.arrivals() + self.near_rings() + self.far_rings()
    }

    pub fn near_ring(&self, near: usize) -> Ring {
        let start = (8 * self.words()).next_multiple_of(2 * LINE) + near * ring_bytes(self.near_capacity);
        Ring { start, capacity: self.near_capacity, arrived: self.arrivals() + near }
    }

    /// The ring from the member at `place` of another node.
    pub fn far_ring(&self, other: usize, place: usize) -> Ring {
        let (first, far) = (self.near_ring(self.near_rings()), other * self.fan_in + place / self.members);
        let start = first.start + far * ring_bytes(self.far_capacity);
        Ring { start, capacity: self.far_capacity, arrived: first.arrived + far }
    }

    /// The offset of the buffers that fill up here before they go to another node.
    pub fn staging(&self, other: usize) -> usize {
        self.far_ring(self.shape.nodes - 1, 0).start + other * ring_bytes(self.shape.far_capacity(1))
    }

    pub fn bytes(&self) -> usize {
        self.staging(self.shape.nodes - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(nodes: usize, widest: usize) -> Shape {
        Shape { size: ItemSize::Fixed(8), nodes, widest, buffer: 0 }
    }

    #[test]
    fn memory_grows_with_nodes_and_not_with_members() {
        const MIB: usize = 1 << 20;
        assert!(shape(1, 2).layout(2).bytes() < MIB / 3);
        assert!(shape(1, 128).layout(128).bytes() < MIB * 11 / 10);
        assert!(shape(128, 128).layout(128).bytes() < 19 * MIB);
        // 131,072 members, on a full node and on one that has a single member.
        assert!(shape(1024, 128).layout(128).bytes() < 131 * MIB);
        assert!(shape(1024, 128).layout(1).bytes() < 139 * MIB);
    }

    #[test]
    fn no_two_rings_share_a_byte_or_a_word() {
        for (nodes, widest, members) in [(1, 3, 3), (2, 1, 1), (3, 5, 2), (3, 5, 1), (4, 4, 4)] {
            let layout = shape(nodes, widest).layout(members);
            let near = (0..members + layout.relayed).map(|near| layout.near_ring(near));
            let places = || (0..widest).step_by(members);
            let far = (0..nodes - 1).flat_map(|other| places().map(move |at| layout.far_ring(other, at)));
            let (mut end, mut word) = (8 * layout.words(), layout.far_credit(nodes - 1));
            for ring in near.chain(far) {
                assert!(ring.start >= end && ring.arrived >= word, "{nodes} {widest} {members}");
                (end, word) = (ring.start + BUFFERS * ring.capacity, ring.arrived + 1);
            }
            assert!(end <= layout.staging(0) && word <= layout.words());
        }
    }
}

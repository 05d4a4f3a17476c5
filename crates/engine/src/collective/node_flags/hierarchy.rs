//! The members of a group on one node, by socket and NUMA domain.
//!
//! Invariant: it follows from the members' published locations alone, so every member builds the same one.

use oxshmem_base::os::machine::Place as Location;
use std::collections::BTreeMap;
use std::ops::Range;

/// A member's socket and its domain, each named by its first place.
pub type Home = [usize; 2];

pub struct Hierarchy {
    /// The places socket by socket, and there domain by domain. Place 0 is first.
    pub(super) order: Box<[usize]>,
    /// Where each place stands in `order`.
    pub(super) index_of: Box<[usize]>,
    sockets: Box<[Range<usize>]>,
    me: usize,
    own_socket: usize,
    /// The members that share this one's broadcast tree: its domain, or a socket with few members.
    own_tree: Range<usize>,
    radix: usize,
}

/// `None` if the members are in one domain, or so few that a single step serves them all.
pub fn homes(locations: &[Location], radix: usize) -> Option<Vec<Home>> {
    if locations.len() <= radix || locations.iter().all(|location| *location == locations[0]) {
        return None;
    }
    let (mut sockets, mut domains) = (BTreeMap::new(), BTreeMap::new());
    let home = |(place, location): (usize, &Location)| {
        [*sockets.entry(location.socket).or_insert(place), *domains.entry(*location).or_insert(place)]
    };
    Some(locations.iter().enumerate().map(home).collect())
}

/// The stretches of `range` in which the `homes` have the same socket (tier 0) or domain (tier 1).
pub fn runs(homes: &[Home], range: Range<usize>, tier: usize) -> Vec<Range<usize>> {
    let mut end = range.start;
    let runs = homes[range].chunk_by(|one, other| one[tier] == other[tier]).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    runs.collect()
}

impl Hierarchy {
    pub fn new(me: usize, homes: &[Home], radix: usize) -> Self {
        let mut order = Vec::from_iter(0..homes.len());
        order.sort_by_key(|&place| homes[place]);
        let mut index_of = vec![0; order.len()];
        order.iter().enumerate().for_each(|(index, &place)| index_of[place] = index);
        let sorted = Vec::from_iter(order.iter().map(|&place| homes[place]));
        let own = |runs: &[Range<usize>]| runs.partition_point(|run| run.end <= index_of[me]);
        let sockets = runs(&sorted, 0..order.len(), 0);
        let own_socket = own(&sockets);
        let socket = sockets[own_socket].clone();
        let domains = runs(&sorted, socket.clone(), 1);
        let own_tree = if socket.len() <= radix + 1 { socket } else { domains[own(&domains)].clone() };
        let (order, index_of, sockets) = (order.into(), index_of.into(), sockets.into());
        Self { order, index_of, sockets, me, own_socket, own_tree, radix }
    }

    pub fn sockets(&self) -> usize {
        self.sockets.len()
    }

    pub fn own_socket(&self) -> usize {
        self.own_socket
    }

    pub fn places_on(&self, socket: usize) -> &[usize] {
        &self.order[self.sockets[socket].clone()]
    }

    /// Where this member stands among [`Self::places_on`] its socket.
    pub fn index_on_socket(&self) -> usize {
        self.index_of[self.me] - self.sockets[self.own_socket].start
    }

    pub fn is_on_own_socket(&self, place: usize) -> bool {
        self.sockets[self.own_socket].contains(&self.index_of[place])
    }

    /// This member's parent in a broadcast, and whether it has children. The root serves one member of each
    /// other socket, that one a member of each other domain there, and each domain has a tree of its own.
    #[inline(never)]
    pub fn family(&self, root: usize) -> (Option<usize>, bool) {
        let (me, root) = (self.index_of[self.me], self.index_of[root]);
        let head = |members: &Range<usize>| if members.contains(&root) { root } else { members.start };
        let (tree, socket) = (&self.own_tree, &self.sockets[self.own_socket]);
        let from_head = (me + tree.len() - head(tree)) % tree.len();
        let parent = if from_head > 0 {
            Some(tree.start + ((from_head - 1) / self.radix + head(tree) - tree.start) % tree.len())
        } else {
            [head(socket), root].into_iter().find(|&above| above != me)
        };
        let serves_domains = me == head(socket) && socket.len() > tree.len();
        let has_children = from_head * self.radix + 1 < tree.len() || serves_domains || me == root;
        (parent.map(|index| self.order[index]), has_children)
    }
}

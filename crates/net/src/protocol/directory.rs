//! Finding a peer's address at its first use: in the node's table, from the launcher, or from the peer itself.
//!
//! The launcher's link may be MPI's to use, or closed. A request then travels to the peer along the nodes' first
//! PEs, in at most log₂ *n* steps, since each node knows those of the nodes 1, 2, 4 and so on after it.

use oxshmem_base::partition::Partition;
use oxshmem_node::{address_book::AddressBook, bootstrap::Bootstrap};
use std::sync::Arc;

/// A worker's address as it travels: whether its PE uses RMA, and then the fabric's bytes.
pub fn wrap(uses_rma: bool, address: &[u8]) -> Vec<u8> {
    [&[uses_rma.into()], address].concat()
}

pub fn unwrap(wrapped: &[u8]) -> Option<(bool, &[u8])> {
    wrapped.split_first().map(|(&uses_rma, address)| (uses_rma != 0, address))
}

/// The addresses of the PEs' service workers.
pub struct Directory {
    pub book: AddressBook,
    pub by_node: Arc<Partition>,
    pub launcher: Option<Arc<dyn Bootstrap>>,
}

impl Directory {
    pub fn find(&self, pe: usize) -> Option<Vec<u8>> {
        let fetch = || self.launcher.as_ref()?.fetch(pe).filter(|address| self.book.insert(pe, address));
        self.book.get(pe).or_else(fetch)
    }

    /// The next PE on the way from `me` to `pe`.
    pub fn step_towards(&self, me: usize, pe: usize) -> usize {
        let (nodes, here) = (self.by_node.classes(), self.by_node.class_of(me));
        match ((self.by_node.class_of(pe) + nodes - here) % nodes).checked_ilog2() {
            Some(step) if self.book.get(pe).is_none() => contact(&self.by_node, me, step),
            _ => pe,
        }
    }
}

/// The PEs whose addresses the node of `me` fetches during init. They are its partners in a barrier too.
pub fn first_contacts(by_node: &Partition, me: usize) -> Vec<usize> {
    (0..by_node.classes().next_power_of_two().ilog2()).map(|step| contact(by_node, me, step)).collect()
}

/// The first PE of the node that comes 2 to the power of `step` after that of `me`.
fn contact(by_node: &Partition, me: usize, step: u32) -> usize {
    by_node.first_of((by_node.class_of(me) + (1 << step)) % by_node.classes())
}

/// A `Seek` record that has come.
pub struct Search {
    pub sought: u32,
    pub pe: u32,
    pub channel: u32,
    pub ends_job: bool,
    pub address: Vec<u8>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::terms::Offer;
    use oxshmem_node::bootstrap::reduction::{Summary, Vote};
    use oxshmem_node::node_shared::NodeShared;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    fn book(n_pes: usize, longest: usize) -> AddressBook {
        AddressBook::open(
            &NodeShared::join(NodeShared::create_file(1).unwrap(), 1, 0).unwrap(),
            n_pes,
            longest,
        )
        .unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_searches_arrive_by_first_contacts(
            stretches in vec((0..40u64, 1..4usize), 1..50),
            ends: (prop::sample::Index, prop::sample::Index),
        ) {
            let by_node = Arc::new(Partition::by_label(stretches).0);
            let (mut at, sought) = (ends.0.index(by_node.size()), ends.1.index(by_node.size()));
            let directory = Directory { book: book(by_node.size(), 1), by_node: by_node.clone(), launcher: None };
            for _ in 0..by_node.classes().next_power_of_two().ilog2() {
                if by_node.class_of(at) != by_node.class_of(sought) {
                    let next = directory.step_towards(at, sought);
                    prop_assert!(first_contacts(&by_node, at).contains(&next));
                    at = next;
                }
            }
            prop_assert_eq!(by_node.class_of(at), by_node.class_of(sought));
            prop_assert_eq!(directory.step_towards(at, sought), sought);
        }

        #[test]
        fn fuzzed_entries_leave_each_pe_its_first_address(told in vec((0..4usize, vec(any::<u8>(), 0..12)), 0..9)) {
            let book = book(4, 8);
            let fits = |address: &Vec<u8>| (1..=8).contains(&address.len());
            for (pe, address) in &told {
                prop_assert_eq!(book.insert(*pe, address), fits(address));
            }
            for pe in 0..4 {
                let first = told.iter().find(|(of, address)| *of == pe && fits(address));
                prop_assert_eq!(book.get(pe), first.map(|(_, address)| address.clone()));
            }
        }

        #[test]
        fn fuzzed_offers_and_votes_are_refused_or_combine(
            tails in vec(vec(prop_oneof![4 => 0..2u8, 1 => any::<u8>()], 0..120), 1..4),
        ) {
            let mut header = Vote(true).encode();
            header.pop();
            let parts = Vec::from_iter(tails.iter().map(|tail| [&header[..], tail].concat()));
            for (part, tail) in parts.iter().zip(&tails) {
                prop_assert_eq!(Vote::decode(part).map(|vote| u8::from(vote.0)), tail.first().copied().filter(|&it| it < 2));
            }
            let offers = Vec::from_iter(parts.iter().filter_map(|part| Offer::decode(part)));
            if !offers.is_empty() {
                let has_all = offers.iter().all(|offer| offer.0.is_ok());
                prop_assert_eq!(Offer::decode(&Offer::combine(offers).encode()).map(|all| all.0.is_ok()), Some(has_all));
            }
        }
    }
}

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
            Some(step) if self.book.get(pe).is_none() => self.by_node.first_of((here + (1 << step)) % nodes),
            _ => pe,
        }
    }
}

/// The PEs whose addresses the node of `me` fetches during init. They are its partners in a barrier too.
pub fn first_contacts(by_node: &Partition, me: usize) -> Vec<usize> {
    let (nodes, here) = (by_node.classes(), by_node.class_of(me));
    (0..nodes.next_power_of_two().ilog2())
        .map(|step| by_node.first_of((here + (1 << step)) % nodes))
        .collect()
}

/// A `Seek` record that has come.
pub struct Search {
    pub sought: u32,
    pub pe: u32,
    pub channel: u32,
    pub ends_job: bool,
    pub address: Vec<u8>,
}

//! Finding a peer's address at its first use: in the node's table, from the launcher, or from the peer itself.
//!
//! The launcher's link may be MPI's to use, or closed. A request then travels to the peer along the nodes' first
//! PEs, in at most log₂ *n* steps, since each node knows those of the nodes 1, 2, 4 and so on after it.

use super::{dispatcher::Dispatcher, link_table::LinkId, records::Record};
use crate::fabric::Fabric;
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
    fn find(&self, pe: usize) -> Option<Vec<u8>> {
        let fetch = || self.launcher.as_ref()?.fetch(pe).filter(|address| self.book.insert(pe, address));
        self.book.get(pe).or_else(fetch)
    }

    /// The next PE on the way from `me` to `pe`.
    fn step_towards(&self, me: usize, pe: usize) -> usize {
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

/// A [`Record::Seek`] that has come.
pub struct Search {
    pub sought: u32,
    pub pe: u32,
    pub channel: u32,
    pub ends_job: bool,
    pub address: Vec<u8>,
}

impl<F: Fabric> Dispatcher<F> {
    /// The address at a link's other end. If there is none yet, it comes with that end's first batch.
    #[cold]
    pub fn address_of(&mut self, id: LinkId) -> Option<Vec<u8>> {
        let (link, directory) = (&mut self.links.all[id], &self.shared.directory);
        if link.is_to_context {
            return link.told_address.take();
        }
        if let Some(told) = link.told_address.take() {
            directory.book.insert(link.pe, &told);
        }
        let found = if link.is_sought { directory.book.get(link.pe) } else { directory.find(link.pe) };
        if found.is_none() && !std::mem::replace(&mut link.is_sought, true) {
            let (sought, ends_job) = (link.pe as u32, link.ends_job);
            let (sender, address) = (self.links.sender, self.links.own_address.clone());
            self.expect_news(id);
            self.pass_on(Search { sought, pe: sender.pe, channel: sender.channel, ends_job, address });
        }
        found
    }

    /// Answers a search for this PE, or sends it a step further.
    #[cold]
    pub fn pass_on(&mut self, Search { sought, pe, channel, ends_job, address }: Search) {
        let (me, n_pes) = (self.shared.me, self.shared.directory.by_node.size());
        if sought.max(pe) as usize >= n_pes {
            return;
        }
        let id = if sought as usize == me {
            let id = self.links.to_worker(pe, channel);
            self.links.all[id].told_address = Some(address);
            self.links.greet(id);
            id
        } else {
            let id = self.links.service_of(self.shared.directory.step_towards(me, sought as usize));
            self.links.all[id].stream.push(Record::Seek { sought, pe, channel, ends_job, address: &address });
            id
        };
        self.links.all[id].ends_job |= ends_job;
        self.finish_batch(id);
    }
}

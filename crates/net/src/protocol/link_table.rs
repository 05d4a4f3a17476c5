//! Finding a worker's links: by PE, by the batch that has come, or by what they have left to do.

use super::records::{Header, Record, WorkerId};
use super::{NetworkShared, link::Link};
use crate::fabric::Fabric;
use oxshmem_base::codec::{Field, Reader};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::os::sparse_table::SparseTable;
use std::collections::HashMap;

/// A link's index in its dispatcher.
pub type LinkId = usize;

/// Some of the links, so that no step costs time for the others.
#[derive(Default)]
pub struct LinkSet {
    pub members: Vec<LinkId>,
    listed: Vec<bool>,
}

impl LinkSet {
    pub fn add(&mut self, id: LinkId) {
        self.listed.resize(self.listed.len().max(id + 1), false);
        if !std::mem::replace(&mut self.listed[id], true) {
            self.members.push(id);
        }
    }

    pub fn pop(&mut self) -> Option<LinkId> {
        self.members.pop().inspect(|&id| self.listed[id] = false)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(LinkId) -> bool) {
        self.members.retain(|&id| {
            self.listed[id] = keep(id);
            self.listed[id]
        });
    }
}

pub struct LinkTable<F: Fabric> {
    pub all: Vec<Link<F>>,
    /// For each PE, one more than the id of the link to its service worker.
    by_pe: SparseTable<u32>,
    /// The links to the workers of other PEs' contexts.
    of_contexts: HashMap<(u32, u32), LinkId>,
    pub sender: WorkerId,
    batch_size: usize,
    uses_rma: bool,
    /// This worker's.
    pub own_address: Vec<u8>,
}

impl<F: Fabric> LinkTable<F> {
    pub fn new(shared: &NetworkShared<F>, channel: u32, own_address: Vec<u8>) -> Result<Self> {
        Ok(Self {
            all: Vec::new(),
            by_pe: SparseTable::new(shared.directory.by_node.size()).doing("reserve a table of the PEs")?,
            of_contexts: HashMap::new(),
            sender: WorkerId { job: shared.secret, pe: shared.me as u32, channel },
            batch_size: shared.sizes.batch,
            uses_rma: shared.uses_rma,
            own_address,
        })
    }

    /// The link to the service worker of `pe`, if there is one yet.
    pub fn find(&self, pe: usize) -> Option<LinkId> {
        (self.by_pe[pe] as usize).checked_sub(1)
    }

    #[inline]
    pub fn get(&self, pe: usize) -> Option<&Link<F>> {
        self.find(pe).map(|id| &self.all[id])
    }

    /// The same for the hot path, where it must not panic.
    #[inline(always)]
    pub fn existing(&mut self, pe: usize) -> Option<&mut Link<F>> {
        self.all.get_mut((*self.by_pe.get(pe)? as usize).wrapping_sub(1))
    }

    #[cold]
    fn create(&mut self, pe: u32, channel: u32) -> LinkId {
        let id = self.all.len();
        self.all.push(Link::new(pe as usize, self.sender, self.batch_size, self.uses_rma));
        if channel == 0 {
            self.by_pe[pe as usize] = id as u32 + 1;
        } else {
            self.all[id].is_to_context = true;
            self.of_contexts.insert((pe, channel), id);
        }
        id
    }

    /// Tells the other end where to answer.
    pub fn greet(&mut self, id: LinkId) {
        self.all[id].stream.push(Record::Hello { address: &self.own_address });
    }

    #[inline]
    pub fn service_of(&mut self, pe: usize) -> LinkId {
        self.find(pe).unwrap_or_else(|| {
            let id = self.create(pe as u32, 0);
            self.greet(id);
            id
        })
    }

    /// The link to a worker that has been heard of.
    #[inline]
    pub fn link_to(&mut self, pe: u32, channel: u32) -> LinkId {
        let known =
            if channel == 0 { self.find(pe as usize) } else { self.of_contexts.get(&(pe, channel)).copied() };
        known.unwrap_or_else(|| self.create(pe, channel))
    }

    /// The link on which `batch` came; `None` if it is not from this job.
    pub fn of(&mut self, mut batch: Reader<'_>) -> Option<LinkId> {
        let WorkerId { job, pe, channel } = Header::read(&mut batch)?.sender;
        (job == self.sender.job && (pe as usize) < self.by_pe.len()).then(|| self.link_to(pe, channel))
    }
}

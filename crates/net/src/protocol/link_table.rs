//! Finding a worker's links: by PE, by the batch that has come, or by what they have left to do.

use super::records::{Header, Record, WorkerId};
use super::{NetworkShared, RemotePe, link::Link};
use crate::fabric::Fabric;
use oxshmem_base::codec::{Field, Reader};
use std::collections::HashMap;
use std::sync::Arc;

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
    /// For each PE, one more than the id of the link to its service worker. Untouched pages cost nothing.
    by_pe: Vec<u32>,
    /// The links to the workers of other PEs' contexts.
    of_contexts: HashMap<(u32, u32), LinkId>,
    pub sender: WorkerId,
    batch_size: usize,
    peers: Arc<[RemotePe]>,
    /// This worker's address, unless every PE has it.
    own_address: Option<Vec<u8>>,
}

impl<F: Fabric> LinkTable<F> {
    pub fn new(shared: &NetworkShared<F>, channel: u32, own_address: Option<Vec<u8>>) -> Self {
        let sender = WorkerId { job: shared.secret, pe: shared.me as u32, channel };
        let (by_pe, batch_size) = (vec![0; shared.peers.len()], shared.sizes.batch);
        let peers = shared.peers.clone();
        Self { all: Vec::new(), by_pe, of_contexts: HashMap::new(), sender, batch_size, peers, own_address }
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

    fn create(&mut self, pe: usize) -> LinkId {
        self.all.push(Link::new(pe, self.sender, self.batch_size, self.peers[pe].rma));
        self.all.len() - 1
    }

    pub fn service_of(&mut self, pe: usize) -> LinkId {
        if self.by_pe[pe] == 0 {
            let id = self.create(pe);
            self.by_pe[pe] = id as u32 + 1;
            if let Some(address) = &self.own_address {
                self.all[id].stream.push(Record::Hello { address });
            }
        }
        self.by_pe[pe] as usize - 1
    }

    /// The link on which `batch` came; `None` if it is not from this job.
    pub fn of(&mut self, mut batch: Reader<'_>) -> Option<LinkId> {
        let WorkerId { job, pe, channel } = Header::read(&mut batch)?.sender;
        if job != self.sender.job || pe as usize >= self.by_pe.len() {
            return None;
        }
        if channel == 0 {
            return Some(self.service_of(pe as usize));
        }
        let id = self.of_contexts.get(&(pe, channel)).copied().unwrap_or_else(|| self.create(pe as usize));
        self.of_contexts.insert((pe, channel), id);
        Some(id)
    }
}

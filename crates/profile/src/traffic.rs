//! A thread's part of the traffic matrix. Only the PEs that it reaches get a record.

use crate::process_profile::ProcessProfile;
use oxshmem_base::members::Members;
use oxshmem_base::profile::format::{Fanout, Locality, Peer};
use oxshmem_engine::collective::Group;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;

type KnownPeer = (&'static Peer, Locality);

pub struct PeerTraffic {
    process: &'static ProcessProfile,
    by_pe: Box<[Cell<Option<KnownPeer>>]>,
    /// By members, since a program may make the same team again and again.
    fanouts: RefCell<HashMap<Members, &'static Fanout>>,
    /// By group id. A grid of PEs takes turns between a few teams.
    recent_fanouts: [Cell<Option<(u64, &'static Fanout)>>; 16],
}

impl PeerTraffic {
    pub fn new(process: &'static ProcessProfile) -> Self {
        let (fanouts, recent_fanouts) = Default::default();
        Self { process, by_pe: vec![Cell::new(None); process.n_pes].into(), fanouts, recent_fanouts }
    }

    #[inline(always)]
    pub fn known(&self, pe: usize) -> Option<KnownPeer> {
        self.by_pe.get(pe)?.get()
    }

    pub fn get(&self, pe: usize) -> KnownPeer {
        self.known(pe).unwrap_or_else(|| {
            let peer = self.process.append(Peer { pe: pe as u64, ..Peer::default() }, &[]);
            let known = (peer.record, self.process.locality_of(pe));
            self.by_pe[pe].set(Some(known));
            known
        })
    }

    #[inline(always)]
    pub fn fanout(&self, group: &Group) -> &'static Fanout {
        let recent = &self.recent_fanouts[group.id() as usize % self.recent_fanouts.len()];
        match recent.get() {
            Some((id, fanout)) if id == group.id() => fanout,
            _ => {
                let fanout = self.find_fanout(group.members());
                recent.set(Some((group.id(), fanout)));
                fanout
            }
        }
    }

    #[cold]
    fn find_fanout(&self, members: &Members) -> &'static Fanout {
        self.fanouts.borrow_mut().entry(members.clone()).or_insert_with(|| {
            let pes: Vec<u8> = members.iter().flat_map(|pe| (pe as u32).to_le_bytes()).collect();
            self.process.append(Fanout::default(), &pes).record
        })
    }
}

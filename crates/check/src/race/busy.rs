//! This PE's buffers that non-blocking operations still read or fill. They need not be symmetric.

use crate::footprint::Footprint;
use oxshmem_node::memory::Access;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

const MOST_BUFFERS: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct BusyBuffer {
    pub footprint: Footprint,
    pub access: Access,
    pub context: u32,
    pub pe: usize,
    pub caller: u32,
}

/// Both tables go by first address. Inside each, extents never overlap.
#[derive(Default)]
pub struct BusyBuffers {
    read: BTreeMap<u64, BusyBuffer>,
    written: BTreeMap<u64, BusyBuffer>,
    /// By a request's context, the first addresses of its buffers.
    of_requests: FxHashMap<u32, Vec<u64>>,
    /// Pairs of calls, for a job that goes on after a race.
    reported: FxHashSet<(u32, u32)>,
}

fn near(table: &BTreeMap<u64, BusyBuffer>, footprint: Footprint) -> impl Iterator<Item = &BusyBuffer> {
    let extent = footprint.extent();
    let earlier = table.range(..extent.end).rev().map(|(_, found)| found);
    earlier.take_while(move |found| found.footprint.extent().end > extent.start)
}

impl BusyBuffers {
    /// The unfinished operation that a new use of `footprint` disturbs.
    #[inline]
    pub fn conflict_with(&self, footprint: Footprint, access: Access) -> Option<BusyBuffer> {
        if self.read.is_empty() && self.written.is_empty() {
            return None;
        }
        let readers = (access == Access::Write).then(|| near(&self.read, footprint)).into_iter().flatten();
        near(&self.written, footprint)
            .chain(readers)
            .find(|found| found.footprint.overlap(&footprint).is_some())
            .copied()
    }

    pub fn is_new(&mut self, caller: u32, conflict: u32) -> bool {
        self.reported.insert((caller, conflict))
    }

    pub fn add(&mut self, new: BusyBuffer) {
        let table = if new.access == Access::Write { &mut self.written } else { &mut self.read };
        if table.len() < MOST_BUFFERS && near(table, new.footprint).next().is_none() {
            table.insert(new.footprint.extent().start, new);
            if super::requests::is_request(new.context) {
                self.of_requests.entry(new.context).or_default().push(new.footprint.extent().start);
            }
        }
    }

    pub fn end_request(&mut self, context: u32) {
        for start in self.of_requests.remove(&context).unwrap_or_default() {
            for table in [&mut self.read, &mut self.written] {
                if table.get(&start).is_some_and(|found| found.context == context) {
                    table.remove(&start);
                }
            }
        }
    }

    pub fn quiet(&mut self, context: u32, chosen: impl Fn(usize) -> bool) {
        for table in [&mut self.read, &mut self.written].into_iter().filter(|table| !table.is_empty()) {
            table.retain(|_, found| found.context != context || !chosen(found.pe));
        }
    }

    #[inline]
    pub fn forget_sources(&mut self) {
        if !self.read.is_empty() {
            self.read.clear();
        }
    }
}

//! The keys that a worker has fetched to one peer's memory.

use crate::fabric::{Fabric, Usage};
use oxshmem_node::memory::Place;
use std::{collections::BTreeMap, ops::Range};

/// A range of the peer's memory that is registered as one piece.
pub struct RemoteRange<F: Fabric> {
    pub len: u64,
    pub address: u64,
    /// `None` if the peer could not register it, so that only records reach it.
    pub key: Option<F::RemoteKey>,
}

/// A range, from some place on.
pub struct Reach<'a, F: Fabric> {
    pub len: usize,
    pub address: u64,
    pub key: Option<&'a F::RemoteKey>,
}

/// For each usage, the ranges by their first places.
pub struct RemoteKeys<F: Fabric>([BTreeMap<u64, RemoteRange<F>>; 2]);

impl<F: Fabric> Default for RemoteKeys<F> {
    fn default() -> Self {
        Self(Default::default())
    }
}

fn is_apart<F: Fabric>(start: u64, range: &RemoteRange<F>, places: &Range<u64>) -> bool {
    places.end <= start || start.saturating_add(range.len) <= places.start
}

impl<F: Fabric> RemoteKeys<F> {
    /// `None` if the peer has not been asked about `place`.
    pub fn find(&self, usage: Usage, place: Place) -> Option<Reach<'_, F>> {
        let (start, range) = self.0[usage as usize].range(..=place.0).next_back()?;
        let offset = Some(place.0 - start).filter(|&offset| offset < range.len)?;
        let (len, address) = ((range.len - offset) as usize, range.address.wrapping_add(offset));
        Some(Reach { len, address, key: range.key.as_ref() })
    }

    /// The peer's latest word replaces what it said before it had registered the range.
    pub fn learn(&mut self, usage: Usage, start: Place, range: RemoteRange<F>) {
        let (ranges, places) = (&mut self.0[usage as usize], start.0..start.0.saturating_add(range.len));
        ranges.retain(|&start, range| is_apart(start, range, &places));
        ranges.insert(start.0, range);
    }

    pub fn forget(&mut self, places: &Range<u64>) {
        self.0.iter_mut().for_each(|ranges| ranges.retain(|&start, range| is_apart(start, range, places)));
    }
}

//! This PE's memory as RMA sees it: ranges that are each registered and keyed on their own.
//!
//! Heap ranges are registered as the heap grows. Static data is registered a chunk at a time when a
//! peer first asks for its key, since most of a large `.bss` is never the target of a bulk transfer.

use super::records::Record;
use crate::fabric::{Fabric, Registration, Usage};
use oxshmem_base::os::locked;
use oxshmem_node::memory::{Memory, Place, image::Image, layout::CHUNK};
use oxshmem_node::operands::MemoryKind;
use std::sync::{Arc, Mutex, Once};
use std::{collections::BTreeMap, ops::Range};

pub struct Registrations<F: Fabric> {
    /// By its first place, each range's length and its registration, unless the fabric refused.
    table: Mutex<BTreeMap<u64, (usize, Option<Registration<F>>)>>,
    /// `None` if no peer uses RMA.
    fabric: Option<Arc<F>>,
    memory: Arc<Memory>,
    me: usize,
    warned: Once,
}

impl<F: Fabric> Registrations<F> {
    pub fn new(me: usize, memory: Arc<Memory>, fabric: Option<Arc<F>>) -> Self {
        Self { table: Mutex::default(), fabric, memory, me, warned: Once::new() }
    }

    pub fn add(&self, start: Place, len: usize) {
        if locked(&self.table).get(&start.0).is_some_and(|range| range.0 == len) {
            return;
        }
        // Pinning takes a while, and peers that ask for other keys need not wait for it.
        self.insert(start, len, self.register(start, len));
    }

    /// A range that the caller has registered, or tried to.
    pub fn insert(&self, start: Place, len: usize, registration: Option<Registration<F>>) {
        locked(&self.table).insert(start.0, (len, registration));
    }

    pub fn remove(&self, places: Range<u64>) {
        locked(&self.table).retain(|start, _| !places.contains(start));
    }

    fn register(&self, start: Place, len: usize) -> Option<Registration<F>> {
        let (fabric, address) = (self.fabric.as_ref()?, self.memory.resolve(start, len)?);
        // SAFETY: the heap gives pages back only after `remove`, and static data never does.
        let attempt = unsafe {
            fabric.register(std::ptr::slice_from_raw_parts_mut(address, len), MemoryKind::Host, Usage::Rma)
        };
        if let Err(fault) = &attempt {
            let (me, name) = (self.me, F::NAME);
            self.warned.call_once(|| {
                oxshmem_base::os::say(&format!(
                    "oxshmem: PE {me}: warning: {name} cannot register {len} bytes of symmetric memory \
                     ({fault}), so transfers to them take a slower way; raise `ulimit -l`"
                ));
            });
        }
        attempt.ok()
    }

    /// Hands `answer` the `Key` record for the range that holds `place`.
    pub fn describe(&self, place: Place, answer: impl FnOnce(Record<'_>)) {
        let mut table = locked(&self.table);
        if let Some((start, len)) = static_chunk(place) {
            table.entry(start.0).or_insert_with(|| (len, self.register(start, len)));
        }
        let found = table.range(..=place.0).next_back();
        answer(match found.filter(|(start, (len, _))| place.0 - **start < *len as u64) {
            Some((&start, (len, registration))) => {
                let (address, key) = registration.as_ref().map_or((0, &[][..]), |it| (it.address, &it.key));
                Record::Key { start: Place(start), len: *len as u64, address, key }
            }
            // No block is there. The answer covers one page, since the next may be registered.
            None => Record::Key { start: Place(place.0 & !4095), len: 4096, address: 0, key: &[] },
        });
    }
}

/// The chunk of static data that holds `place`.
fn static_chunk(place: Place) -> Option<(Place, usize)> {
    Image::get().pieces.iter().find_map(|piece| {
        let offset = place.0.checked_sub(Place::in_statics(piece.offset).0)? as usize;
        let (first, size) = (offset / CHUNK * CHUNK, piece.addresses.len());
        (offset < size).then(|| (Place::in_statics(piece.offset + first), CHUNK.min(size - first)))
    })
}

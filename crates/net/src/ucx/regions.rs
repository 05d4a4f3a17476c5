//! This PE's memory as UCX's RMA sees it: ranges that are each registered and keyed on their own.
//!
//! Heap ranges are registered as the heap grows. Static data is registered a chunk at a time when a
//! peer first asks for its key, since most of a large `.bss` is never the target of a bulk transfer.

use super::codec::Record;
use super::ucp::{Context, Registration};
use oxshmem_base::os::locked;
use oxshmem_node::memory::image::Image;
use oxshmem_node::memory::layout::CHUNK;
use oxshmem_node::memory::{Memory, Place};
use oxshmem_node::operands::MemoryKind;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, Once};

struct Region {
    address: u64,
    len: usize,
    /// `None` if UCX refused.
    registration: Option<Registration>,
}

pub struct Regions {
    /// By their first places.
    table: Mutex<BTreeMap<u64, Region>>,
    /// `None` if no peer uses RMA.
    context: Option<Arc<Context>>,
    memory: Arc<Memory>,
    me: usize,
    warned: Once,
}

impl Regions {
    pub fn new(me: usize, memory: Arc<Memory>, context: Option<Arc<Context>>) -> Self {
        Self { table: Mutex::default(), context, memory, me, warned: Once::new() }
    }

    pub fn add(&self, start: Place, len: usize) {
        if locked(&self.table).get(&start.0).is_some_and(|region| region.len == len) {
            return;
        }
        // Pinning takes a while, and peers that ask for other keys need not wait for it.
        let region = self.register(start, len);
        locked(&self.table).insert(start.0, region);
    }

    /// A range that the caller has registered, or tried to.
    pub fn insert(&self, start: Place, address: *mut u8, len: usize, registration: Option<Registration>) {
        locked(&self.table).insert(start.0, Region { address: address as u64, len, registration });
    }

    pub fn remove(&self, places: Range<u64>) {
        locked(&self.table).retain(|start, _| !places.contains(start));
    }

    fn register(&self, start: Place, len: usize) -> Region {
        let address = self.memory.resolve(start, len);
        let attempt = self.context.as_ref().zip(address).map(|(context, address)| {
            // SAFETY: the heap gives pages back only after `remove`, and static data never does.
            unsafe { Registration::new(context, address, len, MemoryKind::Host) }
        });
        if let Some(Err(fault)) = &attempt {
            self.warned.call_once(|| {
                oxshmem_base::os::say(&format!(
                    "oxshmem: PE {}: warning: UCX cannot register {len} bytes of symmetric memory ({fault}), \
                     so transfers to them take a slower way; raise `ulimit -l`",
                    self.me
                ));
            });
        }
        Region {
            address: address.map_or(0, |address| address as u64),
            len,
            registration: attempt.and_then(Result::ok),
        }
    }

    /// Hands `answer` the `Key` record for the range that holds `place`.
    pub fn describe(&self, place: Place, answer: impl FnOnce(Record<'_>)) {
        let mut table = locked(&self.table);
        if let Some((start, len)) = static_chunk(place) {
            table.entry(start.0).or_insert_with(|| self.register(start, len));
        }
        let found = table.range(..=place.0).next_back();
        answer(match found.filter(|(start, region)| place.0 - **start < region.len as u64) {
            Some((&start, Region { address, len, registration })) => Record::Key {
                start: Place(start),
                len: *len as u64,
                address: *address,
                key: registration.as_ref().map_or(&[], |registration| &registration.key),
            },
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

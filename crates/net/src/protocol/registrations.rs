//! This PE's memory as the card sees it: ranges that are each registered and keyed on their own.
//!
//! Heap ranges are registered as the heap grows. Static data is registered a chunk at a time when a
//! peer first asks for its key, since most of a large `.bss` is never the target of a bulk transfer.
//! A range is registered for atomics when a peer first asks for that.

use super::records::Record;
use crate::fabric::{Fabric, Registration, Usage};
use oxshmem_base::{error::Result, os::locked};
use oxshmem_node::memory::{Memory, Place, image::Image, layout::CHUNK};
use oxshmem_node::operands::MemoryKind;
use std::sync::{Arc, Mutex, Once, PoisonError, RwLock, Weak};
use std::{cell::OnceCell, collections::BTreeMap, ops::Range, ptr};

/// A registration is `None` if the fabric refused it.
struct Entry<F: Fabric> {
    len: usize,
    for_rma: Option<Registration<F>>,
    for_atomics: OnceCell<Option<Registration<F>>>,
}

/// By its first address, the length and the key of each range that has been registered for RMA.
type LocalKeys<F> = BTreeMap<usize, (usize, Weak<<F as Fabric>::LocalKey>)>;

pub struct Registrations<F: Fabric> {
    /// By first place.
    table: Mutex<BTreeMap<u64, Entry<F>>>,
    local_keys: RwLock<LocalKeys<F>>,
    fabric: Arc<F>,
    /// If not, no host memory is registered.
    uses_rma: bool,
    memory: Arc<Memory>,
    me: usize,
    warned: Once,
}

impl<F: Fabric> Entry<F> {
    fn new(len: usize, for_rma: Option<Registration<F>>) -> Self {
        Self { len, for_rma, for_atomics: OnceCell::new() }
    }
}

impl<F: Fabric> Registrations<F> {
    pub fn new(me: usize, memory: Arc<Memory>, fabric: Arc<F>) -> Self {
        let (table, local_keys, uses_rma) = (Mutex::default(), RwLock::default(), fabric.capabilities().rma);
        Self { table, local_keys, fabric, uses_rma, memory, me, warned: Once::new() }
    }

    pub fn add(&self, start: Place, len: usize) {
        if locked(&self.table).get(&start.0).is_some_and(|entry| entry.len == len) {
            return;
        }
        // Pinning takes a while, and peers that ask for other keys need not wait for it.
        self.insert(start, len, self.register_symmetric(start, len, Usage::Rma));
    }

    /// A range that the caller has registered, or tried to.
    pub fn insert(&self, start: Place, len: usize, registration: Option<Registration<F>>) {
        locked(&self.table).insert(start.0, Entry::new(len, registration));
    }

    pub fn remove(&self, places: Range<u64>) {
        locked(&self.table).retain(|start, _| !places.contains(start));
    }

    /// # Safety
    /// As for [`Fabric::register`].
    pub unsafe fn register(
        &self,
        range: *mut [u8],
        kind: MemoryKind,
        usage: Usage,
    ) -> Result<Registration<F>> {
        // SAFETY: the caller vouches for the range.
        let registration = unsafe { self.fabric.register(range, kind, usage)? };
        if usage == Usage::Rma {
            let mut keys = self.local_keys.write().unwrap_or_else(PoisonError::into_inner);
            keys.retain(|_, (_, key)| key.strong_count() > 0);
            keys.insert(range.addr(), (range.len(), Arc::downgrade(&registration.local)));
        }
        Ok(registration)
    }

    fn register_symmetric(&self, start: Place, len: usize, usage: Usage) -> Option<Registration<F>> {
        let address = self.memory.resolve(start, len).filter(|_| self.uses_rma)?;
        // SAFETY: the heap gives pages back only after `remove`, and static data never does.
        let attempt =
            unsafe { self.register(ptr::slice_from_raw_parts_mut(address, len), MemoryKind::Host, usage) };
        if let Err(fault) = &attempt {
            let (me, name) = (self.me, F::NAME);
            self.warned.call_once(|| {
                oxshmem_base::os::say(&format!(
                    "oxshmem: PE {me}: warning: {name} cannot register {len} bytes of symmetric memory \
                     ({fault}), so operations on them take a slower way; raise `ulimit -l`"
                ));
            });
        }
        attempt.ok()
    }

    /// How many of the first of `bytes` lie in one registered range or in none, and that range's key.
    ///
    /// A fabric that registers a buffer itself may merge it with each range that it touches, and pin them anew.
    pub fn local_key(&self, bytes: *const [u8]) -> (usize, Option<Arc<F::LocalKey>>) {
        let (keys, address) = (self.local_keys.read().unwrap_or_else(PoisonError::into_inner), bytes.addr());
        let around = keys.range(..=address).next_back().and_then(|(start, (len, key))| {
            let room = (start + len).checked_sub(address).filter(|&room| room > 0)?;
            Some((room, Some(key.upgrade()?)))
        });
        let before_next =
            || keys.range(address + 1..).next().map_or(usize::MAX, |(start, _)| start - address);
        let (room, key) = around.unwrap_or_else(|| (before_next(), None));
        (room.min(bytes.len()), key)
    }

    /// Hands `answer` the `Key` record for the range that holds `place`.
    pub fn describe(&self, place: Place, usage: Usage, answer: impl FnOnce(Record<'_>)) {
        let mut table = locked(&self.table);
        if let Some((start, len)) = static_chunk(place) {
            table
                .entry(start.0)
                .or_insert_with(|| Entry::new(len, self.register_symmetric(start, len, Usage::Rma)));
        }
        let found = table.range(..=place.0).next_back();
        let Some((&start, entry)) = found.filter(|(start, entry)| place.0 - **start < entry.len as u64)
        else {
            // No block is there. The answer covers one page, since the next may be registered.
            return answer(Record::Key { start: Place(place.0 & !4095), len: 4096, address: 0, key: &[] });
        };
        let (start, len) = (Place(start), entry.len);
        let registration = match usage {
            Usage::Rma => &entry.for_rma,
            // A refusal stands, so that every PE's atomics on a word take the same way.
            Usage::Atomics => entry.for_atomics.get_or_init(|| self.register_symmetric(start, len, usage)),
        };
        let (address, key) = registration.as_ref().map_or((0, &[][..]), |it| (it.address, &it.key));
        answer(Record::Key { start, len: len as u64, address, key })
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

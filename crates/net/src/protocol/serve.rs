//! Applies a peer's batches.
//!
//! Invariant: nothing from the network is trusted to be in range. A place reaches memory only through
//! `Memory::resolve`, and an answer lands only where the question that it answers said.

use super::records::{Header, Record};
use super::{directory::Search, link::Link, link::Probe, question::Question};
use super::{inbox::Inbox, keys::RemoteRange, registrations::Registrations, stream::WINDOW};
use crate::fabric::{Endpoint, Fabric, LARGEST_MESSAGE, Usage};
use oxshmem_base::codec::{Field, Reader};
use oxshmem_base::os::cpu::{self, PREFETCHED};
use oxshmem_node::accumulate::{Adder, Scale};
use oxshmem_node::memory::{Memory, Place};
use oxshmem_node::node_shared::{Ending, NodeShared};
use oxshmem_node::operands::{Atomic, Strided};
use oxshmem_node::status::{LAUNCHER_FIRST, PeStatus};
use oxshmem_node::{shm, stripes::StripeLock};
use std::time::{Duration, Instant};

/// Why a batch was refused.
pub type Refusal = &'static str;
type Served<T> = Result<T, Refusal>;

const GARBLED: Refusal = "a message that cannot be decoded";
const OUTSIDE: Refusal = "an operation on memory that is not symmetric here";
const UNASKED: Refusal = "an answer that fits no question";

/// The most bytes that are copied into one peer's answers at a time. A poll reads about as much from each
/// peer, so more would starve what comes in. With the record that ends it, it about fills two batches.
const LARGEST_SHARE: usize = 112 << 10;
/// What a peer gets without room, once its earlier answers have left. Others cannot then starve it.
pub const SMALLEST_SHARE: usize = 16 << 10;

pub struct Responder<'a, F: Fabric> {
    pub memory: &'a Memory,
    pub node_shared: &'a NodeShared,
    pub registrations: &'a Registrations<F>,
    pub inbox: &'a mut Inbox,
    /// Whether RMA is used even where the fabric emulates it.
    pub forces_rma: bool,
    /// The most bytes in one record of an answer.
    pub piece_size: usize,
    /// The bytes that may still be copied into answers, for all peers together.
    pub room: usize,
}

/// What a batch turned out to hold.
#[derive(Default)]
pub struct Received {
    /// The peer waits for records that are now in the link's open batch.
    pub answered: bool,
    /// It only asked or told whether a PE is alive.
    pub only_probes: bool,
    /// It was more than a collective's message, which waits for the program in any case.
    pub needs_service: bool,
}

impl<F: Fabric> Responder<'_, F> {
    /// Applies `batch` if its turn has come, and then those that were waiting for it.
    pub fn receive(&mut self, link: &mut Link<F>, batch: Reader<'_>) -> Served<Received> {
        link.heard = true;
        let (mut outcome, end) = (Received::default(), link.stream.end());
        self.within_share(link, |responder, link| {
            let mut next = responder.apply_in_turn(link, batch, &mut outcome)?;
            while let Some(early) = next {
                next = responder.apply_in_turn(link, Reader::new(&early, &[]), &mut outcome)?;
            }
            Ok(())
        })?;
        outcome.answered = link.stream.end() != end || link.stream.owes_ack;
        Ok(outcome)
    }

    /// Gives the postponed answers for which there is room now; true if there were any.
    pub fn resume(&mut self, link: &mut Link<F>) -> Served<bool> {
        let end = link.stream.end();
        self.within_share(link, |responder, link| {
            let (mut postponed, mut result) = (std::mem::take(&mut link.postponed), Ok(()));
            if responder.room > 0 {
                postponed.drain_while(|due| {
                    result = responder.answer_now(link, due);
                    result.is_ok() && responder.room > 0
                });
            }
            link.postponed = postponed;
            result
        })?;
        Ok(link.stream.end() != end)
    }

    /// Runs `work` with this peer's share of the room.
    #[inline(always)]
    fn within_share(
        &mut self,
        link: &mut Link<F>,
        work: impl FnOnce(&mut Self, &mut Link<F>) -> Served<()>,
    ) -> Served<()> {
        let (room, end) = (self.room, link.stream.end());
        let share = room.clamp(if link.has_unsent_answers() { 0 } else { SMALLEST_SHARE }, LARGEST_SHARE);
        self.room = share;
        let result = work(self, link);
        self.room = room.saturating_sub(share - self.room);
        if link.stream.end() != end {
            link.note_answers_since(end);
        }
        result
    }

    fn apply_in_turn(
        &mut self,
        link: &mut Link<F>,
        batch: Reader<'_>,
        outcome: &mut Received,
    ) -> Served<Option<Vec<u8>>> {
        let mut records = batch;
        let header = Header::read(&mut records).ok_or(GARBLED)?;
        if !link.stream.is_next(&header).ok_or("a message out of sequence")? {
            link.stream.keep_for_later(header.position, &batch);
            return Ok(None);
        }
        let mut ahead = records;
        let first = match Record::read(&mut ahead) {
            Some(Record::Hello { .. }) => Record::read(&mut ahead),
            first => first,
        };
        outcome.only_probes = matches!(first, Some(Record::Ping {} | Record::Pong { .. }));
        outcome.needs_service |=
            !(outcome.only_probes || matches!(first, None | Some(Record::Message { .. })));
        while !records.is_empty() {
            self.apply(link, Record::read(&mut records).ok_or(GARBLED)?)?;
            // The sender's fences are not in the batch, so every record is ordered as if by one.
            shm::order_stores();
        }
        Ok(link.stream.advance(&header, batch.len()))
    }

    #[inline(always)]
    fn apply(&mut self, link: &mut Link<F>, record: Record<'_>) -> Served<()> {
        match record {
            Record::Put { place, data } => {
                // SAFETY: the destination was resolved for these bytes.
                unsafe { shm::copy(self.bytes(place, data.len())?, data.as_ptr(), data.len()) }
            }
            Record::PutStrided { place, stride, block, data } => {
                let (dest, shape) = self.scattered(place, stride, block, 1, data)?;
                // SAFETY: every block of the destination was resolved, and `data` holds as many.
                unsafe { shm::copy_strided(dest, data.as_ptr(), shape) }
            }
            Record::Accumulate { place, stride, block, scale, data } => {
                let (dest, shape) = self.scattered(place, stride, block, scale.number.size(), data)?;
                // SAFETY: as for a strided put, and the blocks are of whole elements.
                unsafe { self.adder(scale).add_strided(place, dest, data.as_ptr(), shape)? }
            }
            Record::AccumulateVector { block, scale, data } => self.accumulate_vector(block, scale, data)?,
            Record::Atomic { place, atomic } => _ = self.atomic(place, atomic)?,
            Record::AtomicVector { atomic, data } => self.atomic_vector(atomic, data)?,
            Record::FetchAtomic { place, atomic } => {
                let old = self.atomic(place, atomic)?.to_le_bytes();
                self.answer(link, Record::Data { data: &old[..atomic.width.into()] })?;
            }
            Record::Get { .. }
            | Record::GetStrided { .. }
            | Record::GetVector { .. }
            | Record::AskKey { .. } => self.answer(link, record)?,
            Record::Data { data } => take_answer(link, data)?,
            Record::Key { start, len, address, key } => self.take_key(link, start, len, address, key)?,
            Record::Message { group, rest, data } => {
                if link.partial_message.is_empty() {
                    link.partial_message.reserve_exact(data.len() + WINDOW.min(rest as usize));
                }
                link.partial_message.extend_from_slice(data);
                if rest == 0 && self.inbox.add(link.pe, group, std::mem::take(&mut link.partial_message)) {
                    link.stream.push(Record::Throttle { group, stop: true });
                }
            }
            Record::Throttle { group, stop } => {
                link.throttled.retain(|&other| other != group);
                link.throttled.extend(stop.then_some(group));
            }
            Record::Hello { address } => link.told_address = Some(address.to_vec()),
            Record::Seek { sought, pe, channel, ends_job, address } => {
                link.searches.push(Search { sought, pe, channel, ends_job, address: address.to_vec() })
            }
            Record::Ping {} => link.stream.push(Record::Pong { status: self.node_shared.own_status() }),
            Record::Pong { status } => link.probe = Probe::Answered(status),
            Record::End { ending } => {
                link.ends_job = true;
                if self.node_shared.claim_ending() {
                    self.node_shared.announce(Ending::from_bits(ending));
                }
            }
        }
        Ok(())
    }

    #[cold]
    fn take_key(&self, link: &mut Link<F>, start: Place, len: u64, address: u64, key: &[u8]) -> Served<()> {
        let Some(&mut Question::Key(usage)) = link.oldest_question() else { return Err(UNASKED) };
        let endpoint = link.endpoint.as_ref().filter(|_| !key.is_empty());
        // SAFETY: a peer that knows the job's secret packed the key. A fabric cannot check one.
        let key = match endpoint.map(|endpoint| unsafe { endpoint.unpack_key(key, usage) }) {
            // Records are no way out, since they would not exclude other PEs' atomics.
            Some(Err(_)) if usage == Usage::Atomics => return Err("a key that this PE's card cannot use"),
            unpacked => unpacked.and_then(Result::ok),
        };
        if usage == Usage::Rma && key.is_some() && !self.forces_rma {
            link.uses_rma &= endpoint.is_some_and(Endpoint::is_one_sided);
        }
        link.keys.learn(usage, start, RemoteRange { len, address, key });
        link.note_answer();
        Ok(())
    }

    /// `due` is a question, or an answer that is ready. A get that is postponed may read what later puts
    /// wrote, as one does whose bytes are lent. Nothing orders a get that has not completed.
    #[inline(always)]
    fn answer(&mut self, link: &mut Link<F>, due: Record<'_>) -> Served<()> {
        if self.room > 0 && link.postponed.is_empty() {
            return self.answer_now(link, due);
        }
        link.postponed.push(due);
        Ok(())
    }

    #[inline(always)]
    fn answer_now(&mut self, link: &mut Link<F>, due: Record<'_>) -> Served<()> {
        const DATA: Record<'_> = Record::Data { data: &[] };
        let (end, mut lent) = (link.stream.end(), 0);
        match due {
            Record::Get { place, len } => {
                let len = Some(len as usize).filter(|&len| len <= WINDOW).ok_or(GARBLED)?;
                let source = self.bytes(place, len)?;
                for (done, piece_len) in oxshmem_base::pieces(0..len, self.piece_size) {
                    let piece = std::ptr::slice_from_raw_parts(source.wrapping_add(done), piece_len);
                    // SAFETY: the piece was resolved, and symmetric memory outlives the network.
                    if unsafe { link.stream.push_lending(DATA, piece) } {
                        lent += piece_len;
                    }
                }
            }
            Record::GetStrided { place, stride, block, count } => {
                let (block, count, source_stride) = (block as usize, count as usize, stride as isize);
                let len =
                    Some(block * count).filter(|len| (1..=LARGEST_MESSAGE).contains(len)).ok_or(GARBLED)?;
                let shape = Strided { block, count, dest_stride: block as isize, source_stride };
                let source = self.blocks(place, shape, source_stride)?;
                // SAFETY: every block of the source was resolved, and together they fill `len` bytes.
                unsafe { link.stream.push_filled(DATA, len, |room| shm::copy_strided(room, source, shape)) };
            }
            Record::GetVector { block, places } => self.answer_vector(link, block as usize, places)?,
            Record::AskKey { place, for_atomics } => {
                let usage = if for_atomics { Usage::Atomics } else { Usage::Rma };
                self.registrations.describe(place, usage, |key| link.stream.push(key))
            }
            ready => link.stream.push(ready),
        }
        self.room = self.room.saturating_sub((link.stream.end() - end) as usize - lent);
        Ok(())
    }

    #[inline(always)]
    fn bytes(&self, place: Place, len: usize) -> Served<*mut u8> {
        self.memory.resolve(place, len).ok_or(OUTSIDE)
    }

    /// The first block of one side of `shape`, if all of them exist.
    fn blocks(&self, first: Place, shape: Strided, stride: isize) -> Served<*mut u8> {
        let extent = shape.extent(stride).ok_or(OUTSIDE)?;
        Ok(self.bytes(first.plus(extent.start), extent.len())?.wrapping_offset(-extent.start))
    }

    #[inline(always)]
    fn atomic(&self, place: Place, atomic: Atomic) -> Served<u64> {
        let width = usize::from(atomic.width);
        let word = self.bytes(place, width)?;
        if word as usize & (width - 1) != 0 {
            return Err("an atomic operation on a word that is not aligned");
        }
        // SAFETY: the word was resolved and is aligned.
        Ok(unsafe { shm::apply(word, atomic) })
    }

    /// Where the blocks go that lie end to end in `data`, and their shape.
    fn scattered(
        &self,
        first: Place,
        stride: i64,
        block: u32,
        element: usize,
        data: &[u8],
    ) -> Served<(*mut u8, Strided)> {
        let (block, dest_stride) = (block as usize, stride as isize);
        let count = count_blocks(data, 0, block, element)?;
        let shape = Strided { block, count, dest_stride, source_stride: block as isize };
        Ok((self.blocks(first, shape, dest_stride)?, shape))
    }

    fn accumulate_vector(&self, block: u32, scale: Scale, data: &[u8]) -> Served<()> {
        const PLACE: usize = size_of::<Place>();
        let (block, mut adder) = (block as usize, self.adder(scale));
        count_blocks(data, PLACE, block, scale.number.size())?;
        data.chunks_exact(PLACE + block).try_for_each(|entry| {
            let (place, source) = entry.split_first_chunk().ok_or(GARBLED)?;
            let place = Place(u64::from_le_bytes(*place));
            // SAFETY: the destination was resolved for as many bytes as `source` has.
            unsafe { adder.add(place, self.bytes(place, block)?, source.as_ptr(), block) }
        })
    }

    #[inline(never)]
    fn answer_vector(&self, link: &mut Link<F>, block: usize, places: &[u8]) -> Served<()> {
        let (places, []) = places.as_chunks() else { return Err(GARBLED) };
        let len =
            Some(block * places.len()).filter(|len| (1..=LARGEST_MESSAGE).contains(len)).ok_or(GARBLED)?;
        let sources = places.iter().map(|&place| self.bytes(Place(u64::from_le_bytes(place)), block));
        let sources = sources.collect::<Served<Vec<_>>>()?;
        // SAFETY: every source was resolved, and together they fill `len` bytes.
        unsafe {
            link.stream.push_filled(Record::Data { data: &[] }, len, |room| {
                for (at, &source) in sources.iter().enumerate() {
                    sources.get(at + PREFETCHED).inspect(|&&later| cpu::prefetch(later));
                    shm::copy(room.add(at * block), source, block);
                }
            });
        }
        Ok(())
    }

    #[inline(never)]
    fn atomic_vector(&self, atomic: Atomic, data: &[u8]) -> Served<()> {
        let (entries, []) = data.as_chunks::<16>() else { return Err(GARBLED) };
        let decode = |&entry| {
            let both = u128::from_le_bytes(entry);
            (Place(both as u64), (both >> 64) as u64)
        };
        for (at, (place, operand)) in entries.iter().map(decode).enumerate() {
            let later =
                entries.get(at + PREFETCHED).and_then(|later| self.memory.resolve(decode(later).0, 1));
            later.inspect(|&later| cpu::prefetch_for_write(later));
            self.atomic(place, Atomic { operand, ..atomic })?;
        }
        Ok(())
    }

    /// The handler runs inside the wait loop, so it has a plain one of its own.
    fn adder(&self, scale: Scale) -> Adder<'_, impl FnMut(&StripeLock) -> Served<()>> {
        const YIELD_FOR: Duration = Duration::from_micros(400);
        Adder::new(self.node_shared, self.node_shared.own_local_rank(), scale, |lock: &StripeLock| {
            let since = Instant::now();
            while let Some(holder) = lock.holder() {
                let waited = since.elapsed();
                if waited > LAUNCHER_FIRST && self.node_shared.status(holder) == PeStatus::Gone {
                    return Err("an accumulate to memory that a PE of this node was adding to when it died");
                }
                if waited < YIELD_FOR { std::thread::yield_now() } else { std::thread::sleep(YIELD_FOR / 8) }
            }
            Ok(())
        })
    }
}

/// How many blocks of whole elements, each after `prefix` bytes, make up `data` exactly.
fn count_blocks(data: &[u8], prefix: usize, block: usize, element: usize) -> Served<usize> {
    let whole = block > 0 && block.is_multiple_of(element) && data.len().is_multiple_of(prefix + block);
    whole.then(|| data.len() / (prefix + block)).ok_or(GARBLED)
}

fn take_answer<F: Fabric>(link: &mut Link<F>, data: &[u8]) -> Served<()> {
    // SAFETY: the asker vouched for the destination until the answer is in, and `data` fits it.
    let whole = unsafe {
        match link.oldest_question() {
            Some(Question::Bytes { dest, len }) if data.len() <= *len => {
                shm::copy(*dest, data.as_ptr(), data.len());
                (*dest, *len) = (dest.add(data.len()), *len - data.len());
                *len == 0
            }
            Some(Question::Blocks { dest, shape }) if data.len() == shape.block * shape.count => {
                shm::copy_strided(*dest, data.as_ptr(), *shape);
                true
            }
            Some(Question::Done) => true,
            _ => return Err(UNASKED),
        }
    };
    if whole {
        link.note_answer();
    }
    Ok(())
}

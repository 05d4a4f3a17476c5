//! Puts, gets, atomics and accumulates: cutting each into records, or handing it to RMA.

use super::channel::{BatchChannel, fairly};
use super::link::{Link, Mark, Question, RmaStart, Transfer};
use super::records::{RECORD_OVERHEAD, Record};
use super::{dispatcher::Dispatcher, stream::WINDOW};
use crate::{Blocker, Channel, Signal, Target, Ticket, fabric::Fabric};
use oxshmem_base::{error::Result, pieces};
use oxshmem_node::operands::{Atomic, Completion, MemoryKind, Strided, Way};
use oxshmem_node::{accumulate::Scale, memory::Place, shm};
use std::ptr::{slice_from_raw_parts, slice_from_raw_parts_mut};
use std::{sync::atomic::Ordering::Relaxed, time::Duration};

/// Where there is RMA, it takes the transfers from this size on.
const BULK: usize = 4096;
/// The most that one record asks for, so that several can be under way.
const LARGEST_GET: usize = WINDOW / 4;
/// A signal this soon after the last one is part of a burst, and is batched. Others go at once.
const BURST_GAP: Duration = Duration::from_micros(10);

fn on_host(way: Way, at: Target<'_>, local: *const u8, len: usize) -> Transfer<'_> {
    Transfer { way, at, local: slice_from_raw_parts_mut(local.cast_mut(), len), kind: MemoryKind::Host }
}

impl Ticket {
    fn mark(self) -> Mark {
        Mark { answers: self.answers, requests: self.requests, ..Mark::default() }
    }
}

impl<F: Fabric> BatchChannel<F> {
    /// The hot path: adds a record that writes to a batch that is open for it. It makes no call.
    ///
    /// # Safety
    /// As for `BatchStream::try_push`.
    #[inline(always)]
    unsafe fn try_write(&self, pe: usize, record: Record<'_>, bytes: Option<*const [u8]>) -> bool {
        let Some(mut dispatcher) = self.dispatcher.grab() else { return false };
        let Some(link) = dispatcher.links.existing(pe) else { return false };
        // SAFETY: the caller vouches for `bytes`.
        link.fences == self.fences() && unsafe { link.stream.try_push(record, bytes) }
    }

    /// Lets `add` put records into the batch for `pe`, once order and credit allow it. Returns what
    /// the link has issued, up to and with them.
    pub fn post(&self, pe: usize, blocker: &dyn Blocker, mut add: impl FnMut(&mut Link<F>)) -> Result<Mark> {
        let mut issue = |dispatcher: &mut Dispatcher<F>, overdraws| {
            let (fences, has_room) = (self.fences(), overdraws || dispatcher.has_room());
            dispatcher.note_use(pe);
            dispatcher.on_link(pe, |link| {
                link.note_fences(fences);
                if !(link.admits_record(overdraws)? && has_room) {
                    return Ok(None);
                }
                add(link);
                let filled_a_batch = !link.stream.finished.is_empty() && link.stream.holds_records();
                if !self.shared.batching {
                    link.stream.finish();
                } else if self.has_hot_path {
                    link.stream.grant();
                }
                Ok(Some((link.issued(), filled_a_batch)))
            })?
        };
        self.until(pe, blocker, |dispatcher| {
            let (mark, filled_a_batch) = fairly(dispatcher, pe, &mut issue)?;
            if filled_a_batch && self.polled_by_waits {
                // A program that only sends serves its peers here, and the progress thread can rest.
                dispatcher.note_polls(4);
                (0..4).all(|_| dispatcher.poll());
            }
            Some(mark)
        })
    }

    fn write(&self, to: Target<'_>, mut add: impl FnMut(&mut Link<F>)) -> Result<Mark> {
        self.post(to.pe, to.blocker, |link| {
            add(link);
            link.stream.note_write();
        })
    }

    fn complete(&self, at: Target<'_>, mark: Option<Mark>, completion: Completion) -> Result<()> {
        match mark {
            Some(mark) if completion == Completion::Local => self.reach(at.pe, mark, at.blocker),
            _ => Ok(()),
        }
    }

    /// Asks a question. `now` sends it without waiting for more.
    fn ask(&self, at: Target<'_>, record: Record<'_>, question: Question, now: bool) -> Result<Mark> {
        let mark = self.post(at.pe, at.blocker, |link| {
            link.ask(record, question);
            if now {
                link.stream.finish();
            }
        })?;
        Ok(mark.of_answers())
    }

    /// # Safety
    /// The local bytes are valid until the transfer completes locally.
    #[inline(never)]
    unsafe fn transfer(&self, whole: Transfer<'_>, completion: Completion) -> Result<()> {
        let has_rma = self.shared.peers[whole.at.pe].rma;
        // Gets that nobody waits for gain as much from a batch as puts do.
        let small_may_go_alone = whole.way == Way::Put || completion == Completion::Local;
        let (mut rest, mut last_request) = (whole, None);
        while !rest.local.is_empty() {
            // SAFETY: `rest` is a part of the whole.
            let started = unsafe {
                match whole.local.len() {
                    BULK.. if has_rma => Some(self.start_bulk(rest)?),
                    _ if has_rma && small_may_go_alone => self.start_alone(rest),
                    _ => None,
                }
            };
            let len = started
                .map_or(rest.local.len(), |(RmaStart::Started(len) | RmaStart::Unregistered(len), _)| len);
            let first;
            (first, rest) = rest.split_at(len);
            match started {
                Some((RmaStart::Started(_), mark)) => last_request = Some(mark),
                // SAFETY: this is a part of the whole too.
                _ => unsafe { self.batch(first, completion)? },
            }
        }
        self.complete(whole.at, last_request, completion)
    }

    /// Sends a transfer as records.
    unsafe fn batch(&self, transfer: Transfer<'_>, completion: Completion) -> Result<()> {
        let Transfer { way, at, local, .. } = transfer;
        let most = if way == Way::Put { self.shared.sizes.lent_piece } else { LARGEST_GET };
        let mut awaited = None;
        for (done, len) in pieces(0..local.len(), most) {
            let (place, start) = (at.place.plus(done as isize), local.cast::<u8>().wrapping_add(done));
            if way == Way::Get {
                let question = Question::Bytes { dest: start, len };
                let now = completion == Completion::Local || len >= BULK;
                awaited = Some(self.ask(at, Record::Get { place, len: len as u32 }, question, now)?);
                continue;
            }
            let (record, mut lent) = (Record::Put { place, data: &[] }, false);
            let piece = slice_from_raw_parts(start, len);
            // SAFETY: the caller vouches for the piece until the mark is reached.
            let mark = self.write(at, |link| lent = unsafe { link.stream.push_lending(record, piece) })?;
            if lent {
                awaited = Some(mark.of_requests());
            }
        }
        self.complete(at, awaited, completion)
    }

    #[inline(always)]
    unsafe fn try_put(&self, to: Target<'_>, source: *const u8, len: usize) -> bool {
        let (record, bytes) = (Record::Put { place: to.place, data: &[] }, slice_from_raw_parts(source, len));
        // SAFETY: the caller vouches for the source.
        unsafe { self.try_write(to.pe, record, Some(bytes)) }
    }

    #[inline(never)]
    unsafe fn put_any(
        &self,
        to: Target<'_>,
        source: *const u8,
        len: usize,
        completion: Completion,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the source, which a put only reads.
        unsafe {
            if len < BULK && self.try_put(to, source, len) {
                return Ok(());
            }
            self.transfer(on_host(Way::Put, to, source, len), completion)
        }
    }

    #[inline(never)]
    fn atomic_slowly(&self, on: Target<'_>, atomic: Atomic) -> Result<()> {
        self.write(on, |link| link.stream.push(Record::Atomic { place: on.place, atomic })).map(drop)
    }

    /// The blocks that travel together. Large ones go one by one, as plain transfers.
    fn parts(&self, shape: Strided) -> impl Iterator<Item = (isize, isize, Strided)> {
        let shape = shape.joined();
        shape.pieces(if shape.block >= BULK { shape.block } else { self.shared.sizes.piece })
    }

    /// Adds `record` with the source's blocks end to end as its bytes.
    ///
    /// # Safety
    /// The blocks are readable.
    unsafe fn write_packed(
        &self,
        to: Target<'_>,
        record: Record<'_>,
        source: *const u8,
        shape: Strided,
    ) -> Result<Mark> {
        // SAFETY: the caller vouches for the blocks, which fill the room that is made for them.
        self.write(to, |link| unsafe {
            let pack = |room| shm::copy_strided(room, source, shape.packing());
            link.stream.push_filled(record, shape.bytes(), pack)
        })
    }
}

impl<F: Fabric> Channel for BatchChannel<F> {
    unsafe fn put(
        &self,
        to: Target<'_>,
        source: *const u8,
        len: usize,
        completion: Completion,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the source.
        unsafe {
            // With a constant length, the commonest put compiles to a few stores.
            if len == 8 && self.try_put(to, source, 8) {
                return Ok(());
            }
            self.put_any(to, source, len, completion)
        }
    }

    unsafe fn put_signal(
        &self,
        to: Target<'_>,
        source: *const u8,
        len: usize,
        Signal { word, atomic, .. }: Signal,
        _: Completion,
    ) -> Result<()> {
        // The data's last piece shares a message with the signal, unless it goes by RMA.
        let (by_rma, piece) = (len >= BULK && self.shared.peers[to.pe].rma, self.shared.sizes.piece);
        let first = if by_rma { len } else { len.saturating_sub(1) / piece * piece };
        let (last, len) = (source.wrapping_add(first), len - first);
        // SAFETY: the caller vouches for the source.
        unsafe { self.transfer(on_host(Way::Put, to, source, first), Completion::Local)? };
        if by_rma {
            self.lock().links.existing(to.pe).map(Link::fence);
        }
        let mut sent = false;
        self.write(to, |link| {
            link.stream.reserve(len + 2 * RECORD_OVERHEAD);
            if len > 0 {
                let record = Record::Put { place: to.place.plus(first as isize), data: &[] };
                // SAFETY: the copy fills the room from the source.
                unsafe { link.stream.push_filled(record, len, |room| shm::copy(room, last, len)) };
            }
            link.stream.push(Record::Atomic { place: word, atomic });
            let now = self.shared.fabric.now();
            sent = link.last_signal.replace(now).is_none_or(|before| now - before > BURST_GAP) || first > 0;
            if sent {
                link.stream.finish();
            }
        })?;
        if sent && let Some(link) = self.lock().links.existing(to.pe) {
            // The time that sending took is no gap in the program's burst.
            link.last_signal = Some(self.shared.fabric.now());
        }
        Ok(())
    }

    unsafe fn put_strided(&self, to: Target<'_>, source: *const u8, shape: Strided) -> Result<()> {
        for (offset, source_offset, part) in self.parts(shape) {
            let (to, source) = (to.plus(offset), source.wrapping_offset(source_offset));
            let (stride, block) = (part.dest_stride as i64, part.block as u32);
            let record = Record::PutStrided { place: to.place, stride, block, data: &[] };
            // SAFETY: the caller vouches for these blocks.
            unsafe {
                match part.count {
                    1 => self.put(to, source, part.block, Completion::Local)?,
                    _ => _ = self.write_packed(to, record, source, part)?,
                }
            }
        }
        Ok(())
    }

    unsafe fn get(&self, from: Target<'_>, dest: *mut u8, len: usize, completion: Completion) -> Result<()> {
        // SAFETY: the caller vouches for the destination.
        unsafe { self.transfer(on_host(Way::Get, from, dest, len), completion) }
    }

    unsafe fn get_strided(
        &self,
        from: Target<'_>,
        dest: *mut u8,
        shape: Strided,
        completion: Completion,
    ) -> Result<()> {
        for (dest_offset, offset, part) in self.parts(shape) {
            let (from, dest) = (from.plus(offset), dest.wrapping_offset(dest_offset));
            if part.count == 1 {
                // SAFETY: the caller vouches for this block, and the wait below covers it.
                unsafe { self.get(from, dest, part.block, Completion::Deferred)? };
                continue;
            }
            let (stride, block, count) = (part.source_stride as i64, part.block as u32, part.count as u32);
            let record = Record::GetStrided { place: from.place, stride, block, count };
            // A large question goes at once, so that the target packs one answer while this PE unpacks another.
            let now = part.bytes() > self.shared.sizes.piece / 2;
            self.ask(from, record, Question::Blocks { dest, shape: part.unpacking() }, now)?;
        }
        if completion == Completion::Deferred {
            return Ok(());
        }
        let mark = self.with(|dispatcher| {
            dispatcher.on_link(from.pe, |link| {
                link.stream.finish();
                Ok(Mark { applied: 0, puts: 0, ..link.issued() })
            })
        });
        // A lost link reaches no mark, so the wait reports it.
        self.reach(from.pe, mark.unwrap_or_default(), from.blocker)
    }

    fn atomic(&self, on: Target<'_>, atomic: Atomic) -> Result<()> {
        // SAFETY: there are no bytes.
        if unsafe { self.try_write(on.pe, Record::Atomic { place: on.place, atomic }, None) } {
            return Ok(());
        }
        self.atomic_slowly(on, atomic)
    }

    unsafe fn fetch_atomic(
        &self,
        on: Target<'_>,
        atomic: Atomic,
        fetched: *mut u8,
        completion: Completion,
    ) -> Result<()> {
        let mark = self.write(on, |link| {
            let question = Question::Bytes { dest: fetched, len: atomic.width.into() };
            link.ask(Record::FetchAtomic { place: on.place, atomic }, question);
            if completion == Completion::Local {
                link.stream.finish();
            }
        })?;
        self.complete(on, Some(mark.of_answers()), completion)
    }

    unsafe fn card_atomic(&self, _: Target<'_>, _: Atomic, _: Option<*mut u8>, _: Completion) -> Result<()> {
        oxshmem_base::bail!("the card has no atomics")
    }

    unsafe fn accumulate(
        &self,
        to: Target<'_>,
        source: *const u8,
        shape: Strided,
        scale: Scale,
    ) -> Result<()> {
        // The piece size is a multiple of every element's, so no cut splits one.
        for (offset, source_offset, part) in shape.pieces(self.shared.sizes.piece) {
            let (place, source) = (to.place.plus(offset), source.wrapping_offset(source_offset));
            let (stride, block) = (part.dest_stride as i64, part.block as u32);
            let record = Record::Accumulate { place, stride, block, scale, data: &[] };
            let first = slice_from_raw_parts(source, part.block);
            // SAFETY: the caller vouches for these blocks for as long as one may be lent.
            unsafe {
                match part.count {
                    1 => self.write(to, |link| _ = link.stream.push_lending(record, first))?,
                    _ => self.write_packed(to, record, source, part)?,
                };
            }
        }
        Ok(())
    }

    unsafe fn accumulate_vector(
        &self,
        pe: usize,
        blocks: &[(Place, *const u8)],
        len: usize,
        scale: Scale,
        blocker: &dyn Blocker,
    ) -> Result<()> {
        const PLACE: usize = size_of::<Place>();
        for some in blocks.chunks((self.shared.sizes.piece / (PLACE + len)).max(1)) {
            let to = Target { pe, place: some[0].0, blocker };
            let record = Record::AccumulateVector { block: len as u32, scale, data: &[] };
            // SAFETY: the caller vouches for the blocks. With their places they fill the room exactly.
            unsafe {
                if let [(_, source)] = *some {
                    self.accumulate(to, source, Strided::single(len), scale)?;
                    continue;
                }
                let pack = |mut room: *mut u8| {
                    for &(place, source) in some {
                        room.cast::<[u8; PLACE]>().write(place.0.to_le_bytes());
                        shm::copy(room.add(PLACE), source, len);
                        room = room.add(PLACE + len);
                    }
                };
                self.write(to, |link| link.stream.push_filled(record, some.len() * (PLACE + len), pack))?;
            }
        }
        Ok(())
    }

    fn ticket(&self, pe: usize, reads: bool) -> Option<Ticket> {
        let mut dispatcher = self.lock();
        let link = dispatcher.links.existing(pe)?;
        let Mark { answers, requests, .. } = link.issued();
        let ticket = Ticket { pe, answers: if reads { answers } else { 0 }, requests };
        (!link.has_reached(ticket.mark())).then_some(ticket)
    }

    fn is_due(&self, ticket: Ticket) -> bool {
        self.with(|dispatcher| {
            dispatcher.flush();
            self.shared.note_work(dispatcher.poll());
            dispatcher.links.existing(ticket.pe).is_some_and(|link| link.has_reached(ticket.mark()))
        })
    }

    fn await_due(&self, ticket: Ticket, blocker: &dyn Blocker) -> Result<()> {
        self.with(|dispatcher| dispatcher.on_link(ticket.pe, |link| link.pursue(ticket.mark())));
        self.reach(ticket.pe, ticket.mark(), blocker)
    }

    unsafe fn start_rdma(
        &self,
        way: Way,
        at: Target<'_>,
        local: *mut [u8],
        kind: MemoryKind,
    ) -> Result<bool> {
        // Batches never carry device memory, since the CPU that applies them cannot touch it.
        let mut rest = Transfer { way, at, local, kind };
        while !rest.local.is_empty() && self.shared.peers[at.pe].rma {
            // SAFETY: `rest` is a part of `local`, for which the caller vouches.
            let (RmaStart::Started(len), _) = (unsafe { self.start_bulk(rest)? }) else { break };
            rest = rest.split_at(len).1;
        }
        Ok(rest.local.is_empty())
    }

    fn fence(&self) {
        // Batches are applied in order, so without RMA there is nothing to do.
        if self.shared.uses_rma {
            self.fences.fetch_add(1, Relaxed);
        }
    }

    fn quiet(&self, pes: Option<&[usize]>, blocker: &dyn Blocker) -> Result<()> {
        self.reach_all(self.with(|dispatcher| dispatcher.settle(pes)), blocker)
    }
}

//! Puts, gets and atomics: cutting each into records, or handing it to UCX's RMA.

use super::channel::{UcxChannel, fairly};
use super::codec::{RECORD_OVERHEAD, Record};
use super::link::{Link, Mark, Question, Step};
use super::stream::WINDOW;
use crate::{Blocker, Channel, Target, Ticket};
use oxshmem_base::error::Result;
use oxshmem_node::accumulate::Scale;
use oxshmem_node::memory::Place;
use oxshmem_node::operands::{Atomic, Completion, MemoryKind, Strided, Way};
use oxshmem_node::shm;
use std::ptr::{slice_from_raw_parts, slice_from_raw_parts_mut};
use std::time::{Duration, Instant};

/// Where there is RMA, it takes the transfers from this size on.
pub const BULK: usize = 4096;
/// The most that one record asks for, so that several can be under way.
const LARGEST_GET: usize = WINDOW / 4;
/// A signal this soon after the last one is part of a burst, and is batched. Others go at once.
const BURST_GAP: Duration = Duration::from_micros(10);

#[derive(Clone, Copy, PartialEq)]
enum Rma {
    /// A small transfer, which would rather be batched than wait.
    Lone,
    Bulk {
        overdraws: bool,
    },
}

/// The offset and length of each piece of `total`.
pub fn pieces(total: usize, most: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..total).step_by(most).map(move |done| (done, most.min(total - done)))
}

impl Target<'_> {
    fn plus(self, bytes: isize) -> Self {
        Self { place: self.place.plus(bytes), ..self }
    }
}

impl Mark {
    /// The part that says when local buffers are free, or filled by RMA.
    pub fn of_requests(self) -> Self {
        Self { requests: self.requests, ..Self::default() }
    }

    fn of_answers(self) -> Self {
        Self { answers: self.answers, ..Self::default() }
    }
}

impl Ticket {
    fn mark(self) -> Mark {
        Mark { answers: self.answers, requests: self.requests, ..Mark::default() }
    }
}

impl UcxChannel {
    pub(super) fn write(&self, to: Target<'_>, mut add: impl FnMut(&mut Link)) -> Result<Mark> {
        self.post(to.pe, to.blocker, |link| {
            add(link);
            link.note_write();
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
    /// `local` is valid until the transfer completes locally.
    #[inline(never)]
    unsafe fn transfer(
        &self,
        way: Way,
        at: Target<'_>,
        local: *mut [u8],
        completion: Completion,
    ) -> Result<()> {
        let (mut at, mut rest) = (at, local);
        let has_rma = self.shared.peers[at.pe].rma;
        // Gets that nobody waits for gain as much from a batch as puts do.
        let small_may_go_alone = way == Way::Put || completion == Completion::Local;
        let mut last_request = None;
        while !rest.is_empty() {
            // SAFETY: `rest` is a part of `local`.
            let started = unsafe {
                match local.len() {
                    BULK.. if has_rma => Some(self.start_bulk(way, at, rest, MemoryKind::Host)?),
                    _ if has_rma && small_may_go_alone => self.start_alone(way, at, rest),
                    _ => None,
                }
            };
            let len = match started {
                Some((Step::Started(len), mark)) => {
                    last_request = Some(mark);
                    len
                }
                unstarted => {
                    let len =
                        if let Some((Step::Unregistered(len), _)) = unstarted { len } else { rest.len() };
                    // SAFETY: these are the first bytes of `rest`.
                    unsafe { self.batch(way, at, slice_from_raw_parts_mut(rest.cast(), len), completion)? };
                    len
                }
            };
            at = at.plus(len as isize);
            rest = slice_from_raw_parts_mut(rest.cast::<u8>().wrapping_add(len), rest.len() - len);
        }
        self.complete(at, last_request, completion)
    }

    /// Starts the first part of a transfer by RMA, after whatever that has to wait for.
    ///
    /// # Safety
    /// `local` is valid until the returned mark is reached.
    pub(super) unsafe fn start_bulk(
        &self,
        way: Way,
        at: Target<'_>,
        local: *mut [u8],
        kind: MemoryKind,
    ) -> Result<(Step, Mark)> {
        self.until(at.pe, at.blocker, |engine| {
            // SAFETY: the caller vouches for `local`.
            fairly(engine, at.pe, |engine, overdraws| unsafe {
                self.try_rma(engine, way, at, local, kind, Rma::Bulk { overdraws })
            })
        })
    }

    /// Starts a small transfer by RMA, if it is alone and nothing stands in its way.
    unsafe fn start_alone(&self, way: Way, at: Target<'_>, local: *mut [u8]) -> Option<(Step, Mark)> {
        // SAFETY: the caller vouches for `local`.
        self.with(|engine| unsafe { self.try_rma(engine, way, at, local, MemoryKind::Host, Rma::Lone) })
    }

    unsafe fn try_rma(
        &self,
        engine: &mut super::engine::Engine,
        way: Way,
        at: Target<'_>,
        local: *mut [u8],
        kind: MemoryKind,
        rma: Rma,
    ) -> Option<(Step, Mark)> {
        let started = engine.on_link(at.pe, |link| {
            link.note_fences(self.fences());
            let admitted = match rma {
                Rma::Lone => link.favours_rma(way),
                Rma::Bulk { overdraws } => link.admits_rma(overdraws)?,
            };
            let step = if admitted {
                // SAFETY: the caller vouches for `local`.
                unsafe { link.start_rma(way, at.place, local, kind, rma == Rma::Lone)? }
            } else {
                None
            };
            Ok(step.map(|step| (step, link.issued().of_requests())))
        })??;
        engine.note_use(at.pe);
        Some(started)
    }

    /// Sends a transfer as records.
    unsafe fn batch(&self, way: Way, at: Target<'_>, local: *mut [u8], completion: Completion) -> Result<()> {
        let most = if way == Way::Put { self.shared.sizes.lent_piece } else { LARGEST_GET };
        let mut awaited = None;
        for (done, len) in pieces(local.len(), most) {
            let (place, start) = (at.place.plus(done as isize), local.cast::<u8>().wrapping_add(done));
            if way == Way::Get {
                let (record, question) =
                    (Record::Get { place, len: len as u32 }, Question::Bytes { dest: start, len });
                awaited =
                    Some(self.ask(at, record, question, completion == Completion::Local || len >= BULK)?);
                continue;
            }
            let (record, mut lent) = (Record::Put { place, data: &[] }, false);
            let add = |link: &mut Link| {
                // SAFETY: the caller vouches for the piece until the mark is reached.
                lent = unsafe { link.stream.push_lending(record, slice_from_raw_parts(start, len)) }
            };
            let mark = self.write(at, add)?;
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
            self.transfer(Way::Put, to, slice_from_raw_parts_mut(source.cast_mut(), len), completion)
        }
    }

    #[inline(never)]
    fn atomic_slowly(&self, on: Target<'_>, atomic: Atomic) -> Result<()> {
        self.write(on, |link| link.stream.push(Record::Atomic { place: on.place, atomic })).map(drop)
    }
}

impl Channel for UcxChannel {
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
                Ok(())
            } else {
                self.put_any(to, source, len, completion)
            }
        }
    }

    unsafe fn put_signal(
        &self,
        to: Target<'_>,
        source: *const u8,
        len: usize,
        (word, atomic): (Place, Atomic),
    ) -> Result<()> {
        // The data's last piece shares a message with the signal, unless it goes by RMA.
        let by_rma = len >= BULK && self.shared.peers[to.pe].rma;
        let first = if by_rma {
            len
        } else {
            len.saturating_sub(1) / self.shared.sizes.piece * self.shared.sizes.piece
        };
        // SAFETY: the caller vouches for the source, of which these are the two parts.
        let last = unsafe {
            let local = slice_from_raw_parts_mut(source.cast_mut(), first);
            self.transfer(Way::Put, to, local, Completion::Local)?;
            slice_from_raw_parts(source.add(first), len - first)
        };
        if by_rma {
            self.lock().existing_link(to.pe).map(Link::fence);
        }
        let mut sent = false;
        self.write(to, |link| {
            link.stream.reserve(last.len() + 2 * RECORD_OVERHEAD);
            if !last.is_empty() {
                let record = Record::Put { place: to.place.plus(first as isize), data: &[] };
                // SAFETY: the copy fills the room from the source.
                unsafe {
                    link.stream
                        .push_filled(record, last.len(), |room| shm::copy(room, last.cast(), last.len()))
                };
            }
            link.stream.push(Record::Atomic { place: word, atomic });
            let now = Instant::now();
            sent = link.last_signal.replace(now).is_none_or(|before| now - before > BURST_GAP) || first > 0;
            if sent {
                link.stream.finish();
            }
        })?;
        if let Some(link) = sent.then(|| self.lock()).as_mut().and_then(|engine| engine.existing_link(to.pe))
        {
            // The time that sending took is no gap in the program's burst.
            link.last_signal = Some(Instant::now());
        }
        Ok(())
    }

    unsafe fn put_strided(&self, to: Target<'_>, source: *const u8, shape: Strided) -> Result<()> {
        let Strided { block, dest_stride, source_stride, .. } = shape;
        for (done, count) in pieces(shape.count, self.blocks_per_record(shape)) {
            let (to, source) =
                (to.plus(done as isize * dest_stride), source.wrapping_offset(done as isize * source_stride));
            // SAFETY: the caller vouches for these blocks, which fill the room that is made for them.
            unsafe {
                if count == 1 || shape.is_contiguous() {
                    self.put(to, source, block * count, Completion::Local)?;
                    continue;
                }
                let packing = Strided { count, dest_stride: block as isize, ..shape };
                let record = Record::PutStrided {
                    place: to.place,
                    stride: dest_stride as i64,
                    block: block as u32,
                    data: &[],
                };
                let pack = |room| shm::copy_strided(room, source, packing);
                self.write(to, |link| link.stream.push_filled(record, block * count, pack))?;
            }
        }
        Ok(())
    }

    unsafe fn get(&self, from: Target<'_>, dest: *mut u8, len: usize, completion: Completion) -> Result<()> {
        // SAFETY: the caller vouches for the destination.
        unsafe { self.transfer(Way::Get, from, slice_from_raw_parts_mut(dest, len), completion) }
    }

    unsafe fn get_strided(
        &self,
        from: Target<'_>,
        dest: *mut u8,
        shape: Strided,
        completion: Completion,
    ) -> Result<()> {
        let Strided { block, dest_stride, source_stride, .. } = shape;
        for (done, count) in pieces(shape.count, self.blocks_per_record(shape)) {
            let (from, dest) =
                (from.plus(done as isize * source_stride), dest.wrapping_offset(done as isize * dest_stride));
            if count == 1 || shape.is_contiguous() {
                // SAFETY: the caller vouches for these blocks, and the wait below covers them.
                unsafe { self.get(from, dest, block * count, Completion::Deferred)? };
                continue;
            }
            let record = Record::GetStrided {
                place: from.place,
                stride: source_stride as i64,
                block: block as u32,
                count: count as u32,
            };
            let shape = Strided { count, source_stride: block as isize, ..shape };
            // A large question goes at once, so that the target packs one answer while this PE unpacks another.
            let now = block * count > self.shared.sizes.piece / 2;
            self.ask(from, record, Question::Blocks { dest, shape }, now)?;
        }
        if completion == Completion::Deferred {
            return Ok(());
        }
        let mark = self.with(|engine| {
            engine.on_link(from.pe, |link| {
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

    unsafe fn accumulate(
        &self,
        to: Target<'_>,
        source: *const u8,
        shape: Strided,
        scale: Scale,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the source.
        unsafe { self.send_accumulate(to, source, shape, scale) }
    }

    unsafe fn accumulate_vector(
        &self,
        pe: usize,
        blocks: &[(Place, *const u8)],
        len: usize,
        scale: Scale,
        blocker: &dyn Blocker,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the sources.
        unsafe { self.send_accumulate_vector(pe, blocks, len, scale, blocker) }
    }

    fn ticket(&self, pe: usize, reads: bool) -> Option<Ticket> {
        let mut engine = self.lock();
        let link = engine.existing_link(pe)?;
        let Mark { answers, requests, .. } = link.issued();
        let ticket = Ticket { pe, answers: if reads { answers } else { 0 }, requests };
        (!link.has_reached(ticket.mark())).then_some(ticket)
    }

    fn is_due(&self, ticket: Ticket) -> bool {
        self.with(|engine| {
            engine.flush();
            self.shared.note_work(engine.poll());
            engine.existing_link(ticket.pe).is_some_and(|link| link.has_reached(ticket.mark()))
        })
    }

    fn await_due(&self, ticket: Ticket, blocker: &dyn Blocker) -> Result<()> {
        self.with(|engine| engine.on_link(ticket.pe, |link| link.pursue(ticket.mark())));
        self.reach(ticket.pe, ticket.mark(), blocker)
    }

    unsafe fn start_rdma(
        &self,
        way: Way,
        at: Target<'_>,
        local: *mut [u8],
        kind: MemoryKind,
    ) -> Result<bool> {
        // SAFETY: the caller vouches for `local`.
        unsafe { self.start_all_by_rma(way, at, local, kind) }
    }

    fn fence(&self) {
        // Batches are applied in order, so without RMA there is nothing to do.
        if self.shared.uses_rma {
            self.add_fence();
        }
    }

    fn quiet(&self, pes: Option<&[usize]>, blocker: &dyn Blocker) -> Result<()> {
        self.reach_all(self.with(|engine| engine.settle(pes)), blocker)
    }
}

impl UcxChannel {
    /// How many blocks travel together. Large ones go one by one, as plain transfers.
    fn blocks_per_record(&self, shape: Strided) -> usize {
        match shape.block {
            _ if shape.is_contiguous() => shape.count.max(1),
            BULK.. => 1,
            block => self.shared.sizes.piece / block,
        }
    }
}

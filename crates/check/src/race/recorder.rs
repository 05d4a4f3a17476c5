//! One PE's clock, and its log of accesses. The threads of a PE share both, so they never race here.
//!
//! Invariant: once any PE's log is full, no PE logs anything until the next audit. So whatever ordered a
//! logged access was logged too.

use super::record::{CompletedBy, Kind, LogRecord, LoggedAccess, Time};
use super::stamps::{self, Stamps, VectorClock};
use super::{MOST_RECEIVED, MOST_RECORDS, Offsets};
use crate::footprint::Footprint;
use crate::scratch::Scratch;
use oxshmem_base::error::Result;
use oxshmem_node::operands::Completion;
use rustc_hash::{FxHashMap, FxHashSet};

/// The default context's number.
const DEFAULT: u32 = 0;

/// What this PE has for one other.
#[derive(Default)]
struct Outbox {
    records: Vec<LogRecord>,
    /// The clock that the other PE has been told of, and its version.
    told: (Vec<Time>, u64),
}

/// A context's operations on one PE, while some await a quiet.
#[derive(Default)]
struct PeTraffic {
    /// The last operation or fence.
    latest: Time,
    /// The words that non-blocking atomics fetch.
    fetches: Vec<u64>,
}

/// A context's operations that await a quiet.
#[derive(Default)]
struct ContextTraffic {
    traffic: FxHashMap<usize, PeTraffic>,
    /// The PEs with operations since the last fence.
    unfenced: FxHashSet<usize>,
}

pub struct Recorder {
    scratch: Scratch,
    offsets: Offsets,
    me: usize,
    clock: VectorClock,
    stamps: Stamps,
    outboxes: Vec<Outbox>,
    logged: usize,
    longest: usize,
    contexts: FxHashMap<u32, ContextTraffic>,
    /// By PE, word and writer: the latest write whose sight has been logged.
    seen: FxHashMap<(usize, u64, usize), Time>,
    /// Counts audits, from 1.
    round: u64,
}

impl Recorder {
    pub fn new(scratch: Scratch) -> Self {
        let job = scratch.context().job();
        let (me, offsets) = (job.me, Offsets { n_pes: job.n_pes });
        Self {
            clock: VectorClock::new(offsets.n_pes),
            stamps: Stamps::new(scratch.clone(), offsets),
            outboxes: (0..offsets.n_pes).map(|_| Outbox::default()).collect(),
            logged: 0,
            longest: 0,
            contexts: FxHashMap::default(),
            seen: FxHashMap::default(),
            round: 1,
            scratch,
            offsets,
            me,
        }
    }

    pub fn is_paused(&self) -> bool {
        self.scratch.load_own(Offsets::FULL) >= self.round
    }

    pub fn round(&self) -> u64 {
        self.round
    }

    pub fn is_empty(&self) -> bool {
        self.logged == 0
    }

    /// Whether the next audit should not be put off.
    pub fn is_filling(&self) -> bool {
        self.logged > MOST_RECORDS / 8 || self.longest > self.room_for_one() / 8 || self.is_paused()
    }

    /// Every PE may have to be told a whole clock.
    fn room_for_one(&self) -> usize {
        (MOST_RECEIVED / self.offsets.n_pes).max(4 * self.offsets.n_pes)
    }

    /// Stops every PE's log until the next audit.
    pub fn pause(&self) -> Result<()> {
        if self.is_paused() {
            return Ok(());
        }
        (0..self.offsets.n_pes).try_for_each(|pe| self.scratch.set(pe, Offsets::FULL, self.round))?;
        self.scratch.context().quiet_on_host()
    }

    fn log(&mut self, pe: usize, record: LogRecord) -> Result<()> {
        if self.is_paused() {
            return Ok(());
        }
        if self.logged == MOST_RECORDS || self.outboxes[pe].records.len() == self.room_for_one() {
            return self.pause();
        }
        self.outboxes[pe].records.push(record);
        (self.logged, self.longest) = (self.logged + 1, self.longest.max(self.outboxes[pe].records.len()));
        Ok(())
    }

    /// Starts an operation.
    pub fn tick(&mut self) {
        self.clock.tick(self.me);
    }

    fn now(&self) -> Time {
        self.clock.times[self.me]
    }

    pub fn times(&self) -> &[Time] {
        &self.clock.times
    }

    pub fn join(&mut self, times: &[Time]) {
        self.clock.join(times);
    }

    /// Logs a part of the operation under way.
    pub fn access(&mut self, pe: usize, access: LoggedAccess) -> Result<()> {
        let (access, now) = (LoggedAccess { time: self.now(), depth: self.clock.sum, ..access }, self.now());
        if access.completed_by != CompletedBy::Return {
            let pending = self.contexts.entry(access.context).or_default();
            pending.traffic.entry(pe).or_default().latest = now;
            pending.unfenced.insert(pe);
        }
        self.tell_clock(pe)?;
        // Polls and counters repeat one access, and the last stands for them all.
        if let Some(LogRecord::Access(last)) = self.outboxes[pe].records.last_mut()
            && access.kind != Kind::Write
            && access == (LoggedAccess { time: now, depth: access.depth, ..*last })
            && self.scratch.load_own(Offsets::FULL) < self.round
        {
            *last = access;
            return Ok(());
        }
        self.log(pe, LogRecord::Access(access))
    }

    fn tell_clock(&mut self, to: usize) -> Result<()> {
        if self.outboxes[to].told.1 == self.clock.version {
            return Ok(());
        }
        let mut told = std::mem::take(&mut self.outboxes[to].told.0);
        told.resize(self.offsets.n_pes, 0);
        for (pe, told) in told.iter_mut().enumerate() {
            let time = self.clock.times[pe];
            if std::mem::replace(told, time) < time && pe != self.me {
                self.log(to, LogRecord::Knows { pe: pe as u32, time, since: self.now() })?;
            }
        }
        self.outboxes[to].told = (told, self.clock.version);
        Ok(())
    }

    /// Lets whoever sees the write that follows on `context` come after this PE.
    pub fn release(&mut self, context: u32, pe: usize, written: &[Footprint]) -> Result<()> {
        let rows = written.iter().filter(|part| !part.is_empty()).flat_map(|&part| stamps::rows_of(part));
        self.stamps.stamp(&self.clock, pe, rows)?;
        // Stamps all travel on the default context, or they could overtake each other.
        let context_of_stamps = self.scratch.context();
        if context != DEFAULT && context_of_stamps.job().topology.local_rank_of(pe).is_none() {
            context_of_stamps.quiet_on_host()?;
        }
        Ok(())
    }

    /// The quiet that clearing a lock starts with delivers the stamp. Its row also names the PE that keeps it.
    pub fn release_lock(&mut self, place: u64) -> Result<()> {
        let row = stamps::row_of(place);
        self.tick();
        self.stamps.stamp(&self.clock, row % self.offsets.n_pes, [row].into_iter())
    }

    /// Comes after those who released the lock at `place`.
    pub fn acquire_lock(&mut self, place: u64) -> Result<()> {
        let row = stamps::row_of(place);
        self.stamps.collect(&mut self.clock, row % self.offsets.n_pes, row).map(drop)
    }

    /// Follows a wait or a test on a variable of this PE.
    pub fn watched(&mut self, place: u64) -> Result<()> {
        self.read(self.me, place, stamps::row_of(place), true)?;
        self.read(self.me, place, stamps::BULK, true)
    }

    /// Follows an atomic that has fetched the word at `place`.
    pub fn fetched(&mut self, context: u32, pe: usize, place: u64) -> Result<()> {
        self.read(pe, place, stamps::row_of(place), false)?;
        let own = self.contexts.get(&context).and_then(|pending| pending.traffic.get(&pe));
        own.map(|traffic| traffic.latest).map_or(Ok(()), |sent| self.saw(pe, place, self.me, sent))
    }

    pub fn fetches_later(&mut self, context: u32, pe: usize, place: u64) {
        let traffic = self.contexts.get_mut(&context).and_then(|pending| pending.traffic.get_mut(&pe));
        if let Some(traffic) = traffic.filter(|traffic| traffic.fetches.last() != Some(&place)) {
            traffic.fetches.push(place);
        }
    }

    fn read(&mut self, pe: usize, place: u64, row: usize, own_too: bool) -> Result<()> {
        let row = self.stamps.collect(&mut self.clock, pe, row)?;
        let is_new = |&(writer, sent): &(usize, Time)| {
            sent != 0 && (own_too || writer != self.me) && self.seen.get(&(pe, place, writer)) < Some(&sent)
        };
        let new: Vec<_> = row.iter().copied().enumerate().filter(is_new).collect();
        new.into_iter().try_for_each(|(writer, sent)| self.saw(pe, place, writer, sent))
    }

    fn saw(&mut self, pe: usize, place: u64, writer: usize, sent: Time) -> Result<()> {
        if self.is_paused() || self.seen.get(&(pe, place, writer)) >= Some(&sent) {
            return Ok(());
        }
        self.seen.insert((pe, place, writer), sent);
        let time = self.clock.tick(self.me);
        self.log(pe, LogRecord::Saw { writer: writer as u32, place, sent, time })
    }

    pub fn fence(&mut self, context: u32) -> Result<()> {
        let time = self.clock.tick(self.me);
        let Some(pending) = self.contexts.get_mut(&context) else { return Ok(()) };
        let pes: Vec<_> = pending.unfenced.drain().collect();
        pes.iter().for_each(|pe| _ = pending.traffic.get_mut(pe).map(|traffic| traffic.latest = time));
        pes.into_iter().try_for_each(|pe| self.log(pe, LogRecord::Fence { context, time }))
    }

    /// Follows a quiet of the PEs that are `chosen`.
    pub fn quiet(&mut self, context: u32, chosen: impl Fn(usize) -> bool) -> Result<()> {
        let time = self.clock.tick(self.me);
        let Some(pending) = self.contexts.get_mut(&context) else { return Ok(()) };
        pending.unfenced.retain(|&pe| !chosen(pe));
        for (pe, traffic) in pending.traffic.extract_if(|&pe, _| chosen(pe)).collect::<Vec<_>>() {
            self.log(pe, LogRecord::Quiet { context, time })?;
            for place in traffic.fetches {
                self.read(pe, place, stamps::row_of(place), false)?;
            }
        }
        Ok(())
    }

    pub fn forget(&mut self, context: u32) {
        self.contexts.remove(&context);
    }

    /// Moves the log to where the other PEs fetch it.
    pub fn publish(&mut self) -> Result<()> {
        let mut directory = vec![0];
        for outbox in &mut self.outboxes {
            let (first, records) = (directory[directory.len() - 1], std::mem::take(&mut outbox.records));
            if !records.is_empty() {
                self.scratch.write(self.me, self.offsets.log(first), &records)?;
            }
            directory.push(first + records.len());
        }
        (self.logged, self.longest) = (0, 0);
        self.seen.clear();
        self.scratch.write(self.me, self.offsets.directory(), &directory)
    }

    /// Every PE has published. `lost` is whether any of them was paused.
    pub fn next_round(&mut self, lost: bool) {
        self.round += 1;
        if lost {
            self.outboxes.iter_mut().for_each(|outbox| outbox.told = Default::default());
        }
    }
}

/// Each PE's records for this one, which all have published.
pub fn fetch_logs(scratch: &Scratch) -> Result<Vec<Vec<LogRecord>>> {
    let job = scratch.context().job();
    let offsets = Offsets { n_pes: job.n_pes };
    let mut spans = vec![[0usize; 2]; job.n_pes];
    for (pe, span) in spans.iter_mut().enumerate() {
        // SAFETY: the spans are next touched after the quiet. An error ends the job.
        unsafe { scratch.fetch::<usize>(pe, offsets.directory() + job.me, span, Completion::Deferred)? };
    }
    scratch.context().quiet_on_host()?;
    let mut logs: Vec<_> = spans.iter().map(|[first, end]| Vec::with_capacity(end - first)).collect();
    for (pe, &[first, end]) in spans.iter().enumerate().filter(|(_, [first, end])| first < end) {
        let room = &raw mut logs[pe].spare_capacity_mut()[..end - first];
        // SAFETY: as above.
        unsafe { scratch.fetch(pe, offsets.log(first), room, Completion::Deferred)? };
    }
    scratch.context().quiet_on_host()?;
    for (log, [first, end]) in logs.iter_mut().zip(spans) {
        // SAFETY: these are the bytes of records that a PE of this version wrote. The checker refuses
        // the program's transfers into the scratch memory.
        unsafe { log.set_len(end - first) };
    }
    Ok(logs)
}

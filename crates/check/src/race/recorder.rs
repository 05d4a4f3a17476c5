//! One PE's clock, and its log of accesses. The threads of a PE share both, so they never race here.
//!
//! Invariant: once any PE's log is full, no PE logs anything until the next audit. So whatever ordered a
//! logged access was logged too.

use super::record::{Access, Ending, Kind, Record, Time};
use super::stamps::{self, Clock, Stamps};
use super::{MOST_RECEIVED, MOST_RECORDS, Map};
use crate::area::Area;
use crate::footprint::Footprint;
use oxshmem_base::error::Result;
use rustc_hash::{FxHashMap, FxHashSet};

/// The default context's number.
pub const DEFAULT: u32 = 0;

/// What this PE has for one other.
#[derive(Default)]
struct Outbox {
    records: Vec<Record>,
    /// The clock that the other PE has been told of, and its version.
    told: (Vec<Time>, u64),
}

/// A context's operations to one PE, while some await a quiet.
struct Traffic {
    /// The last operation or fence.
    latest: Time,
    /// The words that non-blocking atomics fetch.
    fetches: Vec<u64>,
}

#[derive(Default)]
struct Stream {
    traffic: FxHashMap<usize, Traffic>,
    /// The PEs with operations since the last fence.
    unfenced: FxHashSet<usize>,
}

pub struct Recorder {
    area: Area,
    map: Map,
    me: usize,
    clock: Clock,
    stamps: Stamps,
    outboxes: Vec<Outbox>,
    logged: usize,
    longest: usize,
    streams: FxHashMap<u32, Stream>,
    /// By PE, word and writer: the latest write whose sight has been logged.
    seen: FxHashMap<(usize, u64, usize), Time>,
    /// Counts audits, from 1.
    round: u64,
}

impl Recorder {
    pub fn new(area: Area) -> Self {
        let job = area.context().job();
        let (me, map) = (job.me, Map { n_pes: job.n_pes });
        Self {
            clock: Clock::new(map.n_pes),
            stamps: Stamps::new(area.clone(), map),
            outboxes: (0..map.n_pes).map(|_| Outbox::default()).collect(),
            logged: 0,
            longest: 0,
            streams: FxHashMap::default(),
            seen: FxHashMap::default(),
            round: 1,
            area,
            map,
            me,
        }
    }

    pub fn is_paused(&self) -> bool {
        self.area.load_own(Map::FULL) >= self.round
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
        (MOST_RECEIVED / self.map.n_pes).max(4 * self.map.n_pes)
    }

    /// Stops every PE's log until the next audit.
    pub fn pause(&self) -> Result<()> {
        if self.is_paused() {
            return Ok(());
        }
        (0..self.map.n_pes).try_for_each(|pe| self.area.set(pe, Map::FULL, self.round))?;
        self.area.context().quiet_unobserved()
    }

    fn log(&mut self, pe: usize, record: Record) -> Result<()> {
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
    pub fn access(&mut self, pe: usize, access: Access) -> Result<()> {
        let (access, now) = (Access { time: self.now(), depth: self.clock.sum, ..access }, self.now());
        if access.ending != Ending::Return {
            let stream = self.streams.entry(access.context).or_default();
            stream.traffic.entry(pe).or_insert(Traffic { latest: 0, fetches: Vec::new() }).latest = now;
            stream.unfenced.insert(pe);
        }
        self.tell_clock(pe)?;
        // Polls and counters repeat one access, and the last stands for them all.
        if let Some(Record::Access(last)) = self.outboxes[pe].records.last_mut()
            && access.kind != Kind::Write
            && access == (Access { time: now, depth: access.depth, ..*last })
            && self.area.load_own(Map::FULL) < self.round
        {
            *last = access;
            return Ok(());
        }
        self.log(pe, Record::Access(access))
    }

    fn tell_clock(&mut self, to: usize) -> Result<()> {
        if self.outboxes[to].told.1 == self.clock.version {
            return Ok(());
        }
        let mut told = std::mem::take(&mut self.outboxes[to].told.0);
        told.resize(self.map.n_pes, 0);
        for (pe, told) in told.iter_mut().enumerate() {
            let time = self.clock.times[pe];
            if std::mem::replace(told, time) < time && pe != self.me {
                self.log(to, Record::Knows { pe: pe as u32, time, since: self.now() })?;
            }
        }
        self.outboxes[to].told = (told, self.clock.version);
        Ok(())
    }

    /// Lets whoever sees the write that follows on `context` come after this PE.
    pub fn release(&mut self, context: u32, pe: usize, written: &[Footprint]) -> Result<()> {
        let rows = written.iter().filter(|part| !part.is_empty()).flat_map(|&part| stamps::rows_of(part));
        self.stamps.leave(&self.clock, pe, rows)?;
        // Stamps all travel on the default context, or they could overtake each other.
        let context_of_stamps = self.area.context();
        if context != DEFAULT && context_of_stamps.job().topology.local_rank_of(pe).is_none() {
            context_of_stamps.quiet_network()?;
        }
        Ok(())
    }

    /// The quiet that clearing a lock starts with delivers the stamp. Its row also names the PE that keeps it.
    pub fn release_lock(&mut self, place: u64) -> Result<()> {
        let row = stamps::row_of(place);
        self.tick();
        self.stamps.leave(&self.clock, row % self.map.n_pes, [row].into_iter())
    }

    /// Comes after those who released the lock at `place`.
    pub fn acquire_lock(&mut self, place: u64) -> Result<()> {
        let row = stamps::row_of(place);
        self.stamps.collect(&mut self.clock, row % self.map.n_pes, row).map(drop)
    }

    /// Follows a wait or a test on a variable of this PE.
    pub fn watched(&mut self, place: u64) -> Result<()> {
        [stamps::row_of(place), stamps::BULK]
            .into_iter()
            .try_for_each(|row| self.read(self.me, place, row, true))
    }

    /// Follows an atomic that has fetched the word at `place`.
    pub fn fetched(&mut self, context: u32, pe: usize, place: u64) -> Result<()> {
        self.read(pe, place, stamps::row_of(place), false)?;
        let own = self
            .streams
            .get(&context)
            .and_then(|stream| stream.traffic.get(&pe))
            .map(|traffic| traffic.latest);
        own.map_or(Ok(()), |sent| self.saw(pe, place, self.me, sent))
    }

    pub fn fetches_later(&mut self, context: u32, pe: usize, place: u64) {
        let traffic = self.streams.get_mut(&context).and_then(|stream| stream.traffic.get_mut(&pe));
        if let Some(traffic) = traffic.filter(|traffic| traffic.fetches.last() != Some(&place)) {
            traffic.fetches.push(place);
        }
    }

    fn read(&mut self, pe: usize, place: u64, row: usize, own_too: bool) -> Result<()> {
        let row = self.stamps.collect(&mut self.clock, pe, row)?;
        let is_news = |&(writer, sent): &(usize, Time)| {
            sent != 0 && (own_too || writer != self.me) && self.seen.get(&(pe, place, writer)) < Some(&sent)
        };
        let news: Vec<_> = row.iter().copied().enumerate().filter(is_news).collect();
        news.into_iter().try_for_each(|(writer, sent)| self.saw(pe, place, writer, sent))
    }

    fn saw(&mut self, pe: usize, place: u64, writer: usize, sent: Time) -> Result<()> {
        if self.is_paused() || self.seen.get(&(pe, place, writer)) >= Some(&sent) {
            return Ok(());
        }
        self.seen.insert((pe, place, writer), sent);
        let time = self.clock.tick(self.me);
        self.log(pe, Record::Saw { writer: writer as u32, place, sent, time })
    }

    pub fn fence(&mut self, context: u32) -> Result<()> {
        let time = self.clock.tick(self.me);
        let Some(stream) = self.streams.get_mut(&context) else { return Ok(()) };
        let pes: Vec<_> = stream.unfenced.drain().collect();
        pes.iter().for_each(|pe| _ = stream.traffic.get_mut(pe).map(|traffic| traffic.latest = time));
        pes.into_iter().try_for_each(|pe| self.log(pe, Record::Fence { context, time }))
    }

    /// Follows a quiet of the PEs that are `chosen`.
    pub fn quiet(&mut self, context: u32, chosen: impl Fn(usize) -> bool) -> Result<()> {
        let time = self.clock.tick(self.me);
        let Some(stream) = self.streams.get_mut(&context) else { return Ok(()) };
        stream.unfenced.retain(|&pe| !chosen(pe));
        for (pe, traffic) in stream.traffic.extract_if(|&pe, _| chosen(pe)).collect::<Vec<_>>() {
            self.log(pe, Record::Quiet { context, time })?;
            traffic
                .fetches
                .into_iter()
                .try_for_each(|place| self.read(pe, place, stamps::row_of(place), false))?;
        }
        Ok(())
    }

    pub fn forget(&mut self, context: u32) {
        self.streams.remove(&context);
    }

    /// Moves the log to where the other PEs fetch it.
    pub fn publish(&mut self) -> Result<()> {
        let mut directory = vec![0];
        for outbox in &mut self.outboxes {
            let (first, records) = (directory[directory.len() - 1], std::mem::take(&mut outbox.records));
            if !records.is_empty() {
                self.area.write(self.me, self.map.log(first), &records)?;
            }
            directory.push(first + records.len());
        }
        (self.logged, self.longest) = (0, 0);
        self.seen.clear();
        self.area.write(self.me, self.map.directory(), &directory)
    }

    /// Every PE has published. `lost` is whether any of them was paused.
    pub fn next_round(&mut self, lost: bool) {
        self.round += 1;
        if lost {
            self.outboxes.iter_mut().for_each(|outbox| outbox.told = Default::default());
        }
    }
}

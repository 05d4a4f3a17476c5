//! One thread's counters, and the path that every profiled call takes through them.
//!
//! Counts and bytes are exact. Two readings of the clock cost more than a short call, so a call's time
//! has two parts. From the moment that it blocks, or turns out to be large, it is always timed. The short
//! part before that is timed on a random sample of each row's calls, and scaled up.

use crate::call_table::{CallKey, CallRow, CallTable};
use crate::file::Stored;
use crate::process_profile::ProcessProfile;
use crate::regions::RegionStack;
use crate::senders::SenderNotes;
use crate::timeline::Timeline;
use crate::traffic::PeerTraffic;
use crate::wait_attribution::BarrierWaits;
use oxshmem_base::call::Entry;
use oxshmem_base::profile::format::{Calls, Flow, Locality, SIZE_CLASSES, Thread, add};
use oxshmem_base::site::Site;
use oxshmem_engine::collective::Group;
use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::time::Duration;

/// A transfer of this many bytes takes long enough to be timed.
pub const LARGE: u64 = 64 << 10;
/// The gap between timed calls is at most this, and at most this share of the row's calls so far.
const SPARSEST: u64 = 64;
/// After a call that took this long the next one is timed too, since that costs next to nothing.
const SLOW: Duration = Duration::from_micros(5);
/// Time beyond this was most likely an interruption, which the other calls did not suffer.
const LONGEST_SAMPLE: Duration = Duration::from_micros(20);
/// Stands for the call when a stream's thread does what was enqueued earlier.
const NO_CALL: Entry = Entry::new(c"(stream)", Site::UNKNOWN);

pub struct ThreadProfile {
    pub process: &'static ProcessProfile,
    thread: Stored<Thread>,
    current: Cell<Option<&'static CallRow>>,
    /// When the sampled part of the current call began, and its exact part; 0 if it has none.
    sampled_from: Cell<u64>,
    exact_from: Cell<u64>,
    peers: PeerTraffic,
    slow: u64,
    longest_sample: u64,
    random: Cell<u64>,
    pub regions: RegionStack,
    pub timeline: Timeline,
    pub barrier_waits: RefCell<BarrierWaits>,
    pub senders: SenderNotes,
    rows: CallTable,
}

impl ThreadProfile {
    pub fn new(process: &'static ProcessProfile, number: u64) -> Self {
        let thread = process.append(Thread { number, ..Thread::default() }, &[]);
        Self {
            process,
            thread,
            current: None.into(),
            sampled_from: 0.into(),
            exact_from: 0.into(),
            peers: PeerTraffic::new(process),
            slow: process.clock.ticks(SLOW),
            longest_sample: process.clock.ticks(LONGEST_SAMPLE),
            random: number.into(),
            regions: RegionStack::new(process, thread),
            timeline: Timeline::new(process, thread.id),
            barrier_waits: RefCell::default(),
            senders: SenderNotes::default(),
            rows: CallTable::new(),
        }
    }

    pub fn is_main(&self) -> bool {
        self.thread.number == 0
    }

    #[inline(always)]
    fn key(&self, call: Entry) -> CallKey {
        CallKey { call, region: self.regions.current_id() }
    }

    #[inline(always)]
    pub fn recent_row(&self, call: Entry) -> Option<&'static CallRow> {
        self.rows.recent(self.key(call))
    }

    /// Counts and runs a call that cannot block.
    #[inline(always)]
    pub fn whole_call<T>(&self, row: &CallRow, work: impl FnOnce() -> T) -> T {
        #[cold]
        #[inline(never)]
        fn timed<T>(profile: &ThreadProfile, row: &CallRow, work: impl FnOnce() -> T) -> T {
            profile.sampled_from.set(profile.process.clock.now());
            let result = work();
            profile.record_time(Some(row));
            result
        }
        add(&row.calls.count, 1);
        if row.countdown.get() == 1 {
            return timed(self, row, work);
        }
        row.countdown.set(row.countdown.get() - 1);
        work()
    }

    /// Takes the current call back out of the counts.
    #[inline]
    pub fn disregard_call(&self) {
        if let Some(row) = self.current.take() {
            row.calls.count.set(row.calls.count.get() - 1);
            row.countdown.set(row.countdown.get() + 1);
            self.sampled_from.set(0);
        }
    }

    /// False if the call needs [`Self::enter`]: its row is not at hand, or it is to be timed.
    #[inline(always)]
    pub fn enter_quickly(&self, call: Entry) -> bool {
        let Some(row) = self.recent_row(call).filter(|row| row.countdown.get() > 1) else {
            return false;
        };
        self.count(row);
        true
    }

    #[inline(always)]
    fn count(&self, row: &'static CallRow) {
        row.countdown.set(row.countdown.get() - 1);
        add(&row.calls.count, 1);
        self.current.set(Some(row));
    }

    pub fn enter(&self, call: Entry) {
        let row = self.row(call);
        self.count(row);
        if row.countdown.get() == 0 {
            row.countdown.set(1);
            self.sampled_from.set(self.process.clock.now());
        }
    }

    fn row(&self, call: Entry) -> &'static CallRow {
        let key = self.key(call);
        self.rows.find_or_add(key, || {
            let (name, place) = (self.process.name_id(call.name()), self.process.place_id(call.site));
            let calls = Calls { thread: self.thread.id, region: key.region, name, place, ..Calls::default() };
            self.process.append(calls, &[])
        })
    }

    #[inline(always)]
    pub fn leave(&self) {
        let row = self.current.take();
        if self.sampled_from.get() | self.exact_from.get() != 0 {
            self.record_time(row);
        }
    }

    #[inline(never)]
    fn record_time(&self, row: Option<&CallRow>) {
        let now = self.process.clock.now();
        self.senders.end_blocking(&self.regions);
        let (sampled_from, exact_from) = (self.sampled_from.take(), self.exact_from.take());
        self.thread.blocked_in.set(0);
        let Some(row) = row else { return };
        let exact_from = if exact_from == 0 { now } else { exact_from };
        let mut ticks = now.saturating_sub(exact_from);
        if sampled_from != 0 {
            let sample = exact_from.saturating_sub(sampled_from + self.process.clock.read_cost);
            ticks += sample + sample.min(self.longest_sample) * (row.weight.get() - 1);
            let gap = if sample > self.slow || self.timeline.is_open() { 1 } else { self.next_gap(row) };
            row.countdown.set(gap);
            row.weight.set(gap);
        }
        add(&row.calls.ticks, ticks);
        let begun = if sampled_from == 0 { exact_from } else { sampled_from };
        self.timeline.note(row.calls.id, false, begun..now);
        self.regions.note_progress(now);
    }

    /// Random, so that no pattern in the program can line up with the samples.
    fn next_gap(&self, row: &CallRow) -> u64 {
        let random = self.random.get().wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        self.random.set(random);
        1 + (((random >> 32) * (row.calls.count.get() / SPARSEST).min(SPARSEST)) >> 32)
    }

    /// Times the rest of the current call.
    #[inline(never)]
    fn time_exactly(&self) {
        if self.current.get().is_some() && self.exact_from.get() == 0 {
            self.exact_from.set(self.process.clock.now());
            self.regions.note_progress(self.exact_from.get());
        }
    }

    pub fn end_all_regions(&self) {
        while self.regions.end(&self.timeline) {}
    }

    pub fn note_blocked(&self) {
        self.time_exactly();
        self.thread.blocked_in.set(self.current.get().map_or(0, |row| row.calls.id));
    }

    /// Drops the current call's time so far, and returns when it began, as far as that is known.
    pub fn restart_call(&self) -> u64 {
        let since = [self.sampled_from.take(), self.exact_from.take()].into_iter().find(|&tick| tick != 0);
        self.time_exactly();
        since.unwrap_or_else(|| self.process.clock.now())
    }

    #[inline(always)]
    pub fn current_row(&self) -> Option<&'static CallRow> {
        self.current.get()
    }

    /// Whether a write of `row` is to leave a note for a waiter. It reads no clock.
    #[inline(always)]
    pub fn owes_note(&self, row: &CallRow) -> bool {
        row.noted_until.get() < self.regions.latest.get()
    }

    pub fn call(&self) -> Option<Entry> {
        self.current.get().map(|row| row.key.call)
    }

    /// The row that a wait counts for; `None` during a pause.
    #[inline]
    pub fn row_for_wait(&self) -> Option<&'static CallRow> {
        self.current.get().or_else(|| (!self.process.is_paused()).then(|| self.row(NO_CALL)))
    }

    /// The same for an operation. One that is part of no call counts as one.
    #[inline(always)]
    fn current(&self) -> Option<&'static CallRow> {
        #[cold]
        fn without_call(profile: &ThreadProfile) -> Option<&'static CallRow> {
            profile.row_for_wait().inspect(|row| add(&row.calls.count, 1))
        }
        self.current.get().or_else(|| without_call(self))
    }

    /// `bytes` is not 0.
    #[inline(always)]
    pub fn note_transfer(&self, pe: usize, flow: Flow, bytes: u64) {
        if self.current.get().and_then(|row| self.note_known_transfer(row, pe, flow, bytes)).is_none() {
            self.note_unusual_transfer(pe, flow, bytes);
        }
    }

    /// `None` if this thread has not reached `pe` before.
    #[inline(always)]
    pub fn note_known_transfer(&self, row: &CallRow, pe: usize, flow: Flow, bytes: u64) -> Option<()> {
        let (peer, locality) = self.peers.known(pe)?;
        peer.flows[flow as usize].add(bytes);
        self.note_bytes(row, locality, bytes);
        Some(())
    }

    #[cold]
    fn note_unusual_transfer(&self, pe: usize, flow: Flow, bytes: u64) {
        if let Some(row) = self.current() {
            self.peers.get(pe);
            self.note_known_transfer(row, pe, flow, bytes);
        }
    }

    /// `bytes` is what this PE brings to the collective, and `to_each` what it sends to every member.
    #[inline(always)]
    pub fn note_collective(&self, group: &Group, bytes: u64, to_each: u64) {
        let Some(row) = self.current() else { return };
        let locality = match group.size() {
            1 => Locality::Own,
            size if size == group.neighbours().len() => Locality::SharedMemory,
            _ => Locality::Network,
        };
        if to_each != 0 {
            self.peers.fanout(group).each.add(to_each);
        }
        if bytes == 0 {
            add(&row.calls.routes[locality as usize], 1)
        } else {
            self.note_bytes(row, locality, bytes)
        }
    }

    /// `blocks` are the bytes that go to each member.
    pub fn note_uneven_collective(&self, group: &Group, blocks: &[Range<usize>]) {
        if !self.process.is_paused() {
            for (pe, block) in group.members().iter().zip(blocks).filter(|(_, block)| !block.is_empty()) {
                self.peers.get(pe).0.flows[Flow::Sent as usize].add(block.len() as u64);
            }
        }
        self.note_collective(group, blocks.iter().map(|block| block.len() as u64).sum(), 0);
    }

    #[inline(always)]
    fn note_bytes(&self, row: &CallRow, locality: Locality, bytes: u64) {
        let calls = row.calls.record;
        add(&calls.bytes, bytes);
        add(&calls.routes[locality as usize], 1);
        if bytes < LARGE {
            add(&calls.sizes[(bytes as u32 | 1).ilog2() as usize], 1);
        } else {
            add(&calls.sizes[(bytes.ilog2() as usize).min(SIZE_CLASSES - 1)], 1);
            self.time_exactly();
        }
    }
}

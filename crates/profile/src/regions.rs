//! A thread's stack of open regions, and its time in each.

use crate::file::Stored;
use crate::process_profile::{NamedRegion, ProcessProfile};
use crate::timeline::Timeline;
use oxshmem_base::error::Result;
use oxshmem_base::members::Members;
use oxshmem_base::profile::format::{RegionTime, Thread, add};
use oxshmem_base::regions::{refuse_depth, refuse_end};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Nanoseconds, by a region's key.
pub type Times = BTreeMap<u64, i64>;

pub fn since(before: &Times, now: &Times) -> Times {
    now.iter().map(|(key, time)| (*key, time - before.get(key).unwrap_or(&0))).collect()
}

#[derive(Clone, Copy)]
struct VisitedRegion {
    region: NamedRegion,
    time: Stored<RegionTime>,
}

struct OpenRegion {
    visited: VisitedRegion,
    begun: u64,
    /// The group that has a barrier at this region's end.
    group: Option<(u64, Members)>,
}

pub struct RegionStack {
    pub process: &'static ProcessProfile,
    thread: Stored<Thread>,
    /// The id of the innermost open region. Relaxed: only this thread uses it.
    innermost: &'static AtomicU64,
    /// Holds the id of the region that this thread's calls count for.
    current: Cell<&'static AtomicU64>,
    open: RefCell<Vec<OpenRegion>>,
    /// By the parent's id and the name.
    visited: RefCell<BTreeMap<(u64, &'static [u8]), VisitedRegion>>,
    /// Only the main thread is at work while it is in no region.
    outside: Option<VisitedRegion>,
    timed: Cell<Option<VisitedRegion>>,
    /// The running time up to which `timed` is recorded.
    recorded_until: Cell<u64>,
    /// The latest reading of the clock that came by here.
    pub latest: Cell<u64>,
    /// Moves each wait from the region that it was in to its cause. So a PE that passes a delay on, from
    /// one team to another, names the right region.
    moved: RefCell<Times>,
}

impl RegionStack {
    pub fn new(process: &'static ProcessProfile, thread: Stored<Thread>) -> Self {
        let outside = (thread.number == 0).then(|| VisitedRegion {
            region: NamedRegion::default(),
            time: process
                .append(RegionTime { thread: thread.id, count: 1.into(), ..RegionTime::default() }, &[]),
        });
        let (open, visited, timed, recorded_until, latest, moved) = Default::default();
        let innermost = &*Box::leak(Box::default());
        let current = Cell::new(innermost);
        let regions = Self {
            process,
            thread,
            innermost,
            current,
            open,
            visited,
            outside,
            timed,
            recorded_until,
            latest,
            moved,
        };
        regions.switch_to(outside, process.clock.now());
        regions
    }

    /// Keeps what a crash would lose of the innermost region's time small.
    #[inline]
    pub fn note_progress(&self, now: u64) {
        self.latest.set(now);
        self.thread
            .pending_ticks
            .set(self.process.running_time(now).saturating_sub(self.recorded_until.get()));
    }

    /// Records the time up to `now`.
    pub fn settle(&self, now: u64) {
        self.switch_to(self.timed.get(), now);
    }

    fn switch_to(&self, next: Option<VisitedRegion>, now: u64) {
        self.latest.set(now);
        let now = self.process.running_time(now);
        let ticks = now.saturating_sub(self.recorded_until.replace(now));
        self.thread.pending_ticks.set(0);
        if let Some(last) = self.timed.replace(next) {
            add(&last.time.ticks, ticks);
        }
        self.thread.timed.set(next.map_or(0, |next| next.time.id));
    }

    #[inline(always)]
    pub fn current_id(&self) -> u64 {
        self.current.get().load(Relaxed)
    }

    pub fn innermost_key(&self) -> u64 {
        self.timed.get().map_or(0, |timed| timed.region.key)
    }

    /// This thread's time in each region so far, with its waits moved to their causes.
    pub fn totals(&self) -> Times {
        self.settle(self.process.clock.now());
        let mut totals = self.moved.borrow().clone();
        for VisitedRegion { region, time } in self.visited.borrow().values().chain(&self.outside) {
            *totals.entry(region.key).or_default() += self.process.clock.nanoseconds(time.ticks.get()) as i64;
        }
        totals
    }

    pub fn move_wait_to(&self, causes: &[(u64, u64)]) {
        let moved = &mut self.moved.borrow_mut();
        for &(cause, time) in causes {
            *moved.entry(cause).or_default() += time as i64;
            *moved.entry(self.innermost_key()).or_default() -= time as i64;
        }
    }

    fn visit(&self, parent: u64, name: &[u8]) -> VisitedRegion {
        let known = BTreeMap::<(u64, &[u8]), _>::get(&self.visited.borrow(), &(parent, name)).copied();
        known.unwrap_or_else(|| {
            let region = self.process.region(parent, name);
            let time = RegionTime { thread: self.thread.id, region: region.id, ..RegionTime::default() };
            let time = self.process.append(time, &[]);
            self.visited.borrow_mut().insert((parent, region.name), VisitedRegion { region, time });
            VisitedRegion { region, time }
        })
    }

    /// Checks that `name` may end, and takes the group that has a barrier there.
    pub fn prepare_end(&self, name: &[u8]) -> Result<Option<(u64, Members)>> {
        let mut open = self.open.borrow_mut();
        refuse_end(open.last().map(|open| open.visited.region.name), name)?;
        Ok(open.last_mut().and_then(|open| open.group.take()))
    }

    pub fn begin(&self, name: &[u8], group: Option<(u64, Members)>) -> Result<()> {
        refuse_depth(self.open.borrow().len(), name)?;
        let visited = self.visit(self.current_id(), name);
        if !self.process.is_paused() {
            add(&visited.time.count, 1);
        }
        let begun = self.process.clock.now();
        self.open.borrow_mut().push(OpenRegion { visited, begun, group });
        self.switch_to(Some(visited), begun);
        self.choose_current();
        Ok(())
    }

    /// False if no region is open.
    pub fn end(&self, timeline: &Timeline) -> bool {
        let now = self.process.clock.now();
        let Some(ended) = self.open.borrow_mut().pop() else { return false };
        self.switch_to(self.open.borrow().last().map(|outer| outer.visited).or(self.outside), now);
        if !self.process.is_paused() {
            timeline.note(ended.visited.region.id, false, ended.begun..now);
        }
        self.choose_current();
        true
    }

    pub fn choose_current(&self) {
        let (process, innermost) = (self.process, self.innermost);
        let id = self.timed.get().map(|timed| timed.region.id);
        innermost.store(id.unwrap_or(0), Relaxed);
        let follows_main = id.is_none() && process.openmp.in_parallel();
        self.current.set(if follows_main { &process.serial_region } else { innermost });
        if self.thread.number == 0 && !process.openmp.in_parallel() {
            process.serial_region.store(id.unwrap_or(0), Relaxed);
        }
    }
}

//! A thread's stack of open regions, and its time in each.

use crate::book::{Book, Named};
use crate::file::Stored;
use crate::sheet::Sheet;
use oxshmem_base::error::Result;
use oxshmem_base::members::Members;
use oxshmem_base::profile::format::{Stay, Thread, add};
use oxshmem_base::regions::{refuse_depth, refuse_end};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

#[derive(Clone, Copy)]
struct Visited {
    region: Named,
    stay: Stored<Stay>,
}

struct Open {
    visited: Visited,
    begun: u64,
    /// The group that meets at this region's end.
    meets: Option<(u64, Members)>,
}

pub struct Regions {
    book: &'static Book,
    thread: Stored<Thread>,
    /// The id of the innermost open region. Relaxed: only this thread uses it.
    pub innermost: &'static AtomicU64,
    open: RefCell<Vec<Open>>,
    /// By the parent's id and the name.
    visited: RefCell<BTreeMap<(u64, &'static [u8]), Visited>>,
    /// Only the main thread is at work while it is in no region.
    outside: Option<Visited>,
    timed: Cell<Option<Visited>>,
    /// The running time up to which `timed` is booked.
    booked_until: Cell<u64>,
    /// The latest reading of the clock that came by here.
    pub latest: Cell<u64>,
}

impl Regions {
    pub fn new(book: &'static Book, thread: Stored<Thread>) -> Self {
        let outside = (thread.number == 0).then(|| Visited {
            region: Named::default(),
            stay: book.append(Stay { thread: thread.id, count: 1.into(), ..Stay::default() }, &[]),
        });
        let (open, visited, timed, booked_until, latest) = Default::default();
        let innermost = Box::leak(Box::default());
        let regions = Self { book, thread, innermost, open, visited, outside, timed, booked_until, latest };
        regions.switch_to(outside, book.clock.now());
        regions
    }

    /// Keeps what a crash would lose of the innermost region's time small.
    #[inline]
    pub fn note_progress(&self, now: u64) {
        self.latest.set(now);
        self.thread.unbooked.set(self.book.running_time(now).saturating_sub(self.booked_until.get()));
    }

    /// Books the time up to `now`.
    pub fn settle(&self, now: u64) {
        self.switch_to(self.timed.get(), now);
    }

    fn switch_to(&self, next: Option<Visited>, now: u64) {
        self.latest.set(now);
        let now = self.book.running_time(now);
        let ticks = now.saturating_sub(self.booked_until.replace(now));
        self.thread.unbooked.set(0);
        if let Some(last) = self.timed.replace(next) {
            add(&last.stay.ticks, ticks);
        }
        self.thread.stay.set(next.map_or(0, |next| next.stay.id));
    }

    pub fn innermost_key(&self) -> u64 {
        self.timed.get().map_or(0, |timed| timed.region.key)
    }

    /// The key of each region that this thread has been in, and the booked ticks.
    pub fn times(&self) -> Vec<(u64, u64)> {
        let visited = self.visited.borrow();
        visited.values().chain(&self.outside).map(|each| (each.region.key, each.stay.ticks.get())).collect()
    }

    fn visit(&self, parent: u64, name: &[u8]) -> Visited {
        let known = BTreeMap::<(u64, &[u8]), _>::get(&self.visited.borrow(), &(parent, name)).copied();
        known.unwrap_or_else(|| {
            let region = self.book.region(parent, name);
            let stay =
                self.book.append(Stay { thread: self.thread.id, region: region.id, ..Stay::default() }, &[]);
            self.visited.borrow_mut().insert((parent, region.name), Visited { region, stay });
            Visited { region, stay }
        })
    }

    /// Checks that `name` may end, and takes the group that meets there.
    pub fn prepare_end(&self, name: &[u8]) -> Result<Option<(u64, Members)>> {
        let mut open = self.open.borrow_mut();
        refuse_end(open.last().map(|open| open.visited.region.name), name)?;
        Ok(open.last_mut().and_then(|open| open.meets.take()))
    }
}

impl Sheet {
    pub fn begin_region(&self, name: &[u8], meets: Option<(u64, Members)>) -> Result<()> {
        let regions = &self.regions;
        refuse_depth(regions.open.borrow().len(), name)?;
        let visited = regions.visit(self.region.get().load(Relaxed), name);
        if !self.book.is_paused() {
            add(&visited.stay.count, 1);
        }
        let begun = self.book.clock.now();
        regions.open.borrow_mut().push(Open { visited, begun, meets });
        regions.switch_to(Some(visited), begun);
        self.choose_region();
        Ok(())
    }

    /// False if no region is open.
    pub fn end_region(&self) -> bool {
        let (regions, now) = (&self.regions, self.book.clock.now());
        let Some(ended) = regions.open.borrow_mut().pop() else { return false };
        regions.switch_to(regions.open.borrow().last().map(|outer| outer.visited).or(regions.outside), now);
        if !self.book.is_paused() {
            self.timeline.note(ended.visited.region.id, false, ended.begun..now);
        }
        self.choose_region();
        true
    }

    /// Sets the region that this thread's calls count for.
    pub fn choose_region(&self) {
        let (book, innermost) = (self.book, self.regions.innermost);
        let id = self.regions.timed.get().map(|timed| timed.region.id);
        innermost.store(id.unwrap_or(0), Relaxed);
        let follows_main = id.is_none() && book.openmp.in_parallel();
        self.region.set(if follows_main { &book.serial_region } else { innermost });
        if self.is_main() && !book.openmp.in_parallel() {
            book.serial_region.store(id.unwrap_or(0), Relaxed);
        }
    }
}

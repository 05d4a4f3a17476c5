//! The checker: an observer that ends the job at a wrong call or a mismatched collective, and reports races.
//!
//! The library's own checks come first, so an event's addresses are symmetric and its PEs exist.
//! Deadlocks are found by the wait loop's [`oxshmem_engine::job::wait::stall_detector`].
//!
//! Invariant: the [`Books`] are never locked while this PE waits for another PE's program.

mod agenda;
mod alltoallv;
mod area;
mod books;
mod callers;
mod collectives;
mod contexts;
mod footprint;
mod locks;
mod objects;
mod race;
mod regions;
mod shortcut;
mod threads;
mod transfers;
mod watches;

pub use area::bytes as area_bytes;

use books::Books;
use oxshmem_base::call::{Entry, call_of_thread};
use oxshmem_base::error::Result;
use oxshmem_base::os::locked;
use oxshmem_base::settings::Settings;
use oxshmem_base::site::Site;
use oxshmem_engine::observer::{Argument, Event, GroupRef, Observer};
use oxshmem_engine::runtime::{self, Runtime};
use race::record::Kind;
use std::sync::{Mutex, Once};

#[derive(Default)]
pub struct Checker {
    /// Present from init to finalize. They hold the job, which holds this.
    books: Mutex<Option<Books>>,
    judge: Mutex<race::judge::Judge>,
    threads: threads::Threads,
    shortcut: shortcut::Shortcut,
}

#[inline]
fn current_call() -> Entry {
    call_of_thread().unwrap_or(Entry::new(c"a queued operation", Site::UNKNOWN))
}

pub fn spare_finalize() {
    static WARNED: Once = Once::new();
    let pe = oxshmem_node::bootstrap::pe_hint();
    if pe == 0 && Settings::from_environment().is_ok_and(|settings| settings.check) {
        let text = "the library is already finalized; call shmem_finalize once for each init";
        WARNED.call_once(|| books::say(pe, current_call().past_wrappers(), "warning", &text));
    }
}

#[inline]
fn enforce(verdict: Result<()>) {
    verdict.unwrap_or_else(|cause| runtime::fail(current_call().name(), &cause));
}

impl Checker {
    /// Runs `work` for this thread's call. Outside init it does nothing.
    #[inline]
    fn with<T: Default>(&self, work: impl FnOnce(&mut Books) -> Result<T>) -> Result<T> {
        locked(&self.books).as_mut().map_or_else(
            || Ok(T::default()),
            |books| {
                self.shortcut.close();
                books.begin(current_call());
                work(books)
            },
        )
    }

    /// [`Self::with`], for work that cannot fail.
    #[inline]
    fn note(&self, work: impl FnOnce(&mut Books)) -> Result<()> {
        self.with(|books| {
            work(books);
            Ok(())
        })
    }
}

impl Checker {
    /// Every PE is in init and may run collectives.
    pub fn start(&self, runtime: &Runtime) {
        self.threads.start();
        *locked(&self.books) = Some(Books::new(runtime));
    }

    /// This PE is in its last finalize or is exiting, and has not yet met the others there.
    pub fn finish(&self, runtime: &Runtime, finalizes: bool) {
        enforce(self.leave(runtime.world.group(), finalizes));
        locked(&self.books).take();
    }
}

impl Observer for Checker {
    fn entered(&self, call: Entry) {
        enforce(self.check_thread(call));
    }

    fn left(&self, _: Entry) {
        self.threads.left();
    }

    fn before(&self, event: &Event<'_>) {
        if !self.passes(event) {
            self.check_before(event);
        }
    }

    fn after(&self, event: &Event<'_>, outcome: u64) {
        if !self.passes(event) {
            self.check_after(event, outcome);
        }
    }
}

impl Checker {
    #[inline(always)]
    fn passes(&self, event: &Event<'_>) -> bool {
        match *event {
            Event::Atomic { context, word, atomic, .. }
            | Event::FetchAtomic { context, word, atomic, later: None, .. } => {
                self.shortcut.admits(context.get(), word, atomic)
            }
            _ => false,
        }
    }

    #[inline(never)]
    fn check_before(&self, event: &Event<'_>) {
        enforce(match *event {
            Event::Put(put) => self.with(|books| books.transfer(put, Kind::Write, None)),
            Event::Get(get) => self.with(|books| books.transfer(get, Kind::Read, None)),
            Event::Accumulate(sum, number) => {
                self.with(|books| books.transfer(sum, Kind::Accumulate(number as u8), None))
            }
            Event::PutSignal { put, word, .. } => {
                self.with(|books| books.transfer(put, Kind::Write, Some(word)))
            }
            Event::Atomic { context, pe, word, atomic } => self.with(|books| {
                books
                    .atomic(context.get(), pe, word, atomic, transfers::Fetch::Nothing)
                    .map(|()| self.shortcut.offer(books, word))
            }),
            Event::FetchAtomic { context, pe, word, atomic, later } => {
                let fetch = later.map_or(transfers::Fetch::Now, transfers::Fetch::Later);
                self.with(|books| books.atomic(context.get(), pe, word, atomic, fetch))
            }
            Event::Fence(context) => self.with(|books| books.fence(context.get())),
            Event::Quiet { context, .. } => self.with(|books| books.use_context(context.get()).map(drop)),
            Event::Wait(wait) => self.with(|books| books.check_watch(wait)),
            Event::Lock { call, word } => self.with(|books| books.before_lock(call, word)),
            Event::Collective { group, kind, dest, source } => {
                self.collective(group.get(), kind, dest, source)
            }
            Event::Heap { group, call } => self.heap_call(group.get(), call),
            // No clock travels with it, so whatever it orders would look like a race.
            Event::Device { .. } => {
                self.with(|books| books.recorder().map_or(Ok(()), |recorder| recorder.pause()))
            }
            Event::Blocks { in_one_object, request } => {
                return transfers::BLOCKS.set(transfers::Blocks { in_one_object, request, first: None });
            }
            Event::RequestEnded(request) => self.with(|books| books.end_request(request)),
            Event::RegionBegins { name, team } => {
                self.with(|books| books.begin_region(name, team.map(GroupRef::get)))
            }
            Event::RegionEnds(name) => self.with(|books| books.end_region(name)),
            Event::Argument(Argument::DestTables { offsets, sizes }) => {
                return alltoallv::note_tables(offsets, sizes);
            }
            Event::TeamCreated(team) => self.note(|books| books.contexts.team_created(team.get())),
            Event::ContextDestroyed(context) => self.note(|books| books.context_destroyed(context.get())),
            Event::Argument(Argument::ThreadLevel(level)) => self.note(|_| self.threads.asked_for(level)),
            Event::Argument(Argument::ContextOptions { context, team, private, serialized }) => {
                self.note(|books| {
                    books.contexts.created(context.get(), team.get(), private, serialized, books.caller)
                })
            }
            Event::Argument(Argument::Allocation { element, hints }) => {
                self.note(|_| agenda::note_allocation(element, hints))
            }
            Event::Argument(Argument::SyncArrays { sync, work }) => {
                self.with(|books| books.sync_arrays(sync, work))
            }
            _ => Ok(()),
        });
    }

    #[inline(never)]
    fn check_after(&self, event: &Event<'_>, outcome: u64) {
        if contexts::end_serialized_use() {
            enforce(self.note(|books| books.contexts.release()));
        }
        enforce(match *event {
            Event::FetchAtomic { context, pe, word, later: None, .. } => self.with(|books| {
                books.fetched(context.get(), pe, word).map(|()| self.shortcut.offer(books, word))
            }),
            Event::Quiet { context, ranks } => self.with(|books| books.quiet(context.get(), ranks)),
            Event::Blocks { .. } => return transfers::BLOCKS.set(Default::default()),
            Event::Wait(wait) => self.with(|books| books.watched(wait, outcome)),
            Event::Lock { call, word } => self.with(|books| books.after_lock(call, word, outcome == 1)),
            Event::Collective { group, kind, dest, source } => {
                self.with(|books| books.after_collective(group.get(), kind, dest, source, outcome))
            }
            Event::Heap { group, call } => {
                self.note(|books| books.after_heap_call(group.get(), call, outcome))
            }
            _ => Ok(()),
        });
    }
}

//! The checker: an observer that ends the job at a wrong call or a mismatched collective, and reports races.
//!
//! The library's own checks come first, so an event's addresses are symmetric and its PEs exist.
//! Deadlocks are found by the engine's stall detector.
//!
//! Invariant: the [`State`] is never locked while this PE waits for another PE's program.

mod callers;
mod contexts;
mod fast_path;
mod footprint;
mod objects;
mod race;
mod regions;
mod rules;
mod scratch;
mod state;

pub use race::scratch_bytes;

use oxshmem_base::call::{Entry, call_of_thread};
use oxshmem_base::error::Result;
use oxshmem_base::os::locked;
use oxshmem_base::settings::Settings;
use oxshmem_base::site::Site;
use oxshmem_engine::observer::{Argument, Event, GroupRef, Observer, Prelude};
use oxshmem_engine::runtime::{self, Runtime};
use race::record::Kind;
use rules::transfers::{BlockSeries, Fetch, SERIES};
use rules::{alltoallv, call_signature, threads};
use state::State;
use std::sync::{Arc, Mutex, Once};

#[derive(Default)]
pub struct Checker {
    /// Present from init to finalize. It holds the job, which holds this.
    state: Mutex<Option<State>>,
    detector: Mutex<race::detector::Detector>,
    /// It is locked only under `state`.
    started: Mutex<rules::started::StartedCollectives>,
    threads: threads::ThreadLevels,
    fast_path: fast_path::AtomicFastPath,
}

#[inline]
fn current_call() -> Entry {
    call_of_thread().unwrap_or(Entry::new(c"a queued operation", Site::UNKNOWN))
}

/// Warns of a finalize too many. No observer is left to hear of that call.
pub fn spare_finalize() {
    static WARNED: Once = Once::new();
    let pe = oxshmem_node::bootstrap::pe_hint();
    if pe == 0 && Settings::from_environment().is_ok_and(|settings| settings.check) {
        let text = "the library is already finalized; call shmem_finalize once for each init";
        WARNED.call_once(|| state::say(pe, current_call().past_wrappers(), "warning", &text));
    }
}

#[inline]
fn enforce<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|cause| runtime::fail(current_call().name(), &cause))
}

impl Checker {
    /// Runs `work` for this thread's call. Outside init it does nothing.
    #[inline]
    fn with<T: Default>(&self, work: impl FnOnce(&mut State) -> Result<T>) -> Result<T> {
        let Some(state) = &mut *locked(&self.state) else { return Ok(T::default()) };
        self.fast_path.close();
        state.begin(current_call());
        work(state)
    }

    /// [`Self::with`], for work that cannot fail.
    #[inline]
    fn note(&self, work: impl FnOnce(&mut State)) -> Result<()> {
        self.with(|state| {
            work(state);
            Ok(())
        })
    }

    /// Every PE is in init and may run collectives.
    pub fn start(&self, runtime: &Runtime) {
        self.threads.start();
        *locked(&self.state) = Some(State::new(runtime));
    }

    /// This PE is in its last finalize or is exiting, and has not yet synchronized with the others there.
    pub fn finish(&self, runtime: &Runtime, finalizes: bool) {
        enforce(self.finalize(runtime.world.group(), finalizes));
        locked(&self.state).take();
        locked(&self.started).clear();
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

    fn prelude(self: Arc<Self>, event: &Event<'_>) -> Option<Prelude> {
        let Event::CollectiveStarted { group, kind, dest, source, request } = *event else { return None };
        enforce(self.start_collective(group.get(), kind, [dest, source], request?))
    }
}

impl Checker {
    #[inline(always)]
    fn passes(&self, event: &Event<'_>) -> bool {
        match *event {
            Event::Atomic { context, word, atomic, .. }
            | Event::FetchAtomic { context, word, atomic, later: None, .. } => {
                self.fast_path.admits(context.get(), word, atomic)
            }
            _ => false,
        }
    }

    #[inline(never)]
    fn check_before(&self, event: &Event<'_>) {
        enforce(match *event {
            Event::Put(put) => self.with(|state| state.transfer(put, Kind::Write, None)),
            Event::Get(get) => self.with(|state| state.transfer(get, Kind::Read, None)),
            Event::Accumulate(sum, number) => {
                self.with(|state| state.transfer(sum, Kind::Accumulate(number as u8), None))
            }
            Event::PutSignal { put, word, .. } => {
                self.with(|state| state.transfer(put, Kind::Write, Some(word)))
            }
            Event::Atomic { context, pe, word, atomic } => self.with(|state| {
                state.atomic(context.get(), pe, word, atomic, Fetch::Nothing)?;
                self.fast_path.offer(state, word);
                Ok(())
            }),
            Event::FetchAtomic { context, pe, word, atomic, later } => {
                let fetch = later.map_or(Fetch::Now, Fetch::Later);
                self.with(|state| state.atomic(context.get(), pe, word, atomic, fetch))
            }
            Event::Fence(context) => self.with(|state| state.fence(context.get())),
            Event::Quiet { context, .. } => self.with(|state| state.use_context(context.get()).map(drop)),
            Event::Wait(wait) => self.with(|state| state.before_wait(wait)),
            Event::Lock { call, word } => self.with(|state| state.before_lock(call, word)),
            Event::Collective { group, kind, dest, source } => {
                self.collective(group.get(), kind, [dest, source])
            }
            Event::Heap { group, call } => self.heap_call(group.get(), call),
            // No clock travels with it, so whatever it orders would look like a race.
            Event::Device { .. } => {
                self.with(|state| state.recorder().map_or(Ok(()), |recorder| recorder.pause()))
            }
            Event::Blocks { in_one_object, request } => {
                return SERIES.set(BlockSeries { in_one_object, request, first: None });
            }
            Event::RequestEnded(request) => {
                self.with(|state| state.end_request(&mut locked(&self.started), request))
            }
            Event::RegionBegins { name, team } => {
                self.with(|state| state.regions.begin(name, team.map(GroupRef::get), state.caller))
            }
            Event::RegionEnds(name) => self.with(|state| state.regions.end(name, state.caller)),
            Event::Argument(Argument::DestTables { offsets, sizes }) => {
                return alltoallv::note_tables(offsets, sizes);
            }
            Event::Mailbox(event) => self.with(|state| state.mailbox(event)),
            Event::TeamCreated(team) => self.note(|state| state.contexts.team_created(team.get())),
            Event::ContextDestroyed(context) => self.note(|state| {
                state.contexts.destroyed(context.get());
                state.races.iter_mut().for_each(|races| races.recorder.forget(context.get().id() as u32));
            }),
            Event::Argument(Argument::ThreadLevel(level)) => self.note(|_| self.threads.asked_for(level)),
            Event::Argument(Argument::ContextOptions { context, team, private, serialized }) => {
                self.note(|state| {
                    state.contexts.created(context.get(), team.get(), private, serialized, state.caller)
                })
            }
            Event::Argument(Argument::Allocation { element, hints }) => {
                self.note(|_| call_signature::note_allocation(element, hints))
            }
            Event::Argument(Argument::SyncArrays { sync, work }) => {
                self.with(|state| state.sync_arrays(sync, work))
            }
            _ => Ok(()),
        });
    }

    #[inline(never)]
    fn check_after(&self, event: &Event<'_>, outcome: u64) {
        if contexts::end_serialized_use() {
            enforce(self.note(|state| state.contexts.release()));
        }
        enforce(match *event {
            Event::FetchAtomic { context, pe, word, later: None, .. } => self.with(|state| {
                state.fetched(context.get(), pe, word).map(|()| self.fast_path.offer(state, word))
            }),
            Event::Quiet { context, ranks } => self.with(|state| state.quiet(context.get(), ranks)),
            Event::Blocks { .. } => return SERIES.set(Default::default()),
            Event::Wait(wait) => self.with(|state| state.after_wait(wait, outcome)),
            Event::Lock { call, word } => self.with(|state| state.after_lock(call, word, outcome == 1)),
            Event::Collective { group, kind, dest, source } => {
                self.with(|state| state.after_collective(group.get(), kind, [dest, source], outcome))
            }
            Event::Heap { group, call } => self.after_heap_call(group.get(), call, outcome),
            _ => Ok(()),
        });
    }
}

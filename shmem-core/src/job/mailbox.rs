//! The route to the static data of a neighbour that keeps it private: a thread of the owner serves requests.
//!
//! Invariant: every operation is complete when its call returns, as on a mapping. So fences, quiets and
//! collectives need not know of this route. The thread applies atomics as the owner's own calls do.

use super::Job;
use super::vigil::Awaited;
use crate::error::{Doing, Result};
use crate::memory::{Memory, Place};
use crate::node::board::Board;
use crate::os::float::DefaultEnvironment;
use crate::os::mapping::{Mapping, memory_file};
use crate::os::spawn_without_signals;
use crate::os::thread_sanitizer::IgnoredAccesses;
use crate::transport::accumulate::{Adder, Scale};
use crate::transport::{Atomic, Strided, shm};
use rustix::thread::futex;
use std::cell::UnsafeCell;
use std::convert::Infallible;
use std::fs::File;
use std::mem::MaybeUninit;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::thread::JoinHandle;

const SLOTS: usize = 8;
/// A multiple of every element's size, so that none is split between two requests.
const CAPACITY: usize = 64 << 10;

// The states of a slot. Whoever stores one releases the slot's content to whoever acts on it.
const FREE: u32 = 0;
const CLAIMED: u32 = 1;
const POSTED: u32 = 2;
const DONE: u32 = 3;

/// Blocks lie end to end in the slot's data.
#[derive(Clone, Copy)]
enum Operation {
    Put(Strided),
    Get(Strided),
    Accumulate(Strided, Scale),
    /// The old value comes back in the data.
    Atomic(Atomic),
}

#[repr(C, align(64))]
struct Slot {
    state: AtomicU32,
    request: UnsafeCell<MaybeUninit<(Place, Operation)>>,
    data: UnsafeCell<[u64; CAPACITY / 8]>,
}

/// All zero is its valid first state.
#[repr(C)]
struct Shared {
    /// Counts the times that the thread was woken.
    wakeups: AtomicU32,
    /// Relaxed: `wakeups` orders it.
    closed: AtomicBool,
    slots: [Slot; SLOTS],
}

/// One PE's requests, as the owner or a neighbour has mapped them.
pub struct Mailbox(Mapping);

impl Mailbox {
    pub fn create_file() -> Result<File> {
        memory_file(c"oxshmem-mailbox", size_of::<Shared>())
            .doing("create a file for requests to static data")
    }

    pub fn map(file: &File) -> Result<Self> {
        Mapping::new(file, size_of::<Shared>()).map(Self).doing("map the requests to static data")
    }

    fn shared(&self) -> &Shared {
        // SAFETY: the mapping has that size, and only atomics and cells are in it.
        unsafe { &*(self.0.base() as *const Shared) }
    }

    fn wake(&self) {
        // Pairs with the load in `serve`, which then sees the reason.
        self.shared().wakeups.fetch_add(1, Release);
        let _ = futex::wake(&self.shared().wakeups, futex::Flags::empty(), 1);
    }

    /// It sleeps as soon as it is idle, since it shares its CPU with the program.
    fn serve(&self, memory: &Memory, board: &Board) {
        let shared = self.shared();
        loop {
            let wakeups = shared.wakeups.load(Acquire);
            if shared.closed.load(Relaxed) {
                return;
            }
            for slot in shared.slots.iter().filter(|slot| slot.state.load(Acquire) == POSTED) {
                let _ignored = IgnoredAccesses::begin();
                // SAFETY: a posted slot is this thread's until it is done.
                unsafe { carry_out(slot, memory, board) };
                slot.state.store(DONE, Release);
            }
            // Any failure means "look again".
            let _ = futex::wait(&shared.wakeups, futex::Flags::empty(), wakeups, None);
        }
    }
}

/// # Safety
/// The slot was posted.
unsafe fn carry_out(slot: &Slot, memory: &Memory, board: &Board) {
    // SAFETY: the sender runs the same executable, and has checked every block against its own copy.
    unsafe {
        let ((place, operation), data) = ((*slot.request.get()).assume_init(), slot.data.get().cast::<u8>());
        let here = memory.resolve(place, 1).expect("the sender has checked the place");
        match operation {
            Operation::Put(shape) => shm::copy_strided(here, data, shape.unpacking()),
            Operation::Get(shape) => shm::copy_strided(data, here, shape.packing()),
            Operation::Atomic(atomic) => data.cast::<u64>().write(shm::apply(here, atomic)),
            Operation::Accumulate(shape, scale) => {
                let mut adder = Adder::new(board, board.own_seat(), scale, |_: &_| {
                    std::thread::yield_now();
                    Ok::<_, Infallible>(())
                });
                let Ok(()) = adder.add_strided(place, here, data, shape.unpacking());
            }
        }
    }
}

/// The thread that serves this PE's mailbox.
pub struct Server {
    mailbox: Arc<Mailbox>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(file: &File, memory: Arc<Memory>, board: Arc<Board>) -> Result<Self> {
        let mailbox = Arc::new(Mailbox::map(file)?);
        let served = mailbox.clone();
        let _inherited = DefaultEnvironment::enter();
        let thread = spawn_without_signals("oxshmem-globals", move || served.serve(&memory, &board));
        Ok(Self { mailbox, thread: Some(thread.doing("start a thread")?) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.mailbox.shared().closed.store(true, Relaxed);
        self.mailbox.wake();
        self.thread.take().map(JoinHandle::join);
    }
}

/// A neighbour's copy of an object that was checked for the operation.
#[derive(Clone, Copy)]
pub struct Served<'a> {
    job: &'a Job,
    pe: usize,
    mailbox: &'a Mailbox,
    place: Place,
}

impl Job {
    /// `None` unless `pe` is a neighbour that keeps its static data private.
    #[inline]
    pub fn served(&self, pe: usize, place: Place) -> Option<Served<'_>> {
        let index = self.mailboxes.binary_search_by_key(&pe, |&(owner, _)| owner).ok()?;
        Some(Served { job: self, pe, mailbox: &self.mailboxes[index].1, place })
    }
}

impl Served<'_> {
    /// `fill` and `take` get the slot's data, before and after the owner.
    fn ask<R>(
        self,
        offset: isize,
        operation: Operation,
        fill: impl FnOnce(*mut u8),
        take: impl FnOnce(*mut u8) -> R,
    ) -> Result<R> {
        let claim = |slot: &&Slot| slot.state.compare_exchange(FREE, CLAIMED, Acquire, Relaxed).is_ok();
        let mut claimed = None;
        self.job.wait(Awaited::Service(self.pe), || {
            claimed = claimed.or_else(|| self.mailbox.shared().slots.iter().find(claim));
            claimed.is_some()
        })?;
        let slot = claimed.expect("the wait has ended");
        // ThreadSanitizer cannot see a slot pass from one thread to the next.
        let ignored = IgnoredAccesses::begin();
        // SAFETY: a claimed slot is this thread's until it is posted.
        unsafe { (*slot.request.get()).write((self.place.plus(offset), operation)) };
        fill(slot.data.get().cast());
        drop(ignored);
        slot.state.store(POSTED, Release);
        self.mailbox.wake();
        self.job.wait(Awaited::Service(self.pe), || slot.state.load(Acquire) == DONE)?;
        let _ignored = IgnoredAccesses::begin();
        let result = take(slot.data.get().cast());
        slot.state.store(FREE, Release);
        Ok(result)
    }

    /// With a `scale`, it accumulates.
    ///
    /// # Safety
    /// Every block of `shape` is readable from `source`.
    #[cold]
    pub unsafe fn put(self, source: *const u8, shape: Strided, scale: Option<Scale>) -> Result<()> {
        shape.joined().pieces(CAPACITY).try_for_each(|(to, from, part)| {
            let operation = scale.map_or(Operation::Put(part), |scale| Operation::Accumulate(part, scale));
            // SAFETY: the part fits the slot, and the caller vouches for the source.
            self.ask(
                to,
                operation,
                |data| unsafe { shm::copy_strided(data, source.offset(from), part.packing()) },
                drop,
            )
        })
    }

    /// # Safety
    /// Every block of `shape` is writable from `dest`.
    #[cold]
    pub unsafe fn get(self, dest: *mut u8, shape: Strided) -> Result<()> {
        shape.joined().pieces(CAPACITY).try_for_each(|(to, from, part)| {
            // SAFETY: the part fits the slot, and the caller vouches for the destination.
            let take = |data: *mut u8| unsafe { shm::copy_strided(dest.offset(to), data, part.unpacking()) };
            self.ask(from, Operation::Get(part), drop, take)
        })
    }

    /// Returns the old value.
    #[cold]
    pub fn apply(self, atomic: Atomic) -> Result<u64> {
        // SAFETY: the data is aligned, and the owner has written its first word.
        self.ask(0, Operation::Atomic(atomic), drop, |data| unsafe { data.cast::<u64>().read() })
    }
}

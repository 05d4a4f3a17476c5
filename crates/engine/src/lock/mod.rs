//! Distributed locks. One PE's copy of the user's word is the tail of a [`queue`], whose entries lie in
//! the library's part of each heap.
//!
//! `holders` are the PEs that have the word, if not all do. Others may have something else at its address.

mod queue;

use crate::observer::{Event, LockCall};
use crate::{context::Context, context::watch::Watchable, job::Job, job::wait::Awaited};
use oxshmem_base::error::{Error, Result};
use oxshmem_base::limits::{MAX_HELD_LOCKS, MAX_PES};
use oxshmem_base::{bail, error, members::Members};
use oxshmem_node::operands::{Atomic, AtomicOp, Completion};
use oxshmem_node::{memory::Symmetric, memory::layout::DIRECT_CALL_WORDS, shm};
use queue::{QueueTicket, QueueWord, Words};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

const ENTRY_BYTES: usize = 64;
const _: () = assert!(MAX_HELD_LOCKS * ENTRY_BYTES <= DIRECT_CALL_WORDS.start && MAX_PES <= 1 << 24);
/// A lock word is aligned, so its place has these bits to spare.
const QUEUED: u64 = 1;
const HELD: u64 = 2;

/// Whether a lock word holds what the library wrote there, and not a value of the program's.
pub fn is_in_use(word: u64) -> bool {
    QueueTicket::in_word(word).is_some()
}

/// Which lock each of this PE's queue entries serves.
pub struct Locks {
    /// 0, or the lock's place and a state.
    entries: Box<[AtomicU64]>,
}

impl Default for Locks {
    fn default() -> Self {
        // Zeroed by the allocator, so that the table costs no memory until it is used.
        let zeroes = Box::into_raw(vec![0u64; MAX_HELD_LOCKS].into_boxed_slice());
        // SAFETY: on 64-bit targets `AtomicU64` has the layout of `u64`.
        Self { entries: unsafe { Box::from_raw(zeroes as *mut [AtomicU64]) } }
    }
}

impl Locks {
    pub fn set(&self, context: &Context, word: *mut u8, holders: Option<&Members>) -> Result<()> {
        let take = |lock: &Lock<'_>, me: QueueTicket| {
            // Relaxed: it only tells whose turn it is to act. The queue orders the holders.
            let is_held = |entry: usize| self.entries[entry].load(Relaxed) == lock.key(HELD);
            let Some(held) =
                lock.probes().take_while(|&entry| entry != me.entry()).find(|&entry| is_held(entry))
            else {
                return lock.acquire(me).map(|()| true);
            };
            if !context.job().threaded.load(Relaxed) {
                return Err(held_already(word));
            }
            // Another thread may hold it, or may clear it for this one.
            Lock { held_here: Some(&self.entries[held]), ..*lock }.acquire_anywhere(me).map(|()| true)
        };
        self.enter(Lock::new(context, word, holders)?, LockCall::Set, take).map(drop)
    }

    /// True if it took the lock.
    pub fn test(&self, context: &Context, word: *mut u8, holders: Option<&Members>) -> Result<bool> {
        let lock = Lock::new(context, word, holders)?;
        let taken = self.enter(lock, LockCall::Test, |lock, me| queue::try_acquire(lock, me))?;
        if !taken {
            context.job().after_empty_poll();
        }
        Ok(taken)
    }

    pub fn clear(&self, context: &Context, word: *mut u8, holders: Option<&Members>) -> Result<()> {
        let lock = Lock::new(context, word, holders)?;
        // Relaxed: the program orders this call after the one that took the lock.
        let Some(entry) = lock.probes().find(|&entry| self.entries[entry].load(Relaxed) == lock.key(HELD))
        else {
            bail!("this PE does not hold the lock {word:p}; call shmem_set_lock first");
        };
        let _observed =
            context.job().observers.during(|| Event::Lock { call: LockCall::Clear, word: lock.word });
        // Stores to neighbours need no fence of their own: the hand-over releases them.
        context.quiet_network()?;
        self.entries[entry].store(lock.key(QUEUED), Relaxed);
        lock.release(QueueTicket::new(context.job().me, entry))?;
        self.vacate(entry);
        Ok(())
    }

    #[inline(always)]
    fn enter(
        &self,
        lock: Lock<'_>,
        call: LockCall,
        take: impl Fn(&Lock<'_>, QueueTicket) -> Result<bool>,
    ) -> Result<bool> {
        let context = lock.context;
        context.job().attend_to_backlogs();
        let mut observed = context.job().observers.during(|| Event::Lock { call, word: lock.word });
        // Pairs with `vacate`: the entry's words are zero again.
        let claim = |&entry: &usize| {
            self.entries[entry].compare_exchange(0, lock.key(QUEUED), Acquire, Relaxed).is_ok()
        };
        let Some(entry) = lock.probes().find(claim) else {
            bail!("this PE holds {MAX_HELD_LOCKS} locks, the limit; clear one first");
        };
        let taken = take(&lock, QueueTicket::new(context.job().me, entry))?;
        if taken {
            self.entries[entry].store(lock.key(HELD), Relaxed)
        } else {
            self.vacate(entry)
        }
        observed.yields(Ok(taken))
    }

    fn vacate(&self, entry: usize) {
        self.entries[entry].store(0, Release);
    }
}

#[cold]
fn held_already(word: *mut u8) -> Error {
    error!("this PE already holds the lock {word:p} and would wait for ever; clear it first")
}

struct Lock<'a> {
    context: &'a Context,
    word: Symmetric,
    hash: u64,
    /// The PE whose copy of the word is the tail. An array of locks spreads over the PEs.
    home: usize,
    /// The entry by which this PE held the lock when the call began.
    held_here: Option<&'a AtomicU64>,
}

impl<'a> Lock<'a> {
    #[inline(always)]
    fn new(context: &'a Context, word: *mut u8, holders: Option<&Members>) -> Result<Self> {
        let word = context.locate_word("lock", word, Atomic::wide(AtomicOp::Swap, 0))?;
        let hash = word.place().0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let one_of = |count: usize| ((hash * count as u64) >> 32) as usize;
        let home = holders.map_or(one_of(context.job().n_pes), |holders| holders.pe(one_of(holders.size())));
        Ok(Self { context, word, hash, home, held_here: None })
    }

    /// `None` if some word may be out of this process's reach.
    #[inline(always)]
    fn mapped(&self) -> Result<Option<Mapped<'_>>> {
        let job = self.context.job();
        let tail = if job.network.is_none() { job.memory.on(self.home, self.word)? } else { None };
        Ok(tail.map(|tail| Mapped { job, tail }))
    }

    #[inline(always)]
    fn acquire(&self, me: QueueTicket) -> Result<()> {
        self.mapped()?.map_or_else(|| self.acquire_anywhere(me), |words| queue::acquire(&words, me))
    }

    #[inline(never)]
    fn acquire_anywhere(&self, me: QueueTicket) -> Result<()> {
        queue::acquire(self, me)
    }

    #[inline(always)]
    fn release(&self, me: QueueTicket) -> Result<()> {
        self.mapped()?.map_or_else(|| self.release_anywhere(me), |words| queue::release(&words, me))
    }

    #[inline(never)]
    fn release_anywhere(&self, me: QueueTicket) -> Result<()> {
        queue::release(self, me)?;
        // The next holder should not wait for a batch to fill.
        self.context.job().flush();
        Ok(())
    }

    fn key(&self, state: u64) -> u64 {
        self.word.place().0 | state
    }

    fn probes(&self) -> impl Iterator<Item = usize> + use<> {
        let first = self.hash as usize;
        (first..first + MAX_HELD_LOCKS).map(|entry| entry % MAX_HELD_LOCKS)
    }

    /// The word's PE and place.
    #[inline(always)]
    fn find(&self, word: QueueWord) -> (usize, Symmetric) {
        in_heap(word)
            .map_or((self.home, self.word), |(pe, offset)| (pe, self.context.job().memory.in_heap(offset)))
    }
}

/// The PE and the offset of a word, unless it is the tail.
#[inline(always)]
fn in_heap(word: QueueWord) -> Option<(usize, usize)> {
    match word {
        QueueWord::Tail => None,
        QueueWord::Next(ticket) => Some((ticket.pe(), ticket.entry() * ENTRY_BYTES)),
        QueueWord::Granted(ticket) => Some((ticket.pe(), ticket.entry() * ENTRY_BYTES + 8)),
    }
}

/// A lock of a job on one node. Its words need no routing, which would lengthen each hand-over.
struct Mapped<'a> {
    job: &'a Job,
    tail: *mut u8,
}

impl Mapped<'_> {
    #[inline(always)]
    fn address(&self, word: QueueWord) -> *mut u8 {
        in_heap(word).map_or(self.tail, |(pe, offset)| self.job.memory.in_neighbours_heap(pe, offset))
    }
}

impl Words for Mapped<'_> {
    #[inline(always)]
    fn fetch(&self, word: QueueWord, atomic: Atomic) -> Result<u64> {
        // SAFETY: the tail was checked for such an atomic, and the other words are aligned parts of a heap.
        Ok(unsafe { shm::apply(self.address(word), atomic) })
    }

    #[inline(always)]
    fn set(&self, word: QueueWord, value: u64) -> Result<()> {
        self.fetch(word, Atomic::wide(AtomicOp::Set, value)).map(drop)
    }

    #[inline(always)]
    fn await_set(&self, word: QueueWord, setter: Option<usize>) -> Result<u64> {
        let (word, mut value) = (self.address(word).cast::<u64>(), 0);
        self.job.wait(setter.map_or(Awaited::Anyone, Awaited::Pe), || {
            // SAFETY: the word is an aligned part of this PE's heap.
            value = unsafe { u64::observe(word) };
            value != 0
        })?;
        Ok(value)
    }
}

impl Words for Lock<'_> {
    #[inline(always)]
    fn fetch(&self, word: QueueWord, atomic: Atomic) -> Result<u64> {
        let (pe, word) = self.find(word);
        self.context.fetch_atomic_at(pe, word, atomic)
    }

    #[inline(always)]
    fn set(&self, word: QueueWord, value: u64) -> Result<()> {
        let (pe, word) = self.find(word);
        let (job, set) = (self.context.job(), Atomic::wide(AtomicOp::Set, value));
        // A queue's word has one writer at a time, so a card and a CPU may take turns at it.
        if job.is_card_word(self.word, set.width) && job.topology.local_rank_of(pe).is_none() {
            // SAFETY: nothing is fetched.
            return unsafe { self.context.card_atomic_at(pe, word, set, None, Completion::Deferred) };
        }
        self.context.cpu_atomic_at(pe, word, set)
    }

    #[inline(always)]
    fn await_set(&self, word: QueueWord, setter: Option<usize>) -> Result<u64> {
        let (word, mut value) = (self.find(word).1.here().cast::<u64>(), 0);
        let mut is_set = || {
            // SAFETY: the word is an aligned part of this PE's heap.
            value = unsafe { u64::observe(word) };
            value != 0
        };
        let job = self.context.job();
        if let Some(entry) = self.held_here {
            // Relaxed: it only chooses what a long wait watches for.
            let is_cleared = || entry.load(Relaxed) != self.key(HELD);
            job.wait(Awaited::OwnThread(&|| held_already(self.word.here())), || is_set() || is_cleared())?;
        }
        job.wait(setter.map_or(Awaited::Anyone, Awaited::Pe), is_set)?;
        Ok(value)
    }
}

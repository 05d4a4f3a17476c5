//! A dispatcher behind its lock: waiting without holding that lock, and telling the progress thread.

use super::{NetworkShared, dispatcher::Dispatcher, handover::Pace, mark::Mark, queue::Operation};
use crate::fabric::{Fabric, Wakes};
use crate::sync::{lock::Guard, lock::Lock, wakeup::Listener};
use crate::{Blocker, exit};
use oxshmem_base::{error::Result, os::thread_sanitizer::IgnoredAccesses};
use oxshmem_node::operands::Completion;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::Ordering::{Acquire, Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, AtomicUsize};
use std::{cell::Cell, sync::Arc, time::Duration};

/// A card is given this long to finish, before a wait begins or the progress thread is woken. Either costs more.
const CARD_SPIN: Duration = Duration::from_micros(5);

thread_local! {
    /// How many series of waits this thread is in.
    pub static OPEN_SERIES: Cell<u32> = const { Cell::new(0) };
}

// Its own cache lines keep threads on different channels from slowing each other.
#[repr(align(128))]
pub struct BatchChannel<F: Fabric> {
    pub dispatcher: Lock<Dispatcher<F>>,
    /// Relaxed: a program that relies on another thread's fence has synchronized with it.
    pub fences: AtomicU64,
    /// Whether the progress thread has found the lock taken, and has left its turn to the holder. It has muted
    /// the descriptor. Relaxed: it tries again later, in case the holder missed this as it unlocked.
    owes_turn: AtomicBool,
    listener: Listener,
    pub shared: Arc<NetworkShared<F>>,
    /// Whether it is the one that serves peers, which the wait loop polls.
    is_service: bool,
    pub hints: Hints,
}

/// What other threads read without taking the lock.
#[derive(Default)]
#[repr(align(128))]
pub struct Hints {
    /// The thread that began to use links since the last flush, or 0. Relaxed: it is a hint to take the lock.
    holder: AtomicUsize,
    /// A wait that ends clears this and then reads `pace`. The progress thread lowers that and then reads this.
    /// All four are sequentially consistent, so one thread sees the other.
    waited_on: AtomicBool,
    pace: AtomicU8,
}

impl Hints {
    #[inline]
    pub fn is_waited_on(&self) -> bool {
        self.waited_on.load(SeqCst)
    }

    #[inline]
    pub fn pace(&self) -> Pace {
        [Pace::Never, Pace::Slow, Pace::Fast][usize::from(self.pace.load(SeqCst))]
    }

    pub fn set_pace(&self, pace: Pace) {
        self.pace.store(pace as u8, SeqCst);
    }
}

/// The dispatcher under its lock, which ThreadSanitizer cannot see.
pub struct Locked<'a, F: Fabric> {
    dispatcher: Guard<'a, Dispatcher<F>>,
    _ignored: IgnoredAccesses,
    /// Last, so that it follows the unlocking.
    _turn: TurnCheck<'a, F>,
}

struct TurnCheck<'a, F: Fabric>(&'a BatchChannel<F>);

impl<F: Fabric> Drop for TurnCheck<'_, F> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.take_owed_turn();
    }
}

impl<'a, F: Fabric> Locked<'a, F> {
    #[inline(always)]
    fn new(dispatcher: Guard<'a, Dispatcher<F>>, channel: &'a BatchChannel<F>) -> Self {
        Self {
            dispatcher: exit::admit(dispatcher),
            _ignored: IgnoredAccesses::begin(),
            _turn: TurnCheck(channel),
        }
    }
}

impl<F: Fabric> Deref for Locked<'_, F> {
    type Target = Dispatcher<F>;

    #[inline(always)]
    fn deref(&self) -> &Dispatcher<F> {
        &self.dispatcher
    }
}

impl<F: Fabric> DerefMut for Locked<'_, F> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Dispatcher<F> {
        &mut self.dispatcher
    }
}

/// Not inlined, so that it finds the variable anew: a blocker may let a call go on on another thread.
#[inline(never)]
fn is_in_series() -> bool {
    OPEN_SERIES.get() > 0
}

/// A number that differs between live threads, and is not 0. It is not inlined for the same reason.
#[inline(never)]
fn this_thread() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| std::ptr::from_ref(mark) as usize)
}

impl<F: Fabric> BatchChannel<F> {
    pub fn new(dispatcher: Dispatcher<F>) -> Arc<Self> {
        let (shared, is_service) = (dispatcher.shared.clone(), dispatcher.is_service());
        let (listener, owes_turn) = (dispatcher.listener, false.into());
        let (dispatcher, fences, hints) = (Lock::new(dispatcher), 0.into(), Hints::default());
        Arc::new(Self { dispatcher, fences, owes_turn, listener, shared, is_service, hints })
    }

    #[inline]
    pub fn lock(&self) -> Locked<'_, F> {
        Locked::new(self.dispatcher.lock(), self)
    }

    pub fn try_lock(&self) -> Option<Locked<'_, F>> {
        self.dispatcher.try_lock().map(|guard| Locked::new(guard, self))
    }

    /// For the progress thread. It has often just taken the holder's CPU, and waiting would cost two more switches.
    pub fn lock_or_leave_turn(&self) -> Option<Locked<'_, F>> {
        let mut dispatcher = self.try_lock().or_else(|| {
            self.listener.tell_kernel(false, &self.shared.wakeup);
            self.owes_turn.store(true, SeqCst);
            self.try_lock()
        })?;
        self.accept_turn(&mut dispatcher);
        Some(dispatcher)
    }

    fn accept_turn(&self, dispatcher: &mut Dispatcher<F>) -> bool {
        // Acquire: the muting comes before whatever follows here.
        let is_owed = self.owes_turn.load(Relaxed) && self.owes_turn.swap(false, Acquire);
        if is_owed {
            dispatcher.listener.set(false, &self.shared.wakeup);
        }
        is_owed
    }

    /// Follows each unlocking.
    #[inline(always)]
    pub fn take_owed_turn(&self) {
        if self.owes_turn.load(Relaxed) {
            self.take_turn();
        }
    }

    /// If the lock is taken again, that holder does it. A turn that comes to be owed meanwhile is left to the
    /// progress thread's second try, or the two could pass it back and forth.
    #[cold]
    #[inline(never)]
    fn take_turn(&self) {
        let _ignored = IgnoredAccesses::begin();
        if let Some(mut dispatcher) = self.dispatcher.try_lock().map(exit::admit)
            && self.accept_turn(&mut dispatcher)
        {
            self.end_call(&mut dispatcher, |dispatcher| dispatcher.take_turn().unwrap_or(Pace::Fast));
        }
    }

    #[inline(always)]
    pub fn fences(&self) -> u64 {
        self.fences.load(Relaxed)
    }

    pub fn is_in_use(&self) -> bool {
        self.hints.holder.load(Relaxed) != 0
    }

    pub fn is_in_use_by_this_thread(&self) -> bool {
        self.hints.holder.load(Relaxed) == this_thread()
    }

    /// Runs `step` for the program.
    pub fn with<R>(&self, step: impl FnOnce(&mut Dispatcher<F>) -> R) -> R {
        let mut dispatcher = self.lock();
        let result = step(&mut dispatcher);
        self.end_call(&mut dispatcher, Dispatcher::end_call);
        result
    }

    /// Leaves the worker to whoever polls it next. Unless that is a wait, `end` arranges it.
    #[inline]
    pub fn end_call(&self, dispatcher: &mut Dispatcher<F>, end: impl FnOnce(&mut Dispatcher<F>) -> Pace) {
        if !self.hints.is_waited_on() {
            let pace = end(dispatcher);
            if pace > self.hints.pace() {
                self.hints.set_pace(pace);
                self.shared.wakeup.wake();
            }
        }
        if dispatcher.is_in_use() != self.is_in_use() {
            self.hints.holder.store(if dispatcher.is_in_use() { this_thread() } else { 0 }, Relaxed);
        }
    }

    /// One poll of a wait; true if it did any work. [`Self::end_wait`] must follow the last.
    #[inline]
    pub fn poll_in_wait(&self, dispatcher: &mut Dispatcher<F>) -> bool {
        self.begin_wait(dispatcher);
        dispatcher.flush();
        self.end_call(dispatcher, Dispatcher::end_call);
        dispatcher.poll()
    }

    #[inline]
    pub fn begin_wait(&self, dispatcher: &mut Dispatcher<F>) {
        if !self.hints.is_waited_on() {
            // Relaxed: if the progress thread misses it, that finds it under the lock.
            self.hints.waited_on.store(true, Relaxed);
            dispatcher.begin_wait();
        }
    }

    #[inline]
    pub fn end_wait(&self) {
        if !(self.is_service && is_in_series()) {
            self.stop_waiting(Dispatcher::end_wait);
        }
    }

    /// The first wait to end does this for all. The others begin anew with their next poll.
    #[inline]
    pub fn stop_waiting(&self, end: impl FnOnce(&mut Dispatcher<F>) -> Pace) {
        if self.hints.is_waited_on() {
            let mut dispatcher = self.lock();
            if self.hints.waited_on.swap(false, SeqCst) {
                self.end_call(&mut dispatcher, end);
            }
        }
    }

    /// Issues a call's operations to `pe`, and waits as far as `completion` and flow control ask.
    ///
    /// # Safety
    /// The memory that they name is valid until they complete locally.
    #[inline]
    pub unsafe fn submit<'a>(
        &self,
        pe: usize,
        blocker: &dyn Blocker,
        operations: impl IntoIterator<Item = Operation<'a>>,
        completion: Completion,
    ) -> Result<()> {
        let (mut dispatcher, mut operations) = (self.lock(), operations.into_iter().peekable());
        // The peer may be doing the same, and its message must not wake the progress thread meanwhile.
        let is_lengthy =
            operations.peek().is_some_and(|first| first.is_lengthy(completion, self.shared.has_card()));
        if is_lengthy {
            self.begin_wait(&mut dispatcher);
        }
        let serves = !self.hints.is_waited_on() && dispatcher.begin_send(pe);
        // SAFETY: the caller vouches for the memory.
        let goal = unsafe { dispatcher.submit(pe, self.fences(), operations, completion) };
        if std::mem::take(&mut dispatcher.is_streaming) {
            self.end_call(&mut dispatcher, Dispatcher::end_stream_call);
        } else if goal.is_none() && is_lengthy {
            dispatcher.serve();
        } else if goal.is_none() && serves {
            self.end_call(&mut dispatcher, Dispatcher::end_send);
        } else if goal.is_none() && dispatcher.awaits_requests {
            self.spin_for_card(&mut dispatcher, |dispatcher| !dispatcher.awaits_requests);
        }
        self.reach_all(dispatcher, goal.map(|mark| (pe, mark)).as_slice(), blocker)?;
        if is_lengthy {
            self.end_wait();
        }
        Ok(())
    }

    /// True once `is_done`.
    fn spin_for_card(
        &self,
        dispatcher: &mut Dispatcher<F>,
        is_done: impl Fn(&Dispatcher<F>) -> bool,
    ) -> bool {
        // Where completions wake the progress thread, they must not while the program polls.
        if self.shared.wakes == Wakes::Always {
            return false;
        }
        let start = self.shared.fabric.now();
        while !is_done(dispatcher) && self.shared.fabric.now() - start < CARD_SPIN {
            self.shared.activity.note_work(dispatcher.poll());
        }
        is_done(dispatcher)
    }

    /// Ends a call by waiting until each PE's link has reached its mark, which has been asked for.
    #[inline]
    pub fn reach_all(
        &self,
        mut dispatcher: Locked<'_, F>,
        goals: &[(usize, Mark)],
        blocker: &dyn Blocker,
    ) -> Result<()> {
        let is_reached = |dispatcher: &Dispatcher<F>, &(pe, mark): &(usize, Mark)| {
            dispatcher.links.get(pe).is_some_and(|link| link.has_reached(mark))
        };
        let needs_only_card = |&(pe, mark): &(usize, Mark)| {
            dispatcher.links.get(pe).is_some_and(|link| link.needs_only_card(mark))
        };
        if goals.is_empty()
            || (goals.iter().all(needs_only_card)
                && self.spin_for_card(&mut dispatcher, |it| goals.iter().all(|goal| is_reached(it, goal))))
        {
            self.end_call(&mut dispatcher, Dispatcher::end_call);
            return Ok(());
        }
        self.begin_wait(&mut dispatcher);
        self.end_call(&mut dispatcher, Dispatcher::end_call);
        drop(dispatcher);
        let outcome =
            goals.iter().try_for_each(|goal| self.until(goal.0, blocker, |it| is_reached(it, goal)));
        self.end_wait();
        outcome
    }

    /// Waits until `is_done`, which needs `pe` to answer. [`Self::end_wait`] must follow.
    pub fn until(
        &self,
        pe: usize,
        blocker: &dyn Blocker,
        mut is_done: impl FnMut(&mut Dispatcher<F>) -> bool,
    ) -> Result<()> {
        blocker.await_answer(pe, &mut || {
            let mut dispatcher = self.lock();
            if !self.is_service && !is_done(&mut dispatcher) {
                self.shared.activity.note_work(self.poll_in_wait(&mut dispatcher));
            }
            Ok(is_done(&mut dispatcher))
        })
    }

    /// Waits for what `settle` sets in motion; true if there was anything.
    pub fn complete(
        &self,
        blocker: &dyn Blocker,
        settle: impl Fn(&mut Dispatcher<F>) -> Vec<(usize, Mark)>,
    ) -> Result<bool> {
        let mut dispatcher = self.lock();
        let (had_queues, goals) = (dispatcher.has_queues(), settle(&mut dispatcher));
        self.reach_all(dispatcher, &goals, blocker)?;
        if had_queues && !goals.is_empty() {
            // What was queued has been issued by now, and so can be asked about.
            let mut dispatcher = self.lock();
            let goals = settle(&mut dispatcher);
            self.reach_all(dispatcher, &goals, blocker)?;
        }
        Ok(!goals.is_empty())
    }
}

//! A dispatcher behind its lock: waiting without holding that lock, and telling the progress thread.

use super::{NetworkShared, dispatcher::Dispatcher, link::Mark};
use crate::sync::lock::{Guard, Lock};
use crate::{Blocker, exit, fabric::Fabric, sync::wakeup::Active};
use oxshmem_base::error::Result;
use oxshmem_base::os::thread_sanitizer::{self, IgnoredAccesses};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

// Its own cache lines keep threads on different channels from slowing each other.
#[repr(align(128))]
pub struct BatchChannel<F: Fabric> {
    pub dispatcher: Lock<Dispatcher<F>>,
    /// Relaxed: a program that relies on another thread's fence has synchronized with it.
    pub fences: AtomicU64,
    pub shared: Arc<NetworkShared<F>>,
    /// Whether the wait loop polls this channel, as it does the default one.
    pub polled_by_waits: bool,
    /// Whether the hot path may succeed. It does not hide its copies from ThreadSanitizer.
    pub has_hot_path: bool,
    pub hints: Hints,
}

/// What other threads read without taking the lock. Changed only under it.
#[derive(Default)]
#[repr(align(128))]
pub struct Hints {
    /// The thread that began to hold batches back, or 0. Relaxed: it is a hint to take the lock.
    holder: AtomicUsize,
    pub active: Active,
}

/// The dispatcher under its lock, which ThreadSanitizer cannot see.
pub struct Locked<'a, F: Fabric> {
    dispatcher: Guard<'a, Dispatcher<F>>,
    _ignored: IgnoredAccesses,
}

impl<'a, F: Fabric> Locked<'a, F> {
    #[inline(always)]
    fn new(dispatcher: Guard<'a, Dispatcher<F>>) -> Self {
        Self { dispatcher: exit::admit(dispatcher), _ignored: IgnoredAccesses::begin() }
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

/// A number that differs between live threads, and is not 0.
#[inline]
fn this_thread() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| std::ptr::from_ref(mark) as usize)
}

/// Tries `issue` within the windows to `pe`, and then, with its flag set, on this thread's overdraft.
#[inline(always)]
pub fn fairly<F: Fabric, R>(
    dispatcher: &mut Dispatcher<F>,
    pe: usize,
    mut issue: impl FnMut(&mut Dispatcher<F>, bool) -> Option<R>,
) -> Option<R> {
    issue(dispatcher, false)
        .or_else(|| dispatcher.overdraw(this_thread(), pe, |dispatcher| issue(dispatcher, true)))
}

impl<F: Fabric> BatchChannel<F> {
    pub fn new(dispatcher: Dispatcher<F>, polled_by_waits: bool) -> Arc<Self> {
        let (shared, dispatcher) = (dispatcher.shared.clone(), Lock::new(dispatcher));
        let (fences, has_hot_path) = (0.into(), !thread_sanitizer::is_present());
        Arc::new(Self { dispatcher, fences, shared, polled_by_waits, has_hot_path, hints: Hints::default() })
    }

    #[inline]
    pub fn lock(&self) -> Locked<'_, F> {
        Locked::new(self.dispatcher.lock())
    }

    pub fn try_lock(&self) -> Option<Locked<'_, F>> {
        self.dispatcher.try_lock().map(Locked::new)
    }

    #[inline(always)]
    pub fn fences(&self) -> u64 {
        self.fences.load(Relaxed)
    }

    pub fn holds_back(&self) -> bool {
        self.hints.holder.load(Relaxed) != 0
    }

    pub fn holds_back_for_this_thread(&self) -> bool {
        self.hints.holder.load(Relaxed) == this_thread()
    }

    /// Runs `step` for the program.
    pub fn with<R>(&self, step: impl FnOnce(&mut Dispatcher<F>) -> R) -> R {
        self.with_locked(&mut self.lock(), step)
    }

    pub fn with_locked<R>(
        &self,
        dispatcher: &mut Dispatcher<F>,
        step: impl FnOnce(&mut Dispatcher<F>) -> R,
    ) -> R {
        let result = step(dispatcher);
        self.show_holder(dispatcher);
        if std::mem::take(&mut dispatcher.had_traffic) {
            self.shared.wakeup.notify_for(&self.hints.active);
        }
        result
    }

    pub fn show_holder(&self, dispatcher: &Dispatcher<F>) {
        if dispatcher.holds_back() != self.holds_back() {
            self.hints.holder.store(if dispatcher.holds_back() { this_thread() } else { 0 }, Relaxed);
        }
    }

    /// Repeats `attempt`, which needs `pe` to answer, until it gives a result.
    pub fn until<R>(
        &self,
        pe: usize,
        blocker: &dyn Blocker,
        mut attempt: impl FnMut(&mut Dispatcher<F>) -> Option<R>,
    ) -> Result<R> {
        let mut result = self.with(&mut attempt);
        if result.is_none() {
            // The wait loop may ask again after a success, which must not repeat the operation.
            blocker.await_answer(pe, &mut || {
                result = result.take().or_else(|| {
                    self.with(|dispatcher| {
                        if !self.polled_by_waits {
                            dispatcher.flush();
                            self.shared.note_work(dispatcher.poll());
                        }
                        attempt(dispatcher)
                    })
                });
                Ok(result.is_some())
            })?;
        }
        Ok(result.expect("the wait ended"))
    }

    /// Waits until the link to `pe` has reached `mark`, which has been asked for.
    pub fn reach(&self, pe: usize, mark: Mark, blocker: &dyn Blocker) -> Result<()> {
        self.until(pe, blocker, |dispatcher| dispatcher.links.existing(pe)?.has_reached(mark).then_some(()))
    }

    pub fn reach_all(&self, goals: Vec<(usize, Mark)>, blocker: &dyn Blocker) -> Result<()> {
        goals.into_iter().try_for_each(|(pe, mark)| self.reach(pe, mark, blocker))
    }
}

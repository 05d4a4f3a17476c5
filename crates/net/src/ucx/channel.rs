//! An engine behind its lock: waiting without holding that lock, and telling the progress thread.

use super::bell::Active;
use super::codec::Record;
use super::engine::Engine;
use super::link::{Link, Mark};
use super::lock::{Guard, Lock};
use super::{Shared, exit};
use crate::Blocker;
use oxshmem_base::error::Result;
use oxshmem_base::os::thread_sanitizer::{self, IgnoredAccesses};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

// Its own cache lines keep threads on different channels from slowing each other.
#[repr(align(128))]
pub struct UcxChannel {
    engine: Lock<Engine>,
    /// Relaxed: a program that relies on another thread's fence has synchronized with it.
    fences: AtomicU64,
    pub shared: Arc<Shared>,
    /// Whether the wait loop polls this channel, as it does the default one.
    polled_by_waits: bool,
    /// Whether [`Self::try_write`] may succeed. It does not hide its copies from ThreadSanitizer.
    has_hot_path: bool,
    pub signs: Signs,
}

/// What other threads read without taking the lock. Changed only under it.
#[derive(Default)]
#[repr(align(128))]
pub struct Signs {
    /// The thread that began to hold batches back, or 0. Relaxed: it is a hint to take the lock.
    holder: AtomicUsize,
    pub active: Active,
}

/// The engine under its lock, which ThreadSanitizer cannot see.
pub struct Locked<'a> {
    engine: Guard<'a, Engine>,
    _ignored: IgnoredAccesses,
}

impl<'a> Locked<'a> {
    #[inline(always)]
    fn new(engine: Guard<'a, Engine>) -> Self {
        Self { engine: exit::admit(engine), _ignored: IgnoredAccesses::begin() }
    }
}

impl Deref for Locked<'_> {
    type Target = Engine;

    #[inline(always)]
    fn deref(&self) -> &Engine {
        &self.engine
    }
}

impl DerefMut for Locked<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Engine {
        &mut self.engine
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
pub fn fairly<R>(
    engine: &mut Engine,
    pe: usize,
    mut issue: impl FnMut(&mut Engine, bool) -> Option<R>,
) -> Option<R> {
    issue(engine, false).or_else(|| engine.overdraw(this_thread(), pe, |engine| issue(engine, true)))
}

impl UcxChannel {
    pub fn new(shared: Arc<Shared>, engine: Engine, polled_by_waits: bool) -> Self {
        Self {
            engine: Lock::new(engine),
            fences: 0.into(),
            shared,
            polled_by_waits,
            has_hot_path: !thread_sanitizer::is_present(),
            signs: Signs::default(),
        }
    }

    /// The hot path: adds a record that writes to a batch that is open for it. It makes no call.
    ///
    /// # Safety
    /// As for `Stream::try_push`.
    #[inline(always)]
    pub unsafe fn try_write(&self, pe: usize, record: Record<'_>, bytes: Option<*const [u8]>) -> bool {
        let Some(mut engine) = self.engine.grab() else { return false };
        let Some(link) = engine.existing_link(pe) else { return false };
        // SAFETY: the caller vouches for `bytes`.
        unsafe { link.try_write(self.fences(), record, bytes) }
    }

    #[inline]
    pub fn lock(&self) -> Locked<'_> {
        Locked::new(self.engine.lock())
    }

    pub fn try_lock(&self) -> Option<Locked<'_>> {
        self.engine.try_lock().map(Locked::new)
    }

    #[inline(always)]
    pub fn fences(&self) -> u64 {
        self.fences.load(Relaxed)
    }

    pub fn add_fence(&self) {
        self.fences.fetch_add(1, Relaxed);
    }

    pub fn holds_back(&self) -> bool {
        self.signs.holder.load(Relaxed) != 0
    }

    pub fn holds_back_for_this_thread(&self) -> bool {
        self.signs.holder.load(Relaxed) == this_thread()
    }

    /// Runs `step` for the program.
    pub fn with<R>(&self, step: impl FnOnce(&mut Engine) -> R) -> R {
        self.with_locked(&mut self.lock(), step)
    }

    pub fn with_locked<R>(&self, engine: &mut Engine, step: impl FnOnce(&mut Engine) -> R) -> R {
        let result = step(engine);
        self.show_holder(engine);
        if std::mem::take(&mut engine.stirred) {
            self.shared.bell.ring_for(&self.signs.active);
        }
        result
    }

    pub fn show_holder(&self, engine: &Engine) {
        if engine.holds_back() != self.holds_back() {
            self.signs.holder.store(if engine.holds_back() { this_thread() } else { 0 }, Relaxed);
        }
    }

    /// Repeats `attempt`, which needs `pe` to answer, until it gives a result.
    pub fn until<R>(
        &self,
        pe: usize,
        blocker: &dyn Blocker,
        mut attempt: impl FnMut(&mut Engine) -> Option<R>,
    ) -> Result<R> {
        let mut result = self.with(&mut attempt);
        if result.is_none() {
            // The wait loop may ask again after a success, which must not repeat the operation.
            blocker.await_answer(pe, &mut || {
                result = result.take().or_else(|| {
                    self.with(|engine| {
                        if !self.polled_by_waits {
                            engine.flush();
                            self.shared.note_work(engine.poll());
                        }
                        attempt(engine)
                    })
                });
                Ok(result.is_some())
            })?;
        }
        Ok(result.expect("the wait ended"))
    }

    /// Waits until the link to `pe` has reached `mark`, which has been asked for.
    pub fn reach(&self, pe: usize, mark: Mark, blocker: &dyn Blocker) -> Result<()> {
        self.until(pe, blocker, |engine| engine.existing_link(pe)?.has_reached(mark).then_some(()))
    }

    pub fn reach_all(&self, goals: Vec<(usize, Mark)>, blocker: &dyn Blocker) -> Result<()> {
        goals.into_iter().try_for_each(|(pe, mark)| self.reach(pe, mark, blocker))
    }

    /// Lets `add` put records into the batch for `pe`, once order and credit allow it. Returns what
    /// the link has issued, up to and with them.
    pub fn post(&self, pe: usize, blocker: &dyn Blocker, mut add: impl FnMut(&mut Link)) -> Result<Mark> {
        let mut issue = |engine: &mut Engine, overdraws| {
            let (fences, has_room) = (self.fences(), overdraws || engine.has_room());
            engine.note_use(pe);
            engine.on_link(pe, |link| {
                link.note_fences(fences);
                if !(link.admits_record(overdraws)? && has_room) {
                    return Ok(None);
                }
                add(link);
                let filled_a_batch = !link.stream.finished.is_empty() && link.stream.holds_records();
                if !self.shared.batching {
                    link.stream.finish();
                } else if self.has_hot_path {
                    link.stream.grant();
                }
                Ok(Some((link.issued(), filled_a_batch)))
            })?
        };
        self.until(pe, blocker, |engine| {
            let (mark, filled_a_batch) = fairly(engine, pe, &mut issue)?;
            if filled_a_batch && self.polled_by_waits {
                // A program that only sends serves its peers here, and the progress thread can rest.
                engine.note_polls(4);
                (0..4).all(|_| engine.poll());
            }
            Some(mark)
        })
    }
}

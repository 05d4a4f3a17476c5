//! The lock around a dispatcher. A batched put takes it, so it costs one atomic instruction where a
//! mutex costs two. The price is that waiters poll; nobody holds it while waiting for a peer.
//!
//! A thread that unlocks and locks again in a loop would nearly always beat them. So one that has waited
//! for long claims the next turn. Taking turns always would leave the lock idle while the next one sleeps.

use super::{AtomicBool, AtomicU64, PATIENCE, SPINS, sleep_until};
use std::ops::{Deref, DerefMut};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::{cell::UnsafeCell, marker::PhantomData, time::Instant};

/// Later than every ticket.
pub(super) const NO_TICKET: u64 = u64::MAX;

pub struct Lock<T> {
    taken: AtomicBool,
    /// The oldest ticket that has claimed the next turn. Relaxed, like `tickets`: only `taken` excludes.
    pub(super) claim: AtomicU64,
    tickets: AtomicU64,
    value: UnsafeCell<T>,
}

// SAFETY: one guard at a time reaches the value.
unsafe impl<T: Send> Sync for Lock<T> {}

/// The marker lets a guard be shared only where `&mut T` could be.
pub struct Guard<'a, T>(pub(super) &'a Lock<T>, pub(super) PhantomData<&'a mut T>);

impl<T> Lock<T> {
    pub fn new(value: T) -> Self {
        let (claim, tickets) = (AtomicU64::new(NO_TICKET), AtomicU64::new(0));
        Self { taken: AtomicBool::new(false), claim, tickets, value: value.into() }
    }

    /// Tries without a look first, which is best where the lock is nearly always free.
    #[inline(always)]
    pub fn grab(&self) -> Option<Guard<'_, T>> {
        if self.claim.load(Relaxed) == NO_TICKET { self.take() } else { None }
    }

    #[inline(always)]
    fn take(&self) -> Option<Guard<'_, T>> {
        // Pairs with the store in `drop`, which publishes the last holder's work.
        self.taken.compare_exchange(false, true, Acquire, Relaxed).ok().map(|_| Guard(self, PhantomData))
    }

    #[inline]
    pub fn try_lock(&self) -> Option<Guard<'_, T>> {
        // Relaxed: the look only spares the holder's cache line.
        if self.taken.load(Relaxed) { None } else { self.grab() }
    }

    #[inline]
    pub fn lock(&self) -> Guard<'_, T> {
        self.grab().unwrap_or_else(|| self.wait())
    }

    #[cold]
    fn wait(&self) -> Guard<'_, T> {
        let spin = |_| {
            std::hint::spin_loop();
            self.try_lock()
        };
        if let Some(guard) = (0..SPINS).find_map(spin) {
            return guard;
        }
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            // The holder may be waiting for this very CPU.
            std::thread::yield_now();
            if let Some(guard) = self.try_lock() {
                return guard;
            }
        }
        let (ticket, mut guard) = (self.tickets.fetch_add(1, Relaxed), None);
        sleep_until(|| {
            // An older claim displaces this one, so it is made anew each time.
            if self.claim.fetch_min(ticket, Relaxed) >= ticket {
                guard = self.take();
            }
            guard.is_some()
        });
        let _ = self.claim.compare_exchange(ticket, NO_TICKET, Relaxed, Relaxed);
        guard.expect("the wait ended")
    }
}

impl<T> Deref for Guard<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        // SAFETY: this is the only guard.
        unsafe { &*self.0.value.get() }
    }
}

impl<T> DerefMut for Guard<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: this is the only guard.
        unsafe { &mut *self.0.value.get() }
    }
}

impl<T> Drop for Guard<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        // Pairs with the exchange in `take`.
        self.0.taken.store(false, Release);
    }
}

//! The lock around an engine. A batched put takes it, so it costs one atomic instruction where a
//! mutex costs two. The price is that waiters poll; nobody holds it while waiting for a peer.

use std::cell::UnsafeCell;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::Duration;

pub struct Lock<T> {
    taken: AtomicBool,
    value: UnsafeCell<T>,
}

// SAFETY: one guard at a time reaches the value.
unsafe impl<T: Send> Sync for Lock<T> {}

/// The marker lets a guard be shared only where `&mut T` could be.
pub struct Guard<'a, T>(&'a Lock<T>, PhantomData<&'a mut T>);

impl<T> Lock<T> {
    pub fn new(value: T) -> Self {
        Self { taken: false.into(), value: value.into() }
    }

    /// Tries without a look first, which is best where the lock is nearly always free.
    #[inline(always)]
    pub fn grab(&self) -> Option<Guard<'_, T>> {
        // Pairs with the store in `drop`, which publishes the last holder's work.
        if self.taken.swap(true, Acquire) { None } else { Some(Guard(self, PhantomData)) }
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
        let mut tries = 0u32;
        loop {
            if let Some(guard) = self.try_lock() {
                return guard;
            }
            // The holder may be waiting for this very CPU.
            match tries {
                ..64 => std::hint::spin_loop(),
                64..128 => std::thread::yield_now(),
                _ => std::thread::sleep(Duration::from_micros(20)),
            }
            tries = tries.saturating_add(1);
        }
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
        // Pairs with the swap in `grab`.
        self.0.taken.store(false, Release);
    }
}

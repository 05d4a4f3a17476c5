//! Taking a mutex. A panic ends the job, so a poisoned lock is never more than an echo of one.

use super::thread_sanitizer::HeldLock;
use std::ops::{Deref, DerefMut};
use std::sync::{Condvar, Mutex, PoisonError};

/// The standard guard, which ThreadSanitizer can see too.
pub struct MutexGuard<'a, T> {
    /// First, so that it is dropped under the lock.
    held: HeldLock,
    guard: std::sync::MutexGuard<'a, T>,
}

#[inline(always)]
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    MutexGuard::new(mutex.lock().unwrap_or_else(PoisonError::into_inner))
}

impl<'a, T> MutexGuard<'a, T> {
    #[inline(always)]
    fn new(guard: std::sync::MutexGuard<'a, T>) -> Self {
        Self { held: HeldLock::at(std::ptr::from_ref(&*guard) as usize), guard }
    }

    pub fn wait(self, condition: &Condvar) -> Self {
        drop(self.held);
        Self::new(condition.wait(self.guard).unwrap_or_else(PoisonError::into_inner))
    }
}

impl<T> Deref for MutexGuard<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.guard
    }
}

impl<T> DerefMut for MutexGuard<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.guard
    }
}

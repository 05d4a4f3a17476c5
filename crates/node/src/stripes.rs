//! The locks that make accumulates atomic.

use std::{sync::atomic::AtomicU32, sync::atomic::Ordering::Relaxed};

/// A prime, so that arrays whose sizes are powers of two do not all start at one lock.
const LOCKS: usize = 61;

/// 0, or the holder's local rank plus one.
#[repr(C, align(64))]
pub struct StripeLock(pub(crate) AtomicU32);

impl StripeLock {
    /// The holder's local rank. Relaxed: it only says when to try again.
    pub fn holder(&self) -> Option<usize> {
        (self.0.load(Relaxed) as usize).checked_sub(1)
    }
}

/// The locks over one PE's symmetric memory.
#[repr(C)]
pub struct Stripes([StripeLock; LOCKS]);

impl Stripes {
    #[inline]
    pub fn lock_of(&self, stripe: usize) -> &StripeLock {
        &self.0[stripe % LOCKS]
    }
}

//! The length of a collect's `dest`, for a caller that knows it. Only the collect learns how much will come.

use super::Group;
use oxshmem_base::{bail, error::Result, site::Site};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Relaxed: the thread that sets it makes the collect. A non-blocking one on another thread has another `dest`.
#[derive(Default)]
pub(super) struct CollectLimit {
    /// 0 if there is no limit.
    dest: AtomicUsize,
    len: AtomicUsize,
    return_address: AtomicUsize,
}

impl CollectLimit {
    #[inline(always)]
    pub(super) fn check(&self, dest: *mut u8, total: usize) -> Result<()> {
        if !dest.is_null() && dest.addr() == self.dest.load(Relaxed) && total > self.len.load(Relaxed) {
            return self.refuse(total);
        }
        Ok(())
    }

    #[cold]
    fn refuse(&self, total: usize) -> Result<()> {
        let place =
            Site::return_address(self.return_address.load(Relaxed)).past_wrappers().describe("collect");
        bail!(
            "dest at {place} is too short: the members give {total} bytes, and it has {}; pass a longer array",
            self.len.load(Relaxed)
        )
    }
}

impl Group {
    /// Makes a collect of more than `len` bytes into host memory at `dest` fail, until the next limit. Null is none.
    pub fn limit_collect(&self, dest: *mut u8, len: usize, return_address: usize) {
        self.collect_limit.len.store(len, Relaxed);
        self.collect_limit.return_address.store(return_address, Relaxed);
        self.collect_limit.dest.store(dest.addr(), Relaxed);
    }
}

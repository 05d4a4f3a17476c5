//! An exchange among so few members that each reads every other's post.
//!
//! Nothing is passed on, so data goes from a member's buffer to its post, and from there to the others' buffers.
//! The two halves may lie apart: the others need only the first.

use super::{FlagSlot, NodeFlags, PAYLOAD, Post, Waiter};
use oxshmem_base::{error::Result, os::cpu::prefetch_for_write};
use std::sync::atomic::Ordering::{Acquire, Relaxed};

impl FlagSlot {
    #[inline(always)]
    fn first_post(&self, sequence: u64) -> &Post {
        &self.exchanges[0][sequence as usize % 2]
    }
}

impl NodeFlags {
    /// The other methods here need this to be true.
    #[inline(always)]
    pub fn is_one_step(&self) -> bool {
        self.is_one_step
    }

    #[inline(always)]
    fn next_exchange(&self) -> u64 {
        self.exchanges.load(Relaxed) + 1
    }

    /// Begins an exchange. `fill` gets a whole payload.
    #[inline(always)]
    pub fn post(&self, fill: impl FnOnce(&mut [u8])) {
        let sequence = self.next_exchange();
        self.slot(self.me).first_post(sequence).publish_with(sequence, fill);
    }

    /// Whether [`Self::await_posts`] needs no wait.
    pub fn have_all_posted(&self) -> bool {
        let sequence = self.next_exchange();
        // Relaxed: that loads each flag again.
        (0..self.size()).all(|place| self.slot(place).first_post(sequence).sequence.load(Relaxed) >= sequence)
    }

    /// Ends the exchange. Unless `len` is 0, `take` gets each place in order, with the first `len` bytes of its
    /// post, which stay until this member's next post. For its own it gets none: a reader may have taken the line.
    #[inline(always)]
    pub fn await_posts(
        &self,
        waiter: &impl Waiter,
        len: usize,
        mut take: impl FnMut(usize, Option<&[u8]>),
    ) -> Result<()> {
        assert!(len <= PAYLOAD);
        let (sequence, me) = (self.next_exchange(), self.me);
        self.exchanges.store(sequence, Relaxed);
        self.broadcasts_at_last_exchange.store(self.broadcasts.load(Relaxed), Relaxed);
        let next = std::ptr::from_ref(self.slot(me).first_post(sequence + 1));
        for (place, &slot) in self.slots.iter().enumerate() {
            if place == me {
                if len != 0 {
                    take(place, None);
                }
                continue;
            }
            // SAFETY: `new`'s caller vouched for the address.
            let post = unsafe { &*(slot as *const FlagSlot) }.first_post(sequence);
            waiter.until(place, || post.sequence.load(Acquire) >= sequence)?;
            // After a group's last barrier the slot may already carry another group's payload.
            if len != 0 {
                // SAFETY: the payload is published, and by the invariant of the flags it stays as it is.
                post.payload.with(|payload| take(place, Some(&unsafe { &(*payload).0 }[..len])));
            }
        }
        // Its readers are done with the next post, so it can be taken back before it is needed.
        prefetch_for_write(next.cast());
        Ok(())
    }
}

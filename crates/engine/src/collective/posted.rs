//! A non-blocking sync or small reduction whose exchange has one step.
//!
//! Its start makes the only post that the others need. So nobody has to advance it, and it needs no task: whoever
//! wants its result runs the rest of the exchange.

use super::Group;
use super::node_flags::{PAYLOAD, Waiter};
use crate::{fold::Fold, job::wait::Awaited};
use oxshmem_base::{call::Entry, error::Result};
use oxshmem_node::memory::Symmetric;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::{cell::UnsafeCell, mem::MaybeUninit};

#[derive(Clone, Copy)]
pub struct SmallReduction {
    pub dest: Symmetric,
    pub source: Symmetric,
    /// 0 for a sync.
    pub len: usize,
    pub fold: Fold,
    pub call: Entry,
}

pub struct Posted {
    /// Whoever sets it releases `reduction` and the group's state to whoever clears it.
    is_there: AtomicBool,
    /// With its number.
    reduction: UnsafeCell<MaybeUninit<(SmallReduction, u64)>>,
}

// SAFETY: the cell is written only by the collective that has the group's turn, and read by whoever has cleared
// the flag. The program vouches for the buffers, whatever the thread.
unsafe impl Sync for Posted {}
// SAFETY: as above.
unsafe impl Send for Posted {}

impl Default for Posted {
    fn default() -> Self {
        Self { is_there: false.into(), reduction: MaybeUninit::uninit().into() }
    }
}

struct AfterPost<'a>(&'a Group, &'a Entry);

impl Waiter for AfterPost<'_> {
    #[inline(always)]
    fn until(&self, place: usize, mut ready: impl FnMut() -> bool) -> Result<()> {
        let Self(group, call) = *self;
        if ready() {
            return Ok(());
        }
        group.job().wait(Awaited::Started(&group.awaited(group.neighbours[place]), *call), ready)
    }
}

impl Group {
    /// Whether a reduction of `len` bytes that starts now can be posted.
    #[inline(always)]
    pub(super) fn can_post(&self, len: usize) -> bool {
        len <= PAYLOAD && self.is_one_step() && self.unfinished().is_empty()
    }

    /// Returns its number.
    ///
    /// # Safety
    /// [`Self::can_post`] holds. Both buffers were checked, and nothing else touches them until it has finished.
    #[inline(always)]
    pub(super) unsafe fn post(&self, reduction: SmallReduction) -> u64 {
        // SAFETY: the caller vouches for the source.
        unsafe { self.post_from(reduction.source, reduction.len) };
        let number = self.take_number();
        // SAFETY: every earlier collective has finished, so nobody reads the cell.
        unsafe { (*self.posted.reduction.get()).write((reduction, number)) };
        self.posted.is_there.store(true, Release);
        number
    }

    /// Relaxed: it only says whether to try a claim.
    #[inline(always)]
    pub(super) fn is_posted(&self) -> bool {
        self.posted.is_there.load(Relaxed)
    }

    /// Runs the rest of the posted reduction, if there is one and it `is_wanted`, given its number.
    #[inline(always)]
    fn finish_posted(&self, is_wanted: impl FnOnce(u64) -> bool) -> Result<()> {
        if !(self.is_posted() && self.posted.is_there.swap(false, Acquire)) {
            return Ok(());
        }
        // SAFETY: this thread has cleared the flag, and the cell stays as it is until the turn ends.
        let &(SmallReduction { dest, source, len, fold, ref call }, number) =
            unsafe { (*self.posted.reduction.get()).assume_init_ref() };
        if !is_wanted(number) {
            self.posted.is_there.store(true, Release);
            return Ok(());
        }
        // SAFETY: `post`'s caller vouched for the buffers.
        unsafe { self.fold_posts(&AfterPost(self, call), dest, source, len, fold)? };
        self.end_turn(number);
        Ok(())
    }

    #[inline(never)]
    pub(super) fn finish_posted_before(&self, later: u64) -> Result<()> {
        self.finish_posted(|number| number < later)
    }

    #[inline(never)]
    pub(super) fn finish_posted_if_ready(&self) {
        self.finish_posted(|_| self.node_flags.have_all_posted()).expect("only a wait can fail");
    }
}

//! The teams that have non-blocking collectives under way, and who advances them.
//!
//! Every wait and every poll does. With a network, so does its progress thread. Without one, the fast path is
//! closed meanwhile, so that puts, gets and atomics do too.
//!
//! Invariant: a task runs only while its backlog is listed here.

use super::task::{self, SpareStacks};
use crate::job::Job;
use oxshmem_base::{error::Result, os::locked};
use oxshmem_net::Background;
use oxshmem_node::{ending, memory::direct};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};
use std::sync::{Arc, Mutex};

/// One in this many of the calls that neither wait nor poll looks at the backlogs. A look costs several such calls.
const CALLS_PER_LOOK: u32 = 16;

/// One team's unfinished collectives.
pub trait Backlog: Send + Sync {
    /// Does what can be done without a wait; true if there was any. It ends the job if that fails.
    fn advance(&self, afterwards: Afterwards) -> bool;
    fn finish(&self) -> Result<()>;
}

/// Who is expected to serve the network once a backlog has advanced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Afterwards {
    /// As after any call that waited.
    Program,
    ProgressThread,
}

#[derive(Default)]
pub(super) struct Backlogs {
    // The atomics are relaxed: they guard no data, and only say whether to look.
    /// The length of `listed`.
    count: AtomicUsize,
    calls: AtomicU32,
    is_abandoned: AtomicBool,
    is_in_background: AtomicBool,
    listed: Mutex<Vec<Arc<dyn Backlog>>>,
    pub(super) stacks: SpareStacks,
}

impl Job {
    #[inline(always)]
    pub(super) fn has_backlogs(&self) -> bool {
        self.waiting.backlogs.count.load(Relaxed) != 0
    }

    fn change_backlogs(&self, change: impl FnOnce(&mut Vec<Arc<dyn Backlog>>)) {
        let mut listed = locked(&self.waiting.backlogs.listed);
        change(&mut listed);
        self.waiting.backlogs.count.store(listed.len(), Relaxed);
        if self.network.is_none() {
            direct::divert(!listed.is_empty());
        }
    }

    pub fn list_backlog(&self, backlog: Arc<dyn Backlog>) {
        self.change_backlogs(|listed| listed.push(backlog));
    }

    /// The caller has a reference of its own.
    pub fn unlist_backlog(&self, backlog: &dyn Backlog) {
        self.change_backlogs(|listed| listed.retain(|other| !std::ptr::addr_eq(&**other, backlog)));
    }

    /// Follows the start of a collective that has not finished.
    pub fn continue_in_background(self: &Arc<Self>, is_urgent: bool) {
        if let Some(network) = &self.network {
            network.continue_in_background(&|| Arc::downgrade(self) as _, is_urgent);
        }
    }

    /// For calls that neither wait nor poll.
    #[inline(always)]
    pub fn attend_to_backlogs(&self) {
        if self.has_backlogs() {
            self.count_call();
        }
    }

    #[cold]
    #[inline(never)]
    fn count_call(&self) {
        let calls = self.waiting.backlogs.calls.load(Relaxed).wrapping_add(1);
        self.waiting.backlogs.calls.store(calls, Relaxed);
        if calls.is_multiple_of(CALLS_PER_LOOK) {
            self.advance_each(Afterwards::Program);
        }
    }

    /// True if any moved.
    #[inline(always)]
    pub(super) fn advance_backlogs(&self) -> bool {
        self.has_backlogs() && self.advance_each(Afterwards::Program)
    }

    #[inline(never)]
    fn advance_each(&self, afterwards: Afterwards) -> bool {
        let is_over =
            self.are_backlogs_abandoned() || ending::is_ending() || self.node_shared.is_ending_claimed();
        if is_over || task::is_inside() {
            return false;
        }
        // From the end, since one that finishes leaves the list. The lock is not held while it works.
        let indices = (0..self.waiting.backlogs.count.load(Relaxed)).rev();
        indices.filter_map(|index| self.backlog(index)).filter(|one| one.advance(afterwards)).count() > 0
    }

    fn backlog(&self, index: usize) -> Option<Arc<dyn Backlog>> {
        locked(&self.waiting.backlogs.listed).get(index).cloned()
    }

    /// Whether the progress thread is in a step of a collective. A copy or a fold can last any time.
    pub(super) fn is_advancing_in_background(&self) -> bool {
        self.waiting.backlogs.is_in_background.load(Relaxed)
    }

    /// For finalize.
    pub fn finish_backlogs(&self) -> Result<()> {
        std::iter::from_fn(|| self.backlog(0)).try_for_each(|backlog| backlog.finish())
    }

    /// The process exits without finalize, so the buffers may be gone.
    pub fn abandon_backlogs(&self) {
        self.waiting.backlogs.is_abandoned.store(true, Relaxed);
    }

    pub fn are_backlogs_abandoned(&self) -> bool {
        self.waiting.backlogs.is_abandoned.load(Relaxed) || task::is_cut_short()
    }
}

impl Background for Job {
    fn advance(&self) -> Option<bool> {
        (self.has_backlogs() && !ending::is_inside_exit()).then(|| {
            self.waiting.backlogs.is_in_background.store(true, Relaxed);
            let moved = self.advance_each(Afterwards::ProgressThread);
            self.waiting.backlogs.is_in_background.store(false, Relaxed);
            moved
        })
    }
}

//! `SHMEM_PROFILE_SYNC`: a barrier ahead of each collective, so that waiting is told apart from work.
//!
//! Invariant: it adds no wait that could last for ever. Where each member needs all others anyway, the
//! barrier is the group's own. Elsewhere it is a [`TimedBarrier`], which gives up. Whether there is a
//! barrier depends only on what every member knows, never on a pause.

use crate::thread_profile::ThreadProfile;
use crate::timed_barrier::{self, MessageCounts, TimedBarrier};
use crate::wait_attribution::{Arrival, WORDS};
use oxshmem_base::error::Result;
use oxshmem_base::limits::MAX_PES;
use oxshmem_base::members::Members;
use oxshmem_base::os::{host::fingerprint, locked, say};
use oxshmem_engine::collective::Group;
use oxshmem_engine::observer::Collective;
use oxshmem_engine::runtime::Runtime;
use oxshmem_node::operands::RootDest;
use std::collections::HashMap;
use std::sync::Mutex;

/// A call site stops waiting after it has timed out this many times in a row.
const MOST_TIMEOUTS: u32 = 2;

#[derive(Clone, Copy)]
pub enum Barrier<'a> {
    /// No member's call can end before every member has begun its own.
    Full(&'a Group),
    /// The members need only the one at this rank.
    AfterRoot(&'a Group, usize),
    /// A member may count on running ahead.
    Timed(&'a Group),
    /// The same at a region's edge, with the group's id and its members.
    Edge(u64, &'a Members),
}

impl<'a> Barrier<'a> {
    /// `None` for a collective that moves nothing, and so need not wait for anybody.
    pub fn before(group: &'a Group, kind: Collective<'_>) -> Option<Self> {
        match kind {
            Collective::Broadcast { len: 0, .. }
            | Collective::Fcollect { block: 0 }
            | Collective::Alltoall { block: 0 }
            | Collective::Reduce { count: 0, .. }
            | Collective::Scan { count: 0, .. } => None,
            Collective::AlltoallStrided(shape) if shape.is_empty() => None,
            Collective::Broadcast { root, .. } => Some(Self::AfterRoot(group, root)),
            Collective::Scan { .. } => Some(Self::Timed(group)),
            _ => Some(Self::Full(group)),
        }
    }

    fn group(self) -> (u64, &'a Members) {
        match self {
            Self::Full(group) | Self::AfterRoot(group, _) | Self::Timed(group) => {
                (group.id(), group.members())
            }
            Self::Edge(id, members) => (id, members),
        }
    }
}

#[derive(Default)]
pub struct Barriers {
    counts: Mutex<MessageCounts>,
    /// By call site, the waits in a row that timed out.
    timeouts: Mutex<HashMap<usize, u32>>,
}

impl Barriers {
    /// Records all of its time as wait.
    pub fn run(&self, runtime: &Runtime, profile: &ThreadProfile, barrier: Barrier<'_>) -> Result<()> {
        let (clock, (id, members)) = (&profile.process.clock, barrier.group());
        let begun = profile.restart_call();
        // The members of an active set have synchronized already, if this is its first use.
        let earlier = clock.nanoseconds(clock.now().saturating_sub(begun));
        runtime.streams.drain_all(timed_barrier::BUSY_TIMEOUT)?;
        let mut times = profile.barrier_waits.borrow().times_since_last(&profile.regions, id);
        *times.entry(profile.regions.innermost_key()).or_default() -= earlier as i64;
        let mut mine = Arrival::new(runtime.job.me, &times);
        let arrived = clock.now();
        let waited = || earlier + clock.nanoseconds(clock.now().saturating_sub(arrived));

        let last = if let Barrier::Full(group) = barrier {
            group.sync()?;
            mine.waited = waited();
            last_of_all(group, mine)?
        } else {
            if let Barrier::AfterRoot(group, root) = barrier {
                let word = timed_barrier::spare_word(&runtime.job);
                // SAFETY: every member does this, and the word is always 0.
                unsafe { group.broadcast_at(word, word, size_of::<u64>(), root, RootDest::Untouched)? };
            }
            let site = profile.call().map_or(0, |call| call.site.id());
            let waits = locked(&self.timeouts).get(&site).is_none_or(|&times| times < MOST_TIMEOUTS);
            // A stream may be in a team's collective while the main thread is at the edge of that team's region.
            let series = fingerprint((id, matches!(barrier, Barrier::Edge(..))));
            let (context, counts) = (&*runtime.context, &self.counts);
            let mut timed_barrier = TimedBarrier { context, series, members, counts, waits, absent: None };
            timed_barrier.exchange(mine)?;
            mine.waited = waited();
            let last = timed_barrier.exchange(mine)?;
            match timed_barrier.absent {
                Some(pe) => self.note_absence(profile, site, pe),
                None if waits => _ = locked(&self.timeouts).remove(&site),
                None => {}
            }
            last
        };
        let (lateness, here) = (mine.waited.saturating_sub(last.waited), profile.regions.innermost_key());
        let (causes, waits) = (last.causes(&times, lateness, here), &mut *profile.barrier_waits.borrow_mut());
        profile.regions.move_wait_to(&causes);
        waits.note_end(&profile.regions, id);
        if let Some(calls) = profile.row_for_wait().map(|row| row.calls.id) {
            for (cause, time) in causes {
                waits.charge(profile.process, [calls, last.pe + 1, cause], time);
            }
            let now = clock.now();
            let cost = clock.nanoseconds(now.saturating_sub(begun)).saturating_sub(lateness);
            waits.charge(profile.process, [calls, 0, here], cost);
            profile.timeline.note(calls, true, begun..now);
        }
        profile.restart_call();
        Ok(())
    }

    fn note_absence(&self, profile: &ThreadProfile, site: usize, pe: usize) {
        let times = *locked(&self.timeouts).entry(site).and_modify(|times| *times += 1).or_insert(1);
        let call =
            profile.call().map(|call| format!("{} at {}: ", call.name(), call.site.describe(call.name())));
        say(&format!(
            "oxshmem: PE {}: {}SHMEM_PROFILE_SYNC goes on without PE {pe}, which has not come and may be \
             waiting for this PE{}",
            profile.process.me,
            call.unwrap_or_default(),
            if times == MOST_TIMEOUTS { "; it will not wait here again" } else { "" }
        ));
    }
}

/// The arrival of the member that waited least.
fn last_of_all(group: &Group, mine: Arrival) -> Result<Arrival> {
    const PE_BITS: u32 = MAX_PES.ilog2();
    let rank = mine.waited.min(u64::MAX >> PE_BITS) << PE_BITS | mine.pe;
    let [lowest] = group.agree_on_max([!rank])?.map(|highest| !highest);
    group.agree_on_max(if lowest == rank { mine.to_words() } else { [0; WORDS] }).map(Arrival::from_words)
}

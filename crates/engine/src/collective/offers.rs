//! How PEs that have no group in common make a passing one.
//!
//! Each posts an *offer* in the node's shared file, which bears a key and stands for a spare slot, and finds its
//! neighbours'. Threads may do so at once, in any order, under different keys.

use super::Group;
use crate::{context::Context, job::wait::Awaited};
use oxshmem_base::{error, error::Result, limits::MAX_FORMING_TEAMS, members::Members, os::locked};
use oxshmem_node::node_shared::{FIRST_OFFER_SLOT, Offer};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Arc, Mutex};

/// The key of an offer whose slot is in use but no longer to be found. Real keys are larger.
const WITHDRAWN: u64 = 1;

static CLAIMED: Mutex<BTreeSet<u64>> = Mutex::new(BTreeSet::new());

/// A thread's sole right to a key: neighbours could not tell two offers with one key apart.
pub struct Claim(u64);

impl Claim {
    /// `None` if another thread has it.
    pub fn of(key: u64) -> Option<Self> {
        locked(&CLAIMED).insert(key).then(|| Self(key))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        locked(&CLAIMED).remove(&self.0);
    }
}

/// The offers of all members on this node.
pub struct Offers<'a> {
    context: &'a Arc<Context>,
    members: &'a Members,
    mine: &'a Offer,
    /// By local rank.
    slots: BTreeMap<usize, usize>,
    base: u64,
}

impl<'a> Offers<'a> {
    /// Posts `key`, and waits for an offer that `matches` from each member on this node.
    pub fn trade(
        context: &'a Arc<Context>,
        members: &'a Members,
        key: u64,
        matches: impl Fn(u64) -> bool,
    ) -> Result<Self> {
        let job = context.job();
        // Pairs with the store in `end`, and acquires the slot's high water.
        let take = |offer: &&Offer| offer.key.compare_exchange(0, WITHDRAWN, Acquire, Relaxed).is_ok();
        let mine = job.node_shared.offers(job.node_shared.own_local_rank()).iter().find(take).ok_or_else(|| {
            error!(
                "more than {MAX_FORMING_TEAMS} threads set up active sets or teams from lists at once, the \
                 limit; take order"
            )
        })?;
        // Pairs with the load below. It publishes the high water, which is then read relaxed.
        mine.key.store(key, Release);
        let (mut slots, mut base) = (BTreeMap::new(), 0);
        for (pe, local_rank) in job.topology.local_members(members) {
            let offers = job.node_shared.offers(local_rank);
            let find = || offers.iter().position(|offer| matches(offer.key.load(Acquire)));
            job.wait(Awaited::Member(pe, members), || find().is_some())?;
            let index = find().expect("an offer stays until every member has found it");
            base = base.max(offers[index].high_water.load(Relaxed));
            slots.insert(local_rank, FIRST_OFFER_SLOT + index);
        }
        Ok(Self { context, members, mine, slots, base })
    }

    /// A group on the offered slots.
    ///
    /// # Safety
    /// It takes over from `after`, the latest group on them, whose last collective was a sync on this node.
    /// It is not used after [`Self::end`].
    pub unsafe fn group(&self, id: u64, after: Option<&Group>) -> Result<Group> {
        let base = after.map_or(self.base, Group::high_water);
        // SAFETY: each member holds its offer's slot, and `base` is the highest of their marks.
        unsafe {
            Group::new(self.context.clone(), self.members.clone(), id, base, |local_rank| {
                Ok(self.slots[&local_rank])
            })
        }
    }

    /// Collective, after a sync of `group`, by which every member has found this offer. None finds it again.
    pub fn withdraw(&self, group: &Group) -> Result<()> {
        // Relaxed: the barrier publishes it.
        self.mine.key.store(WITHDRAWN, Relaxed);
        group.node_flags.barrier(group)
    }

    /// Frees the slot, after [`Self::withdraw`].
    ///
    /// # Safety
    /// `last` is the latest group on the slots, and its last collective was a sync.
    pub unsafe fn end(self, last: &Group) {
        self.mine.high_water.store(last.high_water(), Relaxed);
        self.mine.key.store(0, Release);
    }
}

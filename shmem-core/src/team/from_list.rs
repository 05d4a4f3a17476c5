//! A team from a list of PEs, for which only its members call.
//!
//! They have no group in common to agree over, so they first make a passing one. Each member posts an
//! *offer* on the board, which names the list and stands for a spare slot, and finds its neighbours'.

use super::Team;
use crate::collective::Group;
use crate::error::Result;
use crate::job::Job;
use crate::job::vigil::Awaited;
use crate::limits::MAX_FORMING_TEAMS;
use crate::members::Members;
use crate::node::board::{FIRST_OFFER_SLOT, Offer};
use crate::os::host::fingerprint;
use crate::{bail, error};
use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// The key of an offer whose slot is in use but no longer to be found. Real keys are larger.
const WITHDRAWN: u64 = 1;

impl Team {
    /// Collective over the `ranks` of this team, which all pass the same list. `None` is a failure on
    /// every one of them: one is at its limit of teams.
    pub fn of_listed(&self, ranks: &[i32]) -> Result<Option<Self>> {
        let (context, job) = (self.group.context(), self.group.job());
        let members = self.listed(ranks)?;
        let key = fingerprint((self.group.id(), members.iter().collect::<Vec<_>>())) | 1 << 63;

        // Pairs with the store that frees an offer, and acquires its slot's high water.
        let claim = |offer: &&Offer| offer.key.compare_exchange(0, WITHDRAWN, Acquire, Relaxed).is_ok();
        let offer = job.board.offers(job.board.own_seat()).iter().find(claim).ok_or_else(|| {
            error!(
                "more than {MAX_FORMING_TEAMS} threads make teams from lists at once, the limit; take turns"
            )
        })?;
        // Pairs with the load in `find_offer`. It publishes the high water, which is then read relaxed.
        offer.key.store(key, Release);
        let (mut slots, mut base) = (BTreeMap::new(), 0);
        for (pe, seat) in members.iter().filter_map(|pe| Some((pe, job.topology.seat_of(pe)?))) {
            let index = find_offer(job, pe, seat, key)?;
            base = base.max(job.board.offers(seat)[index].high_water.load(Relaxed));
            slots.insert(seat, FIRST_OFFER_SLOT + index);
        }
        // SAFETY: each member holds its offer's slot, and `base` is the highest of their marks.
        let passing =
            unsafe { Group::new(context.clone(), members.clone(), key, base, |seat| Ok(slots[&seat]))? };

        // Relaxed: it only counts. It rises on every member, so equal lists never give equal ids.
        let lists = &self.commons.lists;
        let [serial] = passing.agree_on_max([lists.load(Relaxed)])?;
        lists.fetch_max(serial + 1, Relaxed);
        // Every member has found this offer. The syncs below publish the store, so none finds it again.
        offer.key.store(WITHDRAWN, Relaxed);
        let passing =
            Self { group: passing.into(), commons: self.commons.clone(), slot: 0, splits: serial.into() };
        let team = passing.split(Some(members))?.flatten();
        passing.group.sync()?;
        offer.high_water.store(passing.group.high_water(), Relaxed);
        offer.key.store(0, Release);
        Ok(team)
    }

    fn listed(&self, ranks: &[i32]) -> Result<Members> {
        let mut seen = HashSet::new();
        if let Some(rank) = ranks.iter().find(|&rank| !seen.insert(rank)) {
            bail!("PE {rank} is in the list twice; list each member once");
        }
        let pes = ranks.iter().map(|&rank| self.group.members().resolve("the listed PE", rank));
        let pes = pes.collect::<Result<Vec<_>>>()?;
        if !pes.contains(&self.group.job().me) {
            bail!("this PE is not in the list; call only on the new team's members");
        }
        Ok(Members::from_list(&pes))
    }
}

fn find_offer(job: &Job, pe: usize, seat: usize, key: u64) -> Result<usize> {
    let find = || job.board.offers(seat).iter().position(|offer| offer.key.load(Acquire) == key);
    job.wait(Awaited::Pe(pe), || find().is_some())?;
    Ok(find().expect("an offer stays until every member has found it"))
}

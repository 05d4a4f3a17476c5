//! Teams.

use crate::call::{call, check_pe, misuse, refusal, runtime};
use crate::dropped::{Dropped, TeamRef};
use crate::{Context, Pod, Result};
use oxshmem_base::{bail, error, limits::MAX_TEAMS, members::Members, os::host::fingerprint};
use oxshmem_engine::{collective::Group, observer::Collective, runtime::Runtime, team};
use std::{collections::BTreeSet, ffi::CStr, sync::Arc};

/// An ordered set of PEs, on which collectives run. PE numbers given to a team, or to its contexts, count
/// from 0 within it.
///
/// Every member must call a team's collectives in the same order. A member that gets an error for its own
/// arguments has not taken part.
///
/// ```
/// # use shmem_core::*;
/// let world = World::init()?;
/// let half = world.team().split(world.pe() % 2, world.pe())?;
/// assert_eq!(half.pe(), world.pe() / 2);
/// assert_eq!(half.world_pe(half.pe()), Some(world.pe()));
/// # Ok::<(), Error>(())
/// ```
pub struct Team<'w> {
    pub(super) dropped: &'w Dropped,
    pub(super) which: TeamRef,
}

impl<'w> Team<'w> {
    #[inline]
    pub(super) fn new(dropped: &'w Dropped, which: TeamRef) -> Self {
        Self { dropped, which }
    }

    #[inline]
    pub(super) fn inner(&self) -> &team::Team {
        self.which.get(runtime())
    }

    #[inline]
    pub(super) fn group(&self) -> &Group {
        self.inner().group()
    }

    /// This PE's number in the team.
    pub fn pe(&self) -> usize {
        self.group().rank()
    }

    /// The number of members.
    pub fn size(&self) -> usize {
        self.group().size()
    }

    /// The number in the world of the team's PE `pe`.
    pub fn world_pe(&self, pe: usize) -> Option<usize> {
        (pe < self.size()).then(|| self.group().members().pe(pe))
    }

    /// The number in the team of the world's PE `world_pe`, if that is a member.
    pub fn team_pe(&self, world_pe: usize) -> Option<usize> {
        (world_pe < runtime().job.n_pes).then(|| self.group().members().rank_of(world_pe))?
    }

    /// A new context whose PE numbers are this team's. Its operations are ordered and completed apart
    /// from other contexts', and between nodes it shares no lock with them.
    pub fn context(&self) -> Context<'w> {
        let job = runtime().job.clone();
        Context::over(Arc::new(oxshmem_engine::context::Context::new(job, self.group().members().clone())))
    }

    /// Collective: waits for every member. Unlike a [`barrier`](Self::barrier), it completes no operations.
    #[inline]
    #[track_caller]
    pub fn sync(&self) {
        call(c"Team::sync", |_| self.group().sync_for_program());
    }

    /// Collective: completes the default context's operations, then does a [`sync`](Self::sync).
    #[track_caller]
    pub fn barrier(&self) {
        call(c"Team::barrier", |_| self.group().barrier_for_program());
    }

    /// Collective: makes one team of the members that pass the same `color`, in the order of their `key`s.
    #[track_caller]
    pub fn split(&self, color: usize, key: usize) -> Result<Team<'w>> {
        self.split_as(c"Team::split", color, key)
    }

    /// Collective: lays the members out in rows of `width`, and gives this one's row and its column. The last row may
    /// be shorter.
    #[track_caller]
    pub fn split_2d(&self, width: usize) -> Result<(Team<'w>, Team<'w>)> {
        const NAME: &CStr = c"Team::split_2d";
        if width == 0 {
            return Err(misuse(NAME, "the width is 0; use 1 or more"));
        }
        let (row, column) = (self.pe() / width, self.pe() % width);
        Ok((self.split_as(NAME, row, column)?, self.split_as(NAME, column, row)?))
    }

    /// A team of these `members`, in this order. It is collective over them alone, and each passes the same list.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let alone = world.team().subteam(&[world.pe()])?;
    /// assert_eq!((alone.size(), alone.team_pe(world.pe())), (1, Some(0)));
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn subteam(&self, members: &[usize]) -> Result<Team<'w>> {
        const NAME: &CStr = c"Team::subteam";
        let ranks = members.iter().map(|&pe| check_pe(NAME, pe, self.size())).collect::<Result<Vec<_>>>()?;
        if !members.contains(&self.pe()) || BTreeSet::from_iter(members).len() < members.len() {
            return Err(misuse(
                NAME,
                "the list lacks this PE, or has one twice; list each member once, and call only on those",
            ));
        }
        let created = call(NAME, |runtime| {
            let created = self.inner().of_listed(&ranks)?;
            created.iter().try_for_each(|team| self.free_dropped(runtime, team.group()))?;
            Ok(created)
        });
        self.adopt(NAME, created)
    }

    #[track_caller]
    fn split_as(&self, name: &'static CStr, color: usize, key: usize) -> Result<Team<'w>> {
        let group = self.group();
        let created = call(name, |runtime| {
            let all = self.gather([color, key])?;
            // Only the agreement shows that `all` holds what the members sent for this call.
            let seen = fingerprint(&all);
            if group.agree_on_max([seen, !seen])? != [seen, !seen] || all[group.rank()] != [color, key] {
                bail!(
                    "the members are in different collectives; make the same calls in the same order on each"
                );
            }
            self.free_dropped(runtime, group)?;
            let mut ranks: Vec<_> = (0..group.size()).filter(|&rank| all[rank][0] == color).collect();
            ranks.sort_by_key(|&rank| all[rank][1]);
            let pes: Vec<_> = ranks.into_iter().map(|rank| group.members().pe(rank)).collect();
            self.inner().split(Some(Members::from_list(&pes)))
        });
        self.adopt(name, created.flatten())
    }

    fn adopt(&self, name: &CStr, created: Option<team::Team>) -> Result<Team<'w>> {
        let limit = || refusal(name, error!(Limit, "a member is in {MAX_TEAMS} teams, the limit; drop some"));
        Ok(Self::new(self.dropped, TeamRef::Created(created.ok_or_else(limit)?.into())))
    }

    /// Collective over `group`: frees the mailboxes and the teams inside it that were dropped.
    fn free_dropped(&self, runtime: &Runtime, group: &Group) -> Result<()> {
        self.dropped.free_mailboxes(runtime, group)?;
        // SAFETY: the last step of that is an agreement, which is a sync.
        unsafe { self.dropped.reuse_teams(group) };
        Ok(())
    }

    pub(super) fn gather<T: Pod>(&self, value: T) -> Result<Vec<T>> {
        let _observed = self.group().observed_without_data(Collective::Fcollect { block: size_of::<T>() });
        const { assert!(size_of::<T>() > 0, "a value needs a size") };
        self.group().gather_values(value)
    }
}

impl Drop for Team<'_> {
    #[inline]
    fn drop(&mut self) {
        if let TeamRef::Created(created) = &self.which {
            self.dropped.add_team(created.clone());
        }
    }
}

//! Teams and mailboxes that were dropped. A drop does not wait, so a later collective frees them.

use crate::Result;
use oxshmem_base::os::host::fingerprint;
use oxshmem_engine::fold::{Fold, Sum};
use oxshmem_engine::{collective::Group, runtime::Runtime, team::Team};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// Which team a value belongs to. It keeps one from a split alive.
#[derive(Clone)]
pub enum TeamRef {
    World,
    Node,
    Created(Rc<Team>),
}

impl TeamRef {
    #[inline]
    pub fn get<'a>(&'a self, runtime: &'a Runtime) -> &'a Team {
        match self {
            Self::World => &runtime.world,
            Self::Node => &runtime.shared,
            Self::Created(team) => team,
        }
    }
}

#[derive(Default)]
pub struct Dropped {
    /// Their other members may still read their flags.
    teams: RefCell<Vec<Rc<Team>>>,
    /// Each mailbox's team and block, by a key that is the same on all members, and is not 0.
    mailboxes: RefCell<BTreeMap<u64, (TeamRef, *mut u8)>>,
}

impl Dropped {
    pub fn add_team(&self, team: Rc<Team>) {
        self.teams.borrow_mut().push(team);
    }

    pub fn add_mailbox(&self, runtime: &Runtime, team: TeamRef, block: *mut u8) {
        let group = team.get(runtime).group();
        // Teams from one split have the same id.
        let key = (fingerprint((group.id(), group.members().pe(0), block)) >> 1) + 1;
        self.mailboxes.borrow_mut().insert(key, (team, block));
    }

    pub fn has_mailboxes(&self) -> bool {
        !self.mailboxes.borrow().is_empty()
    }

    /// Collective over `group`: frees each mailbox whose members are all in it, and have all dropped it. They take
    /// them in the order of their keys, so the teams' own collectives cannot wait for each other.
    pub fn free_mailboxes(&self, runtime: &Runtime, group: &Group) -> Result<()> {
        let (mut mailboxes, mut limit) = (self.mailboxes.borrow_mut(), u64::MAX);
        loop {
            let [key] =
                group.agree_on_max([mailboxes.range(..limit).next_back().map_or(0, |(&key, _)| key)])?;
            if key == 0 {
                return Ok(());
            }
            let mut holders = usize::from(mailboxes.contains_key(&key));
            group.reduce_private(bytemuck::bytes_of_mut(&mut holders), Fold::of::<usize, Sum>())?;
            if let Some((team, block)) = mailboxes.get(&key)
                && team.get(runtime).group().size() == holders
            {
                team.get(runtime).free(*block)?;
                mailboxes.remove(&key);
            }
            limit = key;
        }
    }

    /// Gives back the slots of the teams inside `group` that no mailbox keeps.
    ///
    /// # Safety
    /// `group` has just synced, so its members have left all earlier collectives.
    pub unsafe fn reuse_teams(&self, group: &Group) {
        let is_free = |team: &mut Rc<Team>| {
            Rc::strong_count(team) == 1
                && team.group().members().iter().all(|pe| group.members().rank_of(pe).is_some())
        };
        // SAFETY: every member of such a team took part in that sync.
        self.teams.borrow_mut().extract_if(.., is_free).for_each(|team| unsafe { team.release() });
    }
}

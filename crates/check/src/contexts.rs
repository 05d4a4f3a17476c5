//! The promises that a context's options make, and its atomicity domain.

use crate::callers::{Callers, this_thread};
use oxshmem_base::bail;
use oxshmem_base::error::Result;
use oxshmem_engine::collective::Group;
use oxshmem_engine::context::Context;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::Cell;

thread_local! {
    static IN_SERIALIZED_USE: Cell<bool> = const { Cell::new(false) };
    /// The group of this thread's latest collective: the parent of a team that is being made.
    static PARENT: Cell<u64> = const { Cell::new(0) };
}

struct ContextInfo {
    by: u32,
    /// The thread that a private one belongs to.
    owner: Option<u64>,
    serialized: bool,
    of_shared_team: bool,
}

#[derive(Default)]
pub struct Contexts {
    created: FxHashMap<u64, ContextInfo>,
    /// The thread that is using each serialized context, and its call.
    users: FxHashMap<u64, (u64, u32)>,
    /// `SHMEM_TEAM_SHARED` and the live teams that descend from it.
    shared_teams: FxHashSet<u64>,
}

/// Whether this thread's operation was on a serialized context.
#[inline]
pub fn end_serialized_use() -> bool {
    IN_SERIALIZED_USE.take()
}

pub fn note_parent(group: &Group) {
    PARENT.set(group.id());
}

impl Contexts {
    pub fn new(shared: &Group) -> Self {
        Self { shared_teams: [shared.id()].into_iter().collect(), ..Self::default() }
    }

    pub fn team_created(&mut self, team: &Group) {
        if self.shared_teams.contains(&PARENT.get()) {
            self.shared_teams.insert(team.id());
        }
    }

    pub fn team_destroyed(&mut self, team: &Group) {
        self.shared_teams.remove(&team.id());
    }

    pub fn created(&mut self, context: &Context, team: &Group, private: bool, serialized: bool, by: u32) {
        let (owner, of_shared_team) = (private.then(this_thread), self.shared_teams.contains(&team.id()));
        self.created.insert(context.id(), ContextInfo { by, owner, serialized, of_shared_team });
    }

    pub fn release(&mut self) {
        self.users.retain(|_, (thread, _)| *thread != this_thread());
    }

    /// Checks that this thread may use the context `id` now. Returns whether it is in the shared team's domain.
    pub fn check_use(&mut self, id: u64, callers: &Callers, caller: u32) -> Result<bool> {
        let Some(created) = self.created.get(&id) else { return Ok(false) };
        let creator = || callers.describe(created.by);
        if let Some(owner) = created.owner {
            if callers.entry(caller).name() == "shmem_team_destroy" {
                bail!("the team still has the private context from {}; destroy that first", creator());
            }
            if owner != this_thread() {
                bail!(
                    "the context from {} is SHMEM_CTX_PRIVATE to another thread; use and destroy it only there",
                    creator()
                );
            }
        } else if created.serialized {
            IN_SERIALIZED_USE.set(true);
            let other = self.users.insert(id, (this_thread(), caller));
            if let Some((_, call)) = other.filter(|&(thread, _)| thread != this_thread()) {
                bail!(
                    "the context from {} is SHMEM_CTX_SERIALIZED, but another thread is in {}; let one thread \
                     use it at a time",
                    creator(),
                    callers.describe(call)
                );
            }
        }
        Ok(created.of_shared_team)
    }

    pub fn destroyed(&mut self, context: &Context) {
        self.created.remove(&context.id());
    }

    pub fn check_none_is_private(&self, callers: &Callers) -> Result<()> {
        let private = self.created.values().filter(|created| created.owner.is_some());
        let Some(first) = private.map(|created| created.by).min() else { return Ok(()) };
        bail!("the private context from {} is still alive; destroy it first", callers.describe(first))
    }
}

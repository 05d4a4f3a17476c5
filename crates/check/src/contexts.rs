//! The promises that a context's options make, and its atomicity domain.

use crate::books::Books;
use crate::threads::this_thread;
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

struct Created {
    by: u32,
    /// The thread that a private one belongs to.
    owner: Option<u64>,
    serialized: bool,
    of_shared_team: bool,
}

pub struct Contexts {
    created: FxHashMap<u64, Created>,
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
        Self {
            created: FxHashMap::default(),
            users: FxHashMap::default(),
            shared_teams: [shared.id()].into_iter().collect(),
        }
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
        self.created.insert(context.id(), Created { by, owner, serialized, of_shared_team });
    }

    pub fn release(&mut self) {
        self.users.retain(|_, (thread, _)| *thread != this_thread());
    }
}

impl Books {
    /// Checks that this thread may use `context` now. Returns whether it is in the shared team's domain.
    #[inline]
    pub fn use_context(&mut self, context: &Context) -> Result<bool> {
        if context.id() == 0 { Ok(false) } else { self.use_created(context.id()) }
    }

    fn use_created(&mut self, id: u64) -> Result<bool> {
        let Some(created) = self.contexts.created.get(&id) else { return Ok(false) };
        let creator = || self.callers.describe(created.by);
        if let Some(owner) = created.owner {
            if self.callers.entry(self.caller).name() == "shmem_team_destroy" {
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
            let other = self.contexts.users.insert(id, (this_thread(), self.caller));
            if let Some((_, call)) = other.filter(|&(thread, _)| thread != this_thread()) {
                bail!(
                    "the context from {} is SHMEM_CTX_SERIALIZED, but another thread is in {}; let one thread \
                     use it at a time",
                    creator(),
                    self.callers.describe(call)
                );
            }
        }
        Ok(created.of_shared_team)
    }

    pub fn context_destroyed(&mut self, context: &Context) {
        self.contexts.created.remove(&context.id());
        self.races.iter_mut().for_each(|races| races.recorder.forget(context.id() as u32));
    }

    pub fn check_no_private_context(&self) -> Result<()> {
        let private = self.contexts.created.values().filter(|created| created.owner.is_some());
        let Some(first) = private.map(|created| created.by).min() else { return Ok(()) };
        bail!("the private context from {} is still alive; destroy it first", self.callers.describe(first))
    }
}

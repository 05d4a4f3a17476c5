//! Team management.

use crate::call::{Call, answer, array, bytes};
use crate::contexts;
use crate::handles::{Table, kind};
use oxshmem_base::error::Result;
use oxshmem_base::limits::MAX_TEAMS;
use oxshmem_base::{bail, error};
use oxshmem_engine::collective::Group;
use oxshmem_engine::heap::Contents;
use oxshmem_engine::runtime::Runtime;
use oxshmem_engine::team::Team;
use oxshmem_node::memory::not_null;
use std::ffi::{c_int, c_long};

/// `shmem_team_t`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct TeamHandle(usize);

/// `shmem_team_config_t`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Config {
    num_contexts: c_int,
}

const NUM_CONTEXTS: c_long = 1;

static CREATED: Table<(Team, Config), MAX_TEAMS, { kind::TEAM }> = Table::new();

// Programs built against Open MPI's header read the predefined handles from these variables.
#[unsafe(export_name = "oshmem_team_world")]
static OPEN_MPI_WORLD: TeamHandle = TeamHandle::WORLD;
#[unsafe(export_name = "oshmem_team_shared")]
static OPEN_MPI_SHARED: TeamHandle = TeamHandle::SHARED;

impl TeamHandle {
    pub const INVALID: Self = Self(0);
    pub const WORLD: Self = Self(2);
    pub const SHARED: Self = Self(3);

    pub fn new(team: Option<Team>, config: Config) -> Self {
        team.map_or(Self::INVALID, |team| {
            Self(CREATED.insert((team, config)).expect("each team holds one of as many slots"))
        })
    }

    #[inline(always)]
    fn created(self) -> Option<&'static (Team, Config)> {
        // SAFETY: the standard forbids destroying a team while it is in use.
        unsafe { CREATED.get(self.0) }
    }

    #[inline(always)]
    pub fn resolve(self, runtime: &Runtime) -> Result<&Team> {
        match self {
            Self::WORLD => Ok(&runtime.world),
            Self::SHARED => Ok(&runtime.shared),
            Self::INVALID => bail!("the team is SHMEM_TEAM_INVALID; call only on PEs that the split made members"),
            _ => self.created().map(|(team, _)| team).ok_or_else(|| {
                error!("the handle {:#x} is not a live team: it was destroyed or never created; use one from a split", self.0)
            }),
        }
    }

    /// For the routines that accept the invalid team.
    pub fn resolve_valid(self, runtime: &Runtime) -> Result<Option<&Team>> {
        (self != Self::INVALID).then(|| self.resolve(runtime)).transpose()
    }
}

impl Config {
    /// # Safety
    /// `config` is null or readable.
    pub unsafe fn read(config: *const Self, mask: c_long) -> Result<Self> {
        if mask & NUM_CONTEXTS == 0 {
            Ok(Self::default())
        } else {
            // SAFETY: the caller vouches for a pointer that is not null.
            Ok(unsafe { *not_null("config", config)? })
        }
    }
}

impl Call {
    /// Runs a team's collective, which returns 0.
    #[inline(always)]
    pub fn on_team(self, team: TeamHandle, work: impl FnOnce(&Group) -> Result<()>) -> c_int {
        self.within(team, |team| work(team.group()));
        0
    }

    /// Runs a call that is collective over the team, and so must be the only one.
    #[inline(always)]
    fn within<T>(self, team: TeamHandle, work: impl FnOnce(&Team) -> Result<T>) -> T {
        self.run(|runtime| {
            let team = team.resolve(runtime)?;
            let _inside = team.group().enter(self.entry())?;
            work(team)
        })
    }

    /// Runs a heap routine. Unless it has nothing to do, it is a collective of the world team.
    #[inline(always)]
    pub fn on_heap<T>(self, has_work: bool, work: impl FnOnce(&Runtime) -> Result<T>) -> T {
        self.run(|runtime| {
            let _inside = has_work.then(|| runtime.world.group().enter(self.entry())).transpose()?;
            work(runtime)
        })
    }
}

pub fn drop_all() {
    CREATED.remove_where(|_| true);
}

export! {
    ["shmem_team_my_pe"](team: TeamHandle) -> c_int {
        CALL.run(|runtime| Ok(team.resolve_valid(runtime)?.map_or(-1, |team| team.group().rank() as c_int)))
    }
    ["shmem_team_n_pes"](team: TeamHandle) -> c_int {
        CALL.run(|runtime| Ok(team.resolve_valid(runtime)?.map_or(-1, |team| team.group().size() as c_int)))
    }
    ["shmem_team_get_config"](team: TeamHandle, mask: c_long, config: *mut Config) -> c_int {
        CALL.run(|runtime| {
            if team.resolve_valid(runtime)?.is_some() && mask & NUM_CONTEXTS != 0 {
                answer("config", config, team.created().map(|&(_, config)| config).unwrap_or_default())?;
            }
            Ok((team == TeamHandle::INVALID).into())
        })
    }
    ["shmem_team_translate_pe"](from: TeamHandle, rank: c_int, to: TeamHandle) -> c_int {
        CALL.run(|runtime| {
            let translated = from.resolve_valid(runtime)?.zip(to.resolve_valid(runtime)?).and_then(|(from, to)| {
                to.group().members().rank_of(from.group().members().resolve("PE", rank).ok()?)
            });
            Ok(translated.map_or(-1, |rank| rank as c_int))
        })
    }
    ["shmem_team_split_strided"](
        parent: TeamHandle, start: c_int, stride: c_int, size: c_int, config: *const Config, mask: c_long, new_team: *mut TeamHandle,
    ) -> c_int {
        CALL.run(|runtime| {
            let config = Config::read(config, mask)?;
            answer("new_team", new_team, TeamHandle::INVALID)?;
            let Some(parent) = parent.resolve_valid(runtime)? else { return Ok(1) };
            let _inside = parent.group().enter(CALL.entry())?;
            let Some(team) = parent.split_strided(start, stride, size)? else { return Ok(1) };
            answer("new_team", new_team, TeamHandle::new(team, config)).map(|()| 0)
        })
    }
    ["shmem_team_split_2d"](
        parent: TeamHandle, width: c_int,
        x_config: *const Config, x_mask: c_long, x_team: *mut TeamHandle,
        y_config: *const Config, y_mask: c_long, y_team: *mut TeamHandle,
    ) -> c_int {
        CALL.run(|runtime| {
            let (x_config, y_config) = (Config::read(x_config, x_mask)?, Config::read(y_config, y_mask)?);
            answer("xaxis_team", x_team, TeamHandle::INVALID)?;
            answer("yaxis_team", y_team, TeamHandle::INVALID)?;
            let Some(parent) = parent.resolve_valid(runtime)? else { return Ok(1) };
            let _inside = parent.group().enter(CALL.entry())?;
            let Some([row, column]) = parent.split_2d(width)? else { return Ok(1) };
            answer("xaxis_team", x_team, TeamHandle::new(Some(row), x_config))?;
            answer("yaxis_team", y_team, TeamHandle::new(Some(column), y_config)).map(|()| 0)
        })
    }
    ["shmem_team_destroy"](team: TeamHandle) {
        CALL.run(|runtime| {
            let Some(live) = team.resolve_valid(runtime)? else { return Ok(()) };
            // From the removal on, another thread finds the handle dead.
            drop(live.group().enter(CALL.entry())?);
            let Some((removed, _)) = CREATED.remove(team.0) else {
                bail!("SHMEM_TEAM_WORLD and SHMEM_TEAM_SHARED cannot be destroyed; destroy only teams from a split");
            };
            contexts::destroy_those_of(team)?;
            removed.destroy()
        })
    }
}

export! {
    ["shmemx_team_from_list"](
        parent: TeamHandle, pes: *const c_int, size: c_int, config: *const Config, mask: c_long, new_team: *mut TeamHandle,
    ) -> c_int {
        CALL.run(|runtime| {
            let config = Config::read(config, mask)?;
            answer("new_team", new_team, TeamHandle::INVALID)?;
            let Some(parent) = parent.resolve_valid(runtime)? else { return Ok(1) };
            let Some(team) = parent.of_listed(array("pes", pes, size.max(0) as usize)?)? else { return Ok(1) };
            answer("new_team", new_team, TeamHandle::new(Some(team), config)).map(|()| 0)
        })
    }
    ["shmemx_team_malloc"](team: TeamHandle, size: usize) -> *mut u8 {
        CALL.within(team, |team| team.allocate(size, Contents::Any))
    }
    ["shmemx_team_calloc"](team: TeamHandle, count: usize, size: usize) -> *mut u8 {
        CALL.within(team, |team| team.allocate(bytes(count, size), Contents::Zero))
    }
    ["shmemx_team_free"](team: TeamHandle, block: *mut u8) {
        CALL.within(team, |team| team.free(block))
    }
}

//! Context handles.

use super::table::{HandleTable, kind, not_live};
use super::team::TeamHandle;
use crate::call::Call;
use oxshmem_base::{bail, error::Result, limits::MAX_CONTEXTS};
use oxshmem_engine::{context::Context, runtime::Runtime};
use oxshmem_node::memory::direct;
use std::ffi::c_int;

/// `shmem_ctx_t`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Ctx(usize);

/// A context that the program created, with its team.
pub struct TeamContext {
    pub context: Context,
    pub team: TeamHandle,
}

pub static CONTEXTS: HandleTable<TeamContext, MAX_CONTEXTS, { kind::CONTEXT }> = HandleTable::new();

/// Programs built against Open MPI's header read the default handle from this variable.
#[unsafe(export_name = "oshmem_ctx_default")]
static OPEN_MPI_DEFAULT: Ctx = Ctx::DEFAULT;

impl Ctx {
    pub const INVALID: Self = Self(0);
    pub const DEFAULT: Self = Self(1);

    /// The invalid handle if the table is full.
    pub fn new(context: Context, team: TeamHandle) -> Self {
        let handle = CONTEXTS.insert(TeamContext { context, team });
        // Another team's contexts may end with their team, and not by `remove`.
        handle.filter(|_| team == TeamHandle::WORLD).into_iter().for_each(direct::admit_context);
        handle.map_or(Self::INVALID, Self)
    }

    pub fn remove(self) {
        direct::dismiss_context(self.0);
        CONTEXTS.remove(self.0);
    }

    #[inline(always)]
    fn created(self) -> Option<&'static TeamContext> {
        // SAFETY: the standard forbids destroying a context while it is in use.
        unsafe { CONTEXTS.get(self.0) }
    }

    #[inline(always)]
    pub fn is_live(self) -> bool {
        self == Self::DEFAULT || self.created().is_some()
    }

    /// The world PE for the fast path, or a number that it rejects.
    #[inline(always)]
    pub fn world_pe(self, rank: c_int) -> usize {
        let rank = rank as u32 as usize;
        if self == Self::DEFAULT {
            return rank;
        }
        self.created().map_or(usize::MAX, |created| created.context.members().world_pe(rank))
    }

    #[inline(always)]
    pub fn resolve(self, runtime: &Runtime) -> Result<&Context> {
        match self {
            Self::DEFAULT => Ok(&runtime.context),
            Self::INVALID => bail!("the context is SHMEM_CTX_INVALID; check that its creation returned 0"),
            _ => self.live().map(|created| &created.context),
        }
    }

    #[inline(always)]
    pub fn live(self) -> Result<&'static TeamContext> {
        self.created().ok_or_else(|| not_live(self.0, "context", "shmem_ctx_create"))
    }
}

impl Call {
    #[inline(always)]
    pub fn on_context<T>(self, ctx: Ctx, work: impl FnOnce(&Context) -> Result<T>) -> T {
        self.run(|runtime| {
            runtime.job.attend_to_backlogs();
            work(ctx.resolve(runtime)?)
        })
    }

    /// For the routines that do nothing on the invalid context.
    #[inline(always)]
    pub fn on_valid_context(self, ctx: Ctx, work: impl FnOnce(&Context) -> Result<()>) {
        if ctx == Ctx::INVALID { self.run(|_| Ok(())) } else { self.on_context(ctx, work) }
    }
}

//! Contexts and sessions.

use crate::call::{Call, answer};
use crate::handles::{Table, kind};
use crate::teams::TeamHandle;
use oxshmem_base::error::Result;
use oxshmem_base::limits::MAX_CONTEXTS;
use oxshmem_base::members::Members;
use oxshmem_base::{bail, error};
use oxshmem_engine::context::Context;
use oxshmem_engine::observer::{Argument, Event};
use oxshmem_engine::runtime::Runtime;
use oxshmem_node::memory::not_null;
use std::ffi::{c_int, c_long, c_void};

const PRIVATE: c_long = 1;
const SERIALIZED: c_long = 2;

/// `shmem_ctx_t`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Ctx(usize);

struct Created {
    context: Context,
    team: TeamHandle,
}

static CREATED: Table<Created, MAX_CONTEXTS, { kind::CONTEXT }> = Table::new();

/// Programs built against Open MPI's header read the default handle from this variable.
#[unsafe(export_name = "oshmem_ctx_default")]
static OPEN_MPI_DEFAULT: Ctx = Ctx::DEFAULT;

impl Ctx {
    pub const INVALID: Self = Self(0);
    pub const DEFAULT: Self = Self(1);

    #[inline(always)]
    fn created(self) -> Option<&'static Created> {
        // SAFETY: the standard forbids destroying a context while it is in use.
        unsafe { CREATED.get(self.0) }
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
        match self.created().map(|created| created.context.members()) {
            Some(members @ Members::Strided { size, .. }) if rank < *size => members.pe(rank),
            _ => usize::MAX,
        }
    }

    #[inline(always)]
    pub fn resolve(self, runtime: &Runtime) -> Result<&Context> {
        match self {
            Self::DEFAULT => Ok(&runtime.context),
            Self::INVALID => bail!("the context is SHMEM_CTX_INVALID; check that its creation returned 0"),
            _ => self.created().map(|created| &created.context).ok_or_else(|| self.not_live()),
        }
    }

    fn not_live(self) -> oxshmem_base::error::Error {
        error!(
            "the handle {:#x} is not a live context: it was destroyed or never created; use one from shmem_ctx_create",
            self.0
        )
    }
}

impl Call {
    #[inline(always)]
    pub fn on_context<T>(self, ctx: Ctx, work: impl FnOnce(&Context) -> Result<T>) -> T {
        self.run(|runtime| work(ctx.resolve(runtime)?))
    }

    /// For the routines that do nothing on the invalid context.
    #[inline(always)]
    pub fn on_valid_context(self, ctx: Ctx, work: impl FnOnce(&Context) -> Result<()>) {
        self.run(|runtime| if ctx == Ctx::INVALID { Ok(()) } else { work(ctx.resolve(runtime)?) });
    }
}

/// Quiets and destroys a team's contexts.
pub fn destroy_those_of(team: TeamHandle) -> Result<()> {
    CREATED
        .remove_where(|created| created.team == team)
        .iter()
        .try_for_each(|created| created.context.retire())
}

/// Finalize completes their operations.
pub fn drop_all() {
    CREATED.remove_where(|_| true);
}

/// Every context takes any use from any thread, so the options, which only restrict use, change nothing.
unsafe fn create(runtime: &Runtime, team: TeamHandle, options: c_long, ctx: *mut Ctx) -> Result<c_int> {
    not_null("ctx", ctx)?;
    let handle = team.resolve_valid(runtime)?.and_then(|members| {
        let context = Context::new(runtime.job.clone(), members.group().members().clone());
        let (private, serialized) = (options & PRIVATE != 0, options & SERIALIZED != 0);
        let options = Argument::ContextOptions {
            context: context.for_event(),
            team: members.group().for_event(),
            private,
            serialized,
        };
        runtime.job.observers.raise(|| Event::Argument(options));
        CREATED.insert(Created { context, team }).or_else(|| {
            runtime
                .job
                .debug(format_args!("a context is refused because this PE has {MAX_CONTEXTS}, the limit"));
            None
        })
    });
    // SAFETY: the caller vouches for `ctx`.
    unsafe { answer("ctx", ctx, handle.map_or(Ctx::INVALID, Ctx))? };
    Ok(handle.is_none().into())
}

export! {
    ["shmem_ctx_create"](options: c_long, ctx: *mut Ctx) -> c_int {
        CALL.run(|runtime| create(runtime, TeamHandle::WORLD, options, ctx))
    }
    ["shmem_team_create_ctx"](team: TeamHandle, options: c_long, ctx: *mut Ctx) -> c_int {
        CALL.run(|runtime| create(runtime, team, options, ctx))
    }
    ["shmem_ctx_destroy"](ctx: Ctx) {
        CALL.on_valid_context(ctx, |context| {
            if ctx == Ctx::DEFAULT {
                bail!("SHMEM_CTX_DEFAULT cannot be destroyed; destroy only contexts that the program created");
            }
            context.retire()
        });
        CREATED.remove(ctx.0);
    }
    ["shmem_ctx_get_team"](ctx: Ctx, team: *mut TeamHandle) -> c_int {
        let owner = match ctx {
            Ctx::INVALID => Ok(TeamHandle::INVALID),
            Ctx::DEFAULT => Ok(TeamHandle::WORLD),
            _ => ctx.created().map(|created| created.team).ok_or_else(|| ctx.not_live()),
        };
        CALL.run(|_| answer("team", team, owner?));
        (ctx == Ctx::INVALID).into()
    }
    // A session is a hint to batch, and every context already does. Its end sends what is held back.
    ["shmem_ctx_session_start"](ctx: Ctx, _options: c_long, config: *const c_void, mask: c_long) {
        CALL.on_valid_context(ctx, |_| if mask == 0 { Ok(()) } else { not_null("config", config).map(drop) })
    }
    ["shmem_ctx_session_stop"](ctx: Ctx) {
        CALL.on_valid_context(ctx, |context| context.job().progress().map(drop))
    }
}

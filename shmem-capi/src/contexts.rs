//! Contexts and sessions.

use crate::call::answer;
use crate::handles::context::Ctx;
use crate::handles::team::TeamHandle;
use oxshmem_base::{bail, error::Result, limits::MAX_CONTEXTS};
use oxshmem_engine::observer::{Argument, Event};
use oxshmem_engine::{context::Context, runtime::Runtime};
use oxshmem_node::memory::not_null;
use std::ffi::{c_int, c_long, c_void};

const PRIVATE: c_long = 1;
const SERIALIZED: c_long = 2;

/// Every context takes any use from any thread, so the options, which only restrict use, change nothing.
unsafe fn create(runtime: &Runtime, team: TeamHandle, options: c_long, ctx: *mut Ctx) -> Result<c_int> {
    not_null("ctx", ctx)?;
    let job = &runtime.job;
    let handle = team.resolve_valid(runtime)?.map_or(Ctx::INVALID, |members| {
        let context = Context::new(job.clone(), members.group().members().clone());
        let (private, serialized) = (options & PRIVATE != 0, options & SERIALIZED != 0);
        let options = Argument::ContextOptions {
            context: context.for_event(),
            team: members.group().for_event(),
            private,
            serialized,
        };
        job.observers.raise(|| Event::Argument(options));
        let handle = Ctx::new(context, team);
        if handle == Ctx::INVALID {
            job.debug(format_args!("a context is refused because this PE has {MAX_CONTEXTS}, the limit"));
        }
        handle
    });
    // SAFETY: the caller vouches for `ctx`.
    unsafe { answer("ctx", ctx, handle)? };
    Ok((handle == Ctx::INVALID).into())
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
        ctx.remove();
    }
    ["shmem_ctx_get_team"](ctx: Ctx, team: *mut TeamHandle) -> c_int {
        let owner = match ctx {
            Ctx::INVALID => Ok(TeamHandle::INVALID),
            Ctx::DEFAULT => Ok(TeamHandle::WORLD),
            _ => ctx.live().map(|created| created.team),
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

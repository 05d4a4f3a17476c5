//! Fence and quiet.

use crate::call::{Call, array};
use crate::handles::context::Ctx;
use oxshmem_node::{memory::direct, shm};
use oxshmem_profile::quick;
use std::ffi::c_int;

general_path! {
    fn generally<const QUIET: bool>(ctx: Ctx, call: Call) {
        call.on_valid_context(ctx, |context| {
            if QUIET {
                return context.quiet();
            }
            context.fence();
            Ok(())
        });
    } profiled {
        let order = || if QUIET { shm::complete_stores() } else { shm::order_stores() };
        if ctx.is_live() { quick::ordering(call.entry(), order) } else { None }
    }
}

export_with_context! {
    fast:
    ["fence"](ctx) {
        if direct::all_direct() && ctx.is_live() { shm::order_stores() } else { generally::<false>(ctx, CALL) }
    }
    ["quiet"](ctx) {
        if direct::all_direct() && ctx.is_live() { shm::complete_stores() } else { generally::<true>(ctx, CALL) }
    }
}

export_with_context! {
    ["pe_quiet"](ctx, pes: *const c_int, count: usize) {
        CALL.on_valid_context(ctx, |context| match count {
            0 => Ok(()),
            _ => context.quiet_pes(array("target_pes", pes, count)?),
        })
    }
}

//! Which PEs and addresses can be reached, and direct pointers to them.

use crate::call::Call;
use crate::handles::team::TeamHandle;
use oxshmem_engine::runtime::{self, Runtime};
use oxshmem_node::memory::{Access, Symmetric, direct};
use std::{ffi::c_int, ptr::null_mut};

/// The object at `address`, if `pe` has it too.
fn on_both(runtime: &Runtime, address: *const u8, pe: c_int) -> Option<Symmetric> {
    let job = &runtime.job;
    if runtime.world.holders_of(address).ok()?.is_some_and(|members| members.rank_of(pe as usize).is_none()) {
        return None;
    }
    let object = job.memory.find(address, 1, Access::Read).filter(|_| (pe as usize) < job.n_pes)?;
    job.memory.on(pe as usize, object).is_ok().then_some(object)
}

fn pointer(call: Call, team: TeamHandle, address: *const u8, rank: c_int) -> *mut u8 {
    call.run(|runtime| {
        let Some(team) = team.resolve_valid(runtime)? else { return Ok(null_mut()) };
        let Ok(pe) = team.group().members().resolve("PE", rank) else { return Ok(null_mut()) };
        if let Some(there) = runtime.job.device_pointer(address, pe) {
            return Ok(there);
        }
        let Some(object) = on_both(runtime, address, pe as c_int) else { return Ok(null_mut()) };
        Ok(runtime.job.memory.on(pe, object)?.unwrap_or(null_mut()))
    })
}

export! {
    ["shmem_pe_accessible"](pe: c_int) -> c_int {
        CALL.run(|runtime| Ok(((pe as usize) < runtime.job.n_pes && runtime.job.memory.runs_this_program(pe as usize)).into()))
    }
    ["shmem_addr_accessible"](address: *const u8, pe: c_int) -> c_int {
        CALL.run(|runtime| {
            Ok((on_both(runtime, address, pe).is_some() || runtime.job.device_pointer(address, pe as usize).is_some()).into())
        })
    }
    ["shmem_ptr"](address: *const u8, pe: c_int) -> *mut u8 {
        // Only the general path knows which PEs have a team's block.
        let on_every_pe = runtime::current().is_some_and(|runtime| !runtime.world.is_in_team_heap(address));
        direct::scalar(address, pe as usize).filter(|_| on_every_pe).unwrap_or_else(|| pointer(CALL, TeamHandle::WORLD, address, pe))
    }
    ["shmem_team_ptr"](team: TeamHandle, address: *const u8, rank: c_int) -> *mut u8 {
        pointer(CALL, team, address, rank)
    }
}

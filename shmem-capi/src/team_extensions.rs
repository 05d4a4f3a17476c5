//! Extensions: teams from lists, their blocks, all-to-all with unequal sizes, and the heap's use.

use crate::call::{answer, bytes};
use crate::teams::{Config, TeamHandle};
use crate::transfers::array;
use shmem_core::collective::Parts;
use shmem_core::collective::active_sets::Triplet;
use shmem_core::heap::Contents;
use std::ffi::{c_int, c_long};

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
        CALL.run(|runtime| team.resolve(runtime)?.allocate(size, Contents::Any))
    }
    ["shmemx_team_calloc"](team: TeamHandle, count: usize, size: usize) -> *mut u8 {
        CALL.run(|runtime| team.resolve(runtime)?.allocate(bytes(count, size), Contents::Zero))
    }
    ["shmemx_team_free"](team: TeamHandle, block: *mut u8) {
        CALL.run(|runtime| team.resolve(runtime)?.free(block))
    }
    ["shmemx_alltoallvmem"](
        team: TeamHandle, dest: *mut u8, dest_offsets: *const usize, dest_sizes: *mut usize,
        source: *mut u8, offsets: *const usize, sizes: *mut usize,
    ) -> c_int {
        let dest = Parts { base: dest, offsets: dest_offsets, sizes: dest_sizes };
        CALL.on_team(team, |group| group.alltoallv(dest, Parts { base: source, offsets, sizes }))
    }
    ["shmemx_alltoallv"](
        dest: *mut u8, dest_offsets: *const usize, dest_sizes: *mut usize,
        source: *mut u8, offsets: *const usize, sizes: *mut usize,
        start: c_int, log_stride: c_int, size: c_int, _sync: *mut c_long,
    ) {
        let (dest, set) = (Parts { base: dest, offsets: dest_offsets, sizes: dest_sizes }, Triplet { start, log_stride, size });
        CALL.run(|runtime| runtime.active_set(set)?.alltoallv(dest, Parts { base: source, offsets, sizes }))
    }
    ["shmemx_heap_query"](size: *mut usize, used: *mut usize, available: *mut usize, team_used: *mut usize) {
        let (usage, on_teams) = CALL.run(|runtime| Ok((runtime.heap.usage(&runtime.job), runtime.world.bytes_on_all_teams())));
        for (place, value) in [(size, usage.size), (used, usage.used), (available, usage.available), (team_used, on_teams)] {
            if !place.is_null() {
                place.write(value);
            }
        }
    }
}

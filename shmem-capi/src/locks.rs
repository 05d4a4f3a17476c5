//! Distributed locks.

use crate::call::Call;
use oxshmem_base::{error::Result, members::Members};
use oxshmem_engine::runtime::Runtime;
use std::ffi::c_int;

/// `work` gets the PEs that have the lock, if it is in a team's block.
#[inline(always)]
fn on_lock<T>(call: Call, lock: *mut u8, work: impl FnOnce(&Runtime, Option<&Members>) -> Result<T>) -> T {
    call.run(|runtime| work(runtime, runtime.world.holders_of(lock)?.as_ref()))
}

export! {
    ["shmem_set_lock"](lock: *mut u8) {
        on_lock(CALL, lock, |runtime, holders| runtime.locks.set(&runtime.context, lock, holders))
    }
    ["shmem_clear_lock"](lock: *mut u8) {
        on_lock(CALL, lock, |runtime, holders| runtime.locks.clear(&runtime.context, lock, holders))
    }
    ["shmem_test_lock"](lock: *mut u8) -> c_int {
        (!on_lock(CALL, lock, |runtime, holders| runtime.locks.test(&runtime.context, lock, holders))).into()
    }
}

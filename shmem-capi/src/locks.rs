//! Distributed locks.

use std::ffi::c_int;

export! {
    ["shmem_set_lock"](lock: *mut u8) { CALL.run(|runtime| runtime.locks.set(&runtime.context, lock)) }
    ["shmem_clear_lock"](lock: *mut u8) { CALL.run(|runtime| runtime.locks.clear(&runtime.context, lock)) }
    ["shmem_test_lock"](lock: *mut u8) -> c_int { (!CALL.run(|runtime| runtime.locks.test(&runtime.context, lock))).into() }
}

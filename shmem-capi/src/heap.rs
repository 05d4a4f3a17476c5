//! The symmetric heap.

use crate::call::{Call, bytes};
use shmem_core::heap::Contents;
use std::ffi::c_long;

fn allocate(call: Call, size: usize, alignment: usize, contents: Contents) -> *mut u8 {
    call.run(|runtime| runtime.heap.allocate(runtime.world.group(), size, alignment, contents))
}

/// The routines that have an older name too.
macro_rules! allocation {
    ($malloc:literal, $align:literal, $realloc:literal, $free:literal) => {
        export! {
            [$malloc](size: usize) -> *mut u8 { allocate(CALL, size, 1, Contents::Any) }
            [$align](alignment: usize, size: usize) -> *mut u8 { allocate(CALL, size, alignment, Contents::Any) }
            [$realloc](block: *mut u8, size: usize) -> *mut u8 {
                CALL.run(|runtime| runtime.heap.reallocate(runtime.world.group(), block, size))
            }
            [$free](block: *mut u8) { CALL.run(|runtime| runtime.heap.free(runtime.world.group(), block)) }
        }
    };
}
allocation!("shmem_malloc", "shmem_align", "shmem_realloc", "shmem_free");
allocation!("shmalloc", "shmemalign", "shrealloc", "shfree");

export! {
    ["shmem_calloc"](count: usize, size: usize) -> *mut u8 { allocate(CALL, bytes(count, size), 1, Contents::Zero) }
    // All of the heap serves atomics and signals equally well.
    ["shmem_malloc_with_hints"](size: usize, _hints: c_long) -> *mut u8 { allocate(CALL, size, 1, Contents::Any) }
}

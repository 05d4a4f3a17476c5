//! The symmetric heap.

use crate::call::{Call, answer_if_asked, bytes};
use oxshmem_base::error::Result;
use oxshmem_engine::observer::{Argument, Event};
use oxshmem_engine::{heap::Contents, runtime::Runtime};
use std::ffi::c_long;

impl Call {
    /// Runs a heap routine. Unless it has nothing to do, it is a collective of the world team.
    #[inline(always)]
    pub fn on_heap<T>(self, has_work: bool, work: impl FnOnce(&Runtime) -> Result<T>) -> T {
        self.run(|runtime| {
            let _inside = has_work.then(|| runtime.world.group().enter(self.entry())).transpose()?;
            work(runtime)
        })
    }
}

fn allocate(call: Call, size: usize, alignment: usize, contents: Contents) -> *mut u8 {
    call.on_heap(size > 0, |runtime| runtime.heap.allocate(runtime.world.group(), size, alignment, contents))
}

const ATOMICS_REMOTE: c_long = 1;

/// For the routines with more arguments, which the checker compares between the PEs.
fn allocate_with(call: Call, size: usize, element: usize, hints: c_long, contents: Contents) -> *mut u8 {
    call.on_heap(size > 0, |runtime| {
        runtime.job.observers.raise(|| Event::Argument(Argument::Allocation { element, hints }));
        if hints & ATOMICS_REMOTE != 0 {
            runtime.heap.allocate_for_card(runtime.world.group(), size)
        } else {
            runtime.heap.allocate(runtime.world.group(), size, 1, contents)
        }
    })
}

/// The routines that have an older name too.
macro_rules! allocation {
    ($malloc:literal, $align:literal, $realloc:literal, $free:literal) => {
        export! {
            [$malloc](size: usize) -> *mut u8 { allocate(CALL, size, 1, Contents::Any) }
            [$align](alignment: usize, size: usize) -> *mut u8 { allocate(CALL, size, alignment, Contents::Any) }
            [$realloc](block: *mut u8, size: usize) -> *mut u8 {
                CALL.on_heap(size > 0 || !block.is_null(), |runtime| runtime.heap.reallocate(runtime.world.group(), block, size))
            }
            [$free](block: *mut u8) { CALL.on_heap(!block.is_null(), |runtime| runtime.heap.free(runtime.world.group(), block)) }
        }
    };
}
allocation!("shmem_malloc", "shmem_align", "shmem_realloc", "shmem_free");
allocation!("shmalloc", "shmemalign", "shrealloc", "shfree");

export! {
    ["shmem_calloc"](count: usize, size: usize) -> *mut u8 { allocate_with(CALL, bytes(count, size), size, 0, Contents::Zero) }
    ["shmem_malloc_with_hints"](size: usize, hints: c_long) -> *mut u8 { allocate_with(CALL, size, 0, hints, Contents::Any) }
}

export! {
    ["shmemx_heap_query"](size: *mut usize, used: *mut usize, available: *mut usize, team_used: *mut usize) {
        let (usage, on_teams) = CALL.run(|runtime| Ok((runtime.heap.usage(&runtime.job), runtime.world.bytes_on_all_teams())));
        for (place, value) in [(size, usage.size), (used, usage.used), (available, usage.available), (team_used, on_teams)] {
            answer_if_asked(place, value);
        }
    }
}

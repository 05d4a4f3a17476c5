//! The deprecated collectives on active sets. `pSync` tells threads' calls apart, and `pWrk` goes only to the checker.

use crate::call::{Call, bytes, shape};
use crate::collectives::{Folds, Work};
use oxshmem_base::{error, error::Result};
use oxshmem_engine::collective::active_sets::Triplet;
use oxshmem_engine::collective::{Group, Parts};
use oxshmem_engine::fold::{And, Max, Min, Or, Product, Sum, Xor};
use oxshmem_engine::observer::{Argument, Event};
use oxshmem_node::operands::RootDest;
use std::ffi::{c_int, c_long, c_void};

/// `arrays` are `pSync`, or `pWrk` and `pSync`.
#[inline(always)]
fn run(call: Call, set: Triplet, arrays: &[*mut c_void], work: impl Fn(&Group) -> Result<()>) {
    call.run(|runtime| {
        let sync = arrays[arrays.len() - 1];
        runtime.job.observers.raise(|| {
            let work = (arrays.len() > 1).then(|| arrays[0].cast_const().cast());
            Event::Argument(Argument::SyncArrays { sync: sync.cast(), work })
        });
        runtime.active_sets.run(&runtime.context, call.entry(), set, sync.cast(), work)
    })
}

#[inline(never)]
unsafe fn on_set(
    set: Triplet,
    arrays: &[*mut c_void],
    dest: *mut u8,
    source: *const u8,
    work: Work,
    call: Call,
) {
    // SAFETY: the C caller vouches for the call.
    run(call, set, arrays, |group| unsafe { work.on(group, dest, source) });
}

/// A routine whose arguments between the buffers and the triplet make `$work`.
macro_rules! collective {
    ([$($part:expr),+]($($argument:ident: $type:ty),+; $($array:ident),+) => $work:expr) => {
        export! {
            ["shmem_", $($part),+](
                dest: *mut u8, source: *const u8, $($argument: $type),+, start: c_int, log_stride: c_int, size: c_int,
                $($array: *mut c_void),+
            ) {
                on_set(Triplet { start, log_stride, size }, &[$($array),+], dest, source, $work, CALL)
            }
        }
    };
}

macro_rules! movements {
    ($bits:literal, $element:literal) => {
        collective!(["broadcast", $bits](count: usize, root: c_int; sync) => {
            Work::Broadcast { len: bytes(count, $element), root, on_root: RootDest::Untouched }
        });
        collective!(["collect", $bits](count: usize; sync) => Work::Collect(bytes(count, $element)));
        collective!(["fcollect", $bits](count: usize; sync) => Work::Fcollect(bytes(count, $element)));
        collective!(["alltoall", $bits](count: usize; sync) => Work::Alltoall(bytes(count, $element)));
        collective!(["alltoalls", $bits](dst: isize, sst: isize, count: usize; sync) => {
            Work::AlltoallStrided(shape($element, [dst, sst], 1, count))
        });
    };
}
movements!("32", 4);
movements!("64", 8);

#[inline(always)]
fn not_negative(count: c_int, call: Call) -> usize {
    call.check(
        usize::try_from(count)
            .map_err(|_| error!("nreduce {count} is negative; pass the number of elements")),
    )
}

macro_rules! reductions {
    ($name:literal, $type:ty, $($verb:literal: $operation:ty),+) => {$(
        collective!([$name, "_", $verb, "_to_all"](count: c_int; work, sync) => {
            Work::Reduce(not_negative(count, CALL), <$type as Folds<$operation>>::FOLD)
        });
    )+};
}

macro_rules! complex {
    ($name:literal, $type:ty) => { reductions!($name, $type, "sum": Sum, "prod": Product); };
}
for_types!(complex: "complexf" "complexd");

macro_rules! real {
    ($name:literal, $type:ty) => { reductions!($name, $type, "sum": Sum, "prod": Product, "min": Min, "max": Max); };
}
for_types!(real: "float" "double" "longdouble");

macro_rules! integer {
    ($name:literal, $type:ty) => {
        real!($name, $type);
        reductions!($name, $type, "and": And, "or": Or, "xor": Xor);
    };
}
for_types!(integer: "short" "int" "long" "longlong");

export! {
    ["shmem_barrier"](start: c_int, log_stride: c_int, size: c_int, sync: *mut c_void) {
        run(CALL, Triplet { start, log_stride, size }, &[sync], Group::barrier_for_program)
    }
    ["shmem_sync"](start: c_int, log_stride: c_int, size: c_int, sync: *mut c_void) {
        run(CALL, Triplet { start, log_stride, size }, &[sync], Group::sync_for_program)
    }
}

export! {
    ["shmemx_alltoallv"](
        dest: *mut u8, dest_offsets: *const usize, dest_sizes: *mut usize,
        source: *mut u8, offsets: *const usize, sizes: *mut usize,
        start: c_int, log_stride: c_int, size: c_int, sync: *mut c_long,
    ) {
        let (dest, set) = (Parts { base: dest, offsets: dest_offsets, sizes: dest_sizes }, Triplet { start, log_stride, size });
        let work = |group: &Group| group.alltoallv(dest, Parts { base: source, offsets, sizes });
        CALL.run(|runtime| runtime.active_sets.run(&runtime.context, CALL.entry(), set, sync.cast(), work))
    }
}

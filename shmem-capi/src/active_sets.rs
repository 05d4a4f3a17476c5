//! The deprecated collectives on active sets. `pSync` and `pWrk` are never touched.

use crate::call::{Call, bytes};
use crate::collectives::{Folds, Work};
use crate::rma::shape;
use shmem_core::collective::RootDest;
use shmem_core::collective::active_sets::Triplet;
use shmem_core::collective::fold::{And, Max, Min, Or, Product, Sum, Xor};
use shmem_core::error;
use std::ffi::{c_int, c_long, c_void};

#[inline(never)]
unsafe fn on_set(set: Triplet, dest: *mut u8, source: *const u8, work: Work, call: Call) {
    // SAFETY: the C caller vouches for the call.
    call.run(|runtime| unsafe { work.on(runtime.active_set(set)?, dest, source) });
}

/// A routine whose arguments between the buffers and the triplet make `$work`.
macro_rules! collective {
    ([$($part:expr),+]($($argument:ident: $type:ty),+; $($unused:ident),+) => $work:expr) => {
        export! {
            ["shmem_", $($part),+](
                dest: *mut u8, source: *const u8, $($argument: $type),+, start: c_int, log_stride: c_int, size: c_int,
                $($unused: *mut c_void),+
            ) {
                on_set(Triplet { start, log_stride, size }, dest, source, $work, CALL)
            }
        }
    };
}

macro_rules! movements {
    ($bits:literal, $element:literal) => {
        collective!(["broadcast", $bits](count: usize, root: c_int; _sync) => {
            Work::Broadcast { len: bytes(count, $element), root, on_root: RootDest::Untouched }
        });
        collective!(["collect", $bits](count: usize; _sync) => Work::Collect(bytes(count, $element)));
        collective!(["fcollect", $bits](count: usize; _sync) => Work::Fcollect(bytes(count, $element)));
        collective!(["alltoall", $bits](count: usize; _sync) => Work::Alltoall(bytes(count, $element)));
        collective!(["alltoalls", $bits](dst: isize, sst: isize, count: usize; _sync) => {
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
        collective!([$name, "_", $verb, "_to_all"](count: c_int; _work, _sync) => {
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
    ["shmem_barrier"](start: c_int, log_stride: c_int, size: c_int, _sync: *mut c_long) {
        CALL.run(|runtime| runtime.active_set(Triplet { start, log_stride, size })?.barrier_for_program())
    }
    ["shmem_sync"](start: c_int, log_stride: c_int, size: c_int, _sync: *mut c_long) {
        CALL.run(|runtime| runtime.active_set(Triplet { start, log_stride, size })?.sync_for_program())
    }
}

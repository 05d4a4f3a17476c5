//! Collectives on teams.

use crate::call::{Call, bytes, shape};
use crate::handles::team::TeamHandle;
use crate::types::LongDouble;
use oxshmem_base::error::Result;
use oxshmem_engine::collective::{Group, Parts};
use oxshmem_engine::fold::{And, Fold, Max, Min, Operation, Or, Product, Sum, Xor};
use oxshmem_node::operands::{RootDest, Scan, Strided};
use std::ffi::c_int;

/// An element type that `O` can fold.
pub trait Folds<O> {
    const FOLD: Fold;
}

impl<T: Copy + Plain, O: Operation<T>> Folds<O> for T {
    const FOLD: Fold = Fold::of::<T, O>();
}

/// The types whose arithmetic Rust has.
pub trait Plain {}

macro_rules! plain {
    ($name:literal, $type:ty) => {
        impl Plain for $type {}
    };
}
for_types!(plain: "int8" "int16" "int32" "int64" "uint8" "uint16" "uint32" "uint64" "float" "double" "complexf" "complexd");

macro_rules! long_double_folds {
    ($($operation:ty: $kernel:ident),*) => {$(
        unsafe extern "C" {
            fn $kernel(dest: *mut u8, left: *const u8, right: *const u8, count: usize);
        }

        impl Folds<$operation> for LongDouble {
            // SAFETY: the C shim's kernel folds elements of this size.
            const FOLD: Fold = unsafe { Fold::from_kernel(size_of::<Self>(), $kernel) };
        }
    )*};
}
long_double_folds!(Sum: oxshmem_longdouble_sum, Product: oxshmem_longdouble_product, Min: oxshmem_longdouble_min, Max: oxshmem_longdouble_max);

/// What a collective that moves data does, apart from its group and its buffers.
#[derive(Clone, Copy)]
pub enum Work {
    Broadcast { len: usize, root: c_int, on_root: RootDest },
    Collect(usize),
    Fcollect(usize),
    Alltoall(usize),
    AlltoallStrided(Strided),
    Reduce(usize, Fold),
    Scan(usize, Fold, Scan),
}

impl Work {
    /// # Safety
    /// Every member makes the same call, and nothing else touches the buffers meanwhile.
    #[inline(never)]
    pub unsafe fn on(&self, group: &Group, dest: *mut u8, source: *const u8) -> Result<()> {
        // SAFETY: each collective's contract is this function's.
        unsafe {
            match *self {
                Self::Broadcast { len, root, on_root } => group.broadcast(dest, source, len, root, on_root),
                Self::Collect(len) => group.collect(dest, source, len),
                Self::Fcollect(block) => group.fcollect(dest, source, block),
                Self::Alltoall(block) => group.alltoall(dest, source, block),
                Self::AlltoallStrided(shape) => group.alltoall_strided(dest, source, shape),
                Self::Reduce(count, fold) => group.reduce(dest, source, count, fold),
                Self::Scan(count, fold, kind) => group.scan(dest, source, count, fold, kind),
            }
        }
    }
}

#[inline(never)]
unsafe fn on_team(team: TeamHandle, dest: *mut u8, source: *const u8, work: Work, call: Call) -> c_int {
    // SAFETY: the C caller vouches for the call.
    call.on_team(team, |group| unsafe { work.on(group, dest, source) })
}

/// A routine whose arguments after the buffers make `$work`.
macro_rules! collective {
    ([$($part:expr),+]($($argument:ident: $type:ty),+) => $work:expr) => {
        export! {
            ["shmem_", $($part),+](team: TeamHandle, dest: *mut u8, source: *const u8, $($argument: $type),+) -> c_int {
                on_team(team, dest, source, $work, CALL)
            }
        }
    };
}

macro_rules! movements {
    ($name:literal, $type:ty) => {
        movements!(concat!($name, "_"), "", size_of::<$type>());
    };
    ($prefix:expr, $suffix:literal, $element:expr) => {
        collective!([$prefix, "broadcast", $suffix](count: usize, root: c_int) => {
            Work::Broadcast { len: bytes(count, $element), root, on_root: RootDest::Written }
        });
        collective!([$prefix, "collect", $suffix](count: usize) => Work::Collect(bytes(count, $element)));
        collective!([$prefix, "fcollect", $suffix](count: usize) => Work::Fcollect(bytes(count, $element)));
        collective!([$prefix, "alltoall", $suffix](count: usize) => Work::Alltoall(bytes(count, $element)));
        collective!([$prefix, "alltoalls", $suffix](dst: isize, sst: isize, count: usize) => {
            Work::AlltoallStrided(shape($element, [dst, sst], 1, count))
        });
    };
}
for_rma_types!(movements);
movements!("", "mem", 1);

macro_rules! reductions {
    ($name:literal, $type:ty, $($verb:literal: $operation:ty),+) => {$(
        collective!([$name, "_", $verb, "_reduce"](count: usize) => Work::Reduce(count, <$type as Folds<$operation>>::FOLD));
    )+};
}

macro_rules! bitwise {
    ($name:literal, $type:ty) => { reductions!($name, $type, "and": And, "or": Or, "xor": Xor); };
}
for_bitwise_reduction_types!(bitwise);

macro_rules! extremes {
    ($name:literal, $type:ty) => { reductions!($name, $type, "min": Min, "max": Max); };
}
for_rma_types!(extremes);

macro_rules! arithmetic {
    ($name:literal, $type:ty) => {
        reductions!($name, $type, "sum": Sum, "prod": Product);
        collective!([$name, "_sum_inscan"](count: usize) => Work::Scan(count, <$type as Folds<Sum>>::FOLD, Scan::Inclusive));
        collective!([$name, "_sum_exscan"](count: usize) => Work::Scan(count, <$type as Folds<Sum>>::FOLD, Scan::Exclusive));
    };
}
for_rma_types!(arithmetic);
for_types!(arithmetic: "complexf" "complexd");

export! {
    ["shmem_barrier_all"]() { CALL.on_team(TeamHandle::WORLD, Group::barrier_for_program); }
    ["shmem_sync_all"]() { CALL.on_team(TeamHandle::WORLD, Group::sync_for_program); }
    ["shmem_team_sync"](team: TeamHandle) -> c_int { CALL.on_team(team, Group::sync_for_program) }
}

export! {
    ["shmemx_alltoallvmem"](
        team: TeamHandle, dest: *mut u8, dest_offsets: *const usize, dest_sizes: *mut usize,
        source: *mut u8, offsets: *const usize, sizes: *mut usize,
    ) -> c_int {
        let dest = Parts { base: dest, offsets: dest_offsets, sizes: dest_sizes };
        CALL.on_team(team, |group| group.alltoallv(dest, Parts { base: source, offsets, sizes }))
    }
}

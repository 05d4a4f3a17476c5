//! The routines of `api/vendors.tsv`. Nearly all are standard routines under another name, and jump
//! to them, so messages, traces and profiles give the standard name.

use crate::handles::context::Ctx;
use crate::handles::team::TeamHandle;
use std::ffi::{CString, c_char, c_int, c_long, c_void};
use std::sync::OnceLock;

/// `[old name] = [standard name after "shmem_"](arguments) -> result;`
macro_rules! renamed {
    ($([$($old:expr),+] = [$($new:expr),+]($($argument:ident: $type:ty),*) $(-> $result:ty)?;)+) => {$(
        // No stub: after the jump, the standard routine sees the program's return address.
        export! {
            fast:
            [$($old),+]($($argument: $type),*) $(-> $result)? {
                #[allow(improper_ctypes)]
                unsafe extern "C" {
                    #[link_name = concat!("pshmem_", $($new),+)]
                    fn standard($($argument: $type),*) $(-> $result)?;
                }
                standard($($argument),*)
            }
        }
    )+};
}

/// Bitwise atomics whose names start with `$old`, done by those of the type `$new`.
macro_rules! bitwise_atomics {
    ($old:expr, $new:expr, $type:ty $(, $ctx:ident)?) => {
        bitwise_atomics!(@ "and", $old, $new, $type $(, $ctx)?);
        bitwise_atomics!(@ "or", $old, $new, $type $(, $ctx)?);
        bitwise_atomics!(@ "xor", $old, $new, $type $(, $ctx)?);
    };
    (@ $verb:literal, $old:expr, $new:expr, $type:ty $(, $ctx:ident)?) => {
        renamed! {
            [$old, "_atomic_", $verb] = [$new, "_atomic_", $verb]($($ctx: Ctx,)? dest: *mut $type, value: $type, pe: c_int);
            [$old, "_atomic_fetch_", $verb] =
                [$new, "_atomic_fetch_", $verb]($($ctx: Ctx,)? dest: *mut $type, value: $type, pe: c_int) -> $type;
        }
    };
}

macro_rules! signed_atomics {
    ($($name:literal = $same:literal: $type:ty),+) => {$(
        bitwise_atomics!(concat!("shmem_", $name), $same, $type);
        bitwise_atomics!(concat!("shmem_ctx_", $name), concat!("ctx_", $same), $type, ctx);
    )+};
}
signed_atomics!("int" = "int32": i32, "long" = "int64": i64, "longlong" = "int64": i64);

macro_rules! fixed_width_bitwise {
    ($name:literal, $type:ty) => {
        bitwise_atomics!(concat!("shmemx_", $name), $name, $type);
    };
}
for_types!(fixed_width_bitwise: "int32" "int64" "uint32" "uint64");

macro_rules! signed_reductions {
    ($($name:literal = $same:literal),+) => { $(signed_reductions!($name, $same: "and" "or" "xor");)+ };
    ($name:literal, $same:literal: $($verb:literal)+) => {
        renamed! {$(
            ["shmem_", $name, "_", $verb, "_reduce"] =
                [$same, "_", $verb, "_reduce"](team: TeamHandle, dest: *mut u8, source: *const u8, count: usize) -> c_int;
        )+}
    };
}
signed_reductions!("short" = "int16", "int" = "int32", "long" = "int64", "longlong" = "int64");

macro_rules! fixed_width_reductions {
    ($($name:literal = $same:literal),+) => {
        $(fixed_width_reductions!($name, $same: "and" "or" "xor" "max" "min" "sum" "prod");)+
    };
    ($name:literal, $same:literal: $($verb:literal)+) => {
        renamed! {$(
            ["shmemx_", $name, "_", $verb, "_to_all"] = [$same, "_", $verb, "_to_all"](
                dest: *mut u8, source: *const u8, count: c_int, start: c_int, log_stride: c_int, size: c_int,
                work: *mut c_void, sync: *mut c_void
            );
        )+}
    };
}
fixed_width_reductions!("int16" = "short", "int32" = "int", "int64" = "long");

macro_rules! fixed_width_values {
    ($name:literal, $type:ty) => {
        renamed! {
            ["shmemx_", $name, "_p"] = [$name, "_p"](dest: *mut $type, value: $type, pe: c_int);
            ["shmemx_", $name, "_g"] = [$name, "_g"](source: *const $type, pe: c_int) -> $type;
        }
    };
}
for_types!(fixed_width_values: "int16" "int32" "int64");

macro_rules! fixed_width_words {
    ($($name:literal = $same:literal: $type:ty),+) => {
        renamed! {$(
            ["shmemx_", $name, "_fetch"] = [$same, "_fetch"](source: *mut $type, pe: c_int) -> $type;
            ["shmemx_", $name, "_set"] = [$same, "_set"](dest: *mut $type, value: $type, pe: c_int);
            ["shmemx_", $name, "_swap"] = [$same, "_swap"](dest: *mut $type, value: $type, pe: c_int) -> $type;
            ["shmemx_", $name, "_cswap"] = [$same, "_cswap"](dest: *mut $type, cond: $type, value: $type, pe: c_int) -> $type;
            ["shmemx_", $name, "_finc"] = [$same, "_finc"](dest: *mut $type, pe: c_int) -> $type;
            ["shmemx_", $name, "_inc"] = [$same, "_inc"](dest: *mut $type, pe: c_int);
            ["shmemx_", $name, "_fadd"] = [$same, "_fadd"](dest: *mut $type, value: $type, pe: c_int) -> $type;
            ["shmemx_", $name, "_add"] = [$same, "_add"](dest: *mut $type, value: $type, pe: c_int);
            ["shmemx_", $name, "_wait"] = [$same, "_wait"](variable: *const $type, old: $type);
            ["shmemx_", $name, "_wait_until"] = [$same, "_wait_until"](variable: *const $type, cmp: c_int, against: $type);
        )+}
    };
}
fixed_width_words!("int32" = "int": i32, "int64" = "long": i64);

renamed! {
    ["my_pe"] = ["my_pe"]() -> c_int;
    ["num_pes"] = ["n_pes"]() -> c_int;
    ["globalexit"] = ["global_exit"](status: c_int);
    ["shmem_swap"] = ["long_atomic_swap"](dest: *mut i64, value: i64, pe: c_int) -> i64;
    // Open MPI's sync begins with a quiet, and its programs may count on that.
    ["shmem_sync_deprecated"] = ["barrier"](start: c_int, log_stride: c_int, size: c_int, sync: *mut c_long);
    ["shmemx_malloc_with_hint"] = ["malloc_with_hints"](size: usize, hint: c_long) -> *mut u8;
}

unsafe extern "C" {
    fn pshmem_putmem_nbi(dest: *mut u8, source: *const u8, len: usize, pe: c_int);
    fn pshmem_fence();
    fn pshmem_long_atomic_inc(dest: *mut i64, pe: c_int);
}

export! {
    // Caches are coherent.
    ["shmem_clear_cache_inv"]() {}
    ["shmem_set_cache_inv"]() {}
    ["shmem_udcflush"]() {}
    ["shmem_clear_cache_line_inv"](_dest: *mut c_void) {}
    ["shmem_set_cache_line_inv"](_dest: *mut c_void) {}
    ["shmem_udcflush_line"](_dest: *mut c_void) {}

    ["shmemx_wtime"]() -> f64 {
        let mut now = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut now);
        now.tv_sec as f64 + now.tv_nsec as f64 / 1e9
    }
    ["shmemx_nodename"]() -> *mut c_char {
        static NAME: OnceLock<CString> = OnceLock::new();
        NAME.get_or_init(|| CString::new(oxshmem_base::os::host::name()).unwrap_or_default()).as_ptr().cast_mut()
    }

    ["shmemx_alltoall_global_nb"](dest: *mut u8, source: *const u8, size: usize, counter: *mut i64) {
        let (me, n_pes) = CALL.run(|runtime| Ok((runtime.job.me, runtime.job.n_pes)));
        // Each PE starts with another target, so that none gets every first block.
        let targets = (me..n_pes).chain(0..me);
        for pe in targets.clone() {
            let (there, here) = (dest.wrapping_add(me.wrapping_mul(size)), source.wrapping_add(pe.wrapping_mul(size)));
            pshmem_putmem_nbi(there, here, size, pe as c_int);
        }
        pshmem_fence();
        targets.for_each(|pe| pshmem_long_atomic_inc(counter, pe as c_int))
    }
}

//! Puts and gets.
//!
//! The macros at the end make each C name a call of one function here: [`put`] for `shmem_putmem` and
//! `shmem_long_put`, and [`put_value`] for `shmem_long_p`. A put then goes one of two ways.
//!
//! - **The fast path**, to a PE of this node. [`direct::range`], in `crates/node/src/memory/direct.rs`, turns
//!   the symmetric address into that PE's copy. [`racy::copy`], in `crates/base/src/racy.rs`, stores the bytes.
//!   A single value needs no copy, and is stored here.
//! - **The general path**, whenever that lookup gives `None`: for another node, a GPU, a tool or a mistake.
//!   `generally` calls `Context::put`, in `crates/engine/src/context/rma.rs`, which checks the arguments and
//!   picks the route. Its `profiled` block is the fast path again, with the profiler counting.
//!
//! `generally` takes the caller's arguments first, so the fast path jumps to it and needs no stack frame.

use crate::call::{Call, bytes, shape};
use crate::handles::context::Ctx;
use crate::types::LongDouble;
use oxshmem_base::profile::format::Flow;
use oxshmem_base::racy;
use oxshmem_node::memory::direct;
use oxshmem_node::operands::{Completion, Strided};
use oxshmem_profile::quick;
use std::{ffi::c_int, mem::MaybeUninit};

/// What inlined calls read. It is a constant pointer, so a program that gets a copy of it by a copy
/// relocation still reads the one gate.
#[unsafe(export_name = "oxshmem_gate_v1")]
static GATE_V1: &direct::Lookup = &direct::GATE.lookup;

pub const fn completion(blocking: bool) -> Completion {
    if blocking { Completion::Local } else { Completion::Deferred }
}

#[inline(always)]
unsafe fn put<const BLOCKING: bool>(
    dest: *mut u8,
    source: *const u8,
    len: usize,
    pe: c_int,
    ctx: Ctx,
    call: Call,
) {
    general_path! {
        fn generally<const BLOCKING: bool>(dest: *mut u8, source: *const u8, len: usize, pe: c_int, ctx: Ctx, call: Call) {
            // SAFETY: the C caller vouches for `source`.
            call.on_context(ctx, |context| unsafe { context.put(dest, source, len, pe, completion(BLOCKING)) });
        } profiled {
            // SAFETY: as on the fast path.
            let copy = move |there| unsafe { racy::copy(there, source, len) };
            if source.is_null() { None } else { quick::transfer(call.entry(), Flow::Sent, dest, len, ctx.world_pe(pe), copy) }
        }
    }
    // SAFETY: the lookup checks `dest`, and the C caller vouches for `source`.
    unsafe {
        match if source.is_null() { None } else { direct::range(dest, len, ctx.world_pe(pe)) } {
            Some(there) => racy::copy(there, source, len),
            None => generally::<BLOCKING>(dest, source, len, pe, ctx, call),
        }
    }
}

#[inline(always)]
unsafe fn get<const BLOCKING: bool>(
    dest: *mut u8,
    source: *const u8,
    len: usize,
    pe: c_int,
    ctx: Ctx,
    call: Call,
) {
    general_path! {
        fn generally<const BLOCKING: bool>(dest: *mut u8, source: *const u8, len: usize, pe: c_int, ctx: Ctx, call: Call) {
            // SAFETY: the C caller vouches for `dest`.
            call.on_context(ctx, |context| unsafe { context.get(dest, source, len, pe, completion(BLOCKING)) });
        } profiled {
            // SAFETY: as on the fast path.
            let copy = move |there: *mut u8| unsafe { racy::copy(dest, there, len) };
            if dest.is_null() { None } else { quick::transfer(call.entry(), Flow::Fetched, source, len, ctx.world_pe(pe), copy) }
        }
    }
    // SAFETY: the lookup checks `source`, and the C caller vouches for `dest`.
    unsafe {
        match if dest.is_null() { None } else { direct::range(source, len, ctx.world_pe(pe)) } {
            Some(there) => racy::copy(dest, there, len),
            None => generally::<BLOCKING>(dest, source, len, pe, ctx, call),
        }
    }
}

#[inline(always)]
unsafe fn put_value<T: Copy>(dest: *mut T, value: T, pe: c_int, ctx: Ctx, call: Call) {
    general_path! {
        fn generally[T: Copy](dest: *mut T, value: T, pe: c_int, ctx: Ctx, call: Call) {
            let source = (&raw const value).cast();
            // SAFETY: `value` outlives the put's local completion.
            call.on_context(ctx, |context| unsafe {
                context.put(dest.cast(), source, size_of::<T>(), pe, Completion::Local)
            });
        } profiled {
            // SAFETY: as on the fast path.
            let write = move |there: *mut u8| unsafe { there.cast::<T>().write_unaligned(value) };
            quick::transfer(call.entry(), Flow::Sent, dest.cast(), size_of::<T>(), ctx.world_pe(pe), write)
        }
    }
    // SAFETY: the lookup checks `dest`, and the C caller rules out races.
    unsafe {
        match direct::scalar(dest.cast(), ctx.world_pe(pe)) {
            Some(there) => there.cast::<T>().write_unaligned(value),
            None => generally(dest, value, pe, ctx, call),
        }
    }
}

#[inline(always)]
unsafe fn get_value<T>(source: *const T, pe: c_int, ctx: Ctx, call: Call) -> T {
    general_path! {
        fn generally[T](source: *const T, pe: c_int, ctx: Ctx, call: Call) -> T {
            let mut value = MaybeUninit::<T>::uninit();
            // SAFETY: the get fills `value` before it returns.
            unsafe {
                call.on_context(ctx, |context| {
                    context.get(value.as_mut_ptr().cast(), source.cast(), size_of::<T>(), pe, Completion::Local)
                });
                value.assume_init()
            }
        } profiled {
            // SAFETY: as on the fast path.
            let read = |there: *mut u8| unsafe { there.cast::<T>().read_unaligned() };
            quick::transfer(call.entry(), Flow::Fetched, source.cast(), size_of::<T>(), ctx.world_pe(pe), read)
        }
    }
    // SAFETY: the lookup checks `source`, and the C caller rules out races.
    unsafe {
        match direct::scalar(source.cast(), ctx.world_pe(pe)) {
            Some(there) => there.cast::<T>().read_unaligned(),
            None => generally(source, pe, ctx, call),
        }
    }
}

#[inline(never)]
unsafe fn put_strided(dest: *mut u8, source: *const u8, shape: Strided, pe: c_int, ctx: Ctx, call: Call) {
    // SAFETY: the C caller vouches for `source`.
    call.on_context(ctx, |context| unsafe { context.put_strided(dest, source, shape, pe) });
}

#[inline(never)]
unsafe fn get_strided(dest: *mut u8, source: *const u8, shape: Strided, pe: c_int, ctx: Ctx, call: Call) {
    // SAFETY: the C caller vouches for `dest`.
    call.on_context(ctx, |context| unsafe {
        context.get_strided(dest, source, shape, pe, Completion::Local)
    });
}

macro_rules! contiguous {
    ($prefix:expr, $suffix:expr, $element:expr) => {
        contiguous!($prefix, "put", $suffix, $element, put);
        contiguous!($prefix, "get", $suffix, $element, get);
    };
    ($prefix:expr, $verb:literal, $suffix:expr, $element:expr, $transfer:ident) => {
        export_with_context! {
            fast:
            [$prefix, $verb, $suffix](ctx, dest: *mut u8, source: *const u8, count: usize, pe: c_int) {
                $transfer::<true>(dest, source, bytes(count, $element), pe, ctx, CALL)
            }
            [$prefix, $verb, $suffix, "_nbi"](ctx, dest: *mut u8, source: *const u8, count: usize, pe: c_int) {
                $transfer::<false>(dest, source, bytes(count, $element), pe, ctx, CALL)
            }
        }
    };
}

macro_rules! strided {
    ($prefix:expr, $verb:literal, $suffix:expr, $element:expr, $transfer:ident) => {
        export_with_context! {
            [$prefix, "i", $verb, $suffix](ctx, dest: *mut u8, source: *const u8, dst: isize, sst: isize, count: usize, pe: c_int) {
                $transfer(dest, source, shape($element, [dst, sst], 1, count), pe, ctx, CALL)
            }
            [$prefix, "ib", $verb, $suffix](
                ctx, dest: *mut u8, source: *const u8, dst: isize, sst: isize, block: usize, count: usize, pe: c_int,
            ) {
                $transfer(dest, source, shape($element, [dst, sst], block, count), pe, ctx, CALL)
            }
        }
    };
}

macro_rules! transfers {
    ($prefix:expr, $suffix:expr, $element:expr) => {
        contiguous!($prefix, $suffix, $element);
        strided!($prefix, "put", $suffix, $element, put_strided);
        strided!($prefix, "get", $suffix, $element, get_strided);
    };
}
for_elements!(transfers);
contiguous!("", "mem", 1);

macro_rules! values {
    ($name:literal, $type:ty) => {
        export_with_context! {
            fast:
            [$name, "_p"](ctx, dest: *mut $type, value: $type, pe: c_int) { put_value(dest, value, pe, ctx, CALL) }
            [$name, "_g"](ctx, source: *const $type, pe: c_int) -> $type { get_value(source, pe, ctx, CALL) }
        }
    };
}
for_scalar_types!(values);

/// The C shim's `long double` put.
#[unsafe(no_mangle)]
unsafe extern "C" fn oxshmem_put_wide(
    dest: *mut u8,
    value: *const u8,
    pe: c_int,
    ctx: Ctx,
    call: Call,
    site: usize,
) {
    crate::site::note_given(site);
    // SAFETY: the shim passes the address of its value.
    unsafe { put::<true>(dest, value, size_of::<LongDouble>(), pe, ctx, call) }
}

/// The C shim's `long double` get.
#[unsafe(no_mangle)]
unsafe extern "C" fn oxshmem_get_wide(
    value: *mut u8,
    source: *const u8,
    pe: c_int,
    ctx: Ctx,
    call: Call,
    site: usize,
) {
    crate::site::note_given(site);
    // SAFETY: the shim passes the address of its value.
    unsafe { get::<true>(value, source, size_of::<LongDouble>(), pe, ctx, call) }
}

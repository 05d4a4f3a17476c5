//! Signals, and puts with a signal.

use crate::atomics::{mapped, update};
use crate::call::{Call, bytes};
use crate::handles::context::Ctx;
use crate::rma::completion;
use crate::waits::comparison;
use oxshmem_base::{bail, error::Result, values::Comparison};
use oxshmem_engine::context::watch::Watch;
use oxshmem_node::operands::{Atomic, AtomicOp};
use oxshmem_node::{memory::direct, shm};
use std::ffi::c_int;

const SIGNAL_SET: c_int = 1;
const SIGNAL_ADD: c_int = 2;

#[inline(always)]
pub fn signal_update(sig_op: c_int, value: u64) -> Result<Atomic> {
    match sig_op {
        SIGNAL_SET => Ok(Atomic::wide(AtomicOp::Set, value)),
        SIGNAL_ADD => Ok(Atomic::wide(AtomicOp::Add, value)),
        _ => bail!("sig_op {sig_op} is not known; use SHMEM_SIGNAL_SET or SHMEM_SIGNAL_ADD"),
    }
}

struct SignalArguments {
    word: *mut u64,
    value: u64,
    op: c_int,
}

#[inline(never)]
unsafe fn put_signal<const BLOCKING: bool>(
    dest: *mut u8,
    source: *const u8,
    len: usize,
    signal: SignalArguments,
    pe: c_int,
    ctx: Ctx,
    call: Call,
) {
    let world_pe = ctx.world_pe(pe);
    // SAFETY: the lookups check `dest` and the word, and the C caller vouches for `source`.
    unsafe {
        match (
            direct::range(dest, len, world_pe),
            mapped(signal.word.cast(), 8, world_pe),
            signal_update(signal.op, signal.value),
        ) {
            (Some(there), Some(word), Ok(update)) if !source.is_null() => {
                shm::copy(there, source, len);
                shm::apply(word, update);
            }
            (_, _, update) => call.on_context(ctx, |context| {
                context.put_signal(dest, source, len, (signal.word, update?), pe, completion(BLOCKING))
            }),
        }
    }
}

macro_rules! puts {
    ($prefix:expr, $suffix:expr, $element:expr) => {
        puts!($prefix, $suffix, "_signal", true, $element);
        puts!($prefix, $suffix, "_signal_nbi", false, $element);
    };
    ($prefix:expr, $suffix:expr, $form:literal, $blocking:literal, $element:expr) => {
        export_with_context! {
            [$prefix, "put", $suffix, $form](
                ctx, dest: *mut u8, source: *const u8, count: usize, word: *mut u64, value: u64, op: c_int, pe: c_int,
            ) {
                put_signal::<$blocking>(dest, source, bytes(count, $element), SignalArguments { word, value, op }, pe, ctx, CALL)
            }
        }
    };
}
for_elements!(puts);
puts!("", "mem", 1);

export_with_context! {
    fast:
    ["signal_set"](ctx, word: *mut u64, value: u64, pe: c_int) { update(word, Atomic::wide(AtomicOp::Set, value), pe, ctx, CALL) }
    ["signal_add"](ctx, word: *mut u64, value: u64, pe: c_int) { update(word, Atomic::wide(AtomicOp::Add, value), pe, ctx, CALL) }
}

export! {
    ["shmem_signal_fetch"](word: *const u64) -> u64 {
        CALL.run(|runtime| Watch::one(&runtime.job, word, Comparison::GreaterOrEqual, 0)?.first(false)).unwrap_or_default()
    }
    ["shmem_signal_wait_until"](word: *const u64, cmp: c_int, against: u64) -> u64 {
        CALL.run(|runtime| Watch::one(&runtime.job, word, comparison(cmp)?, against)?.first(true)).unwrap_or_default()
    }
}

//! Streams, and the routines that enqueue on them.

use crate::call::{Call, answer, bytes};
use crate::collectives::Folds;
use crate::handles::table::{HandleTable, kind, not_live};
use crate::handles::team::TeamHandle;
use crate::signals::signal_update;
use crate::{type_codes, waits::comparison};
use oxshmem_base::{bail, binding, error, error::Result, limits::MAX_STREAMS};
use oxshmem_engine::context::deferred::{Signal, Store, Transfer, Wait, WaitAll};
use oxshmem_engine::fold::{Max, Min, Product, Sum};
use oxshmem_engine::runtime::Runtime;
use oxshmem_engine::stream::{Collective, Movement, Op, State, Stream};
use oxshmem_node::{memory::not_null, operands::Way};
use std::ffi::{c_int, c_void};
use std::sync::Arc;

const STREAM_HOST: c_int = 0;
const STREAM_DEVICE: c_int = 1;

/// `shmemx_stream_t`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct StreamHandle(usize);

pub static HOST_STREAMS: HandleTable<Arc<Stream>, MAX_STREAMS, { kind::HOST_STREAM }> = HandleTable::new();

impl StreamHandle {
    fn resolve(self, runtime: &Runtime) -> Result<Arc<Stream>> {
        if !HOST_STREAMS.is_of_its_kind(self.0) {
            // SAFETY: the C caller vouches for a driver's stream.
            return unsafe { runtime.streams.adopt(&runtime.context, self.0) };
        }
        // SAFETY: a stream is not destroyed while another call uses it.
        let stream = unsafe { HOST_STREAMS.get(self.0) };
        stream.cloned().ok_or_else(|| not_live(self.0, "stream", "shmemx_stream_create"))
    }
}

impl Call {
    /// # Safety
    /// The operation's buffers stay valid until it has run.
    pub unsafe fn enqueue(self, stream: StreamHandle, op: impl FnOnce(&Runtime) -> Result<Op>) {
        self.run(|runtime| {
            let (stream, op) = (stream.resolve(runtime)?, op(runtime)?);
            // SAFETY: the caller vouches for the buffers.
            unsafe { stream.enqueue(self.name(), op) }
        })
    }
}

fn create(runtime: &Runtime, kind: c_int) -> Result<StreamHandle> {
    if kind == STREAM_DEVICE {
        let handle = runtime.streams.create_on_device(&runtime.context)?.device_handle();
        return Ok(StreamHandle(handle.expect("it is on the device")));
    } else if kind != STREAM_HOST {
        bail!("the kind {kind} is not known; use SHMEMX_STREAM_HOST or SHMEMX_STREAM_DEVICE");
    }
    let handle = HOST_STREAMS.insert(runtime.streams.create_host(&runtime.context)?).map(StreamHandle);
    handle.ok_or_else(|| error!("this PE has {MAX_STREAMS} streams, the limit; destroy some"))
}

pub fn signal(word: *mut u64, value: u64, op: c_int, pe: c_int) -> Result<Signal> {
    Ok(Signal { word, update: signal_update(op, value)?, pe })
}

pub fn wait(word: *const u64, cmp: c_int, value: u64) -> Result<Wait> {
    Ok(Wait::on_signal(word, comparison(cmp)?, value))
}

export! {
    ["shmemx_stream_create"](kind: c_int, stream: *mut StreamHandle) {
        CALL.run(|runtime| answer("stream", stream, create(runtime, kind)?))
    }
    ["shmemx_stream_destroy"](stream: StreamHandle) {
        CALL.run(|runtime| runtime.streams.destroy(&stream.resolve(runtime)?));
        HOST_STREAMS.remove(stream.0);
    }
    ["shmemx_stream_synchronize"](stream: StreamHandle) {
        CALL.run(|runtime| binding::forgive(stream.resolve(runtime)?.synchronize()))
    }
    ["shmemx_stream_query"](stream: StreamHandle) -> c_int {
        (CALL.run(|runtime| stream.resolve(runtime)?.state()) == State::Idle).into()
    }
    ["shmemx_stream_drain"](stream: StreamHandle) -> c_int {
        (CALL.run(|runtime| stream.resolve(runtime)?.drain()) == State::Idle).into()
    }
    ["shmemx_call_on_stream"](callback: Option<unsafe extern "C" fn(*mut c_void)>, argument: usize, stream: StreamHandle) {
        CALL.enqueue(stream, |_| {
            let callback = callback.ok_or_else(|| error!("callback is NULL; pass a function"))?;
            Ok(Op::Call(Box::new(move || callback(argument as *mut c_void))))
        })
    }
    ["shmemx_signal_op_on_stream"](word: *mut u64, value: u64, op: c_int, pe: c_int, stream: StreamHandle) {
        CALL.enqueue(stream, |_| Ok(Op::Signal(signal(word, value, op, pe)?)))
    }
    ["shmemx_signal_wait_until_on_stream"](word: *const u64, cmp: c_int, value: u64, stream: StreamHandle) {
        CALL.enqueue(stream, |_| Ok(Op::Wait(wait(word, cmp, value)?)))
    }
    ["shmemx_wait_until_all_on_stream"](
        kind: c_int, ivars: *const u64, count: usize, excluded: *const c_int, cmp: c_int, value: u64, values: *const u8, stream: StreamHandle,
    ) {
        CALL.enqueue(stream, |_| {
            let first = Wait { integer: type_codes::integer(kind)?, ..wait(ivars, cmp, value)? };
            Ok(Op::WaitAll(WaitAll { first, count, excluded, values }))
        })
    }
    ["shmemx_pmem_on_stream"](dest: *mut u8, source: *const u8, len: usize, pe: c_int, stream: StreamHandle) {
        CALL.enqueue(stream, |_| {
            let mut value = [0; 2];
            if !(1..=size_of_val(&value)).contains(&len) {
                bail!("the size {len} is not from 1 to 16; use shmemx_putmem_on_stream for more");
            }
            not_null("value", source)?.copy_to_nonoverlapping(value.as_mut_ptr().cast(), len);
            Ok(Op::Store(Store { dest, value, len, pe }))
        })
    }
    ["shmemx_reduce_on_stream"](
        team: TeamHandle, dest: usize, source: usize, count: usize, kind: c_int, op: c_int, stream: StreamHandle,
    ) -> c_int {
        let movement = Movement::Reduce(count, CALL.run(|_| type_codes::fold(kind, op)));
        collective(CALL, team, stream, Collective::Moving { dest, source, movement })
    }
    ["shmemx_quiet_on_stream"](stream: StreamHandle) { CALL.enqueue(stream, |_| Ok(Op::Quiet)) }
    ["shmemx_barrier_all_on_stream"](stream: StreamHandle) { collective(CALL, TeamHandle::WORLD, stream, Collective::Barrier); }
    ["shmemx_sync_all_on_stream"](stream: StreamHandle) { collective(CALL, TeamHandle::WORLD, stream, Collective::Sync); }
    ["shmemx_barrier_on_stream"](team: TeamHandle, stream: StreamHandle) -> c_int { collective(CALL, team, stream, Collective::Barrier) }
    ["shmemx_team_sync_on_stream"](team: TeamHandle, stream: StreamHandle) -> c_int { collective(CALL, team, stream, Collective::Sync) }
}

#[inline(never)]
unsafe fn transfer(call: Call, transfer: Transfer, stream: StreamHandle) {
    // SAFETY: the C caller vouches for the local buffer.
    unsafe { call.enqueue(stream, |_| Ok(Op::Transfer(transfer))) }
}

#[inline(never)]
unsafe fn put_signal(call: Call, put: Transfer, signal: Result<Signal>, stream: StreamHandle) {
    // SAFETY: the C caller vouches for the source.
    unsafe { call.enqueue(stream, |_| Ok(Op::PutSignal(put, signal?))) }
}

/// The non-blocking forms are the same, and so complete early.
macro_rules! transfers {
    ($prefix:expr, $suffix:literal, $element:expr, $form:literal) => {
        export! {
            ["shmemx_", $prefix, "put", $suffix, $form](dest: *mut u8, source: *const u8, count: usize, pe: c_int, stream: StreamHandle) {
                transfer(CALL, Transfer::contiguous(Way::Put, dest, source, bytes(count, $element), pe), stream)
            }
            ["shmemx_", $prefix, "get", $suffix, $form](dest: *mut u8, source: *const u8, count: usize, pe: c_int, stream: StreamHandle) {
                transfer(CALL, Transfer::contiguous(Way::Get, dest, source, bytes(count, $element), pe), stream)
            }
            ["shmemx_", $prefix, "put", $suffix, "_signal", $form](
                dest: *mut u8, source: *const u8, count: usize, word: *mut u64, value: u64, op: c_int, pe: c_int, stream: StreamHandle,
            ) {
                let put = Transfer::contiguous(Way::Put, dest, source, bytes(count, $element), pe);
                put_signal(CALL, put, signal(word, value, op, pe), stream)
            }
        }
    };
}
transfers!("", "mem", 1, "_on_stream");
transfers!("", "mem", 1, "_nbi_on_stream");

/// Sizes and strides are in bytes.
macro_rules! blocks {
    ($verb:literal, $way:expr) => {
        export! {
            ["shmemx_ib", $verb, "mem_on_stream"](
                dest: *mut u8, source: *const u8, dst: isize, sst: isize, block: usize, count: usize, pe: c_int, stream: StreamHandle,
            ) {
                let shape = crate::call::shape(1, [dst, sst], block, count);
                transfer(CALL, Transfer { way: $way, dest, source, shape, pe }, stream)
            }
        }
    };
}
blocks!("put", Way::Put);
blocks!("get", Way::Get);

#[inline(never)]
unsafe fn collective(call: Call, team: TeamHandle, stream: StreamHandle, collective: Collective) -> c_int {
    // SAFETY: the C caller vouches for the call.
    unsafe {
        call.enqueue(stream, |runtime| Ok(Op::Collective(team.resolve(runtime)?.share_group(), collective)))
    };
    0
}

/// A collective whose arguments between the buffers and the stream make `$movement`.
macro_rules! on_stream {
    ([$($part:expr),+]($($argument:ident: $type:ty),+) => $movement:expr) => {
        export! {
            ["shmemx_", $($part),+, "_on_stream"](team: TeamHandle, dest: usize, source: usize, $($argument: $type),+, stream: StreamHandle) -> c_int {
                collective(CALL, team, stream, Collective::Moving { dest, source, movement: $movement })
            }
        }
    };
}
on_stream!(["broadcastmem"](len: usize, root: c_int) => Movement::Broadcast { len, root });
on_stream!(["fcollectmem"](len: usize) => Movement::Fcollect(len));
on_stream!(["alltoallmem"](len: usize) => Movement::Alltoall(len));

macro_rules! typed {
    ($name:literal, $type:ty) => {
        transfers!(concat!($name, "_"), "", size_of::<$type>(), "_on_stream");
        transfers!(concat!($name, "_"), "", size_of::<$type>(), "_nbi_on_stream");
        typed!($name, $type, "iput", Way::Put);
        typed!($name, $type, "iget", Way::Get);
        on_stream!([$name, "_sum_reduce"](count: usize) => Movement::Reduce(count, <$type as Folds<Sum>>::FOLD));
        on_stream!([$name, "_prod_reduce"](count: usize) => Movement::Reduce(count, <$type as Folds<Product>>::FOLD));
        on_stream!([$name, "_min_reduce"](count: usize) => Movement::Reduce(count, <$type as Folds<Min>>::FOLD));
        on_stream!([$name, "_max_reduce"](count: usize) => Movement::Reduce(count, <$type as Folds<Max>>::FOLD));
    };
    ($name:literal, $type:ty, $verb:literal, $way:expr) => {
        export! {
            ["shmemx_", $name, "_", $verb, "_on_stream"](
                dest: *mut u8, source: *const u8, dst: isize, sst: isize, count: usize, pe: c_int, stream: StreamHandle,
            ) {
                let shape = crate::call::shape(size_of::<$type>(), [dst, sst], 1, count);
                transfer(CALL, Transfer { way: $way, dest, source, shape, pe }, stream)
            }
        }
    };
}
for_types!(typed: "int" "long" "uint64" "float" "double");

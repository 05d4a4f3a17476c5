//! Atomic memory operations.

use crate::call::Call;
use crate::contexts::Ctx;
use shmem_core::memory::direct;
use shmem_core::transport::{Atomic, AtomicOp, shm};
use std::ffi::c_int;

/// A value of 4 or 8 bytes, which atomics treat as bits.
pub trait Word: Copy {
    fn to_word(self) -> u64;
    fn from_word(word: u64) -> Self;
}

macro_rules! words {
    ($($type:ty: $bits:ty),*) => {$(
        impl Word for $type {
            #[inline(always)]
            fn to_word(self) -> u64 {
                <$bits>::from_ne_bytes(self.to_ne_bytes()).into()
            }

            #[inline(always)]
            fn from_word(word: u64) -> Self {
                Self::from_ne_bytes((word as $bits).to_ne_bytes())
            }
        }
    )*};
}
words!(i32: u32, u32: u32, f32: u32, i64: u64, u64: u64, f64: u64);

/// An operation and its PE, in one register for the general path.
#[derive(Clone, Copy)]
#[repr(C)]
struct Aimed(c_int, AtomicOp);

#[inline(always)]
pub fn atomic<T: Word>(op: AtomicOp, operand: T) -> Atomic {
    Atomic { op, width: size_of::<T>() as u8, operand: operand.to_word(), compare: 0 }
}

#[inline(always)]
fn compare_swap<T: Word>(expected: T, value: T) -> Atomic {
    Atomic { compare: expected.to_word(), ..atomic(AtomicOp::CompareSwap, value) }
}

#[inline(always)]
pub fn mapped(word: *mut u8, width: u8, pe: usize) -> Option<*mut u8> {
    direct::scalar(word, pe).filter(|_| (word as usize).is_multiple_of(width.into()))
}

#[inline(always)]
pub unsafe fn update<T>(word: *mut T, atomic: Atomic, pe: c_int, ctx: Ctx, call: Call) {
    general_path! {
        fn generally(word: *mut u8, operand: u64, aimed: Aimed, width: u8, ctx: Ctx, call: Call) {
            let Aimed(pe, op) = aimed;
            call.on_context(ctx, |context| context.atomic(word, Atomic { op, width, operand, compare: 0 }, pe));
        }
    }
    // SAFETY: the lookup checks the word, and so does the general path.
    unsafe {
        match mapped(word.cast(), atomic.width, ctx.world_pe(pe)) {
            Some(there) => _ = shm::apply(there, atomic),
            None => generally(word.cast(), atomic.operand, Aimed(pe, atomic.op), atomic.width, ctx, call),
        }
    }
}

#[inline(always)]
unsafe fn fetch<T: Word>(word: *mut T, atomic: Atomic, pe: c_int, ctx: Ctx, call: Call) -> T {
    general_path! {
        fn generally[T: Word](word: *mut u8, operand: u64, aimed: Aimed, compare: u64, ctx: Ctx, call: Call) -> T {
            let Aimed(pe, op) = aimed;
            let atomic = Atomic { op, width: size_of::<T>() as u8, operand, compare };
            T::from_word(call.on_context(ctx, |context| context.fetch_atomic(word, atomic, pe)))
        }
    }
    // SAFETY: the lookup checks the word, and so does the general path.
    unsafe {
        match mapped(word.cast(), atomic.width, ctx.world_pe(pe)) {
            Some(there) => T::from_word(shm::apply(there, atomic)),
            None => generally(word.cast(), atomic.operand, Aimed(pe, atomic.op), atomic.compare, ctx, call),
        }
    }
}

#[inline(always)]
unsafe fn fetch_later<T: Word>(
    fetched: *mut T,
    word: *mut T,
    atomic: Atomic,
    pe: c_int,
    ctx: Ctx,
    call: Call,
) {
    #[cold]
    #[inline(never)]
    unsafe fn generally(fetched: *mut u8, word: *mut u8, atomic: Atomic, pe: c_int, ctx: Ctx, call: Call) {
        // SAFETY: the C caller vouches for `fetched`.
        call.on_context(ctx, |context| unsafe { context.fetch_atomic_later(fetched, word, atomic, pe) });
    }
    // SAFETY: the lookup checks the word, and the C caller vouches for `fetched`.
    unsafe {
        match mapped(word.cast(), atomic.width, ctx.world_pe(pe)) {
            Some(there) if !fetched.is_null() => {
                fetched.write_unaligned(T::from_word(shm::apply(there, atomic)))
            }
            _ => generally(fetched.cast(), word.cast(), atomic, pe, ctx, call),
        }
    }
}

/// An operation that returns the old value, at once or by the next quiet.
macro_rules! fetching {
    ($name:literal, $type:ty, $operation:expr, ($($operand:ident),*) => $atomic:expr) => {
        export_with_context! {
            fast:
            [$name, "_atomic_", $operation](ctx, dest: *mut $type $(, $operand: $type)*, pe: c_int) -> $type {
                fetch(dest, $atomic, pe, ctx, CALL)
            }
        }
        export_with_context! {
            [$name, "_atomic_", $operation, "_nbi"](ctx, fetched: *mut $type, dest: *mut $type $(, $operand: $type)*, pe: c_int) {
                fetch_later(fetched, dest, $atomic, pe, ctx, CALL)
            }
        }
    };
}

/// An operation in its plain and its fetching forms.
macro_rules! updating {
    ($name:literal, $type:ty, $plain:literal, $fetching:literal, ($($operand:ident),*) => $atomic:expr) => {
        export_with_context! {
            fast:
            [$name, "_atomic_", $plain](ctx, dest: *mut $type $(, $operand: $type)*, pe: c_int) {
                update(dest, $atomic, pe, ctx, CALL)
            }
        }
        fetching!($name, $type, $fetching, ($($operand),*) => $atomic);
    };
}

macro_rules! extended {
    ($name:literal, $type:ty) => {
        fetching!($name, $type, "fetch", () => atomic(AtomicOp::Fetch, 0 as $type));
        fetching!($name, $type, "swap", (value) => atomic(AtomicOp::Swap, value));
        export_with_context! {
            fast:
            [$name, "_atomic_set"](ctx, dest: *mut $type, value: $type, pe: c_int) {
                update(dest, atomic(AtomicOp::Set, value), pe, ctx, CALL)
            }
        }
    };
}
for_extended_amo_types!(extended);

macro_rules! standard {
    ($name:literal, $type:ty) => {
        fetching!($name, $type, "compare_swap", (expected, value) => compare_swap(expected, value));
        updating!($name, $type, "inc", "fetch_inc", () => atomic(AtomicOp::Add, 1 as $type));
        updating!($name, $type, "add", "fetch_add", (value) => atomic(AtomicOp::Add, value));
    };
}
for_standard_amo_types!(standard);

macro_rules! bitwise {
    ($name:literal, $type:ty) => {
        updating!($name, $type, "and", "fetch_and", (value) => atomic(AtomicOp::And, value));
        updating!($name, $type, "or", "fetch_or", (value) => atomic(AtomicOp::Or, value));
        updating!($name, $type, "xor", "fetch_xor", (value) => atomic(AtomicOp::Xor, value));
    };
}
for_bitwise_amo_types!(bitwise);

macro_rules! deprecated_extended {
    ($name:literal, $type:ty) => {
        export! {
            fast:
            ["shmem_", $name, "_fetch"](source: *mut $type, pe: c_int) -> $type {
                fetch(source, atomic(AtomicOp::Fetch, 0 as $type), pe, Ctx::DEFAULT, CALL)
            }
            ["shmem_", $name, "_set"](dest: *mut $type, value: $type, pe: c_int) {
                update(dest, atomic(AtomicOp::Set, value), pe, Ctx::DEFAULT, CALL)
            }
            ["shmem_", $name, "_swap"](dest: *mut $type, value: $type, pe: c_int) -> $type {
                fetch(dest, atomic(AtomicOp::Swap, value), pe, Ctx::DEFAULT, CALL)
            }
        }
    };
}
for_types!(deprecated_extended: "int" "long" "longlong" "float" "double");

macro_rules! deprecated_standard {
    ($name:literal, $type:ty) => {
        export! {
            fast:
            ["shmem_", $name, "_cswap"](dest: *mut $type, expected: $type, value: $type, pe: c_int) -> $type {
                fetch(dest, compare_swap(expected, value), pe, Ctx::DEFAULT, CALL)
            }
            ["shmem_", $name, "_finc"](dest: *mut $type, pe: c_int) -> $type {
                fetch(dest, atomic(AtomicOp::Add, 1 as $type), pe, Ctx::DEFAULT, CALL)
            }
            ["shmem_", $name, "_inc"](dest: *mut $type, pe: c_int) {
                update(dest, atomic(AtomicOp::Add, 1 as $type), pe, Ctx::DEFAULT, CALL)
            }
            ["shmem_", $name, "_fadd"](dest: *mut $type, value: $type, pe: c_int) -> $type {
                fetch(dest, atomic(AtomicOp::Add, value), pe, Ctx::DEFAULT, CALL)
            }
            ["shmem_", $name, "_add"](dest: *mut $type, value: $type, pe: c_int) {
                update(dest, atomic(AtomicOp::Add, value), pe, Ctx::DEFAULT, CALL)
            }
        }
    };
}
for_types!(deprecated_standard: "int" "long" "longlong");

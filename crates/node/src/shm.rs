//! Copies and atomics on mapped memory. The target of a remote operation applies it with these too,
//! which is why atomics from every PE exclude each other.

use crate::operands::{Atomic, AtomicOp, Strided};
use oxshmem_base::racy;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering, fence};
use std::{convert::Infallible, ptr};

pub use oxshmem_base::racy::copy;

#[inline(always)]
unsafe fn copy_as<T>(dest: *mut u8, source: *const u8) {
    // SAFETY: the caller vouches for one `T` on each side.
    unsafe { dest.cast::<T>().write_unaligned(source.cast::<T>().read_unaligned()) }
}

/// # Safety
/// Every block of `shape` is readable from `source` and writable from `dest`.
pub unsafe fn copy_strided(dest: *mut u8, source: *const u8, shape: Strided) {
    #[inline(always)]
    fn each(mut dest: *mut u8, mut source: *const u8, shape: Strided, copy: impl Fn(*mut u8, *const u8)) {
        for _ in 0..shape.count {
            copy(dest, source);
            dest = dest.wrapping_offset(shape.dest_stride);
            source = source.wrapping_offset(shape.source_stride);
        }
    }
    // SAFETY: each closure copies one block, for which the caller vouches.
    unsafe {
        match shape.block {
            block if shape.dest_stride == block as isize && shape.source_stride == block as isize => {
                copy(dest, source, block * shape.count);
            }
            // Rust programs may race, and the plain accesses below must not.
            4 if racy::is_allowed() => each(dest, source, shape, |to, from| copy(to, from, 4)),
            8 if racy::is_allowed() => each(dest, source, shape, |to, from| copy(to, from, 8)),
            block if racy::is_allowed() => each(dest, source, shape, |to, from| copy(to, from, block)),
            1 => each(dest, source, shape, |to, from| copy_as::<u8>(to, from)),
            2 => each(dest, source, shape, |to, from| copy_as::<u16>(to, from)),
            4 => each(dest, source, shape, |to, from| copy_as::<u32>(to, from)),
            8 => each(dest, source, shape, |to, from| copy_as::<u64>(to, from)),
            16 => each(dest, source, shape, |to, from| copy_as::<u128>(to, from)),
            block => each(dest, source, shape, |to, from| ptr::copy(from, to, block)),
        }
    }
}

/// Applies `atomic` and returns the old value (0 for `Set`).
///
/// # Safety
/// `word` is valid and aligned for `atomic.width` bytes.
#[inline(always)]
pub unsafe fn apply(word: *mut u8, atomic: Atomic) -> u64 {
    // SAFETY: the caller vouches for the word.
    unsafe {
        if !atomic.op.is_composed() {
            return apply_basic(word, atomic);
        }
        let Ok(old) = atomic.by_compare_swap(
            #[inline(always)]
            |step| Ok::<_, Infallible>(apply_basic(word, step)),
        );
        old
    }
}

#[inline(always)]
unsafe fn apply_basic(word: *mut u8, atomic: Atomic) -> u64 {
    // Every write releases and every read acquires. So a signal publishes the put before it, a
    // lock's hand-over publishes the critical section, and programs can build their own locks.
    use Ordering::{AcqRel, Acquire, Release};
    macro_rules! on {
        ($atomic:ty, $bits:ty) => {{
            // SAFETY: the caller vouches for the word.
            let word = unsafe { <$atomic>::from_ptr(word.cast()) };
            let operand = atomic.operand as $bits;
            u64::from(match atomic.op {
                AtomicOp::Fetch => word.load(Acquire),
                AtomicOp::Set => {
                    word.store(operand, Release);
                    0
                }
                AtomicOp::Swap => word.swap(operand, AcqRel),
                AtomicOp::CompareSwap => {
                    let (Ok(old) | Err(old)) =
                        word.compare_exchange(atomic.compare as $bits, operand, AcqRel, Acquire);
                    old
                }
                AtomicOp::Add => word.fetch_add(operand, AcqRel),
                AtomicOp::And => word.fetch_and(operand, AcqRel),
                AtomicOp::Or => word.fetch_or(operand, AcqRel),
                AtomicOp::Xor => word.fetch_xor(operand, AcqRel),
                _ => unreachable!("`apply` composes the others"),
            })
        }};
    }
    if atomic.width == 8 { on!(AtomicU64, u64) } else { on!(AtomicU32, u32) }
}

/// Writes a fetched value where the caller asked for it.
///
/// # Safety
/// `dest` is writable for `width` bytes.
#[inline(always)]
pub unsafe fn store_fetched(dest: *mut u8, width: u8, value: u64) {
    // SAFETY: each branch writes `width` bytes.
    unsafe {
        if width == 8 {
            dest.cast::<u64>().write_unaligned(value)
        } else {
            dest.cast::<u32>().write_unaligned(value as u32)
        }
    }
}

/// Orders earlier stores ahead of later ones. Pairs with the acquiring load of a wait or test.
#[inline(always)]
pub fn order_stores() {
    fence(Ordering::Release);
}

/// Makes earlier stores visible before any later load. Without the full fence, on x86 too, two PEs
/// could each miss the other's completed put.
#[inline(always)]
pub fn complete_stores() {
    fence(Ordering::SeqCst);
}

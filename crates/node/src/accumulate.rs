//! `dest += scale * source` on mapped memory.
//!
//! Invariant: an element changes only under the lock of the stripe in which it starts. The locks are
//! in the node's shared file, so the owner, its neighbours and its network handler all exclude each other. A holder
//! takes no second lock and waits for nothing.

use crate::stripes::{StripeLock, Stripes};
use crate::{memory::Place, node_shared::NodeShared, operands::Strided};
use oxshmem_base::codec::{Field, Reader, Sink};
use oxshmem_base::{racy, values::Complex};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// The bytes under one hold of a lock: about a microsecond of work.
const STRIPE: usize = 16 << 10;
/// Polls of a held lock before the holder is taken to be off its CPU.
const SPINS: u32 = 200;

/// The types that can be accumulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    I32,
    I64,
    F32,
    F64,
    ComplexF32,
    ComplexF64,
}

impl Number {
    /// In the order of their numbers.
    pub const ALL: [Self; 6] =
        [Self::I32, Self::I64, Self::F32, Self::F64, Self::ComplexF32, Self::ComplexF64];

    pub fn size(self) -> usize {
        match self {
            Self::I32 | Self::F32 => 4,
            Self::I64 | Self::F64 | Self::ComplexF32 => 8,
            Self::ComplexF64 => 16,
        }
    }
}

/// # Safety
/// The type has no padding, every bit pattern is a value, and its size is that of `NUMBER`.
#[doc(hidden)]
pub unsafe trait Scalable: Copy {
    const NUMBER: Number;
    /// Never fused, so that the result is the same on every CPU and by every route.
    fn plus_scaled(self, scale: Self, source: Self) -> Self;
}

macro_rules! scalable {
    ($($type:ty: $number:ident),+ => |$sum:ident, $a:ident, $b:ident| $result:expr) => {$(
        // SAFETY: it is one or two plain numbers.
        unsafe impl Scalable for $type {
            const NUMBER: Number = Number::$number;

            #[inline(always)]
            fn plus_scaled(self, $a: Self, $b: Self) -> Self {
                let $sum = self;
                $result
            }
        }
    )+};
}
scalable!(i32: I32, i64: I64 => |sum, a, b| sum.wrapping_add(a.wrapping_mul(b)));
scalable!(f32: F32, f64: F64 => |sum, a, b| sum + a * b);
scalable!(Complex<f32>: ComplexF32, Complex<f64>: ComplexF64 => |sum, a, b| Complex {
    re: sum.re + (a.re * b.re - a.im * b.im),
    im: sum.im + (a.re * b.im + a.im * b.re),
});

/// A factor, which also says what the elements are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub number: Number,
    pub bits: [u64; 2],
}

impl Field<'_> for Scale {
    fn write(self, out: &mut impl Sink) {
        (self.number as u8).write(out);
        self.bits.write(out);
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        let number = *Number::ALL.get(usize::from(u8::read(from)?))?;
        Some(Self { number, bits: Field::read(from)? })
    }
}

impl Scale {
    #[inline]
    pub fn of<T: Scalable>(factor: T) -> Self {
        let mut bits = [0u64; 2];
        // SAFETY: no number is larger than `bits`, or has padding.
        unsafe { bits.as_mut_ptr().cast::<T>().write_unaligned(factor) };
        Self { number: T::NUMBER, bits }
    }

    fn kernel(self) -> Kernel {
        match self.number {
            Number::I32 => kernel::<i32>(),
            Number::I64 => kernel::<i64>(),
            Number::F32 => kernel::<f32>(),
            Number::F64 => kernel::<f64>(),
            Number::ComplexF32 => kernel::<Complex<f32>>(),
            Number::ComplexF64 => kernel::<Complex<f64>>(),
        }
    }
}

/// Works on `len` bytes, a whole number of elements that need no alignment.
type Kernel = unsafe fn(dest: *mut u8, source: *const u8, len: usize, scale: &[u64; 2]);

fn kernel<T: Scalable>() -> Kernel {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn wide<T: Scalable>(dest: *mut u8, source: *const u8, len: usize, scale: &[u64; 2]) {
            // SAFETY: the caller vouches for the arrays.
            unsafe { add_scaled::<T>(dest, source, len, scale) }
        }
        return wide::<T>;
    }
    add_scaled::<T>
}

#[inline(always)]
unsafe fn add_scaled<T: Scalable>(dest: *mut u8, source: *const u8, len: usize, scale: &[u64; 2]) {
    let (dest, source) = (dest.cast::<T>(), source.cast::<T>());
    // SAFETY: any bits are a `T`, and the caller vouches for `len` bytes of both arrays.
    unsafe {
        let scale = scale.as_ptr().cast::<T>().read_unaligned();
        for at in 0..len / size_of::<T>() {
            let sum = dest.add(at).read_unaligned().plus_scaled(scale, source.add(at).read_unaligned());
            dest.add(at).write_unaligned(sum);
        }
    }
}

/// Adds blocks to one PE's memory. It keeps a lock from one block to the next, so drop it before any wait.
pub struct Adder<'a, W> {
    stripes: &'a Stripes,
    ticket: u32,
    scale: Scale,
    kernel: Kernel,
    /// A stripe's number and its lock.
    held: Option<(usize, &'a StripeLock)>,
    await_free: W,
}

impl<W> Adder<'_, W> {
    #[inline]
    fn release(&mut self) {
        if let Some((_, lock)) = self.held.take() {
            // Pairs with the exchange in `hold`, and publishes the sums.
            lock.0.store(0, Release);
        }
    }
}

impl<W> Drop for Adder<'_, W> {
    fn drop(&mut self) {
        self.release();
    }
}

impl<'a, E, W: FnMut(&StripeLock) -> Result<(), E>> Adder<'a, W> {
    /// `await_free` blocks until it has seen a lock free, and is called with none held.
    pub fn new(node_shared: &'a NodeShared, owner_local_rank: usize, scale: Scale, await_free: W) -> Self {
        let (stripes, ticket) =
            (node_shared.stripes(owner_local_rank), node_shared.own_local_rank() as u32 + 1);
        Self { stripes, ticket, scale, kernel: scale.kernel(), held: None, await_free }
    }

    fn hold(&mut self, stripe: usize) -> Result<(), E> {
        self.release();
        let lock = self.stripes.lock_of(stripe);
        while lock.0.compare_exchange(0, self.ticket, Acquire, Relaxed).is_err() {
            let freed = (0..SPINS).any(|_| {
                std::hint::spin_loop();
                lock.holder().is_none()
            });
            if !freed {
                (self.await_free)(lock)?;
            }
        }
        self.held = Some((stripe, lock));
        Ok(())
    }

    /// # Safety
    /// `dest` is the owner's memory at `place`. Both sides hold `len` bytes, a whole number of elements.
    #[inline]
    pub unsafe fn add(
        &mut self,
        place: Place,
        dest: *mut u8,
        source: *const u8,
        len: usize,
    ) -> Result<(), E> {
        let (mut done, element_mask) = (0, self.scale.number.size() - 1);
        while done < len {
            let at = place.0 as usize + done;
            if self.held.is_none_or(|(stripe, _)| stripe != at / STRIPE) {
                self.hold(at / STRIPE)?;
            }
            let run = ((STRIPE - at % STRIPE + element_mask) & !element_mask).min(len - done);
            // SAFETY: the run is inside both arrays, and the kernel was chosen for this CPU.
            unsafe {
                let add = |to, at, len| (self.kernel)(to, source.add(done + at), len, &self.scale.bits);
                if racy::is_allowed() {
                    racy::update(dest.add(done), run, add)
                } else {
                    add(dest.add(done), 0, run)
                }
            }
            done += run;
        }
        Ok(())
    }

    /// # Safety
    /// As for [`Self::add`], for every block of `shape`.
    pub unsafe fn add_strided(
        &mut self,
        place: Place,
        dest: *mut u8,
        source: *const u8,
        shape: Strided,
    ) -> Result<(), E> {
        shape.offsets().try_for_each(|(to, from)| {
            // SAFETY: the caller vouches for this block.
            unsafe { self.add(place.plus(to), dest.offset(to), source.offset(from), shape.block) }
        })
    }
}

//! What differs between processors: branch layout, prefetching, and the best way to copy much.

/// From here on, [`copy_long`] may beat the C library. It loses on copies that nearly fit the second-level cache.
pub const LONG_COPY: usize = 2 << 20;

/// How many elements ahead a loop over scattered ones prefetches: about the misses that a core keeps under way.
pub const PREFETCHED: usize = 24;

/// Cascade Lake and Cooper Lake count too.
pub fn is_skylake_xeon() -> bool {
    #[cfg(target_arch = "x86_64")]
    {
        const FAMILY_AND_MODEL: u32 = 0x0fff_0ff0;
        const FAMILY_6_MODEL_85: u32 = 0x0005_0650;
        // Asking is slow in a virtual machine.
        static SIGNATURE: std::sync::OnceLock<u32> = std::sync::OnceLock::new();
        #[allow(unused_unsafe, reason = "older compilers need it")]
        // SAFETY: every x86-64 processor has this leaf.
        let signature = SIGNATURE.get_or_init(|| unsafe { std::arch::x86_64::__cpuid(1) }.eax);
        signature & FAMILY_AND_MODEL == FAMILY_6_MODEL_85
    }
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Has the compiler lay this branch out of line, so that the other runs without a jump.
#[cold]
#[inline(always)]
pub fn unlikely() {}

/// Asks for the line at `address`, in order to read it soon. Any address will do.
#[inline(always)]
pub fn prefetch(address: *const u8) {
    // SAFETY: a prefetch changes no memory and never faults.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!("prefetcht0 [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}

/// Asks for the line at `address`, in order to write it soon. Any address will do.
#[inline(always)]
pub fn prefetch_for_write(address: *const u8) {
    // SAFETY: a prefetch changes no memory and never faults.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!("prefetchw [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("prfm pstl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}

/// Copies at least [`LONG_COPY`] bytes, which may overlap.
///
/// # Safety
/// `source` is readable and `dest` writable for `len` bytes.
#[inline(never)]
pub unsafe extern "C" fn copy_long(dest: *mut u8, source: *const u8, len: usize) {
    #[cfg(target_arch = "x86_64")]
    if dest.addr().abs_diff(source.addr()) >= len && is_skylake_xeon() && is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2, the ranges are apart, and the caller vouches for them.
        return unsafe { skylake::copy(dest, source, len) };
    }
    // SAFETY: the caller vouches for both ranges.
    unsafe { std::ptr::copy(source, dest, len) }
}

/// Beyond a Skylake Xeon's second-level cache, a loop that prefetches beats the C library's string move.
#[cfg(target_arch = "x86_64")]
mod skylake {
    use std::arch::x86_64::{__m256i, _mm256_loadu_si256, _mm256_store_si256};

    /// # Safety
    /// The ranges are valid for `len` bytes, which is more than a line, and do not overlap.
    #[target_feature(enable = "avx2")]
    pub unsafe fn copy(dest: *mut u8, source: *const u8, len: usize) {
        const STEP: usize = 128;
        const AHEAD: usize = 512;
        let mut done = dest.align_offset(64);
        // SAFETY: every access is below `len`, and the vector stores start at an aligned address.
        unsafe {
            dest.copy_from_nonoverlapping(source, 64);
            // A prefetch past the end would take a line from whoever works there.
            while done + AHEAD + STEP <= len {
                let (to, from) = (dest.add(done), source.add(done).cast::<__m256i>());
                super::prefetch_for_write(to.add(AHEAD));
                super::prefetch_for_write(to.add(AHEAD + 64));
                let vectors = [0, 1, 2, 3].map(|index| _mm256_loadu_si256(from.add(index)));
                for (index, vector) in vectors.into_iter().enumerate() {
                    _mm256_store_si256(to.cast::<__m256i>().add(index), vector);
                }
                done += STEP;
            }
            dest.add(done).copy_from_nonoverlapping(source.add(done), len - done);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(copy: impl Fn(*mut u8, *const u8, usize), to: usize, from: usize, len: usize) {
        let mut bytes = Vec::from_iter(0..251u8).repeat((to.max(from) + len) / 251 + 2);
        let mut expected = bytes.clone();
        expected.copy_within(from..from + len, to);
        let start = bytes.as_mut_ptr();
        copy(start.wrapping_add(to), start.wrapping_add(from), len);
        assert!(bytes == expected, "{len} bytes from {from} to {to}");
    }

    #[test]
    fn a_long_copy_may_overlap() {
        for (to, from) in [(35, 3), (3, 35), (LONG_COPY - 1, 0), (LONG_COPY, 0), (1, LONG_COPY + 9)] {
            // SAFETY: both ranges are inside the bytes of `check`.
            check(|to, from, len| unsafe { copy_long(to, from, len) }, to, from, LONG_COPY);
        }
    }

    #[test]
    #[cfg(target_arch = "x86_64")]
    fn the_prefetching_loop_moves_exactly_its_bytes() {
        assert!(is_x86_feature_detected!("avx2"), "this test needs AVX2");
        for (skew, len) in (0..64).flat_map(|skew| (600..900).map(move |len| (skew, len))) {
            // SAFETY: the processor has AVX2, and the ranges lie apart inside the bytes of `check`.
            check(|to, from, len| unsafe { skylake::copy(to, from, len) }, 1000 + skew, 3, len);
        }
    }
}

//! Tells valgrind which memory is in use. Without valgrind, and off x86-64, this does nothing.

use std::ops::Range;

/// Memcheck's `MAKE_MEM_NOACCESS` and `MAKE_MEM_DEFINED`.
const NO_ACCESS: usize = 0x4d43_0000;
const DEFINED: usize = NO_ACCESS + 2;

/// The leak check skips these addresses. Reading a sparse file would fill it, which takes minutes.
pub fn hide(addresses: Range<usize>) {
    request([NO_ACCESS, addresses.start, addresses.len(), 0, 0, 0]);
}

pub fn reveal(addresses: Range<usize>) {
    request([DEFINED, addresses.start, addresses.len(), 0, 0, 0]);
}

#[cfg(target_arch = "x86_64")]
fn request(words: [usize; 6]) {
    // SAFETY: the rotations add up to whole turns and the exchange is with itself, so on a real CPU only
    // the flags change. Valgrind reads `words` and answers in rdx.
    unsafe {
        std::arch::asm!(
            "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
            in("rax") words.as_ptr(), inout("rdx") 0usize => _, options(nostack),
        );
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn request(_: [usize; 6]) {}

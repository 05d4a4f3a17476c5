//! The CPUs that a thread may run on. The calls go through the C library, where a simulated machine answers.

use crate::os::checked;
use std::io;

/// The most that a kernel can be built for. The C library's own set ends at 1,024.
const MAX_CPUS: usize = 8192;

#[derive(Clone)]
pub struct Affinity(Box<[u64; MAX_CPUS / 64]>);

impl Affinity {
    pub fn new(cpus: &[usize]) -> Self {
        let mut words = Box::new([0; MAX_CPUS / 64]);
        cpus.iter().filter(|&&cpu| cpu < MAX_CPUS).for_each(|cpu| words[cpu / 64] |= 1 << (cpu % 64));
        Self(words)
    }

    /// Binds the calling thread. It neither allocates nor locks, so it may run between fork and exec.
    pub fn apply(&self) -> io::Result<()> {
        // SAFETY: the kernel reads no more than the given size.
        checked(unsafe { libc::sched_setaffinity(0, MAX_CPUS / 8, self.0.as_ptr().cast()) }).map(drop)
    }
}

/// The calling thread's CPUs in rising order, or none where the kernel will not say.
pub fn allowed_cpus() -> Vec<usize> {
    let mut words = [0u64; MAX_CPUS / 64];
    // SAFETY: the kernel writes no more than the given size.
    unsafe { libc::sched_getaffinity(0, MAX_CPUS / 8, words.as_mut_ptr().cast()) };
    let bits = |(at, word): (usize, u64)| {
        (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| at * 64 + bit)
    };
    words.into_iter().enumerate().filter(|&(_, word)| word != 0).flat_map(bits).collect()
}

//! Asks the program's OpenMP runtime, if it has one, where a thread is.

use std::ffi::c_int;

pub struct OpenMp(Option<extern "C" fn() -> c_int>);

impl OpenMp {
    pub fn find() -> Self {
        // SAFETY: OpenMP fixes the function's signature, and its runtimes are not unloaded.
        Self(
            unsafe { libloading::os::unix::Library::this().get(b"omp_get_level\0") }.ok().map(|level| *level),
        )
    }

    /// Whether this thread is inside a parallel construct, even one with a single thread.
    #[inline]
    pub fn in_parallel(&self) -> bool {
        self.0.is_some_and(|level| level() > 0)
    }
}

//! What the profiler and `oshprof` share.

pub mod format;

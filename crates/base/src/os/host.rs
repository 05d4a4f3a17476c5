//! Facts about this host and process.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher, RandomState};
use std::os::unix::fs::MetadataExt;

/// A hash that every process of a job computes alike.
pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub fn random() -> u64 {
    std::hash::BuildHasher::hash_one(&RandomState::new(), std::process::id())
}

pub fn name() -> String {
    fs::read_to_string("/proc/sys/kernel/hostname").unwrap_or_default().trim().to_owned()
}

/// Equal for processes that run on one kernel, and so compete for its CPUs.
pub fn kernel_id() -> u64 {
    fingerprint(fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap_or_else(|_| name()))
}

/// Processes reach each other's abstract sockets only inside one network namespace.
pub fn network_namespace() -> u64 {
    fs::metadata("/proc/self/ns/net").map_or(0, |namespace| namespace.ino())
}

/// The CPUs that this thread may run on, one bit each, without trailing zero bytes.
pub fn allowed_cpus() -> Vec<u8> {
    let mut mask = vec![0u8; 1024];
    // SAFETY: the kernel writes at most `mask.len()` bytes.
    unsafe { libc::syscall(libc::SYS_sched_getaffinity, 0, mask.len(), mask.as_mut_ptr()) };
    mask.truncate(mask.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
    mask
}

/// The threads of this process; `None` without /proc.
pub fn thread_count() -> Option<usize> {
    super::capacity::field(&fs::read_to_string("/proc/self/status").ok()?, "Threads:")
}

//! This process's threads, as `/proc` shows them.

use std::fs;

pub fn own_id() -> i32 {
    // SAFETY: `gettid` has no preconditions.
    unsafe { libc::syscall(libc::SYS_gettid) as i32 }
}

/// `None` without `/proc`.
pub fn ids() -> Option<Vec<i32>> {
    let entries = fs::read_dir("/proc/self/task").ok()?.flatten();
    Some(entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect())
}

/// Whether the thread sleeps until another wakes it: in a join, on a mutex or in an idle pool.
pub fn is_parked(thread: i32) -> bool {
    let call = fs::read_to_string(format!("/proc/self/task/{thread}/syscall")).unwrap_or_default();
    let words: Vec<_> = call.split_whitespace().collect();
    // The call's number, then the futex's address, operation, value and timeout.
    matches!(words[..], [number, _, _, _, "0x0", ..] if number.parse() == Ok(libc::SYS_futex))
}

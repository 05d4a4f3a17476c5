//! System calls, and what `/proc` and `/sys` say about this machine.

pub mod capacity;
pub mod descriptors;
pub mod host;
pub mod mapping;

use std::io::{self, Write};

/// Turns a system call's -1 into the error it stands for.
pub fn checked<T: PartialEq + From<i8>>(result: T) -> io::Result<T> {
    if result == T::from(-1) { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// Repeats a system call that a signal handler interrupted.
pub fn uninterrupted<T>(mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match call() {
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Prints a line on standard error in one write, so that PEs do not mix their lines.
pub fn say(line: &str) {
    // With standard error closed there is nowhere left to report to.
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Flushes every C stream.
pub fn flush_c_streams() {
    // SAFETY: a null stream is the documented way to name all streams.
    unsafe { libc::fflush(std::ptr::null_mut()) };
}

/// A panic ends the job, so a poisoned lock is never more than an echo of one.
#[inline(always)]
pub fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

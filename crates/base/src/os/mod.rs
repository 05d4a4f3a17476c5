//! System calls, and what `/proc` and `/sys` say about this machine.

pub mod capacity;
pub mod cpu;
pub mod descriptors;
pub mod environment;
pub mod float;
pub mod host;
pub mod loader;
pub mod machine;
pub mod mapping;
mod mutex;
pub mod openmp;
pub mod placement;
pub mod sparse_table;
pub mod stdio;
pub mod suspend;
pub mod thread_sanitizer;
pub mod threads;
pub mod valgrind;

pub use mutex::{MutexGuard, locked};
pub use stdio::flush_c_streams;

use std::fs::File;
use std::io::{self, Write};
use std::{mem::ManuallyDrop, os::fd::FromRawFd, thread::JoinHandle};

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
    // SAFETY: the descriptor is only written to. `io::stderr` has a lock, which a stopped thread may hold.
    let mut stderr = ManuallyDrop::new(unsafe { File::from_raw_fd(libc::STDERR_FILENO) });
    // With standard error closed there is nowhere left to report to.
    let _ = stderr.write_all(format!("{line}\n").as_bytes());
}

/// Threads that `start` creates inherit its mask, so the program's signals never go to them.
pub fn without_signals<R>(start: impl FnOnce() -> R) -> R {
    // SAFETY: all zero is a valid signal set, and each call gets pointers to live ones.
    unsafe {
        let (mut all, mut before) = (std::mem::zeroed(), std::mem::zeroed());
        libc::sigfillset(&mut all);
        // A fault must reach its handler on the thread that caused it.
        for fault in [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE] {
            libc::sigdelset(&mut all, fault);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, &all, &mut before);
        let result = start();
        libc::pthread_sigmask(libc::SIG_SETMASK, &before, std::ptr::null_mut());
        result
    }
}

pub fn spawn_without_signals(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    let _inherited = float::DefaultEnvironment::enter();
    without_signals(|| std::thread::Builder::new().name(name.into()).spawn(work))
}

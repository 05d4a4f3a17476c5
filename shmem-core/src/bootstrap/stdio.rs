//! The program's standard streams.

use crate::os::{flush_c_streams, say};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::os::unix::fs::FileTypeExt;
use std::time::{Duration, Instant};

unsafe extern "C" {
    static mut stdout: *mut libc::FILE;
    fn __fbufsize(stream: *mut libc::FILE) -> usize;
}

pub fn report(message: Option<&str>) {
    message.inspect(|message| say(message));
}

/// Gives the launcher up to a second to read this PE's output. It may stop reading once it is told to abort.
pub fn await_reader() {
    let start = Instant::now();
    let is_unread = |fd: BorrowedFd<'_>| {
        let kind =
            std::fs::metadata(format!("/proc/self/fd/{}", fd.as_raw_fd())).map(|file| file.file_type());
        kind.is_ok_and(|kind| kind.is_fifo()) && rustix::io::ioctl_fionread(fd).is_ok_and(|bytes| bytes > 0)
    };
    while (is_unread(std::io::stdout().as_fd()) || is_unread(std::io::stderr().as_fd()))
        && start.elapsed() < Duration::from_secs(1)
    {
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// C buffers a pipe by the block, which would delay a PE's lines and lose them if it is killed.
pub fn buffer_stdout_by_line() {
    const BYTES: usize = 4096;
    // Static, since leak checkers would report an allocated one after the C library has let go of it.
    static mut BUFFER: [libc::c_char; BYTES] = [0; BYTES];
    let kind = std::fs::metadata("/proc/self/fd/1").map(|file| file.file_type());
    if !kind.is_ok_and(|kind| kind.is_fifo() || kind.is_socket()) {
        return;
    }
    // SAFETY: `stdout` is the C library's own stream, and nothing else uses the buffer.
    unsafe {
        // A one-byte buffer means that the program asked for none.
        if __fbufsize(stdout) != 1 {
            libc::fflush(stdout);
            // Without a new buffer, glibc does not fully switch a stream that has been written to.
            libc::setvbuf(stdout, (&raw mut BUFFER).cast(), libc::_IOLBF, BYTES);
        }
    }
}

/// Leaves a job that another PE has ended. Exit handlers are skipped, since init is under way.
pub fn flush_and_exit(status: i32) -> ! {
    flush_c_streams();
    // SAFETY: `_exit` has no precondition.
    unsafe { libc::_exit(status) }
}

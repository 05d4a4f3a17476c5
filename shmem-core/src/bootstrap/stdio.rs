//! The program's standard streams.

use std::io::Write;
use std::os::unix::fs::FileTypeExt;

unsafe extern "C" {
    static mut stdout: *mut libc::FILE;
    fn __fbufsize(stream: *mut libc::FILE) -> usize;
}

/// Writes a line to standard error in one piece.
pub fn report(message: Option<&str>) {
    if let Some(message) = message {
        // With standard error closed there is nowhere left to report to.
        let _ = std::io::stderr().write_all(format!("{message}\n").as_bytes());
    }
}

/// C buffers a pipe by the block, which would delay a PE's lines and lose them if it is killed.
pub fn buffer_stdout_by_line() {
    const BYTES: usize = 4096;
    if !std::fs::metadata("/proc/self/fd/1").is_ok_and(|file| file.file_type().is_fifo()) {
        return;
    }
    // SAFETY: `stdout` is the C library's own stream, and the buffer is never freed.
    unsafe {
        // A one-byte buffer means that the program asked for none.
        if __fbufsize(stdout) != 1 {
            libc::fflush(stdout);
            // Without a new buffer, glibc does not fully switch a stream that has been written to.
            libc::setvbuf(stdout, libc::malloc(BYTES).cast(), libc::_IOLBF, BYTES);
        }
    }
}

/// Leaves a job that another PE has ended. Exit handlers are skipped, since init is under way.
pub fn flush_and_exit(status: i32) -> ! {
    // SAFETY: a null stream means every stream, and `_exit` has no precondition.
    unsafe {
        libc::fflush(std::ptr::null_mut());
        libc::_exit(status)
    }
}

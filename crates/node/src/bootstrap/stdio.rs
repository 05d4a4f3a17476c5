//! The program's standard streams.

use oxshmem_base::launchers::{OUTPUT_FILE, is_set};
use oxshmem_base::os::say;
use std::fs::FileType;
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

fn kind_of(fd: BorrowedFd<'_>) -> Option<FileType> {
    std::fs::metadata(format!("/proc/self/fd/{}", fd.as_raw_fd())).ok().map(|file| file.file_type())
}

/// Gives the launcher up to a second to read this PE's output. It may stop reading once it is told to abort.
pub fn await_reader() {
    let (start, output, errors) = (Instant::now(), std::io::stdout(), std::io::stderr());
    for fd in [output.as_fd(), errors.as_fd()] {
        let is_pipe = kind_of(fd).is_some_and(|kind| kind.is_fifo());
        while is_pipe
            && rustix::io::ioctl_fionread(fd).is_ok_and(|bytes| bytes > 0)
            && start.elapsed() < Duration::from_secs(1)
        {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

/// C buffers a pipe by the block, which would delay a PE's lines and lose them if it is killed.
pub fn buffer_stdout_by_line() {
    const BYTES: usize = 4096;
    // Static, since leak checkers would report an allocated one after the C library has let go of it.
    static mut BUFFER: [libc::c_char; BYTES] = [0; BYTES];
    let is_launchers = |kind: FileType| kind.is_fifo() || kind.is_socket() || is_set(OUTPUT_FILE);
    if !kind_of(std::io::stdout().as_fd()).is_some_and(is_launchers) {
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

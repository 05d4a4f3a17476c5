//! Writing to a launcher's socket.

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};

/// Like `write_all`, but a dead launcher gives an error where C programs would get SIGPIPE.
pub fn send_all(socket: BorrowedFd<'_>, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        // SAFETY: the pointer and length are those of a live slice.
        let sent =
            unsafe { libc::send(socket.as_raw_fd(), bytes.as_ptr().cast(), bytes.len(), libc::MSG_NOSIGNAL) };
        match usize::try_from(sent).map_err(|_| io::Error::last_os_error()) {
            Ok(sent) => bytes = &bytes[sent..],
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            Err(cause) => return Err(cause),
        }
    }
    Ok(())
}

//! Using a launcher's socket.

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::time::Instant;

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

/// Sleeps until a socket can be read, and returns the index of the first that can. A timeout set
/// on the socket itself would also apply to MPI's reads.
pub fn await_input(sockets: &[BorrowedFd<'_>], deadline: Option<Instant>) -> io::Result<usize> {
    let interest =
        |socket: &BorrowedFd<'_>| libc::pollfd { fd: socket.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    let mut interests: Vec<_> = sockets.iter().map(interest).collect();
    loop {
        let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let millis = left.map_or(-1, |left| left.as_micros().div_ceil(1000).try_into().unwrap_or(i32::MAX));
        // SAFETY: the pointer and length are those of a live vector.
        if unsafe { libc::poll(interests.as_mut_ptr(), interests.len() as _, millis) } < 0 {
            let cause = io::Error::last_os_error();
            if cause.kind() != io::ErrorKind::Interrupted {
                return Err(cause);
            }
        } else if let Some(index) = interests.iter().position(|interest| interest.revents != 0) {
            return Ok(index);
        } else if millis == 0 {
            return Err(io::ErrorKind::TimedOut.into());
        }
    }
}

//! Using a launcher's socket.

use oxshmem_base::os::{descriptors, uninterrupted};
use rustix::event::{PollFd, PollFlags};
use rustix::net::{SendFlags, send};
use std::{io, os::fd::BorrowedFd, time::Instant};

/// Like `write_all`, but a dead launcher gives an error where C programs would get SIGPIPE.
pub fn send_all(socket: BorrowedFd<'_>, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        bytes = &bytes[uninterrupted(|| Ok(send(socket, bytes, SendFlags::NOSIGNAL)?))?..];
    }
    Ok(())
}

/// Sleeps until a socket can be read, and returns the index of the first that can. A timeout set
/// on the socket itself would also apply to MPI's reads.
pub fn await_input(sockets: &[BorrowedFd<'_>], deadline: Option<Instant>) -> io::Result<usize> {
    let mut interests: Vec<_> = sockets.iter().map(|socket| PollFd::new(socket, PollFlags::IN)).collect();
    uninterrupted(|| descriptors::poll_until(&mut interests, deadline))?;
    interests.iter().position(|socket| !socket.revents().is_empty()).ok_or(io::ErrorKind::TimedOut.into())
}

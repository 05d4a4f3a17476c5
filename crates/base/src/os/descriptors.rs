//! Passing descriptors between processes, waiting for them, and telling whether a process lives.

use super::{checked, uninterrupted};
use rustix::event::{PollFd, poll};
use rustix::net::{
    self, RecvAncillaryBuffer, RecvAncillaryMessage, SendAncillaryBuffer, SendAncillaryMessage,
};
use std::fs::File;
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

/// The most files in one message.
pub const BATCH: usize = 64;
const SPACE: usize = rustix::cmsg_space!(ScmRights(BATCH));

/// Sends one byte, and `files` with it.
pub fn send(socket: &UnixStream, files: &[&File]) -> io::Result<()> {
    let borrowed: Vec<_> = files.iter().map(|file| file.as_fd()).collect();
    let mut space = [MaybeUninit::uninit(); SPACE];
    let mut control = SendAncillaryBuffer::new(&mut space);
    assert!(files.is_empty() || control.push(SendAncillaryMessage::ScmRights(&borrowed)));
    let start = Instant::now();
    loop {
        match net::sendmsg(socket, &[IoSlice::new(&[0])], &mut control, net::SendFlags::NOSIGNAL) {
            Ok(_) => return Ok(()),
            Err(rustix::io::Errno::INTR) => {}
            // The user's other jobs count against the limit on descriptors in flight, briefly.
            Err(rustix::io::Errno::TOOMANYREFS) if start.elapsed() < Duration::from_secs(10) => {
                std::thread::sleep(Duration::from_millis(1));
            }
            Err(cause) => return Err(cause.into()),
        }
    }
}

/// Receives what one `send` sent, which must be `count` files.
pub fn receive(socket: &UnixStream, count: usize) -> io::Result<Vec<File>> {
    let mut space = [MaybeUninit::uninit(); SPACE];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let flags = net::RecvFlags::CMSG_CLOEXEC;
    let got =
        uninterrupted(|| Ok(net::recvmsg(socket, &mut [IoSliceMut::new(&mut [0])], &mut control, flags)?))?;
    if got.bytes == 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    let mut files = Vec::with_capacity(count);
    for message in control.drain() {
        if let RecvAncillaryMessage::ScmRights(descriptors) = message {
            files.extend(descriptors.map(File::from));
        }
    }
    // The kernel drops the descriptors that do not fit in the table.
    if files.len() == count { Ok(files) } else { Err(io::Error::from_raw_os_error(libc::EMFILE)) }
}

/// Sleeps until one of `interests` is ready, `deadline` has passed or a signal handler has run.
pub fn poll_until(interests: &mut [PollFd<'_>], deadline: Option<Instant>) -> io::Result<usize> {
    let left = deadline.and_then(|end| end.saturating_duration_since(Instant::now()).try_into().ok());
    Ok(poll(interests, left.as_ref())?)
}

pub fn peer_is_same_user(socket: &UnixStream) -> bool {
    net::sockopt::socket_peercred(socket).is_ok_and(|peer| peer.uid == rustix::process::geteuid())
}

/// Locks one byte of `file` until this process ends or closes it. Children do not inherit the lock.
pub fn hold_byte(file: &File, byte: usize) -> io::Result<()> {
    lock_request(file, byte, libc::F_SETLK).map(drop)
}

/// Whether another process holds the byte.
pub fn byte_is_held(file: &File, byte: usize) -> bool {
    lock_request(file, byte, libc::F_GETLK).map_or(true, |lock| i32::from(lock.l_type) != libc::F_UNLCK)
}

fn lock_request(file: &File, byte: usize, command: i32) -> io::Result<libc::flock> {
    let mut lock =
        libc::flock { l_type: libc::F_WRLCK as _, l_whence: 0, l_start: byte as _, l_len: 1, l_pid: 0 };
    // SAFETY: both commands take a pointer to one `flock`.
    checked(unsafe { libc::fcntl(file.as_raw_fd(), command, &mut lock) })?;
    Ok(lock)
}

//! Has the kernel kill this process when `oshrun` is gone, even under a wrapper.
//!
//! The connection stays in the backlog of a socket that `oshrun` never accepts from. So it costs
//! `oshrun` no descriptor, and its only event is the hang-up, which is set to raise SIGKILL.

use std::os::fd::{AsRawFd, FromRawFd, IntoRawFd, OwnedFd};

/// Linux's number on every architecture; the `libc` crate does not have it for glibc.
const F_SETSIG: libc::c_int = 10;

/// Failure is not an error: this matters only when both of `oshrun`'s processes are killed at once.
pub fn hold(name: &str) {
    let mut address = libc::sockaddr_un { sun_family: libc::AF_UNIX as _, sun_path: [0; 108] };
    let Some(path) = address.sun_path.get_mut(1..=name.len()) else { return };
    path.iter_mut().zip(name.bytes()).for_each(|(to, byte)| *to = byte as _);
    let len = std::mem::offset_of!(libc::sockaddr_un, sun_path) + 1 + name.len();
    // Non-blocking, or a full backlog would make `connect` wait for ever.
    let kind = libc::SOCK_STREAM | libc::SOCK_CLOEXEC | libc::SOCK_NONBLOCK;
    // SAFETY: the descriptor is new and ours alone, and `address` holds `len` bytes.
    unsafe {
        let fd = libc::socket(libc::AF_UNIX, kind, 0);
        if fd < 0 {
            return;
        }
        let socket = OwnedFd::from_raw_fd(fd);
        if libc::connect(socket.as_raw_fd(), (&raw const address).cast(), len as _) == 0
            && libc::fcntl(fd, libc::F_SETOWN, libc::getpid()) == 0
            && libc::fcntl(fd, F_SETSIG, libc::SIGKILL) == 0
            && libc::fcntl(fd, libc::F_SETFL, libc::O_ASYNC | libc::O_NONBLOCK) == 0
        {
            // Open for the life of the process.
            let _ = socket.into_raw_fd();
        }
    }
}

//! Telling a dead peer from a slow one, over sockets.
//!
//! `tcp` reports neither a lost connection nor a refused one. It turns operations away and connects anew, for
//! ever. So once it has done that for a while, the kernel is asked whether anyone still listens at the address.

use rustix::net::{AddressFamily, SocketFlags, SocketType, socket_with};
use std::os::fd::{AsRawFd, OwnedFd};
use std::time::{Duration, Instant};

/// A connection to a live peer is up sooner, as a rule.
const FIRST_TRY: Duration = Duration::from_millis(100);

/// It lasts while a peer's operations are turned away.
pub struct Suspicion {
    since: Instant,
    /// It doubles, since each try waits in the backlog of a peer that is stopped.
    next_try: Duration,
    connecting: Option<OwnedFd>,
}

impl Suspicion {
    pub fn new() -> Self {
        Self { since: Instant::now(), next_try: FIRST_TRY, connecting: None }
    }

    /// `name` is the peer's socket address. It does not block.
    pub fn is_confirmed(&mut self, name: &[u8]) -> bool {
        if self.connecting.is_none() && self.since.elapsed() > self.next_try {
            self.next_try = 2 * self.since.elapsed();
            let flags = SocketFlags::CLOEXEC | SocketFlags::NONBLOCK;
            let family =
                name.first_chunk().map(|&family| AddressFamily::from_raw(u16::from_ne_bytes(family)));
            self.connecting =
                family.and_then(|family| socket_with(family, SocketType::STREAM, flags, None).ok());
        }
        let Some(socket) = &self.connecting else { return false };
        // SAFETY: the kernel reads `name` only. A repeated call tells how the first has fared.
        let status = unsafe { libc::connect(socket.as_raw_fd(), name.as_ptr().cast(), name.len() as _) };
        let error = (status != 0).then(|| std::io::Error::last_os_error().raw_os_error()).flatten();
        if !matches!(error, Some(libc::EINPROGRESS | libc::EALREADY)) {
            self.connecting = None;
        }
        error == Some(libc::ECONNREFUSED)
    }
}

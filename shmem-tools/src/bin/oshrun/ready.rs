//! Waiting for descriptors.

use rustix::event::{PollFd, PollFlags};
use std::{io, os::fd::AsFd, time::Instant};

pub fn readable(fd: &impl AsFd) -> PollFd<'_> {
    PollFd::new(fd, PollFlags::IN)
}

/// Sleeps until one of `interests` is ready or `deadline` has passed, and says which are ready.
pub fn wait<'a>(
    interests: impl IntoIterator<Item = PollFd<'a>>,
    deadline: Option<Instant>,
) -> io::Result<Vec<bool>> {
    let mut interests: Vec<_> = interests.into_iter().collect();
    match oxshmem_base::os::descriptors::poll_until(&mut interests, deadline) {
        Err(cause) if cause.kind() != io::ErrorKind::Interrupted => Err(cause),
        _ => Ok(interests.iter().map(|fd| !fd.revents().is_empty()).collect()),
    }
}

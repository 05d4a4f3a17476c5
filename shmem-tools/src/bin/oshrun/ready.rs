//! Waiting for descriptors.

use nix::errno::Errno;
use nix::poll::{PollFd, PollTimeout, poll};
use std::time::Instant;

/// Sleeps until one of `interests` is ready or `deadline` has passed, and says which are ready.
pub fn wait<'a>(
    interests: impl IntoIterator<Item = PollFd<'a>>,
    deadline: Option<Instant>,
) -> std::io::Result<Vec<bool>> {
    let mut interests: Vec<_> = interests.into_iter().collect();
    let timeout = deadline.map_or(PollTimeout::NONE, |deadline| {
        let millis = deadline.saturating_duration_since(Instant::now()).as_micros().div_ceil(1000);
        PollTimeout::try_from(millis).unwrap_or(PollTimeout::MAX)
    });
    match poll(&mut interests, timeout) {
        Ok(_) | Err(Errno::EINTR) => Ok(interests.iter().map(|fd| fd.any() != Some(false)).collect()),
        Err(cause) => Err(cause.into()),
    }
}

//! The network's first failure. It ends the job, at the program's next wait or soon without one.

use oxshmem_base::error::{Error, Result};
use oxshmem_node::status::LAUNCHER_FIRST;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// How long a failure waits for a call of the program's to report it.
const CALLER_FIRST: Duration = Duration::from_secs(2);

// Both flags are relaxed: they guard no data.
#[derive(Default)]
pub struct Health {
    failure: OnceLock<(Error, Instant)>,
    reported: AtomicBool,
    disconnects: AtomicBool,
}

impl Health {
    pub fn fail(&self, cause: Error) {
        if !self.expects_disconnects() {
            self.failure.get_or_init(|| (cause, Instant::now() + LAUNCHER_FIRST));
        }
    }

    #[inline]
    pub fn check(&self) -> Result<()> {
        match self.failure.get() {
            Some((cause, due)) if *due <= Instant::now() => {
                self.reported.store(true, Relaxed);
                Err(cause.clone())
            }
            _ => Ok(()),
        }
    }

    /// A failure that no call has come to report.
    pub fn overdue(&self) -> Option<&Error> {
        let (cause, due) = self.failure.get()?;
        (due.elapsed() > CALLER_FIRST && !self.reported.load(Relaxed)).then_some(cause)
    }

    pub fn expect_disconnects(&self) {
        self.disconnects.store(true, Relaxed);
    }

    pub fn expects_disconnects(&self) -> bool {
        self.disconnects.load(Relaxed)
    }
}

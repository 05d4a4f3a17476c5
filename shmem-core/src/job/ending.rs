//! Ending a job early, for an error or at the program's wish.

use super::{Job, sentry};
use crate::error::failure_line;
use crate::node::board::Ending;
use crate::node::ending::{become_the_exiting_thread, exit};
use crate::os::flush_c_streams;
use std::time::{Duration, Instant};

/// How long sentries have to write out their streams before the launcher kills them.
const FLUSH_TIME: Duration = Duration::from_millis(100);

impl Job {
    /// Reports that `call` failed, and ends the job.
    #[cold]
    pub fn fail(&self, call: &str, cause: &dyn std::fmt::Display) -> ! {
        self.end(Ending::FAILURE, Some(&failure_line(self.me, call, cause)))
    }

    /// Ends every PE. Of the PEs on a node that call this at once, only the first is heard.
    pub fn end(&self, ending: Ending, message: Option<&str>) -> ! {
        become_the_exiting_thread(ending);
        flush_c_streams();
        if !self.board.claim_ending() {
            let start = Instant::now();
            while self.board.ending().is_none() && start.elapsed() < Duration::from_secs(1) {
                std::thread::sleep(Duration::from_millis(1));
            }
            exit(self.board.ending().unwrap_or(ending));
        }
        if ending.orderly && !self.bootstrap.ends_pes_gently() {
            if sentry::spread(self, ending) && !self.bootstrap.has_bystanders() {
                exit(ending);
            }
            std::thread::sleep(FLUSH_TIME);
        }
        self.bootstrap.end_job(ending.status, message);
        // Only now, so that the launcher hears the reason before it sees a PE exit.
        self.board.announce(ending);
        exit(ending)
    }
}

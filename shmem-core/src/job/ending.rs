//! Ending a job early, for an error or at the program's wish.

use super::{Job, sentry};
use crate::error::failure_line;
use crate::node::board::Ending;
use crate::node::ending::{abort_at_the_end, exit, follow};
use crate::os::{flush_c_streams, say};
use std::time::{Duration, Instant};

impl Job {
    /// Reports that `call` failed, and ends the job.
    #[cold]
    pub fn fail(&self, call: &str, cause: &dyn std::fmt::Display) -> ! {
        self.end(Ending::FAILURE, Some(&failure_line(self.me, call, cause)))
    }

    /// Ends every PE.
    pub fn end(&self, ending: Ending, message: Option<&str>) -> ! {
        exit(self.announce_end(ending, message))
    }

    /// Ends the other PEs, since this one is exiting with a `status` that is not 0.
    pub fn announce_exit(&self, status: i32) {
        let speaker = if self.bootstrap.ends_pes_gently() { "oshrun" } else { "oxshmem" };
        let message = format!("{speaker}: PE {} exited with status {status}", self.me);
        follow(self.announce_end(Ending { status, orderly: true }, Some(&message)));
    }

    /// Of the PEs on a node that call this at once, only the first is heard. Returns that one's ending.
    fn announce_end(&self, ending: Ending, message: Option<&str>) -> Ending {
        flush_c_streams();
        if !self.board.claim_ending() {
            let start = Instant::now();
            while self.board.ending().is_none() && start.elapsed() < 2 * sentry::DELIVERY_PATIENCE {
                std::thread::sleep(Duration::from_millis(1));
            }
            return self.board.ending().unwrap_or(ending);
        }
        // The launcher hears the reason before it sees a PE exit.
        let launcher = &self.bootstrap;
        let tells_launcher = launcher.ends_pes_gently() || (launcher.has_bystanders() && !ending.orderly);
        if tells_launcher {
            launcher.end_job(ending.status, message);
        } else {
            message.inspect(|message| say(message));
        }
        if (ending.orderly || !tells_launcher) && (!sentry::spread(self, ending) || launcher.has_bystanders())
        {
            abort_at_the_end();
        }
        self.board.announce(ending);
        ending
    }
}

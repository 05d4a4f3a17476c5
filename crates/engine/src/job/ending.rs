//! Ending a job early, for an error or at the program's wish.
//!
//! A launcher's abort loses buffered output, and Slurm's loses the status too. So the PE that ends the job
//! tells every node itself.

use super::Job;
use oxshmem_base::error::failure_line;
use oxshmem_base::os::{flush_c_streams, say};
use oxshmem_node::ending::{abort_at_the_end, exit, follow};
use oxshmem_node::node_shared::Ending;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// How long other nodes have to take the news, before the launcher is asked to kill them.
const DELIVERY_PATIENCE: Duration = Duration::from_secs(3);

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
        if !self.node_shared.claim_ending() {
            let start = Instant::now();
            while self.node_shared.ending().is_none() && start.elapsed() < 2 * DELIVERY_PATIENCE {
                sleep(Duration::from_millis(1));
            }
            return self.node_shared.ending().unwrap_or(ending);
        }
        // The launcher hears the reason before it sees a PE exit.
        let launcher = &self.bootstrap;
        let tells_launcher = launcher.ends_pes_gently() || (launcher.has_bystanders() && !ending.orderly);
        if tells_launcher {
            launcher.end_job(ending.status, message);
        } else {
            message.inspect(|message| say(message));
        }
        if (ending.orderly || !tells_launcher) && (!spread(self, ending) || launcher.has_bystanders()) {
            abort_at_the_end();
        }
        self.node_shared.announce(ending);
        ending
    }
}

/// Announces `ending` on every other node. False if one may not have heard.
fn spread(job: &Job, ending: Ending) -> bool {
    let deadline = Instant::now() + DELIVERY_PATIENCE;
    let (by_node, here) = (&job.topology.by_node, job.topology.node_of(job.me));
    let others = (0..by_node.classes()).filter(|&node| node != here);
    let leaders: Vec<_> = others.map(|node| by_node.first_of(node)).collect();
    if let Some(network) = &job.network {
        network.expect_disconnects();
        // A leader that has heard passes on no request for another's address.
        let mut unknown = leaders.clone();
        while !unknown.is_empty() && Instant::now() < deadline - DELIVERY_PATIENCE / 2 {
            unknown.retain(|&pe| Instant::now() < deadline && !network.locate(pe, true));
            if !unknown.is_empty() && job.progress().is_ok() {
                sleep(Duration::from_millis(1));
            }
        }
        let in_time = leaders.iter().take_while(|_| Instant::now() < deadline);
        in_time.for_each(|&pe| network.announce_end(pe, ending));
    }
    // An answer, or a hang-up, shows that what went before has arrived. The first may be to an older probe.
    (0..2).all(|_| {
        let mut unheard = leaders.clone();
        while !unheard.is_empty() && Instant::now() < deadline && job.progress().is_ok() {
            unheard.retain(|&pe| !matches!(job.network().probe(pe), Ok(Some(_))));
            sleep(Duration::from_millis(1));
        }
        unheard.is_empty()
    })
}

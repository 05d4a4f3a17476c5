//! Carries an early ending to every PE.
//!
//! A launcher's abort loses buffered output, and Slurm's loses the status too. So the PE that ends the
//! job tells every node itself, and a sleeping thread in each PE acts on the news even if the program is
//! computing, or blocks or handles every signal.

use super::Job;
use crate::error::{Doing, Result};
use crate::node::board::{Board, Ending};
use crate::node::ending;
use crate::os::{flush_c_streams, spawn_without_signals};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{JoinHandle, sleep};
use std::time::{Duration, Instant};

/// How long the program has to notice by itself, in a wait. `oshrun`'s SIGTERM comes later.
const GRACE: Duration = Duration::from_millis(200);
/// How long other nodes have to take the news, before the launcher is asked to kill them.
pub const DELIVERY_PATIENCE: Duration = Duration::from_secs(3);

pub struct Sentry {
    board: Arc<Board>,
    /// Relaxed: the board's bell orders it.
    dismissed: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Sentry {
    pub fn post(board: Arc<Board>) -> Result<Self> {
        let dismissed = Arc::new(AtomicBool::new(false));
        let (watched, is_dismissed) = (board.clone(), dismissed.clone());
        let thread = spawn_without_signals("oxshmem-end", move || {
            if let Some(ending) = watched.await_ending(|| is_dismissed.load(Relaxed)) {
                flush_c_streams();
                if !ending::is_left_to_launcher(ending) {
                    ending::follow(ending);
                    sleep(GRACE);
                    ending::exit(ending);
                }
            }
        });
        Ok(Self { board, dismissed, thread: Some(thread.doing("start a thread")?) })
    }
}

impl Drop for Sentry {
    fn drop(&mut self) {
        self.dismissed.store(true, Relaxed);
        self.board.ring();
        self.thread.take().map(JoinHandle::join);
    }
}

/// Announces `ending` on every other node. False if one may not have heard.
pub fn spread(job: &Job, ending: Ending) -> bool {
    let deadline = Instant::now() + DELIVERY_PATIENCE;
    let mut seen = vec![false; job.topology.nodes];
    seen[job.topology.node_of(job.me)] = true;
    let is_first_on_node = |&pe: &usize| !std::mem::replace(&mut seen[job.topology.node_of(pe)], true);
    let heralds: Vec<_> = (0..job.n_pes).filter(is_first_on_node).collect();
    if let Some(network) = &job.network {
        network.expect_goodbyes();
        heralds.iter().for_each(|&pe| network.announce_end(pe, ending));
    }
    // An answer, or a hang-up, shows that what went before has arrived. The first may be to an older probe.
    (0..2).all(|_| {
        let mut unheard = heralds.clone();
        while !unheard.is_empty() && Instant::now() < deadline && job.progress().is_ok() {
            unheard.retain(|&pe| !matches!(job.network().probe(pe), Ok(Some(_))));
            sleep(Duration::from_millis(1));
        }
        unheard.is_empty()
    })
}

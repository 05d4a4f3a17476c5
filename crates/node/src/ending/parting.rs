//! Parting from the other PEs and from the launcher, once the exit handlers have run.

use super::{BLOCKED_LIMIT, HANDLERS_LIMIT, POLL, current, peers};
use crate::{bootstrap, status::PeStatus};
use oxshmem_base::os::{flush_c_streams, locked};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{sync::Mutex, thread::sleep};

/// How long a PE outlives the news, so that those of other nodes have stopped before they see it go.
const OTHER_NODES_FIRST: Duration = Duration::from_millis(400);

/// Whether the exit handlers have run.
pub(super) static HANDLERS_ARE_DONE: AtomicBool = AtomicBool::new(false);
/// Whether some process will end only if the launcher kills it.
static NEEDS_ABORT: AtomicBool = AtomicBool::new(false);

pub fn abort_at_the_end() {
    NEEDS_ABORT.store(true, SeqCst);
}

/// Waits until the other PEs have written their output: a launcher may kill them all when one exits.
pub fn await_peers() {
    let is_first = !HANDLERS_ARE_DONE.swap(true, SeqCst);
    let Some((peers, ending)) = peers().zip(current()) else { return };
    if !is_first || peers.bootstrap.ends_pes_gently() {
        return;
    }
    flush_c_streams();
    peers.node_shared.mark_departing();
    let (start, limit) = (Instant::now(), if ending.orderly { HANDLERS_LIMIT } else { BLOCKED_LIMIT });
    for local_rank in 0..peers.node_shared.local_size() {
        while !peers.node_shared.is_departing(local_rank)
            && peers.node_shared.status(local_rank) != PeStatus::Gone
        {
            if start.elapsed() > limit {
                return abort_at_the_end();
            }
            sleep(POLL);
        }
    }
    if peers.has_other_nodes {
        sleep(OTHER_NODES_FIRST.saturating_sub(start.elapsed()));
    }
}

/// The last step of a process whose job has ended. An abort is the last resort, since Slurm's loses the status.
pub fn part_from_launcher() {
    static HAS_PARTED: Mutex<bool> = Mutex::new(false);
    let mut has_parted = locked(&HAS_PARTED);
    let Some(ending) = current().filter(|_| !std::mem::replace(&mut *has_parted, true)) else { return };
    await_peers();
    match peers().map(|peers| peers.bootstrap) {
        Some(launcher) if launcher.ends_pes_gently() => {}
        Some(launcher) if NEEDS_ABORT.load(SeqCst) => launcher.end_job(ending.status, None),
        // The PE that ended the job is about to abort it.
        Some(launcher) if launcher.has_bystanders() => sleep(Duration::from_secs(1)),
        Some(_) => bootstrap::say_goodbye(None),
        None => bootstrap::say_goodbye(Some(0)),
    }
}

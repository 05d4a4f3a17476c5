//! How a process leaves a job that ends early.
//!
//! This module holds what the process knows of the ending. `exit` carries it out, and `parting` is its last step.

mod exit;
mod parting;
mod sigterm;

pub use {exit::*, parting::*, sigterm::flush_on_sigterm};

use crate::bootstrap::Bootstrap;
use crate::node_shared::{Ending, NodeShared};
use oxshmem_base::os::{locked, threads};
use std::sync::atomic::{AtomicI32, AtomicU32, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// How long exit handlers may take, and how much of that they may sleep on a lock or in a join.
const HANDLERS_LIMIT: Duration = Duration::from_secs(8);
const BLOCKED_LIMIT: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(2);

// SeqCst, in the submodules too: nothing here is in a hurry.
/// 0, or the [`Ending`] that this process follows.
static ENDING: AtomicU32 = AtomicU32::new(0);
/// 0, or the id of the thread that runs C's `exit`.
static EXITING_THREAD: AtomicI32 = AtomicI32::new(0);
static PEERS: Mutex<Option<OtherPes>> = Mutex::new(None);

/// The other PEs, as far as an ending must know them.
#[derive(Clone)]
pub struct OtherPes {
    pub node_shared: Arc<NodeShared>,
    pub bootstrap: Arc<dyn Bootstrap>,
    pub has_other_nodes: bool,
}

/// `None` after finalize, and for a lone PE that no launcher may kill.
pub fn set_other_pes(peers: Option<OtherPes>) {
    *locked(&PEERS) = peers;
}

fn peers() -> Option<OtherPes> {
    locked(&PEERS).clone()
}

/// Whether the launcher will send SIGTERM, which lets the program's own handler run.
pub fn is_left_to_launcher(ending: Ending) -> bool {
    !ending.orderly && peers().is_some_and(|peers| peers.bootstrap.ends_pes_gently())
}

/// How the job has ended, if this process is on its way out. Its exit handlers may still call us.
pub fn current() -> Option<Ending> {
    Some(ENDING.load(SeqCst)).filter(|&bits| bits != 0).map(Ending::from_bits)
}

pub fn is_inside_exit() -> bool {
    // The own id costs a system call.
    let exiting = EXITING_THREAD.load(SeqCst);
    exiting != 0 && exiting == threads::own_id()
}

/// Whether some thread runs the exit handlers of a job that has ended.
pub fn is_ending() -> bool {
    current().is_some() && EXITING_THREAD.load(SeqCst) != 0
}

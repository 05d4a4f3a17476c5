//! A running job as one PE sees it: its peers, its memory, its routes and its wait loop.

mod device;
mod ending;
pub mod mailbox;
pub(crate) mod meeting;
mod sentry;
mod start;
pub mod topology;
pub mod vigil;
mod wait;
pub mod waits;

use crate::bootstrap::Bootstrap;
use crate::memory::Memory;
use crate::node::board::Board;
use crate::settings::Settings;
use crate::transport::Transport;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub struct Job {
    pub me: usize,
    pub n_pes: usize,
    pub settings: Settings,
    pub topology: topology::Topology,
    /// The way to the PEs that are not neighbours, if there are any.
    pub network: Option<Box<dyn Transport>>,
    /// Dropped after the network, which may hold its memory, and before the memory that it has pinned.
    pub device: crate::device::Slot,
    pub memory: Arc<Memory>,
    pub board: Arc<Board>,
    pub bootstrap: Arc<dyn Bootstrap>,
    /// The bytes that this node can back with memory.
    pub budget: usize,
    /// Whether the program asked for threads that call at the same time.
    pub threaded: AtomicBool,
    /// The tools. The runtime installs them.
    pub observers: crate::observer::Observers,
    /// Those of the neighbours that keep their static data private, in the order of their PEs.
    mailboxes: Vec<(usize, mailbox::Mailbox)>,
    /// Serves this PE's static data, if that is private.
    server: Option<mailbox::Server>,
    patience: wait::Patience,
    sleepers: vigil::Sleepers,
    sentry: Option<sentry::Sentry>,
}

impl Job {
    /// The transport, for a PE that is not a neighbour.
    pub fn network(&self) -> &dyn Transport {
        self.network.as_deref().expect("a job of several nodes has a network")
    }

    pub fn debug(&self, line: std::fmt::Arguments<'_>) {
        if self.settings.debug {
            crate::os::say(&format!("oxshmem: PE {}: {line}", self.me));
        }
    }
}

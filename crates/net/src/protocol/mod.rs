//! The protocol between nodes, over any [`Fabric`]. `docs/network.md` describes it as users see it.
//!
//! A put starts in `operations`, becomes a record in a batch of `stream`, and leaves through `dispatcher`.
//! At its target, `serve` applies it. A `link` is the state for one peer, a dispatcher is a worker with its
//! links, and a `channel` is a dispatcher behind a lock.
//!
//! Invariant: every remote atomic is applied by the target's CPU, as its neighbours' atomics are.
//! A network card's atomics would not exclude those.

mod channel;
mod dispatcher;
mod health;
mod inbox;
mod link;
mod link_table;
mod network;
mod operations;
mod overdraft;
mod pool;
mod postponed;
mod progress;
mod records;
mod registrations;
mod rma;
mod serve;
pub mod start;
mod stream;
#[cfg(test)]
mod tests;

use crate::fabric::Fabric;
use crate::sync::{descriptors::Descriptors, wakeup::Wakeup};
use oxshmem_node::{memory::Memory, node_shared::NodeShared};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

struct RemotePe {
    /// Its service worker's.
    address: Box<[u8]>,
    /// Whether both PEs use RMA.
    rma: bool,
}

/// What all channels of a PE have in common.
struct NetworkShared<F: Fabric> {
    me: usize,
    secret: u64,
    peers: Vec<RemotePe>,
    uses_rma: bool,
    batching: bool,
    sizes: records::Sizes,
    /// The workers for contexts that every PE can afford.
    most_channels: usize,
    peer_timeout: Option<Duration>,
    registrations: registrations::Registrations<F>,
    fabric: Arc<F>,
    memory: Arc<Memory>,
    node_shared: Arc<NodeShared>,
    health: health::Health,
    wakeup: Wakeup<Descriptors>,
    activity: Activity,
}

/// Hints between the program's threads and the progress thread. Relaxed: they guard no data.
#[derive(Default)]
#[repr(align(128))]
struct Activity {
    /// How often the program has polled the service worker. Changed under that worker's lock.
    polls: AtomicU32,
    /// Whether work was done that the wait loop has not been told of.
    worked: AtomicBool,
}

impl<F: Fabric> NetworkShared<F> {
    fn polls(&self) -> u32 {
        self.activity.polls.load(Relaxed)
    }

    fn note_work(&self, worked: bool) {
        if worked {
            self.activity.worked.store(true, Relaxed);
        }
    }

    fn take_work(&self) -> bool {
        self.activity.worked.load(Relaxed) && self.activity.worked.swap(false, Relaxed)
    }
}

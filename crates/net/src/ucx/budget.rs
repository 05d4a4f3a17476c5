//! How many workers for contexts fit into `ulimit -n`.
//!
//! Over TCP such a worker costs a socket for each peer here, and one in each of those peers. No PE can
//! refuse the latter, so the job agrees on the least that any PE can afford.

use oxshmem_base::os::capacity;

/// The most workers for contexts. Further contexts share them.
pub const MOST_CHANNELS: usize = 64;

/// In descriptors.
#[derive(Clone, Copy)]
pub struct Costs {
    worker: usize,
    /// One worker's connections to every PE on another node.
    connections: usize,
}

impl Costs {
    pub fn new(has_rdma: bool, tcp_devices: usize, remote_pes: usize) -> Self {
        if has_rdma {
            return Self { worker: 32, connections: 0 };
        }
        // UCX may choose a device each for messages, for RMA and for its own checks.
        Self { worker: 8 + 4 * tcp_devices, connections: remote_pes * tcp_devices.min(3) }
    }

    /// The workers that this PE can afford, if its peers have as many and half is left to the program.
    pub fn affordable_channels(self) -> usize {
        // Two ends that connect at once have two sockets for a while.
        let spare = (capacity::spare_descriptors() / 2).saturating_sub(2 * self.connections);
        (spare / (self.worker + 3 * self.connections)).min(MOST_CHANNELS)
    }
}

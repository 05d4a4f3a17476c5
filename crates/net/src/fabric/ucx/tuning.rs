//! What follows from the devices that UCX has: the sizes of messages, its options, and a worker's cost.

use crate::fabric::LARGEST_MESSAGE;
use oxshmem_base::os::capacity;

/// How the names of UCX's transports with hardware RMA start.
const RDMA_TRANSPORTS: [&str; 4] = ["rc_", "dc_", "srd/", "ugni_rdma/"];
/// What UCX adds to a message, at most. With it, the largest fits UCX's default segment over TCP.
const UCX_HEADERS: usize = 128;
/// With RDMA, a message fits one of UCX's receive buffers.
const RDMA_BUFFER: usize = 8 << 10;
/// Up to here, copying a message once more costs less than a system call that gathers.
const LARGEST_PACKED: usize = 9 << 10;
/// The receive segment that is asked for over TCP. A larger one takes fewer system calls, but its
/// copy to the destination starts later and finds less in the cache.
const TCP_SEGMENT: usize = 128 << 10;

#[derive(Default)]
pub struct Tuning {
    resources: Vec<String>,
    remote_pes: usize,
    pub has_rdma: bool,
    only_tcp: bool,
    wide_segments: bool,
}

fn is_unset(name: &str) -> bool {
    ["UCX_TCP_", "UCX_"].iter().all(|prefix| std::env::var_os(format!("{prefix}{name}")).is_none())
}

impl Tuning {
    pub fn new(resources: Vec<String>, remote_pes: usize) -> Self {
        let found = Self { resources, remote_pes, ..Self::default() };
        let has_rdma = RDMA_TRANSPORTS.iter().any(|prefix| found.count(prefix) > 0);
        let only_tcp = found.count("tcp/") > 0 && !has_rdma;
        let wide_segments = only_tcp && is_unset("TX_SEG_SIZE") && is_unset("RX_SEG_SIZE");
        Self { has_rdma, only_tcp, wide_segments, ..found }
    }

    /// The resources whose names start so.
    pub fn count(&self, prefix: &str) -> usize {
        self.resources.iter().filter(|resource| resource.starts_with(prefix)).count()
    }

    pub fn message_sizes(&self) -> (usize, Option<usize>) {
        let usual = if self.has_rdma { RDMA_BUFFER - UCX_HEADERS } else { LARGEST_MESSAGE };
        (usual, self.wide_segments.then_some(TCP_SEGMENT - UCX_HEADERS))
    }

    /// UCX is made to pack messages of up to this size.
    pub fn largest_packed(&self) -> usize {
        if self.has_rdma { 0 } else { LARGEST_PACKED }
    }

    /// Defaults for a UCX that has only TCP, by their names without `UCX_`. The user's settings win.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        let mut options = Vec::new();
        if self.only_tcp && is_unset("CONN_NB") {
            // A blocking connect to a dead node would hold a channel's lock for minutes.
            options.push(("TCP_CONN_NB", "y".to_owned()));
        }
        if self.only_tcp && is_unset("ZCOPY_THRESH") {
            // Left to itself, UCX 1.13 packs nothing, and 1.22 packs even the largest messages.
            options.push(("ZCOPY_THRESH", (LARGEST_PACKED + UCX_HEADERS).to_string()));
        }
        if self.wide_segments {
            // One system call sends a whole batch.
            options.push(("TCP_TX_SEG_SIZE", (LARGEST_MESSAGE + UCX_HEADERS).to_string()));
            options.push(("TCP_RX_SEG_SIZE", TCP_SEGMENT.to_string()));
        }
        options
    }

    /// The workers that fit into half of the spare descriptors. The other half is the program's.
    pub fn affordable_workers(&self) -> usize {
        let devices = self.count("tcp/");
        // Over TCP, UCX may choose a device each for messages, for RMA and for its own checks.
        let (worker, sockets) =
            if self.has_rdma { (32, 0) } else { (8 + 4 * devices, self.remote_pes * devices.min(3)) };
        // Two ends that connect at once have two sockets for a while.
        (capacity::spare_descriptors() / 2).saturating_sub(2 * sockets) / (worker + 3 * sockets)
    }
}

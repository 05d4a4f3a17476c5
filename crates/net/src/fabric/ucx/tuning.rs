//! What follows from the devices that UCX has: the sizes of messages, what wakes a worker, and a worker's cost.

use crate::fabric::{LARGEST_MESSAGE, Wakes};
use oxshmem_base::os::capacity;

/// How the names of UCX's transports with hardware RMA start.
const RDMA_TRANSPORTS: [&str; 5] = ["rc_verbs/", "rc_mlx5/", "dc_", "srd/", "ugni_rdma/"];
/// Those between nodes that have no events. With `UCP_FEATURE_TAG`, UCX would pass them over for TCP.
const EVENTLESS_TRANSPORTS: [&str; 2] = ["srd/", "ugni_"];
/// What UCX adds to a message, at most. With it, the largest fits UCX's default segment over TCP.
pub const UCX_HEADERS: usize = 128;
/// With RDMA, a message fits one of UCX's receive buffers.
const RDMA_BUFFER: usize = 8 << 10;
/// Up to here, copying a message once more costs less than a system call that gathers.
pub const LARGEST_PACKED: usize = 9 << 10;
/// The receive segment that is asked for over TCP. A larger one takes fewer system calls, but its
/// copy to the destination starts later and finds less in the cache.
pub const TCP_SEGMENT: usize = 128 << 10;

#[derive(Default)]
pub struct Tuning {
    resources: Vec<String>,
    remote_pes: usize,
    pub has_rdma: bool,
    pub only_tcp: bool,
    pub wide_segments: bool,
}

/// Whether the environment leaves an option alone. UCX reads it with a longer prefix too, or with none.
pub fn is_unset(option: &str) -> bool {
    let (prefixes, name): (&[&str], _) = match option.split_once('_') {
        Some(("TCP", name)) => (&["", "TCP_"], name),
        Some(("UD", name)) => (&["", "UD_", "UD_VERBS_", "UD_MLX5_"], name),
        _ => (&[""], option),
    };
    prefixes.iter().all(|prefix| std::env::var_os(format!("UCX_{prefix}{name}")).is_none())
}

pub fn is_rdma(resource: &str) -> bool {
    RDMA_TRANSPORTS.iter().any(|prefix| resource.starts_with(prefix))
}

/// The card of a resource such as `rc_mlx5/mlx5_0:1`, without its port.
fn card(resource: &str) -> Option<&str> {
    Some(resource.split_once('/')?.1.rsplit_once(':')?.0)
}

fn has_events(resource: &str) -> bool {
    // On an EFA card, UD has none either.
    let driver = |card| std::fs::read_link(format!("/sys/class/infiniband/{card}/device/driver")).ok();
    !EVENTLESS_TRANSPORTS.iter().any(|prefix| resource.starts_with(prefix))
        && !card(resource).and_then(driver).is_some_and(|driver| driver.ends_with("efa"))
}

impl Tuning {
    pub fn new(resources: Vec<String>, remote_pes: usize) -> Self {
        let found = Self { resources, remote_pes, ..Self::default() };
        let has_rdma = found.resources.iter().any(|resource| is_rdma(resource));
        let only_tcp = found.count("tcp/") > 0 && !has_rdma;
        let wide_segments = only_tcp && is_unset("TCP_TX_SEG_SIZE") && is_unset("TCP_RX_SEG_SIZE");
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

    pub fn has_several_cards(&self) -> bool {
        let mut cards = self.resources.iter().filter(|it| is_rdma(it)).map(|it| card(it));
        cards.next().is_some_and(|first| cards.any(|other| other != first))
    }

    /// With `forced_rma`, UCX may answer emulated gets. The protocol cannot see those sends to poll for them.
    pub fn wakes(&self, forced_rma: bool) -> Wakes {
        if !self.resources.iter().all(|resource| has_events(resource)) {
            Wakes::Never
        } else if self.has_rdma && !forced_rma {
            Wakes::ForMessages
        } else {
            Wakes::Always
        }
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

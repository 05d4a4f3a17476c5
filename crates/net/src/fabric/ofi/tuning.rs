//! What follows from the kind of provider: libfabric's settings, when RMA pays, and a worker's cost.

use super::kind::{CARD_MESSAGE, Kind, SOCKET_MESSAGE};
use super::{devices, provider::Provider};
use crate::fabric::Version;
use oxshmem_base::os::capacity;

/// Over sockets, RMA spares the target a copy. From here on that outweighs the answer that each put then needs.
pub const SOCKET_RMA_FROM: usize = 256 << 10;
/// Without it, `ofi_rxm` over `tcp` makes a rendezvous for each message over 16 KiB.
pub const SOCKET_DEFAULTS: [(&str, &str); 1] = [("FI_OFI_RXM_EAGER_LIMIT", "131072")];

/// Settings that are read once, before any provider is chosen. The sizes also shrink pools of buffers that
/// would take 16 to 80 MiB for each worker.
pub fn start_defaults(version: Version) -> Vec<(&'static str, &'static str)> {
    const INJECT: &str = "4608";
    let mut wanted = vec![
        ("FI_TCP_MAX_INJECT", INJECT),
        ("FI_TCP_MAX_RX_SIZE", INJECT),
        // A request to connect would wait for up to 10 ms, with a descriptor that is readable all the while.
        ("FI_OFI_RXM_CM_PROGRESS_INTERVAL", "500"),
    ];
    // Over `verbs`, and over `tcp` in later versions, every message passes through the buffers of `ofi_rxm`.
    if version < Version(1, 18, 0) && !devices::has_verbs() {
        wanted.extend([("FI_OFI_RXM_BUFFER_SIZE", INJECT), ("FI_OFI_RXM_MSG_RX_SIZE", "256")]);
    }
    wanted
}

/// How many buffers wait for messages, and their size.
pub fn receive_buffers(provider: &Provider) -> (usize, usize) {
    match provider.kind() {
        Kind::Cxi | Kind::Efa => (4, 256 << 10),
        // It takes in up to 32 messages at a time, and would hoard those that find no buffer.
        Kind::Sockets if provider.name.ends_with(";ofi_rxm") => (32, SOCKET_MESSAGE),
        Kind::Sockets => (8, SOCKET_MESSAGE),
        Kind::Verbs | Kind::Other => (64, CARD_MESSAGE),
    }
}

/// The further workers that fit into half of the spare descriptors, and into this PE's share of a card.
pub fn affordable_workers(provider: &Provider, remote_pes: usize, node_pes: usize) -> usize {
    const DESCRIPTORS: usize = 16;
    let is_sockets = provider.kind() == Kind::Sockets;
    let sockets = if is_sockets { remote_pes } else { 0 };
    // Two ends that connect at once have two sockets for a while.
    let by_descriptors =
        (capacity::spare_descriptors() / 2).saturating_sub(2 * sockets) / (DESCRIPTORS + 3 * sockets);
    let on_card = provider.domain().ep_cnt.min(provider.domain().cq_cnt);
    if is_sockets { by_descriptors } else { by_descriptors.min((on_card / node_pes).saturating_sub(1)) }
}

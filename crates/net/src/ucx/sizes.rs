//! How large messages are, and the settings of UCX's TCP transport that go with that.

use super::codec::{Header, RECORD_OVERHEAD};

/// What UCX adds to a message, at most.
const UCX_HEADERS: usize = 128;
/// No batch that is filled by copying is larger. It fits the segment that UCX receives over TCP by default.
pub const LARGEST_BATCH: usize = (64 << 10) - UCX_HEADERS;
/// With RDMA, a batch fits one of UCX's receive buffers.
const RDMA_BATCH: usize = (8 << 10) - UCX_HEADERS;
/// Up to here, copying a batch once more costs less than a system call that gathers.
const LARGEST_PACKED: usize = 9 << 10;
/// The receive segment that is asked for over TCP. A larger one takes fewer system calls, but its
/// copy to the destination starts later and finds less in the cache.
const TCP_SEGMENT: usize = 128 << 10;

#[derive(Clone, Copy)]
pub struct Sizes {
    pub batch: usize,
    /// The most bytes in one record that is copied. Another record without bytes still fits beside it.
    pub piece: usize,
    /// The most bytes in one record that is sent from where they are.
    pub lent_piece: usize,
    /// UCX is made to pack batches of up to this size.
    pub packed: usize,
}

impl Sizes {
    /// `wide_segments` says whether every PE has set the segment of [`TcpOptions`].
    pub fn new(has_rdma: bool, wide_segments: bool) -> Self {
        let piece_in = |message| (message - Header::SIZE - 2 * RECORD_OVERHEAD) / 64 * 64;
        let (batch, packed) = if has_rdma { (RDMA_BATCH, 0) } else { (LARGEST_BATCH, LARGEST_PACKED) };
        let lent = if wide_segments { TCP_SEGMENT - UCX_HEADERS } else { batch };
        Self { batch, piece: piece_in(batch), lent_piece: piece_in(lent), packed }
    }
}

/// Defaults for a UCX that has only TCP. The user's settings win.
#[derive(Default)]
pub struct TcpOptions {
    /// By their names without `UCX_`.
    pub values: Vec<(&'static str, String)>,
    pub wide_segments: bool,
}

impl TcpOptions {
    pub fn from_environment() -> Self {
        let unset = |name: &str| {
            ["UCX_TCP_", "UCX_"].iter().all(|prefix| std::env::var_os(format!("{prefix}{name}")).is_none())
        };
        let (mut values, wide_segments) = (Vec::new(), unset("TX_SEG_SIZE") && unset("RX_SEG_SIZE"));
        if unset("CONN_NB") {
            // A blocking connect to a dead node would hold a channel's lock for minutes.
            values.push(("TCP_CONN_NB", "y".to_owned()));
        }
        if unset("ZCOPY_THRESH") {
            // Left to itself, UCX 1.13 packs nothing, and 1.22 packs even the largest messages.
            values.push(("ZCOPY_THRESH", (LARGEST_PACKED + UCX_HEADERS).to_string()));
        }
        if wide_segments {
            // One system call sends a whole batch.
            values.push(("TCP_TX_SEG_SIZE", (LARGEST_BATCH + UCX_HEADERS).to_string()));
            values.push(("TCP_RX_SEG_SIZE", TCP_SEGMENT.to_string()));
        }
        Self { values, wide_segments }
    }
}

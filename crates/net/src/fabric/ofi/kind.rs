//! The kinds of provider, and the messages that suit each.

use crate::fabric::LARGEST_MESSAGE;

/// With a card, a message fits one packet of `efa`'s, and no provider needs a rendezvous for it.
pub const CARD_MESSAGE: usize = (8 << 10) - 128;
/// Over sockets, a larger message takes fewer system calls, but its copy finds less in the cache.
pub const SOCKET_MESSAGE: usize = 128 << 10;
/// Over sockets, a message of up to a page and its headers is copied. It then takes the cheaper system call,
/// and has no completion. Each of the provider's 1,024 buffers for a worker grows to this size.
pub const SOCKET_INJECT: usize = 4608;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Cxi,
    Efa,
    Verbs,
    /// `tcp`, and `net`, which became `tcp` in libfabric 1.18.
    Sockets,
    /// Nothing is known of its RMA.
    Other,
}

impl Kind {
    pub fn of(provider: &str) -> Self {
        match provider {
            "cxi" => Self::Cxi,
            "efa" => Self::Efa,
            "verbs;ofi_rxm" => Self::Verbs,
            "tcp" | "tcp;ofi_rxm" | "net" | "net;ofi_rxm" => Self::Sockets,
            _ => Self::Other,
        }
    }

    pub fn has_rdma(self) -> bool {
        matches!(self, Self::Cxi | Self::Efa | Self::Verbs)
    }

    /// The usual size of a message, and the largest.
    pub fn message_sizes(self) -> (usize, usize) {
        if self == Self::Sockets { (LARGEST_MESSAGE, SOCKET_MESSAGE) } else { (CARD_MESSAGE, CARD_MESSAGE) }
    }

    /// Whether one buffer takes many messages. `ofi_rxm` and `net` may release such a buffer while an earlier
    /// message is still arriving in it, and they gain nothing from one.
    pub fn packs_messages(self) -> bool {
        matches!(self, Self::Cxi | Self::Efa)
    }
}

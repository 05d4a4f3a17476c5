//! The settings of UCX that OxSHMEM changes, by their names without `UCX_`.

use super::tuning::{self, LARGEST_PACKED, TCP_SEGMENT, Tuning, UCX_HEADERS};
use crate::fabric::{LARGEST_MESSAGE, Version};
use std::time::Duration;

/// UCX's own values, in seconds. They are only ever raised.
const UD_TIMEOUT: u64 = 30;
const TCP_PROBE_INTERVAL: u64 = 2;
/// Linux gives up on a silent connection after this many probes, and takes no longer interval.
const TCP_PROBES: u64 = 9;
const LONGEST_TCP_PROBE_INTERVAL: u64 = i16::MAX as u64;
/// Three years. UD's time-out has no "inf", and must fit 64 bits of clock cycles.
const LONGEST_UD_TIMEOUT: u64 = 100_000_000;

pub type Options = Vec<(&'static str, String)>;

/// The user's settings win, except where a flush would not be safe with them.
/// `turn` is this PE's among equally near cards.
pub fn choose(
    tuning: &Tuning,
    version: Version,
    peer_timeout: Option<Duration>,
    turn: Option<usize>,
) -> Options {
    let mut options = [
        for_tcp(tuning),
        for_rma(tuning, version),
        for_patience(tuning, peer_timeout),
        for_turn(version, turn),
    ]
    .concat();
    options.retain(|(name, _)| tuning::is_unset(name));
    if tuning.has_several_cards() && version >= Version(1, 14, 0) {
        // A flush reads back through one card, so a put must not be spread over more.
        options.push(("MAX_RMA_RAILS", "1".to_owned()));
    }
    options
}

fn for_tcp(tuning: &Tuning) -> Options {
    let mut options = Vec::new();
    if tuning.only_tcp {
        // A blocking connect to a dead node would hold a channel's lock for minutes.
        options.push(("TCP_CONN_NB", "y".to_owned()));
        // Left to itself, UCX 1.13 packs nothing, and 1.22 packs even the largest messages.
        options.push(("ZCOPY_THRESH", (LARGEST_PACKED + UCX_HEADERS).to_string()));
    }
    if tuning.wide_segments {
        // One system call sends a whole batch.
        options.push(("TCP_TX_SEG_SIZE", (LARGEST_MESSAGE + UCX_HEADERS).to_string()));
        options.push(("TCP_RX_SEG_SIZE", TCP_SEGMENT.to_string()));
    }
    options
}

/// OxSHMEM sends only eager messages, so the settings for rendezvous matter only to the choice of lanes.
fn for_rma(tuning: &Tuning, version: Version) -> Options {
    let mut options = Vec::new();
    let has_srd = tuning.count("srd/") > 0;
    if (has_srd || tuning.count("dc_") > 0) && version >= Version(1, 19, 1) {
        // With rendezvous, a lane without a connection carries RMA only if its card can revoke keys.
        options.push(("RNDV_THRESH", "inf".to_owned()));
    }
    if has_srd {
        // Some EFA cards read but cannot write. This denies them a lane for RMA, which would hide that.
        options.push(("RNDV_SCHEME", "put_zcopy".to_owned()));
    }
    if tuning.has_several_cards() && version >= Version(1, 16, 0) {
        // Short puts choose a card by latency, and a flush's get chooses by bandwidth, as other puts do.
        options.push(("PROTOS", "^put/offload/short".to_owned()));
    }
    options
}

/// Left to itself, UCX gives every PE the first of equally near cards. Its lanes still cover all of them.
fn for_turn(version: Version, turn: Option<usize>) -> Options {
    // Short puts take no turns, and only the user's own choice of protocols has them.
    match turn.filter(|_| version >= Version(1, 20, 0) && tuning::is_unset("PROTOS")) {
        Some(turn) => vec![("SINGLE_NET_DEVICE", "y".to_owned()), ("NODE_LOCAL_ID", turn.to_string())],
        None => Vec::new(),
    }
}

/// UCX's limits come to twice the peer time-out, so that the protocol is first and can name the setting.
///
/// RC's time-out stays. It is also the delay before a lost packet is sent again, and only a card that has
/// gone can run into it: a stopped process still has its packets acknowledged.
fn for_patience(tuning: &Tuning, peer_timeout: Option<Duration>) -> Options {
    let limit = peer_timeout.map_or(u64::MAX, |limit| limit.saturating_mul(2).as_secs());
    // The protocol probes by itself. UCX's keepalive would add a lane, and a system call to every arming.
    let mut options = vec![("KEEPALIVE_INTERVAL", "inf".to_owned())];
    if tuning.count("ud_") > 0 {
        // UD sets up RC's connections, and a stopped process does not acknowledge its packets.
        options.push(("UD_TIMEOUT", format!("{}s", limit.clamp(UD_TIMEOUT, LONGEST_UD_TIMEOUT))));
    }
    if tuning.count("tcp/") > 0 {
        let interval = limit.div_ceil(TCP_PROBES).max(TCP_PROBE_INTERVAL);
        let fits = interval <= LONGEST_TCP_PROBE_INTERVAL;
        options.push(("TCP_KEEPINTVL", if fits { format!("{interval}s") } else { "inf".to_owned() }));
    }
    options
}

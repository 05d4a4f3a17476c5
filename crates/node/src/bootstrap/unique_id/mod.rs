//! Start-up from a unique id, which the program carries from one PE to the others by its own means.
//!
//! The id is the address of a listening socket, and a secret. The PE that made it is the hub of a star, over which
//! init's allgathers run. No thread is needed: those who come early wait in the socket's backlog.

mod interface;
mod star;

use super::CallerAllgather;
use oxshmem_base::os::{locked, stdio::StandardPlaceholders};
use oxshmem_base::{bail, error, error::Result};
use rustix::event::{EventfdFlags, eventfd};
use star::Star;
use std::io::Read;
use std::net::{IpAddr, Ipv6Addr, SocketAddr, TcpListener};
use std::os::fd::OwnedFd;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// `nvshmemx_uniqueid_t`. What follows the secret is zero.
pub type UniqueId = [u8; 128];
type Secret = [u8; 16];

/// It changes with the id's layout or the star's protocol.
const MAGIC: &[u8; 8] = b"OxSHMEM1";
/// The most ids of one process that wait for their init. A further one closes the oldest.
const MOST_UNUSED: usize = 16;

/// An id that has not been used. It was made here, or by a parent before it forked.
struct Unused {
    secret: Secret,
    listener: TcpListener,
    /// Of the processes that share the socket, the one that reads this count is the hub.
    claim: OwnedFd,
}

static UNUSED: Mutex<Vec<Unused>> = Mutex::new(Vec::new());

pub fn create() -> Result<UniqueId> {
    let (_placeholders, host) = (StandardPlaceholders::reserve(), interface::choose()?);
    let listen = || -> std::io::Result<_> {
        let mut secret = Secret::default();
        std::fs::File::open("/dev/urandom")?.read_exact(&mut secret)?;
        let listener = TcpListener::bind((host, 0))?;
        // The kernel lowers this to its own limit. The standard library asks for only 128.
        rustix::net::listen(&listener, i32::MAX)?;
        let claim = eventfd(1, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK)?;
        Ok((listener.local_addr()?, Unused { secret, listener, claim }))
    };
    let (address, made) = listen().map_err(|cause| {
        error!("cannot listen at {host}: {cause}; name another interface in {}", interface::VARIABLE)
    })?;
    let (id, mut unused) = (encode(address, &made.secret), locked(&UNUSED));
    if unused.len() == MOST_UNUSED {
        unused.remove(0);
    }
    unused.push(made);
    Ok(id)
}

fn encode(address: SocketAddr, secret: &Secret) -> UniqueId {
    let host = match address.ip() {
        IpAddr::V4(host) => host.to_ipv6_mapped(),
        IpAddr::V6(host) => host,
    };
    let bytes = [&MAGIC[..], &host.octets(), &address.port().to_be_bytes(), secret].concat();
    std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0))
}

fn decode(id: &UniqueId) -> Option<(SocketAddr, Secret)> {
    let (host, rest) = id.strip_prefix(MAGIC)?.split_first_chunk::<16>()?;
    let (port, rest) = rest.split_first_chunk()?;
    Some(((Ipv6Addr::from(*host).to_canonical(), u16::from_be_bytes(*port)).into(), *rest.first_chunk()?))
}

/// Runs `init` with a bootstrap over the id, and then closes its sockets. Each wait lasts at most `patience`.
pub fn with_bootstrap(
    id: &UniqueId,
    pe: usize,
    n_pes: usize,
    patience: Option<Duration>,
    init: impl FnOnce(CallerAllgather) -> Result<()>,
) -> Result<()> {
    let Some((address, secret)) = decode(id) else {
        bail!(
            Misuse,
            "the unique id is not one from nvshmemx_get_uniqueid; send all of its bytes to every PE"
        )
    };
    let listener = {
        let mut unused = locked(&UNUSED);
        let made = unused.iter().position(|made| made.secret == secret).map(|at| unused.remove(at));
        made.filter(|made| rustix::io::read(&made.claim, &mut [0; 8]).is_ok()).map(|made| made.listener)
    };
    let star = Arc::new(Mutex::new(Star::new(address, secret, listener, pe, n_pes, patience)));
    // The job keeps its bootstrap, but not the sockets.
    let lent = Arc::downgrade(&star);
    init(CallerAllgather::new(pe, n_pes, move |mine, all| {
        locked(&lent.upgrade().expect("only init gathers")).allgather(mine, all)
    })?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_ids_give_their_address_or_are_refused(
            host in prop_oneof![any::<[u8; 4]>().prop_map(IpAddr::from), any::<[u8; 16]>().prop_map(IpAddr::from)],
            port: u16,
            secret: Secret,
            at in 0..128usize,
            flip in 1..=255u8,
        ) {
            let given = (SocketAddr::new(host.to_canonical(), port), secret);
            let mut id = encode(given.0, &secret);
            prop_assert_eq!(decode(&id), Some(given));
            id[at] ^= flip;
            // Only the padding means nothing.
            prop_assert_eq!((decode(&id).is_none(), decode(&id) == Some(given)), (at < MAGIC.len(), at >= 42));
        }
    }
}

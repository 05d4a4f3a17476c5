//! Atomics that the target's RDMA card carries out.
//!
//! UCP uses a card's atomics only if it has every kind, and otherwise has the target's CPU apply them
//! without a word. Most cards have only add and compare-swap. So these go through UCT, the layer below
//! UCP, on reliable connections of their own.
//!
//! Invariant: a card's atomics exclude only each other, so a PE has one device for them. Its keys are
//! valid, and its connections end, on no other.

mod connection;
mod domain;
mod handshake;
mod interface;
mod operation;
mod port;
mod recipe;

pub use domain::{CardKey, CardMapping};
pub use operation::CardRequest;
pub use port::{CardEndpoint, Port};

use super::{LocalKey, Ucx};
use crate::{exit, fabric::Registration};
use oxshmem_base::{bail, error, error::Result, os::locked};
use oxshmem_node::operands::MemoryKind;
use std::sync::{Arc, Mutex};
use {domain::Domain, interface::Interface};

/// UCX's reliable transports, the one with more atomics first.
const TRANSPORTS: [&str; 2] = ["rc_mlx5", "rc_verbs"];

/// A port of a card and the way to drive it, such as `mlx5_0:1` and `rc_mlx5`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Resource<'a> {
    transport: &'a str,
    device: &'a str,
}

/// The first of the fastest ports, since a slow one is often on a network for management.
fn choose(resources: &[String], rate: impl Fn(&str) -> u32) -> Option<Resource<'_>> {
    let rank = |resource: &Resource<'_>| TRANSPORTS.iter().position(|name| *name == resource.transport);
    let split = resources.iter().filter_map(|resource| resource.split_once('/'));
    split
        .map(|(transport, device)| Resource { transport, device })
        .filter(|resource| rank(resource).is_some())
        .min_by_key(|resource| (std::cmp::Reverse(rate(resource.device)), rank(resource)))
}

/// A port's Gb/s, or 0 if the kernel does not say.
fn rate(device: &str) -> u32 {
    let path = format!("/sys/class/infiniband/{}/rate", device.replace(':', "/ports/"));
    let text = std::fs::read_to_string(path).unwrap_or_default();
    text.split([' ', '.']).next().and_then(|number| number.parse().ok()).unwrap_or(0)
}

/// For what only a PE with such a card has.
pub fn present<T>(part: Option<T>) -> Result<T> {
    part.ok_or_else(|| error!("the network has no card with atomics"))
}

/// This PE's device for atomics. It stays closed until it is used.
pub struct Card {
    transport: String,
    device: String,
    widths: u8,
    domain: Mutex<Option<Arc<Domain>>>,
}

impl Card {
    /// Looks among the resources that UCP may use, so UCX's settings hold here too.
    pub fn find(library: &str, resources: &[String]) -> Option<Arc<Self>> {
        let Resource { transport, device } = choose(resources, rate)?;
        let call = exit::hold_back();
        domain::load(library)?;
        let domain = Arc::new(Domain::open(device).ok()?);
        let interface = Interface::open(domain, transport, device).ok()?;
        drop(call);
        let widths = interface.abilities.widths();
        let (transport, device) = (transport.to_owned(), device.to_owned());
        (widths != 0).then(|| Arc::new(Self { transport, device, widths, domain: Mutex::default() }))
    }

    pub fn widths(&self) -> u8 {
        self.widths
    }

    /// # Safety
    /// The range stays mapped, to the same pages, until the result is dropped.
    pub unsafe fn register(&self, range: *mut [u8], kind: MemoryKind) -> Result<Registration<Ucx>> {
        if kind != MemoryKind::Host {
            bail!("the card's atomics are for host memory only");
        }
        let _call = exit::hold_back();
        // SAFETY: the caller vouches for the range.
        let (key, _mapping) = unsafe { self.domain()?.register(range) }?;
        Ok(Registration {
            address: range.addr() as u64,
            key,
            local: Arc::new(LocalKey::Atomics { _mapping }),
        })
    }

    fn domain(&self) -> Result<Arc<Domain>> {
        match &mut *locked(&self.domain) {
            Some(domain) => Ok(domain.clone()),
            closed => Ok(closed.insert(Arc::new(Domain::open(&self.device)?)).clone()),
        }
    }

    fn open_interface(&self) -> Result<Interface> {
        Interface::open(self.domain()?, &self.transport, &self.device)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_choice_is_the_first_fast_port_by_its_best_transport() {
        let chosen = |resources: &str| {
            let resources: Vec<_> = resources.split(' ').map(str::to_owned).collect();
            let rate = |device: &str| if device.starts_with("slow") { 25 } else { 200 };
            choose(&resources, rate).map(|found| format!("{}/{}", found.transport, found.device))
        };
        let all = "tcp/lo rc_mlx5/slow:1 rc_verbs/a:1 ud_mlx5/a:1 rc_mlx5/a:1 rc_mlx5/b:1";
        assert_eq!(chosen(all).as_deref(), Some("rc_mlx5/a:1"));
        assert_eq!(chosen("rc_mlx5/slow:1 rc_verbs/a:1").as_deref(), Some("rc_verbs/a:1"));
        assert_eq!(chosen("tcp/lo srd/a:1 dc_mlx5/a:1"), None);
    }
}

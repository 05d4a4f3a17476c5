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

use super::{LocalKey, Ucx, ports::Ports};
use crate::{exit, fabric::Registration};
use oxshmem_base::{bail, error, error::Result, os::locked};
use oxshmem_node::operands::MemoryKind;
use std::sync::{Arc, Mutex};
use {domain::Domain, interface::Interface};

/// UCX's reliable transports, the one with more atomics first.
const TRANSPORTS: [&str; 2] = ["rc_mlx5", "rc_verbs"];

/// The fastest ports, since a slow one is often on a network for management, with the best transport among them.
fn candidates(resources: &[String], rate: impl Fn(&str) -> u32) -> Option<(&'static str, Vec<&str>)> {
    let ranked = resources.iter().filter_map(|resource| {
        let (transport, port) = resource.split_once('/')?;
        let rank = TRANSPORTS.iter().position(|name| *name == transport)?;
        Some(((std::cmp::Reverse(rate(port)), rank), port))
    });
    let ranked = Vec::from_iter(ranked);
    let best = ranked.iter().map(|(merit, _)| *merit).min()?;
    Some((
        TRANSPORTS[best.1],
        ranked.iter().filter(|(merit, _)| *merit == best).map(|(_, port)| *port).collect(),
    ))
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
    pub fn find(library: &str, resources: &[String], ports: &Ports) -> Option<Arc<Self>> {
        let (transport, devices) = candidates(resources, |port| ports.rate(port))?;
        let device = ports.single(&devices)?;
        let call = exit::hold_back();
        domain::load(library)?;
        let domain = Arc::new(Domain::open(device).ok()?);
        let interface = Interface::open(domain, transport, device).ok()?;
        drop(call);
        let widths = interface.abilities.widths();
        let (transport, device) = (transport.to_owned(), device.to_owned());
        (widths != 0).then(|| Arc::new(Self { transport, device, widths, domain: Mutex::default() }))
    }

    pub fn device(&self) -> &str {
        &self.device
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
    fn the_candidates_are_the_fast_ports_by_their_best_transport() {
        let chosen = |resources: &str| {
            let resources: Vec<_> = resources.split(' ').map(str::to_owned).collect();
            let rate = |device: &str| if device.starts_with("slow") { 25 } else { 200 };
            candidates(&resources, rate).map(|(transport, ports)| format!("{transport}/{}", ports.join(",")))
        };
        let all = "tcp/lo rc_mlx5/slow:1 rc_verbs/a:1 ud_mlx5/a:1 rc_mlx5/a:1 rc_mlx5/b:1";
        assert_eq!(chosen(all).as_deref(), Some("rc_mlx5/a:1,b:1"));
        assert_eq!(chosen("rc_mlx5/slow:1 rc_verbs/a:1").as_deref(), Some("rc_verbs/a:1"));
        assert_eq!(chosen("tcp/lo srd/a:1 dc_mlx5/a:1"), None);
    }
}

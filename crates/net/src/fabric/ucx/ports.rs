//! Which of the ports that UCX may use are near this PE.
//!
//! UCP finds the nearest pair of ports that reach each other by itself, so no port is ever taken from it. What it
//! leaves undone is to spread PEs over equally near cards, and the port for [`super::card`].

use super::tuning::is_rdma;
use oxshmem_base::os::machine::{Device, Machine, Place};

/// What a subnet is called until an administrator names it. Two fabrics that do not meet may both have it.
const DEFAULT_PREFIX: &str = "fe80:0000:0000:0000";

/// Answers for one PE. A port is a name such as `mlx5_0:1`.
pub struct Ports {
    pub machine: Machine,
    /// Those of the node's PEs.
    pub places: Vec<Place>,
    pub local_rank: usize,
}

impl Ports {
    /// A port's Gb/s, or 0 if the kernel does not say.
    pub fn rate(&self, port: &str) -> u32 {
        let text = self.read(port, "rate").unwrap_or_default();
        text.split([' ', '.']).next().and_then(|number| number.parse().ok()).unwrap_or(0)
    }

    /// The fastest ports with RDMA, since a slow one is often on a network for management.
    pub fn fastest<'a>(&self, resources: &'a [String]) -> Vec<&'a str> {
        let with_rdma = resources.iter().filter(|resource| is_rdma(resource));
        let mut ports = Vec::from_iter(with_rdma.filter_map(|resource| Some(resource.split_once('/')?.1)));
        ports.sort();
        ports.dedup();
        let best = ports.iter().map(|port| self.rate(port)).max();
        ports.retain(|port| Some(self.rate(port)) == best);
        ports
    }

    pub fn nearest<'a>(&self, ports: &[&'a str]) -> Vec<&'a str> {
        let nearest = self.machine.nearest_cards(&cards(ports), self.places[self.local_rank]);
        nearest.into_iter().map(|index| ports[index]).collect()
    }

    /// This PE's turn among several ports, if they are all equally near. UCX's own way to take turns
    /// (`ucp_proto_multi_filter_single_net_device`) is blind to NUMA distances.
    pub fn turn(&self, ports: &[&str]) -> Option<usize> {
        (ports.len() > 1 && self.nearest(ports).len() == ports.len()).then(|| self.choose(ports))?
    }

    /// The one of `ports` on which this PE reaches all others, and is reached.
    ///
    /// Every PE stays on the subnet of its first port. There it takes the first of the nearest, as UCP does, so
    /// the job needs no path that UCP would not use. Only a subnet with a name of its own is trusted further.
    pub fn single<'a>(&self, ports: &[&'a str]) -> Option<&'a str> {
        let Some(subnet) = self.subnet(ports.first()?) else { return Some(ports[0]) };
        let on_it =
            Vec::from_iter(ports.iter().copied().filter(|port| self.subnet(port).as_ref() == Some(&subnet)));
        if subnet.0 == DEFAULT_PREFIX {
            self.nearest(&on_it).first().copied()
        } else {
            Some(on_it[self.choose(&on_it)?])
        }
    }

    fn choose(&self, ports: &[&str]) -> Option<usize> {
        self.machine.choose_card(&cards(ports), &self.places, self.local_rank)
    }

    /// An InfiniBand port's prefix and partition. Over Ethernet, only the routes say what reaches what.
    fn subnet(&self, port: &str) -> Option<(String, Option<String>)> {
        self.read(port, "link_layer").filter(|layer| layer.trim() == "InfiniBand")?;
        Some((self.read(port, "gids/0")?.get(..DEFAULT_PREFIX.len())?.to_owned(), self.read(port, "pkeys/0")))
    }

    fn read(&self, port: &str, file: &str) -> Option<String> {
        self.machine.read(format!("class/infiniband/{}/{file}", port.replace(':', "/ports/")))
    }
}

fn cards(ports: &[&str]) -> Vec<Device> {
    ports.iter().map(|port| Device::named("infiniband", port.split(':').next().unwrap_or(port))).collect()
}

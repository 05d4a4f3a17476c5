//! The machine's cores, sockets and NUMA domains, and where its cards sit, as sysfs tells them.
//!
//! Every PE asks at start-up, so nothing is read ahead, and no question of a PE costs a file for each CPU.
//! What a container hides counts as one socket and one domain, with a core for each CPU.

mod affinity;
#[cfg(any(test, feature = "recorded-machines"))]
pub mod recorded;
#[cfg(test)]
mod tests;

pub use affinity::{Affinity, allowed_cpus};

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

/// The hardware threads of one core.
pub type Core = Vec<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Core,
    Domain,
    Socket,
}

/// The socket and the NUMA domain that hold all of some CPUs, by the kernel's numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub socket: Option<u32>,
    pub domain: Option<u32>,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.socket, self.domain) {
            (Some(socket), Some(domain)) => write!(out, "socket {socket}, NUMA domain {domain}"),
            (Some(socket), None) => write!(out, "socket {socket}, several NUMA domains"),
            (None, Some(domain)) => write!(out, "NUMA domain {domain}"),
            (None, None) => write!(out, "several sockets or NUMA domains"),
        }
    }
}

/// A device, by its folder in sysfs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device(PathBuf);

impl Device {
    /// `address` is like `0000:82:00.0`.
    pub fn pci(address: &str) -> Self {
        Self(Path::new("bus/pci/devices").join(address))
    }

    /// `class` is like `infiniband`, `net` or `cxi`.
    pub fn named(class: &str, name: &str) -> Self {
        Self(Path::new("class").join(class).join(name))
    }

    pub fn at(path: &Path) -> Self {
        Self(path.strip_prefix("/sys").unwrap_or(path).into())
    }
}

pub struct Machine {
    sysfs: PathBuf,
}

impl Machine {
    pub fn this() -> Self {
        Self::at("/sys")
    }

    pub fn at(sysfs: impl Into<PathBuf>) -> Self {
        Self { sysfs: sysfs.into() }
    }

    /// The cores of each core, domain or socket that has some of the `allowed` CPUs, and only those CPUs.
    /// The order is by socket, then domain, then core, however the kernel has numbered the CPUs.
    pub fn units(&self, level: Level, allowed: &[usize]) -> Vec<Vec<Core>> {
        let domains = Vec::from_iter(self.domains().into_iter().map(|it| (it, self.cpus_of_domain(it))));
        let (mut first_of_core, mut first_of_socket) = (BTreeMap::new(), BTreeMap::new());
        let mut cores = BTreeMap::<_, Core>::new();
        for &cpu in allowed {
            let socket = self.first_sibling(cpu, "core_siblings_list", &mut first_of_socket);
            let core = self.first_sibling(cpu, "thread_siblings_list", &mut first_of_core);
            let domain = domains.iter().find(|(_, cpus)| cpus.contains(&cpu)).map(|(domain, _)| *domain);
            cores.entry((socket, domain, core.unwrap_or(cpu))).or_default().push(cpu);
        }
        let mut units = Vec::<(_, Vec<Core>)>::new();
        for ((socket, domain, core), cpus) in cores {
            let key = match level {
                Level::Core => Some(core),
                Level::Domain => domain.map(|domain| domain as usize),
                Level::Socket => socket,
            };
            // Only a domain that spans sockets is met again after another.
            match units.iter_mut().rfind(|(other, _)| *other == key) {
                Some((_, cores)) => cores.push(cpus),
                None => units.push((key, vec![cpus])),
            }
        }
        units.into_iter().map(|(_, cores)| cores).collect()
    }

    /// Where `cpus` lie. A machine with one domain costs one file, and its sockets are not told apart.
    pub fn place(&self, cpus: &[usize]) -> Place {
        let domains = self.domains();
        let (Some(&first), [_, _, ..]) = (cpus.first(), &domains[..]) else {
            let domain = (domains.len() <= 1).then(|| domains.first().copied().unwrap_or(0));
            return Place { socket: None, domain };
        };
        let has_all = |set: &BTreeSet<usize>| cpus.iter().all(|cpu| set.contains(cpu));
        if !has_all(&self.list(cpu_file(first, "core_siblings_list"))) && self.socket_of(first).is_some() {
            return Place::default();
        }
        let mut domains = domains.into_iter().map(|domain| (domain, self.cpus_of_domain(domain)));
        let domain = domains.find(|(_, set)| set.contains(&first)).filter(|(_, set)| has_all(set));
        Place { socket: self.socket_of(first), domain: domain.map(|(domain, _)| domain) }
    }

    /// Where a device is attached, as far as the firmware says.
    pub fn place_of_device(&self, device: &Device) -> Place {
        // A virtio device lies one level below its PCI function.
        let files = ["device/numa_node", "numa_node", "device/../numa_node"];
        let domain = files.iter().find_map(|file| self.read(device.0.join(file))?.trim().parse().ok());
        let cpu = domain.and_then(|domain| self.cpus_of_domain(domain).first().copied());
        Place { socket: cpu.and_then(|cpu| self.socket_of(cpu)), domain }
    }

    /// The indices of the `cards` that are nearest to `place`. To an unknown place all are equally near.
    pub fn nearest_cards(&self, cards: &[Device], place: Place) -> Vec<usize> {
        self.nearest(&Vec::from_iter(cards.iter().map(|card| self.place_of_device(card))), place)
    }

    /// The index of the card for the PE at `places[me]`, where `places` has all PEs of the node in order.
    /// Each in turn takes the least used of its nearest cards. All must list the cards in the same order.
    pub fn choose_card(&self, cards: &[Device], places: &[Place], me: usize) -> Option<usize> {
        if cards.len() <= 1 {
            return cards.first().map(|_| 0);
        }
        let cards = Vec::from_iter(cards.iter().map(|card| self.place_of_device(card)));
        let (mut nearest, mut users) = (BTreeMap::new(), vec![0usize; cards.len()]);
        let mut chosen = 0;
        for &place in places.get(..=me)? {
            let near = nearest.entry(place).or_insert_with(|| self.nearest(&cards, place));
            chosen = near.iter().copied().min_by_key(|&card| users[card])?;
            users[chosen] += 1;
        }
        Some(chosen)
    }

    /// The firmware's distances from a domain to each, with 10 for itself.
    pub fn distances(&self, from: u32) -> BTreeMap<u32, u32> {
        let row = self.read(format!("devices/system/node/node{from}/distance")).unwrap_or_default();
        self.domains().into_iter().zip(row.split_whitespace().map_while(|it| it.parse().ok())).collect()
    }

    fn nearest(&self, cards: &[Place], place: Place) -> Vec<usize> {
        let distances = place.domain.map(|domain| self.distances(domain)).unwrap_or_default();
        // The socket decides where the firmware gives equal distances, or the place has several domains.
        let remoteness = |card: &Place| {
            let distance = card.domain.and_then(|domain| distances.get(&domain).copied());
            (distance.unwrap_or(u32::MAX), place.socket.is_some() && card.socket != place.socket)
        };
        let least = cards.iter().map(remoteness).min();
        (0..cards.len()).filter(|&card| Some(remoteness(&cards[card])) == least).collect()
    }

    fn domains(&self) -> Vec<u32> {
        self.list("devices/system/node/online").into_iter().map(|domain| domain as u32).collect()
    }

    fn cpus_of_domain(&self, domain: u32) -> BTreeSet<usize> {
        self.list(format!("devices/system/node/node{domain}/cpulist"))
    }

    fn socket_of(&self, cpu: usize) -> Option<u32> {
        self.read(cpu_file(cpu, "physical_package_id"))?.trim().parse().ok()
    }

    /// The first CPU in one of `cpu`'s lists. `known` spares its siblings the reading.
    fn first_sibling(&self, cpu: usize, list: &str, known: &mut BTreeMap<usize, usize>) -> Option<usize> {
        if !known.contains_key(&cpu) {
            let siblings = self.list(cpu_file(cpu, list));
            let first = *siblings.first()?;
            known.extend(siblings.into_iter().map(|sibling| (sibling, first)));
        }
        known.get(&cpu).copied()
    }

    fn list(&self, file: impl AsRef<Path>) -> BTreeSet<usize> {
        parse_list(&self.read(file).unwrap_or_default())
    }

    /// `file` is relative to the root of sysfs.
    pub fn read(&self, file: impl AsRef<Path>) -> Option<String> {
        std::fs::read_to_string(self.sysfs.join(file)).ok()
    }
}

fn cpu_file(cpu: usize, name: &str) -> String {
    format!("devices/system/cpu/cpu{cpu}/topology/{name}")
}

/// Reads the kernel's form of a set, such as `0-3,8`.
fn parse_list(text: &str) -> BTreeSet<usize> {
    let range = |item: &str| {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        Some(usize::from(first.parse::<u16>().ok()?)..=usize::from(last.parse::<u16>().ok()?))
    };
    text.trim().split(',').filter_map(range).flatten().collect()
}

//! Who is where, and what the job has agreed on: every PE derives the same from the census.

use crate::census::{Census, Figures, uniform_settings};
use crate::{memory::layout::Layout, node_shared::NodeShared};
use oxshmem_base::os::host;
use oxshmem_base::{bail, error::Result, members::Members, partition::Partition, settings::Settings};
use std::sync::Arc;

/// The most that a setting allows, as the census counts it. No sum in a layout overflows up to here.
const LARGEST_SIZE: u64 = (1 << 62) + 1;

pub struct Topology {
    /// The PEs by node. Nodes are numbered in the order of their first PEs.
    pub by_node: Arc<Partition>,
    pub nodes: usize,
    /// The PEs of this node, in order, this one included.
    pub neighbours: Vec<usize>,
    /// Whether this host has more PEs than CPUs for them.
    pub crowded: bool,
    /// The PEs on this host, which share its memory even if they are on different virtual nodes.
    pub host_pes: usize,
    /// Random, and equal on every PE.
    pub job_id: u64,
}

/// The rest of what init needs from the census.
pub struct Agreement {
    pub layout: Layout,
    /// The key of the socket at which this node's PEs exchange their files.
    pub fd_exchange: u64,
    /// The PEs by the executable that they run.
    pub executables: Partition,
}

impl Topology {
    /// `checker_bytes` is the heap to set aside for the checker.
    pub fn new(
        (me, n_pes): (usize, usize),
        settings: &Settings,
        census: Census,
        checker_bytes: usize,
    ) -> Result<(Self, Agreement)> {
        let Census { nodes, hosts, executables, figures, cpus } = census;
        let (by_node, hosts, executables) = (nodes.partition, hosts.partition, executables.partition);
        if [&by_node, &hosts, &executables].iter().any(|partition| partition.size() != n_pes) {
            bail!("the launcher garbled the PEs' start-up data, which is not of {n_pes} PEs");
        }
        if figures.memory.max(figures.heap_size) > LARGEST_SIZE {
            bail!("the launcher garbled the PEs' start-up data, which has a size that no PE can have given");
        }
        refuse_other_settings(settings, &figures)?;
        let checker = if settings.check { checker_bytes } else { 0 };
        let share = figures.address_space / by_node.widest() as u64;
        let room = share.saturating_sub(NodeShared::size(1) as u64).min(figures.file_size_limit) as usize;
        let requested = (figures.heap_size as usize).checked_sub(1);
        let layout = Layout::choose(requested, room.saturating_sub(checker), figures.memory as usize)?;

        let (node, host_pes) = (by_node.class_of(me), hosts.ranks_of(hosts.class_of(me)).count());
        let topology = Self {
            nodes: by_node.classes(),
            neighbours: by_node.ranks_of(node).collect(),
            by_node: Arc::new(by_node),
            crowded: host_pes > cpus.iter().map(|byte| byte.count_ones() as usize).sum(),
            host_pes,
            job_id: host::fingerprint(figures.secret),
        };
        let fd_exchange = host::fingerprint((figures.secret, node));
        Ok((topology, Agreement { layout: layout.with_checker(checker), fd_exchange, executables }))
    }

    /// The census joins the CPUs of all hosts, so only the node's own PEs can show that it has fewer.
    pub fn note_node_cpus(&mut self, cpus: usize) {
        self.crowded |= self.neighbours.len() > cpus;
    }

    pub fn node_of(&self, pe: usize) -> usize {
        self.by_node.class_of(pe)
    }

    /// `pe`'s position on this node.
    pub fn local_rank_of(&self, pe: usize) -> Option<usize> {
        self.neighbours.binary_search(&pe).ok()
    }

    /// The PE and the local rank of each member on this node, in rank order.
    pub fn local_members(&self, members: &Members) -> Vec<(usize, usize)> {
        if members.size() <= self.neighbours.len() || matches!(members, Members::Listed(_)) {
            return members.iter().filter_map(|pe| Some((pe, self.local_rank_of(pe)?))).collect();
        }
        let neighbours = self.neighbours.iter().copied().zip(0..);
        let mut found: Vec<_> = neighbours.filter(|&(pe, _)| members.rank_of(pe).is_some()).collect();
        found.sort_by_key(|&(pe, _)| members.rank_of(pe));
        found
    }

    /// The members' ranks by node.
    pub fn ranks_by_node(&self, members: &Members) -> Arc<Partition> {
        if *members == Members::first(self.by_node.size()) {
            return self.by_node.clone();
        }
        Arc::new(Partition::by_label(members.iter().map(|pe| (self.node_of(pe) as u64, 1))).0)
    }
}

fn refuse_other_settings(settings: &Settings, figures: &Figures) -> Result<()> {
    let [check, profile_sync, atomics] = uniform_settings(settings);
    if let Some(pe) = figures.check.dissenter(check) {
        bail!(Setting, "SHMEM_CHECK or SHMEM_CHECK_RACES differs on PE {pe}; give every PE the same values");
    }
    if let Some(pe) = figures.profile_sync.dissenter(profile_sync) {
        bail!(
            Setting,
            "SHMEM_PROFILE and SHMEM_PROFILE_SYNC are set on only one of this PE and PE {pe}; give every PE the same values"
        );
    }
    if let Some(pe) = figures.atomics.dissenter(atomics) {
        bail!(
            Setting,
            "SHMEM_ATOMICS differs on PE {pe}, and a card's atomics do not exclude a CPU's; give every PE the same value"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bootstrap::{Identity, reduction::Summary};
    use crate::census::Classes;
    use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

    /// Each PE's own, given its host and its mask of CPUs.
    fn parts(pes: &[(u64, u8)]) -> Vec<Census> {
        let (settings, n_pes) = (Settings::from_environment().unwrap(), pes.len());
        let introduce = |(pe, &(host, cpus))| {
            let census = Census::of_this_pe(&settings, Identity { pe, n_pes, virtual_node: 0 }, 1 << 30);
            let host = Classes::new([(host, 1)]);
            Census { nodes: host.clone(), hosts: host, cpus: vec![cpus], ..census }
        };
        pes.iter().enumerate().map(introduce).collect()
    }

    fn topology(me: usize, pes: &[(u64, u8)]) -> Topology {
        let (settings, n_pes) = (Settings::from_environment().unwrap(), pes.len());
        let census = Census::combine(parts(pes));
        Topology::new((me, n_pes), &settings, Census::decode(&census.encode()).unwrap(), 0).unwrap().0
    }

    #[test]
    fn pes_dealt_round_robin_find_their_neighbours() {
        let pes = [(7, 1), (5, 1), (7, 2), (5, 1), (7, 2)];
        let (first, mut second) = (topology(2, &pes), topology(1, &pes));
        assert_eq!((first.nodes, &first.neighbours[..], first.crowded), (2, &[0, 2, 4][..], true));
        assert_eq!((second.node_of(3), &second.neighbours[..], second.crowded), (1, &[1, 3][..], false));
        second.note_node_cpus(1);
        assert!(second.crowded);
    }

    #[test]
    fn a_team_in_reverse_has_its_own_order() {
        let topology = topology(0, &[(7, 1), (5, 1), (7, 2), (5, 1)]);
        let members = Members::from_list(&[3, 2, 1, 0]);
        assert_eq!(topology.local_members(&members), [(2, 1), (0, 0)]);
        assert_eq!(topology.ranks_by_node(&members).ranks_of(0).collect::<Vec<_>>(), [0, 2]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_damage_to_a_census_gives_a_pe_no_place(
            pes in vec((0..3u64, any::<u8>()), 2..7),
            me: Index,
            damage in vec((any::<Index>(), prop_oneof![0..4u8, Just(255), any::<u8>()]), 0..4),
        ) {
            let (mut parts, me) = (parts(&pes), me.index(pes.len()));
            let mut bytes = Census::combine(parts.split_off(1)).encode();
            damage.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
            // Millions of PEs would only take long.
            let is_small = |it: &Census| [&it.nodes, &it.hosts, &it.executables].iter().all(|it| it.partition.size() < 99_999);
            parts.extend(Census::decode(&bytes).filter(is_small));
            match Topology::new((me, pes.len()), &Settings::from_environment().unwrap(), Census::combine(parts), 0) {
                Ok((topology, _)) => prop_assert!(topology.local_rank_of(me).is_some() && topology.host_pes > 0),
                Err(_) => prop_assert!(!damage.is_empty()),
            }
        }
    }
}

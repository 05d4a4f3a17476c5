//! Who is where: each PE describes itself at init, and every PE derives the same topology from that.

use crate::{memory::image::Image, memory::layout::Layout, node_shared::NodeShared};
use oxshmem_base::os::{capacity, host};
use oxshmem_base::settings::Settings;
use oxshmem_base::{codec::Field, error, error::Result};
use std::collections::HashMap;

/// What one PE tells the others.
#[derive(Clone, Copy, Default)]
pub struct PeInfo {
    version: u64,
    kernel: u64,
    /// Equal on PEs that may share memory.
    node: u64,
    program: u64,
    /// Names the socket at which this PE would host its node's exchange of files.
    fd_exchange: u64,
    /// 0 for unset, else the size plus one.
    heap_size: u64,
    memory: u64,
    address_space: u64,
    file_size_limit: u64,
    /// 0 without the checker, else its choice on races plus one.
    check: u64,
    profile_sync: u64,
    /// 1 if neighbours may map its static data.
    shares_statics: u64,
    atomics: u8,
}

oxshmem_base::struct_codec! { PeInfo {
    version, kernel, node, program, fd_exchange, heap_size, memory, address_space, file_size_limit, check,
    profile_sync, shares_statics, atomics,
} }

impl PeInfo {
    pub fn new(
        settings: &Settings,
        virtual_node: u32,
        fd_exchange: u64,
        memory: usize,
        shares_statics: bool,
    ) -> Self {
        let kernel = host::kernel_id();
        let alone = settings.transport.network_to_all().map(|_| fd_exchange);
        Self {
            version: host::fingerprint(oxshmem_base::VENDOR),
            kernel,
            node: host::fingerprint((kernel, host::name(), host::network_namespace(), virtual_node, alone)),
            program: Image::get().fingerprint,
            fd_exchange,
            heap_size: settings.heap_size.map_or(0, |size| size as u64 + 1),
            memory: memory as u64,
            address_space: capacity::address_space() as u64,
            file_size_limit: capacity::file_size_limit() as u64,
            check: if settings.check { settings.check_races as u64 + 1 } else { 0 },
            profile_sync: settings.profile_sync.into(),
            shares_statics: shares_statics.into(),
            atomics: settings.atomics as u8,
        }
    }

    /// The mask of this thread's CPUs follows the fields.
    pub fn encode(self) -> Vec<u8> {
        [self.encoded(), host::allowed_cpus()].concat()
    }
}

pub struct Topology {
    /// Each PE's node. Nodes are numbered in the order of their first PEs.
    node_of: Vec<u32>,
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

/// The rest of what init needs from the PEs' descriptions.
pub struct Agreement {
    pub layout: Layout,
    pub fd_exchange: u64,
    /// The PEs that run another executable than this one.
    pub other_executables: Vec<usize>,
    /// The PEs of this node that keep their static data private.
    pub private_statics: Vec<usize>,
}

impl Topology {
    /// `checker_bytes` is the heap to set aside for the checker.
    pub fn new(me: usize, encoded: &[Vec<u8>], checker_bytes: usize) -> Result<(Self, Agreement)> {
        let decode = |(pe, bytes): (usize, &Vec<u8>)| {
            let mismatch =
                || error!("PE {pe} does not run {}; install one version on every node", oxshmem_base::VENDOR);
            PeInfo::decoded(bytes)
                .filter(|info| info.version == host::fingerprint(oxshmem_base::VENDOR))
                .ok_or_else(mismatch)
        };
        let all: Vec<_> = encoded.iter().enumerate().map(decode).collect::<Result<_>>()?;
        let mine = &all[me];
        if let Some(pe) = all.iter().position(|pe| pe.check != mine.check) {
            oxshmem_base::bail!(
                Setting,
                "SHMEM_CHECK or SHMEM_CHECK_RACES differs on PE {pe}; give every PE the same values"
            );
        }
        let checker = if mine.check == 0 { 0 } else { checker_bytes };
        if let Some(pe) = all.iter().position(|pe| pe.profile_sync != mine.profile_sync) {
            oxshmem_base::bail!(
                Setting,
                "SHMEM_PROFILE and SHMEM_PROFILE_SYNC are set on only one of this PE and PE {pe}; give every PE the same values"
            );
        }
        if let Some(pe) = all.iter().position(|pe| pe.atomics != mine.atomics) {
            oxshmem_base::bail!(
                Setting,
                "SHMEM_ATOMICS differs on PE {pe}, and a card's atomics do not exclude a CPU's; give every PE the same value"
            );
        }
        let (mut numbers, mut sizes) = (HashMap::new(), Vec::<u64>::new());
        let mut number = |pe: &PeInfo| {
            let node = *numbers.entry(pe.node).or_insert(sizes.len());
            sizes.resize(sizes.len().max(node + 1), 0);
            sizes[node] += 1;
            node as u32
        };
        let node_of: Vec<u32> = all.iter().map(&mut number).collect();
        let neighbours: Vec<_> = (0..all.len()).filter(|&pe| node_of[pe] == node_of[me]).collect();

        let on_host = all.iter().zip(encoded).filter(|(pe, _)| pe.kernel == mine.kernel);
        let on_host: Vec<_> = on_host.map(|(pe, bytes)| &bytes[pe.size()..]).collect();
        let mut cpus = vec![0u8; on_host.iter().map(|mask| mask.len()).max().unwrap_or(0)];
        for &mask in &on_host {
            cpus.iter_mut().zip(mask).for_each(|(all, some)| *all |= some);
        }
        let crowded = on_host.len() > cpus.iter().map(|byte| byte.count_ones() as usize).sum();

        let rooms = all.iter().zip(&node_of).map(|(pe, &node)| {
            let share = pe.address_space / sizes[node as usize];
            share.saturating_sub(NodeShared::size(1) as u64).min(pe.file_size_limit)
        });
        let requested =
            all.iter().map(|pe| pe.heap_size).max().and_then(|size| (size as usize).checked_sub(1));
        let memory = all.iter().map(|pe| pe.memory).max().unwrap_or(0);
        let agreement = Agreement {
            layout: Layout::choose(
                requested,
                (rooms.min().unwrap_or(0) as usize).saturating_sub(checker),
                memory as usize,
            )?
            .with_checker(checker),
            fd_exchange: all[neighbours[0]].fd_exchange,
            other_executables: (0..all.len()).filter(|&pe| all[pe].program != mine.program).collect(),
            private_statics: neighbours.iter().copied().filter(|&pe| all[pe].shares_statics == 0).collect(),
        };
        Ok((
            Self {
                nodes: sizes.len(),
                node_of,
                neighbours,
                crowded,
                host_pes: on_host.len(),
                job_id: all[0].fd_exchange,
            },
            agreement,
        ))
    }

    pub fn node_of(&self, pe: usize) -> usize {
        self.node_of[pe] as usize
    }

    /// `pe`'s position on this node.
    pub fn local_rank_of(&self, pe: usize) -> Option<usize> {
        self.neighbours.binary_search(&pe).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn introduce(node: u64, cpus: u8) -> Vec<u8> {
        let (version, plenty) = (host::fingerprint(oxshmem_base::VENDOR), 1 << 40);
        let sizes =
            PeInfo { memory: 1 << 30, address_space: plenty, file_size_limit: plenty, ..Default::default() };
        [PeInfo { version, kernel: node, node, ..sizes }.encoded(), vec![cpus]].concat()
    }

    #[test]
    fn pes_dealt_round_robin_find_their_neighbours() {
        let all = [introduce(7, 1), introduce(5, 1), introduce(7, 2), introduce(5, 1)];
        let (first, second) = (Topology::new(2, &all, 0).unwrap().0, Topology::new(1, &all, 0).unwrap().0);
        assert_eq!((first.nodes, &first.neighbours[..], first.crowded), (2, &[0, 2][..], false));
        assert_eq!((second.node_of(3), &second.neighbours[..], second.crowded), (1, &[1, 3][..], true));
    }

    #[test]
    fn another_version_is_refused() {
        let message = Topology::new(0, &[introduce(1, 1), vec![0; 80]], 0).err().unwrap().to_string();
        assert!(message.starts_with("PE 1 does not run OxSHMEM"), "{message}");
    }
}

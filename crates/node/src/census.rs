//! What the PEs tell each other first. Its size depends on how regular the job is, not on how large.

use crate::bootstrap::{Identity, reduction::Summary, reduction::Uniform};
use crate::memory::image::Image;
use oxshmem_base::codec::{Field, Reader};
use oxshmem_base::os::{capacity, host};
use oxshmem_base::{partition::Partition, settings::Settings, struct_codec};

/// PEs sorted by a fingerprint.
#[derive(Clone)]
pub struct Classes {
    pub partition: Partition,
    /// Each class's. They are dropped once all PEs are in.
    pub fingerprints: Vec<u64>,
}

impl Classes {
    /// From stretches of PEs, each with its fingerprint and its length.
    pub fn new(stretches: impl IntoIterator<Item = (u64, usize)>) -> Self {
        let (partition, fingerprints) = Partition::by_label(stretches);
        Self { partition, fingerprints }
    }

    /// A part without fingerprints is left out, which the job's size then shows.
    fn join<'a>(parts: impl Iterator<Item = &'a Self>) -> Self {
        Self::new(parts.flat_map(|part| {
            part.partition.stretches().filter_map(|(class, pes)| Some((*part.fingerprints.get(class)?, pes)))
        }))
    }

    fn write(&self, out: &mut Vec<u8>) {
        self.partition.write(out);
        (self.fingerprints.len() as u32).write(out);
        self.fingerprints.iter().for_each(|fingerprint| fingerprint.write(out));
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        let partition = Partition::read(from)?;
        let fingerprints = (0..u32::read(from)?).map(|_| u64::read(from)).collect::<Option<_>>()?;
        Some(Self { partition, fingerprints })
    }
}

/// The facts that take a number each.
#[derive(Clone, Copy)]
pub struct Figures {
    /// The first PE's random number.
    pub secret: u64,
    /// The largest: 0 for unset, else the size plus one.
    pub heap_size: u64,
    /// The largest.
    pub memory: u64,
    /// The smallest.
    pub address_space: u64,
    pub file_size_limit: u64,
    /// The values of [`uniform_settings`].
    pub check: Uniform,
    pub profile_sync: Uniform,
    pub atomics: Uniform,
}

struct_codec! { Figures {
    secret, heap_size, memory, address_space, file_size_limit, check, profile_sync, atomics,
} }

impl Figures {
    fn then(self, next: Self) -> Self {
        Self {
            secret: self.secret,
            heap_size: self.heap_size.max(next.heap_size),
            memory: self.memory.max(next.memory),
            address_space: self.address_space.min(next.address_space),
            file_size_limit: self.file_size_limit.min(next.file_size_limit),
            check: self.check.then(next.check),
            profile_sync: self.profile_sync.then(next.profile_sync),
            atomics: self.atomics.then(next.atomics),
        }
    }
}

/// The choices of the checker, the profiler and the atomics, which every PE must share.
pub fn uniform_settings(settings: &Settings) -> [u64; 3] {
    let check = if settings.check { settings.check_races as u64 + 1 } else { 0 };
    [check, settings.profile_sync.into(), settings.atomics as u64]
}

#[derive(Clone)]
pub struct Census {
    /// PEs of one class may share memory.
    pub nodes: Classes,
    /// PEs of one class compete for memory and CPUs, even if they are on different virtual nodes.
    pub hosts: Classes,
    pub executables: Classes,
    pub figures: Figures,
    /// The mask of the CPUs that any of the PEs may use.
    pub cpus: Vec<u8>,
}

impl Census {
    /// Of this PE alone, whose node has `memory` bytes.
    pub fn of_this_pe(settings: &Settings, identity: Identity, memory: usize) -> Self {
        let (kernel, alone) = (host::kernel_id(), settings.transport.network_to_all().map(|_| identity.pe));
        let node = (kernel, host::name(), host::network_namespace(), identity.virtual_node, alone);
        let [check, profile_sync, atomics] =
            uniform_settings(settings).map(|value| Uniform::new(identity.pe, value));
        let figures = Figures {
            secret: host::random(),
            heap_size: settings.heap_size.map_or(0, |size| size as u64 + 1),
            memory: memory as u64,
            address_space: capacity::address_space() as u64,
            file_size_limit: capacity::file_size_limit() as u64,
            check,
            profile_sync,
            atomics,
        };
        let [nodes, hosts, executables] = [host::fingerprint(node), kernel, Image::get().fingerprint]
            .map(|fingerprint| Classes::new([(fingerprint, 1)]));
        Self { nodes, hosts, executables, figures, cpus: host::allowed_cpus() }
    }
}

impl Summary for Census {
    const TURN: usize = 0;

    fn write(&self, out: &mut Vec<u8>) {
        [&self.nodes, &self.hosts, &self.executables].iter().for_each(|classes| classes.write(out));
        self.figures.write(out);
        self.cpus.as_slice().write(out);
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        let (nodes, hosts, executables) = (Classes::read(from)?, Classes::read(from)?, Classes::read(from)?);
        Some(Self {
            nodes,
            hosts,
            executables,
            figures: Field::read(from)?,
            cpus: <&[u8]>::read(from)?.into(),
        })
    }

    fn combine(parts: Vec<Self>) -> Self {
        let mut cpus = vec![0; parts.iter().map(|part| part.cpus.len()).max().unwrap_or(0)];
        for part in &parts {
            cpus.iter_mut().zip(&part.cpus).for_each(|(all, some)| *all |= some);
        }
        Self {
            nodes: Classes::join(parts.iter().map(|part| &part.nodes)),
            hosts: Classes::join(parts.iter().map(|part| &part.hosts)),
            executables: Classes::join(parts.iter().map(|part| &part.executables)),
            figures: parts[1..].iter().fold(parts[0].figures, |all, part| all.then(part.figures)),
            cpus,
        }
    }

    fn finish(&mut self) {
        for classes in [&mut self.nodes, &mut self.hosts, &mut self.executables] {
            classes.fingerprints = Vec::new();
        }
    }
}

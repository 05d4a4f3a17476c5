//! Finds the launcher that a job is handed over to.

use crate::allocation::System;
use crate::hosts::Order;
use crate::job::Job;
use crate::launcher_kind::Kind;
use crate::mpi_program::Family;
use crate::options::Reader;
use crate::{program, slurm};
use oxshmem_base::{bail, error, error::Result};
use std::{ffi::OsStr, path::PathBuf};

/// In order of preference. The longer names are Debian's, where `mpirun` may be either MPI's.
const MPI_LAUNCHERS: [&str; 4] = ["mpirun", "mpiexec", "mpirun.openmpi", "mpiexec.hydra"];

pub struct Launcher {
    pub path: PathBuf,
    pub kind: Kind,
}

impl Launcher {
    /// `None` means that `oshrun` starts the PEs itself.
    pub fn for_job(job: &Job<'_>) -> Result<Option<Self>> {
        let other_host = job.hosts.iter().find(|host| !job.is_here(host));
        let launcher = match (&job.options.launcher, other_host) {
            (Some(name), Some(host)) if name == "none" => {
                bail!("--launcher none cannot start PEs on {}; leave out one or the other", host.name())
            }
            (Some(name), None) if name == "none" => return Ok(None),
            (Some(name), _) => Self::named(name)?,
            (None, None) if job.mpi.is_none() && !job.fills_slurms_allocation() => return Ok(None),
            (None, _) => Self::choose(job)?,
        };
        match launcher.obstacle(job) {
            Some(obstacle) => {
                bail!("{} {obstacle}, or name another launcher with --launcher", launcher.path.display())
            }
            None => Ok(Some(launcher)),
        }
    }

    fn named(name: &OsStr) -> Result<Self> {
        let path = program::find(name).ok_or_else(|| error!("--launcher {name:?} is not on the PATH"))?;
        Self::identify(path).ok_or_else(|| {
            error!(
                "--launcher {name:?} is not one that oshrun knows; name srun, Open MPI's mpirun, mpiexec.hydra, \
                 PALS's mpiexec or flux"
            )
        })
    }

    fn choose(job: &Job<'_>) -> Result<Self> {
        let family = job.mpi.as_ref().and_then(|mpi| mpi.family);
        let suits = |launcher: &Self| match (launcher.kind, family) {
            (Kind::OpenMpi, Some(family)) => family == Family::OpenMpi,
            (Kind::Hydra, Some(family)) => family == Family::Mpich,
            (Kind::Pals, Some(family)) => family != Family::OpenMpi,
            _ => true,
        };
        let on_path = |name: &str| program::on_path(name).and_then(Self::identify);
        let own = job.mpi.iter().filter_map(|mpi| mpi.bin.as_ref());
        let own = own.flat_map(|bin| MPI_LAUNCHERS.map(|name| bin.join(name))).filter_map(Self::identify);
        let mut found: Vec<_> =
            own.chain(MPI_LAUNCHERS.into_iter().filter_map(on_path)).filter(suits).collect();
        let spans_hosts = !job.hosts.is_empty() || job.fills_slurms_allocation();
        found.extend(on_path("srun").filter(|_| spans_hosts || family == Some(Family::Cray)));
        found.extend((job.system == Some(System::Flux)).then(|| on_path("flux")).flatten());
        // A batch system's own launcher comes first. So does an MPI's, which is sure to suit that MPI.
        let is_systems_own = |launcher: &Self| match launcher.kind {
            Kind::Slurm => slurm::is_allocated() && job.mpi.is_none() && job.system != Some(System::Flux),
            Kind::Pals => job.system == Some(System::Other),
            Kind::Flux => true,
            Kind::OpenMpi | Kind::Hydra => false,
        };
        let best = found.into_iter().min_by_key(|it| (!is_systems_own(it), it.obstacle(job).is_some()));
        best.ok_or_else(|| {
            let why = if job.mpi.is_some() { "a program that calls MPI" } else { "a job on other hosts" };
            let what = match family {
                Some(Family::OpenMpi) => "Open MPI's mpirun (Debian: openmpi-bin)",
                Some(Family::Mpich) => "MPICH's mpiexec.hydra (Debian: mpich)",
                Some(Family::Cray) => "srun or PALS's mpiexec",
                None => "mpiexec.hydra (Debian: mpich), mpirun (openmpi-bin) or srun (slurm-client)",
            };
            error!(
                "{why} needs a launcher, and none is on the PATH; install {what}, or name one with --launcher"
            )
        })
    }

    fn identify(path: PathBuf) -> Option<Self> {
        let real = path.canonicalize().ok().filter(|real| program::is_executable(real))?;
        Some(Self { path, kind: Kind::of(&real)? })
    }

    /// What in the job this launcher cannot do, and the cure.
    fn obstacle(&self, job: &Job<'_>) -> Option<String> {
        let counts = Vec::from_iter(job.hosts.iter().map(|host| host.slots));
        let (first, last) = (counts.first().copied().unwrap_or(0), counts.last().copied().unwrap_or(0));
        let falls = counts.is_sorted_by(|one, next| one >= next);
        let is_regular = falls
            && match job.order {
                Order::Block => counts.iter().rev().skip(1).all(|&count| count == first),
                Order::Cyclic => first - last <= 1,
            };
        let is_remote =
            |pe| job.hosts_of_pes().nth(pe).map_or(job.fills_slurms_allocation(), |host| !job.is_here(host));
        match (self.kind, job.options.stdin, job.order) {
            (Kind::Hydra | Kind::Pals, Some(Reader::Pe(pe @ 1..)), _) if is_remote(pe) => Some(format!(
                "gives input only to PE 0 and to PEs on this host, not to PE {pe}; use --stdin 0"
            )),
            (Kind::Hydra, _, Order::Cyclic) | (Kind::Pals, _, Order::Block) if !is_regular => Some(
                "cannot place PEs on hosts of uneven slots in this way; give each the same with -N".into(),
            ),
            (Kind::Pals, _, Order::Cyclic) if counts.len() > 1 && first > 1 => {
                Some("cannot be told to number PEs by turns; use -N in place of --map-by node".into())
            }
            (Kind::Flux, ..) if !counts.is_empty() && job.system != Some(System::Flux) => {
                Some("chooses its own hosts; leave them out".into())
            }
            _ => None,
        }
    }
}

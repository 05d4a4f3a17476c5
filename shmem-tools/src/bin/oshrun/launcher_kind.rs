//! The launchers that `oshrun` knows: how to tell them apart, and what they tell their tasks.

use clap::ValueEnum;
use oxshmem_base::{error, error::Result, launchers::number};
use std::path::Path;

#[derive(ValueEnum, Clone, Copy, PartialEq)]
pub enum Kind {
    OpenMpi,
    Hydra,
    Slurm,
    Pals,
    Flux,
}

pub struct Rank {
    pub global: usize,
    /// The task's index on its node, and how many the node has.
    pub on_node: Result<(usize, usize)>,
}

impl Kind {
    /// Goes by the files, since `mpirun --version` takes longer than a short job. `real` has no links.
    pub fn of(real: &Path) -> Option<Self> {
        let is_pals =
            || real.iter().any(|part| part == "pals") || real.with_file_name("../lib/libpals.so.0").exists();
        Some(match real.file_name()?.to_str()? {
            "srun" => Self::Slurm,
            "flux" => Self::Flux,
            "mpiexec.hydra" => Self::Hydra,
            "orterun" => Self::OpenMpi,
            "mpirun" | "mpiexec" if real.with_file_name("ompi_info").exists() => Self::OpenMpi,
            "mpirun" | "mpiexec" if real.with_file_name("hydra_pmi_proxy").exists() => Self::Hydra,
            "mpirun" | "mpiexec" if is_pals() => Self::Pals,
            _ => return None,
        })
    }

    /// Whether its command line takes several programs, with colons between them.
    pub fn takes_colons(self) -> bool {
        matches!(self, Self::OpenMpi | Self::Hydra | Self::Pals)
    }

    /// This process's place among the launcher's tasks.
    pub fn rank(self) -> Result<Rank> {
        let (global, index, count) = match self {
            Self::OpenMpi => {
                ("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_SIZE")
            }
            Self::Hydra if number("PMI_RANK").is_none() => ("PMI_ID", "MPI_LOCALRANKID", "MPI_LOCALNRANKS"),
            Self::Hydra => ("PMI_RANK", "MPI_LOCALRANKID", "MPI_LOCALNRANKS"),
            Self::Slurm => ("SLURM_PROCID", "SLURM_LOCALID", "SLURM_GTIDS"),
            Self::Pals => ("PALS_RANKID", "PALS_LOCAL_RANKID", "PALS_LOCAL_SIZE"),
            Self::Flux => ("FLUX_TASK_RANK", "FLUX_TASK_LOCAL_ID", "FLUX_JOB_NNODES"),
        };
        let on_node = match self {
            Self::Slurm => std::env::var(count).ok().map(|tasks| tasks.split(',').count()),
            // Flux spreads the tasks evenly, so no node has more than this.
            Self::Flux => {
                number("FLUX_JOB_SIZE").zip(number(count)).map(|(all, nodes)| all.div_ceil(nodes.max(1)))
            }
            _ => number(count),
        };
        let on_node = number(index).zip(on_node).filter(|(index, count)| index < count);
        Ok(Rank {
            global: number(global).ok_or_else(|| error!("the launcher has not set {global}"))?,
            on_node: on_node.ok_or_else(|| {
                error!("the launcher's {index} and {count} do not give this PE's place; use --bind-to none")
            }),
        })
    }
}

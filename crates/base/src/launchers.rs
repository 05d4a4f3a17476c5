//! Tells from the environment whether a launcher started this process among others.
//!
//! Only a task's variables count here. A batch script has the allocation's, and may run one PE by hand.

use crate::{bail, error::Result};

/// Set for a PE whose output `oshrun` sends to a file. It is buffered by the line, as a pipe would be.
pub const OUTPUT_FILE: &str = "OSHRUN_OUTPUT_FILE";
/// `cyclic` if virtual nodes take turns at the PEs.
pub const VIRTUAL_ORDER: &str = "OSHRUN_VIRTUAL_ORDER";

struct Launcher {
    name: &'static str,
    /// It sets one of these for each task. None means that `sizes` are set for tasks alone.
    ranks: &'static [&'static str],
    /// The number of tasks, in the job or on this node.
    sizes: &'static [&'static str],
    fix: &'static str,
}

const ANOTHER: &str = "start the job with mpiexec.hydra or Open MPI's mpirun";

/// Slurm and Flux come first, because on a Cray they also set PALS's variables.
const LAUNCHERS: [Launcher; 9] = [
    Launcher {
        name: "srun",
        ranks: &[],
        sizes: &["SLURM_STEP_NUM_TASKS"],
        fix: "add --mpi=pmix or --mpi=pmi2",
    },
    Launcher {
        name: "Flux",
        ranks: &["FLUX_TASK_RANK"],
        sizes: &["FLUX_JOB_SIZE"],
        fix: "add -o pmi=simple",
    },
    Launcher {
        name: "PALS",
        ranks: &["PALS_RANKID"],
        sizes: &["PMI_SIZE", "PALS_LOCAL_SIZE"],
        fix: "give its mpiexec --pmi=pmix or --pmi=cray",
    },
    Launcher { name: "aprun", ranks: &["ALPS_APP_PE"], sizes: &["PMI_SIZE"], fix: ANOTHER },
    Launcher { name: "jsrun", ranks: &["JSM_NAMESPACE_RANK"], sizes: &["JSM_NAMESPACE_SIZE"], fix: ANOTHER },
    Launcher { name: "poe", ranks: &["MP_CHILD"], sizes: &["MP_PROCS"], fix: ANOTHER },
    Launcher { name: "MVAPICH's launcher", ranks: &[], sizes: &["MV2_COMM_WORLD_SIZE"], fix: ANOTHER },
    Launcher {
        name: "Open MPI's mpirun",
        ranks: &[],
        sizes: &["OMPI_COMM_WORLD_SIZE"],
        fix: "use version 4 or later, and let the PMIX_ variables through",
    },
    Launcher { name: "a launcher with its own PMI", ranks: &[], sizes: &["PMI_SIZE"], fix: ANOTHER },
];

pub fn is_set(name: &str) -> bool {
    std::env::var_os(name).is_some()
}

pub fn number(name: &str) -> Option<usize> {
    std::env::var(name).ok()?.parse().ok()
}

impl Launcher {
    /// The variable that shows that the job has other tasks, with its value.
    fn sign_of_others(&self) -> Option<(&'static str, usize)> {
        let above = |names: &[&'static str], most: usize| {
            names.iter().find_map(|&name| Some((name, number(name).filter(|&value| value > most)?)))
        };
        let is_task = self.ranks.is_empty() || self.ranks.iter().any(|name| is_set(name));
        above(self.sizes, 1).or_else(|| above(self.ranks, 0)).filter(|_| is_task)
    }
}

/// For a launcher that offers no protocol that we speak. Fails if this process, about to be PE 0 of 1,
/// is one of several tasks.
pub fn refuse_unsupported() -> Result<()> {
    for launcher @ Launcher { name, fix, .. } in &LAUNCHERS {
        if let Some((variable, value)) = launcher.sign_of_others() {
            let tasks = if variable == "SLURM_STEP_NUM_TASKS" { value.to_string() } else { "several".into() };
            bail!(
                "{name} started {tasks} tasks with no way to find each other ({variable}={value}); {fix}, \
                 or, for separate jobs of one PE, start each with `oshrun -np 1`"
            );
        }
    }
    Ok(())
}

/// Whether this process is a task of PALS or of `srun --mpi=cray_shasta`, and may have others beside it.
pub fn offers_crays_pmi() -> bool {
    // A Flux instance leaves the variables of its own launcher to its batch script.
    let is_inherited = is_set("FLUX_URI") && !is_set("FLUX_TASK_RANK");
    let is_off = std::env::var_os("PALS_PMI").is_some_and(|protocol| protocol == "none");
    is_set("PALS_APID") && is_set("PALS_RANKID") && crays_job_size() != Some(1) && !is_inherited && !is_off
}

/// PALS itself does not always say.
pub fn crays_job_size() -> Option<usize> {
    ["PMI_SIZE", "SLURM_STEP_NUM_TASKS", "FLUX_JOB_SIZE"].into_iter().find_map(number)
}

/// The variable that sizes the store of Cray's PMI, with a value that is enough for a job. By default the
/// store may hold little more than Cray's MPI needs.
pub fn cray_store_size(n_pes: Option<usize>) -> (&'static str, String) {
    const ENTRIES_PER_PE: usize = 16;
    (
        "PMI_MAX_KVS_ENTRIES",
        n_pes.map_or(1 << 17, |n_pes| n_pes.max(64).saturating_mul(ENTRIES_PER_PE)).to_string(),
    )
}

/// Whether this process is a launcher's task, so that its allocation is shared with the other tasks.
pub fn is_task() -> bool {
    let ranks = LAUNCHERS.iter().flat_map(|launcher| launcher.ranks);
    ranks.chain(&["PMI_RANK", "PMI_ID", "PMIX_RANK", crate::oshrun_protocol::PE]).any(|name| is_set(name))
}

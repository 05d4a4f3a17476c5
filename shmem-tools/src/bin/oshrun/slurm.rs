//! The Slurm allocation that `oshrun` runs in.

use oxshmem_base::launchers::number;

/// Slurm numbers the batch script and `salloc`'s shell as steps from here up.
const FIRST_SPECIAL_STEP: usize = 0xffff_fff0;

pub fn is_allocated() -> bool {
    number("SLURM_JOB_ID").is_some()
}

pub fn is_task() -> bool {
    number("SLURM_STEP_ID").is_some_and(|step| step < FIRST_SPECIAL_STEP)
}

/// The allocation's tasks, if it has several nodes that are ours to fill. They are not when
/// `oshrun` is itself one task of a step.
pub fn tasks_on_several_nodes() -> Option<usize> {
    let nodes = number("SLURM_JOB_NUM_NODES").filter(|&nodes| nodes > 1 && is_allocated())?;
    (!is_task()).then(|| number("SLURM_NTASKS").unwrap_or(nodes))
}

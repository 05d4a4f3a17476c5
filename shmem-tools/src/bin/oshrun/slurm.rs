//! The Slurm allocation that `oshrun` runs in.

use crate::hosts::{self, Host};
use oxshmem_base::{error, error::Result, launchers::number};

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

/// The allocation's nodes, each with its tasks as its slots.
pub fn hosts() -> Result<Vec<Host>> {
    let variable = |name| std::env::var(name).unwrap_or_default();
    let hosts = hosts::from_lists(&[variable("SLURM_JOB_NODELIST")]);
    let mut hosts = hosts.map_err(|cause| error!("SLURM_JOB_NODELIST: {cause}"))?;
    for (host, tasks) in hosts.iter_mut().zip(counts(&variable("SLURM_TASKS_PER_NODE"))) {
        host.slots = tasks;
    }
    Ok(hosts)
}

/// Reads `2(x3),1` as 2, 2, 2, 1.
fn counts(text: &str) -> impl Iterator<Item = usize> {
    let run = |run: &str| {
        let (count, times) = run.trim_end_matches(')').split_once("(x").unwrap_or((run, "1"));
        Some(std::iter::repeat_n(count.parse().ok()?, times.parse().ok()?))
    };
    text.split(',').map_while(run).flatten()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_counts_keep_those_before_the_damage(
            runs in vec((1..300usize, 1..5usize), 1..5),
            damage in r"([,()x0-9]|\(x18446744073709551615\)|.){0,5}",
        ) {
            let spell = |&(count, times): &_| if times == 1 { format!("{count}") } else { format!("{count}(x{times})") };
            let text = Vec::from_iter(runs.iter().map(spell)).join(",");
            let expected = Vec::from_iter(runs.iter().flat_map(|&(count, times)| vec![count; times]));
            prop_assert_eq!(&Vec::from_iter(counts(&text)), &expected);
            prop_assert!(Vec::from_iter(counts(&[text, damage].join(",")).take(99)).starts_with(&expected));
        }
    }
}

//! The nodes that a batch system has given to the script in which `oshrun` runs.

use crate::hosts::{self, Host};
use crate::{say, slurm};
use oxshmem_base::{bail, error, error::Result, launchers, oshrun_protocol};
use std::collections::HashSet;
use std::process::{Command, Stdio};

/// The variable that names a system's file of nodes, and the one that counts them.
const NODE_FILES: [(&str, Option<&str>); 6] = [
    ("PBS_NODEFILE", Some("PBS_NUM_NODES")),
    ("LSB_DJOB_HOSTFILE", None),
    (GRID_ENGINE_FILE, Some("NHOSTS")),
    ("COBALT_NODEFILE", Some("COBALT_JOBSIZE")),
    ("OAR_NODEFILE", None),
    ("LOADL_HOSTFILE", None),
];
/// Its lines go on after the slots, with a queue and a range of processors.
const GRID_ENGINE_FILE: &str = "PE_HOSTFILE";
const OTHERWISE: &str = "name the hosts with --hostfile, or stay on this one with --launcher none";

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Slurm,
    Flux,
    /// One with no launcher of its own.
    Other,
}

pub struct Allocation {
    pub system: System,
    pub hosts: Vec<Host>,
}

/// An allocation of several nodes that is ours to fill. `asked` is the number of PEs, if the command line
/// gave it. Slurm's hosts are left to Slurm, unless `places_pes` says that the options need them.
pub fn find(asked: Option<usize>, places_pes: bool) -> Result<Option<Allocation>> {
    let several = |system, hosts: Vec<Host>| (hosts.len() > 1).then_some(Allocation { system, hosts });
    // Slurm comes before PBS, whose variables it can imitate.
    if slurm::tasks_on_several_nodes().is_some() {
        return Ok(if places_pes { several(System::Slurm, slurm::hosts()?) } else { None });
    }
    if asked == Some(1) {
        return Ok(None);
    }
    // A Flux instance is itself some launcher's task, and hides only the first two of these from its script.
    let inner_ranks = ["FLUX_TASK_RANK", "PMI_RANK", "OMPI_COMM_WORLD_RANK", oshrun_protocol::PE];
    if variable("FLUX_URI").is_some() && !inner_ranks.into_iter().any(launchers::is_set) {
        return Ok(several(System::Flux, flux()?));
    }
    if slurm::is_task() || launchers::is_task() {
        return Ok(None);
    }
    let files = NODE_FILES.into_iter().filter_map(|(source, counter)| from_file(source, counter).transpose());
    let hosts = lsf().into_iter().chain(files).next().transpose()?;
    Ok(hosts.and_then(|hosts| several(System::Other, hosts)))
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

fn from_file(source: &str, counter: Option<&str>) -> Result<Option<Vec<Host>>> {
    let Some(path) = variable(source) else { return Ok(None) };
    let lines = hosts::read(path.as_ref()).map(|bytes| hosts::lines(&bytes));
    let lines = match lines.and_then(|it| if it.is_empty() { bail!("{path} names no host") } else { Ok(it) })
    {
        Ok(lines) => lines,
        // Only the allocation's first node may have the file.
        Err(cause) => {
            match counter.and_then(launchers::number) {
                Some(nodes @ 2..) => {
                    bail!("{source}: {cause}, and the allocation has {nodes} nodes; {OTHERWISE}")
                }
                Some(_) => {}
                None => say(&format!("oshrun: {source}: {cause}; the job stays on this host")),
            }
            return Ok(None);
        }
    };
    from_lines(source, lines).map_err(|cause| error!("{source}: {path}: {cause}; {OTHERWISE}"))
}

fn from_lines(source: &str, mut lines: Vec<(usize, String)>) -> Result<Option<Vec<Host>>> {
    if source == GRID_ENGINE_FILE {
        for (_, line) in &mut lines {
            *line = Vec::from_iter(line.split_whitespace().take(2)).join(" ");
        }
    }
    // One node needs no name that can be reached, and some systems number theirs.
    let distinct: HashSet<_> = lines.iter().map(|(_, line)| line.to_ascii_lowercase()).collect();
    match hosts::from_lines(&lines) {
        Err(_) if distinct.len() == 1 && distinct.iter().all(|it| it.parse::<u64>().is_ok()) => Ok(None),
        hosts => hosts.map(Some),
    }
}

fn lsf() -> Option<Result<Vec<Host>>> {
    let (source, list, words_per_host) = [("LSB_MCPU_HOSTS", 2), ("LSB_HOSTS", 1)]
        .into_iter()
        .find_map(|(name, words)| Some((name, variable(name)?, words)))?;
    Some(from_words(&list, words_per_host).map_err(|cause| error!("{source}: {cause}; {OTHERWISE}")))
}

fn from_words(list: &str, words_per_host: usize) -> Result<Vec<Host>> {
    let words: Vec<_> = list.split_whitespace().collect();
    hosts::from_lists(&Vec::from_iter(words.chunks(words_per_host).map(|host| host.join(":"))))
}

/// A batch script is the first program of a Flux instance, and only that instance knows its nodes.
fn flux() -> Result<Vec<Host>> {
    let ask = |question: &[&str]| {
        // A broker that has stopped never answers.
        let mut flux = Command::new("timeout");
        let answer = flux
            .args(["-s", "KILL", "10", "flux"])
            .args(question)
            .stdin(Stdio::null())
            .stderr(Stdio::null())
            .output();
        let answer = answer.ok().filter(|answer| answer.status.success());
        answer.map(|answer| String::from_utf8_lossy(&answer.stdout).trim().to_owned())
    };
    let Some(list) = ask(&["getattr", "hostlist"]) else {
        say("oshrun: FLUX_URI is set, but `flux getattr hostlist` fails; the job stays on this host");
        return Ok(Vec::new());
    };
    let mut hosts =
        hosts::from_lists(&[list]).map_err(|cause| error!("Flux's hosts: {cause}; {OTHERWISE}"))?;
    if hosts.len() > 1 {
        let cores = ask(&["resource", "list", "--states=all", "--no-header", "--format={ncores}"]);
        let cores: usize =
            cores.unwrap_or_default().lines().filter_map(|it| it.trim().parse::<usize>().ok()).sum();
        let each = (cores / hosts.len()).max(1);
        hosts.iter_mut().for_each(|host| host.slots = each);
    }
    Ok(hosts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_allocations_give_their_slots_or_are_refused(
            slots in vec(1..5usize, 1..5),
            system in 0..4,
            damage in proptest::option::of(r"(?s)([n0-9 \n:=\[\]]|[0-9]{21}|.){1,5}"),
        ) {
            let entry = |(host, &slots): (usize, &usize)| match system {
                0 => format!("n{host} {slots} all.q@n{host} 0,0:0,1\n"),
                1 => format!("n{host} {slots} "),
                _ => format!("n{host}\n").repeat(slots),
            };
            let text = String::from_iter(slots.iter().enumerate().map(entry).chain(damage.clone()));
            let found = match system {
                0 => from_lines(GRID_ENGINE_FILE, hosts::lines(text.as_bytes())).map(Option::unwrap),
                1 => from_words(&text, 2),
                2 => from_words(&text, 1),
                _ => from_lines("PBS_NODEFILE", hosts::lines(text.as_bytes())).map(Option::unwrap),
            };
            match found.map(|hosts| Vec::from_iter(hosts.iter().map(|host| host.slots))) {
                Ok(found) if damage.is_none() => prop_assert_eq!(found, slots),
                Ok(found) => prop_assert!(found.len() >= slots.len() && found.iter().zip(slots).all(|(found, given)| *found >= given)),
                Err(refusal) => prop_assert!(damage.is_some() && !refusal.to_string().contains(char::is_control)),
            }
        }
    }
}

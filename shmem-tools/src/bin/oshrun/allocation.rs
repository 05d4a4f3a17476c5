//! Allocations of batch systems other than Slurm. `oshrun` does not spread a job over them by itself.

use crate::hosts::{self, Host};
use crate::{say, slurm};
use oxshmem_base::{bail, error::Result};
use std::collections::HashSet;
use std::process::{Command, Stdio};

/// The system, the variable that names its file of nodes, and the one that counts them.
const NODE_FILES: [(&str, &str, Option<&str>); 6] = [
    ("PBS", "PBS_NODEFILE", Some("PBS_NUM_NODES")),
    ("LSF", "LSB_DJOB_HOSTFILE", None),
    ("Grid Engine", GRID_ENGINE_FILE, Some("NHOSTS")),
    ("Cobalt", "COBALT_NODEFILE", Some("COBALT_JOBSIZE")),
    ("OAR", "OAR_NODEFILE", None),
    ("LoadLeveler", "LOADL_HOSTFILE", None),
];
/// Its lines go on after the slots, with a queue and a range of processors.
const GRID_ENGINE_FILE: &str = "PE_HOSTFILE";

struct Allocation {
    system: &'static str,
    /// The variable that tells of it.
    source: &'static str,
    nodes: usize,
    /// How many slots this host has before another's begin.
    slots_here: usize,
    fix: String,
}

/// Fails if a job that is about to start on this host alone was meant for several nodes.
/// `asked` is the number of PEs, if the command line gave it.
pub fn refuse_crowding(asked: Option<usize>) -> Result<()> {
    if asked == Some(1) || slurm::is_task() || oxshmem_base::launchers::is_task() {
        return Ok(());
    }
    let found = lsf().or_else(|| NODE_FILES.into_iter().find_map(from_file)).or_else(flux);
    if let Some(Allocation { system, source, nodes, slots_here, fix }) = found
        && nodes > 1
        && asked.is_none_or(|n_pes| n_pes > slots_here)
    {
        bail!(
            "this {system} allocation has {nodes} nodes ({source}), but every PE would start on this one; \
             {fix}, or stay here with --launcher none"
        );
    }
    Ok(())
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

fn count(name: &str) -> Option<usize> {
    variable(name)?.parse().ok()
}

/// The number of nodes among these names with their slots, and this host's slots if it comes first.
fn tally(entries: &[(&str, usize)]) -> (usize, usize) {
    let nodes: HashSet<_> = entries.iter().map(|(name, _)| name.to_ascii_lowercase()).collect();
    let first = entries.first().map_or("", |entry| entry.0);
    let slots = entries.iter().filter(|(name, _)| name.eq_ignore_ascii_case(first)).map(|entry| entry.1);
    // A batch system may give the domain where the kernel does not.
    let is_here = [first, first.split('.').next().unwrap_or(first)].into_iter().any(Host::names_this_one);
    (nodes.len(), if is_here { slots.fold(0, usize::saturating_add) } else { 0 })
}

fn from_file((system, source, counter): (&'static str, &'static str, Option<&str>)) -> Option<Allocation> {
    let (nodes, slots_here) = match hosts::read(variable(source)?.as_ref()) {
        Ok(bytes) => {
            // Not the parser of host files: some systems name their nodes by numbers alone.
            let lines = hosts::lines(&bytes);
            let entries = lines.iter().filter_map(|(_, line)| {
                let mut words = line.split([' ', '\t', ':']).filter(|word| !word.is_empty());
                Some((words.next()?, words.next().and_then(|word| word.parse().ok()).unwrap_or(1)))
            });
            let (nodes, slots_here) = tally(&entries.collect::<Vec<_>>());
            (if nodes == 0 { counter.and_then(count)? } else { nodes }, slots_here)
        }
        // Only the allocation's first node may have the file.
        Err(cause) => {
            let nodes = counter.and_then(count);
            if nodes.is_none() {
                say(&format!("oshrun: {source}: {cause}; the job stays on this host"));
            }
            (nodes?, 0)
        }
    };
    let fix = match source {
        GRID_ENGINE_FILE => format!("add --hostfile <(awk '{{print $1, $2}}' \"${source}\")"),
        _ => format!("add --hostfile \"${source}\""),
    };
    Some(Allocation { system, source, nodes, slots_here, fix })
}

fn lsf() -> Option<Allocation> {
    let (source, list, words_per_host) = [("LSB_MCPU_HOSTS", 2), ("LSB_HOSTS", 1)]
        .into_iter()
        .find_map(|(name, words)| Some((name, variable(name)?, words)))?;
    let words: Vec<_> = list.split_whitespace().collect();
    let slots = |host: &[&str]| host.get(1).and_then(|word| word.parse().ok()).unwrap_or(1);
    let entries: Vec<_> = words.chunks(words_per_host).map(|host| (host[0], slots(host))).collect();
    let (nodes, slots_here) = tally(&entries);
    let fix = "add --hostfile \"$LSB_DJOB_HOSTFILE\"".into();
    Some(Allocation { system: "LSF", source, nodes, slots_here, fix })
}

/// A batch script is the first program of a Flux instance, and only that instance knows its size.
fn flux() -> Option<Allocation> {
    let ask = || {
        variable("FLUX_URI")?;
        let answer = Command::new("flux").args(["getattr", "size"]).stderr(Stdio::null()).output().ok()?;
        Some(("FLUX_URI", String::from_utf8_lossy(&answer.stdout).trim().parse().ok()?))
    };
    let (source, nodes) = count("FLUX_JOB_NNODES").map(|nodes| ("FLUX_JOB_NNODES", nodes)).or_else(ask)?;
    let fix = "start the program with `flux run -o pmi=simple -n N`".into();
    Some(Allocation { system: "Flux", source, nodes, slots_here: 0, fix })
}

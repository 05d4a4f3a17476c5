//! Which CPUs each PE may run on. Only CPUs that `oshrun` itself is allowed are ever given out.

use crate::options::BindTo;
use rustix::thread::{CpuSet, sched_getaffinity};
use std::collections::BTreeMap;

/// Empty where the kernel will not say, in which case no PE is bound.
pub fn allowed_cpus() -> Vec<usize> {
    let Ok(set) = sched_getaffinity(None) else { return Vec::new() };
    (0..CpuSet::MAX_CPU).filter(|&cpu| set.is_set(cpu)).collect()
}

pub fn allowed_cores() -> usize {
    cores(&allowed_cpus()).len()
}

/// Each PE's CPUs, or nothing if the PEs stay unbound.
pub fn plan(bind_to: BindTo, allowed: &[usize], n_pes: usize) -> Vec<CpuSet> {
    let stays_unbound = match bind_to {
        BindTo::None => true,
        BindTo::Share => n_pes == 1 || n_pes > allowed.len(),
        BindTo::Core | BindTo::Hwthread => allowed.is_empty(),
    };
    if stays_unbound {
        return Vec::new();
    }
    let to_set = |cpus: Vec<usize>| {
        let mut set = CpuSet::new();
        cpus.into_iter().for_each(|cpu| set.set(cpu));
        set
    };
    divide(bind_to, cores(allowed), n_pes).into_iter().map(to_set).collect()
}

fn divide(bind_to: BindTo, cores: Vec<Vec<usize>>, n_pes: usize) -> Vec<Vec<usize>> {
    let by_thread = bind_to == BindTo::Hwthread || (bind_to == BindTo::Share && n_pes > cores.len());
    let units = if by_thread { cores.concat().into_iter().map(|cpu| vec![cpu]).collect() } else { cores };
    let share = |pe: usize| match bind_to {
        BindTo::Share => units[pe * units.len() / n_pes..(pe + 1) * units.len() / n_pes].concat(),
        _ => units[pe % units.len()].clone(),
    };
    (0..n_pes).map(share).collect()
}

/// The CPUs grouped by core, with the cores of a package together.
fn cores(cpus: &[usize]) -> Vec<Vec<usize>> {
    let first_number = |cpu: usize, file: &str| -> Option<usize> {
        let text =
            std::fs::read_to_string(format!("/sys/devices/system/cpu/cpu{cpu}/topology/{file}")).ok()?;
        text.split([',', '-', '\n']).next()?.parse().ok()
    };
    let mut cores = BTreeMap::<_, Vec<usize>>::new();
    for &cpu in cpus {
        let core = first_number(cpu, "thread_siblings_list").unwrap_or(cpu);
        cores.entry((first_number(cpu, "physical_package_id"), core)).or_default().push(cpu);
    }
    cores.into_values().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_four_cores(bind_to: BindTo, n_pes: usize) -> Vec<Vec<usize>> {
        divide(bind_to, (0..4).map(|core| vec![core, core + 4]).collect(), n_pes)
    }

    #[test]
    fn shares_are_whole_cores_while_there_are_enough() {
        assert_eq!(on_four_cores(BindTo::Share, 2), [[0, 4, 1, 5], [2, 6, 3, 7]]);
        assert_eq!(on_four_cores(BindTo::Share, 3), [vec![0, 4], vec![1, 5], vec![2, 6, 3, 7]]);
    }

    #[test]
    fn shares_cover_each_cpu_once() {
        for n_pes in 1..=8 {
            let shares = on_four_cores(BindTo::Share, n_pes);
            assert!(shares.iter().all(|share| !share.is_empty()));
            assert_eq!(shares.concat(), [0, 4, 1, 5, 2, 6, 3, 7]);
        }
    }

    #[test]
    fn binding_to_a_unit_wraps_around() {
        assert_eq!(on_four_cores(BindTo::Core, 5), [[0, 4], [1, 5], [2, 6], [3, 7], [0, 4]]);
        assert_eq!(on_four_cores(BindTo::Hwthread, 3), [[0], [4], [1]]);
    }
}

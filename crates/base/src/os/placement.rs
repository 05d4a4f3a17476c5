//! What the system tells of where and when this process gets its pages.

use std::path::Path;

/// With one of these an OpenMP runtime narrows the first thread's CPUs, and puts other threads elsewhere.
const THREAD_BINDINGS: [&str; 4] = ["OMP_PLACES", "OMP_PROC_BIND", "GOMP_CPU_AFFINITY", "KMP_AFFINITY"];

/// Whether all threads of this process, as far as can be told, run on one NUMA node.
pub fn has_one_numa_node() -> bool {
    let folder = Path::new("/sys/devices/system/node");
    let online = std::fs::read_to_string(folder.join("online")).unwrap_or_default();
    if !online.contains([',', '-']) {
        return true;
    }
    let Ok(allowed) = rustix::thread::sched_getaffinity(None) else { return false };
    let cpus = (0..rustix::thread::CpuSet::MAX_CPU).filter(|&cpu| allowed.is_set(cpu));
    THREAD_BINDINGS.iter().all(|name| std::env::var_os(name).is_none()) && share_a_node(folder, cpus)
}

fn share_a_node(folder: &Path, cpus: impl Iterator<Item = usize> + Clone) -> bool {
    let has_all = |node: &Path| cpus.clone().all(|cpu| node.join(format!("cpu{cpu}")).exists());
    std::fs::read_dir(folder).is_ok_and(|nodes| nodes.flatten().any(|node| has_all(&node.path())))
}

/// The faults of all threads that needed no disk.
pub fn page_faults() -> u64 {
    // SAFETY: all zero is a valid `rusage`, and the call writes only that.
    unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        usage.ru_minflt as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cpus_of_two_nodes_share_none() {
        let folder = std::env::temp_dir().join(format!("oxshmem-nodes-{}", std::process::id()));
        for cpu in ["node0/cpu0", "node0/cpu2", "node1/cpu1", "node1/cpu3"] {
            std::fs::create_dir_all(folder.join(cpu)).unwrap();
        }
        let found = [[0, 2], [1, 3], [2, 3]].map(|cpus| share_a_node(&folder, cpus.into_iter()));
        std::fs::remove_dir_all(folder).unwrap();
        assert_eq!(found, [true, true, false]);
    }
}

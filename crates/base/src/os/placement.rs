//! What the system tells of where and when this process gets its pages.

use super::machine::{self, Machine, Place};
use std::sync::OnceLock;

/// With one of these an OpenMP runtime narrows the first thread's CPUs, and puts other threads elsewhere.
const THREAD_BINDINGS: [&str; 4] = ["OMP_PLACES", "OMP_PROC_BIND", "GOMP_CPU_AFFINITY", "KMP_AFFINITY"];

/// Where the thread ran that asked first, which is the one that starts the library.
pub fn own_place() -> Place {
    static PLACE: OnceLock<Place> = OnceLock::new();
    *PLACE.get_or_init(|| Machine::this().place(&machine::allowed_cpus()))
}

/// Whether all threads of this process, as far as can be told, run on one NUMA node.
pub fn has_one_numa_node() -> bool {
    let machine = Machine::this();
    // No CPUs have a domain only on a machine that has no other.
    let is_bound_by_thread = THREAD_BINDINGS.iter().any(|name| std::env::var_os(name).is_some());
    let cpus = if is_bound_by_thread { Vec::new() } else { machine::allowed_cpus() };
    machine.place(&cpus).domain.is_some()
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

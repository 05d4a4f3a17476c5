use super::*;
use clap::ValueEnum;
use oxshmem_base::os::machine::recorded;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Two sockets of 8 cores, numbered in order.
const PLAIN: &str = "xeon-e5-2680";
/// Two sockets of four domains of 16 cores.
const MANY_DOMAINS: &str = "epyc-7763";
/// Two sockets of two domains. CPU numbers alternate between them, and a core's two threads are 40 apart.
const INTERLEAVED: &str = "xeon-gold-6230";

fn on<T>(machine: &str, work: impl FnOnce(Cpus) -> T) -> T {
    static FOLDERS: AtomicUsize = AtomicUsize::new(0);
    // Only its uniqueness matters.
    let number = FOLDERS.fetch_add(1, Ordering::Relaxed);
    let sysfs = std::env::temp_dir().join(format!("oshrun-sysfs-{}-{number}", std::process::id()));
    let (machine, allowed) = recorded::expand(machine, &sysfs);
    let result = work(Cpus { machine, allowed });
    std::fs::remove_dir_all(sysfs).unwrap();
    result
}

fn binding(map: &str, to: &str) -> Binding {
    Binding::new(map.parse().unwrap(), BindTo::from_str(to, false).ok()).unwrap()
}

fn lists(cpus: &Cpus, map: &str, to: &str, n_pes: usize) -> String {
    Vec::from_iter(binding(map, to).plan(cpus, n_pes).unwrap().iter().map(|own| list(own))).join(" ")
}

#[test]
fn pes_go_where_open_mpi_5_puts_them() {
    on(PLAIN, |cpus| {
        for (map, to, n_pes, expected) in [
            ("socket", "", 4, "0-7 0-7 8-15 8-15"),
            ("socket", "", 3, "0-7 0-7 8-15"),
            ("socket", "core", 4, "0 1 8 9"),
            ("core", "", 3, "0 1 2"),
            ("slot", "socket", 2, "0-7 8-15"),
            ("ppr:2:socket", "", 3, "0-7 0-7 8-15"),
            ("ppr:2:socket:PE=3", "", 4, "0-2 3-5 8-10 11-13"),
            ("socket:PE=2", "", 4, "0-1 2-3 8-9 10-11"),
            ("slot:PE=6", "core", 2, "0-5 6-11"),
        ] {
            assert_eq!(lists(&cpus, map, to, n_pes), expected, "{map} {to}");
        }
    });
    on(MANY_DOMAINS, |cpus| {
        assert_eq!(lists(&cpus, "numa", "", 3), "0-15 16-31 32-47");
        assert_eq!(lists(&cpus, "socket", "numa", 4), "0-15 16-31 64-79 80-95");
        assert_eq!(lists(&cpus, "ppr:2:numa", "core", 3), "0 1 16");
    });
}

#[test]
fn what_open_mpi_5_refuses_or_lacks_has_a_meaning_too() {
    on(PLAIN, |cpus| {
        assert_eq!(lists(&cpus, "core:PE=4", "", 3), "0-3 4-7 8-11");
        assert_eq!(lists(&cpus, "core", "socket", 9), "0-7 ".repeat(8) + "8-15");
        assert_eq!(lists(&cpus, "socket", "share", 3), "0-3 4-7 8-15");
        assert_eq!(lists(&cpus, "socket:PE=2", "none", 2), "0-15 0-15");
    });
}

#[test]
fn shares_are_whole_cores_while_there_are_enough_and_cover_each_cpu_once() {
    on(INTERLEAVED, |cpus| {
        for n_pes in [2, 3, 4, 39, 40, 41, 80] {
            let plan = binding("slot", "").plan(&cpus, n_pes).unwrap();
            let mut all = plan.concat();
            all.sort_unstable();
            assert!(all == cpus.allowed && plan.iter().all(|own| !own.is_empty()));
            let has_whole_cores =
                plan.iter().all(|own| own.iter().all(|cpu| own.contains(&((cpu + 40) % 80))));
            assert_eq!(has_whole_cores, n_pes <= 40);
        }
        let quarters = binding("slot", "").plan(&cpus, 4).unwrap();
        let domains = Vec::from_iter(quarters.iter().map(|own| cpus.machine.place(own).domain));
        assert_eq!(domains, [0, 2, 1, 3].map(Some));
        assert!(binding("slot", "").plan(&cpus, 81).unwrap().iter().all(|own| *own == cpus.allowed));
    });
}

#[test]
fn only_allowed_cpus_are_given_and_units_wrap_around() {
    on(INTERLEAVED, |cpus| {
        let cpus = Cpus { allowed: vec![0, 1, 4, 40, 41, 44], ..cpus };
        assert_eq!(lists(&cpus, "slot", "core", 4), "0,40 4,44 1,41 0,40");
        assert_eq!(lists(&cpus, "slot", "hwthread", 3), "0 40 4");
        assert_eq!(lists(&cpus, "core", "hwthread", 4), "0 4 1 40");
        assert_eq!(lists(&cpus, "hwthread:PE=3", "", 2), "0,4,40 1,41,44");
        assert_eq!(lists(&cpus, "socket", "", 2), "0,4,40,44 1,41");
        assert_eq!(
            ["slot", "hwthread", "slot:PE=2"].map(|map| binding(map, "").default_pes(&cpus)),
            [3, 6, 1]
        );
        let refusal = binding("socket:PE=2", "").plan(&cpus, 2).unwrap_err().to_string();
        assert!(refusal.contains("needs 2 cores") && refusal.contains("allows 1 in a socket"), "{refusal}");
    });
}

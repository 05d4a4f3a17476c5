//! For tests: a description from `tests/topology/machines`, written out as a sysfs tree.

use super::{Machine, cpu_file, parse_list};
use std::path::Path;

/// Writes the machine `name` into the empty folder `sysfs`, and returns it with all its CPUs.
pub fn expand(name: &str, sysfs: &Path) -> (Machine, Vec<usize>) {
    let path = format!("{}/../../tests/topology/machines/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let write = |file: String, text: &str| {
        let path = sysfs.join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, format!("{text}\n")).unwrap();
    };
    let (mut all, mut domains, mut threads, mut apart) = (Vec::new(), Vec::new(), 1, 1);
    let text = std::fs::read_to_string(path).expect("a recorded machine");
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match Vec::from_iter(line.split_whitespace())[..] {
            ["threads", count, "apart", step] => {
                (threads, apart) = (count.parse().unwrap(), step.parse().unwrap())
            }
            ["socket", socket, "cpus", cpus] => {
                for cpu in parse_list(cpus) {
                    let first = cpu - cpu / apart % threads * apart;
                    let siblings = Vec::from_iter((0..threads).map(|it| (first + it * apart).to_string()));
                    write(cpu_file(cpu, "thread_siblings_list"), &siblings.join(","));
                    write(cpu_file(cpu, "core_siblings_list"), cpus);
                    write(cpu_file(cpu, "physical_package_id"), socket);
                    all.push(cpu);
                }
            }
            ["domain", domain, "cpus", cpus, "distances", ref distances @ ..] => {
                write(format!("devices/system/node/node{domain}/cpulist"), &cpus.replace("none", ""));
                write(format!("devices/system/node/node{domain}/distance"), &distances.join(" "));
                domains.push(domain);
            }
            ["card", name, "at", address, "domain", domain] => {
                write(format!("bus/pci/devices/{address}/numa_node"), domain);
                write(format!("class/{name}/device/numa_node"), domain);
            }
            _ => panic!("{name} has the line {line:?}"),
        }
    }
    write("devices/system/node/online".into(), &domains.join(","));
    all.sort();
    (Machine::at(sysfs), all)
}

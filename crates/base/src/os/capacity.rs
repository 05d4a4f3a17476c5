//! How much memory and address space this process may use.

use rustix::process::{Resource, getrlimit};
use std::{fs::read_to_string, path::Path};

/// The memory that can back symmetric blocks, swap included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capacity {
    pub total: usize,
    pub available: usize,
}

impl Capacity {
    /// The machine's figures, lowered by each cgroup above this process.
    pub fn now() -> Self {
        let groups = read_to_string("/proc/self/cgroup").unwrap_or_default();
        let info = read_to_string("/proc/meminfo").unwrap_or_default();
        Self::from_files(&info, &groups, Path::new("/sys/fs/cgroup"))
    }

    fn from_files(info: &str, groups: &str, mount: &Path) -> Self {
        // Without /proc nothing is known, so nothing is refused.
        const UNKNOWN_KIB: usize = 1 << 30;
        let bytes = |memory, swap| {
            1024 * (field(info, memory).unwrap_or(UNKNOWN_KIB) + field(info, swap).unwrap_or(0))
        };
        let mut capacity =
            Self { total: bytes("MemTotal:", "SwapTotal:"), available: bytes("MemAvailable:", "SwapFree:") };
        for line in groups.lines() {
            let (root, group, files) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
                [_, "", group] => (mount.to_owned(), group, ["memory.max", "memory.current", ""]),
                [_, controllers, group] if controllers.split(',').any(|name| name == "memory") => (
                    mount.join("memory"),
                    group,
                    ["memory.limit_in_bytes", "memory.usage_in_bytes", "total_"],
                ),
                _ => continue,
            };
            for level in Path::new(group.trim_start_matches('/')).ancestors() {
                capacity.lower_to_group(&root.join(level), files);
            }
        }
        capacity
    }

    fn lower_to_group(&mut self, folder: &Path, [limit, usage, prefix]: [&str; 3]) {
        let number = |name| read_to_string(folder.join(name)).ok()?.trim().parse::<usize>().ok();
        let Some(limit) = number(limit).filter(|&limit| limit < self.total) else { return };
        let stat = read_to_string(folder.join("memory.stat")).unwrap_or_default();
        let cached = |list| field(&stat, &format!("{prefix}{list}_file")).unwrap_or(0);
        let used = number(usage).unwrap_or(0).saturating_sub(cached("active") + cached("inactive"));
        self.total = limit;
        self.available = self.available.min(limit.saturating_sub(used));
    }
}

/// The number after `name` at the start of a line.
pub fn field(text: &str, name: &str) -> Option<usize> {
    let mut lines = text.lines().map(str::split_whitespace);
    lines.find_map(|mut words| (words.next()? == name).then(|| words.next()?.parse().ok())?)
}

/// The address space that the heaps of one node may take in this process.
pub fn address_space() -> usize {
    let preloads = std::env::var("LD_PRELOAD").unwrap_or_default();
    if preloads.contains("vgpreload") {
        // Valgrind manages only 128 GiB, and its leak check reads every mapping.
        return 4 << 30;
    }
    // The other half stays for the program's own memory.
    spare_address_space().map_or(32 << 40, |spare| spare / 2)
}

/// Names this process's limits that bound the heap, if it has any.
pub fn limit_on_heap() -> Option<&'static str> {
    match [Resource::As, Resource::Fsize].map(|resource| soft_limit(resource) != usize::MAX) {
        [true, true] => Some("`ulimit -v` and `ulimit -f`"),
        [true, false] => Some("`ulimit -v`"),
        [false, true] => Some("`ulimit -f`"),
        [false, false] => None,
    }
}

/// What `ulimit -v` leaves, if it is set.
pub fn spare_address_space() -> Option<usize> {
    let limit = Some(soft_limit(Resource::As)).filter(|&limit| limit != usize::MAX)?;
    let status = read_to_string("/proc/self/status").unwrap_or_default();
    Some(limit.saturating_sub(1024 * field(&status, "VmSize:").unwrap_or(0)))
}

/// How many more files `ulimit -n` lets this process open.
pub fn spare_descriptors() -> usize {
    let limit = soft_limit(Resource::Nofile);
    match std::fs::read_dir("/proc/self/fd") {
        // The listing holds one itself.
        Ok(open) => limit.saturating_sub(open.count().saturating_sub(1)),
        Err(cause) if cause.raw_os_error() == Some(libc::EMFILE) => 0,
        Err(_) => limit,
    }
}

pub fn file_size_limit() -> usize {
    soft_limit(Resource::Fsize)
}

/// Growing a file past the limit would kill the process with SIGXFSZ.
pub fn allow_file_size(len: usize) -> std::io::Result<()> {
    if len <= file_size_limit() { Ok(()) } else { Err(std::io::Error::from_raw_os_error(libc::EFBIG)) }
}

fn soft_limit(resource: Resource) -> usize {
    getrlimit(resource).current.map_or(usize::MAX, |limit| limit as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    const INFO: &str = "MemTotal: 1000 kB\nMemAvailable: 800 kB\nSwapTotal: 24 kB\nSwapFree: 24 kB\n";

    #[test]
    fn a_parent_cgroup_lowers_the_capacity_and_its_file_cache_counts_as_free() {
        let mount = tempfile::tempdir().unwrap();
        let parent = mount.path().join("job");
        fs::create_dir_all(parent.join("step")).unwrap();
        fs::write(parent.join("step/memory.max"), "max\n").unwrap();
        fs::write(parent.join("memory.max"), "500000\n").unwrap();
        fs::write(parent.join("memory.current"), "300000\n").unwrap();
        fs::write(parent.join("memory.stat"), "active_file 50000\ninactive_file 20000\n").unwrap();
        let capacity = Capacity::from_files(INFO, "0::/job/step\n", mount.path());
        assert_eq!(capacity, Capacity { total: 500000, available: 270000 });
    }

    #[test]
    fn without_a_cgroup_the_machine_decides() {
        let capacity = Capacity::from_files(INFO, "", Path::new("/nonexistent"));
        assert_eq!(capacity, Capacity { total: 1024 * 1024, available: 824 * 1024 });
    }
}

//! The processes below this one. As a subreaper it inherits orphans, so none can slip away.

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, wait};
use std::time::{Duration, Instant};
use std::{collections::HashMap, os::unix::process::ExitStatusExt, process::ExitStatus};

/// A process that SIGKILL has not ended by now is stuck in the kernel, or belongs to another user.
const KILL_PATIENCE: Duration = Duration::from_secs(10);

pub enum Reaped {
    Child(Pid, ExitStatus),
    AllRunning,
    NoChildren,
}

/// Collects one child that has ended.
pub fn reap() -> Reaped {
    match wait(WaitOptions::NOHANG) {
        Ok(None) => Reaped::AllRunning,
        Ok(Some((pid, status))) => Reaped::Child(pid, ExitStatus::from_raw(status.as_raw())),
        Err(_) => Reaped::NoChildren,
    }
}

/// Signals every descendant but `spared` and those below it. `children` are the known ones, which
/// are all that can be reached without `/proc`.
pub fn signal(signal: Signal, children: &[Pid], spared: Option<Pid>) {
    let mut below = children_by_parent();
    let mut pending = below.remove(&getpid()).unwrap_or_else(|| children.to_vec());
    while let Some(pid) = pending.pop() {
        if Some(pid) != spared {
            // It may have ended since the listing.
            let _ = kill_process(pid, signal);
            pending.extend(below.remove(&pid).unwrap_or_default());
        }
    }
}

/// Kills and collects every descendant, in rounds, since one may fork while it is being listed.
pub fn kill_all(children: &[Pid]) {
    let give_up = Instant::now() + KILL_PATIENCE;
    let mut children = children.to_vec();
    loop {
        match reap() {
            Reaped::NoChildren => return,
            Reaped::Child(pid, _) => children.retain(|&child| child != pid),
            Reaped::AllRunning if Instant::now() > give_up => {
                return crate::say(
                    "oshrun: some of the job's processes outlast SIGKILL, and are left behind",
                );
            }
            Reaped::AllRunning => {
                signal(Signal::KILL, &children, None);
                std::thread::sleep(Duration::from_millis(5));
            }
        }
    }
}

/// Whether the kernel is taking the process down. Its peers can notice that before its parent does.
pub fn is_exiting(pid: Pid) -> bool {
    const FLAGS: usize = 9;
    const PF_EXITING: i64 = 4;
    stat_field(pid, FLAGS).is_some_and(|flags| flags & PF_EXITING != 0)
}

fn children_by_parent() -> HashMap<Pid, Vec<Pid>> {
    const PARENT: usize = 4;
    let mut children = HashMap::<_, Vec<_>>::new();
    // The `/proc` of another PID namespace numbers processes differently.
    if !std::fs::read_link("/proc/self").is_ok_and(|link| link.as_os_str() == &*getpid().to_string()) {
        return children;
    }
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    for pid in entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok().and_then(Pid::from_raw)) {
        if let Some(parent) = stat_field(pid, PARENT).and_then(|parent| Pid::from_raw(parent as i32)) {
            children.entry(parent).or_default().push(pid);
        }
    }
    children
}

/// A field of `/proc/PID/stat`, numbered as in proc(5).
fn stat_field(pid: Pid, number: usize) -> Option<i64> {
    let stat = std::fs::read(format!("/proc/{pid}/stat")).ok()?;
    // The second field is the command's name, which may hold anything.
    let after_name = stat.rsplit(|&byte| byte == b')').next()?;
    str::from_utf8(after_name).ok()?.split_whitespace().nth(number - 3)?.parse().ok()
}

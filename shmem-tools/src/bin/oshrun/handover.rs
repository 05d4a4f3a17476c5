//! Runs another launcher in `oshrun`'s place, keeping `--timeout` and the clean-up.

use crate::descendants::{self, Reaped};
use crate::front::{self, Front};
use crate::{TIMED_OUT, ready, verdict};
use nix::poll::{PollFd, PollFlags};
use nix::sys::prctl;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use oxshmem_base::error::{Doing, Result};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::{Duration, Instant};

/// How long the launcher has, after SIGTERM, to end its processes on other hosts.
const LAUNCHER_GRACE: Duration = Duration::from_secs(4);

/// Returns the job's status.
pub fn run(mut command: Command, timeout: Option<Duration>, front: &Front) -> Result<i32> {
    let mask = front.original_mask;
    let prepare = move || Ok(prctl::set_pdeathsig(Signal::SIGTERM).and_then(|()| mask.thread_set_mask())?);
    // SAFETY: `prepare` only makes system calls; it neither allocates nor locks.
    let launcher = unsafe { command.pre_exec(prepare) }.spawn();
    let launcher = launcher.doing(&format!("start {}", command.get_program().display()))?;
    front::leave_process_group();
    watch(Pid::from_raw(launcher.id() as i32), timeout, front).doing("supervise the launcher")
}

fn watch(launcher: Pid, timeout: Option<Duration>, front: &Front) -> io::Result<i32> {
    let signals = front.signal_queue()?;
    let mut deadline = timeout.map(|limit| Instant::now() + limit);
    let mut cancelled = None;
    loop {
        while let Reaped::Child(pid, status) = descendants::reap() {
            if pid == launcher {
                if cancelled.is_none()
                    && let Some(signal) = front.late_interruption(&signals)?
                {
                    crate::say(&format!("oshrun: {}", verdict::interrupted(signal)));
                    return Ok(128 + signal as i32);
                }
                return Ok(cancelled.unwrap_or(verdict::shell_status(status)));
            }
        }
        let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let mut reason = timeout.filter(|_| is_late).map(|limit| (TIMED_OUT, verdict::timed_out(limit)));
        if front.is_dead() {
            reason = Some((1, "oshrun was killed, so the job was ended".into()));
        }
        if let Some(info) = signals.read_signal()? {
            match Signal::try_from(info.ssi_signo as i32)? {
                Signal::SIGCHLD | front::ECHO => continue,
                signal @ (Signal::SIGUSR1 | Signal::SIGUSR2) => kill(launcher, signal)?,
                signal => reason = Some((128 + signal as i32, verdict::interrupted(signal))),
            }
        }
        match (cancelled, reason) {
            (Some(status), _) if is_late => return Ok(status),
            (None, Some((status, reason))) => {
                kill(launcher, Signal::SIGTERM)?;
                crate::say(&format!("oshrun: {reason}"));
                (cancelled, deadline) = (Some(status), Some(Instant::now() + LAUNCHER_GRACE));
            }
            _ => {}
        }
        ready::wait([PollFd::new(signals.as_fd(), PollFlags::POLLIN)], deadline)?;
    }
}

//! Runs another launcher in `oshrun`'s place, keeping `--timeout` and the clean-up.

use crate::descendants::{self, Reaped};
use crate::front::{self, Front};
use crate::{TIMED_OUT, launcher_kind::Kind, ready, verdict};
use oxshmem_base::error::{Doing, Result};
use rustix::process::{Pid, Signal, kill_process, set_parent_process_death_signal};
use std::time::{Duration, Instant};
use std::{io, os::unix::process::CommandExt, process::Command};

/// How long the launcher has, after SIGTERM, to end its processes on other hosts.
const LAUNCHER_GRACE: Duration = Duration::from_secs(4);

/// Returns the job's status.
pub fn run(command: &mut Command, kind: Kind, timeout: Option<Duration>, front: &Front) -> Result<i32> {
    let mask = front.original_mask;
    let prepare = move || {
        set_parent_process_death_signal(Some(Signal::TERM))?;
        mask.apply(libc::SIG_SETMASK);
        Ok(())
    };
    // SAFETY: `prepare` only makes system calls; it neither allocates nor locks.
    let launcher = unsafe { command.pre_exec(prepare) }.spawn();
    let launcher = launcher.doing(&format!("start {}", command.get_program().display()))?;
    front::leave_process_group();
    watch(Pid::from_child(&launcher), kind, timeout, front).doing("supervise the launcher")
}

/// `flux run` leaves its job running when it is ended. It cancels the job at a second SIGINT within 2 s.
fn ask_to_end(launcher: Pid, kind: Kind) -> io::Result<()> {
    if kind != Kind::Flux {
        return Ok(kill_process(launcher, Signal::TERM)?);
    }
    kill_process(launcher, Signal::INT)?;
    // Two pending signals would count as one.
    std::thread::sleep(Duration::from_millis(500));
    Ok(kill_process(launcher, Signal::INT)?)
}

fn watch(launcher: Pid, kind: Kind, timeout: Option<Duration>, front: &Front) -> io::Result<i32> {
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
                    return Ok(128 + signal.as_raw());
                }
                return Ok(cancelled.unwrap_or(verdict::shell_status(status)));
            }
        }
        let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let mut reason = timeout.filter(|_| is_late).map(|limit| (TIMED_OUT, verdict::timed_out(limit)));
        if front.is_dead() {
            reason = Some((1, "oshrun was killed, so the job was ended".into()));
        }
        match signals.take()? {
            None => {}
            Some(Signal::CHILD | front::ECHO) => continue,
            Some(signal @ (Signal::USR1 | Signal::USR2)) => kill_process(launcher, signal)?,
            Some(signal) => reason = Some((128 + signal.as_raw(), verdict::interrupted(signal))),
        }
        match (cancelled, reason) {
            (Some(status), _) if is_late => return Ok(status),
            (None, Some((status, reason))) => {
                ask_to_end(launcher, kind)?;
                crate::say(&format!("oshrun: {reason}"));
                (cancelled, deadline) = (Some(status), Some(Instant::now() + LAUNCHER_GRACE));
            }
            _ => {}
        }
        ready::wait([ready::readable(&signals.0)], deadline)?;
    }
}

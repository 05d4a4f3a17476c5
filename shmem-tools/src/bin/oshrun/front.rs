//! The process that the user started. It only stands guard over the supervisor, which runs the job.
//!
//! SIGKILL gives a process no chance to clean up, so there are two, and each clears the job away
//! when the other dies.

use crate::descendants::{self, Reaped};
use crate::ready;
use nix::poll::{PollFd, PollFlags};
use nix::sys::prctl;
use nix::sys::signal::{self, SigHandler, SigSet, SigmaskHow, Signal};
use nix::sys::signalfd::{SfdFlags, SignalFd};
use nix::unistd::{ForkResult, Pid, fork, getpid, getppid, setpgid};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{bail, error};
use std::io;
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

/// The supervisor sends it to the front, which passes it back. Linux hands over pending signals lowest first,
/// so it returns after every signal that ends a job.
pub const ECHO: Signal = Signal::SIGURG;
/// A front that is stopped does not answer.
const ECHO_PATIENCE: Duration = Duration::from_secs(2);

/// The supervisor's view of the front process.
pub struct Front {
    pid: Pid,
    /// Blocked in both processes, to be read in turn. SIGCHLD also announces the front's death.
    signals: SigSet,
    /// The mask that `oshrun` was started with, which the PEs get back.
    pub original_mask: SigSet,
}

impl Front {
    pub fn signal_queue(&self) -> io::Result<SignalFd> {
        Ok(SignalFd::with_flags(&self.signals, SfdFlags::SFD_CLOEXEC | SfdFlags::SFD_NONBLOCK)?)
    }

    pub fn is_dead(&self) -> bool {
        getppid() != self.pid
    }

    /// A signal that ends the job and is still on its way. Ctrl-C reaches the job's processes at once, but
    /// the supervisor only by way of the front, so it may hear of their deaths first.
    pub fn late_interruption(&self, queue: &SignalFd) -> io::Result<Option<Signal>> {
        let (end, mut others, mut found) = (Instant::now() + ECHO_PATIENCE, SigSet::empty(), None);
        let is_asked = !self.is_dead() && signal::kill(self.pid, ECHO).is_ok();
        while is_asked && found.is_none() && !self.is_dead() && Instant::now() < end {
            match queue.read_signal()?.map(|info| Signal::try_from(info.ssi_signo as i32)).transpose()? {
                Some(ECHO) => break,
                Some(signal @ (Signal::SIGCHLD | Signal::SIGUSR1 | Signal::SIGUSR2)) => others.add(signal),
                Some(signal) => found = Some(signal),
                None => _ = ready::wait([PollFd::new(queue.as_fd(), PollFlags::POLLIN)], Some(end))?,
            }
        }
        // They go back into the queue, for its usual reader.
        others.iter().try_for_each(|other| signal::kill(getpid(), other))?;
        Ok(found)
    }
}

/// Runs `supervise` in a child. Both processes return the job's status.
pub fn run(supervise: impl FnOnce(&Front) -> Result<i32>) -> Result<i32> {
    let front = take_signals().doing("set up signals")?;
    adopt_orphans();
    // SAFETY: no thread has been started, so the child may do anything.
    match unsafe { fork() }.map_err(io::Error::from).doing("start the supervisor process")? {
        ForkResult::Parent { child } => guard(child, &front.signals),
        ForkResult::Child => {
            adopt_orphans();
            prctl::set_pdeathsig(Signal::SIGCHLD).map_err(io::Error::from).doing("watch oshrun")?;
            let outcome = supervise(&front);
            descendants::kill_all(&[]);
            outcome
        }
    }
}

/// The PEs stay in the front's group, where they can read the terminal. Outside it, the supervisor
/// survives a SIGKILL of the whole group, and can end the processes that had left the group.
pub fn leave_process_group() {
    // Blocked, SIGTTOU cannot stop a write to the terminal. Staying in the group is safe too.
    if SigSet::from(Signal::SIGTTOU).thread_block().is_ok() {
        let _ = setpgid(Pid::from_raw(0), Pid::from_raw(0));
    }
}

fn adopt_orphans() {
    // User-mode emulators refuse this. The PEs themselves are still ended without it.
    let _ = prctl::set_child_subreaper(true);
}

fn take_signals() -> io::Result<Front> {
    use Signal::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
    let mut signals = SigSet::from_iter([SIGCHLD, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, ECHO]);
    // SAFETY: only the default and the ignoring dispositions are set, so no handler runs.
    unsafe {
        // Ignored, it would make the kernel discard the PEs' statuses.
        signal::signal(SIGCHLD, SigHandler::SigDfl)?;
        // Under `nohup` it stays ignored.
        if matches!(signal::signal(SIGHUP, SigHandler::SigIgn)?, SigHandler::SigDfl) {
            signal::signal(SIGHUP, SigHandler::SigDfl)?;
            signals.add(SIGHUP);
        }
    }
    let original_mask = signals.thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    Ok(Front { pid: getpid(), signals, original_mask })
}

fn guard(supervisor: Pid, signals: &SigSet) -> Result<i32> {
    loop {
        let signal = signals.wait().map_err(|cause| error!("cannot wait for the job: {cause}"))?;
        if signal != Signal::SIGCHLD {
            // If the supervisor has just ended, its SIGCHLD comes next.
            let _ = signal::kill(supervisor, signal);
        }
        while let Reaped::Child(pid, status) = descendants::reap() {
            match status.code() {
                _ if pid != supervisor => {}
                Some(code) => return Ok(code),
                None => {
                    descendants::kill_all(&[]);
                    bail!("the job's supervisor process was killed ({status}), so the job was ended");
                }
            }
        }
    }
}

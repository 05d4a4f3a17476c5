//! The process that the user started. It only stands guard over the supervisor, which runs the job.
//!
//! SIGKILL gives a process no chance to clean up, so there are two, and each clears the job away
//! when the other dies.

use crate::descendants::{self, Reaped};
use crate::ready;
use crate::signals::{SignalQueue, SignalSet};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{bail, os::checked};
use rustix::process::{self, Pid, Signal, getpid, getppid, kill_process};
use std::io;
use std::time::{Duration, Instant};

/// The supervisor sends it to the front, which passes it back. Linux hands over pending signals lowest first,
/// so it returns after every signal that ends a job.
pub const ECHO: Signal = Signal::URG;
/// A front that is stopped does not answer.
const ECHO_PATIENCE: Duration = Duration::from_secs(2);

/// The supervisor's view of the front process.
pub struct Front {
    pid: Pid,
    /// Blocked in both processes, to be read in turn. SIGCHLD also announces the front's death.
    signals: SignalSet,
    /// The mask that `oshrun` was started with, which the PEs get back.
    pub original_mask: SignalSet,
}

impl Front {
    pub fn signal_queue(&self) -> io::Result<SignalQueue> {
        self.signals.queue()
    }

    pub fn is_dead(&self) -> bool {
        getppid() != Some(self.pid)
    }

    /// A signal that ends the job and is still on its way. Ctrl-C reaches the job's processes at once, but
    /// the supervisor only by way of the front, so it may hear of their deaths first.
    pub fn late_interruption(&self, queue: &SignalQueue) -> io::Result<Option<Signal>> {
        let (end, mut others, mut found) = (Instant::now() + ECHO_PATIENCE, Vec::new(), None);
        let is_asked = !self.is_dead() && kill_process(self.pid, ECHO).is_ok();
        while is_asked && found.is_none() && !self.is_dead() && Instant::now() < end {
            match queue.take()? {
                Some(ECHO) => break,
                Some(signal @ (Signal::CHILD | Signal::USR1 | Signal::USR2)) => others.push(signal),
                Some(signal) => found = Some(signal),
                None => _ = ready::wait([ready::readable(&queue.0)], Some(end))?,
            }
        }
        // They go back into the queue, for its usual reader.
        others.into_iter().try_for_each(|other| kill_process(getpid(), other))?;
        Ok(found)
    }
}

/// Runs `supervise` in a child. Both processes return the job's status. With `lends_terminal`, Ctrl-C is
/// left to the PE that has the terminal.
pub fn run(lends_terminal: bool, supervise: impl FnOnce(&Front) -> Result<i32>) -> Result<i32> {
    let front = take_signals();
    adopt_orphans();
    // SAFETY: no thread has been started, so the child may do anything.
    match Pid::from_raw(checked(unsafe { libc::fork() }).doing("start the supervisor process")?) {
        Some(child) => guard(child, &front.signals, lends_terminal),
        None => {
            adopt_orphans();
            process::set_parent_process_death_signal(Some(Signal::CHILD))
                .map_err(io::Error::from)
                .doing("watch oshrun")?;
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
    SignalSet::of(&[Signal::TTOU]).apply(libc::SIG_BLOCK);
    let _ = process::setpgid(None, None);
}

fn adopt_orphans() {
    // User-mode emulators refuse this. The PEs themselves are still ended without it.
    let _ = process::set_child_subreaper(Some(getpid()));
}

fn take_signals() -> Front {
    let mut signals =
        vec![Signal::CHILD, Signal::INT, Signal::QUIT, Signal::TERM, Signal::USR1, Signal::USR2, ECHO];
    // SAFETY: only the default and the ignoring dispositions are set, so no handler runs.
    unsafe {
        // Ignored, it would make the kernel discard the PEs' statuses.
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        // Under `nohup` it stays ignored.
        if libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_DFL {
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            signals.push(Signal::HUP);
        }
    }
    let signals = SignalSet::of(&signals);
    Front { pid: getpid(), signals, original_mask: signals.apply(libc::SIG_BLOCK) }
}

fn guard(supervisor: Pid, signals: &SignalSet, lends_terminal: bool) -> Result<i32> {
    loop {
        let (signal, is_from_kernel) = signals.wait();
        if signal != Signal::CHILD && !(lends_terminal && signal == Signal::INT && is_from_kernel) {
            // If the supervisor has just ended, its SIGCHLD comes next.
            let _ = kill_process(supervisor, signal);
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

//! Runs a job on this host, from the first PE's start until no process of it is left.

use crate::descendants::{self, Reaped};
use crate::front::{self, Front};
use crate::server::{Presence, Server};
use crate::verdict::{self, Evidence};
use crate::{output::Relay, ready, signals::SignalQueue, spawn::Spawner};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::oshrun_protocol::{self, Reply};
use rustix::event::{PollFd, PollFlags};
use rustix::process::{Pid, Signal, kill_process};
use std::io;
use std::time::{Duration, Instant};

/// How long PEs have to leave by themselves before SIGTERM.
const GRACE: Duration = Duration::from_millis(300);
/// From SIGTERM to SIGKILL.
const TERM_GRACE: Duration = Duration::from_secs(1);
/// The same, for PEs that are running their exit handlers.
const EXIT_GRACE: Duration = Duration::from_secs(10);

/// Each phase but the first holds the time at which it ends.
#[derive(Clone, Copy)]
enum Phase {
    Running,
    Grace(Instant),
    Terminating(Instant),
}

struct Job<'a> {
    front: &'a Front,
    signals: SignalQueue,
    server: Server,
    /// Each PE's process, until it has been collected.
    processes: Vec<Option<Pid>>,
    evidence: Evidence,
    phase: Phase,
    timeout: Option<(Duration, Instant)>,
    /// Set when the user wants the job gone, even if its output is not being read.
    is_cancelled: bool,
}

/// Returns the job's status.
pub fn run(described: &crate::job::Job<'_>, front: &Front) -> Result<i32> {
    let (options, n_pes) = (described.options, described.setup.n_pes);
    let mut spawner = Spawner::new(described, front.original_mask)?;
    let mut job = Job {
        front,
        signals: front.signal_queue().doing("watch for signals")?,
        server: Server::open(n_pes).doing("open the job's socket")?,
        processes: vec![None; n_pes],
        evidence: Evidence::default(),
        phase: Phase::Running,
        timeout: options.timeout.map(|limit| (limit, Instant::now() + limit)),
        is_cancelled: false,
    };
    spawner.export(oshrun_protocol::SOCKET, &job.server.name);
    spawner.export(oshrun_protocol::TOKEN, &job.server.token);

    let mut children = Vec::new();
    for pe in 0..n_pes {
        match spawner.start(pe) {
            Ok(child) => {
                job.processes[pe] = Some(Pid::from_child(&child));
                children.push(child);
            }
            Err((status, reason)) => {
                job.cancel(status, &reason);
                break;
            }
        }
    }
    front::leave_process_group();
    let mut relay = Relay::start(&mut children, options.tag_output).doing("relay the PEs' output")?;
    job.supervise().doing("supervise the job")?;
    descendants::kill_all(&job.running());
    job.processes.fill(None);

    if job.await_output(&mut relay).doing("wait for the PEs' output")? {
        if let Err(cause) = relay.join() {
            crate::say(&format!("oshrun: cannot write the job's output: {cause}"));
            return Ok(job.evidence.verdict().status.max(1));
        }
    } else if !can_write_message() {
        return Ok(job.evidence.verdict().status);
    }
    let verdict = job.evidence.verdict();
    verdict.message.inspect(|message| crate::say(message));
    Ok(verdict.status)
}

/// Standard error may be the same stalled pipe as standard output.
fn can_write_message() -> bool {
    let stderr = io::stderr();
    ready::wait([PollFd::new(&stderr, PollFlags::OUT)], Some(Instant::now())).is_ok_and(|ready| ready[0])
}

impl Job<'_> {
    /// Returns when no process is left, or when those that are left are to be killed.
    fn supervise(&mut self) -> io::Result<()> {
        while self.collect_processes()? && !self.front.is_dead() {
            let Next::Wait(deadline) = self.advance() else { break };
            let signals = ready::readable(&self.signals.0);
            let ready = ready::wait(std::iter::once(signals).chain(self.server.interests()), deadline)?;
            if ready[0] {
                self.take_signals()?;
            }
            for request in self.server.serve(&ready[1..])? {
                // After SIGTERM, complaints are of oshrun's own making.
                if !matches!(self.phase, Phase::Terminating(_)) {
                    let is_dying = |&pe: &usize| self.processes[pe].is_some_and(descendants::is_exiting);
                    self.evidence
                        .add_request(request, || (0..self.processes.len()).filter(is_dying).collect());
                }
            }
        }
        Ok(())
    }

    /// Returns whether any process of the job is left.
    fn collect_processes(&mut self) -> io::Result<bool> {
        loop {
            let (pid, status) = match descendants::reap() {
                Reaped::Child(pid, status) => (pid, status),
                Reaped::AllRunning => return Ok(true),
                Reaped::NoChildren => return Ok(false),
            };
            if let Some(pe) = self.processes.iter().position(|&process| process == Some(pid)) {
                self.processes[pe] = None;
                if self.evidence.is_empty()
                    && !status.success()
                    && let Some(signal) = self.front.late_interruption(&self.signals)?
                {
                    self.interrupt(signal);
                }
                if !status.success() && !matches!(self.phase, Phase::Terminating(_)) {
                    self.evidence.add_failure(pe, status);
                }
            }
        }
    }

    /// Moves to the phase that the evidence and the clock call for.
    fn advance(&mut self) -> Next {
        let now = Instant::now();
        if let Phase::Running = self.phase {
            let wake = [self.check_timeout(now), self.check_absentees(now)].into_iter().flatten().min();
            // When the PEs have all ended well, what they left behind gets the same grace.
            if self.evidence.is_empty() && self.processes.iter().any(Option::is_some) {
                return Next::Wait(wake);
            }
            if let Phase::Running = self.phase {
                self.phase = Phase::Grace(now + GRACE);
            }
        }
        // Exit handlers may outlast the timeout.
        let timeout =
            self.evidence.is_exit().then(|| self.check_timeout(now)).flatten().filter(|&end| end > now);
        self.server.answer_waiting(&Reply::Leave(self.evidence.verdict().status));
        match self.phase {
            Phase::Grace(end) | Phase::Terminating(end) if now < end => {
                Next::Wait(Some(end.min(timeout.unwrap_or(end))))
            }
            Phase::Terminating(_) => Next::Kill,
            Phase::Running | Phase::Grace(_) => {
                self.terminate();
                self.advance()
            }
        }
    }

    fn terminate(&mut self) {
        // The PE that ended the job is already leaving, and may be running its exit handlers.
        let spared = self.evidence.requester().and_then(|pe| self.processes[pe]);
        descendants::signal(Signal::TERM, &self.running(), spared);
        let grace = if self.evidence.is_exit() && !self.is_cancelled { EXIT_GRACE } else { TERM_GRACE };
        self.phase = Phase::Terminating(Instant::now() + grace);
    }

    fn interrupt(&mut self, signal: Signal) {
        self.cancel(128 + signal.as_raw(), &verdict::interrupted(signal));
    }

    fn cancel(&mut self, status: i32, reason: &str) {
        self.evidence.add_own_reason(status, reason);
        self.is_cancelled = true;
        match self.phase {
            Phase::Terminating(end) => self.phase = Phase::Terminating(end.min(Instant::now() + TERM_GRACE)),
            Phase::Running | Phase::Grace(_) => self.terminate(),
        }
    }

    /// Returns when to check again.
    fn check_timeout(&mut self, now: Instant) -> Option<Instant> {
        let (limit, end) = self.timeout?;
        if now >= end {
            self.timeout = None;
            self.cancel(crate::TIMED_OUT, &verdict::timed_out(limit));
        }
        Some(end)
    }

    /// Ends a job whose PEs wait in init for one that will never come. Returns when to check again.
    fn check_absentees(&mut self, now: Instant) -> Option<Instant> {
        let mut wake = None;
        for (pe, presence) in self.server.awaited() {
            let is_gone = match presence {
                _ if self.processes[pe].is_none() => true,
                // Its wrapper lives on. The delay lets a status arrive, which says more.
                Presence::Lost(since) => {
                    wake = Some(wake.unwrap_or(since + GRACE).min(since + GRACE));
                    now >= since + GRACE
                }
                Presence::Outside | Presence::Connected => false,
            };
            if is_gone {
                let reason = format!(
                    "PE {pe} exited while other PEs wait for it in shmem_init; every PE must call shmem_init"
                );
                self.evidence.add_own_reason(1, &reason);
            }
        }
        wake
    }

    fn take_signals(&mut self) -> io::Result<()> {
        while let Some(signal) = self.signals.take()? {
            match signal {
                Signal::CHILD | front::ECHO => {}
                Signal::USR1 | Signal::USR2 => {
                    // A PE may have ended since it was last collected.
                    self.running().into_iter().for_each(|pid| _ = kill_process(pid, signal));
                }
                _ => self.interrupt(signal),
            }
        }
        Ok(())
    }

    /// Returns false if the job is cancelled and its output is still not being read.
    fn await_output(&mut self, relay: &mut Relay) -> io::Result<bool> {
        let done = relay.drain();
        let mut give_up = None;
        loop {
            let now = Instant::now();
            if give_up.is_some_and(|time| now >= time) {
                return Ok(false);
            }
            if self.is_cancelled || self.front.is_dead() {
                give_up.get_or_insert(now + GRACE);
            }
            let interests = [ready::readable(&done), ready::readable(&self.signals.0)];
            if ready::wait(interests, give_up.or(self.timeout.map(|(_, end)| end)))?[0] {
                return Ok(true);
            }
            self.take_signals()?;
            self.check_timeout(Instant::now());
        }
    }

    fn running(&self) -> Vec<Pid> {
        self.processes.iter().flatten().copied().collect()
    }
}

enum Next {
    /// Sleep until something happens, or until this time.
    Wait(Option<Instant>),
    Kill,
}

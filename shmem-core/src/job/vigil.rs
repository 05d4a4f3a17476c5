//! What a long wait watches for: that it can never end, because a PE has left or died.
//!
//! This needs no help from the launcher.

use super::Job;
use crate::error;
use crate::error::{Error, Result};
use crate::transport::Status;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(150);
/// A verdict needs this many checks in a row. Messages in flight have landed by then.
const CONFIRMATIONS: u32 = 3;
/// A launcher knows how a PE died, so it gets this long to end the job with the better message.
pub const LAUNCHER_FIRST: Duration = Duration::from_millis(600);

/// Who can end a wait.
#[derive(Clone, Copy)]
pub enum Awaited<'a> {
    /// Every one of the PEs that the function lists must act.
    Each(&'a dyn Fn() -> Vec<usize>),
    /// This PE must act.
    Pe(usize),
    /// This PE's library must answer, which it does even after the PE has left.
    Service(usize),
    /// Any PE may write the variable.
    Anyone,
}

/// This PE's threads that are in long waits.
#[derive(Default)]
pub struct Sleepers {
    // All relaxed: they only count.
    threads: AtomicUsize,
    /// Goes up whenever a long wait ends.
    episode: AtomicU32,
    checks: AtomicU32,
}

impl Job {
    /// Runs `sleep`, which only another thread of this PE can end.
    pub fn while_idle<T>(&self, sleep: impl FnOnce() -> T) -> T {
        self.sleepers.threads.fetch_add(1, Relaxed);
        let woken = sleep();
        self.sleepers.threads.fetch_sub(1, Relaxed);
        woken
    }
}

pub struct Vigil<'a> {
    job: &'a Job,
    awaited: Awaited<'a>,
    next_check: Instant,
    counted: bool,
    /// The PE that was missing at the last check, and how many checks in a row it has been.
    suspect: Option<(usize, u32)>,
    last_survey: Vec<Status>,
}

type Ready<'a> = &'a mut dyn FnMut() -> Result<bool>;

impl<'a> Vigil<'a> {
    pub fn new(job: &'a Job, awaited: Awaited<'a>, now: Instant) -> Self {
        Self {
            job,
            awaited,
            next_check: now + INTERVAL,
            counted: false,
            suspect: None,
            last_survey: Vec::new(),
        }
    }

    #[inline]
    pub fn check(&mut self, now: Instant, ready: Ready<'_>) -> Result<()> {
        if now < self.next_check { Ok(()) } else { self.check_now(ready) }
    }

    #[cold]
    fn check_now(&mut self, ready: Ready<'_>) -> Result<()> {
        let stuck = self.publish();
        let missing = match self.awaited {
            Awaited::Each(pes) => self.first_missing(pes(), ready)?,
            Awaited::Pe(pe) => self.first_missing(vec![pe], ready)?,
            Awaited::Service(pe) => {
                Some((pe, self.status(pe, ready)?)).filter(|found| found.1 == Status::Gone)
            }
            Awaited::Anyone => None,
        };
        let missing = if missing.is_none() && stuck { self.survey(ready)? } else { missing };
        self.next_check = Instant::now() + INTERVAL;
        let before = self.suspect.take();
        if let Some((pe, status)) = missing {
            let sightings = before.filter(|&(same, _)| same == pe).map_or(1, |(_, sightings)| sightings + 1);
            if sightings >= CONFIRMATIONS && !ready()? {
                return Err(never_ends(pe, status));
            }
            self.suspect = Some((pe, sightings));
        }
        Ok(())
    }

    /// Tells the other PEs, and returns, whether this one can do nothing but wait.
    fn publish(&mut self) -> bool {
        let (job, sleepers) = (self.job, &self.job.sleepers);
        if !std::mem::replace(&mut self.counted, true) {
            sleepers.threads.fetch_add(1, Relaxed);
        }
        let idle_threads = sleepers.threads.load(Relaxed)
            + job.network.as_ref().map_or(0, |network| network.threads())
            + usize::from(job.sentry.is_some());
        let stuck = !matches!(self.awaited, Awaited::Service(_))
            && (!job.threaded.load(Relaxed)
                || crate::os::host::thread_count().is_some_and(|all| all <= idle_threads));
        let checks = sleepers.checks.fetch_add(1, Relaxed).wrapping_add(1).max(1);
        job.board.mark_stuck(stuck.then(|| (sleepers.episode.load(Relaxed), checks)));
        stuck
    }

    fn first_missing(&self, pes: Vec<usize>, ready: Ready<'_>) -> Result<Option<(usize, Status)>> {
        for pe in pes {
            if let status @ (Status::Left | Status::Gone) = self.status(pe, ready)? {
                return Ok(Some((pe, status)));
            }
        }
        Ok(None)
    }

    /// Finds a PE that has left while all others are stuck. Only the first stuck PE looks at them all.
    fn survey(&mut self, ready: Ready<'_>) -> Result<Option<(usize, Status)>> {
        let (me, before) = (self.job.me, std::mem::take(&mut self.last_survey));
        let (mut missing, mut unchanged, mut seen) = (None, true, Vec::new());
        for pe in (0..me).rev().chain(me + 1..self.job.n_pes) {
            let status = self.status(pe, ready)?;
            match (status, before.get(seen.len())) {
                (Status::Left | Status::Gone, _) => missing = missing.or(Some((pe, status))),
                (Status::Running, _) => return Ok(None),
                _ if pe < me => return Ok(None),
                // It has polled since the last survey and is still in the same wait.
                (Status::Stuck { episode, checks }, Some(&Status::Stuck { episode: was, checks: then })) => {
                    unchanged &= episode == was && checks != then;
                }
                (Status::Stuck { .. }, _) => unchanged = false,
            }
            seen.push(status);
        }
        self.last_survey = seen;
        Ok(missing.filter(|_| unchanged))
    }

    /// Reports `Running` if the wait ends before a remote PE answers.
    fn status(&self, pe: usize, ready: Ready<'_>) -> Result<Status> {
        let job = self.job;
        let (None, Some(network)) = (job.topology.seat_of(pe), &job.network) else {
            return Ok(job.topology.seat_of(pe).map_or(Status::Running, |seat| job.board.status(seat)));
        };
        let asked = Instant::now();
        loop {
            network.progress()?;
            match network.probe(pe)? {
                Some(status) => return Ok(status),
                None if ready()? => return Ok(Status::Running),
                // The wait is long already, so there is no point in spinning.
                None => job.pause(INTERVAL + asked.elapsed()),
            }
        }
    }
}

impl Drop for Vigil<'_> {
    fn drop(&mut self) {
        if self.counted {
            self.job.sleepers.threads.fetch_sub(1, Relaxed);
            self.job.sleepers.episode.fetch_add(1, Relaxed);
            self.job.board.mark_stuck(None);
        }
    }
}

pub fn never_ends(pe: usize, status: Status) -> Error {
    if status == Status::Gone {
        error!("PE {pe} has ended while this PE waits for it; see why it crashed, was killed or called _exit")
    } else {
        error!(
            "PE {pe} has left the job (by exit, a return from main or shmem_finalize) while this PE waits \
             for it; make every PE take part, or end the job with shmem_global_exit"
        )
    }
}

//! What a long wait watches for: that it can never end, because a PE has left or died or, under the
//! checker, because every PE is blocked.
//!
//! This needs no help from the launcher.

use super::Job;
use super::waits::{Posted, Rows, list_pes};
use crate::error;
use crate::error::{Error, Result};
use crate::members::Members;
use crate::node::{Status, never_ends};
use crate::os::{capacity, threads};
use std::fs::read_to_string;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(150);
/// A verdict needs this many checks in a row. Messages in flight have landed by then.
const CONFIRMATIONS: u32 = 3;

/// Who can end a wait.
#[derive(Clone, Copy)]
pub enum Awaited<'a> {
    /// Every one of the PEs that the function lists must act.
    Each(&'a dyn Fn() -> Vec<usize>),
    /// This PE must act.
    Pe(usize),
    /// This PE's library must answer, which it does even after the PE has left.
    Service(usize),
    /// This PE must reach a collective of these members.
    Member(usize, &'a Members),
    /// Any PE may write the variable.
    Variable(&'a dyn Condition),
    /// Another thread of this PE must act. The function explains it if there is none that could.
    OwnThread(&'a dyn Fn() -> Error),
    /// Any PE, or any thread of this one, may end it.
    Anyone,
}

/// What a wait on a variable needs.
pub trait Condition {
    /// The variable's address, and the words that follow its name.
    fn describe(&self) -> (usize, String);
}

impl Awaited<'_> {
    fn show(self, job: &Job, row: &mut Posted<'_>) {
        let text = match self {
            Self::Variable(condition) => {
                let (address, text) = condition.describe();
                return row.show(Some(address), text);
            }
            Self::Each(pes) => list_pes(pes().into_iter()),
            Self::Member(pe, members) if members.size() < job.n_pes => {
                format!("PE {pe} (among {})", list_pes(members.iter()))
            }
            Self::Pe(pe) | Self::Service(pe) | Self::Member(pe, _) => format!("PE {pe}"),
            Self::OwnThread(_) => "another thread of this PE".to_owned(),
            Self::Anyone => "another PE or thread".to_owned(),
        };
        row.show(None, text);
    }
}

/// This PE's threads that are in long waits.
#[derive(Default)]
pub struct Sleepers {
    // All relaxed: they only count.
    threads: AtomicUsize,
    /// Goes up whenever a long wait ends.
    episode: AtomicU32,
    checks: AtomicU32,
    pub(super) rows: Rows,
    /// The threads that init started: the network's and the launcher's.
    of_library: OnceLock<Vec<i32>>,
}

impl Job {
    /// `earlier` are the threads that ran before init.
    pub fn note_library_threads(&self, earlier: &[i32]) {
        let now = threads::ids().unwrap_or_default();
        self.sleepers.of_library.get_or_init(|| now.into_iter().filter(|id| !earlier.contains(id)).collect());
    }

    /// The program's other threads, if each waits in the library or sleeps until another wakes it. Each of
    /// the latter comes with the times that it has gone to sleep.
    fn parked_threads(&self) -> Option<Vec<(i32, usize)>> {
        // A kernel may be at work, and may end the wait.
        let of_library = self.sleepers.of_library.get().filter(|_| self.device.get().is_none())?;
        let parked = |id| {
            let status =
                threads::is_parked(id).then(|| read_to_string(format!("/proc/self/task/{id}/status")));
            Some((id, capacity::field(&status?.ok()?, "voluntary_ctxt_switches:")?))
        };
        let others = threads::ids()?.into_iter();
        others
            .filter(|&id| !self.sleepers.rows.has_thread(id) && !of_library.contains(&id))
            .map(parked)
            .collect()
    }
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
    /// This PE's episode at the last survey.
    last_episode: u32,
    last_parked: Option<Vec<(i32, usize)>>,
    row: Option<Box<Posted<'a>>>,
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
            last_episode: 0,
            last_parked: None,
            row: None,
        }
    }

    #[inline]
    pub fn check(&mut self, now: Instant, ready: Ready<'_>) -> Result<()> {
        if now < self.next_check { Ok(()) } else { self.check_now(ready) }
    }

    #[cold]
    fn check_now(&mut self, ready: Ready<'_>) -> Result<()> {
        self.awaited.show(self.job, self.row.get_or_insert_with(|| Box::new(Posted::new(self.job))));
        if self.job.settings.check && !matches!(self.awaited, Awaited::Service(_)) {
            // A PE whose transfers are still in flight is not stuck.
            self.job.network.as_ref().map_or(Ok(()), |network| network.drain(self.job))?;
        }
        let stuck = self.publish();
        let missing = match self.awaited {
            Awaited::Each(pes) => self.first_missing(pes(), ready)?,
            Awaited::Pe(pe) | Awaited::Member(pe, _) => self.first_missing(vec![pe], ready)?,
            Awaited::Service(pe) => {
                Some((pe, self.status(pe, ready)?)).filter(|found| found.1 == Status::Gone)
            }
            // A thread that waits in the library may go on, and then act.
            Awaited::OwnThread(_) => (stuck && self.job.sleepers.threads.load(Relaxed) == 1)
                .then_some((self.job.me, Status::Running)),
            Awaited::Variable(_) | Awaited::Anyone => None,
        };
        let missing = if missing.is_none() && stuck { self.survey(ready)? } else { missing };
        self.next_check = Instant::now() + INTERVAL;
        let before = self.suspect.take();
        if let Some((pe, status)) = missing {
            let sightings = before.filter(|&(same, _)| same == pe).map_or(1, |(_, sightings)| sightings + 1);
            if sightings >= CONFIRMATIONS && !ready()? {
                return Err(match self.awaited {
                    _ if pe != self.job.me => never_ends(pe, status),
                    Awaited::OwnThread(explain) => explain(),
                    _ => self.deadlock()?,
                });
            }
            self.suspect = Some((pe, sightings));
        }
        Ok(())
    }

    fn deadlock(&self) -> Result<Error> {
        Ok(error!("deadlock: every PE is blocked, and nothing is in flight{}", self.job.gather_waits()?))
    }

    /// Tells the other PEs, and returns, whether this one can do nothing but wait.
    fn publish(&mut self) -> bool {
        let (job, sleepers) = (self.job, &self.job.sleepers);
        if !std::mem::replace(&mut self.counted, true) {
            sleepers.threads.fetch_add(1, Relaxed);
        }
        let idle_threads = sleepers.threads.load(Relaxed)
            + job.network.as_ref().map_or(0, |network| network.threads())
            + usize::from(job.sentry.is_some())
            + usize::from(job.server.is_some());
        let stuck = !matches!(self.awaited, Awaited::Service(_))
            && (!(job.threaded.load(Relaxed) || job.settings.check)
                || self.has_no_active_thread()
                || crate::os::host::thread_count().is_some_and(|all| all <= idle_threads));
        let checks = sleepers.checks.fetch_add(1, Relaxed).wrapping_add(1).max(1);
        job.board.mark_stuck(stuck.then(|| (sleepers.episode.load(Relaxed), checks)));
        stuck
    }

    /// Threads that hand work to each other can each be found asleep, so none may have woken since the last check.
    fn has_no_active_thread(&mut self) -> bool {
        let before = std::mem::replace(&mut self.last_parked, self.job.parked_threads());
        self.last_parked.as_ref().is_some_and(|parked| parked.is_empty() || before.as_ref() == Some(parked))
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
    /// If none has left, the checker's deadlock comes back as this PE itself.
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
        let episode = self.job.sleepers.episode.load(Relaxed);
        let deadlocked =
            std::mem::replace(&mut self.last_episode, episode) == episode && self.job.settings.check;
        Ok(missing.or(deadlocked.then_some((me, Status::Running))).filter(|_| unchanged))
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

//! What a long wait watches for: that it can never end, because a PE has left or died or, under the
//! checker, because every PE is blocked.
//!
//! This needs no help from the launcher.

use super::awaited::Awaited;
use super::table::{Posted, PostedRows};
use crate::job::Job;
use oxshmem_base::error::{Error, Result};
use oxshmem_base::os::threads;
use oxshmem_base::{binding, error};
use oxshmem_node::status::{PeStatus, never_ends};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(150);
/// A verdict needs this many checks in a row. Messages in flight have landed by then.
const CONFIRMATIONS: u32 = 3;

/// This PE's threads that are in long waits.
#[derive(Default)]
pub struct BlockedThreads {
    /// The library's threads on the node, which end no wait of this PE's.
    pub(super) service_threads: usize,
    // All relaxed: they only count.
    threads: AtomicUsize,
    /// Goes up whenever a long wait ends.
    episode: AtomicU32,
    checks: AtomicU32,
    pub(super) rows: PostedRows,
    /// The threads that init started: the network's and the launcher's.
    of_library: OnceLock<Vec<i32>>,
}

impl BlockedThreads {
    /// A non-blocking collective has moved, so the PE is not stuck, however long its waits are.
    pub(super) fn note_movement(&self) {
        if self.threads.load(Relaxed) > 0 {
            self.episode.fetch_add(1, Relaxed);
        }
    }
}

impl Job {
    /// `earlier` are the threads that ran before init.
    pub fn note_library_threads(&self, earlier: &[i32]) {
        let now = threads::ids().unwrap_or_default();
        self.waiting
            .blocked
            .of_library
            .get_or_init(|| now.into_iter().filter(|id| !earlier.contains(id)).collect());
    }

    /// The program's other threads, if each waits in the library or sleeps until another wakes it. Each of
    /// the latter comes with the times that it has gone to sleep.
    fn parked_threads(&self) -> Option<Vec<(i32, usize)>> {
        // A kernel may be at work, and may end the wait.
        let of_library = self.waiting.blocked.of_library.get().filter(|_| self.device.get().is_none())?;
        let parked =
            |id| if threads::is_parked(id) { Some((id, threads::voluntary_switches(id)?)) } else { None };
        let others = threads::ids()?.into_iter();
        others
            .filter(|&id| !self.waiting.blocked.rows.has_thread(id) && !of_library.contains(&id))
            .map(parked)
            .collect()
    }

    /// Runs `sleep`, which only another thread of this PE can end.
    pub fn while_idle<T>(&self, sleep: impl FnOnce() -> T) -> T {
        self.waiting.blocked.threads.fetch_add(1, Relaxed);
        let woken = sleep();
        self.waiting.blocked.threads.fetch_sub(1, Relaxed);
        woken
    }
}

pub struct StallDetector<'a> {
    job: &'a Job,
    awaited: Awaited<'a>,
    shown: Awaited<'a>,
    next_check: Instant,
    counted: bool,
    /// The PE that was missing at the last check, and how many checks in a row it has been.
    suspect: Option<(usize, u32)>,
    last_survey: Vec<PeStatus>,
    /// This PE's episode at the last survey.
    last_episode: u32,
    last_parked: Option<Vec<(i32, usize)>>,
    row: Option<Box<Posted<'a>>>,
}

type Ready<'a> = &'a mut dyn FnMut() -> Result<bool>;

impl<'a> StallDetector<'a> {
    pub fn new(job: &'a Job, awaited: Awaited<'a>, now: Instant) -> Self {
        Self {
            job,
            awaited: awaited.bare(),
            shown: awaited,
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
        self.shown.show(self.job, self.row.get_or_insert_with(|| Box::new(Posted::new(self.job))));
        binding::check_interrupt(matches!(self.awaited, Awaited::Variable(_) | Awaited::Anyone))?;
        if self.job.settings.check && !matches!(self.awaited, Awaited::Service(_)) {
            // A PE whose transfers are still in flight is not stuck.
            self.job.network.as_ref().map_or(Ok(()), |network| network.drain(self.job))?;
        }
        let stuck = self.publish();
        let missing = match self.awaited {
            Awaited::Each(pes) => self.first_missing(pes(), ready)?,
            Awaited::Pe(pe) | Awaited::Member(pe, _) => self.first_missing(vec![pe], ready)?,
            Awaited::Service(pe) => {
                Some((pe, self.status(pe, ready)?)).filter(|found| found.1 == PeStatus::Gone)
            }
            // A thread that waits in the library may go on, and then act.
            Awaited::OwnThread(_) => (stuck && self.job.waiting.blocked.threads.load(Relaxed) == 1)
                .then_some((self.job.me, PeStatus::Running)),
            Awaited::Variable(_) | Awaited::Anyone | Awaited::Started(..) => None,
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
        let (job, blocked) = (self.job, &self.job.waiting.blocked);
        if !std::mem::replace(&mut self.counted, true) {
            blocked.threads.fetch_add(1, Relaxed);
        }
        let idle_threads = blocked.threads.load(Relaxed)
            + job.network.as_ref().map_or(0, |network| network.threads())
            + blocked.service_threads;
        let stuck = !matches!(self.awaited, Awaited::Service(_))
            && !job.is_advancing_in_background()
            && !job.network.as_ref().is_some_and(|network| network.is_sending())
            && (!(job.threaded.load(Relaxed) || job.settings.check)
                || self.has_no_active_thread()
                || oxshmem_base::os::host::thread_count().is_some_and(|all| all <= idle_threads));
        let checks = blocked.checks.fetch_add(1, Relaxed).wrapping_add(1).max(1);
        job.node_shared.mark_stuck(stuck.then(|| (blocked.episode.load(Relaxed), checks)));
        stuck
    }

    /// Threads that hand work to each other can each be found asleep, so none may have woken since the last check.
    fn has_no_active_thread(&mut self) -> bool {
        let before = std::mem::replace(&mut self.last_parked, self.job.parked_threads());
        self.last_parked.as_ref().is_some_and(|parked| parked.is_empty() || before.as_ref() == Some(parked))
    }

    fn first_missing(&self, pes: Vec<usize>, ready: Ready<'_>) -> Result<Option<(usize, PeStatus)>> {
        for pe in pes {
            if let status @ (PeStatus::Left | PeStatus::Gone) = self.status(pe, ready)? {
                return Ok(Some((pe, status)));
            }
        }
        Ok(None)
    }

    /// Finds a PE that has left while all others are stuck. Only the first stuck PE looks at them all.
    /// If none has left, the checker's deadlock comes back as this PE itself.
    fn survey(&mut self, ready: Ready<'_>) -> Result<Option<(usize, PeStatus)>> {
        let (me, before) = (self.job.me, std::mem::take(&mut self.last_survey));
        let (mut missing, mut unchanged, mut seen) = (None, true, Vec::new());
        for pe in (0..me).rev().chain(me + 1..self.job.n_pes) {
            let status = self.status(pe, ready)?;
            match (status, before.get(seen.len())) {
                (PeStatus::Left | PeStatus::Gone, _) => missing = missing.or(Some((pe, status))),
                (PeStatus::Running, _) => return Ok(None),
                _ if pe < me => return Ok(None),
                // It has polled since the last survey and is still in the same wait.
                (
                    PeStatus::Stuck { episode, checks },
                    Some(&PeStatus::Stuck { episode: was, checks: then }),
                ) => {
                    unchanged &= episode == was && checks != then;
                }
                (PeStatus::Stuck { .. }, _) => unchanged = false,
            }
            seen.push(status);
        }
        self.last_survey = seen;
        let episode = self.job.waiting.blocked.episode.load(Relaxed);
        let deadlocked =
            std::mem::replace(&mut self.last_episode, episode) == episode && self.job.settings.check;
        Ok(missing.or(deadlocked.then_some((me, PeStatus::Running))).filter(|_| unchanged))
    }

    /// Reports `Running` if the wait ends before a remote PE answers.
    fn status(&self, pe: usize, ready: Ready<'_>) -> Result<PeStatus> {
        let job = self.job;
        let (None, Some(network)) = (job.topology.local_rank_of(pe), &job.network) else {
            return Ok(job
                .topology
                .local_rank_of(pe)
                .map_or(PeStatus::Running, |local_rank| job.node_shared.status(local_rank)));
        };
        let asked = Instant::now();
        loop {
            job.progress()?;
            oxshmem_node::ending::check_wait_inside_exit(Instant::now())?;
            match network.probe(pe)? {
                Some(status) => return Ok(status),
                None if ready()? => return Ok(PeStatus::Running),
                // The wait is long already, so there is no point in spinning.
                None => job.pause(INTERVAL + asked.elapsed()),
            }
        }
    }
}

impl Drop for StallDetector<'_> {
    fn drop(&mut self) {
        if self.counted {
            self.job.waiting.blocked.threads.fetch_sub(1, Relaxed);
            self.job.waiting.blocked.episode.fetch_add(1, Relaxed);
            self.job.node_shared.mark_stuck(None);
        }
    }
}

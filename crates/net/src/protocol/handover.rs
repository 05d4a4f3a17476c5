//! Which thread polls a worker: the program's while that waits, and the progress thread at all other times.
//!
//! A message that woke the progress thread during a wait would take the CPU from the thread that is about
//! to handle it. So a wait mutes the worker's descriptor, and hands the worker back as it ends. That costs
//! system calls, which a tight loop of waits or polls avoids: it keeps the worker on a short lease.

use super::{NetworkShared, dispatcher::Dispatcher};
use crate::fabric::{Fabric, Wakes, Worker};
use oxshmem_base::{error, error::Result, os::thread_sanitizer};
use std::os::fd::RawFd;
use std::time::{Duration, Instant};

/// A wait that begins this soon after the last one continues a tight loop.
const TIGHT_GAP: Duration = Duration::from_micros(20);
/// The waits that make a loop.
const TIGHT_WAITS: u32 = 16;
/// Polls that follow each other this closely are a spin.
const SPIN_GAP: Duration = Duration::from_micros(2);
const SPIN_POLLS: u32 = 3;
/// A lease grows by this with each wait of its loop, so a stall at the loop's end is a small share of it.
const LEASE_PER_WAIT: Duration = Duration::from_nanos(250);
const SHORTEST_LEASE: Duration = Duration::from_micros(50);
const LONGEST_LEASE: Duration = Duration::from_micros(250);
/// The polls without work after which a quiet stops polling, until there is traffic again.
const IDLE_POLLS: u32 = 1024;

/// How often the progress thread must poll a worker, beside what its descriptor asks for.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[repr(u8)]
pub enum Pace {
    Never,
    /// In case a request needs it.
    Slow,
    /// Something waits for an event that wakes nobody.
    Fast,
}

pub struct Handover {
    channel: u32,
    /// `None` if the fabric has none that tells anything.
    events: Option<RawFd>,
    /// Whether the descriptor wakes the progress thread.
    listening: bool,
    /// When the last wait or poll ended.
    left: Instant,
    /// The waits of the present loop, and the polls of the present spin.
    waits: u32,
    polls: u32,
    idle_polls: u32,
    /// Whether the program keeps the worker although it is not waiting.
    leased: bool,
    /// When the alarm goes off, or went off.
    alarm: Instant,
    /// Whether the hot path may succeed. It does not hide its copies from ThreadSanitizer.
    pub has_hot_path: bool,
}

impl Handover {
    pub fn new<F: Fabric>(shared: &NetworkShared<F>, worker: &F::Worker, channel: u32) -> Result<Self> {
        let events = (shared.wakes != Wakes::Never).then(|| worker.event_fd()).transpose();
        let events = events.map_err(|fault| error!("{} has no descriptor to sleep on ({fault})", F::NAME))?;
        // SAFETY: it is the worker's, which lives.
        events.map(|events| unsafe { shared.wakeup.add(channel, events) }).transpose()?;
        let (now, has_hot_path) = (shared.fabric.now(), !thread_sanitizer::is_present());
        let (listening, waits, polls, idle_polls, leased) = Default::default();
        Ok(Self {
            channel,
            events,
            listening,
            left: now,
            waits,
            polls,
            idle_polls,
            leased,
            alarm: now,
            has_hot_path,
        })
    }

    pub fn is_service(&self) -> bool {
        self.channel == 0
    }

    pub fn is_polled(&self) -> bool {
        self.events.is_none()
    }

    pub fn is_idle(&self) -> bool {
        self.idle_polls >= IDLE_POLLS
    }

    fn note_traffic(&mut self) {
        self.idle_polls = 0;
    }

    fn continue_loop(&mut self, now: Instant) {
        self.waits = if now - self.left < TIGHT_GAP { self.waits.saturating_add(1) } else { 0 };
    }
}

impl<F: Fabric> Dispatcher<F> {
    fn listen(&mut self, on: bool) {
        let handover = &mut self.handover;
        if std::mem::replace(&mut handover.listening, on) != on
            && let Some(events) = handover.events
        {
            // SAFETY: it is the worker's, and `Handover::new` added it.
            unsafe { self.shared.wakeup.listen(handover.channel, events, on) };
        }
    }

    pub fn begin_wait(&mut self) {
        if self.handover.is_service() {
            self.handover.continue_loop(self.shared.fabric.now());
        }
        self.listen(false);
    }

    /// Returns what the worker needs from now on, as the others do that end a call of the program's.
    pub fn end_wait(&mut self) -> Pace {
        if !self.handover.is_service() {
            return self.end_call();
        }
        let now = self.shared.fabric.now();
        (self.handover.left, self.handover.polls, self.handover.idle_polls) = (now, 0, 0);
        if self.handover.waits >= TIGHT_WAITS { self.lease(now) } else { self.hand_over() }
    }

    /// Follows one poll of the service worker, which began at `began`.
    pub fn end_poll(&mut self, began: Instant, worked: bool) -> Pace {
        let handover = &mut self.handover;
        if worked {
            // The program may have what it polled for.
            handover.continue_loop(began);
            return if handover.listening { self.end_call() } else { self.end_wait() };
        }
        let gap = began - handover.left;
        handover.polls = if gap < SPIN_GAP { handover.polls.saturating_add(1) } else { 0 };
        handover.waits = if gap < TIGHT_GAP { handover.waits } else { 0 };
        handover.idle_polls = handover.idle_polls.saturating_add(1);
        let now = self.shared.fabric.now();
        handover.left = now;
        if handover.polls >= SPIN_POLLS { self.lease(now) } else { self.end_call() }
    }

    fn lease(&mut self, now: Instant) -> Pace {
        self.listen(false);
        let handover = &mut self.handover;
        let length = (LEASE_PER_WAIT * handover.waits).clamp(SHORTEST_LEASE, LONGEST_LEASE);
        handover.leased = true;
        if handover.alarm - now < length / 2 {
            handover.alarm = now + length;
            self.shared.wakeup.set_alarm(length);
        }
        Pace::Never
    }

    /// Gives the worker to the progress thread.
    pub fn hand_over(&mut self) -> Pace {
        let is_armed = (0..4).any(|_| self.drain());
        (self.handover.leased, self.has_new_requests) = (false, false);
        self.listen(true);
        if is_armed && self.handover.events.is_some() { self.pace() } else { Pace::Fast }
    }

    /// Polls once; true if there was nothing, and the descriptor will tell when there is.
    fn drain(&mut self) -> bool {
        let had_traffic = std::mem::take(&mut self.had_traffic);
        let worked = self.poll();
        self.shared.activity.note_work(worked);
        let is_drained = !worked && !self.had_traffic;
        self.had_traffic |= had_traffic;
        is_drained
            && (self.handover.events.is_none()
                || self.worker.arm().unwrap_or_else(|_| {
                    // From now on it is polled.
                    self.listen(false);
                    self.handover.events = None;
                    true
                }))
    }

    /// Follows a call that did not wait.
    #[inline]
    pub fn end_call(&mut self) -> Pace {
        let handover = &self.handover;
        if handover.leased {
            Pace::Never
        } else if handover.listening {
            // A fabric may need progress for a new request before its descriptor tells of anything.
            let must_arm = self.has_new_requests && self.shared.wakes == Wakes::Always;
            if must_arm { self.hand_over() } else { self.pace() }
        } else if handover.is_service() || self.needs_progress() {
            self.hand_over()
        } else {
            Pace::Never
        }
    }

    /// What an armed worker needs.
    #[inline]
    fn pace(&mut self) -> Pace {
        if self.handover.is_polled() {
            let at_rest = if self.handover.is_service() { Pace::Slow } else { Pace::Never };
            if self.needs_progress() { Pace::Fast } else { at_rest }
        } else if self.awaits_requests && self.shared.wakes == Wakes::ForMessages {
            Pace::Fast
        } else if self.has_requests() {
            Pace::Slow
        } else {
            Pace::Never
        }
    }

    /// The progress thread's turn, while the program is not waiting. `None` if there is more to do at once.
    pub fn take_turn(&mut self) -> Option<Pace> {
        if self.handover.leased && self.shared.fabric.now() < self.handover.alarm {
            return Some(Pace::Never);
        }
        self.handover.leased = false;
        if !(0..2).any(|_| self.drain()) {
            self.handover.note_traffic();
            return None;
        }
        if self.had_traffic {
            self.handover.note_traffic();
        }
        self.has_new_requests = false;
        let listens = self.handover.listening || self.handover.is_service() || self.needs_progress();
        self.listen(listens);
        Some(self.pace())
    }
}

//! Which thread polls a worker: the program's while that waits, and the progress thread at all other times.
//!
//! A message that woke the progress thread during a wait would take the CPU from the thread that is about
//! to handle it. So a wait mutes the worker's descriptor, and hands the worker back as it ends.

use super::dispatcher::Dispatcher;
use crate::fabric::{Fabric, Wakes, Worker};
use std::time::Instant;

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

impl<F: Fabric> Dispatcher<F> {
    pub fn is_idle(&self) -> bool {
        self.idle_polls >= IDLE_POLLS
    }

    pub fn begin_wait(&mut self) {
        if self.is_service() {
            self.lease.begin_wait(self.shared.fabric.now());
        }
        self.listen(false);
    }

    fn listen(&mut self, on: bool) {
        self.listener.set(on, &self.shared.wakeup);
    }

    /// Returns what the worker needs from now on, as the others do that end a call of the program's.
    pub fn end_wait(&mut self) -> Pace {
        if !self.is_service() {
            return self.end_call();
        }
        let now = self.shared.fabric.now();
        self.idle_polls = 0;
        if self.lease.end_wait(now) { self.keep(now) } else { self.hand_over() }
    }

    /// Follows one poll of the service worker, which began at `began`.
    pub fn end_poll(&mut self, began: Instant, worked: bool) -> Pace {
        if worked {
            // The program may have what it polled for.
            self.lease.begin_wait(began);
            return if self.listener.is_on() { self.end_call() } else { self.end_wait() };
        }
        let now = self.shared.fabric.now();
        self.idle_polls = self.idle_polls.saturating_add(1);
        if self.lease.note_poll(began, now) { self.keep(now) } else { self.end_call() }
    }

    fn keep(&mut self, now: Instant) -> Pace {
        self.listen(false);
        self.lease.renew(now, &self.shared.wakeup);
        Pace::Never
    }

    /// Gives the worker to the progress thread.
    fn hand_over(&mut self) -> Pace {
        let is_armed = (0..4).any(|_| self.drain());
        (self.lease.is_held, self.has_new_requests) = (false, false);
        self.listen(true);
        if is_armed && self.listener.has_descriptor() { self.pace() } else { Pace::Fast }
    }

    /// Polls once; true if there was nothing, and any descriptor will tell when there is.
    fn drain(&mut self) -> bool {
        let had_traffic = std::mem::take(&mut self.had_traffic);
        let worked = self.poll();
        self.shared.activity.note_work(worked);
        let is_drained = !worked && !self.had_traffic;
        self.had_traffic |= had_traffic;
        is_drained && (!self.listener.has_descriptor() || self.arm())
    }

    fn arm(&mut self) -> bool {
        self.worker.arm().unwrap_or_else(|_| {
            self.listener.give_up(&self.shared.wakeup);
            true
        })
    }

    /// Follows a call that did not wait.
    #[inline]
    pub fn end_call(&mut self) -> Pace {
        if self.lease.is_held {
            Pace::Never
        } else if self.listener.is_on() {
            // A fabric may need progress for a new request before its descriptor tells of anything.
            let must_arm = self.has_new_requests && self.shared.wakes == Wakes::Always;
            if must_arm { self.hand_over() } else { self.pace() }
        } else if self.is_service() || self.needs_progress() {
            self.hand_over()
        } else {
            Pace::Never
        }
    }

    /// What an armed worker needs.
    #[inline]
    fn pace(&mut self) -> Pace {
        if !self.listener.has_descriptor() {
            let at_rest = if self.is_service() { Pace::Slow } else { Pace::Never };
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
        if self.lease.lasts(self.shared.fabric.now()) {
            return Some(Pace::Never);
        }
        self.lease.is_held = false;
        let is_armed = (0..2).any(|_| self.drain());
        if self.had_traffic {
            self.idle_polls = 0;
        }
        is_armed.then(|| {
            self.has_new_requests = false;
            let listens = self.listener.is_on() || self.is_service() || self.needs_progress();
            self.listen(listens);
            self.pace()
        })
    }
}

//! Which thread polls a worker: the program's while that waits, and the progress thread at all other times.
//!
//! A message that woke the progress thread during a wait would take the CPU from the thread that is about
//! to handle it. So a wait mutes the worker's descriptor, and hands the worker back as it ends.

use super::dispatcher::Dispatcher;
use crate::fabric::{Fabric, Wakes, Worker};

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
            self.lease.enter(self.shared.fabric.now(), false);
        }
        self.listen(false);
    }

    /// Comes before a call that may send; true if it is to serve too. While peers send, one of their messages is
    /// likely to come meanwhile, and the call's end handles it for less than a wake-up costs.
    #[inline]
    pub fn begin_send(&mut self, pe: usize) -> bool {
        let is_batched = self.links.get(pe).is_some_and(|link| link.burst.is_stream());
        let serves = self.is_service()
            && !(self.shared.has_card() || is_batched)
            && (std::mem::take(&mut self.has_served) || self.lease.is_held);
        if serves {
            self.begin_wait();
        }
        serves
    }

    fn listen(&mut self, on: bool) {
        self.listener.set(on, &self.shared.wakeup);
    }

    /// Returns what the worker needs from now on, as the others do that end a call of the program's.
    pub fn end_wait(&mut self) -> Pace {
        if !self.is_service() {
            self.end_lease();
            return self.end_call();
        }
        self.idle_polls = 0;
        self.keep_if_earned(true, false).unwrap_or_else(|| self.hand_over())
    }

    /// Follows one poll of the service worker, which `Lease::enter` came before.
    pub fn end_poll(&mut self, worked: bool) -> Pace {
        self.idle_polls = if worked { 0 } else { self.idle_polls.saturating_add(1) };
        self.keep_or_return(worked, false)
    }

    /// Follows a call for which [`Self::begin_send`] was true.
    pub fn end_send(&mut self) -> Pace {
        let is_turn = self.serve() || self.lease.is_held;
        self.keep_or_return(is_turn, false)
    }

    /// Follows a call with which a stream has begun another batch.
    pub fn end_stream_call(&mut self) -> Pace {
        self.lease.enter(self.shared.fabric.now(), true);
        if self.lease.is_held {
            (0..4).all(|_| self.serve());
        }
        self.keep_or_return(true, true)
    }

    pub fn serve(&mut self) -> bool {
        let worked = self.poll();
        self.shared.activity.note_work(worked);
        worked
    }

    fn keep_or_return(&mut self, is_turn: bool, is_stream: bool) -> Pace {
        let kept = self.keep_if_earned(is_turn, is_stream);
        kept.unwrap_or_else(|| if self.lease.is_held { self.hand_over() } else { self.end_call() })
    }

    #[inline]
    fn keep_if_earned(&mut self, is_turn: bool, is_stream: bool) -> Option<Pace> {
        let now = self.shared.fabric.now();
        if !self.lease.leave(now, is_turn) {
            return None;
        }
        self.listen(false);
        if let Some(length) = self.lease.renew(now, is_stream) {
            // So nothing waits for longer than one lease, however often that is renewed.
            self.serve();
            self.send_held();
            if self.is_service() {
                let before = self.shared.fabric.now();
                self.shared.wakeup.set_alarm(length);
                self.lease.note_alarm_set(before, self.shared.fabric.now());
            }
        }
        Some(self.pace_under_lease())
    }

    /// The one alarm is the service worker's.
    fn pace_under_lease(&self) -> Pace {
        if self.is_service() { Pace::Never } else { Pace::Slow }
    }

    /// Sends what only the lease held back; true if there was any.
    fn end_lease(&mut self) -> bool {
        let had_traffic = std::mem::take(&mut self.had_traffic);
        if std::mem::take(&mut self.lease.is_held) {
            self.flush();
        }
        let has_sent = self.had_traffic;
        self.had_traffic |= had_traffic;
        has_sent
    }

    /// Gives the worker to the progress thread.
    pub fn hand_over(&mut self) -> Pace {
        self.end_lease();
        let is_armed = (0..4).any(|_| self.drain());
        self.has_new_requests = false;
        self.listen(true);
        if is_armed && self.listener.has_descriptor() { self.pace() } else { Pace::Fast }
    }

    /// Polls once; true if there was nothing, and any descriptor will tell when there is.
    fn drain(&mut self) -> bool {
        let had_traffic = std::mem::take(&mut self.had_traffic);
        let is_drained = !self.serve() && !self.had_traffic;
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
            self.pace_under_lease()
        } else if self.listener.is_on() {
            // A fabric may need progress for a new request before its descriptor tells of anything.
            let must_arm = self.has_new_requests && self.shared.wakes == Wakes::Always;
            // A poll of the program's may have taken the event, and given only some of the answers.
            if must_arm || self.has_postponed_answers() { self.hand_over() } else { self.pace() }
        } else if self.is_service() || self.needs_progress() {
            self.hand_over()
        } else {
            Pace::Never
        }
    }

    /// What an armed worker needs.
    #[inline]
    fn pace(&mut self) -> Pace {
        if self.worker.must_retry() {
            Pace::Fast
        } else if !self.listener.has_descriptor() {
            let at_rest = if self.is_service() { Pace::Slow } else { Pace::Never };
            if self.needs_progress() { Pace::Fast } else { at_rest }
        } else if self.shared.wakes == Wakes::Always {
            Pace::Never
        } else if self.awaits_requests {
            Pace::Fast
        } else if self.has_requests() {
            Pace::Slow
        } else {
            Pace::Never
        }
    }

    /// The progress thread's turn, or that of a thread in its place, while the program is not waiting.
    /// `None` if there is more to do at once.
    pub fn take_turn(&mut self) -> Option<Pace> {
        if self.lease.lasts(self.shared.fabric.now()) {
            return Some(self.pace_under_lease());
        }
        let (was_held, has_sent) = (self.lease.is_held, self.end_lease());
        self.has_served = false;
        let was_drained = self.drain();
        if was_held && (has_sent || self.has_served) {
            self.lease.note_stall();
        }
        let is_armed = was_drained || self.drain();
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

//! When the program keeps the service worker between its calls.
//!
//! Handing the worker to the progress thread and taking it back costs system calls, a tenth of a round trip
//! over TCP. A tight loop of waits or polls serves peers well enough, so it keeps the worker on a short lease.

use crate::sync::wakeup::Wakeup;
use std::time::{Duration, Instant};

/// A wait that begins this soon after the last one continues a tight loop.
const TIGHT_GAP: Duration = Duration::from_micros(20);
/// The waits that make a loop.
const TIGHT_WAITS: u32 = 16;
/// Polls that follow each other this closely are a spin.
const SPIN_GAP: Duration = Duration::from_micros(2);
const SPIN_POLLS: u32 = 3;
/// A lease grows by this with each wait of its loop, so a stall at the loop's end is a small share of it.
const GROWTH: Duration = Duration::from_nanos(250);
const SHORTEST: Duration = Duration::from_micros(50);
const LONGEST: Duration = Duration::from_micros(250);

pub struct Lease {
    pub is_held: bool,
    /// When the last wait or poll ended.
    left: Instant,
    /// The waits of the present loop, and the polls of the present spin.
    waits: u32,
    polls: u32,
    /// When the alarm goes off, or went off.
    alarm: Instant,
}

impl Lease {
    pub fn new(now: Instant) -> Self {
        Self { is_held: false, left: now, waits: 0, polls: 0, alarm: now }
    }

    pub fn begin_wait(&mut self, now: Instant) {
        self.waits = if now - self.left < TIGHT_GAP { self.waits.saturating_add(1) } else { 0 };
    }

    /// True if the wait was part of a loop.
    pub fn end_wait(&mut self, now: Instant) -> bool {
        (self.left, self.polls) = (now, 0);
        self.waits >= TIGHT_WAITS
    }

    /// True if the poll, which found nothing, was part of a spin.
    pub fn note_poll(&mut self, began: Instant, now: Instant) -> bool {
        let gap = began - std::mem::replace(&mut self.left, now);
        self.polls = if gap < SPIN_GAP { self.polls.saturating_add(1) } else { 0 };
        self.waits = if gap < TIGHT_GAP { self.waits } else { 0 };
        self.polls >= SPIN_POLLS
    }

    /// Takes or keeps it. The alarm tells the progress thread when it has run out.
    pub fn renew(&mut self, now: Instant, wakeup: &Wakeup) {
        let length = (GROWTH * self.waits).clamp(SHORTEST, LONGEST);
        self.is_held = true;
        if self.alarm - now < length / 2 {
            self.alarm = now + length;
            wakeup.set_alarm(length);
        }
    }

    pub fn lasts(&self, now: Instant) -> bool {
        self.is_held && now < self.alarm
    }
}

//! What the progress thread sleeps on: the workers' descriptors, an event and an alarm.
//!
//! Each of them stays pending until the next sleep, so no wake-up is lost.

use oxshmem_base::error::{Doing, Result};
use rustix::event::epoll::{self, EventData, EventFlags};
use rustix::event::{EventfdFlags, PollFd, PollFlags, Timespec, eventfd, poll};
use rustix::time::{Itimerspec, TimerfdClockId, TimerfdFlags, TimerfdTimerFlags};
use std::os::fd::{BorrowedFd, OwnedFd, RawFd};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{mem::MaybeUninit, time::Duration};

/// Channels have the numbers below these.
const EVENT: u32 = 126;
const ALARM: u32 = 127;

/// What ended a sleep.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Causes(u128);

impl Causes {
    pub fn has_channel(self, number: u32) -> bool {
        self.0 >> number & 1 == 1
    }

    pub fn has_alarm(self) -> bool {
        self.has_channel(ALARM)
    }

    /// For a clock that is simulated.
    #[cfg(test)]
    pub fn with_alarm(self, has_alarm: bool) -> Self {
        Self(self.0 & !(1 << ALARM) | u128::from(has_alarm) << ALARM)
    }
}

pub struct Wakeup {
    set: OwnedFd,
    event: OwnedFd,
    alarm: OwnedFd,
    /// Relaxed: the wake-up that follows it orders it.
    stop: AtomicBool,
}

/// Whether a worker's descriptor wakes the progress thread.
#[derive(Clone, Copy)]
pub struct Listener {
    channel: u32,
    events: Option<BorrowedFd<'static>>,
    is_on: bool,
}

impl Listener {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// If not, the worker must be polled.
    pub fn has_descriptor(&self) -> bool {
        self.events.is_some()
    }

    #[inline]
    pub fn set(&mut self, on: bool, wakeup: &Wakeup) {
        if std::mem::replace(&mut self.is_on, on) != on {
            self.tell_kernel(on, wakeup);
        }
    }

    /// For a copy, whose `is_on` means nothing.
    pub fn tell_kernel(&self, on: bool, wakeup: &Wakeup) {
        let flags = if on { EventFlags::IN } else { EventFlags::empty() };
        // With a descriptor that was added, the call cannot fail.
        let _ = self.events.map(|events| epoll::modify(&wakeup.set, events, data(self.channel), flags));
    }

    pub fn give_up(&mut self, wakeup: &Wakeup) {
        self.set(false, wakeup);
        self.events = None;
    }
}

fn timespec(time: Duration) -> Timespec {
    Timespec { tv_sec: time.as_secs() as _, tv_nsec: time.subsec_nanos().into() }
}

fn data(number: u32) -> EventData {
    EventData::new_u64(number.into())
}

impl Wakeup {
    pub fn open() -> Result<Self> {
        let open = || -> std::io::Result<Self> {
            let set = epoll::create(epoll::CreateFlags::CLOEXEC)?;
            let event = eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK)?;
            let alarm = rustix::time::timerfd_create(TimerfdClockId::Monotonic, TimerfdFlags::CLOEXEC)?;
            // Only their edges count, so neither needs reading.
            epoll::add(&set, &event, data(EVENT), EventFlags::IN | EventFlags::ET)?;
            epoll::add(&set, &alarm, data(ALARM), EventFlags::IN | EventFlags::ET)?;
            Ok(Self { set, event, alarm, stop: false.into() })
        };
        open().doing("create the descriptors that the network's thread sleeps on")
    }

    /// Adds a worker's descriptor, if it has one. It wakes nobody yet.
    ///
    /// # Safety
    /// `events` stays open for as long as the result is used.
    pub unsafe fn add(&self, channel: u32, events: Option<RawFd>) -> Result<Listener> {
        // SAFETY: the caller vouches for it.
        let events = events.map(|events| unsafe { BorrowedFd::borrow_raw(events) });
        let added =
            events.map_or(Ok(()), |events| epoll::add(&self.set, events, data(channel), EventFlags::empty()));
        added.map_err(std::io::Error::from).doing("watch the network's descriptor")?;
        Ok(Listener { channel, events, is_on: false })
    }

    pub fn wake(&self) {
        // It would fail only after 2^64 calls.
        let _ = rustix::io::write(&self.event, &1u64.to_ne_bytes());
    }

    /// Replaces the alarm's earlier time. `after` is not zero.
    pub fn set_alarm(&self, after: Duration) {
        let time = Itimerspec { it_interval: timespec(Duration::ZERO), it_value: timespec(after) };
        // With a timer and a valid time the call cannot fail.
        let _ = rustix::time::timerfd_settime(&self.alarm, TimerfdTimerFlags::empty(), &time);
    }

    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
        self.wake();
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// A failure only ends the sleep early.
    pub fn sleep(&self, limit: Duration) -> Causes {
        // Before Linux 5.11, `epoll` counts in milliseconds.
        let whole = Duration::from_millis(limit.as_millis() as u64);
        if whole.is_zero() && !limit.is_zero() {
            let _ = poll(&mut [PollFd::new(&self.set, PollFlags::IN)], Some(&timespec(limit)));
        }
        let mut events = [MaybeUninit::uninit(); 16];
        let ready = epoll::wait(&self.set, &mut events, Some(&timespec(whole)));
        Causes(ready.map_or(0, |(ready, _)| ready.iter().fold(0, |all, event| all | 1 << event.data.u64())))
    }
}

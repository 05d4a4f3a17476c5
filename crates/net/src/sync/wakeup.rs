//! What the progress thread sleeps on: an event that the program signals when it has work for the thread,
//! and an alarm that the program puts off while it does that work itself.

use super::{AtomicBool, fence};
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::{os::fd::RawFd, time::Duration};

/// A batch is held back for this long, or for twice as long just after the program was polling.
pub const TICK: Duration = Duration::from_millis(1);
/// With this many polls in a tick, the program serves its peers well enough.
pub const EAGER_POLLS: u32 = 8;

/// In integers, since the program's threads call it and own their floating-point flags.
pub fn is_eager(polls: u32, elapsed: Duration) -> bool {
    TICK / EAGER_POLLS * polls >= elapsed
}

/// Whether the progress thread must look at a channel. Changed only under that channel's lock.
#[derive(Default)]
pub struct Active(AtomicBool);

impl Active {
    #[inline(always)]
    pub fn get(&self) -> bool {
        self.0.load(Relaxed)
    }

    /// For the progress thread. Others go through [`Wakeup::notify_for`].
    pub fn set(&self, active: bool) {
        self.0.store(active, Relaxed);
    }
}

/// The kernel's part. A wake-up that finds nobody asleep ends the next sleep.
pub trait Sleeper {
    fn wake(&self);
    /// Also takes back an alarm that has gone off.
    fn set_alarm(&self, after: Duration);
    /// Sleeps until a wake-up, until `other` is readable or until `limit` has passed.
    fn sleep(&self, other: Option<RawFd>, limit: Duration);
    /// Sleeps until a wake-up, until the alarm or until `limit` has passed. True for the alarm.
    fn await_alarm(&self, limit: Duration) -> bool;
}

/// The program marks a channel active and then turns to these flags. The thread sets its flag and then looks
/// at the channels. Each has a fence in between, so one sees the other, and the accesses can be relaxed.
pub struct Wakeup<S> {
    pub(super) sleeper: S,
    parked: AtomicBool,
    /// Whether the alarm may be put off.
    standing_by: AtomicBool,
    /// Whether it has been. It is a hint.
    put_off: AtomicBool,
    /// The wake-up that follows it orders it.
    stop: AtomicBool,
}

impl<S: Sleeper> Wakeup<S> {
    pub fn new(sleeper: S) -> Self {
        let [parked, standing_by, put_off, stop] = Default::default();
        Self { sleeper, parked, standing_by, put_off, stop }
    }

    /// Makes sure that the thread looks at a channel at its next tick, and that there is one.
    #[inline]
    pub fn notify_for(&self, channel: &Active) {
        if !channel.get() {
            channel.set(true);
            fence(SeqCst);
            self.standing_by.store(false, Relaxed);
            if self.parked.load(Relaxed) && self.parked.swap(false, Relaxed) {
                self.sleeper.wake();
            }
        }
    }

    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
        self.sleeper.wake();
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// Asks to be woken by the next notice. False if the channels are not idle, so that one was missed.
    pub fn park(&self, are_idle: impl FnOnce() -> bool) -> bool {
        self.parked.store(true, Relaxed);
        fence(SeqCst);
        are_idle()
    }

    /// Sleeps until a notice comes, `other` is readable or `limit` has passed.
    pub fn sleep(&self, other: Option<RawFd>, limit: Duration) {
        self.sleeper.sleep(other, limit);
        self.parked.store(false, Relaxed);
    }

    /// Sleeps for `time`. If the contexts' own channels are idle, the program may stretch that up to
    /// `limit`. True if it did so and then let the alarm go off.
    pub fn stand_by(&self, are_idle: impl FnOnce() -> bool, time: Duration, limit: Duration) -> bool {
        self.sleeper.set_alarm(time);
        self.standing_by.store(true, Relaxed);
        fence(SeqCst);
        if !are_idle() {
            self.standing_by.store(false, Relaxed);
        }
        let went_off = self.sleeper.await_alarm(limit);
        self.standing_by.store(false, Relaxed);
        self.put_off.swap(false, Relaxed) && went_off
    }

    /// The program has done a tick's work, and expects to do the next one's too.
    pub fn put_off_alarm(&self) {
        if self.standing_by.load(Relaxed) {
            self.put_off.store(true, Relaxed);
            self.sleeper.set_alarm(2 * TICK);
        }
    }
}

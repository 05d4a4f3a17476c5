//! What the progress thread sleeps on: a bell that the program rings when it has work for the thread,
//! and an alarm that the program puts off while it does that work itself.

use crate::error::{Doing, Result};
use crate::os::checked;
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::time::Duration;

/// A batch is held back for this long, or for twice as long just after the program was polling.
pub const TICK: Duration = Duration::from_millis(1);
/// With this many polls in a tick, the program serves its peers well enough.
pub const EAGER_POLLS: u32 = 8;

pub fn is_eager(polls: u32, elapsed: Duration) -> bool {
    polls as f32 >= EAGER_POLLS as f32 * elapsed.div_duration_f32(TICK)
}

pub struct Bell {
    event: File,
    alarm: File,
    parked: AtomicBool,
    /// Whether the alarm may be put off.
    standing_by: AtomicBool,
    /// Whether it has been. Relaxed: it is a hint.
    put_off: AtomicBool,
    /// Relaxed: the write to `event` that follows it orders it.
    stop: AtomicBool,
}

fn timespec(time: Duration) -> libc::timespec {
    libc::timespec { tv_sec: time.as_secs() as _, tv_nsec: time.subsec_nanos().into() }
}

impl Bell {
    pub fn new() -> Result<Self> {
        // SAFETY: the calls have no preconditions, and each new descriptor has no other owner.
        let (event, alarm) = unsafe {
            let own = |fd| checked(fd).map(|fd| File::from_raw_fd(fd));
            (
                own(libc::eventfd(0, libc::EFD_CLOEXEC | libc::EFD_NONBLOCK))
                    .doing("create an event descriptor")?,
                own(libc::timerfd_create(libc::CLOCK_MONOTONIC, libc::TFD_CLOEXEC))
                    .doing("create a timer")?,
            )
        };
        let [parked, standing_by, put_off, stop] = Default::default();
        Ok(Self { event, alarm, parked, standing_by, put_off, stop })
    }

    /// Call after marking a channel active. The thread sets its flag and then looks at the channels, and
    /// all four accesses are SeqCst: either it sees that mark, or this sees its flag.
    pub fn ring(&self) {
        self.standing_by.store(false, SeqCst);
        if self.parked.load(SeqCst) && self.parked.swap(false, SeqCst) {
            self.wake();
        }
    }

    fn wake(&self) {
        // It fails only when the count is full, and then the thread is awake.
        let _ = (&self.event).write(&1u64.to_ne_bytes());
    }

    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
        self.wake();
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// Asks to be woken by the next ring. False if the channels are not idle, so that one was missed.
    pub fn park(&self, are_idle: impl FnOnce() -> bool) -> bool {
        self.parked.store(true, SeqCst);
        are_idle()
    }

    /// Sleeps until the bell rings, `other` is readable or `limit` has passed. True if `other` is readable.
    fn sleep_on(&self, other: RawFd, limit: Duration) -> bool {
        let watch = |fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
        let mut watched = [watch(self.event.as_raw_fd()), watch(other)];
        // SAFETY: the array has two entries. A failure only ends the sleep early.
        unsafe { libc::ppoll(watched.as_mut_ptr(), 2, &timespec(limit), std::ptr::null()) };
        self.parked.store(false, SeqCst);
        if watched[0].revents != 0 {
            let _ = (&self.event).read(&mut [0; 8]);
        }
        watched[1].revents != 0
    }

    /// Sleeps until the bell rings, `other` is readable or `limit` has passed.
    pub fn sleep(&self, other: Option<RawFd>, limit: Duration) {
        self.sleep_on(other.unwrap_or(-1), limit);
    }

    /// Sleeps for `time`. If the contexts' own channels are idle, the program may stretch that up to
    /// `limit`. True if it did so and then let the alarm go off.
    pub fn stand_by(&self, are_idle: impl FnOnce() -> bool, time: Duration, limit: Duration) -> bool {
        self.set_alarm(time);
        self.standing_by.store(true, SeqCst);
        if !are_idle() {
            self.standing_by.store(false, SeqCst);
        }
        let went_off = self.sleep_on(self.alarm.as_raw_fd(), limit);
        self.standing_by.store(false, SeqCst);
        self.put_off.swap(false, Relaxed) && went_off
    }

    /// The program has done a tick's work, and expects to do the next one's too.
    pub fn put_off_alarm(&self) {
        if self.standing_by.load(SeqCst) {
            self.put_off.store(true, Relaxed);
            self.set_alarm(2 * TICK);
        }
    }

    /// Also takes back an alarm that has gone off.
    fn set_alarm(&self, after: Duration) {
        // A time of zero would switch it off.
        let it_value = timespec(after.max(Duration::from_nanos(1)));
        let time = libc::itimerspec { it_interval: timespec(Duration::ZERO), it_value };
        // SAFETY: the pointer is to a local. With a timer and a valid time the call cannot fail.
        unsafe { libc::timerfd_settime(self.alarm.as_raw_fd(), 0, &time, std::ptr::null_mut()) };
    }
}

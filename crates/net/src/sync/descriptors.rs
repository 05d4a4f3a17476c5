//! The kernel's part of a wake-up: an event descriptor and a timer.

use super::wakeup::Sleeper;
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::os::checked;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::{fs::File, time::Duration};

pub struct Descriptors {
    event: File,
    alarm: File,
}

fn timespec(time: Duration) -> libc::timespec {
    libc::timespec { tv_sec: time.as_secs() as _, tv_nsec: time.subsec_nanos().into() }
}

impl Descriptors {
    pub fn open() -> Result<Self> {
        // SAFETY: the calls have no preconditions, and each new descriptor has no other owner.
        unsafe {
            let own = |fd| checked(fd).map(|fd| File::from_raw_fd(fd));
            Ok(Self {
                event: own(libc::eventfd(0, libc::EFD_CLOEXEC | libc::EFD_NONBLOCK))
                    .doing("create an event descriptor")?,
                alarm: own(libc::timerfd_create(libc::CLOCK_MONOTONIC, libc::TFD_CLOEXEC))
                    .doing("create a timer")?,
            })
        }
    }

    /// True if `other` is readable.
    fn sleep_on(&self, other: RawFd, limit: Duration) -> bool {
        let watch = |fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
        let mut watched = [watch(self.event.as_raw_fd()), watch(other)];
        // SAFETY: the array has two entries. A failure only ends the sleep early.
        unsafe { libc::ppoll(watched.as_mut_ptr(), 2, &timespec(limit), std::ptr::null()) };
        if watched[0].revents != 0 {
            let _ = (&self.event).read(&mut [0; 8]);
        }
        watched[1].revents != 0
    }
}

impl Sleeper for Descriptors {
    fn wake(&self) {
        // It fails only when the count is full, and then the thread is awake.
        let _ = (&self.event).write(&1u64.to_ne_bytes());
    }

    fn set_alarm(&self, after: Duration) {
        // A time of zero would switch it off.
        let it_value = timespec(after.max(Duration::from_nanos(1)));
        let time = libc::itimerspec { it_interval: timespec(Duration::ZERO), it_value };
        // SAFETY: the pointer is to a local. With a timer and a valid time the call cannot fail.
        unsafe { libc::timerfd_settime(self.alarm.as_raw_fd(), 0, &time, std::ptr::null_mut()) };
    }

    fn sleep(&self, other: Option<RawFd>, limit: Duration) {
        self.sleep_on(other.unwrap_or(-1), limit);
    }

    fn await_alarm(&self, limit: Duration) -> bool {
        self.sleep_on(self.alarm.as_raw_fd(), limit)
    }
}

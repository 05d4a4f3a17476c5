//! Signal masks, queues and names. The C library has a part in them, so `rustix` leaves them out.

use oxshmem_base::os::checked;
use rustix::process::Signal;
use std::io;
use std::os::fd::{FromRawFd, OwnedFd};

/// From 1 on.
const NAMES: &str = "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT \
                     STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS";

/// `None` for a real-time signal.
pub fn name(number: i32) -> Option<String> {
    (1..).zip(NAMES.split(' ')).find(|&(at, _)| at == number).map(|(_, name)| format!("SIG{name}"))
}

#[derive(Clone, Copy)]
pub struct SignalSet(libc::sigset_t);

impl SignalSet {
    pub fn of(signals: &[Signal]) -> Self {
        // SAFETY: all zero is the empty set.
        unsafe {
            let mut set = std::mem::zeroed();
            signals.iter().for_each(|signal| _ = libc::sigaddset(&mut set, signal.as_raw()));
            Self(set)
        }
    }

    /// Changes this thread's mask, by `SIG_BLOCK` or `SIG_SETMASK`, and returns the one before.
    pub fn apply(mut self, how: i32) -> Self {
        // SAFETY: both sets are live. The call fails only for another `how`.
        unsafe { libc::pthread_sigmask(how, &{ self.0 }, &mut self.0) };
        self
    }

    /// Sleeps until one of these signals, which are blocked, is pending. Also says whether the kernel sent
    /// it, as for a terminal's keys.
    pub fn wait(&self) -> (Signal, bool) {
        // SAFETY: all zero is a valid `siginfo_t`, and it and the set are live.
        let info = unsafe {
            let mut info: libc::siginfo_t = std::mem::zeroed();
            // It fails only when the process is stopped and continued.
            while libc::sigwaitinfo(&self.0, &mut info) < 0 {}
            info
        };
        let signal = Signal::from_named_raw(info.si_signo).expect("the set holds only named signals");
        (signal, info.si_code == libc::SI_KERNEL)
    }

    pub fn queue(&self) -> io::Result<SignalQueue> {
        let flags = libc::SFD_CLOEXEC | libc::SFD_NONBLOCK;
        // SAFETY: the set is live, and the new descriptor has no other owner.
        Ok(SignalQueue(unsafe { OwnedFd::from_raw_fd(checked(libc::signalfd(-1, &self.0, flags))?) }))
    }
}

/// It can be read while a signal of its set is pending.
pub struct SignalQueue(pub OwnedFd);

impl SignalQueue {
    pub fn take(&self) -> io::Result<Option<Signal>> {
        // A `signalfd_siginfo`, which starts with the number.
        let mut info = [[0; 4]; 32];
        match rustix::io::read(&self.0, info.as_flattened_mut()) {
            Err(rustix::io::Errno::AGAIN) => Ok(None),
            read => Ok(read.map(|_| Signal::from_named_raw(i32::from_ne_bytes(info[0])))?),
        }
    }
}

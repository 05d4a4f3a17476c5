//! The terminal, while a PE has it to itself. A debugger that is killed cannot put it back in order.

use crate::signals::SignalSet;
use rustix::process::Signal;

pub struct SavedTerminal {
    modes: libc::termios,
    foreground: libc::pid_t,
}

impl SavedTerminal {
    /// `None` unless this process is in the foreground of the terminal on its standard input.
    pub fn save() -> Option<Self> {
        // SAFETY: all zero is a valid `termios`, and the calls write nothing else.
        unsafe {
            let mut saved = Self { modes: std::mem::zeroed(), foreground: libc::tcgetpgrp(0) };
            (saved.foreground == libc::getpgrp() && libc::tcgetattr(0, &mut saved.modes) == 0)
                .then_some(saved)
        }
    }

    pub fn restore(&self) {
        // A debugger may have left the terminal with its program's group.
        SignalSet::of(&[Signal::TTOU]).apply(libc::SIG_BLOCK);
        // SAFETY: the calls only read `modes`, and signal 0 is never delivered.
        unsafe {
            let holder = libc::tcgetpgrp(0);
            // After Ctrl-Z and `bg` the shell has it, and keeps it.
            if holder == self.foreground || (holder > 0 && libc::kill(-holder, 0) != 0) {
                libc::tcsetpgrp(0, self.foreground);
                libc::tcsetattr(0, libc::TCSANOW, &self.modes);
            }
        }
    }
}

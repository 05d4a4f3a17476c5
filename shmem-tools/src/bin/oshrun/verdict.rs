//! Why a job ended: one status and one message, out of all that is heard while it comes down.
//!
//! News arrives out of order. A PE's complaint that its peer is dead can beat the peer's status,
//! and PEs that follow an `end_job` out can beat its message. So the verdict is given last.

use crate::{server::EndRequest, signals};
use rustix::process::Signal;
use std::{os::unix::process::ExitStatusExt, process::ExitStatus, time::Duration};

#[derive(Debug, PartialEq, Clone)]
pub struct Verdict {
    pub status: i32,
    pub message: Option<String>,
}

#[derive(Default)]
pub struct Evidence {
    /// `oshrun`'s own reason, if it came before any other.
    own: Option<Verdict>,
    /// PEs that failed before the first request, in order.
    failures: Vec<(usize, ExitStatus)>,
    request: Option<EndRequest>,
    /// PEs that were already on their way out when the first request came.
    dying: Vec<usize>,
}

impl Evidence {
    pub fn is_empty(&self) -> bool {
        self.own.is_none() && self.failures.is_empty() && self.request.is_none()
    }

    /// The PE that asked first for the job to be ended.
    pub fn requester(&self) -> Option<usize> {
        self.request.as_ref().map(|request| request.pe)
    }

    /// Whether the job ends by a PE's exit, so that the others now run their exit handlers.
    pub fn is_exit(&self) -> bool {
        let is_exit =
            |request: &EndRequest| request.message.as_ref().is_none_or(|it| it.starts_with("oshrun: "));
        self.request.as_ref().is_some_and(is_exit)
    }

    pub fn add_own_reason(&mut self, status: i32, reason: &str) {
        if self.is_empty() {
            self.own = Some(Verdict { status, message: Some(format!("oshrun: {reason}")) });
        }
    }

    pub fn add_failure(&mut self, pe: usize, status: ExitStatus) {
        if self.request.is_none() || self.dying.contains(&pe) {
            self.failures.push((pe, status));
        }
    }

    pub fn add_request(&mut self, request: EndRequest, dying: impl FnOnce() -> Vec<usize>) {
        match &mut self.request {
            None => (self.request, self.dying) = (Some(request), dying()),
            Some(first) if first.message.is_none() && first.status == request.status => {
                first.message = request.message;
            }
            Some(_) => {}
        }
    }

    pub fn verdict(&self) -> Verdict {
        if let Some(own) = &self.own {
            return own.clone();
        }
        let requested = self.request.as_ref().map(|request| request.status & 0xff);
        // A PE that left with the requested status was only following.
        let causes =
            self.failures.iter().filter(|(_, status)| requested.is_none() || status.code() != requested);
        // A PE that loses its peer may exit, or abort inside UCX, but nothing sends it SIGKILL for that.
        let doubt =
            |status: ExitStatus| status.signal().map_or(2, |signal| u8::from(signal != libc::SIGKILL));
        if let Some(&(pe, status)) = causes.min_by_key(|&&(_, status)| doubt(status)) {
            return Verdict {
                status: shell_status(status),
                message: Some(format!("oshrun: PE {pe} {}", describe(status))),
            };
        }
        let Some(EndRequest { pe, status, message }) = &self.request else {
            return Verdict { status: 0, message: None };
        };
        let unexplained =
            || (*status != 0).then(|| format!("oshrun: PE {pe} ended the job with status {status}"));
        Verdict { status: *status, message: message.clone().or_else(unexplained) }
    }
}

pub fn shell_status(status: ExitStatus) -> i32 {
    status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1)
}

pub fn timed_out(limit: Duration) -> String {
    format!("the job timed out after {} s (--timeout){}", limit.as_secs_f64(), crate::waits::table())
}

pub fn interrupted(signal: Signal) -> String {
    let name = signals::name(signal.as_raw()).unwrap_or_default();
    format!("the job was ended by {name}{}", crate::waits::table())
}

fn describe(status: ExitStatus) -> String {
    let Some(number) = status.signal() else {
        return format!("exited with status {}", status.code().unwrap_or_default());
    };
    let name = signals::name(number).map(|signal| format!(" ({signal})")).unwrap_or_default();
    let core = if status.core_dumped() { " and dumped core" } else { "" };
    format!("was killed by signal {number}{name}{core}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(pe: usize, status: i32, message: Option<&str>) -> EndRequest {
        EndRequest { pe, status, message: message.map(String::from) }
    }

    fn exited(code: i32) -> ExitStatus {
        ExitStatus::from_raw(code << 8)
    }

    fn verdict(status: i32, message: &str) -> Verdict {
        Verdict { status, message: Some(message.into()) }
    }

    #[test]
    fn a_crash_wins_over_the_complaint_that_overtook_it() {
        let mut evidence = Evidence::default();
        evidence.add_request(request(0, 1, Some("PE 2 is gone")), || vec![2]);
        evidence.add_failure(0, exited(1));
        evidence.add_failure(2, ExitStatus::from_raw(libc::SIGSEGV));
        assert_eq!(evidence.verdict(), verdict(139, "oshrun: PE 2 was killed by signal 11 (SIGSEGV)"));
    }

    #[test]
    fn a_kill_wins_over_the_abort_that_overtook_it() {
        let mut evidence = Evidence::default();
        evidence.add_failure(0, ExitStatus::from_raw(libc::SIGABRT));
        evidence.add_failure(1, ExitStatus::from_raw(libc::SIGKILL));
        assert_eq!(evidence.verdict(), verdict(137, "oshrun: PE 1 was killed by signal 9 (SIGKILL)"));
    }

    #[test]
    fn a_message_wins_over_the_follower_that_overtook_it() {
        let mut evidence = Evidence::default();
        evidence.add_failure(1, exited(1));
        evidence.add_request(request(0, 1, Some("bad PE")), Vec::new);
        evidence.add_request(request(2, 1, Some("another")), Vec::new);
        assert_eq!(evidence.verdict(), verdict(1, "bad PE"));
    }

    #[test]
    fn nothing_that_follows_a_global_exit_changes_it() {
        let mut evidence = Evidence::default();
        evidence.add_request(request(0, 0, None), Vec::new);
        evidence.add_request(request(1, 1, Some("PE 0 is gone")), Vec::new);
        evidence.add_failure(1, exited(1));
        evidence.add_own_reason(124, "timed out");
        assert_eq!(evidence.verdict(), Verdict { status: 0, message: None });
    }
}

//! Keeps two of a program's threads out of one group's collectives, where their data would mix.

use super::Group;
use oxshmem_base::error::{Error, Result};
use oxshmem_base::{call::Entry, error, site::Site};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

const SHARED_TEAM: &str = "on the same team; give each thread a team of its own, or let them take turns";

/// The name of the call that is in the group's collectives, or 0.
#[derive(Default)]
pub struct Occupant(AtomicUsize);

/// One thread's stay in a group's collectives.
#[must_use = "the stay ends when this is dropped"]
pub struct Inside<'a>(&'a Occupant);

impl Group {
    /// Comes first in each of the program's collective calls on a team.
    #[inline(always)]
    pub fn enter(&self, call: Entry) -> Result<Inside<'_>> {
        self.enter_as(call, SHARED_TEAM)
    }

    /// For a call that only enqueues its collective.
    pub(super) fn check_vacant(&self) -> Result<()> {
        // Relaxed: a correct program orders this call after the other thread's.
        match self.occupant.0.load(Relaxed) {
            0 => Ok(()),
            other => Err(occupied(other, SHARED_TEAM)),
        }
    }

    /// `mistake` follows the name of the other thread's call in the error.
    #[inline(always)]
    pub(super) fn enter_as(&self, call: Entry, mistake: &str) -> Result<Inside<'_>> {
        let occupant = &self.occupant.0;
        // The reads pair with the store in `drop`. Only a program with threads pays for a locked instruction.
        let other = if self.job().threaded.load(Relaxed) {
            occupant.swap(call.name_id(), Acquire)
        } else {
            let other = occupant.load(Acquire);
            occupant.store(call.name_id(), Relaxed);
            other
        };
        // The checker reports it with both threads' lines.
        if other != 0 && !self.job().settings.check {
            return Err(occupied(other, mistake));
        }
        Ok(Inside(&self.occupant))
    }
}

#[cold]
fn occupied(name: usize, mistake: &str) -> Error {
    // SAFETY: it is the name of an entry.
    let other = unsafe { Entry::from_raw(name as *const _, Site::UNKNOWN) };
    error!("another thread of this PE is in {} {mistake}", other.name())
}

impl Drop for Inside<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.0.store(0, Release);
    }
}

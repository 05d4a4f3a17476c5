//! Races between the library's own operations, by happens-before.
//!
//! Each PE keeps a vector clock, which travels with collectives and with [`stamps`] on the words that it
//! writes. Its [`recorder`] logs each access for the PE that owns the memory. In an audit the logs
//! change hands, and each owner's [`detector`] compares them. [`busy`] watches private buffers.

pub mod busy;
pub mod detector;
pub mod record;
pub mod recorder;
pub mod requests;
mod stamps;

use crate::scratch::{RACE_WORDS, Scratch};
use oxshmem_base::error::Result;
use oxshmem_base::settings;
use record::LogRecord;
use recorder::Recorder;
use rustc_hash::FxHashSet;
use std::time::{Duration, Instant};

/// Clocks take memory by the square of the PEs.
const MOST_PES: usize = 1024;
/// What one PE logs between two audits.
const MOST_RECORDS: usize = 1 << 16;
/// What all PEs together log for one.
const MOST_RECEIVED: usize = 1 << 18;
const RECORD_WORDS: usize = size_of::<LogRecord>().div_ceil(size_of::<u64>());
/// A job's first audits come at every chance, so that a short test stops near its mistake.
const EAGER_AUDITS: u64 = 32;
/// Later ones are this far apart, unless a log fills.
const INTERVAL: Duration = Duration::from_millis(50);

/// A member's vote on an audit at this collective. The highest one counts.
#[derive(Clone, Copy)]
pub enum AuditVote {
    Later,
    Due,
    Impossible,
}

/// This PE's side of the race check.
pub struct RaceCheck {
    pub recorder: Recorder,
    pub busy: busy::BusyBuffers,
    pub requests: requests::Requests,
    pub last_audit: Instant,
    pub noted_limit: bool,
    /// The pairs of sites whose race has been reported. It is the same on every PE.
    pub told: FxHashSet<[u64; 2]>,
}

impl RaceCheck {
    /// `None` if this job looks for none.
    pub fn new(scratch: &Scratch) -> Option<Self> {
        let job = scratch.context().job();
        if job.settings.check_races == settings::Races::Off {
            return None;
        }
        if job.n_pes > MOST_PES {
            if job.me == 0 {
                oxshmem_base::os::say(&format!(
                    "oxshmem: note: the checker looks for races only among up to {MOST_PES} PEs"
                ));
            }
            return None;
        }
        let (busy, requests, told) = Default::default();
        let recorder = Recorder::new(scratch.clone());
        Some(Self { recorder, busy, requests, last_audit: Instant::now(), noted_limit: false, told })
    }

    /// Follows a quiet of the PEs that are `chosen`.
    pub fn quiet(&mut self, context: u32, chosen: impl Fn(usize) -> bool + Copy) -> Result<()> {
        self.busy.quiet(context, chosen);
        self.recorder.quiet(context, chosen)?;
        self.requests.on(context, chosen).into_iter().try_for_each(|request| self.end_request(request))
    }

    pub fn end_request(&mut self, request: u64) -> Result<()> {
        let Some(context) = self.requests.end(request) else { return Ok(()) };
        self.busy.end_request(context);
        self.recorder.quiet(context, |_| true)
    }

    pub fn vote(&self, urgent: bool) -> AuditVote {
        let is_time =
            || urgent || self.recorder.round() <= EAGER_AUDITS || self.last_audit.elapsed() > INTERVAL;
        if self.recorder.is_filling() || (!self.recorder.is_empty() && is_time()) {
            AuditVote::Due
        } else {
            AuditVote::Later
        }
    }
}

/// Where things lie in the checker's scratch memory, in words.
#[derive(Clone, Copy)]
struct Offsets {
    n_pes: usize,
}

impl Offsets {
    /// The last round in which some PE's log was full.
    const FULL: usize = RACE_WORDS;

    /// For each PE, where its records start in the log; then where the last one's end.
    fn directory(self) -> usize {
        Self::FULL + 1
    }

    /// The clock that `sender` last sent here.
    fn clock_of(self, sender: usize) -> usize {
        self.directory() + self.n_pes + 1 + sender * self.n_pes
    }

    /// For each PE, when it last wrote a word that belongs to `row`.
    fn stamps(self, row: usize) -> usize {
        self.clock_of(self.n_pes) + row * self.n_pes
    }

    fn log(self, record: usize) -> usize {
        self.stamps(stamps::ROWS) + record * RECORD_WORDS
    }
}

/// The size of each PE's scratch memory.
pub fn scratch_bytes(n_pes: usize) -> usize {
    size_of::<u64>() * if n_pes > MOST_PES { RACE_WORDS } else { Offsets { n_pes }.log(MOST_RECORDS) }
}

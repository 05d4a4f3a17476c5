//! Races between the library's own operations, by happens-before.
//!
//! Each PE keeps a vector clock, which travels with collectives and with [`stamps`] on the words that it
//! writes. Its [`recorder`] logs each access for the PE that owns the memory. In an [`audit`] the logs
//! change hands, and each owner's [`judge`] compares them. [`busy`] watches private buffers.

pub mod audit;
pub mod busy;
pub mod judge;
pub mod record;
pub mod recorder;
mod report;
pub mod requests;
mod stamps;

use crate::area::{Area, RACE_WORDS};
use crate::books::Books;
use oxshmem_base::settings;
use record::Record;
use recorder::Recorder;
use rustc_hash::FxHashSet;
use std::time::Instant;

/// Clocks take memory by the square of the PEs.
pub const MOST_PES: usize = 1024;
/// What one PE logs between two audits.
pub const MOST_RECORDS: usize = 1 << 16;
/// What all PEs together log for one.
const MOST_RECEIVED: usize = 1 << 18;
const RECORD_WORDS: usize = size_of::<Record>().div_ceil(size_of::<u64>());

/// This PE's side of the race check.
pub struct Races {
    pub recorder: Recorder,
    pub busy: busy::Busy,
    pub requests: requests::Requests,
    last_audit: Instant,
    noted_limit: bool,
    /// The pairs of sites whose race has been reported. It is the same on every PE.
    told: FxHashSet<[u64; 2]>,
}

impl Races {
    /// `None` if this job looks for none.
    pub fn new(area: &Area) -> Option<Self> {
        let job = area.context().job();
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
        let recorder = Recorder::new(area.clone());
        Some(Self {
            recorder,
            busy: Default::default(),
            requests: Default::default(),
            last_audit: Instant::now(),
            noted_limit: false,
            told: Default::default(),
        })
    }
}

impl Books {
    /// `None` while there is nothing to record. The audit that ends a pause orders all that came before
    /// it, unless another thread acts meanwhile.
    #[inline]
    pub fn recorder(&mut self) -> Option<&mut Recorder> {
        let recorder = &mut self.races.as_mut()?.recorder;
        (self.has_threads || !recorder.is_paused()).then_some(recorder)
    }

    /// This PE has heard from another, which may prove that a put has arrived.
    #[inline]
    pub fn note_answer(&mut self) {
        self.races.iter_mut().for_each(|races| races.busy.forget_sources());
    }
}

/// Where things lie in the checker's area, in words.
#[derive(Clone, Copy)]
struct Map {
    n_pes: usize,
}

impl Map {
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

pub fn words(n_pes: usize) -> usize {
    if n_pes > MOST_PES { 0 } else { Map { n_pes }.log(MOST_RECORDS) - RACE_WORDS }
}

//! Whose fault a wait is.
//!
//! When a group meets, the member that waited least came last. It tells the others how long it spent in
//! each region since they last met. A wait is charged to the regions in which that member spent longer
//! than the one that waited.

use crate::sheet::Sheet;
use oxshmem_base::profile::format::{Wait, add};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

/// The longest regions that an arrival tells of.
const TOLD: usize = 14;
pub const WORDS: usize = 2 + 2 * TOLD;

/// Nanoseconds, by a region's key.
pub type Times = BTreeMap<u64, i64>;

/// How one member came to a meeting.
#[derive(Clone, Copy, Default)]
pub struct Arrival {
    pub waited: u64,
    pub pe: u64,
    regions: [[u64; 2]; TOLD],
}

impl Arrival {
    pub fn new(pe: usize, times: &Times) -> Self {
        let mut longest: Vec<_> = times.iter().map(|(&key, &time)| [key, time.max(0) as u64]).collect();
        longest.sort_unstable_by_key(|&[_, time]| Reverse(time));
        longest.resize(TOLD, [0; 2]);
        Self { waited: 0, pe: pe as u64, regions: longest.try_into().expect("it has that length") }
    }

    pub fn to_words(self) -> [u64; WORDS] {
        let mut words = [0; WORDS];
        words[..2].copy_from_slice(&[self.waited, self.pe]);
        words[2..].copy_from_slice(self.regions.as_flattened());
        words
    }

    pub fn from_words(words: [u64; WORDS]) -> Self {
        let regions = std::array::from_fn(|index| [words[2 + 2 * index], words[3 + 2 * index]]);
        Self { waited: words[0], pe: words[1], regions }
    }

    pub fn longest_region(&self) -> u64 {
        self.regions[0][0]
    }

    /// Shares out `lateness` among the regions that explain it. `elsewhere` gets what they do not.
    pub fn causes(&self, mine: &Times, lateness: u64, elsewhere: u64) -> Vec<(u64, u64)> {
        let excess = |&[key, time]: &[u64; 2]| {
            (key, time.saturating_sub(mine.get(&key).map_or(0, |&own| own.max(0) as u64)))
        };
        let mut causes: Vec<_> = self.regions.iter().map(excess).collect();
        let explained: u128 = causes.iter().map(|&(_, time)| u128::from(time)).sum();
        if explained > lateness.into() {
            for (_, time) in &mut causes {
                *time = (u128::from(*time) * u128::from(lateness) / explained) as u64;
            }
        } else {
            causes.push((elsewhere, lateness - explained as u64));
        }
        causes.retain(|&(_, time)| time != 0);
        causes
    }
}

#[derive(Default)]
pub struct Ledger {
    /// Moves each wait from the region that it was in to its cause. So a PE that passes a delay on, from
    /// one team to another, names the right region.
    moved: Times,
    /// The totals when each group last met, and when any did.
    at_meeting: HashMap<u64, Times>,
    at_latest: Times,
    records: BTreeMap<[u64; 3], &'static Wait>,
}

impl Sheet {
    pub fn totals(&self) -> Times {
        self.regions.settle(self.book.clock.now());
        let mut totals = self.ledger.borrow().moved.clone();
        for (key, ticks) in self.regions.times() {
            *totals.entry(key).or_default() += self.book.clock.nanoseconds(ticks) as i64;
        }
        totals
    }

    /// This thread's time in each region since `group` last met.
    pub fn times_since_meeting(&self, group: u64) -> Times {
        let (mut times, ledger) = (self.totals(), self.ledger.borrow());
        for (key, before) in ledger.at_meeting.get(&group).unwrap_or(&ledger.at_latest) {
            *times.entry(*key).or_default() -= before;
        }
        times
    }

    pub fn move_wait_to(&self, causes: &[(u64, u64)]) {
        let moved = &mut self.ledger.borrow_mut().moved;
        for &(cause, time) in causes {
            *moved.entry(cause).or_default() += time as i64;
            *moved.entry(self.regions.innermost_key()).or_default() -= time as i64;
        }
    }

    /// Books the meeting of `group` that began at the tick `begun` and ends now. This PE came with `mine`,
    /// and waited `lateness` longer than `last`.
    pub fn book_meeting(&self, group: u64, begun: u64, mine: &Times, last: &Arrival, lateness: u64) {
        let (clock, here) = (&self.book.clock, self.regions.innermost_key());
        let causes = last.causes(mine, lateness, here);
        self.move_wait_to(&causes);
        let (totals, ledger) = (self.totals(), &mut *self.ledger.borrow_mut());
        ledger.at_meeting.insert(group, totals.clone());
        ledger.at_latest = totals;

        let Some(calls) = self.row_for_wait().map(|row| row.calls.id) else { return };
        let mut record = |late_pe, cause| {
            let create = || self.book.append(Wait { calls, late_pe, cause, ..Wait::default() }, &[]).record;
            *ledger.records.entry([calls, late_pe, cause]).or_insert_with(create)
        };
        for (cause, time) in causes {
            add(&record(last.pe + 1, cause).nanoseconds, time);
        }
        let (cost, now) = (record(0, here), clock.now());
        add(&cost.nanoseconds, clock.nanoseconds(now.saturating_sub(begun)).saturating_sub(lateness));
        self.timeline.note(calls, true, begun..now);
    }

    pub fn forget_group(&self, group: u64) {
        self.ledger.borrow_mut().at_meeting.remove(&group);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_goes_to_the_regions_that_took_longer() {
        let last =
            Arrival::from_words(Arrival::new(3, &[(1, 900), (2, 500), (3, 100), (4, 200)].into()).to_words());
        let mine = [(1, 900), (2, 100), (3, 400)].into();
        assert_eq!(last.pe, 3);
        assert_eq!(last.causes(&mine, 300, 9), [(2, 200), (4, 100)]);
        assert_eq!(last.causes(&mine, 650, 9), [(2, 400), (4, 200), (9, 50)]);
        assert_eq!(last.causes(&mine, 0, 9), []);
    }
}

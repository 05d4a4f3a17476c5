//! Charges a wait to the PE and the regions that caused it.
//!
//! At a barrier, the member that waited least came last. It tells the others how long it spent in each
//! region since their last one. A wait is charged to the regions in which that member spent longer than
//! the one that waited.

use crate::process_profile::ProcessProfile;
use crate::regions::{RegionStack, Times, since};
use oxshmem_base::profile::format::{BarrierWait, add};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

/// The longest regions that an arrival tells of.
const TOLD: usize = 14;
pub const WORDS: usize = 2 + 2 * TOLD;

/// How one member came to a barrier, or to a write.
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

/// One thread's waits in the barriers of `SHMEM_PROFILE_SYNC`.
#[derive(Default)]
pub struct BarrierWaits {
    /// The totals at each group's last barrier, and at the latest of any.
    by_group: HashMap<u64, Times>,
    latest: Times,
    records: BTreeMap<[u64; 3], &'static BarrierWait>,
}

impl BarrierWaits {
    /// The time in each region since the last barrier of `group`.
    pub fn times_since_last(&self, regions: &RegionStack, group: u64) -> Times {
        since(self.by_group.get(&group).unwrap_or(&self.latest), &regions.totals())
    }

    pub fn note_end(&mut self, regions: &RegionStack, group: u64) {
        self.latest = regions.totals();
        self.by_group.insert(group, self.latest.clone());
    }

    pub fn charge(&mut self, process: &ProcessProfile, key: [u64; 3], nanoseconds: u64) {
        let [calls, late_pe, cause] = key;
        let create =
            || process.append(BarrierWait { calls, late_pe, cause, nanoseconds: 0.into() }, &[]).record;
        add(&self.records.entry(key).or_insert_with(create).nanoseconds, nanoseconds);
    }

    pub fn forget_group(&mut self, group: u64) {
        self.by_group.remove(&group);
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

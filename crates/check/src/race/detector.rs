//! Finds two accesses to this PE's memory that conflict and that nothing orders.
//!
//! An access is over once a witness knows it: its sender, at the return or at a quiet, or a PE that saw
//! it or something fenced behind it. It precedes whatever comes after a witness.
//!
//! Invariant: whatever is dropped to bound time or memory is an access, never a proof of order. So a
//! limit can hide a race, and cannot invent one.

use super::record::{CompletedBy, Kind, LogRecord, LoggedAccess, NEVER, NO_SIGNAL, Time};
use crate::footprint::Footprint;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::ops::Range;

/// Unfinished accesses that are kept for the next audit.
const MOST_CARRIED: usize = 1 << 15;
/// Pairs of different footprints that overlap.
const MOST_OVERLAPS: usize = 1 << 21;
/// Comparisons in one audit: under a second's work.
const MOST_STEPS: u64 = 1 << 26;
/// Stands for every word in the table of sightings.
const ANY_WORD: u64 = u64::MAX;

#[derive(Clone, Copy, Debug)]
pub struct TrackedAccess {
    pub sender: u32,
    pub access: LoggedAccess,
    pub fenced: Time,
    pub over: Time,
}

pub struct Race {
    pub accesses: [TrackedAccess; 2],
    /// The place of a byte that both touch.
    pub place: u64,
}

#[derive(Default)]
pub struct AuditResult {
    pub race: Option<Race>,
    /// Some accesses were not compared.
    pub cut_short: bool,
}

/// A value that only rises: pairs of a time and the value from then on.
#[derive(Default)]
struct Steps(Vec<(Time, Time)>);

impl Steps {
    fn raise(&mut self, since: Time, value: Time) {
        if self.0.last().is_none_or(|&(_, last)| last < value) {
            self.0.push((since, value));
        }
    }

    fn at(&self, time: Time) -> Time {
        self.0[..self.0.partition_point(|&(since, _)| since <= time)].last().map_or(0, |&(_, value)| value)
    }
}

#[derive(Default)]
pub struct Detector {
    accesses: Vec<TrackedAccess>,
    /// By sender and context: the accesses that await a quiet, and how many of them are fenced.
    open: FxHashMap<(u32, u32), (Vec<usize>, usize)>,
    /// By sender and PE: how much of that PE's work the sender comes after.
    knowledge: FxHashMap<(u32, u32), Steps>,
    /// By writer, word and witness: the time of the latest write that the witness has seen there.
    sightings: BTreeMap<(u32, u64, u32), Steps>,
    /// Pairs of calls that have been reported, for a job that goes on after a race.
    reported: FxHashSet<[(u32, u32); 2]>,
    /// For each PE, the time at which its latest log ends.
    log_ends: Vec<Time>,
}

impl Detector {
    pub fn set_log_ends(&mut self, times: &[Time]) {
        times.clone_into(&mut self.log_ends);
    }

    /// Other threads go on during an audit, so an access may follow work that its PE has not published yet.
    /// What orders it may lie there.
    fn follows_unpublished(&self, sent: &TrackedAccess) -> bool {
        self.log_ends.iter().zip(0..).any(|(&end, pe)| {
            self.knowledge.get(&(sent.sender, pe)).is_some_and(|steps| steps.at(sent.access.time) > end)
        })
    }

    /// One sender's records come in the order in which it made them.
    pub fn add_record(&mut self, sender: u32, record: LogRecord) {
        match record {
            LogRecord::Access(access) => {
                let over = if access.completed_by == CompletedBy::Return { access.time } else { NEVER };
                self.add(TrackedAccess { sender, access, fenced: NEVER, over });
            }
            LogRecord::Fence { context, time } => {
                let Some((open, fenced)) = self.open.get_mut(&(sender, context)) else { return };
                for &index in &open[std::mem::replace(fenced, open.len())..] {
                    let sent = &mut self.accesses[index];
                    if sent.access.completed_by == CompletedBy::Delivery {
                        sent.fenced = sent.fenced.min(time);
                    }
                }
            }
            LogRecord::Quiet { context, time } => {
                for index in self.open.remove(&(sender, context)).unwrap_or_default().0 {
                    self.accesses[index].over = time;
                }
            }
            LogRecord::Knows { pe, time, since } => {
                self.knowledge.entry((sender, pe)).or_default().raise(since, time)
            }
            LogRecord::Saw { writer, place, sent, time } => {
                for word in [place, ANY_WORD] {
                    self.sightings.entry((writer, word, sender)).or_default().raise(time, sent);
                }
            }
        }
    }

    fn add(&mut self, sent: TrackedAccess) {
        if sent.over == NEVER {
            self.open.entry((sent.sender, sent.access.context)).or_default().0.push(self.accesses.len());
        }
        self.accesses.push(sent);
    }

    /// Compares all that was added, and keeps what may still race. Every PE now comes after `floor`;
    /// without one, records were lost, and nothing is kept.
    pub fn detect(&mut self, floor: Option<&[Time]>) -> AuditResult {
        let mut search = Search::new(self);
        let race = search.run();
        let mut cut_short = search.steps > MOST_STEPS || search.cut_short;
        let mut carried = Vec::new();
        if let Some(floor) = floor {
            let latest = search.latest.iter().flatten().map(|&index| self.accesses[index as usize]);
            carried.extend(latest.filter(|sent| !self.is_over(sent, |pe| floor[pe as usize])));
            cut_short |= carried.len() > MOST_CARRIED;
            carried.sort_unstable_by_key(|sent| sent.access.depth);
            carried.drain(..carried.len().saturating_sub(MOST_CARRIED));
        }
        self.reset(carried, floor);
        self.reported.extend(race.as_ref().map(|race| calls_of(race.accesses.each_ref())));
        AuditResult { race, cut_short }
    }

    fn reset(&mut self, carried: Vec<TrackedAccess>, floor: Option<&[Time]>) {
        self.accesses.clear();
        self.open.clear();
        carried.into_iter().for_each(|sent| self.add(sent));
        for steps in self.knowledge.values_mut() {
            steps.0 = vec![(0, steps.at(NEVER))];
        }
        // Another thread may have sent or seen something while its PE was in the audit.
        self.sightings.retain(|&(writer, _, witness), steps| {
            let is_new = |pe: u32, time| floor.is_none_or(|floor| time > floor[pe as usize]);
            steps
                .0
                .retain(|&(time, sent)| floor.is_some() && (is_new(witness, time) || is_new(writer, sent)));
            !steps.0.is_empty()
        });
    }

    fn precedes(&self, first: &TrackedAccess, then: &TrackedAccess) -> bool {
        let same_context = (first.sender, first.access.context) == (then.sender, then.access.context);
        let known = |pe| match pe == then.sender {
            true => then.access.time,
            false => self.knowledge.get(&(then.sender, pe)).map_or(0, |steps| steps.at(then.access.time)),
        };
        (same_context && then.access.follows_fences && first.fenced <= then.access.time)
            || self.is_over(first, known)
    }

    /// Whether `sent` is over for one who comes after each PE's time `known`.
    fn is_over(&self, sent: &TrackedAccess, known: impl Fn(u32) -> Time) -> bool {
        if sent.over <= known(sent.sender) {
            return true;
        }
        let seen = |first: u64, last: u64, since: Time| {
            let mut witnesses = self.sightings.range((sent.sender, first, 0)..=(sent.sender, last, u32::MAX));
            witnesses.any(|(&(_, _, witness), steps)| steps.at(known(witness)) >= since)
        };
        let LoggedAccess { footprint, signal, time, completed_by, .. } = sent.access;
        let Range { start, end } = footprint.extent();
        completed_by == CompletedBy::Delivery
            && (seen(ANY_WORD, ANY_WORD, sent.fenced)
                || (signal != NO_SIGNAL && seen(signal, signal, time))
                || seen(start, end - 1, time))
    }
}

fn calls_of(accesses: [&TrackedAccess; 2]) -> [(u32, u32); 2] {
    let mut calls = accesses.map(|sent| (sent.sender, sent.access.caller));
    calls.sort_unstable();
    calls
}

/// Programs repeat few footprints many times, so overlap is worked out once for each pair of those.
struct Search<'a> {
    detector: &'a Detector,
    /// For each access, the number of its footprint.
    shape_of: Vec<u32>,
    /// For each footprint, the others that it overlaps.
    overlaps: Vec<Vec<u32>>,
    /// For each footprint, its accesses that no later one stands for.
    latest: Vec<Vec<u32>>,
    steps: u64,
    cut_short: bool,
}

impl<'a> Search<'a> {
    fn new(detector: &'a Detector) -> Self {
        let (mut numbers, mut shapes) = (FxHashMap::default(), Vec::<(Footprint, u32, bool)>::new());
        let number = |sent: &TrackedAccess| {
            let number = *numbers.entry(sent.access.footprint).or_insert_with(|| {
                shapes.push((sent.access.footprint, shapes.len() as u32, false));
                shapes.len() - 1
            });
            shapes[number].2 |= sent.access.writes();
            number as u32
        };
        let shape_of = detector.accesses.iter().map(number).collect();
        let empty = vec![Vec::new(); shapes.len()];
        let mut search =
            Self { detector, shape_of, overlaps: empty.clone(), latest: empty, steps: 0, cut_short: false };
        shapes.sort_unstable();
        search.cut_short = search.find_overlaps(&shapes).is_none();
        search
    }

    /// `shapes` has each footprint in order, its number, and whether anything writes it.
    fn find_overlaps(&mut self, shapes: &[(Footprint, u32, bool)]) -> Option<()> {
        let mut found = 0;
        for (position, &(shape, number, written)) in shapes.iter().enumerate() {
            let end = shape.extent().end;
            let near = shapes[position + 1..].iter().take_while(|(other, ..)| other.extent().start < end);
            for &(other, other_number, other_written) in near {
                self.steps += shape.overlap_steps(&other);
                if self.steps > MOST_STEPS / 2 || found == MOST_OVERLAPS {
                    return None;
                }
                if (written || other_written) && shape.overlap(&other).is_some() {
                    self.overlaps[number as usize].push(other_number);
                    self.overlaps[other_number as usize].push(number);
                    found += 1;
                }
            }
        }
        Some(())
    }

    fn run(&mut self) -> Option<Race> {
        let (accesses, mut race) = (&self.detector.accesses, None);
        let mut order: Vec<_> =
            accesses.iter().zip(0u32..).map(|(sent, index)| (sent.access.depth, index)).collect();
        order.sort();
        for (_, index) in order {
            let (sent, shape) = (&accesses[index as usize], self.shape_of[index as usize] as usize);
            if race.is_none() && self.steps <= MOST_STEPS {
                race = self.race_with(sent, shape);
            }
            let sequence = |sent: &TrackedAccess| {
                (sent.sender, sent.access.context, sent.access.kind, sent.access.completed_by)
            };
            let stands_for = |earlier: &TrackedAccess| {
                sent.access.kind == Kind::Write || sequence(earlier) == sequence(sent)
            };
            self.latest[shape].retain(|&earlier| !stands_for(&accesses[earlier as usize]));
            self.latest[shape].push(index);
        }
        race
    }

    fn race_with(&mut self, sent: &TrackedAccess, shape: usize) -> Option<Race> {
        let detector = self.detector;
        self.steps += self.overlaps[shape].len() as u64;
        let shapes = self.overlaps[shape].iter().map(|&other| other as usize).chain([shape]);
        let mut earlier =
            shapes.flat_map(|shape| &self.latest[shape]).map(|&index| &detector.accesses[index as usize]);
        let other = earlier.find(|other| {
            self.steps += 1;
            other.access.conflicts_with(&sent.access)
                && !detector.precedes(other, sent)
                && !detector.precedes(sent, other)
                && !detector.follows_unpublished(sent)
                && !detector.follows_unpublished(other)
                && !detector.reported.contains(&calls_of([other, sent]))
        })?;
        Some(Race {
            accesses: [*other, *sent],
            place: other.access.footprint.overlap(&sent.access.footprint)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// PE 0's log ends at `end` with a put and no quiet. PE 1 reads the word, and comes after PE 0's time 5.
    fn race_if_first_log_ends_at(end: Time) -> Option<Race> {
        let word = Footprint::at(std::ptr::without_provenance::<u8>(64), 8);
        let access = |kind, time| LoggedAccess { time, depth: time, ..LoggedAccess::new(word, kind, 0) };
        let put = LoggedAccess { completed_by: CompletedBy::Delivery, ..access(Kind::Write, 3) };
        let mut detector = Detector::default();
        detector.add_record(0, LogRecord::Access(put));
        detector.add_record(1, LogRecord::Knows { pe: 0, time: 5, since: 7 });
        detector.add_record(1, LogRecord::Access(access(Kind::Read, 7)));
        detector.set_log_ends(&[end, 7]);
        detector.detect(Some(&[1, 1])).race
    }

    #[test]
    fn a_quiet_may_lie_in_what_another_thread_did_after_the_log_was_published() {
        assert!(race_if_first_log_ends_at(3).is_none());
        assert!(race_if_first_log_ends_at(5).is_some());
    }
}

//! When the program keeps a worker between its calls.
//!
//! Handing a worker to the progress thread and taking it back costs a sixth of a round trip over TCP, and each
//! message that wakes that thread costs more than a whole one. A program that keeps calling serves its peers for
//! less, so it gets the worker on a lease. If it just stops, they stall until that runs out.
//!
//! A *turn* is a call that waited or served. Turns earn a lease, and the time between calls spends them.

use std::time::{Duration, Instant};

/// Times are multiples of a unit: what setting the alarm takes, since a wake-up costs in proportion. The bounds
/// are for hardware, and for a virtual machine in which both leave the guest.
const SMALLEST_UNIT: Duration = Duration::from_nanos(2500);
const LARGEST_UNIT: Duration = Duration::from_nanos(12_500);
/// The units between calls that spend one turn. A stream's calls are a batch apart.
const UNITS_PER_TURN: u32 = 8;
const UNITS_PER_BATCH: u32 = 40;
/// A lease begins short, and grows by a unit for every few turns without a stall.
const SHORTEST: u32 = 16;
const LONGEST: u32 = 80;
const TURNS_PER_GROWTH: u32 = 4;
/// The turns that earn a lease. They double whenever the stalls outweigh the turns under the lease.
const FIRST_TURNS: u32 = 32;
const MOST_TURNS: u32 = 4096;
const TURNS_PER_STALL: u32 = 3;
const MOST_CREDIT: u32 = 32;
/// Turns beyond those, which bridge a few long gaps.
const SPARE_TURNS: u32 = 8;
/// After a gap this short, an answer may as well leave with the program's next operation.
const BRISK_GAP: Duration = Duration::from_micros(3);

pub struct Lease {
    pub is_held: bool,
    /// When the last call ended.
    left: Instant,
    is_brisk: bool,
    /// The time between calls that has not spent a turn yet.
    absence: Duration,
    turns: u32,
    turns_needed: u32,
    /// Under the lease, since it began or last stalled.
    clean_turns: u32,
    /// What earlier such turns leave after their stalls.
    credit: u32,
    unit: Duration,
    /// When it runs out, or ran out.
    end: Instant,
}

impl Lease {
    pub fn new(now: Instant) -> Self {
        let (is_held, is_brisk, absence, turns, clean_turns) = Default::default();
        let (turns_needed, unit) = (FIRST_TURNS, LARGEST_UNIT);
        Self {
            is_held,
            left: now,
            is_brisk,
            absence,
            turns,
            turns_needed,
            clean_turns,
            credit: 2 * TURNS_PER_STALL,
            unit,
            end: now,
        }
    }

    /// A call begins.
    #[inline]
    pub fn enter(&mut self, now: Instant, is_stream: bool) {
        let gap = now - std::mem::replace(&mut self.left, now);
        self.is_brisk = gap < BRISK_GAP && !is_stream;
        self.absence += if is_stream { gap / (UNITS_PER_BATCH / UNITS_PER_TURN) } else { gap };
        let per_turn = self.unit * UNITS_PER_TURN;
        if self.absence >= per_turn {
            let spent = std::mem::take(&mut self.absence).as_nanos() / per_turn.as_nanos();
            self.turns = self.turns.saturating_sub(spent.try_into().unwrap_or(u32::MAX));
        }
    }

    /// True if the program has earned a lease.
    #[inline]
    pub fn leave(&mut self, now: Instant, is_turn: bool) -> bool {
        self.turns = (self.turns + u32::from(is_turn)).min(self.turns_needed + SPARE_TURNS);
        let is_earned = self.turns >= self.turns_needed;
        self.clean_turns = if is_earned { self.clean_turns.saturating_add(is_turn.into()) } else { 0 };
        self.left = now;
        is_earned
    }

    pub fn defers_answers(&self) -> bool {
        self.is_held && self.is_brisk
    }

    /// Takes or keeps it. Returns its new length, if it has been extended.
    #[inline]
    pub fn renew(&mut self, now: Instant, is_stream: bool) -> Option<Duration> {
        let units =
            if is_stream { LONGEST } else { LONGEST.min(SHORTEST + self.clean_turns / TURNS_PER_GROWTH) };
        let least_left = self.unit * if is_stream { UNITS_PER_BATCH } else { UNITS_PER_TURN };
        self.is_held = true;
        (self.end - now < least_left).then(|| {
            self.end = now + self.unit * units;
            self.unit * units
        })
    }

    /// Setting the alarm for the last extension took from `before` until `now`.
    pub fn note_alarm_set(&mut self, before: Instant, now: Instant) {
        let cost = now - before;
        self.left = now;
        self.unit = ((self.unit * 7 + cost.min(2 * LARGEST_UNIT)) / 8).clamp(SMALLEST_UNIT, LARGEST_UNIT);
    }

    pub fn lasts(&self, now: Instant) -> bool {
        self.is_held && now < self.end
    }

    /// It has run out while there was work.
    pub fn note_stall(&mut self) {
        let left =
            self.credit.saturating_add(std::mem::take(&mut self.clean_turns)).checked_sub(TURNS_PER_STALL);
        self.credit = left.map_or(0, |left| left.min(MOST_CREDIT));
        match left {
            None => (self.turns, self.turns_needed) = (0, MOST_TURNS.min(2 * self.turns_needed)),
            Some(_) => self.turns_needed = FIRST_TURNS,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A lease, and the clock of the program that may earn it.
    struct Program(Lease, Instant);

    impl Program {
        fn new() -> Self {
            let now = Instant::now();
            Self(Lease::new(now), now)
        }

        /// The number of the first of up to 10,000 turns, `gap` microseconds apart, after which `holds` is the verdict.
        fn turns_until(&mut self, gap: u64, holds: bool) -> Option<u32> {
            (1..=10_000).find(|_| {
                self.1 += Duration::from_micros(gap);
                self.0.enter(self.1, false);
                self.0.leave(self.1, true) == holds
            })
        }
    }

    #[test]
    fn only_frequent_calls_earn_it_and_a_long_pause_spends_it() {
        let mut program = Program::new();
        assert_eq!(program.turns_until(250, true), None);
        assert_eq!(program.turns_until(1, true), Some(FIRST_TURNS - 1));
        assert_eq!(program.turns_until(40, false), None);
        assert_eq!(program.turns_until(2000, false), Some(1));
    }

    #[test]
    fn a_program_that_stalls_at_once_gets_it_ever_more_seldom() {
        let mut program = Program::new();
        let earned_after =
            [(); 13].map(|()| program.turns_until(0, true).inspect(|_| program.0.note_stall()));
        assert_eq!(earned_after, [32, 1, 1, 1, 64, 128, 256, 512, 1024, 2048, 4096, 4096, 4096].map(Some));
        program.turns_until(0, true);
        program.turns_until(0, false);
        program.0.note_stall();
        assert_eq!(program.0.turns_needed, FIRST_TURNS);
    }

    #[test]
    fn its_length_follows_its_age_and_the_cost_of_an_alarm() {
        let length = |program: &mut Program| {
            program.0.end = program.1;
            program.0.renew(program.1, false).map(|length| length.as_micros())
        };
        let mut program = Program::new();
        program.turns_until(0, true);
        assert_eq!(length(&mut program), Some(200));
        program.turns_until(0, false);
        assert_eq!(length(&mut program), Some(1000));
        (0..30).for_each(|_| program.0.note_alarm_set(program.1, program.1));
        assert_eq!(length(&mut program), Some(200));
    }
}

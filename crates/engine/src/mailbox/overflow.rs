//! How members tell each other of an overflow, so that the pushes that cause it stop.
//!
//! A mailbox's *distance* is 0 if it overflows, and 1 more than that of a mailbox which its runs push into. Members
//! learn the least that any has announced. A distance follows only from smaller ones, so two mailboxes that push into
//! each other do not keep each other held back.
//!
//! Two words count the announcements that have begun and ceased, with a byte for each distance. A count that
//! outgrows its byte can only make a distance seem greater.

/// An overflow holds back no mailbox that is further from it.
const FURTHEST: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance(u32);

impl Distance {
    pub const ZERO: Self = Self(0);

    pub fn next(self) -> Option<Self> {
        (self.0 < FURTHEST).then_some(Self(self.0 + 1))
    }

    /// What its announcement adds to either word.
    pub fn addend(self) -> u64 {
        1 << (u8::BITS * self.0)
    }

    pub fn least_in([begun, ceased]: [u64; 2]) -> Option<Self> {
        (begun != ceased).then(|| Self(begun.wrapping_sub(ceased).trailing_zeros() / u8::BITS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_announcements_give_the_least_that_stands(
            past: u64,
            announced in vec(((0..=FURTHEST).prop_map(Distance), any::<bool>()), 0..20),
        ) {
            let sum = |counts: fn(bool) -> bool| {
                announced.iter().filter(|it| counts(it.1)).fold(past, |sum, it| sum.wrapping_add(it.0.addend()))
            };
            let least = announced.iter().filter(|it| !it.1).map(|it| it.0).min();
            prop_assert_eq!(Distance::least_in([sum(|_| true), sum(|has_ceased| has_ceased)]), least);
        }
    }
}

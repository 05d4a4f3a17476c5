//! What the property tests share.

use super::wire::Random;
use proptest::{prelude::*, test_runner::RngSeed};

/// `PROPTEST_CASES` sets the number of inputs.
pub fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() }
}

/// Bytes that are often a tag or a short length.
pub fn noise() -> impl Strategy<Value = Vec<u8>> {
    // A strategy for each byte would take most of a test's time.
    (any::<u64>(), 0..120usize).prop_map(|(seed, len)| {
        let mut random = Random(seed);
        let limits = Vec::from_iter((0..len).map(|_| [1, 1, 1, 3, 24, 256][random.below(6)]));
        limits.into_iter().map(|limit| random.below(limit) as u8).collect()
    })
}

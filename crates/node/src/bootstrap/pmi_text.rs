//! Bytes in a key-value store that holds only short texts, as PMI's does.

use oxshmem_base::{error, error::Result, os::host};

/// Marks a value's last piece.
const END: char = '.';

/// The keys and values that hold what `pe` publishes in `round`: none if that is empty.
pub fn pieces(round: u64, pe: usize, bytes: &[u8], longest_value: usize) -> Vec<(String, String)> {
    let end = (!bytes.is_empty()).then(|| END.into());
    let text: String = bytes.iter().map(|byte| format!("{byte:02x}")).chain(end).collect();
    let values =
        oxshmem_base::pieces(0..text.len(), longest_value).map(|(at, len)| text[at..at + len].into());
    (0..).map(|piece| key(round, pe, piece)).zip(values).collect()
}

/// What `pe` has published in `round`, from the values that `get` finds.
pub fn assemble(round: u64, pe: usize, mut get: impl FnMut(&str) -> Result<String>) -> Result<Vec<u8>> {
    let mut text = String::new();
    for piece in 0.. {
        text += &get(&key(round, pe, piece))?;
        if text.ends_with(END) {
            break;
        }
    }
    decode(&text).ok_or_else(|| error!("the launcher garbled PE {pe}'s start-up data: {text:.80}"))
}

/// Slurm picks a bucket by the exclusive or of every fourth character, which digits hardly vary. So four
/// scattered ones follow.
fn key(round: u64, pe: usize, piece: usize) -> String {
    const LETTERS: &[u8; 64] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
    let scattered = host::fingerprint((round, pe, piece)).to_le_bytes();
    let tag: String =
        scattered[..4].iter().map(|&byte| char::from(LETTERS[usize::from(byte) % 64])).collect();
    format!("oxshmem-{round}-{pe}-{piece}-{tag}")
}

fn decode(text: &str) -> Option<Vec<u8>> {
    let digits = text.strip_suffix(END)?;
    (0..digits.len()).step_by(2).map(|at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};
    use std::collections::{HashMap, HashSet};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_values_give_bytes_or_an_error(
            bytes in vec(any::<u8>(), 1..80),
            longest in 1..70usize,
            damage in proptest::option::of((any::<Index>(), r"(?s)([0f.+é]|.){0,5}")),
        ) {
            let mut stored = pieces(3, 9, &bytes, longest);
            prop_assert!(stored.iter().all(|(_, value)| value.len() <= longest) && pieces(3, 9, &[], longest).is_empty());
            damage.as_ref().inspect(|(which, text)| which.get_mut(&mut stored).1.clone_from(text));
            let store: HashMap<_, _> = stored.into_iter().collect();
            match assemble(3, 9, |key| store.get(key).cloned().ok_or_else(|| error!("the launcher lacks {key}"))) {
                Ok(found) => prop_assert!(found == bytes || damage.is_some()),
                Err(error) => prop_assert!(damage.is_some() && error.to_string().contains("launcher")),
            }
        }
    }

    #[test]
    fn what_is_not_hexadecimal_is_refused() {
        for text in ["", "00", "0.", "zz.", "é."] {
            assert_eq!(decode(text), None, "{text}");
        }
    }

    /// Its `pmi2` plugin has a bucket for every 8 tasks. Seven-bit characters can reach half of them.
    #[test]
    fn keys_spread_over_the_buckets_of_slurm() {
        let bucket =
            |key: String| key.bytes().fold(0u32, |hash, it| hash.rotate_left(8) ^ u32::from(it)) % 2048;
        assert!((0..16_384).map(|pe| bucket(key(1, pe, 0))).collect::<HashSet<_>>().len() > 900);
    }
}

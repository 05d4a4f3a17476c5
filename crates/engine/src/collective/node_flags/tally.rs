//! Laying the members' blocks end to end, when each knows only its own length. It takes one exchange.

use super::{LEVELS, NodeFlags, Position, RADIX, Waiter};
use oxshmem_base::error::Result;
use std::ops::Range;

/// A post holds the length of some members' blocks and, up to this much, their bytes: one line with its flag.
pub const CARRIED: usize = 40;
const WORD: usize = size_of::<usize>();
/// In a posted length: one of these members has a private buffer.
const PRIVATE: usize = 1 << (usize::BITS - 1);

/// What one member has learnt.
pub struct Tally {
    /// The length of each part, step by step.
    lens: [usize; LEVELS * RADIX],
    parts: usize,
    total: usize,
    /// 0 or [`PRIVATE`].
    private: usize,
    /// Whether `joined` has all `total` bytes.
    is_whole: bool,
    joined: [u8; (RADIX + 1) * CARRIED],
}

impl Tally {
    /// `block` is read only if `len` is at most [`CARRIED`].
    #[inline(always)]
    pub fn new(len: usize, block: [u8; CARRIED], is_private: bool) -> Self {
        let mut joined = [0; (RADIX + 1) * CARRIED];
        joined[..CARRIED].copy_from_slice(&block);
        let private = if is_private { PRIVATE } else { 0 };
        Self { lens: [0; LEVELS * RADIX], parts: 0, total: len, private, is_whole: len <= CARRIED, joined }
    }

    pub fn is_any_private(&self) -> bool {
        self.private != 0
    }

    /// The bytes of all members. If they overflow, it is more than any buffer has.
    pub fn total(&self) -> usize {
        self.total
    }

    /// Every block, if the exchange could carry them. All members agree on that.
    pub fn blocks(&self) -> Option<&[u8]> {
        self.is_whole.then(|| &self.joined[..self.total])
    }

    #[inline(always)]
    fn write(&self, post: &mut [u8]) {
        post[..WORD].copy_from_slice(&(self.total | self.private).to_ne_bytes());
        post[WORD..].copy_from_slice(&self.joined[..CARRIED]);
    }

    #[inline(always)]
    fn append(&mut self, post: &[u8], position: Position) {
        let (len, bytes) = post.split_first_chunk().expect("a post starts with its length");
        self.private |= usize::from_ne_bytes(*len) & PRIVATE;
        let len = usize::from_ne_bytes(*len) & !PRIVATE;
        if position.first {
            (self.total, self.is_whole) = (0, true);
        }
        self.is_whole &= len <= CARRIED;
        if self.is_whole {
            self.joined[self.total..][..CARRIED].copy_from_slice(bytes);
        }
        self.total = (self.total + len).min(!PRIVATE);
        self.lens[self.parts] = len;
        self.parts += 1;
    }
}

impl NodeFlags {
    /// Adds the other members' blocks to a new `tally`.
    #[inline]
    pub fn tally(&self, waiter: &impl Waiter, tally: &mut Tally) -> Result<()> {
        let mut post = [0; WORD + CARRIED];
        tally.write(&mut post);
        let merge = |next: &mut [u8], posted: &[u8], position| {
            tally.append(posted, position);
            tally.write(next);
        };
        self.exchange(waiter, &self.ordered_steps, &mut post, |_| 0..WORD + CARRIED, merge, |_, _| Ok(()))
    }

    /// Where the blocks of `places` lie. Those are this member alone, or a run that [`Self::relay`] names.
    pub fn range_in(&self, tally: &Tally, places: Range<usize>) -> Range<usize> {
        let (mut lens, mut mine) = (&tally.lens[..tally.parts], 0..tally.total);
        for step in self.ordered_steps.iter().rev() {
            let (earlier, of_step) = lens.split_at(lens.len() - step.parts.len());
            let mut start = mine.start;
            for (part, len) in step.parts.iter().zip(of_step) {
                if part.places == places {
                    return start..start + len;
                }
                if part.holder == self.me {
                    mine = start..start + len;
                }
                start += len;
            }
            lens = earlier;
        }
        mine
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_posts_are_summed_without_wrapping(
            posts in vec((prop_oneof![9 => 0..=CARRIED, 1 => 0..PRIVATE], prop::bool::weighted(0.1), any::<u8>()), 1..=RADIX),
        ) {
            let mut tally = Tally::new(0, [0; CARRIED], false);
            for (index, &(len, is_private, byte)) in posts.iter().enumerate() {
                let mut post = [0; WORD + CARRIED];
                Tally::new(len, [byte; CARRIED], is_private).write(&mut post);
                tally.append(&post, Position { first: index == 0, mine: false });
            }
            let sum = posts.iter().map(|post| post.0 as u128).sum::<u128>();
            prop_assert_eq!(tally.total() as u128, sum.min(!PRIVATE as u128));
            prop_assert_eq!(tally.is_any_private(), posts.iter().any(|post| post.1));
            let joined = || Vec::from_iter(posts.iter().flat_map(|post| vec![post.2; post.0]));
            prop_assert_eq!(tally.blocks().map(<[u8]>::to_vec), posts.iter().all(|post| post.0 <= CARRIED).then(joined));
        }
    }
}

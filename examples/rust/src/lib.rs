//! What the examples share.
#![forbid(unsafe_code)]

pub mod heat;

/// The count at `position` on the command line.
pub fn argument(position: usize, default: usize) -> Result<usize, String> {
    let text = std::env::args().nth(position);
    text.map_or(Ok(default), |text| text.parse().map_err(|_| format!("{text:?} is not a count; use digits")))
}

/// A repeatable stream of random numbers (xorshift).
pub struct Random(u64);

impl Random {
    pub fn new(seed: usize) -> Self {
        Self((seed as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

impl Iterator for Random {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        Some(self.0)
    }
}

//! How a clock travels with a flag.
//!
//! Any word may be a flag. So ahead of each write goes the writer's clock, and its time in a row of stamps
//! that belongs to the word. Whoever reads the word then reads the row. Words share rows, and a stamp
//! arrives before its data: both can make a reader assume too much order, and never too little.

use super::Offsets;
use super::record::Time;
use crate::footprint::Footprint;
use crate::scratch::Scratch;
use oxshmem_base::error::Result;

const ROW_BITS: u32 = 12;
/// One row serves all long writes, whose last word a program may wait for.
pub const BULK: usize = 1 << ROW_BITS;
pub const ROWS: usize = BULK + 1;
const LONGEST_FLAG: u64 = 16;

pub fn row_of(place: u64) -> usize {
    ((place / 8).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - ROW_BITS)) as usize
}

/// The rows that a write stamps.
pub fn rows_of(footprint: Footprint) -> impl Iterator<Item = usize> {
    let extent = footprint.extent();
    let short = extent.end - extent.start <= LONGEST_FLAG;
    let words = if short { extent.start / 8..extent.end.div_ceil(8) } else { 0..0 };
    words.map(|word| row_of(word * 8)).chain((!short).then_some(BULK))
}

pub struct Stamps {
    scratch: Scratch,
    offsets: Offsets,
    me: usize,
    /// For each PE, the version of the clock that it has.
    sent: Vec<u64>,
    /// Room for a row, and for a clock.
    row: Vec<Time>,
    clock: Vec<Time>,
}

/// For each PE, how much of its work this one comes after.
pub struct VectorClock {
    pub times: Vec<Time>,
    /// Changes whenever another PE's time does.
    pub version: u64,
    pub sum: u64,
}

impl VectorClock {
    pub fn new(n_pes: usize) -> Self {
        Self { times: vec![0; n_pes], version: 0, sum: 0 }
    }

    pub fn tick(&mut self, me: usize) -> Time {
        self.sum += 1;
        self.times[me] += 1;
        self.times[me]
    }

    pub fn join(&mut self, other: &[Time]) {
        for (mine, &theirs) in self.times.iter_mut().zip(other).filter(|(mine, theirs)| **mine < **theirs) {
            self.sum += theirs - std::mem::replace(mine, theirs);
            self.version += 1;
        }
    }
}

impl Stamps {
    pub fn new(scratch: Scratch, offsets: Offsets) -> Self {
        let (me, zeroes) = (scratch.context().job().me, vec![0; offsets.n_pes]);
        Self { scratch, offsets, me, sent: zeroes.clone(), row: zeroes.clone(), clock: zeroes }
    }

    /// Stamps `rows` on `pe`, ahead of the default context's next operation.
    pub fn stamp(&mut self, clock: &VectorClock, pe: usize, rows: impl Iterator<Item = usize>) -> Result<()> {
        if std::mem::replace(&mut self.sent[pe], clock.version) != clock.version {
            self.scratch.write(pe, self.offsets.clock_of(self.me), &clock.times)?;
        }
        // It also keeps a later stamp from overtaking an earlier one.
        self.scratch.context().fence_unobserved();
        for row in rows {
            self.scratch.set(pe, self.offsets.stamps(row) + self.me, clock.times[self.me])?;
        }
        self.scratch.context().fence_unobserved();
        Ok(())
    }

    /// Joins the clocks of those who stamped `row` on `pe`, and returns the row.
    pub fn collect(&mut self, clock: &mut VectorClock, pe: usize, row: usize) -> Result<&[Time]> {
        self.scratch.read(pe, self.offsets.stamps(row), &mut self.row)?;
        for (writer, &stamp) in self.row.iter().enumerate() {
            if stamp > clock.times[writer] {
                self.scratch.read(pe, self.offsets.clock_of(writer), &mut self.clock)?;
                self.clock[writer] = stamp;
                clock.join(&self.clock);
            }
        }
        Ok(&self.row)
    }
}

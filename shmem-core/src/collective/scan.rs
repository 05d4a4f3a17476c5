//! Prefix sums.

use super::circle::{PAYLOAD, copy_short};
use super::fold::Fold;
use super::{Group, copy_of, load, share, store, with_payload};
use crate::error::Result;
use crate::memory::Symmetric;
use crate::observer::Collective;
use crate::transport::Completion;

/// Between nodes, gathering this much on every member beats talking to each member.
const LARGEST_GATHERED: usize = 64 << 10;
/// The private memory that a large scan works in.
const WORKSPACE: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scan {
    Inclusive,
    /// Rank 0 gets zero.
    Exclusive,
}

impl Group {
    /// # Safety
    /// Every member makes the same call, and nothing else touches the buffers meanwhile.
    pub unsafe fn scan(
        &self,
        dest: *mut u8,
        source: *const u8,
        count: usize,
        fold: Fold,
        kind: Scan,
    ) -> Result<()> {
        if let Some(device) = self.on_device(dest, source) {
            // SAFETY: the caller vouches for the call.
            return unsafe { device.fold(count, fold, Some(kind)) };
        }
        let len = count.saturating_mul(fold.element);
        let (dest, source) = self.buffers(dest, source, len)?;
        let _observed = self.observed(Collective::Scan { count, fold, kind }, dest.here(), source.here());
        let keep_mine = |rows: &mut [u8]| {
            accumulate(&mut rows[..(self.rank + 1) * len], len, fold, kind);
            // SAFETY: `dest` was checked, and the caller rules out other access.
            unsafe { store(dest, &rows[self.rank * len..][..len]) };
        };
        // SAFETY: both buffers were checked, and the caller rules out other access.
        unsafe {
            match self.total(len)? {
                0 => self.sync(),
                _ if self.nodes.is_none() && len <= PAYLOAD => with_payload(len, |total| {
                    load(total, source);
                    let (mut result, add) =
                        ([0; PAYLOAD], |into: &mut [u8], other: &[u8]| fold.onto(into, other));
                    let result = &mut result[..len];
                    if kind == Scan::Inclusive {
                        copy_short(result, total);
                    }
                    self.circle
                        .scan(self, total, add, |earlier| add(result, earlier))
                        .map(|()| store(dest, result))
                }),
                total if self.nodes.is_some() && (total <= LARGEST_GATHERED || len <= 64) => {
                    self.gather_private(&copy_of(source, len)).map(|mut rows| keep_mine(&mut rows))
                }
                _ => self.scan_share(dest, source, len, fold, kind),
            }
        }
    }

    /// Each member scans one range of the elements for all, so every byte moves twice.
    unsafe fn scan_share(
        &self,
        dest: Symmetric,
        source: Symmetric,
        len: usize,
        fold: Fold,
        kind: Scan,
    ) -> Result<()> {
        let mine = share(len, 64, self.size(), self.rank);
        let tile = (WORKSPACE / self.size()).next_multiple_of(64).max(64);
        let mut workspace = vec![0; tile.min(mine.len()) * self.size()];
        self.sync()?;
        for start in mine.clone().step_by(tile) {
            let width = tile.min(mine.end - start);
            let rows = &mut workspace[..width * self.size()];
            // SAFETY: the tile is inside the checked buffers, and the quiet completes the gets into `rows`.
            unsafe {
                for (pe, row) in self.members.iter().zip(rows.chunks_mut(width)) {
                    self.context.get_at(
                        pe,
                        row.as_mut_ptr(),
                        source.plus(start),
                        width,
                        Completion::Deferred,
                    )?;
                }
                self.context.quiet_network()?;
                accumulate(rows, width, fold, kind);
                for (pe, row) in self.members.iter().zip(rows.chunks(width)) {
                    self.context.put_at(pe, dest.plus(start), row.as_ptr(), width, Completion::Local)?;
                }
            }
        }
        self.barrier()
    }
}

/// Turns each rank's row into that rank's result.
fn accumulate(rows: &mut [u8], width: usize, fold: Fold, kind: Scan) {
    for start in (width..rows.len()).step_by(width) {
        let row = rows[start - width..start + width].as_mut_ptr();
        // SAFETY: the slice holds this row and the one before it.
        unsafe { fold.apply(row.add(width), row, row.add(width), width) };
    }
    if kind == Scan::Exclusive {
        rows.copy_within(..rows.len() - width, width);
        rows[..width].fill(0);
    }
}

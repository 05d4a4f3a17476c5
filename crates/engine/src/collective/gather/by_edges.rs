//! A collect whose members each know all the lengths, so that no other member's word can take one past its buffers.

use crate::collective::{Group, broadcast::bounds_of, store};
use crate::observer::Collective;
use oxshmem_base::{bail, error::Result, os::host::fingerprint};
use oxshmem_node::memory::Access;
use std::ops::Range;

impl Group {
    /// The block of rank `i` goes from `edges[i]` to `edges[i + 1]`. It fails if the members' edges differ.
    ///
    /// # Safety
    /// The edges rise from 0. `dest` is host memory up to the last, and `source` is as long as this member's block.
    pub unsafe fn collect_between(&self, edges: &[usize], dest: *mut u8, source: *const u8) -> Result<()> {
        let range_of = |ranks: Range<usize>| edges[ranks.start]..edges[ranks.end];
        let (len, total) = (range_of(self.rank..self.rank + 1).len(), edges[self.size()]);
        let dest = self.buffer("dest", dest, total, Access::Write)?;
        let source = self.buffer("source", source, len, Access::Read)?;
        let mut observed = self.observed(Collective::Collect { len }, dest.here(), source.here());
        let (seen, [highest, not_lowest]) = (fingerprint(edges), bounds_of(dest));
        let [most, not_least, highest, not_lowest] = self.agree_on_max([seen, !seen, highest, not_lowest])?;
        if [most, not_least] != [seen, !seen] {
            bail!("another member has other counts; pass the same on every member");
        }
        // SAFETY: every range is inside `dest`, and all members have entered.
        unsafe {
            if highest == !not_lowest && !dest.is_private() {
                self.gather_into(dest, source, total, false, range_of)?;
            } else if dest.is_private() || self.nodes.is_none() {
                self.gather_into_private(dest, source, total, &range_of)?;
            } else {
                // Leaders would take each other's symmetric `dest` to be where their own is.
                let mut all = vec![0u8; total];
                let private = self.locate("dest", all.as_mut_ptr(), total, Access::Write)?;
                self.gather_into_private(private, source, total, &range_of)?;
                store(dest, &all);
            }
        }
        observed.yields(Ok(total)).map(drop)
    }
}

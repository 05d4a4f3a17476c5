//! All-to-all with unequal sizes. Each receiver says where data goes, and each sender how much.

use super::Group;
use crate::observer::{Argument, Collective, Event};
use oxshmem_base::{error, error::Result};
use oxshmem_node::memory::{Access, not_null};
use oxshmem_node::operands::Completion::Local;
use oxshmem_node::operands::{Strided, Way};

const WORD: usize = size_of::<usize>();

/// A buffer, with an offset and a size in bytes for each member.
#[derive(Clone, Copy)]
pub struct Parts {
    pub base: *mut u8,
    pub offsets: *const usize,
    pub sizes: *mut usize,
}

impl Group {
    /// All of `dest` is symmetric, and its sizes are written. `source` may be any memory, and is only read.
    ///
    /// # Safety
    /// Every member makes the same call, the parts exist, and nothing else touches them meanwhile.
    pub unsafe fn alltoallv(&self, dest: Parts, source: Parts) -> Result<()> {
        let (table, job) = (self.total(WORD)?, self.job());
        let offsets = self.buffer("dest_offsets", dest.offsets.cast(), table, Access::Write)?;
        let sizes = self.buffer("dest_sizes", dest.sizes.cast(), table, Access::Write)?;
        // SAFETY: the caller vouches for an entry for each member.
        let entry = |table: *const usize, rank: usize| unsafe { table.add(rank).read_unaligned() };
        let given = (not_null("source_offsets", source.offsets)?, not_null("source_sizes", source.sizes)?);
        // Copied before any peer writes, since programs pass one array for both kinds of size.
        let part = |rank| {
            let (offset, len) = (entry(given.0, rank), entry(given.1, rank));
            let end = offset.checked_add(len);
            end.map(|end| offset..end).ok_or_else(|| {
                error!("entry {rank} of source_offsets and source_sizes overflows an address; check them")
            })
        };
        let outgoing = (0..self.size()).map(part).collect::<Result<Vec<_>>>()?;
        job.observers.raise(|| Event::Argument(Argument::DestTables { offsets, sizes }));
        let _observed = self.observed(Collective::Alltoallv(&outgoing), dest.base, source.base);

        // A member's offsets are ready once it has been heard from, by a message or the node's barrier.
        for rank in self.ranks_from_next() {
            let pe = self.members.pe(rank);
            if job.topology.local_rank_of(pe).is_none() {
                self.send(pe, &entry(dest.offsets, rank).to_le_bytes())?;
            }
        }
        self.node_flags.barrier(self)?;
        self.deliver_to_each(|rank, pe| {
            let (from, len, mut to) = (outgoing[rank].start, outgoing[rank].len(), [0; WORD]);
            if job.topology.local_rank_of(pe).is_some() {
                // SAFETY: the table was checked for a word from each member.
                unsafe {
                    self.context.get_at(pe, to.as_mut_ptr(), offsets.plus(self.rank * WORD), WORD, Local)?
                };
            } else {
                self.receive(pe, &mut to)?;
            }
            // SAFETY: each destination is checked, and the caller vouches for the source.
            unsafe {
                if len > 0 {
                    let there = dest.base.wrapping_add(usize::from_le_bytes(to));
                    let from = not_null("source", source.base)?.wrapping_add(from);
                    match self.context.find_move(Way::Put, there, from, Strided::single(len), pe)? {
                        Some(transfer) => self.context.make_move(transfer, Local)?,
                        None => {
                            let there = self.buffer("dest plus its offset", there, len, Access::Write)?;
                            self.context.put_at(pe, there, from, len, Local)?;
                        }
                    }
                }
                self.context.put_at(pe, sizes.plus(self.rank * WORD), (&raw const len).cast(), WORD, Local)
            }
        })
    }
}

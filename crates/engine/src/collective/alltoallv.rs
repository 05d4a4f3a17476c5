//! All-to-all with unequal sizes. Each receiver says where data goes, and each sender how much.

use super::staging::{Bytes, NO_BYTES, bytes_of};
use super::{Group, alltoall::block_of, messages::Room};
use crate::fold::{Fold, Max};
use crate::job::wait::task;
use crate::observer::{Argument, Collective, Event};
use oxshmem_base::{error, error::Result};
use oxshmem_node::memory::{Access, Symmetric, not_null};
use oxshmem_node::operands::Completion::Local;
use oxshmem_node::operands::{Strided, Way};
use std::{collections::BTreeSet, ops::Range};

const WORD: usize = size_of::<usize>();

/// A buffer, with an offset and a size in bytes for each member.
#[derive(Clone, Copy)]
pub struct Parts {
    pub base: *mut u8,
    pub offsets: *const usize,
    pub sizes: *mut usize,
}

/// The arguments of one member's call, as far as they can be checked before it hears from the others.
pub(super) struct Checked {
    pub dest: *mut u8,
    offsets: Symmetric,
    sizes: Symmetric,
    pub source: *mut u8,
    /// Copied before any peer writes, since programs pass one array for both kinds of size.
    pub outgoing: Vec<Range<usize>>,
}

/// # Safety
/// The table has an entry for `rank`.
unsafe fn entry(table: *const u8, rank: usize) -> usize {
    // SAFETY: the caller vouches for it.
    unsafe { table.cast::<usize>().add(rank).read_unaligned() }
}

impl Group {
    /// The sizes of `dest` are written. `source` is only read.
    ///
    /// # Safety
    /// Every member makes the same call, the parts exist, and nothing else touches them meanwhile.
    pub unsafe fn alltoallv(&self, dest: Parts, source: Parts) -> Result<()> {
        self.await_streams()?;
        // SAFETY: the caller vouches for the call.
        unsafe {
            let call = self.check_alltoallv(dest, source)?;
            let _observed = self.observed(Collective::Alltoallv(&call.outgoing), dest.base, source.base);
            self.alltoallv_checked(&call)
        }
    }

    /// # Safety
    /// The tables of `source` are null, or have an entry for each member.
    pub(super) unsafe fn check_alltoallv(&self, dest: Parts, source: Parts) -> Result<Checked> {
        let table = self.total(WORD)?;
        let offsets = self.locate("dest_offsets", dest.offsets.cast(), table, Access::Read)?;
        let sizes = self.locate("dest_sizes", dest.sizes.cast(), table, Access::Write)?;
        let given = (not_null("source_offsets", source.offsets)?, not_null("source_sizes", source.sizes)?);
        let part = |rank| {
            // SAFETY: the caller vouches for the entries.
            let (offset, len) = unsafe { (entry(given.0.cast(), rank), entry(given.1.cast(), rank)) };
            offset.checked_add(len).map(|end| offset..end).ok_or_else(|| {
                error!("entry {rank} of source_offsets and source_sizes overflows an address; check them")
            })
        };
        let outgoing = (0..self.size()).map(part).collect::<Result<Vec<_>>>()?;
        self.job().observers.raise(|| Event::Argument(Argument::DestTables { offsets, sizes }));
        Ok(Checked { dest: dest.base, offsets, sizes, source: source.base, outgoing })
    }

    /// # Safety
    /// As for [`Self::alltoallv`].
    pub(super) unsafe fn alltoallv_checked(&self, call: &Checked) -> Result<()> {
        let (job, &Checked { offsets, sizes, .. }) = (self.job(), call);
        // A sender names the others' `dest` by its own. One that sends nothing may pass NULL.
        let needs_dest = !call.dest.is_null() || call.outgoing.iter().any(|part| !part.is_empty());
        let is_on_device = job.device.get().is_some_and(|device| device.holds(call.dest));
        let is_private = offsets.is_private()
            || sizes.is_private()
            || (needs_dest && !is_on_device && self.is_private_dest(call.dest));

        // A member's offsets are ready once it has been heard from, by a message or the node's barrier.
        for rank in self.ranks_from_next() {
            let pe = self.members.pe(rank);
            if job.topology.local_rank_of(pe).is_none() {
                // SAFETY: the table was checked for a word from each member.
                let offset = unsafe { entry(offsets.here(), rank) };
                self.send(pe, &Room { offset, is_private }.to_bytes())?;
            }
        }
        let is_staged = self.node_flags.any(self, is_private, || {})?;
        let mut by_messages = BTreeSet::new();
        self.deliver_to_each(|rank, pe| {
            let (from, len, mut to) = (call.outgoing[rank].start, call.outgoing[rank].len(), 0usize);
            if job.topology.local_rank_of(pe).is_none() {
                let room = Room::read(pe, &self.next_message(pe)?)?;
                to = room.offset;
                if is_private || room.is_private {
                    by_messages.insert(rank);
                    return Ok(());
                }
            } else if is_staged {
                return Ok(());
            } else {
                // SAFETY: the table was checked for a word from each member.
                unsafe {
                    self.context.get_at(
                        pe,
                        (&raw mut to).cast(),
                        offsets.plus(self.rank * WORD),
                        WORD,
                        Local,
                    )?
                };
            }
            // SAFETY: each destination is checked, and the caller vouches for the source.
            unsafe {
                if len > 0 {
                    let there = call.dest.wrapping_add(to);
                    let from = not_null("source", call.source)?.wrapping_add(from);
                    // A task has host memory only, and may be on a thread that must not call the driver.
                    let on_device = match task::is_inside() {
                        true => None,
                        false => self.context.find_move(Way::Put, there, from, Strided::single(len), pe)?,
                    };
                    match on_device {
                        Some(transfer) => self.context.make_move(transfer, Local)?,
                        None => {
                            let there =
                                job.memory.locate("dest plus its offset", there, len, Access::Write)?;
                            self.context.put_at(pe, there, from, len, Local)?;
                        }
                    }
                }
                self.context.put_at(pe, sizes.plus(self.rank * WORD), (&raw const len).cast(), WORD, Local)
            }
        })?;
        if is_staged || !by_messages.is_empty() {
            // SAFETY: the caller vouches for the parts.
            unsafe { self.alltoallv_private(call, is_staged, &by_messages)? };
        }
        Ok(())
    }

    /// Moves the sizes, and then the parts, among the members on this node if it `is_staged`, and between this one
    /// and those that it reaches `by_messages`.
    #[cold]
    unsafe fn alltoallv_private(
        &self,
        call: &Checked,
        is_staged: bool,
        by_messages: &BTreeSet<usize>,
    ) -> Result<()> {
        let ranks = if is_staged { self.ranks_on_node() } else { Vec::new() };
        // SAFETY: this function's callers vouch for the bytes.
        let exchange = |longest, outgoing: &dyn Fn(usize) -> Bytes, incoming: &dyn Fn(usize) -> Bytes| unsafe {
            if is_staged {
                self.alltoall_staged(longest, &|place| outgoing(ranks[place]), &|place| {
                    incoming(ranks[place])
                })?;
            }
            self.alltoall_by_messages(&|rank| by_messages.contains(&rank), outgoing, incoming)
        };
        let lens = Vec::from_iter(call.outgoing.iter().map(Range::len));
        let size_for = |rank| block_of(lens.as_ptr().cast(), WORD, rank);
        exchange(WORD, &size_for, &|rank| block_of(call.sizes.here(), WORD, rank))?;

        let part = |role, base: *mut u8, offset, len, access| {
            let start = if base.is_null() { base } else { base.wrapping_add(offset) };
            self.locate(role, start, len, access).map(|start| bytes_of(start, 0..len))
        };
        let mut parts = vec![[NO_BYTES; 2]; self.size()];
        for &rank in ranks.iter().chain(by_messages) {
            // SAFETY: both tables were checked for a word from each member.
            let (offset, len) = unsafe { (entry(call.offsets.here(), rank), entry(call.sizes.here(), rank)) };
            parts[rank] = [
                part("source", call.source, call.outgoing[rank].start, lens[rank], Access::Read)?,
                part("dest plus its offset", call.dest, offset, len, Access::Write)?,
            ];
        }
        let mut longest = ranks.iter().map(|&rank| lens[rank] as u64).max().unwrap_or(0).to_ne_bytes();
        if is_staged {
            self.node_flags
                .reduce(self, &mut longest, |into, other| Fold::of::<u64, Max>().onto(into, other))?;
        }
        exchange(u64::from_ne_bytes(longest) as usize, &|rank| parts[rank][0], &|rank| parts[rank][1])
    }
}

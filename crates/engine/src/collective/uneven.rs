//! An all-to-all of unequal parts whose receivers know their lengths.
//!
//! Invariant: a member touches only its own two buffers, and that same `dest` on the others, whatever they send.
//! [`alltoallv`](super::alltoallv) takes the senders' word for the lengths, which the safe API cannot.

use super::alltoall::block_of;
use super::staging::{Bytes, bytes_of};
use super::{Group, Parts, Started, broadcast::bounds_of};
use crate::observer::{Collective, Event, new_request_number};
use oxshmem_base::{bail, call::Entry, error::Result};
use oxshmem_node::memory::{Access, Symmetric};
use oxshmem_node::operands::Completion;
use std::{ops::Range, sync::Arc};

/// A buffer whose parts lie end to end, one for each member. All are in bytes.
struct Side {
    bytes: Bytes,
    buffer: Symmetric,
    offsets: Vec<usize>,
    lens: Vec<usize>,
}

impl Side {
    fn total(&self) -> usize {
        self.lens.iter().sum()
    }

    fn part(&self, rank: usize) -> Bytes {
        bytes_of(self.buffer, self.offsets[rank]..self.offsets[rank] + self.lens[rank])
    }

    fn tables(&self) -> Parts {
        Parts {
            base: self.bytes.cast(),
            offsets: self.offsets.as_ptr(),
            sizes: self.lens.as_ptr().cast_mut(),
        }
    }
}

/// One member's arguments. The checker knows their addresses, so they must last until it hears of the call's end.
pub struct Uneven {
    dest: Side,
    source: Side,
}

// SAFETY: it never changes, and whoever runs the collective vouches for the buffers, whatever the thread.
unsafe impl Send for Uneven {}
// SAFETY: as above.
unsafe impl Sync for Uneven {}

impl Uneven {
    /// Each side is a buffer in host memory, and the edges of its parts, which rise from 0 and stay inside it.
    pub fn new(group: &Group, dest: (Bytes, &[usize]), source: (Bytes, &[usize])) -> Result<Self> {
        let side = |role, (bytes, edges): (Bytes, &[usize]), access| {
            assert!(edges.len() == group.size() + 1 && edges[group.size()] <= bytes.len());
            Result::Ok(Side {
                bytes,
                buffer: group.locate(role, bytes.cast(), bytes.len(), access)?,
                offsets: edges[..group.size()].to_vec(),
                lens: edges.windows(2).map(|pair| pair[1] - pair[0]).collect(),
            })
        };
        Ok(Self { dest: side("dest", dest, Access::Write)?, source: side("source", source, Access::Read)? })
    }

    /// Tells observers of the tables, and returns the rest of what their event needs.
    fn announce(&self, group: &Group) -> Result<Vec<Range<usize>>> {
        if !group.job().observers.any() {
            return Ok(Vec::new());
        }
        // SAFETY: the tables have an entry for each member, and the check writes none.
        Ok(unsafe { group.check_alltoallv(self.dest.tables(), self.source.tables())? }.outgoing)
    }
}

impl Group {
    /// It fails if a member sends another length than this one expects.
    ///
    /// # Safety
    /// The call was made for this group, and its buffers are valid.
    pub unsafe fn alltoall_uneven(&self, call: &Uneven) -> Result<()> {
        self.await_streams()?;
        let (outgoing, [dest, source]) = (call.announce(self)?, [&call.dest, &call.source]);
        let _observed =
            self.observed(Collective::Alltoallv(&outgoing), dest.bytes.cast(), source.bytes.cast());
        // SAFETY: the caller vouches for the call.
        unsafe { self.move_uneven(call) }
    }

    /// [`Self::start`] for [`Self::alltoall_uneven`].
    ///
    /// # Safety
    /// As for both.
    pub unsafe fn start_uneven(self: &Arc<Self>, entry: Entry, call: Arc<Uneven>) -> Result<Started> {
        let (job, outgoing) = (self.job(), call.announce(self)?);
        let request = job.settings.check.then(new_request_number);
        let preludes = match job.observers.any() {
            true => job.observers.start_collective(Event::CollectiveStarted {
                group: self.for_event(),
                kind: Collective::Alltoallv(&outgoing),
                dest: call.dest.bytes.cast(),
                source: call.source.bytes.cast(),
                request,
            }),
            false => Vec::new(),
        };
        let is_long = call.source.total().max(call.dest.total()) >= super::start::SMALLEST_LONG;
        let body = move |group: &Self| {
            preludes.into_iter().try_for_each(|prelude| prelude(group.for_event()))?;
            // SAFETY: the caller vouches for the call.
            unsafe { group.move_uneven(&call) }
        };
        let number = self.take_number();
        self.enqueue(number, entry, Box::new(body), is_long);
        Ok(Started { number, request })
    }

    unsafe fn move_uneven(&self, Uneven { dest, source }: &Uneven) -> Result<()> {
        // For each member: the length that it is sent, and where its own part is to go.
        let told = Vec::from_iter(source.lens.iter().zip(&dest.offsets).map(|(&len, &offset)| [len, offset]));
        let mut heard = vec![[0usize; 2]; self.size()];
        let (pair, from, to) = (size_of::<[usize; 2]>(), told.as_ptr().cast(), heard.as_mut_ptr().cast());
        // SAFETY: both tables have a pair for each member.
        unsafe {
            self.pass_parts(pair, &|rank| block_of(from, pair, rank), &|rank| block_of(to, pair, rank))?
        };
        if let Some(rank) = (0..self.size()).find(|&rank| heard[rank][0] != dest.lens[rank]) {
            bail!(
                "member {rank} sends {} bytes where this one expects {}; make the members' counts match",
                heard[rank][0],
                dest.lens[rank]
            );
        }
        let own_longest = source.lens.iter().max().map_or(0, |&len| len as u64);
        let [highest, not_lowest] = bounds_of(dest.buffer);
        let [longest, highest, not_lowest, fullest, not_shortest] = self.agree_on_max([
            own_longest,
            highest,
            not_lowest,
            dest.total() as u64,
            !(dest.bytes.len() as u64),
        ])?;
        if highest != !not_lowest || dest.buffer.is_private() || fullest > !not_shortest {
            // SAFETY: the caller vouches for the buffers.
            return unsafe {
                self.pass_parts(longest as usize, &|rank| source.part(rank), &|rank| dest.part(rank))
            };
        }
        // All have the same symmetric `dest`, so each part is copied only once.
        self.deliver_to_each(|rank, pe| {
            let (part, [_, offset]) = (source.part(rank), heard[rank]);
            if offset.saturating_add(part.len()) > dest.bytes.len() {
                bail!(
                    "member {rank} is in another collective; make the same calls in the same order on each"
                );
            } else if part.is_empty() {
                return Ok(());
            }
            // SAFETY: the range is inside `dest`, and the caller vouches for the source.
            unsafe {
                self.context.put_at(pe, dest.buffer.plus(offset), part.cast(), part.len(), Completion::Local)
            }
        })
    }

    /// An all-to-all in which no member touches another's buffers. The functions take ranks.
    ///
    /// # Safety
    /// The bytes are valid.
    unsafe fn pass_parts(
        &self,
        longest: usize,
        outgoing: &dyn Fn(usize) -> Bytes,
        incoming: &dyn Fn(usize) -> Bytes,
    ) -> Result<()> {
        let ranks = self.ranks_on_node();
        // SAFETY: the caller vouches for the bytes, and neither step leaves them.
        unsafe {
            self.alltoall_staged(longest, &|place| outgoing(ranks[place]), &|place| incoming(ranks[place]))?;
            self.alltoall_by_messages(&|_| true, outgoing, incoming)
        }
    }
}

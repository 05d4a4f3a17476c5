//! Puts, gets and accumulates of many blocks, and requests for their completion.

use super::{Context, Route, grid::Grid};
use crate::observer::{Event, Shape, Underway};
use crate::{job::Job, job::wait::Awaited};
use oxshmem_base::error::Result;
use oxshmem_net::{Channel, Ticket};
use oxshmem_node::accumulate::{Adder, Scale};
use oxshmem_node::memory::{Access, Symmetric, not_null};
use oxshmem_node::operands::{Completion, Strided};
use oxshmem_node::{shm, stripes::StripeLock};
use std::sync::Arc;

/// Blocks of this size travel one by one, from where they are. Smaller ones are packed.
pub(super) const UNPACKED: usize = 4096;

#[derive(Clone, Copy)]
pub enum Action {
    Put,
    Get,
    /// `dest += scale * source`, atomic for each element against other accumulates of its type.
    Accumulate(Scale),
}

/// What a transfer moves. For an accumulate, every block is a whole number of elements.
#[derive(Clone, Copy)]
pub enum Blocks<'a> {
    One {
        dest: *mut u8,
        source: *const u8,
        len: usize,
    },
    Grid {
        dest: *mut u8,
        source: *const u8,
        grid: &'a Grid,
    },
    /// Pairs of addresses, each of `len` bytes.
    Vector {
        dests: &'a [*mut u8],
        sources: &'a [*const u8],
        len: usize,
    },
}

impl Blocks<'_> {
    fn is_empty(&self) -> bool {
        match *self {
            Self::One { len, .. } => len == 0,
            Self::Grid { grid, .. } => grid.is_empty(),
            Self::Vector { dests, len, .. } => len == 0 || dests.is_empty(),
        }
    }
}

/// What tells the caller that the local buffer is free again, or filled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FinishedBy {
    Return,
    Request,
    Quiet,
}

/// A transfer that still needs its local buffer. Dropping this leaves it to the next quiet.
#[derive(Clone)]
pub struct Request {
    /// `None` for the default channel.
    channel: Option<Arc<dyn Channel>>,
    ticket: Ticket,
}

impl Request {
    fn channel<'a>(&'a self, job: &'a Job) -> &'a dyn Channel {
        self.channel.as_deref().unwrap_or_else(|| job.network().default_channel())
    }

    pub fn is_complete(&self, job: &Job) -> Result<bool> {
        job.progress()?;
        let complete = self.channel(job).is_due(self.ticket);
        if !complete {
            job.after_empty_poll();
        }
        Ok(complete)
    }

    pub fn wait(&self, job: &Job) -> Result<()> {
        self.channel(job).await_due(self.ticket, job)
    }
}

impl Context {
    /// Returns once the local buffer is free again, or filled.
    ///
    /// # Safety
    /// The local side of `blocks` is valid, and writable for a get.
    pub unsafe fn transfer_blocks(&self, action: Action, blocks: Blocks<'_>, rank: i32) -> Result<()> {
        // SAFETY: the caller vouches for the local side until this returns.
        unsafe { self.start_blocks(action, blocks, rank, FinishedBy::Return) }.map(drop)
    }

    /// Gives a request if `finished_by` asks for one and the transfer has not yet completed locally.
    ///
    /// # Safety
    /// As for [`Self::transfer_blocks`], until the transfer ends.
    pub unsafe fn start_blocks(
        &self,
        action: Action,
        blocks: Blocks<'_>,
        rank: i32,
        finished_by: FinishedBy,
    ) -> Result<Option<Request>> {
        let pe = self.members.resolve("PE", rank)?;
        if blocks.is_empty() {
            return Ok(None);
        }
        // SAFETY: the caller vouches for the local side.
        if self.job.device.get().is_some() && unsafe { self.blocks_on_device(action, blocks, pe)? } {
            return Ok(None);
        }
        let _observed = if self.job.observers.any() {
            self.observe_blocks(action, blocks, pe, finished_by)?
        } else {
            None
        };
        // SAFETY: each remote block is checked before its use, and the caller vouches for the local ones.
        unsafe {
            match (action, blocks) {
                (Action::Accumulate(scale), Blocks::Vector { .. }) => {
                    self.accumulate_vector(scale, blocks, pe)?
                }
                _ => self.each_row(action, blocks, |remote, local, row| {
                    self.start_row(action, pe, remote, local, row)
                })?,
            }
        }
        if finished_by == FinishedBy::Quiet || self.job.topology.local_rank_of(pe).is_some() {
            return Ok(None);
        }
        let Some(channel) = self.open_channel() else { return Ok(None) };
        let Some(ticket) = channel.ticket(pe, matches!(action, Action::Get)) else { return Ok(None) };
        if finished_by == FinishedBy::Return {
            return channel.await_due(ticket, &*self.job).map(|()| None);
        }
        Ok(Some(Request { channel: self.own_channel.as_ref().and_then(|own| own.get().cloned()), ticket }))
    }

    /// Raises an event for each row or block. The last one lasts until the result is dropped.
    #[cold]
    fn observe_blocks(
        &self,
        action: Action,
        blocks: Blocks<'_>,
        pe: usize,
        finished_by: FinishedBy,
    ) -> Result<Option<Underway<'_>>> {
        // No event marks the end of a request, so to tools its transfer is over at once.
        let completion =
            if finished_by == FinishedBy::Quiet { Completion::Deferred } else { Completion::Local };
        let mut last = None;
        self.each_row(action, blocks, |remote, local, row| {
            let shape = if row.count == 1 { Shape::Contiguous(row.block) } else { Shape::Strided(row) };
            let transfer = self.transfer(pe, remote, local, shape, completion);
            drop(last.take());
            last = Some(self.job.observers.during(|| match action {
                Action::Put => Event::Put(transfer),
                Action::Get => Event::Get(transfer),
                Action::Accumulate(scale) => Event::Accumulate(transfer, scale.number),
            }));
            Ok(())
        })?;
        Ok(last)
    }

    /// The symmetric side, checked for `len` bytes from offset `start`, and the local side.
    #[inline]
    fn sides(
        &self,
        action: Action,
        dest: *mut u8,
        source: *const u8,
        start: isize,
        len: usize,
    ) -> Result<(Symmetric, *mut u8)> {
        let locate = |role, first: *const u8, access| {
            let lowest = if first.is_null() { first } else { first.wrapping_offset(start) };
            self.job.memory.locate(role, lowest, len, access).map(|lowest| lowest.offset(-start))
        };
        Ok(match action {
            Action::Get => (locate("source", source, Access::Read)?, not_null("dest", dest)?),
            _ => (locate("dest", dest, Access::Write)?, not_null("source", source)?),
        })
    }

    /// Visits each row or block, once its symmetric side is checked, with its remote and its local start.
    #[inline]
    fn each_row(
        &self,
        action: Action,
        blocks: Blocks<'_>,
        mut visit: impl FnMut(Symmetric, *mut u8, Strided) -> Result<()>,
    ) -> Result<()> {
        let mut block = |dest, source, len| {
            let (remote, local) = self.sides(action, dest, source, 0, len)?;
            visit(remote, local, Strided::single(len))
        };
        let (dest, source, grid) = match blocks {
            Blocks::One { dest, source, len } => return block(dest, source, len),
            Blocks::Vector { dests, sources, len } => {
                return dests.iter().zip(sources).try_for_each(|(&dest, &source)| block(dest, source, len));
            }
            Blocks::Grid { dest, source, grid } => (dest, source, grid),
        };
        let reads = matches!(action, Action::Get);
        let extent = if reads { &grid.source_extent } else { &grid.dest_extent };
        let ((remote, local), row) =
            (self.sides(action, dest, source, extent.start, extent.len())?, grid.row());
        grid.each_row(|to, from| {
            let (far, near) = if reads { (from, to) } else { (to, from) };
            visit(remote.offset(far), local.wrapping_offset(near), row)
        })
    }

    unsafe fn accumulate_vector(&self, scale: Scale, blocks: Blocks<'_>, pe: usize) -> Result<()> {
        let (mut adder, mut far, mut way) = (None, Vec::new(), None);
        self.each_row(Action::Accumulate(scale), blocks, |dest, source, row| {
            match self.route(pe, dest)? {
                // SAFETY: the remote block was checked, and the caller vouches for the local one. A neighbour is
                // never reached by the network, so no lock is held over its wait.
                Route::Mapped(there) => unsafe {
                    let adder = adder.get_or_insert_with(|| self.adder(pe, scale));
                    adder.add(dest.place(), there, source, row.block)?
                },
                Route::Served(dest) => {
                    // The owner's thread may need the lock.
                    adder = None;
                    // SAFETY: as above.
                    unsafe { dest.put(source, row, Some(scale))? };
                }
                Route::Network(channel, _) => {
                    way = Some((channel, row.block));
                    far.push((dest.place(), source.cast_const()));
                }
            }
            Ok(())
        })?;
        // SAFETY: as above.
        way.map_or(Ok(()), |(channel, len)| unsafe {
            channel.accumulate_vector(pe, &far, len, scale, &*self.job)
        })
    }

    /// # Safety
    /// Every block of `row` was checked at `remote`, and is valid at `local`.
    #[inline]
    unsafe fn start_row(
        &self,
        action: Action,
        pe: usize,
        remote: Symmetric,
        local: *mut u8,
        row: Strided,
    ) -> Result<()> {
        use Completion::Deferred;
        // SAFETY: the caller vouches for both sides.
        unsafe {
            match (self.route(pe, remote)?, action) {
                (Route::Mapped(there), Action::Put) => shm::copy_strided(there, local, row),
                (Route::Mapped(there), Action::Get) => shm::copy_strided(local, there, row),
                (Route::Mapped(there), Action::Accumulate(scale)) => {
                    self.adder(pe, scale).add_strided(remote.place(), there, local, row)?;
                }
                (Route::Served(there), Action::Put) => there.put(local, row, None)?,
                (Route::Served(there), Action::Get) => there.get(local, row)?,
                (Route::Served(there), Action::Accumulate(scale)) => there.put(local, row, Some(scale))?,
                (Route::Network(..), Action::Put) if row.count == 1 || row.block >= UNPACKED => {
                    for (to, from) in row.offsets() {
                        self.put_at(pe, remote.offset(to), local.offset(from), row.block, Deferred)?;
                    }
                }
                (Route::Network(channel, to), Action::Put) => channel.put_strided(to, local, row)?,
                (Route::Network(channel, from), Action::Get) => {
                    channel.get_strided(from, local, row, Deferred)?
                }
                (Route::Network(channel, to), Action::Accumulate(scale)) => {
                    channel.accumulate(to, local, row, scale)?
                }
            }
        }
        Ok(())
    }

    fn adder(&self, neighbour: usize, scale: Scale) -> Adder<'_, impl FnMut(&StripeLock) -> Result<()>> {
        let job = &*self.job;
        let local_rank = job.topology.local_rank_of(neighbour).expect("a mapped PE is a neighbour");
        // The wait serves the network, whose handler takes these locks, so it must not end with one held.
        Adder::new(&job.node_shared, local_rank, scale, |lock: &StripeLock| {
            lock.holder().map_or(Ok(()), |holder| {
                job.wait(Awaited::Service(job.topology.neighbours[holder]), || lock.holder() != Some(holder))
            })
        })
    }
}

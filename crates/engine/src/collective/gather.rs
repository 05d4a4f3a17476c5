//! Allgather: `collect`, `fcollect`, and the library's own gathers in private memory.

mod by_edges;

use super::Movement;
use super::link::Nodes;
use super::node_flags::{CARRIED, PAYLOAD, RADIX, Tally};
use super::staging::{NO_BYTES, bytes_of};
use super::{Group, TILE, load, store, with_payload};
use crate::fold::{Fold, Or};
use crate::observer::Collective;
use bytemuck::Pod;
use oxshmem_base::{error::Result, pieces};
use oxshmem_node::memory::{Access, Symmetric};
use oxshmem_node::shm;
use std::ops::Range;

/// Up to this block size, many members pass runs of blocks along the butterfly. Writing each block to
/// every member would touch a line per member, and share that line with other writers.
const LARGEST_RELAYED: usize = 128;

impl Group {
    /// # Safety
    /// Every member makes the same call, and nothing else touches the buffers meanwhile.
    #[inline]
    pub unsafe fn fcollect(&self, dest: *mut u8, source: *const u8, block: usize) -> Result<()> {
        let total = self.total(block)?;
        // SAFETY: the caller vouches for the call.
        if unsafe { self.ran_beside_kernels(dest, source, || Movement::Fcollect(block))? } {
            return Ok(());
        }
        if let Some(device) = self.on_device(dest, source) {
            // SAFETY: the caller vouches for the call.
            return unsafe { device.gather(self.rank * block, block, total) };
        }
        let dest = self.buffer("dest", dest, total, Access::Write)?;
        let source = self.locate("source", source, block, Access::Read)?;
        let _observed = self.observed(Collective::Fcollect { block }, dest.here(), source.here());
        // SAFETY: both buffers were checked, and the caller rules out other access.
        unsafe {
            if block <= PAYLOAD && self.is_one_step() {
                self.post_from(source, block);
                shm::copy(dest.plus(self.rank * block).here(), source.here(), block);
                return self.node_flags.await_posts(self, block, |rank, posted| {
                    posted.inspect(|posted| store(dest.plus(rank * block), posted));
                });
            }
            if total <= PAYLOAD && self.nodes.is_none() {
                return self.gather_small(source, block, |all| store(dest, all));
            }
            // A short block is copied here while the others enter.
            let early = self.nodes.is_none() && self.size() > 1 && block <= TILE;
            let is_private = self.node_flags.any(self, dest.is_private(), || {
                if early {
                    shm::copy(dest.plus(self.rank * block).here(), source.here(), block);
                }
            })?;
            let range_of = |ranks: Range<usize>| ranks.start * block..ranks.end * block;
            if is_private {
                return self.gather_into_private(dest, source, total, &range_of);
            }
            self.gather_into(dest, source, total, early, range_of)
        }
    }

    /// # Safety
    /// As for [`Self::fcollect`], but `len` may differ between members.
    pub unsafe fn collect(&self, dest: *mut u8, source: *const u8, len: usize) -> Result<()> {
        if let Some(device) = self.on_device(dest, source) {
            // SAFETY: the caller vouches for the call.
            return unsafe { device.collect(len) };
        }
        let source = self.buffer("source", source, len, Access::Read)?;
        let mut observed = self.observed(Collective::Collect { len }, dest, source.here());
        // SAFETY: `source` was checked, and the caller rules out other access.
        let total = unsafe {
            if self.nodes.is_none() {
                self.collect_on_node(dest, source, len)
            } else {
                self.collect_by_edges(dest, source, len)
            }
        };
        observed.yields(total).map(drop)
    }

    /// Returns the bytes collected.
    #[inline]
    unsafe fn collect_on_node(&self, dest: *mut u8, source: Symmetric, len: usize) -> Result<usize> {
        let mut block = [0; CARRIED];
        if let Some(block) = block.get_mut(..len) {
            // SAFETY: the caller vouches for `source`.
            unsafe { load(block, source) };
        }
        let mut tally = Tally::new(len, block, self.is_private_dest(dest));
        self.node_flags.tally(self, &mut tally)?;
        let total = tally.total();
        self.collect_limit.check(dest, total)?;
        let dest = self.buffer("dest", dest, total, Access::Write)?;
        // SAFETY: `dest` was checked too.
        unsafe {
            match tally.blocks() {
                Some(all) => store(dest, all),
                // A tally does not say where each block lies.
                None if tally.is_any_private()
                    || (self.sockets_for(total).is_some() && !self.is_relayed(total)) =>
                {
                    return self.collect_by_edges(dest.here(), source, len);
                }
                None => self.gather_into(dest, source, total, false, |ranks| {
                    self.node_flags.range_in(&tally, ranks)
                })?,
            }
        }
        Ok(total)
    }

    unsafe fn collect_by_edges(&self, dest: *mut u8, source: Symmetric, len: usize) -> Result<usize> {
        let blocks = self.gather_values([len, self.is_private_dest(dest).into()])?;
        let edges = edges_of(blocks.iter().map(|&[len, _]| len));
        let (total, range_of) =
            (edges[self.size()], |ranks: Range<usize>| edges[ranks.start]..edges[ranks.end]);
        self.collect_limit.check(dest, total)?;
        let dest = self.buffer("dest", dest, total, Access::Write)?;
        // SAFETY: `dest` was checked, and the caller vouches for `source`.
        unsafe {
            if blocks.iter().any(|&[_, is_private]| is_private != 0) {
                self.gather_into_private(dest, source, total, &range_of)?;
            } else {
                self.gather_into(dest, source, total, false, range_of)?;
            }
        }
        Ok(total)
    }

    /// For a `dest` whose length is not known yet.
    #[inline(always)]
    pub(super) fn is_private_dest(&self, dest: *mut u8) -> bool {
        self.job().memory.find(dest, 1, Access::Write).is_none()
    }

    /// Where each member's block starts when all lie end to end, and where the last one ends.
    pub fn edges_of_blocks(&self, len: usize) -> Result<Vec<usize>> {
        Ok(edges_of(self.gather_values(len)?.into_iter()))
    }

    /// Hands `take` the blocks of the members on this node, which together fit a payload.
    ///
    /// # Safety
    /// `source` was checked for `block` bytes.
    #[inline(never)]
    pub(super) unsafe fn gather_small(
        &self,
        source: Symmetric,
        block: usize,
        take: impl FnOnce(&mut [u8]),
    ) -> Result<()> {
        with_payload(block * self.node_flags.size(), |all| {
            // SAFETY: the caller vouches for `source`.
            unsafe { load(&mut all[self.node_flags.me() * block..][..block], source) };
            self.node_flags.gather(self, all, block).map(|()| take(all))
        })
    }

    #[inline(always)]
    fn is_relayed(&self, total: usize) -> bool {
        self.size() > RADIX && total <= self.size() * LARGEST_RELAYED
    }

    /// Every member's `source` goes to every `dest`, where the blocks of some ranks fill their `range_of`.
    /// The members on this node are known to have entered.
    #[inline]
    unsafe fn gather_into(
        &self,
        dest: Symmetric,
        source: Symmetric,
        total: usize,
        has_own: bool,
        range_of: impl Fn(Range<usize>) -> Range<usize>,
    ) -> Result<()> {
        let mine = range_of(self.rank..self.rank + 1);
        // SAFETY: the caller vouches for the buffers, and the members' ranges do not overlap.
        let write_part_to = |place, start: usize, len| unsafe {
            self.write_to(place, dest.plus(mine.start + start), source.plus(start).here(), len)
        };
        let write_to = |place| write_part_to(place, 0, mine.len());
        let Some(nodes) = &self.nodes else {
            let is_relayed = self.is_relayed(total);
            if let Some(sockets) = self.sockets_for(total).filter(|_| !is_relayed) {
                // SAFETY: the caller vouches for the buffers and the members, and a barrier follows.
                unsafe { self.gather_by_socket(sockets, dest, source, &|rank| range_of(rank..rank + 1))? };
            } else if !is_relayed {
                for (start, len) in pieces(0..mine.len(), TILE) {
                    let mut places = self.ranks_from_next().take(self.size() - usize::from(has_own));
                    places.try_for_each(|place| write_part_to(place, start, len))?;
                }
            } else {
                write_to(self.rank)?;
                self.node_flags.relay(self, |holder, ranks| {
                    let run = if holder == self.rank { 0..0 } else { range_of(ranks.clone()) };
                    let start = dest.plus(run.start);
                    // SAFETY: the run is inside `dest`, and its holder leaves it alone until the barrier.
                    unsafe { self.read_from(holder, start.here(), start, run.len()) }
                })?;
            }
            return self.node_flags.barrier(self);
        };
        write_to(0)?;
        self.node_flags.barrier(self)?;
        // SAFETY: the caller vouches for `dest` and the ranges.
        unsafe { self.gather_nodes(nodes, dest, total, &range_of) }
    }

    /// [`Self::gather_into`], if a `dest` on this node may be private. The blocks of single ranks have a `range_of`.
    #[cold]
    unsafe fn gather_into_private(
        &self,
        dest: Symmetric,
        source: Symmetric,
        total: usize,
        range_of: &dyn Fn(Range<usize>) -> Range<usize>,
    ) -> Result<()> {
        let blocks = Vec::from_iter(self.ranks_on_node().into_iter().map(|rank| range_of(rank..rank + 1)));
        let (me, longest) = (self.node_flags.me(), blocks.iter().map(Range::len).max().unwrap_or(0));
        let receives = self.nodes.is_none() || me == 0;
        let into = |place: usize| if receives { bytes_of(dest, blocks[place].clone()) } else { NO_BYTES };
        // SAFETY: the caller vouches for the buffers and the ranges.
        unsafe {
            self.gather_staged(longest, bytes_of(source, 0..blocks[me].len()), &into)?;
            self.nodes.as_ref().map_or(Ok(()), |nodes| self.gather_nodes(nodes, dest, total, range_of))
        }
    }

    /// Each leader's `dest` holds its node's blocks.
    unsafe fn gather_nodes(
        &self,
        nodes: &Nodes,
        dest: Symmetric,
        total: usize,
        range_of: &dyn Fn(Range<usize>) -> Range<usize>,
    ) -> Result<()> {
        if let Some(link) = self.link_of_leader(nodes) {
            // SAFETY: the caller vouches for `dest`, and the members' ranges lie inside it.
            unsafe { link.allgather(dest, total, |rank| range_of(rank..rank + 1))? };
        }
        // SAFETY: the caller vouches for `dest`.
        unsafe { self.spread_result(dest, total) }
    }

    /// The blocks of the members on this node, by place. All pass the same length.
    fn gather_blocks_on_node(&self, mine: &[u8]) -> Result<Vec<u8>> {
        self.await_streams()?;
        let mut all = vec![0; mine.len() * self.node_flags.size()];
        all[self.node_flags.me() * mine.len()..][..mine.len()].copy_from_slice(mine);
        for window in all.chunks_mut(PAYLOAD) {
            self.node_flags.reduce(self, window, |into, other| Fold::of::<u8, Or>().onto(into, other))?;
        }
        Ok(all)
    }

    /// Every member's value, by rank.
    pub fn gather_values<T: Pod>(&self, mine: T) -> Result<Vec<T>> {
        self.gather_private(bytemuck::bytes_of(&mine)).map(values)
    }

    /// The values of the members on this node, by place.
    pub fn gather_on_node<T: Pod>(&self, mine: T) -> Result<Vec<T>> {
        self.gather_blocks_on_node(bytemuck::bytes_of(&mine)).map(values)
    }

    /// Every member's block, by rank. All pass the same length.
    pub(super) fn gather_private(&self, mine: &[u8]) -> Result<Vec<u8>> {
        let (block, mut held) = (mine.len(), self.gather_blocks_on_node(mine)?);
        let Some(nodes) = self.nodes.as_ref().filter(|_| block > 0) else { return Ok(held) };
        let mut all = vec![0; block * self.size()];
        if let Some(link) = self.link_of_leader(nodes) {
            // `held` has the blocks of this node, then of the nodes after it.
            for (to, from, count) in link.bruck_steps() {
                let (len_from, end) = (|first| link.ranks_on(first, count).count() * block, held.len());
                held.resize(end + len_from(from), 0);
                let (old, new) = held.split_at_mut(end);
                link.exchange(to, &old[..len_from(link.me)], from, new)?;
            }
            for (rank, data) in link.ranks_on(link.me, link.count).zip(held.chunks(block)) {
                all[rank * block..][..block].copy_from_slice(data);
            }
        }
        all.chunks_mut(PAYLOAD).try_for_each(|window| self.node_flags.broadcast(self, 0, window))?;
        Ok(all)
    }
}

fn edges_of(lens: impl Iterator<Item = usize>) -> Vec<usize> {
    let ends = lens.scan(0usize, |end, len| {
        *end = end.saturating_add(len);
        Some(*end)
    });
    [0].into_iter().chain(ends).collect()
}

fn values<T: Pod>(bytes: Vec<u8>) -> Vec<T> {
    bytes.chunks(size_of::<T>()).map(bytemuck::pod_read_unaligned).collect()
}

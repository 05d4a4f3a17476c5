//! All-to-all.

use super::link::{Leaders, Nodes};
use super::node_flags::{PAYLOAD, RADIX};
use super::{Group, store};
use crate::observer::Collective;
use oxshmem_base::error::Result;
use oxshmem_node::memory::{Access, LINE, Symmetric};
use oxshmem_node::operands::{Completion, Strided};

/// Up to this many bytes between two nodes, forwarding them in log(nodes) messages beats sending directly.
const LARGEST_BUNDLE: usize = 2048;

impl Group {
    /// # Safety
    /// Every member makes the same call, and nothing else touches the buffers meanwhile.
    #[inline]
    pub unsafe fn alltoall(&self, dest: *mut u8, source: *const u8, block: usize) -> Result<()> {
        if let Some(device) = self.on_device(dest, source) {
            // SAFETY: the caller vouches for the call.
            return unsafe { device.alltoall(Strided::single(block)) };
        }
        let (total, size) = (self.total(block)?, self.size());
        let (dest, source) = self.buffers(dest, source, total)?;
        let _observed = self.observed(Collective::Alltoall { block }, dest.here(), source.here());
        // SAFETY: both buffers were checked, and the caller rules out other access.
        unsafe {
            match &self.nodes {
                _ if block == 0 => self.sync(),
                None if total * size <= PAYLOAD => self.gather_small(source, total, |all| {
                    for from in 0..size {
                        store(dest.plus(from * block), &all[from * total + self.rank * block..][..block]);
                    }
                }),
                // Blocks that share a line are fetched: many may read a line at once, but only one write it.
                None if size > RADIX && block < LINE => {
                    self.node_flags.barrier(self)?;
                    for from in self.ranks_from_next() {
                        let into = dest.plus(from * block).here();
                        self.read_from(from, into, source.plus(self.rank * block), block)?;
                    }
                    self.node_flags.barrier(self)
                }
                Some(nodes) if nodes.widest().pow(2) * block <= LARGEST_BUNDLE => {
                    self.node_flags.barrier(self)?;
                    self.link_of_leader(nodes)
                        .map_or(Ok(()), |link| self.forward_bundles(&link, nodes, dest, source, block))?;
                    self.node_flags.broadcast(self, 0, &mut [])
                }
                _ => self.deliver_once_entered(|rank, pe| {
                    self.context.put_at(
                        pe,
                        dest.plus(self.rank * block),
                        source.plus(rank * block).here(),
                        block,
                        Completion::Local,
                    )
                }),
            }
        }
    }

    /// `shape` is what goes to one member.
    ///
    /// # Safety
    /// As for [`Self::alltoall`].
    pub unsafe fn alltoall_strided(&self, dest: *mut u8, source: *const u8, shape: Strided) -> Result<()> {
        if shape.is_empty() {
            let _observed = self.observed_without_data(Collective::AlltoallStrided(shape));
            return self.sync();
        }
        if let Some(device) = self.on_device(dest, source) {
            // SAFETY: the caller vouches for the call.
            return unsafe { device.alltoall(shape) };
        }
        self.await_streams()?;
        let whole = Strided { count: self.total(shape.count)?, ..shape };
        let dest = self.context.locate_strided("dest", dest, whole, shape.dest_stride, Access::Write)?;
        let source =
            self.context.locate_strided("source", source, whole, shape.source_stride, Access::Read)?;
        let _observed = self.observed(Collective::AlltoallStrided(shape), dest.here(), source.here());
        let first_of = |rank: usize, stride: isize| (rank * shape.count) as isize * stride;
        let dest = dest.offset(first_of(self.rank, shape.dest_stride));
        // SAFETY: every element of both buffers was checked, and the caller rules out other access.
        self.deliver_once_entered(|rank, pe| unsafe {
            self.context.put_strided_at(
                pe,
                dest,
                source.offset(first_of(rank, shape.source_stride)).here(),
                shape,
            )
        })
    }

    fn deliver_once_entered(&self, put: impl FnMut(usize, usize) -> Result<()>) -> Result<()> {
        let _series = self.nodes.as_ref().map(|_| self.job().series_of_waits());
        self.sync()?;
        self.deliver_to_each(put)
    }

    /// Calls `put` with each member's rank and PE, and returns once every member's puts to this one are in.
    pub fn deliver_to_each(&self, mut put: impl FnMut(usize, usize) -> Result<()>) -> Result<()> {
        let is_remote = |&pe: &usize| self.nodes.is_some() && self.job().topology.local_rank_of(pe).is_none();
        for rank in self.ranks_from_next() {
            let pe = self.members.pe(rank);
            put(rank, pe)?;
            if is_remote(&pe) {
                self.context.fence_unobserved();
                self.send(pe, &[])?;
            }
        }
        if self.nodes.is_some() {
            self.members.iter().filter(is_remote).try_for_each(|pe| self.receive(pe, &mut []))?;
        }
        self.node_flags.barrier(self)
    }

    /// Bruck's all-to-all among the leaders, which read and write their neighbours' buffers.
    unsafe fn forward_bundles(
        &self,
        link: &Leaders<'_>,
        nodes: &Nodes,
        dest: Symmetric,
        source: Symmetric,
        block: usize,
    ) -> Result<()> {
        // Bundle `k` starts as the data for the node `k` ahead, and ends as that from the node `k` behind.
        let bundle = nodes.widest().pow(2) * block;
        let mut bundles = vec![0u8; link.count * bundle];
        let cell = |k: usize, sender: usize, receiver: usize| {
            k * bundle + (sender * nodes.widest() + receiver) * block
        };
        let pairs = || (0..link.count).flat_map(|k| (0..self.node_flags.size()).map(move |place| (k, place)));
        for (k, place) in pairs() {
            for (receiver, rank) in nodes.ranks_on(link.ahead(k)).enumerate() {
                let into = bundles[cell(k, place, receiver)..][..block].as_mut_ptr();
                // SAFETY: the block is inside `source`, whose owner has entered.
                unsafe { self.read_from(place, into, source.plus(rank * block), block)? };
            }
        }
        for distance in link.doublings() {
            let moving =
                || (0..link.count).filter(|k| k & distance != 0).map(|k| k * bundle..(k + 1) * bundle);
            let outgoing = moving().map(|range| &bundles[range]).collect::<Vec<_>>().concat();
            let mut message = vec![0; outgoing.len()];
            link.exchange(link.ahead(distance), &outgoing, link.behind(distance), &mut message)?;
            moving()
                .zip(message.chunks(bundle))
                .for_each(|(range, arrived)| bundles[range].copy_from_slice(arrived));
        }
        for (k, place) in pairs() {
            for (sender, rank) in nodes.ranks_on(link.behind(k)).enumerate() {
                let from = bundles[cell(k, sender, place)..][..block].as_ptr();
                // SAFETY: the block is inside `dest`, whose owner waits for this member.
                unsafe { self.write_to(place, dest.plus(rank * block), from, block)? };
            }
        }
        Ok(())
    }
}

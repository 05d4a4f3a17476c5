//! All-to-all.

use super::Movement;
use super::link::{Leaders, Nodes};
use super::node_flags::{PAYLOAD, RADIX};
use super::staging::{Bytes, NO_BYTES, bytes_of};
use super::{Group, store};
use crate::observer::Collective;
use oxshmem_base::error::Result;
use oxshmem_node::memory::{Access, LINE, Symmetric};
use oxshmem_node::operands::{Completion, Strided};
use oxshmem_node::shm;

/// Up to this many bytes between two nodes, forwarding them in log(nodes) messages beats sending directly.
const LARGEST_BUNDLE: usize = 2048;

impl Group {
    /// # Safety
    /// Every member makes the same call, and nothing else touches the buffers meanwhile.
    #[inline]
    pub unsafe fn alltoall(&self, dest: *mut u8, source: *const u8, block: usize) -> Result<()> {
        // SAFETY: the caller vouches for the call.
        if unsafe { self.ran_beside_kernels(dest, source, || Movement::Alltoall(block))? } {
            return Ok(());
        }
        if let Some(device) = self.on_device(dest, source) {
            // SAFETY: the caller vouches for the call.
            return unsafe { device.alltoall(Strided::single(block)) };
        }
        let (total, size) = (self.total(block)?, self.size());
        let (dest, source) = self.buffers(dest, source, total)?;
        let _observed = self.observed(Collective::Alltoall { block }, dest.here(), source.here());
        // SAFETY: both buffers were checked, and the caller rules out other access.
        unsafe {
            let is_private = || dest.is_private() || source.is_private();
            match &self.nodes {
                _ if block == 0 => self.sync(),
                None if total <= PAYLOAD && self.is_one_step() => {
                    let mine = self.rank * block;
                    self.post_from(source, total);
                    shm::copy(dest.plus(mine).here(), source.plus(mine).here(), block);
                    self.node_flags.await_posts(self, mine + block, |from, posted| {
                        posted.inspect(|posted| store(dest.plus(from * block), &posted[mine..]));
                    })
                }
                None if total * size <= PAYLOAD => self.gather_small(source, total, |all| {
                    for from in 0..size {
                        store(dest.plus(from * block), &all[from * total + self.rank * block..][..block]);
                    }
                }),
                // Blocks that share a line are fetched: many may read a line at once, but only one write it.
                None if size > RADIX && block < LINE => {
                    if self.enter_node(is_private())? {
                        return self.alltoall_private(dest.here(), source.here(), block);
                    }
                    for from in self.ranks_from_next() {
                        let into = dest.plus(from * block).here();
                        self.read_from(from, into, source.plus(self.rank * block), block)?;
                    }
                    self.node_flags.barrier(self)
                }
                Some(nodes) if nodes.widest().pow(2) * block <= LARGEST_BUNDLE => {
                    if self.enter_node(is_private())? {
                        return self.forward_private_bundles(nodes, dest, source, block);
                    }
                    let read =
                        |place, rank, into| self.read_from(place, into, source.plus(rank * block), block);
                    let write =
                        |place, rank, from| self.write_to(place, dest.plus(rank * block), from, block);
                    self.link_of_leader(nodes)
                        .map_or(Ok(()), |link| self.forward_bundles(&link, nodes, block, &read, &write))?;
                    self.node_flags.broadcast(self, 0, &mut [])
                }
                _ => {
                    let _series = self.nodes.as_ref().map(|_| self.job().series_of_waits());
                    if self.sync_and_ask(dest.is_private())? {
                        return self.alltoall_private(dest.here(), source.here(), block);
                    }
                    self.deliver_to_each(|rank, pe| {
                        let (dest, source) = (dest.plus(self.rank * block), source.plus(rank * block));
                        self.context.put_at(pe, dest, source.here(), block, Completion::Local)
                    })
                }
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
        let (whole, dest, source) = self.strided_buffers(dest, source, shape)?;
        let _observed = self.observed(Collective::AlltoallStrided(shape), dest.here(), source.here());
        let _series = self.nodes.as_ref().map(|_| self.job().series_of_waits());
        if self.sync_and_ask(dest.is_private())? {
            let (mut outgoing, mut incoming) = (vec![0; whole.bytes()], vec![0; whole.bytes()]);
            // SAFETY: every element of both buffers was checked, and each vector holds them all.
            unsafe {
                shm::copy_strided(outgoing.as_mut_ptr(), source.here(), whole.packing());
                self.alltoall_private(incoming.as_mut_ptr(), outgoing.as_ptr(), shape.bytes())?;
                shm::copy_strided(dest.here(), incoming.as_ptr(), whole.unpacking());
            }
            return Ok(());
        }
        let first_of = |rank: usize, stride: isize| (rank * shape.count) as isize * stride;
        let dest = dest.offset(first_of(self.rank, shape.dest_stride));
        // SAFETY: every element of both buffers was checked, and the caller rules out other access.
        self.deliver_to_each(|rank, pe| unsafe {
            self.context.put_strided_at(
                pe,
                dest,
                source.offset(first_of(rank, shape.source_stride)).here(),
                shape,
            )
        })
    }

    /// Checks the buffers of a strided all-to-all, and gives the shape of all members' blocks too.
    pub(super) fn strided_buffers(
        &self,
        dest: *mut u8,
        source: *const u8,
        shape: Strided,
    ) -> Result<(Strided, Symmetric, Symmetric)> {
        let whole = Strided { count: self.total(shape.count)?, ..shape };
        Ok((
            whole,
            self.locate_strided("dest", dest, (whole, shape.dest_stride), Access::Write)?,
            self.locate_strided("source", source, (whole, shape.source_stride), Access::Read)?,
        ))
    }

    /// Collective: gives each member one of this one's `words`, and returns those that it was given.
    pub fn trade_words(&self, words: &[usize]) -> Result<Vec<usize>> {
        assert_eq!(words.len(), self.size());
        self.await_streams()?;
        let mut given = vec![0usize; self.size()];
        // SAFETY: both vectors have a word for each member.
        unsafe {
            self.alltoall_private(given.as_mut_ptr().cast(), words.as_ptr().cast(), size_of::<usize>())?
        };
        Ok(given)
    }

    /// An all-to-all in which no member touches another's buffers.
    ///
    /// # Safety
    /// Both buffers have a `block` for each member, and only this collective touches them.
    #[cold]
    unsafe fn alltoall_private(&self, dest: *mut u8, source: *const u8, block: usize) -> Result<()> {
        let ranks = self.ranks_on_node();
        let (outgoing, incoming) = (|rank| block_of(source, block, rank), |rank| block_of(dest, block, rank));
        // SAFETY: the caller vouches for the buffers.
        unsafe {
            self.alltoall_staged(block, &|place| outgoing(ranks[place]), &|place| incoming(ranks[place]))?;
            self.alltoall_by_messages(&|_| true, &outgoing, &incoming)
        }
    }

    /// [`Self::forward_bundles`], with copies of the neighbours' buffers on the leader.
    #[cold]
    unsafe fn forward_private_bundles(
        &self,
        nodes: &Nodes,
        dest: Symmetric,
        source: Symmetric,
        block: usize,
    ) -> Result<()> {
        let (total, leads) = (block * self.size(), self.node_flags.me() == 0);
        let mut copies = vec![0u8; if leads { total * self.node_flags.size() } else { 0 }];
        let copies = copies.as_mut_ptr();
        let copy_of = |place| if leads { block_of(copies, total, place) } else { NO_BYTES };
        // SAFETY: the caller vouches for the buffers, and the leader has room for each neighbour's. It reads
        // all sources before it writes a result in their place.
        unsafe {
            self.gather_staged(total, bytes_of(source, 0..total), &copy_of)?;
            if let Some(link) = self.link_of_leader(nodes) {
                let at = |place: usize, rank: usize| copies.add(place * total + rank * block);
                let copy = |to, from| {
                    shm::copy(to, from, block);
                    Ok(())
                };
                let read = |place, rank, into| copy(into, at(place, rank).cast_const());
                self.forward_bundles(&link, nodes, block, &read, &|place, rank, from| {
                    copy(at(place, rank), from)
                })?;
            }
            self.alltoall_staged(total, &copy_of, &|place| {
                bytes_of(dest, 0..if place == 0 { total } else { 0 })
            })
        }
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

    /// Bruck's all-to-all among the leaders. They `read` the block that the neighbour at a place has for a rank,
    /// and `write` the one that it gets from that rank.
    fn forward_bundles(
        &self,
        link: &Leaders<'_>,
        nodes: &Nodes,
        block: usize,
        read: &dyn Fn(usize, usize, *mut u8) -> Result<()>,
        write: &dyn Fn(usize, usize, *const u8) -> Result<()>,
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
                read(place, rank, bundles[cell(k, place, receiver)..][..block].as_mut_ptr())?;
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
                write(place, rank, bundles[cell(k, sender, place)..][..block].as_ptr())?;
            }
        }
        Ok(())
    }
}

pub(super) fn block_of(buffer: *const u8, block: usize, index: usize) -> Bytes {
    std::ptr::slice_from_raw_parts_mut(buffer.wrapping_add(index * block).cast_mut(), block)
}

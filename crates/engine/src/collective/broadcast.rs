//! Broadcast.

use super::link::{Leaders, Nodes};
use super::node_flags::{PAYLOAD, RADIX};
use super::{Group, TILE, copy_of, load, share, store, with_payload};
use crate::observer::Collective;
use oxshmem_base::{error::Result, pieces};
use oxshmem_node::memory::{LINE, Symmetric};
use oxshmem_node::operands::RootDest;
use std::sync::atomic::Ordering::Relaxed;

/// Up to here a tree of messages beats scatter and allgather, which moves each byte only twice.
const LARGEST_EAGER: usize = 16 << 10;
/// From here on, a root on a node takes a share of the copying if there are few members.
const SMALLEST_SHARED: usize = 16 << 10;
/// From here on, a source and a `dest` together outgrow a core's own cache.
const SMALLEST_TILED: usize = 512 << 10;
/// A root may run this many broadcasts ahead of other nodes, which must store them meanwhile.
const EAGER_WINDOW: u32 = 64;

impl Group {
    /// # Safety
    /// Every member makes the same call, and nothing else touches the buffers meanwhile.
    #[inline]
    pub unsafe fn broadcast(
        &self,
        dest: *mut u8,
        source: *const u8,
        len: usize,
        root: i32,
        on_root: RootDest,
    ) -> Result<()> {
        self.members.resolve("PE_root", root)?;
        if let Some(device) = self.on_device(dest, source) {
            // SAFETY: the caller vouches for the call.
            return unsafe { device.broadcast(len, root as usize, on_root) };
        }
        let (root, (dest, source)) = (root as usize, self.buffers(dest, source, len)?);
        let _observed =
            self.observed(Collective::Broadcast { len, root, on_root }, dest.here(), source.here());
        // SAFETY: both buffers were checked, and the caller vouches for the rest.
        unsafe { self.broadcast_at(dest, source, len, root, on_root) }
    }

    /// # Safety
    /// As for [`Self::broadcast`]. Both buffers were checked for `len` bytes, and `root` is a rank.
    #[inline(always)]
    pub unsafe fn broadcast_at(
        &self,
        dest: Symmetric,
        source: Symmetric,
        len: usize,
        root: usize,
        on_root: RootDest,
    ) -> Result<()> {
        let fill = root != self.rank || (on_root == RootDest::Written && dest.here() != source.here());
        // SAFETY: both buffers were checked, and the caller rules out other access.
        unsafe {
            if len >= SMALLEST_SHARED && self.nodes.is_none() && self.size() <= RADIX {
                return self.share_copying(dest, source, len, root, fill);
            }
            let (speaker, from) = match &self.nodes {
                None => (root, source),
                Some(nodes) => self.broadcast_to_leaders(nodes, dest, source, len, root)?,
            };
            let has_it = speaker == self.node_flags.me() && root != self.rank;
            self.spread(speaker, from, len, (fill && !has_it).then_some(dest))
        }
    }

    /// A root that need not `fill` its own `dest` writes the end of each other one, so that all copy as much.
    unsafe fn share_copying(
        &self,
        dest: Symmetric,
        source: Symmetric,
        len: usize,
        root: usize,
        fill: bool,
    ) -> Result<()> {
        // Programs get away with another `dest` on the root, which then cannot tell where to write.
        let (is_root, place) = (self.rank == root, dest.place().0);
        let [is_root_busy, highest, not_lowest] =
            self.agree_on_max([(is_root && fill).into(), place, !place])?;
        if is_root_busy != 0 && highest == !not_lowest && len >= SMALLEST_TILED {
            // SAFETY: the caller vouches for the buffers, and every member has entered.
            return unsafe { self.copy_share_to_all(dest, source, len, root) };
        }
        let helps = is_root_busy == 0 && highest == !not_lowest;
        let end = if helps { share(len, LINE, self.size(), self.size() - 1) } else { len..len };
        // SAFETY: the caller vouches for the buffers, and until the barrier each part has one writer.
        unsafe {
            if fill {
                self.read_from(root, dest.here(), source, end.start)?;
            } else if helps {
                for place in self.ranks_from_next().filter(|&rank| rank != root) {
                    self.write_to(place, dest.plus(end.start), source.plus(end.start).here(), end.len())?;
                }
            }
        }
        self.node_flags.barrier(self)
    }

    /// Each member writes one share to every `dest`, so the source passes through the caches only once.
    ///
    /// # Safety
    /// Both buffers were checked, and all members are on this node, have entered and have the same `dest`.
    unsafe fn copy_share_to_all(
        &self,
        dest: Symmetric,
        source: Symmetric,
        len: usize,
        root: usize,
    ) -> Result<()> {
        for (start, size) in pieces(share(len, LINE, self.size(), self.rank), TILE) {
            let tile = dest.plus(start);
            // SAFETY: the caller vouches for the buffers, and until the barrier each share has one writer.
            unsafe {
                self.read_from(root, tile.here(), source.plus(start), size)?;
                let mut others = self.ranks_from_next().take(self.size() - 1);
                others.try_for_each(|place| self.write_to(place, tile, tile.here(), size))?;
            }
        }
        self.node_flags.barrier(self)
    }

    /// Gives the members on this node the `len` bytes that the one at `place` has at `from`.
    ///
    /// # Safety
    /// Both buffers were checked for `len` bytes, and only this collective touches them.
    #[inline(always)]
    pub(super) unsafe fn spread(
        &self,
        place: usize,
        from: Symmetric,
        len: usize,
        into: Option<Symmetric>,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the buffers. A peer's is read only between its flag and the barrier.
        unsafe {
            if len <= PAYLOAD {
                return with_payload(len, |data| {
                    if place == self.node_flags.me() {
                        load(data, from);
                    }
                    self.node_flags.broadcast(self, place, data)?;
                    into.inspect(|&dest| store(dest, data));
                    Ok(())
                });
            }
            self.node_flags.broadcast(self, place, &mut [])?;
            if let Some(sockets) = self.sockets_for(len) {
                self.spread_by_socket(sockets, place, from, len, into)?;
            } else if let Some(dest) = into {
                self.read_from(place, dest.here(), from, len)?;
            }
        }
        self.node_flags.barrier(self)
    }

    /// [`Self::spread`] from the leader's `dest` to the others'.
    ///
    /// # Safety
    /// As for `spread`.
    pub(super) unsafe fn spread_result(&self, dest: Symmetric, len: usize) -> Result<()> {
        // SAFETY: the caller vouches for `dest`.
        unsafe { self.spread(0, dest, len, (self.node_flags.me() != 0).then_some(dest)) }
    }

    /// Returns the place of the member that then has the data on this node, and where it has it.
    unsafe fn broadcast_to_leaders(
        &self,
        nodes: &Nodes,
        dest: Symmetric,
        source: Symmetric,
        len: usize,
        root: usize,
    ) -> Result<(usize, Symmetric)> {
        let eager = len <= LARGEST_EAGER;
        if eager && nodes.eager_broadcasts.fetch_add(1, Relaxed) % EAGER_WINDOW == EAGER_WINDOW - 1 {
            self.sync()?;
        }
        let roots_place = nodes.ranks_on(nodes.mine).position(|rank| rank == root);
        let (speaker, data) = roots_place.map_or((0, dest), |place| (place, source));
        if speaker == self.node_flags.me() {
            let link = Leaders::rooted(self, nodes, nodes.holding(root), root);
            // SAFETY: the caller vouches for the buffers.
            unsafe {
                if eager {
                    send_down_tree(&link, data, len)
                } else {
                    scatter_and_gather(&link, dest, data, len)
                }
            }?;
        }
        Ok((speaker, data))
    }
}

/// This node's parent in a binomial tree, and its children with the nodes under each, largest first.
fn family(link: &Leaders<'_>) -> (Option<usize>, impl Iterator<Item = (usize, usize)>) {
    let (me, count) = (link.me, link.count);
    let distances =
        link.doublings().rev().filter(move |&distance| me % (2 * distance) == 0 && me + distance < count);
    (
        (me > 0).then(|| me & (me - 1)),
        distances.map(move |distance| (me + distance, distance.min(count - me - distance))),
    )
}

unsafe fn send_down_tree(link: &Leaders<'_>, data: Symmetric, len: usize) -> Result<()> {
    let (parent, mut children) = family(link);
    // SAFETY: the caller vouches for `data`, which is `dest` on every node that has a parent.
    unsafe {
        let mut message = copy_of(data, len);
        if let Some(parent) = parent {
            link.receive(parent, &mut message)?;
            store(data, &message);
        }
        children.try_for_each(|(child, _)| link.send(child, &message))
    }
}

unsafe fn scatter_and_gather(link: &Leaders<'_>, dest: Symmetric, data: Symmetric, len: usize) -> Result<()> {
    // The root has everything, so only the other nodes have a share to pass round.
    let edge =
        |node: usize| node.checked_sub(2).map_or(0, |index| share(len, LINE, link.count - 1, index).end);
    let hand_over = |to: usize, first: usize, count: usize| {
        // The shares lie end to end, up to where the nodes' numbers wrap round.
        let end = (first + count).min(link.count);
        for shares in [edge(first)..edge(end), 0..edge(first + count - end)] {
            // SAFETY: the caller vouches for `len` bytes of both buffers, and the shares lie inside them.
            unsafe { link.put(to, dest, data, shares)? };
        }
        link.notify(to)
    };
    let (parent, mut children) = family(link);
    // Word climbs the tree first, so no `dest` is written before every node has entered.
    family(link).1.try_for_each(|(child, _)| link.await_notice(child))?;
    if let Some(parent) = parent {
        link.send(parent, &[])?;
        link.await_notice(parent)?;
    }
    children.try_for_each(|(child, under)| hand_over(child, child, under))?;
    if link.count == 2 {
        return Ok(());
    }
    for (to, from, count) in link.bruck_steps() {
        if to != 0 {
            hand_over(to, link.me, count)?;
        }
        if link.me != 0 {
            link.await_notice(from)?;
        }
    }
    Ok(())
}

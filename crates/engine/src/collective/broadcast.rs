//! Broadcast.

use super::Movement;
use super::link::{Leaders, Nodes};
use super::node_flags::{PAYLOAD, RADIX};
use super::staging::{NO_BYTES, bytes_of};
use super::{Group, TILE, copy_of, load, share, store};
use crate::observer::Collective;
use oxshmem_base::{error, error::Result, pieces};
use oxshmem_node::memory::{LINE, Place, Symmetric};
use oxshmem_node::{operands::RootDest, shm};
use std::sync::atomic::Ordering::Relaxed;

/// Up to here a tree of messages beats scatter and allgather, which moves each byte only twice.
const LARGEST_EAGER: usize = 16 << 10;
/// From here on, a root on a node takes a share of the copying if there are few members.
const SMALLEST_SHARED: usize = 16 << 10;
/// From here on, a source and a `dest` together outgrow a core's own cache.
const SMALLEST_TILED: usize = 512 << 10;
/// A private buffer goes down the tree in pieces of this size.
const PIPELINED: usize = 32 << 10;
/// A root may run this many broadcasts ahead of other nodes, which must store them meanwhile.
const EAGER_WINDOW: u32 = 64;
/// In place of a place: the data is in a private buffer.
const STAGED: u64 = u64::MAX;

/// The members' highest of each word are each other's complement only if all have the same symmetric `dest`.
pub(super) fn bounds_of(dest: Symmetric) -> [u64; 2] {
    if dest.is_private() { [u64::MAX; 2] } else { [dest.place().0, !dest.place().0] }
}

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
        if on_root == RootDest::Written
            // SAFETY: the caller vouches for the call.
            && unsafe { self.ran_beside_kernels(dest, source, || Movement::Broadcast { len, root })? }
        {
            return Ok(());
        }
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
    #[inline(never)]
    unsafe fn share_copying(
        &self,
        dest: Symmetric,
        source: Symmetric,
        len: usize,
        root: usize,
        fill: bool,
    ) -> Result<()> {
        // Programs get away with another `dest` on the root, which then cannot tell where to write.
        let (is_root, [highest, not_lowest]) = (self.rank == root, bounds_of(dest));
        let offered = if is_root { announcement(source) } else { 0 };
        let [is_root_busy, highest, not_lowest, offered] =
            self.agree_on_max([(is_root && fill).into(), highest, not_lowest, offered])?;
        if offered == STAGED {
            // SAFETY: the caller vouches for the buffers.
            return unsafe { self.spread_staged(root, source, len, fill.then_some(dest)) };
        }
        let source = self.announced(offered, len)?;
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
        // SAFETY: the caller vouches for the buffers.
        unsafe {
            if len > PAYLOAD {
                return self.spread_large(place, from, len, into);
            }
            let fill = |bytes: *const u8| into.inspect(|dest| shm::copy(dest.here(), bytes, len));
            let give = |payload: &mut [u8]| load(payload, from);
            self.node_flags.broadcast_with(self, place, len, give, |posted| {
                fill(posted.map_or(from.here().cast_const(), <[u8]>::as_ptr));
            })
        }
    }

    #[inline(never)]
    unsafe fn spread_large(
        &self,
        place: usize,
        from: Symmetric,
        len: usize,
        into: Option<Symmetric>,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the buffers. A peer's is read only between its flag and the barrier.
        unsafe {
            let mut offered = announcement(from).to_ne_bytes();
            self.node_flags.broadcast(self, place, &mut offered)?;
            let from = match u64::from_ne_bytes(offered) {
                STAGED => return self.spread_staged(place, from, len, into),
                offered => self.announced(offered, len)?,
            };
            if let Some(sockets) = self.sockets_for(len) {
                self.spread_by_socket(sockets, place, from, len, into)?;
            } else if let Some(dest) = into {
                self.read_from(place, dest.here(), from, len)?;
            }
        }
        self.node_flags.barrier(self)
    }

    /// Where a neighbour has said that its data is. This member's own buffer of that name may be private.
    #[inline]
    fn announced(&self, place: u64, len: usize) -> Result<Symmetric> {
        self.job().memory.at(Place(place), len).ok_or_else(|| {
            error!(
                "the root's {len} bytes are not symmetric memory of this PE; make the same call on every member, \
                 and use shmem_malloc between different executables"
            )
        })
    }

    /// The copying of [`Self::spread`], if `from` is private on the member at `place`.
    #[cold]
    unsafe fn spread_staged(
        &self,
        place: usize,
        from: Symmetric,
        len: usize,
        into: Option<Symmetric>,
    ) -> Result<()> {
        let mine = if place == self.node_flags.me() { bytes_of(from, 0..len) } else { NO_BYTES };
        let into = |other| into.filter(|_| other == place).map_or(NO_BYTES, |dest| bytes_of(dest, 0..len));
        // SAFETY: the caller vouches for the buffers.
        unsafe { self.gather_staged(len, mine, &into) }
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
    #[inline(never)]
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

#[inline(always)]
fn announcement(data: Symmetric) -> u64 {
    if data.is_private() { STAGED } else { data.place().0 }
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
    let mut is_private = dest.is_private();
    for (child, _) in family(link).1 {
        is_private |= link.await_flag(child)?;
    }
    if let Some(parent) = parent {
        link.send_flag(parent, is_private)?;
        is_private = link.await_flag(parent)?;
    }
    if is_private {
        children.try_for_each(|(child, _)| link.send_flag(child, true))?;
        // SAFETY: the caller vouches for `data`. Each node passes a piece on while the next one comes.
        return pieces(0..len, PIPELINED)
            .try_for_each(|(start, len)| unsafe { send_down_tree(link, data.plus(start), len) });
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

//! A group's traffic between nodes: who is on which node, and messages among their leaders.

use super::messages::{self, PIECE};
use super::{Group, staging::Bytes, workspace::with_workspace};
use crate::job::{Job, wait::Series};
use oxshmem_base::{error::Result, members::Members, partition::Partition, pieces};
use oxshmem_node::{memory::Symmetric, operands::Completion, shm};
use std::{ops::Range, sync::Arc, sync::atomic::AtomicU32};

/// Up to here, copying an allgather through messages costs less than asking who has entered.
const LARGEST_GATHER_BY_MESSAGE: usize = 64 << 10;

/// A group's members by node. Nodes are numbered in the order of their first ranks, which lead them.
pub struct Nodes {
    ranks: Arc<Partition>,
    pub mine: usize,
    /// Broadcasts by message so far. Relaxed: one thread at a time is in a group's collectives.
    pub eager_broadcasts: AtomicU32,
}

impl Nodes {
    pub fn new(job: &Job, members: &Members) -> Self {
        let ranks = job.topology.ranks_by_node(members);
        let mine = ranks.class_of(members.rank_of(job.me).expect("a PE is in its own groups"));
        Self { ranks, mine, eager_broadcasts: 0.into() }
    }

    pub fn count(&self) -> usize {
        self.ranks.classes()
    }

    /// The most members on one node.
    pub fn widest(&self) -> usize {
        self.ranks.widest()
    }

    /// Whether each node's ranks follow those of the node before.
    pub fn are_in_order(&self) -> bool {
        self.ranks.is_in_order()
    }

    pub fn ranks_on(&self, node: usize) -> impl Iterator<Item = usize> {
        self.ranks.ranks_of(node)
    }

    pub fn leader(&self, node: usize) -> usize {
        self.ranks.first_of(node)
    }

    /// The node that holds `rank`.
    pub fn holding(&self, rank: usize) -> usize {
        self.ranks.class_of(rank)
    }
}

/// One collective among the nodes' leaders, as this node's sees it. Nodes are numbered from the origin, which is node 0 unless
/// the collective has a root.
pub struct Leaders<'a> {
    group: &'a Group,
    nodes: &'a Nodes,
    origin: usize,
    /// The rank that speaks for the origin.
    root: usize,
    pub me: usize,
    pub count: usize,
    _series: Series<'a>,
}

impl<'a> Leaders<'a> {
    pub fn new(group: &'a Group, nodes: &'a Nodes) -> Self {
        Self::rooted(group, nodes, 0, 0)
    }

    pub fn rooted(group: &'a Group, nodes: &'a Nodes, origin: usize, root: usize) -> Self {
        let count = nodes.count();
        Self {
            group,
            nodes,
            origin,
            root,
            me: (nodes.mine + count - origin) % count,
            count,
            _series: group.job().series_of_waits(),
        }
    }

    fn pe(&self, node: usize) -> usize {
        let rank = if node == 0 { self.root } else { self.nodes.leader((node + self.origin) % self.count) };
        self.group.members.pe(rank)
    }

    pub fn ahead(&self, distance: usize) -> usize {
        (self.me + distance) % self.count
    }

    pub fn behind(&self, distance: usize) -> usize {
        (self.me + self.count - distance) % self.count
    }

    /// 1, 2, 4 and so on, below the number of nodes.
    pub fn doublings(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        (0..self.count.next_power_of_two().ilog2()).map(|step| 1 << step)
    }

    pub fn send(&self, node: usize, bytes: &[u8]) -> Result<()> {
        messages::cut(bytes.len()).try_for_each(|piece| self.group.send(self.pe(node), &bytes[piece]))
    }

    pub fn receive(&self, node: usize, into: &mut [u8]) -> Result<()> {
        messages::cut(into.len()).try_for_each(|piece| self.group.receive(self.pe(node), &mut into[piece]))
    }

    /// Sends and receives by turns. Nodes that all sent first could fill each other's inboxes, and hang.
    pub fn exchange(&self, to: usize, bytes: &[u8], from: usize, into: &mut [u8]) -> Result<()> {
        let mut incoming = messages::cut(into.len());
        let mut receive = |piece: Range<usize>| self.group.receive(self.pe(from), &mut into[piece]);
        for piece in messages::cut(bytes.len()) {
            self.group.send(self.pe(to), &bytes[piece])?;
            incoming.next().map_or(Ok(()), &mut receive)?;
        }
        incoming.try_for_each(receive)
    }

    /// [`Group::trade`] with one node.
    ///
    /// # Safety
    /// As for that.
    pub unsafe fn trade(
        &self,
        node: usize,
        outgoing: Bytes,
        incoming: usize,
        take: &dyn Fn(usize, &[u8]),
    ) -> Result<()> {
        // SAFETY: the caller vouches for the bytes.
        unsafe { self.group.trade((self.pe(node), outgoing), (self.pe(node), incoming), take) }
    }

    /// Writes the `range` of this PE's `source` to the same range of the `dest` of a node that has entered.
    ///
    /// # Safety
    /// Both buffers were checked for `range`.
    pub unsafe fn put(
        &self,
        node: usize,
        dest: Symmetric,
        source: Symmetric,
        range: Range<usize>,
    ) -> Result<()> {
        let (dest, source) = (dest.plus(range.start), source.plus(range.start).here());
        if range.is_empty() {
            return Ok(());
        }
        // SAFETY: the caller vouches for both buffers.
        unsafe { self.group.context.put_at(self.pe(node), dest, source, range.len(), Completion::Local) }
    }

    /// # Safety
    /// `source` was checked for `len` bytes, and `into` is writable for as many.
    pub unsafe fn get(&self, node: usize, into: *mut u8, source: Symmetric, len: usize) -> Result<()> {
        // SAFETY: the caller vouches for both, and the get completes before it returns.
        unsafe { self.group.context.get_at(self.pe(node), into, source, len, Completion::Local) }
    }

    /// Tells the node that this one has come this far, and that its puts have arrived.
    pub fn notify(&self, node: usize) -> Result<()> {
        self.notify_with(node, false)
    }

    /// A notice with a flag.
    pub fn notify_with(&self, node: usize, flag: bool) -> Result<()> {
        self.group.context.fence_unobserved();
        self.send_flag(node, flag)
    }

    pub fn send_flag(&self, node: usize, flag: bool) -> Result<()> {
        self.group.send(self.pe(node), messages::notice(flag))
    }

    pub fn await_flag(&self, node: usize) -> Result<bool> {
        messages::flag_in(self.pe(node), &self.group.next_message(self.pe(node))?)
    }

    pub fn await_notice(&self, node: usize) -> Result<()> {
        self.receive(node, &mut [])
    }

    /// A dissemination barrier.
    pub fn barrier(&self) -> Result<()> {
        self.any(false).map(drop)
    }

    /// [`Self::barrier`], which tells whether any node raised its `flag`.
    pub fn any(&self, flag: bool) -> Result<bool> {
        self.doublings().try_fold(flag, |flag, distance| {
            self.send_flag(self.ahead(distance), flag)?;
            Ok(self.await_flag(self.behind(distance))? || flag)
        })
    }

    /// The steps of Bruck's allgather: the node to send to, the node to hear from, and the number of
    /// blocks, which belong to the sender and the nodes after it.
    pub fn bruck_steps(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        self.doublings().map(|distance| {
            (self.behind(distance), self.ahead(distance), distance.min(self.count - distance))
        })
    }

    /// Bruck's allgather of the `total` bytes of `dest`, which starts with the blocks of this node's ranks.
    ///
    /// # Safety
    /// `dest` was checked for `total` bytes, inside which each rank has its own `block_of`.
    pub unsafe fn allgather(
        &self,
        dest: Symmetric,
        total: usize,
        block_of: impl Fn(usize) -> Range<usize>,
    ) -> Result<()> {
        let runs = |first, count| {
            let mut blocks = self.ranks_on(first, count).map(&block_of).peekable();
            std::iter::from_fn(move || {
                let mut run = blocks.next()?;
                while let Some(next) = blocks.next_if(|next| next.start == run.end) {
                    run.end = next.end;
                }
                Some(run)
            })
        };
        if total > LARGEST_GATHER_BY_MESSAGE && !self.any(dest.is_private())? {
            return self.bruck_steps().try_for_each(|(to, from, count)| {
                // SAFETY: each run is inside `dest`.
                runs(self.me, count).try_for_each(|run| unsafe { self.put(to, dest, dest, run) })?;
                self.notify(to)?;
                self.await_notice(from)
            });
        }
        let room_for = |first, count| vec![0u8; runs(first, count).map(|run| run.len()).sum()];
        self.bruck_steps().try_for_each(|(to, from, count)| {
            let (mut outgoing, mut incoming) = (room_for(self.me, count), room_for(from, count));
            // SAFETY: each run is inside `dest`, and the vector is as long as all of them.
            runs(self.me, count).fold(outgoing.as_mut_ptr(), |packed, run| unsafe {
                shm::copy(packed, dest.plus(run.start).here(), run.len());
                packed.add(run.len())
            });
            self.exchange(to, &outgoing, from, &mut incoming)?;
            // SAFETY: as above.
            runs(from, count).fold(incoming.as_ptr(), |packed, run| unsafe {
                shm::copy(dest.plus(run.start).here(), packed, run.len());
                packed.add(run.len())
            });
            Ok(())
        })
    }

    /// The ranks on `count` nodes, from `first` on.
    pub fn ranks_on(&self, first: usize, count: usize) -> impl Iterator<Item = usize> {
        (first..first + count).flat_map(|node| self.nodes.ranks_on((node + self.origin) % self.count))
    }
}

impl Group {
    pub(super) fn send(&self, pe: usize, bytes: &[u8]) -> Result<()> {
        self.job().network().send(pe, self.id, bytes, self.job())
    }

    pub(super) fn next_message(&self, pe: usize) -> Result<Vec<u8>> {
        let mut message = None;
        self.job().wait(self.awaited(pe), || {
            message = message.take().or_else(|| self.job().network().receive(pe, self.id));
            message.is_some()
        })?;
        Ok(message.unwrap_or_default())
    }

    fn message_of(&self, pe: usize, len: usize) -> Result<Vec<u8>> {
        let message = self.next_message(pe)?;
        messages::check_len(pe, &message, len).map(|()| message)
    }

    pub(super) fn receive(&self, pe: usize, into: &mut [u8]) -> Result<()> {
        self.message_of(pe, into.len()).map(|message| into.copy_from_slice(&message))
    }

    /// Sends some bytes to one PE and receives some from another, by turns. `take` gets each piece with its
    /// offset. No bytes are no message.
    ///
    /// # Safety
    /// `outgoing` is readable.
    pub(super) unsafe fn trade(
        &self,
        (to, outgoing): (usize, Bytes),
        (from, incoming): (usize, usize),
        take: &dyn Fn(usize, &[u8]),
    ) -> Result<()> {
        let mut incoming = pieces(0..incoming, PIECE);
        let receive = |(start, len)| self.message_of(from, len).map(|message| take(start, &message));
        with_workspace(outgoing.len().min(PIECE), |piece| {
            pieces(0..outgoing.len(), PIECE).try_for_each(|(start, len)| {
                // SAFETY: the caller vouches for the bytes, and the piece has room.
                unsafe { shm::copy(piece.as_mut_ptr(), outgoing.cast::<u8>().add(start), len) };
                self.send(to, &piece[..len])?;
                incoming.next().map_or(Ok(()), receive)
            })
        })?;
        incoming.try_for_each(receive)
    }

    /// An all-to-all by messages, among the pairs on different nodes in which both members find the other `chosen`.
    /// The functions take ranks.
    ///
    /// # Safety
    /// The bytes are valid, and only this collective touches them.
    pub(super) unsafe fn alltoall_by_messages(
        &self,
        chosen: &dyn Fn(usize) -> bool,
        outgoing: &dyn Fn(usize) -> Bytes,
        incoming: &dyn Fn(usize) -> Bytes,
    ) -> Result<()> {
        let Some(nodes) = &self.nodes else { return Ok(()) };
        let _series = self.job().series_of_waits();
        let part = |rank, bytes: &dyn Fn(usize) -> Bytes| {
            if nodes.holding(rank) != nodes.mine && chosen(rank) {
                bytes(rank)
            } else {
                super::staging::NO_BYTES
            }
        };
        for distance in 1..self.size() {
            let to = (self.rank + distance) % self.size();
            let from = (self.rank + self.size() - distance) % self.size();
            let into = part(from, incoming);
            // SAFETY: the caller vouches for the bytes, inside which each piece lies.
            unsafe {
                let take =
                    |at, piece: &[u8]| shm::copy(into.cast::<u8>().add(at), piece.as_ptr(), piece.len());
                self.trade(
                    (self.members.pe(to), part(to, outgoing)),
                    (self.members.pe(from), into.len()),
                    &take,
                )?;
            }
        }
        Ok(())
    }
}

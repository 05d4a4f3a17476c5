//! Reductions. Each element is folded in one fixed order, so every member gets the same bits in every run
//! with the same placement.

use super::Movement;
use super::link::{Leaders, Nodes};
use super::node_flags::{PAYLOAD, Payload, RADIX, Waiter};
use super::staging::{NO_BYTES, bytes_of};
use super::{Group, TILE, copy_of, load, share, store, with_payload, workspace::with_workspace};
use crate::fold::{Fold, Max};
use crate::observer::Collective;
use oxshmem_base::{error::Result, os::cpu, pieces};
use oxshmem_node::memory::{LINE, Symmetric};
use oxshmem_node::shm;
use std::{mem::MaybeUninit, ops::Range};

/// Arrays of this size come from well beyond the second-level cache, so each tile is asked for a step ahead.
const SMALLEST_PREFETCHED: usize = 3 << 20;
const PREFETCHED_TILE: usize = 1 << 10;
/// Folding a share touches two lines per member, and a butterfly with a full payload about 50 in all. So
/// for each this many members, one more payload goes by butterfly.
const MEMBERS_PER_PAYLOAD: usize = 32;
/// Up to here, nodes trade whole arrays: it takes half the messages of halving and doubling.
const LARGEST_DOUBLED: usize = 128 << 10;
/// The bytes fetched from another node at a time.
const FETCH: usize = 1 << 20;

impl Group {
    /// # Safety
    /// Every member makes the same call, and nothing else touches the buffers meanwhile.
    #[inline]
    pub unsafe fn reduce(&self, dest: *mut u8, source: *const u8, count: usize, fold: Fold) -> Result<()> {
        // SAFETY: the caller vouches for the call.
        if unsafe { self.ran_beside_kernels(dest, source, || Movement::Reduce(count, fold))? } {
            return Ok(());
        }
        if let Some(device) = self.on_device(dest, source) {
            // SAFETY: the caller vouches for the call.
            return unsafe { device.fold(count, fold, None) };
        }
        let len = count.saturating_mul(fold.element);
        let (dest, source) = self.buffers(dest, source, len)?;
        let _observed = self.observed(Collective::Reduce { count, fold }, dest.here(), source.here());
        // SAFETY: both buffers were checked, and the caller rules out other access.
        unsafe {
            if len > PAYLOAD {
                return self.reduce_large(dest, source, len, fold);
            }
            if !self.is_one_step() {
                return self.reduce_in_steps(dest, source, len, fold);
            }
            self.post_from(source, len);
            self.fold_posts(self, dest, source, len, fold)
        }
    }

    /// Ends an exchange of one step, in which each member has posted its `source`.
    ///
    /// # Safety
    /// Both buffers were checked for `len` bytes, and only this collective touches them.
    #[inline(always)]
    pub(super) unsafe fn fold_posts(
        &self,
        waiter: &impl Waiter,
        dest: Symmetric,
        source: Symmetric,
        len: usize,
        fold: Fold,
    ) -> Result<()> {
        let (mut partial, last) = (MaybeUninit::<Payload>::uninit(), self.size() - 1);
        let (partial, mut left) = (partial.as_mut_ptr().cast(), std::ptr::null());
        self.node_flags.await_posts(
            waiter,
            len,
            #[inline(always)]
            |place, posted| {
                let right = posted.map_or(source.here().cast_const(), <[u8]>::as_ptr);
                // In place, `dest` is a source until the last fold.
                let result = if place == last { dest.here() } else { partial };
                // SAFETY: the caller vouches for the buffers, the partial result has room, and the posts stay.
                unsafe {
                    match place {
                        0 if last == 0 => shm::copy(result, right, len),
                        0 => {}
                        _ => fold.apply(result, left, right, len),
                    }
                }
                left = if place == 0 { right } else { result };
            },
        )
    }

    #[inline(never)]
    unsafe fn reduce_in_steps(
        &self,
        dest: Symmetric,
        source: Symmetric,
        len: usize,
        fold: Fold,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the buffers.
        with_payload(len, |data| unsafe {
            load(data, source);
            self.reduce_small(data, fold).map(|()| store(dest, data))
        })
    }

    /// The largest of each word over all members. It is a sync too.
    #[inline]
    pub fn agree_on_max<const N: usize>(&self, mut words: [u64; N]) -> Result<[u64; N]> {
        const { assert!(N > 0 && N * 8 <= PAYLOAD) };
        self.await_streams()?;
        if !self.is_one_step() {
            return self.agree_on_max_of(&mut words).map(|()| words);
        }
        self.node_flags.post(|payload| payload[..N * 8].copy_from_slice(bytemuck::cast_slice(&words)));
        self.node_flags.await_posts(self, N * 8, |_, posted| {
            for (word, other) in words.iter_mut().zip(posted.unwrap_or_default().as_chunks().0) {
                *word = u64::from_ne_bytes(*other).max(*word);
            }
        })?;
        Ok(words)
    }

    /// [`Self::agree_on_max`], for any number of words.
    #[inline(never)]
    pub fn agree_on_max_of(&self, words: &mut [u64]) -> Result<()> {
        self.reduce_private(bytemuck::cast_slice_mut(words), Fold::of::<u64, Max>())
    }

    /// Reduces private memory in place, a payload at a time.
    #[inline]
    pub fn reduce_private(&self, data: &mut [u8], fold: Fold) -> Result<()> {
        self.await_streams()?;
        data.chunks_mut(PAYLOAD).try_for_each(|window| self.reduce_small(window, fold))
    }

    #[inline]
    fn reduce_small(&self, data: &mut [u8], fold: Fold) -> Result<()> {
        self.node_flags.reduce(self, data, |into, other| fold.onto(into, other))?;
        self.nodes.as_ref().map_or(Ok(()), |nodes| self.reduce_small_between(nodes, data, fold))
    }

    /// `data` holds this node's result.
    fn reduce_small_between(&self, nodes: &Nodes, data: &mut [u8], fold: Fold) -> Result<()> {
        if let Some(link) = self.link_of_leader(nodes) {
            with_payload(data.len(), |theirs| trade_whole(&link, data, theirs, fold))?;
        }
        self.node_flags.broadcast(self, 0, data)
    }

    #[inline(never)]
    unsafe fn reduce_large(&self, dest: Symmetric, source: Symmetric, len: usize, fold: Fold) -> Result<()> {
        if let Some(nodes) = self.nodes.as_ref().filter(|nodes| nodes.widest() == 1 && len > LARGEST_DOUBLED)
        {
            // With one member on each node, `source` is the node's result already.
            // SAFETY: the caller vouches for the buffers.
            return unsafe { halve_and_double(&Leaders::new(self, nodes), dest, source, len, fold) };
        }
        let receivers = if self.nodes.is_some() { 1 } else { self.node_flags.size() };
        if self.nodes.is_none() && len <= PAYLOAD * (1 + self.size() / MEMBERS_PER_PAYLOAD) {
            // SAFETY: the caller vouches for the buffers, and no other member touches this one's.
            return unsafe {
                let mut data = copy_of(source, len);
                self.reduce_private(&mut data, fold).map(|()| store(dest, &data))
            };
        }
        let is_staged = self.enter_node(dest.is_private() || source.is_private())?;
        // SAFETY: the caller vouches for the buffers, and between the barriers each share has one owner.
        unsafe {
            if is_staged {
                self.reduce_staged((dest, source), len, receivers, fold)?;
            } else if let Some(sockets) = self.sockets_for(len) {
                self.reduce_by_socket(sockets, (dest, source), len, fold, self.nodes.is_none())?;
            } else {
                let mine = share(len, LINE, self.node_flags.size(), self.node_flags.me());
                self.fold_share(dest, source, mine, receivers, fold)?;
            }
        }
        if !is_staged {
            self.node_flags.barrier(self)?;
        }
        // SAFETY: the caller vouches for `dest`.
        self.nodes.as_ref().map_or(Ok(()), |nodes| unsafe { self.reduce_nodes(nodes, dest, len, fold) })
    }

    /// Folds one range of this node's sources, and writes it to the first `receivers` members.
    unsafe fn fold_share(
        &self,
        dest: Symmetric,
        source: Symmetric,
        range: Range<usize>,
        receivers: usize,
        fold: Fold,
    ) -> Result<()> {
        let (me, size) = (self.node_flags.me(), self.node_flags.size());
        let mut spare = MaybeUninit::<[u8; TILE]>::uninit();
        let mut fetched = MaybeUninit::<[u8; TILE]>::uninit();
        // In place, `dest` is a source that a later step of the fold still needs.
        let direct = me < receivers && (size <= 2 || dest.here() != source.here());
        let prefetches = size <= RADIX && range.len() * size >= SMALLEST_PREFETCHED;
        let tile = if prefetches { PREFETCHED_TILE } else { TILE };
        for (start, len) in pieces(range.clone(), tile) {
            let (dest, source) = (dest.plus(start), source.plus(start));
            if prefetches && start + 2 * tile <= range.end {
                self.prefetch_tile(dest.plus(tile), source.plus(tile), receivers)?;
            }
            let partial = if direct { dest.here() } else { spare.as_mut_ptr().cast() };
            let operand = |place, room: *mut u8| match self.mapped(place, source)? {
                Some(there) => Ok(there),
                // SAFETY: the tile is inside the checked buffer, and fits the room.
                None => unsafe { self.read_from(place, room, source, len) }.map(|()| room),
            };
            let mut result = operand(0, spare.as_mut_ptr().cast())?;
            // SAFETY: the tile is inside the checked buffers, on every member.
            unsafe {
                for place in 1..size {
                    fold.apply(partial, result, operand(place, fetched.as_mut_ptr().cast())?, len);
                    result = partial;
                }
                for place in 0..receivers {
                    if place != me || dest.here() != result {
                        self.write_to(place, dest, result, len)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn prefetch_tile(&self, dest: Symmetric, source: Symmetric, receivers: usize) -> Result<()> {
        let lines = |start: *mut u8| {
            (0..PREFETCHED_TILE).step_by(LINE).map(move |at| start.wrapping_add(at).cast_const())
        };
        for place in 0..self.node_flags.size() {
            self.mapped(place, source)?.inspect(|&there| lines(there).for_each(cpu::prefetch));
            if place < receivers {
                self.mapped(place, dest)?.inspect(|&there| lines(there).for_each(cpu::prefetch_for_write));
            }
        }
        Ok(())
    }

    /// Each leader's `dest` holds its node's result.
    unsafe fn reduce_nodes(&self, nodes: &Nodes, dest: Symmetric, len: usize, fold: Fold) -> Result<()> {
        // SAFETY: the caller vouches for `dest`, which the other members leave alone until it is spread.
        unsafe {
            match self.link_of_leader(nodes) {
                Some(link) if len <= LARGEST_DOUBLED => with_workspace(2 * len, |space| {
                    let (data, theirs) = space.split_at_mut(len);
                    load(data, dest);
                    trade_whole(&link, data, theirs, fold).map(|()| store(dest, data))
                })?,
                Some(link) => halve_and_double(&link, dest, dest, len, fold)?,
                None => {}
            }
            self.spread_result(dest, len)
        }
    }
}

/// The butterflies run on a power of two of nodes. Each node beyond that pairs up with an early one.
enum Role {
    Extra { partner: usize },
    Core { extra: Option<usize> },
}

/// This node's role, and the distances of the butterfly.
fn role(link: &Leaders<'_>) -> (Role, impl DoubleEndedIterator<Item = usize>) {
    let core = 1 << link.count.ilog2();
    let role = match link.me.checked_sub(core) {
        Some(partner) => Role::Extra { partner },
        None => Role::Core { extra: Some(link.me + core).filter(|&extra| extra < link.count) },
    };
    (role, link.doublings().filter(move |&distance| distance < core))
}

/// Recursive doubling. `theirs` is as long as `data`.
fn trade_whole(link: &Leaders<'_>, data: &mut [u8], theirs: &mut [u8], fold: Fold) -> Result<()> {
    let (extra, distances) = match role(link) {
        (Role::Extra { partner }, _) => {
            return link.send(partner, data).and_then(|()| link.receive(partner, data));
        }
        (Role::Core { extra }, distances) => (extra, distances),
    };
    if let Some(extra) = extra {
        link.receive(extra, theirs)?;
        fold.onto(data, theirs);
    }
    for partner in distances.map(|distance| link.me ^ distance) {
        link.send(partner, data)?;
        link.receive(partner, theirs)?;
        // Both partners put the lower node on the left, since NaNs and signed zeros do not commute.
        if partner < link.me {
            data.swap_with_slice(theirs);
        }
        fold.onto(data, theirs);
    }
    extra.map_or(Ok(()), |extra| link.send(extra, data))
}

/// Rabenseifner's algorithm: a reduce-scatter by halving, then an allgather by doubling. Two nodes use messages
/// in place of gets and puts if either has a private buffer.
///
/// # Safety
/// Both buffers were checked for `len` bytes, and `source`, which may be `dest`, holds each node's share.
unsafe fn halve_and_double(
    link: &Leaders<'_>,
    dest: Symmetric,
    source: Symmetric,
    len: usize,
    fold: Fold,
) -> Result<()> {
    let is_private = dest.is_private() || source.is_private();
    // True if the two must use messages.
    let meet =
        |node| link.notify_with(node, is_private).and_then(|()| Ok(link.await_flag(node)? || is_private));
    // SAFETY: both ranges are inside `dest`.
    let trade_results = |node, given: Range<usize>, taken: Range<usize>| unsafe {
        link.trade(node, bytes_of(dest, given), taken.len(), &|at, piece| {
            store(dest.plus(taken.start + at), piece)
        })
    };
    let (extra, distances) = match role(link) {
        (Role::Extra { partner }, _) => {
            if !meet(partner)? {
                return link.await_notice(partner);
            }
            // SAFETY: the caller vouches for `source`.
            unsafe { link.trade(partner, bytes_of(source, 0..len), 0, &|_, _| {})? };
            return trade_results(partner, 0..0, 0..len);
        }
        (Role::Core { extra }, distances) => (extra, distances),
    };
    let mut spare = Vec::new();
    // Folds a range of this node's `mine` and the other's `theirs` into `dest`, while the other does so with
    // the `given` bytes. True if that took messages.
    let mut fold_in = |node: usize, mine: Symmetric, theirs: Symmetric, range: &Range<usize>, given| {
        if meet(node)? {
            // SAFETY: the range and the given bytes are inside the buffers, and a piece is whole elements.
            unsafe {
                link.trade(node, given, range.len(), &|at, piece| {
                    let (dest, mine) = (dest.plus(range.start + at), mine.plus(range.start + at));
                    fold.apply(dest.here(), mine.here(), piece.as_ptr(), piece.len());
                })?
            };
            return Ok(true);
        }
        pieces(range.clone(), FETCH).try_for_each(|(start, len)| {
            let (dest, mine) = (dest.plus(start), mine.plus(start));
            // SAFETY: the range is inside both buffers. The node has given it up, and only this one reads it.
            unsafe {
                let fetched = if dest.here() == mine.here() {
                    spare.resize(spare.len().max(len), 0);
                    spare.as_mut_ptr()
                } else {
                    dest.here()
                };
                link.get(node, fetched, theirs.plus(start), len)?;
                fold.apply(dest.here(), mine.here(), fetched, len);
            }
            Result::Ok(())
        })?;
        Result::Ok(false)
    };
    // SAFETY: the range is inside `dest`, and the node does not touch it until it is notified.
    let hand_over =
        |node, range| unsafe { link.put(node, dest, dest, range) }.and_then(|()| link.notify(node));
    // A node's partial result is in `source` until its first fold.
    let partial = |node: usize, distance: usize| {
        let has_extra = node + (1 << link.count.ilog2()) < link.count;
        if distance > 1 || has_extra { dest } else { source }
    };

    let (mut kept, mut steps) = (0..len, Vec::new());
    let extra_takes_messages =
        extra.map_or(Ok(false), |extra| fold_in(extra, source, source, &kept, NO_BYTES))?;
    for distance in distances {
        let (partner, mine) = (link.me ^ distance, partial(link.me, distance));
        let half = |is_upper: bool| share(kept.len(), LINE, 2, is_upper.into());
        let halves = [half(link.me > partner), half(link.me < partner)];
        let given;
        [kept, given] = halves.map(|half| kept.start + half.start..kept.start + half.end);
        let by_messages =
            fold_in(partner, mine, partial(partner, distance), &kept, bytes_of(mine, given.clone()))?;
        steps.push((partner, kept.clone(), by_messages.then_some(given)));
    }
    for (partner, kept, given) in steps.into_iter().rev() {
        match given {
            Some(given) => trade_results(partner, kept, given)?,
            None => hand_over(partner, kept).and_then(|()| link.await_notice(partner))?,
        }
    }
    match extra {
        Some(extra) if extra_takes_messages => trade_results(extra, 0..len, 0..0),
        Some(extra) => hand_over(extra, 0..len),
        None => Ok(()),
    }
}

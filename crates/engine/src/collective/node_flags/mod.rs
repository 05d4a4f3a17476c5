//! The flag protocols among the members of a group that share a node.
//!
//! Each member writes only its own [`FlagSlot`] and reads the others'. An *exchange* is a butterfly of
//! radix 8, so it is also a barrier; a *broadcast* is a tree of radix 8 that lets the root run ahead. Both
//! follow the members' sockets and NUMA domains.
//!
//! Invariant: a post is rewritten only after every reader is done with it. A member that finishes an
//! exchange knows that all have entered it, and so have finished everything before it. Exchanges
//! therefore alternate between two posts, and broadcasts force an exchange before their ring wraps.

mod hierarchy;
mod one_step;
mod plan;
mod tally;

pub use hierarchy::Hierarchy;
pub use tally::{CARRIED, Tally};

use oxshmem_base::os::machine::Place as Location;
use oxshmem_base::{error::Result, os::cpu::prefetch_for_write, os::cpu::unlikely};
use plan::{LEVELS, Step};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::{cell::RefCell, mem::MaybeUninit, ops::Range};
use sync::{AtomicU64, UnsafeCell};

/// The bytes that travel with a flag. The first 48 share its cache line.
pub const PAYLOAD: usize = 240;
pub const RADIX: usize = 8;
const RING: usize = if cfg!(test) { 2 } else { 8 };
const _: () = assert!(RADIX.pow(LEVELS as u32) >= oxshmem_base::limits::MAX_NODE_PES);

/// Bytes that are aligned for any element.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Payload(pub [u8; PAYLOAD]);

#[repr(C, align(128))]
struct Post {
    /// Only ever grows, also when the slot passes to another group.
    sequence: AtomicU64,
    payload: UnsafeCell<Payload>,
}

#[repr(C)]
pub struct FlagSlot {
    exchanges: [[Post; 2]; LEVELS],
    broadcasts: [Post; RING],
}

#[cfg(not(test))]
const _: () = assert!(size_of::<FlagSlot>() == oxshmem_node::node_shared::SLOT_BYTES);

impl Post {
    #[inline(always)]
    fn publish(&self, sequence: u64, bytes: &[u8]) {
        self.publish_with(sequence, |payload| copy_short(payload, bytes));
    }

    #[inline(always)]
    fn publish_with(&self, sequence: u64, fill: impl FnOnce(&mut [u8])) {
        // SAFETY: by the module's invariant nobody reads this payload now, and only its owner writes it.
        self.payload.with_mut(|payload| fill(unsafe { &mut (*payload).0 }));
        // Pairs with the loads of those who wait for it. It publishes the payload and all of this PE's earlier stores.
        self.sequence.store(sequence, Release);
    }

    #[inline(always)]
    fn read(
        &self,
        waiter: &impl Waiter,
        owner: usize,
        sequence: u64,
        into: &mut [u8],
        merge: impl FnOnce(&mut [u8], &[u8]),
    ) -> Result<()> {
        waiter.until(owner, || self.sequence.load(Acquire) >= sequence)?;
        // After a group's last barrier the slot may already carry another group's payload.
        if !into.is_empty() {
            // SAFETY: the payload is published, and by the module's invariant it stays as it is.
            self.payload.with(|payload| merge(into, &unsafe { &(*payload).0 }[..into.len()]));
        }
        Ok(())
    }
}

/// Copies `from` to the start of `to`, without a call for the commonest lengths.
#[inline(always)]
pub fn copy_short(to: &mut [u8], from: &[u8]) {
    if !from.is_empty() {
        let to = &mut to[..from.len()];
        // SAFETY: both slices hold `from.len()` bytes.
        unsafe { copy_private(to.as_mut_ptr(), from) }
    }
}

/// A plain copy, which the compiler can merge with its neighbours. A program cannot reach a payload.
///
/// # Safety
/// `to` is writable for as many bytes, apart from `from`.
#[inline(always)]
unsafe fn copy_private(to: *mut u8, from: &[u8]) {
    // SAFETY: the caller vouches for `to`.
    unsafe {
        match from.len() {
            8 => to.cast::<u64>().write_unaligned(from.as_ptr().cast::<u64>().read_unaligned()),
            4 => to.cast::<u32>().write_unaligned(from.as_ptr().cast::<u32>().read_unaligned()),
            16 => to.cast::<u128>().write_unaligned(from.as_ptr().cast::<u128>().read_unaligned()),
            len => to.copy_from_nonoverlapping(from.as_ptr(), len),
        }
    }
}

pub trait Waiter {
    /// Blocks until `ready`, which needs the member at `place` to act.
    fn until(&self, place: usize, ready: impl FnMut() -> bool) -> Result<()>;
}

/// Where a part stands among those of its step.
#[derive(Clone, Copy)]
struct Position {
    first: bool,
    mine: bool,
}

/// One member's view. Members are numbered by *place*, from 0.
pub struct NodeFlags {
    me: usize,
    /// The address of each member's slot.
    slots: Box<[usize]>,
    /// For exchanges that pool the members in any order.
    steps: Box<[Step]>,
    /// For those that need runs of places: gathers and scans.
    ordered_steps: Box<[Step]>,
    hierarchy: Option<Box<Hierarchy>>,
    /// The same on every member, which the number of steps is not: one that is alone on its socket skips a step.
    is_one_step: bool,
    // Relaxed, and never contended: one thread at a time is in a group's collectives.
    exchanges: std::sync::atomic::AtomicU64,
    broadcasts: std::sync::atomic::AtomicU64,
    broadcasts_at_last_exchange: std::sync::atomic::AtomicU64,
}

impl NodeFlags {
    /// # Safety
    /// `slots` are the addresses of the members' slots, which outlive the node's flags. Every member passes
    /// the same `locations` and `base`, and no post in the slots has a higher sequence number.
    pub unsafe fn new(me: usize, slots: Box<[usize]>, locations: &[Location], base: u64) -> Self {
        Self::with_radix(me, slots, locations, base, RADIX)
    }

    fn with_radix(me: usize, slots: Box<[usize]>, locations: &[Location], base: u64, radix: usize) -> Self {
        let (steps, ordered_steps, hierarchy) = match hierarchy::homes(locations, radix) {
            None => (plan::flat(me, slots.len(), radix), plan::flat(me, slots.len(), radix), None),
            Some(homes) => {
                let hierarchy = Box::new(Hierarchy::new(me, &homes, radix));
                let steps = plan::nearest_first(me, &homes, &hierarchy, radix);
                (steps, plan::in_order(me, &homes, radix), Some(hierarchy))
            }
        };
        let counter = || base.into();
        Self {
            me,
            is_one_step: slots.len() <= radix,
            slots,
            steps,
            ordered_steps,
            hierarchy,
            exchanges: counter(),
            broadcasts: counter(),
            broadcasts_at_last_exchange: counter(),
        }
    }

    pub fn me(&self) -> usize {
        self.me
    }

    pub fn size(&self) -> usize {
        self.slots.len()
    }

    /// `None` for up to [`RADIX`] members, and for those in one domain or unbound.
    #[inline(always)]
    pub fn hierarchy(&self) -> Option<&Hierarchy> {
        self.hierarchy.as_deref()
    }

    /// The highest sequence number in this member's slot.
    pub fn high_water(&self) -> u64 {
        self.exchanges.load(Relaxed).max(self.broadcasts.load(Relaxed))
    }

    #[inline(always)]
    fn slot(&self, place: usize) -> &FlagSlot {
        // SAFETY: `new`'s caller vouched for the address.
        unsafe { &*(self.slots[place] as *const FlagSlot) }
    }

    /// At each step, posts the bytes of `data` that `shared` names, and merges each part's post in order.
    /// `heard` follows the flag of each part, this member's first.
    #[inline(always)]
    fn exchange(
        &self,
        waiter: &impl Waiter,
        steps: &[Step],
        data: &mut [u8],
        shared: impl Fn(&Range<usize>) -> Range<usize>,
        mut merge: impl FnMut(&mut [u8], &[u8], Position),
        heard: impl Fn(usize, &Range<usize>) -> Result<()>,
    ) -> Result<()> {
        let sequence = self.exchanges.load(Relaxed) + 1;
        self.exchanges.store(sequence, Relaxed);
        for step in steps {
            let post = |place| &self.slot(place).exchanges[step.level % LEVELS][sequence as usize % 2];
            let mine = &data[shared(&step.mine)];
            post(self.me).publish(sequence, mine);
            // A reader may take the post's line away, so reading it back could miss.
            let mut kept = MaybeUninit::<Payload>::uninit();
            assert!(mine.len() <= PAYLOAD);
            // SAFETY: the bytes fit, and are written before they are lent.
            let kept = unsafe {
                if !mine.is_empty() {
                    copy_private(kept.as_mut_ptr().cast(), mine);
                }
                std::slice::from_raw_parts(kept.as_ptr().cast::<u8>(), mine.len())
            };
            heard(self.me, &step.mine)?;
            for (index, part) in step.parts.iter().enumerate() {
                let into = &mut data[shared(&part.places)];
                let position = Position { first: index == 0, mine: part.holder == self.me };
                if !position.mine {
                    let merge = |into: &mut [u8], posted: &[u8]| merge(into, posted, position);
                    post(part.holder).read(waiter, part.holder, sequence, into, merge)?;
                    heard(part.holder, &part.places)?;
                } else if !into.is_empty() {
                    merge(into, kept, position);
                }
            }
        }
        self.broadcasts_at_last_exchange.store(self.broadcasts.load(Relaxed), Relaxed);
        if let Some(first) = steps.first() {
            // Its readers are done with the next post, so it can be taken back before it is needed.
            let next = &self.slot(self.me).exchanges[first.level % LEVELS][(sequence as usize + 1) % 2];
            prefetch_for_write(std::ptr::from_ref(next).cast());
        }
        Ok(())
    }

    #[inline(always)]
    pub fn barrier(&self, waiter: &impl Waiter) -> Result<()> {
        if !self.is_one_step() {
            return self.barrier_in_steps(waiter);
        }
        self.post(|_| {});
        self.await_posts(waiter, 0, |_, _| {})
    }

    #[inline(never)]
    fn barrier_in_steps(&self, waiter: &impl Waiter) -> Result<()> {
        self.exchange(waiter, &self.steps, &mut [], |_| 0..0, |_, _, _| {}, |_, _| Ok(()))
    }

    /// A barrier that tells whether any member raised its `flag`. `meanwhile` follows this member's first post.
    #[inline(always)]
    pub fn any(&self, waiter: &impl Waiter, mut flag: bool, meanwhile: impl Fn()) -> Result<bool> {
        if !self.is_one_step() {
            return self.any_in_steps(waiter, flag, meanwhile);
        }
        self.post(|payload| payload[0] = flag.into());
        meanwhile();
        self.await_posts(waiter, 1, |_, posted| flag |= posted.is_some_and(|posted| posted[0] != 0))?;
        Ok(flag)
    }

    #[inline(never)]
    fn any_in_steps(&self, waiter: &impl Waiter, flag: bool, meanwhile: impl Fn()) -> Result<bool> {
        let mut word = u32::from(flag).to_ne_bytes();
        let merge =
            |into: &mut [u8], posted: &[u8], _| into.iter_mut().zip(posted).for_each(|(a, b)| *a |= b);
        let heard = |holder, places: &Range<usize>| {
            if holder == self.me && places.len() == 1 {
                meanwhile();
            }
            Ok(())
        };
        self.exchange(waiter, &self.steps, &mut word, |_| 0..4, merge, heard)?;
        Ok(word != [0; 4])
    }

    /// A gather in the members' own buffers: `fetch(holder, places)` copies the blocks of `places` from a
    /// member that has them all, which may be this one. Others may still read this member's buffer when it returns.
    #[inline(always)]
    pub fn relay(
        &self,
        waiter: &impl Waiter,
        fetch: impl Fn(usize, &Range<usize>) -> Result<()>,
    ) -> Result<()> {
        self.exchange(waiter, &self.ordered_steps, &mut [], |_| 0..0, |_, _, _| {}, fetch)
    }

    /// `data` has one block for each member, and fits a payload. This member's is filled on entry.
    #[inline]
    pub fn gather(&self, waiter: &impl Waiter, data: &mut [u8], block: usize) -> Result<()> {
        let blocks = |places: &Range<usize>| places.start * block..places.end * block;
        let merge = |into: &mut [u8], posted: &[u8], _| copy_short(into, posted);
        self.exchange(waiter, &self.ordered_steps, data, blocks, merge, |_, _| Ok(()))
    }

    /// Folds the members' `data`, which fits a payload, in the same order on every member.
    #[inline]
    pub fn reduce(
        &self,
        waiter: &impl Waiter,
        data: &mut [u8],
        fold: impl Fn(&mut [u8], &[u8]),
    ) -> Result<()> {
        self.fold_along(waiter, &self.steps, data, fold, |_| {})
    }

    /// [`Self::reduce`], which hands `earlier` partial results that together cover the places before this one.
    #[inline]
    pub fn scan(
        &self,
        waiter: &impl Waiter,
        data: &mut [u8],
        fold: impl Fn(&mut [u8], &[u8]),
        earlier: impl FnMut(&[u8]),
    ) -> Result<()> {
        self.fold_along(waiter, &self.ordered_steps, data, fold, earlier)
    }

    #[inline(always)]
    fn fold_along(
        &self,
        waiter: &impl Waiter,
        steps: &[Step],
        data: &mut [u8],
        fold: impl Fn(&mut [u8], &[u8]),
        mut earlier: impl FnMut(&[u8]),
    ) -> Result<()> {
        let len = data.len();
        let merge = |into: &mut [u8], posted: &[u8], position: Position| {
            if position.first {
                return copy_short(into, posted);
            }
            if position.mine {
                earlier(into);
            }
            fold(into, posted);
        };
        self.exchange(waiter, steps, data, |_| 0..len, merge, |_, _| Ok(()))
    }

    /// This member's parent in a broadcast, and whether it has children.
    #[inline(always)]
    fn family(&self, root: usize) -> (Option<usize>, bool) {
        if let Some(hierarchy) = &self.hierarchy {
            unlikely();
            return hierarchy.family(root);
        }
        let size = self.size();
        let wrap = |place: usize| if place >= size { place - size } else { place };
        let from_root = wrap(self.me + size - root);
        ((from_root > 0).then(|| wrap((from_root - 1) / RADIX + root)), from_root * RADIX + 1 < size)
    }

    /// Copies the root's `data`, which fits a payload, to every member.
    #[inline(always)]
    pub fn broadcast(&self, waiter: &impl Waiter, root: usize, data: &mut [u8]) -> Result<()> {
        let (len, data) = (data.len(), RefCell::new(data));
        let take = |posted: Option<&[u8]>| copy_short(&mut data.borrow_mut(), posted.unwrap_or_default());
        self.broadcast_with(waiter, root, len, |payload| copy_short(payload, &data.borrow()), take)
    }

    /// The root `give`s `len` bytes, and the others `take` them, if there are any. The root's `take` gets `None`.
    #[inline(always)]
    pub fn broadcast_with(
        &self,
        waiter: &impl Waiter,
        root: usize,
        len: usize,
        give: impl FnOnce(&mut [u8]),
        take: impl FnOnce(Option<&[u8]>),
    ) -> Result<()> {
        assert!(len <= PAYLOAD);
        if self.size() == 1 {
            take(None);
            return Ok(());
        }
        let sequence = self.broadcasts.load(Relaxed) + 1;
        if sequence - self.broadcasts_at_last_exchange.load(Relaxed) > RING as u64 {
            self.barrier_in_steps(waiter)?;
        }
        self.broadcasts.store(sequence, Relaxed);
        let post = |place, sequence: u64| &self.slot(place).broadcasts[sequence as usize % RING];
        let (parent, has_children) = self.family(root);
        if let Some(parent) = parent {
            let theirs = post(parent, sequence);
            waiter.until(parent, || theirs.sequence.load(Acquire) >= sequence)?;
            let pass_on = |bytes: &[u8]| {
                if has_children {
                    post(self.me, sequence).publish(sequence, bytes);
                }
            };
            // After a group's last sync the slot may already carry another group's payload.
            if len == 0 {
                pass_on(&[]);
            } else {
                theirs.payload.with(|payload| {
                    // SAFETY: the payload is published, and by the module's invariant it stays as it is.
                    let bytes = &unsafe { &(*payload).0 }[..len];
                    pass_on(bytes);
                    take(Some(bytes));
                });
            }
        } else {
            post(self.me, sequence).publish_with(sequence, |payload| give(&mut payload[..len]));
            take(None);
        }
        if has_children {
            prefetch_for_write(std::ptr::from_ref(post(self.me, sequence + 1)).cast());
        }
        Ok(())
    }
}

/// The shared types, which the model checker replaces in unit tests.
mod sync {
    #[cfg(test)]
    pub use loom::{cell::UnsafeCell, sync::atomic::AtomicU64};
    #[cfg(not(test))]
    pub use std::sync::atomic::AtomicU64;

    #[cfg(not(test))]
    #[repr(transparent)]
    pub struct UnsafeCell<T>(std::cell::UnsafeCell<T>);

    #[cfg(not(test))]
    impl<T> UnsafeCell<T> {
        #[inline(always)]
        pub fn with(&self, access: impl FnOnce(*const T)) {
            access(self.0.get());
        }

        #[inline(always)]
        pub fn with_mut(&self, access: impl FnOnce(*mut T)) {
            access(self.0.get());
        }
    }
}

#[cfg(test)]
mod crossings;
#[cfg(test)]
mod tests;

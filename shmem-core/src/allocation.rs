//! The heap blocks behind arrays.
//!
//! A drop must not wait for other PEs: one that returns early with an error would never get to report
//! it. So a drop only marks its block, and the next collective heap call frees the blocks that every PE
//! has marked. That also keeps the heaps equal if a PE forgets an array, or drops in another order.

use crate::ErrorKind::{Misuse, OutOfMemory, System};
use crate::call::{call, misuse, refusal};
use crate::dropped::Dropped;
use crate::{Error, Result};
use oxshmem_base::os::host::fingerprint;
use oxshmem_engine::fold::{Fold, Or};
use oxshmem_engine::gpu::heap::USUAL_ALIGNMENT;
use oxshmem_engine::heap::Contents;
use oxshmem_engine::observer::Collective;
use oxshmem_engine::runtime::Runtime;
use std::{cell::RefCell, collections::BTreeMap, ffi::CStr};

/// Where memory is, or where a stream runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// The CPU.
    Host,
    /// This PE's GPU, which is chosen by its rank on the node.
    Device,
}

/// The bytes of this PE's symmetric heap, from [`World::heap_usage`](crate::World::heap_usage).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HeapUsage {
    /// The room for arrays.
    pub size: usize,
    /// What they take, with those that are dropped and not freed yet.
    pub used: usize,
    /// The largest array that could still be had.
    pub available: usize,
    /// What teams take apart from that, as for their mailboxes.
    pub on_teams: usize,
}

/// A block's heap and address. They sort in the same order on every PE.
type HeapAddress = (Place, *mut u8);

/// The blocks that are not freed yet, and whether this PE still holds each.
#[derive(Default)]
pub struct LiveBlocks {
    held: RefCell<BTreeMap<HeapAddress, bool>>,
    /// The heap's collectives free these too.
    pub dropped: Dropped,
}

/// This PE's hold on a block.
pub struct Allocation<'w> {
    live: &'w LiveBlocks,
    start: HeapAddress,
    /// In elements.
    pub len: usize,
}

impl Allocation<'_> {
    #[inline(always)]
    pub fn address(&self) -> *mut u8 {
        self.start.1
    }

    /// Collective.
    #[track_caller]
    pub fn free(self, name: &'static CStr) -> Result<()> {
        let (live, position) = (self.live, self.live.held.borrow().range(..self.start).count());
        drop(self);
        if call(name, |runtime| live.agree(runtime, position as u64)) {
            return Ok(());
        }
        Err(misuse(name, "the PEs free different arrays; make the same calls in the same order on every PE"))
    }
}

impl Drop for Allocation<'_> {
    fn drop(&mut self) {
        self.live.held.borrow_mut().insert(self.start, false);
    }
}

impl LiveBlocks {
    /// Collective: room for `len` zeroed elements.
    #[track_caller]
    pub fn allocate<T>(&self, name: &'static CStr, place: Place, len: usize) -> Result<Allocation<'_>> {
        const { assert!(size_of::<T>() > 0, "an element needs a size") };
        let (element, alignment) = (std::any::type_name::<T>(), align_of::<T>());
        let size = len.saturating_mul(size_of::<T>()).max(1);
        let refused = |kind, cause| {
            let request = format!("this PE asks for {len} elements of {element}");
            Ok(Err(refusal(name, Error::new(kind, format_args!("{request}, but {cause}")))))
        };
        let address = call(name, |runtime| {
            let group = runtime.world.group();
            if !self.agree(runtime, fingerprint((place, len, element, size, alignment)))? {
                let cause =
                    "another PE asks for something else; make the same calls in the same order on every PE";
                return refused(Misuse, cause);
            }
            let address = match place {
                Place::Host => runtime.heap.allocate(group, size, alignment, Contents::Zero)?,
                Place::Device if group.agree_on_max([(runtime.job.count_devices() == 0).into()])? != [0] => {
                    return refused(System, "a PE has no GPU; ask World::device_count first");
                }
                Place::Device => {
                    runtime.allocate_on_device(size, alignment.max(USUAL_ALIGNMENT), Contents::Zero)?
                }
            };
            if address.is_null() {
                return refused(
                    OutOfMemory,
                    "there is no memory for them on every PE; SHMEM_DEBUG=1 says why",
                );
            }
            Ok(Ok(address))
        })?;
        self.held.borrow_mut().insert((place, address), true);
        Ok(Allocation { live: self, start: (place, address), len })
    }

    /// Whether all PEs make the same `request`. If so, it frees what they have all dropped.
    fn agree(&self, runtime: &Runtime, request: u64) -> Result<bool> {
        drop(runtime.world.group().observed_without_data(Collective::Sync));
        let let_go = self.held.borrow().values().any(|&held| !held);
        // The highest says how much there is to look for.
        let let_go = if self.dropped.has_mailboxes() { 2 } else { let_go.into() };
        let [most, not_least, any_let_go] =
            runtime.world.group().agree_on_max([request, !request, let_go])?;
        let agreed = most == request && not_least == !request;
        if agreed && any_let_go != 0 {
            self.reclaim(runtime)?;
        }
        if agreed && any_let_go > 1 {
            self.dropped.free_mailboxes(runtime, runtime.world.group())?;
        }
        Ok(agreed)
    }

    fn reclaim(&self, runtime: &Runtime) -> Result<()> {
        let (world, mut blocks) = (runtime.world.group(), self.held.borrow_mut());
        let mut held_anywhere: Vec<u8> = blocks.values().map(|&held| held.into()).collect();
        world.reduce_private(&mut held_anywhere, Fold::of::<u8, Or>())?;
        // This PE's own mark is tested too, in case its peers are in some other collective.
        let unheld =
            blocks.iter().zip(held_anywhere).filter(|&((_, &here), anywhere)| !here && anywhere == 0);
        for start in unheld.map(|((&start, _), _)| start).collect::<Vec<_>>() {
            blocks.remove(&start);
            match start {
                (Place::Host, address) => runtime.heap.free(world, address)?,
                (Place::Device, address) => runtime.free_on_device(address)?,
            }
        }
        Ok(())
    }
}

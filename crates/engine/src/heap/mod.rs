//! The symmetric heap's collective calls.
//!
//! Every PE runs the same allocator on the same requests, so only success is agreed, and that rides on
//! the barrier that the standard asks for anyway.

mod backing;
mod hinted;
mod teams;
mod usage;

pub use teams::TeamHeap;

use crate::observer::{Event, HeapCall, Underway};
use crate::{collective::Group, job::Job};
use backing::{Chunks, Promise};
use oxshmem_base::error::{Error, Result};
use oxshmem_base::{bail, error, os::locked};
use oxshmem_node::memory::allocator::{Allocator, GRANULE};
use std::{ops::Range, ptr::null_mut, sync::Mutex};
use usage::{SummarizingGuard, Summary};

/// From this size on, dropping a block's pages zeroes it faster than writing, and keeps first touch.
const ZERO_BY_DROPPING: usize = 1 << 20;

pub struct Heap {
    world_blocks: Mutex<WorldBlocks>,
    summary: Summary,
}

struct WorldBlocks {
    allocator: Allocator,
    promise: Promise,
    chunks: Chunks,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    Any,
    Zero,
}

/// What a PE asks for. If they differ, all get the largest size, with the hint if a PE asked for both.
#[derive(Clone, Copy)]
struct Wanted {
    size: usize,
    /// Whether the network card is to do its atomics.
    hinted: bool,
}

impl Wanted {
    /// The greatest word wins. No heap can hold a size that saturates.
    fn to_word(self) -> u64 {
        (self.size as u64).saturating_mul(2) & !1 | u64::from(self.hinted)
    }

    fn from_word(word: u64) -> Self {
        Self { size: (word / 2) as usize, hinted: word & 1 == 1 }
    }
}

impl Heap {
    pub fn new(job: &Job) -> Result<Self> {
        let (base, world) = (job.memory.heap.base(), &job.memory.layout.world);
        let allocator = Allocator::new(base + world.start..base + world.end);
        let mut world_blocks =
            WorldBlocks { allocator, promise: Promise::default(), chunks: Chunks::default() };
        if job.card_words.has_all() {
            world_blocks.open_lock_queues(job)?;
        }
        Ok(Self { world_blocks: Mutex::new(world_blocks), summary: Summary::default() })
    }

    fn world_blocks(&self) -> SummarizingGuard<'_> {
        SummarizingGuard(locked(&self.world_blocks), &self.summary)
    }

    /// Null on every PE if any cannot back the block. PEs that ask for different sizes all get the largest.
    pub fn allocate(
        &self,
        world: &Group,
        size: usize,
        alignment: usize,
        contents: Contents,
    ) -> Result<*mut u8> {
        let call = HeapCall::Allocate { size, alignment, zeroed: contents == Contents::Zero };
        observed(world, call).yields(self.allocate_unobserved(world, size, alignment, contents))
    }

    /// As [`Self::allocate`], for a block whose atomics the network cards do, if the job has such cards.
    pub fn allocate_for_card(&self, world: &Group, size: usize) -> Result<*mut u8> {
        let wanted = Wanted { size, hinted: world.job().card_words.heeds_hints() };
        observed(world, HeapCall::Allocate { size, alignment: 1, zeroed: false })
            .yields(self.allocate_wanted(world, wanted, 1, Contents::Any))
    }

    pub fn free(&self, world: &Group, block: *mut u8) -> Result<()> {
        let _observed = observed(world, HeapCall::Free { block });
        self.free_unobserved(world, block)
    }

    pub fn reallocate(&self, world: &Group, block: *mut u8, size: usize) -> Result<*mut u8> {
        observed(world, HeapCall::Reallocate { block, size })
            .yields(self.reallocate_unobserved(world, block, size))
    }

    pub fn allocate_unobserved(
        &self,
        world: &Group,
        size: usize,
        alignment: usize,
        contents: Contents,
    ) -> Result<*mut u8> {
        self.allocate_wanted(world, Wanted { size, hinted: false }, alignment, contents)
    }

    fn allocate_wanted(
        &self,
        world: &Group,
        mut wanted: Wanted,
        alignment: usize,
        contents: Contents,
    ) -> Result<*mut u8> {
        if wanted.size == 0 {
            return Ok(null_mut());
        }
        if !alignment.is_power_of_two() {
            bail!("the alignment {alignment} is not a power of two; use one such as 64");
        }
        let (job, mut world_blocks) = (world.job(), self.world_blocks());
        loop {
            let block = world_blocks.place(job, wanted, alignment);
            let fill = |block: &Range<usize>| {
                if contents == Contents::Zero {
                    zero(job, block)
                }
                backing::expect(job, block);
            };
            match world_blocks
                .commit(world, block, wanted, fill, |allocator, block| allocator.release(block))?
            {
                Decision::Granted(block) => {
                    if wanted.hinted {
                        hinted::replace(job, None, Some(&block));
                    }
                    return Ok(block.start as *mut u8);
                }
                Decision::Refused => return Ok(null_mut()),
                // Peers that are in some other collective may have sent anything.
                Decision::Uneven { greatest } => {
                    wanted = Wanted::from_word(wanted.to_word().max(greatest));
                    wanted.hinted &= job.card_words.heeds_hints();
                }
            }
        }
    }

    fn free_unobserved(&self, world: &Group, address: *mut u8) -> Result<()> {
        if address.is_null() {
            return Ok(());
        }
        let mut world_blocks = self.world_blocks();
        let block = world_blocks.block_at(world.job(), address)?;
        world.barrier()?;
        if hinted::is_hinted(world.job(), &block) {
            hinted::replace(world.job(), Some(&block), None);
        }
        world_blocks.allocator.release(block.clone());
        world_blocks.give_back(world, &block)
    }

    fn reallocate_unobserved(&self, world: &Group, address: *mut u8, size: usize) -> Result<*mut u8> {
        if address.is_null() {
            return self.allocate_unobserved(world, size, GRANULE, Contents::Any);
        }
        if size == 0 {
            return self.free_unobserved(world, address).map(|()| null_mut());
        }
        let mut world_blocks = self.world_blocks();
        let old = world_blocks.block_at(world.job(), address)?;
        world.context().quiet_network()?;
        let size = world.agree_on_max([size as u64])?[0] as usize;
        let wanted = Wanted { size, hinted: hinted::is_hinted(world.job(), &old) };
        let resized = world_blocks.allocator.resize(old.clone(), size);
        let moves = resized.is_none();
        let block = resized.or_else(|| world_blocks.place(world.job(), wanted, GRANULE));
        let fill = |block: &Range<usize>| {
            backing::expect(world.job(), block);
            if moves {
                backing::will_fill(world.job(), &(block.start..block.start + old.len()));
                // SAFETY: both blocks are live, and the new one is the longer.
                unsafe {
                    std::ptr::copy_nonoverlapping(old.start as *const u8, block.start as *mut u8, old.len())
                };
            }
        };
        let undo = |allocator: &mut Allocator, block| {
            if moves { allocator.release(block) } else { _ = allocator.resize(block, old.len()) }
        };
        let Decision::Granted(new) = world_blocks.commit(world, block, wanted, fill, undo)? else {
            return Ok(null_mut());
        };
        if wanted.hinted {
            hinted::replace(world.job(), Some(&old), Some(&new));
        }
        if moves {
            world_blocks.allocator.release(old.clone());
        }
        world_blocks.give_back(world, &old).map(|()| new.start as *mut u8)
    }
}

fn observed(group: &Group, call: HeapCall) -> Underway<'_> {
    group.job().observers.during(|| Event::Heap { group: group.for_event(), call })
}

enum Decision {
    Granted(Range<usize>),
    Refused,
    Uneven { greatest: u64 },
}

impl WorldBlocks {
    #[inline]
    fn place(&mut self, job: &Job, wanted: Wanted, alignment: usize) -> Option<Range<usize>> {
        if wanted.hinted {
            self.place_hinted(job, wanted.size)
        } else {
            self.allocator.allocate(wanted.size, alignment.max(GRANULE))
        }
    }

    /// Backs and fills a block that the allocator has placed, and keeps it if every PE could.
    fn commit(
        &mut self,
        world: &Group,
        block: Option<Range<usize>>,
        wanted: Wanted,
        fill: impl FnOnce(&Range<usize>),
        undo: impl FnOnce(&mut Allocator, Range<usize>),
    ) -> Result<Decision> {
        let (job, mut opened) = (world.job(), Vec::new());
        let queues = if wanted.hinted { self.open_lock_queues(job) } else { Ok(()) };
        let backed = queues.and_then(|()| self.back(job, block.as_ref(), &mut opened)).map(fill);
        if let Err(cause) = &backed {
            job.debug(format_args!("cannot allocate {} bytes: {cause}", wanted.size));
        }
        job.huge_pages.before_barrier();
        world.context().quiet_network()?;
        let [failed, greatest, not_least] =
            world.agree_on_max([backed.is_err().into(), wanted.to_word(), !wanted.to_word()])?;
        let even = greatest == !not_least;
        match block {
            Some(block) if failed == 0 && even => {
                self.chunks.occupy(job, &block);
                return Ok(Decision::Granted(block));
            }
            Some(block) => undo(&mut self.allocator, block),
            None => {}
        }
        self.chunks.close(job, &opened);
        self.promise.cover(job, self.allocator.used_bytes());
        // A neighbour's next request must not find this PE's promise still counted.
        world.sync()?;
        Ok(if even { Decision::Refused } else { Decision::Uneven { greatest } })
    }

    fn back<'a>(
        &mut self,
        job: &Job,
        block: Option<&'a Range<usize>>,
        opened: &mut Vec<usize>,
    ) -> Result<&'a Range<usize>> {
        let Some(block) = block else {
            bail!(
                "the largest free block has {}; free a block or {}",
                self.allocator.largest_free(),
                job.memory.layout.how_to_enlarge()
            );
        };
        if !self.promise.cover(job, self.allocator.used_bytes()) {
            bail!("this node has no memory to back it on every PE; use fewer PEs on each node");
        }
        self.chunks.open(job, block, opened).map(|()| block)
    }

    /// Collective, after a barrier: returns what `freed` no longer needs.
    fn give_back(&mut self, world: &Group, freed: &Range<usize>) -> Result<()> {
        let job = world.job();
        self.promise.cover(job, self.allocator.used_bytes());
        let surplus = self.chunks.vacate(job, freed, &self.allocator);
        if surplus.is_empty() {
            return Ok(());
        }
        if let Some(network) = &job.network {
            surplus.iter().for_each(|&chunk| network.forget(backing::offsets(job, chunk)));
            world.sync()?;
        }
        self.chunks.close(job, &surplus);
        // The next allocation on any PE may count on this memory.
        world.sync()
    }

    fn block_at(&self, job: &Job, address: *mut u8) -> Result<Range<usize>> {
        self.allocator.block(address as usize).ok_or_else(|| self.explain(job, address))
    }

    #[cold]
    fn explain(&self, job: &Job, address: *mut u8) -> Error {
        match self.allocator.block_around(address as usize) {
            Some(block) => error!(
                "{address:p} is inside the block at {:#x}; pass the address that the allocation returned",
                block.start
            ),
            None if teams::offset_of(job, address).is_some() => error!(
                "{address:p} belongs to a team's block, which cannot be resized; free it with shmemx_team_free"
            ),
            None if job.memory.heap_addresses().contains(&(address as usize)) => {
                error!("{address:p} is not a live block: it was already freed; free each block once")
            }
            None => {
                error!("{address:p} is not a block of the symmetric heap; pass an address from shmem_malloc")
            }
        }
    }
}

fn zero(job: &Job, block: &Range<usize>) {
    // SAFETY: the range is part of a live block. A put to an earlier block may still land in it.
    let write =
        |range: Range<usize>| unsafe { oxshmem_base::racy::zero(range.start as *mut u8, range.len()) };
    // Pages that a network has pinned must stay.
    if block.len() >= ZERO_BY_DROPPING && job.network.is_none() {
        let base = job.memory.heap.base();
        let pages = job.huge_pages.to_drop(&(block.start - base..block.end - base));
        if job.memory.heap.drop_pages(pages.clone()) {
            write(block.start..base + pages.start);
            return write(base + pages.end..block.end);
        }
    }
    backing::will_fill(job, block);
    write(block.clone());
}

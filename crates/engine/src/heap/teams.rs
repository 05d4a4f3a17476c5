//! Blocks that only a team's members have.
//!
//! PEs belong to different teams, so their records differ, and members search together for a range that
//! is free on all of them. No lock is held over a collective, so threads can allocate on different teams.
//!
//! Invariant: a block is whole pages and is registered on its own. So only its team holds keys to it,
//! and its pages can go back without a word to any other PE.

use super::{Contents, backing::Promise, observed, zero};
use crate::{collective::Group, job::Job, observer::HeapCall};
use oxshmem_base::os::{MutexGuard, locked};
use oxshmem_base::{bail, error, error::Result, members::Members, os::mapping::page_size};
use oxshmem_node::memory::allocator::Allocator;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, OnceLock};
use std::{ops::Range, ptr::null_mut};

/// After this many claims in vain, members look above all their blocks before they go on among the holes.
const TRIES_AMONG_HOLES: usize = 4;

#[derive(Default)]
pub struct TeamHeap(OnceLock<Mutex<TeamBlocks>>);

/// Ranges are offsets in the heap.
struct TeamBlocks {
    allocator: Allocator,
    promise: Promise,
    /// Each block's team and start.
    owners: BTreeSet<(u64, usize)>,
    /// The PEs that have each block, by its start.
    holders: BTreeMap<usize, Members>,
}

/// The address's offset in the heap, if it is in the teams' part.
#[inline]
pub(super) fn offset_of(job: &Job, address: *const u8) -> Option<usize> {
    Some((address as usize).wrapping_sub(job.memory.heap.base()))
        .filter(|at| job.memory.layout.teams.contains(at))
}

impl TeamHeap {
    fn team_blocks(&self, job: &Job) -> MutexGuard<'_, TeamBlocks> {
        let open = || {
            let allocator = Allocator::new(job.memory.layout.teams.clone());
            Mutex::new(TeamBlocks {
                allocator,
                promise: Promise::default(),
                owners: BTreeSet::new(),
                holders: BTreeMap::new(),
            })
        };
        locked(self.0.get_or_init(open))
    }

    pub fn used_bytes(&self, job: &Job) -> usize {
        self.team_blocks(job).allocator.used_bytes()
    }

    #[inline]
    pub fn contains(job: &Job, address: *const u8) -> bool {
        offset_of(job, address).is_some()
    }

    /// The PEs that have the block around an address of the teams' part.
    pub fn holders_of(&self, job: &Job, address: *const u8) -> Result<Members> {
        let team_blocks = self.team_blocks(job);
        let block = offset_of(job, address).and_then(|at| team_blocks.allocator.block_around(at));
        block.and_then(|block| team_blocks.holders.get(&block.start).cloned()).ok_or_else(|| {
            error!("{address:p} is in no block that this PE has; use a team's block only on its members, until it is freed")
        })
    }

    /// Collective. Every member gets the largest size that any asks for, or all get null.
    pub fn allocate(&self, team: &Group, size: usize, contents: Contents) -> Result<*mut u8> {
        let call = HeapCall::Allocate { size, alignment: page_size(), zeroed: contents == Contents::Zero };
        observed(team, call).yields(self.allocate_unobserved(team, size, contents))
    }

    fn allocate_unobserved(&self, team: &Group, size: usize, contents: Contents) -> Result<*mut u8> {
        let job = team.job();
        team.context().quiet_network()?;
        let size = team.agree_on_max([size as u64])?[0] as usize;
        if size == 0 {
            return Ok(null_mut());
        }
        let Some(block) = self.find_common_range(team, size)? else {
            job.debug(format_args!(
                "cannot allocate {size} bytes: no such range is free on every member; free a block or {}",
                job.memory.layout.how_to_enlarge_teams()
            ));
            return Ok(null_mut());
        };
        let addresses = job.memory.heap.base() + block.start..job.memory.heap.base() + block.end;
        let backed = self.back(job, &block);
        match &backed {
            Ok(()) if contents == Contents::Zero => zero(job, &addresses),
            Ok(()) => {}
            Err(cause) => job.debug(format_args!("cannot allocate {size} bytes: {cause}")),
        }
        if team.agree_on_max([backed.is_err().into()])? != [0] {
            self.give_back(job, block);
            // A neighbour's next request must not find this PE's promise still counted.
            return team.sync().map(|()| null_mut());
        }
        let mut team_blocks = self.team_blocks(job);
        team_blocks.owners.insert((team.id(), block.start));
        team_blocks.holders.insert(block.start, team.members().clone());
        Ok(addresses.start as *mut u8)
    }

    fn find_common_range(&self, team: &Group, size: usize) -> Result<Option<Range<usize>>> {
        let Some(len) = size.checked_next_multiple_of(page_size()) else { return Ok(None) };
        let mut lowest = 0;
        let low = self.claim_together(team, len, &mut lowest, TRIES_AMONG_HOLES)?;
        if low.is_some() || lowest == usize::MAX {
            return Ok(low);
        }
        // The members' holes may take turns, and then each would cost a collective.
        let top = self.team_blocks(team.job()).allocator.top();
        let mut top = team.agree_on_max([top as u64])?[0] as usize;
        match self.claim_together(team, len, &mut top, usize::MAX)? {
            None => self.claim_together(team, len, &mut lowest, usize::MAX),
            high => Ok(high),
        }
    }

    /// Each member claims its lowest range from the highest claim so far on, until all claim the same.
    /// `lowest` ends as `usize::MAX` if a member has no such range.
    fn claim_together(
        &self,
        team: &Group,
        len: usize,
        lowest: &mut usize,
        tries: usize,
    ) -> Result<Option<Range<usize>>> {
        let job = team.job();
        for _ in 0..tries {
            let claim = self.team_blocks(job).allocator.claim_lowest(*lowest, len);
            let start = claim.as_ref().map_or(u64::MAX, |claim| claim.start as u64);
            let [highest, not_lowest] = team.agree_on_max([start, !start])?;
            if highest == !not_lowest && claim.is_some() {
                return Ok(claim);
            }
            claim.into_iter().for_each(|claim| self.team_blocks(job).allocator.release(claim));
            *lowest = highest as usize;
            if highest == u64::MAX {
                break;
            }
        }
        Ok(None)
    }

    fn back(&self, job: &Job, block: &Range<usize>) -> Result<()> {
        if !self.team_blocks(job).cover(job) {
            bail!("this node has no memory to back it on every member; use fewer PEs on each node");
        }
        job.memory.mark_in_use(block.clone());
        job.network.as_ref().map_or(Ok(()), |network| network.register(block.clone()))
    }

    /// Collective.
    pub fn free(&self, team: &Group, address: *mut u8) -> Result<()> {
        let _observed = observed(team, HeapCall::Free { block: address });
        if address.is_null() {
            return Ok(());
        }
        let job = team.job();
        let start = (address as usize).wrapping_sub(job.memory.heap.base());
        let block = self.team_blocks(job).disown(team, start).ok_or_else(|| {
            error!(
                "{address:p} is not a live block of this team; free each block once, with the address and \
                 the team of its shmemx_team_malloc"
            )
        })?;
        team.await_streams()?;
        if let Some(network) = &job.network {
            // After the quiet this PE has no use for its key, and after the sync no member holds one.
            team.context().quiet_network()?;
            network.forget(block.clone());
        }
        team.sync()?;
        self.give_back(job, block);
        // The next allocation on any member may count on this memory.
        team.sync()
    }

    /// Collective: frees the blocks that the team still has.
    pub fn free_all(&self, team: &Group) -> Result<()> {
        let (job, owned) = (team.job(), (team.id(), 0)..=(team.id(), usize::MAX));
        let starts: Vec<_> = self.team_blocks(job).owners.range(owned).map(|&(_, start)| start).collect();
        starts.into_iter().try_for_each(|start| self.free(team, (job.memory.heap.base() + start) as *mut u8))
    }

    fn give_back(&self, job: &Job, block: Range<usize>) {
        job.network.iter().for_each(|network| network.deregister(block.clone()));
        job.memory.heap.discard(block.clone());
        let mut team_blocks = self.team_blocks(job);
        team_blocks.holders.remove(&block.start);
        team_blocks.allocator.release(block);
        team_blocks.cover(job);
    }
}

impl TeamBlocks {
    fn cover(&mut self, job: &Job) -> bool {
        self.promise.cover(job, self.allocator.used_bytes())
    }

    fn disown(&mut self, team: &Group, start: usize) -> Option<Range<usize>> {
        self.owners.take(&(team.id(), start)).and_then(|_| self.allocator.block(start))
    }
}

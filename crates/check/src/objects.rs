//! The symmetric objects: heap blocks at the sizes that were asked for, and the executable's variables.

use crate::callers::Callers;
use oxshmem_base::bail;
use oxshmem_base::error::Result;
use oxshmem_base::members::Members;
use oxshmem_base::site::{source_name, variables_near};
use oxshmem_engine::job::Job;
use oxshmem_node::memory::image::Image;
use std::collections::BTreeMap;
use std::ops::Range;

/// Freed blocks that are remembered, for the message alone.
const MOST_FREED: usize = 1 << 12;

#[derive(Clone, Copy)]
struct HeapBlock {
    end: u64,
    allocated_by: u32,
    freed_by: Option<u32>,
}

/// The tables go by first address.
#[derive(Default)]
pub struct Objects {
    live: BTreeMap<u64, HeapBlock>,
    freed: BTreeMap<u64, HeapBlock>,
    /// The live blocks that only some PEs have: each one's end, and those PEs.
    of_teams: BTreeMap<u64, (u64, Members)>,
    /// Each one's end and symbol. Empty for a stripped executable.
    variables: BTreeMap<u64, (u64, String)>,
    /// Objects that were used lately, newest first.
    recent: [Range<u64>; 4],
}

fn last_from<T>(table: &BTreeMap<u64, T>, address: u64) -> Option<(u64, &T)> {
    table.range(..=address).next_back().map(|(&start, found)| (start, found))
}

impl Objects {
    pub fn new() -> Self {
        let variables = Image::get().loaded.first().and_then(|segment| variables_near(segment.start));
        Self { variables: variables.unwrap_or_default(), ..Self::default() }
    }

    pub fn allocated(&mut self, start: u64, size: usize, caller: u32, owners: Option<&Members>) {
        let end = start + size as u64;
        self.recent = Default::default();
        // A team's blocks may have gone with their team.
        while let Some((stale, _)) = last_from(&self.live, end - 1).filter(|(_, block)| block.end > start) {
            self.live.remove(&stale);
            self.of_teams.remove(&stale);
        }
        self.of_teams.extend(owners.map(|owners| (start, (end, owners.clone()))));
        self.live.insert(start, HeapBlock { end, allocated_by: caller, freed_by: None });
    }

    /// The PEs that have the block at `address`, unless all do.
    #[inline]
    pub fn owners(&self, address: u64) -> Option<&Members> {
        if self.of_teams.is_empty() {
            return None;
        }
        last_from(&self.of_teams, address)
            .filter(|(_, (end, _))| address < *end)
            .map(|(_, (_, owners))| owners)
    }

    pub fn block(&self, start: u64) -> Option<Range<u64>> {
        self.live.get(&start).map(|block| start..block.end)
    }

    pub fn freed(&mut self, start: u64, caller: u32) {
        let Some(block) = self.live.remove(&start) else { return };
        self.of_teams.remove(&start);
        self.recent = Default::default();
        while let Some((covered, _)) =
            last_from(&self.freed, block.end - 1).filter(|&(other, _)| other > start)
        {
            self.freed.remove(&covered);
        }
        if self.freed.len() == MOST_FREED {
            self.freed.pop_first();
        }
        self.freed.insert(start, HeapBlock { freed_by: Some(caller), ..block });
    }

    fn block_around(&self, address: u64) -> Option<(u64, &HeapBlock)> {
        [&self.live, &self.freed]
            .into_iter()
            .find_map(|table| last_from(table, address).filter(|(_, block)| address < block.end))
    }

    fn variable_around(&self, address: u64) -> Option<(u64, u64, &str)> {
        let (start, (end, name)) = last_from(&self.variables, address)?;
        (address < *end).then_some((start, *end, name))
    }

    /// Checks that symmetric bytes lie inside one object.
    #[inline]
    pub fn contain(&mut self, job: &Job, callers: &Callers, role: &str, bytes: Range<u64>) -> Result<()> {
        if self.recent.iter().all(|object| bytes.start < object.start || object.end < bytes.end) {
            self.recent[3] = self.object_of(job, callers, role, bytes)?;
            self.recent.rotate_right(1);
        }
        Ok(())
    }

    pub fn recent_around(&self, address: u64) -> Option<Range<u64>> {
        self.recent.iter().find(|object| object.contains(&address)).cloned()
    }

    fn object_of(&self, job: &Job, callers: &Callers, role: &str, bytes: Range<u64>) -> Result<Range<u64>> {
        let Range { start: address, end } = bytes;
        let object = if job.memory.heap_addresses().contains(&(address as usize)) {
            match self.block_around(address) {
                Some((start, HeapBlock { end, freed_by: None, .. })) => start..*end,
                Some((_, &HeapBlock { freed_by: Some(freer), .. })) => bail!(
                    "{role} is {}, which was freed by {}; do not use a block after that",
                    self.describe(callers, address),
                    callers.describe(freer)
                ),
                None => match last_from(&self.live, address) {
                    Some((start, block)) => bail!(
                        "{role} {address:#x} is in no block: it is byte {} of {}; check the index",
                        address - start,
                        describe_block(callers, start, block)
                    ),
                    None => bail!("{role} {address:#x} is in no block of the heap; check the index"),
                },
            }
        } else {
            self.variable_around(address).map_or(address..end, |(start, end, _)| start..end)
        };
        if end > object.end {
            bail!(
                "{role} is {}, and its {} bytes run {} past the end; check the count and the index",
                self.describe(callers, address),
                end - address,
                end - object.end
            );
        }
        Ok(object)
    }

    pub fn describe(&self, callers: &Callers, address: u64) -> String {
        if let Some((start, block)) = self.block_around(address) {
            format!("byte {} of {}", address - start, describe_block(callers, start, block))
        } else if let Some((start, end, name)) = self.variable_around(address) {
            format!("byte {} of the {}-byte variable `{}`", address - start, end - start, source_name(name))
        } else {
            format!("{address:#x}")
        }
    }
}

fn describe_block(callers: &Callers, start: u64, block: &HeapBlock) -> String {
    format!("the {}-byte block from {}", block.end - start, callers.describe(block.allocated_by))
}

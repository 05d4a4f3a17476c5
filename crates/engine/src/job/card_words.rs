//! Which words get their atomics from the network card.
//!
//! Invariant: a card's atomics do not exclude a CPU's, so every PE gives the same answer for a word, and the
//! answer changes only while no block holds it. The gate admits no atomic on a word of the card's.

use oxshmem_base::settings::{AtomicsChoice, Settings};
use oxshmem_net::Transport;
use oxshmem_node::memory::{Access, Memory, Place, Symmetric, direct};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};
use std::{collections::BTreeMap, ops::Range};

pub struct CardWords {
    /// In bytes, or-ed together. 0 without a network, or unless every PE has such a card.
    widths: u8,
    /// Whether it has all of the program's words, and not only those of hinted blocks.
    has_all: bool,
    /// No word below this place is the card's. Relaxed: the program orders a block's use after its allocation.
    lowest: AtomicU64,
    /// The end of each hinted block by its start, as offsets in the heap.
    hinted: RwLock<BTreeMap<usize, usize>>,
}

impl CardWords {
    pub fn new(settings: &Settings, network: Option<&dyn Transport>) -> Self {
        let widths = network.map_or(0, Transport::card_atomic_widths);
        let has_all = widths != 0 && settings.atomics == AtomicsChoice::Nic;
        Self { widths, has_all, lowest: if has_all { 0 } else { u64::MAX }.into(), hinted: RwLock::default() }
    }

    pub fn widths(&self) -> u8 {
        self.widths
    }

    pub fn has_all(&self) -> bool {
        self.has_all
    }

    /// Whether a block's hint makes a difference.
    pub fn heeds_hints(&self) -> bool {
        self.widths != 0 && !self.has_all
    }

    #[inline(always)]
    pub fn contains(&self, memory: &Memory, word: Symmetric, width: u8) -> bool {
        word.place().0 >= self.lowest.load(Relaxed) && self.widths & width != 0 && self.look_up(memory, word)
    }

    fn look_up(&self, memory: &Memory, word: Symmetric) -> bool {
        let (place, layout) = (word.place(), &memory.layout);
        if place >= Place::in_statics(0) {
            // A card writes even when it only fetches, so constants stay with the CPU.
            return self.has_all && memory.find(word.here(), 1, Access::Write).is_some();
        }
        let offset = place.0 as usize;
        if self.has_all {
            // The rest of the heap holds the library's own words.
            return (layout.world.start..layout.teams.end).contains(&offset);
        }
        self.is_hinted(offset)
    }

    pub fn is_hinted(&self, offset: usize) -> bool {
        let hinted = self.hinted.read().unwrap_or_else(PoisonError::into_inner);
        hinted.range(..=offset).next_back().is_some_and(|(_, &end)| offset < end)
    }

    /// The offset of the lowest hinted block.
    pub fn first_hinted(&self) -> Option<usize> {
        Some(self.lowest.load(Relaxed) as usize).filter(|&lowest| lowest != usize::MAX && !self.has_all)
    }

    /// Notes that one hinted block has gone, or one has come, or both.
    pub fn replace_hinted(&self, gone: Option<usize>, new: Option<Range<usize>>) {
        let mut hinted = self.hinted.write().unwrap_or_else(PoisonError::into_inner);
        gone.inspect(|start| _ = hinted.remove(start));
        hinted.extend(new.map(|block| (block.start, block.end)));
        self.lowest.store(hinted.keys().next().map_or(u64::MAX, |&start| start as u64), Relaxed);
        self.limit_gate();
    }

    /// Follows the opening of a gate.
    pub fn limit_gate(&self) {
        direct::limit_words(self.lowest.load(Relaxed) as usize, !self.has_all);
    }
}

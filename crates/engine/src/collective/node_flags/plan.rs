//! The steps of an exchange: whose posts a member reads, and in which order.
//!
//! Invariant: every member cuts the members alike, so each post that is read gets written.

use super::hierarchy::{Hierarchy, Home, runs};
use std::ops::Range;

/// The most steps that a slot has posts for.
pub const LEVELS: usize = 4;

/// Members that have already pooled their data, and the one of them from which this member reads it.
pub struct Part {
    pub places: Range<usize>,
    pub holder: usize,
}

pub struct Step {
    pub level: usize,
    pub mine: Range<usize>,
    pub parts: Box<[Part]>,
}

/// For members that are all equally near each other.
pub fn flat(me: usize, size: usize, radix: usize) -> Box<[Step]> {
    let holder = |mine: &Range<usize>, part: &Range<usize>| part.start + (me - mine.start) % part.len();
    descend(me, size, |range| cut_evenly(range, radix), holder)
}

/// Keeps the order of the places. It cuts between sockets and domains where their places are not interleaved,
/// and reads each part from a member as near as it has.
pub fn in_order(me: usize, homes: &[Home], radix: usize) -> Box<[Step]> {
    let cutter = |tiers| Cutter { homes, tiers, radix };
    let depth = |tiers| cutter(tiers).depth(0..homes.len());
    // A further step costs more than a line from another domain, and less than one from another socket.
    let (by_domain, by_socket) = (depth(2), depth(1));
    let tiers = if by_domain <= by_socket.min(LEVELS) { 2 } else { usize::from(by_socket <= LEVELS) };
    let holder = |mine: &Range<usize>, part: &Range<usize>| {
        for tier in [1, 0] {
            let near = |places: Range<usize>| places.filter(move |&it| homes[it][tier] == homes[me][tier]);
            let turn = near(mine.start..me).count().checked_rem(near(part.clone()).count());
            if let Some(holder) = turn.and_then(|turn| near(part.clone()).nth(turn)) {
                return holder;
            }
        }
        // Neighbours read the same post, which then crosses once for all of them.
        part.start + (me - mine.start) / radix % part.len()
    };
    descend(me, homes.len(), |range| cutter(tiers).cut(range), holder)
}

/// Pools each domain, then each socket, whatever the order of the places. Only its holders are places; its
/// ranges are of the hierarchy's order.
pub fn nearest_first(me: usize, homes: &[Home], hierarchy: &Hierarchy, radix: usize) -> Box<[Step]> {
    let sorted = Vec::from_iter(hierarchy.order.iter().map(|&place| homes[place]));
    let mut steps = in_order(hierarchy.index_of[me], &sorted, radix);
    for part in steps.iter_mut().flat_map(|step| &mut step.parts) {
        part.holder = hierarchy.order[part.holder];
    }
    steps
}

/// Cuts the members into parts, and this member's part again, down to one.
fn descend(
    me: usize,
    size: usize,
    cut: impl Fn(Range<usize>) -> Vec<Range<usize>>,
    holder: impl Fn(&Range<usize>, &Range<usize>) -> usize,
) -> Box<[Step]> {
    let (mut steps, mut range) = (Vec::new(), 0..size);
    while range.len() > 1 {
        let parts = cut(range);
        let mine = parts.iter().find(|part| part.contains(&me)).expect("the parts tile the range").clone();
        let parts = parts.into_iter().map(|places| Part { holder: holder(&mine, &places), places }).collect();
        steps.push(Step { level: steps.len(), parts, mine: mine.clone() });
        range = mine;
    }
    steps.into_iter().rev().collect()
}

/// As few parts as the least depth allows: each costs a cache line.
fn cut_evenly(range: Range<usize>, radix: usize) -> Vec<Range<usize>> {
    let depth = (range.len() - 1).ilog(radix) + 1;
    let count = (2..=radix).find(|count| count.pow(depth) >= range.len()).unwrap_or(radix);
    let edge = |index| range.start + range.len() * index / count;
    (0..count).map(|index| edge(index)..edge(index + 1)).collect()
}

struct Cutter<'a> {
    homes: &'a [Home],
    /// 2 to follow sockets and domains, 1 for sockets alone, 0 for neither.
    tiers: usize,
    radix: usize,
}

impl Cutter<'_> {
    fn cut(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let tiers = if range.len() > self.radix { self.tiers } else { 0 };
        let mut units = (0..tiers).map(|tier| (tier, runs(self.homes, range.clone(), tier)));
        match units.find(|(_, runs)| runs.len() > 1) {
            Some((tier, runs)) if runs.is_sorted_by_key(|run| self.homes[run.start][tier]) => {
                let join = |some: Range<usize>| runs[some.start].start..runs[some.end - 1].end;
                cut_evenly(0..runs.len(), self.radix).into_iter().map(join).collect()
            }
            _ => cut_evenly(range, self.radix),
        }
    }

    fn depth(&self, range: Range<usize>) -> usize {
        if range.len() <= self.radix {
            return usize::from(range.len() > 1);
        }
        1 + self.cut(range).into_iter().map(|part| self.depth(part)).max().unwrap_or(0)
    }
}

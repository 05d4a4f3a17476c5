//! Ranks sorted into classes, such as PEs into nodes, in a form that does not grow with a regular job.

use crate::codec::{Field, Reader, Sink};
use crate::limits::MAX_PES;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// From `rank` on, `width` ranks at a time go to each of `classes` classes in turn, from `class` on.
#[derive(Clone, Copy)]
struct Run {
    rank: u32,
    class: u32,
    classes: u32,
    width: u32,
}

impl Run {
    fn ranks_of(&self, class: usize) -> Range<usize> {
        let step = Some(class.wrapping_sub(self.class as usize)).filter(|&step| step < self.classes as usize);
        let width = self.width as usize;
        step.map(|step| self.rank as usize + step * width).map_or(0..0, |first| first..first + width)
    }
}

/// Classes are numbered in the order of their first ranks. Blocks of one size make one run, and ranks that are
/// dealt in turn make one for each round.
#[derive(Clone)]
pub struct Partition {
    runs: Vec<Run>,
    size: usize,
    classes: usize,
    widest: usize,
    in_order: bool,
    /// Where a search of the runs would cost more than it finds: each class's start in the ranks, and those.
    index: Option<(Vec<u32>, Vec<u32>)>,
}

impl Partition {
    /// From stretches of ranks, each with its label and its length. Also returns each class's label.
    pub fn by_label(stretches: impl IntoIterator<Item = (u64, usize)>) -> (Self, Vec<u64>) {
        let (mut numbers, mut labels, mut runs) = (FxHashMap::default(), Vec::new(), Vec::<Run>::new());
        let (mut stretches, mut rank) = (stretches.into_iter().peekable(), 0);
        while let Some((label, mut width)) = stretches.next() {
            while let Some((_, more)) = stretches.next_if(|next| next.0 == label) {
                width += more;
            }
            let class = *numbers.entry(label).or_insert_with(|| {
                labels.push(label);
                labels.len() as u32 - 1
            });
            match runs.last_mut() {
                Some(run) if (run.class + run.classes, run.width) == (class, width as u32) => {
                    run.classes += 1
                }
                _ => runs.push(Run { rank, class, classes: 1, width: width as u32 }),
            }
            rank += width as u32;
        }
        (Self::of_runs(runs, rank as usize, labels.len()), labels)
    }

    fn of_runs(runs: Vec<Run>, size: usize, classes: usize) -> Self {
        let in_order = runs.is_sorted_by(|run, next| run.class + run.classes == next.class);
        let widest = runs.iter().map(|run| run.width as usize).max().unwrap_or(0);
        let mut partition = Self { runs, size, classes, widest, in_order, index: None };
        if !in_order {
            let mut ends = vec![0u32; classes + 1];
            partition.stretches().for_each(|(class, width)| ends[class] += width as u32);
            partition.widest = ends.iter().copied().max().unwrap_or(0) as usize;
            partition.index = (partition.runs.len() > 4 * size / classes).then(|| partition.make_index(ends));
        }
        partition
    }

    fn make_index(&self, mut sizes: Vec<u32>) -> (Vec<u32>, Vec<u32>) {
        (1..sizes.len()).for_each(|class| sizes[class] += sizes[class - 1]);
        let (mut starts, mut ranks) = (sizes, vec![0; self.size]);
        for rank in (0..self.size).rev() {
            let start = &mut starts[self.class_of(rank)];
            *start -= 1;
            ranks[*start as usize] = rank as u32;
        }
        (starts, ranks)
    }

    /// The stretches of ranks that share a class, each as its class and its length.
    pub fn stretches(&self) -> impl Iterator<Item = (usize, usize)> {
        let of_run = |&Run { class, classes, width, .. }| {
            (class..class + classes).map(move |class| (class as usize, width as usize))
        };
        self.runs.iter().flat_map(of_run)
    }

    pub fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn classes(&self) -> usize {
        self.classes
    }

    /// The most ranks in one class.
    #[inline]
    pub fn widest(&self) -> usize {
        self.widest
    }

    /// Whether each class's ranks follow those of the class before.
    #[inline]
    pub fn is_in_order(&self) -> bool {
        self.in_order
    }

    /// `rank` is below the size.
    #[inline]
    pub fn class_of(&self, rank: usize) -> usize {
        let run = self.runs[self.runs.partition_point(|run| run.rank as usize <= rank) - 1];
        (run.class + (rank as u32 - run.rank) / run.width) as usize
    }

    /// In ascending order.
    #[inline]
    pub fn ranks_of(&self, class: usize) -> impl Iterator<Item = usize> {
        let (runs, listed): (&[Run], &[u32]) = match &self.index {
            Some((starts, ranks)) => (&[], &ranks[starts[class] as usize..starts[class + 1] as usize]),
            None if self.in_order => {
                let after = self.runs.partition_point(|run| run.class as usize <= class);
                (&self.runs[after - 1..after], &[])
            }
            None => (&self.runs, &[]),
        };
        let listed = listed.iter().map(|&rank| rank as usize);
        runs.iter().flat_map(move |run| run.ranks_of(class)).chain(listed)
    }

    #[inline]
    pub fn first_of(&self, class: usize) -> usize {
        self.ranks_of(class).next().expect("no class is empty")
    }

    pub fn write(&self, out: &mut impl Sink) {
        (self.runs.len() as u32).write(out);
        self.runs.iter().for_each(|run| [run.class, run.classes, run.width].write(out));
    }

    /// `None` unless the bytes are those of a partition of some ranks.
    pub fn read(from: &mut Reader<'_>) -> Option<Self> {
        let (mut runs, mut rank, mut known) = (Vec::new(), 0u32, 0);
        for _ in 0..u32::read(from)? {
            let [class, classes, width] = <[u32; 3]>::read(from).filter(|&[class, ..]| class <= known)?;
            runs.push(Run { rank, class, classes, width });
            let ranks = classes.checked_mul(width).filter(|&ranks| ranks > 0)?;
            rank = rank.checked_add(ranks).filter(|&end| end as usize <= MAX_PES)?;
            known = known.max(class + classes);
        }
        (rank > 0).then(|| Self::of_runs(runs, rank as usize, known as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    fn encoded(partition: &Partition) -> Vec<u8> {
        let mut bytes = Vec::new();
        partition.write(&mut bytes);
        bytes
    }

    #[test]
    fn regular_jobs_need_no_table() {
        let (blocks, _) = Partition::by_label((0..10_000).map(|node| (node * 7, 128)).chain([(1, 5)]));
        assert_eq!((blocks.runs.len(), blocks.widest(), blocks.class_of(1_280_004)), (2, 128, 10_000));
        let (dealt, _) = Partition::by_label((0..32_000).map(|pe| (pe % 1000, 1)));
        assert_eq!((dealt.runs.len(), dealt.widest(), dealt.first_of(999)), (32, 32, 999));
        assert!(blocks.index.is_none() && dealt.index.is_none());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn it_answers_as_a_table_would(
            stretches in prop_oneof![vec((0..4u64, 1..3usize), 1..12), vec((0..30u64, 1..3usize), 1..60)],
        ) {
            let table: Vec<u64> = stretches.iter().flat_map(|&(label, count)| vec![label; count]).collect();
            let (made, labels) = Partition::by_label(stretches);
            let partition = Partition::read(&mut Reader::new(&encoded(&made), &[])).unwrap();
            let ranks = |label| (0..table.len()).filter(|&rank| table[rank] == label).collect::<Vec<_>>();
            let expected: Vec<_> = labels.iter().copied().map(ranks).collect();
            let found: Vec<Vec<_>> = (0..partition.classes()).map(|class| partition.ranks_of(class).collect()).collect();
            prop_assert_eq!(&found, &expected);
            prop_assert!(found.is_sorted_by_key(|ranks| ranks[0]));
            prop_assert!((0..table.len()).all(|rank| labels[partition.class_of(rank)] == table[rank]));
            prop_assert_eq!(Some(partition.widest()), expected.iter().map(Vec::len).max());
            prop_assert_eq!(partition.is_in_order(), expected.concat().is_sorted());
        }

        #[test]
        fn fuzzed_bytes_are_refused_or_cover_every_rank(words in vec(prop_oneof![9 => 0..4u32, 1 => any::<u32>()], 0..14)) {
            let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
            if let Some(partition) = Partition::read(&mut Reader::new(&bytes, &[])).filter(|it| it.size() < 999) {
                let ranks = (0..partition.classes()).map(|class| partition.ranks_of(class).count());
                prop_assert_eq!(ranks.sum::<usize>(), partition.size());
            }
        }
    }
}

//! What the members of a collective must agree on, and how they compare it.

use crate::books::Books;
use oxshmem_base::error::Result;
use oxshmem_engine::collective::Group;
use oxshmem_engine::observer::{Collective, HeapCall};
use oxshmem_node::memory::Access;
use oxshmem_node::operands::{RootDest, Scan};
use rustc_hash::FxBuildHasher;
use std::cell::Cell;
use std::hash::BuildHasher;

/// The things that are compared. A member may have nothing to say on one, and then has 0.
pub const TOPICS: usize = 4;
/// The topics that this library does not depend on.
pub const SYNC_ARRAYS: usize = 2;
pub const REGIONS: usize = 3;

thread_local! {
    /// Arguments of the call under way that came ahead of its event.
    static ALLOCATION: Cell<(usize, i64)> = const { Cell::new((0, 0)) };
    static ARRAYS: Cell<u64> = const { Cell::new(0) };
}

pub fn note_allocation(element: usize, hints: i64) {
    ALLOCATION.set((element, hints));
}

pub fn note_sync_arrays(places: [Option<u64>; 2]) {
    ARRAYS.set(mark(places));
}

/// Never 0.
fn mark(value: impl std::hash::Hash) -> u64 {
    FxBuildHasher.hash_one(value) | 1 << 63
}

#[derive(Default)]
pub struct Agenda {
    kind: &'static str,
    numbers: [(&'static str, i64); 4],
    /// Each one's name and address. Unused ones have no name.
    buffers: [(&'static str, u64); 3],
    /// The second buffer is not compared where it is empty, though others' are not.
    second_is_optional: bool,
    has_arithmetic: bool,
}

impl Agenda {
    pub fn new(kind: &'static str, given: &[(&'static str, i64)]) -> Self {
        let mut agenda = Self { kind, ..Self::default() };
        agenda.numbers[..given.len()].copy_from_slice(given);
        agenda
    }

    /// A buffer is `None` where the collective moves nothing through it.
    pub fn of_collective(kind: Collective<'_>, dest: Option<u64>, source: Option<u64>) -> Self {
        let mut agenda = match kind {
            Collective::Barrier => Self::new("barrier", &[]),
            Collective::Sync => Self::new("sync", &[]),
            Collective::Broadcast { len, root, on_root } => Self::new(
                if on_root == RootDest::Written { "team broadcast" } else { "broadcast" },
                &[("bytes", len as i64), ("root", root as i64)],
            ),
            Collective::Collect { .. } => Self { second_is_optional: true, ..Self::new("collect", &[]) },
            Collective::Fcollect { block } => Self::new("fcollect", &[("bytes", block as i64)]),
            Collective::Alltoall { block } => Self::new("alltoall", &[("bytes", block as i64)]),
            Collective::AlltoallStrided(shape) => Self::new(
                "alltoalls",
                &[
                    ("count", shape.count as i64),
                    ("element bytes", shape.block as i64),
                    ("dest stride bytes", shape.dest_stride as i64),
                    ("source stride bytes", shape.source_stride as i64),
                ],
            ),
            Collective::Alltoallv(_) => Self::new("alltoallv", &[]),
            Collective::Reduce { count, fold } => Self::of_fold("reduce", count, fold.element),
            Collective::Scan { count, fold, kind } => {
                Self::of_fold(if kind == Scan::Inclusive { "inscan" } else { "exscan" }, count, fold.element)
            }
            Collective::Split(_) => Self::new("split", &[]),
            Collective::SplitStrided { start, stride, size } => Self::new(
                "strided split",
                &[("start", start.into()), ("stride", stride.into()), ("size", size.into())],
            ),
            Collective::Split2d { width } => Self::new("2d split", &[("xrange", width.into())]),
            Collective::DestroyTeam => Self::new("destroy", &[]),
        };
        agenda.buffers = [("dest", dest), ("source", source), ("", None)]
            .map(|(name, at)| at.map_or(("", 0), |at| (name, at)));
        agenda
    }

    /// A member that neither sends nor receives needs no `dest`.
    pub fn of_alltoallv(dest: u64, [offsets, sizes]: [u64; 2]) -> Self {
        let buffers = [("dest_offsets", offsets), ("dest", dest), ("dest_sizes", sizes)];
        Self { buffers, second_is_optional: true, ..Self::new("alltoallv", &[]) }
    }

    fn of_fold(kind: &'static str, count: usize, element: usize) -> Self {
        Self {
            has_arithmetic: true,
            ..Self::new(kind, &[("count", count as i64), ("element bytes", element as i64)])
        }
    }

    /// Outside the standard's routines, PEs may ask for different sizes.
    pub fn of_heap_call(call: HeapCall, standard: bool) -> Self {
        let (element, hints) = ALLOCATION.take();
        let (mut agenda, block) = match call {
            HeapCall::Allocate { size, alignment, zeroed } => {
                let unless =
                    |usual, name, value: i64| if value == usual { ("", usual) } else { (name, value) };
                let numbers = [
                    if standard { ("bytes", size as i64) } else { ("", 0) },
                    unless(1, "alignment", alignment as i64),
                    unless(0, "element bytes", element as i64),
                    unless(0, "hints", hints),
                ];
                return Self::new(if zeroed { "calloc" } else { "malloc" }, &numbers);
            }
            HeapCall::Reallocate { block, size } => (Self::new("realloc", &[("bytes", size as i64)]), block),
            HeapCall::Free { block } => (Self::new("free", &[]), block),
        };
        agenda.buffers[0] = ("ptr", block as u64);
        agenda
    }

    pub fn marks(&self, books: &Books, group: &Group) -> [u64; TOPICS] {
        let memory = &books.job().memory;
        let [first, second, third] = self
            .buffers
            .map(|(_, at)| memory.find(at as *const u8, 1, Access::Read).map(|found| found.place()));
        let (always, optional) = match self.second_is_optional {
            true => (None, second.map(mark)),
            false => (second, books.traits().arithmetic.filter(|_| self.has_arithmetic).map(mark)),
        };
        [
            mark((self.kind, self.numbers.map(|(_, value)| value), first, always, third)),
            optional.unwrap_or(0),
            ARRAYS.take(),
            books.mark_of_edges(group),
        ]
    }

    /// The call, its site and its arguments.
    pub fn describe(&self, books: &Books) -> String {
        let named = |name: &&str| !name.is_empty();
        let numbers = self
            .numbers
            .iter()
            .filter(|(name, _)| named(name))
            .map(|(name, value)| format!("{name} {value}"));
        let buffers = self.buffers.iter().filter(|(name, _)| named(name));
        let buffers =
            buffers.map(|&(name, at)| format!("{name} {}", books.objects.describe(&books.callers, at)));
        let arguments: Vec<_> = numbers.chain(buffers).collect();
        let call = books.callers.entry(books.caller).describe();
        if arguments.is_empty() { call } else { format!("{call}, with {}", arguments.join(", ")) }
    }
}

/// Collective: two ranks whose marks differ.
pub fn dissenters(group: &Group, mine: u64) -> Result<[usize; 2]> {
    let mut marks = group.gather_values(mine)?.into_iter().enumerate().filter(|&(_, mark)| mark != 0);
    let (first, expected) = marks.next().unwrap_or_default();
    Ok([first, marks.find(|&(_, mark)| mark != expected).map_or(first, |(rank, _)| rank)])
}

/// Collective: every member gets the text of the one that has any. A long one loses its end.
pub fn share_text(group: &Group, text: Option<String>) -> Result<String> {
    let mut words = [0u64; 256];
    for (word, bytes) in words.iter_mut().zip(text.unwrap_or_default().as_bytes().chunks(8)) {
        *word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    }
    group.agree_on_max_of(&mut words)?;
    let bytes: Vec<_> =
        words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0).collect();
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

//! Collectives, the heap's included. Ahead of each, the members meet once to compare their [`Agenda`]
//! and to trade clocks.

use crate::agenda::{self, Agenda, REGIONS, SYNC_ARRAYS, TOPICS};
use crate::books::Books;
use crate::footprint::Footprint;
use crate::race::audit::Wish;
use crate::race::record::Access as Logged;
use crate::{Checker, contexts, current_call};
use oxshmem_base::bail;
use oxshmem_base::error::Result;
use oxshmem_engine::collective::Group;
use oxshmem_engine::observer::{Collective, HeapCall};
use oxshmem_node::memory::Access;
use oxshmem_node::operands::{RootDest, Strided};
use std::cell::Cell;

/// `SHMEM_SYNC_VALUE`.
const SYNC_VALUE: i64 = -1;
/// The words of a meeting: the highest and the lowest mark on each topic, the wish for an audit, the clock.
const WISH: usize = 2 * TOPICS;
const CLOCK: usize = WISH + 1;

thread_local! {
    /// The size of the block that this thread's allocation is about to get.
    static GRANTED: Cell<usize> = const { Cell::new(0) };
}

/// A team's allocation is collective even for a member that asks for nothing.
fn meets(call: HeapCall) -> bool {
    call.synchronizes()
        || matches!(call, HeapCall::Allocate { .. }) && current_call().name().starts_with("shmemx_team")
}

/// How a collective orders its members.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// Each leaves after all have entered.
    Full,
    /// The same, and it completes the default context first.
    Barrier,
    /// The same, and it is the last chance to name a block or to report a race.
    Last,
    /// Each leaves after this rank has entered.
    After(usize),
}

/// The bytes of `dest` and of `source` in a collective's arguments. Those of a collect's `dest` are `collected`.
fn buffers(
    group: &Group,
    kind: Collective<'_>,
    dest: *const u8,
    source: *const u8,
    collected: usize,
) -> [Footprint; 2] {
    let (dest_len, source_len) = match kind {
        Collective::Broadcast { len, .. } => (len, len),
        Collective::Collect { len } => (collected, len),
        Collective::Fcollect { block } => (block * group.size(), block),
        Collective::Alltoall { block } => (block * group.size(), block * group.size()),
        Collective::AlltoallStrided(shape) => {
            return Footprint::of_both(
                Strided { count: shape.count.saturating_mul(group.size()), ..shape },
                dest,
                source,
            );
        }
        Collective::Reduce { count, fold } | Collective::Scan { count, fold, .. } => {
            (count * fold.element, count * fold.element)
        }
        _ => (0, 0),
    };
    // Collectives on values have no buffers.
    [(dest, dest_len), (source, source_len)]
        .map(|(at, len)| Footprint::at(at, if at.is_null() { 0 } else { len }))
}

impl Checker {
    pub(super) fn collective(
        &self,
        group: &Group,
        kind: Collective<'_>,
        dest: *mut u8,
        source: *const u8,
    ) -> Result<()> {
        contexts::note_parent(group);
        if let Collective::Alltoallv(outgoing) = kind {
            return self.alltoallv(group, outgoing, dest, source);
        }
        let both = buffers(group, kind, dest, source, 0);
        let [to, from] = both.map(|bytes| (!bytes.is_empty()).then_some(bytes.extent().start));
        let to = if let Collective::Collect { .. } = kind { Some(dest as u64) } else { to };
        let order = match kind {
            Collective::Barrier => Order::Barrier,
            Collective::Broadcast { root, .. } => Order::After(root),
            _ => Order::Full,
        };
        self.meet(group, &Agenda::of_collective(kind, to, from), order, |books| {
            books.check_arguments(group, kind)?;
            books.use_buffers(group, kind, both)
        })
    }

    pub(super) fn heap_call(&self, group: &Group, call: HeapCall) -> Result<()> {
        let standard = self.with(|books| Ok(books.traits().standard))?;
        let agenda = Agenda::of_heap_call(call, standard);
        if let HeapCall::Allocate { alignment, .. } = call
            && (!alignment.is_power_of_two() || alignment < size_of::<usize>())
            && ["shmem_align", "shmemalign"].contains(&current_call().name())
        {
            bail!(
                "the alignment {alignment} is not a power of two and a multiple of sizeof(void *); use one such as 64"
            );
        }
        match call {
            _ if !meets(call) => Ok(()),
            HeapCall::Allocate { size, .. } => {
                self.meet(group, &agenda, Order::Barrier, |_| Ok(()))?;
                GRANTED.set(if standard { size } else { group.agree_on_max([size as u64])?[0] as usize });
                Ok(())
            }
            HeapCall::Free { block } | HeapCall::Reallocate { block, .. } => {
                self.meet(group, &agenda, Order::Barrier, |_| Ok(()))?;
                // What is still on its way to the block races with its end.
                self.meet(group, &agenda, Order::Last, |books| {
                    books.collectives.remove(&group.id());
                    let Some(block) = books.objects.block(block as u64) else { return Ok(()) };
                    books.log_own(&[(
                        Footprint::contiguous(block.start, (block.end - block.start) as usize),
                        Access::Write,
                    )])
                })
            }
        }
    }

    /// The last finalize, or the exit that stands for it.
    pub(super) fn leave(&self, world: &Group, finalizes: bool) -> Result<()> {
        let exits = current_call().name() == "exit";
        if !exits && !self.threads.is_first() {
            bail!("this thread did not call init; finalize on the one that did");
        }
        self.meet(world, &Agenda::new("finalize", &[]), Order::Last, |books| {
            if !exits {
                books.check_no_private_context()
            } else if finalizes {
                Ok(())
            } else {
                books.warn(
                    "no finalize",
                    "the program ends without shmem_finalize; call it once for each init",
                )
            }
        })
    }

    /// Runs this member's own checks, then compares agendas and trades clocks, and perhaps holds an audit.
    pub(super) fn meet(
        &self,
        group: &Group,
        agenda: &Agenda,
        order: Order,
        check: impl FnOnce(&mut Books) -> Result<()>,
    ) -> Result<()> {
        group.await_streams()?;
        let entered = self.with(|books| {
            check(books)?;
            books.enter_collective(group)?;
            if matches!(order, Order::Barrier | Order::Last) {
                books.complete_default_context()?;
            }
            let marks = agenda.marks(books, group);
            Ok(Some((marks, books.opening_words(group, marks, order))))
        })?;
        let Some((marks, mut words)) = entered else { return Ok(()) };
        group.agree_on_max_of(&mut words)?;
        match (0..TOPICS).find(|&topic| words[2 * topic] != 0 && words[2 * topic] != !words[2 * topic + 1]) {
            Some(SYNC_ARRAYS) => self.with(|books| {
                books.warn(
                    "different arrays",
                    "pSync or pWrk differs between the PEs; pass the same arrays on each",
                )
            })?,
            Some(REGIONS) => self.report_edges(group, marks[REGIONS])?,
            Some(topic) => return self.report_mismatch(group, agenda, marks[topic]),
            None => {}
        }
        self.with(|books| {
            books.note_answer();
            books.races.iter_mut().for_each(|races| races.recorder.join(&words[CLOCK..]));
            Ok(())
        })?;
        if words[WISH] == Wish::Due as u64 { self.audit(group, &words[CLOCK..]) } else { Ok(()) }
    }

    /// Collective: a line for each of two members whose marks differ, and whether this is the first of them.
    fn sides(&self, group: &Group, mark: u64, side: impl Fn(&Books) -> String) -> Result<(String, bool)> {
        let [first, other] = agenda::dissenters(group, mark)?;
        let side_of = |rank| {
            let line = |books: &mut Books| {
                Ok((rank == group.rank()).then(|| format!("\n  PE {}: {}", group.job().me, side(books))))
            };
            agenda::share_text(group, self.with(line)?)
        };
        Ok((side_of(first)? + &side_of(other)?, group.rank() == first))
    }

    #[cold]
    fn report_edges(&self, group: &Group, mark: u64) -> Result<()> {
        const TEXT: &str = "the PEs disagree on the collective regions before this call; begin and end each on \
                            every member of its team, in the same order";
        let (sides, speaks) = self.sides(group, mark, |books| books.latest_edge(group))?;
        self.with(|books| {
            books.regions.start_afresh(group);
            if speaks { books.warn("regions", format_args!("{TEXT}{sides}")) } else { Ok(()) }
        })
    }

    #[cold]
    fn report_mismatch(&self, group: &Group, agenda: &Agenda, mark: u64) -> Result<()> {
        let (sides, speaks) = self.sides(group, mark, |books| agenda.describe(books))?;
        if speaks {
            bail!(
                "the PEs disagree on this collective; make the same calls in the same order, with the same \
                 arguments{sides}"
            );
        }
        // The job ends while the others wait here.
        group.sync()
    }
}

impl Books {
    fn enter_collective(&mut self, group: &Group) -> Result<()> {
        match self.collectives.insert(group.id(), self.caller) {
            None => Ok(()),
            Some(other) => bail!(
                "another thread of this PE is in {} on the same team; give each thread a team of its own",
                self.callers.describe(other)
            ),
        }
    }

    fn opening_words(&mut self, group: &Group, marks: [u64; TOPICS], order: Order) -> Vec<u64> {
        let mut words = Vec::with_capacity(CLOCK + self.races.as_ref().map_or(0, |_| self.job().n_pes));
        words.extend(marks.into_iter().flat_map(|mark| [mark, if mark == 0 { 0 } else { !mark }]));
        // With threads, two groups of all PEs could be in collectives at once.
        let can_audit = group.size() == self.job().n_pes
            && !matches!(order, Order::After(_))
            && (group.id() == 0 || !self.has_threads);
        let Some(races) = &mut self.races else {
            words.push(Wish::Impossible as u64);
            return words;
        };
        words.push(if can_audit { races.wish(order == Order::Last) } else { Wish::Impossible } as u64);
        races.recorder.tick();
        let is_followed = !matches!(order, Order::After(root) if root != group.rank());
        words.extend(races.recorder.times().iter().map(|&time| if is_followed { time } else { 0 }));
        words
    }

    fn check_arguments(&mut self, group: &Group, kind: Collective<'_>) -> Result<()> {
        const FAILS: &str = "this library makes the split fail, but others need not";
        match kind {
            Collective::AlltoallStrided(shape) => self.check_strides(shape),
            Collective::SplitStrided { stride: 0, size, .. } if size != 1 => {
                self.warn("split", format_args!("stride 0 needs size 1, not {size}; {FAILS}"))
            }
            Collective::SplitStrided { start, stride, size } if group.members().subset(start.into(), stride.into(), size.into()).is_none() => self.warn(
                "split",
                format_args!("start {start}, stride {stride} and size {size} are not inside a team of {} PEs; {FAILS}", group.size()),
            ),
            Collective::Split2d { width } if width < 1 => self.warn("split", format_args!("xrange {width} is below 1; {FAILS}")),
            _ => Ok(()),
        }
    }

    /// Checks and logs a collective's buffers. It uses them from entry to exit, so this is done at both.
    fn use_buffers(
        &mut self,
        group: &Group,
        kind: Collective<'_>,
        [dest, source]: [Footprint; 2],
    ) -> Result<()> {
        if dest.is_empty() && source.is_empty() {
            return Ok(());
        }
        self.elements("dest", dest)?;
        self.elements("source", source)?;
        self.on_members("dest", dest, group)?;
        self.on_members("source", source, group)?;
        match kind {
            _ if dest.meets(&source).is_none() => {}
            Collective::Reduce { .. } | Collective::Scan { .. } if dest == source => {}
            Collective::Broadcast { .. } if dest == source && !self.traits().standard => {}
            Collective::Broadcast { .. } if dest == source => {
                self.warn(
                    "in place",
                    "dest is source; the standard allows that only in reductions and scans",
                )?;
            }
            _ => bail!(
                "dest overlaps source; only a reduction or a scan may work in place, and then on the very same array"
            ),
        }
        let (writes, reads) = match kind {
            Collective::Broadcast { root, on_root, .. } if root == group.rank() => {
                (on_root == RootDest::Written && dest != source, true)
            }
            Collective::Broadcast { .. } => (true, false),
            _ => (true, dest != source),
        };
        let used = |bytes, is_used| if is_used { bytes } else { Footprint::contiguous(0, 0) };
        self.log_own(&[(used(dest, writes), Access::Write), (used(source, reads), Access::Read)])
    }

    /// Another team may have a block at the same address, so the members' marks can be equal all the same.
    pub fn on_members(&self, role: &str, bytes: Footprint, group: &Group) -> Result<()> {
        if bytes.is_empty() || self.objects.owners(bytes.extent().start).is_none() {
            return Ok(());
        }
        group.members().iter().try_for_each(|pe| self.on_member(role, bytes, pe))
    }

    /// Logs this call's accesses to this PE's own memory.
    pub fn log_own(&mut self, accesses: &[(Footprint, Access)]) -> Result<()> {
        let (me, caller) = (self.job().me, self.caller);
        self.recorder().into_iter().for_each(|recorder| recorder.tick());
        for &(bytes, access) in accesses {
            let places = self.local_buffer("its buffer", bytes, access, None)?;
            if let Some((places, recorder)) = places.zip(self.recorder()) {
                recorder.access(me, Logged::new(places, access.into(), caller))?;
            }
        }
        Ok(())
    }

    pub fn after_collective(
        &mut self,
        group: &Group,
        kind: Collective<'_>,
        dest: *mut u8,
        source: *const u8,
        outcome: u64,
    ) -> Result<()> {
        self.collectives.remove(&group.id());
        if let Collective::DestroyTeam = kind {
            self.contexts.team_destroyed(group);
            self.regions.start_afresh(group);
        }
        if let Collective::Alltoallv(_) = kind {
            return self.after_alltoallv();
        }
        self.use_buffers(group, kind, buffers(group, kind, dest, source, outcome as usize))
    }

    pub fn after_heap_call(&mut self, group: &Group, call: HeapCall, address: u64) {
        if !meets(call) {
            return;
        }
        self.collectives.remove(&group.id());
        let (old, size) = match call {
            HeapCall::Allocate { .. } => (None, GRANTED.get()),
            // A failed one leaves the block as it was.
            HeapCall::Reallocate { block, size } => ((address != 0 || size == 0).then_some(block), size),
            HeapCall::Free { block } => (Some(block), 0),
        };
        old.inspect(|&block| self.objects.freed(block as u64, self.caller));
        if address != 0 {
            let owners = (group.size() < self.job().n_pes).then(|| group.members());
            self.objects.allocated(address, size, self.caller, owners);
        }
    }

    /// This library never writes them, so whatever is wrong with them is a warning.
    pub fn sync_arrays(&mut self, sync: *const i64, work: Option<*const u8>) -> Result<()> {
        let place = |array| {
            self.job().memory.find(array, size_of::<i64>(), Access::Write).map(|found| found.place().0)
        };
        let places = [place(sync.cast()), work.and_then(place)];
        agenda::note_sync_arrays(places);
        if work.is_some() && places[1].is_none() {
            self.warn("pWrk", "pWrk is not symmetric; other libraries need a symmetric array")?;
        }
        // SAFETY: a symmetric word is readable.
        match places[0].map(|_| unsafe { sync.read_unaligned() }) {
            None => self.warn("pSync", "pSync is not symmetric; other libraries need a symmetric array"),
            Some(SYNC_VALUE) => Ok(()),
            Some(value) => self.warn(
                "pSync",
                format_args!("pSync holds {value}; other libraries need SHMEM_SYNC_VALUE in every element"),
            ),
        }
    }
}

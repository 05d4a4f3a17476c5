//! Charges a wait on a variable to the PE that wrote it.
//!
//! Ahead of a write, its sender leaves a note in the target's slot for that word: who it is, and its time in
//! each region since its last such note. A wait that turns out long is charged by the note that came while
//! it lasted. Of several writers, the last one's note stays.
//!
//! Each call site has a rate limit, so a flood of writes leaves few notes. One that is missing, or torn
//! by two writers, costs only the figures.

use crate::call_table::CallRow;
use crate::regions::{RegionStack, Times, since};
use crate::wait_attribution::{Arrival, WORDS};
use oxshmem_base::profile::format::{Delay, add};
use oxshmem_engine::context::Context;
use oxshmem_engine::job::Job;
use oxshmem_engine::observer::{Looking, WaitEvent};
use oxshmem_node::memory::layout::PROFILER_WORDS;
use oxshmem_node::memory::{Access, Symmetric};
use oxshmem_node::operands::Completion;
use oxshmem_node::shm;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU16, AtomicU32, AtomicU64};
use std::time::Duration;

/// A call site earns a note in this time, and can save up this many.
const NOTE_INTERVAL: Duration = Duration::from_micros(200);
const MOST_SAVED: u64 = 256;
/// A shorter wait is mostly the write's own latency.
const LONG: Duration = Duration::from_micros(50);

/// A slot holds the number of its word, and an arrival.
const SLOT_BYTES: usize = 256;
/// A prime, so that the elements of an array rarely share a slot.
const SLOTS: usize = 1021;
pub const FIRST_BYTE: usize = PROFILER_WORDS.end - SLOTS * SLOT_BYTES;
const _: () = assert!((1 + WORDS) * size_of::<u64>() <= SLOT_BYTES);

/// The slot for the word that has `byte`, and that word's number, which is not 0.
fn slot_for(job: &Job, byte: Symmetric) -> (Symmetric, u64) {
    let word = byte.place().0 / 8 + 1;
    (job.memory.in_heap(FIRST_BYTE + word as usize % SLOTS * SLOT_BYTES), word)
}

fn own_words<'a>(slot: Symmetric) -> &'a [AtomicU64; 1 + WORDS] {
    // SAFETY: a slot is aligned and inside the heap. Its words are read relaxed: the wait's own load has
    // acquired them.
    unsafe { &*slot.here().cast() }
}

/// What a call site last told one PE.
#[derive(Default)]
struct SentNote {
    at: u64,
    /// The time before `at` that it is about.
    span: u64,
    totals: Times,
    arrival: Arrival,
}

/// A time in which a wait is blocked on one element, or on any.
#[derive(Clone, Copy)]
struct Blocked {
    wait: WaitEvent,
    row: &'static CallRow,
    index: usize,
    since: u64,
}

#[derive(Default)]
pub struct SenderNotes {
    /// By row and PE.
    told: RefCell<FxHashMap<(u64, usize), SentNote>>,
    /// The latest wait, and [`call_of`] its row.
    watched: Cell<Option<(WaitEvent, [u64; 2])>>,
    blocked: Cell<Option<Blocked>>,
    /// By row and sender, the totals when its last long wait ended.
    at_last_wait: RefCell<FxHashMap<(u64, u64), Times>>,
    records: RefCell<FxHashMap<[u64; 3], &'static Delay>>,
}

impl SenderNotes {
    /// Precedes a write of `row` that is due a note. `last` is its last byte, if a wait could be for that.
    #[cold]
    pub fn leave_note(
        &self,
        regions: &RegionStack,
        row: &CallRow,
        context: &Context,
        pe: usize,
        last: Option<Symmetric>,
    ) {
        let (clock, job) = (&regions.process.clock, context.job());
        let (now, interval) = (clock.now(), clock.ticks(NOTE_INTERVAL));
        regions.note_progress(now);
        row.noted_until.set(row.noted_until.get().max(now.saturating_sub(MOST_SAVED * interval)) + interval);
        let Some(last) = last.filter(|_| pe != job.me) else { return };
        let (slot, word) = slot_for(job, last);
        let mut note = [word; 1 + WORDS];
        note[1..].copy_from_slice(&self.arrival_for(regions, row, pe, now).to_words());
        // SAFETY: the slot has room for the note, which is free again when the put returns. If the put
        // fails, so does the program's own operation, which reports that.
        _ = unsafe { context.put_at(pe, slot, note.as_ptr().cast(), size_of_val(&note), Completion::Local) };
        shm::order_stores();
    }

    /// A burst of writes after a long gap is late for one reason, so each tells the same.
    fn arrival_for(&self, regions: &RegionStack, row: &CallRow, pe: usize, now: u64) -> Arrival {
        let interval = regions.process.clock.ticks(NOTE_INTERVAL);
        let mut all = self.told.borrow_mut();
        let told = all.entry((row.calls.id, pe)).or_default();
        let span = now.saturating_sub(told.at);
        if span > (told.span / 4).clamp(interval, MOST_SAVED / 2 * interval) {
            let totals = regions.totals();
            let arrival = Arrival::new(regions.process.me, &since(&told.totals, &totals));
            *told = SentNote { at: now, span, totals, arrival };
        }
        told.arrival
    }

    /// Precedes a wait that may block, in the call of `row`. A plan's start has several.
    #[inline]
    pub fn note_wait(&self, regions: &RegionStack, row: Option<&CallRow>, wait: &WaitEvent) {
        self.end_blocking(regions);
        self.watched.set(row.map(|row| (*wait, call_of(row))));
    }

    /// The current call, of `row`, blocks, perhaps in a wait on a variable.
    pub fn begin_blocking(&self, regions: &RegionStack, row: &'static CallRow, job: &Job) {
        let Some((wait, _)) = self.watched.get().filter(|&(_, call)| call == call_of(row)) else { return };
        // A wait for all takes its elements in turn.
        let before = self.blocked.get().map(|blocked| blocked.index);
        // SAFETY: the wait's call is under way.
        let unmet =
            (before.unwrap_or(0)..wait.count).find(|&index| unsafe { state(&wait, index) } == Some(false));
        let Some(index) = unmet.filter(|&index| Some(index) != before) else { return };
        self.end_blocking(regions);
        let awaited = index..if wait.looking == Looking::All { index + 1 } else { wait.count };
        for (slot, _) in awaited.take(2 * SLOTS).filter_map(|index| slot_of_element(job, &wait, index)) {
            own_words(slot)[0].store(0, Relaxed);
        }
        self.blocked.set(Some(Blocked { wait, row, index, since: regions.process.clock.now() }));
    }

    /// Comes before the blocked call returns.
    #[inline]
    pub fn end_blocking(&self, regions: &RegionStack) {
        if let Some(blocked) = self.blocked.get() {
            self.blocked.set(None);
            self.charge(regions, blocked);
        }
    }

    #[inline(never)]
    fn charge(&self, regions: &RegionStack, blocked: Blocked) -> Option<()> {
        let Blocked { wait, row, index, since: begun } = blocked;
        let (process, clock) = (regions.process, &regions.process.clock);
        let lateness = clock.nanoseconds(clock.now().saturating_sub(begun));
        if lateness < LONG.as_nanos() as u64 {
            return None;
        }
        // SAFETY: the wait's call is under way, so the runtime and the wait's arrays live.
        let (job, index) = unsafe {
            let ended_it = |&other: &usize| wait.looking == Looking::All || state(&wait, other) == Some(true);
            (&*oxshmem_engine::runtime::current()?.job, (index..wait.count).find(ended_it)?)
        };
        let (slot, word) = slot_of_element(job, &wait, index)?;
        let [noted, note @ ..] = own_words(slot).each_ref().map(|word| word.load(Relaxed));
        let sender =
            Some(Arrival::from_words(note)).filter(|it| noted == word && it.pe < job.n_pes as u64)?;

        let (calls, pe, mut at_last_wait) = (row.calls.id, sender.pe, self.at_last_wait.borrow_mut());
        let before = at_last_wait.entry((calls, pe)).or_default();
        let mut mine = since(before, &regions.totals());
        *mine.entry(regions.innermost_key()).or_default() -= lateness as i64;
        let causes = sender.causes(&mine, lateness, sender.longest_region());
        regions.move_wait_to(&causes);
        *before = regions.totals();
        for (cause, time) in causes {
            let create =
                || process.append(Delay { calls, sender: pe, cause, ..Delay::default() }, &[]).record;
            let record = *self.records.borrow_mut().entry([calls, pe, cause]).or_insert_with(create);
            add(&record.nanoseconds, time);
        }
        Some(())
    }
}

/// Tells a row's current call from every other call.
fn call_of(row: &CallRow) -> [u64; 2] {
    [row.calls.id, row.calls.count.get()]
}

fn slot_of_element(job: &Job, wait: &WaitEvent, index: usize) -> Option<(Symmetric, u64)> {
    let element = job.memory.find(wait.variables.wrapping_add(index * wait.width), 1, Access::Read)?;
    Some(slot_for(job, element))
}

/// Whether an element meets the condition; `None` if it is left out. The event does not tell the
/// variables' sign, so they count as signed, as flags and counters may.
///
/// # Safety
/// The wait's arrays live, and have this element.
unsafe fn state(wait: &WaitEvent, index: usize) -> Option<bool> {
    // SAFETY: the caller vouches for the element, and the library has checked its alignment. Relaxed: the
    // value only chooses whom to charge.
    unsafe {
        let load = |array: *const u8| {
            let at = array.add(index * wait.width).cast_mut();
            match wait.width {
                2 => i64::from(AtomicU16::from_ptr(at.cast()).load(Relaxed) as i16),
                4 => i64::from(AtomicU32::from_ptr(at.cast()).load(Relaxed) as i32),
                _ => AtomicU64::from_ptr(at.cast()).load(Relaxed) as i64,
            }
        };
        let spare = 64 - 8 * wait.width.min(8);
        let against =
            wait.against.map_or_else(|| load(wait.values), |value| (value as i64) << spare >> spare);
        (wait.excluded.is_null() || *wait.excluded.add(index) == 0)
            .then(|| wait.comparison.holds(load(wait.variables), against))
    }
}

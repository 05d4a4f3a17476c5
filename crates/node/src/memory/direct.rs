//! The fast path: from a symmetric address to a neighbour's copy, in a range check, a PE check and an add.
//!
//! Invariant: while a gate is closed every lookup fails, so the general path sees every call.
//! All are closed outside init and in a fork child. There are three, so that no lookup tests for a tool or a GPU:
//!
//! - [`GATE`] is for calls that take a buffer of the caller's. A tool closes it, and so does a GPU, since the buffer
//!   may then be device memory. Programs built with `SHMEMX_INLINE` read it themselves, through [`Lookup`].
//! - [`VALUES`] is for calls that touch only symmetric memory. It opens with `GATE`, and a GPU leaves it open.
//! - [`PROFILED`] is open instead of both if the profiler is the only tool, for its own fast path.
//!
//! All are also closed, by [`divert`], while collectives are outstanding that only the program's calls can advance.

use oxshmem_base::os::locked;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, atomic::AtomicBool, atomic::AtomicUsize};

/// A scalar that starts inside a window's span ends inside its segment.
const LARGEST_SCALAR: usize = 16;

/// One segment, as this PE reaches it on every PE.
#[repr(C)]
struct Window {
    base: AtomicUsize,
    span: AtomicUsize,
    /// The part of the span in which the CPU may apply atomics.
    word_span: AtomicUsize,
    /// The address of a table of each PE's base; 0 for a PE that is not mapped.
    bases: AtomicUsize,
}

// Every access is relaxed: the gate changes only in init and finalize, and the program orders its
// other threads' calls after the one and before the other. Opening a GPU only closes it, and a call
// with device memory is ordered after that. A call that misses a diversion, or its end, is right on either path.
#[repr(C, align(4096))]
pub struct Gate {
    /// A load waits for an earlier store to the same offset in another page, and programs favour a page's start.
    _skew: [u8; SKEW],
    all_direct: AtomicBool,
    pub lookup: Lookup,
}

/// `struct oxshmem_gate` of `shmem.h`. Compiled programs rely on its layout and meaning for ever. To change
/// either, export a new version, and point the old one at a lookup that stays closed.
#[repr(C)]
pub struct Lookup {
    n_pes: AtomicUsize,
    me: AtomicUsize,
    heap: Window,
    statics: Window,
    /// Live contexts of the world, each as its handle less 1: an empty slot names the default one.
    contexts: [AtomicUsize; CONTEXT_SLOTS],
}

const CONTEXT_SLOTS: usize = 256;
const _: () = assert!(size_of::<Lookup>() == (10 + CONTEXT_SLOTS) * size_of::<usize>());

const SKEW: usize = 41 * super::LINE;

pub static GATE: Gate = Gate::closed();
pub static VALUES: Gate = Gate::closed();
pub static PROFILED: Gate = Gate::closed();

impl Window {
    const fn closed() -> Self {
        Self {
            base: AtomicUsize::new(0),
            span: AtomicUsize::new(0),
            word_span: AtomicUsize::new(0),
            bases: AtomicUsize::new(0),
        }
    }

    fn open(&self, (addresses, bases): &Segment<'_>) {
        self.base.store(addresses.start, Relaxed);
        self.bases.store(bases.as_ptr() as usize, Relaxed);
    }

    fn admit(&self, span: usize, word_limit: usize) {
        self.span.store(span, Relaxed);
        self.word_span.store(span.min(word_limit), Relaxed);
    }

    /// The offset of `address` and the bytes from there on, if it is in this window.
    #[inline(always)]
    fn offset(&self, address: usize) -> Option<(usize, usize)> {
        let (offset, span) = (address.wrapping_sub(self.base.load(Relaxed)), self.span.load(Relaxed));
        (offset < span).then(|| (offset, span - offset))
    }

    #[inline(always)]
    fn word_offset(&self, address: usize) -> Option<usize> {
        Some(address.wrapping_sub(self.base.load(Relaxed)))
            .filter(|&offset| offset < self.word_span.load(Relaxed))
    }

    #[inline(always)]
    fn on(&self, gate: &Gate, pe: usize, offset: usize) -> Option<*mut u8> {
        if pe >= gate.lookup.n_pes.load(Relaxed) {
            return None;
        }
        // SAFETY: the gate is open, so the table lives and has `n_pes` entries.
        let base = unsafe { *(self.bases.load(Relaxed) as *const usize).add(pe) };
        (base != 0).then_some((base + offset) as *mut u8)
    }
}

/// A segment's addresses on this PE, and each PE's base.
pub type Segment<'a> = (std::ops::Range<usize>, &'a [usize]);

impl Gate {
    const fn closed() -> Self {
        Self {
            _skew: [0; SKEW],
            all_direct: AtomicBool::new(false),
            lookup: Lookup {
                n_pes: AtomicUsize::new(0),
                me: AtomicUsize::new(0),
                heap: Window::closed(),
                statics: Window::closed(),
                contexts: [const { AtomicUsize::new(0) }; CONTEXT_SLOTS],
            },
        }
    }

    /// # Safety
    /// The tables have one entry per PE. They, and the mappings that they name, live until [`close`].
    pub unsafe fn open(&self, me: usize, heap: Segment<'_>, statics: Segment<'_>, all_direct: bool) {
        self.lookup.me.store(me, Relaxed);
        self.lookup.n_pes.store(heap.1.len(), Relaxed);
        self.lookup.heap.open(&heap);
        self.lookup.statics.open(&statics);
        let spans = [heap, statics].map(|(addresses, _)| addresses.len().saturating_sub(LARGEST_SCALAR));
        change(|admission| *admission = Admission { spans, all_direct, ..Admission::NONE });
    }

    fn admit(&self, admission: &Admission) {
        self.lookup.heap.admit(admission.spans[0], admission.word_limits[0]);
        self.lookup.statics.admit(admission.spans[1], admission.word_limits[1]);
        self.all_direct.store(admission.all_direct, Relaxed);
    }

    fn close(&self) {
        self.lookup.n_pes.store(0, Relaxed);
        self.admit(&Admission::NONE);
    }

    #[inline(always)]
    pub fn is_open(&self) -> bool {
        self.lookup.n_pes.load(Relaxed) != 0
    }

    /// This PE's number and the count of PEs, if the gate is open.
    #[inline(always)]
    pub fn pes(&self) -> Option<(usize, usize)> {
        let n_pes = self.lookup.n_pes.load(Relaxed);
        (n_pes != 0).then(|| (self.lookup.me.load(Relaxed), n_pes))
    }

    /// Whether the gate is open and every PE is a neighbour, so that a CPU fence completes everything.
    #[inline(always)]
    pub fn all_direct(&self) -> bool {
        self.all_direct.load(Relaxed)
    }

    /// Where `pe` has the `len` bytes at `address`.
    #[inline(always)]
    pub fn range(&self, address: *const u8, len: usize, pe: usize) -> Option<*mut u8> {
        let Lookup { heap, statics, .. } = &self.lookup;
        if let Some((offset, room)) = heap.offset(address as usize) {
            return if len <= room { heap.on(self, pe, offset) } else { None };
        }
        less_likely();
        let (offset, room) = statics.offset(address as usize)?;
        if len <= room { statics.on(self, pe, offset) } else { None }
    }

    /// Where `pe` has the word at `address`, if the CPU may apply atomics to it.
    #[inline(always)]
    pub fn word(&self, address: *const u8, pe: usize) -> Option<*mut u8> {
        let Lookup { heap, statics, .. } = &self.lookup;
        if let Some(offset) = heap.word_offset(address as usize) {
            return heap.on(self, pe, offset);
        }
        less_likely();
        statics.on(self, pe, statics.word_offset(address as usize)?)
    }
}

/// Keeps the heap's path free of taken jumps.
#[cold]
#[inline(always)]
fn less_likely() {}

/// What each open gate lets through, of the heap and of the static data.
struct Admission {
    spans: [usize; 2],
    word_limits: [usize; 2],
    all_direct: bool,
    is_diverted: bool,
}

impl Admission {
    const NONE: Self =
        Self { spans: [0; 2], word_limits: [usize::MAX; 2], all_direct: false, is_diverted: false };
}

static ADMISSION: Mutex<Admission> = Mutex::new(Admission::NONE);

/// Gates change only under the lock, so no closed one is filled in again.
fn change(change: impl FnOnce(&mut Admission)) {
    let mut admission = locked(&ADMISSION);
    change(&mut admission);
    let admitted = if admission.is_diverted { &Admission::NONE } else { &*admission };
    [&GATE, &VALUES, &PROFILED]
        .into_iter()
        .filter(|gate| gate.is_open())
        .for_each(|gate| gate.admit(admitted));
}

/// Leaves to [`word`] only the first `heap_bytes` of the heap, and the static data if `statics`. It replaces
/// the last limit, opens no closed gate, and lasts until a gate is opened. A thread that uses a word which
/// changes sides must be ordered after this call, as it is after the word's allocation.
pub fn limit_words(heap_bytes: usize, statics: bool) {
    change(|admission| admission.word_limits = [heap_bytes, if statics { usize::MAX } else { 0 }]);
}

/// While `is_diverted`, every call takes the general path.
pub fn divert(is_diverted: bool) {
    change(|admission| admission.is_diverted = is_diverted);
}

pub fn close() {
    change(|_| close_in_fork_child());
}

/// It takes no lock, which a thread of the parent may have held.
pub fn close_in_fork_child() {
    VALUES.close();
    close_gates_of_buffers();
}

/// From now on a buffer of the caller's may be device memory.
pub fn close_to_buffers() {
    change(|_| close_gates_of_buffers());
}

fn close_gates_of_buffers() {
    GATE.close();
    PROFILED.close();
    GATE.lookup.contexts.iter().for_each(|slot| slot.store(0, Relaxed));
}

fn slot_of(handle: usize) -> &'static AtomicUsize {
    &GATE.lookup.contexts[handle / 16 % CONTEXT_SLOTS]
}

/// Lets inlined calls use a C handle of a context that numbers PEs as the world does. It may displace another,
/// whose calls then go to the library. Relaxed: the program orders a context's uses within its life.
pub fn admit_context(handle: usize) {
    slot_of(handle).store(handle - 1, Relaxed);
}

pub fn dismiss_context(handle: usize) {
    _ = slot_of(handle).compare_exchange(handle.wrapping_sub(1), 0, Relaxed, Relaxed);
}

#[inline(always)]
pub fn all_direct() -> bool {
    GATE.all_direct()
}

/// Where `pe` has the scalar at `address`.
#[inline(always)]
pub fn scalar(address: *const u8, pe: usize) -> Option<*mut u8> {
    VALUES.range(address, 0, pe)
}

/// The lookup of every atomic and signal.
#[inline(always)]
pub fn word(address: *const u8, pe: usize) -> Option<*mut u8> {
    VALUES.word(address, pe)
}

/// For a copy to or from a buffer of the caller's.
#[inline(always)]
pub fn range(address: *const u8, len: usize, pe: usize) -> Option<*mut u8> {
    GATE.range(address, len, pe)
}

/// As [`range`] in a job with a GPU. It succeeds only if `local` is symmetric too, and so is host memory.
#[inline(always)]
pub fn range_with_symmetric(address: *const u8, len: usize, pe: usize, local: *const u8) -> Option<*mut u8> {
    let Lookup { heap, statics, .. } = &VALUES.lookup;
    heap.offset(local as usize).or_else(|| statics.offset(local as usize))?;
    VALUES.range(address, len, pe)
}

//! Puts the dense parts of the heap on huge pages, which most systems do not give to shared memory at a fault.
//!
//! A *frame* is a huge page's worth of the heap. Its owner collapses it, and neighbours then map it in one fault.
//!
//! - **By a guess**, when a large block is allocated. That is several times cheaper than touching small pages, but
//!   wasted on a sparse block. So guesses draw on an allowance, which only frames that prove dense refill.
//! - **Once it is dense**, at a barrier. That costs a copy, which stays on the NUMA node of most of its pages.
//!
//! Invariant: nothing here changes what the heap holds, and no PE depends on what another chose. The kernel
//! refuses a frame that a card or a GPU has pinned.

use super::{LINE, Memory, layout::HUGE_PAGE};
use oxshmem_base::os::{locked, mapping::page_size, placement};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{collections::VecDeque, io, ops::Range, sync::Arc, sync::Mutex};

/// The only size of small page whose huge page is a frame.
const PAGE: usize = 4096;
const SMALLEST_GUESSED: usize = 1 << 20;
/// In frames: the most that a program which fills nothing can waste.
const FIRST_ALLOWANCE: usize = 64;
const LARGEST_ALLOWANCE: usize = 512;
/// The frames of allowance that a dense one earns.
const REWARD: usize = 2;
/// A search for dense frames follows this many page faults, and twice as many each time that it finds none.
const FAULTS_PER_SEARCH: Range<u64> = 128..16384;
/// A search tries this many frames spread over the heap, and the latest large blocks.
const PROBES: usize = 64;
const LATEST_BLOCKS: usize = 32;
/// No frame is filled in less.
const FILL_TIME: Duration = Duration::from_micros(100);
/// After this many barriers in quick succession, only one in so many reads the clock.
const BURST: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Frame {
    Unused,
    Small,
    /// Small, and refused once: perhaps the kernel was just moving one of its pages.
    Busy,
    Refused,
    /// Huge, and not yet seen to be filled.
    Guessed,
    Huge,
}

impl Frame {
    fn may_collapse(self) -> bool {
        matches!(self, Self::Small | Self::Busy)
    }
}

pub struct HugePages {
    /// Relaxed: it only spaces out the work.
    barriers_to_skip: AtomicU32,
    frames: Mutex<Frames>,
}

struct Frames {
    memory: Arc<Memory>,
    /// False if they are switched off, or the kernel cannot collapse.
    enabled: bool,
    has_collapsed: bool,
    /// Whether the next search needs no page faults to prompt it.
    owes_retry: bool,
    /// Whether this thread's NUMA node is that of whichever thread first writes a block. Found at first need.
    may_guess: Option<bool>,
    /// It ends before the teams' part of the heap, whose frames stay small.
    states: Vec<Frame>,
    allowance: usize,
    largest_allowance: usize,
    /// A frame in each of the latest large blocks.
    latest: VecDeque<usize>,
    judged_at: Instant,
    looked_at: Instant,
    quick_barriers: u32,
    faults_at_search: u64,
    faults_per_search: u64,
    searches: usize,
}

/// Ranges are offsets in the heap.
impl HugePages {
    /// `share` is this PE's part of the node's memory.
    pub fn new(memory: Arc<Memory>, wanted: bool, share: usize) -> Self {
        let (largest_allowance, now) = (LARGEST_ALLOWANCE.min(share / 8 / HUGE_PAGE), Instant::now());
        let frames = Frames {
            memory,
            enabled: wanted && page_size() == PAGE,
            has_collapsed: false,
            owes_retry: false,
            may_guess: None,
            states: Vec::new(),
            allowance: FIRST_ALLOWANCE.min(largest_allowance),
            largest_allowance,
            latest: VecDeque::new(),
            judged_at: now,
            looked_at: now,
            quick_barriers: 0,
            faults_at_search: 0,
            faults_per_search: FAULTS_PER_SEARCH.start,
            searches: 0,
        };
        Self { barriers_to_skip: AtomicU32::new(0), frames: Mutex::new(frames) }
    }

    /// Whole frames come into use.
    pub fn open(&self, range: &Range<usize>) {
        let (mut frames, opened) = (locked(&self.frames), under(range));
        let len = frames.states.len().max(opened.end);
        frames.states.resize(len, Frame::Unused);
        // The first frame holds the library's own words, and stays sparse.
        frames.states[opened.start.max(1)..opened.end].fill(Frame::Small);
    }

    /// Comes before the pages of whole frames are given back.
    pub fn close(&self, range: &Range<usize>) {
        let (mut frames, closed) = (locked(&self.frames), under(range));
        frames.judge(closed.clone());
        // A block that was filled and freed between two barriers tells of the next one.
        if frames.is_dense(closed.start + closed.len() / 2) {
            frames.reward(closed.len());
        }
        frames.states[closed].fill(Frame::Unused);
    }

    /// Comes after `open`, and before a network pins the new block.
    #[inline]
    pub fn expect(&self, block: &Range<usize>) {
        if block.len() >= SMALLEST_GUESSED && !locked(&self.frames).guess(block) {
            self.barriers_to_skip.store(0, Relaxed);
        }
    }

    /// This thread is about to write all of `range`, so there is nothing to guess.
    #[inline]
    pub fn will_fill(&self, range: &Range<usize>) {
        if range.len() >= HUGE_PAGE {
            let whole = range.start.div_ceil(HUGE_PAGE)..range.end / HUGE_PAGE;
            locked(&self.frames).populate(whole, Frame::Huge);
        }
    }

    /// The part of a new block that is best zeroed by dropping its pages, which the caller then does.
    /// It leaves out the ends that would split a huge page for the sake of bytes that were in use.
    pub fn to_drop(&self, block: &Range<usize>) -> Range<usize> {
        let mut frames = locked(&self.frames);
        let mut dropped = block.start.next_multiple_of(page_size())..block.end / page_size() * page_size();
        for frame in under(block) {
            if !matches!(frames.states.get(frame), Some(Frame::Guessed | Frame::Huge)) {
                continue;
            }
            frames.judge(frame..frame + 1);
            let part = dropped.start.max(frame * HUGE_PAGE)..dropped.end.min((frame + 1) * HUGE_PAGE);
            if part.is_empty() {
                continue;
            } else if part.len() == HUGE_PAGE || !frames.looks_filled(&part) {
                frames.states[frame] = Frame::Small;
            } else if part.start == dropped.start {
                dropped.start = part.end;
            } else {
                dropped.end = part.start;
            }
        }
        dropped
    }

    /// Comes before this PE joins a barrier: programs fill a block, meet, and then use each other's.
    #[inline(always)]
    pub fn before_barrier(&self) {
        match self.barriers_to_skip.load(Relaxed) {
            0 => self.look(),
            left => self.barriers_to_skip.store(left - 1, Relaxed),
        }
    }

    #[cold]
    fn look(&self) {
        let Ok(mut frames) = self.frames.try_lock() else { return };
        if !frames.enabled {
            return self.barriers_to_skip.store(u32::MAX, Relaxed);
        }
        let now = Instant::now();
        let elapsed = now - frames.looked_at;
        let barriers = if frames.quick_barriers < BURST { 1 } else { BURST };
        if elapsed < FILL_TIME * barriers {
            frames.quick_barriers = BURST.min(frames.quick_barriers + 1);
        } else {
            frames.quick_barriers = 0;
        }
        if elapsed >= FILL_TIME {
            frames.looked_at = now;
            frames.search();
        }
        if frames.quick_barriers == BURST {
            self.barriers_to_skip.store(BURST - 1, Relaxed);
        }
    }
}

impl Frames {
    /// False if the block is left for a barrier to look at.
    fn guess(&mut self, block: &Range<usize>) -> bool {
        // An end that only reaches into a frame says little of it.
        let frames = under(&(block.start + HUGE_PAGE / 8..block.end - HUGE_PAGE / 8));
        let small = self.states[frames.clone()].iter().filter(|&&state| state == Frame::Small).count();
        if small == 0 || !self.enabled {
            return true;
        }
        if small > self.allowance && small <= self.largest_allowance && self.judged_at.elapsed() > FILL_TIME {
            self.judge(0..self.states.len());
            self.judged_at = Instant::now();
        }
        if small > self.allowance || !*self.may_guess.get_or_insert_with(placement::has_one_numa_node) {
            self.watch(frames.start + frames.len() / 2);
            return false;
        }
        self.allowance -= small;
        self.populate(frames, Frame::Guessed);
        true
    }

    fn populate(&mut self, frames: Range<usize>, outcome: Frame) {
        for frame in frames {
            if self.enabled && self.states.get(frame) == Some(&Frame::Small) {
                // The kernel collapses no frame that is empty, and takes the NUMA node from this page.
                self.memory.heap.populate(frame * HUGE_PAGE..frame * HUGE_PAGE + PAGE);
                if self.collapse(frame, outcome).is_err() {
                    return;
                }
            }
        }
    }

    fn watch(&mut self, frame: usize) {
        if self.latest.front() != Some(&frame) {
            self.latest.truncate(LATEST_BLOCKS - 1);
            self.latest.push_front(frame);
        }
        (self.quick_barriers, self.faults_per_search) = (0, FAULTS_PER_SEARCH.start);
    }

    /// An error means that other frames would fare no better just now.
    fn collapse(&mut self, frame: usize, outcome: Frame) -> io::Result<()> {
        let attempt = || self.memory.heap.collapse(frame * HUGE_PAGE..(frame + 1) * HUGE_PAGE);
        // The kernel gives up on a page that anything holds for a moment.
        let result = attempt()
            .or_else(|cause| if cause.kind() == io::ErrorKind::WouldBlock { attempt() } else { Err(cause) });
        self.has_collapsed |= result.is_ok();
        self.states[frame] = match (&result, self.states[frame]) {
            (Ok(()), _) => outcome,
            (Err(_), Frame::Small) => Frame::Busy,
            (Err(_), _) => Frame::Refused,
        };
        if self.states[frame] == Frame::Busy {
            self.watch(frame);
            self.owes_retry = true;
        }
        match result.as_ref().map_err(io::Error::raw_os_error) {
            Ok(()) | Err(Some(libc::EAGAIN)) => return Ok(()),
            // Each further try would wait for the kernel to compact memory.
            Err(Some(libc::ENOMEM | libc::EBUSY)) => self.allowance = 0,
            Err(_) if self.has_collapsed => return Ok(()),
            Err(_) => self.enabled = false,
        }
        result
    }

    fn reward(&mut self, frames: usize) {
        self.allowance = self.largest_allowance.min(self.allowance + REWARD * frames);
    }

    /// Rewards the guesses that came true.
    fn judge(&mut self, frames: Range<usize>) {
        for frame in frames {
            if self.states[frame] == Frame::Guessed
                && self.looks_filled(&(frame * HUGE_PAGE..(frame + 1) * HUGE_PAGE))
            {
                self.states[frame] = Frame::Huge;
                self.reward(1);
            }
        }
    }

    /// For whole pages of a huge frame. All are resident, so only what they hold shows their use.
    fn looks_filled(&self, range: &Range<usize>) -> bool {
        const SAMPLES: usize = 16;
        let is_written = |sample: &usize| {
            // Each has another place in its page, so that no stride of the program's meets them all.
            let page = range.start + range.len() / SAMPLES * sample / PAGE * PAGE;
            let line = (self.memory.heap.base() + page + (4 * sample + 1) * LINE) as *const u64;
            // SAFETY: the line is mapped. Volatile, since others may write it meanwhile.
            (0..LINE / 8).any(|word| unsafe { line.add(word).read_volatile() } != 0)
        };
        (0..SAMPLES).filter(is_written).count() >= SAMPLES / 4
    }

    /// Whether a frame could be collapsed, and has at least half of its pages.
    fn is_dense(&self, frame: usize) -> bool {
        let has_half =
            |start: usize, len: usize| 2 * self.memory.heap.resident_pages(start..start + len) >= len / PAGE;
        // The short look turns most sparse frames away.
        self.enabled
            && self.states.get(frame).is_some_and(|state| state.may_collapse())
            && has_half(frame * HUGE_PAGE + HUGE_PAGE / 2 - 8 * PAGE, 16 * PAGE)
            && has_half(frame * HUGE_PAGE, HUGE_PAGE)
    }

    /// Collapses the runs of dense frames that a bounded number of probes meet.
    fn search(&mut self) {
        let faults = placement::page_faults();
        if !std::mem::take(&mut self.owes_retry) && faults - self.faults_at_search < self.faults_per_search {
            return;
        }
        self.searches += 1;
        let small = (0..self.states.len()).filter(|&frame| self.states[frame].may_collapse());
        let step = small.clone().count().div_ceil(PROBES).max(1);
        let spread = small.skip(self.searches % step).step_by(step);
        let probes: Vec<_> = self.latest.iter().copied().chain(spread).collect();
        let found =
            probes.into_iter().try_fold(0, |found, frame| self.collapse_around(frame).map(|run| found + run));
        self.faults_at_search = faults;
        self.faults_per_search = match found {
            Ok(1..) => FAULTS_PER_SEARCH.start,
            Ok(0) => FAULTS_PER_SEARCH.end.min(2 * self.faults_per_search),
            Err(_) => FAULTS_PER_SEARCH.end,
        };
    }

    /// Returns the length of the run.
    fn collapse_around(&mut self, probe: usize) -> io::Result<usize> {
        let end = probe + (probe..).take_while(|&frame| self.is_dense(frame)).count();
        if end == probe {
            return Ok(0);
        }
        let start = probe - (0..probe).rev().take_while(|&frame| self.is_dense(frame)).count();
        for frame in start..end {
            self.collapse(frame, Frame::Huge)?;
            self.reward(1);
        }
        Ok(end - start)
    }
}

fn under(range: &Range<usize>) -> Range<usize> {
    range.start / HUGE_PAGE..range.end.div_ceil(HUGE_PAGE)
}

//! A barrier with a timeout, for places where the program itself need not wait for every member. It shares
//! no state with the collectives, so giving up harms nothing.
//!
//! Invariant: a member sends and expects every message of a barrier whether it waits or not, so the
//! counts between any two PEs stay in step. Each series of barriers has boxes of its own, as far as they go
//! round, since threads and streams are in several at once.

use crate::wait_attribution::{Arrival, WORDS};
use oxshmem_base::error::Result;
use oxshmem_base::members::Members;
use oxshmem_base::os::locked;
use oxshmem_engine::context::Context;
use oxshmem_engine::job::Job;
use oxshmem_engine::job::wait::Awaited;
use oxshmem_node::memory::Symmetric;
use oxshmem_node::memory::layout::PROFILER_WORDS;
use oxshmem_node::operands::{Atomic, AtomicOp, Completion};
use oxshmem_node::status::PeStatus;
use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Acquire;
use std::time::{Duration, Instant};

/// How long to wait for a member that is itself blocked in the library, and so perhaps waits for this one.
const BLOCKED_TIMEOUT: Duration = Duration::from_secs(2);
/// How long to wait for one that looks busy. It may be polling for this one.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(30);
const LOOK_EVERY: Duration = Duration::from_millis(250);

/// A sender's box holds the count of its messages, and then the last two.
const BOX_BYTES: usize = 512;
const MESSAGE_BYTES: usize = WORDS * size_of::<u64>();
/// A prime, so that senders at regular distances rarely share a box. If they do, only the figures suffer.
const BOXES: usize = 1399;
const _: () = assert!(
    8 + 2 * MESSAGE_BYTES <= BOX_BYTES
        && (BOXES + 1) * BOX_BYTES <= crate::senders::FIRST_BYTE - PROFILER_WORDS.start
);

#[derive(Default)]
pub struct MessageCounts {
    /// By receiver and box.
    sent: HashMap<(usize, usize), u64>,
    /// By box.
    expected: HashMap<usize, u64>,
}

pub struct TimedBarrier<'a> {
    pub context: &'a Context,
    /// A hash that names barriers which every member passes in one order.
    pub series: u64,
    pub members: &'a Members,
    pub counts: &'a Mutex<MessageCounts>,
    /// Whether this member waits for the others. It ends with the first one that does not come.
    pub waits: bool,
    pub absent: Option<usize>,
}

/// A word that no box uses.
pub fn spare_word(job: &Job) -> Symmetric {
    job.memory.in_heap(PROFILER_WORDS.start + BOXES * BOX_BYTES)
}

fn count_of(job: &Job, box_number: usize) -> Symmetric {
    job.memory.in_heap(PROFILER_WORDS.start + box_number * BOX_BYTES)
}

/// A sender is at most one barrier ahead, unless it gave up.
fn message_of(job: &Job, box_number: usize, number: u64) -> Symmetric {
    count_of(job, box_number).offset((8 + number as usize % 2 * MESSAGE_BYTES) as isize)
}

fn load(words: Symmetric, index: usize) -> u64 {
    // SAFETY: boxes are aligned and inside the heap. The load pairs with the add in `send`.
    unsafe { AtomicU64::from_ptr(words.here().cast::<u64>().add(index)) }.load(Acquire)
}

fn next(count: &mut u64) -> u64 {
    *count += 1;
    *count
}

impl TimedBarrier<'_> {
    fn box_of(&self, sender: usize) -> usize {
        (sender + (self.series % BOXES as u64) as usize) % BOXES
    }

    /// Returns the arrival with the shortest wait, of those that this member has heard of.
    pub fn exchange(&mut self, mut best: Arrival) -> Result<Arrival> {
        let (job, size) = (self.context.job(), self.members.size());
        let rank = self.members.rank_of(job.me).expect("a PE is a member of its own groups");
        for distance in (0..).map(|round| 1 << round).take_while(|&distance| distance < size) {
            self.send(self.members.pe((rank + distance) % size), best)?;
            let sender = self.members.pe((rank + size - distance) % size);
            let number = next(locked(self.counts).expected.entry(self.box_of(sender)).or_default());
            if self.waits && self.await_message(sender, number)? {
                let message = message_of(job, self.box_of(sender), number);
                let theirs = Arrival::from_words(std::array::from_fn(|index| load(message, index)));
                best = std::cmp::min_by_key(best, theirs, |arrival| (arrival.waited, arrival.pe));
            } else if std::mem::take(&mut self.waits) {
                self.absent = Some(sender);
            }
        }
        Ok(best)
    }

    fn send(&self, pe: usize, arrival: Arrival) -> Result<()> {
        let (context, job, words) = (self.context, self.context.job(), arrival.to_words());
        let own_box = self.box_of(job.me);
        let message =
            message_of(job, own_box, next(locked(self.counts).sent.entry((pe, own_box)).or_default()));
        // SAFETY: the box has room for the words, which are free again when the put returns.
        unsafe { context.put_at(pe, message, words.as_ptr().cast(), MESSAGE_BYTES, Completion::Local)? };
        context.fence_unobserved();
        context.atomic_at(pe, count_of(job, own_box), Atomic::wide(AtomicOp::Add, 1))?;
        job.progress().map(drop)
    }

    /// False after a timeout.
    fn await_message(&self, sender: usize, number: u64) -> Result<bool> {
        let job = self.context.job();
        let has_come = || load(count_of(job, self.box_of(sender)), 0) >= number;
        let begun = Instant::now();
        let mut busy_at = begun;
        loop {
            let next_look = Instant::now() + LOOK_EVERY;
            // This wait ends by itself, so the others must not take it for part of a deadlock.
            job.wait(Awaited::Service(sender), || has_come() || Instant::now() > next_look)?;
            if has_come() {
                return Ok(true);
            }
            let status = match job.topology.local_rank_of(sender) {
                Some(local_rank) => Some(job.node_shared.status(local_rank)),
                None => job.network().probe(sender)?,
            };
            if status == Some(PeStatus::Running) {
                busy_at = Instant::now();
            }
            if busy_at.elapsed() > BLOCKED_TIMEOUT || begun.elapsed() > BUSY_TIMEOUT {
                return Ok(false);
            }
        }
    }
}

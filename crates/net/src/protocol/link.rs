//! What one worker knows about one peer: its stream of batches, its answers due, its RMA and its keys.
//!
//! A link has two paths, batches and RMA, and nothing orders one against the other. So an
//! operation that follows a fence waits until what came before is complete, unless both are batched.

use super::records::{Record, WorkerId};
use super::{
    postponed::Postponed,
    stream::{BatchStream, WINDOW},
};
use crate::Target;
use crate::fabric::{Endpoint, Fabric, Request, Started};
use oxshmem_base::error::Result;
use oxshmem_node::operands::{MemoryKind, Strided, Way};
use oxshmem_node::{memory::Place, status::PeStatus};
use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};
use std::{ops::Range, ptr};

/// The most unfinished RMA requests to one peer.
const MOST_REQUESTS: usize = 1024;
/// After a fence has had to wait for a lone put, this many chances of another are passed up.
const LONE_PUT_PENALTY: u32 = 256;

/// How far a link has come, or must come. Every count only grows.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    /// The position up to which the peer has applied the batches.
    pub applied: u64,
    /// Questions that have been answered.
    pub answers: u64,
    /// Requests that have finished, so that their buffers are free or filled.
    pub requests: u64,
    /// RMA puts that have arrived.
    pub puts: u64,
}

impl Mark {
    /// The part that says when local buffers are free, or filled by RMA.
    pub fn of_requests(self) -> Self {
        Self { requests: self.requests, ..Self::default() }
    }

    pub fn of_answers(self) -> Self {
        Self { answers: self.answers, ..Self::default() }
    }
}

/// Where an answer goes. The blocks of a strided one come end to end.
#[derive(Clone, Copy)]
pub enum Question {
    Bytes { dest: *mut u8, len: usize },
    Blocks { dest: *mut u8, shape: Strided },
    Key,
}

impl Question {
    /// The memory that it and its answer take up, roughly.
    fn weight(&self) -> usize {
        64 + match self {
            Self::Bytes { len, .. } => *len,
            Self::Blocks { shape, .. } => shape.bytes(),
            Self::Key => 0,
        }
    }
}

/// A range of the peer's memory that is registered as one piece.
pub struct RemoteRange<F: Fabric> {
    pub len: u64,
    pub address: u64,
    pub key: Option<F::RemoteKey>,
}

/// A contiguous put or get.
#[derive(Clone, Copy)]
pub struct Transfer<'a> {
    pub way: Way,
    pub at: Target<'a>,
    pub local: *mut [u8],
    pub kind: MemoryKind,
}

impl Transfer<'_> {
    /// Its first `len` bytes, and the others.
    #[inline]
    pub fn split_at(self, len: usize) -> (Self, Self) {
        let part =
            |start, len| ptr::slice_from_raw_parts_mut(self.local.cast::<u8>().wrapping_add(start), len);
        let rest = Self { at: self.at.plus(len as isize), local: part(len, self.local.len() - len), ..self };
        (Self { local: part(0, len), ..self }, rest)
    }
}

/// What became of the first bytes of a transfer by RMA.
#[derive(Clone, Copy)]
pub enum RmaStart {
    Started(usize),
    /// The peer could not register them, so they must be batched.
    Unregistered(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Probe {
    Idle,
    Asked,
    Answered(PeStatus),
}

struct Pending<F: Fabric> {
    request: Option<F::Request>,
    /// A batch that the fabric is still reading.
    bytes: Vec<u8>,
    /// For a flush, the puts that it covers.
    puts: u64,
}

pub struct Link<F: Fabric> {
    pub stream: BatchStream,
    /// The channel's count of fences, as of the last operation.
    pub fences: u64,
    pub last_message: u64,
    /// What the last fence puts ahead of all later operations.
    fenced: Mark,
    pub pe: usize,
    /// Set if the peer is a context's own worker, whose address came with its first batch.
    pub context_address: Option<Vec<u8>>,
    pub endpoint: Option<F::Endpoint>,
    pub lost: bool,
    /// Whether the news of the job's end travels on it, and so its answer.
    pub ends_job: bool,

    /// With each question, its weight when it was asked.
    questions: VecDeque<(Question, usize)>,
    question_weight: usize,
    answers: u64,
    pub postponed: Postponed,
    /// The count of requests with which the last answer to the peer has left.
    last_answer: u64,
    pending: VecDeque<Pending<F>>,
    finished_requests: u64,

    pub keys: BTreeMap<u64, RemoteRange<F>>,
    asking_key: bool,
    puts: u64,
    puts_flushing: u64,
    puts_arrived: u64,
    /// Whether the program has written since it last waited, so that more writes are likely.
    pub in_burst: bool,
    last_put_was_lone: bool,
    lone_put_penalty: u32,
    pub last_signal: Option<Instant>,

    /// The start of a collective's message whose other pieces are still to come.
    pub partial_message: Vec<u8>,
    /// The groups whose messages the peer has no room for.
    pub throttled: Vec<u64>,
    pub probe: Probe,
    pub heard: bool,
    silence: Duration,
}

impl<F: Fabric> Link<F> {
    pub fn new(pe: usize, sender: WorkerId, batch_size: usize) -> Self {
        Self {
            pe,
            stream: BatchStream::new(sender, batch_size),
            fences: 0,
            last_message: 0,
            fenced: Mark::default(),
            context_address: None,
            endpoint: None,
            lost: false,
            ends_job: false,
            questions: VecDeque::new(),
            question_weight: 0,
            answers: 0,
            postponed: Postponed::default(),
            last_answer: 0,
            pending: VecDeque::new(),
            finished_requests: 0,
            keys: BTreeMap::new(),
            asking_key: false,
            puts: 0,
            puts_flushing: 0,
            puts_arrived: 0,
            in_burst: false,
            last_put_was_lone: false,
            lone_put_penalty: 0,
            last_signal: None,
            partial_message: Vec::new(),
            throttled: Vec::new(),
            probe: Probe::Idle,
            heard: false,
            silence: Duration::ZERO,
        }
    }

    /// Nothing more is sent on it, and no mark is reached.
    pub fn abandon(&mut self) {
        self.lost = true;
        self.stream.revoke();
    }

    /// Catches up with the channel's fences.
    pub fn note_fences(&mut self, fences: u64) {
        if std::mem::replace(&mut self.fences, fences) != fences {
            self.fence();
        }
    }

    pub fn fence(&mut self) {
        self.fenced = Mark { applied: self.stream.last_write, puts: self.puts, ..Mark::default() };
        self.stream.revoke();
    }

    /// Everything issued so far, apart from collectives' messages.
    pub fn issued(&self) -> Mark {
        Mark {
            applied: self.stream.last_write,
            answers: self.answers + self.questions.len() as u64,
            requests: self.finished_requests + (self.pending.len() + self.stream.finished.len()) as u64,
            puts: self.puts,
        }
    }

    /// Never true of a lost link, whose requests finish without having worked.
    pub fn has_reached(&self, mark: Mark) -> bool {
        !self.lost
            && self.stream.acked >= mark.applied
            && self.answers >= mark.answers
            && self.finished_requests >= mark.requests
            && self.puts_arrived >= mark.puts
    }

    pub fn is_settled(&self) -> bool {
        self.has_reached(self.issued())
    }

    /// Asks for whatever it takes to reach `mark`.
    pub fn pursue(&mut self, mark: Mark) -> Result<()> {
        self.stream.ask_ack(mark.applied);
        if self.answers < mark.answers {
            self.stream.finish();
        }
        if let Some(endpoint) = self.endpoint.as_ref().filter(|_| self.puts_flushing < mark.puts) {
            self.puts_flushing = self.puts;
            self.track(endpoint.flush(), Vec::new(), self.puts)?;
        }
        Ok(())
    }

    /// Whether a record may be added now. If not, that has been set in motion.
    /// With `overdraws`, only fences count.
    pub fn admits_record(&mut self, overdraws: bool) -> Result<bool> {
        if self.puts_arrived < self.fenced.puts {
            if self.last_put_was_lone {
                self.lone_put_penalty = LONE_PUT_PENALTY;
            }
            self.pursue(Mark { puts: self.fenced.puts, ..Mark::default() })?;
        }
        let has_room = overdraws || (self.stream.has_credit() && self.question_weight < WINDOW);
        Ok(self.puts_arrived >= self.fenced.puts && has_room)
    }

    /// Whether RMA may start now. If not, that has been set in motion.
    pub fn admits_rma(&mut self, overdraws: bool) -> Result<bool> {
        self.pursue(self.fenced)?;
        Ok(self.has_reached(self.fenced) && (overdraws || self.pending.len() < MOST_REQUESTS))
    }

    /// Each operation raises this by about as many bytes as it takes of a window.
    pub fn load(&self) -> u64 {
        let requests = self.issued().requests * (WINDOW / MOST_REQUESTS) as u64;
        self.stream.end() + self.question_weight as u64 + requests
    }

    /// Whether a small transfer had better go by RMA than wait in a batch. It then waits for nothing.
    pub fn favours_rma(&mut self, way: Way) -> bool {
        let unhindered = self.has_reached(self.fenced) && self.pending.len() < MOST_REQUESTS;
        match way {
            // Programs read back what they wrote without a fence, and a batch gives them that.
            Way::Get => self.is_settled(),
            Way::Put if self.in_burst || !unhindered => false,
            Way::Put => {
                self.lone_put_penalty = self.lone_put_penalty.saturating_sub(1);
                self.lone_put_penalty == 0
            }
        }
    }

    /// Starts as much of a transfer as one key covers; `None` while that key is being fetched.
    ///
    /// # Safety
    /// The local bytes are valid until the request finishes.
    pub unsafe fn start_rma(&mut self, transfer: Transfer<'_>, lone: bool) -> Result<Option<RmaStart>> {
        let Transfer { way, at: Target { place, .. }, local, kind } = transfer;
        let found = self.keys.range(..=place.0).next_back().map(|(start, range)| (place.0 - start, range));
        let Some((offset, range)) = found.filter(|(offset, range)| *offset < range.len) else {
            if !std::mem::replace(&mut self.asking_key, true) {
                self.ask(Record::AskKey { place }, Question::Key);
                self.stream.finish();
            }
            return Ok(None);
        };
        let len = local.len().min((range.len - offset) as usize);
        let (Some(endpoint), Some(key)) = (&self.endpoint, &range.key) else {
            return Ok(Some(RmaStart::Unregistered(len)));
        };
        let local = ptr::slice_from_raw_parts_mut(local.cast(), len);
        // SAFETY: the key covers these bytes, and the caller vouches for `local`.
        let started = unsafe {
            endpoint.transfer(
                way,
                crate::fabric::Local { bytes: local, kind, key: None },
                range.address.wrapping_add(offset),
                key,
            )
        };
        if way == Way::Put {
            self.puts += 1;
            self.last_put_was_lone = lone;
        }
        self.track(started, Vec::new(), 0).map(|()| Some(RmaStart::Started(len)))
    }

    /// The peer's latest word replaces what it said before it had registered the range.
    pub fn learn_key(&mut self, start: Place, range: RemoteRange<F>) {
        self.forget_keys(&(start.0..start.0.saturating_add(range.len)));
        self.keys.insert(start.0, range);
    }

    pub fn forget_keys(&mut self, places: &Range<u64>) {
        self.keys
            .retain(|&start, range| places.end <= start || start.saturating_add(range.len) <= places.start);
    }

    pub fn ask(&mut self, record: Record<'_>, question: Question) {
        self.stream.push(record);
        let weight = question.weight();
        self.question_weight += weight;
        self.questions.push_back((question, weight));
    }

    pub fn oldest_question(&mut self) -> Option<&mut Question> {
        self.questions.front_mut().map(|(question, _)| question)
    }

    /// The oldest question has its whole answer.
    pub fn note_answer(&mut self) {
        if let Some((question, weight)) = self.questions.pop_front() {
            self.asking_key &= !matches!(question, Question::Key);
            self.question_weight -= weight;
            self.answers += 1;
        }
    }

    /// The records from `position` on are answers to the peer.
    pub fn note_answers_since(&mut self, position: u64) {
        self.stream.note_answers_since(position);
        self.last_answer = self.issued().requests + u64::from(self.stream.holds_records());
    }

    pub fn has_unsent_answers(&self) -> bool {
        self.finished_requests < self.last_answer
    }

    /// Keeps `bytes` until the request has finished. For a flush, `puts` are those that it covers.
    pub fn track(&mut self, started: Started<F>, bytes: Vec<u8>, puts: u64) -> Result<()> {
        match started? {
            None if self.pending.is_empty() => self.note_finished(puts),
            request => self.pending.push_back(Pending { request, bytes, puts }),
        }
        Ok(())
    }

    fn note_finished(&mut self, puts: u64) {
        self.finished_requests += 1;
        self.puts_arrived = self.puts_arrived.max(puts);
    }

    pub fn has_requests(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Retires the oldest request if it has finished, and returns the bytes that this frees.
    pub fn reap(&mut self) -> Result<Option<usize>> {
        let Some(oldest) = self.pending.front() else { return Ok(None) };
        if !oldest.request.as_ref().map_or(Ok(true), Request::is_finished)? {
            return Ok(None);
        }
        let (puts, freed) = (oldest.puts, oldest.bytes.capacity());
        self.pending.pop_front();
        self.note_finished(puts);
        self.heard = true;
        Ok(Some(freed))
    }

    /// How long the peer has owed an answer and given no sign of life, now that `elapsed` has passed.
    pub fn silence(&mut self, elapsed: Duration) -> Duration {
        let owed = self.stream.awaits_ack()
            || !self.questions.is_empty()
            || self.has_requests()
            || self.probe == Probe::Asked;
        let heard = std::mem::take(&mut self.heard);
        self.silence = if owed && !heard { self.silence + elapsed } else { Duration::ZERO };
        self.silence
    }
}

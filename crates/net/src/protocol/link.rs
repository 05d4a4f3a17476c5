//! What one worker knows about one peer: its stream of batches, its answers due, its requests and its keys.

use super::records::{Header, Record, WorkerId};
use super::stream::{Batch, BatchStream, WINDOW};
use super::{
    burst::Burst, directory::Search, keys::RemoteKeys, mark::Mark, postponed::Postponed, question::Question,
    queue::Queue, requests::Requests, span::Span,
};
use crate::fabric::{Endpoint, Fabric, Started, Usage};
use oxshmem_base::error::Result;
use oxshmem_node::operands::AtomicOp;
use oxshmem_node::{memory::Place, status::PeStatus};
use std::{collections::VecDeque, ops::Range, sync::Arc, time::Duration};

/// The most unfinished requests to one peer, beyond which the card gets no more.
const MOST_REQUESTS: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Probe {
    Idle,
    Asked,
    Answered(PeStatus),
}

/// What an unfinished request needs, or stands for.
enum Purpose<F: Fabric> {
    Transfer {
        _key: Option<Arc<F::LocalKey>>,
    },
    /// The word, if nothing is fetched from it.
    Atomic(Option<Place>),
    /// The puts that it covers.
    Flush(u64),
}

pub struct Link<F: Fabric> {
    pub stream: BatchStream,
    /// The channel's count of fences, as of the last operation.
    pub fences: u64,
    pub burst: Burst,
    pub queue: Queue,
    pub last_message: u64,
    /// What the last fence puts ahead of all later writes.
    pub fenced: Mark,
    pub pe: usize,
    /// Whether the peer is a context's own worker, whose address only its first batch tells.
    pub is_to_context: bool,
    /// What the peer has said that its address is, until that is used.
    pub told_address: Option<Vec<u8>>,
    /// Whether other PEs have been asked to find the peer.
    pub is_sought: bool,
    /// The searches that have come on it, and are still to be passed on.
    pub searches: Vec<Search>,
    pub endpoint: Option<F::Endpoint>,
    pub lost: bool,
    /// Whether the news of the job's end travels on it, and so its answer.
    pub ends_job: bool,

    /// With each question, its weight when it was asked.
    questions: VecDeque<(Question, usize)>,
    question_weight: usize,
    answers: u64,
    pub postponed: Postponed,
    /// The count of sends with which the last answer to the peer has left.
    last_answer: u64,
    /// With each send, the batch that the fabric is still reading.
    sends: Requests<F, Vec<u8>>,
    requests: Requests<F, Purpose<F>>,

    /// Whether host memory goes by RMA. The first key shows whether the fabric only emulates that.
    pub uses_rma: bool,
    pub keys: RemoteKeys<F>,
    asking_key: bool,
    puts: u64,
    puts_flushing: u64,
    puts_visible: u64,
    /// What the RMA puts cover that are not visible yet.
    put_span: Span,
    /// The counts of requests with which the card's last atomic has finished, and its last that fetches nothing.
    last_atomic: u64,
    last_update: u64,
    /// The same for its last that may take several steps.
    last_compound: u64,

    /// The start of a collective's message whose other pieces are still to come.
    pub partial_message: Vec<u8>,
    /// The groups whose messages the peer has no room for.
    pub throttled: Vec<u64>,
    pub probe: Probe,
    pub heard: bool,
    silence: Duration,
}

impl<F: Fabric> Link<F> {
    pub fn new(pe: usize, sender: WorkerId, batch_size: usize, uses_rma: bool) -> Self {
        Self {
            pe,
            stream: BatchStream::new(sender, batch_size),
            fences: 0,
            burst: Burst::default(),
            queue: Queue::default(),
            last_message: 0,
            fenced: Mark::default(),
            is_to_context: false,
            told_address: None,
            is_sought: false,
            searches: Vec::new(),
            endpoint: None,
            lost: false,
            ends_job: false,
            questions: VecDeque::new(),
            question_weight: 0,
            answers: 0,
            postponed: Postponed::default(),
            last_answer: 0,
            sends: Requests::default(),
            requests: Requests::default(),
            uses_rma,
            keys: RemoteKeys::default(),
            asking_key: false,
            puts: 0,
            puts_flushing: 0,
            puts_visible: 0,
            put_span: Span::default(),
            last_atomic: 0,
            last_update: 0,
            last_compound: 0,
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

    pub fn fence(&mut self) {
        self.fenced = Mark { applied: self.stream.last_write, puts: self.puts, ..self.card_atomics() };
        self.stream.revoke();
    }

    pub fn has_fenced_records(&self) -> bool {
        self.stream.acked < self.fenced.applied
    }

    /// When the card's atomics so far have taken effect.
    pub fn card_atomics(&self) -> Mark {
        Mark { requests: self.last_atomic, ..Mark::default() }
    }

    pub fn has_put_under_way(&self, places: Range<u64>) -> bool {
        self.puts_visible < self.puts && self.put_span.meets(places)
    }

    /// Programs fetch what they added without a quiet, and a card may reorder the two.
    pub fn has_finished_atomics_on(&self, word: Place) -> bool {
        let updates =
            |purpose: &Purpose<F>| matches!(purpose, Purpose::Atomic(Some(place)) if place.0 == word.0);
        self.last_update <= self.requests.finished || !self.requests.purposes().any(updates)
    }

    /// Everything so far, apart from collectives' messages. For what is still queued it means only local completion.
    #[inline]
    pub fn issued(&self) -> Mark {
        Mark {
            applied: self.stream.last_write,
            answers: self.answers + self.questions.len() as u64,
            sends: self.sends.started() + self.stream.finished.len() as u64,
            requests: self.requests.started(),
            puts: self.puts,
            queued: self.queue.joined,
        }
    }

    /// Never true of a lost link, whose requests finish without having worked.
    #[inline]
    pub fn has_reached(&self, mark: Mark) -> bool {
        !self.lost
            && self.stream.acked >= mark.applied
            && self.answers >= mark.answers
            && self.sends.finished >= mark.sends
            && self.requests.finished >= mark.requests
            && self.puts_visible >= mark.puts
            && self.queue.completed >= mark.queued
    }

    /// Whether the rest of the way to `mark` is the card's work alone.
    pub fn needs_only_card(&self, mark: Mark) -> bool {
        self.stream.acked >= mark.applied && self.answers >= mark.answers && self.has_card_requests()
    }

    /// Counts the queue's operations that have completed locally; true if there were any.
    pub fn note_completions(&mut self) -> bool {
        let before = self.queue.completed;
        while self.queue.oldest_under_way().is_some_and(|done| self.has_reached(done)) {
            self.queue.note_completed();
        }
        self.queue.completed != before
    }

    pub fn is_settled(&self) -> bool {
        self.has_reached(self.issued())
    }

    /// Asks for whatever it takes to reach `mark`; true if it has been reached.
    pub fn pursue(&mut self, mark: Mark) -> Result<bool> {
        self.stream.ask_ack(mark.applied);
        if self.answers < mark.answers {
            self.stream.finish();
        }
        if let Some(endpoint) = self.endpoint.as_ref().filter(|_| self.puts_flushing < mark.puts) {
            self.puts_flushing = self.puts;
            self.track(endpoint.flush(), Purpose::Flush(self.puts))?;
        }
        Ok(self.has_reached(mark))
    }

    /// Whether a record may be added now. If not, that has been set in motion.
    #[inline]
    pub fn admits_record(&mut self) -> Result<bool> {
        let by_card = Mark { applied: 0, ..self.fenced };
        let is_in_order = self.has_reached(by_card) || self.pursue(by_card)?;
        Ok(is_in_order && self.stream.has_credit() && self.question_weight < WINDOW)
    }

    pub fn has_room_for_request(&self) -> bool {
        self.requests.unfinished() < MOST_REQUESTS
    }

    /// Whether a message from the peer is sure to come.
    pub fn expects_answer(&self) -> bool {
        self.stream.awaits_ack() || self.questions.len() > self.stream.held_questions
    }

    /// Sends the open batch in such a way that an answer follows.
    pub fn send_for_answer(&mut self) {
        match self.stream.held_questions {
            0 => self.stream.ask_ack(self.stream.end()),
            _ => self.stream.finish(),
        }
    }

    pub fn ask(&mut self, record: Record<'_>, question: Question) {
        self.stream.push(record);
        self.stream.held_questions += 1;
        let weight = question.weight();
        self.question_weight += weight;
        self.questions.push_back((question, weight));
    }

    /// One key is asked for at a time.
    pub fn ask_key(&mut self, usage: Usage, place: Place) {
        if !std::mem::replace(&mut self.asking_key, true) {
            self.ask(Record::AskKey { place, for_atomics: usage == Usage::Atomics }, Question::Key(usage));
            self.stream.finish();
        }
    }

    pub fn awaits_address(&self) -> bool {
        self.is_sought && self.endpoint.is_none() && !self.lost
    }

    pub fn has_questions(&self) -> bool {
        !self.questions.is_empty()
    }

    /// Whether it holds records back, awaits an answer or its address, or has writes that the fabric may still hold.
    pub fn needs_progress(&self, fabric: &F) -> bool {
        let is_writing = self.stream.acked < self.stream.last_write || self.puts_visible < self.puts;
        self.stream.holds_records()
            || self.has_questions()
            || self.awaits_address()
            || (is_writing && fabric.buffers_writes())
    }

    pub fn oldest_question(&mut self) -> Option<&mut Question> {
        self.questions.front_mut().map(|(question, _)| question)
    }

    /// The oldest question has its whole answer.
    pub fn note_answer(&mut self) {
        if let Some((question, weight)) = self.questions.pop_front() {
            self.asking_key &= !matches!(question, Question::Key(_));
            self.question_weight -= weight;
            self.answers += 1;
        }
    }

    /// The records from `position` on are answers to the peer.
    pub fn note_answers_since(&mut self, position: u64) {
        self.stream.note_answers_since(position);
        self.last_answer = self.issued().sends + u64::from(self.stream.holds_records());
    }

    pub fn has_unsent_answers(&self) -> bool {
        self.sends.finished < self.last_answer
    }

    /// Hands the finished batches to the fabric, and returns the bytes that it keeps.
    pub fn send_batches(&mut self) -> Result<usize> {
        let mut kept = 0;
        while let Some(endpoint) = &mut self.endpoint
            && let Some(Batch { mut bytes, lent }) = self.stream.finished.pop_front()
        {
            // SAFETY: the batch is kept with its request, for which the lender of any bytes waits.
            let request = unsafe { endpoint.send(&bytes[..], lent)? };
            if request.is_none() {
                self.stream.recycle(std::mem::take(&mut bytes));
            }
            kept += bytes.capacity();
            self.sends.add(request, bytes);
        }
        Ok(kept)
    }

    /// Keeps `key` until the request has finished. `put` is what it writes.
    pub fn track_transfer(
        &mut self,
        started: Started<F>,
        put: Option<Range<u64>>,
        key: Option<Arc<F::LocalKey>>,
    ) -> Result<()> {
        if let Some(places) = put {
            self.put_span.widen(places, self.puts_visible == self.puts);
            self.puts += 1;
        }
        self.track(started, Purpose::Transfer { _key: key })
    }

    /// `updated` is the word, if nothing is fetched from it.
    pub fn track_atomic(&mut self, started: Started<F>, op: AtomicOp, updated: Option<Place>) -> Result<()> {
        self.track(started, Purpose::Atomic(updated))?;
        self.last_atomic = self.requests.started();
        if updated.is_some() {
            self.last_update = self.last_atomic;
        }
        if !matches!(op, AtomicOp::Add | AtomicOp::Fetch | AtomicOp::CompareSwap) {
            self.last_compound = self.last_atomic;
        }
        Ok(())
    }

    fn track(&mut self, started: Started<F>, purpose: Purpose<F>) -> Result<()> {
        if let Some(Purpose::Flush(puts)) = self.requests.add(started?, purpose) {
            self.puts_visible = puts;
        }
        Ok(())
    }

    pub fn has_requests(&self) -> bool {
        self.sends.unfinished() > 0 || self.has_card_requests()
    }

    /// Whether an operation has a next step to take as soon as a request finishes.
    pub fn awaits_request(&self) -> bool {
        self.requests.finished < self.last_compound || (!self.queue.is_empty() && self.has_requests())
    }

    pub fn has_card_requests(&self) -> bool {
        self.requests.unfinished() > 0
    }

    /// Retires a request that has finished, and returns the bytes of batches that this frees.
    pub fn reap(&mut self) -> Result<Option<usize>> {
        if let Some(batch) = self.sends.retire()? {
            // A silent peer is sent bare headers, and its buffers take them.
            self.heard |= batch.len() > Header::SIZE;
            return Ok(Some(batch.capacity()));
        }
        let Some(purpose) = self.requests.retire()? else { return Ok(None) };
        if let Purpose::Flush(puts) = purpose {
            self.puts_visible = puts;
        }
        self.heard = true;
        Ok(Some(0))
    }

    /// How long the peer has owed an answer and given no sign of life, now that `elapsed` has passed.
    pub fn silence(&mut self, elapsed: Duration) -> Duration {
        let owed = self.stream.awaits_ack()
            || self.has_questions()
            || self.has_requests()
            || self.awaits_address()
            || self.probe == Probe::Asked;
        let heard = std::mem::take(&mut self.heard);
        self.silence = if owed && !heard { self.silence + elapsed } else { Duration::ZERO };
        self.silence
    }
}

//! One worker and its links. Nothing here blocks, and a channel's lock guards all of it.

use super::link_table::{LinkId, LinkSet, LinkTable};
use super::serve::{Refusal, Responder};
use super::{NetworkShared, burst::Departure, directory, inbox::Inbox, issue::Issuer, lease::Lease};
use super::{link::Link, mark::Mark};
use super::{queue::BULK, queue::Operation, records::Record, stream::WINDOW};
use crate::fabric::{Endpoint, Fabric, Request, Started, Wakes, Worker};
use crate::{exit, sync::wakeup::Listener};
use oxshmem_base::{codec::Reader, error, error::Error, error::Result, os::thread_sanitizer};
use oxshmem_node::operands::Completion;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The most bytes of batches that may wait inside the fabric, for all peers together.
const BACKLOG: usize = 32 << 20;
/// Answers are postponed from here on, which leaves the rest to this PE's own operations.
const BACKLOG_FOR_ANSWERS: usize = BACKLOG / 2;
/// A call waits for an operation that takes all queues together beyond this, or its own beyond a window.
const QUEUED: usize = 16 << 20;
/// How long each step of closing waits for peers, which may have gone already.
const CLOSE_STEP: Duration = Duration::from_secs(1);

pub struct Dispatcher<F: Fabric> {
    pub links: LinkTable<F>,
    /// Links that the program has used since the last flush, or whose answers wait for the next.
    held: LinkSet,
    /// Links on which a quiet may have something to wait for.
    unsettled: LinkSet,
    /// Links with unfinished requests.
    busy: LinkSet,
    /// Links with answers to send.
    answering: LinkSet,
    /// Links with postponed answers.
    postponing: LinkSet,
    /// Links whose queue has operations that have not completed locally.
    queueing: LinkSet,
    /// At least the links that need progress without having a request.
    expecting: LinkSet,
    /// Whether an operation has a next step to take as soon as a request finishes.
    pub awaits_requests: bool,
    backlog: usize,
    /// The weight of all queues.
    queued: usize,
    /// Whether the hot path may succeed. It does not hide its copies from ThreadSanitizer.
    has_hot_path: bool,
    pub listener: Listener,
    pub lease: Lease,
    /// The program's polls since the last traffic.
    pub idle_polls: u32,
    /// Whether a stream has begun another batch since this was last cleared.
    pub is_streaming: bool,
    /// Whether a peer's operation has been applied since this was last cleared.
    pub has_served: bool,
    /// Whether a request has been left unfinished since this was last cleared.
    pub has_new_requests: bool,
    /// Whether anything was sent or received since this was last cleared.
    pub had_traffic: bool,
    pub inbox: Inbox,
    /// After the links, which hold its requests and keys.
    pub worker: F::Worker,
    pub shared: Arc<NetworkShared<F>>,
}

// SAFETY: a fabric lets a worker move between threads, and all that was made from it is in
// here. The other pointers are to buffers that their owners have lent to the library as a whole.
unsafe impl<F: Fabric> Send for Dispatcher<F> {}

impl<F: Fabric> Dispatcher<F> {
    pub fn new(shared: Arc<NetworkShared<F>>, worker: F::Worker, links: LinkTable<F>) -> Result<Self> {
        let events = (shared.wakes != Wakes::Never).then(|| worker.event_fd()).transpose();
        let events = events.map_err(|fault| error!("{} has no descriptor to sleep on ({fault})", F::NAME))?;
        Ok(Self {
            has_hot_path: !thread_sanitizer::is_present(),
            // SAFETY: the descriptor is the worker's, which lives as long.
            listener: unsafe { shared.wakeup.add(links.sender.channel, events)? },
            lease: Lease::new(shared.fabric.now()),
            idle_polls: 0,
            links,
            held: LinkSet::default(),
            unsettled: LinkSet::default(),
            busy: LinkSet::default(),
            answering: LinkSet::default(),
            postponing: LinkSet::default(),
            queueing: LinkSet::default(),
            expecting: LinkSet::default(),
            awaits_requests: false,
            backlog: 0,
            queued: 0,
            has_new_requests: false,
            has_served: false,
            is_streaming: false,
            had_traffic: false,
            inbox: Inbox::default(),
            worker,
            shared,
        })
    }

    /// Whether it is the worker that serves peers.
    pub fn is_service(&self) -> bool {
        self.links.sender.channel == 0
    }

    /// Issues a call's operations to `pe`, or queues them. `fences` is the channel's count. Returns what the
    /// call must wait for: their local completion if it asks for that, or the queue if that is full.
    ///
    /// # Safety
    /// The memory that they name is valid until they complete locally.
    #[inline]
    pub unsafe fn submit<'a>(
        &mut self,
        pe: usize,
        fences: u64,
        operations: impl IntoIterator<Item = Operation<'a>>,
        completion: Completion,
    ) -> Option<Mark> {
        let id = self.links.service_of(pe);
        self.held.add(id);
        self.unsettled.add(id);
        self.expecting.add(id);
        let (link, shared) = (&mut self.links.all[id], &*self.shared);
        if link.lost {
            // No mark is reached, so the wait reports it.
            return Some(Mark::default());
        }
        if link.burst.is_under_way() && !(link.burst.is_stream() && link.stream.holds_records()) {
            link.burst.note_time(shared.fabric.now());
        }
        let fence = (std::mem::replace(&mut link.fences, fences) != fences).then_some(Operation::Fence);
        let (position, weight, mut done) = (link.stream.end(), link.queue.weight, Mark::default());
        let mut issuer = Issuer { link, shared, has_room: self.backlog < BACKLOG };
        // SAFETY: the caller vouches for the memory.
        let outcome = fence.into_iter().chain(operations).try_for_each(|mut operation| unsafe {
            if !(issuer.link.queue.is_empty() && issuer.issue(&mut operation, &mut done)?)
                && issuer.link.queue.push(operation, Mark { queued: 0, ..done }, completion)
            {
                done.queued = issuer.link.queue.joined;
            }
            Ok(())
        });
        let link = issuer.link;
        if completion == Completion::Deferred {
            done = Mark::default();
        }
        if !link.queue.is_empty() {
            self.queueing.add(id);
            self.queued += link.queue.weight - weight;
            if link.queue.weight > WINDOW || self.queued > QUEUED {
                done.queued = link.queue.joined;
            }
        }
        let waits = !link.has_reached(done);
        if waits || !link.queue.is_empty() || !shared.batching {
            link.stream.finish();
        } else {
            let is_leased = self.lease.is_held && link.burst.is_stream();
            match link
                .burst
                .add(link.stream.end() - position >= BULK as u64, is_leased || link.expects_answer())
            {
                _ if !link.stream.holds_records() => {}
                Departure::Now => link.stream.finish(),
                Departure::Asking => link.send_for_answer(),
                Departure::Later if link.burst.is_stream() => {
                    self.is_streaming |= link.stream.begins_batch();
                    if self.has_hot_path {
                        link.stream.grant();
                    }
                }
                Departure::Later => {}
            }
        }
        if self.drive(id, |_| outcome).is_none() {
            return Some(Mark::default());
        }
        let link = &mut self.links.all[id];
        if !waits {
            link.burst.note_sent(self.shared.fabric.now());
        }
        (waits && !link.has_reached(done)).then_some(done)
    }

    /// Runs `step` on the link to `pe`, and sends the batches that it finished. `None` if the link is lost.
    pub fn on_link<R>(&mut self, pe: usize, step: impl FnOnce(&mut Link<F>) -> Result<R>) -> Option<R> {
        let id = self.links.service_of(pe);
        self.drive(id, step)
    }

    /// Sends `record` to `pe` at once, whatever the link's credit and fences.
    pub fn send_now(&mut self, pe: usize, record: Record<'_>) {
        let id = self.links.service_of(pe);
        self.links.all[id].ends_job |= matches!(record, Record::End { .. });
        self.links.all[id].stream.push(record);
        self.finish_batch(id);
    }

    pub fn finish_batch(&mut self, id: LinkId) {
        self.drive(id, |link| {
            link.stream.finish();
            Ok(())
        });
    }

    fn drive<R>(&mut self, id: LinkId, step: impl FnOnce(&mut Link<F>) -> Result<R>) -> Option<R> {
        let link = Some(&mut self.links.all[id]).filter(|link| !link.lost)?;
        let result = step(link).map_err(|fault| self.lose_to(id, fault)).ok()?;
        if !self.links.all[id].stream.finished.is_empty() {
            self.had_traffic = true;
            if self.links.all[id].endpoint.is_none() && self.connect(id).is_none() && self.links.all[id].lost
            {
                return None;
            }
            self.backlog +=
                self.links.all[id].send_batches().map_err(|fault| self.lose_to(id, fault)).ok()?;
        }
        if self.links.all[id].has_requests() {
            self.has_new_requests = true;
            self.awaits_requests |= self.links.all[id].awaits_request();
            self.busy.add(id);
        }
        Some(result)
    }

    /// `None` if the link is lost, or its address is still to come. Its batches then wait.
    #[cold]
    fn connect(&mut self, id: LinkId) -> Option<&F::Endpoint> {
        let link = &mut self.links.all[id];
        if link.endpoint.is_none() && !link.lost {
            if exit::job_is_ending(&self.shared.node_shared) && !link.ends_job {
                // The peer may have exited, and a fabric may take a refused connection badly.
                link.abandon();
                return None;
            }
            let wrapped = self.address_of(id)?;
            let (link, (uses_rma, address)) = (&mut self.links.all[id], directory::unwrap(&wrapped)?);
            link.uses_rma &= uses_rma;
            // SAFETY: a PE of this job made the address, and init has compared the versions.
            match unsafe { self.worker.connect(address) } {
                Ok(endpoint) => link.endpoint = Some(endpoint),
                Err(fault) => {
                    let (name, settings, pe) = (F::NAME, F::DEVICE_SETTINGS, link.pe);
                    let cause = error!(
                        "{name} cannot connect to PE {pe} ({fault}); check that {settings} leave a network \
                         that both nodes are on, and `ulimit -n`"
                    );
                    self.lose(id, cause);
                }
            }
        }
        self.links.all[id].endpoint.as_ref()
    }

    /// Connects to `pe`, for the news of the job's end if `ends_job`. False while its address is still to come.
    pub fn locate(&mut self, pe: usize, ends_job: bool) -> bool {
        let id = self.links.service_of(pe);
        self.links.all[id].ends_job |= ends_job;
        self.connect(id);
        !self.links.all[id].awaits_address()
    }

    /// The worker must be polled until the link's address has come.
    pub fn expect_news(&mut self, id: LinkId) {
        self.expecting.add(id);
    }

    pub fn awaits_address(&self) -> bool {
        self.expecting.members.iter().any(|&id| self.links.all[id].awaits_address())
    }

    fn lose(&mut self, id: LinkId, cause: Error) {
        self.links.all[id].abandon();
        if self.shared.node_shared.ending().is_some() {
            self.shared.health.expect_disconnects();
        }
        self.shared.health.fail(cause);
    }

    fn lose_to(&mut self, id: LinkId, fault: Error) {
        let pe = self.links.all[id].pe;
        let cause = error!(
            "lost the connection to PE {pe} ({fault}); see whether it crashed, was killed or ran out of open \
             files (`ulimit -n`), and whether its node can be reached"
        );
        self.lose(id, cause);
    }

    /// Whether the program has used a link since the last flush.
    pub fn is_in_use(&self) -> bool {
        !self.held.members.is_empty()
    }

    pub fn has_requests(&self) -> bool {
        !self.busy.members.is_empty()
    }

    pub fn has_queues(&self) -> bool {
        !self.queueing.members.is_empty()
    }

    pub fn has_postponed_answers(&self) -> bool {
        !self.postponing.members.is_empty()
    }

    /// Whether one of the program's operations gets no further unless the worker is polled.
    pub fn needs_progress(&mut self) -> bool {
        // It stops at the first link that counts, so a call costs no time for each peer.
        while let Some(&id) = self.expecting.members.last()
            && !self.links.all[id].needs_progress(&self.shared.fabric)
        {
            self.expecting.pop();
        }
        self.has_requests() || self.has_queues() || !self.expecting.members.is_empty()
    }

    /// Sends the batches that are held back, and lets their bursts go on.
    pub fn send_held(&mut self) {
        for index in 0..self.held.members.len() {
            let id = self.held.members[index];
            self.finish_batch(id);
            self.links.all[id].burst.note_sent(self.shared.fabric.now());
        }
    }

    /// Sends the batches that are held back, and ends their bursts.
    pub fn flush(&mut self) {
        while let Some(id) = self.held.pop() {
            self.links.all[id].burst.end(false);
            self.finish_batch(id);
        }
    }

    /// Starts to complete what the program has issued to `pes`, or to all. Returns what to wait for.
    /// What is still queued needs a second round.
    pub fn settle(&mut self, pes: Option<&[usize]>) -> Vec<(usize, Mark)> {
        let links = &self.links;
        let goal = |id: LinkId| (id, links.all[id].issued());
        let mut goals: Vec<_> = match pes {
            Some(pes) => pes.iter().filter_map(|&pe| links.find(pe)).map(goal).collect(),
            None => {
                self.unsettled.retain(|id| {
                    // A link leaves the set only with its grant, or the hot path would go unseen.
                    !links.all[id].is_settled() || links.all[id].stream.holds_records()
                });
                self.unsettled.members.iter().map(|&id| goal(id)).collect()
            }
        };
        self.pursue(&mut goals);
        goals
    }

    /// Like `settle` for all PEs, with the collectives' messages.
    pub fn settle_everything(&mut self) -> Vec<(usize, Mark)> {
        let goal =
            |link: &Link<F>| Mark { applied: link.issued().applied.max(link.last_message), ..link.issued() };
        let own = self.links.all.iter().enumerate().filter(|(_, link)| !link.is_to_context);
        let mut goals = own.map(|(id, link)| (id, goal(link))).collect();
        self.pursue(&mut goals);
        goals
    }

    /// Turns goals by link into those not yet reached, by PE.
    fn pursue(&mut self, goals: &mut Vec<(usize, Mark)>) {
        let now = (!goals.is_empty()).then(|| self.shared.fabric.now());
        goals.retain_mut(|(id, mark)| {
            self.drive(*id, |link| {
                now.inspect(|&now| link.burst.note_time(now));
                link.burst.end(true);
                link.pursue(*mark)
            });
            let link = &self.links.all[*id];
            *id = link.pe;
            !link.has_reached(*mark)
        });
    }

    /// Lets the fabric work, applies what has come in and answers it; true if any was the program's work.
    pub fn poll(&mut self) -> bool {
        let Self {
            links,
            shared,
            inbox,
            answering,
            postponing,
            worker,
            backlog,
            lease,
            held,
            has_served,
            ..
        } = self;
        let mut responder = responder(shared, inbox, *backlog);
        let (mut worked, mut probed, mut searches) = (false, false, Vec::new());
        let events = worker.progress(&mut |header, data| {
            let batch = Reader::new(header, data);
            let Some(id) = links.of(batch) else { return };
            let link = &mut links.all[id];
            match responder.receive(link, batch) {
                Ok(outcome) => {
                    *(if outcome.only_probes { &mut probed } else { &mut worked }) = true;
                    *has_served |= outcome.needs_service;
                    let is_due = !(outcome.answered
                        || link.expects_answer()
                        || (lease.is_held && link.burst.is_stream()));
                    if is_due && link.stream.holds_records() && !lease.defers_answers() {
                        link.send_for_answer();
                    }
                    if !link.stream.finished.is_empty() || (outcome.answered && !lease.defers_answers()) {
                        answering.add(id);
                    } else if outcome.answered {
                        // If this poll ends a wait, the answer may share a message with the next operation.
                        held.add(id);
                    }
                    if !link.postponed.is_empty() {
                        postponing.add(id);
                    }
                    if !link.searches.is_empty() {
                        searches.append(&mut link.searches);
                    }
                }
                Err(refusal) => refuse(shared, link, refusal),
            }
        });
        while let Some(id) = self.answering.pop() {
            self.finish_batch(id);
            if self.links.all[id].burst.is_under_way() {
                // The time that this took is no pause of the program's.
                self.links.all[id].burst.note_sent(self.shared.fabric.now());
            }
        }
        searches.into_iter().for_each(|search| self.pass_on(search));
        while let Some((endpoint, fault)) = self.worker.next_broken() {
            let is_broken = |link: &Link<F>| link.endpoint.as_ref().map(Endpoint::id) == Some(endpoint);
            if let Some(id) = self.links.all.iter().position(is_broken) {
                self.lose_to(id, fault);
            }
        }
        self.had_traffic |= events;
        // Events without a batch are pieces of one, or RMA that the fabric carries out in software.
        self.reap() | self.resume_answers() | self.resume_queues() | worked | (events && !probed)
    }

    fn resume_queues(&mut self) -> bool {
        if self.queueing.members.is_empty() {
            return false;
        }
        let mut resumed = false;
        // The links take turns at being first to the room.
        self.queueing.members.rotate_left(1);
        for index in 0..self.queueing.members.len() {
            let id = self.queueing.members[index];
            let (link, has_room) = (&mut self.links.all[id], self.backlog < BACKLOG);
            if link.lost {
                continue;
            }
            let weight = link.queue.weight;
            let outcome = Issuer { link, shared: &self.shared, has_room }.resume();
            self.expecting.add(id);
            resumed |= self.drive(id, |link| outcome.inspect(|_| link.stream.finish())) == Some(true);
            // A request that finished at once brings no further poll.
            resumed |= self.links.all[id].note_completions();
            self.queued -= weight - self.links.all[id].queue.weight;
        }
        let links = &self.links.all;
        self.queueing.retain(|id| !links[id].lost && !links[id].queue.is_complete());
        resumed
    }

    /// A link that gets no answer here has a request under way, whose end brings another poll.
    fn resume_answers(&mut self) -> bool {
        if self.postponing.members.is_empty() {
            return false;
        }
        let mut resumed = false;
        // The links take turns at being first to the room.
        self.postponing.members.rotate_left(1);
        for index in 0..self.postponing.members.len() {
            let id = self.postponing.members[index];
            let link = &mut self.links.all[id];
            match responder(&self.shared, &mut self.inbox, self.backlog).resume(link) {
                Ok(false) => {}
                Ok(true) => {
                    resumed = true;
                    self.finish_batch(id);
                }
                Err(refusal) => refuse(&self.shared, link, refusal),
            }
        }
        let links = &self.links.all;
        self.postponing.retain(|id| !links[id].lost && !links[id].postponed.is_empty());
        resumed
    }

    fn reap(&mut self) -> bool {
        if self.busy.members.is_empty() {
            return false;
        }
        let (mut reaped, mut failed) = (false, Vec::new());
        self.awaits_requests = false;
        self.busy.retain(|id| {
            loop {
                match self.links.all[id].reap() {
                    Ok(Some(freed)) => (self.backlog, reaped) = (self.backlog - freed, true),
                    Ok(None) => {
                        self.awaits_requests |= self.links.all[id].awaits_request();
                        return self.links.all[id].has_requests();
                    }
                    Err(fault) => {
                        failed.push((id, fault));
                        return false;
                    }
                }
            }
        });
        failed.into_iter().for_each(|(id, fault)| self.lose_to(id, fault));
        reaped
    }

    /// Gives up on the peers that have owed an answer for too long, and sends the others a bare header each second.
    pub fn check_silence(&mut self, elapsed: Duration) {
        for id in 0..self.links.all.len() {
            // A PE that probes during init may have looked before its node had its first contacts.
            if self.links.all[id].awaits_address() {
                self.finish_batch(id);
            }
            let link = &mut self.links.all[id];
            // A context's own worker may rest for long, and its PE watches the link from that side.
            if link.is_to_context || link.lost {
                continue;
            }
            let silence = link.silence(elapsed);
            if let Some(limit) = self.shared.peer_timeout.filter(|&limit| silence > limit) {
                let cause = error!(
                    "PE {} has not answered for {} s; check its node and the network, or raise \
                     SHMEM_PEER_TIMEOUT",
                    link.pe,
                    limit.as_secs_f64()
                );
                self.lose(id, cause);
            } else if silence.as_secs() > silence.saturating_sub(elapsed).as_secs()
                && link.endpoint.is_some()
                && !link.has_requests()
            {
                // Cards and libfabric's `tcp` learn of a peer's death only from a send that fails.
                link.stream.owes_ack = true;
                self.finish_batch(id);
            }
        }
    }

    /// Closes every connection, once its last message has been applied or its peer has gone.
    pub fn close(&mut self) {
        // No call of the program's follows, with which an answer could leave.
        self.lease.is_held = false;
        self.flush();
        self.settle_everything();
        let patience = self.shared.peer_timeout.unwrap_or(Duration::MAX);
        self.poll_until(patience, |links| {
            links
                .iter()
                .all(|link| link.lost || (link.queue.is_empty() && link.stream.acked >= link.last_message))
        });
        // Peers wait for this PE's acknowledgements in the same way, so those must be out.
        // Only service workers exchange messages, and the others are no longer polled.
        let is_service = self.is_service();
        let waiting = self.links.all.iter().filter(|link| is_service && !link.is_to_context && !link.lost);
        let open = waiting.filter_map(|link| link.endpoint.as_ref());
        self.finish(open.map(Endpoint::flush).collect());
        let close = |link: &mut Link<F>| {
            link.abandon();
            link.keys.forget(&(0..u64::MAX));
            link.endpoint.take().map(Endpoint::close)
        };
        let closing = self.links.all.iter_mut().filter_map(close).collect();
        self.finish(closing);
    }

    fn finish(&mut self, started: Vec<Started<F>>) {
        let mut requests: Vec<F::Request> = started.into_iter().flatten().flatten().collect();
        self.poll_until(CLOSE_STEP, |_| {
            requests.retain(|request| matches!(request.is_finished(), Ok(false)));
            requests.is_empty()
        });
    }

    fn poll_until(&mut self, limit: Duration, mut done: impl FnMut(&[Link<F>]) -> bool) {
        let start = Instant::now();
        while !done(&self.links.all) && start.elapsed() < limit && !exit::is_stopped() {
            if !self.poll() {
                std::thread::sleep((start.elapsed() / 8).min(Duration::from_millis(2)));
            }
        }
    }
}

#[inline(always)]
fn responder<'a, F: Fabric>(
    shared: &'a NetworkShared<F>,
    inbox: &'a mut Inbox,
    backlog: usize,
) -> Responder<'a, F> {
    Responder {
        memory: &shared.memory,
        node_shared: &shared.node_shared,
        registrations: &shared.registrations,
        inbox,
        forces_rma: shared.forces_rma,
        piece_size: shared.sizes.lent_piece,
        room: BACKLOG_FOR_ANSWERS.saturating_sub(backlog),
    }
}

#[cold]
fn refuse<F: Fabric>(shared: &NetworkShared<F>, link: &mut Link<F>, refusal: Refusal) {
    link.lost = true;
    let cause = error!("PE {} sent {refusal}; check that all PEs run the same program and library", link.pe);
    shared.health.fail(cause);
}

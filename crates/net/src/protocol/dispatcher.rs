//! One worker and its links. Nothing here blocks, and a channel's lock guards all of it.

use super::link::{Link, Mark};
use super::link_table::{LinkId, LinkSet, LinkTable};
use super::serve::{Refusal, Responder};
use super::{NetworkShared, inbox::Inbox, overdraft::Overdrafts, records::Record, stream::Batch};
use crate::exit;
use crate::fabric::{Endpoint, Fabric, Request, Started, Worker};
use crate::sync::wakeup::{EAGER_POLLS, TICK, is_eager};
use oxshmem_base::{codec::Reader, error, error::Error, error::Result};
use std::sync::{Arc, atomic::Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The most bytes of batches that may wait inside the fabric, for all peers together.
const BACKLOG: usize = 32 << 20;
/// Answers are postponed from here on, which leaves the rest to this PE's own operations.
const BACKLOG_FOR_ANSWERS: usize = BACKLOG / 2;
/// How long each step of closing waits for peers, which may have gone already.
const CLOSE_STEP: Duration = Duration::from_secs(1);

pub struct Dispatcher<F: Fabric> {
    pub links: LinkTable<F>,
    /// Links that the program has used since the last flush.
    held: LinkSet,
    /// Links on which a quiet may have something to wait for.
    unsettled: LinkSet,
    /// Links with unfinished requests.
    busy: LinkSet,
    /// Links with answers to send.
    answering: LinkSet,
    /// Links with postponed answers.
    postponing: LinkSet,
    backlog: usize,
    overdrafts: Overdrafts,
    /// When the program last did a tick's work, and its count of polls then.
    last_tick: (Instant, u32),
    /// Whether anything was held, sent or received since this was last cleared.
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
    pub fn new(shared: Arc<NetworkShared<F>>, worker: F::Worker, links: LinkTable<F>) -> Self {
        Self {
            links,
            held: LinkSet::default(),
            unsettled: LinkSet::default(),
            busy: LinkSet::default(),
            answering: LinkSet::default(),
            postponing: LinkSet::default(),
            backlog: 0,
            overdrafts: Overdrafts::default(),
            last_tick: (shared.fabric.now(), 0),
            had_traffic: false,
            inbox: Inbox::default(),
            worker,
            shared,
        }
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

    fn finish_batch(&mut self, id: LinkId) {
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
            self.connect(id)?;
            self.send_batches(id).map_err(|fault| self.lose_to(id, fault)).ok()?;
        }
        if self.links.all[id].has_requests() {
            self.busy.add(id);
        }
        Some(result)
    }

    /// Hands a link's finished batches to the fabric.
    fn send_batches(&mut self, id: LinkId) -> Result<()> {
        let link = &mut self.links.all[id];
        while let Some(endpoint) = &mut link.endpoint
            && let Some(Batch { mut bytes, lent }) = link.stream.finished.pop_front()
        {
            // SAFETY: the batch is kept with its request, for which the lender of any bytes waits.
            let started = unsafe { endpoint.send(&bytes[..], lent) };
            if !matches!(started, Ok(Some(_))) {
                link.stream.recycle(std::mem::take(&mut bytes));
            }
            self.backlog += bytes.capacity();
            link.track(started, bytes, 0)?;
        }
        Ok(())
    }

    fn connect(&mut self, id: LinkId) -> Option<&F::Endpoint> {
        let link = &mut self.links.all[id];
        if link.endpoint.is_none() && !link.lost {
            if exit::job_is_ending(&self.shared.node_shared) && !link.ends_job {
                // The peer may have exited, and a fabric may take a refused connection badly.
                link.abandon();
                return None;
            }
            let address = link.context_address.as_deref().unwrap_or(&self.shared.peers[link.pe].address);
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

    /// The transports and devices that reach `pe`.
    pub fn lanes_to(&mut self, pe: usize) -> Option<Vec<String>> {
        let id = self.links.service_of(pe);
        self.connect(id).map(Endpoint::lanes)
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

    /// The program has issued an operation to `pe`, which a flush and a quiet must attend to.
    pub fn note_use(&mut self, pe: usize) {
        let id = self.links.service_of(pe);
        self.links.all[id].in_burst = self.shared.batching;
        self.held.add(id);
        self.unsettled.add(id);
        self.had_traffic = true;
    }

    pub fn has_room(&self) -> bool {
        self.backlog < BACKLOG
    }

    /// Runs `issue`, which ignores the windows, if `thread` may go beyond those to `pe`.
    #[cold]
    pub fn overdraw<R>(
        &mut self,
        thread: usize,
        pe: usize,
        issue: impl FnOnce(&mut Self) -> Option<R>,
    ) -> Option<R> {
        let links = &self.links;
        let has_reached = |pe: usize, mark| links.find(pe).is_some_and(|id| links.all[id].has_reached(mark));
        if !self.overdrafts.allow(thread, pe, has_reached) {
            return None;
        }
        let before = self.links.existing(pe)?.load();
        let result = issue(self)?;
        let link = self.links.existing(pe)?;
        // No more than this is reached without a further request.
        let until = Mark { applied: link.stream.asked, puts: 0, ..link.issued() };
        let load = link.load() - before;
        self.overdrafts.charge(thread, pe, until, load);
        Some(result)
    }

    pub fn holds_back(&self) -> bool {
        !self.held.members.is_empty()
    }

    /// Sends the batches that are held back.
    pub fn flush(&mut self) {
        while let Some(id) = self.held.pop() {
            self.links.all[id].in_burst = false;
            self.finish_batch(id);
        }
    }

    /// Counts the program's polls of the service worker. If it polls often, it does each tick's work
    /// here, and the progress thread sleeps on.
    pub fn note_polls(&mut self, count: u32) {
        let polls = self.shared.polls().wrapping_add(count);
        self.shared.activity.polls.store(polls, Relaxed);
        if polls % EAGER_POLLS < count {
            let (now, (then, polls_then)) = (self.shared.fabric.now(), self.last_tick);
            if now - then >= TICK {
                self.last_tick = (now, polls);
                if is_eager(polls.wrapping_sub(polls_then), now - then) {
                    self.flush();
                    self.shared.wakeup.put_off_alarm();
                }
            }
        }
    }

    /// Starts to complete what the program has issued to `pes`, or to all. Returns what to wait for.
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
        let own = self.links.all.iter().enumerate().filter(|(_, link)| link.context_address.is_none());
        let mut goals = own.map(|(id, link)| (id, goal(link))).collect();
        self.pursue(&mut goals);
        goals
    }

    /// Turns goals by link into those not yet reached, by PE.
    fn pursue(&mut self, goals: &mut Vec<(usize, Mark)>) {
        goals.retain_mut(|(id, mark)| {
            self.drive(*id, |link| {
                link.in_burst = false;
                link.pursue(*mark)
            });
            let link = &self.links.all[*id];
            *id = link.pe;
            !link.has_reached(*mark)
        });
    }

    /// Lets the fabric work, applies what has come in and answers it; true if any was the program's work.
    pub fn poll(&mut self) -> bool {
        let Self { links, shared, inbox, answering, postponing, worker, backlog, .. } = self;
        let mut responder = responder(shared, inbox, *backlog);
        let (mut worked, mut probed) = (false, false);
        let events = worker.progress(&mut |header, data| {
            let batch = Reader::new(header, data);
            let Some(id) = links.of(batch) else { return };
            let link = &mut links.all[id];
            match responder.receive(link, batch) {
                Ok(outcome) => {
                    *(if outcome.only_probes { &mut probed } else { &mut worked }) = true;
                    if outcome.answered {
                        answering.add(id);
                    }
                    if !link.postponed.is_empty() {
                        postponing.add(id);
                    }
                }
                Err(refusal) => refuse(shared, link, refusal),
            }
        });
        while let Some(id) = self.answering.pop() {
            self.finish_batch(id);
        }
        while let Some((endpoint, fault)) = self.worker.next_broken() {
            let is_broken = |link: &Link<F>| link.endpoint.as_ref().map(Endpoint::id) == Some(endpoint);
            if let Some(id) = self.links.all.iter().position(is_broken) {
                self.lose_to(id, fault);
            }
        }
        self.had_traffic |= events;
        // Events without a batch are pieces of one, or RMA that the fabric carries out in software.
        self.reap() | self.resume_answers() | worked | (events && !probed)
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
        self.busy.retain(|id| {
            loop {
                match self.links.all[id].reap() {
                    Ok(Some(freed)) => (self.backlog, reaped) = (self.backlog - freed, true),
                    Ok(None) => return self.links.all[id].has_requests(),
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

    /// Gives up on the peers that have owed an answer for too long.
    pub fn check_silence(&mut self, elapsed: Duration) {
        let Some(limit) = self.shared.peer_timeout else { return };
        for id in 0..self.links.all.len() {
            let link = &mut self.links.all[id];
            // A context's own worker may rest for long, and its PE watches the link from that side.
            if link.context_address.is_none() && !link.lost && link.silence(elapsed) > limit {
                let cause = error!(
                    "PE {} has not answered for {} s; check its node and the network, or raise \
                     SHMEM_PEER_TIMEOUT",
                    link.pe,
                    limit.as_secs_f64()
                );
                self.lose(id, cause);
            }
        }
    }

    /// Closes every connection, once its last message has been applied or its peer has gone.
    pub fn close(&mut self) {
        self.settle_everything();
        let patience = self.shared.peer_timeout.unwrap_or(Duration::MAX);
        self.poll_until(patience, |links| {
            links.iter().all(|link| link.lost || link.stream.acked >= link.last_message)
        });
        // Peers wait for this PE's acknowledgements in the same way, so those must be out.
        // Only service workers exchange messages, and the others are no longer polled.
        let is_service = self.links.sender.channel == 0;
        let waiting =
            self.links.all.iter().filter(|link| is_service && link.context_address.is_none() && !link.lost);
        let open = waiting.filter_map(|link| link.endpoint.as_ref());
        self.finish(open.map(Endpoint::flush).collect());
        let close = |link: &mut Link<F>| {
            link.abandon();
            link.keys.clear();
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

//! The transport between nodes, over UCX. `docs/network.md` describes it as users see it.
//!
//! From the bottom up: `ucp` wraps UCX's handles; `codec` and `stream` make ordered batches of
//! records, which `serve` applies; a `link` is the state for one peer, an `engine` a worker with its
//! links, and a `channel` an engine behind a lock, on which `operations` builds puts, gets and atomics.
//!
//! Invariant: every remote atomic is applied by the target's CPU, as its neighbours' atomics are.
//! A network card's atomics would not exclude those.

mod accumulates;
mod bell;
mod budget;
mod channel;
mod codec;
mod device;
mod engine;
mod exit;
mod health;
mod inbox;
mod library;
mod link;
mod lock;
mod operations;
mod overdraft;
mod postponed;
mod progress;
mod regions;
mod serve;
mod sizes;
mod start;
mod stream;
#[cfg(test)]
mod tests;
mod ucp;

pub use exit::stop_at_exit;

use crate::{Blocker, Channel, NetworkPin, Transport};
use budget::MOST_CHANNELS;
use channel::UcxChannel;
use codec::Record;
use engine::Engine;
use link::Probe;
use oxshmem_base::error::Result;
use oxshmem_base::os::locked;
use oxshmem_node::memory::{Memory, Place};
use oxshmem_node::node_shared::{Ending, NodeShared};
use oxshmem_node::operands::MemoryKind;
use oxshmem_node::status::{PeStatus, never_ends};
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

/// What `oshinfo` says about UCX.
pub fn describe(library: Option<&str>) -> String {
    match library::load(library) {
        Ok(version) => format!("UCX {version}, from {}", library.unwrap_or(library::SONAME)),
        Err(cause) => format!("not available: {cause}"),
    }
}

struct Peer {
    /// Its service worker's.
    address: Box<[u8]>,
    /// Whether both PEs use UCX's RMA.
    rma: bool,
}

/// What all channels of a PE have in common.
struct Shared {
    me: usize,
    secret: u64,
    peers: Vec<Peer>,
    uses_rma: bool,
    batching: bool,
    sizes: sizes::Sizes,
    costs: budget::Costs,
    /// The workers for contexts that every PE can afford.
    most_channels: usize,
    peer_timeout: Option<Duration>,
    regions: regions::Regions,
    context: Arc<ucp::Context>,
    memory: Arc<Memory>,
    node_shared: Arc<NodeShared>,
    health: health::Health,
    bell: bell::Bell,
    activity: Activity,
}

/// Hints between the program's threads and the progress thread. Relaxed: they guard no data.
#[derive(Default)]
#[repr(align(128))]
struct Activity {
    /// How often the program has polled the service worker. Changed under that worker's lock.
    polls: AtomicU32,
    /// Whether work was done that the wait loop has not been told of.
    worked: AtomicBool,
}

impl Shared {
    fn polls(&self) -> u32 {
        self.activity.polls.load(Relaxed)
    }

    fn note_work(&self, worked: bool) {
        if worked {
            self.activity.worked.store(true, Relaxed);
        }
    }

    fn take_work(&self) -> bool {
        self.activity.worked.load(Relaxed) && self.activity.worked.swap(false, Relaxed)
    }
}

struct Channels {
    /// It serves the other PEs, and is the default context's channel.
    service: Arc<UcxChannel>,
    /// Filled from the front. A channel that no context holds is free for the next.
    pool: [OnceLock<Arc<UcxChannel>>; MOST_CHANNELS],
    /// Whether a worker could not be had, so that none is tried for again.
    exhausted: Mutex<bool>,
}

impl Channels {
    fn new(service: Arc<UcxChannel>) -> Self {
        Self { service, pool: [const { OnceLock::new() }; MOST_CHANNELS], exhausted: Mutex::new(false) }
    }

    fn others(&self) -> impl Iterator<Item = &Arc<UcxChannel>> {
        self.pool.iter().map_while(OnceLock::get)
    }

    fn all(&self) -> impl Iterator<Item = &UcxChannel> {
        std::iter::once(&self.service).chain(self.others()).map(|channel| &**channel)
    }

    /// A channel of the context's own if there is room for one, else the least used.
    fn open(&self) -> Arc<UcxChannel> {
        let (mut exhausted, shared) = (locked(&self.exhausted), &self.service.shared);
        let least_used = self.others().min_by_key(|channel| Arc::strong_count(channel));
        let count = self.others().count();
        if count < shared.most_channels
            && !*exhausted
            && least_used.is_none_or(|channel| Arc::strong_count(channel) > 1)
        {
            match self.create(count as u32 + 1) {
                Some(channel) => return self.pool[count].get_or_init(|| Arc::new(channel)).clone(),
                None => *exhausted = true,
            }
        }
        least_used.unwrap_or(&self.service).clone()
    }

    fn create(&self, number: u32) -> Option<UcxChannel> {
        let shared = &self.service.shared;
        // The program may have opened files, or lowered its limit, since init.
        if shared.costs.affordable_channels() == 0 {
            return None;
        }
        let worker = ucp::Worker::new(&shared.context).ok()?;
        let address = worker.address().ok()?;
        Some(UcxChannel::new(
            shared.clone(),
            Engine::new(shared.clone(), worker, number, Some(address)),
            false,
        ))
    }
}

pub struct Network {
    thread: Mutex<Option<progress::Thread>>,
    channels: Arc<Channels>,
    /// The first of `channels`, one load nearer.
    service: Arc<UcxChannel>,
    /// The progress thread, and UCX's own unless that ran before.
    threads: usize,
}

impl Network {
    fn service(&self) -> &UcxChannel {
        &self.service
    }

    fn shared(&self) -> &Shared {
        &self.service().shared
    }

    /// Waits while `pe` has no room for more of `group`'s messages.
    fn await_inbox(&self, pe: usize, group: u64, blocker: &dyn Blocker) -> Result<()> {
        const PROBE_EVERY: Duration = Duration::from_millis(200);
        let has_room =
            || self.service().lock().existing_link(pe).is_none_or(|link| !link.throttled.contains(&group));
        if has_room() {
            return Ok(());
        }
        let mut probed = Instant::now();
        blocker.await_answer(pe, &mut || {
            // This wait needs the other PE's program, and not just its library.
            if probed.elapsed() > PROBE_EVERY {
                probed = Instant::now();
                if self.probe(pe)? == Some(PeStatus::Left) && !has_room() {
                    return Err(never_ends(pe, PeStatus::Left));
                }
            }
            Ok(has_room())
        })
    }
}

fn places(offsets: Range<usize>) -> Range<u64> {
    Place::in_heap(offsets.start).0..Place::in_heap(offsets.end).0
}

impl Transport for Network {
    fn default_channel(&self) -> &dyn Channel {
        self.service()
    }

    fn open_channel(&self) -> Result<Arc<dyn Channel>> {
        Ok(self.channels.open())
    }

    fn progress(&self) -> Result<bool> {
        let (service, shared) = (self.service(), self.shared());
        shared.health.check()?;
        // Other threads' contexts are left to fill their batches.
        for channel in self.channels.others().filter(|channel| channel.holds_back_for_this_thread()) {
            channel.with(Engine::flush);
        }
        // Whoever has the lock is serving already, so only a flush is worth waiting for.
        let engine = if service.holds_back() { Some(service.lock()) } else { service.try_lock() };
        let worked = engine.is_some_and(|mut engine| {
            service.with_locked(&mut engine, |engine| {
                engine.flush();
                engine.note_polls(1);
                engine.poll()
            })
        });
        Ok(shared.take_work() | worked)
    }

    fn send(&self, pe: usize, group: u64, bytes: &[u8], blocker: &dyn Blocker) -> Result<()> {
        self.await_inbox(pe, group, blocker)?;
        let (shared, mut lent) = (self.shared(), false);
        // All pieces go under one hold of the lock, so that no other message comes between them.
        let mark = self.service().post(pe, blocker, |link| {
            let mut rest = bytes;
            loop {
                let piece = rest.split_off(..rest.len().min(shared.sizes.lent_piece)).unwrap_or_default();
                let record = Record::Message { group, rest: rest.len() as u64, data: &[] };
                // SAFETY: this call waits below for any bytes that were lent.
                lent |= unsafe { link.stream.push_lending(record, piece) };
                if rest.is_empty() {
                    break;
                }
            }
            link.last_message = link.stream.end();
            if shared.health.expects_goodbyes() {
                // Closing waits for this, and the peer must answer before it closes too.
                link.stream.ask_ack(link.last_message);
            }
            link.stream.finish();
            link.in_burst = false;
        })?;
        if lent { self.service().reach(pe, mark.of_requests(), blocker) } else { Ok(()) }
    }

    fn receive(&self, pe: usize, group: u64) -> Option<Vec<u8>> {
        self.service().with(|engine| {
            let (message, restart) = engine.inbox.take(pe, group)?;
            if restart {
                engine.on_link(pe, |link| {
                    link.stream.push(Record::Throttle { group, stop: false });
                    link.stream.finish();
                    Ok(())
                });
            }
            Some(message)
        })
    }

    fn probe(&self, pe: usize) -> Result<Option<PeStatus>> {
        let health = &self.shared().health;
        health.check()?;
        let answer = self.service().with(|engine| {
            engine.on_link(pe, |link| {
                match std::mem::replace(&mut link.probe, Probe::Asked) {
                    Probe::Idle => {
                        link.stream.push(Record::Ping {});
                        link.stream.finish();
                    }
                    Probe::Asked => {}
                    Probe::Answered(status) => {
                        link.probe = Probe::Idle;
                        return Ok(Some(status));
                    }
                }
                Ok(None)
            })
        });
        // Before the goodbyes, a lost link is reported with its cause once the launcher has had its turn.
        Ok(answer.unwrap_or(health.expects_goodbyes().then_some(PeStatus::Gone)))
    }

    fn announce_end(&self, pe: usize, ending: Ending) {
        self.service().with(|engine| {
            engine.on_link(pe, |link| {
                link.ends_job = true;
                link.stream.push(Record::End { ending: ending.to_bits() });
                link.stream.finish();
                Ok(())
            })
        });
    }

    fn register(&self, range: Range<usize>) -> Result<()> {
        self.shared().regions.add(Place::in_heap(range.start), range.len());
        Ok(())
    }

    fn device_obstacle(&self, kind: MemoryKind, forced: bool) -> Option<&'static std::ffi::CStr> {
        self.obstacle_to(kind, forced)
    }

    unsafe fn register_device(
        &self,
        place: Place,
        start: *mut u8,
        len: usize,
        kind: MemoryKind,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the memory.
        let registration = unsafe { self.register_typed(start, len, kind) };
        let outcome = registration.as_ref().map(drop).map_err(Clone::clone);
        self.shared().regions.insert(place, start, len, registration.ok());
        outcome
    }

    unsafe fn pin_device(&self, start: *mut u8, len: usize, kind: MemoryKind) -> Result<NetworkPin> {
        // SAFETY: the caller vouches for the memory.
        Ok(Box::new(Mutex::new(unsafe { self.register_typed(start, len, kind) }?)))
    }

    fn forget(&self, range: Range<usize>) {
        if self.shared().uses_rma {
            // UCX keeps the pins on local buffers, and cannot see a neighbour give its pages back.
            self.shared().memory.drop_neighbours_mappings(range.clone());
        }
        self.forget_keys(places(range));
    }

    fn forget_keys(&self, places: Range<u64>) {
        for channel in self.channels.all() {
            channel.lock().links().iter_mut().for_each(|link| link.forget_keys(&places));
        }
    }

    fn deregister(&self, range: Range<usize>) {
        // The first chunk also holds the library's own words, so a peer may ask for its key at any time.
        if range.start > 0 {
            self.shared().regions.remove(places(range));
        }
    }

    fn deregister_device(&self, places: Range<u64>) {
        self.shared().regions.remove(places);
    }

    fn drain(&self, blocker: &dyn Blocker) -> Result<()> {
        self.channels
            .all()
            .try_for_each(|channel| channel.reach_all(channel.with(Engine::settle_everything), blocker))
    }

    fn expect_goodbyes(&self) {
        self.shared().health.expect_goodbyes();
    }

    fn close(&self) {
        locked(&self.thread).take();
        self.channels.all().for_each(|channel| channel.lock().close());
        self.shared().regions.remove(0..u64::MAX);
    }

    fn threads(&self) -> usize {
        self.threads
    }

    fn route(&self, pe: usize) -> Result<String> {
        let shared = self.shared();
        let lanes = match self.service().with(|engine| engine.lanes_to(pe)) {
            Some(lanes) => format!("over {}", lanes.join(" and ")),
            None => "with no way to it".to_owned(),
        };
        let small = if shared.batching { "small operations in batches" } else { "no batching" };
        let bulk = if shared.peers[pe].rma { "RMA" } else { "messages" };
        Ok(format!("UCX {} {lanes} ({small}, bulk data by {bulk})", library::Version::loaded()))
    }
}

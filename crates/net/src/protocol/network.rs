//! A PE's network as a whole: collectives' messages, probes, registered memory, and closing.

use super::{NetworkShared, channel::BatchChannel, dispatcher::Dispatcher, link::Probe, records::Record};
use super::{pool::ChannelPool, progress::ProgressThread};
use crate::fabric::{Fabric, Registration};
use crate::{Blocker, Channel, NetworkPin, Transport};
use oxshmem_base::{error, error::Result, os::locked};
use oxshmem_node::status::{PeStatus, never_ends};
use oxshmem_node::{memory::Place, node_shared::Ending, operands::MemoryKind};
use std::ops::Range;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

pub struct Network<F: Fabric> {
    pub thread: Mutex<Option<ProgressThread<F>>>,
    pub channels: Arc<ChannelPool<F>>,
    /// The first of `channels`, one load nearer.
    pub service: Arc<BatchChannel<F>>,
    /// The progress thread, and the fabric's own unless that ran before.
    pub threads: usize,
}

impl<F: Fabric> Network<F> {
    fn shared(&self) -> &NetworkShared<F> {
        &self.service.shared
    }

    /// # Safety
    /// The memory stays mapped until the result is dropped.
    unsafe fn register_typed(&self, start: *mut u8, len: usize, kind: MemoryKind) -> Result<Registration<F>> {
        // SAFETY: the caller vouches for the memory.
        unsafe {
            self.shared().fabric.register(
                std::ptr::slice_from_raw_parts_mut(start, len),
                kind,
                crate::fabric::Usage::Rma,
            )
        }
        .map_err(|fault| error!("{} cannot register {len} bytes of device memory ({fault})", F::NAME))
    }

    /// Waits while `pe` has no room for more of `group`'s messages.
    fn await_inbox(&self, pe: usize, group: u64, blocker: &dyn Blocker) -> Result<()> {
        const PROBE_EVERY: Duration = Duration::from_millis(200);
        let has_room =
            || self.service.lock().links.existing(pe).is_none_or(|link| !link.throttled.contains(&group));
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

impl<F: Fabric> Transport for Network<F> {
    fn default_channel(&self) -> &dyn Channel {
        &*self.service
    }

    fn open_channel(&self) -> Result<Arc<dyn Channel>> {
        Ok(self.channels.open())
    }

    fn progress(&self) -> Result<bool> {
        let (service, shared) = (&self.service, self.shared());
        shared.health.check()?;
        // Other threads' contexts are left to fill their batches.
        for channel in self.channels.others().filter(|channel| channel.holds_back_for_this_thread()) {
            channel.with(Dispatcher::flush);
        }
        // Whoever has the lock is serving already, so only a flush is worth waiting for.
        let dispatcher = if service.holds_back() { Some(service.lock()) } else { service.try_lock() };
        let worked = dispatcher.is_some_and(|mut dispatcher| {
            service.with_locked(&mut dispatcher, |dispatcher| {
                dispatcher.flush();
                dispatcher.note_polls(1);
                dispatcher.poll()
            })
        });
        Ok(shared.take_work() | worked)
    }

    fn send(&self, pe: usize, group: u64, bytes: &[u8], blocker: &dyn Blocker) -> Result<()> {
        self.await_inbox(pe, group, blocker)?;
        let (shared, mut lent) = (self.shared(), false);
        // All pieces go under one hold of the lock, so that no other message comes between them.
        let mark = self.service.post(pe, blocker, |link| {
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
            if shared.health.expects_disconnects() {
                // Closing waits for this, and the peer must answer before it closes too.
                link.stream.ask_ack(link.last_message);
            }
            link.stream.finish();
            link.in_burst = false;
        })?;
        if lent { self.service.reach(pe, mark.of_requests(), blocker) } else { Ok(()) }
    }

    fn receive(&self, pe: usize, group: u64) -> Option<Vec<u8>> {
        self.service.with(|dispatcher| {
            let (message, restart) = dispatcher.inbox.take(pe, group)?;
            if restart {
                dispatcher.send_now(pe, Record::Throttle { group, stop: false });
            }
            Some(message)
        })
    }

    fn probe(&self, pe: usize) -> Result<Option<PeStatus>> {
        let health = &self.shared().health;
        health.check()?;
        let answer = self.service.with(|dispatcher| {
            dispatcher.on_link(pe, |link| {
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
        // Until peers may disconnect, `health` reports a lost link, once the launcher has had its turn.
        Ok(answer.unwrap_or(health.expects_disconnects().then_some(PeStatus::Gone)))
    }

    fn announce_end(&self, pe: usize, ending: Ending) {
        self.service.with(|dispatcher| dispatcher.send_now(pe, Record::End { ending: ending.to_bits() }));
    }

    fn register(&self, range: Range<usize>) -> Result<()> {
        self.shared().registrations.add(Place::in_heap(range.start), range.len());
        Ok(())
    }

    fn card_atomic_widths(&self) -> u8 {
        self.shared().fabric.capabilities().atomic_widths
    }

    fn device_obstacle(&self, kind: MemoryKind, forced: bool) -> Option<&'static std::ffi::CStr> {
        self.shared().fabric.device_obstacle(kind, forced)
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
        self.shared().registrations.insert(place, len, registration.ok());
        outcome
    }

    unsafe fn pin_device(&self, start: *mut u8, len: usize, kind: MemoryKind) -> Result<NetworkPin> {
        // SAFETY: the caller vouches for the memory.
        Ok(Box::new(unsafe { self.register_typed(start, len, kind) }?.local))
    }

    fn forget(&self, range: Range<usize>) {
        if self.shared().uses_rma {
            // A fabric may keep the pins on local buffers, and cannot see a neighbour give its pages back.
            self.shared().memory.drop_neighbours_mappings(range.clone());
        }
        self.forget_keys(places(range));
    }

    fn forget_keys(&self, places: Range<u64>) {
        for channel in self.channels.all() {
            channel.lock().links.all.iter_mut().for_each(|link| link.forget_keys(&places));
        }
    }

    fn deregister(&self, range: Range<usize>) {
        // The first chunk also holds the library's own words, so a peer may ask for its key at any time.
        if range.start > 0 {
            self.shared().registrations.remove(places(range));
        }
    }

    fn deregister_device(&self, places: Range<u64>) {
        self.shared().registrations.remove(places);
    }

    fn drain(&self, blocker: &dyn Blocker) -> Result<()> {
        let mut channels = self.channels.all();
        channels.try_for_each(|one| one.reach_all(one.with(Dispatcher::settle_everything), blocker))
    }

    fn expect_disconnects(&self) {
        self.shared().health.expect_disconnects();
    }

    fn close(&self) {
        locked(&self.thread).take();
        self.channels.all().for_each(|channel| channel.lock().close());
        self.shared().registrations.remove(0..u64::MAX);
    }

    fn threads(&self) -> usize {
        self.threads
    }

    fn route(&self, pe: usize) -> Result<String> {
        let shared = self.shared();
        let lanes = match self.service.with(|dispatcher| dispatcher.lanes_to(pe)) {
            Some(lanes) => format!("over {}", lanes.join(" and ")),
            None => "with no way to it".to_owned(),
        };
        let small = if shared.batching { "small operations in batches" } else { "no batching" };
        let bulk = if shared.peers[pe].rma { "RMA" } else { "messages" };
        let version = shared.fabric.capabilities().version;
        Ok(format!("{} {version} {lanes} ({small}, bulk data by {bulk})", F::NAME))
    }
}

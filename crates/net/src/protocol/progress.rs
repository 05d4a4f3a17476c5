//! The progress thread. It serves peers while the program computes, sends batches that have waited
//! for a tick, and notices peers that have fallen silent.
//!
//! It has three states. While the program polls often it stands by: each wake-up would take the CPU
//! from the thread that does its work, so that thread keeps putting the next tick off. Otherwise it
//! ticks, and also wakes on the worker's descriptor. After a tick without work it parks until notified.

use super::{channel::BatchChannel, pool::ChannelPool};
use crate::exit;
use crate::fabric::{Fabric, Worker};
use crate::sync::wakeup::{TICK, is_eager};
use oxshmem_base::error::{Doing, Result, failure_line};
use oxshmem_base::{error, os::float::DefaultEnvironment};
use oxshmem_node::{ending::end_job_unconnected, node_shared::Ending};
use std::time::{Duration, Instant};
use std::{os::fd::RawFd, sync::Arc, thread::JoinHandle};

/// How often silent peers are looked for and resting workers are polled.
const SWEEP: Duration = Duration::from_millis(250);

pub struct ProgressThread<F: Fabric> {
    channels: Arc<ChannelPool<F>>,
    handle: Option<JoinHandle<()>>,
}

impl<F: Fabric> ProgressThread<F> {
    pub fn start(channels: Arc<ChannelPool<F>>) -> Result<Self> {
        let events = channels.service.lock().worker.event_fd();
        let events = events.map_err(|fault| error!("{} has no descriptor to sleep on ({fault})", F::NAME))?;
        let now = Instant::now();
        let (polls, eager, idle) = Default::default();
        let mut state =
            ProgressLoop { channels: channels.clone(), events, ticked: now, swept: now, polls, eager, idle };
        let _inherited = DefaultEnvironment::enter();
        let builder = std::thread::Builder::new().name("oxshmem-net".into());
        let handle = builder.spawn(move || state.run()).doing("start the network's thread")?;
        Ok(Self { channels, handle: Some(handle) })
    }
}

impl<F: Fabric> Drop for ProgressThread<F> {
    fn drop(&mut self) {
        self.channels.service.shared.wakeup.stop();
        // After an exit has stopped the thread, it never ends.
        self.handle.take().filter(|_| !exit::is_stopped()).map(JoinHandle::join);
    }
}

struct ProgressLoop<F: Fabric> {
    channels: Arc<ChannelPool<F>>,
    /// The service worker's descriptor.
    events: RawFd,
    ticked: Instant,
    swept: Instant,
    /// The program's count of polls at the last tick.
    polls: u32,
    /// Whether the program polled often before the last tick.
    eager: bool,
    /// Whether the last tick found no channel active.
    idle: bool,
}

impl<F: Fabric> ProgressLoop<F> {
    fn run(&mut self) {
        let channels = self.channels.clone();
        let shared = &channels.service.shared;
        while !shared.wakeup.is_stopped() {
            if self.ticked.elapsed() >= TICK {
                self.tick();
            }
            let armed = if self.eager { Ok(false) } else { self.serve() };
            let until_tick = TICK.saturating_sub(self.ticked.elapsed());
            match armed {
                Ok(true) if self.idle && shared.wakeup.park(|| are_idle(channels.all())) => {
                    shared.wakeup.sleep(Some(self.events), SWEEP);
                    if !are_idle(channels.all()) {
                        // The batch that woke the thread gets a whole tick to fill.
                        (self.ticked, self.polls, self.idle) = (Instant::now(), shared.polls(), false);
                    }
                }
                Ok(true) => shared.wakeup.sleep(Some(self.events), until_tick),
                Ok(false) if !self.eager => {}
                Ok(false) => {
                    if shared.wakeup.stand_by(|| are_idle(channels.others()), until_tick, SWEEP) {
                        // The polls so far are old news: the program has stopped putting this off.
                        self.polls = shared.polls();
                    }
                }
                // A worker that cannot be armed is polled at each tick.
                Err(_) => shared.wakeup.sleep(None, until_tick),
            }
        }
    }

    /// Serves what has come in; true if there is nothing more, and the descriptor will tell when there is.
    fn serve(&self) -> Result<bool> {
        let service = &self.channels.service;
        let mut dispatcher = service.lock();
        service.shared.note_work(dispatcher.poll());
        if std::mem::take(&mut dispatcher.had_traffic) { Ok(false) } else { dispatcher.worker.arm() }
    }

    fn tick(&mut self) {
        let (service, now) = (&self.channels.service, Instant::now());
        let polls = service.shared.polls();
        self.eager = is_eager(polls.wrapping_sub(self.polls), now - self.ticked);
        (self.ticked, self.polls) = (now, polls);
        // A job that was suspended as a whole must not count that time against its peers.
        let sweep =
            Some(now - self.swept).filter(|&elapsed| elapsed >= SWEEP).map(|elapsed| elapsed.min(2 * SWEEP));
        self.idle = are_idle(self.channels.all());
        if service.holds_back() || !self.eager {
            tick_service(service);
        }
        self.channels.others().for_each(|channel| tick_other(channel, sweep.is_some()));
        if let Some(elapsed) = sweep {
            self.swept = now;
            self.channels.all().for_each(|channel| channel.lock().check_silence(elapsed));
            if let Some(cause) = service.shared.health.overdue() {
                let message = failure_line(service.shared.me, "network", &cause);
                end_job_unconnected(Ending::FAILURE, Some(&message));
            }
        }
    }
}

fn are_idle<'a, F: Fabric>(mut channels: impl Iterator<Item = &'a Arc<BatchChannel<F>>>) -> bool {
    channels.all(|channel| !channel.hints.active.get())
}

// A channel whose lock is taken is in use, and is left for the next tick.

fn tick_service<F: Fabric>(service: &BatchChannel<F>) {
    if let Some(mut dispatcher) = service.try_lock() {
        dispatcher.flush();
        service.show_holder(&dispatcher);
        service.hints.active.set(false);
    }
}

/// Nothing wakes the thread for a context's own worker, so that is polled until all its work is complete.
pub fn tick_other<F: Fabric>(channel: &BatchChannel<F>, even_at_rest: bool) {
    if (even_at_rest || channel.hints.active.get())
        && let Some(mut dispatcher) = channel.try_lock()
    {
        dispatcher.settle(None);
        dispatcher.flush();
        (0..64).all(|_| dispatcher.poll());
        channel.show_holder(&dispatcher);
        channel.hints.active.set(!dispatcher.settle(None).is_empty());
        dispatcher.had_traffic = false;
    }
}

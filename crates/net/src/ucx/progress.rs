//! The progress thread. It serves peers while the program computes, sends batches that have waited
//! for a tick, and notices peers that have fallen silent.
//!
//! It has three states. While the program polls often it stands by: each wake-up would take the CPU
//! from the thread that does its work, so that thread keeps putting the next tick off. Otherwise it
//! ticks, and also wakes on UCX's descriptor. After a tick without work it parks until the bell is rung.

use super::bell::{TICK, is_eager};
use super::channel::UcxChannel;
use super::{Channels, exit};
use oxshmem_base::error;
use oxshmem_base::error::{Doing, Result, failure_line};
use oxshmem_base::os::float::DefaultEnvironment;
use oxshmem_node::ending::end_job_unconnected;
use oxshmem_node::node_shared::Ending;
use std::os::fd::RawFd;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// How often silent peers are looked for and resting workers are polled.
const SWEEP: Duration = Duration::from_millis(250);

pub struct Thread {
    channels: Arc<Channels>,
    handle: Option<JoinHandle<()>>,
}

impl Thread {
    pub fn start(channels: Arc<Channels>) -> Result<Self> {
        let events = channels.service.lock().worker.event_fd();
        let events = events.map_err(|fault| error!("UCX has no descriptor to sleep on ({fault})"))?;
        let now = Instant::now();
        let mut state = Progress {
            channels: channels.clone(),
            events,
            ticked: now,
            swept: now,
            polls: 0,
            eager: false,
            idle: false,
        };
        let _inherited = DefaultEnvironment::enter();
        let builder = std::thread::Builder::new().name("oxshmem-net".into());
        let handle = builder.spawn(move || state.run()).doing("start the network's thread")?;
        Ok(Self { channels, handle: Some(handle) })
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.channels.service.shared.bell.stop();
        // After an exit has stopped the thread, it never ends.
        self.handle.take().filter(|_| !exit::is_stopped()).map(JoinHandle::join);
    }
}

struct Progress {
    channels: Arc<Channels>,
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

impl Progress {
    fn run(&mut self) {
        let channels = self.channels.clone();
        let shared = &channels.service.shared;
        while !shared.bell.is_stopped() {
            if self.ticked.elapsed() >= TICK {
                self.tick();
            }
            let armed = if self.eager { Ok(false) } else { self.serve() };
            let until_tick = TICK.saturating_sub(self.ticked.elapsed());
            match armed {
                Ok(true) if self.idle && shared.bell.park(|| are_idle(channels.all())) => {
                    shared.bell.sleep(Some(self.events), SWEEP);
                    if !are_idle(channels.all()) {
                        // The batch that rang the bell gets a whole tick to fill.
                        (self.ticked, self.polls, self.idle) = (Instant::now(), shared.polls(), false);
                    }
                }
                Ok(true) => shared.bell.sleep(Some(self.events), until_tick),
                Ok(false) if !self.eager => {}
                Ok(false) => {
                    let others = channels.others().map(|channel| &**channel);
                    if shared.bell.stand_by(|| are_idle(others), until_tick, SWEEP) {
                        // The polls so far are old news: the program has stopped putting this off.
                        self.polls = shared.polls();
                    }
                }
                // A worker that cannot be armed is polled at each tick.
                Err(_) => shared.bell.sleep(None, until_tick),
            }
        }
    }

    /// Serves what has come in; true if there is nothing more, and the descriptor will tell when there is.
    fn serve(&self) -> std::result::Result<bool, super::ucp::Fault> {
        let service = &self.channels.service;
        let mut engine = service.lock();
        service.shared.note_work(engine.poll());
        if std::mem::take(&mut engine.stirred) { Ok(false) } else { engine.worker.arm() }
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
            tend_service(service);
        }
        self.channels.others().for_each(|channel| tend_other(channel, sweep.is_some()));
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

fn are_idle<'a>(mut channels: impl Iterator<Item = &'a UcxChannel>) -> bool {
    channels.all(|channel| !channel.signs.active.get())
}

// A channel whose lock is taken is in use, and is left for the next tick.

fn tend_service(service: &UcxChannel) {
    if let Some(mut engine) = service.try_lock() {
        engine.flush();
        service.show_holder(&engine);
        service.signs.active.set(false);
    }
}

/// Nothing wakes the thread for a context's own worker, so that is polled until all its work is complete.
fn tend_other(channel: &UcxChannel, even_at_rest: bool) {
    if (even_at_rest || channel.signs.active.get())
        && let Some(mut engine) = channel.try_lock()
    {
        engine.settle(None);
        engine.flush();
        (0..64).all(|_| engine.poll());
        channel.show_holder(&engine);
        channel.signs.active.set(!engine.settle(None).is_empty());
        engine.stirred = false;
    }
}

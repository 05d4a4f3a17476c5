//! The progress thread. It serves peers while the program computes, sends batches that have waited
//! for a tick, and notices peers that have fallen silent.
//!
//! It has three states. While the program polls often it only ticks, since waking for each message
//! would take the CPU from the thread that is about to serve it. Otherwise it also wakes on UCX's
//! descriptor. After a tick without work it parks, and ticks again when the bell is rung.

use super::Channels;
use super::channel::UcxChannel;
use crate::error;
use crate::error::{Doing, Result};
use crate::job::board::Ending;
use crate::job::ending::end_job;
use crate::os::checked;
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::{Arc, RwLock};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// The longest that a batch is held back, if the thread gets a CPU.
const TICK: Duration = Duration::from_millis(1);
/// How often silent peers are looked for and resting workers are polled.
const SWEEP: Duration = Duration::from_millis(250);
/// With this many polls in a tick, the program serves its peers well enough.
const EAGER_POLLS: u32 = 8;

/// Wakes the thread when it is parked.
pub struct Bell {
    event: File,
    parked: AtomicBool,
    /// Relaxed: the write to `event` that follows it orders it.
    stop: AtomicBool,
}

impl Bell {
    pub fn new() -> Result<Self> {
        // SAFETY: the call has no preconditions.
        let fd = checked(unsafe { libc::eventfd(0, libc::EFD_CLOEXEC | libc::EFD_NONBLOCK) });
        // SAFETY: the new descriptor has no other owner.
        let event = unsafe { File::from_raw_fd(fd.doing("create an event descriptor")?) };
        Ok(Self { event, parked: false.into(), stop: false.into() })
    }

    pub fn ring(&self) {
        if self.parked.load(SeqCst) && self.parked.swap(false, SeqCst) {
            self.wake();
        }
    }

    fn wake(&self) {
        // It fails only when the count is full, and then the thread is awake.
        let _ = (&self.event).write(&1u64.to_ne_bytes());
    }

    /// Parks, unless a channel has become active. Pairs with the store in `UcxChannel::with_locked`.
    fn park(&self, channels: &Channels) -> bool {
        self.parked.store(true, SeqCst);
        channels.all().all(|channel| !channel.signs.active.load(SeqCst))
    }

    /// Sleeps until the bell rings, `other` is readable or `limit` has passed.
    fn sleep(&self, other: Option<RawFd>, limit: Duration) {
        let watch = |fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
        let mut watched = [watch(self.event.as_raw_fd()), watch(other.unwrap_or(-1))];
        let limit = libc::timespec { tv_sec: limit.as_secs() as _, tv_nsec: limit.subsec_nanos().into() };
        // SAFETY: the array has two entries. A failure only ends the sleep early.
        unsafe { libc::ppoll(watched.as_mut_ptr(), 2, &limit, std::ptr::null()) };
        self.parked.store(false, SeqCst);
        if watched[0].revents != 0 {
            let _ = (&self.event).read(&mut [0; 8]);
        }
    }
}

static EXITING: AtomicBool = AtomicBool::new(false);
/// Held for reading while a progress thread works.
static WORKING: RwLock<()> = RwLock::new(());

/// Call when the process exits: UCX's destructors are about to run, and nothing may be inside UCX then.
pub fn stop_at_exit() {
    EXITING.store(true, SeqCst);
    // Bounded, since a fork child has the lock's state without the thread.
    for _ in 0..200 {
        if WORKING.try_write().is_ok() {
            return;
        }
        std::thread::sleep(TICK);
    }
}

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
        let builder = std::thread::Builder::new().name("oxshmem-net".into());
        let handle = builder.spawn(move || state.run()).doing("start the network's thread")?;
        Ok(Self { channels, handle: Some(handle) })
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        let bell = &self.channels.service.shared.bell;
        bell.stop.store(true, Relaxed);
        bell.wake();
        self.handle.take().map(JoinHandle::join);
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
        while !shared.bell.stop.load(Relaxed) {
            let working = WORKING.read();
            if EXITING.load(SeqCst) {
                return;
            }
            if self.ticked.elapsed() >= TICK {
                self.tick();
            }
            let armed = if self.eager { Ok(false) } else { self.serve() };
            drop(working);
            let until_tick = TICK.saturating_sub(self.ticked.elapsed());
            match armed {
                Ok(true) if self.idle && shared.bell.park(&channels) => {
                    shared.bell.sleep(Some(self.events), SWEEP);
                    if channels.all().any(|channel| channel.signs.active.load(Relaxed)) {
                        // The batch that rang the bell gets a whole tick to fill.
                        (self.ticked, self.polls, self.idle) = (Instant::now(), shared.polls(), false);
                    }
                }
                Ok(true) => shared.bell.sleep(Some(self.events), until_tick),
                Ok(false) if !self.eager => {}
                // A worker that cannot be armed is polled at each tick.
                _ => shared.bell.sleep(None, until_tick),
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
        let (polls, ticks) = (service.shared.polls(), (now - self.ticked).div_duration_f32(TICK));
        self.eager = polls.wrapping_sub(self.polls) as f32 >= EAGER_POLLS as f32 * ticks;
        (self.ticked, self.polls) = (now, polls);
        // A job that was suspended as a whole must not count that time against its peers.
        let sweep =
            Some(now - self.swept).filter(|&elapsed| elapsed >= SWEEP).map(|elapsed| elapsed.min(2 * SWEEP));
        self.idle = self.channels.all().all(|channel| !channel.signs.active.load(Relaxed));
        if service.holds_back() || !self.eager {
            tend_service(service);
        }
        self.channels.others().for_each(|channel| tend_other(channel, sweep.is_some()));
        if let Some(elapsed) = sweep {
            self.swept = now;
            self.channels.all().for_each(|channel| channel.lock().check_silence(elapsed));
            if let Some(cause) = service.shared.health.overdue() {
                let message = format!("oxshmem: PE {}: network: {cause}", service.shared.me);
                end_job(None, Ending { status: 1, orderly: false }, Some(&message));
            }
        }
    }
}

// A channel whose lock is taken is in use, and is left for the next tick.

fn tend_service(service: &UcxChannel) {
    if let Some(mut engine) = service.try_lock() {
        engine.flush();
        service.show_holder(&engine);
        service.signs.active.store(false, Relaxed);
    }
}

/// Nothing wakes the thread for a context's own worker, so that is polled until all its work is complete.
fn tend_other(channel: &UcxChannel, even_at_rest: bool) {
    if (even_at_rest || channel.signs.active.load(Relaxed))
        && let Some(mut engine) = channel.try_lock()
    {
        engine.settle(None);
        engine.flush();
        (0..64).all(|_| engine.poll());
        channel.show_holder(&engine);
        channel.signs.active.store(!engine.settle(None).is_empty(), Relaxed);
        engine.stirred = false;
    }
}

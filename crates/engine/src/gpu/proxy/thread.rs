//! The proxy's thread, which takes turns.

use super::commands::describe;
use super::worker::{Machinery, RingReader, Worker};
use crate::job::wait::Posted;
use oxshmem_base::error::Result;
use oxshmem_base::os::{locked, say, threads::ask_for_prompt_wakeups};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The proxy polls for this long after its last work.
const LINGER: Duration = Duration::from_micros(100);
/// A GPU cannot wake a thread, so this is the most that the first command after a lull waits.
const LONGEST_SLEEP: Duration = Duration::from_micros(250);
/// A command that takes this long appears in the table of waits.
const LONG_WAIT: Duration = Duration::from_millis(150);
/// So does a kernel's own wait, once it is this long, and until it has not been told of for as long.
const LONG_KERNEL_WAIT: Duration = Duration::from_secs(1);
/// A device that has faulted posts nothing more, and a PE that waits for one of its commands would never learn of it.
const HEALTH_CHECKS: Duration = Duration::from_millis(500);

/// The kernels' row in the table of waits.
struct KernelRow<'a> {
    /// The oldest command at the last look.
    oldest: Option<u64>,
    started_at: Instant,
    next_look: Instant,
    /// Until then, a kernel counts as waiting.
    waits_until: Instant,
    /// The length of a wait after which the user is told, once, what may cause it.
    warn_after: Option<Duration>,
    row: Option<Posted<'a>>,
}

impl<'a> KernelRow<'a> {
    fn update(&mut self, worker: &'a Worker, machinery: &Machinery, now: Instant) {
        if now < self.next_look {
            return;
        }
        self.next_look = now + LONG_WAIT;
        let waited = worker.watches_ring().then(|| worker.ring.exchange_times(now - self.started_at));
        let waited = waited.flatten().unwrap_or_default();
        if waited >= LONG_KERNEL_WAIT {
            self.waits_until = now + LONG_KERNEL_WAIT;
        }
        if let Some(limit) = self.warn_after.take_if(|limit| waited > *limit) {
            warn_of_lazy_loading(worker.context.job().me, limit);
        }
        let mut commands =
            machinery.pipeline.outstanding().filter_map(|task| Some((task.origin?.ticket, task)));
        let (first, last) = (commands.next(), commands.last());
        let before = std::mem::replace(&mut self.oldest, first.map(|(ticket, _)| ticket));
        let text = match (first.filter(|_| before == self.oldest), last) {
            (Some((ticket, task)), Some((last, _))) if last > ticket => {
                format!("{}, the first of {} commands", describe(&task.operation), last - ticket + 1)
            }
            (Some((_, task)), _) => describe(&task.operation),
            (None, _) if now < self.waits_until => "a value in device memory, or a collective".into(),
            (None, _) => return self.row = None,
        };
        self.row.get_or_insert_with(|| Posted::of_thread(worker.context.job(), "a kernel")).show(None, text);
    }
}

#[cold]
fn warn_of_lazy_loading(pe: usize, limit: Duration) {
    say(&format!(
        "oxshmem: PE {pe}: warning: a kernel has waited in the library for {} s; if what it waits for needs another \
         kernel's first launch, that never comes while CUDA loads lazily: set CUDA_MODULE_LOADING=EAGER",
        limit.as_secs_f64()
    ));
}

/// Relaxed: the bell orders `stop`.
pub fn take_turns(worker: &Worker, stop: &AtomicBool) -> Result<()> {
    ask_for_prompt_wakeups();
    let (bell, mut reader, mut busy_at) = (worker.address.bell(), RingReader::default(), Instant::now());
    let warn_after =
        worker.context.job().settings.peer_timeout.filter(|_| worker.device.gpu.capabilities.loads_lazily);
    let (started_at, next_look, waits_until) = (busy_at, busy_at, busy_at);
    let mut row = KernelRow { oldest: None, started_at, next_look, waits_until, warn_after, row: None };
    let mut checked_at = busy_at;
    loop {
        let (rings, watches_ring) = (bell.rings(), worker.watches_ring());
        if stop.load(Relaxed) {
            return Ok(());
        }
        let has_read = watches_ring && worker.read_ring(&mut reader);
        let mut machinery = locked(&worker.machinery);
        let (worked, now) = (worker.turn(&mut machinery)? || has_read, Instant::now());
        row.update(worker, &machinery, now);
        let is_idle = machinery.is_idle();
        drop(machinery);
        // The copy stream's entries too, which may have been left to a quiet.
        if watches_ring || !is_idle {
            worker.device.inbox.hurry()?;
        }
        if watches_ring && now - checked_at > HEALTH_CHECKS {
            checked_at = now;
            worker.device.inbox.check_health()?;
        }
        if worked {
            busy_at = now;
        } else if now - busy_at < LINGER {
            worker.context.job().progress()?;
            std::thread::yield_now();
        } else {
            bell.sleep(rings, (watches_ring || !is_idle).then(|| ((now - busy_at) / 8).min(LONGEST_SLEEP)));
        }
    }
}

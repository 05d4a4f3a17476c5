//! The proxy's state, and the turn that moves everything in it forward.

use super::commands::{entry_of, fill_in, operation_of};
use super::mail::{Address, Mail};
use super::pipeline::{Pipeline, Refusal};
use super::task::{Origin, Task, choose_path};
use super::{record::Record, server::Server};
use crate::context::Context;
use crate::job::wait::Awaited;
use oxshmem_base::codec::{Field, Reader};
use oxshmem_base::{bail, error::Result, os::locked};
use oxshmem_gpu::inbox::Work;
use oxshmem_gpu::operands::{Operation, Proxy};
use oxshmem_gpu::{Device, PoolBlock, layout, ring::Ring};
use oxshmem_node::operands::Completion;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// A program that runs further ahead than this waits.
const MOST_TASKS: u64 = 4096;
/// The room for a failing kernel's call, and for its text.
const TEXT_BYTES: usize = 512;

/// Set once a GPU's driver may have run its exit handlers, and freed the ring. Relaxed: it publishes nothing.
pub static IS_EXITING: AtomicBool = AtomicBool::new(false);

/// Tasks that no turn has taken yet.
#[derive(Default)]
struct Submitted {
    tasks: Vec<Task>,
    count: u64,
}

/// How far the ring has been read.
#[derive(Default)]
pub struct RingReader {
    tickets: u64,
    fences: u64,
    /// The number of the first task after the last fence.
    fenced_at: u64,
}

pub struct Machinery {
    pub pipeline: Pipeline,
    server: Server,
    mail: Mail,
}

impl Machinery {
    /// Whether it has nothing to poll for.
    pub fn is_idle(&self) -> bool {
        self.pipeline.outstanding().next().is_none() && self.server.is_idle() && self.mail.is_flushed()
    }
}

pub struct Worker {
    /// Any thread that waits for the proxy takes turns too, and so saves two wake-ups.
    pub machinery: Mutex<Machinery>,
    submitted: Mutex<Submitted>,
    /// How many tasks, and how many commands, are complete. A store releases what they fetched to whoever loads it.
    completed_tasks: AtomicU64,
    pub completed_commands: AtomicU64,
    needs_flush: bool,
    pub address: Arc<Address>,
    texts: PoolBlock,
    pub ring: Ring,
    pub device: Arc<Device>,
    pub context: Context,
}

impl Worker {
    pub fn new(
        context: &Context,
        device: &Arc<Device>,
        (ring, address): (Ring, Arc<Address>),
        needs_flush: bool,
    ) -> Result<Self> {
        let own_context = || Context::new(context.job.clone(), context.members.clone());
        let (pipeline, server) = (Pipeline::new(own_context(), device, needs_flush)?, Server::new(device)?);
        Ok(Self {
            machinery: Mutex::new(Machinery { pipeline, server, mail: Mail::new(address.clone()) }),
            submitted: Mutex::default(),
            completed_tasks: 0.into(),
            completed_commands: 0.into(),
            needs_flush,
            address,
            // SAFETY: the block is new and pinned.
            texts: unsafe { device.pinned_pool.take(2 * TEXT_BYTES)?.zeroed() },
            ring,
            device: device.clone(),
            context: own_context(),
        })
    }

    pub fn watches_ring(&self) -> bool {
        self.device.inbox.expects_waits() && !IS_EXITING.load(Relaxed)
    }

    /// Returns the task's number. `after` is given that, and returns [`Task::after`].
    fn add(
        &self,
        operation: Operation,
        origin: Option<Origin>,
        after: impl FnOnce(u64) -> u64,
    ) -> Result<u64> {
        let path = choose_path(self.context.job(), &self.device, operation, self.needs_flush)?;
        let submitted = &mut *locked(&self.submitted);
        let (number, after) = (submitted.count, after(submitted.count));
        // Programs count on their atomics to one PE staying in order, as they do on every other route.
        let after = if matches!(operation, Operation::Atomic { .. }) { number } else { after };
        submitted.tasks.push(Task { number, after, operation, path, origin });
        submitted.count += 1;
        Ok(number)
    }

    /// Turns the commands that kernels have posted into tasks; true if there were any.
    pub fn read_ring(&self, reader: &mut RingReader) -> bool {
        let before = reader.tickets;
        while let Some((command, payload)) = self.ring.command(reader.tickets) {
            if command.kind == layout::COMMAND_FAIL {
                let text = self.read_text(1, command.remote).unwrap_or("its arguments are wrong".into());
                self.fail_kernel(command.call, &fill_in(&text, [command.operand, command.compare]));
            }
            let origin = Some(Origin { ticket: reader.tickets, call: command.call });
            let after = |number| {
                if std::mem::replace(&mut reader.fences, command.fences) != command.fences {
                    reader.fenced_at = number;
                }
                if command.flags & layout::AFTER_EARLIER == 0 { reader.fenced_at } else { number }
            };
            let added = operation_of(&self.context, &self.device, &command, payload).and_then(|operation| {
                // Before the task, which a finalize may complete at once.
                self.context
                    .job
                    .observers
                    .call(entry_of(&operation), || drop(self.context.observe(&operation)));
                self.add(operation, origin, after)
            });
            added.unwrap_or_else(|cause| self.fail_kernel(command.call, &cause));
            reader.tickets += 1;
        }
        reader.tickets > before
    }

    /// A string in device memory, unless the device is too slow to copy it into room `index`.
    #[cold]
    fn read_text(&self, index: usize, source: usize) -> Option<String> {
        const PATIENCE: Duration = Duration::from_secs(5);
        let (inbox, dest) = (&self.device.inbox, self.texts.address().wrapping_add(index * TEXT_BYTES));
        let work = Work::Text { dest, source: source as *const u8, room: TEXT_BYTES - 1 };
        let (start, mut entries) = (Instant::now(), None);
        while source != 0 && start.elapsed() < PATIENCE {
            // SAFETY: a kernel has named the string, and the room outlives the job.
            entries = entries.or_else(|| unsafe { inbox.post(work, false) });
            if entries.is_some_and(|entries| inbox.finished() >= entries) {
                // SAFETY: the room's last byte stays zero.
                return Some(unsafe { std::ffi::CStr::from_ptr(dest.cast()) }.to_string_lossy().into_owned());
            }
            inbox.hurry().ok()?;
            std::thread::sleep(Duration::from_micros(100));
        }
        None
    }

    #[cold]
    fn fail_kernel(&self, call: usize, cause: &dyn std::fmt::Display) -> ! {
        self.context.job.fail(&self.read_text(0, call).unwrap_or("a kernel".into()), cause)
    }

    /// True if anything has moved. The inbox must be tended afterwards.
    pub fn turn(&self, Machinery { pipeline, server, mail }: &mut Machinery) -> Result<bool> {
        let (device, mut worked) = (&*self.device, false);
        pipeline.tasks.extend(locked(&self.submitted).tasks.drain(..));
        while let Some((pe, message)) = mail.receive() {
            // Answers are taken at once, since requests may wait for room.
            let (mut reader, mut has_requests) = (Reader::new(&message, &[]), false);
            while !reader.is_empty() {
                match Record::read(&mut reader) {
                    Some(Record::Done { id, data }) if pipeline.take_answer(device, pe, id, data) => {}
                    Some(Record::Done { .. }) | None => {
                        bail!(
                            "PE {pe} has sent a message that makes no sense; run one version of the library on all PEs"
                        )
                    }
                    Some(_) => has_requests = true,
                }
            }
            if has_requests {
                server.accept(pe, message);
            }
            worked = true;
        }
        worked |= server.turn(device, mail)?;
        let (mut tasks, mut commands) = (None, None);
        worked |= pipeline.turn(device, mail, |task| {
            tasks = Some(task.number + 1);
            commands = task.origin.map(|origin| origin.ticket + 1).or(commands);
        })?;
        match pipeline.refusal.take() {
            Some(Refusal(Task { origin: Some(origin), .. }, cause)) => self.fail_kernel(origin.call, &cause),
            Some(Refusal(_, cause)) => _ = device.keep_error::<()>(Err(cause)),
            None => {}
        }
        tasks.inspect(|&count| self.completed_tasks.store(count, Release));
        if let Some(count) = commands {
            self.ring.complete(count);
            self.completed_commands.store(count, Release);
        }
        mail.flush(self.context.job()).map(|()| worked)
    }

    /// Takes turns until `counter` has reached `count`.
    fn await_count(&self, counter: &AtomicU64, count: u64, pe: Option<usize>) -> Result<()> {
        let (job, mut outcome) = (self.context.job(), Ok(()));
        let is_reached = || counter.load(Acquire) >= count;
        if is_reached() {
            return self.device.check_error();
        }
        let oldest =
            || self.machinery.try_lock().ok()?.pipeline.outstanding().next().map(|task| task.operation.pe());
        let awaited = Awaited::Service(pe.or_else(oldest).unwrap_or(job.me));
        let help = || {
            while !is_reached() {
                let worked =
                    self.machinery.try_lock().map_or(Ok(false), |mut machinery| self.turn(&mut machinery))?;
                self.device.inbox.hurry()?;
                if !worked {
                    break;
                }
            }
            self.device.check_error()
        };
        job.wait(awaited, || {
            outcome = help();
            outcome.is_err() || is_reached()
        })?;
        // The last turn may have started work for others.
        if !self.machinery.try_lock().is_ok_and(|machinery| machinery.is_idle()) {
            self.wake();
        }
        outcome.and(self.device.check_error())
    }
}

impl Proxy for Worker {
    unsafe fn submit(&self, operation: Operation, completion: Completion) -> Result<()> {
        let count = self.add(operation, None, |_| 0)? + 1;
        // A wait that drags on sleeps longer than the proxy does.
        self.wake();
        let awaited = if completion == Completion::Local { count } else { count.saturating_sub(MOST_TASKS) };
        self.await_count(&self.completed_tasks, awaited, Some(operation.pe()))
    }

    fn complete(&self) -> Result<()> {
        let tickets = if self.watches_ring() { self.ring.tickets() } else { 0 };
        if self.completed_commands.load(Acquire) < tickets {
            self.wake();
            self.await_count(&self.completed_commands, tickets, None)?;
        }
        let count = locked(&self.submitted).count;
        self.await_count(&self.completed_tasks, count, None)
    }

    fn wake(&self) {
        self.address.bell().ring();
    }
}

//! The profiler: `SHMEM_PROFILE`. `oshprof` reads what it stores.
//!
//! As an [`Observer`] it hears of the calls that take the general path. [`quick`] records the others.

mod call_table;
mod clock;
mod file;
mod process_profile;
pub mod quick;
mod regions;
mod senders;
mod sync;
mod thread_profile;
mod threads;
mod timed_barrier;
mod timeline;
mod traffic;
mod wait_attribution;

use oxshmem_base::call::{Entry, local};
use oxshmem_base::error::Result;
use oxshmem_base::profile::format::Flow;
use oxshmem_engine::collective::Group;
use oxshmem_engine::context::Context;
use oxshmem_engine::job::Job;
use oxshmem_engine::observer::{Collective, DeviceOperation, Event, GroupRef, MailboxEvent, Observer, Shape};
use oxshmem_engine::runtime::{self, Runtime};
use oxshmem_node::memory::Symmetric;
use oxshmem_node::operands::AtomicOp;
use process_profile::ProcessProfile;
use std::path::Path;
use std::sync::OnceLock;
use sync::{Barrier, Barriers};
use thread_profile::ThreadProfile;

static PROCESS: OnceLock<ProcessProfile> = OnceLock::new();

pub struct Profiler {
    process: &'static ProcessProfile,
    barriers: Option<Box<Barriers>>,
}

impl Profiler {
    pub fn new(job: &Job, folder: &Path) -> Result<Self> {
        let process = match PROCESS.get() {
            Some(process) => process,
            None => ProcessProfile::create(job, folder).map(|process| PROCESS.get_or_init(|| process))?,
        };
        let ((old_pe, old_size), (pe, size)) = ((process.me, process.n_pes), (job.me, job.n_pes));
        if (old_pe, old_size) != (pe, size) {
            oxshmem_base::bail!(
                Setting,
                "this process has a profile as PE {old_pe} of {old_size}, and is now PE {pe} of {size}; \
                 profile one of the two jobs, by unsetting SHMEM_PROFILE for the other"
            );
        }
        Ok(Self { process, barriers: job.settings.profile_sync.then(Box::default) })
    }

    /// The PEs have just synchronized, so their timelines start together.
    pub fn start(&self) {
        self.process.edit_header(|header| {
            if header.start.get() == 0 {
                header.start.set(self.process.clock.now());
            }
            header.finished.set(0);
        });
        self.process.set_paused(false);
        threads::profile(self.process);
    }

    pub fn finish(&self) {
        let (process, profile) = (self.process, threads::profile(self.process));
        profile.leave();
        process.set_paused(true);
        profile.end_all_regions();
        profile.regions.settle(process.clock.now());
        process.edit_header(|header| {
            header.ticks_per_second.set(process.clock.measured_rate());
            header.finished.set(1);
        });
    }

    #[inline(never)]
    fn enter_slowly(&self, call: Entry) {
        if !self.process.is_paused() {
            threads::profile(self.process).enter(call);
        }
    }

    fn blocked(&self) {
        let Some(profile) = threads::existing(local::get()) else { return };
        profile.note_blocked();
        // SAFETY: the runtime owns this profiler.
        if let Some((runtime, row)) = unsafe { runtime::current() }.zip(profile.current_row()) {
            profile.senders.begin_blocking(&profile.regions, row, &runtime.job);
        }
    }

    /// `last` is a byte of the word that the target may be waiting on.
    #[inline(never)]
    fn write(&self, context: &Context, pe: usize, bytes: usize, last: Option<Symmetric>) {
        let profile = threads::profile(self.process);
        profile.note_transfer(pe, Flow::Sent, bytes as u64);
        if let Some(row) = profile.row_for_wait().filter(|row| profile.owes_note(row)) {
            profile.senders.leave_note(&profile.regions, row, context, pe, last);
        }
    }

    #[inline(never)]
    fn transfer(&self, pe: usize, flow: Flow, bytes: usize) {
        threads::profile(self.process).note_transfer(pe, flow, bytes as u64);
    }

    #[inline(never)]
    fn collective(&self, group: &Group, bytes: usize, to_each: usize) {
        threads::profile(self.process).note_collective(group, bytes as u64, to_each as u64);
    }

    #[inline(always)]
    fn collective_of_kind(&self, group: &Group, kind: Collective<'_>) {
        if let Collective::Alltoallv(blocks) = kind {
            return threads::profile(self.process).note_uneven_collective(group, blocks);
        }
        let (bytes, to_each) = volume(group, kind);
        self.collective(group, bytes, to_each)
    }

    #[cold]
    fn synchronize_before(&self, group: &Group, kind: Collective<'_>) {
        if let Some(barrier) = Barrier::before(group, kind) {
            self.synchronize(barrier);
        }
        if let Collective::DestroyTeam = kind {
            threads::profile(self.process).barrier_waits.borrow_mut().forget_group(group.id());
        }
    }

    #[inline(never)]
    fn synchronized_collective(&self, group: &Group, bytes: usize) {
        self.synchronize(Barrier::Full(group));
        self.collective(group, bytes, 0);
    }

    fn synchronize(&self, barrier: Barrier<'_>) {
        let Some(barriers) = &self.barriers else { return };
        // SAFETY: the runtime owns this profiler.
        let (runtime, profile) = (unsafe { runtime::current() }, threads::profile(self.process));
        let run = |runtime: &Runtime| barriers.run(runtime, profile, barrier);
        if let Some(Err(cause)) = runtime.map(run) {
            runtime::fail(profile.call().map_or("SHMEM_PROFILE_SYNC", Entry::name), &cause);
        }
    }

    /// The levels are those that the standard suggests.
    #[cold]
    fn control(&self, level: i32) {
        self.process.set_paused(level <= 0);
        if level == 2 {
            threads::profile(self.process).regions.settle(self.process.clock.now());
            self.process.flush();
        }
    }

    fn begin_region(&self, name: &[u8], team: Option<&Group>) -> Result<()> {
        let profile = threads::profile(self.process);
        // Threads and the turns of a parallel loop do not pair up between PEs.
        let team = team
            .filter(|_| self.barriers.is_some() && profile.is_main() && !self.process.openmp.in_parallel());
        self.at_region_edge(profile, team.map(|team| Barrier::Edge(team.id(), team.members())));
        profile.regions.begin(name, team.map(|team| (team.id(), team.members().clone())))
    }

    fn end_region(&self, name: &[u8]) -> Result<()> {
        let profile = threads::profile(self.process);
        let group = profile.regions.prepare_end(name)?;
        self.at_region_edge(profile, group.as_ref().map(|(id, members)| Barrier::Edge(*id, members)));
        profile.regions.end(&profile.timeline);
        Ok(())
    }

    /// A region's edge shows as a call only where there is a wait to record.
    #[inline(always)]
    fn at_region_edge(&self, profile: &ThreadProfile, barrier: Option<Barrier<'_>>) {
        match barrier {
            Some(barrier) => self.synchronize(barrier),
            None => profile.disregard_call(),
        }
    }
}

impl Observer for Profiler {
    fn entered(&self, call: Entry) {
        let profile = threads::existing(local::get()).filter(|_| !self.process.is_paused());
        if !profile.is_some_and(|profile| profile.enter_quickly(call)) {
            self.enter_slowly(call);
        }
    }

    fn left(&self, _: Entry) {
        if let Some(profile) = threads::existing(local::get()) {
            profile.leave();
        }
    }

    fn before(&self, event: &Event<'_>) {
        match *event {
            Event::Put(put) | Event::Accumulate(put, _) => {
                // A program may wait for the last word of a message.
                let bytes = put.shape.bytes();
                let last = matches!(put.shape, Shape::Contiguous(1..)).then(|| put.remote.plus(bytes - 1));
                self.write(put.context.get(), put.pe, bytes, last)
            }
            Event::Get(get) => self.transfer(get.pe, Flow::Fetched, get.shape.bytes()),
            Event::PutSignal { put, word, signal } => {
                let bytes = put.shape.bytes() + usize::from(signal.width);
                self.write(put.context.get(), put.pe, bytes, Some(word))
            }
            Event::Atomic { context, pe, word, atomic }
            | Event::FetchAtomic { context, pe, word, atomic, .. } => {
                let written = (atomic.op != AtomicOp::Fetch).then_some(word);
                self.write(context.get(), pe, atomic.width.into(), written)
            }
            Event::Wait(ref wait) if wait.blocks => {
                if let Some(profile) = threads::existing(local::get()) {
                    profile.senders.note_wait(&profile.regions, profile.current_row(), wait);
                }
            }
            Event::Collective { group, kind, .. } => {
                if self.barriers.is_some() {
                    self.synchronize_before(group.get(), kind);
                }
                self.collective_of_kind(group.get(), kind)
            }
            // A barrier ahead of it could hang the program, and its waiting shows in the request's call anyway.
            Event::CollectiveStarted { group, kind, .. } => self.collective_of_kind(group.get(), kind),
            Event::Heap { group, call } if call.synchronizes() => {
                self.synchronized_collective(group.get(), 0)
            }
            Event::Device { operation, pe, bytes } if bytes != 0 => match operation {
                DeviceOperation::Put | DeviceOperation::Atomic => self.transfer(pe, Flow::Sent, bytes),
                DeviceOperation::Get => self.transfer(pe, Flow::Fetched, bytes),
                _ => {}
            },
            // Each of these collectives ends with a barrier.
            Event::DeviceCollective { group, bytes, on_host_flags: true } => {
                self.synchronized_collective(group.get(), bytes)
            }
            Event::DeviceCollective { group, bytes, .. } => self.collective(group.get(), bytes, 0),
            Event::Mailbox(MailboxEvent::Pulled { pe, bytes }) => self.transfer(pe, Flow::Fetched, bytes),
            Event::Blocked => self.blocked(),
            Event::Control(level) => self.control(level),
            _ => {}
        }
    }

    fn accept(&self, event: &Event<'_>) -> Result<()> {
        match *event {
            Event::RegionBegins { name, team } => self.begin_region(name, team.map(GroupRef::get)),
            Event::RegionEnds(name) => self.end_region(name),
            _ => Ok(()),
        }
    }
}

/// The bytes of this PE's source (or the root's), and those of them that go to every member.
#[inline(always)]
fn volume(group: &Group, kind: Collective<'_>) -> (usize, usize) {
    let all_to_all = |block: usize| (block.saturating_mul(group.size()), block);
    match kind {
        Collective::Broadcast { len, root, .. } => (len, if root == group.rank() { len } else { 0 }),
        Collective::Collect { len } | Collective::Fcollect { block: len } => (len, len),
        Collective::Alltoall { block } => all_to_all(block),
        Collective::AlltoallStrided(shape) => all_to_all(shape.block.saturating_mul(shape.count)),
        Collective::Reduce { count, fold } | Collective::Scan { count, fold, .. } => {
            (count * fold.element, 0)
        }
        _ => (0, 0),
    }
}

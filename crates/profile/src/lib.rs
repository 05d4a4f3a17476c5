//! The profiler: `SHMEM_PROFILE`. `oshprof` reads what it stores.
//!
//! As an [`Observer`] it hears of the calls that take the general path. [`quick`] records the others.

mod blame;
mod book;
mod clock;
mod file;
mod peers;
pub mod quick;
mod regions;
mod rendezvous;
mod rows;
mod senders;
mod sheet;
mod sync;
mod threads;
mod timeline;

use book::Book;
use oxshmem_base::call::{Entry, local};
use oxshmem_base::error::Result;
use oxshmem_base::profile::format::Flow;
use oxshmem_engine::collective::Group;
use oxshmem_engine::context::Context;
use oxshmem_engine::job::Job;
use oxshmem_engine::observer::{Collective, DeviceOperation, Event, GroupRef, Observer, Shape};
use oxshmem_engine::runtime::{self, Runtime};
use oxshmem_node::memory::Symmetric;
use oxshmem_node::operands::AtomicOp;
use sheet::Sheet;
use std::path::Path;
use std::sync::OnceLock;
use sync::{Meeting, Meetings};

static BOOK: OnceLock<Book> = OnceLock::new();

pub struct Profiler {
    book: &'static Book,
    meetings: Option<Box<Meetings>>,
}

impl Profiler {
    pub fn new(job: &Job, folder: &Path) -> Result<Self> {
        let book = match BOOK.get() {
            Some(book) => book,
            None => Book::create(job, folder).map(|book| BOOK.get_or_init(|| book))?,
        };
        if (book.me, book.n_pes) != (job.me, job.n_pes) {
            oxshmem_base::bail!(
                Setting,
                "this process has a profile as PE {} of {}, and is now PE {} of {}; profile one of the two \
                 jobs, by unsetting SHMEM_PROFILE for the other",
                book.me,
                book.n_pes,
                job.me,
                job.n_pes
            );
        }
        Ok(Self { book, meetings: job.settings.profile_sync.then(Box::default) })
    }

    /// Every PE has just met, so their timelines start together.
    pub fn start(&self) {
        self.book.edit_header(|header| {
            if header.start.get() == 0 {
                header.start.set(self.book.clock.now());
            }
            header.finished.set(0);
        });
        self.book.set_paused(false);
        threads::sheet(self.book);
    }

    pub fn finish(&self) {
        let (book, sheet) = (self.book, threads::sheet(self.book));
        sheet.leave();
        book.set_paused(true);
        while sheet.end_region() {}
        sheet.regions.settle(book.clock.now());
        book.edit_header(|header| {
            header.ticks_per_second.set(book.clock.measured_rate());
            header.finished.set(1);
        });
    }

    #[inline(never)]
    fn enter_slowly(&self, call: Entry) {
        if !self.book.is_paused() {
            threads::sheet(self.book).enter(call);
        }
    }

    fn blocked(&self) {
        if let Some(sheet) = threads::issued(local::get()) {
            sheet.note_blocked();
            // SAFETY: the runtime owns this profiler.
            unsafe { runtime::current() }.inspect(|runtime| sheet.begin_blocking(&runtime.job));
        }
    }

    /// `last` is a byte of the word that the target may be waiting on.
    #[inline(never)]
    fn write(&self, context: &Context, pe: usize, bytes: usize, last: Option<Symmetric>) {
        let sheet = threads::sheet(self.book);
        sheet.note_transfer(pe, Flow::Sent, bytes as u64);
        if let Some(row) = sheet.row_for_wait().filter(|row| sheet.owes_note(row)) {
            sheet.leave_note(row, context, pe, last);
        }
    }

    #[inline(never)]
    fn transfer<const SENT: bool>(&self, pe: usize, bytes: usize) {
        let flow = if SENT { Flow::Sent } else { Flow::Fetched };
        match threads::issued(local::get()) {
            Some(sheet) => sheet.note_transfer(pe, flow, bytes as u64),
            None => self.first_transfer(pe, flow, bytes),
        }
    }

    #[cold]
    fn first_transfer(&self, pe: usize, flow: Flow, bytes: usize) {
        threads::sheet(self.book).note_transfer(pe, flow, bytes as u64);
    }

    #[inline(never)]
    fn collective(&self, group: &Group, bytes: usize, to_each: usize) {
        threads::sheet(self.book).note_collective(group, bytes as u64, to_each as u64);
    }

    #[cold]
    fn meet_before(&self, group: &Group, kind: Collective<'_>) {
        if let Some(meeting) = Meeting::before(group, kind) {
            self.meet(meeting);
        }
        if let Collective::DestroyTeam = kind {
            threads::sheet(self.book).forget_group(group.id());
        }
    }

    #[inline(never)]
    fn meet_for(&self, group: &Group, bytes: usize) {
        self.meet(Meeting::Needed(group));
        self.collective(group, bytes, 0);
    }

    fn meet(&self, meeting: Meeting<'_>) {
        let Some(meetings) = &self.meetings else { return };
        // SAFETY: the runtime owns this profiler.
        let (runtime, sheet) = (unsafe { runtime::current() }, threads::sheet(self.book));
        let hold = |runtime: &Runtime| meetings.hold(runtime, sheet, meeting);
        if let Some(Err(cause)) = runtime.map(hold) {
            runtime::fail(sheet.call().map_or("SHMEM_PROFILE_SYNC", Entry::name), &cause);
        }
    }

    /// The levels are those that the standard suggests.
    #[cold]
    fn control(&self, level: i32) {
        self.book.set_paused(level <= 0);
        if level == 2 {
            threads::sheet(self.book).regions.settle(self.book.clock.now());
            self.book.flush();
        }
    }

    fn begin_region(&self, name: &[u8], team: Option<&Group>) -> Result<()> {
        let sheet = threads::sheet(self.book);
        // Threads and the turns of a parallel loop do not pair up between PEs.
        let team =
            team.filter(|_| self.meetings.is_some() && sheet.is_main() && !self.book.openmp.in_parallel());
        self.at_edge(sheet, team.map(|team| Meeting::Optional(team.id(), team.members())));
        sheet.begin_region(name, team.map(|team| (team.id(), team.members().clone())))
    }

    fn end_region(&self, name: &[u8]) -> Result<()> {
        let sheet = threads::sheet(self.book);
        let meets = sheet.regions.prepare_end(name)?;
        self.at_edge(sheet, meets.as_ref().map(|(id, members)| Meeting::Optional(*id, members)));
        sheet.end_region();
        Ok(())
    }

    /// A region's edge shows as a call only where there is a wait to book.
    #[inline(always)]
    fn at_edge(&self, sheet: &Sheet, meeting: Option<Meeting<'_>>) {
        match meeting {
            Some(meeting) => self.meet(meeting),
            None => sheet.disregard_call(),
        }
    }
}

impl Observer for Profiler {
    fn entered(&self, call: Entry) {
        let sheet = threads::issued(local::get()).filter(|_| !self.book.is_paused());
        if !sheet.is_some_and(|sheet| sheet.enter_quickly(call)) {
            self.enter_slowly(call);
        }
    }

    fn left(&self, _: Entry) {
        if let Some(sheet) = threads::issued(local::get()) {
            sheet.leave();
        }
    }

    fn before(&self, event: &Event<'_>) {
        match *event {
            Event::Put(put) | Event::Accumulate(put, _) => {
                // A program may wait for the last word of a message.
                let last = if let Shape::Contiguous(len @ 1..) = put.shape {
                    Some(put.remote.plus(len - 1))
                } else {
                    None
                };
                self.write(put.context.get(), put.pe, put.shape.bytes(), last)
            }
            Event::Get(get) => self.transfer::<false>(get.pe, get.shape.bytes()),
            Event::PutSignal { put, word, signal } => self.write(
                put.context.get(),
                put.pe,
                put.shape.bytes() + usize::from(signal.width),
                Some(word),
            ),
            Event::Atomic { context, pe, word, atomic }
            | Event::FetchAtomic { context, pe, word, atomic, .. } => self.write(
                context.get(),
                pe,
                atomic.width.into(),
                (atomic.op != AtomicOp::Fetch).then_some(word),
            ),
            Event::Wait(ref wait) if wait.blocks => {
                if let Some(sheet) = threads::issued(local::get()) {
                    sheet.note_wait(wait);
                }
            }
            Event::Collective { group, kind, .. } => {
                if self.meetings.is_some() {
                    self.meet_before(group.get(), kind);
                }
                if let Collective::Alltoallv(blocks) = kind {
                    return threads::sheet(self.book).note_uneven_collective(group.get(), blocks);
                }
                let (bytes, to_each) = volume(group.get(), kind);
                self.collective(group.get(), bytes, to_each)
            }
            Event::Heap { group, call } if call.synchronizes() => self.meet_for(group.get(), 0),
            Event::Device { operation, pe, bytes } if bytes != 0 => match operation {
                DeviceOperation::Put | DeviceOperation::Atomic => self.transfer::<true>(pe, bytes),
                DeviceOperation::Get => self.transfer::<false>(pe, bytes),
                _ => {}
            },
            // Each of these collectives ends with a barrier.
            Event::DeviceCollective { group, bytes } => self.meet_for(group.get(), bytes),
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

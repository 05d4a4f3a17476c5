//! The table of waits: who waits for what, and where.
//!
//! A wait that drags on posts a [`Row`]. `oshrun` hears of it at once, because Ctrl-C leaves a PE no time
//! to answer questions. Under the checker the rows also lie in symmetric memory, where the PE that finds a
//! deadlock reads them.

use oxshmem_base::waits::row::{Row, table};

use crate::job::Job;
use oxshmem_base::call::{Entry, call_of_thread, note_call_of_thread};
use oxshmem_base::site::{Origin, Site, wrappers};
use oxshmem_base::waits::{ROW_BYTES, notice, row};
use oxshmem_base::{binding, error::Result, os::MutexGuard};
use oxshmem_node::operands::Completion;
use std::ffi::{c_char, c_void};
use std::sync::atomic::Ordering::Relaxed;
use std::{collections::BTreeMap, sync::Mutex, sync::atomic::AtomicPtr};

/// The latest call's name in a program without threads, where it saves a thread-local access.
/// Relaxed: it points to a constant.
static ONLY_CALL: AtomicPtr<c_char> = AtomicPtr::new(std::ptr::null_mut());

/// This PE's rows, by thread and by depth: a wait may wait for the network inside.
#[derive(Default)]
pub(crate) struct PostedRows(Mutex<BTreeMap<(i32, usize), Row>>);

impl PostedRows {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<(i32, usize), Row>> {
        oxshmem_base::os::locked(&self.0)
    }

    pub fn has_thread(&self, thread: i32) -> bool {
        self.lock().keys().any(|key| key.0 == thread)
    }
}

impl Job {
    #[inline(always)]
    fn notes_calls_by_thread(&self) -> bool {
        self.observers.any() || self.threaded.load(Relaxed)
    }

    /// Remembers the call that begins, in case it comes to wait.
    #[inline(always)]
    pub fn note_call(&self, call: Entry) {
        if self.notes_calls_by_thread() {
            note_call_of_thread(call);
        } else {
            ONLY_CALL.store(call.name_id() as *mut c_char, Relaxed);
        }
    }

    fn current_call(&self) -> Option<Entry> {
        if self.notes_calls_by_thread() {
            return call_of_thread();
        }
        let name = ONLY_CALL.load(Relaxed);
        // SAFETY: the pointer is the name of an entry.
        (!name.is_null()).then(|| unsafe { Entry::from_raw(name, Site::UNKNOWN) })
    }

    fn change_rows(&self, change: impl FnOnce(&mut BTreeMap<(i32, usize), Row>)) {
        let mut rows = self.waiting.blocked.rows.lock();
        change(&mut rows);
        let bytes = Row::encode_all(rows.values(), ROW_BYTES - 1);
        notice::send(self.me, self.n_pes, &bytes);
        if self.settings.check {
            let room = self.memory.in_heap(self.memory.layout.checker.start).here();
            // SAFETY: the room holds the bytes and an end mark. Others read it only once every PE is stuck.
            unsafe {
                room.copy_from(bytes.as_ptr(), bytes.len());
                room.add(bytes.len()).write(row::END);
            }
        }
    }

    /// Every PE's rows as a table. It needs the checker.
    pub(super) fn gather_waits(&self) -> Result<String> {
        let room = self.memory.in_heap(self.memory.layout.checker.start);
        let rows_of = |pe| {
            let mut bytes = vec![0u8; ROW_BYTES];
            // SAFETY: both sides hold `ROW_BYTES`, and the get is over when it returns.
            unsafe {
                match self.memory.on(pe, room)? {
                    Some(there) => bytes.as_mut_ptr().copy_from(there, ROW_BYTES),
                    None => {
                        let from = oxshmem_net::Target { pe, place: room.place(), blocker: self };
                        let channel = self.network().default_channel();
                        channel.get(from, bytes.as_mut_ptr(), ROW_BYTES, Completion::Local)?;
                    }
                }
            }
            Ok(Row::decode_all(&bytes))
        };
        Ok(table(&(0..self.n_pes).map(rows_of).collect::<Result<Vec<_>>>()?))
    }
}

/// One wait's row, which stays up until this is dropped.
pub(crate) struct Posted<'a> {
    job: &'a Job,
    key: (i32, usize),
    row: Row,
}

impl<'a> Posted<'a> {
    pub fn new(job: &'a Job) -> Self {
        let call = job.current_call();
        let site = match call.map(|call| call.site) {
            // The stack of an exit leads into the loader.
            _ if call.is_some_and(|call| call.name() == "exit") => Origin::Unknown,
            None | Some(Site::UNKNOWN) => binding::site().map_or_else(caller_on_stack, Site::origin),
            Some(site) => site.origin(),
        };
        let mut posted = Self::of_thread(job, call.map_or("the library", Entry::name));
        posted.row.site = site;
        posted
    }

    /// A row of this thread's that has no place in the program.
    pub fn of_thread(job: &'a Job, call: &str) -> Self {
        let (call, site, thread) = (call.to_owned(), Origin::Unknown, oxshmem_base::os::threads::own_id());
        let depth = job.waiting.blocked.rows.lock().keys().filter(|key| key.0 == thread).count();
        Self {
            job,
            key: (thread, depth),
            row: Row { call, site, object: Origin::Unknown, awaited: String::new() },
        }
    }

    /// `awaited` follows the name of the variable at `object`, if there is one.
    pub fn show(&mut self, object: Option<usize>, awaited: String) {
        let (object, awaited) = match object.map(|address| (address, Site::return_address(address).origin()))
        {
            Some((address, Origin::Unknown)) => (Origin::Unknown, format!("{address:#x} {awaited}")),
            Some((_, origin)) => (origin, awaited),
            None => (Origin::Unknown, awaited),
        };
        if (&object, &awaited) != (&self.row.object, &self.row.awaited) {
            (self.row.object, self.row.awaited) = (object, awaited);
            self.job.change_rows(|rows| _ = rows.insert(self.key, self.row.clone()));
        }
    }
}

impl Drop for Posted<'_> {
    fn drop(&mut self) {
        self.job.change_rows(|rows| _ = rows.remove(&self.key));
    }
}

/// The first return address outside this library and its wrappers. Without tools, no call notes its site.
fn caller_on_stack() -> Origin {
    let module_of = |site: Site| match site.origin() {
        Origin::Code { module, .. } => Some(module),
        _ => None,
    };
    let module_with = |function: *const c_void| module_of(Site::return_address(function as usize));
    let own = module_with(caller_on_stack as *const c_void);
    // Linked statically, the library has no edge, and the first other module is the C library.
    if own == std::fs::canonicalize("/proc/self/exe").ok() {
        return Origin::Unknown;
    }
    let frames = wrappers::stack().into_iter().map(|frame| frame.site);
    let mut inside = frames.skip_while(|&frame| module_of(frame) != own);
    let outside = inside.find(|&frame| module_of(frame) != own && !wrappers::is_in_wrapper(frame));
    // The library's own threads start in the C library.
    let outside =
        outside.filter(|&frame| module_of(frame) != module_with(libc::pthread_create as *const c_void));
    outside.map_or(Origin::Unknown, Site::origin)
}

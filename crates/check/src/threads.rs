//! Thread levels. This library serves any thread, so using more than was asked for is a warning.

use crate::Checker;
use oxshmem_base::call::Entry;
use oxshmem_base::error::Result;
use oxshmem_base::values::ThreadLevel;
use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// A number that no other thread of this process has had. It is not 0.
#[inline]
pub fn this_thread() -> u64 {
    // Relaxed: it only counts.
    static NEXT: AtomicU64 = AtomicU64::new(1);
    thread_local!(static NUMBER: Cell<u64> = const { Cell::new(0) });
    NUMBER.with(|number| {
        if number.get() == 0 {
            number.set(NEXT.fetch_add(1, Relaxed));
        }
        number.get()
    })
}

// All relaxed: they guard no data.
#[derive(Default)]
pub struct Threads {
    /// The one that called init.
    first: AtomicU64,
    /// Whether the program named a level. After a plain `shmem_init` the level is the library's choice.
    named: AtomicBool,
    serialized: AtomicBool,
    /// Any thread may call, or the program has been told that it does so without leave.
    unlimited: AtomicBool,
    /// At the serialized level: the thread that is in a call, or 0.
    inside: AtomicU64,
}

impl Threads {
    pub fn start(&self) {
        self.first.store(this_thread(), Relaxed);
    }

    pub fn is_first(&self) -> bool {
        self.first.load(Relaxed) == this_thread()
    }

    pub fn asked_for(&self, level: ThreadLevel) {
        self.named.fetch_or(crate::current_call().name() != "shmem_init", Relaxed);
        self.unlimited.fetch_or(level == ThreadLevel::Multiple, Relaxed);
        self.serialized.fetch_or(level == ThreadLevel::Serialized, Relaxed);
    }

    #[inline]
    pub fn left(&self) {
        if self.serialized.load(Relaxed) {
            self.inside.store(0, Relaxed);
        }
    }
}

impl Checker {
    #[inline]
    pub(super) fn check_thread(&self, call: Entry) -> Result<()> {
        let threads = &self.threads;
        // The program learns there that any thread may call, or hands its code to a stream's thread.
        let allows_threads = || ["shmem_query_thread", "shmemx_call_on_stream"].contains(&call.name());
        let mistake = if threads.unlimited.load(Relaxed) {
            return Ok(());
        } else if threads.named.load(Relaxed) && allows_threads() {
            threads.unlimited.store(true, Relaxed);
            return Ok(());
        } else if threads.serialized.load(Relaxed) {
            if [0, this_thread()].contains(&threads.inside.swap(this_thread(), Relaxed)) {
                return Ok(());
            }
            "two threads are in the library at once, but the program asked for SHMEM_THREAD_SERIALIZED"
        } else if threads.is_first() {
            return Ok(());
        } else {
            "this thread did not call init, and the program asked for no thread level that lets it call"
        };
        if call.name().starts_with("shmem_query_") || call.name().starts_with("shmemx_region") {
            return Ok(());
        }
        self.with(|books| {
            // From now on, the search for a deadlock must count with threads.
            books.job().threaded.store(true, Relaxed);
            if threads.unlimited.swap(true, Relaxed) || !threads.named.load(Relaxed) {
                return Ok(());
            }
            books.warn(
                "thread level",
                format_args!("{mistake}; ask shmem_init_thread for SHMEM_THREAD_MULTIPLE"),
            )
        })
    }
}

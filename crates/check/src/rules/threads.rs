//! Thread levels. This library serves any thread, so using more than was asked for is a warning.

use crate::Checker;
use crate::callers::this_thread;
use oxshmem_base::call::Entry;
use oxshmem_base::error::Result;
use oxshmem_base::values::ThreadLevel;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

// All relaxed: they guard no data.
#[derive(Default)]
pub struct ThreadLevels {
    /// The one that called init.
    first: AtomicU64,
    /// Whether the program named a level. After a plain `shmem_init` the level is the library's choice.
    named: AtomicBool,
    serialized: AtomicBool,
    /// Any thread may call, or the program has been told that it does so unasked.
    unlimited: AtomicBool,
    /// At the serialized level: the thread that is in a call, or 0.
    inside: AtomicU64,
}

impl ThreadLevels {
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
    pub(crate) fn check_thread(&self, call: Entry) -> Result<()> {
        let threads = &self.threads;
        // The program learns there that any thread may call, or hands its code to a stream's thread.
        let allows_threads = || ["shmem_query_thread", "shmemx_call_on_stream"].contains(&call.name());
        let mistake = if threads.unlimited.load(Relaxed) {
            return Ok(());
        } else if call.name().starts_with("kernel_") {
            // The library's thread carries these out, but a kernel may end a wait as a thread would.
            return self.note(|state| state.job().threaded.store(true, Relaxed));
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
        self.with(|state| {
            // From now on, the search for a deadlock must count with threads.
            state.job().threaded.store(true, Relaxed);
            if threads.unlimited.swap(true, Relaxed) || !threads.named.load(Relaxed) {
                return Ok(());
            }
            let text = format!("{mistake}; ask shmem_init_thread for SHMEM_THREAD_MULTIPLE");
            state.warn("thread level", text)
        })
    }
}

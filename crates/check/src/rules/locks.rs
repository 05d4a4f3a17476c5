//! Locks: who holds which, and the order that they give.

use crate::callers::this_thread;
use crate::footprint::Footprint;
use crate::state::State;
use oxshmem_base::bail;
use oxshmem_base::error::Result;
use oxshmem_engine::context::watch::Watchable;
use oxshmem_engine::observer::LockCall;
use oxshmem_node::memory::Symmetric;

impl State {
    pub fn before_lock(&mut self, call: LockCall, word: Symmetric) -> Result<()> {
        self.inside("the lock", Footprint::at(word.here(), size_of::<u64>()))?;
        let place = word.place().0;
        if call == LockCall::Clear {
            self.locks.remove(&place);
            self.complete_default_context()?;
            return self.recorder().map_or(Ok(()), |recorder| recorder.release_lock(place));
        }
        match self.locks.get(&place) {
            Some(&(thread, taker)) if thread == this_thread() => bail!(
                "this PE already holds the lock, from {}; locks are not recursive, so clear it first",
                self.callers.describe(taker)
            ),
            Some(_) => self.warn(
                "lock of another thread",
                "another thread of this PE holds the lock; a lock belongs to the PE, so let threads take turns by a mutex",
            )?,
            None => {}
        }
        // SAFETY: the word is symmetric and aligned.
        let value = unsafe { u64::observe(word.here().cast()) };
        if value != 0 && !oxshmem_engine::lock::is_in_use(value) {
            let text = format!("the lock starts as {value}; set it to 0 on every PE before its first use");
            self.warn("lock value", text)?;
        }
        Ok(())
    }

    pub fn after_lock(&mut self, call: LockCall, word: Symmetric, taken: bool) -> Result<()> {
        if call == LockCall::Clear || !taken {
            return Ok(());
        }
        self.locks.insert(word.place().0, (this_thread(), self.caller));
        self.heard_from_peer();
        self.recorder().map_or(Ok(()), |recorder| recorder.acquire_lock(word.place().0))
    }
}

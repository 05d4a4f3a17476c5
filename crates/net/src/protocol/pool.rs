//! A PE's channels: the one that serves its peers, and those that it hands to contexts.
//!
//! A context's worker may cost a socket in each peer, which no PE can refuse. So the job agrees on the least
//! number of them that any PE can afford.

use super::{channel::BatchChannel, directory, dispatcher::Dispatcher, link_table::LinkTable};
use crate::{exit, fabric::Fabric};
use oxshmem_base::os::locked;
use std::sync::{Arc, Mutex, OnceLock};

/// The most workers for contexts. Further contexts share them.
pub const MOST_CHANNELS: usize = 64;

pub struct ChannelPool<F: Fabric> {
    /// It serves the other PEs, and is the default context's channel.
    pub service: Arc<BatchChannel<F>>,
    /// Filled from the front. A channel that no context holds is free for the next.
    others: [OnceLock<Arc<BatchChannel<F>>>; MOST_CHANNELS],
    /// Whether a worker could not be had, so that none is tried for again.
    exhausted: Mutex<bool>,
}

impl<F: Fabric> ChannelPool<F> {
    pub fn new(service: Arc<BatchChannel<F>>) -> Self {
        Self { service, others: [const { OnceLock::new() }; MOST_CHANNELS], exhausted: Mutex::new(false) }
    }

    pub fn others(&self) -> impl Iterator<Item = &Arc<BatchChannel<F>>> {
        self.others.iter().map_while(OnceLock::get)
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<BatchChannel<F>>> {
        std::iter::once(&self.service).chain(self.others())
    }

    /// A channel of the context's own if there is room for one, else the least used.
    pub fn open(&self) -> Arc<BatchChannel<F>> {
        let (mut exhausted, shared) = (locked(&self.exhausted), &self.service.shared);
        let least_used = self.others().min_by_key(|channel| Arc::strong_count(channel));
        let count = self.others().count();
        if count < shared.most_channels
            && !*exhausted
            && least_used.is_none_or(|channel| Arc::strong_count(channel) > 1)
        {
            // The program may have opened files, or lowered its limit, since init.
            let worker = (shared.fabric.affordable_workers() > 0).then(|| shared.fabric.create_worker());
            let dispatch = |(worker, address): (_, Vec<u8>)| {
                let links =
                    LinkTable::new(shared, count as u32 + 1, directory::wrap(shared.uses_rma, &address))?;
                Dispatcher::new(shared.clone(), worker, links)
            };
            if let Some(Ok(dispatcher)) = worker.map(|worker| worker.and_then(dispatch)) {
                return self.others[count].get_or_init(|| BatchChannel::new(dispatcher)).clone();
            }
            *exhausted = true;
        }
        least_used.unwrap_or(&self.service).clone()
    }
}

impl<F: Fabric> exit::Locks for ChannelPool<F> {
    fn await_each(&self, await_free: &dyn Fn(&dyn Fn() -> bool)) {
        self.all().for_each(|channel| await_free(&|| channel.try_lock().is_some()));
    }

    fn has_contexts(&self) -> bool {
        self.others().next().is_some()
    }
}

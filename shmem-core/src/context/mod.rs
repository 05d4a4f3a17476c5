//! Contexts: RMA, atomics, signals and ordering. A context checks the arguments and picks the route.

mod atomics;
mod rma;
pub mod watch;

pub use rma::not_null;

use crate::error::Result;
use crate::job::Job;
use crate::members::Members;
use crate::memory::Symmetric;
use crate::transport::{Channel, Target, shm};
use std::sync::{Arc, OnceLock};

pub struct Context {
    job: Arc<Job>,
    /// PE numbers given to this context are ranks among these.
    members: Members,
    /// `None` for the default context. Others open their channel when they first need one.
    own_channel: Option<OnceLock<Arc<dyn Channel>>>,
}

/// The way to one PE's copy of an object.
enum Route<'a> {
    Mapped(*mut u8),
    Network(&'a dyn Channel, Target<'a>),
}

impl Context {
    pub fn default_of(job: Arc<Job>) -> Self {
        Self { members: Members::first(job.n_pes), job, own_channel: None }
    }

    pub fn new(job: Arc<Job>, members: Members) -> Self {
        Self { job, members, own_channel: Some(OnceLock::new()) }
    }

    pub fn job(&self) -> &Job {
        &self.job
    }

    pub fn members(&self) -> &Members {
        &self.members
    }

    #[inline]
    fn route(&self, pe: usize, object: Symmetric) -> Result<Route<'_>> {
        if let Some(address) = self.job.memory.on(pe, object)? {
            return Ok(Route::Mapped(address));
        }
        let channel = match (self.open_channel(), &self.own_channel) {
            (Some(channel), _) => channel,
            (None, own) => {
                let opened = self.job.network().open_channel()?;
                &**own.as_ref().expect("the default channel is always open").get_or_init(|| opened)
            }
        };
        Ok(Route::Network(channel, Target { pe, place: object.place(), blocker: &*self.job }))
    }

    #[inline]
    fn open_channel(&self) -> Option<&dyn Channel> {
        match &self.own_channel {
            None => self.job.network.as_ref().map(|network| network.default_channel()),
            Some(own) => own.get().map(|channel| &**channel),
        }
    }

    #[inline]
    pub fn fence(&self) {
        shm::order_stores();
        if let Some(channel) = self.open_channel() {
            channel.fence();
        }
    }

    #[inline]
    pub fn quiet(&self) -> Result<()> {
        shm::complete_stores();
        self.quiet_network()
    }

    /// The part of a quiet that a barrier needs: its own flags already publish this PE's stores.
    #[inline]
    pub fn quiet_network(&self) -> Result<()> {
        self.open_channel().map_or(Ok(()), |channel| channel.quiet(None, &*self.job))
    }

    pub fn quiet_pes(&self, ranks: &[i32]) -> Result<()> {
        let pes = ranks.iter().map(|&rank| self.members.resolve("target PE", rank));
        shm::complete_stores();
        match self.open_channel() {
            Some(channel) => channel.quiet(Some(&pes.collect::<Result<Vec<_>>>()?), &*self.job),
            None => pes.into_iter().try_for_each(|pe| pe.map(drop)),
        }
    }
}

//! Contexts: RMA, atomics, signals and ordering. A context checks the arguments and picks the route.

mod atomics;
pub mod deferred;
pub mod grid;
pub mod indexed;
mod rma;
pub mod transfer;
pub mod watch;

use crate::{job::Job, job::served::Served, observer::ContextRef, observer::Event};
use oxshmem_base::{error::Result, members::Members};
use oxshmem_net::{Channel, PollReason, Target};
use oxshmem_node::{memory::Symmetric, shm};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

pub struct Context {
    pub(crate) job: Arc<Job>,
    id: u64,
    /// PE numbers given to this context are ranks among these.
    pub(crate) members: Members,
    /// `None` for the default context. Others open their channel when they first need one.
    own_channel: Option<OnceLock<Arc<dyn Channel>>>,
    /// In a job with a device: the channel's fences, and those whose earlier operations are known to be complete.
    /// Relaxed: a program that relies on another thread's fence has synchronized with it.
    fences: [AtomicU64; 2],
}

/// The way to one PE's copy of an object.
pub(crate) enum Route<'a> {
    Mapped(*mut u8),
    /// A neighbour's private static data.
    Served(Served<'a>),
    Network(&'a dyn Channel, Target<'a>),
}

impl<'a> ContextRef<'a> {
    #[inline]
    pub fn get(self) -> &'a Context {
        self.0.downcast_ref().expect("only `for_event` makes one")
    }
}

impl Context {
    #[inline(always)]
    pub fn for_event(&self) -> ContextRef<'_> {
        ContextRef(self)
    }

    pub fn default_of(job: Arc<Job>) -> Self {
        Self { members: Members::first(job.n_pes), job, id: 0, own_channel: None, fences: Default::default() }
    }

    pub fn new(job: Arc<Job>, members: Members) -> Self {
        // Relaxed: it only counts.
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        Self {
            job,
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            members,
            own_channel: Some(OnceLock::new()),
            fences: Default::default(),
        }
    }

    /// The last use of a context that the program asked for.
    pub fn retire(&self) -> Result<()> {
        self.quiet()?;
        self.job.observers.raise(|| Event::ContextDestroyed(self.for_event()));
        Ok(())
    }

    /// 0 for the default context. No two others in a process ever have the same.
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn job(&self) -> &Job {
        &self.job
    }

    pub fn members(&self) -> &Members {
        &self.members
    }

    #[inline(always)]
    pub(crate) fn route(&self, pe: usize, object: Symmetric) -> Result<Route<'_>> {
        if let Some(address) = self.job.memory.on(pe, object)? {
            return Ok(Route::Mapped(address));
        }
        if let Some(served) = self.job.served(pe, object.place()) {
            return Ok(Route::Served(served));
        }
        Ok(Route::Network(self.channel()?, Target { pe, place: object.place(), blocker: &*self.job }))
    }

    #[inline(always)]
    pub(crate) fn channel(&self) -> Result<&dyn Channel> {
        Ok(match (self.open_channel(), &self.own_channel) {
            (Some(channel), _) => channel,
            (None, own) => {
                let opened = self.job.network().open_channel()?;
                &**own.as_ref().expect("the default channel is always open").get_or_init(|| opened)
            }
        })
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
        let _observed = self.job.observers.during(|| Event::Fence(self.for_event()));
        self.job.device.order();
        self.fence_unobserved();
    }

    /// A fence among the library's own transfers.
    #[inline]
    pub fn fence_unobserved(&self) {
        shm::order_stores();
        if let Some(channel) = self.open_channel() {
            channel.fence();
            if self.job.device.get().is_some() {
                self.fences[0].fetch_add(1, Ordering::Relaxed);
            }
        }
    }

    /// Completes what the channel had before its last fence.
    pub(crate) fn complete_before_fences(&self) -> Result<()> {
        let [fences, completed] = self.fences.each_ref().map(|count| count.load(Ordering::Relaxed));
        if completed < fences {
            self.quiet_channel()?;
            self.fences[1].fetch_max(fences, Ordering::Relaxed);
        }
        Ok(())
    }

    #[inline]
    pub fn quiet(&self) -> Result<()> {
        let _observed = self.job.observers.during(|| Event::Quiet { context: self.for_event(), ranks: None });
        shm::complete_stores();
        self.quiet_for_program(None)
    }

    /// A quiet of the library's own transfers.
    #[inline]
    pub fn quiet_unobserved(&self) -> Result<()> {
        shm::complete_stores();
        self.quiet_network()
    }

    /// A quiet for a tool's own transfers. It does not wait for the GPU's proxy, which calls the tools itself.
    pub fn quiet_on_host(&self) -> Result<()> {
        shm::complete_stores();
        self.quiet_channel()
    }

    /// The part of a quiet that a barrier needs: its own flags already publish this PE's stores.
    #[inline]
    pub fn quiet_network(&self) -> Result<()> {
        self.job.device.complete()?;
        self.quiet_channel()
    }

    /// [`Self::quiet_network`], without the transfers that a GPU carries out.
    #[inline]
    pub(crate) fn quiet_channel(&self) -> Result<()> {
        self.open_channel().map_or(Ok(()), |channel| channel.quiet(None, &*self.job).map(drop))
    }

    /// Programs poll with a quiet, so one that has nothing to complete serves the network.
    #[inline]
    fn quiet_for_program(&self, pes: Option<&[usize]>) -> Result<()> {
        self.job.device.complete()?;
        if !self.open_channel().map_or(Ok(false), |channel| channel.quiet(pes, &*self.job))? {
            self.job.poll_network(PollReason::EmptyQuiet)?;
        }
        Ok(())
    }

    pub fn quiet_pes(&self, ranks: &[i32]) -> Result<()> {
        let pes = ranks.iter().map(|&rank| self.members.resolve("target PE", rank));
        pes.clone().try_for_each(|pe| pe.map(drop))?;
        let _observed =
            self.job.observers.during(|| Event::Quiet { context: self.for_event(), ranks: Some(ranks) });
        shm::complete_stores();
        let pes: Vec<_> = if self.job.network.is_some() { pes.flatten().collect() } else { Vec::new() };
        self.quiet_for_program(Some(&pes))
    }
}

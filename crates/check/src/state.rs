//! What the checker knows about this PE, and how it warns.

use crate::callers::{Callers, Traits, this_thread};
use crate::contexts::Contexts;
use crate::footprint::Footprint;
use crate::objects::Objects;
use crate::race::{RaceCheck, recorder::Recorder};
use crate::regions::RegionNesting;
use crate::scratch::Scratch;
use oxshmem_base::bail;
use oxshmem_base::call::Entry;
use oxshmem_base::error::Result;
use oxshmem_base::os::host::fingerprint;
use oxshmem_base::waits::list_pes;
use oxshmem_engine::collective::Group;
use oxshmem_engine::context::Context;
use oxshmem_engine::job::Job;
use oxshmem_engine::runtime::Runtime;
use oxshmem_node::memory::Access;
use rustc_hash::{FxHashMap, FxHashSet};
use std::fmt::Display;

pub struct State {
    pub scratch: Scratch,
    pub callers: Callers,
    pub objects: Objects,
    pub contexts: Contexts,
    pub races: Option<RaceCheck>,
    pub regions: RegionNesting,
    /// By place: the thread that holds each lock, and its call.
    pub locks: FxHashMap<u64, (u64, u32)>,
    /// By group: the call that is in a collective there.
    pub collectives: FxHashMap<u64, u32>,
    /// The call that is being checked.
    pub caller: u32,
    first_thread: u64,
    pub has_threads: bool,
    warned: FxHashSet<(&'static str, u32)>,
}

pub fn say(pe: usize, call: Entry, kind: &str, text: &dyn Display) {
    oxshmem_base::os::say(&format!("oxshmem: PE {pe}: {}: {kind}: {text}", call.describe()));
}

impl State {
    pub fn new(runtime: &Runtime) -> Self {
        let scratch = Scratch(runtime.context.clone());
        Self {
            races: RaceCheck::new(&scratch),
            scratch,
            regions: RegionNesting::new(),
            callers: Callers::default(),
            objects: Objects::new(),
            contexts: Contexts::new(runtime.shared.group()),
            locks: FxHashMap::default(),
            collectives: FxHashMap::default(),
            caller: 0,
            first_thread: this_thread(),
            has_threads: false,
            warned: FxHashSet::default(),
        }
    }

    #[inline]
    pub fn begin(&mut self, call: Entry) {
        self.caller = self.callers.number(call);
        self.has_threads |= this_thread() != self.first_thread;
    }

    #[inline]
    pub fn job(&self) -> &Job {
        self.scratch.context().job()
    }

    #[inline]
    pub fn traits(&self) -> Traits {
        self.callers.traits(self.caller)
    }

    /// `None` while there is nothing to record. The audit that ends a pause orders all that came before
    /// it, unless another thread acts meanwhile.
    #[inline]
    pub fn recorder(&mut self) -> Option<&mut Recorder> {
        let recorder = &mut self.races.as_mut()?.recorder;
        (self.has_threads || !recorder.is_paused()).then_some(recorder)
    }

    /// This PE has heard from another, which may prove that a put has arrived.
    #[inline]
    pub fn heard_from_peer(&mut self) {
        self.races.iter_mut().for_each(|races| races.busy.forget_sources());
    }

    /// See [`Contexts::check_use`].
    #[inline]
    pub fn use_context(&mut self, context: &Context) -> Result<bool> {
        Ok(context.id() != 0 && self.contexts.check_use(context.id(), &self.callers, self.caller)?)
    }

    /// Reports what this library allows and the standard does not: once in the job for each `topic` and site.
    #[cold]
    pub fn warn(&mut self, topic: &'static str, text: impl Display) -> Result<()> {
        let call = self.callers.entry(self.caller);
        // A program that calls through our own binding runs on no other library.
        if !call.site.is_text()
            && self.warned.insert((topic, self.caller))
            && self.scratch.claim(fingerprint((topic, call.name(), call.site.origin())))?
        {
            say(self.job().me, call, "warning", &text);
        }
        Ok(())
    }

    /// Checks that symmetric bytes lie inside one object.
    #[inline]
    pub fn inside(&mut self, role: &str, bytes: Footprint) -> Result<()> {
        if bytes.is_empty() {
            return Ok(());
        }
        self.objects.contain(self.scratch.context().job(), &self.callers, role, bytes.extent())
    }

    /// Checks that `pe` has the object that `bytes` lie in.
    #[inline]
    pub fn on_member(&self, role: &str, bytes: Footprint, pe: usize) -> Result<()> {
        let address = bytes.extent().start;
        match self.objects.owners(address) {
            Some(owners) if owners.rank_of(pe).is_none() => bail!(
                "{role} is {}, which is on {} and not on PE {pe}; aim only at the members of its team",
                self.objects.describe(&self.callers, address),
                list_pes(owners.iter())
            ),
            _ => Ok(()),
        }
    }

    /// Another team may have a block at the same address, so the members' hashes can be equal all the same.
    pub fn on_members(&self, role: &str, bytes: Footprint, group: &Group) -> Result<()> {
        if bytes.is_empty() || self.objects.owners(bytes.extent().start).is_none() {
            return Ok(());
        }
        group.members().iter().try_for_each(|pe| self.on_member(role, bytes, pe))
    }

    /// [`Self::inside`], and that they are aligned for the routine's type.
    #[inline]
    pub fn elements(&mut self, role: &str, bytes: Footprint) -> Result<()> {
        self.inside(role, bytes)?;
        self.aligned(role, bytes)
    }

    /// Whether their start is. A constant counts.
    pub fn is_symmetric(&self, bytes: Footprint) -> bool {
        self.job().memory.find(bytes.extent().start as *const u8, 1, Access::Read).is_some()
    }

    #[inline]
    pub fn aligned(&mut self, role: &str, bytes: Footprint) -> Result<()> {
        let (start, alignment) = (bytes.extent().start, self.traits().alignment);
        let is_aligned = start & (alignment - 1) == 0 || bytes.is_empty();
        if is_aligned { Ok(()) } else { self.misaligned(role, start, alignment) }
    }

    #[cold]
    fn misaligned(&mut self, role: &str, address: u64, alignment: u64) -> Result<()> {
        let object = self.objects.describe(&self.callers, address);
        let text = format!(
            "{role} is {object}, which is not aligned to {alignment} bytes; use a mem routine, or align it"
        );
        // Complex numbers go by the 64-bit and 128-bit routines everywhere, and are aligned to half of that.
        if address.is_multiple_of(8) || (self.traits().sized && alignment == 8 && address.is_multiple_of(4)) {
            self.warn("alignment", text)
        } else {
            bail!("{text}")
        }
    }
}

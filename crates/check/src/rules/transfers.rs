//! Puts, gets, atomics and their ordering.

use crate::footprint::Footprint;
use crate::race::busy::BusyBuffer;
use crate::race::record::{CompletedBy, Family, Kind, LoggedAccess};
use crate::state::State;
use oxshmem_base::bail;
use oxshmem_base::error::Result;
use oxshmem_engine::context::Context;
use oxshmem_engine::observer::{Shape, TransferEvent};
use oxshmem_node::memory::{Access, Symmetric};
use oxshmem_node::operands::{Atomic, AtomicOp, Completion, Strided};
use std::cell::Cell;

/// When an atomic's old value comes back.
#[derive(Clone, Copy, PartialEq)]
pub enum Fetch {
    Nothing,
    Now,
    Later(*mut u8),
}

/// What the rows or blocks of one call have in common.
#[derive(Clone, Copy, Default)]
pub struct BlockSeries {
    pub in_one_object: bool,
    pub request: Option<u64>,
    /// The first row's addresses on the remote and the local side.
    pub first: Option<[u64; 2]>,
}

thread_local!(pub static SERIES: Cell<BlockSeries> = const { Cell::new(BlockSeries { in_one_object: false, request: None, first: None }) });

/// The bytes of `dest` and of `source`.
#[inline]
fn footprints(shape: Shape, dest: *const u8, source: *const u8) -> [Footprint; 2] {
    match shape {
        Shape::Contiguous(len) => [dest, source].map(|first| Footprint::at(first, len)),
        Shape::Strided(shape) => Footprint::of_both(shape, dest, source),
    }
}

impl State {
    /// `kind` is what happens to the remote side.
    pub fn transfer(
        &mut self,
        transfer: TransferEvent<'_>,
        kind: Kind,
        signal: Option<Symmetric>,
    ) -> Result<()> {
        let access = if kind == Kind::Read { Access::Read } else { Access::Write };
        let (TransferEvent { pe, remote, local, shape, completion, .. }, context) =
            (transfer, transfer.context.get());
        let of_shared_team = self.use_context(context)?;
        let (roles, local_access, [there, here]) = match access {
            Access::Write => (["dest", "source"], Access::Read, footprints(shape, remote.here(), local)),
            Access::Read => {
                let [here, there] = footprints(shape, local, remote.here());
                (["source", "dest"], Access::Write, [there, here])
            }
        };
        self.elements(roles[0], there)?;
        if !there.is_empty() {
            self.on_member(roles[0], there, pe)?;
        }
        let blocks = SERIES.get();
        if blocks.in_one_object {
            let first = blocks.first.unwrap_or([there, here].map(|side| side.extent().start));
            SERIES.set(BlockSeries { first: Some(first), ..blocks });
            self.inside(roles[0], there.reaching(first[0]))?;
            if self.job().memory.find(first[1] as *const u8, 1, Access::Write).is_some() {
                self.inside(roles[1], here.reaching(first[1]))?;
            }
        }
        if let Shape::Strided(shape) = shape {
            self.check_strides(shape)?;
        }
        if pe == self.job().me && there.overlap(&here).is_some() {
            if there != here {
                bail!("dest overlaps source, and the target is this PE; copy through a buffer");
            }
            if self.traits().standard {
                self.warn("onto itself", "dest is source, and the target is this PE; leave this PE out")?;
            }
        }
        let signal = signal.map(|word| (word, Footprint::at(word.here(), size_of::<u64>())));
        if let Some((_, word)) = signal {
            self.inside("sig_addr", word)?;
            self.on_member("sig_addr", word, pe)?;
            if word.overlap(&there).is_some() {
                bail!("sig_addr lies inside dest; give the signal a word of its own");
            }
        }
        let context = context.id() as u32;
        let request = self.races.as_mut().zip(blocks.request);
        let request = request.map(|(races, request)| races.requests.context_of(request, context, pe));
        let deferred = completion == Completion::Deferred || self.traits().non_blocking || request.is_some();
        let ends_with = request.unwrap_or(context);
        let own = self.local_buffer(roles[1], here, local_access, deferred.then_some((ends_with, pe)))?;

        let (caller, me) = (self.caller, self.job().me);
        let Some(recorder) = self.recorder() else { return Ok(()) };
        recorder.tick();
        let completed_by = match access {
            Access::Write => CompletedBy::Delivery,
            Access::Read if deferred => CompletedBy::Quiet,
            Access::Read => CompletedBy::Return,
        };
        let (there, context) =
            (there.placed(remote), if access == Access::Read { ends_with } else { context });
        let follows_fences = kind != Kind::Read;
        let mut data =
            LoggedAccess { context, completed_by, follows_fences, ..LoggedAccess::new(there, kind, caller) };
        let mut written = [there; 2];
        if let Some((word, bytes)) = signal {
            written[1] = bytes.placed(word);
            let kind = Kind::Atomic { writes: true, family: Family { floating: false, of_shared_team } };
            recorder.access(pe, LoggedAccess { footprint: written[1], kind, ..data })?;
            data.signal = word.place().0;
        }
        if !there.is_empty() {
            recorder.access(pe, data)?;
        }
        if let Some(own) = own.filter(|&own| (me, own) != (pe, there)) {
            recorder.access(me, LoggedAccess::new(own, local_access.into(), caller))?;
        }
        if access == Access::Write {
            recorder.release(context, pe, &written[..1 + usize::from(signal.is_some())])
        } else {
            Ok(())
        }
    }

    pub fn check_strides(&mut self, shape: Strided) -> Result<()> {
        let Strided { block, dest_stride, source_stride, .. } = shape;
        if dest_stride.min(source_stride) >= block as isize || shape.is_empty() || !self.traits().standard {
            return Ok(());
        }
        let text = format!(
            "the strides are {dest_stride} bytes in dest and {source_stride} in source, for blocks of \
             {block}; the standard needs each to be at least one block"
        );
        self.warn("strides", text)
    }

    /// Checks a buffer of the caller's. With `until`, it stays busy until a quiet of that context and PE.
    /// Returns its places if it is symmetric.
    #[inline]
    pub fn local_buffer(
        &mut self,
        role: &str,
        footprint: Footprint,
        access: Access,
        until: Option<(u32, usize)>,
    ) -> Result<Option<Footprint>> {
        if footprint.is_empty() {
            return Ok(None);
        }
        let symmetric = self.job().memory.find(footprint.extent().start as *const u8, 1, Access::Write);
        if symmetric.is_some() {
            self.inside(role, footprint)?;
        }
        if let Some(races) = &mut self.races {
            let conflict = races.busy.conflict_with(footprint, access);
            if let Some((context, pe)) = until {
                races.busy.add(BusyBuffer { footprint, access, context, pe, caller: self.caller });
            }
            conflict.map_or(Ok(()), |conflict| self.report_busy(role, access, conflict))?;
        }
        Ok(symmetric.map(|first| footprint.placed(first)))
    }

    /// Logs this call's accesses to this PE's own memory.
    pub fn log_own(&mut self, accesses: &[(Footprint, Access)]) -> Result<()> {
        let (me, caller) = (self.job().me, self.caller);
        self.recorder().into_iter().for_each(|recorder| recorder.tick());
        for &(bytes, access) in accesses {
            let places = self.local_buffer("its buffer", bytes, access, None)?;
            if let Some((places, recorder)) = places.zip(self.recorder()) {
                recorder.access(me, LoggedAccess::new(places, access.into(), caller))?;
            }
        }
        Ok(())
    }

    pub fn atomic(
        &mut self,
        context: &Context,
        pe: usize,
        word: Symmetric,
        atomic: Atomic,
        fetch: Fetch,
    ) -> Result<()> {
        let family = Family { of_shared_team: self.use_context(context)?, floating: self.traits().floating };
        let bytes = Footprint::at(word.here(), atomic.width.into());
        self.inside("dest", bytes)?;
        self.on_member("dest", bytes, pe)?;
        if let Fetch::Later(fetched) = fetch {
            let fetched = Footprint::at(fetched, atomic.width.into());
            if pe == self.job().me && fetched.overlap(&bytes).is_some() {
                bail!("fetch overlaps dest, and the target is this PE; fetch into another variable");
            }
            self.local_buffer("fetch", fetched, Access::Write, Some((context.id() as u32, pe)))?;
        }

        let caller = self.caller;
        let Some(recorder) = self.recorder() else { return Ok(()) };
        let (writes, context, bytes) =
            (atomic.op != AtomicOp::Fetch, context.id() as u32, bytes.placed(word));
        let completed_by = match fetch {
            Fetch::Now => CompletedBy::Return,
            _ if writes => CompletedBy::Delivery,
            _ => CompletedBy::Quiet,
        };
        recorder.tick();
        let access = LoggedAccess::new(bytes, Kind::Atomic { writes, family }, caller);
        let follows_fences = completed_by != CompletedBy::Quiet;
        recorder.access(pe, LoggedAccess { context, completed_by, follows_fences, ..access })?;
        if let Fetch::Later(_) = fetch {
            recorder.fetches_later(context, pe, word.place().0);
        }
        if writes { recorder.release(context, pe, &[bytes]) } else { Ok(()) }
    }

    pub fn fetched(&mut self, context: &Context, pe: usize, word: Symmetric) -> Result<()> {
        self.heard_from_peer();
        self.recorder().map_or(Ok(()), |recorder| recorder.fetched(context.id() as u32, pe, word.place().0))
    }

    pub fn fence(&mut self, context: &Context) -> Result<()> {
        self.use_context(context)?;
        self.recorder().map_or(Ok(()), |recorder| recorder.fence(context.id() as u32))
    }

    /// Follows a quiet. `ranks` have been checked.
    pub fn quiet(&mut self, context: &Context, ranks: Option<&[i32]>) -> Result<()> {
        let chosen = |pe| {
            ranks.is_none_or(|ranks| ranks.iter().any(|&rank| context.members().pe(rank as usize) == pe))
        };
        self.races.as_mut().map_or(Ok(()), |races| races.quiet(context.id() as u32, chosen))
    }

    /// For a call that is about to do the same, but whose order others learn of first.
    pub fn complete_default_context(&mut self) -> Result<()> {
        let scratch = self.scratch.clone();
        scratch.context().quiet_on_host()?;
        self.quiet(scratch.context(), None)
    }
}

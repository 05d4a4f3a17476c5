//! Persistent plans.

use crate::call::{call, check_lengths, check_pe, refusal, runtime};
use crate::section::Pairing;
use crate::span::one_word;
use crate::{Comparison, Pod, Result, Section, Signal, Span, Stream, World};
use oxshmem_engine::context::deferred::{self, Wait};
use oxshmem_engine::plan::{self, Draft};
use oxshmem_engine::stream::{self, Op};
use oxshmem_node::operands::Way;
use std::{cell::Cell, ffi::CStr, marker::PhantomData, sync::Arc};

/// A [`Plan`] that is being described; see [`World::plan`]. PE numbers are the world's.
pub struct PlanBuilder<'buffers> {
    draft: Draft,
    world: &'buffers World,
}

/// Transfers, signals and waits whose addresses and routes are worked out once, to be started many times. A start
/// makes every transfer, in no set order, then sends every signal, then waits.
///
/// It borrows its arrays:
///
/// ```compile_fail,E0505
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let (array, mut builder) = (world.array::<u8>(2).unwrap(), world.plan());
/// builder.put(Span::of(&array[..1]), Span::of(&array[1..]), 0).unwrap();
/// let plan = builder.commit().unwrap();
/// drop(array);
/// plan.start();
/// ```
pub struct Plan<'buffers> {
    inner: Arc<plan::Plan>,
    /// The stream that has its latest start. Starts must not overlap.
    stream: Cell<Option<Arc<stream::Stream>>>,
    buffers: PhantomData<&'buffers World>,
}

impl World {
    /// Begins a plan. Its buffers are spans, and so may be on a GPU.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let (data, arrived) = (world.array::<usize>(2)?, world.array::<u64>(1)?);
    /// let (mut builder, right) = (world.plan(), (world.pe() + 1) % world.size());
    /// builder.put(Span::of(&data[1..]), Span::of(&data[..1]), right)?;
    /// builder.signal(Span::of(&arrived), Signal::Add(1), 0, right)?;
    /// builder.wait_until(Span::of(&arrived), Comparison::GreaterOrEqual, 1, 1)?;
    /// let plan = builder.commit()?;
    /// for step in 0..3 {
    ///     data[0].set(step);
    ///     plan.start();
    ///     assert_eq!(data[1].get(), step);
    ///     world.barrier();
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    pub fn plan(&self) -> PlanBuilder<'_> {
        PlanBuilder { draft: Draft::new(runtime().context.clone()), world: self }
    }
}

impl<'buffers> PlanBuilder<'buffers> {
    /// Adds a copy from this PE's `source` to `pe`'s `dest`, which has the same length.
    #[track_caller]
    pub fn put<T: Pod>(
        &mut self,
        dest: Span<'buffers, T>,
        source: Span<'buffers, T>,
        pe: usize,
    ) -> Result<()> {
        self.add_whole(c"PlanBuilder::put", Way::Put, [dest, source], pe)
    }

    /// Adds a copy from `pe`'s `source` to this PE's `dest`, which has the same length.
    #[track_caller]
    pub fn get<T: Pod>(
        &mut self,
        dest: Span<'buffers, T>,
        source: Span<'buffers, T>,
        pe: usize,
    ) -> Result<()> {
        self.add_whole(c"PlanBuilder::get", Way::Get, [dest, source], pe)
    }

    /// [`put`](Self::put), between sections.
    #[track_caller]
    pub fn put_section<T: Pod>(
        &mut self,
        dest: Span<'buffers, T>,
        to: &Section,
        source: Span<'buffers, T>,
        from: &Section,
        pe: usize,
    ) -> Result<()> {
        self.add(c"PlanBuilder::put_section", Way::Put, (dest, to), (source, from), pe)
    }

    /// [`get`](Self::get), between sections.
    #[track_caller]
    pub fn get_section<T: Pod>(
        &mut self,
        dest: Span<'buffers, T>,
        to: &Section,
        source: Span<'buffers, T>,
        from: &Section,
        pe: usize,
    ) -> Result<()> {
        self.add(c"PlanBuilder::get_section", Way::Get, (dest, to), (source, from), pe)
    }

    /// Adds an update of `pe`'s `word`. Its value grows by `step` at each start after the first.
    #[track_caller]
    pub fn signal(&mut self, word: Span<'buffers, u64>, signal: Signal, step: u64, pe: usize) -> Result<()> {
        const NAME: &CStr = c"PlanBuilder::signal";
        let (word, pe) = (one_word(NAME, word)?, check_pe(NAME, pe, self.world.size())?);
        call(NAME, |_| self.draft.signal(deferred::Signal { word, update: signal.update(), pe }, step));
        Ok(())
    }

    /// Adds a wait on this PE's `word`. Its `value` grows by `step` at each start after the first.
    #[track_caller]
    pub fn wait_until(
        &mut self,
        word: Span<'buffers, u64>,
        comparison: Comparison,
        value: u64,
        step: u64,
    ) -> Result<()> {
        const NAME: &CStr = c"PlanBuilder::wait_until";
        let wait = Wait::on_signal(one_word(NAME, word)?, comparison, value);
        call(NAME, |_| self.draft.wait(wait, step));
        Ok(())
    }

    /// Ends the description.
    #[track_caller]
    pub fn commit(self) -> Result<Plan<'buffers>> {
        const NAME: &CStr = c"PlanBuilder::commit";
        let plan = call(NAME, |_| Ok(self.draft.commit())).map_err(|cause| refusal(NAME, cause))?;
        Ok(Plan { inner: Arc::new(plan), stream: Cell::new(None), buffers: PhantomData })
    }

    #[track_caller]
    fn add_whole<T: Pod>(
        &mut self,
        name: &'static CStr,
        way: Way,
        [dest, source]: [Span<'buffers, T>; 2],
        pe: usize,
    ) -> Result<()> {
        check_lengths(name, dest.len(), source.len())?;
        let whole = Section::from(0..dest.len());
        self.add(name, way, (dest, &whole), (source, &whole), pe)
    }

    #[track_caller]
    fn add<T: Pod>(
        &mut self,
        name: &'static CStr,
        way: Way,
        (dest, to): (Span<'buffers, T>, &Section),
        (source, from): (Span<'buffers, T>, &Section),
        pe: usize,
    ) -> Result<()> {
        let pairing = Pairing::new(name, (dest.elements(), to), (source.elements(), from))?;
        let pe = check_pe(name, pe, self.world.size())?;
        call(name, |_| pairing.each_transfer(way, pe, |transfer| self.draft.transfer(transfer)));
        Ok(())
    }
}

impl Plan<'_> {
    /// Returns once the sources are free, the gets are filled and the waits are met. The puts and signals complete as
    /// the default context's do. If a stream had the last start, it is synchronized first.
    #[inline]
    #[track_caller]
    pub fn start(&self) {
        call(c"Plan::start", |_| {
            self.stream.take().map_or(Ok(()), |stream| stream.synchronize())?;
            // SAFETY: the plan borrows its buffers and the world, and stays on one thread. No stream is running it.
            unsafe { self.inner.start() }
        })
    }
}

impl<'buffers> Stream<'buffers> {
    /// Enqueues a start of `plan`. If another stream had its last start, that is synchronized first.
    #[track_caller]
    pub fn start(&self, plan: &'buffers Plan<'_>) {
        const NAME: &CStr = c"Stream::start";
        if let Some(other) = plan.stream.replace(Some(self.inner.clone()))
            && !Arc::ptr_eq(&other, &self.inner)
        {
            call(NAME, |_| other.synchronize());
        }
        // SAFETY: the plan's buffers outlast its borrow, and no other stream is running it.
        unsafe { self.enqueue(NAME, Op::Plan(plan.inner.clone())) }
    }
}

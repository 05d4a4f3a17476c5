//! Stream-ordered communication.

use crate::call::{call, check_lengths, check_pe, refusal, runtime};
use crate::collective_buffers::check_blocks;
use crate::section::Pairing;
use crate::span::{check_apart, one_word};
use crate::{Comparison, Place, Pod, Reduction, Result, Section, Signal, Span, Team, World};
use oxshmem_engine::context::deferred::{self, Transfer, Wait};
use oxshmem_engine::stream::{self, Collective, Movement, Op, State};
use oxshmem_engine::{collective::Group, fold::Fold, runtime};
use oxshmem_node::operands::Way;
use std::ffi::{CStr, c_void};
use std::{marker::PhantomData, sync::Arc};

/// A queue of operations that run in order, apart from the thread that fills it; see [`World::stream`].
/// PE numbers and collectives are the world's, but see [`for_team`](Self::for_team). `'buffers` is the borrow of what the operations use, which outlasts them.
///
/// ```compile_fail,E0597
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// world.stream(Place::Host, |stream| {
///     let short_lived = world.array::<u8>(1).unwrap();
///     stream.put(Span::of(&short_lived), Span::of(&short_lived), 0).unwrap();
/// });
/// ```
///
/// A callback cannot start collectives:
///
/// ```compile_fail,E0277
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// world.stream(Place::Host, |stream| stream.call(|| world.barrier()));
/// ```
pub struct Stream<'buffers> {
    /// The members of its collectives, among which its PE numbers count.
    group: Arc<Group>,
    pub(super) inner: Arc<stream::Stream>,
    invariant: PhantomData<&'buffers mut &'buffers World>,
}

/// Runs what is pending, also on a panic. The closure never owns it, so cannot forget it.
struct Closing(Arc<stream::Stream>);

impl Drop for Closing {
    fn drop(&mut self) {
        call(c"World::stream", |runtime| {
            self.0.synchronize().and_then(|()| runtime.streams.destroy(&self.0))
        });
    }
}

impl World {
    /// Makes a stream for `work` to fill, and then waits until all of it has run. On the host the stream is
    /// a thread, and callbacks stand for kernels. What it has put is completed as the default context's puts are.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let (data, ready) = (world.array::<f32>(2)?, world.array::<u64>(1)?);
    /// let (outbox, inbox, right) = (&data[..1], &data[1..], (world.pe() + 1) % world.size());
    /// world.stream(Place::Host, |stream| {
    ///     stream.call(|| outbox[0].set(1.5));
    ///     stream.put(Span::of(inbox), Span::of(outbox), right)?;
    ///     stream.signal(Span::of(&ready), Signal::Set(1), right)?;
    ///     stream.wait_until(Span::of(&ready), Comparison::Equal, 1)
    /// })??;
    /// assert_eq!(inbox[0].get(), 1.5);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn stream<'buffers, R>(
        &'buffers self,
        place: Place,
        work: impl FnOnce(&Stream<'buffers>) -> R,
    ) -> Result<R> {
        const NAME: &CStr = c"World::stream";
        let inner = call(NAME, |runtime| {
            Ok(match place {
                Place::Host => runtime.streams.create_host(&runtime.context),
                Place::Device => runtime.streams.create_on_device(&runtime.context),
            })
        })
        .map_err(|cause| refusal(NAME, cause))?;
        let _closing = Closing(inner.clone());
        Ok(work(&Stream { group: runtime().world.share_group(), inner, invariant: PhantomData }))
    }
}

impl<'buffers> Stream<'buffers> {
    /// The same stream, with the PE numbers and the collectives of `team`. To enqueue on it after
    /// [`World::stream`] has returned ends the job.
    pub fn for_team(&self, team: &'buffers Team<'_>) -> Self {
        Self { group: team.inner().share_group(), inner: self.inner.clone(), invariant: PhantomData }
    }

    fn world_pe(&self, name: &CStr, pe: usize) -> Result<i32> {
        check_pe(name, pe, self.group.size()).map(|_| self.group.members().pe(pe) as i32)
    }

    /// # Safety
    /// What `op` uses stays valid for `'buffers`.
    #[track_caller]
    pub(super) unsafe fn enqueue(&self, name: &'static CStr, op: Op) {
        // SAFETY: the stream has run `op` before `'buffers` ends, and racing accesses only give wrong values.
        call(name, |_| unsafe { self.inner.enqueue(name, op) });
    }

    #[track_caller]
    fn transfer<T: Pod>(
        &self,
        name: &'static CStr,
        way: Way,
        [dest, source]: [Span<'buffers, T>; 2],
        pe: usize,
    ) -> Result<()> {
        check_lengths(name, dest.len(), source.len())?;
        let pe = self.world_pe(name, pe)?;
        let transfer = Transfer::contiguous(way, dest.first(), source.first(), dest.bytes(), pe);
        // SAFETY: both spans have this length and this lifetime.
        unsafe { self.enqueue(name, Op::Transfer(transfer)) };
        Ok(())
    }

    /// Enqueues a copy from this PE's `source` to `pe`'s `dest`.
    #[track_caller]
    pub fn put<T: Pod>(&self, dest: Span<'buffers, T>, source: Span<'buffers, T>, pe: usize) -> Result<()> {
        self.transfer(c"Stream::put", Way::Put, [dest, source], pe)
    }

    /// Enqueues a copy from `pe`'s `source` to this PE's `dest`.
    #[track_caller]
    pub fn get<T: Pod>(&self, dest: Span<'buffers, T>, source: Span<'buffers, T>, pe: usize) -> Result<()> {
        self.transfer(c"Stream::get", Way::Get, [dest, source], pe)
    }

    /// [`put`](Self::put), between sections.
    #[track_caller]
    pub fn put_section<T: Pod>(
        &self,
        dest: Span<'buffers, T>,
        to: &Section,
        source: Span<'buffers, T>,
        from: &Section,
        pe: usize,
    ) -> Result<()> {
        self.transfer_sections(c"Stream::put_section", Way::Put, (dest, to), (source, from), pe)
    }

    /// [`get`](Self::get), between sections.
    #[track_caller]
    pub fn get_section<T: Pod>(
        &self,
        dest: Span<'buffers, T>,
        to: &Section,
        source: Span<'buffers, T>,
        from: &Section,
        pe: usize,
    ) -> Result<()> {
        self.transfer_sections(c"Stream::get_section", Way::Get, (dest, to), (source, from), pe)
    }

    #[track_caller]
    fn transfer_sections<T: Pod>(
        &self,
        name: &'static CStr,
        way: Way,
        (dest, to): (Span<'buffers, T>, &Section),
        (source, from): (Span<'buffers, T>, &Section),
        pe: usize,
    ) -> Result<()> {
        let pairing = Pairing::new(name, (dest.elements(), to), (source.elements(), from))?;
        let pe = self.world_pe(name, pe)?;
        call(name, |_| {
            // SAFETY: each side is inside its span, which outlasts the stream.
            pairing.each_transfer(way, pe, |row| unsafe { self.inner.enqueue(name, Op::Transfer(row)) })
        });
        Ok(())
    }

    /// Enqueues an update of `pe`'s `word`, which arrives after this stream's earlier puts to `pe`.
    #[track_caller]
    pub fn signal(&self, word: Span<'buffers, u64>, signal: Signal, pe: usize) -> Result<()> {
        const NAME: &CStr = c"Stream::signal";
        let (word, pe) = (one_word(NAME, word)?, self.world_pe(NAME, pe)?);
        // SAFETY: the span has this lifetime.
        unsafe { self.enqueue(NAME, Op::Signal(deferred::Signal { word, update: signal.update(), pe })) };
        Ok(())
    }

    /// Holds the stream until this PE's `word` compares so with `value`.
    #[track_caller]
    pub fn wait_until(&self, word: Span<'buffers, u64>, comparison: Comparison, value: u64) -> Result<()> {
        const NAME: &CStr = c"Stream::wait_until";
        let wait = Wait::on_signal(one_word(NAME, word)?, comparison, value);
        // SAFETY: the span has this lifetime.
        unsafe { self.enqueue(NAME, Op::Wait(wait)) };
        Ok(())
    }

    /// Enqueues a [`quiet`](crate::Context::quiet) of the default context.
    #[track_caller]
    pub fn quiet(&self) {
        // SAFETY: it uses no buffer.
        unsafe { self.enqueue(c"Stream::quiet", Op::Quiet) };
    }

    /// Collective: enqueues a [`Team::barrier`]. Collectives run in the order of their calls, on or off streams.
    #[track_caller]
    pub fn barrier(&self) {
        // SAFETY: it uses no buffer.
        unsafe { self.enqueue(c"Stream::barrier", Op::Collective(self.group.clone(), Collective::Barrier)) };
    }

    /// Collective: enqueues a [`Team::sync`].
    #[track_caller]
    pub fn sync(&self) {
        // SAFETY: it uses no buffer.
        unsafe { self.enqueue(c"Stream::sync", Op::Collective(self.group.clone(), Collective::Sync)) };
    }

    /// Collective: enqueues a [`Team::broadcast`].
    #[track_caller]
    pub fn broadcast<T: Pod>(&self, buffer: Span<'buffers, T>, root: usize) -> Result<()> {
        const NAME: &CStr = c"Stream::broadcast";
        let movement =
            Movement::Broadcast { len: buffer.bytes(), root: check_pe(NAME, root, self.group.size())? };
        // SAFETY: the span has this length.
        unsafe { self.collective(NAME, [buffer; 2], true, movement) }
    }

    /// Collective: enqueues a [`Team::all_gather`].
    #[track_caller]
    pub fn all_gather<T: Pod>(&self, dest: Span<'buffers, T>, source: Span<'buffers, T>) -> Result<()> {
        const NAME: &CStr = c"Stream::all_gather";
        check_lengths(NAME, dest.len(), source.len().saturating_mul(self.group.size()))?;
        // SAFETY: the lengths were checked.
        unsafe { self.collective(NAME, [dest, source], false, Movement::Fcollect(source.bytes())) }
    }

    /// Collective: enqueues a [`Team::all_to_all`].
    #[track_caller]
    pub fn all_to_all<T: Pod>(&self, dest: Span<'buffers, T>, source: Span<'buffers, T>) -> Result<()> {
        const NAME: &CStr = c"Stream::all_to_all";
        check_blocks(NAME, dest.len(), source.len(), self.group.size())?;
        // SAFETY: the lengths were checked.
        unsafe {
            self.collective(
                NAME,
                [dest, source],
                false,
                Movement::Alltoall(source.bytes() / self.group.size()),
            )
        }
    }

    /// Collective: enqueues a [`Team::reduce`].
    #[track_caller]
    pub fn reduce<T: Pod, O: Reduction<T>>(
        &self,
        dest: Span<'buffers, T>,
        source: Span<'buffers, T>,
        _: O,
    ) -> Result<()> {
        const NAME: &CStr = c"Stream::reduce";
        check_lengths(NAME, dest.len(), source.len())?;
        // SAFETY: the lengths were checked.
        unsafe {
            self.collective(NAME, [dest, source], true, Movement::Reduce(dest.len(), Fold::of::<T, O>()))
        }
    }

    /// # Safety
    /// The spans are as long as `movement` needs.
    #[track_caller]
    unsafe fn collective<T: Pod>(
        &self,
        name: &'static CStr,
        both: [Span<'buffers, T>; 2],
        in_place: bool,
        movement: Movement,
    ) -> Result<()> {
        check_apart(name, both, in_place)?;
        let [dest, source] = both.map(|span| span.first() as usize);
        let op = Op::Collective(self.group.clone(), Collective::Moving { dest, source, movement });
        // SAFETY: the spans have this lifetime, and the caller vouches for their lengths.
        unsafe { self.enqueue(name, op) };
        Ok(())
    }

    /// Enqueues a callback, which runs on another thread.
    #[track_caller]
    pub fn call(&self, callback: impl FnOnce() + Send + 'buffers) {
        type Callback<'a> = Box<dyn FnOnce() + Send + 'a>;
        // An unwind that the panic hook misses would end the worker, and the stream would never finish.
        let callback: Callback<'buffers> = Box::new(|| {
            if std::panic::catch_unwind(std::panic::AssertUnwindSafe(callback)).is_err() {
                runtime::fail("Stream::call", &"the callback panicked; catch the panic inside it");
            }
        });
        // SAFETY: only the lifetime changes, and the callback has run and is gone before `'buffers` ends.
        unsafe {
            let callback = std::mem::transmute::<Callback<'buffers>, Callback<'static>>(callback);
            self.enqueue(c"Stream::call", Op::Call(callback));
        }
    }

    /// Blocks until everything enqueued so far has run.
    #[track_caller]
    pub fn synchronize(&self) {
        call(c"Stream::synchronize", |_| self.inner.synchronize());
    }

    /// Whether everything enqueued so far has run.
    #[track_caller]
    pub fn is_idle(&self) -> bool {
        call(c"Stream::is_idle", |_| self.inner.state()) == State::Idle
    }

    /// The `CUstream` or `hipStream_t`, on which kernels can be launched; `None` on the host.
    pub fn handle(&self) -> Option<*mut c_void> {
        self.inner.device_handle().map(|handle| handle as *mut c_void)
    }
}

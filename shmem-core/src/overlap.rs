//! Non-blocking collectives.

use crate::call::{call, check_lengths, check_pe, runtime};
use crate::collective_buffers::{Dest, Elements, Source, check_blocks, check_usable};
use crate::{Pod, Reduction, Result, Team};
use oxshmem_base::{call::Entry, site::Site};
use oxshmem_engine::collective::{Operation, Started, Uneven, Work};
use oxshmem_engine::{fold::Fold, observer::Event};
use oxshmem_node::operands::RootDest;
use std::panic::Location;
use std::{
    cell::RefCell, collections::BTreeMap, ffi::CStr, marker::PhantomData, mem::MaybeUninit, sync::Arc,
};

/// Starts collectives that go on while the program computes; see [`Team::overlap`]. `'buffers` is the borrow of
/// their buffers, which outlasts it.
///
/// A buffer cannot be touched while its collective may be running, even if the request is forgotten:
///
/// ```compile_fail,E0503
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let mut sum = [1.0];
/// world.team().overlap(|start| {
///     std::mem::forget(start.reduce_in_place(&mut sum, op::Sum).unwrap());
///     let early = sum[0];
/// });
/// ```
///
/// Nor can it go away first:
///
/// ```compile_fail,E0597
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// world.team().overlap(|start| {
///     let mut short_lived = [1.0];
///     start.reduce_in_place(&mut short_lived, op::Sum).unwrap().wait();
/// });
/// ```
pub struct Overlap<'buffers> {
    team: &'buffers Team<'buffers>,
    live: LiveRequests,
    invariant: PhantomData<&'buffers mut &'buffers ()>,
}

/// The checker's names for the requests that have not ended, and the tables whose addresses it was told.
type LiveRequests = RefCell<BTreeMap<u64, Option<Arc<Uneven>>>>;

/// A collective that has been started. It gives its `dest` back once it is complete.
///
/// Dropping it does not wait: the end of [`Team::overlap`] does.
pub struct Request<'scope, D> {
    team: &'scope Team<'scope>,
    live: &'scope LiveRequests,
    started: Started,
    /// Always there. The wrapper keeps a `&mut` from claiming its memory while the collective writes that.
    dest: MaybeUninit<D>,
}

impl Team<'_> {
    /// Runs `work`, which may start collectives that overlap its own computing, and then waits for those that are
    /// left. Every member starts them in the same order among the team's other collectives, and may finish them in
    /// any. Their buffers need not be symmetric.
    ///
    /// ```
    /// # use shmem_core::*;
    /// let world = World::init()?;
    /// let (mut norm, mut peak) = ([2.0], [world.pe()]);
    /// world.team().overlap(|start| {
    ///     let norm = start.reduce_in_place(&mut norm, op::Sum)?;
    ///     start.reduce_in_place(&mut peak, op::Max)?;
    ///     // The program computes here.
    ///     assert_eq!(norm.wait()[0], 2.0 * world.size() as f64);
    ///     Ok::<(), Error>(())
    /// })?;
    /// assert_eq!(peak, [world.size() - 1]);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn overlap<'buffers, R>(&'buffers self, work: impl FnOnce(&Overlap<'buffers>) -> R) -> R {
        let scope = Finish(Overlap { team: self, live: RefCell::default(), invariant: PhantomData });
        work(&scope.0)
    }
}

/// Completes the collectives, also on a panic. The closure never owns it, so cannot forget it.
struct Finish<'buffers>(Overlap<'buffers>);

impl Drop for Finish<'_> {
    #[inline]
    fn drop(&mut self) {
        let (group, live) = (self.0.team.group(), self.0.live.take());
        if !(group.unfinished().is_empty() && live.is_empty()) {
            call(c"Team::overlap", |runtime| {
                group.await_streams()?;
                live.keys().for_each(|&request| runtime.job.observers.raise(|| Event::RequestEnded(request)));
                Ok(())
            });
        }
    }
}

impl<'buffers> Overlap<'buffers> {
    /// Starts a [`Team::sync`].
    #[track_caller]
    pub fn sync(&self) -> Request<'_, ()> {
        // SAFETY: it has no buffers.
        unsafe { self.start(c"Overlap::sync", Operation::Sync, MaybeUninit::new(())) }
    }

    /// Starts a [`Team::broadcast`].
    #[track_caller]
    pub fn broadcast<T: Pod, D: Dest<T> + 'buffers>(&self, buffer: D, root: usize) -> Result<Request<'_, D>> {
        const NAME: &CStr = c"Overlap::broadcast";
        let (root, (buffer, data)) = (check_pe(NAME, root, self.team.size())?, lend(buffer));
        let work = Work::Broadcast { len: data.bytes.len(), root, on_root: RootDest::Written };
        // SAFETY: the buffer has that length.
        unsafe { self.start_work(NAME, work, &[data], buffer) }
    }

    /// Starts a [`Team::all_gather`].
    #[track_caller]
    pub fn all_gather<T: Pod, D: Dest<T> + 'buffers>(
        &self,
        dest: D,
        mut source: impl Source<T> + 'buffers,
    ) -> Result<Request<'_, D>> {
        const NAME: &CStr = c"Overlap::all_gather";
        let ((dest, to), from) = (lend(dest), source.elements());
        check_lengths(NAME, to.len, from.len.saturating_mul(self.team.size()))?;
        // SAFETY: the lengths were checked.
        unsafe { self.start_work(NAME, Work::Fcollect(from.bytes.len()), &[to, from], dest) }
    }

    /// Starts a [`Team::all_to_all`].
    #[track_caller]
    pub fn all_to_all<T: Pod, D: Dest<T> + 'buffers>(
        &self,
        dest: D,
        mut source: impl Source<T> + 'buffers,
    ) -> Result<Request<'_, D>> {
        const NAME: &CStr = c"Overlap::all_to_all";
        let ((dest, to), from, size) = (lend(dest), source.elements(), self.team.size());
        check_blocks(NAME, to.len, from.len, size)?;
        // SAFETY: the lengths were checked.
        unsafe { self.start_work(NAME, Work::Alltoall(from.bytes.len() / size), &[to, from], dest) }
    }

    /// Starts a [`Team::all_to_all_v`].
    #[track_caller]
    pub fn all_to_all_v<T: Pod, D: Dest<T> + 'buffers>(
        &self,
        dest: D,
        dest_counts: &[usize],
        mut source: impl Source<T> + 'buffers,
        source_counts: &[usize],
    ) -> Result<Request<'_, D>> {
        const NAME: &CStr = c"Overlap::all_to_all_v";
        let ((dest, to), from) = (lend(dest), source.elements());
        let parts = Arc::new(self.team.uneven::<T>(NAME, (to, dest_counts), (from, source_counts))?);
        let (group, entry) =
            (self.team.inner().shared_group(), Entry::new(NAME, Site::source(Location::caller())));
        // SAFETY: the parts are inside the buffers, and the scope ends only after the collective.
        let started = call(NAME, |_| unsafe { group.start_uneven(entry, parts.clone()) });
        self.live.borrow_mut().extend(started.request.map(|request| (request, Some(parts))));
        Ok(Request { team: self.team, live: &self.live, started, dest })
    }

    /// Starts a [`Team::reduce`] between two buffers.
    #[track_caller]
    pub fn reduce<T: Pod, D: Dest<T> + 'buffers, O: Reduction<T>>(
        &self,
        dest: D,
        mut source: impl Source<T> + 'buffers,
        _: O,
    ) -> Result<Request<'_, D>> {
        const NAME: &CStr = c"Overlap::reduce";
        let ((dest, to), from) = (lend(dest), source.elements());
        check_lengths(NAME, to.len, from.len)?;
        let buffers = &[to, from][..if std::ptr::eq(to.bytes, from.bytes) { 1 } else { 2 }];
        // SAFETY: the lengths were checked.
        unsafe { self.start_work(NAME, Work::Reduce(to.len, Fold::of::<T, O>()), buffers, dest) }
    }

    /// Starts a [`Team::reduce`] whose result replaces its input.
    #[track_caller]
    pub fn reduce_in_place<T: Pod, D: Dest<T> + 'buffers, O: Reduction<T>>(
        &self,
        buffer: D,
        _: O,
    ) -> Result<Request<'_, D>> {
        let (buffer, data) = lend(buffer);
        let work = Work::Reduce(data.len, Fold::of::<T, O>());
        // SAFETY: the buffer has that length.
        unsafe { self.start_work(c"Overlap::reduce_in_place", work, &[data], buffer) }
    }

    /// `buffers` is `dest` and `source`, or one that is both.
    ///
    /// # Safety
    /// They are borrowed for `'buffers`, and are as long as `work` needs.
    #[inline]
    #[track_caller]
    unsafe fn start_work<D>(
        &self,
        name: &'static CStr,
        work: Work,
        buffers: &[Elements],
        dest: MaybeUninit<D>,
    ) -> Result<Request<'_, D>> {
        check_usable(name, buffers)?;
        let (to, from) = (buffers[0].bytes.cast(), buffers[buffers.len() - 1].bytes.cast());
        // SAFETY: the caller vouches for the buffers. If the members' calls differ, the engine still stays inside
        // them and the heap, where any bytes are valid.
        Ok(unsafe { self.start(name, Operation::Move(work, to, from), dest) })
    }

    /// # Safety
    /// The operation's buffers are borrowed for `'buffers`.
    #[inline]
    #[track_caller]
    unsafe fn start<D>(
        &self,
        name: &'static CStr,
        operation: Operation,
        dest: MaybeUninit<D>,
    ) -> Request<'_, D> {
        let group = self.team.inner().shared_group();
        // SAFETY: the scope ends only after the collective, and a team stays on one thread.
        let started = call(name, |_| unsafe { group.start(Entry::new(name, Site::UNKNOWN), &operation) });
        self.live.borrow_mut().extend(started.request.map(|request| (request, None)));
        Request { team: self.team, live: &self.live, started, dest }
    }
}

fn lend<T, D: Dest<T>>(dest: D) -> (MaybeUninit<D>, Elements) {
    let mut lent = MaybeUninit::uninit();
    let elements = lent.write(dest).elements();
    (lent, elements)
}

impl<D> Request<'_, D> {
    /// Whether it is complete, so that [`Self::wait`] returns at once. It advances the collective too.
    #[track_caller]
    pub fn test(&self) -> bool {
        call(c"Request::test", |_| {
            let is_complete = self.team.group().test_started(self.started.number)?;
            if is_complete {
                self.note_end();
            }
            Ok(is_complete)
        })
    }

    /// Waits until it is complete on this PE.
    #[inline]
    #[track_caller]
    pub fn wait(self) -> D {
        call(c"Request::wait", |_| {
            self.team.group().finish_before(self.started.number + 1).map(|()| self.note_end())
        });
        // SAFETY: it was given a value, and the collective has finished with that memory.
        unsafe { self.dest.assume_init() }
    }

    #[inline]
    fn note_end(&self) {
        if let Some(request) = self.started.request
            && let Some(_tables) = self.live.borrow_mut().remove(&request)
        {
            runtime().job.observers.raise(|| Event::RequestEnded(request));
        }
    }
}

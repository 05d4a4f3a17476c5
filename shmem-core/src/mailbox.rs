//! Mailboxes.

use crate::call::{call, call_from, refusal, runtime};
use crate::dropped::{Dropped, TeamRef};
use crate::{Pod, Result, Team};
use oxshmem_base::racy;
use oxshmem_engine::mailbox::{self, Gate, ItemSize, Pulled};
use oxshmem_engine::observer::Collective;
use std::cell::{Cell, RefCell};
use std::{ffi::CStr, marker::PhantomData, panic::Location};

/// Carries many small items to any member of a team, gathered into buffers.
///
/// ```
/// # use shmem_core::*;
/// let world = World::init()?;
/// let mut mailbox = world.team().mailbox::<u64>()?;
/// let mut sum = 0;
/// mailbox.exchange(
///     |out| (0..1000).for_each(|number| out.push(number % world.size(), number as u64)),
///     |_out, _sender, numbers| sum += numbers.iter().sum::<u64>(),
/// );
/// # assert_eq!(sum, 499_500);
/// # Ok::<(), Error>(())
/// ```
///
/// Dropping it does not wait. Once every member has dropped it, its buffers are freed by the next call that makes an
/// array, a team or a mailbox, and that all of them take part in.
pub struct Mailbox<'w, T> {
    outbox: Outbox<T>,
    team: TeamRef,
    dropped: &'w Dropped,
}

/// Where an [exchange](Mailbox::exchange)'s closures push. Like the mailbox, it stays on its thread.
///
/// ```compile_fail,E0277
/// # let world = shmem_core::World::init().unwrap();
/// # let mut mailbox = world.team().mailbox::<u64>().unwrap();
/// mailbox.exchange(|out| std::thread::scope(|threads| { threads.spawn(|| out.push(0, 1)); }), |_, _, _| {});
/// ```
pub struct Outbox<T> {
    gate: &'static Gate,
    items: PhantomData<*mut T>,
}

/// An exchange that is under way on this thread.
struct Exchange<'a> {
    /// Pulls until nothing comes. It is borrowed while it runs.
    pull: RefCell<&'a mut dyn FnMut()>,
    outer: *const Exchange<'static>,
}

thread_local! {
    static INNERMOST: Cell<*const Exchange<'static>> = const { Cell::new(std::ptr::null()) };
}

impl Drop for Exchange<'_> {
    fn drop(&mut self) {
        INNERMOST.set(self.outer);
    }
}

/// Pulls for every exchange whose closure is not running already.
fn pull_all() {
    let mut next = INNERMOST.get();
    // SAFETY: each is a local of an `exchange` further up this thread's stack, and leaves the list as it ends.
    while let Some(exchange) = unsafe { next.as_ref() } {
        if let Ok(mut pull) = exchange.pull.try_borrow_mut() {
            pull();
        }
        next = exchange.outer;
    }
}

impl<'w> Team<'w> {
    /// Collective: a mailbox in which each item is one `T`.
    #[track_caller]
    pub fn mailbox<T: Pod>(&self) -> Result<Mailbox<'w, T>> {
        self.new_mailbox(c"Team::mailbox", ItemSize::Fixed(size_of::<T>()))
    }

    /// Collective: a mailbox in which each item is a slice of 1 to `longest` elements.
    #[track_caller]
    pub fn mailbox_of_slices<T: Pod>(&self, longest: usize) -> Result<Mailbox<'w, T>> {
        self.new_mailbox(c"Team::mailbox_of_slices", ItemSize::UpTo(longest.saturating_mul(size_of::<T>())))
    }

    #[track_caller]
    fn new_mailbox<T>(&self, name: &'static CStr, size: ItemSize) -> Result<Mailbox<'w, T>> {
        const { assert!(size_of::<T>() > 0, "an item needs a size") };
        let created = call(name, |runtime| {
            drop(self.group().observed_without_data(Collective::Sync));
            self.dropped.free_mailboxes(runtime, self.group())?;
            mailbox::create(self.inner(), size)
        });
        let gate = created.map_err(|cause| refusal(name, cause))?;
        Ok(Mailbox {
            outbox: Outbox { gate, items: PhantomData },
            team: self.which.clone(),
            dropped: self.dropped,
        })
    }
}

impl<T: Pod> Mailbox<'_, T> {
    /// Collective: one phase. It returns once every member's `produce` has, and every item was received.
    ///
    /// `receive` gets the sender, and a run of its items in their order; or, in a mailbox of slices, one slice.
    /// It may push too. It runs inside the pushes of `produce`, and after it.
    ///
    /// Exchanges nest, as for requests and replies: the outer one is the replies'.
    ///
    /// ```
    /// # use shmem_core::*;
    /// # let world = World::init()?;
    /// let (mut requests, mut replies) = (world.team().mailbox::<u32>()?, world.team().mailbox::<u32>()?);
    /// let mut squares = Vec::new();
    /// replies.exchange(
    ///     |reply| requests.exchange(
    ///         |ask| (1..4).for_each(|number| ask.push(0, number)),
    ///         |_, sender, numbers| numbers.iter().for_each(|number| reply.push(sender, number * number)),
    ///     ),
    ///     |_, _, answers| squares.extend_from_slice(answers),
    /// );
    /// assert_eq!(squares, [1, 4, 9]);
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn exchange(
        &mut self,
        produce: impl FnOnce(&Outbox<T>),
        mut receive: impl FnMut(&Outbox<T>, usize, &[T]),
    ) {
        const NAME: &CStr = c"Mailbox::exchange";
        let (outbox, caller, has_ended, mut run) =
            (&self.outbox, Location::caller(), Cell::new(false), Vec::new());
        let mut pull = || {
            while !has_ended.get() {
                match call_from(NAME, caller, |runtime| mailbox::pull(&runtime.context, outbox.gate)) {
                    Pulled::Run(pulled) => {
                        // Symmetric memory is never lent.
                        let len = pulled.len / size_of::<T>();
                        run.clear();
                        run.reserve(len);
                        // SAFETY: the run stays until the next pull, there is room, and any bytes are a `T`.
                        unsafe {
                            racy::copy(run.as_mut_ptr() as *mut u8, pulled.items, len * size_of::<T>());
                            run.set_len(len);
                        }
                        receive(outbox, pulled.sender, &run);
                    }
                    Pulled::Nothing => return,
                    Pulled::End => has_ended.set(true),
                }
            }
        };
        let exchange = Exchange { pull: RefCell::new(&mut pull), outer: INNERMOST.get() };
        INNERMOST.set((&raw const exchange).cast());
        produce(outbox);
        call(NAME, |runtime| mailbox::done(&runtime.context, outbox.gate));
        while !has_ended.get() {
            pull_all();
        }
    }
}

impl<T: Pod> Outbox<T> {
    /// Sends `item` to the team's PE `pe`. A PE that the team does not have ends the job.
    #[inline(always)]
    #[track_caller]
    pub fn push(&self, pe: usize, item: T) {
        // SAFETY: an outbox stays on the thread of its mailbox, which outlives it.
        if !unsafe { self.gate.try_push((&raw const item).cast(), size_of::<T>(), pe) } {
            self.push_generally(c"Outbox::push", pe, &[item]);
        }
    }

    /// Sends `elements` as one item. A length that the mailbox does not take ends the job.
    #[inline(always)]
    #[track_caller]
    pub fn push_slice(&self, pe: usize, elements: &[T]) {
        // SAFETY: as in `push`.
        if !unsafe { self.gate.try_push(elements.as_ptr().cast(), size_of_val(elements), pe) } {
            self.push_generally(c"Outbox::push_slice", pe, elements);
        }
    }

    #[cold]
    #[inline(never)]
    #[track_caller]
    fn push_generally(&self, name: &'static CStr, pe: usize, item: &[T]) {
        let (start, size, rank) =
            (item.as_ptr().cast(), size_of_val(item), pe.try_into().unwrap_or(i32::MAX));
        // SAFETY: the slice has these bytes.
        while !call(name, |runtime| unsafe { mailbox::push(&runtime.context, self.gate, start, size, rank) })
        {
            pull_all();
        }
    }
}

impl<T> Drop for Mailbox<'_, T> {
    fn drop(&mut self) {
        // Only a panic leaves a phase unfinished. The mailbox then stays until finalize.
        if let Ok(block) = mailbox::close(&runtime().context, self.outbox.gate) {
            self.dropped.add_mailbox(runtime(), self.team.clone(), block);
        }
    }
}

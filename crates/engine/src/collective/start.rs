//! Starting a non-blocking collective. It takes its place in the group's [order](super::order), and runs the
//! blocking algorithm as a task of the [backlog](super::backlog), unless it can be [posted](super::posted).

use super::posted::SmallReduction;
use super::{Group, Parts, Work, backlog::Body};
use crate::fold::{Fold, Or};
use crate::observer::{Collective, Event, new_request_number};
use oxshmem_base::{bail, call::Entry, call::call_of_thread, error::Result};
use oxshmem_node::memory::Access;
use std::{ops::Range, sync::Arc};

/// From here on, a collective between nodes takes so long that waking the progress thread adds little.
pub(super) const SMALLEST_LONG: usize = 32 << 10;

#[derive(Clone, Copy)]
pub enum Operation {
    Sync,
    /// It also completes the default context's operations.
    Barrier,
    /// With `dest` and `source`. It is no scan, which may need the thread to call a GPU's driver.
    Move(Work, *mut u8, *const u8),
    Alltoallv {
        dest: Parts,
        source: Parts,
    },
}

#[derive(Clone, Copy)]
pub struct Started {
    /// Its place among the group's collectives.
    pub number: u64,
    /// The checker's name for it, which [`Event::RequestEnded`] must repeat.
    pub request: Option<u64>,
}

/// What a task takes to whichever thread runs it.
struct Addresses<T>(T);

// SAFETY: whoever starts a collective vouches for its memory, whatever the thread.
unsafe impl<T> Send for Addresses<T> {}

impl<T> Addresses<T> {
    fn get(&self) -> &T {
        &self.0
    }
}

impl Group {
    /// The program's `call`, which has entered the group. It waits for no other member.
    ///
    /// # Safety
    /// Every member makes the same call. Until it has finished, the buffers last and nothing else touches them.
    #[inline(always)]
    pub unsafe fn start(self: &Arc<Self>, call: Entry, operation: &Operation) -> Result<Started> {
        let job = self.job();
        let is_plain = !job.observers.any() && job.device.get().is_none();
        // SAFETY: the caller vouches for the call.
        unsafe {
            if is_plain && let Some(number) = self.try_post(call, operation)? {
                return Ok(Started { number, request: None });
            }
            self.start_any(call, operation)
        }
    }

    #[inline(always)]
    unsafe fn try_post(&self, call: Entry, operation: &Operation) -> Result<Option<u64>> {
        let (dest, source, len, fold) = match *operation {
            Operation::Move(Work::Reduce(count, fold), dest, source) => {
                (dest, source, count.saturating_mul(fold.element), fold)
            }
            // With every PE on this node, the flags complete the default context.
            Operation::Barrier if self.job().network.is_some() => return Ok(None),
            Operation::Sync | Operation::Barrier => {
                (std::ptr::null_mut(), std::ptr::null(), 0, Fold::of::<u8, Or>())
            }
            _ => return Ok(None),
        };
        if !self.can_post(len) {
            return Ok(None);
        }
        let dest = self.locate("dest", dest, len, Access::Write)?;
        let source = self.locate("source", source, len, Access::Read)?;
        // SAFETY: both buffers were checked, and the caller vouches for the rest.
        Ok(Some(unsafe { self.post(SmallReduction { dest, source, len, fold, call }) }))
    }

    #[inline(never)]
    unsafe fn start_any(self: &Arc<Self>, call: Entry, operation: &Operation) -> Result<Started> {
        let job = self.job();
        let request = job.settings.check.then(new_request_number);
        let tell = |kind: Collective<'_>, dest, source| match job.observers.any() {
            true => job.observers.start_collective(Event::CollectiveStarted {
                group: self.for_event(),
                kind,
                dest,
                source,
                request,
            }),
            false => Vec::new(),
        };
        let without_data = |kind| tell(kind, std::ptr::null_mut(), std::ptr::null());
        let (preludes, bytes, body): (_, _, Body) = match *operation {
            Operation::Sync => (without_data(Collective::Sync), 0, Box::new(Self::sync)),
            Operation::Barrier => {
                // Only the program's threads may call a GPU's driver.
                job.device.complete()?;
                let body = |group: &Self| group.context.quiet_channel().and_then(|()| group.sync());
                (without_data(Collective::Barrier), 0, Box::new(body))
            }
            Operation::Move(work, dest, source) => {
                self.refuse_device_heap(dest, source)?;
                let ((kind, bytes), buffers) = (work.check(self, dest, source)?, Addresses((dest, source)));
                // SAFETY: the caller vouches for the call.
                let body = move |group: &Self| unsafe { work.on(group, buffers.get().0, buffers.get().1) };
                (tell(kind, dest, source), bytes, Box::new(body))
            }
            Operation::Alltoallv { dest, source } => {
                self.refuse_device_heap(dest.base, source.base)?;
                // SAFETY: the caller vouches for the tables.
                let checked = Addresses(unsafe { self.check_alltoallv(dest, source)? });
                let outgoing = &checked.0.outgoing;
                if let Some(part) = outgoing.iter().find(|part| !part.is_empty()) {
                    let first = if source.base.is_null() {
                        source.base
                    } else {
                        source.base.wrapping_add(part.start)
                    };
                    self.locate("source", first, part.len(), Access::Read)?;
                }
                self.locate("dest", dest.base, (!dest.base.is_null()).into(), Access::Write)?;
                let bytes = outgoing.iter().map(Range::len).fold(0, usize::saturating_add);
                let preludes = tell(Collective::Alltoallv(outgoing), dest.base, source.base);
                // SAFETY: the caller vouches for the call.
                (
                    preludes,
                    bytes,
                    Box::new(move |group: &Self| unsafe { group.alltoallv_checked(checked.get()) }),
                )
            }
        };
        let body = if preludes.is_empty() {
            // SAFETY: the caller vouches for the call.
            if let Some(number) = unsafe { self.try_post(call, operation)? } {
                return Ok(Started { number, request });
            }
            body
        } else {
            Box::new(move |group: &Self| {
                preludes.into_iter().try_for_each(|prelude| prelude(group.for_event()))?;
                body(group)
            })
        };
        // Under the checker, an error that comes later names this call's line.
        let call = call_of_thread().filter(|_| job.settings.check).unwrap_or(call);
        let number = self.take_number();
        self.enqueue(number, call, body, bytes >= SMALLEST_LONG);
        Ok(Started { number, request })
    }

    fn refuse_device_heap(&self, dest: *const u8, source: *const u8) -> Result<()> {
        if self.job().device.get().is_some_and(|device| device.holds(dest) || device.holds(source)) {
            bail!(
                "a buffer is in the device heap, which a non-blocking collective cannot use; put it on a stream"
            );
        }
        Ok(())
    }
}

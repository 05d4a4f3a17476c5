//! Starting a transfer by RMA, once its link's order and windows allow it.

use super::channel::{BatchChannel, fairly};
use super::{dispatcher::Dispatcher, link::Mark, link::RmaStart};
use crate::{Target, fabric::Fabric};
use oxshmem_base::error::Result;
use oxshmem_node::operands::{MemoryKind, Way};

#[derive(Clone, Copy, PartialEq)]
enum Admission {
    /// A small transfer, which would rather be batched than wait.
    Lone,
    Bulk {
        overdraws: bool,
    },
}

impl<F: Fabric> BatchChannel<F> {
    /// Starts the first part of a transfer by RMA, after whatever that has to wait for.
    ///
    /// # Safety
    /// `local` is valid until the returned mark is reached.
    pub unsafe fn start_bulk(
        &self,
        way: Way,
        at: Target<'_>,
        local: *mut [u8],
        kind: MemoryKind,
    ) -> Result<(RmaStart, Mark)> {
        self.until(at.pe, at.blocker, |dispatcher| {
            // SAFETY: the caller vouches for `local`.
            fairly(dispatcher, at.pe, |dispatcher, overdraws| unsafe {
                self.try_rma(dispatcher, way, at, local, kind, Admission::Bulk { overdraws })
            })
        })
    }

    /// Starts a small transfer by RMA, if it is alone and nothing stands in its way.
    ///
    /// # Safety
    /// As for [`Self::start_bulk`].
    pub unsafe fn start_alone(&self, way: Way, at: Target<'_>, local: *mut [u8]) -> Option<(RmaStart, Mark)> {
        // SAFETY: the caller vouches for `local`.
        self.with(|dispatcher| unsafe {
            self.try_rma(dispatcher, way, at, local, MemoryKind::Host, Admission::Lone)
        })
    }

    unsafe fn try_rma(
        &self,
        dispatcher: &mut Dispatcher<F>,
        way: Way,
        at: Target<'_>,
        local: *mut [u8],
        kind: MemoryKind,
        rma: Admission,
    ) -> Option<(RmaStart, Mark)> {
        let started = dispatcher.on_link(at.pe, |link| {
            link.note_fences(self.fences());
            let admitted = match rma {
                Admission::Lone => link.favours_rma(way),
                Admission::Bulk { overdraws } => link.admits_rma(overdraws)?,
            };
            let step = if admitted {
                // SAFETY: the caller vouches for `local`.
                unsafe { link.start_rma(way, at.place, local, kind, rma == Admission::Lone)? }
            } else {
                None
            };
            Ok(step.map(|step| (step, link.issued().of_requests())))
        })??;
        dispatcher.note_use(at.pe);
        Some(started)
    }
}

//! Starting a transfer by RMA, once its link's order and windows allow it.

use super::channel::{BatchChannel, fairly};
use super::dispatcher::Dispatcher;
use super::link::{Mark, RmaStart, Transfer};
use crate::fabric::Fabric;
use oxshmem_base::error::Result;

impl<F: Fabric> BatchChannel<F> {
    /// Starts the first part of a transfer, after whatever that has to wait for.
    ///
    /// # Safety
    /// The local bytes are valid until the returned mark is reached.
    pub unsafe fn start_bulk(&self, transfer: Transfer<'_>) -> Result<(RmaStart, Mark)> {
        // SAFETY: the caller vouches for the bytes.
        let issue =
            |dispatcher: &mut _, overdraws| unsafe { self.try_rma(dispatcher, transfer, Some(overdraws)) };
        self.until(transfer.at.pe, transfer.at.blocker, |dispatcher| {
            fairly(dispatcher, transfer.at.pe, issue)
        })
    }

    /// Starts a small transfer, if it is alone and nothing stands in its way.
    ///
    /// # Safety
    /// As for [`Self::start_bulk`].
    pub unsafe fn start_alone(&self, transfer: Transfer<'_>) -> Option<(RmaStart, Mark)> {
        // SAFETY: the caller vouches for the bytes.
        self.with(|dispatcher| unsafe { self.try_rma(dispatcher, transfer, None) })
    }

    /// `overdraws` is `None` for a small transfer, which would rather be batched than wait.
    unsafe fn try_rma(
        &self,
        dispatcher: &mut Dispatcher<F>,
        transfer: Transfer<'_>,
        overdraws: Option<bool>,
    ) -> Option<(RmaStart, Mark)> {
        let started = dispatcher.on_link(transfer.at.pe, |link| {
            link.note_fences(self.fences());
            let admitted = match overdraws {
                Some(overdraws) => link.admits_rma(overdraws)?,
                None => link.favours_rma(transfer.way),
            };
            let lone = overdraws.is_none();
            // SAFETY: the caller vouches for the bytes.
            let start = if admitted { unsafe { link.start_rma(transfer, lone)? } } else { None };
            Ok(start.map(|start| (start, link.issued().of_requests())))
        })??;
        dispatcher.note_use(transfer.at.pe);
        Some(started)
    }
}

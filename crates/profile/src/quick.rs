//! The fast path of a profiled job: a short operation on a neighbour, from a call site that is known.
//!
//! The general path alone costs more than the profiler may add to such a call. Each function here either
//! does and books the whole call, or returns `None` having done nothing, and the general path takes over.
//! The call's site is the one that is noted for this thread.

use crate::rows::Row;
use crate::sheet::{LARGE, Sheet};
use oxshmem_base::call::Entry;
use oxshmem_base::call::local::{self, Local};
use oxshmem_base::profile::format::Flow;
use oxshmem_base::site::Site;
use oxshmem_node::memory::direct::PROFILED;

#[inline(always)]
fn known(local: &Local, mut call: Entry) -> Option<(&'static Sheet, &'static Row)> {
    call.site = local.site.get();
    let sheet = crate::threads::issued(local).filter(|sheet| !sheet.book.is_paused())?;
    Some((sheet, sheet.recent_row(call)?))
}

/// `work` gets the address at which `pe` has the `len` bytes at `address`.
#[inline(always)]
pub fn transfer<T>(
    call: Entry,
    flow: Flow,
    address: *const u8,
    len: usize,
    pe: usize,
    work: impl FnOnce(*mut u8) -> T,
) -> Option<T> {
    let there = PROFILED.range(address, len, pe).filter(|_| (1..LARGE).contains(&(len as u64)))?;
    let local = local::get();
    let (sheet, row) = known(local, call)?;
    if matches!(flow, Flow::Sent) && sheet.owes_note(row) {
        return None;
    }
    sheet.note_known_transfer(row, pe, flow, len as u64)?;
    local.site.set(Site::UNKNOWN);
    Some(sheet.whole_call(row, move || work(there)))
}

/// [`transfer`], for a call that carries its own site.
#[inline(always)]
pub fn transfer_from_site<T>(
    call: Entry,
    flow: Flow,
    address: *const u8,
    len: usize,
    pe: usize,
    work: impl FnOnce(*mut u8) -> T,
) -> Option<T> {
    PROFILED.range(address, len, pe)?;
    local::get().site.set(call.site);
    let result = transfer(call, flow, address, len, pe, work);
    local::get().site.set(Site::UNKNOWN);
    result
}

/// Whether a region's edge need not be told of as a call: the profiler is the only tool, and PEs do not meet there.
#[inline(always)]
pub fn ignores_region_calls(settings: &oxshmem_base::settings::Settings) -> bool {
    PROFILED.is_open() && !settings.profile_sync
}

/// For a fence or a quiet, in a job that has only neighbours.
#[inline(always)]
pub fn ordering(call: Entry, work: impl FnOnce()) -> Option<()> {
    let local = PROFILED.all_direct().then(local::get)?;
    let (sheet, row) = known(local, call)?;
    local.site.set(Site::UNKNOWN);
    sheet.whole_call(row, work);
    Some(())
}

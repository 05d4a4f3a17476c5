//! The fast path of a profiled job: a short operation on a neighbour, from a call site that is known.
//!
//! The general path alone costs more than the profiler may add to such a call. Each function here either
//! does and records the whole call, or returns `None` having done nothing, and the general path takes over.
//! A call without a site has the one that is noted for this thread.

use crate::call_table::CallRow;
use crate::thread_profile::{LARGE, ThreadProfile};
use oxshmem_base::call::Entry;
use oxshmem_base::call::local::{self, Local};
use oxshmem_base::profile::format::Flow;
use oxshmem_base::site::Site;
use oxshmem_node::memory::direct::PROFILED;

#[inline(always)]
fn known(local: &Local, mut call: Entry) -> Option<(&'static ThreadProfile, &'static CallRow)> {
    if call.site == Site::UNKNOWN {
        call.site = local.site.get();
    }
    let profile = crate::threads::existing(local).filter(|profile| !profile.process.is_paused())?;
    Some((profile, profile.recent_row(call)?))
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
    record(call, flow, there, len, pe, work)
}

/// As [`transfer`], for an atomic on the `width` bytes at `word`.
#[inline(always)]
pub fn atomic<T>(
    call: Entry,
    word: *const u8,
    width: usize,
    pe: usize,
    work: impl FnOnce(*mut u8) -> T,
) -> Option<T> {
    record(call, Flow::Sent, PROFILED.word(word, pe)?, width, pe, work)
}

#[inline(always)]
fn record<T>(
    call: Entry,
    flow: Flow,
    there: *mut u8,
    len: usize,
    pe: usize,
    work: impl FnOnce(*mut u8) -> T,
) -> Option<T> {
    let local = local::get();
    let (profile, row) = known(local, call)?;
    if matches!(flow, Flow::Sent) && profile.owes_note(row) {
        return None;
    }
    profile.note_known_transfer(row, pe, flow, len as u64)?;
    local.site.set(Site::UNKNOWN);
    Some(profile.whole_call(row, move || work(there)))
}

/// Whether a region's edge may raise its event alone: the profiler is the only tool, and has no barrier there.
#[inline(always)]
pub fn ignores_region_calls(settings: &oxshmem_base::settings::Settings) -> bool {
    PROFILED.is_open() && !settings.profile_sync
}

/// For a fence or a quiet, in a job that has only neighbours.
#[inline(always)]
pub fn ordering(call: Entry, work: impl FnOnce()) -> Option<()> {
    let local = PROFILED.all_direct().then(local::get)?;
    let (profile, row) = known(local, call)?;
    local.site.set(Site::UNKNOWN);
    profile.whole_call(row, work);
    Some(())
}

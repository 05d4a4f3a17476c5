//! The groups behind active sets. Their state belongs to the triplet, so `pSync` and `pWrk` go unused.

use super::Group;
use crate::bail;
use crate::context::Context;
use crate::error::Result;
use crate::os::host::fingerprint;
use crate::os::locked;
use std::collections::HashMap;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::{Arc, Mutex};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Triplet {
    pub start: i32,
    pub log_stride: i32,
    pub size: i32,
}

type Entry = (Triplet, Group);

#[derive(Default)]
pub struct ActiveSets {
    /// Entries stay, at fixed addresses, until this value is dropped.
    all: Mutex<HashMap<Triplet, Arc<Entry>>>,
    latest: AtomicPtr<Entry>,
}

impl ActiveSets {
    #[inline]
    pub fn group(&self, context: &Arc<Context>, triplet: Triplet) -> Result<&Group> {
        // SAFETY: the pointer is null or names an entry of `all`. The load pairs with the store in `look_up`.
        match unsafe { self.latest.load(Ordering::Acquire).as_ref() } {
            Some((known, group)) if *known == triplet => Ok(group),
            _ => self.look_up(context, triplet),
        }
    }

    fn look_up(&self, context: &Arc<Context>, triplet: Triplet) -> Result<&Group> {
        let mut all = locked(&self.all);
        let entry = match all.get(&triplet) {
            Some(entry) => Arc::as_ptr(entry),
            None => Arc::as_ptr(all.entry(triplet).or_insert(Arc::new((triplet, create(context, triplet)?)))),
        };
        self.latest.store(entry.cast_mut(), Ordering::Release);
        // SAFETY: the entry lives as long as `self`.
        Ok(unsafe { &(*entry).1 })
    }
}

fn create(context: &Arc<Context>, triplet: Triplet) -> Result<Group> {
    let (job, Triplet { start, log_stride, size }) = (context.job(), triplet);
    let set = format!("the active set (PE_start {start}, logPE_stride {log_stride}, PE_size {size})");
    let stride = (0..32).contains(&log_stride).then(|| 1 << log_stride);
    let Some(members) = stride.and_then(|stride| context.members().subset(start.into(), stride, size.into()))
    else {
        bail!("{set} is not inside the job; its PEs must be 0 to {}", job.n_pes - 1);
    };
    if members.rank_of(job.me).is_none() {
        bail!("this PE is not in {set}; call only on its members");
    }
    let key = 1 << 63 | (log_stride as u64) << 56 | (size as u64) << 28 | start as u64;
    // SAFETY: a seat's slot for a key is used by this set alone, starts as zero, and is the same for every asker.
    unsafe {
        Group::new(context.clone(), members, fingerprint(key), 0, |seat| job.board.active_set_slot(seat, key))
    }
}

//! `SHMEM_PROFILE_SYNC`: the members of a group meet first, so that waiting is told apart from work.
//!
//! Invariant: it adds no wait that could last for ever. Where each member needs all others anyway, they
//! meet in a collective of their own. Elsewhere they meet in a [`Rendezvous`], which gives up.
//! Whether they meet depends only on what every member knows, never on a pause.

use crate::blame::{Arrival, WORDS};
use crate::rendezvous::{self, Counts, Rendezvous};
use crate::sheet::Sheet;
use oxshmem_base::error::Result;
use oxshmem_base::limits::MAX_PES;
use oxshmem_base::members::Members;
use oxshmem_base::os::{locked, say};
use oxshmem_engine::collective::Group;
use oxshmem_engine::observer::Collective;
use oxshmem_engine::runtime::Runtime;
use oxshmem_node::operands::RootDest;
use std::collections::HashMap;
use std::sync::Mutex;

/// A call site stops waiting after it has waited in vain this many times in a row.
const CHANCES: u32 = 2;

#[derive(Clone, Copy)]
pub enum Meeting<'a> {
    /// No member's call can end before every member has begun its own.
    Needed(&'a Group),
    /// The members need only the one at this rank.
    AfterRoot(&'a Group, usize),
    /// A group's id and its members.
    Optional(u64, &'a Members),
}

impl<'a> Meeting<'a> {
    /// `None` for a collective that moves nothing, and so need not wait for anybody.
    pub fn before(group: &'a Group, kind: Collective<'_>) -> Option<Self> {
        match kind {
            Collective::Broadcast { len: 0, .. }
            | Collective::Fcollect { block: 0 }
            | Collective::Alltoall { block: 0 }
            | Collective::Reduce { count: 0, .. }
            | Collective::Scan { count: 0, .. } => None,
            Collective::AlltoallStrided(shape) if shape.is_empty() => None,
            Collective::Broadcast { root, .. } => Some(Self::AfterRoot(group, root)),
            Collective::Scan { .. } => Some(Self::Optional(group.id(), group.members())),
            _ => Some(Self::Needed(group)),
        }
    }

    fn group(self) -> (u64, &'a Members) {
        match self {
            Self::Needed(group) | Self::AfterRoot(group, _) => (group.id(), group.members()),
            Self::Optional(id, members) => (id, members),
        }
    }
}

#[derive(Default)]
pub struct Meetings {
    counts: Mutex<Counts>,
    /// By call site, the waits in a row that were in vain.
    in_vain: Mutex<HashMap<usize, u32>>,
}

impl Meetings {
    /// Books all of its time as wait.
    pub fn hold(&self, runtime: &Runtime, sheet: &Sheet, meeting: Meeting<'_>) -> Result<()> {
        let (clock, (id, members)) = (&sheet.book.clock, meeting.group());
        let begun = sheet.restart_call();
        // The members of an active set have met already, if this is its first use.
        let earlier = clock.nanoseconds(clock.now().saturating_sub(begun));
        runtime.streams.drain_all(rendezvous::FOR_BUSY)?;
        let mut times = sheet.times_since_meeting(id);
        *times.entry(sheet.regions.innermost_key()).or_default() -= earlier as i64;
        let mut mine = Arrival::new(runtime.job.me, &times);
        let arrived = clock.now();
        let waited = || earlier + clock.nanoseconds(clock.now().saturating_sub(arrived));

        let last = if let Meeting::Needed(group) = meeting {
            group.sync()?;
            mine.waited = waited();
            last_of_all(group, mine)?
        } else {
            if let Meeting::AfterRoot(group, root) = meeting {
                let word = rendezvous::spare_word(&runtime.job);
                // SAFETY: every member does this, and the word is always 0.
                unsafe { group.broadcast_at(word, word, size_of::<u64>(), root, RootDest::Untouched)? };
            }
            let site = sheet.call().map_or(0, |call| call.site.id());
            let waits = locked(&self.in_vain).get(&site).is_none_or(|&times| times < CHANCES);
            let (context, counts) = (&*runtime.context, &self.counts);
            let mut rendezvous = Rendezvous { context, members, counts, waits, absent: None };
            rendezvous.exchange(mine)?;
            mine.waited = waited();
            let last = rendezvous.exchange(mine)?;
            match rendezvous.absent {
                Some(pe) => self.note_absence(sheet, site, pe),
                None if waits => _ = locked(&self.in_vain).remove(&site),
                None => {}
            }
            last
        };
        sheet.book_meeting(id, begun, &times, &last, mine.waited.saturating_sub(last.waited));
        sheet.restart_call();
        Ok(())
    }

    fn note_absence(&self, sheet: &Sheet, site: usize, pe: usize) {
        let times = *locked(&self.in_vain).entry(site).and_modify(|times| *times += 1).or_insert(1);
        let call =
            sheet.call().map(|call| format!("{} at {}: ", call.name(), call.site.describe(call.name())));
        say(&format!(
            "oxshmem: PE {}: {}SHMEM_PROFILE_SYNC goes on without PE {pe}, which has not come and may be \
             waiting for this PE{}",
            sheet.book.me,
            call.unwrap_or_default(),
            if times == CHANCES { "; it will not wait here again" } else { "" }
        ));
    }
}

/// The arrival of the member that waited least.
fn last_of_all(group: &Group, mine: Arrival) -> Result<Arrival> {
    const PE_BITS: u32 = MAX_PES.ilog2();
    let rank = mine.waited.min(u64::MAX >> PE_BITS) << PE_BITS | mine.pe;
    let [lowest] = group.agree_on_max([!rank])?.map(|highest| !highest);
    group.agree_on_max(if lowest == rank { mine.to_words() } else { [0; WORDS] }).map(Arrival::from_words)
}

//! The exchange of logs, inside a collective that every PE of the job is in.

use super::judge::Finding;
use super::record::{Record, Time};
use super::{Map, Races};
use crate::area::Area;
use crate::{Checker, locked};
use oxshmem_base::error::Result;
use oxshmem_engine::collective::Group;
use oxshmem_node::operands::Completion;
use std::time::{Duration, Instant};

/// A job's first audits come at every chance, so that a short test stops near its mistake.
const EAGER_AUDITS: u64 = 32;
/// Later ones are this far apart, unless a log fills.
const INTERVAL: Duration = Duration::from_millis(50);

/// What a member makes of an audit at this collective. The highest one counts.
#[derive(Clone, Copy)]
pub enum Wish {
    Later,
    Due,
    Impossible,
}

impl Races {
    pub fn wish(&self, urgent: bool) -> Wish {
        let is_time =
            || urgent || self.recorder.round() <= EAGER_AUDITS || self.last_audit.elapsed() > INTERVAL;
        if self.recorder.is_filling() || (!self.recorder.is_empty() && is_time()) {
            Wish::Due
        } else {
            Wish::Later
        }
    }
}

impl Checker {
    /// Every PE comes after `floor` now.
    pub(crate) fn audit(&self, group: &Group, floor: &[Time]) -> Result<()> {
        let area = Area::new(group.context().clone());
        let paused = self.with(|books| {
            let Some(Races { recorder, .. }) = &mut books.races else { return Ok(false) };
            recorder.publish().map(|()| recorder.is_paused())
        })?;
        let lost = group.agree_on_max([paused.into()])? != [0];
        self.note(|books| books.races.iter_mut().for_each(|races| races.recorder.next_round(lost)))?;
        let logs = fetch_logs(&area)?;
        let finding = {
            let mut judge = locked(&self.judge);
            for (sender, records) in logs.into_iter().enumerate() {
                records.into_iter().for_each(|record| judge.hear(sender as u32, record));
            }
            judge.rule((!lost).then_some(floor))
        };
        // It also keeps each log in place until all have fetched it.
        self.report(group, Finding { cut_short: finding.cut_short || lost, ..finding })?;
        self.note(|books| books.races.iter_mut().for_each(|races| races.last_audit = Instant::now()))
    }
}

/// Each PE's records for this one.
fn fetch_logs(area: &Area) -> Result<Vec<Vec<Record>>> {
    let job = area.context().job();
    let map = Map { n_pes: job.n_pes };
    let mut spans = vec![[0usize; 2]; job.n_pes];
    for (pe, span) in spans.iter_mut().enumerate() {
        // SAFETY: the spans are next touched after the quiet. An error ends the job.
        unsafe { area.fetch::<usize>(pe, map.directory() + job.me, span, Completion::Deferred)? };
    }
    area.context().quiet_unobserved()?;
    let mut logs: Vec<Vec<Record>> =
        spans.iter().map(|[first, end]| Vec::with_capacity(end - first)).collect();
    for (pe, (log, &[first, end])) in logs.iter_mut().zip(&spans).enumerate().filter(|(_, (_, [a, b]))| a < b)
    {
        // SAFETY: as above.
        unsafe {
            area.fetch(
                pe,
                map.log(first),
                &raw mut log.spare_capacity_mut()[..end - first],
                Completion::Deferred,
            )?
        };
    }
    area.context().quiet_unobserved()?;
    for (log, [first, end]) in logs.iter_mut().zip(spans) {
        // SAFETY: these are the bytes of records that a PE of this version wrote. The checker refuses
        // the program's transfers into the area.
        unsafe { log.set_len(end - first) };
    }
    Ok(logs)
}

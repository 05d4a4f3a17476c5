//! The exchange of logs and the search for races, inside a collective that every PE of the job is in.

use super::call_signature::share_text;
use crate::Checker;
use crate::race::RaceCheck;
use crate::race::detector::AuditResult;
use crate::race::record::Time;
use crate::race::recorder::fetch_logs;
use crate::scratch::Scratch;
use crate::state::State;
use oxshmem_base::call::Entry;
use oxshmem_base::error::Result;
use oxshmem_base::os::{host::fingerprint, locked};
use oxshmem_engine::collective::Group;
use std::time::Instant;

impl Checker {
    /// Every PE comes after `floor` now.
    pub(crate) fn audit(&self, group: &Group, floor: &[Time]) -> Result<()> {
        // Whether any log was paused, and then the time at which each ends.
        let (me, mut words) = (group.job().me, vec![0; 1 + floor.len()]);
        self.with(|state| {
            let Some(RaceCheck { recorder, .. }) = &mut state.races else { return Ok(()) };
            recorder.publish()?;
            (words[0], words[1 + me]) = (recorder.is_paused().into(), recorder.times()[me]);
            Ok(())
        })?;
        group.agree_on_max_of(&mut words)?;
        let lost = words[0] != 0;
        self.note(|state| state.races.iter_mut().for_each(|races| races.recorder.next_round(lost)))?;
        let logs = fetch_logs(&Scratch(group.context().clone()))?;
        let result = {
            let mut detector = locked(&self.detector);
            for (sender, records) in logs.into_iter().enumerate() {
                records.into_iter().for_each(|record| detector.add_record(sender as u32, record));
            }
            detector.set_log_ends(&words[1..]);
            detector.detect((!lost).then_some(floor))
        };
        // It also keeps each log in place until all have fetched it.
        self.report(group, AuditResult { cut_short: result.cut_short || lost, ..result })?;
        self.note(|state| state.races.iter_mut().for_each(|races| races.last_audit = Instant::now()))
    }

    /// Collective. The PEs that found a race report in turn. Only the PE that made a call can name it.
    fn report(&self, group: &Group, AuditResult { mut race, cut_short }: AuditResult) -> Result<()> {
        let (me, turn) = (group.job().me as u64, !(group.job().me as u64));
        if cut_short {
            self.with(State::note_limit)?;
        }
        loop {
            let [reporter] = group.agree_on_max([if race.is_some() { turn } else { 0 }])?;
            if reporter == 0 {
                return Ok(());
            }
            let mine = race.take_if(|_| reporter == turn);
            let mut own_calls = [None; 2];
            for (side, own) in own_calls.iter_mut().enumerate() {
                let sent = mine.as_ref().map(|race| race.accesses[side]);
                let call = sent.map_or([0; 2], |sent| [sent.sender.into(), sent.access.caller.into()]);
                let [sender, caller] = group.agree_on_max(call)?;
                *own = self.with(|state| Ok((sender == me).then(|| state.callers.entry(caller as u32))))?;
            }
            // Most PEs find the same race, and putting it in words is slow.
            let hash = |call: Entry| fingerprint((call.name(), call.site.origin()));
            let mut hashes = group.agree_on_max(own_calls.map(|call| call.map_or(0, hash)))?;
            hashes.sort_unstable();
            if !self.with(|state| Ok(state.races.as_mut().is_some_and(|races| races.told.insert(hashes))))? {
                continue;
            }
            let [first, then] = own_calls.map(|call| share_text(group, call.map(Entry::describe)));
            let calls = [first?, then?];
            mine.map_or(Ok(()), |race| self.with(|state| state.report_race(&race, calls)))?;
        }
    }
}

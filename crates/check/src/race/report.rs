//! Races in words. Only the PE that made a call can name it.

use super::busy::Use;
use super::judge::{Finding, Race};
use super::record::{Access, Kind};
use super::requests::is_request;
use crate::Checker;
use crate::agenda::share_text;
use crate::books::{self, Books};
use oxshmem_base::bail;
use oxshmem_base::call::Entry;
use oxshmem_base::error::Result;
use oxshmem_base::os::host::fingerprint;
use oxshmem_base::settings::Races;
use oxshmem_engine::collective::Group;
use oxshmem_node::bootstrap::mpi;
use oxshmem_node::memory::{self, Place};

impl Checker {
    /// Collective. The PEs that found a race speak in turn.
    pub(super) fn report(&self, group: &Group, Finding { mut race, cut_short }: Finding) -> Result<()> {
        let (me, turn) = (group.job().me as u64, !(group.job().me as u64));
        if cut_short {
            self.with(Books::note_limit)?;
        }
        loop {
            let [speaker] = group.agree_on_max([if race.is_some() { turn } else { 0 }])?;
            if speaker == 0 {
                return Ok(());
            }
            let mine = race.take_if(|_| speaker == turn);
            let mut own_calls = [None; 2];
            for (side, own) in own_calls.iter_mut().enumerate() {
                let sent = mine.as_ref().map(|race| race.accesses[side]);
                let [sender, caller] = group.agree_on_max(
                    sent.map_or([0; 2], |sent| [sent.sender.into(), sent.access.caller.into()]),
                )?;
                *own = self.with(|books| Ok((sender == me).then(|| books.callers.entry(caller as u32))))?;
            }
            // Most PEs find the same race, and putting it in words is slow.
            let mark = |call: Entry| fingerprint((call.name(), call.site.origin()));
            let mut marks = group.agree_on_max(own_calls.map(|call| call.map_or(0, mark)))?;
            marks.sort_unstable();
            if !self.with(|books| Ok(books.races.as_mut().is_some_and(|races| races.told.insert(marks))))? {
                continue;
            }
            let [first, then] =
                own_calls.map(|call| share_text(group, call.map(oxshmem_base::call::Entry::describe)));
            let calls = [first?, then?];
            mine.map_or(Ok(()), |race| self.with(|books| books.report_race(&race, calls)))?;
        }
    }
}

impl Books {
    fn report_race(&mut self, race: &Race, mut calls: [String; 2]) -> Result<()> {
        let address = self.job().memory.resolve(Place(race.place), 1).map_or(0, |address| address as u64);
        let [first, then] = [0, 1].map(|side| {
            let sent = race.accesses[side];
            format!("PE {} {} in {}", sent.sender, verb(&sent.access), calls[side])
        });
        let object = self.objects.describe(&self.callers, address);
        calls.sort();
        self.verdict(
            fingerprint(calls),
            false,
            format!("a race on this PE's {object}; {}\n  {first}\n  {then}", cure(race)),
        )
    }

    #[cold]
    pub fn report_busy(&mut self, role: &str, access: memory::Access, rival: Use) -> Result<()> {
        if !self.races.as_mut().is_some_and(|races| races.busy.is_news(self.caller, rival.caller)) {
            return Ok(());
        }
        let verb = if rival.access == memory::Access::Write { "filled" } else { "read" };
        let other = self.callers.describe(rival.caller);
        let topic = fingerprint((&other, self.callers.entry(self.caller).site.origin()));
        let (cure, is_over_at_once) = match is_request(rival.context) {
            true => ("wait for its request", self.job().topology.local_rank_of(rival.pe).is_some()),
            false => ("call shmem_quiet", false),
        };
        // Only a call completes a get. But a put's target may have seen it arrive, and nobody need read
        // what two gets fill.
        let is_proven = access == memory::Access::Read && !is_over_at_once;
        self.verdict(
            topic,
            is_proven,
            format!("a race on {role}, which is still being {verb} by {other}; {cure} first"),
        )
    }

    fn verdict(&mut self, topic: u64, is_proven: bool, mut text: String) -> Result<()> {
        const UNLESS: &str = "\n  This is no race if plain loads and stores, or anything else outside the library, \
                              order the two. SHMEM_CHECK_RACES=error ends the job here, and =off stops the search.";
        let kind = match self.job().settings.check_races {
            Races::Proven if !is_proven => {
                text += UNLESS;
                "warning"
            }
            Races::Auto if mpi::state() != mpi::State::Unused => "warning, unless MPI orders them",
            Races::Warn => "warning",
            _ => bail!("{text}"),
        };
        if self.area.claim(topic)? {
            books::say(self.job().me, self.callers.entry(self.caller), kind, &text);
        }
        Ok(())
    }

    fn note_limit(&mut self) -> Result<()> {
        const TEXT: &str = "the race check ran out of room before this collective, so it skipped some \
                            operations; a smaller input or more barriers let it see them all";
        const ON_DEVICE: &str = "the race check skips operations on device memory, and all that follows one \
                                 until the next collective of all PEs on the host";
        let text = if self.job().device.get().is_some() { ON_DEVICE } else { TEXT };
        let is_first =
            self.races.as_mut().is_some_and(|races| !std::mem::replace(&mut races.noted_limit, true));
        if is_first && self.area.claim(fingerprint(TEXT))? {
            books::say(self.job().me, self.callers.entry(self.caller), "note", &text);
        }
        Ok(())
    }
}

fn verb(access: &Access) -> String {
    match access.kind {
        Kind::Read => "reads it".into(),
        Kind::Write => "writes it".into(),
        Kind::Accumulate(_) => "accumulates into it".into(),
        Kind::Atomic { writes, family } => format!(
            "{} it atomically ({} bytes{}{})",
            if writes { "updates" } else { "reads" },
            access.footprint.bytes(),
            if family.floating { ", floating-point" } else { "" },
            if family.of_shared_team { ", in SHMEM_TEAM_SHARED's domain" } else { "" },
        ),
    }
}

fn cure(Race { accesses: [first, then], .. }: &Race) -> &'static str {
    if matches!((first.access.kind, then.access.kind), (Kind::Atomic { .. }, Kind::Atomic { .. })) {
        "atomics exclude each other only with one type and one domain"
    } else if first.sender != then.sender {
        "complete one with shmem_quiet, then order the PEs with a barrier, a lock or a signal"
    } else if first.access.follows_fences
        && then.access.follows_fences
        && first.access.context == then.access.context
    {
        "call shmem_fence or shmem_quiet, on their context, between them"
    } else {
        "call shmem_quiet, on the first one's context, between them"
    }
}

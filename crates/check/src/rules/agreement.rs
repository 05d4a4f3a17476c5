//! Ahead of each collective, one reduction compares the members' [`CallSignature`] and joins their clocks.

use super::call_signature::{self, CallSignature, FIELDS, REGIONS, SYNC_ARRAYS};
use crate::Checker;
use crate::race::AuditVote;
use crate::state::State;
use oxshmem_base::{bail, error::Result};
use oxshmem_engine::{collective::Group, observer::Collective};

/// The reduction's words: the highest and the lowest of each hash, the vote on an audit, the clock.
const VOTE: usize = 2 * FIELDS;
pub const CLOCK: usize = VOTE + 1;

/// How a collective orders its members.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// Each leaves after all have entered.
    Full,
    /// The same, and it completes the default context first.
    Barrier,
    /// The same, and it is the last chance to name a block or to report a race.
    Last,
    /// Each leaves after this rank has entered.
    After(usize),
}

impl Order {
    pub fn of(kind: Collective<'_>) -> Self {
        match kind {
            Collective::Barrier => Self::Barrier,
            Collective::Broadcast { root, .. } => Self::After(root),
            _ => Self::Full,
        }
    }
}

/// The first hash on which the members disagree.
pub fn differing_field(words: &[u64]) -> Option<usize> {
    (0..FIELDS).find(|&field| words[2 * field] != 0 && words[2 * field] != !words[2 * field + 1])
}

impl Checker {
    /// Runs this member's own checks, then compares signatures and joins clocks, and perhaps holds an audit.
    pub(crate) fn agree(
        &self,
        group: &Group,
        signature: &CallSignature,
        order: Order,
        check: impl FnOnce(&mut State) -> Result<()>,
    ) -> Result<()> {
        group.await_streams()?;
        let entered = self.with(|state| {
            check(state)?;
            state.enter_collective(group, signature, order).map(Some)
        })?;
        let Some((hashes, mut words)) = entered else { return Ok(()) };
        group.agree_on_max_of(&mut words)?;
        match differing_field(&words) {
            Some(SYNC_ARRAYS) => {
                let text = "pSync or pWrk differs between the PEs; pass the same arrays on each";
                self.with(|state| state.warn("different arrays", text))?
            }
            Some(REGIONS) => self.report_edges(group, hashes[REGIONS])?,
            Some(field) => {
                let side = || self.with(|state| Ok(signature.describe(state, state.caller)));
                return self.report_mismatch(group, hashes[field], &side);
            }
            None => {}
        }
        self.note(|state| state.join(&words[CLOCK..]))?;
        if words[VOTE] == AuditVote::Due as u64 { self.audit(group, &words[CLOCK..]) } else { Ok(()) }
    }

    /// Collective: a line for each of two members whose hashes differ, and whether this is the first of them.
    fn sides(&self, group: &Group, hash: u64, side: &dyn Fn() -> Result<String>) -> Result<(String, bool)> {
        let [first, other] = call_signature::differing_ranks(group, hash)?;
        let side_of = |rank| {
            let side = (rank == group.rank()).then(side).transpose()?;
            call_signature::share_text(group, side.map(|side| format!("\n  PE {}: {side}", group.job().me)))
        };
        Ok((side_of(first)? + &side_of(other)?, group.rank() == first))
    }

    #[cold]
    fn report_edges(&self, group: &Group, hash: u64) -> Result<()> {
        const TEXT: &str = "the PEs disagree on the collective regions before this call; begin and end each on \
                            every member of its team, in the same order";
        let (sides, reports) = self.sides(group, hash, &|| {
            self.with(|state| Ok(state.regions.latest_edge(group, &state.callers)))
        })?;
        self.with(|state| {
            state.regions.reset(group);
            if reports { state.warn("regions", format_args!("{TEXT}{sides}")) } else { Ok(()) }
        })
    }

    #[cold]
    pub(crate) fn report_mismatch(
        &self,
        group: &Group,
        hash: u64,
        side: &dyn Fn() -> Result<String>,
    ) -> Result<()> {
        let (sides, reports) = self.sides(group, hash, side)?;
        if reports {
            bail!(
                "the PEs disagree on this collective; make the same calls in the same order, with the same \
                 arguments{sides}"
            );
        }
        // The job ends while the others wait here.
        group.sync()
    }
}

/// This member's hashes, and its words for the reduction.
type Entered = ([u64; FIELDS], Vec<u64>);

impl State {
    fn enter_collective(
        &mut self,
        group: &Group,
        signature: &CallSignature,
        order: Order,
    ) -> Result<Entered> {
        if let Some(other) = self.collectives.insert(group.id(), self.caller) {
            bail!(
                "another thread of this PE is in {} on the same team; give each thread a team of its own",
                self.callers.describe(other)
            );
        }
        if matches!(order, Order::Barrier | Order::Last) {
            self.complete_default_context()?;
        }
        let hashes = signature.hashes(self, group);
        Ok((hashes, self.contribution(group, hashes, order)))
    }

    /// For a non-blocking collective, whose call leaves the team at once. Its members ignore the vote.
    pub fn enter_started(
        &mut self,
        group: &Group,
        signature: &CallSignature,
        order: Order,
    ) -> Result<Entered> {
        // A stream's thread may be in the team's collective that this one follows.
        let is_on_stream = |caller: &u32| self.callers.entry(*caller).name().ends_with("_on_stream");
        let earlier = self.collectives.get(&group.id()).copied().filter(is_on_stream);
        earlier.inspect(|_| _ = self.collectives.remove(&group.id()));
        let entered = self.enter_collective(group, signature, order)?;
        self.collectives.remove(&group.id());
        self.collectives.extend(earlier.map(|caller| (group.id(), caller)));
        Ok(entered)
    }

    /// Takes in the members' joined clocks.
    pub fn join(&mut self, clock: &[u64]) {
        self.heard_from_peer();
        self.races.iter_mut().for_each(|races| races.recorder.join(clock));
    }

    fn contribution(&mut self, group: &Group, hashes: [u64; FIELDS], order: Order) -> Vec<u64> {
        let mut words = Vec::with_capacity(CLOCK + self.races.as_ref().map_or(0, |_| self.job().n_pes));
        words.extend(hashes.into_iter().flat_map(|hash| [hash, if hash == 0 { 0 } else { !hash }]));
        // With threads, two groups of all PEs could be in collectives at once.
        let can_audit = group.size() == self.job().n_pes
            && !matches!(order, Order::After(_))
            && (group.id() == 0 || !self.has_threads);
        let Some(races) = &mut self.races else {
            words.push(AuditVote::Impossible as u64);
            return words;
        };
        words.push(if can_audit { races.vote(order == Order::Last) } else { AuditVote::Impossible } as u64);
        races.recorder.tick();
        let is_followed = !matches!(order, Order::After(root) if root != group.rank());
        words.extend(races.recorder.times().iter().map(|&time| if is_followed { time } else { 0 }));
        words
    }
}

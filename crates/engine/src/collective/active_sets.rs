//! The groups behind active sets.
//!
//! Threads may use one set at once, each with its own `pSync`, so a group belongs to a triplet and a
//! `pSync`. Only the array's address counts. The members meet at a pair's first use, and keep its group if
//! all have room. Otherwise a passing group serves that one call.
//!
//! Invariant: a pair's group is kept by every member or by none.
//!
//! The standard wants one `pSync` on all members. Programs without threads that break the rule still
//! meet, and from then on the triplet has one group for every `pSync`.

use super::offers::{Claim, Offers};
use super::{Group, link::Nodes};
use crate::{context::Context, job::Job, job::wait::Awaited};
use oxshmem_base::os::host::fingerprint;
use oxshmem_base::os::{locked, threads};
use oxshmem_base::{bail, call::Entry, error::Result, limits::MAX_ACTIVE_SETS, members::Members};
use oxshmem_node::memory::Access;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock};

/// Always has free entries, which end a search.
const TABLE: usize = (MAX_ACTIVE_SETS + 1).next_power_of_two();
/// In place of a `pSync`: one that is null or not symmetric, and any at all.
const NO_SYNC: u64 = u64::MAX - 1;
const ANY_SYNC: u64 = u64::MAX;
const SHARED_SYNC: &str =
    "on the same active set with the same pSync; give each thread a symmetric pSync of its own";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Triplet {
    pub start: i32,
    pub log_stride: i32,
    pub size: i32,
}

/// A triplet and a `pSync`: its place where members compare it, and its address here in the table.
type Pair = (Triplet, u64);
type Kept = OnceLock<Box<(Pair, Group)>>;

#[derive(Default)]
pub struct ActiveSets {
    /// A hash table that only grows, so it is read without a lock.
    kept: OnceLock<Box<[Kept; TABLE]>>,
    /// The entries that are taken or promised. Relaxed: it only counts.
    reserved: AtomicUsize,
    /// Whether any pair has [`ANY_SYNC`]. Relaxed: it is set only in a program without threads.
    has_any_sync: AtomicBool,
    /// Keys from other nodes that no thread has asked for yet.
    announced: Mutex<Vec<(Triplet, SetKey)>>,
}

impl ActiveSets {
    /// Runs `work`, the collective of the program's `call`.
    #[inline(always)]
    pub fn run(
        &self,
        context: &Arc<Context>,
        call: Entry,
        triplet: Triplet,
        sync: *const u8,
        work: impl Fn(&Group) -> Result<()>,
    ) -> Result<()> {
        let kept = self.entry((triplet, sync as u64)).filter(|_| !self.has_any_sync.load(Relaxed));
        match kept {
            Some(group) => group.enter_as(call, SHARED_SYNC).and_then(|_inside| work(group)),
            None => self.run_otherwise(context, call, triplet, sync, work),
        }
    }

    #[cold]
    #[inline(never)]
    fn run_otherwise(
        &self,
        context: &Arc<Context>,
        call: Entry,
        triplet: Triplet,
        sync: *const u8,
        work: impl Fn(&Group) -> Result<()>,
    ) -> Result<()> {
        let sync = context.job().memory.find(sync, 1, Access::Write);
        let (address, place) = sync.map_or((NO_SYNC, NO_SYNC), |sync| (sync.here() as u64, sync.place().0));
        let alone = |group: &Group| group.enter_as(call, SHARED_SYNC).and_then(|_inside| work(group));
        match self.find((triplet, address)) {
            Some(group) => alone(group),
            None => self.meet(context, (triplet, place), address, &alone),
        }
    }

    #[inline(always)]
    fn entry(&self, pair: Pair) -> Option<&Group> {
        let table = self.kept.get()?;
        probes(pair).map_while(|at| table[at].get()).find(|entry| entry.0 == pair).map(|entry| &entry.1)
    }

    fn find(&self, pair: Pair) -> Option<&Group> {
        let for_any = self.has_any_sync.load(Relaxed).then(|| self.entry((pair.0, ANY_SYNC))).flatten();
        for_any.or_else(|| self.entry(pair))
    }

    fn meet(
        &self,
        context: &Arc<Context>,
        pair: Pair,
        address: u64,
        work: &dyn Fn(&Group) -> Result<()>,
    ) -> Result<()> {
        let (job, (triplet, sync)) = (context.job(), pair);
        let (members, key) = (members_of(context, triplet)?, SetKey::new(job, pair));
        let Some(_claim) = Claim::of(key.exact()) else {
            bail!("another thread of this PE is in a collective {SHARED_SYNC}")
        };
        // The thread that had the claim may just have set it up.
        if let Some(group) = self.find((triplet, address)) {
            return work(group);
        }
        let offers = Offers::trade(context, &members, key.0, |other| key.matches(SetKey(other)))?;
        let id = self.key_of_first_node(job, &members, triplet, key)?.exact();
        // SAFETY: it is the first group on the slots.
        let passing = unsafe { offers.group(id, None)? };
        // The checker keeps none, so that members that disagree on `pSync` always meet, and are told.
        let reserve = |count| (count < MAX_ACTIVE_SETS && !job.settings.check).then_some(count + 1);
        let has_room = self.reserved.fetch_update(Relaxed, Relaxed, reserve).is_ok();
        let [highest, not_lowest, any_is_full] = passing.agree_on_max([sync, !sync, (!has_room).into()])?;
        offers.withdraw(&passing)?;
        let agreed = (triplet, if highest == !not_lowest { sync } else { ANY_SYNC });
        if any_is_full == 0 {
            // SAFETY: `withdraw` was a sync.
            unsafe { offers.end(&passing) };
            return work(self.keep(context, members, agreed, address)?);
        }
        self.reserved.fetch_sub(has_room.into(), Relaxed);
        // SAFETY: each group on the slots ends with a sync on this node.
        unsafe {
            let group = offers.group(fingerprint(agreed), Some(&passing))?;
            work(&group)?;
            group.node_flags.barrier(&group)?;
            offers.end(&group);
        }
        Ok(())
    }

    fn keep(&self, context: &Arc<Context>, members: Members, pair: Pair, address: u64) -> Result<&Group> {
        let (node_shared, id) = (&context.job().node_shared, fingerprint(pair));
        // SAFETY: a local rank's slot for a key is used by this pair alone, starts as zero, and is the same for every asker.
        let group = unsafe {
            Group::new(context.clone(), members, id, 0, |local_rank| {
                node_shared.active_set_slot(local_rank, id | 1)
            })?
        };
        let table = self.kept.get_or_init(|| {
            let table: Box<[Kept]> = (0..TABLE).map(|_| OnceLock::new()).collect();
            table.try_into().ok().expect("it has that length")
        });
        self.has_any_sync.fetch_or(pair.1 == ANY_SYNC, Relaxed);
        let pair = if pair.1 == ANY_SYNC { pair } else { (pair.0, address) };
        let mut entry = Some(Box::new((pair, group)));
        let mut filled =
            probes(pair).map(|at| table[at].get_or_init(|| entry.take().expect("it is stored once")));
        Ok(&filled.find(|entry| entry.0 == pair).expect("the table has room").1)
    }

    /// Passes the first node's key down a binomial tree of the nodes' leaders, which need one name for their
    /// messages. Other members get their own key back.
    fn key_of_first_node(
        &self,
        job: &Job,
        members: &Members,
        triplet: Triplet,
        mine: SetKey,
    ) -> Result<SetKey> {
        let (nodes, mailbox, mut key) = (Nodes::new(job, members), fingerprint(triplet), mine);
        let leader = |node| members.pe(nodes.leader(node));
        if leader(nodes.mine) != job.me {
            return Ok(mine);
        }
        if nodes.mine > 0 {
            let (parent, mut found) = (leader(nodes.mine & (nodes.mine - 1)), None);
            job.wait(Awaited::Member(parent, members), || {
                let mut announced = locked(&self.announced);
                while let Some(message) = job.network().receive(parent, mailbox) {
                    announced.extend(
                        message.first_chunk().map(|&bytes| (triplet, SetKey(u64::from_le_bytes(bytes)))),
                    );
                }
                let mut wanted =
                    announced.extract_if(.., |&mut (set, key)| set == triplet && mine.matches(key));
                found = found.or_else(|| Some(wanted.next()?.1));
                found.is_some()
            })?;
            key = found.expect("a wait ends with a match");
        }
        let children = (0..nodes.mine.trailing_zeros()).map(|step| nodes.mine + (1 << step));
        for child in children.take_while(|&child| child < nodes.count()) {
            job.network().send(leader(child), mailbox, &key.0.to_le_bytes(), job)?;
        }
        Ok(key)
    }
}

#[inline(always)]
fn probes((Triplet { start, log_stride, size }, sync): Pair) -> impl Iterator<Item = usize> {
    let word = sync ^ (start as u64) << 24 ^ (size as u64) << 40 ^ (log_stride as u64) << 56;
    let first = (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - TABLE.ilog2())) as usize;
    (first..first + TABLE).map(|at| at % TABLE)
}

/// What members meet by: a mark, whether the PE is without threads, and hashes of the triplet and of the pair.
#[derive(Clone, Copy)]
struct SetKey(u64);

impl SetKey {
    /// A team from a list has the bit above.
    const MARK: u64 = 1 << 62;
    const UNTHREADED: u64 = 1 << 61;
    const PAIR_BITS: u32 = 35;

    fn new(job: &Job, pair: Pair) -> Self {
        // Relaxed: a program learns its thread level before its threads call.
        let unthreaded = !job.threaded.load(Relaxed) && threads::is_main();
        let hashes =
            fingerprint(pair.0) << Self::PAIR_BITS | fingerprint(pair) >> (u64::BITS - Self::PAIR_BITS);
        Self(Self::MARK | if unthreaded { Self::UNTHREADED } else { 0 } | (hashes % Self::UNTHREADED))
    }

    fn exact(self) -> u64 {
        self.0 & !Self::UNTHREADED
    }

    /// Two PEs without threads can only be in the same call on a triplet, whatever their `pSync`.
    fn matches(self, other: Self) -> bool {
        self.exact() == other.exact()
            || self.0 & Self::UNTHREADED != 0 && (self.0 ^ other.0) >> Self::PAIR_BITS == 0
    }
}

fn members_of(context: &Context, Triplet { start, log_stride, size }: Triplet) -> Result<Members> {
    let job = context.job();
    let set = || format!("the active set (PE_start {start}, logPE_stride {log_stride}, PE_size {size})");
    let stride = (0..32).contains(&log_stride).then(|| 1 << log_stride);
    let Some(members) = stride.and_then(|stride| context.members().subset(start.into(), stride, size.into()))
    else {
        bail!("{} is not inside the job; its PEs must be 0 to {}", set(), job.n_pes - 1);
    };
    if members.rank_of(job.me).is_none() {
        bail!("this PE is not in {}; call only on its members", set());
    }
    Ok(members)
}

//! A team's members, and the ledger of what they have made together.
//!
//! Freeing is collective, but each PE's garbage collector runs when it likes. So dropping an object only gives up a
//! [`Claim`], and the team's next creation frees whatever no member claims any more.

use crate::library::{self, TEAM_WORLD, locked};
use crate::session::{self, Taken, Turn};
use crate::{claim::Claim, queue, request};
use pyo3::{exceptions::PyValueError, prelude::*};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, Weak};

pub struct Members {
    pub size: usize,
    /// The world's number for each member, and the same sorted. The world itself has none.
    pes: Option<(Vec<i32>, Vec<i32>)>,
}

impl Members {
    pub fn world(size: usize) -> Arc<Self> {
        Arc::new(Self { size, pes: None })
    }

    pub fn listed(pes: Vec<i32>) -> Arc<Self> {
        let mut sorted = pes.clone();
        sorted.sort_unstable();
        Arc::new(Self { size: pes.len(), pes: Some((pes, sorted)) })
    }

    #[inline]
    pub fn check(&self, rank: isize) -> PyResult<i32> {
        if (rank as usize) < self.size {
            return Ok(rank as i32);
        }
        let size = self.size;
        Err(PyValueError::new_err(format!("PE {rank} is out of range for {size} PEs; use 0 to {}", size - 1)))
    }

    #[inline]
    pub fn world_pe(&self, rank: isize) -> PyResult<i32> {
        self.check(rank).map(|rank| self.pes.as_ref().map_or(rank, |(pes, _)| pes[rank as usize]))
    }

    #[inline]
    pub fn has(&self, world_pe: i32) -> bool {
        self.pes.as_ref().is_none_or(|(_, sorted)| sorted.binary_search(&world_pe).is_ok())
    }

    /// The world's number for one of `others` that is not among these.
    pub fn missing(&self, others: &Self) -> Option<i32> {
        if self.pes.is_none() || std::ptr::eq(self, others) {
            return None;
        }
        (0..others.size as isize).flat_map(|rank| others.world_pe(rank)).find(|&pe| !self.has(pe))
    }
}

pub enum Thing {
    Block(usize),
    DeviceBlock(usize),
    /// `None` on a PE that a split left out.
    Team(Option<Arc<Group>>),
}

pub struct Block {
    pub end: usize,
    pub holders: Arc<Members>,
    pub claim: Weak<Claim>,
}

/// The symmetric blocks that Python has allocated, by their first addresses.
pub static BLOCKS: Mutex<BTreeMap<usize, Block>> = Mutex::new(BTreeMap::new());
/// Every context but the default one. They are reused, and never destroyed.
pub static CONTEXTS: Mutex<Vec<(usize, Weak<()>)>> = Mutex::new(Vec::new());

pub struct Group {
    pub handle: usize,
    pub members: Arc<Members>,
    pub rank: i32,
    turn: Turn,
    /// In the same order on every member.
    ledger: Mutex<Vec<(Weak<Claim>, Thing)>>,
}

/// A thread's right to call the group's collectives.
pub struct Entered<'a> {
    group: &'a Group,
    _turn: Taken<'a>,
}

impl std::ops::Deref for Entered<'_> {
    type Target = Group;

    fn deref(&self) -> &Group {
        self.group
    }
}

impl Group {
    pub fn new(handle: usize, members: Arc<Members>, rank: i32) -> Arc<Self> {
        Arc::new(Self { handle, members, rank, turn: Turn::default(), ledger: Mutex::default() })
    }

    pub fn is_world(&self) -> bool {
        self.handle == TEAM_WORLD
    }

    pub fn enter(&self) -> PyResult<Entered<'_>> {
        let refusal = "another thread is in a collective of this team; give each thread a team of its own";
        Ok(Entered { group: self, _turn: self.turn.take(refusal)? })
    }

    /// # Safety
    /// Every member frees it, and none uses it any more.
    unsafe fn free(&self, thing: Thing) {
        // SAFETY: the caller vouches for it. Whatever a team's ledger lists would have kept the team.
        unsafe {
            match thing {
                Thing::Block(start) => {
                    locked(&BLOCKS).remove(&start);
                    if self.is_world() {
                        library::shmem_free(start)
                    } else {
                        library::shmemx_team_free(self.handle, start)
                    }
                }
                Thing::DeviceBlock(start) => {
                    locked(&BLOCKS).remove(&start);
                    library::shmemx_device_free(start);
                }
                Thing::Team(None) => {}
                Thing::Team(Some(team)) => {
                    let things = std::mem::take(&mut *locked(&team.ledger));
                    things.into_iter().for_each(|(_, thing)| team.free(thing));
                    library::shmem_team_destroy(team.handle);
                }
            }
        }
    }
}

impl Entered<'_> {
    /// Collective: frees what no member claims. True if all gave the same `word`.
    pub fn sweep(&self, py: Python<'_>, word: u64) -> PyResult<bool> {
        const FIRST_BIT: usize = 2 * 64;
        // Dropped streams and requests still claim their arrays and teams.
        queue::reap(py)?;
        request::reap(py, usize::MAX)?;
        let mut words = vec![word, !word];
        for some in locked(&self.ledger).chunks(64) {
            words.push(
                some.iter()
                    .rev()
                    .fold(0, |bits, (claim, _)| bits << 1 | u64::from(claim.strong_count() == 0)),
            );
        }
        let (group, may_free) = (self.group, words[2..].iter().any(|&bits| bits != 0));
        let contexts: Vec<_> =
            locked(&CONTEXTS).iter().filter(|_| may_free).map(|context| context.0).collect();
        // SAFETY: the words outlast the reduction, and what every member has dropped is in nobody's use.
        session::blocking(py, || unsafe {
            if may_free {
                // A put that is still on its way must not land in the block's next use.
                contexts
                    .into_iter()
                    .chain([library::DEFAULT_CONTEXT])
                    .for_each(|it| library::shmem_ctx_quiet(it));
            }
            let at = words.as_mut_ptr() as usize;
            library::shmem_uint64_and_reduce(group.handle, at, at, words.len());
            let mut dropped = (FIRST_BIT..).map(|bit| words[bit / 64] >> (bit % 64) & 1 == 1);
            let freed: Vec<_> =
                locked(&group.ledger).extract_if(.., |_| dropped.next() == Some(true)).collect();
            freed.into_iter().for_each(|(_, thing)| group.free(thing));
            words[0] | words[1] == u64::MAX
        })
    }

    /// Collective: [`Self::sweep`], which fails on every member unless all ask for the same `bytes`.
    pub fn sweep_for(&self, py: Python<'_>, what: &str, bytes: usize) -> PyResult<()> {
        // Members that ask for different things must not agree either.
        let tag = what.bytes().fold(0u64, |hash, byte| hash.wrapping_mul(257).wrapping_add(byte.into()));
        if self.sweep(py, tag ^ bytes as u64)? {
            return Ok(());
        }
        Err(PyValueError::new_err(format!(
            "this PE asks for {what} of {bytes} bytes, and another member for something else; make the same call on each"
        )))
    }

    /// Every member notes the same things in the same order. `team` is the claim on this group.
    pub fn note(&self, team: &Arc<Claim>, thing: Thing) -> Arc<Claim> {
        let claim = Claim::within(team);
        locked(&self.ledger).push((Arc::downgrade(&claim), thing));
        claim
    }
}

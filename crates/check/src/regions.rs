//! Regions: they nest, and a team's members pass the edges of its regions in one order.
//!
//! An edge makes nobody wait, so the members compare their edges at the team's next collective.

use crate::callers::{Callers, this_thread};
use oxshmem_base::error::Result;
use oxshmem_base::os::host::fingerprint;
use oxshmem_base::os::openmp::OpenMp;
use oxshmem_base::regions::{refuse_depth, refuse_end};
use oxshmem_engine::collective::Group;
use rustc_hash::FxHashMap;

struct Open {
    name: Vec<u8>,
    team: Option<u64>,
}

/// The edges of one team's regions that this PE has passed.
struct Edges {
    hash: u64,
    /// The latest one's region and call.
    latest: (Vec<u8>, u32),
}

pub struct RegionNesting {
    /// By thread.
    open: FxHashMap<u64, Vec<Open>>,
    /// By group.
    edges: FxHashMap<u64, Edges>,
    first_thread: u64,
    openmp: OpenMp,
}

impl RegionNesting {
    pub fn new() -> Self {
        let (open, edges) = Default::default();
        Self { open, edges, first_thread: this_thread(), openmp: OpenMp::find() }
    }

    /// Forgets the edges so far.
    pub fn reset(&mut self, group: &Group) {
        self.edges.remove(&group.id());
    }

    /// Threads and the turns of a parallel loop do not pair up between PEs.
    fn is_in_step(&self) -> bool {
        self.first_thread == this_thread() && !self.openmp.in_parallel()
    }

    pub fn begin(&mut self, name: &[u8], team: Option<&Group>, caller: u32) -> Result<()> {
        let team = team.filter(|_| self.is_in_step()).map(Group::id);
        let open = self.open.entry(this_thread()).or_default();
        refuse_depth(open.len(), name)?;
        open.push(Open { name: name.into(), team });
        team.inspect(|&team| self.pass_edge(team, name, true, caller));
        Ok(())
    }

    pub fn end(&mut self, name: &[u8], caller: u32) -> Result<()> {
        let mut open = self.open.remove(&this_thread()).unwrap_or_default();
        let ended = open.pop();
        refuse_end(ended.as_ref().map(|ended| &ended.name[..]), name)?;
        self.open.extend((!open.is_empty()).then(|| (this_thread(), open)));
        ended.and_then(|ended| ended.team).inspect(|&team| self.pass_edge(team, name, false, caller));
        Ok(())
    }

    fn pass_edge(&mut self, team: u64, name: &[u8], begins: bool, caller: u32) {
        let hash = fingerprint((self.edges.get(&team).map(|edges| edges.hash), name, begins));
        self.edges.insert(team, Edges { hash, latest: (name.into(), caller) });
    }

    /// Equal on members that have passed the same edges. It is 0 on a thread that is not in step.
    pub fn hash_of_edges(&self, group: &Group) -> u64 {
        let hash = self.edges.get(&group.id()).map_or(0, |edges| edges.hash);
        if self.is_in_step() { hash | 1 << 63 } else { 0 }
    }

    pub fn latest_edge(&self, group: &Group, callers: &Callers) -> String {
        let describe = |Edges { latest: (name, caller), .. }: &Edges| {
            let call = callers.describe(*caller);
            format!("the latest edge is that of {:?}, in {call}", String::from_utf8_lossy(name))
        };
        self.edges.get(&group.id()).map_or("no edge".into(), describe)
    }
}

//! Regions: they nest, and a team's members pass the edges of its regions in one order.
//!
//! An edge makes nobody wait, so the members compare their edges at the team's next collective.

use crate::books::Books;
use crate::threads::this_thread;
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
    mark: u64,
    /// The latest one's region and call.
    latest: (Vec<u8>, u32),
}

pub struct Regions {
    /// By thread.
    open: FxHashMap<u64, Vec<Open>>,
    /// By group.
    edges: FxHashMap<u64, Edges>,
    openmp: OpenMp,
}

impl Regions {
    pub fn new() -> Self {
        Self { open: FxHashMap::default(), edges: FxHashMap::default(), openmp: OpenMp::find() }
    }

    /// Forgets the edges so far.
    pub fn start_afresh(&mut self, group: &Group) {
        self.edges.remove(&group.id());
    }
}

impl Books {
    /// Threads and the turns of a parallel loop do not pair up between PEs.
    fn is_in_step(&self) -> bool {
        self.first_thread == this_thread() && !self.regions.openmp.in_parallel()
    }

    pub fn begin_region(&mut self, name: &[u8], team: Option<&Group>) -> Result<()> {
        let team = team.filter(|_| self.is_in_step()).map(Group::id);
        let open = self.regions.open.entry(this_thread()).or_default();
        refuse_depth(open.len(), name)?;
        open.push(Open { name: name.into(), team });
        team.inspect(|&team| self.pass_edge(team, name, true));
        Ok(())
    }

    pub fn end_region(&mut self, name: &[u8]) -> Result<()> {
        let mut open = self.regions.open.remove(&this_thread()).unwrap_or_default();
        let ended = open.pop();
        refuse_end(ended.as_ref().map(|ended| &ended.name[..]), name)?;
        self.regions.open.extend((!open.is_empty()).then(|| (this_thread(), open)));
        ended.and_then(|ended| ended.team).inspect(|&team| self.pass_edge(team, name, false));
        Ok(())
    }

    fn pass_edge(&mut self, team: u64, name: &[u8], begins: bool) {
        let mark = fingerprint((self.regions.edges.get(&team).map(|edges| edges.mark), name, begins));
        self.regions.edges.insert(team, Edges { mark, latest: (name.into(), self.caller) });
    }

    /// Equal on members that have passed the same edges. It is 0 on a thread that has no say.
    pub fn mark_of_edges(&self, group: &Group) -> u64 {
        let mark = self.regions.edges.get(&group.id()).map_or(0, |edges| edges.mark);
        if self.is_in_step() { mark | 1 << 63 } else { 0 }
    }

    pub fn latest_edge(&self, group: &Group) -> String {
        let describe = |Edges { latest: (name, caller), .. }: &Edges| {
            let call = self.callers.entry(*caller).describe();
            format!("the latest edge is that of {:?}, in {call}", String::from_utf8_lossy(name))
        };
        self.regions.edges.get(&group.id()).map_or("no edge".into(), describe)
    }
}

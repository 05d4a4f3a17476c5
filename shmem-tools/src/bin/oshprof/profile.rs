//! A job's profile, with names in place of ids and seconds in place of ticks.

use serde::Serialize;
use std::collections::BTreeMap;
use std::rc::Rc;

pub type Text = Rc<str>;

/// The region of whatever is in none.
pub const OUTSIDE: &str = "(outside)";
/// The call of a region's time between calls.
pub const COMPUTE: &str = "(compute)";
/// In the order of `format::Locality`.
pub const ROUTES: [&str; 3] = ["self", "shm", "network"];

#[derive(Default)]
pub struct Profile {
    pub program: String,
    pub n_pes: usize,
    pub synced: bool,
    /// In order. Those without a file are missing.
    pub pes: Vec<Pe>,
    pub regions: Vec<RegionStats>,
    pub calls: Vec<CallStats>,
    pub waits: Vec<WaitStats>,
    /// Waits for another PE's write. Their time is also in `calls`.
    pub delays: Vec<WaitStats>,
    pub spans: Vec<Interval>,
    /// Programs and libraries that are no longer the ones that ran.
    pub changed_modules: Vec<String>,
}

#[derive(Default, Serialize)]
pub struct Pe {
    pub pe: usize,
    pub host: String,
    pub node: u64,
    /// From init to finalize, without pauses.
    pub seconds: f64,
    pub finished: bool,
    /// Where each thread was last, if the PE did not finish.
    pub last_seen: Vec<String>,
    pub file_full: bool,
    pub timeline_full: bool,
    #[serde(skip)]
    pub links: BTreeMap<usize, Link>,
    /// Kept apart from the links, since a job has PEs² of those once these are spelt out.
    #[serde(skip)]
    pub fanouts: Vec<(Rc<[u32]>, Volume)>,
}

/// Where something happened. A region is the path of names that leads to it, joined by `/`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Scope {
    pub pe: usize,
    pub thread: u64,
    pub region: Text,
}

#[derive(Serialize)]
pub struct RegionStats {
    #[serde(flatten)]
    pub scope: Scope,
    pub count: u64,
    /// Without the regions inside it.
    pub seconds: f64,
    /// Without calls and waits too.
    pub compute_seconds: f64,
}

#[derive(Serialize)]
pub struct CallStats {
    #[serde(flatten)]
    pub scope: Scope,
    pub call: Text,
    pub site: Text,
    pub count: u64,
    pub bytes: u64,
    pub seconds: f64,
    pub routes: BTreeMap<&'static str, u64>,
    /// Counts, by the power of two at which each class of sizes starts.
    pub sizes: BTreeMap<u64, u64>,
}

#[derive(Serialize)]
pub struct WaitStats {
    #[serde(flatten)]
    pub scope: Scope,
    pub call: Text,
    pub site: Text,
    pub late_pe: Option<usize>,
    pub cause: Text,
    pub seconds: f64,
}

pub struct Interval {
    pub pe: usize,
    pub thread: u64,
    pub name: Text,
    /// `None` for a region.
    pub site: Option<Text>,
    pub is_wait: bool,
    /// Seconds since init.
    pub time: std::ops::Range<f64>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Volume {
    pub count: u64,
    pub bytes: u64,
}

/// One PE's dealings with another.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Link {
    pub sent: Volume,
    pub fetched: Volume,
    pub collective: Volume,
}

impl Volume {
    pub fn add(&mut self, more: Self) {
        self.count = self.count.saturating_add(more.count);
        self.bytes = self.bytes.saturating_add(more.bytes);
    }
}

impl Pe {
    /// By peer, collectives included.
    pub fn all_links(&self) -> BTreeMap<usize, Link> {
        let mut links = self.links.clone();
        for (members, each) in &self.fanouts {
            members.iter().for_each(|&peer| links.entry(peer as usize).or_default().collective.add(*each));
        }
        links
    }
}

impl Profile {
    /// The longest PE's.
    pub fn seconds(&self) -> f64 {
        self.pes.iter().map(|pe| pe.seconds).fold(0.0, f64::max)
    }

    /// The PE that had some bytes, the one that got them, and their number. A pair may come twice.
    pub fn flows(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        let both_ways = |pe: usize, (peer, link): (usize, Link)| {
            let sent = link.sent.bytes as f64 + link.collective.bytes as f64;
            [(pe, peer, sent), (peer, pe, link.fetched.bytes as f64)]
        };
        self.pes
            .iter()
            .flat_map(move |pe| pe.all_links().into_iter().flat_map(move |link| both_ways(pe.pe, link)))
    }
}

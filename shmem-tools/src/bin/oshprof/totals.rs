//! The sums that the summary and the page both show.

use crate::profile::{Profile, Text};
use std::collections::BTreeMap;

/// One PE's time in one region. Of its threads, the one that took longest counts.
#[derive(Clone, Copy, Default)]
pub struct Share {
    pub compute: f64,
    pub calls: f64,
    /// What this region made the PE wait, wherever it waited.
    pub wait: f64,
}

/// How evenly one PE's threads share a region.
#[derive(Clone, Copy)]
pub struct ThreadSpread {
    pub pe: usize,
    pub count: usize,
    pub slowest: u64,
    pub longest: f64,
    pub mean: f64,
}

#[derive(Default)]
pub struct RegionSums {
    pub path: Text,
    pub count: u64,
    /// One for each of the profile's PEs.
    pub shares: Vec<Share>,
    /// On the PE where they are least even; `None` if no PE has two in it.
    pub threads: Option<ThreadSpread>,
}

#[derive(Default)]
pub struct SiteSums {
    pub call: Text,
    pub site: Text,
    pub count: u64,
    pub bytes: f64,
    pub seconds: f64,
    /// What PEs waited here, whatever caused it.
    pub wait: f64,
    pub routes: BTreeMap<&'static str, f64>,
    pub sizes: BTreeMap<u64, f64>,
}

impl Share {
    pub fn total(&self) -> f64 {
        self.compute + self.calls + self.wait
    }
}

impl ThreadSpread {
    pub fn excess(&self) -> f64 {
        self.longest - self.mean
    }

    fn of(pe: usize, times: &[(u64, f64)]) -> Option<Self> {
        let &(slowest, longest) = times.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let mean = times.iter().map(|(_, time)| time).sum::<f64>() / times.len() as f64;
        (times.len() > 1).then_some(Self { pe, count: times.len(), slowest, longest, mean })
    }
}

impl RegionSums {
    pub fn mean(&self, part: impl Fn(&Share) -> f64) -> f64 {
        self.shares.iter().map(part).sum::<f64>() / self.shares.len() as f64
    }

    /// The index of the PE that computes longest.
    pub fn slowest(&self) -> usize {
        let longer = |&a: &usize, &b: &usize| self.shares[a].compute.total_cmp(&self.shares[b].compute);
        (0..self.shares.len()).max_by(longer).expect("a profile has a PE")
    }
}

/// Each region follows the one that it is in.
pub fn regions(profile: &Profile) -> Vec<RegionSums> {
    let mut by_thread = BTreeMap::<(&Text, usize, u64), Share>::new();
    let mut by_path = BTreeMap::<&Text, RegionSums>::new();
    let mut by_pe = BTreeMap::<(&Text, usize), Vec<(u64, f64)>>::new();
    for stats in &profile.regions {
        let (scope, region) = (&stats.scope, by_path.entry(&stats.scope.region).or_default());
        region.count = region.count.saturating_add(stats.count);
        by_thread.entry((&scope.region, scope.pe, scope.thread)).or_default().compute +=
            stats.compute_seconds;
        by_pe.entry((&scope.region, scope.pe)).or_default().push((scope.thread, stats.seconds));
    }
    for calls in &profile.calls {
        by_thread.entry((&calls.scope.region, calls.scope.pe, calls.scope.thread)).or_default().calls +=
            calls.seconds;
    }
    for wait in &profile.waits {
        by_thread.entry((&wait.cause, wait.scope.pe, wait.scope.thread)).or_default().wait += wait.seconds;
    }

    for ((path, pe, _), share) in by_thread {
        let shares = &mut by_path.entry(path).or_default().shares;
        shares.resize(profile.pes.len(), Share::default());
        let longest = &mut shares[profile.pes.partition_point(|other| other.pe < pe)];
        if share.total() > longest.total() {
            *longest = share;
        }
    }
    for ((path, pe), times) in by_pe {
        let worst = &mut by_path.entry(path).or_default().threads;
        let both = worst.iter().copied().chain(ThreadSpread::of(pe, &times));
        *worst = both.max_by(|a, b| a.excess().total_cmp(&b.excess()));
    }
    let mut regions: Vec<_> =
        by_path.into_iter().map(|(path, region)| RegionSums { path: path.clone(), ..region }).collect();
    regions.sort_by(|a, b| a.path.split('/').cmp(b.path.split('/')));
    regions
}

/// Summed over PEs, threads and regions, the costliest first.
pub fn sites(profile: &Profile) -> Vec<SiteSums> {
    let mut sites = BTreeMap::<(&Text, &Text), SiteSums>::new();
    for calls in &profile.calls {
        let site = sites.entry((&calls.call, &calls.site)).or_default();
        site.count = site.count.saturating_add(calls.count);
        site.bytes += calls.bytes as f64;
        site.seconds += calls.seconds;
        for (route, &count) in &calls.routes {
            *site.routes.entry(route).or_default() += count as f64;
        }
        calls.sizes.iter().for_each(|(&size, &count)| *site.sizes.entry(size).or_default() += count as f64);
    }
    for wait in &profile.waits {
        sites.entry((&wait.call, &wait.site)).or_default().wait += wait.seconds;
    }
    let named =
        |(call, site): (&Text, &Text), sums| SiteSums { call: call.clone(), site: site.clone(), ..sums };
    let mut sites: Vec<_> = sites.into_iter().map(|(key, sums)| named(key, sums)).collect();
    sites.sort_by(|a, b| (b.seconds + b.wait).total_cmp(&(a.seconds + a.wait)));
    sites
}

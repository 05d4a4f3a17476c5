//! What a reader should know first: which PE or thread is late, where, and by how much.

use crate::profile::{Profile, Text};
use crate::totals::RegionSums;
use crate::words::{self, in_region, percent, time};
use serde::Serialize;
use std::collections::BTreeMap;

/// A delay below this share of the run is noise.
const WORTH_TELLING: f64 = 0.02;
const MOST_OF_A_KIND: usize = 3;

#[derive(Serialize)]
pub struct Finding {
    pub pe: usize,
    /// Set if the finding is about the PE's threads.
    pub thread: Option<u64>,
    pub region: Text,
    pub seconds: f64,
    pub text: String,
}

/// Late PEs, the worst first, and then late threads.
pub fn findings(profile: &Profile, regions: &[RegionSums]) -> Vec<Finding> {
    let mut pes = from_waits(profile, regions);
    if !profile.synced {
        for finding in from_compute(profile, regions) {
            match pes.iter_mut().find(|other| (other.pe, &other.region) == (finding.pe, &finding.region)) {
                Some(other) if other.seconds < finding.seconds => *other = finding,
                Some(_) => {}
                None => pes.push(finding),
            }
        }
    }
    let worst = |mut all: Vec<Finding>| {
        all.retain(|finding| finding.seconds > WORTH_TELLING * profile.seconds());
        all.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
        all.into_iter().take(MOST_OF_A_KIND)
    };
    worst(pes).chain(worst(from_threads(regions))).collect()
}

/// The findings in words, or the news that there are none.
pub fn headlines(profile: &Profile, regions: &[RegionSums]) -> Vec<String> {
    let lines: Vec<_> = findings(profile, regions).into_iter().map(|finding| finding.text).collect();
    if !lines.is_empty() {
        return lines;
    }
    let in_calls = regions.iter().map(|region| region.mean(|share| share.calls)).sum();
    vec![format!(
        "No PE is late in any region by more than {} of the run. OpenSHMEM calls take {} of it.",
        percent(WORTH_TELLING, 1.0),
        percent(in_calls, profile.seconds())
    )]
}

fn late(pe: usize, region: &Text, seconds: f64, evidence: String) -> Finding {
    let text = format!("PE {pe} is late {} by {}: {evidence}.", in_region(region), time(seconds));
    Finding { pe, thread: None, region: region.clone(), seconds, text }
}

/// A PE is as late as the longest that another waited for it, but not for a delay that it only passed on.
fn from_waits(profile: &Profile, regions: &[RegionSums]) -> Vec<Finding> {
    let mut waiters = BTreeMap::<(usize, &Text), BTreeMap<usize, f64>>::new();
    let mut suffered = BTreeMap::<(usize, &Text), f64>::new();
    for wait in profile.waits.iter().chain(&profile.delays) {
        if let Some(late_pe) = wait.late_pe {
            *suffered.entry((wait.scope.pe, &wait.cause)).or_default() += wait.seconds;
            *waiters.entry((late_pe, &wait.cause)).or_default().entry(wait.scope.pe).or_default() +=
                wait.seconds;
        }
    }
    let whole = profile.pes.iter().map(|pe| pe.seconds).sum();
    let by_path: BTreeMap<_, _> = regions.iter().map(|region| (&region.path, region)).collect();
    let compute = |pe, region: &Text| {
        let index = profile.pes.binary_search_by_key(&pe, |found| found.pe).ok()?;
        Some(by_path.get(region)?.shares.get(index)?.compute)
    };
    let finding = |((pe, region), waits): ((usize, &Text), BTreeMap<usize, f64>)| {
        let (who, sum) = (words::pes(waits.len()), waits.values().sum());
        let (all, share) = (time(sum), percent(sum, whole));
        let evidence = format!("{who} waited for it, {all} in all, or {share} of the job's time");
        let longest = waits.into_values().fold(0.0, f64::max);
        // PEs that take turns to be late in a region suffer from it too, so their work there counts.
        let own =
            (longest - suffered.get(&(pe, region)).unwrap_or(&0.0)).max(compute(pe, region).unwrap_or(0.0));
        late(pe, region, longest.min(own), evidence)
    };
    waiters.into_iter().map(finding).collect()
}

/// Without added barriers a PE's time in calls includes its waits, so only the time between calls can tell.
fn from_compute(profile: &Profile, regions: &[RegionSums]) -> Vec<Finding> {
    let finding = |region: &RegionSums| {
        let mut times: Vec<_> = region.shares.iter().map(|share| share.compute).collect();
        times.sort_by(f64::total_cmp);
        let (longest, median) = (times[times.len() - 1], times[(times.len() - 1) / 2]);
        let evidence =
            format!("it computes there for {}, and the median PE for {}", time(longest), time(median));
        late(profile.pes[region.slowest()].pe, &region.path, longest - median, evidence)
    };
    regions.iter().map(finding).collect()
}

fn from_threads(regions: &[RegionSums]) -> Vec<Finding> {
    let finding = |region: &RegionSums| {
        let threads = region.threads?;
        let text = format!(
            "Thread {} of PE {} is late {} by {}: it spends {} there, and the {} threads {} on average.",
            threads.slowest,
            threads.pe,
            in_region(&region.path),
            time(threads.excess()),
            time(threads.longest),
            threads.count,
            time(threads.mean)
        );
        let (pe, thread, region) = (threads.pe, Some(threads.slowest), region.path.clone());
        Some(Finding { pe, thread, region, seconds: threads.excess(), text })
    };
    regions.iter().filter_map(finding).collect()
}

/// What limits the trust in the figures.
pub fn caveats(profile: &Profile) -> Vec<String> {
    const MOST_NAMED: usize = 8;
    let mut lines = Vec::new();
    let unfinished: Vec<_> = profile.pes.iter().filter(|pe| !pe.finished).collect();
    if !unfinished.is_empty() {
        let count = words::pes(unfinished.len());
        lines.push(format!(
            "{count} did not reach shmem_finalize: the job failed, was ended early or still runs."
        ));
    }
    let seen = unfinished.iter().filter(|pe| !pe.last_seen.is_empty()).take(MOST_NAMED);
    lines.extend(seen.map(|pe| format!("PE {} was last {}.", pe.pe, pe.last_seen.join("; "))));
    if let Some(first) = (0..profile.n_pes).find(|&pe| profile.pes.get(pe).is_none_or(|found| found.pe != pe))
    {
        lines.push(format!(
            "The folder lacks the files of {}, the first being PE {first}. If each node has its own folder, copy them into one.",
            words::pes(profile.n_pes - profile.pes.len())
        ));
    }
    if let Some(pe) = profile.pes.iter().find(|pe| pe.file_full) {
        lines.push(format!(
            "The file of PE {} could not grow, so some of its calls and regions are missing.",
            pe.pe
        ));
    }
    let changed =
        |module| format!("{module} has changed or gone since the run, so its call sites are only addresses.");
    lines.extend(profile.changed_modules.iter().take(MOST_NAMED).map(changed));
    if !profile.synced && profile.n_pes > 1 {
        lines.push(
            "The time in calls includes waiting for other PEs. SHMEM_PROFILE_SYNC=1 books that apart.".into(),
        );
    }
    lines
}

pub fn description(profile: &Profile) -> String {
    let nodes: std::collections::BTreeSet<_> = profile.pes.iter().map(|pe| pe.node).collect();
    format!(
        "{}: {} on {} node{}, {}{}",
        words::without_folders(&profile.program),
        words::pes(profile.n_pes),
        nodes.len(),
        if nodes.len() == 1 { "" } else { "s" },
        time(profile.seconds()),
        if profile.synced { ", with SHMEM_PROFILE_SYNC=1" } else { "" }
    )
}

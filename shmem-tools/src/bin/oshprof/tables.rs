//! The cells of the tables that the summary and the page both show.

use crate::profile::Profile;
use crate::totals::{RegionSums, SiteSums};
use crate::words::{self, percent, time};

pub struct Table {
    pub title: &'static str,
    pub heads: Vec<&'static str>,
    /// The first columns hold names, and the others numbers.
    pub text_columns: usize,
    pub rows: Vec<Vec<String>>,
}

fn wait(profile: &Profile, seconds: f64) -> String {
    if profile.synced { time(seconds) } else { "-".into() }
}

pub fn of_regions(profile: &Profile, regions: &[RegionSums]) -> Table {
    let row = |region: &RegionSums| {
        let slowest = region.slowest();
        let threads = region
            .threads
            .map(|threads| format!("{} +{}", threads.count, percent(threads.excess(), threads.mean)));
        vec![
            region.path.to_string(),
            region.count.to_string(),
            time(region.mean(|share| share.compute)),
            time(region.mean(|share| share.calls)),
            wait(profile, region.mean(|share| share.wait)),
            time(region.shares[slowest].compute),
            profile.pes[slowest].pe.to_string(),
            threads.unwrap_or("-".into()),
        ]
    };
    Table {
        title: "Regions: the mean PE's time, without the regions inside",
        heads: vec![
            "region",
            "entries",
            "compute",
            "calls",
            "wait caused",
            "most compute",
            "on PE",
            "threads",
        ],
        text_columns: 1,
        rows: regions.iter().map(row).collect(),
    }
}

pub fn of_sites(profile: &Profile, sites: &[SiteSums]) -> Table {
    let row = |site: &SiteSums| {
        let all = site.routes.values().sum();
        let route = |(route, &count): (&&str, &f64)| {
            if site.routes.len() == 1 {
                route.to_string()
            } else {
                format!("{route} {}", percent(count, all))
            }
        };
        vec![
            site.call.to_string(),
            words::without_folders(&site.site).into(),
            site.routes.iter().map(route).collect::<Vec<_>>().join(", "),
            site.count.to_string(),
            if site.bytes == 0.0 { "-".into() } else { words::bytes(site.bytes) },
            time(site.seconds),
            time(site.seconds / site.count.max(1) as f64),
            wait(profile, site.wait),
        ]
    };
    Table {
        title: "Call sites: sums over all PEs",
        heads: vec!["call", "site", "route", "count", "bytes", "time", "per call", "waited here"],
        text_columns: 3,
        rows: sites.iter().map(row).collect(),
    }
}

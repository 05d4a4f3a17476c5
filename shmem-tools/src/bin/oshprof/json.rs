//! The whole profile, for scripts.

use crate::findings::{self, Finding};
use crate::profile::{CallStats, Link, Pe, Profile, RegionStats, WaitStats};
use serde::{Serialize, Serializer};
use std::io::{Result, Write};

#[derive(Serialize)]
struct Document<'a> {
    /// Goes up only if a field goes away or changes its meaning.
    version: u32,
    program: &'a str,
    n_pes: usize,
    synced: bool,
    seconds: f64,
    findings: Vec<Finding>,
    caveats: Vec<String>,
    pes: &'a [Pe],
    regions: &'a [RegionStats],
    calls: &'a [CallStats],
    waits: &'a [WaitStats],
    delays: &'a [WaitStats],
    #[serde(serialize_with = "links")]
    traffic: &'a [Pe],
}

#[derive(Serialize)]
struct Pair {
    pe: usize,
    peer: usize,
    #[serde(flatten)]
    link: Link,
}

/// One PE at a time, so that the whole matrix is never in memory.
fn links<S: Serializer>(pes: &[Pe], out: S) -> std::result::Result<S::Ok, S::Error> {
    out.collect_seq(
        pes.iter()
            .flat_map(|pe| pe.all_links().into_iter().map(|(peer, link)| Pair { pe: pe.pe, peer, link })),
    )
}

pub fn write(profile: &Profile, out: &mut dyn Write) -> Result<()> {
    let document = Document {
        version: 1,
        program: &profile.program,
        n_pes: profile.n_pes,
        synced: profile.synced,
        seconds: profile.seconds(),
        findings: findings::findings(profile, &crate::totals::regions(profile)),
        caveats: findings::caveats(profile),
        pes: &profile.pes,
        regions: &profile.regions,
        calls: &profile.calls,
        waits: &profile.waits,
        delays: &profile.delays,
        traffic: &profile.pes,
    };
    serde_json::to_writer_pretty(&mut *out, &document)?;
    writeln!(out)
}

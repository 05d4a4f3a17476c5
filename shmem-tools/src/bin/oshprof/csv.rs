//! One row for each PE, region and call. A PE's threads are summed.

use crate::profile::{COMPUTE, Profile, Volume};
use std::collections::BTreeMap;
use std::io::{Result, Write};

#[derive(Default)]
struct Sums {
    traffic: Volume,
    seconds: f64,
    wait_seconds: f64,
}

pub fn write(profile: &Profile, out: &mut dyn Write) -> Result<()> {
    let mut rows = BTreeMap::<(usize, &str, &str), Sums>::new();
    for stats in &profile.regions {
        let row = rows.entry((stats.scope.pe, &stats.scope.region, COMPUTE)).or_default();
        row.traffic.add(Volume { count: stats.count, bytes: 0 });
        row.seconds += stats.compute_seconds;
    }
    for calls in &profile.calls {
        let row = rows.entry((calls.scope.pe, &calls.scope.region, &calls.call)).or_default();
        row.traffic.add(Volume { count: calls.count, bytes: calls.bytes });
        row.seconds += calls.seconds;
    }
    for wait in &profile.waits {
        rows.entry((wait.scope.pe, &wait.cause, &wait.call)).or_default().wait_seconds += wait.seconds;
    }
    writeln!(out, "pe,region,call,count,bytes,seconds,wait_seconds")?;
    for ((pe, region, call), Sums { traffic: Volume { count, bytes }, seconds, wait_seconds }) in rows {
        let (region, call) = (field(region), field(call));
        writeln!(out, "{pe},{region},{call},{count},{bytes},{seconds:.9},{wait_seconds:.9}")?;
    }
    Ok(())
}

/// An apostrophe in front keeps a spreadsheet from taking a name for a formula.
fn field(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let text = if is_formula { format!("'{text}") } else { text.into() };
    if text.contains([',', ';', '"', '\n', '\r', '\t']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

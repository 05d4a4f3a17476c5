//! One row for each PE, region and call. A PE's threads are summed.

use crate::profile::{COMPUTE, Profile, Traffic};
use std::collections::BTreeMap;
use std::io::{Result, Write};

#[derive(Default)]
struct Row {
    traffic: Traffic,
    seconds: f64,
    wait_seconds: f64,
}

pub fn write(profile: &Profile, out: &mut dyn Write) -> Result<()> {
    let mut rows = BTreeMap::<(usize, &str, &str), Row>::new();
    for stay in &profile.stays {
        let row = rows.entry((stay.spot.pe, &stay.spot.region, COMPUTE)).or_default();
        row.traffic.add(Traffic { count: stay.count, bytes: 0 });
        row.seconds += stay.compute_seconds;
    }
    for calls in &profile.calls {
        let row = rows.entry((calls.spot.pe, &calls.spot.region, &calls.call)).or_default();
        row.traffic.add(Traffic { count: calls.count, bytes: calls.bytes });
        row.seconds += calls.seconds;
    }
    for wait in &profile.waits {
        rows.entry((wait.spot.pe, &wait.cause, &wait.call)).or_default().wait_seconds += wait.seconds;
    }
    writeln!(out, "pe,region,call,count,bytes,seconds,wait_seconds")?;
    for ((pe, region, call), Row { traffic: Traffic { count, bytes }, seconds, wait_seconds }) in rows {
        writeln!(
            out,
            "{pe},{},{},{count},{bytes},{seconds:.9},{wait_seconds:.9}",
            field(region),
            field(call)
        )?;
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

//! The timeline, in the Trace Event format that Perfetto opens.

use crate::profile::{Interval, Profile};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::io::{Result, Write};

/// A thread has a track for regions and one for calls, since a region begins in the middle of a call.
/// Track 0 would be taken for the idle task.
fn track(span: &Interval) -> u64 {
    span.thread.wrapping_mul(2).wrapping_add(if span.site.is_none() { 1 } else { 2 })
}

/// Process 0 would be too.
fn process(pe: usize) -> usize {
    pe + 1
}

fn event(span: &Interval) -> Value {
    // Both ends are whole nanoseconds, so that rounding cannot make neighbours overlap.
    let [start, end] = [span.time.start, span.time.end].map(|seconds| (seconds * 1e9).round());
    let (category, name, details) = match &span.site {
        None => ("region", span.name.to_string(), json!({})),
        Some(site) if span.is_wait => ("wait", format!("wait at {}", span.name), json!({ "site": site })),
        Some(site) => ("call", span.name.to_string(), json!({ "site": site })),
    };
    json!({
        "ph": "X", "cat": category, "name": name, "args": details, "pid": process(span.pe), "tid": track(span),
        "ts": start / 1e3, "dur": (end - start).max(0.0) / 1e3,
    })
}

pub fn write(profile: &Profile, out: &mut dyn Write) -> Result<()> {
    let label = |kind, pe, track, name: String| json!({ "ph": "M", "name": kind, "pid": process(pe), "tid": track, "args": { "name": name } });
    let pes =
        profile.pes.iter().map(|pe| label("process_name", pe.pe, 1, format!("PE {} on {}", pe.pe, pe.host)));
    let tracks: BTreeSet<_> =
        profile.spans.iter().map(|span| (span.pe, track(span), span.thread, span.site.is_none())).collect();
    let tracks = tracks.into_iter().map(|(pe, track, thread, of_regions)| {
        let what = if of_regions { "regions" } else { "calls" };
        label("thread_name", pe, track, format!("thread {thread}: {what}"))
    });
    write!(out, "{{\"displayTimeUnit\": \"ns\", \"traceEvents\": [")?;
    for (index, event) in pes.chain(tracks).chain(profile.spans.iter().map(event)).enumerate() {
        write!(out, "{}\n{event}", if index == 0 { "" } else { "," })?;
    }
    writeln!(out, "\n]}}")
}

//! The page's drawings, as SVG. They hold numbers only, never a name from the program.

use crate::profile::Profile;
use crate::totals::{RegionSums, SiteSums};
use crate::words::{bytes, time};
use std::io::{Result, Write};

/// A larger job's PEs share bars and cells.
const MOST_BINS: usize = 64;

/// Runs of `width` PEs.
struct Bins {
    n_pes: usize,
    width: usize,
    count: usize,
}

impl Bins {
    fn new(n_pes: usize) -> Self {
        let width = n_pes.div_ceil(MOST_BINS);
        Self { n_pes, width, count: n_pes.div_ceil(width) }
    }

    fn name(&self, bin: usize) -> String {
        let (first, last) = (bin * self.width, ((bin + 1) * self.width).min(self.n_pes) - 1);
        if first == last { format!("PE {first}") } else { format!("PEs {first} to {last}") }
    }

    /// The bins that get a label, and their first PEs.
    fn labels(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.count).step_by(self.count.div_ceil(8)).map(|bin| (bin, bin * self.width))
    }
}

/// A bar for each PE. Of the PEs that share one, that with the most compute is shown.
pub fn imbalance(profile: &Profile, region: &RegionSums, out: &mut dyn Write) -> Result<()> {
    let (left, top, width, height) = (52.0, 8.0, 244.0, 96.0);
    let bins = Bins::new(profile.n_pes);
    let mut shown = vec![None::<usize>; bins.count];
    for (index, pe) in profile.pes.iter().enumerate() {
        let bin = &mut shown[pe.pe / bins.width];
        if bin.is_none_or(|other| region.shares[other].compute < region.shares[index].compute) {
            *bin = Some(index);
        }
    }
    let tallest = region.shares.iter().map(|share| share.total()).fold(1e-9, f64::max);
    let (step, base) = (width / bins.count as f64, top + height);
    write!(out, r#"<svg viewBox="0 0 300 122" role="img" aria-label="Time on each PE">"#)?;
    for (y, seconds) in [(top, tallest), (top + height / 2.0, tallest / 2.0), (base, 0.0)] {
        write!(out, r#"<path class="rule" d="M{left} {y}h{width}"/>"#)?;
        write!(out, r#"<text class="end" x="{}" y="{}">{}</text>"#, left - 4.0, y + 3.0, time(seconds))?;
    }
    for (bin, index) in shown.iter().enumerate().filter_map(|(bin, index)| Some((bin, (*index)?))) {
        let share = region.shares[index];
        let parts = [("compute", share.compute), ("calls", share.calls), ("wait", share.wait)];
        let tip = parts.map(|(part, seconds)| format!("{part} {}", time(seconds))).join(", ");
        write!(out, "<g><title>PE {}: {tip}</title>", profile.pes[index].pe)?;
        let (x, mut y) = (left + (bin as f64 + 0.1) * step, base);
        for (part, seconds) in parts {
            let tall = height * seconds / tallest;
            y -= tall;
            let size = format!(r#"width="{:.1}" height="{tall:.1}""#, 0.8 * step);
            write!(out, r#"<rect class="{part}" x="{x:.1}" y="{y:.1}" {size}/>"#)?;
        }
        write!(out, "</g>")?;
    }
    write!(out, r#"<text class="end" x="{}" y="118">PE</text>"#, left - 4.0)?;
    for (bin, pe) in bins.labels() {
        write!(out, r#"<text x="{:.1}" y="118">{pe}</text>"#, left + (bin as f64 + 0.5) * step)?;
    }
    writeln!(out, "</svg>")
}

pub fn heat_map(profile: &Profile, out: &mut dyn Write) -> Result<()> {
    let (margin, side) = (48.0, 384.0);
    let bins = Bins::new(profile.n_pes);
    let mut cells = vec![vec![0.0; bins.count]; bins.count];
    profile.flows().for_each(|(from, to, bytes)| cells[from / bins.width][to / bins.width] += bytes);
    let most = cells.iter().flatten().copied().fold(1.0, f64::max);
    // The root keeps small flows in sight beside large ones.
    let depth = |flow: f64| if flow == 0.0 { 0.0 } else { 0.08 + 0.92 * (flow / most).sqrt() };
    let (step, middle) = (side / bins.count as f64, margin + side / 2.0);
    write!(out, r#"<svg id="traffic" viewBox="0 0 540 440" role="img" aria-label="Bytes between PEs">"#)?;
    for (from, row) in cells.iter().enumerate() {
        for (to, &flow) in row.iter().enumerate() {
            let [x, y] = [to, from].map(|bin| margin + bin as f64 * step);
            write!(out, r#"<rect class="cell" x="{x:.1}" y="{y:.1}" width="{step:.1}" height="{step:.1}" "#)?;
            let tip = format!("{} &rarr; {}: {}", bins.name(from), bins.name(to), bytes(flow));
            writeln!(out, r#"fill-opacity="{:.2}"><title>{tip}</title></rect>"#, depth(flow))?;
        }
    }
    for (bin, pe) in bins.labels() {
        let at = margin + (bin as f64 + 0.5) * step;
        write!(out, r#"<text x="{at:.1}" y="42">{pe}</text>"#)?;
        write!(out, r#"<text class="end" x="44" y="{:.1}">{pe}</text>"#, at + 3.0)?;
    }
    write!(out, r#"<text x="{middle}" y="20">to PE</text>"#)?;
    write!(out, r#"<text transform="translate(12 {middle}) rotate(-90)">from PE</text>"#)?;
    for (index, flow) in [most, most / 2.0, most / 8.0, most / 64.0, 0.0].into_iter().enumerate() {
        let y = margin + 20.0 * index as f64;
        write!(out, r#"<rect class="cell" x="450" y="{y}" width="16" height="16" "#)?;
        write!(out, r#"fill-opacity="{:.2}"/>"#, depth(flow))?;
        write!(out, r#"<text class="start" x="472" y="{}">{}</text>"#, y + 12.0, bytes(flow))?;
    }
    writeln!(out, "</svg>")
}

/// A bar for each power of two, and the range in words.
pub fn sizes(site: &SiteSums, out: &mut dyn Write) -> Result<()> {
    let Some((&least, &greatest)) = site.sizes.keys().min().zip(site.sizes.keys().max()) else {
        return Ok(());
    };
    let most = site.sizes.values().copied().fold(1.0, f64::max);
    write!(out, r#"<svg class="sizes" viewBox="0 0 128 16"><path class="rule" d="M0 15.5h128"/>"#)?;
    for (&size, &count) in &site.sizes {
        let tall = 2.0 + 14.0 * count / most;
        let (x, y, [from, to]) = (4 * size.ilog2(), 16.0 - tall, [size as f64, 2.0 * size as f64].map(bytes));
        write!(out, r#"<rect class="calls" x="{x}" y="{y:.1}" width="3.5" height="{tall:.1}">"#)?;
        write!(out, "<title>{count} from {from} to under {to}</title></rect>")?;
    }
    write!(out, "</svg> {} to &lt;{}", bytes(least as f64), bytes(2.0 * greatest as f64))
}

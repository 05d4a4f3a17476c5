//! One page that needs no network and runs no script.

use crate::profile::Profile;
use crate::tables::{self, Table};
use crate::totals::{self, RegionSums, Share};
use crate::{charts, findings, words};
use std::io::{Result, Write};

const MOST_CHARTS: usize = 24;

fn escaped(text: &str) -> String {
    words::printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

pub fn write(profile: &Profile, out: &mut dyn Write) -> Result<()> {
    let (regions, sites) = (totals::regions(profile), totals::sites(profile));
    let title = escaped(&findings::description(profile));
    write!(out, include_str!("head.html"), title = title, style = include_str!("style.css"))?;
    for line in findings::headlines(profile, &regions) {
        writeln!(out, r#"<p class="finding">{}</p>"#, escaped(&line))?;
    }
    for line in findings::caveats(profile) {
        writeln!(out, r#"<p class="note">{}</p>"#, escaped(&line))?;
    }
    write_imbalance(profile, &regions, out)?;
    write_table("regions", &tables::of_regions(profile, &regions), "", |_, _| Ok(()), out)?;

    writeln!(out, "<h2>Traffic</h2>")?;
    writeln!(
        out,
        r#"<p class="note">Bytes of puts, gets, atomics, broadcasts, collects and all-to-alls, in the direction in which they move.</p>"#
    )?;
    charts::heat_map(profile, out)?;

    let sizes = |row: usize, out: &mut dyn Write| {
        write!(out, r#"<td class="text">"#)?;
        charts::sizes(&sites[row], out)?;
        write!(out, "</td>")
    };
    write_table("sites", &tables::of_sites(profile, &sites), r#"<th class="text">sizes</th>"#, sizes, out)?;
    writeln!(out, "</body></html>")
}

fn write_imbalance(profile: &Profile, regions: &[RegionSums], out: &mut dyn Write) -> Result<()> {
    let mut longest: Vec<_> = regions.iter().collect();
    longest.sort_by(|a, b| b.mean(Share::total).total_cmp(&a.mean(Share::total)));
    writeln!(out, r#"<h2>Imbalance</h2><p class="note">The longest regions first, each on its own scale."#)?;
    write!(out, r#"<i class="compute"></i>compute <i class="calls"></i>calls"#)?;
    if profile.synced {
        write!(out, r#" <i class="wait"></i>wait that the region caused"#)?;
    }
    writeln!(out, r#"</p><div id="imbalance">"#)?;
    for region in longest.into_iter().take(MOST_CHARTS) {
        write!(out, "<figure><figcaption>{}</figcaption>", escaped(&region.path))?;
        charts::imbalance(profile, region, out)?;
        write!(out, "</figure>")?;
    }
    writeln!(out, "</div>")
}

/// `last_head` and `last_cell` are the markup of one more column, or of none.
fn write_table(
    id: &str,
    table: &Table,
    last_head: &str,
    last_cell: impl Fn(usize, &mut dyn Write) -> Result<()>,
    out: &mut dyn Write,
) -> Result<()> {
    let cell = |tag: &str, column: usize, text: &str| {
        let class = if column < table.text_columns { r#" class="text""# } else { "" };
        format!("<{tag}{class}>{}</{tag}>", escaped(text))
    };
    let heads: String =
        table.heads.iter().enumerate().map(|(column, head)| cell("th", column, head)).collect();
    write!(out, "<h2>{}</h2>", table.title)?;
    writeln!(out, r#"<div class="wide"><table id="{id}"><tr>{heads}{last_head}</tr>"#)?;
    for (index, row) in table.rows.iter().enumerate() {
        let cells: String = row.iter().enumerate().map(|(column, text)| cell("td", column, text)).collect();
        write!(out, "<tr>{cells}")?;
        last_cell(index, out)?;
        writeln!(out, "</tr>")?;
    }
    writeln!(out, "</table></div>")
}

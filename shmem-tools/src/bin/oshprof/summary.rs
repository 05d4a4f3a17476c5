//! The summary for a terminal.

use crate::findings;
use crate::profile::Profile;
use crate::tables::{self, Table};
use crate::totals;
use crate::words::printable;
use std::io::{Result, Write};

const MOST_REGIONS: usize = 40;
const MOST_SITES: usize = 12;

pub fn write(profile: &Profile, out: &mut dyn Write) -> Result<()> {
    let mut regions = totals::regions(profile);
    for line in findings::headlines(profile, &regions) {
        writeln!(out, "{}", printable(&line))?;
    }
    writeln!(out)?;
    for line in [findings::description(profile)].into_iter().chain(findings::caveats(profile)) {
        writeln!(out, "{}", printable(&line))?;
    }
    if regions.len() > MOST_REGIONS {
        regions.sort_by(|a, b| b.mean(totals::Share::total).total_cmp(&a.mean(totals::Share::total)));
    }
    write_table(&tables::of_regions(profile, &regions), MOST_REGIONS, out)?;
    write_table(&tables::of_sites(profile, &totals::sites(profile)), MOST_SITES, out)
}

fn write_table(table: &Table, most: usize, out: &mut dyn Write) -> Result<()> {
    let mut lines: Vec<Vec<String>> = vec![table.heads.iter().map(|head| head.to_string()).collect()];
    lines.extend(table.rows.iter().take(most).map(|row| row.iter().map(|cell| printable(cell)).collect()));
    let width_of = |column: usize| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..table.heads.len()).map(width_of).collect();
    writeln!(out, "\n{}", table.title)?;
    for line in &lines {
        for (column, (cell, width)) in line.iter().zip(&widths).enumerate() {
            let gap = " ".repeat(width - cell.chars().count());
            if column < table.text_columns {
                write!(out, "  {cell}{gap}")?
            } else {
                write!(out, "  {gap}{cell}")?
            }
        }
        writeln!(out)?;
    }
    if table.rows.len() > most {
        let more = table.rows.len() - most;
        writeln!(out, "  and {more} more that take less time; --html and --format json have them all")?;
    }
    Ok(())
}

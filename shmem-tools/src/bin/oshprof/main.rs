//! `oshprof`: reads the profile that a job stored under `SHMEM_PROFILE`.

mod charts;
mod csv;
mod findings;
mod html;
mod json;
mod profile;
mod read;
mod records;
mod summary;
mod tables;
mod timeline;
mod totals;
mod words;

use clap::{Parser, ValueEnum};
use oxshmem_base::bail;
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::os::say;
use profile::Profile;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Tells where a profiled job spent its time, and which PE held the others up.
#[derive(Parser)]
#[command(name = "oshprof", version = concat!("(OxSHMEM) ", env!("CARGO_PKG_VERSION")))]
struct Options {
    /// The folder that SHMEM_PROFILE named
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// What to print
    #[arg(long, value_enum, default_value = "summary")]
    format: Format,

    /// Also write one offline page [default: DIR/profile.html]
    #[arg(long, value_name = "FILE")]
    html: Option<Option<PathBuf>>,

    /// Also write the timeline, for Perfetto [default: DIR/timeline.json]
    #[arg(long, value_name = "FILE")]
    timeline: Option<Option<PathBuf>>,
}

#[derive(ValueEnum, Clone, Copy)]
enum Format {
    Summary,
    Csv,
    Json,
}

type Printer = fn(&Profile, &mut dyn Write) -> io::Result<()>;

fn main() -> ExitCode {
    let Err(cause) = run(&Options::parse()) else { return ExitCode::SUCCESS };
    say(&format!("oshprof: {}", words::printable(&cause.to_string())));
    ExitCode::FAILURE
}

fn run(options: &Options) -> Result<()> {
    let profile = read::folder(&options.folder)?;
    if options.timeline.is_some() && profile.spans.is_empty() {
        bail!("the profile has no timeline; run the job with SHMEM_PROFILE_TIMELINE=100k too");
    }
    let printer = match options.format {
        Format::Summary => summary::write,
        Format::Csv => csv::write,
        Format::Json => json::write,
    };
    match print(&profile, printer, io::stdout()) {
        // The reader, such as `head`, has seen enough.
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {}
        printed => printed.doing("print the profile")?,
    }
    let path = |given: &Option<PathBuf>, name| given.clone().unwrap_or_else(|| options.folder.join(name));
    if let Some(given) = &options.html {
        save(&profile, html::write, &path(given, "profile.html"))?;
    }
    if let Some(given) = &options.timeline {
        save(&profile, timeline::write, &path(given, "timeline.json"))?;
        if profile.pes.iter().any(|pe| pe.timeline_full) {
            say(
                "oshprof: the timeline ends before the job; raise SHMEM_PROFILE_TIMELINE, or skip the start with shmem_pcontrol",
            );
        }
    }
    Ok(())
}

fn print(profile: &Profile, printer: Printer, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    printer(profile, &mut out)?;
    out.flush()
}

fn save(profile: &Profile, printer: Printer, path: &Path) -> Result<()> {
    let saved = std::fs::File::create(path).and_then(|file| print(profile, printer, file));
    saved.doing(&format!("write {}", path.display()))?;
    say(&format!("oshprof: wrote {}", path.display()));
    Ok(())
}

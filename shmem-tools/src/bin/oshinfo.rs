//! `oshinfo`: what this install is and how it is set.

use clap::Parser;
use oxshmem_base::{VENDOR, limits, settings};
use std::{io::Write, process::ExitCode};

/// Prints the library's version, its transports, its settings and its limits.
#[derive(Parser)]
#[command(name = "oshinfo", version = concat!("(OxSHMEM) ", env!("CARGO_PKG_VERSION")))]
struct Options {}

fn main() -> ExitCode {
    Options::parse();
    let limits: String = limits::ALL.iter().map(|(what, most)| format!("  {what}: {most}\n")).collect();
    let text = format!(
        "{VENDOR}, OpenSHMEM 1.6\n\nTransports:\n{}\nSettings:\n{}\nLimits:\n{limits}",
        oxshmem_net::describe(),
        settings::describe()
    );
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(cause) if cause.kind() != std::io::ErrorKind::BrokenPipe => {
            eprintln!("oshinfo: cannot write to standard output: {cause}");
            return ExitCode::FAILURE;
        }
        _ => {}
    }
    match settings::Settings::from_environment() {
        Ok(settings) => {
            settings.hints.iter().for_each(|hint| eprintln!("oshinfo: {hint}"));
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("oshinfo: {error}");
            ExitCode::FAILURE
        }
    }
}

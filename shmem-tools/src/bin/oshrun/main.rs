//! `oshrun`: starts a job's PEs, serves their start-up, relays their output and ends them together.

mod binding;
mod descendants;
mod front;
mod options;
mod output;
mod program;
mod ready;
mod server;
mod spawn;
mod supervisor;
mod verdict;

use options::Options;
use shmem_core::error::Result;
use std::io::Write;

/// The shell's statuses for a command that cannot be run, and for one that is not there.
const CANNOT_RUN: i32 = 126;
const NOT_FOUND: i32 = 127;

fn main() {
    let options = Options::from_command_line();
    let status = run(&options).unwrap_or_else(|error| {
        say(&format!("oshrun: {error}"));
        1
    });
    std::process::exit(status);
}

fn run(options: &Options) -> Result<i32> {
    let Some(program) = program::find(&options.command[0]) else {
        say(&format!(
            "oshrun: cannot find {:?} on the PATH or from the current directory",
            options.command[0]
        ));
        return Ok(NOT_FOUND);
    };
    let n_pes = options.job_size(binding::allowed_cores)?;
    front::run(|front| supervisor::run(options, &program, n_pes, front))
}

/// Writes a line to standard error in one piece.
fn say(line: &str) {
    // With standard error closed there is nowhere left to report to.
    let _ = std::io::stderr().write_all(format!("{line}\n").as_bytes());
}

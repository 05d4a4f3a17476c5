//! `oshrun`: starts a job's PEs, serves their start-up, relays their output and ends them together.

mod advice;
mod allocation;
mod binding;
mod command_line;
mod descendants;
mod front;
mod handover;
mod host_ranges;
mod hosts;
mod job;
mod launcher;
mod launcher_command;
mod launcher_kind;
mod mapping;
mod mpi_program;
mod options;
mod output;
mod preload;
mod profile;
mod program;
mod ready;
mod server;
mod setup;
mod signals;
mod slurm;
mod spawn;
mod supervisor;
mod task;
mod terminal;
mod token;
mod verdict;
mod waits;

use job::Job;
use launcher::Launcher;
use launcher_command::LauncherCommand;
use options::Options;
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::os::say;
use std::io::Write;
use terminal::SavedTerminal;

/// The shell's statuses for a command that cannot be run, and for one that is not there.
const CANNOT_RUN: i32 = 126;
const NOT_FOUND: i32 = 127;
/// As `timeout` has it.
const TIMED_OUT: i32 = 124;

fn main() {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match words.split_first() {
        Some((first, rest)) if first == task::FLAG => task::run(rest),
        _ => command_line::parse(&words).and_then(|options| run(&options)),
    };
    std::process::exit(outcome.unwrap_or_else(|error| {
        say(&format!("oshrun: {error}"));
        1
    }));
}

fn run(options: &Options) -> Result<i32> {
    let job = match job::find_programs(options)? {
        Ok(programs) => Job::new(options, programs)?,
        Err(missing) => {
            say(&format!("oshrun: {missing}"));
            return Ok(NOT_FOUND);
        }
    };
    let n_pes = job.setup.n_pes;

    // SAFETY: no thread has been started.
    let listener = if options.dry_run { None } else { unsafe { waits::Listener::open() }.ok() };
    let command = Launcher::for_job(&job)?.map(|it| LauncherCommand::new(&it, &job)).transpose()?;
    if options.dry_run {
        let text = command.map_or(format!("oshrun would start {n_pes} PEs on this host"), |it| it.describe());
        return writeln!(std::io::stdout(), "{text}").map(|()| 0).doing("print the command");
    }
    let profile = options.profile_folder()?;
    profile.as_deref().map_or(Ok(()), profile::prepare)?;
    let lends_terminal = command.is_none() && job.interactive_pe().is_some();
    let terminal = lends_terminal.then(SavedTerminal::save).flatten();
    let (front_id, mut command) = (std::process::id(), command);
    let status = front::run(lends_terminal, |front| {
        listener.into_iter().for_each(|listener| listener.serve(n_pes));
        match &mut command {
            Some(launcher) => handover::run(&mut launcher.command, launcher.kind, options.timeout, front),
            None => supervisor::run(&job, front),
        }
    });
    if std::process::id() == front_id {
        terminal.inspect(SavedTerminal::restore);
        profile.filter(|_| status.is_ok()).inspect(|folder| profile::report(folder));
    }
    status
}

//! `oshrun`: starts a job's PEs, serves their start-up, relays their output and ends them together.

mod allocation;
mod ambiguity;
mod binding;
mod descendants;
mod front;
mod handover;
mod hosts;
mod launcher;
mod mpi_program;
mod options;
mod output;
mod preload;
mod profile;
mod program;
mod ready;
mod server;
mod signals;
mod slurm;
mod spawn;
mod supervisor;
mod token;
mod verdict;
mod waits;

use launcher::{JobSpec, Launcher};
use options::Options;
use oxshmem_base::bail;
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::os::say;
use std::io::Write;

/// The shell's statuses for a command that cannot be run, and for one that is not there.
const CANNOT_RUN: i32 = 126;
const NOT_FOUND: i32 = 127;
/// As `timeout` has it.
const TIMED_OUT: i32 = 124;

fn main() {
    let status = Options::from_command_line().and_then(|options| run(&options)).unwrap_or_else(|error| {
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
    let hosts = options.hosts()?;
    let n_pes = options.job_size(|| match hosts.iter().map(|host| host.slots).sum() {
        0 => slurm::tasks_on_several_nodes().unwrap_or_else(binding::allowed_cores),
        slots => slots,
    })?;
    let hosts = if hosts.is_empty() { hosts } else { hosts::place(&hosts, n_pes)? };
    let mpi = mpi_program::find(&program, &options.command[1..]);
    let job = JobSpec { options, program: &program, n_pes, hosts: &hosts, mpi: mpi.as_ref() };

    // SAFETY: no thread has been started.
    let listener = if options.dry_run { None } else { unsafe { waits::Listener::open() }.ok() };
    let command = choose_launcher(&job)?.map(|launcher| launcher.command(&job)).transpose()?;
    if options.dry_run {
        let text = match &command {
            Some(command) => {
                let words = std::iter::once(command.get_program()).chain(command.get_args());
                let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
                shlex::try_join(words.iter().map(AsRef::as_ref)).expect("arguments hold no NUL")
            }
            None => format!("oshrun would start {n_pes} PEs on this host"),
        };
        return writeln!(std::io::stdout(), "{text}").map(|()| 0).doing("print the command");
    }
    let profile = options.profile_folder()?;
    profile.as_deref().map_or(Ok(()), profile::prepare)?;
    let front_id = std::process::id();
    let status = front::run(|front| {
        listener.into_iter().for_each(|listener| listener.serve(n_pes));
        match command {
            Some(command) => handover::run(command, options.timeout, front),
            None => supervisor::run(options, &program, n_pes, front),
        }
    })?;
    if let Some(folder) = profile.filter(|_| std::process::id() == front_id) {
        profile::report(&folder);
    }
    Ok(status)
}

/// `None` means that `oshrun` starts the PEs itself.
fn choose_launcher(job: &JobSpec<'_>) -> Result<Option<Launcher>> {
    let other_host = job.hosts.iter().find(|host| !host.is_this_one());
    match (&job.options.launcher, other_host) {
        (Some(name), Some(host)) if name == "none" => {
            bail!("--launcher none cannot start PEs on {}; leave out one or the other", host.name())
        }
        (Some(name), None) if name == "none" => Ok(None),
        (Some(name), _) => Launcher::named(name).map(Some),
        (None, None) if job.mpi.is_none() && !job.fills_allocation() => {
            if job.hosts.is_empty() {
                allocation::refuse_crowding(job.options.n_pes)?;
            }
            Ok(None)
        }
        (None, _) => Launcher::choose(job).map(Some),
    }
}

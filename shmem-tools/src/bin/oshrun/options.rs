//! The command line.

use crate::ambiguity;
use crate::hosts::{self, Host};
use clap::{CommandFactory, Parser, ValueEnum};
use oxshmem_base::{bail, error::Result, limits::MAX_PES};
use std::ffi::{OsStr, OsString};
use std::{os::unix::ffi::OsStrExt, path::PathBuf, time::Duration};

/// Runs an OpenSHMEM program. Long options also work with one dash, as in -np.
#[derive(Parser, Debug)]
#[command(name = "oshrun", version = concat!("(OxSHMEM) ", env!("CARGO_PKG_VERSION")), args_override_self = true)]
pub struct Options {
    /// Number of PEs [default: one for each core, or each slot of the hosts]
    #[arg(short = 'n', long = "np", alias = "n", value_name = "N")]
    #[arg(value_parser = parse_count, allow_negative_numbers = true)]
    pub n_pes: Option<usize>,

    /// Open MPI's other spelling. It is kept apart because srun's -c means CPUs for each task.
    #[arg(short = 'c', hide = true, value_name = "N")]
    #[arg(value_parser = parse_count, allow_negative_numbers = true)]
    n_pes_by_c: Option<usize>,

    /// Set a variable for the PEs, or pass on one that is set
    #[arg(short = 'x', value_name = "NAME[=VALUE]")]
    exports: Vec<OsString>,

    /// The CPUs that each PE may use
    #[arg(long, value_enum, default_value = "share", value_name = "WHAT")]
    pub bind_to: BindTo,

    /// Start each line of output with its PE's number
    #[arg(long)]
    pub tag_output: bool,

    /// End the job, with status 124, after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,

    /// Report wrong calls, deadlocks and races, and say where they are (SHMEM_CHECK=1)
    #[arg(long)]
    check: bool,

    /// Treat the PEs as K nodes, with UCX between them
    #[arg(long, value_name = "K", value_parser = parse_count, allow_negative_numbers = true)]
    pub virtual_nodes: Option<usize>,

    /// Hosts to run on, such as a,b or a:4,b:4
    #[arg(short = 'H', long = "host", alias = "hosts", value_name = "LIST")]
    host_lists: Vec<String>,

    /// A file of hosts, one on each line: a, a:4 or a slots=4
    #[arg(
        long,
        alias = "machinefile",
        short_alias = 'f',
        value_name = "FILE",
        conflicts_with = "host_lists"
    )]
    hostfile: Option<PathBuf>,

    /// Hand the job over to this srun, mpirun or mpiexec.hydra; none never hands over
    #[arg(long, value_name = "PROGRAM")]
    pub launcher: Option<OsString>,

    /// Run a program that was built with Open MPI's oshcc on this library
    #[arg(long)]
    preload: bool,

    /// Profile the job, print a summary and write DIR/profile.html [default: PROGRAM.profile]
    #[arg(long, value_name = "DIR", require_equals = true)]
    profile: Option<Option<PathBuf>>,

    /// Print how the job would be started, and do not start it
    #[arg(long)]
    pub dry_run: bool,

    /// Accepted for Open MPI's scripts; always allowed
    #[arg(long)]
    oversubscribe: bool,

    /// Accepted for Open MPI's scripts; always allowed
    #[arg(long)]
    allow_run_as_root: bool,

    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq)]
pub enum BindTo {
    /// An even share of the allowed cores
    Share,
    /// One core
    Core,
    /// One hardware thread
    Hwthread,
    /// Every allowed CPU
    None,
}

impl Options {
    pub fn from_command_line() -> Result<Self> {
        Self::from_words(std::env::args_os())
    }

    fn from_words(words: impl Iterator<Item = OsString>) -> Result<Self> {
        let words = with_double_dashes(words);
        let mut options = Self::parse_from(&words);
        ambiguity::refuse_second_program(&words, &options.command)?;
        ambiguity::check_repeats(Self::command(), &words)?;
        options.n_pes = options.n_pes.or(options.n_pes_by_c);
        Ok(options)
    }

    /// Empty if none is named.
    pub fn hosts(&self) -> Result<Vec<Host>> {
        match &self.hostfile {
            Some(path) => hosts::from_file(path),
            None if self.host_lists.is_empty() => Ok(Vec::new()),
            None => hosts::from_lists(&self.host_lists),
        }
    }

    pub fn job_size(&self, default: impl FnOnce() -> usize) -> Result<usize> {
        let n_pes = self.n_pes.unwrap_or_else(|| default().max(self.virtual_nodes.unwrap_or(1)));
        if n_pes > MAX_PES {
            bail!("the hosts have {n_pes} slots, but a job has at most {MAX_PES} PEs; give -np");
        }
        if let Some(nodes) = self.virtual_nodes.filter(|&nodes| nodes > n_pes) {
            bail!("--virtual-nodes {nodes} is more than the job's {n_pes} PEs; lower it or raise -np");
        }
        Ok(n_pes)
    }

    pub fn profile_folder(&self) -> Result<Option<PathBuf>> {
        self.profile
            .as_ref()
            .map(|given| crate::profile::folder(given.as_deref(), &self.command[0]))
            .transpose()
    }

    /// The variables that `-x` names, with their values, and those that other options need.
    pub fn exports(&self) -> Result<Vec<(OsString, OsString)>> {
        let mut exports = Vec::new();
        for export in &self.exports {
            let mut halves = export.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
            let Some(name) = halves.next().filter(|name| !name.is_empty()) else {
                bail!("-x {export:?} names no variable; write -x NAME or -x NAME=VALUE");
            };
            match halves.next().map(OsString::from).or_else(|| std::env::var_os(name)) {
                Some(value) => exports.push((name.into(), value)),
                None => crate::say(&format!("oshrun: -x {}: not set, so not passed on", name.display())),
            }
        }
        exports.extend(self.profile_folder()?.map(|folder| ("SHMEM_PROFILE".into(), folder.into())));
        if self.preload {
            crate::preload::add_to(&mut exports)?;
        }
        exports.extend(self.check.then(|| ("SHMEM_CHECK".into(), "1".into())));
        Ok(exports)
    }
}

/// Rewrites `-np` as `--np`, and so on, up to the program's name.
fn with_double_dashes(mut arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut command = Options::command();
    command.build();
    let mut rewritten: Vec<_> = arguments.next().into_iter().collect();
    while let Some(argument) = arguments.next() {
        if argument == "--" || !argument.as_bytes().starts_with(b"-") {
            rewritten.push(argument);
            break;
        }
        let text = argument.to_string_lossy();
        let name = text.trim_start_matches('-').split('=').next().unwrap_or_default();
        let long = command.get_arguments().find(|option| {
            option.get_long() == Some(name) || option.get_all_aliases().unwrap_or_default().contains(&name)
        });
        let short = || {
            command.get_arguments().find(|option| {
                let mut letters =
                    option.get_short().into_iter().chain(option.get_all_short_aliases().unwrap_or_default());
                letters.any(|letter| name.chars().eq([letter]))
            })
        };
        let values =
            long.or_else(short).and_then(|option| option.get_num_args()).filter(|_| !text.contains('='));
        let dash = if long.is_some() && !text.starts_with("--") { "-" } else { "" };
        rewritten.push([dash.as_ref(), argument.as_os_str()].into_iter().collect());
        rewritten.extend(arguments.by_ref().take(values.map_or(0, |values| values.min_values())));
    }
    rewritten.extend(arguments);
    rewritten
}

fn parse_count(text: &str) -> std::result::Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MAX_PES).contains(count));
    count.ok_or_else(|| format!("use a whole number from 1 to {MAX_PES}"))
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 1e9);
    seconds.map(Duration::from_secs_f64).ok_or("use a number of seconds above 0, such as 30 or 0.5")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Options {
        Options::from_words(line.split(' ').map(OsString::from)).unwrap()
    }

    #[test]
    fn every_spelling_of_the_job_size_is_read() {
        for flag in [
            "-np 3",
            "--np 3",
            "-n 3",
            "--n 3",
            "-n3",
            "-np=3",
            "-c 3",
            "-np 1 -np 3",
            "-c 1 -np 3",
            "-f hosts -np 3",
        ] {
            assert_eq!(parse(&format!("oshrun {flag} a.out")).n_pes, Some(3), "{flag}");
        }
    }

    #[test]
    fn words_after_the_program_are_its_own() {
        let options = parse("oshrun -x A=b -tag-output -np 2 a.out -np 5 -- --help");
        assert_eq!(options.n_pes, Some(2));
        assert_eq!(options.command, ["a.out", "-np", "5", "--", "--help"]);
    }
}

//! The options of the command line.

use crate::binding::Binding;
use crate::hosts::{self, Host};
use crate::mapping::{BindTo, MapBy};
use clap::{Args, Parser};
use oxshmem_base::{bail, error, error::Result, limits::MAX_PES};
use std::ffi::{OsStr, OsString};
use std::{os::unix::ffi::OsStrExt, path::PathBuf, time::Duration};

pub type Variables = Vec<(OsString, OsString)>;

/// Runs an OpenSHMEM program. Long options also work with one dash, as in -np.
#[derive(Parser, Debug)]
#[command(name = "oshrun", version = concat!("(OxSHMEM) ", env!("CARGO_PKG_VERSION")), args_override_self = true)]
#[command(override_usage = "oshrun [OPTIONS] <PROGRAM>... [: -np <N> <PROGRAM>...]...")]
pub struct Options {
    #[command(flatten)]
    pub first: ProgramOptions,

    /// The programs after a colon
    #[arg(skip)]
    pub others: Vec<ProgramOptions>,

    /// Set a variable for every program; NAME=VALUE works too
    #[arg(long, value_name = "NAME VALUE")]
    genv: Vec<OsString>,

    /// Number of PEs on each node
    #[arg(short = 'N', long = "npernode", visible_alias = "ppn", value_name = "N")]
    #[arg(value_parser = parse_count, allow_negative_numbers = true)]
    pub per_node: Option<usize>,

    /// Where PEs go: slot, node, hwthread, core, socket, numa or ppr:N:WHAT, with :PE=N for N cores each
    #[arg(long, value_name = "WHAT", default_value = "slot", hide_default_value = true)]
    pub map_by: MapBy,

    /// The CPUs that each PE may use [default: what --map-by names, or share]
    #[arg(long, value_enum, ignore_case = true, value_name = "WHAT")]
    bind_to: Option<BindTo>,

    /// Print each PE's host and CPUs
    #[arg(long)]
    pub report_bindings: bool,

    /// Start each line of output with its PE's number
    #[arg(short = 'l', long, aliases = ["label", "prepend-rank"])]
    pub tag_output: bool,

    /// Send each PE's output and errors to FILE.PE
    #[arg(long, value_name = "FILE")]
    pub output_filename: Option<PathBuf>,

    /// The PE that reads standard input, or none. On a terminal it also gets Ctrl-C, for a debugger
    #[arg(long, value_name = "PE", value_parser = parse_reader, allow_negative_numbers = true)]
    pub stdin: Option<Reader>,

    /// End the job, with status 124, after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,

    /// Report wrong calls, deadlocks and races, and say where they are (SHMEM_CHECK=1)
    #[arg(long)]
    check: bool,

    /// Treat the PEs as K nodes, with the network between them
    #[arg(long, value_name = "K", value_parser = parse_count, allow_negative_numbers = true)]
    pub virtual_nodes: Option<usize>,

    /// Hosts to run on, such as a,b or a:4,b:4 or node[01-16]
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

    /// Hand the job over to this srun, mpirun, mpiexec or flux; none never hands over
    #[arg(long, value_name = "PROGRAM")]
    pub launcher: Option<OsString>,

    /// Run a program that was built with Open MPI's oshcc on this library
    #[arg(long)]
    pub preload: bool,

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
}

/// The options that each program of a job has for itself.
#[derive(Args, Debug)]
pub struct ProgramOptions {
    /// Number of PEs [default: one for each core, or each slot of the hosts]
    #[arg(short = 'n', short_alias = 'c', long = "np", alias = "n", value_name = "N")]
    #[arg(value_parser = parse_count, allow_negative_numbers = true)]
    pub n_pes: Option<usize>,

    /// Set a variable for the PEs, or pass on one that is set
    #[arg(short = 'x', value_name = "NAME[=VALUE]")]
    exports: Vec<OsString>,

    /// Set a variable for this program alone
    #[arg(long, value_name = "NAME VALUE")]
    env: Vec<OsString>,

    /// Start this program in DIR
    #[arg(long, alias = "wd", value_name = "DIR")]
    pub wdir: Option<PathBuf>,

    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

/// Who reads `oshrun`'s standard input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reader {
    Pe(usize),
    Nobody,
}

impl ProgramOptions {
    /// Before the first program, `-x` is for the whole job.
    pub fn own_variables(&self, is_first: bool) -> Result<Variables> {
        let exports = if is_first { &[][..] } else { &self.exports };
        Ok([variables("-x", exports)?, variables("-env", &self.env)?].concat())
    }
}

impl Options {
    pub fn programs(&self) -> impl Iterator<Item = &ProgramOptions> {
        std::iter::once(&self.first).chain(&self.others)
    }

    pub fn binding(&self) -> Result<Binding> {
        Binding::new(self.map_by, self.bind_to)
    }

    /// Empty if none is named.
    pub fn hosts(&self) -> Result<Vec<Host>> {
        match &self.hostfile {
            Some(path) => hosts::from_file(path),
            None if self.host_lists.is_empty() => Ok(Vec::new()),
            None => hosts::from_lists(&self.host_lists).map_err(|cause| error!("-H: {cause}")),
        }
    }

    pub fn profile_folder(&self) -> Result<Option<PathBuf>> {
        self.profile
            .as_ref()
            .map(|given| crate::profile::folder(given.as_deref(), &self.first.command[0]))
            .transpose()
    }

    /// The variables for every program: those that are named, and those that other options need.
    pub fn exports(&self) -> Result<Variables> {
        let mut exports = [variables("-x", &self.first.exports)?, variables("-genv", &self.genv)?].concat();
        exports.extend(self.profile_folder()?.map(|folder| ("SHMEM_PROFILE".into(), folder.into())));
        if self.preload {
            crate::preload::add_to(&mut exports)?;
        }
        exports.extend(self.check.then(|| ("SHMEM_CHECK".into(), "1".into())));
        Ok(exports)
    }
}

/// Reads `NAME=VALUE`, and `NAME` for one that is set.
fn variables(flag: &str, given: &[OsString]) -> Result<Variables> {
    let mut variables = Vec::new();
    for word in given {
        let mut halves = word.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
        let Some(name) = halves.next().filter(|name| !name.is_empty()) else {
            bail!("{flag} {word:?} names no variable; write {flag} NAME=VALUE");
        };
        match halves.next().map(OsString::from).or_else(|| std::env::var_os(name)) {
            Some(value) => variables.push((name.into(), value)),
            None => crate::say(&format!("oshrun: {flag} {}: not set, so not passed on", name.display())),
        }
    }
    Ok(variables)
}

fn parse_reader(text: &str) -> std::result::Result<Reader, &'static str> {
    match text {
        "none" => Ok(Reader::Nobody),
        _ => text.parse().map(Reader::Pe).map_err(|_| "use a PE's number, or none"),
    }
}

fn parse_count(text: &str) -> std::result::Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MAX_PES).contains(count));
    count.ok_or_else(|| format!("use a whole number from 1 to {MAX_PES}"))
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 1e9);
    seconds.map(Duration::from_secs_f64).ok_or("use a number of seconds above 0, such as 30 or 0.5")
}

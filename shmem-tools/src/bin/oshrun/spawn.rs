//! Starts the PEs' processes.

use crate::{binding, options::Options, signals::SignalSet};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{bail, limits::MAX_NODE_PES, oshrun_protocol};
use rustix::process::{self, Resource, Rlimit, Signal, getpid, getppid, getrlimit, setrlimit};
use rustix::thread::{CpuSet, sched_setaffinity};
use std::process::{Child, Command, Stdio};
use std::{ffi::OsString, io, os::unix::process::CommandExt, path::Path};

/// Standard output, standard error and the connection.
const DESCRIPTORS_PER_PE: usize = 3;
const SPARE_DESCRIPTORS: usize = 32;

/// By these a PE would take an outer launcher, such as the `srun` that runs `oshrun`, for its own.
const OUTER_LAUNCHER: [&str; 4] = ["PMI_FD", "PMI_PORT", "PMIX_NAMESPACE", "PMIX_RANK"];

pub struct Spawner<'a> {
    program: &'a Path,
    command: &'a [OsString],
    variables: Vec<(OsString, OsString)>,
    cpus: Vec<CpuSet>,
    signal_mask: SignalSet,
    /// The soft and hard limits that `oshrun` was started with.
    descriptor_limits: Rlimit,
}

impl<'a> Spawner<'a> {
    pub fn new(
        options: &'a Options,
        program: &'a Path,
        n_pes: usize,
        signal_mask: SignalSet,
    ) -> Result<Self> {
        if n_pes > MAX_NODE_PES {
            bail!("{n_pes} PEs are more than the {MAX_NODE_PES} that one node can hold; add hosts with -H");
        }
        let allowed = binding::allowed_cpus();
        let mut spawner = Self {
            program,
            command: &options.command,
            variables: options.exports()?,
            cpus: binding::plan(options.bind_to, &allowed, n_pes),
            signal_mask,
            descriptor_limits: raise_descriptor_limit(n_pes)?,
        };
        spawner.export(oshrun_protocol::N_PES, n_pes);
        spawner.export(oshrun_protocol::VIRTUAL_NODES, options.virtual_nodes.unwrap_or(1));
        if options.launcher.is_some() {
            spawner.export(oshrun_protocol::SEPARATE_MPI, 1);
        }
        Ok(spawner)
    }

    pub fn export(&mut self, name: &str, value: impl ToString) {
        self.variables.push((name.into(), value.to_string().into()));
    }

    pub fn start(&self, pe: usize) -> io::Result<Child> {
        let mut command = Command::new(self.program);
        command.args(&self.command[1..]);
        for name in OUTER_LAUNCHER {
            command.env_remove(name);
        }
        command.envs(self.variables.iter().cloned()).env(oshrun_protocol::PE, pe.to_string());
        command.stdin(if pe == 0 { Stdio::inherit() } else { Stdio::null() });
        command.stdout(Stdio::piped()).stderr(Stdio::piped());

        let (supervisor, cpus, mask) = (getpid(), self.cpus.get(pe).copied(), self.signal_mask);
        let limits = self.descriptor_limits;
        let prepare = move || {
            process::set_parent_process_death_signal(Some(Signal::KILL))?;
            if getppid() != Some(supervisor) {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            if let Some(cpus) = &cpus {
                // Where a sandbox forbids binding, the job still runs.
                let _ = sched_setaffinity(None, cpus);
            }
            setrlimit(Resource::Nofile, limits)?;
            mask.apply(libc::SIG_SETMASK);
            Ok(())
        };
        // SAFETY: `prepare` only makes system calls; it neither allocates nor locks.
        unsafe { command.pre_exec(prepare) }.spawn()
    }
}

/// Returns the limits as they were.
fn raise_descriptor_limit(n_pes: usize) -> Result<Rlimit> {
    let limits = getrlimit(Resource::Nofile);
    let needed = n_pes * DESCRIPTORS_PER_PE + SPARE_DESCRIPTORS;
    if let Some(hard) = limits.maximum.filter(|&hard| hard < needed as u64) {
        bail!("{n_pes} PEs need {needed} open files, but the limit is {hard}; raise `ulimit -Hn`");
    }
    let raised = setrlimit(Resource::Nofile, Rlimit { current: limits.maximum, ..limits });
    raised.map(|()| limits).map_err(io::Error::from).doing("raise the limit on open files")
}

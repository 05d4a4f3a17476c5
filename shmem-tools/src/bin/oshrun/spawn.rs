//! Starts the PEs' processes.

use crate::binding::Cpus;
use crate::options::{Reader, Variables};
use crate::setup::{self, Setup};
use crate::{job::Job, program, signals::SignalSet};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{bail, launchers, limits::MAX_NODE_PES, oshrun_protocol};
use rustix::process::{self, Resource, Rlimit, Signal, getpid, getppid, getrlimit, setrlimit};
use std::process::{Child, Stdio};
use std::{io, os::unix::process::CommandExt};

/// Standard output, standard error and the connection.
const DESCRIPTORS_PER_PE: usize = 3;
const SPARE_DESCRIPTORS: usize = 32;

/// By these a PE would take an outer launcher, such as the `srun` that runs `oshrun`, for its own.
const OUTER_LAUNCHER: [&str; 4] = ["PMI_FD", "PMI_PORT", "PMIX_NAMESPACE", "PMIX_RANK"];

/// A PE that is stopped in a debugger is not a lost one.
const TIMEOUTS: [&str; 2] = ["SHMEM_PEER_TIMEOUT", "SHMEM_LAUNCHER_TIMEOUT"];

pub struct Spawner<'a> {
    setup: &'a Setup,
    variables: Variables,
    cpus: Cpus,
    /// Each PE's CPUs.
    plan: Vec<Vec<usize>>,
    reader: Reader,
    interactive_pe: Option<usize>,
    signal_mask: SignalSet,
    /// The soft and hard limits that `oshrun` was started with.
    descriptor_limits: Rlimit,
}

impl<'a> Spawner<'a> {
    pub fn new(job: &'a Job<'_>, signal_mask: SignalSet) -> Result<Self> {
        let (setup, options, n_pes) = (&job.setup, job.options, job.setup.n_pes);
        if n_pes > MAX_NODE_PES {
            bail!("{n_pes} PEs are more than the {MAX_NODE_PES} that one node can hold; add hosts with -H");
        }
        setup.programs.iter().try_for_each(|program| program.check_directory())?;
        let (cpus, interactive_pe) = (Cpus::here(), job.interactive_pe());
        let unset = TIMEOUTS.into_iter().filter(|name| interactive_pe.is_some() && !launchers::is_set(name));
        let mut spawner = Self {
            setup,
            variables: unset.map(|name| (name.into(), "0".into())).chain(job.exports.clone()).collect(),
            plan: setup.binding.plan(&cpus, n_pes)?,
            cpus,
            reader: options.stdin.unwrap_or(Reader::Pe(0)),
            interactive_pe,
            signal_mask,
            descriptor_limits: raise_descriptor_limit(n_pes)?,
        };
        spawner.export(oshrun_protocol::N_PES, n_pes);
        spawner.export(oshrun_protocol::VIRTUAL_NODES, options.virtual_nodes.unwrap_or(1));
        spawner.export(launchers::VIRTUAL_ORDER, job.order.name());
        if options.launcher.is_some() {
            spawner.export(oshrun_protocol::SEPARATE_MPI, 1);
        }
        spawner.describe_bindings();
        Ok(spawner)
    }

    fn describe_bindings(&self) {
        self.plan.iter().enumerate().for_each(|(pe, own)| self.setup.report(pe, own, &self.cpus));
        for program in &self.setup.programs {
            let threads = program.threads(&self.variables);
            _ = program.pes.clone().any(|pe| setup::warn_of_crowded_threads(pe, threads, &self.plan[pe]));
        }
    }

    pub fn export(&mut self, name: &str, value: impl ToString) {
        self.variables.push((name.into(), value.to_string().into()));
    }

    /// A failure comes with the job's status.
    pub fn start(&self, pe: usize) -> std::result::Result<Child, (i32, String)> {
        let program = self.setup.program_of(pe).expect("every PE has a program");
        let mut command = Setup::command(program, &self.variables, &self.plan[pe], &self.cpus);
        for name in OUTER_LAUNCHER {
            command.env_remove(name);
        }
        command.env(oshrun_protocol::PE, pe.to_string());
        command.stdin(if self.reader == Reader::Pe(pe) { Stdio::inherit() } else { Stdio::null() });
        if self.interactive_pe != Some(pe) {
            if !self.setup.redirect(pe, &mut command).map_err(|cause| (1, cause.to_string()))? {
                command.stdout(Stdio::piped()).stderr(Stdio::piped());
            }
            if self.interactive_pe.is_some() {
                // Outside the terminal's group, Ctrl-C does not reach it.
                command.process_group(0);
            }
        }

        let (supervisor, mask, limits) = (getpid(), self.signal_mask, self.descriptor_limits);
        let prepare = move || {
            process::set_parent_process_death_signal(Some(Signal::KILL))?;
            if getppid() != Some(supervisor) {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            setrlimit(Resource::Nofile, limits)?;
            mask.apply(libc::SIG_SETMASK);
            Ok(())
        };
        // SAFETY: `prepare` only makes system calls; it neither allocates nor locks.
        let child = unsafe { command.pre_exec(prepare) }.spawn();
        child.map_err(|cause| (crate::CANNOT_RUN, program::cannot_start(&program.path, pe, &cause)))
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

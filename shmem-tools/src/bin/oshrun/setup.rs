//! What a PE gets before its program starts: CPUs, folder, variables and output file. It is the same whether
//! `oshrun` starts the PE or another launcher does.

use crate::binding::{self, Binding, Cpus};
use crate::{options::Variables, say};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::os::{host, machine::Affinity};
use oxshmem_base::{bail, launchers};
use std::ffi::OsString;
use std::os::unix::{fs::OpenOptionsExt, process::CommandExt};
use std::path::{Path, PathBuf};
use std::{fs, ops::Range, process::Command};

const THREADS: &str = "OMP_NUM_THREADS";

/// One program of the job.
#[derive(Clone, Default)]
pub struct Program {
    pub pes: Range<usize>,
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// An absolute path.
    pub directory: Option<PathBuf>,
    /// Those that it does not share with the other programs.
    pub variables: Variables,
}

#[derive(Clone)]
pub struct Setup {
    pub n_pes: usize,
    pub programs: Vec<Program>,
    pub binding: Binding,
    pub reports_bindings: bool,
    /// An absolute path, to which the PE's number is added.
    pub output: Option<PathBuf>,
}

impl Program {
    /// What OpenMP is told for the outermost level. `shared` are the variables of all programs.
    pub fn threads(&self, shared: &Variables) -> Option<usize> {
        let given = shared.iter().chain(&self.variables).rfind(|(name, _)| name == THREADS);
        let value = given.map(|(_, value)| value.clone()).or_else(|| std::env::var_os(THREADS))?;
        value.to_str()?.split(',').next()?.trim().parse().ok()
    }

    pub fn check_directory(&self) -> Result<()> {
        match &self.directory {
            Some(folder) if !folder.join(".").is_dir() => {
                bail!("-wdir {}: {} has no such folder that you can enter", folder.display(), host::name())
            }
            _ => Ok(()),
        }
    }
}

impl Setup {
    pub fn program_of(&self, pe: usize) -> Option<&Program> {
        self.programs.iter().find(|program| program.pes.contains(&pe))
    }

    /// `own` are the PE's CPUs, and `shared` the variables of all programs.
    pub fn command(program: &Program, shared: &Variables, own: &[usize], cpus: &Cpus) -> Command {
        let mut command = Command::new(&program.path);
        command.args(&program.arguments);
        if let Some(folder) = &program.directory {
            command.current_dir(folder).env("PWD", folder);
        }
        command.envs(shared.iter().chain(&program.variables).cloned());
        if own != cpus.allowed {
            let affinity = Affinity::new(own);
            // Where a sandbox forbids binding, the job still runs.
            let bind = move || affinity.apply().or(Ok(()));
            // SAFETY: `apply` makes one system call; it neither allocates nor locks.
            unsafe { command.pre_exec(bind) };
        }
        command
    }

    /// Sends both streams to the PE's file. Returns false if there is none.
    pub fn redirect(&self, pe: usize, command: &mut Command) -> Result<bool> {
        let Some(stem) = &self.output else { return Ok(false) };
        let mut path = stem.clone().into_os_string();
        path.push(format!(".{pe:0digits$}", digits = (self.n_pes - 1).to_string().len()));
        let open = || {
            fs::create_dir_all(Path::new(&path).parent().unwrap_or(stem))?;
            // A FIFO with no reader must not block the supervisor, which has its signals blocked.
            let flags = libc::O_TRUNC | libc::O_NONBLOCK;
            let file = fs::File::options().append(true).create(true).custom_flags(flags).open(&path)?;
            rustix::fs::fcntl_setfl(&file, rustix::fs::OFlags::APPEND)?;
            Ok::<_, std::io::Error>((file.try_clone()?, file))
        };
        let (output, errors) = open().doing(&format!("write {} (--output-filename)", path.display()))?;
        command.stdout(output).stderr(errors).env(launchers::OUTPUT_FILE, path);
        Ok(true)
    }

    pub fn report(&self, pe: usize, own: &[usize], cpus: &Cpus) {
        if self.reports_bindings {
            let (host, list) = (host::name(), binding::list(own));
            say(&match own == cpus.allowed {
                true => format!("oshrun: PE {pe} on {host}: all allowed CPUs, {list}"),
                false => format!("oshrun: PE {pe} on {host}: CPUs {list} ({})", cpus.machine.place(own)),
            });
        }
    }
}

/// Returns whether it has warned.
pub fn warn_of_crowded_threads(pe: usize, threads: Option<usize>, own: &[usize]) -> bool {
    let Some(threads) = threads.filter(|&threads| threads > own.len() && !own.is_empty()) else {
        return false;
    };
    let cpus = if own.len() == 1 { "1 CPU".into() } else { format!("{} CPUs", own.len()) };
    say(&format!(
        "oshrun: {THREADS} is {threads}, but PE {pe} has {cpus}, so its threads will take turns; lower it, or \
         run fewer PEs on each node with --map-by slot:PE={threads}"
    ));
    true
}

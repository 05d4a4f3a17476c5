//! The launchers that `oshrun` hands a job over to: finding one, and writing its command line.

use crate::hosts::Host;
use crate::mpi_program::{Family, MpiProgram};
use crate::options::{BindTo, Options};
use crate::{program, slurm};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{bail, error, oshrun_protocol};
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

/// In order of preference. The longer names are Debian's, where `mpirun` may be either MPI's.
const MPI_LAUNCHERS: [&str; 4] = ["mpirun", "mpiexec", "mpirun.openmpi", "mpiexec.hydra"];
const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    OpenMpi,
    Hydra,
    Slurm,
}

pub struct Launcher {
    path: PathBuf,
    kind: Kind,
}

/// What is to be started.
pub struct JobSpec<'a> {
    pub options: &'a Options,
    pub program: &'a Path,
    pub n_pes: usize,
    /// Empty leaves the choice to the launcher.
    pub hosts: &'a [Host],
    pub mpi: Option<&'a MpiProgram>,
}

impl JobSpec<'_> {
    /// Whether Slurm is to spread the PEs over its nodes.
    pub fn fills_allocation(&self) -> bool {
        self.hosts.is_empty() && slurm::tasks_on_several_nodes().is_some()
    }
}

impl Launcher {
    pub fn named(name: &OsStr) -> Result<Self> {
        let path = program::find(name).ok_or_else(|| error!("--launcher {name:?} is not on the PATH"))?;
        Self::identify(path).ok_or_else(|| {
            error!("--launcher {name:?} is not one that oshrun knows; name srun, Open MPI's mpirun or mpiexec.hydra")
        })
    }

    pub fn choose(job: &JobSpec<'_>) -> Result<Self> {
        let spans_hosts = !job.hosts.is_empty() || job.fills_allocation();
        let srun = || program::on_path("srun").and_then(Self::identify).filter(|_| spans_hosts);
        let wanted = job.mpi.and_then(|mpi| mpi.family).map(|family| match family {
            Family::OpenMpi => Kind::OpenMpi,
            Family::Mpich => Kind::Hydra,
        });
        let own = job.mpi.and_then(|mpi| mpi.bin.as_ref()).into_iter();
        let own = own.flat_map(|bin| MPI_LAUNCHERS.map(|name| bin.join(name)));
        let mut found =
            own.chain(MPI_LAUNCHERS.iter().filter_map(program::on_path)).filter_map(Self::identify);
        let mut mpirun = || found.find(|launcher| wanted.is_none_or(|kind| kind == launcher.kind));
        // An MPI's own launcher works inside an allocation too, and is sure to suit that MPI.
        let prefers_srun = slurm::is_allocated() && job.mpi.is_none();
        let choice = if prefers_srun { srun().or_else(mpirun) } else { mpirun().or_else(srun) };
        choice.ok_or_else(|| {
            let why = if job.mpi.is_some() { "a program that calls MPI" } else { "a job on other hosts" };
            let what = match wanted {
                Some(Kind::OpenMpi) => "Open MPI's mpirun (Debian: openmpi-bin)",
                Some(Kind::Hydra) => "MPICH's mpiexec.hydra (Debian: mpich)",
                _ => "mpiexec.hydra (Debian: mpich), mpirun (openmpi-bin) or srun (slurm-client)",
            };
            error!(
                "{why} needs a launcher, and none is on the PATH; install {what}, or name one with --launcher"
            )
        })
    }

    /// Goes by the files, since `mpirun --version` takes longer than a short job.
    fn identify(path: PathBuf) -> Option<Self> {
        let real = path.canonicalize().ok().filter(|real| program::is_executable(real))?;
        let kind = match real.file_name()?.to_str()? {
            "srun" => Kind::Slurm,
            "mpiexec.hydra" => Kind::Hydra,
            "orterun" => Kind::OpenMpi,
            "mpirun" | "mpiexec" if real.with_file_name("ompi_info").exists() => Kind::OpenMpi,
            "mpirun" | "mpiexec" if real.with_file_name("hydra_pmi_proxy").exists() => Kind::Hydra,
            _ => return None,
        };
        Some(Self { path, kind })
    }

    pub fn command(&self, job: &JobSpec<'_>) -> Result<Command> {
        let arguments = &job.options.command[1..];
        if arguments.iter().any(|argument| argument == ":") {
            bail!(
                "{} would take the argument \":\" as the start of another program; pass it in a script",
                self.path.display()
            );
        }
        let mut variables = job.options.exports()?;
        variables.extend(
            job.options
                .virtual_nodes
                .map(|nodes| (oshrun_protocol::VIRTUAL_NODES.into(), nodes.to_string().into())),
        );
        let mut command = Command::new(&self.path);
        command.args(["-n", &job.n_pes.to_string()]);
        match self.kind {
            Kind::OpenMpi => open_mpi_options(&mut command, job, &variables),
            Kind::Hydra => hydra_options(&mut command, job),
            Kind::Slurm => self.slurm_options(&mut command, job),
        }
        let program = std::path::absolute(job.program).doing("find the current directory")?;
        command.envs(variables).arg(program).args(arguments);
        Ok(command)
    }

    fn slurm_options(&self, command: &mut Command, job: &JobSpec<'_>) {
        let has_pmix = || {
            let list = Command::new(&self.path).arg("--mpi=list").output();
            list.is_ok_and(|list| {
                String::from_utf8_lossy(&[list.stdout, list.stderr].concat()).contains("pmix")
            })
        };
        // PMI-1 needs no library on the nodes, but Open MPI does not speak it.
        let needs_pmix = job.mpi.is_some_and(|mpi| mpi.family != Some(Family::Mpich));
        command.arg(if needs_pmix && has_pmix() { "--mpi=pmix" } else { "--mpi=pmi2" });
        command.args(["--kill-on-bad-exit=1", "--export=ALL"]);
        command.arg(format!("--cpu-bind={}", binding(job, "cores", "threads")));
        command.args(job.options.tag_output.then_some("--label"));
        if !job.hosts.is_empty() {
            let names: Vec<_> =
                job.hosts.iter().flat_map(|host| std::iter::repeat_n(host.name(), host.slots)).collect();
            command.args(["--distribution=arbitrary", &format!("--nodelist={}", names.join(","))]);
        }
    }
}

fn open_mpi_options(command: &mut Command, job: &JobSpec<'_>, variables: &[(OsString, OsString)]) {
    command.args(["--allow-run-as-root", "--oversubscribe", "--bind-to"]);
    command.arg(binding(job, "core:overload-allowed", "hwthread:overload-allowed"));
    command.args(job.options.tag_output.then_some("--tag-output"));
    if !job.hosts.is_empty() {
        command.args(["--map-by", "slot", "--host", &host_list(job.hosts)]);
    }
    // Unlike the other two, it gives other hosts only the variables that it is told to.
    let is_setting = |name: &OsString| {
        let name = name.to_string_lossy();
        ["SHMEM_", "SMA_", "UCX_", "FI_", oxshmem_base::waits::notice::VARIABLE]
            .iter()
            .any(|prefix| name.starts_with(prefix))
    };
    // Left alone, Open MPI 5 puts its own libraries first on the other hosts only, and PEs get two UCXs.
    command.env(LIBRARY_PATH, std::env::var_os(LIBRARY_PATH).unwrap_or_default()).args(["-x", LIBRARY_PATH]);
    let settings = std::env::vars_os().map(|(name, _)| name).filter(is_setting);
    for name in settings.chain(variables.iter().map(|(name, _)| name.clone())).collect::<BTreeSet<_>>() {
        command.arg("-x").arg(name);
    }
}

fn hydra_options(command: &mut Command, job: &JobSpec<'_>) {
    command.args(["-bind-to", binding(job, "core", "hwthread")]);
    command.args(job.options.tag_output.then_some("-prepend-rank"));
    if !job.hosts.is_empty() {
        command.args(["-hosts", &host_list(job.hosts)]);
    }
}

/// No launcher can give even shares, and one core each would cramp a threaded program.
fn binding(job: &JobSpec<'_>, core: &'static str, hwthread: &'static str) -> &'static str {
    match job.options.bind_to {
        BindTo::Share | BindTo::None => "none",
        BindTo::Core => core,
        BindTo::Hwthread => hwthread,
    }
}

fn host_list(hosts: &[Host]) -> String {
    hosts.iter().map(|host| format!("{}:{}", host.name(), host.slots)).collect::<Vec<_>>().join(",")
}

//! Writes the command line of the launcher that a job is handed over to.

use crate::allocation::System;
use crate::hosts::{Host, Order};
use crate::job::Job;
use crate::launcher::Launcher;
use crate::launcher_kind::Kind;
use crate::mapping::BindTo;
use crate::mpi_program::{self, Family};
use crate::options::Reader;
use crate::{slurm, task::Task};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{launchers, oshrun_protocol};
use rustix::fs::{MemfdFlags, memfd_create};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::Write;
use std::os::fd::{AsRawFd, RawFd};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs::File, slice};

const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";
const SLURM_HOSTFILE: &str = "SLURM_HOSTFILE";

pub struct LauncherCommand {
    pub kind: Kind,
    pub command: Command,
    host_file: Option<HostFile>,
    /// Options that must be repeated for each program.
    exports: Vec<OsString>,
}

/// Hosts go in a file because one argument holds only 128 KiB. It is in memory, so none is ever left behind.
struct HostFile {
    path: PathBuf,
    text: String,
    _open: File,
}

impl LauncherCommand {
    pub fn new(launcher: &Launcher, job: &Job<'_>) -> Result<Self> {
        let kind = launcher.kind;
        let mut this =
            Self { kind, command: Command::new(&launcher.path), host_file: None, exports: Vec::new() };
        let mut variables = job.exports.clone();
        if let Some(nodes) = job.options.virtual_nodes {
            variables.push((oshrun_protocol::VIRTUAL_NODES.into(), nodes.to_string().into()));
            variables.push((launchers::VIRTUAL_ORDER.into(), job.order.name().into()));
        }
        let task = task_for(kind, job)?;
        variables.extend(task.iter().flat_map(Task::variables));
        this.command.envs(variables.iter().cloned());
        let bind_to = if task.is_some() { BindTo::None } else { job.setup.binding.to };
        match kind {
            Kind::OpenMpi => this.open_mpi(job, bind_to, variables.into_iter().map(|(name, _)| name))?,
            Kind::Hydra => this.hydra(job, bind_to)?,
            Kind::Slurm => this.slurm(job, bind_to, &launcher.path)?,
            Kind::Pals => this.pals(job)?,
            Kind::Flux => this.flux(job),
        }
        let reads_directly = task.as_ref().is_some_and(|task| matches!(task.reader, Some((_, Some(_)))));
        if reads_directly || job.options.stdin == Some(Reader::Nobody) {
            this.command.stdin(Stdio::null());
        }
        this.add_programs(job, task)?;
        Ok(this)
    }

    /// For `--dry-run`.
    pub fn describe(&self) -> String {
        let words = std::iter::once(self.command.get_program()).chain(self.command.get_args());
        let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
        let line = shlex::try_join(words.iter().map(AsRef::as_ref)).expect("arguments hold no NUL");
        let Some(HostFile { path, text, .. }) = &self.host_file else { return line };
        let name = if self.kind == Kind::Slurm { SLURM_HOSTFILE.into() } else { path.display().to_string() };
        text.lines().fold(format!("{line}\n# {name} holds:"), |all, host| all + "\n# " + host)
    }

    /// Colons, where the launcher takes them, give an MPI its `MPI_APPNUM`.
    fn add_programs(&mut self, job: &Job<'_>, task: Option<Task>) -> Result<()> {
        let all = &job.setup.programs[..];
        let groups: Vec<_> =
            if self.kind.takes_colons() { all.iter().map(slice::from_ref).collect() } else { vec![all] };
        for (index, programs) in groups.into_iter().enumerate() {
            let n_pes: usize = programs.iter().map(|program| program.pes.len()).sum();
            self.command
                .args((index > 0).then_some(":"))
                .args(&self.exports)
                .args(["-n", &n_pes.to_string()]);
            match &task {
                Some(task) => self.command.args(task.words(programs)?),
                None => {
                    let path = std::path::absolute(&programs[0].path).doing("find the current directory")?;
                    self.command.arg(path).args(&programs[0].arguments)
                }
            };
        }
        Ok(())
    }

    fn write_hosts(&mut self, lines: impl Iterator<Item = String>) -> Result<PathBuf> {
        let text: String = lines.map(|line| line + "\n").collect();
        let write = || {
            let mut file = File::from(memfd_create("hosts", MemfdFlags::CLOEXEC)?);
            file.write_all(text.as_bytes())?;
            Ok::<_, std::io::Error>((own_descriptor(file.as_raw_fd())?, file))
        };
        let (path, _open) = write().doing("make the launcher's host file")?;
        Ok(self.host_file.insert(HostFile { path, text, _open }).path.clone())
    }

    fn open_mpi(
        &mut self,
        job: &Job<'_>,
        to: BindTo,
        exported: impl Iterator<Item = OsString>,
    ) -> Result<()> {
        self.command.args(["--allow-run-as-root", "--oversubscribe", "--bind-to"]);
        self.command.arg(binding(to, "core:overload-allowed", "hwthread:overload-allowed"));
        self.command.args(job.options.tag_output.then_some("--tag-output"));
        if let Some(Reader::Pe(pe)) = job.options.stdin {
            self.command.args(["--stdin", &pe.to_string()]);
        }
        if !job.hosts.is_empty() {
            let file =
                self.write_hosts(job.hosts.iter().map(|it| format!("{} slots={}", it.name(), it.slots)))?;
            let by = if job.order == Order::Cyclic { "node" } else { "slot" };
            self.command.args(["--map-by", by, "--hostfile"]).arg(file);
        }
        // Unlike the others, it gives other hosts only the variables that it is told to.
        let is_setting = |name: &OsString| {
            let name = name.to_string_lossy();
            ["SHMEM_", "SMA_", "NVSHMEM_", "UCX_", "FI_", "OMP_", oxshmem_base::waits::notice::VARIABLE]
                .iter()
                .any(|prefix| name.starts_with(prefix))
        };
        let mut names: BTreeSet<_> = exported.collect();
        // Left alone, Open MPI 5 puts its own libraries first on the other hosts only, and PEs get two UCXs.
        if names.insert(LIBRARY_PATH.into()) {
            self.command.env(LIBRARY_PATH, std::env::var_os(LIBRARY_PATH).unwrap_or_default());
        }
        names.extend(std::env::vars_os().map(|(name, _)| name).filter(is_setting));
        self.exports = names.into_iter().flat_map(|name| ["-x".into(), name]).collect();
        Ok(())
    }

    fn hydra(&mut self, job: &Job<'_>, to: BindTo) -> Result<()> {
        self.command.args(["-bind-to", binding(to, "core", "hwthread")]);
        self.command.args(job.options.tag_output.then_some("-prepend-rank"));
        if !job.hosts.is_empty() {
            // It goes round the file until every PE has a host.
            let turn = |host: &Host| if job.order == Order::Cyclic { 1 } else { host.slots };
            let file =
                self.write_hosts(job.hosts.iter().map(|host| format!("{}:{}", host.name(), turn(host))))?;
            self.command.arg("-f").arg(file);
        }
        Ok(())
    }

    fn slurm(&mut self, job: &Job<'_>, to: BindTo, srun: &Path) -> Result<()> {
        let plugin = slurm_plugin(job, srun);
        if plugin == "cray_shasta" {
            self.size_crays_store(job);
        }
        self.command.arg(format!("--mpi={plugin}"));
        self.command.args(["--kill-on-bad-exit=1", "--export=ALL"]);
        self.command.arg(format!("--cpu-bind={}", binding(to, "cores", "threads")));
        self.command.args(job.options.tag_output.then_some("--label"));
        if let Some(Reader::Pe(pe)) = job.options.stdin {
            self.command.arg(format!("--input={pe}")).args(job.interactive_pe().map(|_| "--unbuffered"));
        }
        // Inside an allocation, a step has all of its CPUs anyway.
        let width = job.setup.binding.map.width.filter(|_| !slurm::is_allocated());
        self.command.args(width.map(|width| format!("--cpus-per-task={width}")));
        let Some(first) = job.hosts.first() else { return Ok(()) };
        if job.system == Some(System::Slurm) && job.hosts.iter().all(|host| host.slots == first.slots) {
            let order = job.order.name();
            self.command.arg(format!("--nodes={}", job.hosts.len())).arg(format!("--distribution={order}"));
            self.command.arg(format!("--ntasks-per-node={}", first.slots));
        } else {
            let file = self.write_hosts(job.hosts_of_pes().map(|host| host.name().into()))?;
            self.command.arg("--distribution=arbitrary").env(SLURM_HOSTFILE, file);
        }
        Ok(())
    }

    /// The library does this too, but comes too late if an MPI has loaded Cray's PMI.
    fn size_crays_store(&mut self, job: &Job<'_>) {
        let (name, entries) = launchers::cray_store_size(Some(job.setup.n_pes));
        if !launchers::is_set(name) && !job.exports.iter().any(|(exported, _)| exported == name) {
            self.command.env(name, entries);
        }
    }

    fn pals(&mut self, job: &Job<'_>) -> Result<()> {
        self.size_crays_store(job);
        // A copied program would lose the libraries that it finds by its own path.
        self.command.args(["--no-transfer", "--envall", "--cpu-bind", "none"]);
        if std::env::var_os("PALS_PMI").is_none() && prefers_pmix(job) {
            self.command.arg("--pmi=pmix");
        }
        self.command.args(job.options.tag_output.then_some("--label"));
        if let Some(first) = job.hosts.first() {
            let file = self.write_hosts(job.hosts.iter().map(|host| host.name().into()))?;
            self.command.args(["--ppn", &first.slots.to_string(), "--hostfile"]).arg(file);
            self.command.env_remove("PALS_HOSTLIST");
        }
        Ok(())
    }

    fn flux(&mut self, job: &Job<'_>) {
        self.command.args(["run", "-o", "exit-on-error", "--exclusive"]);
        self.command.arg(format!("--nodes={}", job.hosts.len().max(1)));
        // An MPI is left with the protocols that the site has chosen for it.
        self.command.args(job.mpi.is_none().then_some(["-o", "pmi=simple"]).into_iter().flatten());
        self.command.args((job.order == Order::Cyclic).then_some("--taskmap=cyclic"));
        self.command.args(job.options.tag_output.then_some("--label-io"));
    }
}

/// `None` if the launcher can start the program itself.
fn task_for(kind: Kind, job: &Job<'_>) -> Result<Option<Task>> {
    let mut setup = job.setup.clone();
    let is_plain = setup.binding.ignores_topology();
    if is_plain && setup.binding.to == BindTo::Share {
        setup.binding.to = BindTo::None;
    }
    let launcher_binds = match setup.binding.to {
        BindTo::None => true,
        BindTo::Core | BindTo::Hwthread => is_plain && !matches!(kind, Kind::Pals | Kind::Flux),
        BindTo::Share | BindTo::Socket | BindTo::Numa => false,
    };
    let reader = match (kind, job.options.stdin) {
        (Kind::Hydra | Kind::Pals, Some(Reader::Pe(pe @ 1..))) => {
            // A file that is opened again starts over, but the script may have read some of it.
            let offset = rustix::fs::tell(std::io::stdin()).unwrap_or(0);
            Some((pe, Some((own_descriptor(0).doing("find oshrun's standard input")?, offset))))
        }
        // Flux gives input to every task, and Hydra gives the others one that never ends.
        (Kind::Hydra | Kind::Pals | Kind::Flux, Some(Reader::Pe(pe))) => Some((pe, None)),
        (Kind::Hydra | Kind::Pals, Some(Reader::Nobody)) => Some((0, None)),
        _ => None,
    };
    let is_simple = match &setup.programs[..] {
        [only] => {
            only.directory.is_none()
                && only.variables.is_empty()
                && only.threads(&job.exports).is_none_or(|threads| threads <= 1)
                && !only.arguments.iter().any(|word| word == ":")
        }
        _ => false,
    };
    let is_needless =
        is_simple && launcher_binds && reader.is_none() && !setup.reports_bindings && setup.output.is_none();
    Ok((!is_needless).then_some(Task { launcher: kind, setup, reader }))
}

/// A path by which other processes of this host can open a descriptor of ours. It needs no inheriting.
fn own_descriptor(fd: RawFd) -> std::io::Result<PathBuf> {
    Ok(Path::new("/proc").join(std::fs::read_link("/proc/self")?).join(format!("fd/{fd}")))
}

fn binding(to: BindTo, core: &'static str, hwthread: &'static str) -> &'static str {
    match to {
        BindTo::Core => core,
        BindTo::Hwthread => hwthread,
        _ => "none",
    }
}

fn slurm_plugin(job: &Job<'_>, srun: &Path) -> String {
    if let Some(chosen) =
        std::env::var("SLURM_MPI_TYPE").ok().filter(|it| !["", "none"].contains(&it.as_str()))
    {
        return chosen;
    }
    let list = Command::new(srun).arg("--mpi=list").stdin(Stdio::null()).output();
    let list = list.map(|list| [list.stdout, list.stderr].concat()).unwrap_or_default();
    let is_offered = |name: &str| String::from_utf8_lossy(&list).split_whitespace().any(|word| word == name);
    let is_crays = job.mpi.as_ref().is_some_and(|mpi| mpi.family == Some(Family::Cray));
    let plugin = if is_offered("pmix") && prefers_pmix(job) {
        "pmix"
    } else if is_offered("cray_shasta") && (is_crays || !is_offered("pmi2")) {
        "cray_shasta"
    } else {
        "pmi2"
    };
    plugin.into()
}

/// PMIx scales best, but the PEs must load its library, and MPICH is usually built without it.
fn prefers_pmix(job: &Job<'_>) -> bool {
    match job.mpi.as_ref().map(|mpi| mpi.family) {
        Some(Some(Family::Mpich | Family::Cray)) => false,
        Some(_) => true,
        None => {
            job.setup.programs.iter().all(|program| mpi_program::suits_pmix(&program.path, &program.arguments))
                // SAFETY: PMIx's initialisers have no precondition, and start no thread.
                && !unsafe { libc::dlopen(c"libpmix.so.2".as_ptr(), libc::RTLD_LAZY) }.is_null()
        }
    }
}

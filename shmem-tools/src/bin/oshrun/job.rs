//! The job that the options describe: its programs, its size and its hosts.

use crate::allocation::{self, Allocation, System};
use crate::binding::Cpus;
use crate::hosts::{self, Host, Order};
use crate::mapping::Object;
use crate::mpi_program::{self, MpiProgram};
use crate::options::{Options, Reader, Variables};
use crate::setup::{Program, Setup};
use crate::{preload, program, slurm};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{bail, limits::MAX_PES};
use std::{io::IsTerminal, path::Path};

pub struct Job<'a> {
    pub options: &'a Options,
    pub setup: Setup,
    /// The variables of all programs.
    pub exports: Variables,
    /// The hosts that get PEs, with their numbers as the slots. Empty means this host, or a Slurm allocation.
    pub hosts: Vec<Host>,
    /// The batch system that named the hosts.
    pub system: Option<System>,
    pub order: Order,
    pub mpi: Option<MpiProgram>,
}

/// The job's programs, with no PEs yet. The inner error is the message for one that is not there.
pub fn find_programs(options: &Options) -> Result<std::result::Result<Vec<Program>, String>> {
    let mut programs = Vec::new();
    for (index, given) in options.programs().enumerate() {
        let name = &given.command[0];
        let directory = given.wdir.as_ref().map(std::path::absolute).transpose().doing("find -wdir")?;
        let path = directory.as_ref().map_or_else(|| program::find(name), |it| program::find_from(it, name));
        let Some(path) = path else {
            let hint =
                if index == 0 { "" } else { "; if the \":\" is an argument, put -- before its program" };
            return Ok(Err(format!("cannot find {name:?} on the PATH or from the current directory{hint}")));
        };
        let mut variables = given.own_variables(index == 0)?;
        if options.preload && variables.iter().any(|(name, _)| name == preload::VARIABLE) {
            preload::add_to(&mut variables)?;
        }
        programs.push(Program {
            pes: 0..0,
            path,
            arguments: given.command[1..].into(),
            directory,
            variables,
        });
    }
    Ok(Ok(programs))
}

impl<'a> Job<'a> {
    pub fn new(options: &'a Options, mut programs: Vec<Program>) -> Result<Self> {
        let (binding, asked) = (options.binding()?, asked_size(options)?);
        let per_node = pes_per_node(options)?;
        let is_cyclic = options.map_by.object == Object::Node && options.map_by.per_object.is_none();
        let order = if is_cyclic { Order::Cyclic } else { Order::Block };

        let (mut hosts, mut system) = (options.hosts()?, None);
        if hosts.is_empty()
            && options.launcher.as_ref().is_none_or(|name| name != "none")
            && let Some(Allocation { system: found, hosts: all }) =
                allocation::find(asked, per_node.is_some() || is_cyclic)?
        {
            (hosts, system) = (all, Some(found));
        }
        let virtual_nodes = options.virtual_nodes.unwrap_or(1);
        let per_host = per_node.map(|count| count * if hosts.len() > 1 { 1 } else { virtual_nodes });
        per_host.inspect(|&count| hosts.iter_mut().for_each(|host| host.set_capacity(count)));
        let slots = hosts.iter().map(|host| host.slots).reduce(usize::saturating_add).or(per_host);
        let default =
            || slurm::tasks_on_several_nodes().unwrap_or_else(|| binding.default_pes(&Cpus::here()));
        let n_pes = asked.unwrap_or_else(|| slots.unwrap_or_else(default).max(virtual_nodes));
        if let Some((count, slots)) = per_node.zip(slots).filter(|&(_, slots)| n_pes > slots) {
            let flag =
                options.per_node.map_or(format!("--map-by {}", options.map_by), |it| format!("-N {it}"));
            bail!(
                "{flag} puts {count} PEs on each node, as in Open MPI, which leaves room for {slots} and not \
                 {n_pes}; raise it, lower -np or add hosts"
            );
        }
        check_size(options, n_pes)?;

        let mut next = 0;
        for (program, given) in programs.iter_mut().zip(options.programs()) {
            program.pes = next..next + given.n_pes.unwrap_or(n_pes);
            next = program.pes.end;
        }
        let output = options.output_filename.as_deref().map(output_stem).transpose()?;
        Ok(Self {
            options,
            exports: options.exports()?,
            hosts: if hosts.is_empty() { hosts } else { hosts::place(&hosts, n_pes, order)? },
            system,
            order,
            mpi: programs.iter().find_map(|program| mpi_program::find(&program.path, &program.arguments)),
            setup: Setup { n_pes, programs, binding, reports_bindings: options.report_bindings, output },
        })
    }

    /// Whether Slurm is to spread the PEs over its nodes.
    pub fn fills_slurms_allocation(&self) -> bool {
        self.system == Some(System::Slurm)
            || (self.hosts.is_empty() && slurm::tasks_on_several_nodes().is_some())
    }

    pub fn is_here(&self, host: &Host) -> bool {
        if self.system.is_some() { host.is_this_one_in_any_domain() } else { host.is_this_one() }
    }

    /// The host of each PE in turn.
    pub fn hosts_of_pes(&self) -> impl Iterator<Item = &Host> {
        let counts = self.hosts.iter().map(|host| host.slots).collect();
        hosts::in_order(counts, self.order).map(|index| &self.hosts[index])
    }

    /// The PE that has been given the terminal, as a debugger needs it.
    pub fn interactive_pe(&self) -> Option<usize> {
        match self.options.stdin {
            Some(Reader::Pe(pe)) if std::io::stdin().is_terminal() => Some(pe),
            _ => None,
        }
    }
}

/// The sum of the programs' `-np`.
fn asked_size(options: &Options) -> Result<Option<usize>> {
    if !options.others.is_empty() && options.first.n_pes.is_none() {
        bail!(
            "each of a job's programs needs its own -np, and {} has none; if the \":\" is its argument, put -- \
             before it",
            options.first.command[0].display()
        );
    }
    Ok(options.programs().map(|program| program.n_pes).sum())
}

/// Other hosts are taken to have as many sockets, domains and cores as this one.
fn pes_per_node(options: &Options) -> Result<Option<usize>> {
    let map = options.map_by;
    let by_map = map.per_object.map(|count| count * Cpus::here().count(map.object).max(1));
    match (options.per_node, by_map) {
        (Some(one), Some(other)) if one != other => {
            bail!("-N asks for {one} PEs on each node, and --map-by {map} for {other}; leave out one of them")
        }
        (one, other) => Ok(one.or(other)),
    }
}

fn check_size(options: &Options, n_pes: usize) -> Result<()> {
    if n_pes > MAX_PES {
        bail!("that makes {n_pes} PEs, but a job has at most {MAX_PES}; give a lower -np");
    }
    if let Some(nodes) = options.virtual_nodes.filter(|&nodes| nodes > n_pes) {
        bail!("--virtual-nodes {nodes} is more than the job's {n_pes} PEs; lower it or raise -np");
    }
    match options.stdin {
        Some(Reader::Pe(pe)) if pe >= n_pes => bail!("--stdin {pe}: the job's PEs are 0 to {}", n_pes - 1),
        _ => Ok(()),
    }
}

fn output_stem(given: &Path) -> Result<std::path::PathBuf> {
    if given.as_os_str().as_encoded_bytes().ends_with(b"/") || given.file_name().is_none() {
        bail!(
            "--output-filename {0} names no file; write it like {1}",
            given.display(),
            given.join("log").display()
        );
    }
    std::path::absolute(given).doing("find the folder for --output-filename")
}

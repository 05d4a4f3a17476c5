//! Which CPUs each PE of a host may run on. Only CPUs that this process is allowed are ever given out.
//!
//! As in Open MPI, a PE is first mapped to a home, such as a socket, and then bound in or around that.

use crate::mapping::{self, BindTo, MapBy, Object};
use oxshmem_base::os::machine::{Core, Level, Machine, allowed_cpus};
use oxshmem_base::{bail, error::Result};
use std::collections::HashSet;

/// The cores of a socket, of a NUMA domain, or of any other part of the machine.
type Unit = Vec<Core>;

#[derive(Clone, Copy)]
pub struct Binding {
    pub map: MapBy,
    pub to: BindTo,
}

/// The allowed CPUs of a machine.
pub struct Cpus {
    pub machine: Machine,
    /// Empty where the kernel will not say, in which case no PE is bound.
    pub allowed: Vec<usize>,
}

impl Cpus {
    pub fn here() -> Self {
        Self { machine: Machine::this(), allowed: allowed_cpus() }
    }

    pub fn count(&self, object: Object) -> usize {
        self.units(object).len()
    }

    fn units(&self, object: Object) -> Vec<Unit> {
        let at = |level| self.machine.units(level, &self.allowed);
        match object {
            Object::Slot | Object::Node => vec![at(Level::Core).concat()],
            Object::Hwthread => {
                at(Level::Core).concat().concat().into_iter().map(|it| vec![vec![it]]).collect()
            }
            Object::Core => at(Level::Core),
            Object::Socket => at(Level::Socket),
            Object::Numa => at(Level::Domain),
        }
    }
}

impl Binding {
    pub fn new(map: MapBy, to: Option<BindTo>) -> Result<Self> {
        if let (Some(width), Some(to @ (BindTo::Socket | BindTo::Numa))) = (map.width, to) {
            bail!(
                "PE={width} binds each PE to its own cores, and --bind-to {} to all of one; leave out --bind-to",
                mapping::name(to)
            );
        }
        let to = to.unwrap_or(match map.object {
            Object::Hwthread => BindTo::Hwthread,
            _ if map.width.is_some() => BindTo::Core,
            Object::Slot | Object::Node => BindTo::Share,
            Object::Core => BindTo::Core,
            Object::Socket => BindTo::Socket,
            Object::Numa => BindTo::Numa,
        });
        Ok(Self { map, to })
    }

    /// Whether the mapping says nothing about the inside of a node.
    pub fn ignores_topology(&self) -> bool {
        matches!(self.map.object, Object::Slot | Object::Node) && self.map.width.is_none()
    }

    /// How many PEs a node like this one gets when nothing else says.
    pub fn default_pes(&self, cpus: &Cpus) -> usize {
        let by_thread =
            self.map.object == Object::Hwthread || (self.map.width.is_some() && self.is_by_thread());
        let units = cpus.count(if by_thread { Object::Hwthread } else { Object::Core });
        (units / self.map.width.unwrap_or(1)).max(1)
    }

    /// The CPUs of each of a host's PEs, in rising order.
    pub fn plan(&self, cpus: &Cpus, n_pes: usize) -> Result<Vec<Vec<usize>>> {
        let cannot_share = self.to == BindTo::Share && (n_pes == 1 || n_pes > cpus.allowed.len());
        if self.to == BindTo::None || cpus.allowed.is_empty() || (cannot_share && self.ignores_topology()) {
            return Ok(vec![cpus.allowed.clone(); n_pes]);
        }
        let object = self.home_object();
        let homes = cpus.units(object);
        let mut residents = vec![Vec::new(); homes.len()];
        for pe in 0..n_pes {
            let home = match self.map.per_object.filter(|_| object == self.map.object) {
                Some(count) => pe / count % homes.len(),
                None => pick(object, pe, n_pes, homes.len()),
            };
            residents[home].push(pe);
        }
        let targets = self.target().map(|target| (target, cpus.units(target)));
        let mut plan = vec![Vec::new(); n_pes];
        for (home, pes) in homes.iter().zip(residents).filter(|(_, pes)| !pes.is_empty()) {
            let sets = match (self.map.width, &targets) {
                (Some(width), _) => self.fixed_widths(home, pes.len(), width)?,
                (None, Some((target, units))) => whole_units(home, pes.len(), *target, units),
                (None, None) => shares(home, pes.len()),
            };
            for (pe, mut set) in pes.into_iter().zip(sets) {
                set.sort_unstable();
                plan[pe] = set;
            }
        }
        Ok(plan)
    }

    fn is_by_thread(&self) -> bool {
        self.to == BindTo::Hwthread
    }

    fn target(&self) -> Option<Object> {
        match self.to {
            BindTo::Share | BindTo::None => None,
            BindTo::Hwthread => Some(Object::Hwthread),
            BindTo::Core => Some(Object::Core),
            BindTo::Socket => Some(Object::Socket),
            BindTo::Numa => Some(Object::Numa),
        }
    }

    fn home_object(&self) -> Object {
        match self.map.object {
            // Several cores do not fit into one.
            Object::Core | Object::Hwthread if self.map.width.is_some() => Object::Node,
            object => object,
        }
    }

    fn fixed_widths(&self, home: &Unit, n_pes: usize, width: usize) -> Result<Vec<Vec<usize>>> {
        let (units, what) =
            if self.is_by_thread() { (threads(home), "CPUs") } else { (home.clone(), "cores") };
        if n_pes * width > units.len() {
            let whole = match self.home_object() {
                Object::Socket => "a socket",
                Object::Numa => "a NUMA domain",
                _ => "all",
            };
            bail!(
                "--map-by {} needs {} {what} for {n_pes} PEs, but {} allows {} in {whole}; lower PE= or the \
                 number of PEs",
                self.map,
                n_pes * width,
                oxshmem_base::os::host::name(),
                units.len(),
            );
        }
        Ok(units.chunks(width).take(n_pes).map(<[_]>::concat).collect())
    }
}

/// Which of `choices` the PE takes. Cores and threads wrap around. Sockets and domains get even numbers of
/// consecutive PEs, and the first ones any left over.
fn pick(object: Object, pe: usize, n_pes: usize, choices: usize) -> usize {
    let (each, extra) = (n_pes / choices, n_pes % choices);
    match object {
        Object::Core | Object::Hwthread => pe % choices,
        _ if pe < extra * (each + 1) => pe / (each + 1),
        _ => (pe - extra) / each,
    }
}

/// Gives each PE one of the `units` that lie in its home, or around it.
fn whole_units(home: &Unit, n_pes: usize, object: Object, units: &[Unit]) -> Vec<Vec<usize>> {
    let inside: HashSet<_> = home.iter().flatten().collect();
    let near: Vec<_> =
        units.iter().filter(|unit| unit.iter().flatten().any(|cpu| inside.contains(cpu))).collect();
    (0..n_pes).map(|pe| near[pick(object, pe, n_pes, near.len())].concat()).collect()
}

fn shares(home: &Unit, n_pes: usize) -> Vec<Vec<usize>> {
    let units = if n_pes > home.len() { threads(home) } else { home.clone() };
    let share = |pe: usize| match units.len() {
        len if len < n_pes => units.concat(),
        len => units[pe * len / n_pes..(pe + 1) * len / n_pes].concat(),
    };
    (0..n_pes).map(share).collect()
}

fn threads(unit: &Unit) -> Vec<Core> {
    unit.iter().flatten().map(|&cpu| vec![cpu]).collect()
}

/// The kernel's form of rising numbers, such as `0-3,8`.
pub fn list(cpus: &[usize]) -> String {
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    Vec::from_iter(cpus.chunk_by(|one, next| one + 1 == *next).map(run)).join(",")
}

#[cfg(test)]
mod tests;

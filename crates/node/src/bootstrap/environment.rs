//! A PE's number and its job's size, as launchers write it into the environment.

use oxshmem_base::error::{Error, ErrorKind, Result};
use oxshmem_base::{error, launchers, limits::MAX_PES, oshrun_protocol};

pub use oxshmem_base::launchers::is_set;

pub fn text(name: &str) -> Result<String> {
    std::env::var(name).map_err(|_| {
        error!("the launcher's variable {name} is missing; a wrapper must pass the environment on whole")
    })
}

pub fn number(name: &str) -> Result<usize> {
    let value = text(name)?;
    value.parse().map_err(|_| error!("{name}={value:?} is not a number; leave it to the launcher to set"))
}

/// A PE number below a job size that is within the limit.
#[derive(Clone, Copy)]
pub struct Identity {
    pub pe: usize,
    pub n_pes: usize,
    /// PEs on one host share memory only if they agree on this number.
    pub virtual_node: u32,
}

impl Identity {
    pub fn new(pe: usize, n_pes: usize) -> Result<Self> {
        if pe >= n_pes || n_pes > MAX_PES {
            let kind = if n_pes > MAX_PES { ErrorKind::Limit } else { ErrorKind::System };
            let rule = format!("PEs count from 0, and a job has 1 to {MAX_PES} of them");
            return Err(Error::new(kind, format_args!("cannot be PE {pe} of {n_pes}: {rule}")));
        }
        let nodes =
            if is_set(oshrun_protocol::VIRTUAL_NODES) { number(oshrun_protocol::VIRTUAL_NODES)? } else { 1 };
        let is_cyclic = std::env::var_os(launchers::VIRTUAL_ORDER).is_some_and(|order| order == "cyclic");
        let node = if is_cyclic { pe % nodes.max(1) } else { pe * nodes.min(n_pes) / n_pes };
        Ok(Self { pe, n_pes, virtual_node: node as u32 })
    }

    pub fn from_variables(pe: &str, n_pes: &str) -> Result<Self> {
        Self::new(number(pe)?, number(n_pes)?)
    }
}

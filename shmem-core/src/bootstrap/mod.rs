//! How the PEs of a job find each other, and how a job is ended.

mod alone;
mod environment;
mod lifeline;
mod oshrun;
mod socket;
mod stdio;
pub mod wire;

use crate::error::Result;
use crate::settings::Settings;
use std::sync::Arc;

/// A link to whatever started the job.
pub trait Bootstrap: Send + Sync {
    /// The launcher's name, for `SHMEM_DEBUG`.
    fn name(&self) -> &'static str;
    fn pe(&self) -> usize;
    fn n_pes(&self) -> usize;
    /// PEs on one host share memory only if they agree on this number.
    fn virtual_node(&self) -> u32 {
        0
    }
    /// Returns every PE's bytes in PE order. Lengths may differ. Only init calls this.
    fn allgather(&self, mine: &[u8]) -> Result<Vec<Vec<u8>>>;
    /// Init has made its last allgather.
    fn started(&self) -> Result<()> {
        Ok(())
    }
    /// The outermost finalize is complete on this PE. The process may connect again.
    fn finished(&self) {}
    /// Reports `message`, once for the job where the launcher can, and has every PE ended with
    /// `status`. It may return; the caller then exits.
    fn end_job(&self, status: i32, message: Option<&str>);
}

/// Finds the launcher. Called by each outermost init.
pub fn connect(_settings: &Settings) -> Result<Arc<dyn Bootstrap>> {
    if environment::is_set(wire::SOCKET) {
        return Ok(Arc::new(oshrun::Oshrun::connect()?));
    }
    Ok(Arc::new(alone::Alone))
}

/// This process's PE number as far as the environment tells it, for messages outside init.
pub fn pe_hint() -> usize {
    environment::number(wire::PE).unwrap_or(0)
}

/// [`Bootstrap::end_job`] for a process that is not connected: before init, or after finalize.
pub fn end_job_unconnected(status: i32, message: Option<&str>) {
    if environment::is_set(wire::SOCKET) { oshrun::end_job(status, message) } else { stdio::report(message) }
}

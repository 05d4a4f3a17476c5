//! What the clients of the launchers' protocols have in common.

use super::{environment::Identity, mpi};
use oxshmem_base::error::{Error, Result};
use oxshmem_base::{bail, error};
use std::time::Duration;

/// One protocol's link to the launcher. `None` for a time limit means no limit.
pub trait Session: Send {
    fn identity(&self) -> Identity;
    /// Collective. Publishes `mine` for `round`, which is new, unless it is empty. Returns once every PE has.
    fn publish(&mut self, round: u64, mine: &[u8], limit: Option<Duration>) -> Result<()>;
    /// What `pe` has published for `round`.
    fn fetch(&mut self, round: u64, pe: usize, limit: Option<Duration>) -> Result<Vec<u8>>;
    fn is_open(&self) -> bool;
    /// Whether an MPI may use this very link, at any time, and close it.
    fn is_mpis_too(&self) -> bool {
        true
    }
    /// Leaves the link as a later `MPI_Init` needs to find it.
    fn make_way_for_mpi(&mut self) -> Result<()> {
        Ok(())
    }
    fn abort(&mut self, status: i32);
    /// Tells the launcher that this process's exit is an orderly one.
    fn close(&mut self) {
        // Once MPI has been started, the goodbye is MPI's to say.
        if mpi::state() == mpi::State::Unused {
            self.close_for_mpi();
        }
    }
    /// [`Self::close`] on behalf of an MPI that will never finalize, too.
    fn close_for_mpi(&mut self);
}

/// How long an ending process waits for the launcher.
pub const PARTING_PATIENCE: Duration = Duration::from_secs(5);

pub fn timed_out(limit: Duration) -> Error {
    error!(
        "waited {} s for the launcher to bring every PE to init; one has not called init, or the launcher \
         is stuck. Raise SHMEM_LAUNCHER_TIMEOUT if start-up is just slow",
        limit.as_secs_f64()
    )
}

pub fn refuse_after_mpi() -> Result<()> {
    if mpi::state() == mpi::State::Finalized {
        bail!(
            Misuse,
            "MPI_Finalize has closed this process's link to the launcher; call it after shmem_init"
        );
    }
    Ok(())
}

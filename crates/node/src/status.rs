//! What one PE knows of another that it waits for.

use oxshmem_base::{error, error::Error};
use std::time::Duration;

/// A launcher knows how a PE died, so it gets this long to end the job with the better message.
pub const LAUNCHER_FIRST: Duration = Duration::from_millis(600);

oxshmem_base::tagged_enum! {
    /// What a PE is doing, as far as those who wait for it need to know.
    pub enum PeStatus: u8 {
        0 => Running,
        /// In one wait since `episode` began, which it has found unsatisfied `checks` times.
        3 => Stuck { episode: u32, checks: u32 },
        /// In finalize or past the end of `main`. It still serves its memory.
        1 => Left,
        /// Its process has ended.
        2 => Gone,
    }
}

pub fn never_ends(pe: usize, status: PeStatus) -> Error {
    if status == PeStatus::Gone {
        error!("PE {pe} has ended while this PE waits for it; see why it crashed, was killed or called _exit")
    } else {
        error!(
            "PE {pe} has left the job (by exit, a return from main or shmem_finalize) while this PE waits \
             for it; make every PE take part, or end the job with shmem_global_exit"
        )
    }
}

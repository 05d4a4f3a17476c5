//! What every layer and the commands share: errors, settings, system calls, call sites and formats.

pub mod binding;
pub mod call;
pub mod codec;
pub mod error;
pub mod launchers;
pub mod limits;
pub mod members;
#[cfg(feature = "model-check")]
pub mod model_check;
pub mod mpi_routine;
pub mod os;
pub mod oshrun_protocol;
pub mod partition;
pub mod profile;
pub mod racy;
pub mod regions;
pub mod settings;
pub mod site;
pub mod values;
pub mod waits;

/// The library's name and version, as `shmem_info_get_name` reports them.
pub const VENDOR: &str = concat!("OxSHMEM ", env!("CARGO_PKG_VERSION"));

/// Splits `range` into pieces of at most `most`, and gives the start and the length of each.
#[inline(always)]
pub fn pieces(range: std::ops::Range<usize>, most: usize) -> impl Iterator<Item = (usize, usize)> {
    let end = range.end;
    range.step_by(most).map(move |start| (start, most.min(end - start)))
}

//! Serves programs that were written for, or built against, another library.

mod implicit_mpi;
mod imports;
mod names;

pub use implicit_mpi::start_mpi_if_implied;

use imports::Object;
use shmem_core::error::Result;
use shmem_core::{bail, runtime};
use std::ffi::CStr;

const OURS: &str = "libshmem.so.1";
/// Open MPI 4 and 5, whose constants and handles are ours.
const OPEN_MPI: &str = "liboshmem.so.40";
/// Sandia's, Cray's and SGI's; other Open MPIs; OSHMPI; the reference implementation. They share our
/// function names but not our constants, so a wait would compare in the wrong way.
const OTHER_ABIS: [&str; 4] = ["libsma.so", "liboshmem.so", "liboshmpi.so", "libshmem.so"];

/// A program that starts through another library's Fortran bindings never reaches our init.
#[used]
#[unsafe(link_section = ".init_array")]
static CONSTRUCTOR: extern "C" fn() = {
    extern "C" fn check() {
        refuse_foreign_callers().unwrap_or_else(|cause| runtime::fail("start-up", &cause));
    }
    check
};

/// Fails if loaded code expects another ABI, or would make some of its calls into Open MPI.
/// Init calls it again, for what has been loaded since the start.
pub fn refuse_foreign_callers() -> Result<()> {
    let is_foreign = |name: &&String| OTHER_ABIS.iter().any(|stem| name.starts_with(stem));
    for object in imports::loaded_objects() {
        let Some(library) = object.needed.iter().find(is_foreign) else { continue };
        if !object.needed.iter().any(|name| name == OURS) {
            check_calls(&object, library)?;
        }
    }
    Ok(())
}

fn check_calls(object: &Object, library: &str) -> Result<()> {
    let caller = if object.path.is_empty() { "the program" } else { &object.path };
    for routine in object.imports().filter(|name| is_routine(name)) {
        let name = routine.to_string_lossy();
        if library != OPEN_MPI {
            bail!(
                "{caller} was built for {library}, whose constants differ from OxSHMEM's; \
                 rebuild it with OxSHMEM's oshcc, or run it without the preload"
            );
        }
        if let Some(provider) = imports::provider(routine).filter(|path| path.contains("/liboshmem.so")) {
            bail!(
                "{caller} calls {name}, which would run in {provider} and not in OxSHMEM; \
                 rebuild it with OxSHMEM's oshcc or oshfort, or run it without the preload"
            );
        }
    }
    Ok(())
}

/// Fortran's names are in either case.
fn is_routine(symbol: &CStr) -> bool {
    let name = symbol.to_string_lossy().to_ascii_lowercase();
    let name = name.strip_prefix('p').unwrap_or(&name);
    ["shmem_", "shmemx_", "start_pes", "shpalloc"].iter().any(|prefix| name.starts_with(prefix))
}

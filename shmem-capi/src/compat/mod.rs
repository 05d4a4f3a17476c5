//! Serves programs that were written for, or built against, another library.

mod implicit_mpi;
mod names;

pub use implicit_mpi::start_mpi_if_implied;

use oxshmem_base::{bail, error::Result, os::loader::Object};
use std::ffi::CStr;

const OURS: &str = "libshmem.so.1";
/// Open MPI 4 and 5, whose constants and handles are ours.
const OPEN_MPI: &str = "liboshmem.so.40";
/// Sandia's, Cray's and SGI's; other Open MPIs; OSHMPI; the reference implementation. They share our
/// function names but not our constants, so a wait would compare in the wrong way.
const OTHER_ABIS: [&str; 4] = ["libsma.so", "liboshmem.so", "liboshmpi.so", "libshmem.so"];

/// The other library that `object` was built for.
fn foreign_library(object: Object) -> Option<&'static str> {
    let names = || object.needed().filter_map(|name| name.to_str().ok());
    let foreign = names().find(|name| OTHER_ABIS.iter().any(|stem| name.starts_with(stem)));
    foreign.filter(|_| !names().any(|name| name == OURS))
}

/// Whether [`refuse_foreign_callers`] has anything to check. It allocates nothing.
///
/// # Safety
/// It is called by a constructor.
pub unsafe fn has_foreign_callers() -> bool {
    // SAFETY: this is a constructor.
    unsafe { Object::all_while_loading() }.any(|object| foreign_library(object).is_some())
}

/// Fails if loaded code expects another ABI, or would make some of its calls into Open MPI.
/// The constructor calls it, and init again for what has been loaded since.
pub fn refuse_foreign_callers() -> Result<()> {
    let check = |object| foreign_library(object).map_or(Ok(()), |library| check_calls(object, library));
    Object::all().into_iter().try_for_each(check)
}

fn check_calls(object: Object, library: &str) -> Result<()> {
    let caller = if object.path.is_empty() { "the program".into() } else { object.path.to_string_lossy() };
    for routine in object.imports().filter(|name| is_routine(name)) {
        let name = routine.to_string_lossy();
        if library != OPEN_MPI {
            bail!(
                "{caller} was built for {library}, whose constants differ from OxSHMEM's; \
                 rebuild it with OxSHMEM's oshcc, or run it without the preload"
            );
        }
        if let Some(provider) = provider(routine).filter(|path| path.contains("/liboshmem.so")) {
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

/// The path of the object that a call to `symbol` would reach.
fn provider(symbol: &CStr) -> Option<String> {
    // SAFETY: all zero is a valid `Dl_info`, and after a success its name is a C string.
    unsafe {
        let mut found: libc::Dl_info = std::mem::zeroed();
        (libc::dladdr(libc::dlsym(libc::RTLD_DEFAULT, symbol.as_ptr()), &mut found) != 0)
            .then(|| CStr::from_ptr(found.dli_fname).to_string_lossy().into_owned())
    }
}

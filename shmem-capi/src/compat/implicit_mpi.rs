//! Open MPI's `shmem_init` starts MPI too, and its programs may call MPI with no `MPI_Init`.

use super::{OPEN_MPI, OURS};
use oxshmem_base::mpi_routine::Routine;
use oxshmem_base::{error::Result, os::loader::Object};
use oxshmem_node::bootstrap::mpi;
use std::ffi::c_int;

/// How the names of Open MPI's own files start. They call MPI for the program, not for themselves.
const PARTS_OF_OPEN_MPI: [&str; 5] = ["libmpi.", "libmpi_", "liboshmem.", "libmca_", "mca_"];

/// Starts MPI if a binary built with Open MPI needs it and does not start it. The exit finalizes it.
pub fn start_mpi_if_implied(thread_level: c_int) -> Result<()> {
    let mut objects = Object::all();
    if !objects.iter().any(is_built_with_open_mpi) {
        return Ok(());
    }
    objects.retain(|object| {
        let path = object.path.to_string_lossy();
        let file = path.rsplit('/').next().unwrap_or_default();
        !PARTS_OF_OPEN_MPI.iter().any(|start| file.starts_with(start))
    });
    // A library that asks first does no harm with its own init.
    let starts_it = |object: &Object| {
        calls(object, Routine::Init)
            && (is_built_with_open_mpi(object) || !calls(object, Routine::Initialized))
    };
    // A library may never use its MPI calls, so it counts only where MPI can start: under PMIx.
    let has_pmix = std::env::var_os("PMIX_RANK").is_some();
    let needs_it = |object: &Object| {
        (has_pmix || is_built_with_open_mpi(object))
            && (calls(object, Routine::NeedsInit) || calls(object, Routine::Finalize))
    };
    if objects.iter().any(needs_it) && !objects.iter().any(starts_it) {
        mpi::start_for_program(thread_level)?;
    }
    Ok(())
}

fn is_built_with_open_mpi(object: &Object) -> bool {
    let needs = |library| object.needed().any(|name| name.to_str() == Ok(library));
    needs(OPEN_MPI) && !needs(OURS)
}

fn calls(object: &Object, routine: Routine) -> bool {
    // A profiling tool calls PMPI_Init only if the program calls MPI_Init.
    let is_tools = |name: &str| name.starts_with(['P', 'p']) && !is_built_with_open_mpi(object);
    let mut names = object.imports().filter_map(|name| name.to_str().ok());
    names.any(|name| Routine::named(name) == Some(routine) && !is_tools(name))
}

//! `--preload`: puts this install's stand-in for Open MPI's library into the PEs.

use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{bail, error};
use std::{ffi::OsString, os::unix::ffi::OsStrExt};

pub const VARIABLE: &str = "LD_PRELOAD";
const STAND_IN: &str = "lib/compat/liboshmem.so.40";

/// The loader only warns of a preload that it cannot use, and the job would then run on Open MPI.
pub fn add_to(variables: &mut Vec<(OsString, OsString)>) -> Result<()> {
    let executable = std::env::current_exe().doing("find this program's own path")?;
    let library = executable.ancestors().nth(2).map(|prefix| prefix.join(STAND_IN));
    let library = library.filter(|library| library.is_file()).ok_or_else(|| {
        error!(
            "--preload: no ../{STAND_IN} beside {}; move the install as a whole tree",
            executable.display()
        )
    })?;
    if library.as_os_str().as_bytes().iter().any(|byte| b" :".contains(byte)) {
        bail!(
            "--preload: {VARIABLE} cannot hold {library:?}; move the install to a path with no space or colon"
        );
    }
    // The user's own libraries stay in front, so that tools and sanitizers come first.
    let given = variables.iter().rfind(|(name, _)| name == VARIABLE).map(|(_, value)| value.clone());
    let mut list = given.or_else(|| std::env::var_os(VARIABLE)).unwrap_or_default();
    if !list.is_empty() {
        list.push(":");
    }
    list.push(library);
    variables.push((VARIABLE.into(), list));
    Ok(())
}

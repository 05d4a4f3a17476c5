//! `--profile`: names the folder to the PEs, and has `oshprof` report on it afterwards.

use oxshmem_base::error::{Doing, Result};
use oxshmem_base::profile::{pes_in, remove_from};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

/// An absolute path, since PEs may start elsewhere.
pub fn folder(given: Option<&Path>, program: &OsStr) -> Result<PathBuf> {
    let from_environment = std::env::var_os("SHMEM_PROFILE").filter(|folder| !folder.is_empty());
    let beside =
        || [Path::new(program).file_name().unwrap_or_default(), ".profile".as_ref()].into_iter().collect();
    let folder = given.map_or_else(|| from_environment.unwrap_or_else(beside).into(), PathBuf::from);
    std::path::absolute(folder).doing("find the folder for --profile")
}

/// An earlier job's profile must not pass for that of one that never starts.
pub fn prepare(folder: &Path) -> Result<()> {
    let prepared = std::fs::create_dir_all(folder).and_then(|()| remove_from(folder, 0));
    prepared.doing(&format!("store a profile in {}", folder.display()))
}

/// The summary goes to standard error, which leaves the program's output as it is.
pub fn report(folder: &Path) {
    if pes_in(folder).is_ok_and(|pes| pes.is_empty()) {
        return crate::say(
            "oshrun: there is no profile, since no PE on this file system got through OxSHMEM's init",
        );
    }
    // The job is over, so Ctrl-C may have its usual effect again.
    crate::signals::SignalSet::of(&[]).apply(libc::SIG_SETMASK);
    let run = |oshrun: PathBuf| {
        let mut oshprof = Command::new(oshrun.with_file_name("oshprof"));
        oshprof.arg(folder).arg("--html").stdout(std::io::stderr()).status()
    };
    if let Err(cause) = std::env::current_exe().and_then(run) {
        crate::say(&format!("oshrun: cannot run oshprof on {}: {cause}", folder.display()));
    }
}

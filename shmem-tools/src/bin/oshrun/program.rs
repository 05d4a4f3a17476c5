//! Finds programs.

use rustix::fs::{Access, access};
use std::path::{Path, PathBuf};
use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

/// Searches as a shell does, then in the current directory, as MPI launchers do.
pub fn find(name: &OsStr) -> Option<PathBuf> {
    if name.as_bytes().contains(&b'/') {
        return Path::new(name).exists().then(|| name.into());
    }
    on_path(name).or_else(|| Some(Path::new(".").join(name)).filter(|path| path.is_file()))
}

pub fn on_path(name: impl AsRef<Path>) -> Option<PathBuf> {
    let directories = std::env::var_os("PATH").unwrap_or_else(|| "/usr/bin:/bin".into());
    std::env::split_paths(&directories)
        .map(|directory| directory.join(&name))
        .find(|path| is_executable(path))
}

pub fn is_executable(path: &Path) -> bool {
    path.is_file() && access(path, Access::EXEC_OK).is_ok()
}

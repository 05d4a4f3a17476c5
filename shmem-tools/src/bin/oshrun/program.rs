//! Finds programs.

use rustix::fs::{Access, access};
use std::path::{Path, PathBuf};
use std::{ffi::OsStr, io::Read, os::unix::ffi::OsStrExt};

/// Searches as a shell does, then in the current directory, as MPI launchers do.
pub fn find(name: &OsStr) -> Option<PathBuf> {
    if name.as_bytes().contains(&b'/') {
        return Path::new(name).exists().then(|| name.into());
    }
    on_path(name).or_else(|| Some(Path::new(".").join(name)).filter(|path| path.is_file()))
}

/// As Open MPI does, a program that starts in `directory` is looked for from there first.
pub fn find_from(directory: &Path, name: &OsStr) -> Option<PathBuf> {
    let on_path = if name.as_bytes().contains(&b'/') { None } else { on_path(name) };
    let path =
        on_path.or_else(|| Some(directory.join(name)).filter(|it| it.is_file())).or_else(|| find(name));
    std::path::absolute(path?).ok()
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

/// Whether `name` is a folder, or a file that is no program even with the permission to run it.
pub fn is_data(name: &OsStr) -> bool {
    let starts_as_program = |path: &Path| {
        let mut start = [0; 2];
        let read = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start));
        read.is_ok() && [b"#!", b"\x7fE"].contains(&&start)
    };
    match find(name) {
        Some(path) => !(is_executable(&path) || path.is_file() && starts_as_program(&path)),
        None => name == "-" || Path::new(name).exists(),
    }
}

pub fn cannot_start(path: &Path, pe: usize, cause: &std::io::Error) -> String {
    let fix = match cause.raw_os_error() {
        Some(libc::EAGAIN) => "; raise `ulimit -u`",
        Some(libc::EMFILE) => "; raise `ulimit -Hn`",
        Some(libc::EACCES) => "; it must be an executable file",
        Some(libc::ENOENT) if path.exists() => "; the interpreter that it names is missing",
        Some(libc::ENOENT) => "; every node needs it at the same path",
        _ => "",
    };
    format!("cannot start {path:?} as PE {pe}: {cause}{fix}")
}

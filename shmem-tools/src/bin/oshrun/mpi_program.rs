//! Tells whether a command calls MPI, and which MPI.

use crate::program;
use object::{Object, ObjectSymbol, ReadCache};
use oxshmem_base::mpi_routine::Routine;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Under a wrapper the program is one of the arguments. It is not looked for among thousands.
const WORDS_EXAMINED: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    OpenMpi,
    Mpich,
    /// An MPICH that starts through Cray's own PMI.
    Cray,
}

pub struct MpiProgram {
    /// `None` if its library does not show that.
    pub family: Option<Family>,
    /// The `bin` directory of the install that its MPI library comes from.
    pub bin: Option<PathBuf>,
}

/// Those that a command names.
fn executables(program: &Path, arguments: &[OsString]) -> impl Iterator<Item = PathBuf> {
    let arguments = arguments.iter().take(WORDS_EXAMINED).filter_map(|word| program::find(word));
    std::iter::once(program.into()).chain(arguments).filter(|path| program::is_executable(path))
}

pub fn find(program: &Path, arguments: &[OsString]) -> Option<MpiProgram> {
    let caller = executables(program, arguments).find(|path| runs_mpi(path) == Some(true))?;
    let library = mpi_library(&caller);
    Some(MpiProgram {
        family: library.as_deref().map(family_of),
        bin: library.and_then(|path| Some(path.canonicalize().ok()?.ancestors().nth(2)?.join("bin"))),
    })
}

/// Linking MPI proves nothing: Open MPI's `oshcc` links it into every program. `MPI_Finalize` counts,
/// since a program may leave the init to a shared library. Open MPI's programs may leave both to `shmem_init`.
fn runs_mpi(path: &Path) -> Option<bool> {
    let cache = ReadCache::new(std::fs::File::open(path).ok()?);
    let file = object::File::parse(&cache).ok()?;
    let needed = Vec::from_iter(file.import_libraries().ok()?.flatten());
    let links = |name: &[u8]| {
        needed
            .iter()
            .filter_map(|it| it.name().rsplit(|&byte| byte == b'/').next())
            .any(|it| it.starts_with(name))
    };
    // These start MPI themselves, and cannot run without it.
    if links(b"libarmci.so") || links(b"libga.so") {
        return Some(true);
    }
    let init_is_implied = links(b"liboshmem.so");
    let imports = file.dynamic_symbols().filter(|it| it.is_undefined()).filter_map(|it| it.name().ok());
    Some(imports.filter_map(Routine::named).any(|routine| match routine {
        Routine::Init | Routine::Finalize => true,
        Routine::NeedsInit => init_is_implied,
        Routine::Initialized => false,
    }))
}

/// Asks the loader, which alone knows where the program's libraries will come from.
fn mpi_library(program: &Path) -> Option<PathBuf> {
    let listing = Command::new("ldd").arg(std::path::absolute(program).ok()?).output().ok()?.stdout;
    String::from_utf8_lossy(&listing).lines().find_map(|line| {
        let (name, found) = line.trim().split_once(" => ")?;
        let is_mpi = name.starts_with("libmpi.so") || name.starts_with("libmpich.so") || is_crays(name);
        Some(found.rsplit_once(" (").filter(|_| is_mpi)?.0.into())
    })
}

/// The MPICH family shares one ABI, whose number is 12.
fn family_of(library: &Path) -> Family {
    let name = library.file_name().unwrap_or_default().to_string_lossy();
    if is_crays(&name) {
        Family::Cray
    } else if name.starts_with("libmpich") || name.ends_with(".so.12") {
        Family::Mpich
    } else {
        Family::OpenMpi
    }
}

/// It is named after its compiler, as in `libmpi_gnu_123.so.12`.
fn is_crays(library: &str) -> bool {
    let compiler = library.strip_prefix("libmpi_").and_then(|rest| rest.split(['_', '.']).next());
    compiler.is_some_and(|it| ["cray", "gnu", "intel", "nvidia", "amd", "aocc"].contains(&it))
}

/// Whether the command is known to suit PMIx. A static program cannot load its library, and a script may start MPICH.
pub fn suits_pmix(program: &Path, arguments: &[OsString]) -> bool {
    let is_script = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        ["sh", "bash", "dash", "zsh", "ksh", "csh", "tcsh", "perl"].contains(&&*name)
            || name.starts_with("python")
    };
    let is_dynamic = |path: &Path| {
        let cache = std::fs::File::open(path).map(ReadCache::new);
        cache.is_ok_and(|it| {
            object::File::parse(&it).is_ok_and(|file| file.section_by_name(".interp").is_some())
        })
    };
    executables(program, arguments).all(|path| !is_script(&path) && is_dynamic(&path))
}

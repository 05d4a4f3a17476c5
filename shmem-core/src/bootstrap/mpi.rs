//! What an MPI library in the same process has done so far. It shares our link to the launcher.
//!
//! The MPI standard allows each query made here at any time, from any thread.

use libloading::os::unix::{Library, RTLD_LAZY};
use std::ffi::{CStr, c_int, c_void};

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    /// No MPI library is loaded, or `MPI_Init` has not been called.
    Unused,
    Initialized,
    Finalized,
}

pub fn state() -> State {
    let Some(library) = loaded() else { return State::Unused };
    let ask = |name: &[u8]| {
        let mut flag = 0;
        // SAFETY: both functions have this signature in every MPI, and the library is held open.
        let _ =
            unsafe { library.get::<unsafe extern "C" fn(*mut c_int) -> c_int>(name).map(|f| f(&mut flag)) };
        flag != 0
    };
    match (ask(b"PMPI_Initialized\0"), ask(b"PMPI_Finalized\0")) {
        (_, true) => State::Finalized,
        (true, false) => State::Initialized,
        (false, false) => State::Unused,
    }
}

/// The major version of the Open MPI that is loaded or, with no MPI loaded yet, that started the job.
pub fn open_mpi_version() -> Option<u32> {
    let major = |version: &str| version.split('.').next()?.parse().ok();
    let Some(library) = loaded() else { return major(&std::env::var("OMPI_VERSION").ok()?) };
    // MPICH's `MPI_MAX_LIBRARY_VERSION_STRING`, the largest of any MPI.
    let (mut text, mut len) = (vec![0; 8192], 0);
    type Query = unsafe extern "C" fn(*mut u8, *mut c_int) -> c_int;
    // SAFETY: the function has this signature in every MPI, and the buffer is large enough.
    unsafe { library.get::<Query>(b"PMPI_Get_library_version\0").ok()?(text.as_mut_ptr(), &mut len) };
    major(String::from_utf8_lossy(&text).strip_prefix("Open MPI v")?)
}

fn loaded() -> Option<Library> {
    // SAFETY: the symbol is only looked for.
    let is_mpi = |library: &Library| unsafe { library.get::<*mut c_void>(b"PMPI_Initialized\0") }.is_ok();
    Some(Library::this()).filter(is_mpi).or_else(|| privately_loaded().find(is_mpi))
}

/// Python loads MPI with `RTLD_LOCAL`, which hides it from a global search.
fn privately_loaded() -> impl Iterator<Item = Library> {
    unsafe extern "C" fn note(object: *mut libc::dl_phdr_info, _: usize, paths: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid record with a C string, and `paths` is the vector below.
        let (path, paths) =
            unsafe { (CStr::from_ptr((*object).dlpi_name), &mut *paths.cast::<Vec<String>>()) };
        paths.extend(path.to_str().ok().filter(|path| path.contains("/libmpi")).map(String::from));
        0
    }
    let mut paths = Vec::<String>::new();
    // SAFETY: `note` is given the type that it expects, and keeps no pointer.
    unsafe { libc::dl_iterate_phdr(Some(note), (&raw mut paths).cast()) };
    // SAFETY: with `RTLD_NOLOAD` no library is loaded, so no initialiser runs.
    paths
        .into_iter()
        .filter_map(|path| unsafe { Library::open(Some(path), RTLD_LAZY | libc::RTLD_NOLOAD) }.ok())
}

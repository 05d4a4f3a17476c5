//! The ways in which a program could tell that its static data is shared. Any one keeps the data private.

use super::Obstacle;
use super::raw::{self, FileId};
use crate::memory::image::Segments;
use oxshmem_base::{os::capacity::field, os::loader::Object};
use std::ffi::CStr;

const ATFORK: [&CStr; 2] = [c"__register_atfork", c"pthread_atfork"];
const WAITS: [&CStr; 5] = [c"wait", c"waitpid", c"waitid", c"wait3", c"wait4"];

pub fn in_build(setting: Option<bool>) -> Result<Segments, Obstacle> {
    if setting == Some(false) {
        return Err("SHMEM_SHARE_GLOBALS=0");
    }
    // A fork child resets the C library's own variables before any handler runs.
    Segments::of_dynamic_executable().ok_or("the program is linked statically")
}

/// What the loaded code may do later, or may have done before this library's constructor.
///
/// # Safety
/// It is called by a constructor.
pub unsafe fn in_program(first: bool, setting: Option<bool>) -> Result<Segments, Obstacle> {
    let segments = in_build(setting)?;
    if setting == Some(true) {
        return Ok(segments);
    }
    // SAFETY: this is a constructor.
    let mut objects = unsafe { Object::all_while_loading() };
    let executable = objects.next().ok_or("the loader lists no executable")?;
    // The imports of `libshmem.a` count as the executable's.
    let linked_in = segments.headers.holds(in_program as *const () as usize);
    if executable.imports_any(&[c"madvise"]) {
        return Err("the program calls madvise, which treats shared pages differently");
    }
    let may_fork_by_number =
        !linked_in && executable.imports_any(&[c"syscall"]) && executable.imports_any(&WAITS);
    if may_fork_by_number || executable.imports_any(&[c"_Fork", c"clone", c"__clone"]) {
        return Err("the program can make a child without fork's handlers, by _Fork, clone or syscall");
    }
    if first {
        return Ok(segments);
    }
    // A child runs fork handlers in the order of their registration, and shares the data until ours.
    let at_start = linked_in || executable.needed().any(|name| name.to_bytes().starts_with(b"libshmem.so"));
    let program_has_run = !at_start || executable.has_preinit();
    let is_harmless = |library: &Object| {
        let name = library.path.to_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default();
        name.starts_with(b"libshmem.so")
            || name.starts_with(b"libpthread.so")
            || !library.imports_any(&ATFORK)
    };
    if (program_has_run && executable.imports_any(&ATFORK)) || !objects.all(|library| is_harmless(&library)) {
        return Err("fork handlers may have been registered before the library's");
    }
    Ok(segments)
}

/// What a process that has run for a while may have done with the pages.
pub fn in_process(segments: Segments) -> Result<(), Obstacle> {
    const UNKNOWN: Obstacle = "/proc does not show the state of the process";
    let status = std::fs::read_to_string("/proc/self/status").map_err(|_| UNKNOWN)?;
    if field(&status, "Threads:") != Some(1) {
        return Err("other threads were running before they could be moved");
    }
    let mut in_use =
        ["VmLck:", "VmPin:"].iter().any(|name| field(&status, name).is_some_and(|size| size != 0));
    let mut untouched = 0;
    raw::each_area(|area| {
        in_use |= area.name.starts_with(b"/[aio]") || area.name.starts_with(b"anon_inode:[io_uring]");
        for piece in segments.pieces() {
            let part = area.overlap(&piece.addresses);
            let as_loaded = area.protection == piece.protection && !area.shared;
            if as_loaded && (part.end <= piece.zero_from || area.file.1 == 0) {
                untouched += part.len();
            }
        }
    })
    .map_err(|_| UNKNOWN)?;
    if in_use {
        return Err("the kernel may hold their pages, for a lock or for I/O");
    }
    if untouched == segments.writable_bytes() { Ok(()) } else { Err(REMAPPED) }
}

/// Neighbours would not see a part over which the program has mapped something else.
pub fn since_move(segments: Segments, file: FileId) -> Result<(), Obstacle> {
    let mut in_place = 0;
    let listed = raw::each_area(|area| {
        for piece in segments.pieces().filter(|_| area.file == file) {
            if area.addresses.start.wrapping_sub(area.offset)
                == piece.addresses.start.wrapping_sub(piece.offset)
            {
                in_place += area.overlap(&piece.addresses).len();
            }
        }
    });
    if listed.is_err() || in_place == segments.writable_bytes() { Ok(()) } else { Err(REMAPPED) }
}

const REMAPPED: Obstacle = "the program has changed the mapping of some of them";

//! Gives a fork child its own copy of static data that is shared.
//!
//! These handlers are the first that are registered. So the copy is made after every other handler's
//! preparations, and is in place before any other runs in the child. Signals wait meanwhile.

use super::raw::{self, system_call};
use super::{Backing, INODE};
use crate::memory::image::Segments;
use std::{cell::Cell, ffi::c_int, io, ops::Range, sync::atomic::Ordering::Relaxed};

#[derive(Clone, Copy)]
struct Fork {
    backing: Backing,
    segments: Segments,
    /// The address of the child's copy, if there was memory for it.
    copy: Option<usize>,
    signal_mask: u64,
}

thread_local! {
    static UNDER_WAY: Cell<Option<Fork>> = const { Cell::new(None) };
}

pub fn watch() {
    // SAFETY: the handlers are plain functions in a library that is never unloaded.
    unsafe { libc::pthread_atfork(Some(prepare), Some(in_parent), Some(in_child)) };
}

/// The parent makes the copy, since it goes on writing as soon as the fork is made.
extern "C" fn prepare() {
    let (Some(backing), Some(segments)) = (Backing::get(), Segments::of_dynamic_executable()) else { return };
    let signal_mask = raw::block_signals(!0);
    UNDER_WAY.set(Some(Fork { backing, segments, copy: make_copy(backing, segments).ok(), signal_mask }));
}

extern "C" fn in_parent() {
    let Some(fork) = UNDER_WAY.take() else { return };
    // SAFETY: the copy is this thread's own, and nothing points into it.
    fork.copy.inspect(|&copy| unsafe { unmap(copy, fork.segments.writable_bytes()) });
    raw::block_signals(fork.signal_mask);
}

extern "C" fn in_child() {
    let Some(fork) = UNDER_WAY.take() else { return };
    // Closing it leaves a number free for the list of mappings.
    drop(fork.backing.descriptor.map(raw::Descriptor));
    let installed = fork.copy.map(|copy| {
        each_shared(fork.backing, fork.segments, |addresses, offset, protection| {
            let (from, len, flags) =
                (copy + offset, addresses.len(), libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED);
            // SAFETY: the copy holds the values that the variables had at the fork, and a child has one thread.
            unsafe {
                system_call!(SYS_mremap, from, len, len, flags, addresses.start)?;
                system_call!(SYS_mprotect, addresses.start, len, protection).map(drop)
            }
        })
        // SAFETY: nothing points into what is left of the copy.
        .map(|()| unsafe { unmap(copy, fork.segments.writable_bytes()) })
    });
    if !matches!(installed, Some(Ok(()))) {
        let message = b"oxshmem: fork: no memory for the child's copy of static data; \
                        raise `ulimit -v`, or set SHMEM_SHARE_GLOBALS=0\n";
        // SAFETY: the message is readable. Going on would write to the parent's variables.
        unsafe {
            let _ = system_call!(SYS_write, 2, message.as_ptr(), message.len());
            libc::_exit(1);
        }
    }
    // Relaxed: a child has one thread.
    INODE.store(0, Relaxed);
    raw::block_signals(fork.signal_mask);
}

unsafe fn unmap(start: usize, len: usize) {
    // SAFETY: the caller owns the range.
    let _ = unsafe { system_call!(SYS_munmap, start, len) };
}

/// Visits the addresses that are on the file, with their offset and protection. The program may have
/// protected some, and replaced others.
fn each_shared(
    backing: Backing,
    segments: Segments,
    mut visit: impl FnMut(Range<usize>, usize, c_int) -> io::Result<()>,
) -> io::Result<()> {
    let mut visited = None;
    let listed = raw::each_area(|area| {
        // Another thread's fork may have a second mapping of the file.
        let in_place = || segments.pieces().any(|piece| piece.addresses.contains(&area.addresses.start));
        if area.file == backing.id && in_place() && visited.as_ref().is_none_or(io::Result::is_ok) {
            visited = Some(visit(area.addresses, area.offset, area.protection));
        }
    });
    match visited {
        Some(visited) => listed.and(visited),
        None if listed.is_ok() => Ok(()),
        None => {
            segments.pieces().try_for_each(|piece| visit(piece.addresses, piece.offset, piece.protection))
        }
    }
}

fn make_copy(backing: Backing, segments: Segments) -> io::Result<usize> {
    let (size, access) = (segments.writable_bytes(), libc::PROT_READ | libc::PROT_WRITE);
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
    // SAFETY: the new mapping replaces none, and has room for every piece at its offset.
    unsafe {
        let copy = system_call!(SYS_mmap, 0, size, access, flags, -1isize, 0)?;
        let filled = match backing.descriptor {
            Some(descriptor) => copy_from_file(descriptor, copy, size),
            None => each_shared(backing, segments, |from, offset, _| copy_from_memory(from, copy + offset)),
        };
        filled.map(|()| copy).inspect_err(|_| unmap(copy, size))
    }
}

/// Skips the file's holes, which are the untouched part of `.bss`.
unsafe fn copy_from_file(descriptor: c_int, copy: usize, size: usize) -> io::Result<()> {
    let mut at = 0;
    // SAFETY: every read stays inside the `size` bytes that the caller has mapped.
    unsafe {
        loop {
            let data = match system_call!(SYS_lseek, descriptor, at, libc::SEEK_DATA) {
                Ok(data) if data < size => data,
                Err(cause) if cause.raw_os_error() != Some(libc::ENXIO) => return Err(cause),
                _ => return Ok(()),
            };
            let len = system_call!(SYS_lseek, descriptor, data, libc::SEEK_HOLE)?.min(size) - data;
            at = data + system_call!(SYS_pread64, descriptor, copy + data, len, data)?;
        }
    }
}

/// Reads through a second mapping, since the program may have made the first unreadable.
unsafe fn copy_from_memory(addresses: Range<usize>, to: usize) -> io::Result<()> {
    let len = addresses.len();
    // SAFETY: an old size of 0 maps the same pages anew, and the caller vouches for `len` bytes at `to`.
    unsafe {
        let second = system_call!(SYS_mremap, addresses.start, 0, len, libc::MREMAP_MAYMOVE)?;
        let readable = system_call!(SYS_mprotect, second, len, libc::PROT_READ);
        for at in (0..len).step_by(size_of::<u64>()).take_while(|_| readable.is_ok()) {
            // Volatile, since other threads may write meanwhile. Zeros are left out to keep the copy sparse.
            let word = ((second + at) as *const u64).read_volatile();
            if word != 0 {
                ((to + at) as *mut u64).write(word);
            }
        }
        unmap(second, len);
        readable.map(drop)
    }
}

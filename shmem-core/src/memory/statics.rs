//! Moves the executable's static data onto a memory file, so that neighbours can map it.
//!
//! A write between the copy and the new mapping would be lost. So that stretch uses only the stack
//! and raw system calls (when linked statically, our own variables are among those moved, and
//! AddressSanitizer checks the C library's copies), and other threads' writes are held back.

use super::image::{Image, Piece};
use crate::error::{Doing, Result};
use crate::os::mapping::{memory_file, page_size};
use crate::os::{checked, host};
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::fs::File;
use std::io;
use std::ops::Range;
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

static FILE: OnceLock<File> = OnceLock::new();

/// The file behind the static data. The move happens once, and lasts for the life of the process.
pub fn share() -> Result<&'static File> {
    if let Some(file) = FILE.get() {
        return Ok(file);
    }
    let image = Image::get();
    let file = memory_file(c"oxshmem-static", image.size().max(1)).doing("create a file for static data")?;
    let threads_run = host::thread_count() != Some(1);
    if threads_run {
        install_write_trap().doing("hold back other threads")?;
    }
    let pagemap = File::open("/proc/self/pagemap").ok();
    for piece in &image.pieces {
        move_piece(piece, &file, pagemap.as_ref(), threads_run).doing("share static data")?;
    }
    // SAFETY: the handlers are plain functions in a library that is never unloaded.
    unsafe { libc::pthread_atfork(Some(copy_for_child), Some(drop_copy), Some(install_copy)) };
    Ok(FILE.get_or_init(|| file))
}

fn move_piece(piece: &Piece, file: &File, pagemap: Option<&File>, threads_run: bool) -> io::Result<()> {
    let (start, len) = (piece.addresses.start, piece.addresses.len());
    // A signal handler that ran here could write, and could never be let through.
    let _signals = SignalsBlocked::new();
    let page = page_size();
    // Looking ahead also binds the functions used below, which writes to the executable's tables.
    used_pages(piece, pagemap, page, |_| Ok(()))?;
    // SAFETY: `getpid` has no preconditions.
    unsafe { libc::syscall(libc::SYS_getpid) };
    let protect = |protection: c_int| {
        // SAFETY: a thread that writes meanwhile is held by `hold_writer` and then goes on.
        checked(unsafe { libc::syscall(libc::SYS_mprotect, start, len, protection) })
    };
    if threads_run {
        protect(piece.protection & !libc::PROT_WRITE)?;
    }
    let copied = used_pages(piece, pagemap, page, |mut pages| {
        while !pages.is_empty() {
            let offset = piece.offset + pages.start - start;
            // SAFETY: the pages are mapped and readable.
            let wrote = unsafe {
                libc::syscall(libc::SYS_pwrite64, file.as_raw_fd(), pages.start, pages.len(), offset)
            };
            pages.start += checked(wrote)? as usize;
        }
        Ok(())
    });
    let moved = copied.and_then(|()| {
        let (flags, fd) = (libc::MAP_SHARED | libc::MAP_FIXED, file.as_raw_fd());
        // SAFETY: the file now holds what the old pages hold, so no variable changes its value.
        checked(unsafe {
            libc::syscall(libc::SYS_mmap, start, len, piece.protection, flags, fd, piece.offset)
        })
    });
    moved.map(drop).inspect_err(|_| drop(protect(piece.protection)))
}

/// Visits the runs of pages that may hold something. Untouched `.bss` is skipped: copying a GiB of it
/// takes seconds.
fn used_pages(
    piece: &Piece,
    pagemap: Option<&File>,
    page: usize,
    mut visit: impl FnMut(Range<usize>) -> io::Result<()>,
) -> io::Result<()> {
    const PRESENT_OR_SWAPPED: u8 = 0b1100_0000;
    let Range { start, end } = piece.addresses;
    let mut run = start..piece.zero_from.clamp(start, end);
    let mut entries = [0u8; 4096];
    for batch in (run.end..end).step_by(entries.len() / 8 * page) {
        let known =
            pagemap.is_some_and(|map| map.read_exact_at(&mut entries, (batch / page * 8) as u64).is_ok());
        for (address, entry) in (batch..end).step_by(page).zip(entries.chunks(8)) {
            if known && entry[7] & PRESENT_OR_SWAPPED == 0 {
                continue;
            }
            if address != run.end {
                visit(std::mem::replace(&mut run, address..address))?;
            }
            run.end += page;
        }
    }
    visit(run)
}

struct SignalsBlocked(libc::sigset_t);

impl SignalsBlocked {
    fn new() -> Self {
        // SAFETY: both sets are writable, and all zero is a valid set.
        unsafe {
            let (mut all, mut before) = (std::mem::zeroed(), std::mem::zeroed());
            libc::sigfillset(&mut all);
            libc::pthread_sigmask(libc::SIG_SETMASK, &all, &mut before);
            Self(before)
        }
    }
}

impl Drop for SignalsBlocked {
    fn drop(&mut self) {
        // SAFETY: the set came from `pthread_sigmask`.
        unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, &self.0, std::ptr::null_mut()) };
    }
}

static EARLIER_ACTION: OnceLock<libc::sigaction> = OnceLock::new();

/// The handler stays afterwards, because a fault raised during the move may be delivered after it.
fn install_write_trap() -> io::Result<()> {
    // SAFETY: all zero is a valid `sigaction`, and `hold_writer` has the `SA_SIGINFO` signature.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        checked(libc::sigaction(libc::SIGSEGV, std::ptr::null(), &mut action))?;
        EARLIER_ACTION.get_or_init(|| action);
        action.sa_sigaction = hold_writer as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_RESTART;
        checked(libc::sigaction(libc::SIGSEGV, &action, std::ptr::null_mut())).map(drop)
    }
}

/// Lets a write to static data try again until the move is over. Other faults go where they went before.
unsafe extern "C" fn hold_writer(signal: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    static MOVE_IS_LONG_OVER: AtomicBool = AtomicBool::new(false);
    thread_local!(static RETRIES: Cell<u32> = const { Cell::new(0) });
    // SAFETY: the kernel passes a valid `info`, and the earlier handler is called as it asked to be.
    unsafe {
        let address = (*info).si_addr() as usize;
        let in_statics =
            (*info).si_code > 0 && Image::get().pieces.iter().any(|p| p.addresses.contains(&address));
        // Relaxed: the flag guards no data, and a late sight of it costs one more try.
        if in_statics && !MOVE_IS_LONG_OVER.load(Ordering::Relaxed) {
            // A thread that keeps faulting after the move has a fault of its own.
            if FILE.get().is_some() && RETRIES.replace(RETRIES.get() + 1) > 2 {
                MOVE_IS_LONG_OVER.store(true, Ordering::Relaxed);
            }
            libc::syscall(libc::SYS_sched_yield);
            return;
        }
        let Some(earlier) = EARLIER_ACTION.get() else { return };
        if earlier.sa_sigaction <= libc::SIG_IGN || earlier.sa_flags & libc::SA_RESETHAND != 0 {
            libc::sigaction(signal, earlier, std::ptr::null_mut());
            // A real fault repeats by itself; one sent by `kill` does not.
            if (*info).si_code <= 0 {
                libc::raise(signal);
            }
        } else {
            type Handler = unsafe extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);
            std::mem::transmute::<usize, Handler>(earlier.sa_sigaction)(signal, info, context);
        }
    }
}

thread_local! {
    /// The address of the forking thread's private copy of the static data, or 0.
    static COPY: Cell<usize> = const { Cell::new(0) };
}

/// Runs in the parent before the fork, since the parent goes on writing as soon as the fork is made.
extern "C" fn copy_for_child() {
    let Some(file) = FILE.get().filter(|_| !private_again()) else { return };
    let (fd, size) = (file.as_raw_fd(), Image::get().size());
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
    // SAFETY: the new mapping is `size` bytes long, and every read stays inside it.
    unsafe {
        let copy = libc::mmap(std::ptr::null_mut(), size, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0);
        if copy == libc::MAP_FAILED {
            return;
        }
        let mut at = 0;
        while let Ok(data) = checked(libc::lseek(fd, at, libc::SEEK_DATA)) {
            let len = libc::lseek(fd, data, libc::SEEK_HOLE).min(size as i64) - data;
            match libc::syscall(libc::SYS_pread64, fd, copy as i64 + data, len, data) {
                got @ 1.. => at = data + got,
                _ => break,
            }
        }
        COPY.set(copy as usize);
    }
}

extern "C" fn drop_copy() {
    if COPY.get() != 0 {
        // SAFETY: the copy is this thread's own, and nothing points into it.
        unsafe { libc::munmap(COPY.replace(0) as _, Image::get().size()) };
    }
}

extern "C" fn install_copy() {
    if private_again() {
        return;
    }
    let copy = COPY.replace(0);
    for piece in &Image::get().pieces {
        let (len, flags) = (piece.addresses.len(), libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED);
        // SAFETY: the copy holds the values that the variables had at the fork, and a child has one thread.
        unsafe {
            if copy == 0
                || libc::syscall(
                    libc::SYS_mremap,
                    copy + piece.offset,
                    len,
                    len,
                    flags,
                    piece.addresses.start,
                ) < 0
            {
                // Going on would write to the parent's variables.
                let message =
                    b"oxshmem: fork: no memory for the child's copy of static data; raise `ulimit -v`\n";
                libc::write(2, message.as_ptr().cast(), message.len());
                libc::_exit(1);
            }
        }
    }
    // Relaxed: a child has one thread.
    PRIVATE_AGAIN.store(true, Ordering::Relaxed);
}

/// Set in a fork child.
static PRIVATE_AGAIN: AtomicBool = AtomicBool::new(false);

fn private_again() -> bool {
    // Relaxed: it is written before the child can start a second thread.
    PRIVATE_AGAIN.load(Ordering::Relaxed)
}

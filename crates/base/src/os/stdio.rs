//! The program's C streams and standard descriptors.

use std::ffi::{c_int, c_void};
use std::fs::File;
use std::os::fd::{AsRawFd, IntoRawFd};
use std::os::unix::fs::OpenOptionsExt;
use std::time::{Duration, Instant};

/// How long, in all, other threads have to finish their writes.
const WRITERS_PATIENCE: Duration = Duration::from_millis(200);

unsafe extern "C" {
    fn _IO_list_lock();
    fn _IO_list_unlock();
    fn _IO_iter_begin() -> *mut c_void;
    fn _IO_iter_end() -> *mut c_void;
    fn _IO_iter_next(at: *mut c_void) -> *mut c_void;
    fn _IO_iter_file(at: *mut c_void) -> *mut libc::FILE;
    fn __fpending(stream: *mut libc::FILE) -> usize;
    fn __fwriting(stream: *mut libc::FILE) -> c_int;
    fn ftrylockfile(stream: *mut libc::FILE) -> c_int;
    fn funlockfile(stream: *mut libc::FILE);
    fn fflush_unlocked(stream: *mut libc::FILE) -> c_int;
}

/// Visits each stream that is being written, with whether its lock could be had. `visit` must release it.
///
/// `fflush(NULL)` would wait for every stream's lock, and a thread in `fgets` holds one for ever.
fn lock_output_streams(mut visit: impl FnMut(*mut libc::FILE, bool)) {
    let start = Instant::now();
    // SAFETY: no stream is closed while the list is locked, and these queries need no stream's lock.
    unsafe {
        _IO_list_lock();
        let mut at = _IO_iter_begin();
        while at != _IO_iter_end() {
            let stream = _IO_iter_file(at);
            if __fwriting(stream) != 0 {
                let mut is_locked = ftrylockfile(stream) == 0;
                while !is_locked && start.elapsed() < WRITERS_PATIENCE {
                    std::thread::sleep(Duration::from_micros(50));
                    is_locked = ftrylockfile(stream) == 0;
                }
                visit(stream, is_locked);
            }
            at = _IO_iter_next(at);
        }
        _IO_list_unlock();
    }
}

fn flush(even_if_held: bool) {
    // SAFETY: the stream is open. Without its lock this is what C's `exit` does.
    lock_output_streams(|stream, is_locked| unsafe {
        if (is_locked || even_if_held) && __fpending(stream) != 0 {
            fflush_unlocked(stream);
        }
        if is_locked {
            funlockfile(stream);
        }
    });
}

/// Flushes every C stream, but for one whose lock another thread keeps.
pub fn flush_c_streams() {
    flush(false);
}

/// Ends the process with its C streams flushed, and without its exit handlers.
pub fn flush_and_exit(status: i32) -> ! {
    flush(true);
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(status) }
}

/// Runs `work` while no other thread is in the middle of a write to a C stream.
pub fn between_writes(work: impl FnOnce()) {
    let mut held = Vec::new();
    // SAFETY: the list's lock nests, and keeps the streams open until they are unlocked.
    unsafe {
        _IO_list_lock();
        lock_output_streams(|stream, is_locked| held.extend(is_locked.then_some(stream)));
        work();
        held.into_iter().for_each(|stream| funlockfile(stream));
        _IO_list_unlock();
    }
}

/// Occupies those of descriptors 0 to 2 that are closed, so that no file or socket of ours gets their numbers.
/// Reads and writes fail with `EBADF` on a placeholder, as they do on a closed descriptor.
pub struct StandardPlaceholders(Vec<c_int>);

impl StandardPlaceholders {
    pub fn reserve() -> Self {
        let open = || File::options().read(true).custom_flags(libc::O_PATH).open("/dev/null").ok();
        Self(
            std::iter::from_fn(open).take_while(|file| file.as_raw_fd() < 3).map(File::into_raw_fd).collect(),
        )
    }
}

impl Drop for StandardPlaceholders {
    fn drop(&mut self) {
        for &fd in &self.0 {
            // SAFETY: only a placeholder is closed; the program may have put a file of its own there.
            unsafe {
                if libc::fcntl(fd, libc::F_GETFL) & libc::O_PATH != 0 {
                    libc::close(fd);
                }
            }
        }
    }
}

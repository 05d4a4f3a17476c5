//! This process's threads, as `/proc` shows them, and the library's own.

use std::ffi::{CStr, c_void};
use std::{fs, io};

pub fn own_id() -> i32 {
    // SAFETY: `gettid` has no preconditions.
    unsafe { libc::syscall(libc::SYS_gettid) as i32 }
}

/// `None` without `/proc`.
pub fn ids() -> Option<Vec<i32>> {
    let entries = fs::read_dir("/proc/self/task").ok()?.flatten();
    Some(entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect())
}

/// Whether the thread sleeps until another wakes it: in a join, on a mutex or in an idle pool.
pub fn is_parked(thread: i32) -> bool {
    let call = fs::read_to_string(format!("/proc/self/task/{thread}/syscall")).unwrap_or_default();
    let words: Vec<_> = call.split_whitespace().collect();
    // The call's number, then the futex's address, operation, value and timeout.
    matches!(words[..], [number, _, _, _, "0x0", ..] if number.parse() == Ok(libc::SYS_futex))
}

pub fn is_main() -> bool {
    own_id() as u32 == std::process::id()
}

/// A line of the thread's status; empty if the thread is gone.
fn status(thread: i32, key: &str) -> String {
    let text = fs::read_to_string(format!("/proc/self/task/{thread}/status")).unwrap_or_default();
    text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default().trim().to_owned()
}

pub fn name(thread: i32) -> String {
    status(thread, "Name:")
}

/// A main thread that has ended stays in the list.
pub fn has_ended(thread: i32) -> bool {
    status(thread, "State:").starts_with('Z')
}

/// How often the thread has gone to sleep; `None` if it is gone.
pub fn voluntary_switches(thread: i32) -> Option<usize> {
    status(thread, "voluntary_ctxt_switches:").parse().ok()
}

pub fn blocks_sigterm(thread: i32) -> bool {
    u64::from_str_radix(&status(thread, "SigBlk:"), 16).is_ok_and(|mask| mask >> (libc::SIGTERM - 1) & 1 == 1)
}

/// A thread without signals, which is joined when this is dropped.
///
/// Unlike `std`'s it allocates nothing. So it takes no arena of the address space, and a fork child leaks nothing of it.
pub struct ServiceThread {
    id: libc::pthread_t,
    _work: Box<dyn Send + Sync>,
}

impl ServiceThread {
    pub fn start<F: Fn() + Send + Sync + 'static>(name: &CStr, work: F) -> io::Result<Self> {
        extern "C" fn run<F: Fn()>(work: *mut c_void) -> *mut c_void {
            // SAFETY: the box is dropped only after the join.
            unsafe { (*work.cast::<F>())() };
            std::ptr::null_mut()
        }
        let (work, mut id) = (Box::new(work), 0);
        let argument = (&raw const *work).cast_mut().cast();
        let _inherited = super::float::DefaultEnvironment::enter();
        // SAFETY: `run` gets the type that it expects, and a thread that was created can be named.
        unsafe {
            match super::without_signals(|| {
                libc::pthread_create(&mut id, std::ptr::null(), run::<F>, argument)
            }) {
                0 => libc::pthread_setname_np(id, name.as_ptr()),
                code => return Err(io::Error::from_raw_os_error(code)),
            };
        }
        Ok(Self { id, _work: work })
    }
}

impl Drop for ServiceThread {
    fn drop(&mut self) {
        // SAFETY: the thread is joined once.
        unsafe { libc::pthread_join(self.id, std::ptr::null_mut()) };
    }
}

/// For a thread that sleeps until there is a little urgent work. Linux 6.12 and later let a thread with a short
/// time slice take the CPU as it wakes. Older kernels ignore that, and a refusal only costs time.
pub fn ask_for_prompt_wakeups() {
    const SLICE_NS: u64 = 100_000;
    const TIMER_SLACK_NS: libc::c_ulong = 1000;
    let size = size_of::<libc::sched_attr>();
    // SAFETY: zeros are a valid `sched_attr`, and the calls read or write only that local.
    unsafe {
        libc::prctl(libc::PR_SET_TIMERSLACK, TIMER_SLACK_NS);
        let mut attributes: libc::sched_attr = std::mem::zeroed();
        if libc::syscall(libc::SYS_sched_getattr, 0, &raw mut attributes, size, 0) == 0
            && attributes.sched_policy == libc::SCHED_OTHER as u32
        {
            attributes.sched_runtime = SLICE_NS;
            libc::syscall(libc::SYS_sched_setattr, 0, &raw const attributes, 0);
        }
    }
}

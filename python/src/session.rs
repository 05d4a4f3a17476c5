//! The way into the library: when the GIL is released, where the program is, and what a signal does to a wait.

use crate::library::{self, Hooks, SITE, WANTS_SITES, locked};
use pyo3::{exceptions::PyRuntimeError, ffi, prelude::*};
use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::{collections::BTreeMap, ffi::CString, sync::Mutex};

/// A copy of this many bytes takes a few microseconds, for which other threads can wait.
const BRIEF_BYTES: usize = 32 << 10;

const ABSENT: u8 = 0;
const RUNNING: u8 = 1;
/// The main thread runs a signal handler from inside a wait.
const HANDLING: u8 = 2;
const FORK_CHILD: u8 = 3;

// Both relaxed: they change under the GIL.
static STATE: AtomicU8 = AtomicU8::new(ABSENT);
/// No one-sided call can wait: every PE is a neighbour, and there is no tool and no GPU.
static NEVER_WAITS: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Inside {
    Nothing,
    Call,
    CallThatCanGiveUp,
}

thread_local! {
    static INSIDE: Cell<Inside> = const { Cell::new(Inside::Nothing) };
    /// What a signal handler raised during the call.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// # Safety
/// The library is initialized, and stays so.
pub unsafe fn begin(is_one_node: bool) {
    extern "C" fn in_child() {
        STATE.store(FORK_CHILD, Relaxed);
    }
    // SAFETY: an extension module is never unloaded, so its functions last.
    let has_tool = unsafe {
        libc::pthread_atfork(None, None, Some(in_child));
        library::oxshmem_binding_attach_v1(&Hooks { locate, interrupt })
    };
    WANTS_SITES.store(has_tool, Relaxed);
    NEVER_WAITS.store(is_one_node && !has_tool, Relaxed);
    STATE.store(RUNNING, Relaxed);
}

pub fn note_device() {
    NEVER_WAITS.store(false, Relaxed);
}

fn is_main_thread() -> bool {
    // SAFETY: neither has preconditions.
    unsafe { libc::syscall(libc::SYS_gettid) == i64::from(libc::getpid()) }
}

#[inline(always)]
pub fn check() -> PyResult<()> {
    if STATE.load(Relaxed) == RUNNING { Ok(()) } else { check_slowly() }
}

#[cold]
fn check_slowly() -> PyResult<()> {
    Err(PyRuntimeError::new_err(match STATE.load(Relaxed) {
        ABSENT => "the job has not started; call oxshmem.init() first",
        FORK_CHILD => "this process is a fork child of a PE, not a PE; make the call in the parent",
        _ if is_main_thread() => {
            "a signal handler that interrupts a wait cannot communicate; set a flag instead"
        }
        _ => return Ok(()),
    }))
}

/// Runs a one-sided call that moves `bytes`. It keeps the GIL where that is cheaper and holds nobody up.
#[inline(always)]
pub fn one_sided<T: Send>(py: Python<'_>, bytes: usize, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    if bytes <= BRIEF_BYTES && NEVER_WAITS.load(Relaxed) {
        check().map(|()| work())
    } else {
        blocking(py, work)
    }
}

/// Runs `work` without the GIL. If a signal handler raises an exception meanwhile, the job ends.
#[inline(always)]
pub fn blocking<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    released(py, Inside::Call, work)
}

/// [`blocking`], for a routine that returns early if a signal handler raises an exception.
pub fn interruptible<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    let result = released(py, Inside::CallThatCanGiveUp, work)?;
    RAISED.take().map_or(Ok(result), Err)
}

#[inline(never)]
fn released<T: Send>(py: Python<'_>, inside: Inside, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    check()?;
    if WANTS_SITES.load(Relaxed) {
        SITE.set(site(py));
    }
    INSIDE.set(inside);
    let result = py.detach(work);
    INSIDE.set(Inside::Nothing);
    if WANTS_SITES.load(Relaxed) {
        SITE.set(0);
        library::pass_site();
    }
    Ok(result)
}

/// The line that this thread's Python code is at, as a C string that lasts for ever, or 0.
fn site(py: Python<'_>) -> usize {
    /// By code object and line. Each entry keeps its code object, so that no other gets the address.
    static KNOWN: Mutex<BTreeMap<(usize, i32), usize>> = Mutex::new(BTreeMap::new());
    // SAFETY: this thread has the GIL, the frame is running, and its code comes as a new reference.
    let (code, line) = unsafe {
        let frame = ffi::PyEval_GetFrame();
        if frame.is_null() {
            return 0;
        }
        (Bound::from_owned_ptr(py, ffi::PyFrame_GetCode(frame).cast()), ffi::PyFrame_GetLineNumber(frame))
    };
    let key = (code.as_ptr() as usize, line);
    if let Some(&known) = locked(&KNOWN).get(&key) {
        return known;
    }
    let text = code.getattr("co_filename").ok().and_then(|file| CString::new(format!("{file}:{line}")).ok());
    let site = text.map_or(0, |text| text.into_raw() as usize);
    std::mem::forget(code);
    locked(&KNOWN).insert(key, site);
    site
}

extern "C" fn locate() -> usize {
    if INSIDE.get() == Inside::Nothing { 0 } else { Python::try_attach(site).unwrap_or(0) }
}

extern "C" fn interrupt(can_give_up: bool) -> bool {
    let inside = INSIDE.get();
    // Python runs handlers on its main thread alone.
    if inside == Inside::Nothing || !is_main_thread() {
        return false;
    }
    if RAISED.with_borrow(Option::is_none) {
        let status = Python::try_attach(|py| {
            STATE.store(HANDLING, Relaxed);
            INSIDE.set(Inside::Nothing);
            let raised = py.check_signals().err();
            INSIDE.set(inside);
            // A handler may have forked.
            _ = STATE.compare_exchange(HANDLING, RUNNING, Relaxed, Relaxed);
            if inside == Inside::CallThatCanGiveUp {
                RAISED.set(raised);
                return None;
            }
            raised.map(|raised| report(py, raised))
        });
        if let Some(status) = status.flatten() {
            // SAFETY: any thread may end the job at any time.
            unsafe { library::shmem_global_exit(status) }
        }
    }
    can_give_up && RAISED.with_borrow(Option::is_some)
}

/// Prints an exception that no Python code can catch, and gives the status that the job is to end with.
pub fn report(py: Python<'_>, raised: PyErr) -> i32 {
    let status =
        py.import("oxshmem._ending").and_then(|it| it.call_method1("report", (raised.into_value(py),)));
    status.and_then(|status| status.extract()).unwrap_or(1)
}

/// Lets one thread at a time use an object.
#[derive(Default)]
pub struct Turn(AtomicBool);

pub struct Taken<'a>(&'a Turn);

impl Turn {
    pub fn take(&self, refusal: &'static str) -> PyResult<Taken<'_>> {
        check()?;
        // Relaxed, here and in `drop`: the GIL orders the threads.
        if self.0.swap(true, Relaxed) { Err(PyRuntimeError::new_err(refusal)) } else { Ok(Taken(self)) }
    }
}

impl Drop for Taken<'_> {
    fn drop(&mut self) {
        self.0.0.store(false, Relaxed);
    }
}

//! The general path of every entry point: the runtime, the observer, and the report of an error.

use crate::site;
use oxshmem_base::{bail, call::Entry, error::Result, site::Site};
use oxshmem_engine::runtime::{self, Runtime};
use oxshmem_node::{memory::not_null, operands::Strided};
use std::ffi::{CStr, c_char};
use std::sync::atomic::Ordering::Relaxed;

/// The name that the program called. One word, so that the fast path passes it on in a register.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Call(*const c_char);

impl Call {
    pub const fn named(name: &'static str) -> Self {
        assert!(name.as_bytes()[name.len() - 1] == 0);
        Self(name.as_ptr().cast())
    }

    pub fn name(self) -> &'static CStr {
        // SAFETY: the pointer came from `named`, or from a string literal in the C shim.
        unsafe { CStr::from_ptr(self.0) }
    }

    #[inline(always)]
    fn at(self, site: Site) -> Entry {
        // SAFETY: as in `name`.
        unsafe { Entry::from_raw(self.0, site) }
    }

    /// Without its site.
    #[inline(always)]
    pub fn entry(self) -> Entry {
        self.at(Site::UNKNOWN)
    }

    /// Runs the call's work, and ends the job if it fails.
    #[inline(always)]
    pub fn run<'a, T>(self, work: impl FnOnce(&'a Runtime) -> Result<T>) -> T {
        // SAFETY: the standard forbids a finalize while another call is under way.
        let Some(runtime) = (unsafe { runtime::current() }) else { self.fail(runtime::absence()) };
        let entry = runtime.job.observers.any().then(|| self.enter(runtime));
        if entry.is_none() {
            runtime.job.note_call(self.entry());
        }
        let result = self.check(work(runtime));
        if let Some(entry) = entry {
            runtime.job.observers.left(entry);
        }
        result
    }

    #[inline(never)]
    fn enter(self, runtime: &Runtime) -> Entry {
        let entry = self.at(site::take().past_wrappers());
        oxshmem_base::call::note_call_of_thread(entry);
        runtime.job.observers.entered(entry);
        entry
    }

    /// Tells the observers, if there are any, of work that needs no runtime or may end it.
    #[cold]
    pub fn observed<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: as in `run`, and no reference is kept across `work`.
        let runtime = || unsafe { runtime::current() };
        let entry = runtime().and_then(|runtime| {
            runtime.job.note_call(self.entry());
            runtime.job.observers.any().then(|| self.enter(runtime))
        });
        self.note_unobserved();
        let result = work();
        if let Some((runtime, entry)) = runtime().zip(entry) {
            runtime.job.observers.left(entry);
        }
        result
    }

    /// [`Self::observed`], for a call that is over or takes no time. Every init ends with it.
    #[cold]
    pub fn observe(self) {
        // SAFETY: as in `run`.
        if let Some(runtime) = unsafe { runtime::current() } {
            site::WANTED.store(runtime.job.observers.any(), Relaxed);
        }
        self.observed(|| ());
    }

    #[inline(always)]
    pub fn check<T>(self, result: Result<T>) -> T {
        result.unwrap_or_else(|cause| self.fail(cause))
    }

    /// Gives the checker the site of a call that no observer has heard of.
    fn note_unobserved(self) {
        let site = site::take();
        if site != Site::UNKNOWN {
            oxshmem_base::call::note_call_of_thread(self.at(site));
        }
    }

    #[cold]
    #[inline(never)]
    fn fail(self, cause: oxshmem_base::error::Error) -> ! {
        self.note_unobserved();
        let site = oxshmem_base::site::wrappers::site_of_wrapped_call();
        runtime::fail(&self.at(site.unwrap_or(Site::UNKNOWN)).describe(), &cause)
    }
}

/// Stores a result through a pointer that the caller gave.
///
/// # Safety
/// `place` is null or writable.
pub unsafe fn answer<T>(role: &str, place: *mut T, value: T) -> Result<()> {
    // SAFETY: the caller vouches for a pointer that is not null.
    not_null(role, place).map(|place| unsafe { place.write(value) })
}

/// The bytes in `count` elements. Too many come out as a length that no symmetric object has.
#[inline(always)]
pub fn bytes(count: usize, element: usize) -> usize {
    count.saturating_mul(element)
}

/// [`answer`], for a result that the caller may decline with a null pointer.
///
/// # Safety
/// `place` is null or writable.
pub unsafe fn answer_if_asked<T>(place: *mut T, value: T) {
    if !place.is_null() {
        // SAFETY: the caller vouches for it.
        unsafe { place.write(value) }
    }
}

/// # Safety
/// `first` is null, or points at `len` elements that outlive the slice.
pub unsafe fn array<'a, T>(role: &str, first: *const T, len: usize) -> Result<&'a [T]> {
    if len == 0 {
        return Ok(&[]);
    }
    if !not_null(role, first)?.is_aligned() || bytes(len, size_of::<T>()) > isize::MAX as usize {
        bail!("{role} {first:p} cannot be an array of {len} elements; check its alignment and the count");
    }
    // SAFETY: the caller vouches for the elements.
    Ok(unsafe { std::slice::from_raw_parts(first, len) })
}

/// `count` blocks of `block` elements, at strides in elements. A product that overflows fails the range check.
pub fn shape(
    element: usize,
    [dest_stride, source_stride]: [isize; 2],
    block: usize,
    count: usize,
) -> Strided {
    let in_bytes = |stride: isize| stride.saturating_mul(element as isize);
    Strided {
        block: bytes(block, element),
        count,
        dest_stride: in_bytes(dest_stride),
        source_stride: in_bytes(source_stride),
    }
}

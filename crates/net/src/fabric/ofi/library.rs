//! Loading libfabric, and calling it. It is loaded once and never unloaded: it may have patched `mmap`.

use super::guest;
use crate::{exit, fabric::Version};
use oxshmem_base::error::{Error, Result};
use oxshmem_base::os::{float::DefaultEnvironment, loader, thread_sanitizer::IgnoredAccesses};
use oxshmem_base::{bail, error};
use oxshmem_ofi_sys::*;
use std::ffi::{CStr, CString, c_char, c_int};
use std::sync::OnceLock;

pub const SONAME: &str = "libfabric.so.1";
const OLDEST: Version = Version(FI_MAJOR_VERSION as u32, FI_MINOR_VERSION as u32, 0);

static LOADED: OnceLock<Libfabric> = OnceLock::new();

/// While this lives, the program's floating-point environment is out of libfabric's reach.
#[inline(always)]
pub fn guard() -> impl Sized {
    (DefaultEnvironment::enter(), IgnoredAccesses::begin())
}

/// Calls one of the library's functions, or one in an object's table as the headers' inline functions do.
macro_rules! call {
    ($function:ident($($argument:expr),*)) => {{
        let _guard = super::library::guard();
        super::library::loaded().$function.expect("libfabric has it")($($argument),*)
    }};
    ($object:expr, $($table:ident).+ => $function:ident($($argument:expr),*)) => {{
        let (_guard, object) = (super::library::guard(), $object);
        (*(*object)$(.$table)+).$function.expect("a provider fills its tables")(object.cast() $(, $argument)*)
    }};
}
pub(super) use call;

pub fn loaded() -> &'static Libfabric {
    LOADED.get().expect("libfabric is loaded before it is used")
}

/// `fi_version` would leave out the revision.
pub fn version() -> Version {
    let mut buffer = [0; 64];
    // SAFETY: the call writes a C string that fits, and does not read its data for this type.
    parse_version(&unsafe {
        text(call!(tostr_r(buffer.as_mut_ptr(), buffer.len(), c"".as_ptr().cast(), FI_TYPE_VERSION)))
    })
}

/// It may go on, as in `1.22.0amzn4.0`.
fn parse_version(whole: &str) -> Version {
    let mut numbers =
        whole.split(|letter: char| !letter.is_ascii_digit()).map_while(|number| number.parse().ok()).fuse();
    let mut next = || numbers.next().unwrap_or(0);
    Version(next(), next(), next())
}

/// The version of the interface to ask for. From 1.18 on, `efa` uses RDMA wherever the card has it, and that
/// version changes no structure.
pub fn interface_version() -> u32 {
    let Version(major, minor, _) = version().min(Version(1, 18, 0));
    major << 16 | minor
}

/// Loads `path`, or the system's libfabric.
pub fn load(path: Option<&str>) -> Result<Version> {
    let (path, Version(major, minor, _)) = (path.unwrap_or(SONAME), OLDEST);
    let unusable = |cause: &dyn std::fmt::Display| {
        error!(
            "cannot use libfabric ({cause}); install libfabric {major}.{minor} or later on every node, or set \
             SHMEM_OFI_LIBRARY to the path of its {SONAME}"
        )
    };
    if LOADED.get().is_none() {
        loader::require_dynamic("libfabric")?;
        let name = CString::new(path).map_err(|cause| unusable(&cause))?;
        let _guards = (exit::hold_back(), guard());
        // SAFETY: the library is libfabric, or what the user has named in its place.
        let functions =
            guest::admit(&[], || unsafe { Libfabric::load(&name) }).map_err(|cause| unusable(&cause))?;
        LOADED.get_or_init(|| functions);
    }
    match version() {
        old if old < OLDEST => Err(unusable(&format_args!("{path} is version {old}"))),
        version => Ok(version),
    }
}

/// # Safety
/// `pointer` is null or a C string.
pub unsafe fn text(pointer: *const c_char) -> String {
    if pointer.is_null() {
        return String::new();
    }
    // SAFETY: the caller vouches for it.
    unsafe { CStr::from_ptr(pointer) }.to_string_lossy().into()
}

/// `code` may have either sign.
#[cold]
pub fn fault(code: c_int) -> Error {
    // SAFETY: the call takes any number, and returns a static string.
    error!("{}", unsafe { text(call!(strerror(code.abs()))) })
}

/// The outcome of the call that the manual knows as `name`.
pub fn checked(name: &str, status: c_int) -> Result<()> {
    if status < 0 {
        bail!("{name}: {}", fault(status));
    }
    Ok(())
}

/// The outcome of a call that posts an operation: false if it is to be tried again.
#[inline]
pub fn is_accepted(status: isize) -> Result<bool> {
    match status {
        0 => Ok(true),
        _ if status == -(FI_EAGAIN as isize) => Ok(false),
        _ => Err(fault(status as c_int)),
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::fabric::simulated::fuzz::config())]

    #[test]
    fn fuzzed_endings_leave_a_version_its_numbers(numbers: [u32; 3], ending in "([^0-9][0-9.a-zé]{0,30})?") {
        let version = Version(numbers[0], numbers[1], numbers[2]);
        assert!(parse_version(&format!("{version}{ending}")) == version);
        assert!(parse_version(&ending) == Version::default());
    }
}

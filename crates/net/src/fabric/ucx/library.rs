//! Loading UCX. It is loaded once and never unloaded: it runs a thread and may have patched `mmap`.

use crate::{exit, fabric::Version};
use oxshmem_base::os::{
    environment::with_defaults, float::DefaultEnvironment, thread_sanitizer::IgnoredAccesses,
};
use oxshmem_base::{error, error::Result};
use oxshmem_ucx_sys::{UCP_API_MAJOR, UCP_API_MINOR, Ucp};
use std::ffi::{c_char, c_int, c_uint};
use std::sync::OnceLock;

pub(super) const SONAME: &str = "libucp.so.0";

static LOADED: OnceLock<Ucp> = OnceLock::new();

/// UCX's functions. While this lives, the program's floating-point environment is out of their reach.
pub struct Api {
    _float: DefaultEnvironment,
    _ignored: IgnoredAccesses,
}

impl std::ops::Deref for Api {
    type Target = Ucp;

    #[inline(always)]
    fn deref(&self) -> &Ucp {
        unguarded_api()
    }
}

/// For the calls of one statement, once [`load`] has succeeded.
#[inline(always)]
pub fn api() -> Api {
    Api { _float: DefaultEnvironment::enter(), _ignored: IgnoredAccesses::begin() }
}

/// For frequent calls that only look at a request or unlink it.
#[inline(always)]
pub fn unguarded_api() -> &'static Ucp {
    LOADED.get().expect("UCX is loaded before it is used")
}

pub fn version() -> Version {
    let mut version = Version::default();
    // SAFETY: the call writes three numbers.
    unsafe { (api().ucp_get_version)(&mut version.0, &mut version.1, &mut version.2) };
    version
}

/// What `oshinfo` says about UCX.
pub fn describe(path: Option<&str>) -> String {
    match load(path) {
        Ok(version) => format!("UCX {version}, from {}", path.unwrap_or(SONAME)),
        Err(cause) => format!("not available: {cause}"),
    }
}

/// Loads `path`, or the system's UCX.
pub fn load(path: Option<&str>) -> Result<Version> {
    let path = path.unwrap_or(SONAME);
    let unusable = |cause: &dyn std::fmt::Display| {
        error!(
            "cannot use UCX ({cause}); install UCX {UCP_API_MAJOR}.{UCP_API_MINOR} or later on every node, \
             or set SHMEM_UCX_LIBRARY to the path of its {SONAME}"
        )
    };
    if LOADED.get().is_none() {
        oxshmem_base::os::loader::require_dynamic("UCX")?;
        let _guards = (exit::hold_back(), api());
        // SAFETY: the library is UCX, or what the user has named in its place.
        let open = || unsafe { Ucp::new(path) };
        let functions = with_defaults(&loading_defaults(), open).map_err(|cause| unusable(&cause))?;
        LOADED.get_or_init(|| functions);
        filter_log(path);
    }
    match version() {
        old if old < Version(UCP_API_MAJOR, UCP_API_MINOR, 0) => {
            Err(unusable(&format_args!("{path} is version {old}")))
        }
        version => Ok(version),
    }
}

/// Once the job has ended, peers that vanish are no news, so UCX's errors and warnings are dropped.
fn filter_log(path: &str) {
    /// The start of a `ucs_log_func_t`. It returns whether the next handler is to have the message.
    type Handler = extern "C" fn(*const c_char, c_uint, *const c_char, c_int) -> c_int;
    extern "C" fn handler(
        _file: *const c_char,
        _line: c_uint,
        _function: *const c_char,
        level: c_int,
    ) -> c_int {
        const ERROR_AND_WARNING: [c_int; 2] = [1, 2];
        (!(ERROR_AND_WARNING.contains(&level) && exit::is_under_way())).into()
    }
    // SAFETY: the library is loaded already and stays so. The function of its `libucs` has this signature,
    // and a C function may ignore its last arguments.
    unsafe {
        if let Ok(library) = libloading::Library::new(path)
            && let Ok(push) = library.get::<unsafe extern "C" fn(Handler)>(b"ucs_log_push_handler")
        {
            push(handler);
        }
    }
}

/// Settings that UCX reads as it loads, and only from the environment.
fn loading_defaults() -> Vec<(&'static str, &'static str)> {
    // The program keeps its signal handlers and its standard output.
    let mut wanted = vec![
        ("UCX_HANDLE_ERRORS", "none"),
        ("UCX_ERROR_SIGNALS", ""),
        ("UCX_DEBUG_SIGNO", "0"),
        ("UCX_LOG_FILE", "stderr"),
    ];
    // Memory events patch `mmap` and slow the start. Only caches of pinned memory need them.
    if !has_rdma_device() {
        wanted.push(("UCX_MEM_EVENTS", "n"));
    }
    wanted
}

fn has_rdma_device() -> bool {
    let has_entries = |folder| std::fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some());
    ["/sys/class/infiniband", "/sys/class/gni"].into_iter().any(has_entries)
}

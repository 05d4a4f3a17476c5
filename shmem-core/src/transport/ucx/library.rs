//! Loading UCX. It is loaded once and never unloaded: it runs a thread and may have patched `mmap`.

use crate::error;
use crate::error::Result;
use crate::os::environment::with_defaults;
use oxshmem_ucx_sys::{UCP_API_MAJOR, UCP_API_MINOR, Ucp};
use std::sync::OnceLock;

pub const SONAME: &str = "libucp.so.0";

static LOADED: OnceLock<Ucp> = OnceLock::new();

/// UCX's functions, once [`load`] has succeeded.
#[inline]
pub fn api() -> &'static Ucp {
    LOADED.get().expect("UCX is loaded before it is used")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub [u32; 3]);

impl Version {
    pub fn loaded() -> Self {
        let [mut major, mut minor, mut release] = [0; 3];
        // SAFETY: the call writes three numbers.
        unsafe { (api().ucp_get_version)(&mut major, &mut minor, &mut release) };
        Self([major, minor, release])
    }

    /// UCX's wire protocols change between minor versions.
    pub fn talks_to(self, other: Self) -> bool {
        self.0[..2] == other.0[..2]
    }
}

impl std::fmt::Display for Version {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}.{}.{}", self.0[0], self.0[1], self.0[2])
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
        crate::os::loader::require_dynamic("UCX")?;
        // SAFETY: the library is UCX, or what the user has named in its place.
        let open = || unsafe { Ucp::new(path) };
        let functions = with_defaults(&loading_defaults(), open).map_err(|cause| unusable(&cause))?;
        LOADED.get_or_init(|| functions);
    }
    match Version::loaded() {
        old if old < Version([UCP_API_MAJOR, UCP_API_MINOR, 0]) => {
            Err(unusable(&format_args!("{path} is version {old}")))
        }
        version => Ok(version),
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

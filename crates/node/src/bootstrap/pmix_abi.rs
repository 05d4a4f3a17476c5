//! The few types and functions of the PMIx standard's ABI that start-up needs, loaded at run time.

use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_NOW};
use oxshmem_base::{error, error::Result};
use std::ffi::{CStr, c_char, c_int, c_void};
use std::path::Path;

pub type ReturnCode = c_int;
pub const SUCCESS: ReturnCode = 0;
/// A non-blocking call finished at once, and will not call back.
pub const OPERATION_SUCCEEDED: ReturnCode = -157;
pub const RANK_WILDCARD: u32 = u32::MAX - 1;
pub const RANK_INVALID: u32 = u32::MAX - 3;
pub const SCOPE_GLOBAL: u8 = 3;
pub const BOOL: u16 = 1;
pub const UINT32: u16 = 14;
pub const BYTE_OBJECT: u16 = 27;
pub const JOB_SIZE: &CStr = c"pmix.job.size";
pub const COLLECT_DATA: &CStr = c"pmix.collect";

/// `pmix_proc_t`
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Proc {
    pub namespace: [u8; 256],
    pub rank: u32,
}

/// `pmix_value_t`
#[repr(C)]
pub struct Value {
    pub kind: u16,
    pub data: Data,
}

#[repr(C)]
pub union Data {
    pub flag: bool,
    pub uint32: u32,
    pub bytes: Bytes,
    /// The union's largest member, `pmix_envar_t`.
    size: [usize; 3],
}

/// `pmix_byte_object_t`
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Bytes {
    pub start: *const u8,
    pub len: usize,
}

impl Bytes {
    /// # Safety
    /// It is a live object, and not empty.
    pub unsafe fn to_vec(self) -> Vec<u8> {
        // SAFETY: the caller vouches for it.
        unsafe { std::slice::from_raw_parts(self.start, self.len) }.to_vec()
    }
}

/// `pmix_info_t`
#[repr(C)]
pub struct Info {
    key: [u8; 512],
    flags: u32,
    value: Value,
}

impl Info {
    pub fn flag(name: &CStr, flag: bool) -> Self {
        let mut key = [0; 512];
        key[..name.count_bytes()].copy_from_slice(name.to_bytes());
        Self { key, flags: 0, value: Value { kind: BOOL, data: Data { flag } } }
    }
}

pub type OnDone = unsafe extern "C" fn(ReturnCode, *mut c_void);
pub type OnValue = unsafe extern "C" fn(ReturnCode, *mut Value, *mut c_void);

#[derive(Clone, Copy)]
pub struct Api {
    pub init: unsafe extern "C" fn(*mut Proc, *mut Info, usize) -> ReturnCode,
    pub initialized: unsafe extern "C" fn() -> c_int,
    pub finalize: unsafe extern "C" fn(*const Info, usize) -> ReturnCode,
    pub abort: unsafe extern "C" fn(c_int, *const c_char, *mut Proc, usize) -> ReturnCode,
    pub put: unsafe extern "C" fn(u8, *const c_char, *mut Value) -> ReturnCode,
    pub commit: unsafe extern "C" fn() -> ReturnCode,
    pub fence_nb:
        unsafe extern "C" fn(*const Proc, usize, *const Info, usize, OnDone, *mut c_void) -> ReturnCode,
    pub get:
        unsafe extern "C" fn(*const Proc, *const c_char, *const Info, usize, *mut *mut Value) -> ReturnCode,
    pub get_nb: unsafe extern "C" fn(
        *const Proc,
        *const c_char,
        *const Info,
        usize,
        OnValue,
        *mut c_void,
    ) -> ReturnCode,
    pub error_string: unsafe extern "C" fn(ReturnCode) -> *const c_char,
}

impl Api {
    pub fn load() -> Result<Self> {
        const SONAME: &str = "libpmix.so.2";
        oxshmem_base::os::loader::require_dynamic("PMIx")?;
        let _initialisers = oxshmem_base::os::float::DefaultEnvironment::enter();
        // SAFETY: PMIx's initialisers have no precondition.
        let open = |path: &Path, flags| unsafe { Library::open(Some(path), RTLD_NOW | RTLD_GLOBAL | flags) };
        // An MPI in this process and we must share one copy: the one that is loaded, or else the
        // one beside Open MPI 5's `mpirun`, or else the system's.
        let launchers = std::env::var_os("OMPI_LIBDIR_LOC").map(|folder| Path::new(&folder).join(SONAME));
        let library = open(SONAME.as_ref(), libc::RTLD_NOLOAD)
            .or_else(|cause| launchers.map_or(Err(cause), |path| open(&path, 0)))
            .or_else(|_| open(SONAME.as_ref(), 0));
        library.and_then(Self::from_library).map_err(|cause| {
            error!(
                "the launcher speaks PMIx, whose library cannot be loaded: {cause}; install it (Debian: \
                 libpmix2), or add the directory of the launcher's {SONAME} to LD_LIBRARY_PATH"
            )
        })
    }

    fn from_library(library: Library) -> std::result::Result<Self, libloading::Error> {
        // PMIx runs a thread, so it must never be unloaded.
        let library = std::mem::ManuallyDrop::new(library);
        // SAFETY: each field has the signature that `pmix.h` gives the function.
        unsafe {
            Ok(Self {
                init: *library.get(b"PMIx_Init\0")?,
                initialized: *library.get(b"PMIx_Initialized\0")?,
                finalize: *library.get(b"PMIx_Finalize\0")?,
                abort: *library.get(b"PMIx_Abort\0")?,
                put: *library.get(b"PMIx_Put\0")?,
                commit: *library.get(b"PMIx_Commit\0")?,
                fence_nb: *library.get(b"PMIx_Fence_nb\0")?,
                get: *library.get(b"PMIx_Get\0")?,
                get_nb: *library.get(b"PMIx_Get_nb\0")?,
                error_string: *library.get(b"PMIx_Error_string\0")?,
            })
        }
    }
}

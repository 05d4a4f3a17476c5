//! The parts of libfabric's interface that OxSHMEM uses. [`Libfabric`] loads its few functions at run time.
//! The rest of the interface is inline code in C, which calls through the tables that each object points to.
//!
//! `generate.sh` makes the bindings from the headers of libfabric 1.17. Later versions keep that ABI:
//! their structures only grow at the end, and a function that takes one keeps a symbol for each older layout.

#![allow(non_camel_case_types, non_upper_case_globals, unsafe_op_in_unsafe_fn, clippy::all)]

use libc::iovec;
use std::ffi::{CStr, c_int, c_void};

include!("bindings.rs");

/// Options of `fi_getopt` that came with libfabric 1.18, each a `bool`.
pub const FI_OPT_EFA_EMULATED_READ: c_int = FI_OPT_EFA_RNR_RETRY + 1;
pub const FI_OPT_EFA_EMULATED_WRITE: c_int = FI_OPT_EFA_RNR_RETRY + 2;

/// A structure that a later libfabric may read or write beyond the end that these bindings know.
#[repr(C)]
#[derive(Default)]
pub struct Extensible<T>(pub T, pub [u64; 16]);

/// None of the functions is missing.
pub struct Libfabric {
    pub tostr_r: fi_tostr_r_fn,
    pub strerror: fi_strerror_fn,
    pub getinfo: fi_getinfo_fn,
    pub dupinfo: fi_dupinfo_fn,
    pub freeinfo: fi_freeinfo_fn,
    pub fabric: fi_fabric_fn,
}

impl Libfabric {
    /// Loads the library for good. The error is the loader's message.
    ///
    /// # Safety
    /// `path` names libfabric.
    pub unsafe fn load(path: &CStr) -> Result<Self, String> {
        let found = |address: *mut c_void| match address.is_null() {
            true => Err(CStr::from_ptr(libc::dlerror()).to_string_lossy().into_owned()),
            false => Ok(address),
        };
        let library = found(libc::dlopen(path.as_ptr(), libc::RTLD_NOW | libc::RTLD_LOCAL))?;
        // `dlsym` would give the symbol for the newest layout.
        let symbol = |name: &CStr, abi: &CStr| found(libc::dlvsym(library, name.as_ptr(), abi.as_ptr()));
        use std::mem::transmute;
        Ok(Self {
            tostr_r: transmute(symbol(c"fi_tostr_r", c"FABRIC_1.4")?),
            strerror: transmute(symbol(c"fi_strerror", c"FABRIC_1.0")?),
            getinfo: transmute(symbol(c"fi_getinfo", c"FABRIC_1.3")?),
            dupinfo: transmute(symbol(c"fi_dupinfo", c"FABRIC_1.3")?),
            freeinfo: transmute(symbol(c"fi_freeinfo", c"FABRIC_1.3")?),
            fabric: transmute(symbol(c"fi_fabric", c"FABRIC_1.1")?),
        })
    }
}

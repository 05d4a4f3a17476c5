//! The OxSHMEM runtime.
//!
//! The hidden modules serve the project's own C ABI and tools. They are not an API for users.

#[doc(hidden)]
pub mod bootstrap;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod settings;

/// The library's name and version, as `shmem_info_get_name` reports them.
pub const VENDOR: &str = concat!("OxSHMEM ", env!("CARGO_PKG_VERSION"));

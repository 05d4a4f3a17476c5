//! The OxSHMEM runtime.
//!
//! The hidden modules serve the project's own C ABI and tools. They are not an API for users.

#[doc(hidden)]
pub mod bootstrap;
#[doc(hidden)]
pub mod collective;
#[doc(hidden)]
pub mod context;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod heap;
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod lock;
#[doc(hidden)]
pub mod members;
#[doc(hidden)]
pub mod memory;
#[doc(hidden)]
pub mod observer;
#[doc(hidden)]
pub mod os;
#[doc(hidden)]
pub mod plan;
#[doc(hidden)]
pub mod runtime;
#[doc(hidden)]
pub mod settings;
#[doc(hidden)]
pub mod stream;
#[doc(hidden)]
pub mod team;
#[doc(hidden)]
pub mod transport;

#[cfg(test)]
mod model_check;

/// The library's name and version, as `shmem_info_get_name` reports them.
pub const VENDOR: &str = concat!("OxSHMEM ", env!("CARGO_PKG_VERSION"));

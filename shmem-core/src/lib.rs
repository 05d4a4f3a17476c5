//! OpenSHMEM for Rust: one-sided communication between the processes (PEs) of a job, over shared memory
//! on a node and UCX between nodes.
//!
//! ```
//! use shmem_core::{Result, World};
//!
//! fn main() -> Result<()> {
//!     let world = World::init()?;
//!     let from_left = world.array::<usize>(1)?;
//!     let right = (world.pe() + 1) % world.size();
//!     world.context().at(&from_left[0], right)?.put(world.pe());
//!     world.barrier();
//!     println!("PE {} is right of PE {}", world.pe(), from_left[0].get());
//!     Ok(())
//! }
//! ```
//!
//! `cargo run` makes a job of one PE, and `oshrun -np 4 PROGRAM` one of four. Start at [`World`].
//!
//! Safe code cannot cause undefined behaviour: symmetric memory holds only [`Pod`] data and is never lent
//! as a plain reference, so a race gives a wrong value and nothing worse. A call that is refused returns an
//! [`Error`] and has done nothing. A peer that fails ends the job, with a message.

mod api;

#[doc(hidden)]
pub mod bootstrap;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod collective;
#[doc(hidden)]
pub mod context;
#[doc(hidden)]
pub mod device;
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
pub mod profile;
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

pub use api::*;
pub use bytemuck::Pod;
pub use error::{Error, Result};

/// The library's name and version, as `shmem_info_get_name` reports them.
pub const VENDOR: &str = concat!("OxSHMEM ", env!("CARGO_PKG_VERSION"));

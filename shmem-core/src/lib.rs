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
//! Safe code cannot cause undefined behaviour. Symmetric memory holds only [`Pod`] data and is never lent
//! as a plain reference. The library reaches it only by atomics and by copies that the compiler cannot see
//! into, in collectives and accumulates too. So a race, with a thread or with another PE, gives wrong values
//! in the elements concerned and nothing worse. A call that is refused returns an [`Error`] and has done
//! nothing. A peer that fails ends the job, with a message.
#![cfg_attr(not(feature = "internals"), allow(dead_code, unused_imports))]

mod api;
mod check;
mod device;
mod lock;
mod node;
mod racy;
mod values;

// The C library and the tools use these. They are not part of the API, and change in any release.
#[cfg(feature = "internals")]
pub mod bootstrap;
#[cfg(not(feature = "internals"))]
mod bootstrap;
#[cfg(feature = "internals")]
pub mod collective;
#[cfg(not(feature = "internals"))]
mod collective;
#[cfg(feature = "internals")]
pub mod context;
#[cfg(not(feature = "internals"))]
mod context;
#[cfg(feature = "internals")]
pub mod error;
#[cfg(not(feature = "internals"))]
mod error;
#[cfg(feature = "internals")]
pub mod heap;
#[cfg(not(feature = "internals"))]
mod heap;
#[cfg(feature = "internals")]
pub mod job;
#[cfg(not(feature = "internals"))]
mod job;
#[cfg(feature = "internals")]
pub mod limits;
#[cfg(not(feature = "internals"))]
mod limits;
#[cfg(feature = "internals")]
pub mod members;
#[cfg(not(feature = "internals"))]
mod members;
#[cfg(feature = "internals")]
pub mod memory;
#[cfg(not(feature = "internals"))]
mod memory;
#[cfg(feature = "internals")]
pub mod observer;
#[cfg(not(feature = "internals"))]
mod observer;
#[cfg(feature = "internals")]
pub mod os;
#[cfg(not(feature = "internals"))]
mod os;
#[cfg(feature = "internals")]
pub mod plan;
#[cfg(not(feature = "internals"))]
mod plan;
#[cfg(feature = "internals")]
pub mod profile;
#[cfg(not(feature = "internals"))]
mod profile;
#[cfg(feature = "internals")]
pub mod runtime;
#[cfg(not(feature = "internals"))]
mod runtime;
#[cfg(feature = "internals")]
pub mod settings;
#[cfg(not(feature = "internals"))]
mod settings;
#[cfg(feature = "internals")]
pub mod stream;
#[cfg(not(feature = "internals"))]
mod stream;
#[cfg(feature = "internals")]
pub mod team;
#[cfg(not(feature = "internals"))]
mod team;
#[cfg(feature = "internals")]
pub mod transport;
#[cfg(not(feature = "internals"))]
mod transport;

#[cfg(test)]
mod model_check;

pub use api::*;
pub use bytemuck::Pod;
pub use error::{Error, Result};

/// The library's name and version, as `shmem_info_get_name` reports them.
pub const VENDOR: &str = concat!("OxSHMEM ", env!("CARGO_PKG_VERSION"));

//! OpenSHMEM for Rust: one-sided communication between the processes (PEs) of a job, over shared memory
//! on a node and UCX or libfabric between nodes.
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
//! A call that is refused returns an [`Error`], whose [`kind`](Error::kind) says why, and has done nothing. A
//! peer that fails ends the job, with a message.
//!
//! # Soundness
//!
//! Safe code cannot cause undefined behaviour. That rests on three rules:
//!
//! - Symmetric memory holds only [`Pod`] data, for which any bytes are a value.
//! - It is never lent as a plain reference.
//! - The library reaches it only by atomics and by copies that the compiler cannot see into, in collectives
//!   and accumulates too.
//!
//! So whatever threads and other PEs write there, and in whatever order the PEs call collectives, the worst
//! outcome is a wrong value in the elements concerned. To compute at full speed, keep the data in a `Vec`, and let a
//! [`Halo`] or the other calls that take plain slices move what the other PEs need.
#![deny(missing_docs)]

mod accumulate;
mod allocation;
mod array;
mod call;
mod collective_buffers;
mod collectives;
mod context;
mod device;
mod dropped;
mod element;
mod halo;
mod indexed;
mod lock;
mod mailbox;
mod mapped;
#[cfg(feature = "mpi")]
mod mpi;
mod overlap;
mod plan;
mod region;
mod remote;
mod scope;
mod section;
mod shared;
mod slice_collectives;
mod span;
mod stream;
mod strided;
mod team;
mod uneven;
mod watch;
mod world;

/// Imported by a glob, so that the derives below win even if another crate turns on `bytemuck`'s own.
mod markers {
    pub use bytemuck::{Pod, Zeroable};
}

pub use accumulate::Accumulable;
pub use allocation::{HeapUsage, Place};
pub use array::Array;
pub use collective_buffers::{Dest, Source};
pub use collectives::{Reduction, op};
pub use context::{Context, Signal};
pub use device::DeviceArray;
pub use element::{AtomicInteger, AtomicValue};
pub use halo::{Halo, Shift};
pub use lock::{Lock, LockGuard};
pub use mailbox::{Mailbox, Outbox};
pub use mapped::Mapped;
pub use markers::*;
pub use overlap::{Overlap, Request};
pub use oxshmem_base::VENDOR;
pub use oxshmem_base::error::{Error, ErrorKind, Result};
pub use oxshmem_base::values::{Comparison, Complex};
/// Lets a struct be an element.
///
/// ```
/// use shmem_core::{Pod, World, Zeroable};
///
/// #[derive(Clone, Copy, Pod, Zeroable)]
/// #[repr(C)]
/// struct Particle {
///     position: [f32; 3],
///     id: u32,
/// }
///
/// let world = World::init()?;
/// assert_eq!(world.array::<Particle>(8)?[7].get().id, 0);
/// # Ok::<(), shmem_core::Error>(())
/// ```
///
/// It refuses padding, a field that is not `Pod`, a layout of the compiler's choice, and generics that could pad:
///
/// ```compile_fail,E0080
/// #[derive(Clone, Copy, shmem_core::Pod, shmem_core::Zeroable)]
/// #[repr(C)]
/// struct Padded(u8, u32);
/// ```
///
/// ```compile_fail,E0277
/// #[derive(Clone, Copy, shmem_core::Pod, shmem_core::Zeroable)]
/// #[repr(C)]
/// struct Flag(bool);
/// ```
///
/// ```compile_fail
/// #[derive(Clone, Copy, shmem_core::Pod, shmem_core::Zeroable)]
/// struct Open(u32, u32);
/// ```
///
/// ```compile_fail
/// #[derive(Clone, Copy, shmem_core::Pod, shmem_core::Zeroable)]
/// #[repr(C, packed(2))]
/// struct Tagged<T: Copy>(u8, T);
/// ```
///
pub use oxshmem_derive::Pod;
pub use oxshmem_derive::Zeroable;
pub use plan::{Plan, PlanBuilder};
pub use region::Region;
pub use remote::Remote;
pub use scope::Scope;
pub use section::Section;
pub use shared::Shared;
pub use span::Span;
pub use stream::Stream;
pub use team::Team;
pub use watch::Watch;
pub use world::World;

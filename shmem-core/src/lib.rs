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

// The soundness rests on one invariant: the symmetric heap holds only [`Pod`](bytemuck::Pod) data, safe
// code never gets a plain reference into it, and whatever this API reaches touches it only by atomics or
// through `racy`. So whatever threads and other PEs write there, and in whatever order the PEs call
// collectives, the worst outcome is a wrong value.
#![deny(missing_docs)]

mod accumulate;
mod array;
mod blocks;
mod collectives;
mod context;
mod device;
mod lock;
#[cfg(feature = "mpi")]
mod mpi;
mod region;
mod remote;
mod scope;
mod shared;
mod span;
mod stream;
mod team;
mod world;

pub use accumulate::Accumulable;
pub use array::Array;
pub use bytemuck::Pod;
pub use collectives::{Reduction, op};
pub use context::{Context, Signal};
pub use device::{DeviceArray, Place};
pub use lock::{Lock, LockGuard};
pub use oxshmem_base::VENDOR;
pub use oxshmem_base::error::{Error, Result};
pub use oxshmem_base::values::{Comparison, Complex};
pub use region::Region;
pub use remote::{AtomicInteger, AtomicValue, Remote};
pub use scope::Scope;
pub use shared::Shared;
pub use span::Span;
pub use stream::Stream;
pub use team::Team;
pub use world::World;

use oxshmem_base::call::Entry;
use oxshmem_base::site::Site;
use oxshmem_engine::runtime::{self, Runtime};
use std::ffi::CStr;
use std::fmt::Display;
use std::panic::Location;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The latest world's PE, for errors that may come without a borrow of it. Relaxed: it guards no data.
static PE: AtomicUsize = AtomicUsize::new(usize::MAX);

/// The runtime, for a value that borrows the [`World`]. An empty slice or span is not one: `&[]` is static.
#[inline(always)]
fn runtime<'a>() -> &'a Runtime {
    // SAFETY: the runtime is dropped only once the world has been given up, and so has no borrowers.
    unsafe { runtime::current() }.unwrap_or_else(|| runtime::fail("a call", &runtime::absence()))
}

/// Runs a call whose arguments are known to be good. What can still fail is a peer, which ends the job:
/// the network may hold on to the caller's buffers, so returning would not be sound.
#[inline(always)]
#[track_caller]
fn call<T>(name: &'static CStr, work: impl FnOnce(&Runtime) -> Result<T>) -> T {
    let runtime = runtime();
    runtime.job.observers.call(Entry::new(name, Site::source(Location::caller())), || {
        work(runtime).unwrap_or_else(|cause| runtime::fail(&name.to_string_lossy(), &cause))
    })
}

/// The error for a call that was refused before it did anything.
#[cold]
fn refusal(name: &CStr, cause: impl Display) -> Error {
    let pe = match PE.load(Relaxed) {
        usize::MAX => oxshmem_node::bootstrap::pe_hint(),
        pe => pe,
    };
    oxshmem_base::error!("PE {pe}: {}: {cause}", name.to_string_lossy())
}

/// Checks a PE number against the size of a team.
#[inline(always)]
fn check_pe(name: &CStr, pe: usize, size: usize) -> Result<i32> {
    if pe < size {
        return Ok(pe as i32);
    }
    Err(refusal(name, format_args!("PE {pe} is out of range for {size} PEs; use 0 to {}", size - 1)))
}

#[inline(always)]
fn check_lengths(name: &CStr, dest: usize, needed: usize) -> Result<()> {
    if dest == needed {
        return Ok(());
    }
    Err(refusal(name, format_args!("dest has {dest} elements where {needed} are needed; slice it to fit")))
}

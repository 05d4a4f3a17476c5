//! Named regions for the profiler.

use crate::call::{call, refusal};
use crate::{Context, Result, Team};
use oxshmem_engine::collective::Group;
use std::{ffi::CStr, marker::PhantomData};

/// A named stretch of one thread's time, which lasts until this is dropped. Under `SHMEM_PROFILE` the calls
/// and the time inside it are booked to it. Regions nest, and must end in the reverse order of their starts.
///
/// ```
/// # use shmem_core::*;
/// let world = World::init()?;
/// let team = world.team();
/// let _step = team.region("step")?;
/// {
///     let _packing = world.context().region("pack")?;
/// }
/// team.sync();
/// # Ok::<(), Error>(())
/// ```
///
/// It ends on the thread that began it:
///
/// ```compile_fail,E0277
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let region = world.context().region("pack").unwrap();
/// std::thread::scope(|threads| { threads.spawn(move || drop(region)); });
/// ```
#[must_use = "the region ends when this is dropped"]
pub struct Region<'a> {
    name: &'a str,
    thread: PhantomData<*const ()>,
}

impl<'a> Region<'a> {
    #[inline]
    #[track_caller]
    fn begin(call_name: &'static CStr, name: &'a str, team: Option<&'a Group>) -> Result<Self> {
        call(call_name, |runtime| Ok(runtime.begin_region(name.as_bytes(), team)))
            .map_err(|cause| refusal(call_name, cause))?;
        Ok(Self { name, thread: PhantomData })
    }
}

impl Drop for Region<'_> {
    #[inline]
    fn drop(&mut self) {
        call(c"Region::drop", |runtime| runtime.end_region(self.name.as_bytes()));
    }
}

impl Context<'_> {
    /// Begins a region on this thread. It never waits for other threads or PEs.
    #[inline]
    #[track_caller]
    pub fn region<'a>(&'a self, name: &'a str) -> Result<Region<'a>> {
        Region::begin(c"Context::region", name, None)
    }
}

impl Team<'_> {
    /// Collective: begins a region that all members enter and leave together. Only under
    /// `SHMEM_PROFILE_SYNC` do they wait for each other at its edges.
    #[inline]
    #[track_caller]
    pub fn region<'a>(&'a self, name: &'a str) -> Result<Region<'a>> {
        Region::begin(c"Team::region", name, Some(self.group()))
    }
}

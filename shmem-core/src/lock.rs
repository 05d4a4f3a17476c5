//! Distributed locks.

use crate::call::call;
use crate::shared::address;
use crate::{Array, Result, World};

/// A lock over all PEs, granted in the order of arrival. It is held by the PE, and is not recursive.
///
/// ```
/// # use shmem_core::*;
/// let world = World::init()?;
/// let (mut lock, total) = (world.lock()?, world.array::<f64>(1)?);
/// let guard = lock.lock();
/// let on_pe_0 = world.context().at(&total[0], 0)?;
/// on_pe_0.put(on_pe_0.get() + 0.5);
/// drop(guard);
/// # Ok::<(), Error>(())
/// ```
///
/// ```compile_fail,E0499
/// # use shmem_core::*;
/// let world = World::init().unwrap();
/// let mut lock = world.lock().unwrap();
/// let (first, second) = (lock.lock(), lock.lock());
/// ```
pub struct Lock<'w>(Array<'w, u64>);

/// Holds a [`Lock`]. Its drop completes the default context's operations, then passes the lock on.
#[must_use = "the lock is released when the guard is dropped"]
pub struct LockGuard<'a>(&'a Lock<'a>);

impl World {
    /// Collective: makes a lock. It is freed as an [`Array`] is.
    #[track_caller]
    pub fn lock(&self) -> Result<Lock<'_>> {
        self.array(1).map(Lock)
    }
}

impl Lock<'_> {
    /// Waits for the lock.
    #[track_caller]
    pub fn lock(&mut self) -> LockGuard<'_> {
        call(c"Lock::lock", |runtime| runtime.locks.set(&runtime.context, address(&self.0), None));
        LockGuard(self)
    }

    /// Takes the lock if it is free.
    #[track_caller]
    pub fn try_lock(&mut self) -> Option<LockGuard<'_>> {
        call(c"Lock::try_lock", |runtime| runtime.locks.test(&runtime.context, address(&self.0), None))
            .then(|| LockGuard(self))
    }
}

impl Drop for LockGuard<'_> {
    fn drop(&mut self) {
        call(c"LockGuard::drop", |runtime| runtime.locks.clear(&runtime.context, address(&self.0.0), None));
    }
}

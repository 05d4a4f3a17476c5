//! A process can hold several copies of the library: two installs, or one that is linked into another library.
//! Each would take the process for its own PE.

use oxshmem_base::{bail, error::Result};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Fails if the process maps a symmetric heap before this copy has made one.
pub fn refuse() -> Result<()> {
    // Relaxed: init holds its lock.
    static MAY_HAVE_A_HEAP: AtomicBool = AtomicBool::new(false);
    if MAY_HAVE_A_HEAP.load(Relaxed) {
        return Ok(());
    }
    let maps = std::fs::read("/proc/self/maps").unwrap_or_default();
    if String::from_utf8_lossy(&maps).contains(" /memfd:oxshmem-heap ") {
        bail!(
            Misuse,
            "another copy of OxSHMEM already runs in this process; link each part of the program to the \
             shared library by its name, libshmem.so.1, so that they all use one"
        );
    }
    MAY_HAVE_A_HEAP.store(true, Relaxed);
    Ok(())
}

//! Private memory for a collective to work in.

use std::cell::Cell;

thread_local! {
    /// Kept between calls: the C library gives blocks this large back to the system, at a fault per page.
    static KEPT: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

/// Runs `work` on `len` bytes, which start with any content.
pub fn with_workspace<R>(len: usize, work: impl FnOnce(&mut [u8]) -> R) -> R {
    let mut space = KEPT.try_with(Cell::take).unwrap_or_default();
    space.resize(space.len().max(len), 0);
    let result = work(&mut space[..len]);
    let _ = KEPT.try_with(|kept| kept.set(space));
    result
}

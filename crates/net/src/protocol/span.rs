//! The least range that covers some writes.

use std::ops::Range;

#[derive(Default)]
pub struct Span(Range<u64>);

impl Span {
    /// With `afresh`, the earlier writes no longer count.
    #[inline(always)]
    pub fn widen(&mut self, places: Range<u64>, afresh: bool) {
        self.0 = if afresh { places } else { self.0.start.min(places.start)..self.0.end.max(places.end) };
    }

    pub fn meets(&self, places: Range<u64>) -> bool {
        self.0.start < places.end && places.start < self.0.end
    }
}

//! Keeps a thread that fills a channel's windows from starving the others.
//!
//! Such a thread takes each bit of room the moment that it frees it. So every thread may go a little beyond
//! a full window, to one peer at a time, and may do so again once that much has gone through.

use super::link::Mark;

/// What a thread may issue beyond the windows, as `Link::load` counts it.
const LIMIT: u64 = 256 << 10;

struct Overdraft {
    thread: usize,
    pe: usize,
    /// It is paid off when the link has reached this.
    until: Mark,
    load: u64,
}

#[derive(Default)]
pub struct Overdrafts(Vec<Overdraft>);

impl Overdrafts {
    pub fn allow(&mut self, thread: usize, pe: usize, has_reached: impl Fn(usize, Mark) -> bool) -> bool {
        self.0.retain(|open| !has_reached(open.pe, open.until));
        self.0.iter().all(|open| open.thread != thread || (open.pe == pe && open.load < LIMIT))
    }

    pub fn charge(&mut self, thread: usize, pe: usize, until: Mark, load: u64) {
        match self.0.iter_mut().find(|open| open.thread == thread) {
            Some(open) => (open.until, open.load) = (until, open.load + load),
            None => self.0.push(Overdraft { thread, pe, until, load }),
        }
    }
}

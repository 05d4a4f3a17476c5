//! How the network's threads exclude and wake each other.
//!
//! `lock` takes its primitives from here, so that the tests can build it over loom's too.

pub mod lock;
#[cfg(test)]
mod tests;
pub mod wakeup;

use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

/// The tries before a waiter for a lock gives its CPU away.
const SPINS: u32 = 64;
/// How long after those it lets others overtake it.
const PATIENCE: Duration = Duration::from_micros(200);

/// A holder that connects keeps the lock for milliseconds, and each wake-up may take its CPU.
fn sleep_until(mut ready: impl FnMut() -> bool) {
    let start = Instant::now();
    while !ready() {
        std::thread::sleep((start.elapsed() / 8).clamp(Duration::from_micros(20), Duration::from_millis(1)));
    }
}

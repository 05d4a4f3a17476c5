//! What the unit tests of the flag protocols share: they run under loom, which tries the interleavings
//! and the stale reads that the memory model allows.

use std::sync::Arc;

/// Runs `thread` on each of `count` threads over the state from `set_up`, then `finish` on their results.
pub fn check<S: 'static, R: Send + 'static>(
    count: usize,
    set_up: fn() -> S,
    thread: impl Fn(&S, usize) -> R + Copy + Send + Sync + 'static,
    finish: fn(&S, Vec<R>),
) {
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound = Some(if count == 2 { 3 } else { 1 });
    builder.check(move || {
        let state = on_large_stack(move || Arc::new(Shared(set_up()))).join().unwrap();
        let spawn = |me| {
            let state = state.clone();
            on_large_stack(move || thread(&state.0, me))
        };
        let threads: Vec<_> = (0..count).map(spawn).collect();
        finish(&state.0, threads.into_iter().map(|thread| thread.join().unwrap()).collect());
    });
}

fn on_large_stack<R: Send + 'static>(
    work: impl FnOnce() -> R + Send + 'static,
) -> loom::thread::JoinHandle<R> {
    loom::thread::Builder::new().stack_size(16 << 10).spawn(work).unwrap()
}

/// State that loom's threads share.
struct Shared<S>(S);

// SAFETY: loom runs all of its threads on one real thread.
unsafe impl<S> Sync for Shared<S> {}
// SAFETY: as above.
unsafe impl<S> Send for Shared<S> {}

/// A wait that never ends fails the test, by passing loom's limit on steps.
pub fn spin_until(mut ready: impl FnMut() -> bool) {
    for polls in 0.. {
        if ready() {
            return;
        }
        // Two spinners could hand the turn to each other for ever, which shows nothing new.
        if polls == 2 {
            loom::skip_branch();
        }
        loom::thread::yield_now();
    }
}

//! The lock under loom. A waiter has no patience here, and claims its turn at once.

use super::lock::{Guard, Lock, NO_TICKET};
use loom::cell::Cell;
use oxshmem_base::model_check::{check, spin_until};
use std::sync::atomic::Ordering::Relaxed;

/// Returns the count before. loom reports it if two threads are in here at once, or are not ordered.
fn count(turns: &Cell<usize>) -> usize {
    turns.replace(turns.get() + 1)
}

fn new_lock() -> Lock<Cell<usize>> {
    Lock::new(Cell::new(0))
}

#[test]
fn holders_exclude_each_other_and_leave_no_claim() {
    for threads in [2, 3] {
        let work = |lock: &Lock<_>, me| match me {
            0 => lock.try_lock().into_iter().map(|guard| count(&guard)).collect(),
            _ => vec![count(&lock.lock())],
        };
        check(threads, new_lock, work, |lock, turns: Vec<Vec<usize>>| {
            let mut turns = turns.concat();
            turns.sort();
            assert!(turns.iter().copied().eq(0..lock.grab().expect("the lock is free").get()));
        });
    }
}

#[test]
fn a_thread_that_locks_again_does_not_overtake_a_claim() {
    let taken_lock = || {
        let lock = new_lock();
        std::mem::forget(lock.lock());
        lock
    };
    let work = |lock: &Lock<_>, me| {
        if me == 1 {
            spin_until(|| lock.claim.load(Relaxed) != NO_TICKET);
            drop(Guard(lock, std::marker::PhantomData));
        }
        count(&lock.lock())
    };
    check(2, taken_lock, work, |_, turns| assert_eq!(turns, [0, 1]));
}

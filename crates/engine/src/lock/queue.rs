//! The queue lock of Mellor-Crummey and Scott. Waiters are served in arrival order, and each watches a
//! word of its own, so nobody polls the network.

use oxshmem_base::error::Result;
use oxshmem_node::operands::{Atomic, AtomicOp};

/// A waiter's entry in the queue. The mark tells it from whatever number the lock word started with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct QueueTicket(u64);

impl QueueTicket {
    const MARK: u64 = 0x4c4b << 48;

    pub fn new(pe: usize, entry: usize) -> Self {
        Self(Self::MARK | (pe as u64) << 24 | entry as u64)
    }

    pub fn in_word(word: u64) -> Option<Self> {
        (word >> 48 == Self::MARK >> 48).then_some(Self(word))
    }

    pub fn pe(self) -> usize {
        (self.0 >> 24) as usize & 0xff_ffff
    }

    pub fn entry(self) -> usize {
        self.0 as usize & 0xff_ffff
    }
}

#[derive(Clone, Copy)]
pub enum QueueWord {
    /// The lock itself: the last ticket in the queue.
    Tail,
    /// The ticket behind this one. Zero while the ticket is not in a queue.
    Next(QueueTicket),
    /// Set when the lock passes to this ticket. Zero while the ticket is not in a queue.
    Granted(QueueTicket),
}

/// Atomic access to one lock's words. Reads acquire and writes release.
pub trait Words {
    fn fetch(&self, word: QueueWord, atomic: Atomic) -> Result<u64>;
    fn set(&self, word: QueueWord, value: u64) -> Result<()>;
    /// Waits for a word of this PE's to be set, by `setter` if that is known, and returns it.
    fn await_set(&self, word: QueueWord, setter: Option<usize>) -> Result<u64>;
}

#[inline(always)]
fn replace_tail(words: &impl Words, expected: u64, new: u64) -> Result<u64> {
    words.fetch(QueueWord::Tail, Atomic::compare_swap(expected, new))
}

#[inline(always)]
pub fn acquire(words: &impl Words, me: QueueTicket) -> Result<()> {
    let Some(ahead) = QueueTicket::in_word(words.fetch(QueueWord::Tail, Atomic::wide(AtomicOp::Swap, me.0))?)
    else {
        return Ok(());
    };
    words.set(QueueWord::Next(ahead), me.0)?;
    words.await_set(QueueWord::Granted(me), Some(ahead.pe()))?;
    words.set(QueueWord::Granted(me), 0)
}

pub fn try_acquire(words: &impl Words, me: QueueTicket) -> Result<bool> {
    let mut free = 0;
    loop {
        match replace_tail(words, free, me.0)? {
            found if found == free => return Ok(true),
            found if QueueTicket::in_word(found).is_some() => return Ok(false),
            found => free = found,
        }
    }
}

#[inline(always)]
pub fn release(words: &impl Words, me: QueueTicket) -> Result<()> {
    let mut next = words.fetch(QueueWord::Next(me), Atomic::wide(AtomicOp::Fetch, 0))?;
    if next == 0 {
        let Some(last) = QueueTicket::in_word(replace_tail(words, me.0, 0)?) else {
            oxshmem_base::bail!(
                "the lock was overwritten while this PE held it; use it only through the lock routines"
            );
        };
        if last == me {
            return Ok(());
        }
        next = words.await_set(QueueWord::Next(me), None)?;
    }
    words.set(QueueWord::Granted(QueueTicket(next)), 1)?;
    words.set(QueueWord::Next(me), 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use loom::cell::UnsafeCell;
    use loom::sync::atomic::AtomicU64;
    use loom::sync::atomic::Ordering::{AcqRel, Acquire, Release};
    use oxshmem_base::model_check;

    /// The lock's words with the orderings of `shm::apply`, and a plain counter that the lock guards.
    struct Model {
        tail: AtomicU64,
        entries: [[AtomicU64; 2]; 3],
        counter: UnsafeCell<usize>,
    }

    impl Model {
        fn word(&self, word: QueueWord) -> &AtomicU64 {
            match word {
                QueueWord::Tail => &self.tail,
                QueueWord::Next(ticket) => &self.entries[ticket.pe()][0],
                QueueWord::Granted(ticket) => &self.entries[ticket.pe()][1],
            }
        }

        fn count_and_release(&self, me: QueueTicket) {
            // SAFETY: loom reports it if the lock lets two threads in.
            self.counter.with_mut(|counter| unsafe { *counter += 1 });
            release(self, me).unwrap();
        }
    }

    impl Words for Model {
        fn fetch(&self, word: QueueWord, atomic: Atomic) -> Result<u64> {
            let word = self.word(word);
            Ok(match atomic.op {
                AtomicOp::Fetch => word.load(Acquire),
                AtomicOp::Swap => word.swap(atomic.operand, AcqRel),
                _ => word
                    .compare_exchange(atomic.compare, atomic.operand, AcqRel, Acquire)
                    .unwrap_or_else(|old| old),
            })
        }

        fn set(&self, word: QueueWord, value: u64) -> Result<()> {
            self.word(word).store(value, Release);
            Ok(())
        }

        fn await_set(&self, word: QueueWord, _: Option<usize>) -> Result<u64> {
            let mut value = 0;
            model_check::spin_until(|| {
                value = self.word(word).load(Acquire);
                value != 0
            });
            Ok(value)
        }
    }

    /// `pe` returns how often it held the lock, whose word starts as a number that is not zero.
    fn check(pes: usize, pe: fn(&Model, QueueTicket) -> usize) {
        let set_up = || Model { tail: 9.into(), entries: Default::default(), counter: UnsafeCell::new(0) };
        model_check::check(
            pes,
            set_up,
            move |model, me| pe(model, QueueTicket::new(me, 0)),
            |model, held| {
                // SAFETY: every thread has ended.
                let count = model.counter.with(|counter| unsafe { *counter });
                assert!(count > 0 && count == held.iter().sum() && model.tail.load(Acquire) == 0);
            },
        );
    }

    fn hold(model: &Model, me: QueueTicket) -> usize {
        acquire(model, me).unwrap();
        model.count_and_release(me);
        1
    }

    #[test]
    fn three_waiters_exclude_each_other() {
        check(3, hold);
    }

    #[test]
    fn a_ticket_can_be_used_again_at_once() {
        check(2, |model, me| hold(model, me) + hold(model, me));
    }

    #[test]
    fn a_test_either_takes_the_lock_or_leaves_the_queue_alone() {
        check(2, |model, me| match me.pe() {
            0 => hold(model, me),
            _ => try_acquire(model, me).unwrap().then(|| model.count_and_release(me)).into_iter().count(),
        });
    }
}

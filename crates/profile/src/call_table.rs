//! A thread's rows: one for each call, call site and region, in a table that is quick to search.

use crate::file::Stored;
use oxshmem_base::call::Entry;
use oxshmem_base::profile::format::Calls;
use std::cell::Cell;

const SLOTS: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CallKey {
    pub call: Entry,
    pub region: u64,
}

pub struct CallRow {
    pub key: CallKey,
    pub calls: Stored<Calls>,
    /// The calls up to the next one that is timed, and how many that one stands for.
    pub countdown: Cell<u64>,
    pub weight: Cell<u64>,
    /// Its writes leave no note for a waiter until this tick.
    pub noted_until: Cell<u64>,
    next: Cell<Option<&'static CallRow>>,
}

/// Each slot starts a list, which has the row that was last used first.
pub struct CallTable([Cell<Option<&'static CallRow>>; SLOTS]);

impl CallTable {
    pub const fn new() -> Self {
        Self([const { Cell::new(None) }; SLOTS])
    }

    #[inline(always)]
    fn slot(&self, key: CallKey) -> &Cell<Option<&'static CallRow>> {
        // A site nearly always has one name.
        let mixed =
            (key.call.site.id() as u32 ^ (key.region as u32).rotate_left(16)).wrapping_mul(0x9e37_79b1);
        &self.0[(mixed >> (u32::BITS - SLOTS.ilog2())) as usize]
    }

    #[inline(always)]
    pub fn recent(&self, key: CallKey) -> Option<&'static CallRow> {
        self.slot(key).get().filter(|row| row.key == key)
    }

    pub fn find_or_add(&self, key: CallKey, create: impl FnOnce() -> Stored<Calls>) -> &'static CallRow {
        let first = self.slot(key);
        let mut link = first;
        while let Some(other) = link.get().filter(|row| row.key != key) {
            link = &other.next;
        }
        let row = link.get().inspect(|row| link.set(row.next.get())).unwrap_or_else(|| {
            let (countdown, weight, next) = (1.into(), 1.into(), None.into());
            Box::leak(Box::new(CallRow {
                key,
                calls: create(),
                countdown,
                weight,
                noted_until: 0.into(),
                next,
            }))
        });
        row.next.set(first.replace(Some(row)));
        row
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_that_share_a_slot_stay_apart() {
        let rows = CallTable::new();
        let names = [c"a", c"b", c"c", c"d", c"e"];
        let key =
            |id: usize| CallKey { call: Entry::new(names[id], oxshmem_base::site::Site::UNKNOWN), region: 0 };
        for id in 0..5 {
            rows.find_or_add(key(id), || Stored { id: id as u64, record: Box::leak(Box::default()) });
        }
        for id in [2, 2, 0, 4, 1, 3, 0] {
            assert_eq!(rows.find_or_add(key(id), || unreachable!()).calls.id, id as u64);
            assert_eq!(rows.recent(key(id)).map(|row| row.calls.id), Some(id as u64));
        }
    }
}

//! Waits and tests on this PE's symmetric words.

use crate::element::with_type;
use crate::library::{Family, call_typed};
use crate::numpy::Object;
use crate::operand::{Before, Operand};
use crate::{atomics::choose, memory, session};
use pyo3::prelude::*;

#[derive(Clone, Copy)]
pub enum Look {
    WaitForAll,
    WaitForAny,
    TestAll,
}

/// Its `SHMEM_CMP_`.
pub fn comparison(given: &str) -> PyResult<i32> {
    choose("cmp", given, &["==", "!=", ">", "<=", "<", ">="]).map(|place| place as i32)
}

/// The index that a wait for any finds, or whether a test succeeds. `me` is the world's number for this PE.
pub fn watch(look: Look, words: &Object<'_>, cmp: &str, value: &Object<'_>, me: i32) -> PyResult<usize> {
    static FAMILIES: [Family; 3] =
        [Family::new("T_wait_until_all"), Family::new("T_wait_until_any"), Family::new("T_test_all")];
    let (py, cmp, words) = (value.py(), comparison(cmp)?, Operand::new(words, "words", Before::Nothing)?);
    let routine = FAMILIES[look as usize].routine("a wait or a test", words.element)?;
    memory::check_symmetric(py, &words, me)?;
    words.check_contiguous().and(words.check_aligned())?;
    if words.count == 0 {
        return if let Look::WaitForAny = look {
            words.refuse("is empty, so the wait could not end")
        } else {
            Ok(1)
        };
    }
    let (at, count) = (words.first, words.count);
    with_type!(words.element, T in [Signed i64, Unsigned u64, Signed i32, Unsigned u32, Signed i16, Unsigned u16] => {
        let value: T = value.extract()?;
        macro_rules! call {
            ($result:ty) => {
                // SAFETY: the words are symmetric and aligned, none is excluded, and this is the family's prototype.
                || unsafe { call_typed!(routine, (at => _, count => _, 0 => usize, cmp => _, value => T) -> $result) }
            };
        }
        match look {
            Look::WaitForAll => session::interruptible(py, call!(())).map(|()| 1),
            Look::WaitForAny => session::interruptible(py, call!(usize)),
            // It may yield the CPU.
            Look::TestAll => session::blocking(py, call!(i32)).map(|holds| holds as usize),
        }
    })
}

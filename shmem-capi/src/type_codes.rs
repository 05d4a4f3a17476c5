//! `SHMEMX_TYPE_*` and `SHMEMX_OP_*`: types and operations that a call takes as numbers.

use oxshmem_base::{bail, error::Result};
use oxshmem_engine::context::deferred::Integer;
use oxshmem_engine::fold::{And, Fold, Max, Min, Or, Product, Sum, Xor, bf16, f16};
use std::ffi::c_int;

const FIRST_TYPE: c_int = 1;
/// Apart from the types, so that swapped arguments are noticed.
const FIRST_OP: c_int = 101;
const OPS: usize = 7;

macro_rules! folds {
    (@row $type:ty, [$($operation:ty),+]) => { &[$(Fold::of::<$type, $operation>()),+] };
    ($($type:ty),+; $operations:tt) => { [$(folds!(@row $type, $operations)),+] };
}

/// By type and operation, in the order of their numbers.
const INTEGERS: [&[Fold]; 8] =
    folds!(i8, i16, i32, i64, u8, u16, u32, u64; [Sum, Product, Min, Max, And, Or, Xor]);
const REALS: [&[Fold]; 4] = folds!(f32, f64, f16, bf16; [Sum, Product, Min, Max]);

fn index(code: c_int, first: c_int) -> usize {
    code.wrapping_sub(first) as usize
}

pub fn fold(kind: c_int, op: c_int) -> Result<Fold> {
    let Some(folds) = INTEGERS.iter().chain(&REALS).nth(index(kind, FIRST_TYPE)) else {
        bail!("the type {kind} is not known; use one such as SHMEMX_TYPE_DOUBLE");
    };
    match folds.get(index(op, FIRST_OP)) {
        Some(&fold) => Ok(fold),
        None if index(op, FIRST_OP) < OPS => bail!("a bitwise operation needs integers; use such a type"),
        None => bail!("the operation {op} is not known; use one such as SHMEMX_OP_SUM"),
    }
}

/// The bytes in an element.
pub fn size(kind: c_int) -> Result<usize> {
    fold(kind, FIRST_OP).map(|fold| fold.element)
}

pub fn integer(kind: c_int) -> Result<Integer> {
    match index(kind, FIRST_TYPE) {
        row @ (1..=3 | 5..=7) => Ok(Integer { width: 1 << (row % 4), signed: row < 4 }),
        _ => bail!(
            "the type {kind} cannot be waited on; use integers of 16 to 64 bits, such as SHMEMX_TYPE_INT32"
        ),
    }
}

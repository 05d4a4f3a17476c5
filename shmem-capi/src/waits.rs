//! Waits and tests.

use crate::call::Call;
use oxshmem_base::{binding, error, error::Result, values::Comparison};
use oxshmem_engine::context::watch::{Against, Watch, Watchable, holds_soon};
use oxshmem_engine::runtime;
use std::ffi::c_int;

const CMP_NE: c_int = 1;
/// In the order of the `SHMEM_CMP_` constants.
const COMPARISONS: [Comparison; 6] = {
    use Comparison::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
    [Equal, NotEqual, Greater, LessOrEqual, Less, GreaterOrEqual]
};

#[inline(always)]
pub fn comparison(cmp: c_int) -> Result<Comparison> {
    COMPARISONS
        .get(cmp as usize)
        .copied()
        .ok_or_else(|| error!("cmp {cmp} is not known; use SHMEM_CMP_EQ, _NE, _GT, _GE, _LT or _LE"))
}

#[inline(never)]
fn one<T: Watchable, const BLOCK: bool>(variable: *const T, cmp: c_int, against: T, call: Call) -> bool {
    // SAFETY: the standard forbids a finalize while another call is under way.
    let waiter = unsafe { runtime::current() }.filter(|_| BLOCK).map(|runtime| &*runtime.job);
    COMPARISONS.get(cmp as usize).is_some_and(|&comparison| holds_soon(variable, comparison, against, waiter))
        || one_generally::<T, BLOCK>(variable, cmp, against, call)
}

#[inline(never)]
fn one_generally<T: Watchable, const BLOCK: bool>(
    variable: *const T,
    cmp: c_int,
    against: T,
    call: Call,
) -> bool {
    call.run(|runtime| Watch::one(&runtime.job, variable, comparison(cmp)?, against)?.first(BLOCK)).is_some()
}

/// The arguments that every routine on an array takes.
struct WatchArguments<T> {
    variables: *const T,
    count: usize,
    status: *const c_int,
    cmp: c_int,
    against: Against<T>,
}

impl<T: Watchable> WatchArguments<T> {
    #[inline(always)]
    unsafe fn watch<R: Default>(self, call: Call, look: impl FnOnce(Watch<'_, T>) -> Result<R>) -> R {
        let Self { variables, count, status, cmp, against } = self;
        call.run(|runtime| {
            // SAFETY: the C caller vouches for `status` and the values.
            let watch =
                unsafe { Watch::new(&runtime.job, variables, count, status, comparison(cmp)?, against)? };
            binding::forgive(look(watch))
        })
    }

    #[inline(never)]
    unsafe fn all(self, block: bool, call: Call) -> c_int {
        // SAFETY: the caller vouches for the arrays.
        unsafe { self.watch(call, |watch| watch.all(block)) }.into()
    }

    #[inline(never)]
    unsafe fn any(self, block: bool, call: Call) -> usize {
        // SAFETY: the caller vouches for the arrays.
        unsafe { self.watch(call, |watch| watch.any(block)) }.unwrap_or(usize::MAX)
    }

    #[inline(never)]
    unsafe fn some(self, block: bool, indices: *mut usize, call: Call) -> usize {
        // SAFETY: the caller vouches for the arrays.
        unsafe { self.watch(call, |watch| watch.some(block, indices)) }
    }
}

macro_rules! scalars {
    ($name:literal, $type:ty) => {
        export! {
            ["shmem_", $name, "_wait_until"](variable: *const $type, cmp: c_int, against: $type) {
                one::<_, true>(variable, cmp, against, CALL);
            }
            ["shmem_", $name, "_test"](variable: *const $type, cmp: c_int, against: $type) -> c_int {
                one::<_, false>(variable, cmp, against, CALL).into()
            }
        }
    };
}
for_standard_amo_types!(scalars);
for_types!(scalars: "short" "ushort");

macro_rules! arrays {
    ($name:literal, $type:ty) => {
        arrays!($name, $type, "", $type, Against::One);
        arrays!($name, $type, "_vector", *const $type, Against::Each);
    };
    ($name:literal, $type:ty, $form:literal, $value:ty, $against:path) => {
        export! {
            ["shmem_", $name, "_wait_until_all", $form](variables: *const $type, count: usize, status: *const c_int, cmp: c_int, value: $value) {
                WatchArguments { variables, count, status, cmp, against: $against(value) }.all(true, CALL);
            }
            ["shmem_", $name, "_test_all", $form](variables: *const $type, count: usize, status: *const c_int, cmp: c_int, value: $value) -> c_int {
                WatchArguments { variables, count, status, cmp, against: $against(value) }.all(false, CALL)
            }
        }
        arrays!($name, $type, $form, $value, $against, "_wait_until", true);
        arrays!($name, $type, $form, $value, $against, "_test", false);
    };
    ($name:literal, $type:ty, $form:literal, $value:ty, $against:path, $verb:literal, $block:literal) => {
        export! {
            ["shmem_", $name, $verb, "_any", $form](
                variables: *const $type, count: usize, status: *const c_int, cmp: c_int, value: $value,
            ) -> usize {
                WatchArguments { variables, count, status, cmp, against: $against(value) }.any($block, CALL)
            }
            ["shmem_", $name, $verb, "_some", $form](
                variables: *const $type, count: usize, indices: *mut usize, status: *const c_int, cmp: c_int, value: $value,
            ) -> usize {
                WatchArguments { variables, count, status, cmp, against: $against(value) }.some($block, indices, CALL)
            }
        }
    };
}
for_standard_amo_types!(arrays);
// Beyond the standard, but other libraries have them and programs use them.
for_types!(arrays: "short" "ushort");

macro_rules! deprecated {
    ($name:literal, $type:ty) => {
        export! {
            ["shmem_", $name, "_wait"](variable: *const $type, old: $type) { one::<_, true>(variable, CMP_NE, old, CALL); }
        }
    };
}
for_types!(deprecated: "short" "int" "long" "longlong");

export! {
    ["shmem_wait"](variable: *const i64, old: i64) { one::<_, true>(variable, CMP_NE, old, CALL); }
    ["shmem_wait_until"](variable: *const i64, cmp: c_int, against: i64) { one::<_, true>(variable, cmp, against, CALL); }
}

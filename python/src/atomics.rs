//! Atomic operations on one element.

use crate::element::{Element, with_type};
use crate::library::{Family, call_typed};
use crate::numpy::Object;
use crate::operand::{Before, Operand};
use crate::{memory, session};
use pyo3::{IntoPyObjectExt, exceptions::PyValueError, prelude::*};

/// The place of `given` among `names`.
#[inline]
pub fn choose(role: &str, given: &str, names: &[&str]) -> PyResult<usize> {
    let place = names.iter().position(|name| *name == given);
    place.ok_or_else(|| PyValueError::new_err(format!("{role} is {given:?}; use one of {names:?}")))
}

macro_rules! operations {
    ($($name:literal: $plain:literal $fetching:literal),+) => {
        const NAMES: &[&str] = &[$($name),+];
        static FAMILIES: [[Family; 2]; NAMES.len()] =
            [$([Family::new(concat!("ctx_T_atomic_", $plain)), Family::new(concat!("ctx_T_atomic_", $fetching))]),+];
    };
}
operations!(
    "add": "add" "fetch_add", "set": "set" "swap", "min": "min" "fetch_min", "max": "max" "fetch_max",
    "and": "and" "fetch_and", "or": "or" "fetch_or", "xor": "xor" "fetch_xor"
);

macro_rules! with_atomic_type {
    ($element:expr, $name:ident => $body:expr) => {
        with_type!($element, $name in [Signed i64, Unsigned u64, Signed i32, Unsigned u32, Float f64, Float f32] => $body)
    };
}

/// One element that the world's PE `pe` has.
pub struct Word {
    pub operand: Operand,
    pub pe: i32,
}

impl Word {
    #[inline]
    pub fn new(object: &Object<'_>, role: &'static str, pe: i32) -> PyResult<Self> {
        let operand = Operand::new(object, role, Before::Nothing)?;
        operand.check_writable()?;
        memory::check_symmetric(object.py(), &operand, pe)?;
        operand.check_single()?;
        Ok(Self { operand, pe })
    }

    pub fn signal(object: &Object<'_>, pe: i32) -> PyResult<Self> {
        let word = Self::new(object, "signal", pe)?;
        word.operand.check_element(Element::UINT64).map(|()| word)
    }

    /// Returns the old value if it `fetches`, and else `None`.
    #[inline]
    pub fn update(&self, context: usize, op: &str, value: &Object<'_>, fetches: bool) -> PyResult<Py<PyAny>> {
        let (py, at, pe) = (value.py(), self.operand.first, self.pe);
        let routine =
            FAMILIES[choose("op", op, NAMES)?][usize::from(fetches)].routine(op, self.operand.element)?;
        self.operand.element.check_real(value, "value")?;
        with_atomic_type!(self.operand.element, T => {
            let value: T = value.extract()?;
            // SAFETY: `pe` has the word, which is aligned, and these are the families' prototypes.
            unsafe {
                if fetches {
                    session::one_sided(py, 0, || call_typed!(routine, (context => _, at => _, value => T, pe => _) -> T))?.into_py_any(py)
                } else {
                    session::one_sided(py, 0, || call_typed!(routine, (context => _, at => _, value => T, pe => _))).map(|()| py.None())
                }
            }
        })
    }

    pub fn get(&self, py: Python<'_>, context: usize) -> PyResult<Py<PyAny>> {
        static FAMILY: Family = Family::new("ctx_T_atomic_fetch");
        let (at, pe, routine) =
            (self.operand.first, self.pe, FAMILY.routine("atomic_get", self.operand.element)?);
        with_atomic_type!(self.operand.element, T => {
            // SAFETY: as in `update`.
            session::one_sided(py, 0, || unsafe { call_typed!(routine, (context => _, at => _, pe => _) -> T) })?.into_py_any(py)
        })
    }

    pub fn compare_swap(
        &self,
        context: usize,
        expected: &Object<'_>,
        value: &Object<'_>,
    ) -> PyResult<Py<PyAny>> {
        static FAMILY: Family = Family::new("ctx_T_atomic_compare_swap");
        let (py, at, pe) = (value.py(), self.operand.first, self.pe);
        let routine = FAMILY.routine("compare_swap", self.operand.element)?;
        self.operand.element.check_real(expected, "expected")?;
        self.operand.element.check_real(value, "value")?;
        with_atomic_type!(self.operand.element, T => {
            let (expected, value): (T, T) = (expected.extract()?, value.extract()?);
            // SAFETY: as in `update`.
            let swap = || unsafe { call_typed!(routine, (context => _, at => _, expected => T, value => T, pe => _) -> T) };
            session::one_sided(py, 0, swap)?.into_py_any(py)
        })
    }
}

/// `SHMEM_SIGNAL_SET` or `SHMEM_SIGNAL_ADD`.
pub fn signal_op(op: &str) -> PyResult<i32> {
    choose("op", op, &["set", "add"]).map(|place| place as i32 + 1)
}

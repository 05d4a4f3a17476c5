//! The types of arrays' elements.

use pyo3::types::{PyFloat, PyInt};
use pyo3::{exceptions::PyTypeError, prelude::*};
use std::fmt;

/// The values are DLPack's codes.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    Signed = 0,
    Unsigned = 1,
    Float = 2,
    /// Records, strings and the like, which can only be copied.
    Opaque = 3,
    BFloat = 4,
    Complex = 5,
    Bool = 6,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Element {
    pub kind: Kind,
    pub size: usize,
}

/// C's complex numbers.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Complex<T>(pub T, pub T);

impl Element {
    pub const UINT8: Self = Self { kind: Kind::Unsigned, size: 1 };
    pub const INT32: Self = Self { kind: Kind::Signed, size: 4 };
    pub const INT64: Self = Self { kind: Kind::Signed, size: 8 };
    pub const UINT64: Self = Self { kind: Kind::Unsigned, size: 8 };
    /// How many types have typed routines.
    pub const NAMED: usize = 12;

    /// From a format of the `struct` module.
    #[inline]
    pub fn of_format(format: &[u8], size: usize) -> PyResult<Self> {
        const NATIVE: u8 = if cfg!(target_endian = "little") { b'<' } else { b'>' };
        let bare = if let [b'@' | b'=' | NATIVE, bare @ ..] = format { bare } else { format };
        let kind = match bare {
            [b'b' | b'h' | b'i' | b'l' | b'q' | b'n'] => Kind::Signed,
            [b'B' | b'H' | b'I' | b'L' | b'Q' | b'N'] => Kind::Unsigned,
            [b'e' | b'f' | b'd'] => Kind::Float,
            [b'Z', b'f' | b'd'] => Kind::Complex,
            [b'?'] => Kind::Bool,
            // Colons enclose the names of a record's fields.
            _ if bare.split(|&byte| byte == b':').step_by(2).any(|codes| codes.contains(&b'O')) => {
                return Err(PyTypeError::new_err(OBJECTS));
            }
            _ => Kind::Opaque,
        };
        Ok(Self { kind, size })
    }

    /// From a `numpy.dtype`.
    pub fn of_dtype(dtype: &Bound<'_, PyAny>) -> PyResult<Self> {
        let size = dtype.getattr("itemsize")?.extract()?;
        let kind = match dtype.getattr("char")?.extract()? {
            _ if dtype.getattr("hasobject")?.is_truthy()? => return Err(PyTypeError::new_err(OBJECTS)),
            _ if size == 0 || dtype.getattr("shape")?.is_truthy()? => {
                return Err(PyTypeError::new_err(format!(
                    "{dtype} is not the type of one element with a size"
                )));
            }
            'M' | 'm' => {
                return Err(PyTypeError::new_err("dates and times have no buffer; use int64, and a view"));
            }
            _ if !dtype.getattr("isnative")?.is_truthy()? => Kind::Opaque,
            'F' | 'D' => Kind::Complex,
            code => Self::of_format(&[code as u8], size)?.kind,
        };
        Ok(Self { kind, size })
    }

    /// Its place among those that have typed routines.
    #[inline]
    pub fn index(self) -> Option<usize> {
        let power = self.size.trailing_zeros() as usize;
        match (self.kind, self.size) {
            (Kind::Signed, 1 | 2 | 4 | 8) => Some(power),
            (Kind::Unsigned, 1 | 2 | 4 | 8) => Some(4 + power),
            (Kind::Float, 4 | 8) => Some(6 + power),
            (Kind::Complex, 8 | 16) => Some(7 + power),
            _ => None,
        }
    }

    /// The names that it has in those routines.
    pub fn c_names(self) -> &'static [&'static str] {
        const NAMES: [&[&str]; Element::NAMED] = [
            &["int8"],
            &["int16", "short"],
            &["int32", "int"],
            &["int64", "long"],
            &["uint8"],
            &["uint16", "ushort"],
            &["uint32"],
            &["uint64"],
            &["float"],
            &["double"],
            &["complexf"],
            &["complexd"],
        ];
        self.index().map_or(&[], |index| NAMES[index])
    }

    /// Its `SHMEMX_TYPE_`.
    pub fn code(self) -> Option<i32> {
        match (self.kind, self.size) {
            (Kind::Float, 2) => Some(11),
            (Kind::BFloat, 2) => Some(12),
            (Kind::Complex, _) => None,
            _ => self.index().map(|index| index as i32 + 1),
        }
    }

    /// Whether `value` is one of Python's own numbers, and of no wider kind than this.
    #[inline]
    pub fn plainly_takes(self, value: &Bound<'_, PyAny>) -> bool {
        match self.kind {
            Kind::Signed | Kind::Unsigned => value.is_exact_instance_of::<PyInt>(),
            Kind::Float | Kind::Complex => {
                value.is_exact_instance_of::<PyFloat>() || value.is_exact_instance_of::<PyInt>()
            }
            _ => false,
        }
    }

    /// Before `value` is extracted. That refuses floats as integers, but takes the real part of NumPy's complex numbers.
    #[inline]
    pub fn check_real(self, value: &Bound<'_, PyAny>, role: &str) -> PyResult<()> {
        if self.kind == Kind::Float
            && !self.plainly_takes(value)
            && value.getattr("dtype").and_then(|dtype| dtype.getattr("kind")?.eq("c")).unwrap_or(false)
        {
            return Err(PyTypeError::new_err(format!("{role} holds {value}, where {self} is needed")));
        }
        Ok(())
    }

    pub fn alignment(self) -> usize {
        if self.kind == Kind::Complex { self.size / 2 } else { self.size }
    }
}

const OBJECTS: &str = "Python objects mean nothing on another PE; use an array of numbers or of records";

/// NumPy's name, where it has one.
impl fmt::Display for Element {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stem = match self.kind {
            Kind::Signed => "int",
            Kind::Unsigned => "uint",
            Kind::Float => "float",
            Kind::BFloat => "bfloat",
            Kind::Complex => "complex",
            Kind::Bool => return out.write_str("bool"),
            Kind::Opaque => return write!(out, "an opaque type of {} bytes", self.size),
        };
        write!(out, "{stem}{}", 8 * self.size)
    }
}

/// Evaluates `$body` with `$name` as the Rust type of `$element`, which a `Family` has found among the listed ones.
macro_rules! with_type {
    ($element:expr, $name:ident in [$($kind:ident $type:ty),+] => $body:expr) => {
        match $element {
            $($crate::element::Element { kind: $crate::element::Kind::$kind, size } if size == size_of::<$type>() => {
                type $name = $type;
                $body
            })+
            other => Err(pyo3::exceptions::PyTypeError::new_err(format!("this call does not take elements of {other}"))),
        }
    };
}
pub(crate) use with_type;

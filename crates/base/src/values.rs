//! Plain values that several layers and the Rust API share.

/// A complex number, laid out as in C and Fortran.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Complex<T> {
    /// The real part.
    pub re: T,
    /// The imaginary part.
    pub im: T,
}

// SAFETY: two fields of one type leave no padding, and take any bytes that the type takes.
unsafe impl<T: bytemuck::Zeroable> bytemuck::Zeroable for Complex<T> {}
// SAFETY: as above.
unsafe impl<T: bytemuck::Pod> bytemuck::Pod for Complex<T> {}

/// How a variable must compare with a value.
// Each is the set of outcomes that satisfy it: bit 0 less, bit 1 equal, bit 2 greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Comparison {
    /// `variable < value`
    Less = 0b001,
    /// `variable == value`
    Equal = 0b010,
    /// `variable <= value`
    LessOrEqual = 0b011,
    /// `variable > value`
    Greater = 0b100,
    /// `variable != value`
    NotEqual = 0b101,
    /// `variable >= value`
    GreaterOrEqual = 0b110,
}

impl Comparison {
    #[doc(hidden)]
    #[inline(always)]
    pub fn holds<T: Ord>(self, value: T, against: T) -> bool {
        self as u8 >> (value.cmp(&against) as i8 + 1) & 1 == 1
    }
}

/// Which of the program's threads may call the library, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreadLevel {
    Single,
    Funneled,
    Serialized,
    Multiple,
}

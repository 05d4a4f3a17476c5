//! The codec of everything that one process sends another: packed, little-endian fields.
//!
//! A byte string is its 32-bit length and its bytes. Decoding checks only the form.

/// Where encoded bytes go.
pub trait Sink {
    fn put(&mut self, bytes: &[u8]);
}

impl Sink for Vec<u8> {
    #[inline]
    fn put(&mut self, bytes: &[u8]) {
        self.extend_from_slice(bytes);
    }
}

impl Sink for &mut [u8] {
    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) {
        self.split_off_mut(..bytes.len()).expect("the room was measured").copy_from_slice(bytes);
    }
}

/// Counts the bytes.
impl Sink for usize {
    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) {
        *self += bytes.len();
    }
}

/// Encoded bytes being read. The last byte string may lie apart, in `tail`.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    rest: &'a [u8],
    tail: &'a [u8],
}

impl<'a> Reader<'a> {
    #[inline]
    pub fn new(first: &'a [u8], second: &'a [u8]) -> Self {
        if first.is_empty() { Self { rest: second, tail: first } } else { Self { rest: first, tail: second } }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.rest.len() + self.tail.len()
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn to_vec(self) -> Vec<u8> {
        [self.rest, self.tail].concat()
    }
}

/// A value with an encoding. `read` returns `None` for bytes that are none, or too few.
pub trait Field<'a>: Copy {
    fn write(self, out: &mut impl Sink);
    fn read(from: &mut Reader<'a>) -> Option<Self>;

    #[inline(always)]
    fn size(self) -> usize {
        let mut size = 0;
        self.write(&mut size);
        size
    }

    fn encoded(self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.size());
        self.write(&mut bytes);
        bytes
    }

    /// The value at the start of `bytes`.
    fn decoded(bytes: &'a [u8]) -> Option<Self> {
        Self::read(&mut Reader::new(bytes, &[]))
    }
}

/// Makes the record that ends `encoded`, whose bytes were left empty, claim the `len` that follow.
#[inline(always)]
pub fn claim_bytes(encoded: &mut [u8], len: usize) {
    *encoded.last_chunk_mut().expect("a record of bytes ends in their count") = (len as u32).to_le_bytes();
}

macro_rules! integer_fields {
    ($($integer:ty),*) => {$(
        impl Field<'_> for $integer {
            #[inline(always)]
            fn write(self, out: &mut impl Sink) {
                out.put(&self.to_le_bytes());
            }

            #[inline(always)]
            fn read(from: &mut Reader<'_>) -> Option<Self> {
                let (bytes, rest) = from.rest.split_first_chunk()?;
                from.rest = rest;
                Some(Self::from_le_bytes(*bytes))
            }
        }
    )*};
}
integer_fields!(u8, u32, u64, i32, i64);

/// Words, without a count. Bytes are left out, since they make a byte string.
impl<'a, T: Field<'a> + From<u32>, const N: usize> Field<'a> for [T; N] {
    fn write(self, out: &mut impl Sink) {
        self.into_iter().for_each(|word| word.write(out));
    }

    fn read(from: &mut Reader<'a>) -> Option<Self> {
        let mut words = [T::from(0); N];
        words.iter_mut().try_for_each(|word| T::read(from).map(|read| *word = read)).map(|()| words)
    }
}

impl Field<'_> for bool {
    #[inline]
    fn write(self, out: &mut impl Sink) {
        u8::from(self).write(out);
    }

    #[inline]
    fn read(from: &mut Reader<'_>) -> Option<Self> {
        u8::read(from).filter(|&byte| byte < 2).map(|byte| byte == 1)
    }
}

impl<'a> Field<'a> for &'a [u8] {
    #[inline(always)]
    fn write(self, out: &mut impl Sink) {
        (self.len() as u32).write(out);
        out.put(self);
    }

    #[inline(always)]
    fn read(from: &mut Reader<'a>) -> Option<Self> {
        let len = u32::read(from)? as usize;
        if from.rest.is_empty() { &mut from.tail } else { &mut from.rest }.split_off(..len)
    }
}

/// Encodes a struct as the fields named, in that order.
#[macro_export]
macro_rules! struct_codec {
    ($name:ident $(<$life:lifetime>)? { $($field:tt),* $(,)? }) => {
        impl<'a> $crate::codec::Field<'a> for $name $(<$life>)? {
            #[inline(always)]
            fn write(self, out: &mut impl $crate::codec::Sink) {
                $($crate::codec::Field::write(self.$field, out);)*
            }

            #[inline(always)]
            #[allow(clippy::init_numbered_fields)]
            fn read(from: &mut $crate::codec::Reader<'a>) -> Option<Self> {
                Some(Self { $($field: $crate::codec::Field::read(from)?),* })
            }
        }
    };
}

/// Declares an enum that is encoded as its variant's tag and then that variant's fields.
#[macro_export]
macro_rules! tagged_enum {
    ($(#[$meta:meta])* $vis:vis enum $name:ident $(<$life:lifetime>)?: $tags:ty {
        $($(#[$doc:meta])* $tag:literal => $kind:ident $({ $($field:ident: $type:ty),* })?,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis enum $name $(<$life>)? {
            $($(#[$doc])* $kind $({ $($field: $type),* })?,)*
        }

        impl<'a> $crate::codec::Field<'a> for $name $(<$life>)? {
            #[inline(always)]
            fn write(self, out: &mut impl $crate::codec::Sink) {
                match self {
                    $(Self::$kind $({ $($field),* })? => {
                        <$tags as $crate::codec::Field>::write($tag, out);
                        $($($crate::codec::Field::write($field, out);)*)?
                    })*
                }
            }

            #[inline(always)]
            fn read(from: &mut $crate::codec::Reader<'a>) -> Option<Self> {
                match <$tags as $crate::codec::Field>::read(from)? {
                    $($tag => Some(Self::$kind $({ $($field: $crate::codec::Field::read(from)?),* })?),)*
                    _ => None,
                }
            }
        }
    };
}

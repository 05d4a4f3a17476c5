//! The standard's tables of types. Each macro calls `$family!(TYPENAME, type)` for its rows.

/// C's `long double`, which Rust only moves about.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct LongDouble([u8; 16]);

macro_rules! for_types {
    ($family:ident: $($name:tt)*) => { $(with_type!($family, $name);)* };
}

#[rustfmt::skip]
macro_rules! with_type {
    ($family:ident, "char") => { $family!("char", std::ffi::c_char); };
    ($family:ident, "schar") => { $family!("schar", i8); };
    ($family:ident, "short") => { $family!("short", i16); };
    ($family:ident, "int") => { $family!("int", i32); };
    ($family:ident, "long") => { $family!("long", i64); };
    ($family:ident, "longlong") => { $family!("longlong", i64); };
    ($family:ident, "uchar") => { $family!("uchar", u8); };
    ($family:ident, "ushort") => { $family!("ushort", u16); };
    ($family:ident, "uint") => { $family!("uint", u32); };
    ($family:ident, "ulong") => { $family!("ulong", u64); };
    ($family:ident, "ulonglong") => { $family!("ulonglong", u64); };
    ($family:ident, "int8") => { $family!("int8", i8); };
    ($family:ident, "int16") => { $family!("int16", i16); };
    ($family:ident, "int32") => { $family!("int32", i32); };
    ($family:ident, "int64") => { $family!("int64", i64); };
    ($family:ident, "uint8") => { $family!("uint8", u8); };
    ($family:ident, "uint16") => { $family!("uint16", u16); };
    ($family:ident, "uint32") => { $family!("uint32", u32); };
    ($family:ident, "uint64") => { $family!("uint64", u64); };
    ($family:ident, "size") => { $family!("size", u64); };
    ($family:ident, "ptrdiff") => { $family!("ptrdiff", i64); };
    ($family:ident, "float") => { $family!("float", f32); };
    ($family:ident, "double") => { $family!("double", f64); };
    ($family:ident, "longdouble") => { $family!("longdouble", $crate::types::LongDouble); };
    ($family:ident, "complexf") => { $family!("complexf", oxshmem_base::values::Complex<f32>); };
    ($family:ident, "complexd") => { $family!("complexd", oxshmem_base::values::Complex<f64>); };
}

const _: () = assert!(size_of::<std::ffi::c_long>() == 8 && size_of::<usize>() == 8, "the table is for LP64");

macro_rules! for_bitwise_amo_types {
    ($family:ident) => { for_types!($family: "uint" "ulong" "ulonglong" "int32" "int64" "uint32" "uint64"); };
}

macro_rules! for_standard_amo_types {
    ($family:ident) => {
        for_bitwise_amo_types!($family);
        for_types!($family: "int" "long" "longlong" "size" "ptrdiff");
    };
}

macro_rules! for_extended_amo_types {
    ($family:ident) => {
        for_standard_amo_types!($family);
        for_types!($family: "float" "double");
    };
}

/// The RMA types but `long double`.
macro_rules! for_scalar_types {
    ($family:ident) => {
        for_extended_amo_types!($family);
        for_types!($family: "char" "schar" "short" "uchar" "ushort" "int8" "int16" "uint8" "uint16");
    };
}

macro_rules! for_rma_types {
    ($family:ident) => {
        for_scalar_types!($family);
        for_types!($family: "longdouble");
    };
}

macro_rules! for_bitwise_reduction_types {
    ($family:ident) => {
        for_bitwise_amo_types!($family);
        for_types!($family: "uchar" "ushort" "int8" "int16" "uint8" "uint16" "size");
    };
}

/// Calls `$family!(prefix, suffix, bytes)`: every way to name a transfer's element, as in `long_` `put`
/// and `put` `64`.
macro_rules! for_elements {
    ($family:ident) => {
        macro_rules! typed {
            ($name:literal, $type:ty) => {
                $family!(concat!($name, "_"), "", size_of::<$type>());
            };
        }
        for_rma_types!(typed);
        $family!("", "8", 1);
        $family!("", "16", 2);
        $family!("", "32", 4);
        $family!("", "64", 8);
        $family!("", "128", 16);
    };
}

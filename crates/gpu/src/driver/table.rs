//! Tables of a driver's functions, found by name at run time.

use libloading::Library;
use oxshmem_base::error;
use oxshmem_base::error::{Error, ErrorKind, Result};
use std::ffi::{CStr, c_char, c_int};

/// How a library names its error codes.
#[derive(Clone, Copy)]
pub enum Namer {
    Writes(unsafe extern "C" fn(c_int, *mut *const c_char) -> c_int),
    Returns(unsafe extern "C" fn(c_int) -> *const c_char),
}

/// A call that failed.
#[derive(Clone, Copy)]
pub struct DriverError {
    pub call: &'static str,
    pub code: c_int,
    pub namer: Namer,
}

pub type CallResult<T = ()> = std::result::Result<T, DriverError>;

impl DriverError {
    // CUDA and HIP agree on these.
    pub const OUT_OF_MEMORY: c_int = 2;
    pub const NOT_READY: c_int = 600;
}

impl std::fmt::Display for DriverError {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut name = std::ptr::null();
        // SAFETY: both kinds give a static C string, or null for a code that they do not know.
        let name = unsafe {
            match self.namer {
                Namer::Writes(write) => _ = write(self.code, &mut name),
                Namer::Returns(get) => name = get(self.code),
            }
            if name.is_null() { c"an unknown error" } else { CStr::from_ptr(name) }
        };
        write!(out, "{} failed with {} ({})", self.call, name.to_string_lossy(), self.code)
    }
}

#[doc(hidden)]
impl From<DriverError> for Error {
    fn from(cause: DriverError) -> Self {
        let kind =
            if cause.code == DriverError::OUT_OF_MEMORY { ErrorKind::OutOfMemory } else { ErrorKind::System };
        let fix = "check the device, its memory, and the kernels and streams used before";
        Self::new(kind, format_args!("the GPU driver's {cause}; {fix}"))
    }
}

/// # Safety
/// `F` is the function's type. The library stays loaded.
pub unsafe fn find<F: Copy>(library: &Library, name: &str) -> Result<F> {
    // SAFETY: the caller vouches for the type.
    let found = unsafe { library.get::<F>(name.as_bytes()) };
    found.map(|function| *function).map_err(|_| error!("the GPU driver lacks {name}; install a newer one"))
}

/// Declares a table. Each function returns an error code, and has one name for each `column` of `load`.
/// Each method's contract is the one in the vendor's manual.
macro_rules! functions {
    ($visibility:vis $table:ident { $($method:ident = $names:tt($($argument:ident: $type:ty),*);)* }) => {
        $visibility struct $table {
            namer: $crate::driver::table::Namer,
            $($method: (&'static str, unsafe extern "C" fn($($type),*) -> std::ffi::c_int),)*
        }

        #[allow(clippy::too_many_arguments, clippy::missing_safety_doc)]
        impl $table {
            pub fn load(
                library: &'static libloading::Library,
                column: usize,
                namer: $crate::driver::table::Namer,
            ) -> oxshmem_base::error::Result<Self> {
                use $crate::driver::table::find;
                // SAFETY: the types are those of the vendors' headers, and the library is static.
                unsafe { Ok(Self { namer, $($method: ($names[column], find(library, $names[column])?),)* }) }
            }

            $(pub unsafe fn $method(&self, $($argument: $type),*) -> $crate::driver::table::CallResult {
                let (call, function) = self.$method;
                let _environment = oxshmem_base::os::float::DefaultEnvironment::enter();
                // SAFETY: the caller vouches for the arguments.
                match unsafe { function($($argument),*) } {
                    0 => Ok(()),
                    code => Err($crate::driver::table::DriverError { call, code, namer: self.namer }),
                }
            })*
        }
    };
}
pub(super) use functions;

#[cfg(test)]
mod tests {
    use super::*;

    const FE_INVALID: c_int = 1;
    functions!(Math { raise = ["feraiseexcept"](flags: c_int); is_clear = ["fetestexcept"](flags: c_int); });

    #[test]
    fn a_call_leaves_no_floating_point_flag() {
        // SAFETY: both functions take and return an `int`, and the namer is never called.
        unsafe {
            let library = Box::leak(Box::new(Library::new("libm.so.6").unwrap()));
            let math = Math::load(library, 0, Namer::Returns(find(library, "strerror").unwrap())).unwrap();
            assert!(math.raise(FE_INVALID).is_ok() && math.is_clear(FE_INVALID).is_ok());
        }
    }
}

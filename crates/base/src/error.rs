//! The one error type. Its text gives the cause, the value and the fix; whoever reports it adds the
//! PE and the call.
//!
//! Only the Rust API shows an error's kind, and only of errors that it returns: those of init, and of a new
//! stream or region. Such an error names its kind, as in `bail!(Misuse, "...")`, unless that is `System`.

use std::fmt;

/// Why a call was refused. Its text names the PE, the call, the cause and the fix.
// One word wide, so that a `Result` returns in registers.
#[derive(Clone)]
pub struct Error(Box<(ErrorKind, String)>);

/// The sort of cause that an [`Error`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// There is not enough memory or address space, on the host or on a GPU.
    OutOfMemory,
    /// The call would pass one of the library's limits, such as the number of teams.
    Limit,
    /// The program is at fault: an argument is wrong, or the PEs make different calls.
    Misuse,
    /// A `SHMEM_` variable has a value that is not valid, or that does not suit the job.
    Setting,
    /// The operating system, the launcher, the network or a GPU's driver has failed or is missing.
    System,
}

/// The result of a call that can be refused.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    #[doc(hidden)]
    #[cold]
    #[inline(never)]
    pub fn new(kind: ErrorKind, message: fmt::Arguments<'_>) -> Self {
        Self(Box::new((kind, message.to_string())))
    }

    /// The sort of cause. Programs should test this, since the text may change.
    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.1)
    }
}

/// The same text, since this is what `main` and `unwrap` print.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Error {}

/// Builds an [`Error`] from an optional [`ErrorKind`] and a format string.
#[macro_export]
macro_rules! error {
    ($kind:ident, $($text:tt)*) => {
        $crate::error::Error::new($crate::error::ErrorKind::$kind, format_args!($($text)*))
    };
    ($($text:tt)*) => { $crate::error!(System, $($text)*) };
}

/// Returns what [`error!`] builds.
#[macro_export]
macro_rules! bail {
    ($($text:tt)*) => { return Err($crate::error!($($text)*)) };
}

/// Says what was being tried when a system call failed.
pub trait Doing<T> {
    /// `what` completes the sentence "cannot ...".
    fn doing(self, what: &str) -> Result<T>;
}

impl<T> Doing<T> for std::io::Result<T> {
    fn doing(self, what: &str) -> Result<T> {
        self.map_err(|cause| {
            use ErrorKind::{OutOfMemory, System};
            let (kind, fix) = match cause.raw_os_error() {
                Some(libc::EMFILE | libc::ETOOMANYREFS) => (System, "; raise `ulimit -n`"),
                Some(libc::ENOMEM) => (OutOfMemory, "; raise `ulimit -v` or lower SHMEM_SYMMETRIC_SIZE"),
                // The files that reach this limit are those that back shared memory.
                Some(libc::EFBIG) => (OutOfMemory, "; raise `ulimit -f`"),
                _ => (System, ""),
            };
            Error::new(kind, format_args!("cannot {what}: {cause}{fix}"))
        })
    }
}

/// The line that reports a failure of `call`.
pub fn failure_line(pe: usize, call: &str, cause: &dyn fmt::Display) -> String {
    format!("oxshmem: PE {pe}: {call}: {cause}")
}

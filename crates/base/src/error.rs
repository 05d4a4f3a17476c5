//! The one error type. Its text gives the cause, the value and the fix; whoever reports it adds the
//! PE and the call.

use std::fmt;

/// Why a call was refused. Its text names the PE, the call, the cause and the fix.
// One word wide, so that a `Result` returns in registers.
#[derive(Clone)]
pub struct Error(Box<Message>);

#[derive(Clone)]
struct Message(String);

/// The result of a call that can be refused.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    #[doc(hidden)]
    #[cold]
    #[inline(never)]
    pub fn new(message: fmt::Arguments<'_>) -> Self {
        Self(Box::new(Message(message.to_string())))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.0)
    }
}

/// The same text, since this is what `main` and `unwrap` print.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Error {}

/// Builds an [`Error`] from a format string.
#[doc(hidden)]
#[macro_export]
macro_rules! error {
    ($($text:tt)*) => { $crate::error::Error::new(format_args!($($text)*)) };
}

/// Returns an [`Error`] built from a format string.
#[doc(hidden)]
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
            let fix = match cause.raw_os_error() {
                Some(libc::EMFILE | libc::ETOOMANYREFS) => "; raise `ulimit -n`",
                Some(libc::ENOMEM) => "; raise `ulimit -v` or lower SHMEM_SYMMETRIC_SIZE",
                Some(libc::EFBIG) => "; raise `ulimit -f`",
                _ => "",
            };
            error!("cannot {what}: {cause}{fix}")
        })
    }
}

/// The line that reports a failure of `call`.
pub fn failure_line(pe: usize, call: &str, cause: &dyn fmt::Display) -> String {
    format!("oxshmem: PE {pe}: {call}: {cause}")
}

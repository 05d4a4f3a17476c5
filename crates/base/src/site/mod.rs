//! Call sites, and their way to `file:line`.

mod symbols;
mod tail_calls;
pub mod wrappers;

pub use symbols::{Symbols, source_name, variables_near};

use crate::os::loader::Object;
use object::ReadCache;
use std::ffi::{CStr, OsStr, c_char};
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::panic::Location;
use std::path::{Path, PathBuf};

/// Where the program made a call. It means something only in the process that made it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Site(usize);

/// No address of user space has this bit.
const IS_LOCATION: usize = 1 << 63;
/// Nor the next one.
const IS_TEXT: usize = 3 << 62;

/// A site in a form that another process can describe.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Unknown,
    /// `file:line`.
    Source(String),
    /// A return address, as the executable or library at `module` was linked.
    Code {
        module: PathBuf,
        address: u64,
    },
}

impl Site {
    pub const UNKNOWN: Self = Self(0);

    pub const fn return_address(address: usize) -> Self {
        Self(address & !IS_LOCATION)
    }

    pub fn source(location: &'static Location<'static>) -> Self {
        Self(std::ptr::from_ref(location) as usize | IS_LOCATION)
    }

    /// A place in an interpreted program.
    ///
    /// # Safety
    /// `place` is a static C string, as in `main.py:12`.
    pub unsafe fn text(place: *const c_char) -> Self {
        Self(place as usize | IS_TEXT)
    }

    #[inline(always)]
    pub fn is_text(self) -> bool {
        self.0 & IS_TEXT == IS_TEXT
    }

    /// Equal only for equal sites.
    #[inline(always)]
    pub fn id(self) -> usize {
        self.0
    }

    /// Reads no debug information.
    pub fn origin(self) -> Origin {
        if self.0 & IS_LOCATION == 0 {
            return module_of(self.0).unwrap_or(Origin::Unknown);
        }
        if self.is_text() {
            // SAFETY: only `text` sets both bits, on a static string.
            let place = unsafe { CStr::from_ptr((self.0 & !IS_TEXT) as *const c_char) };
            return Origin::Source(place.to_string_lossy().into_owned());
        }
        // SAFETY: only `source` sets that bit alone, on a static location.
        let location = unsafe { &*((self.0 & !IS_LOCATION) as *const Location<'_>) };
        Origin::Source(format!("{}:{}", location.file(), location.line()))
    }

    /// Where `routine` was called, in words. It is slow: it reads the module each time.
    pub fn describe(self, routine: &str) -> String {
        self.origin().describe(routine)
    }
}

impl Origin {
    pub fn describe(&self, routine: &str) -> String {
        match self {
            Self::Unknown => "an unknown place".into(),
            Self::Source(place) => place.clone(),
            Self::Code { module, address } => Symbols::load(module).describe(*address, routine),
        }
    }
}

fn module_of(address: usize) -> Option<Origin> {
    let (name, address) = Object::find_map(|object, headers| {
        headers.holds(address).then(|| (object.path.to_owned(), address.wrapping_sub(object.bias) as u64))
    })?;
    // The executable has no name here.
    let path = if name.is_empty() { "/proc/self/exe".as_ref() } else { OsStr::from_bytes(name.to_bytes()) };
    Some(Origin::Code { module: std::fs::canonicalize(path).unwrap_or(path.into()), address })
}

type Elf<'a> = object::File<'a, &'a ReadCache<File>>;

/// Only the parts of the file that `read` asks for are read.
fn read_elf<T>(module: &Path, read: impl FnOnce(Elf<'_>) -> Option<T>) -> Option<T> {
    read(object::File::parse(&ReadCache::new(File::open(module).ok()?)).ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kinds_of_site_lead_to_this_file() {
        assert_eq!(Site::source(Location::caller()).describe("f"), format!("{}:{}", file!(), line!()));
        let inside = Site::return_address(module_of as *const () as usize + 1).describe("f");
        assert!(inside.contains(concat!(file!(), ":")) || inside.contains("module_of"), "{inside}");
        assert_eq!(Site::UNKNOWN.origin(), Origin::Unknown);
    }
}

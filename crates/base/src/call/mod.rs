//! The program's calls: the routine, its site, and each thread's latest.

pub mod local;

use crate::site::Site;
use std::ffi::{CStr, c_char};

/// One call that the program made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    name: *const c_char,
    pub site: Site,
}

// SAFETY: the name is a static string.
unsafe impl Send for Entry {}
// SAFETY: as above.
unsafe impl Sync for Entry {}

impl Entry {
    pub const fn new(name: &'static CStr, site: Site) -> Self {
        Self { name: name.as_ptr(), site }
    }

    /// # Safety
    /// `name` is a static C string.
    #[inline(always)]
    pub const unsafe fn from_raw(name: *const c_char, site: Site) -> Self {
        Self { name, site }
    }

    /// The name that the program used.
    pub fn name(self) -> &'static str {
        // SAFETY: both constructors take a static C string.
        unsafe { CStr::from_ptr(self.name) }.to_str().unwrap_or("?")
    }

    /// For a call that is under way on this thread, and that no tool has heard of.
    pub fn past_wrappers(self) -> Self {
        Self { site: self.site.past_wrappers(), ..self }
    }

    /// As in `shmem_long_p at ring.c:12`. It is slow.
    pub fn describe(self) -> String {
        match self.site {
            Site::UNKNOWN => self.name().to_owned(),
            site => format!("{} at {}", self.name(), site.describe(self.name())),
        }
    }

    /// Stands for the name without reading it. One name may have several.
    #[inline(always)]
    pub fn name_id(self) -> usize {
        self.name as usize
    }
}

#[inline(always)]
pub fn note_call_of_thread(call: Entry) {
    local::get().latest_call.set(call);
}

/// This thread's latest call. Without tools or threads, it is not noted here.
#[inline]
pub fn call_of_thread() -> Option<Entry> {
    Some(local::get().latest_call.get()).filter(|call| call.name_id() != 0)
}

//! Whether this process can load libraries.

use crate::bail;
use crate::error::Result;

/// Fails in a `-static` program, where a loaded library would get a second C library and crash in it.
pub fn require_dynamic(library: &str) -> Result<()> {
    // SAFETY: these two entries describe the executable's program headers, which stay mapped.
    let headers = unsafe {
        let first = libc::getauxval(libc::AT_PHDR) as *const libc::Elf64_Phdr;
        std::slice::from_raw_parts(first, libc::getauxval(libc::AT_PHNUM) as usize)
    };
    if headers.iter().all(|header| header.p_type != libc::PT_INTERP) {
        bail!(
            "this job needs {library}, which a program linked with -static cannot load; \
             link without -static (libshmem.a can still be named)"
        );
    }
    Ok(())
}

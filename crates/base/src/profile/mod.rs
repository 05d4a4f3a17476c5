//! What the profiler and `oshprof` share: the names of a profile's files, and their [`format`](mod@format).

pub mod format;

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

pub fn file_of(folder: &Path, pe: usize) -> PathBuf {
    folder.join(format!("pe-{pe}.oxprof"))
}

/// The PEs that have a file in `folder`, in order.
pub fn pes_in(folder: &Path) -> io::Result<Vec<usize>> {
    let pe_of = |name: &OsStr| {
        let digits = name.to_str()?.strip_prefix("pe-")?.strip_suffix(".oxprof")?;
        digits.parse().ok().filter(|pe: &usize| pe.to_string() == digits)
    };
    let mut pes = Vec::new();
    for entry in folder.read_dir()? {
        pes.extend(pe_of(&entry?.file_name()));
    }
    pes.sort_unstable();
    Ok(pes)
}

/// Removes what an earlier job left for PE `first` and above.
pub fn remove_from(folder: &Path, first: usize) -> io::Result<()> {
    let mut stale = pes_in(folder)?.into_iter().filter(|&pe| pe >= first);
    stale.try_for_each(|pe| std::fs::remove_file(file_of(folder, pe)))
}

//! Writes the man pages. The prose comes from docs/ and the prototypes from include/, so the pages hold
//! nothing of their own that could drift.
//!
//! | Source | Pages |
//! |---|---|
//! | A file or section of docs/ whose heading names commands | One in section 1 |
//! | A section of docs/routines/*.md | One in section 3 |
//! | A comment in a header, with the other functions below it | One in section 3 |
//! | A whole file of docs/ | One in section 7 |

mod header;
mod markdown;
mod pages;
mod roff;
mod synopsis;

use pages::Page;
use std::collections::HashSet;
use std::error::Error;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let outcome = match &arguments[..] {
        [checkout, folder] => pages::all(checkout).and_then(|pages| write(&pages, folder)),
        _ => Err("usage: oxshmem-manual CHECKOUT NEW-FOLDER".into()),
    };
    outcome
        .inspect_err(|cause| eprintln!("oxshmem-manual: {cause}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn write(pages: &[Page], folder: &Path) -> Result<()> {
    let mut written = HashSet::new();
    for page in pages {
        let section = folder.join(format!("man{}", page.section));
        fs::create_dir_all(&section)?;
        let file = |name: &str| format!("{name}.{}", page.section);
        let title = file(&page.names[0]);
        if !written.insert(title.clone()) {
            return Err(format!("two pages are named {title}").into());
        }
        fs::write(section.join(&title), page.to_roff())?;
        for alias in page.names.iter().chain(&page.aliases).map(|name| file(name)) {
            if written.insert(alias.clone()) {
                symlink(&title, section.join(alias))?;
            }
        }
    }
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()).into())
}

/// The name without its ending, and the text, of each such file in a folder, in order of name.
fn read_all(folder: &Path, ending: &str) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(|cause| format!("cannot list {}: {cause}", folder.display()))? {
        let entry = entry?;
        if let Some(stem) = entry.file_name().to_string_lossy().strip_suffix(ending) {
            files.push((stem.to_owned(), read(&entry.path())?));
        }
    }
    files.sort();
    Ok(files)
}

//! From an address in a module to the program's own words: a line, a function or a variable.

use super::tail_calls::TailCalls;
use super::{Origin, Site, read_elf};
use object::{Object, ObjectSymbol, SymbolKind};
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The debug information and the symbols of one module, as far as it has them.
pub struct Symbols {
    module: PathBuf,
    loader: Option<addr2line::Loader>,
    tail_calls: OnceCell<Option<TailCalls>>,
}

impl Symbols {
    pub fn load(module: &Path) -> Self {
        // Opening a pipe or a device could block.
        let loader = module.is_file().then(|| addr2line::Loader::new(module).ok()).flatten();
        Self { loader, ..Self::absent(module) }
    }

    /// For a module whose file is no longer the one that ran.
    pub fn absent(module: &Path) -> Self {
        Self { module: module.into(), loader: None, tail_calls: OnceCell::new() }
    }

    fn bare(&self, address: u64) -> String {
        format!("{}+{address:#x}", self.module.file_name().unwrap_or_default().display())
    }

    /// The static variable at `address`, as in `flags+8`.
    pub fn variable(&self, address: u64) -> String {
        let Some(symbol) = self.loader.as_ref().and_then(|loader| loader.find_symbol_info(address)) else {
            return self.bare(address);
        };
        match address - symbol.address() {
            0 => format!("`{}`", source_name(symbol.name())),
            offset => format!("`{}`+{offset}", source_name(symbol.name())),
        }
    }

    /// Where `routine` was called: `file:line`, else `function+0x12`, else `module+0x1234`.
    pub fn describe(&self, return_address: u64, routine: &str) -> String {
        let Some(loader) = &self.loader else { return self.bare(return_address) };
        // A return address may already belong to the next line.
        let line = |after: u64| own_line(loader, after.saturating_sub(1));
        let of_tail_call = || {
            let tail_calls =
                self.tail_calls.get_or_init(|| read_elf(&self.module, TailCalls::load)).as_ref()?;
            let mut lines = tail_calls.jumps_to(routine, return_address).into_iter().map(line);
            let first = lines.next()?;
            lines.all(|other| other == first).then_some(first)?
        };
        let in_function = || {
            let symbol = loader.find_symbol_info(return_address.saturating_sub(1))?;
            Some(format!("{}+{:#x}", source_name(symbol.name()), return_address - symbol.address()))
        };
        let found = line(return_address).map(|line| of_tail_call().unwrap_or(line));
        found.or_else(in_function).unwrap_or_else(|| self.bare(return_address))
    }
}

/// By first address, the end and the symbol of each variable of the module that is loaded at `inside`.
pub fn variables_near(inside: usize) -> Option<BTreeMap<u64, (u64, String)>> {
    let Origin::Code { module, address } = Site::return_address(inside).origin() else { return None };
    let bias = (inside as u64).wrapping_sub(address);
    read_elf(&module, |file| {
        let data = file.symbols().filter(|it| it.kind() == SymbolKind::Data);
        let mut symbols: Vec<_> = data.filter(|it| it.is_definition() && it.size() > 0).collect();
        symbols.sort_by_key(|symbol| symbol.address());
        let mut variables = BTreeMap::<u64, (u64, String)>::new();
        for symbol in symbols {
            let start = symbol.address().wrapping_add(bias);
            let end = start.saturating_add(symbol.size());
            match variables.values_mut().next_back() {
                // Names that share bytes are one object.
                Some((last_end, _)) if start < *last_end => *last_end = end.max(*last_end),
                _ => _ = variables.insert(start, (end, symbol.name().unwrap_or("?").to_owned())),
            }
        }
        Some(variables)
    })
}

/// Of the functions that are inlined at `address`, the innermost that is not in the library's interface.
fn own_line(loader: &addr2line::Loader, address: u64) -> Option<String> {
    let mut frames = loader.find_frames(address).ok()?;
    let lines: Vec<_> = std::iter::from_fn(|| frames.next().ok()?)
        .filter_map(|frame| frame.location.and_then(|at| at.file.zip(at.line)))
        .collect();
    let (file, line) = lines.iter().find(|(file, _)| !is_interface(file)).or(lines.first())?;
    Some(format!("{file}:{line}"))
}

fn is_interface(file: &str) -> bool {
    const FILES: [&str; 6] =
        ["shmem.h", "shmemx.h", "pshmem.h", "shmem-compat.h", "shmemx_mpi.h", "shmem.f90"];
    FILES.iter().any(|name| Path::new(file).ends_with(name))
}

/// A symbol as its source spells it, in C, C++, Rust or gfortran's Fortran.
pub fn source_name(symbol: &str) -> String {
    // Compilers mark copies and a function's static variables, as in `solve.isra.0` and `count.0`.
    let is_rust = symbol.contains("..");
    let symbol =
        symbol.split_once('.').filter(|(name, _)| !name.is_empty() && !is_rust).map_or(symbol, |it| it.0);
    match symbol.strip_prefix("__").and_then(|rest| rest.split_once("_MOD_")) {
        Some((module, name)) => format!("{module}::{name}"),
        // The demanglers would also take a short C name for a type's.
        None if symbol.starts_with("_Z") || symbol.starts_with("_R") => {
            addr2line::demangle_auto(symbol.into(), None).into()
        }
        None => symbol.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_read_as_in_their_source() {
        for (symbol, name) in [
            ("i", "i"),
            ("count.0", "count"),
            ("_ZL4word", "word"),
            ("_ZN4grid4haloE", "grid::halo"),
            ("_ZN4grid4sendEi.isra.0", "grid::send(int)"),
            ("_ZN4heat4GRID17h0123456789abcdefE", "heat::GRID"),
            ("__grid_MOD_halo", "grid::halo"),
            ("_Zbroken", "_Zbroken"),
        ] {
            assert_eq!(source_name(symbol), name);
        }
    }
}

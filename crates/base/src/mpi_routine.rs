//! What a call to an MPI routine tells of the caller.

#[derive(Clone, Copy, PartialEq)]
pub enum Routine {
    Init,
    Initialized,
    Finalize,
    NeedsInit,
}

impl Routine {
    /// `None` for other symbols, and for the other routines that work before `MPI_Init`.
    pub fn named(symbol: &str) -> Option<Self> {
        // Fortran's names are in either case, with underscores or `_f08` after them.
        let name = symbol.to_ascii_lowercase();
        let stem = name.trim_end_matches('_').trim_end_matches("_f08").trim_start_matches('p');
        match stem.strip_prefix("mpi_")? {
            "init" | "init_thread" => Some(Self::Init),
            "initialized" => Some(Self::Initialized),
            "finalize" => Some(Self::Finalize),
            "finalized" | "get_version" | "get_library_version" | "wtime" | "wtick" => None,
            _ => Some(Self::NeedsInit),
        }
    }
}

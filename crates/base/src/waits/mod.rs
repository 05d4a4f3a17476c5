//! The table of waits, as PEs send it and `oshrun` prints it.

pub mod notice;
pub mod row;

pub use row::{Row, list_pes, table};

/// The room for one PE's rows, at the start of the checker's part of the heap.
pub const ROW_BYTES: usize = 4096;

//! What is kept of a record that asks, until its answer has come.

use crate::fabric::Usage;
use oxshmem_node::operands::Strided;

/// Where an answer goes. The blocks of a strided one come end to end.
#[derive(Clone, Copy)]
pub enum Question {
    Bytes {
        dest: *mut u8,
        len: usize,
    },
    Blocks {
        dest: *mut u8,
        shape: Strided,
    },
    /// A word that is not wanted.
    Done,
    Key(Usage),
}

impl Question {
    /// The memory that it and its answer take up, roughly.
    pub fn weight(&self) -> usize {
        64 + match self {
            Self::Bytes { len, .. } => *len,
            Self::Blocks { shape, .. } => shape.bytes(),
            Self::Done | Self::Key(_) => 0,
        }
    }
}

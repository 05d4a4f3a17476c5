//! A program started without a launcher: a job of one PE.

use super::{Bootstrap, Identity, stdio};
use oxshmem_base::error::Result;

pub struct Alone;

impl Bootstrap for Alone {
    fn name(&self) -> &'static str {
        "none"
    }

    fn identity(&self) -> Identity {
        Identity { pe: 0, n_pes: 1, virtual_node: 0 }
    }

    fn fan_in(&self) -> usize {
        usize::MAX
    }

    fn exchange(&self, mine: &[u8], wanted: &[usize]) -> Result<Vec<Vec<u8>>> {
        Ok(vec![mine.to_vec(); wanted.len()])
    }

    fn end_job(&self, _status: i32, message: Option<&str>) {
        stdio::report(message);
    }
}

//! The heap blocks behind arrays.
//!
//! A drop must not wait for other PEs: one that returns early with an error would never get to report
//! it. So a drop only marks its block, and the next collective heap call frees the blocks that every PE
//! has marked. That also keeps the heaps equal if a PE forgets an array, or drops in another order.

use crate::collective::fold::{Fold, Or};
use crate::error::Result;
use crate::runtime::Runtime;
use std::cell::RefCell;
use std::collections::BTreeMap;

/// Whether this PE still holds each block, by address. The addresses are the same on every PE.
#[derive(Default)]
pub struct Blocks(RefCell<BTreeMap<usize, bool>>);

impl Blocks {
    pub fn hold(&self, block: *mut u8) {
        self.0.borrow_mut().insert(block as usize, true);
    }

    pub fn let_go(&self, block: *mut u8) {
        self.0.borrow_mut().insert(block as usize, false);
    }

    pub fn any_let_go(&self) -> bool {
        self.0.borrow().values().any(|&held| !held)
    }

    /// Collective.
    pub fn reclaim(&self, runtime: &Runtime) -> Result<()> {
        let (world, mut blocks) = (runtime.world.group(), self.0.borrow_mut());
        let mut held_anywhere: Vec<u8> = blocks.values().map(|&held| held.into()).collect();
        world.reduce_private(&mut held_anywhere, Fold::of::<u8, Or>())?;
        // This PE's own mark is tested too, in case its peers are in some other collective.
        let unheld =
            blocks.iter().zip(held_anywhere).filter(|&((_, &here), anywhere)| !here && anywhere == 0);
        for block in unheld.map(|((&block, _), _)| block).collect::<Vec<_>>() {
            blocks.remove(&block);
            runtime.heap.free(world, block as *mut u8)?;
        }
        Ok(())
    }
}

//! `batches` and `formats` test one link by hand. `jobs` runs the whole protocol for several PEs over the
//! simulated fabric, and `one_sided` does so with programs that make no further call.

mod batches;
mod cluster;
mod formats;
mod jobs;
mod one_sided;

use oxshmem_base::os::mapping::{Mapping, memory_file};
use oxshmem_base::partition::Partition;
use oxshmem_node::memory::{Memory, layout::Layout};
use oxshmem_node::node_shared::NodeShared;
use std::sync::Arc;

/// A PE that is alone on its node, with a heap of `size` bytes.
fn lone_pe(me: usize, n_pes: usize, size: usize) -> (Arc<Memory>, NodeShared) {
    let heap = Mapping::new(&memory_file(c"test", size).unwrap(), size).unwrap();
    let mut layout = Layout::choose(None, 1 << 40, 1 << 30).unwrap();
    (layout.world, layout.teams, layout.checker) = (0..size, size..size, 0..0);
    let node_shared = NodeShared::join(NodeShared::create_file(1).unwrap(), 1, 0).unwrap();
    (Arc::new(Memory::new(me, Partition::by_label([(0, n_pes)]).0, layout, heap).unwrap()), node_shared)
}

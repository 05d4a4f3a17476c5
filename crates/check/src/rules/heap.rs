//! The heap's collectives, and the blocks that they make and free.

use super::agreement::Order;
use super::call_signature::CallSignature;
use crate::footprint::Footprint;
use crate::state::State;
use crate::{Checker, current_call};
use oxshmem_base::{bail, error::Result};
use oxshmem_engine::collective::Group;
use oxshmem_engine::observer::HeapCall;
use oxshmem_node::memory::Access;
use std::cell::Cell;

thread_local! {
    /// The size of the block that this thread's allocation is about to get.
    static GRANTED: Cell<usize> = const { Cell::new(0) };
}

/// A team's allocation is collective even for a member that asks for nothing.
fn is_collective(call: HeapCall) -> bool {
    call.synchronizes() || matches!(call, HeapCall::Allocate { .. }) && is_for_team()
}

fn is_for_team() -> bool {
    current_call().name().starts_with("shmemx_team")
}

impl Checker {
    pub(crate) fn heap_call(&self, group: &Group, call: HeapCall) -> Result<()> {
        let standard = self.with(|state| Ok(state.traits().standard))?;
        let signature = CallSignature::of_heap_call(call, standard);
        if let HeapCall::Allocate { alignment, .. } = call
            && (!alignment.is_power_of_two() || alignment < size_of::<usize>())
            && ["shmem_align", "shmemalign"].contains(&current_call().name())
        {
            bail!(
                "the alignment {alignment} is not a power of two and a multiple of sizeof(void *); use one such as 64"
            );
        }
        match call {
            _ if !is_collective(call) => Ok(()),
            HeapCall::Allocate { size, .. } => {
                self.agree(group, &signature, Order::Barrier, |_| Ok(()))?;
                GRANTED.set(if standard { size } else { group.agree_on_max([size as u64])?[0] as usize });
                Ok(())
            }
            HeapCall::Free { block } | HeapCall::Reallocate { block, .. } => {
                self.agree(group, &signature, Order::Barrier, |_| Ok(()))?;
                // What is still on its way to the block races with its end.
                self.agree(group, &signature, Order::Last, |state| {
                    state.collectives.remove(&group.id());
                    let Some(block) = state.objects.block(block as u64) else { return Ok(()) };
                    let bytes = Footprint::contiguous(block.start, (block.end - block.start) as usize);
                    state.log_own(&[(bytes, Access::Write)])
                })
            }
        }
    }

    pub(crate) fn after_heap_call(&self, group: &Group, call: HeapCall, address: u64) -> Result<()> {
        self.note(|state| state.after_heap_call(group, call, address))?;
        if address == 0 || !matches!(call, HeapCall::Allocate { .. }) || !is_for_team() {
            return Ok(());
        }
        // Another thread may have freed these bytes since the members joined their clocks.
        self.agree(group, &CallSignature::new("allocated", &[]), Order::Full, |_| Ok(()))?;
        self.note(|state| _ = state.collectives.remove(&group.id()))
    }
}

impl State {
    fn after_heap_call(&mut self, group: &Group, call: HeapCall, address: u64) {
        if !is_collective(call) {
            return;
        }
        self.collectives.remove(&group.id());
        let (old, size) = match call {
            HeapCall::Allocate { .. } => (None, GRANTED.get()),
            // A failed one leaves the block as it was.
            HeapCall::Reallocate { block, size } => ((address != 0 || size == 0).then_some(block), size),
            HeapCall::Free { block } => (Some(block), 0),
        };
        old.inspect(|&block| self.objects.freed(block as u64, self.caller));
        if address != 0 {
            let owners = (group.size() < self.job().n_pes).then(|| group.members());
            self.objects.allocated(address, size, self.caller, owners);
        }
    }
}

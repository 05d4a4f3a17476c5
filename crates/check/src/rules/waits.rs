//! Waits and tests: their arrays, and what their outcome proves.

use crate::footprint::Footprint;
use crate::state::State;
use oxshmem_base::bail;
use oxshmem_base::error::Result;
use oxshmem_engine::observer::{Looking, WaitEvent};
use oxshmem_node::memory::Access;

impl State {
    pub fn before_wait(&mut self, wait: WaitEvent) -> Result<()> {
        let array = |start: *const u8, width| {
            Footprint::at(start, if start.is_null() { 0 } else { wait.count * width })
        };
        let variables = array(wait.variables, wait.width);
        self.inside("ivar", variables)?;
        if wait.excluded.is_null() && !matches!(wait.looking, Looking::Some(_)) {
            return Ok(());
        }
        let indices =
            if let Looking::Some(indices) = wait.looking { indices.cast() } else { std::ptr::null_mut() };
        let indices = ("indices", array(indices, size_of::<usize>()));
        let (status, variables) =
            (("status", array(wait.excluded.cast(), size_of::<i32>())), ("ivars", variables));
        let values = ("cmp_values", array(wait.values, wait.width));
        for ((one, bytes), (other, others)) in
            [(indices, variables), (indices, status), (indices, values), (status, variables)]
        {
            if bytes.overlap(&others).is_some() {
                bail!("{one} overlaps {other}; give each an array of its own, of {} elements", wait.count);
            }
        }
        Ok(())
    }

    pub fn after_wait(&mut self, wait: WaitEvent, outcome: u64) -> Result<()> {
        self.heard_from_peer();
        let first = self.job().memory.find(wait.variables, wait.count * wait.width, Access::Write);
        let Some((first, recorder)) = first.zip(self.recorder()) else { return Ok(()) };
        let mut saw = |index: usize| recorder.watched(first.plus(index * wait.width).place().0);
        // SAFETY: the library has just read `excluded`, and written `indices`, for as many elements.
        unsafe {
            match wait.looking {
                // A test that fails tells the program as much as one that succeeds.
                Looking::All if outcome == 1 || wait.count == 1 => (0..wait.count)
                    .filter(|&index| wait.excluded.is_null() || *wait.excluded.add(index) == 0)
                    .try_for_each(saw),
                Looking::Any if outcome != u64::MAX => saw(outcome as usize),
                Looking::Some(indices) => (0..outcome as usize).try_for_each(|slot| saw(*indices.add(slot))),
                Looking::All | Looking::Any => Ok(()),
            }
        }
    }
}

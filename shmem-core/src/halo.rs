//! Ghost cells for grids in private memory.
//!
//! Invariant: no other PE can name the grid. Only its edges pass through symmetric memory, so the program has plain
//! slices whatever the others do.

use crate::call::{call, misuse, runtime};
use crate::section::Pairing;
use crate::shared::elements;
use crate::{Array, Comparison, Pod, Result, Section, Shared, Signal, World};
use oxshmem_node::shm;
use std::ffi::CStr;

/// One direction of a [`Halo`], as this PE sees it. PE numbers are the world's, and `None` is the edge of the domain.
#[derive(Clone, Debug)]
pub struct Shift {
    /// The cells that go to the PE `to`.
    pub send: Section,
    /// The PE whose `from` in this shift is this one.
    pub to: Option<usize>,
    /// The cells that come from the PE `from`.
    pub receive: Section,
    /// The PE whose `to` in this shift is this one.
    pub from: Option<usize>,
}

/// Fills the ghost cells of a grid that is an ordinary `Vec` or slice, so that a stencil runs at full speed. A PE
/// waits only for its neighbours. It is freed as an [`Array`] is.
///
/// ```
/// # use shmem_core::*;
/// let world = World::init()?;
/// let (me, pes) = (world.pe(), world.size());
/// let (left, right) = (Some((me + pes - 1) % pes), Some((me + 1) % pes));
/// // A ring: three cells on each PE, and a ghost at each end.
/// let mut halo = world.halo(&[
///     Shift { send: (1..2).into(), to: left, receive: (4..5).into(), from: right },
///     Shift { send: (3..4).into(), to: right, receive: (0..1).into(), from: left },
/// ])?;
/// let mut cells = vec![0.0, 1.0, 2.0, 3.0, 0.0];
/// halo.exchange(&mut cells)?;
/// assert_eq!(cells, [3.0, 1.0, 2.0, 3.0, 1.0]);
/// # Ok::<(), Error>(())
/// ```
pub struct Halo<'w, T> {
    world: &'w World,
    links: Vec<Link>,
    /// Two slots for each shift, which steps use by turns: a neighbour may be one step ahead.
    slots: Array<'w, T>,
    /// For each slot, the latest step that filled it here, and the latest that emptied it on the PE that it goes to.
    steps: Array<'w, u64>,
    /// The number of receives so far.
    step: u64,
    has_sent: bool,
}

struct Link {
    shift: Shift,
    /// Where its slots start, and the length of each.
    slots: (usize, usize),
    /// Word that a slot is empty is needed only between PEs that send one way. Otherwise the receiver's own send of
    /// the next step shows it.
    awaits_receipts: bool,
    sends_receipts: bool,
}

const FILLED: usize = 0;
const EMPTIED: usize = 1;

impl World {
    /// Collective: a halo with one shift for each direction, which every PE lists in the same order. The PEs' grids may
    /// differ in shape. Every PE gets an error if a sender and its receiver disagree on each other or on the length.
    #[track_caller]
    pub fn halo<T: Pod>(&self, shifts: &[Shift]) -> Result<Halo<'_, T>> {
        const NAME: &CStr = c"World::halo";
        let team = self.team();
        if call(NAME, |_| team.gather(shifts.len())).iter().any(|&count| count != shifts.len()) {
            return Err(misuse(
                NAME,
                "the PEs list different numbers of shifts; list every direction on each",
            ));
        }
        let (mut links, mut total) = (Vec::new(), 0usize);
        for (index, shift) in shifts.iter().enumerate() {
            let end = |pe: Option<usize>, cells: &Section| pe.map_or([0; 3], |pe| [1, pe, cells.len()]);
            let all =
                call(NAME, |_| team.gather([end(shift.to, &shift.send), end(shift.from, &shift.receive)]));
            let longest = longest_if_matched(&all).map_err(|pe| {
                let fix = "make each `to` and `from` name each other, with sections of one length";
                misuse(NAME, format_args!("shift {index} of PE {pe} does not match its neighbour's; {fix}"))
            })?;
            links.push(Link {
                shift: shift.clone(),
                slots: (total, longest),
                awaits_receipts: shifts.iter().all(|other| other.from != shift.to),
                sends_receipts: shifts.iter().all(|other| other.to != shift.from),
            });
            total = total.saturating_add(longest.saturating_mul(2));
        }
        let (slots, steps) = (self.array(total)?, self.array(4 * shifts.len())?);
        Ok(Halo { world: self, links, slots, steps, step: 0, has_sent: false })
    }
}

/// Each PE gives the two ends of a shift, as whether it has a neighbour, which, and the length. The error is a PE
/// whose neighbour disagrees.
fn longest_if_matched(all: &[[[usize; 3]; 2]]) -> std::result::Result<usize, usize> {
    let mut longest = 0;
    for (pe, ends) in all.iter().enumerate() {
        for (side, &[exists, other, len]) in ends.iter().enumerate() {
            if exists != 0 && all.get(other).is_none_or(|theirs| theirs[1 - side] != [1, pe, len]) {
                return Err(pe);
            }
            longest = longest.max(len);
        }
    }
    Ok(longest)
}

impl<T: Pod> Halo<'_, T> {
    /// [`send`](Self::send), then [`receive`](Self::receive). Every PE exchanges equally often.
    #[track_caller]
    pub fn exchange(&mut self, grid: &mut [T]) -> Result<()> {
        self.check(c"Halo::exchange", grid.len(), false)?;
        self.send(grid)?;
        self.receive(grid)
    }

    /// Sends the edges of `grid`. The cells that need no ghosts can then be computed before the receive.
    #[track_caller]
    pub fn send(&mut self, grid: &[T]) -> Result<()> {
        const NAME: &CStr = c"Halo::send";
        self.check(NAME, grid.len(), false)?;
        let (context, step) = (self.world.context(), self.step + 1);
        for (index, link) in self.links.iter().enumerate() {
            let Shift { ref send, to: Some(pe), .. } = link.shift else { continue };
            let (slot, words) = self.slot(index, send.len());
            if link.awaits_receipts && step > 2 {
                words[EMPTIED].wait_until(Comparison::Equal, step - 2);
            }
            if let Some(range) = send.as_range() {
                context.put_signal(slot, &grid[range], &words[FILLED], Signal::Set(step), pe)?;
            } else {
                context.put_section(slot, &(0..slot.len()).into(), grid, send, pe)?;
                context.fence();
                context.at(&words[FILLED], pe)?.store(step);
            }
        }
        self.has_sent = true;
        flush(NAME);
        Ok(())
    }

    /// Waits for the neighbours' edges, and writes them to the ghost cells of `grid`.
    #[track_caller]
    pub fn receive(&mut self, grid: &mut [T]) -> Result<()> {
        const NAME: &CStr = c"Halo::receive";
        self.check(NAME, grid.len(), true)?;
        let (context, step) = (self.world.context(), self.step + 1);
        for (index, link) in self.links.iter().enumerate() {
            let Shift { ref receive, from: Some(pe), .. } = link.shift else { continue };
            let (slot, words) = self.slot(index, receive.len());
            words[FILLED].wait_until(Comparison::Equal, step);
            let pairing = Pairing::new(NAME, (grid, receive), (elements(slot), &(0..slot.len()).into()))?;
            pairing.each_row(|dest, source, row| {
                // SAFETY: each side is inside its slice, and the copy bears a race.
                unsafe { shm::copy_strided(dest, source, row) };
                Ok(())
            })?;
            if link.sends_receipts {
                context.fence();
                context.at(&words[EMPTIED], pe)?.store(step);
                flush(NAME);
            }
        }
        (self.step, self.has_sent) = (step, false);
        Ok(())
    }

    /// The start of this step's slot for a shift, and its two words.
    fn slot(&self, index: usize, len: usize) -> (&[Shared<T>], &[Shared<u64>]) {
        let (turn, (first, each)) = (self.step as usize % 2, self.links[index].slots);
        (&self.slots[first + turn * each..][..len], &self.steps[4 * index + 2 * turn..][..2])
    }

    fn check(&self, name: &CStr, len: usize, has_sent: bool) -> Result<()> {
        if self.has_sent != has_sent {
            return Err(misuse(
                name,
                "it is not this call's turn; send and receive by turns, and send first",
            ));
        }
        let ends = self
            .links
            .iter()
            .flat_map(|Link { shift, .. }| [(shift.to, &shift.send), (shift.from, &shift.receive)]);
        ends.filter(|(pe, _)| pe.is_some()).try_for_each(|(_, cells)| cells.check(name, "the grid", len))
    }
}

/// Sends what is batched for other nodes, since the program goes on to compute.
#[track_caller]
fn flush(name: &'static CStr) {
    if runtime().job.network.is_some() {
        call(name, |runtime| runtime.job.progress().map(drop));
    }
}

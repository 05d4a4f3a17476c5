//! Asks the owner of a device heap to work on it.

use super::layout::{ATOMIC, GET, PUT, SLOTS, StagedRequest, Staging};
use crate::job::wait::Awaited;
use oxshmem_base::{error::Result, os::locked};
use oxshmem_gpu::{BufferRef, PIECE, Residence};
use oxshmem_node::operands::{Atomic, AtomicOp, Strided, Way};
use oxshmem_node::{memory::Symmetric, shm};

impl Staging<'_> {
    fn ask(self, pe: usize, slot: usize, request: StagedRequest) -> Result<()> {
        let number = self.context.job.me * SLOTS + slot;
        let bit = Atomic::wide(AtomicOp::Or, 1 << (number % 64));
        self.send(pe, self.request(number), request, self.bits(number / 64), bit)
    }

    fn await_answer(self, pe: usize, slot: usize) -> Result<u64> {
        let answer = self.answer(slot);
        // SAFETY: both words are aligned, and in this PE's staging area.
        let apply = |word: Symmetric, op| unsafe { shm::apply(word.here(), Atomic::wide(op, 0)) };
        self.context.job.wait(Awaited::Service(pe), || apply(answer, AtomicOp::Fetch) != 0)?;
        apply(answer, AtomicOp::Set);
        Ok(apply(answer.plus(8), AtomicOp::Fetch))
    }

    pub fn atomic(self, pe: usize, offset: usize, atomic: Atomic) -> Result<u64> {
        let Atomic { op, width, operand, compare } = atomic;
        let (_turn, block, op) = (locked(&self.staging_area.turn), width.into(), op as usize);
        self.ask(
            pe,
            0,
            StagedRequest { kind: ATOMIC, offset, block, count: 1, stride: 0, op, operand, compare },
        )?;
        self.await_answer(pe, 0)
    }

    /// # Safety
    /// `local` is valid for its side of `shape`, and `offset` was checked for the other.
    pub unsafe fn transfer(
        self,
        way: Way,
        pe: usize,
        offset: usize,
        local: BufferRef,
        shape: Strided,
    ) -> Result<()> {
        let _turn = locked(&self.staging_area.turn);
        let buffer = |slot| BufferRef { address: self.slot(slot).here(), residence: Residence::Pinned };
        let mut under_way: [Option<(BufferRef, Strided)>; SLOTS] = [None; SLOTS];
        let retire = |slot, (local, piece): (BufferRef, Strided)| {
            self.await_answer(pe, slot)?;
            match way {
                Way::Put => Ok(()),
                // SAFETY: the owner has filled the slot with the piece, and the caller vouches for `local`.
                Way::Get => unsafe { self.device.copy_stream().copy(local, buffer(slot), piece.unpacking()) },
            }
        };
        let mut slots = (0..SLOTS).cycle();
        for ((to, from, piece), slot) in shape.pieces(PIECE).zip(&mut slots) {
            under_way[slot].take().map_or(Ok(()), |earlier| retire(slot, earlier))?;
            let (kind, far, near, stride) = match way {
                Way::Put => (PUT, to, local.offset(from), piece.dest_stride),
                Way::Get => (GET, from, local.offset(to), piece.source_stride),
            };
            if way == Way::Put {
                // SAFETY: a piece fits a slot, and the caller vouches for `local`.
                unsafe { self.device.copy_stream().copy(buffer(slot), near, piece.packing())? };
            }
            let (offset, Strided { block, count, .. }) = (offset.wrapping_add_signed(far), piece);
            self.ask(pe, slot, StagedRequest { kind, offset, block, count, stride, ..Default::default() })?;
            under_way[slot] = Some((near, piece));
        }
        slots
            .take(SLOTS)
            .try_for_each(|slot| under_way[slot].take().map_or(Ok(()), |last| retire(slot, last)))
    }
}

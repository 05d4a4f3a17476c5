//! Accumulates between nodes: the origin sends the source and the scale, and the target adds.

use super::channel::UcxChannel;
use super::codec::Record;
use super::operations::pieces;
use super::serve::{GARBLED, Refusal, Server};
use crate::{Blocker, Target};
use oxshmem_base::error::Result;
use oxshmem_node::accumulate::{Adder, Scale};
use oxshmem_node::memory::Place;
use oxshmem_node::operands::Strided;
use oxshmem_node::shm;
use oxshmem_node::status::{LAUNCHER_FIRST, PeStatus};
use oxshmem_node::stripes::StripeLock;
use std::time::{Duration, Instant};

const PLACE: usize = size_of::<Place>();

impl UcxChannel {
    /// # Safety
    /// Every block is readable until a ticket is due.
    pub unsafe fn send_accumulate(
        &self,
        to: Target<'_>,
        source: *const u8,
        shape: Strided,
        scale: Scale,
    ) -> Result<()> {
        let (Strided { block, dest_stride, source_stride, .. }, most) = (shape, self.shared.sizes.piece);
        let record = |offset: isize, block: usize| Record::Accumulate {
            place: to.place.plus(offset),
            stride: dest_stride as i64,
            block: block as u32,
            scale,
            data: &[],
        };
        for (done, count) in pieces(shape.count, (most / block).max(1)) {
            let (offset, source) =
                (done as isize * dest_stride, source.wrapping_offset(done as isize * source_stride));
            if count > 1 {
                let packing = Strided { count, dest_stride: block as isize, ..shape };
                // SAFETY: the caller vouches for these blocks, which fill the room that is made for them.
                self.write(to, |link| unsafe {
                    let pack = |room| shm::copy_strided(room, source, packing);
                    link.stream.push_filled(record(offset, block), block * count, pack)
                })?;
                continue;
            }
            // The piece size is a multiple of every element's, so no cut splits one.
            for (done, len) in pieces(block, most) {
                let piece = std::ptr::slice_from_raw_parts(source.wrapping_add(done), len);
                self.write(to, |link| {
                    // SAFETY: the caller vouches for the piece for as long as it may be lent.
                    _ = unsafe { link.stream.push_lending(record(offset + done as isize, len), piece) }
                })?;
            }
        }
        Ok(())
    }

    /// # Safety
    /// As for [`Self::send_accumulate`].
    pub unsafe fn send_accumulate_vector(
        &self,
        pe: usize,
        blocks: &[(Place, *const u8)],
        len: usize,
        scale: Scale,
        blocker: &dyn Blocker,
    ) -> Result<()> {
        for some in blocks.chunks((self.shared.sizes.piece / (PLACE + len)).max(1)) {
            let to = Target { pe, place: some[0].0, blocker };
            let record = Record::AccumulateVector { block: len as u32, scale, data: &[] };
            // SAFETY: the caller vouches for the blocks. With their places they fill the room exactly.
            unsafe {
                if let [(_, source)] = *some {
                    self.send_accumulate(to, source, Strided::single(len), scale)?;
                    continue;
                }
                let pack = |mut room: *mut u8| {
                    for &(place, source) in some {
                        room.cast::<[u8; PLACE]>().write(place.0.to_le_bytes());
                        shm::copy(room.add(PLACE), source, len);
                        room = room.add(PLACE + len);
                    }
                };
                self.write(to, |link| link.stream.push_filled(record, some.len() * (PLACE + len), pack))?;
            }
        }
        Ok(())
    }
}

type Applied = std::result::Result<(), Refusal>;

impl Server<'_> {
    pub(super) fn accumulate(
        &self,
        place: Place,
        stride: i64,
        block: u32,
        scale: Scale,
        data: &[u8],
    ) -> Applied {
        let (block, dest_stride) = (block as usize, stride as isize);
        let count = count_blocks(data, 0, block, scale).ok_or(GARBLED)?;
        let shape = Strided { block, count, dest_stride, source_stride: block as isize };
        let dest = self.blocks(place, shape, dest_stride)?;
        // SAFETY: every block of the destination was resolved, and `data` holds as many.
        unsafe { self.adder(scale).add_strided(place, dest, data.as_ptr(), shape) }
    }

    pub(super) fn accumulate_vector(&self, block: u32, scale: Scale, data: &[u8]) -> Applied {
        let (block, mut adder) = (block as usize, self.adder(scale));
        count_blocks(data, PLACE, block, scale).ok_or(GARBLED)?;
        data.chunks_exact(PLACE + block).try_for_each(|entry| {
            let (place, source) = entry.split_first_chunk().ok_or(GARBLED)?;
            let place = Place(u64::from_le_bytes(*place));
            // SAFETY: the destination was resolved for as many bytes as `source` has.
            unsafe { adder.add(place, self.bytes(place, block)?, source.as_ptr(), block) }
        })
    }

    /// The handler runs inside the wait loop, so it has a plain one of its own.
    fn adder(&self, scale: Scale) -> Adder<'_, impl FnMut(&StripeLock) -> Applied> {
        const YIELD_FOR: Duration = Duration::from_micros(400);
        Adder::new(self.node_shared, self.node_shared.own_local_rank(), scale, |lock: &StripeLock| {
            let since = Instant::now();
            while let Some(holder) = lock.holder() {
                match since.elapsed() {
                    waited if waited < YIELD_FOR => std::thread::yield_now(),
                    waited
                        if waited > LAUNCHER_FIRST && self.node_shared.status(holder) == PeStatus::Gone =>
                    {
                        return Err(
                            "an accumulate to memory that a PE of this node was adding to when it died",
                        );
                    }
                    _ => std::thread::sleep(YIELD_FOR / 8),
                }
            }
            Ok(())
        })
    }
}

/// How many blocks of whole elements, each after `prefix` bytes, make up `data` exactly.
fn count_blocks(data: &[u8], prefix: usize, block: usize, scale: Scale) -> Option<usize> {
    let whole =
        block > 0 && block.is_multiple_of(scale.number.size()) && data.len().is_multiple_of(prefix + block);
    whole.then(|| data.len() / (prefix + block))
}

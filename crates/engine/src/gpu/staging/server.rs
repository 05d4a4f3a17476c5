//! Works on this PE's device heap for the others.

use super::layout::{ATOMIC, PUT, SLOTS, StagedRequest, Staging};
use crate::context::Context;
use oxshmem_base::error;
use oxshmem_base::error::{Doing, Result};
use oxshmem_gpu::{BufferRef, CopyStream, Device, PIECE, Residence, driver::Resource};
use oxshmem_node::operands::{ATOMIC_OPS, Atomic, AtomicOp, Completion, Strided};
use oxshmem_node::shm;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{sync::Arc, thread::JoinHandle};

/// The service stays awake this long after a request, and then sleeps for up to `LONGEST_SLEEP` at a time.
const LINGER: Duration = Duration::from_micros(200);
const LONGEST_SLEEP: Duration = Duration::from_millis(1);

impl Staging<'_> {
    /// Serves every request that is in; true if there was any.
    fn serve_all(self, copy_stream: &CopyStream, buffer: &Resource) -> Result<bool> {
        let mut served = false;
        for word in 0..(self.context.job.n_pes * SLOTS).div_ceil(64) {
            // SAFETY: the word is aligned, and in this PE's staging area.
            let apply = |op| unsafe { shm::apply(self.bits(word).here(), Atomic::wide(op, 0)) };
            let bits = if apply(AtomicOp::Fetch) == 0 { continue } else { apply(AtomicOp::Swap) };
            for number in (0..64).filter(|bit| bits >> bit & 1 == 1).map(|bit| word * 64 + bit) {
                let (pe, slot) = (number / SLOTS, number % SLOTS);
                // SAFETY: the sender wrote the request before it set the bit, and waits for the answer.
                let request = unsafe { self.request(number).here().cast::<StagedRequest>().read() };
                let (fetched, answer) =
                    (self.serve(copy_stream, buffer, pe, slot, request)?, self.answer(slot));
                self.send(pe, answer.plus(8), fetched, answer, Atomic::wide(AtomicOp::Set, 1))?;
            }
            served = true;
        }
        Ok(served)
    }

    fn serve(
        self,
        copy_stream: &CopyStream,
        buffer: &Resource,
        pe: usize,
        slot: usize,
        request: StagedRequest,
    ) -> Result<u64> {
        let StagedRequest { kind, offset, block, count, stride, op, operand, compare } = request;
        let shape = Strided { block, count, dest_stride: stride, source_stride: stride };
        let (context, slot, len) = (self.context, self.slot(slot), shape.bytes());
        let segments = self.device.segments.get().filter(|_| len <= PIECE && op < ATOMIC_OPS.len());
        let mine = segments.and_then(|segments| segments.side(offset, shape, stride)).ok_or_else(|| {
            error!(
                "PE {pe} names memory outside the device heap; check that no PE uses a block that was freed"
            )
        })?;
        let mapped = context.job.memory.on(pe, slot)?;
        let staged = BufferRef { address: mapped.unwrap_or(buffer.address()), residence: Residence::Pinned };
        // SAFETY: the device's side was checked above, and both a slot and the buffer hold a piece.
        unsafe {
            match (kind, mapped) {
                (ATOMIC, _) => {
                    return copy_stream.atomic(
                        mine.address,
                        Atomic { op: ATOMIC_OPS[op], width: block as u8, operand, compare },
                    );
                }
                (PUT, Some(_)) => copy_stream.copy(mine, staged, shape.unpacking())?,
                (PUT, None) => {
                    context.get_at(pe, staged.address, slot, len, Completion::Local)?;
                    copy_stream.copy(mine, staged, shape.unpacking())?;
                }
                (_, Some(_)) => copy_stream.copy(staged, mine, shape.packing())?,
                (_, None) => {
                    copy_stream.copy(staged, mine, shape.packing())?;
                    context.put_at(pe, slot, staged.address, len, Completion::Local)?;
                }
            }
        }
        Ok(0)
    }
}

/// The thread that serves this PE's device heap. Dropping this ends it.
pub struct Service {
    /// Relaxed: the join orders the rest.
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Service {
    /// `context` is the default one.
    pub fn start(context: Arc<Context>, device: Arc<Device>) -> Result<Self> {
        let (copy_stream, buffer) =
            (CopyStream::new(&device.gpu, &device.kernels)?, device.gpu.allocate_pinned(PIECE)?);
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = stop.clone();
        let work = move || {
            let (staging, mut busy_at) = (Staging::new(&context, &device), Instant::now());
            while !stopped.load(Relaxed) {
                match staging.serve_all(&copy_stream, &buffer) {
                    Ok(true) => busy_at = Instant::now(),
                    Ok(false) if busy_at.elapsed() < LINGER => std::thread::yield_now(),
                    Ok(false) => std::thread::sleep(LONGEST_SLEEP.min(busy_at.elapsed() / 8)),
                    Err(cause) => context.job().fail("serving another PE's device operation", &cause),
                }
            }
        };
        let thread = std::thread::Builder::new().name("oxshmem-device".into()).spawn(work);
        Ok(Self { stop, thread: Some(thread.doing("start the device's thread")?) })
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

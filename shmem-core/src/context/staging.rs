//! Operations on a device heap that only its owner can reach: each PE runs a thread that makes copies
//! and applies atomics for the others.
//!
//! It all rides on the host's symmetric memory, so it works the same on a node and between nodes. A PE
//! has a few slots of pinned memory. It writes a request for one into the owner's mailbox and sets the
//! slot's bit there; the owner reads or fills the slot and answers. While the owner works on one piece
//! of a transfer, the caller copies the next.
//!
//! Invariant: an operation returns only once it has been applied, so fence and quiet need not know of it.

use super::Context;
use crate::device::driver::{Gpu, Owned};
use crate::device::{Device, Lane, Mailboxes, PIECE, Residence, Side};
use crate::error;
use crate::error::{Doing, Result};
use crate::job::Job;
use crate::job::vigil::Awaited;
use crate::memory::{LINE, Symmetric};
use crate::os::locked;
use crate::transport::{ATOMIC_OPS, Atomic, AtomicOp, Completion, Strided, Way, shm};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const SLOTS: usize = 4;
/// The service stays awake this long after a request, and then sleeps for up to `LONGEST_SLEEP` at a time.
const LINGER: Duration = Duration::from_micros(200);
const LONGEST_SLEEP: Duration = Duration::from_millis(1);

const PUT: u64 = 0;
const GET: u64 = 1;
const ATOMIC: u64 = 2;

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Request {
    kind: u64,
    offset: usize,
    /// For an atomic, its width.
    block: usize,
    count: usize,
    stride: isize,
    op: usize,
    operand: u64,
    compare: u64,
}

impl Mailboxes {
    const ANSWERS: usize = SLOTS * PIECE;
    const BITS: usize = Self::ANSWERS + SLOTS * LINE;

    fn requests(n_pes: usize) -> usize {
        Self::BITS + (n_pes * SLOTS).div_ceil(8).next_multiple_of(LINE)
    }

    pub fn size(n_pes: usize) -> usize {
        Self::requests(n_pes) + n_pes * SLOTS * size_of::<Request>()
    }

    /// `area` is what the heap gave for [`Self::size`].
    pub fn new(job: &Job, gpu: &Arc<Gpu>, area: *mut u8) -> Result<Self> {
        if area.is_null() {
            let size = Self::size(job.n_pes);
            return Err(error!(
                "staging needs {size} bytes of the symmetric heap; {}",
                job.memory.layout.how_to_enlarge()
            ));
        }
        let start = area as usize - job.memory.heap.base();
        let pin = |&pe: &usize| {
            let slots = job.memory.on(pe, job.memory.in_heap(start)).ok()??;
            // SAFETY: the block is never freed, and the device is dropped before the heaps are unmapped.
            let pin = unsafe { gpu.pin(slots, Self::ANSWERS) };
            // The driver copies memory that is not pinned too, only more slowly.
            pin.inspect_err(|cause| job.debug(format_args!("cannot pin PE {pe}'s staging buffers: {cause}")))
                .ok()
        };
        Ok(Self {
            start,
            turn: Mutex::new(()),
            _pins: job.topology.neighbours.iter().filter_map(pin).collect(),
        })
    }
}

/// The mailboxes as one context uses them.
#[derive(Clone, Copy)]
pub(super) struct Post<'a> {
    context: &'a Context,
    device: &'a Device,
    mailboxes: &'a Mailboxes,
}

impl<'a> Post<'a> {
    pub fn new(context: &'a Context, device: &'a Device) -> Self {
        let mailboxes =
            device.mailboxes.get().expect("a job with a route that needs the owner has mailboxes");
        Self { context, device, mailboxes }
    }

    fn at(self, offset: usize) -> Symmetric {
        self.context.job.memory.in_heap(self.mailboxes.start + offset)
    }

    fn slot(self, slot: usize) -> Symmetric {
        self.at(slot * PIECE)
    }

    /// A word that is set when the request has been served, then the value that it fetched.
    fn answer(self, slot: usize) -> Symmetric {
        self.at(Mailboxes::ANSWERS + slot * LINE)
    }

    fn bits(self, word: usize) -> Symmetric {
        self.at(Mailboxes::BITS + word * 8)
    }

    fn request(self, number: usize) -> Symmetric {
        self.at(Mailboxes::requests(self.context.job.n_pes) + number * size_of::<Request>())
    }

    /// Puts `value`, and then updates `word`. The update releases, and whoever sees it acquires.
    fn send<T>(self, pe: usize, dest: Symmetric, value: T, word: Symmetric, update: Atomic) -> Result<()> {
        // SAFETY: each caller's `dest` has room for its value, which outlives the put's local completion.
        unsafe {
            self.context.put_at(pe, dest, (&raw const value).cast(), size_of::<T>(), Completion::Local)?
        };
        self.context.fence_unobserved();
        self.context.atomic_at(pe, word, update)?;
        self.context.job.progress().map(drop)
    }

    fn ask(self, pe: usize, slot: usize, request: Request) -> Result<()> {
        let number = self.context.job.me * SLOTS + slot;
        let bit = Atomic::wide(AtomicOp::Or, 1 << (number % 64));
        self.send(pe, self.request(number), request, self.bits(number / 64), bit)
    }

    fn await_answer(self, pe: usize, slot: usize) -> Result<u64> {
        let answer = self.answer(slot);
        // SAFETY: both words are aligned, and in this PE's mailboxes.
        let apply = |word: Symmetric, op| unsafe { shm::apply(word.here(), Atomic::wide(op, 0)) };
        self.context.job.wait(Awaited::Service(pe), || apply(answer, AtomicOp::Fetch) != 0)?;
        apply(answer, AtomicOp::Set);
        Ok(apply(answer.plus(8), AtomicOp::Fetch))
    }

    pub fn atomic(self, pe: usize, offset: usize, atomic: Atomic) -> Result<u64> {
        let Atomic { op, width, operand, compare } = atomic;
        let (_turn, block, op) = (locked(&self.mailboxes.turn), width.into(), op as usize);
        self.ask(pe, 0, Request { kind: ATOMIC, offset, block, count: 1, stride: 0, op, operand, compare })?;
        self.await_answer(pe, 0)
    }

    /// # Safety
    /// `local` is valid for its side of `shape`, and `offset` was checked for the other.
    pub unsafe fn transfer(
        self,
        way: Way,
        pe: usize,
        offset: usize,
        local: Side,
        shape: Strided,
    ) -> Result<()> {
        let _turn = locked(&self.mailboxes.turn);
        let buffer = |slot| Side { address: self.slot(slot).here(), residence: Residence::Pinned };
        let mut under_way: [Option<(Side, Strided)>; SLOTS] = [None; SLOTS];
        let retire = |slot, (local, piece): (Side, Strided)| {
            self.await_answer(pe, slot)?;
            match way {
                Way::Put => Ok(()),
                // SAFETY: the owner has filled the slot with the piece, and the caller vouches for `local`.
                Way::Get => unsafe { self.device.lane().copy(local, buffer(slot), piece.unpacking()) },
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
                unsafe { self.device.lane().copy(buffer(slot), near, piece.packing())? };
            }
            let (offset, Strided { block, count, .. }) = (offset.wrapping_add_signed(far), piece);
            self.ask(pe, slot, Request { kind, offset, block, count, stride, ..Default::default() })?;
            under_way[slot] = Some((near, piece));
        }
        slots
            .take(SLOTS)
            .try_for_each(|slot| under_way[slot].take().map_or(Ok(()), |last| retire(slot, last)))
    }

    /// Serves every request that is in; true if there was any.
    fn serve_all(self, lane: &Lane, buffer: &Owned) -> Result<bool> {
        let mut served = false;
        for word in 0..(self.context.job.n_pes * SLOTS).div_ceil(64) {
            // SAFETY: the word is aligned, and in this PE's mailboxes.
            let apply = |op| unsafe { shm::apply(self.bits(word).here(), Atomic::wide(op, 0)) };
            let bits = if apply(AtomicOp::Fetch) == 0 { continue } else { apply(AtomicOp::Swap) };
            for number in (0..64).filter(|bit| bits >> bit & 1 == 1).map(|bit| word * 64 + bit) {
                let (pe, slot) = (number / SLOTS, number % SLOTS);
                // SAFETY: the sender wrote the request before it set the bit, and waits for the answer.
                let request = unsafe { self.request(number).here().cast::<Request>().read() };
                let (fetched, answer) = (self.serve(lane, buffer, pe, slot, request)?, self.answer(slot));
                self.send(pe, answer.plus(8), fetched, answer, Atomic::wide(AtomicOp::Set, 1))?;
            }
            served = true;
        }
        Ok(served)
    }

    fn serve(self, lane: &Lane, buffer: &Owned, pe: usize, slot: usize, request: Request) -> Result<u64> {
        let Request { kind, offset, block, count, stride, op, operand, compare } = request;
        let shape = Strided { block, count, dest_stride: stride, source_stride: stride };
        let (context, slot, len) = (self.context, self.slot(slot), shape.bytes());
        let segments = self.device.segments.get().filter(|_| len <= PIECE && op < ATOMIC_OPS.len());
        let mine = segments.and_then(|segments| segments.side(offset, shape, stride)).ok_or_else(|| {
            error!(
                "PE {pe} names memory outside the device heap; check that no PE uses a block that was freed"
            )
        })?;
        let mapped = context.job.memory.on(pe, slot)?;
        let staged = Side { address: mapped.unwrap_or(buffer.address()), residence: Residence::Pinned };
        // SAFETY: the device's side was checked above, and both a slot and the buffer hold a piece.
        unsafe {
            match (kind, mapped) {
                (ATOMIC, _) => {
                    return lane.atomic(
                        mine.address,
                        Atomic { op: ATOMIC_OPS[op], width: block as u8, operand, compare },
                    );
                }
                (PUT, Some(_)) => lane.copy(mine, staged, shape.unpacking())?,
                (PUT, None) => {
                    context.get_at(pe, staged.address, slot, len, Completion::Local)?;
                    lane.copy(mine, staged, shape.unpacking())?;
                }
                (_, Some(_)) => lane.copy(staged, mine, shape.packing())?,
                (_, None) => {
                    lane.copy(staged, mine, shape.packing())?;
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
        let (lane, buffer) = (Lane::new(&device.gpu, &device.kernels)?, device.gpu.allocate_pinned(PIECE)?);
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = stop.clone();
        let work = move || {
            let (post, mut busy_at) = (Post::new(&context, &device), Instant::now());
            while !stopped.load(Relaxed) {
                match post.serve_all(&lane, &buffer) {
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

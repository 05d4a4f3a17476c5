//! Where the slots, answers, bits and requests lie in each PE's staging area.

use crate::{context::Context, job::Job};
use oxshmem_base::{error, error::Result};
use oxshmem_gpu::{Device, PIECE, StagingArea, driver::Gpu};
use oxshmem_node::memory::{LINE, Symmetric};
use oxshmem_node::operands::{Atomic, Completion};
use std::sync::{Arc, Mutex};

pub const SLOTS: usize = 4;

pub const PUT: u64 = 0;
pub const GET: u64 = 1;
pub const ATOMIC: u64 = 2;

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct StagedRequest {
    pub kind: u64,
    pub offset: usize,
    /// For an atomic, its width.
    pub block: usize,
    pub count: usize,
    pub stride: isize,
    pub op: usize,
    pub operand: u64,
    pub compare: u64,
}

const ANSWERS: usize = SLOTS * PIECE;
const BITS: usize = ANSWERS + SLOTS * LINE;

fn requests(n_pes: usize) -> usize {
    BITS + (n_pes * SLOTS).div_ceil(8).next_multiple_of(LINE)
}

pub fn area_bytes(n_pes: usize) -> usize {
    requests(n_pes) + n_pes * SLOTS * size_of::<StagedRequest>()
}

/// `area` is what the heap gave for [`area_bytes`].
pub fn create_area(job: &Job, gpu: &Arc<Gpu>, area: *mut u8) -> Result<StagingArea> {
    if area.is_null() {
        let size = area_bytes(job.n_pes);
        return Err(error!(
            "staging needs {size} bytes of the symmetric heap; {}",
            job.memory.layout.how_to_enlarge()
        ));
    }
    let start = area as usize - job.memory.heap.base();
    let pin = |&pe: &usize| {
        let slots = job.memory.on(pe, job.memory.in_heap(start)).ok()??;
        // SAFETY: the block is never freed, and the device is dropped before the heaps are unmapped.
        let pin = unsafe { gpu.pin(slots, ANSWERS) };
        // The driver copies memory that is not pinned too, only more slowly.
        pin.inspect_err(|cause| job.debug(format_args!("cannot pin PE {pe}'s staging buffers: {cause}"))).ok()
    };
    Ok(StagingArea {
        start,
        turn: Mutex::new(()),
        pins: job.topology.neighbours.iter().filter_map(pin).collect(),
    })
}

/// The staging area as one context uses it.
#[derive(Clone, Copy)]
pub struct Staging<'a> {
    pub context: &'a Context,
    pub device: &'a Device,
    pub staging_area: &'a StagingArea,
}

impl<'a> Staging<'a> {
    pub fn new(context: &'a Context, device: &'a Device) -> Self {
        let staging_area =
            device.staging_area.get().expect("a job with a route that needs the owner has a staging area");
        Self { context, device, staging_area }
    }

    pub fn at(self, offset: usize) -> Symmetric {
        self.context.job.memory.in_heap(self.staging_area.start + offset)
    }

    pub fn slot(self, slot: usize) -> Symmetric {
        self.at(slot * PIECE)
    }

    /// A word that is set when the request has been served, then the value that it fetched.
    pub fn answer(self, slot: usize) -> Symmetric {
        self.at(ANSWERS + slot * LINE)
    }

    pub fn bits(self, word: usize) -> Symmetric {
        self.at(BITS + word * 8)
    }

    pub fn request(self, number: usize) -> Symmetric {
        self.at(requests(self.context.job.n_pes) + number * size_of::<StagedRequest>())
    }

    /// Puts `value`, and then updates `word`. The update releases, and whoever sees it acquires.
    pub fn send<T>(
        self,
        pe: usize,
        dest: Symmetric,
        value: T,
        word: Symmetric,
        update: Atomic,
    ) -> Result<()> {
        // SAFETY: each caller's `dest` has room for its value, which outlives the put's local completion.
        unsafe {
            self.context.put_at(pe, dest, (&raw const value).cast(), size_of::<T>(), Completion::Local)?
        };
        self.context.fence_unobserved();
        // The owner's CPU changes these words too.
        self.context.cpu_atomic_at(pe, word, update)?;
        self.context.job.progress().map(drop)
    }
}

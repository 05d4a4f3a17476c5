//! A part of a task that is small enough to stage, and the steps that it takes.

use super::staging::Buffer;
use super::task::{Path, Task};
use super::{mail::Mail, record::Record};
use crate::context::Context;
use oxshmem_base::error::Result;
use oxshmem_gpu::inbox::Work;
use oxshmem_gpu::operands::{DeviceWord, Move, Operation, RemoteObject};
use oxshmem_gpu::{BufferRef, Device};
use oxshmem_net::Target;
use oxshmem_node::operands::{Completion::Deferred, MemoryKind, Strided, Way};
use oxshmem_node::shm;

/// In the order in which a piece passes them. A number is how many of the inbox's entries must be finished.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The device may still be filling its buffer.
    Unsent(u64),
    /// A quiet of the proxy's channel completes it.
    OnChannel,
    /// Its record is with the target's proxy.
    Asked {
        ordered: bool,
    },
    Applying(u64),
    /// The answer is in its buffer, and the inbox has had no room to fetch it.
    Answered,
    Unloading(u64),
    Done,
}

pub struct Piece {
    /// The task, with only this part of its operation.
    pub task: Task,
    pub is_last: bool,
    pub stage: Stage,
    pub buffer: Option<Buffer>,
}

/// The local side of an operation, and the blocks on it, as the source or the destination of a copy.
fn local_side(operation: Operation) -> Option<(Way, BufferRef, Strided)> {
    match operation {
        Operation::Move(Move { way, local, shape, .. }) => Some((way, local, shape)),
        Operation::Atomic { atomic, fetched, .. } => {
            Some((Way::Get, fetched?, Strided::single(atomic.width.into())))
        }
    }
}

impl Piece {
    pub fn needs_buffer(task: &Task) -> bool {
        match (task.operation, task.path) {
            (Operation::Atomic { .. }, Path::Rdma | Path::OwnDevice) => true,
            (_, Path::Rdma) => false,
            (operation, _) => local_side(operation).is_some_and(|(_, local, _)| local.is_on_device()),
        }
    }

    fn staged(&self) -> Option<*mut u8> {
        self.buffer.as_ref().map(Buffer::address)
    }

    /// What the device must do before the piece can be sent.
    pub fn loading(&self) -> Option<Work> {
        let (_, local, shape) = local_side(self.task.operation).filter(|side| side.0 == Way::Put)?;
        Some(Work::Copy { dest: self.staged()?, source: local.address, shape: shape.packing() })
    }

    /// The local side as the CPU has it.
    fn on_host(&self, Move { way, local, shape, .. }: Move) -> (*mut u8, Strided) {
        match (self.staged(), way) {
            (None, _) => (local.address, shape),
            (Some(staged), Way::Put) => (staged, shape.unpacking()),
            (Some(staged), Way::Get) => (staged, shape.packing()),
        }
    }

    /// Sends it on [`Path::Request`].
    pub fn ask(&mut self, id: u64, ordered: bool, mail: &mut Mail) {
        let mut packed = Vec::new();
        let record = match self.task.operation {
            Operation::Atomic { word: RemoteObject::Device(offset), atomic, .. } => {
                Record::Atomic { id, offset: offset as u64, atomic }
            }
            Operation::Move(transfer @ Move { way, remote: RemoteObject::Device(offset), .. }) => {
                let (local, shape) = self.on_host(transfer);
                let (offset, block, count) = (offset as u64, shape.block as u32, shape.count as u32);
                if way == Way::Get {
                    Record::Get { id, ordered, offset, stride: shape.source_stride as i64, block, count }
                } else {
                    let may_race = self.staged().is_none() && oxshmem_base::racy::is_allowed();
                    // SAFETY: the task's submitter vouches for the local blocks, and `packed` has room for them.
                    // Blocks that others may write meanwhile are copied, not lent.
                    let data = unsafe {
                        if may_race || count > 1 && !shape.packing().is_contiguous() {
                            packed.resize(shape.bytes(), 0);
                            shm::copy_strided(packed.as_mut_ptr(), local, shape.packing());
                            &packed[..]
                        } else {
                            std::slice::from_raw_parts(local, shape.bytes())
                        }
                    };
                    Record::Put { id, ordered, offset, stride: shape.dest_stride as i64, block, data }
                }
            }
            _ => unreachable!("requests are for device heaps"),
        };
        mail.push(self.task.operation.pe(), record);
        self.stage = Stage::Asked { ordered };
    }

    /// Sends it on [`Path::Host`].
    pub fn start_on_host(&mut self, context: &Context, device: &Device) -> Result<()> {
        self.stage = Stage::OnChannel;
        match self.task.operation {
            Operation::Atomic { pe, word: RemoteObject::Host(word), atomic, fetched } => match fetched {
                None => context.atomic_at(pe, word, atomic),
                Some(_) => {
                    let old = context.fetch_atomic_at(pe, word, atomic)?.to_le_bytes();
                    self.take_answer(device, &old[..atomic.width.into()]);
                    Ok(())
                }
            },
            Operation::Move(transfer @ Move { way, pe, remote: RemoteObject::Host(remote), .. }) => {
                let (local, shape) = self.on_host(transfer);
                // SAFETY: the task's submitter vouches for both sides, and the buffer is kept until the channel's quiet.
                unsafe {
                    match way {
                        Way::Put if shape.count == 1 => {
                            context.put_at(pe, remote, local, shape.block, Deferred)
                        }
                        Way::Put => context.put_strided_at(pe, remote, local, shape),
                        Way::Get => context.get_strided_at(pe, local, remote, shape, Deferred),
                    }
                }
            }
            _ => unreachable!("the path is for host memory"),
        }
    }

    /// Sends it on [`Path::Rdma`]. False if the target's card has refused the memory.
    pub fn start_rdma(&mut self, context: &Context, device: &Device) -> Result<bool> {
        let transfer = match (self.task.operation, self.staged()) {
            (Operation::Move(transfer), _) => transfer,
            (Operation::Atomic { pe, word, atomic, .. }, staged) => {
                let staged = staged.expect("it needs a buffer");
                // SAFETY: a buffer holds a word.
                unsafe { shm::store_fetched(staged, atomic.width, atomic.operand) };
                let (local, shape) = (BufferRef::pageable(staged), Strided::single(atomic.width.into()));
                Move { way: Way::Put, pe, remote: word, local, shape }
            }
        };
        let Move { way, pe, local, shape, .. } = transfer;
        let kind = if local.is_on_device() { device.gpu.driver.constants().memory } else { MemoryKind::Host };
        let (channel, _entered) = (context.channel()?, device.gpu.enter()?);
        self.stage = Stage::OnChannel;
        for (to, from) in shape.offsets() {
            let block = transfer.part((to, from, shape));
            let at = Target { pe, place: block.remote.place(), blocker: context.job() };
            let bytes = std::ptr::slice_from_raw_parts_mut(block.local.address, shape.block);
            // SAFETY: the task's submitter vouches for both sides until the channel's quiet.
            if !unsafe { channel.start_rdma(way, at, bytes, kind)? } {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Starts it on [`Path::OwnDevice`]. False if the inbox is full.
    pub fn apply(&mut self, device: &Device) -> bool {
        let Operation::Atomic { pe, word: RemoteObject::Device(offset), atomic, .. } = self.task.operation
        else {
            unreachable!("the path is for atomics on device heaps")
        };
        let word = DeviceWord { pe, offset }.mapped(device, atomic).expect("the path is for mapped words");
        let work = Work::Atomic { word, atomic, fetched: self.staged().expect("it needs a buffer") };
        // SAFETY: the word was checked, and the buffer is kept until the entry is finished.
        unsafe { device.inbox.post(work, true) }
            .map(|entries| self.stage = Stage::Applying(entries))
            .is_some()
    }

    /// The target has done its part. `data` is ignored unless the operation fetches.
    pub fn take_answer(&mut self, device: &Device, data: &[u8]) {
        let answered = local_side(self.task.operation).filter(|side| side.0 == Way::Get);
        let Some((_, local, shape)) = answered else { return self.stage = Stage::Done };
        assert_eq!(data.len(), shape.bytes(), "an answer holds what was asked for");
        // SAFETY: the task's submitter vouches for the local blocks, and a buffer has room for them.
        unsafe {
            match self.staged() {
                Some(staged) => staged.copy_from_nonoverlapping(data.as_ptr(), data.len()),
                None => shm::copy_strided(local.address, data.as_ptr(), shape.unpacking()),
            }
        }
        self.unload(device);
    }

    /// Brings what it has fetched from its buffer to where that belongs.
    pub fn unload(&mut self, device: &Device) {
        let answered = local_side(self.task.operation).filter(|side| side.0 == Way::Get);
        self.stage = match answered.zip(self.staged()) {
            Some(((_, local, shape), staged)) if local.is_on_device() => {
                let work = Work::Copy { dest: local.address, source: staged, shape: shape.unpacking() };
                // SAFETY: the task's submitter vouches for the local blocks, and the buffer is kept meanwhile.
                unsafe { device.inbox.post(work, false) }.map_or(Stage::Answered, Stage::Unloading)
            }
            Some(((_, local, shape), staged)) => {
                // SAFETY: as above.
                unsafe { shm::copy_strided(local.address, staged, shape.unpacking()) };
                Stage::Done
            }
            None => Stage::Done,
        };
    }
}

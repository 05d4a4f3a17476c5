//! Transfers and atomics in which device memory takes part: their checks, and their routes.

use super::staging::Staging;
use crate::context::Context;
use crate::context::transfer::{Action, Blocks};
use crate::observer::{DeviceOperation, Event, Underway};
use oxshmem_base::{bail, error::Result};
use oxshmem_gpu::operands::{DeviceWord, Move, RemoteObject};
use oxshmem_gpu::{BufferRef, Device, PIECE, Residence, routes::DeviceRoute};
use oxshmem_net::Target;
use oxshmem_node::memory::Access;
use oxshmem_node::operands::{Atomic, Completion, MemoryKind, Strided, Way};
use std::ffi::CStr;

/// Smaller blocks of a strided transfer are packed and staged, which beats a message for each.
const SMALLEST_RDMA_BLOCK: usize = 4096;

impl Context {
    fn the_device(&self) -> &Device {
        self.job.device.get().expect("device memory was found, so the device is open")
    }

    /// Checks every block of one side of `shape`, in either heap.
    pub fn locate_object(
        &self,
        role: &str,
        first: *const u8,
        shape: Strided,
        stride: isize,
        access: Access,
    ) -> Result<RemoteObject> {
        match self.the_device().locate(role, first, shape, stride)? {
            Some(offset) => Ok(RemoteObject::Device(offset)),
            None => self.locate_strided(role, first, shape, stride, access).map(RemoteObject::Host),
        }
    }

    /// Checks a transfer that is not empty. `None` if only host memory takes part.
    #[inline(always)]
    pub fn find_move(
        &self,
        way: Way,
        dest: *mut u8,
        source: *const u8,
        shape: Strided,
        pe: usize,
    ) -> Result<Option<Move>> {
        match self.job.device.get() {
            None => Ok(None),
            Some(device) => self.check_move(device, way, [dest, source.cast_mut()], shape, pe),
        }
    }

    #[cold]
    #[inline(never)]
    fn check_move(
        &self,
        device: &Device,
        way: Way,
        [dest, source]: [*mut u8; 2],
        shape: Strided,
        pe: usize,
    ) -> Result<Option<Move>> {
        let (dest, source) = (("dest", dest, shape.dest_stride), ("source", source, shape.source_stride));
        let (far, near, access) =
            if way == Way::Put { (dest, source, Access::Write) } else { (source, dest, Access::Read) };
        let remote = self.locate_object(far.0, far.1, shape, far.2, access)?;
        let local = device.classify(&self.job.memory, near.0, near.1, shape, near.2)?;
        let involved = local.is_on_device() || matches!(remote, RemoteObject::Device(_));
        Ok(involved.then_some(Move { way, pe, remote, local, shape: shape.joined() }))
    }

    /// Checks a word for an atomic. `None` if it is not in the device heap.
    #[inline(always)]
    pub fn find_word(&self, role: &str, word: *const u8, width: u8, pe: usize) -> Result<Option<DeviceWord>> {
        let Some(device) = self.job.device.get() else { return Ok(None) };
        let offset = device.locate(role, word, Strided::single(width.into()), 0)?;
        if offset.is_some_and(|offset| !offset.is_multiple_of(width.into())) {
            bail!("{role} {word:p} is not aligned for an atomic of {width} bytes; do not pack or offset it");
        }
        Ok(offset.map(|offset| DeviceWord { pe, offset }))
    }

    /// Where this process reaches `pe`'s copy of `object`.
    pub fn mapped_side(&self, pe: usize, object: RemoteObject) -> Result<Option<BufferRef>> {
        Ok(match object {
            RemoteObject::Host(object) => {
                self.job.memory.on(pe, object)?.map(|address| BufferRef::pageable(address))
            }
            RemoteObject::Device(offset) => {
                let window = self.the_device().peer(pe).window;
                (window != 0).then(|| BufferRef::on_device((window + offset) as *mut u8))
            }
        })
    }

    pub(crate) fn observe_move(&self, transfer: &Move) -> Underway<'_> {
        let operation = if transfer.way == Way::Put { DeviceOperation::Put } else { DeviceOperation::Get };
        self.job.observers.during(|| Event::Device {
            operation,
            pe: transfer.pe,
            bytes: transfer.shape.bytes(),
        })
    }

    pub(crate) fn observe_word(&self, word: DeviceWord, atomic: Atomic) -> Underway<'_> {
        let (operation, bytes) = (DeviceOperation::Atomic, atomic.width.into());
        self.job.observers.during(|| Event::Device { operation, pe: word.pe, bytes })
    }

    /// [`Self::make_move`], as the program's own operation.
    ///
    /// # Safety
    /// As for `make_move`.
    #[cold]
    pub unsafe fn move_for_program(&self, transfer: Move, completion: Completion) -> Result<()> {
        let _observed = self.observe_move(&transfer);
        // SAFETY: the caller vouches for the transfer.
        unsafe { self.make_move(transfer, completion) }
    }

    /// # Safety
    /// The remote side was checked, and the local side is valid until the transfer completes locally.
    pub unsafe fn make_move(&self, transfer: Move, completion: Completion) -> Result<()> {
        let (device, Move { way, pe, remote, local, shape }) = (self.the_device(), transfer);
        // SAFETY: the caller vouches for both sides.
        unsafe {
            if let Some(there) = self.mapped_side(pe, remote)? {
                let (dest, source) = transfer.arrange(there, local);
                return match completion {
                    Completion::Local => device.copy_stream().copy(dest, source, shape),
                    Completion::Deferred => device.copy_later(dest, source, shape),
                };
            }
            if matches!(remote, RemoteObject::Host(_)) && self.job.served(pe, remote.place()).is_some() {
                return self.bounce(device, transfer);
            }
            let Some(obstacle) = self.try_rdma(device, transfer)? else { return Ok(()) };
            self.job.allow_staging(pe, obstacle)?;
            match remote {
                RemoteObject::Device(offset) => {
                    Staging::new(self, device).transfer(way, pe, offset, local, shape)
                }
                RemoteObject::Host(_) => self.bounce(device, transfer),
            }
        }
    }

    /// Makes the whole transfer, or says why the network card cannot.
    unsafe fn try_rdma(&self, device: &Device, transfer: Move) -> Result<Option<&'static CStr>> {
        let Move { way, pe, remote, local, shape } = transfer;
        let obstacle = match remote {
            RemoteObject::Device(_) => {
                Some(device.peer(pe)).filter(|peer| peer.route != DeviceRoute::Rdma).map(|peer| peer.reason)
            }
            RemoteObject::Host(_) => device.rdma_obstacle,
        };
        let kind = match local.residence {
            _ if obstacle.is_some() => return Ok(obstacle),
            Residence::Device { registered: false } => {
                return Ok(Some(
                    c"the network card does not have the local buffer (see shmemx_buffer_register)",
                ));
            }
            _ if shape.count > 1 && shape.block < SMALLEST_RDMA_BLOCK && !self.job.settings.device_strict => {
                return Ok(Some(c"its blocks are small"));
            }
            Residence::Device { .. } => device.gpu.driver.constants().memory,
            _ => MemoryKind::Host,
        };
        let (channel, _entered, mut accepted) = (self.channel()?, device.gpu.enter()?, true);
        for (to, from) in shape.offsets() {
            let block = transfer.part((to, from, shape));
            let at = Target { pe, place: block.remote.place(), blocker: &*self.job };
            let bytes = std::ptr::slice_from_raw_parts_mut(block.local.address, shape.block);
            // SAFETY: the caller vouches for both sides, and the quiet below ends their use.
            accepted = accepted && unsafe { channel.start_rdma(way, at, bytes, kind)? };
        }
        channel.quiet(Some(&[pe]), &*self.job)?;
        Ok((!accepted).then_some(c"its network card refused that memory"))
    }

    /// Between this device and host memory that is not mapped. One piece is on the network while the next is copied.
    unsafe fn bounce(&self, device: &Device, transfer: Move) -> Result<()> {
        let (_turn, buffers) = device.bounce.take();
        let send = |piece: Move, buffer: BufferRef| {
            let RemoteObject::Host(remote) = piece.remote else { unreachable!("the caller matched it") };
            let (unpacking, packing) = (piece.shape.unpacking(), piece.shape.packing());
            // SAFETY: the caller vouches for the remote side, and a piece fits a buffer.
            unsafe {
                match piece.way {
                    Way::Put => self.put_strided_at(piece.pe, remote, buffer.address, unpacking),
                    Way::Get => {
                        self.get_strided_at(piece.pe, buffer.address, remote, packing, Completion::Local)
                    }
                }
            }
        };
        let mut copied = None;
        for (part, buffer) in transfer.shape.pieces(PIECE).zip(buffers.into_iter().cycle()) {
            let piece = transfer.part(part);
            // SAFETY: the caller vouches for the local side, and a buffer's last copy is finished before its next use.
            unsafe {
                if transfer.way == Way::Get {
                    send(piece, buffer)?;
                    device.copy_stream().finish()?;
                    device.copy_stream().start_copy(piece.local, buffer, piece.shape.unpacking())?;
                } else {
                    device.copy_stream().finish()?;
                    device.copy_stream().start_copy(buffer, piece.local, piece.shape.packing())?;
                    copied.replace((piece, buffer)).map_or(Ok(()), |(piece, buffer)| send(piece, buffer))?;
                }
            }
        }
        device.copy_stream().finish()?;
        copied.map_or(Ok(()), |(piece, buffer)| send(piece, buffer))
    }

    /// A kernel applies it, so it is atomic against the program's kernels. Returns the old value.
    #[cold]
    pub fn atomic_on_device(&self, word: DeviceWord, atomic: Atomic) -> Result<u64> {
        let (device, _observed) = (self.the_device(), self.observe_word(word, atomic));
        match word.mapped(device, atomic) {
            // SAFETY: the word was checked, and the link suits the operation.
            Some(there) => unsafe { device.copy_stream().atomic(there, atomic) },
            None => Staging::new(self, device).atomic(word.pe, word.offset, atomic),
        }
    }

    /// A put with a signal, in a job that has a device.
    ///
    /// # Safety
    /// `source` is readable for `len` bytes.
    #[cold]
    pub(crate) unsafe fn put_then_signal(
        &self,
        (dest, source, len): (*mut u8, *const u8, usize),
        word: *mut u8,
        signal: Atomic,
        rank: i32,
    ) -> Result<bool> {
        let pe = self.members.resolve("PE", rank)?;
        let on_device = self.find_word("sig_addr", word, 8, pe)?.is_some();
        if !on_device {
            self.locate_word("sig_addr", word, signal)?;
            if len == 0 || self.find_move(Way::Put, dest, source, Strided::single(len), pe)?.is_none() {
                return Ok(false);
            }
        }
        // SAFETY: the caller vouches for the source.
        unsafe { self.put(dest, source, len, rank, Completion::Local)? };
        self.fence_unobserved();
        self.atomic(word, signal, rank).map(|()| true)
    }

    /// A fetching atomic whose value goes to `fetched`, if that or the word is in device memory.
    ///
    /// # Safety
    /// `fetched` is writable for the atomic's width.
    #[cold]
    pub(crate) unsafe fn fetch_with_device(
        &self,
        fetched: *mut u8,
        word: *mut u8,
        atomic: Atomic,
        rank: i32,
    ) -> Result<bool> {
        let (device, shape) = (self.the_device(), Strided::single(atomic.width.into()));
        let dest = device.classify(&self.job.memory, "fetch", fetched, shape, 0)?;
        if !dest.is_on_device() && !device.holds(word) {
            return Ok(false);
        }
        let old = self.fetch_atomic(word, atomic, rank)?;
        // SAFETY: the caller vouches for `fetched`. A narrow value is in the low bytes.
        unsafe { device.copy_stream().copy(dest, BufferRef::pageable(&old), shape) }.map(|()| true)
    }

    /// Completes the whole transfer, if device memory takes part in it.
    #[cold]
    pub(crate) unsafe fn blocks_on_device(
        &self,
        action: Action,
        blocks: Blocks<'_>,
        pe: usize,
    ) -> Result<bool> {
        let (way, mut moves, mut on_host) =
            (if matches!(action, Action::Get) { Way::Get } else { Way::Put }, Vec::new(), 0);
        let mut add = |dest: *mut u8, source: *const u8, row| {
            self.find_move(way, dest, source, row, pe)
                .map(|found| found.map_or_else(|| on_host += 1, |it| moves.push(it)))
        };
        match blocks {
            Blocks::One { dest, source, len } => add(dest, source, Strided::single(len))?,
            Blocks::Grid { dest, source, grid } => grid.each_row(|to, from| {
                add(dest.wrapping_offset(to), source.wrapping_offset(from), grid.row())
            })?,
            Blocks::Vector { dests, sources, len } => {
                dests.iter().zip(sources).try_for_each(|(&to, &from)| add(to, from, Strided::single(len)))?
            }
        }
        if moves.is_empty() {
            return Ok(false);
        } else if matches!(action, Action::Accumulate(_)) {
            bail!("an accumulate cannot use device memory; use host memory on both sides");
        } else if on_host > 0 {
            bail!("some of the blocks use device memory and some do not; make one call for each kind");
        }
        // SAFETY: the caller vouches for the local side, and the moves are completed below.
        moves.into_iter().try_for_each(|it| unsafe { self.move_for_program(it, Completion::Deferred) })?;
        self.job.device.complete().map(|()| true)
    }
}

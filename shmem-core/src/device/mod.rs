//! This PE's GPU: its memory, and the means to copy it and compute on it. `docs/gpu.md` is the manual.
//!
//! From the bottom up: `driver` loads CUDA or HIP; `kernels` launches ours; a `lane` is a stream for
//! work that the CPU waits for; `segments` is the memory of the device heap, `routes` the way to each
//! PE's, and `buffers` what the program has registered.
//!
//! Invariant: no device address is ever found by `Memory`, so code that does not know of devices
//! refuses them. While a device is open the fast path is closed, as any buffer may be on the device.

mod buffers;
pub mod driver;
pub mod kernels;
mod lane;
mod pool;
pub mod routes;
pub mod segments;

pub use lane::Lane;
pub use pool::{Block, Pool};

use crate::error::{Error, Result};
use crate::job::Job;
use crate::memory::{Access, direct};
use crate::os::locked;
use crate::settings::RouteChoice;
use crate::transport::{NetworkPin, Strided};
use crate::{bail, error};
use driver::{Gpu, Owned, Pointee};
use kernels::Kernels;
use routes::Peer;
use segments::Segments;
use std::ffi::CStr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

/// What staging and reductions move at a time.
pub const PIECE: usize = 512 << 10;

/// Who can touch a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Residence {
    /// The CPU. The driver copies it, but not in stream order.
    Pageable,
    /// The CPU, and the driver's copies.
    Pinned,
    /// The CPU, the driver's copies and kernels.
    Mapped,
    /// The driver's copies and kernels, and a network card if it is `registered`.
    Device { registered: bool },
}

/// One end of a copy.
#[derive(Clone, Copy)]
pub struct Side {
    pub address: *mut u8,
    pub residence: Residence,
}

impl Side {
    pub fn pageable<T>(address: *const T) -> Self {
        Self { address: address.cast_mut().cast(), residence: Residence::Pageable }
    }

    pub fn on_device(address: *mut u8) -> Self {
        Self { address, residence: Residence::Device { registered: false } }
    }

    fn mapped(buffer: &Owned) -> Self {
        Self { address: buffer.address(), residence: Residence::Mapped }
    }

    pub fn offset(self, bytes: isize) -> Self {
        Self { address: self.address.wrapping_offset(bytes), ..self }
    }

    pub fn plus(self, bytes: usize) -> Self {
        self.offset(bytes as isize)
    }

    pub fn is_on_device(self) -> bool {
        matches!(self.residence, Residence::Device { .. })
    }

    fn suits_kernels(self) -> bool {
        self.is_on_device() || self.residence == Residence::Mapped
    }
}

/// Two pieces of memory that one thread at a time works in.
pub struct Workspace {
    turn: Mutex<()>,
    residence: Residence,
    _pin: Option<NetworkPin>,
    memory: Owned,
}

impl Workspace {
    pub fn take(&self) -> (MutexGuard<'_, ()>, [Side; 2]) {
        let first = Side { address: self.memory.address(), residence: self.residence };
        (locked(&self.turn), [first, first.plus(PIECE)])
    }
}

/// The symmetric part, once all PEs have connected their devices.
pub struct Connection {
    pub peers: Vec<Peer>,
    /// Whether another PE uses the same device. They then take turns on it, so a kernel should not spin.
    pub shares_device: bool,
    /// The table of `shmemx_view_t`, in device memory.
    pub table: Block,
}

/// The staged route's block of the host's heap: the slots, an answer for each, the bits, and each PE's requests.
pub struct Mailboxes {
    /// Its offset in the heap.
    pub(crate) start: usize,
    /// The slots are one thread's at a time. It waits only for other PEs' services, which wait for no program.
    pub(crate) turn: Mutex<()>,
    /// This PE's slots and its neighbours'.
    pub(crate) _pins: Vec<Owned>,
}

/// Everything is allocated when the device is opened. A driver may wait for the whole device in order to
/// allocate, and by then a stream may be waiting for us.
pub struct Device {
    buffers: buffers::Buffers,
    pub connection: OnceLock<Connection>,
    pub segments: OnceLock<Segments>,
    pub mailboxes: OnceLock<Mailboxes>,
    /// The program's threads share it.
    lane: Mutex<Lane>,
    /// Whether the lane has copies that no one has waited for. Relaxed: it changes under the lane's lock,
    /// and a thread needs only to see its own.
    unfinished: AtomicBool,
    /// An error that came where none could be returned.
    fault: OnceLock<Error>,
    /// Pinned, for transfers between this device and another node's host memory.
    pub bounce: Workspace,
    /// On the device, for reductions.
    pub scratch: Workspace,
    pub pinned_pool: Arc<Pool>,
    pub device_pool: Arc<Pool>,
    /// Why a network card cannot use this device's memory.
    pub rdma_obstacle: Option<&'static CStr>,
    pub kernels: Arc<Kernels>,
    pub gpu: Arc<Gpu>,
}

/// A job's device, which is opened at its first use.
#[derive(Default)]
pub struct Slot {
    device: OnceLock<Arc<Device>>,
    opening: Mutex<()>,
}

impl Slot {
    #[inline(always)]
    pub fn get(&self) -> Option<&Arc<Device>> {
        self.device.get()
    }

    /// Completes the copies that were left to a quiet.
    #[inline(always)]
    pub fn complete(&self) -> Result<()> {
        self.get().map_or(Ok(()), |device| device.complete())
    }

    /// As [`Self::complete`], but an error is kept for the next quiet.
    #[inline(always)]
    pub fn order(&self) {
        if let Some(device) = self.get() {
            device.keep_fault(device.complete());
        }
    }
}

impl Job {
    /// The devices that this PE sees; 0 without a driver.
    pub fn count_devices(&self) -> usize {
        let count = driver::find(self.settings.device_driver).and_then(|driver| driver.count());
        count.inspect_err(|cause| self.debug(format_args!("{cause}"))).map_or(0, |count| count as usize)
    }

    /// Without a `choice`, it is the device that this thread has made current, or else one by local rank.
    pub fn open_device(&self, choice: Option<i32>) -> Result<&Arc<Device>> {
        let _opening = self.device.get().is_none().then(|| locked(&self.device.opening));
        if let Some(device) = self.device.get() {
            return match choice.filter(|&ordinal| ordinal != device.gpu.ordinal) {
                Some(ordinal) => Err(error!(
                    "this PE uses device {} already, and cannot change to {ordinal}; choose before any other \
                     call that needs a device",
                    device.gpu.ordinal
                )),
                None => Ok(device),
            };
        }
        let driver = driver::find(self.settings.device_driver)?;
        let (count, topology) = (driver.count()?, &self.topology);
        // Virtual nodes share their host's devices.
        let rank = topology.seat_of(self.me).filter(|_| topology.host_pes == topology.neighbours.len());
        let by_rank = (rank.unwrap_or(self.me) % count as usize) as i32;
        let ordinal = choice.or_else(|| driver.current_device()).unwrap_or(by_rank);
        if !(0..count).contains(&ordinal) {
            bail!("device {ordinal} does not exist; this PE sees devices 0 to {}", count - 1);
        }
        let device = Arc::new(Device::new(self, Gpu::open(driver, ordinal)?)?);
        let (driver, name) = (driver.dialect().name.to_string_lossy(), device.gpu.name()?);
        self.debug(format_args!("{driver} device {ordinal} of {count}: {name}"));
        direct::close();
        Ok(self.device.device.get_or_init(|| device))
    }
}

impl Device {
    fn new(job: &Job, gpu: Arc<Gpu>) -> Result<Self> {
        let kernels = Arc::new(Kernels::load(&gpu)?);
        let (rdma_obstacle, scratch) = (routes::rdma_obstacle(job, &gpu), gpu.allocate(2 * PIECE)?);
        let entered = gpu.enter()?;
        let pin = rdma_obstacle.is_none().then(|| {
            // SAFETY: the pin is dropped before the memory.
            unsafe { job.network().pin_device(scratch.address(), 2 * PIECE, gpu.driver.dialect().memory) }
                .ok()
        });
        drop(entered);
        let workspace = |memory, residence, _pin| Workspace { turn: Mutex::new(()), residence, _pin, memory };
        let pin = pin.flatten();
        Ok(Self {
            buffers: Default::default(),
            connection: OnceLock::new(),
            segments: OnceLock::new(),
            mailboxes: OnceLock::new(),
            lane: Mutex::new(Lane::new(&gpu, &kernels)?),
            unfinished: false.into(),
            fault: OnceLock::new(),
            bounce: workspace(gpu.allocate_pinned(2 * PIECE)?, Residence::Mapped, None),
            scratch: workspace(scratch, Residence::Device { registered: pin.is_some() }, pin),
            pinned_pool: Pool::new(&gpu, Gpu::allocate_pinned)?,
            device_pool: Pool::new(&gpu, Gpu::allocate)?,
            rdma_obstacle,
            kernels,
            gpu,
        })
    }

    pub fn lane(&self) -> MutexGuard<'_, Lane> {
        locked(&self.lane)
    }

    /// Starts a copy that the next quiet or fence completes.
    ///
    /// # Safety
    /// Both sides are valid for `shape` until then.
    pub unsafe fn copy_later(&self, dest: Side, source: Side, shape: Strided) -> Result<()> {
        let lane = self.lane();
        self.unfinished.store(true, Relaxed);
        // SAFETY: the caller vouches for both sides.
        unsafe { lane.start_copy(dest, source, shape) }
    }

    #[cold]
    #[inline(never)]
    fn complete(&self) -> Result<()> {
        if self.unfinished.load(Relaxed) {
            let lane = self.lane();
            lane.finish()?;
            self.unfinished.store(false, Relaxed);
        }
        self.check_fault()
    }

    pub fn keep_fault<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|cause| self.fault.get_or_init(|| cause)).ok()
    }

    pub fn check_fault(&self) -> Result<()> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    /// # Safety
    /// `address` holds a `T` in device memory.
    pub unsafe fn read<T>(&self, address: *const T) -> Result<T> {
        let mut value = std::mem::MaybeUninit::<T>::uninit();
        let (dest, source) = (Side::pageable(value.as_mut_ptr()), Side::on_device(address.cast_mut().cast()));
        // SAFETY: the caller vouches for the source, and the copy fills the value.
        unsafe {
            self.lane().copy(dest, source, Strided::single(size_of::<T>())).map(|()| value.assume_init())
        }
    }

    /// A copy of `words` in device memory.
    pub fn upload(&self, words: &[u64]) -> Result<Block> {
        let block = self.device_pool.take(size_of_val(words))?;
        let shape = Strided::single(size_of_val(words));
        // SAFETY: the block is as long as the words.
        unsafe { self.lane().copy(Side::on_device(block.address()), Side::pageable(words.as_ptr()), shape)? };
        Ok(block)
    }

    /// Whether `address` is in this PE's device heap.
    pub fn holds(&self, address: *const u8) -> bool {
        self.segments.get().is_some_and(|segments| segments.offset_of(address).is_some())
    }

    /// The offset of `first` in the device heap, if it is there, once each block of `shape` is checked.
    pub fn locate(
        &self,
        role: &str,
        first: *const u8,
        shape: Strided,
        stride: isize,
    ) -> Result<Option<usize>> {
        let Some(segments) = self.segments.get() else { return Ok(None) };
        let Some(offset) = segments.offset_of(first) else { return Ok(None) };
        match segments.side(offset, shape, stride) {
            Some(_) => Ok(Some(offset)),
            None => Err(error!(
                "{} bytes at {role} {first:p} are not inside a block of the device heap; check the count and \
                 the strides, and that the block was not freed",
                shape.bytes()
            )),
        }
    }

    /// Says where a buffer of the caller's own is.
    pub fn classify(
        &self,
        job: &Job,
        role: &str,
        first: *const u8,
        shape: Strided,
        stride: isize,
    ) -> Result<Side> {
        let address = crate::memory::not_null(role, first)?;
        if let Some((segments, offset)) = self.segments.get().zip(self.locate(role, first, shape, stride)?) {
            return segments.side(offset, shape, stride).ok_or_else(|| error!("{role} {first:p} was freed"));
        }
        let residence = match self.buffers.residence(first, shape, stride) {
            Some(residence) => residence,
            None if job.memory.find(first, 1, Access::Read).is_some() => Residence::Pageable,
            None if self.segments.get().is_some_and(|segments| segments.is_in_window(first)) => {
                Residence::Device { registered: false }
            }
            None => self.residence_of(role, first)?,
        };
        Ok(Side { address, residence })
    }

    fn residence_of(&self, role: &str, address: *const u8) -> Result<Residence> {
        Ok(match self.gpu.driver.inspect(address)? {
            Pointee::Unknown => Residence::Pageable,
            Pointee::Pinned => Residence::Pinned,
            Pointee::Device(ordinal) if ordinal != self.gpu.ordinal => bail!(
                "{role} {address:p} is memory of device {ordinal}, but this PE uses device {}; choose the \
                 device with shmemx_device_init",
                self.gpu.ordinal
            ),
            Pointee::Device(_) | Pointee::Managed => Residence::Device { registered: false },
        })
    }

    /// The way to `pe`'s device heap. Only after an address was found in this PE's.
    pub fn peer(&self, pe: usize) -> &Peer {
        &self.connection.get().expect("blocks are allocated only after connecting").peers[pe]
    }

    /// Fails if the settings forbid staging as a fallback.
    pub fn allow_staging(job: &Job, pe: usize, reason: &CStr) -> Result<()> {
        if job.settings.device_strict && job.settings.device_route != RouteChoice::Staged {
            bail!(
                "the transfer to or from PE {pe} would be staged through host memory, because {}; mend that, or \
                 unset SHMEM_DEVICE_STRICT",
                reason.to_string_lossy()
            );
        }
        Ok(())
    }
}

//! This PE's GPU: its memory, and the means to copy it and compute on it. `docs/gpu.md` is the manual.
//!
//! From the bottom up: `driver` loads CUDA or HIP; `kernels` launches ours; `layout` is what they share with
//! the CPU, in the `inbox`, which has a `launcher`, the `ring` and the `state`; a `copy_stream` does work that the CPU waits for,
//! past any `waiters`; `segments` is the memory of the device heap, `routes` the way to each PE's, and `buffers` what the program has registered.
//!
//! Invariant: no device address is ever found by `Memory`, so code that does not know of devices
//! refuses them. While a device is open the fast path is closed to calls with a buffer, which may be on the device.

mod buffer_ref;
mod buffers;
mod coarse;
mod copy_stream;
pub mod driver;
pub mod inbox;
pub mod kernels;
mod launcher;
pub mod layout;
pub mod operands;
mod pool;
pub mod program_files;
pub mod ring;
pub mod routes;
pub mod segments;
mod sources;
mod state;
pub mod teams;
pub mod waiters;

pub use buffer_ref::{BufferRef, Residence};
pub use copy_stream::CopyStream;
pub use pool::{Pool, PoolBlock};

use driver::{Gpu, Resource};
use inbox::Inbox;
use kernels::Kernels;
use operands::Proxy;
use oxshmem_base::error::{Error, Result};
use oxshmem_base::os::{MutexGuard, locked};
use oxshmem_base::settings::RouteChoice;
use oxshmem_net::{NetworkPin, Transport};
use oxshmem_node::operands::Strided;
use routes::PeerDevice;
use segments::HeapSegments;
use std::ffi::CStr;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, Weak};

/// What bounce buffers and reductions move at a time.
pub const PIECE: usize = 512 << 10;

/// Two pieces of memory that one thread at a time works in.
pub struct Workspace {
    turn: Mutex<()>,
    residence: Residence,
    _pin: Option<NetworkPin>,
    memory: Resource,
}

impl Workspace {
    pub fn take(&self) -> (MutexGuard<'_, ()>, [BufferRef; 2]) {
        let first = BufferRef { address: self.memory.address(), residence: self.residence };
        (locked(&self.turn), [first, first.plus(PIECE)])
    }
}

/// The symmetric part, once all PEs have connected their devices.
pub struct PeerDevices {
    pub peers: Vec<PeerDevice>,
    /// Whether another PE uses the same device. They then take turns on it, so a kernel should not spin.
    pub shares_device: bool,
    /// The table of `shmemx_view_t`, in device memory.
    pub table: PoolBlock,
}

/// Everything is allocated when the device is opened. A driver may wait for the whole device in order to
/// allocate, and by then a stream may be waiting for us.
pub struct Device {
    buffers: buffers::Buffers,
    pub connection: OnceLock<PeerDevices>,
    pub segments: OnceLock<HeapSegments>,
    /// There from the connection until finalize.
    pub proxy: OnceLock<Weak<dyn Proxy>>,
    pub inbox: Arc<Inbox>,
    pub waiters: Arc<waiters::Waiters>,
    /// The program's threads share it.
    copy_stream: Mutex<CopyStream>,
    /// Dropped after the inbox, whose kernels read it.
    state: state::DeviceState,
    /// Whether the copy stream has copies that no one has waited for. Relaxed: it changes under the copy stream's lock,
    /// and a thread needs only to see its own.
    unfinished: AtomicBool,
    /// The gets into coarse-grained memory that were left to a quiet, and those that one has published. Relaxed, as above.
    coarse_gets: [AtomicU64; 2],
    /// An error that came where none could be returned.
    kept_error: OnceLock<Error>,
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
pub struct LazyDevice {
    device: OnceLock<Arc<Device>>,
    opening: Mutex<()>,
}

impl LazyDevice {
    #[inline(always)]
    pub fn get(&self) -> Option<&Arc<Device>> {
        self.device.get()
    }

    /// Runs `open`, on one thread at a time, unless a device is open.
    pub fn get_or_open(&self, open: impl FnOnce() -> Result<Device>) -> Result<&Arc<Device>> {
        let _opening = self.get().is_none().then(|| locked(&self.opening));
        match self.get() {
            Some(device) => Ok(device),
            None => open().map(|device| self.device.get_or_init(|| Arc::new(device))),
        }
    }

    /// Completes the operations that were left to a quiet, and the commands that kernels have posted.
    #[inline(always)]
    pub fn complete(&self) -> Result<()> {
        self.get().map_or(Ok(()), |device| device.complete())
    }

    /// As [`Self::complete`], but an error is kept for the next quiet.
    #[inline(always)]
    pub fn order(&self) {
        if let Some(device) = self.get() {
            device.keep_error(device.complete());
        }
    }
}

impl Device {
    pub fn new(gpu: Arc<Gpu>, choice: RouteChoice, network: Option<&dyn Transport>) -> Result<Self> {
        let kernels = Arc::new(Kernels::load(&gpu)?);
        // A kernel that is waiting may fill the scratch for the card, which would miss it in coarse-grained memory.
        let (rdma_obstacle, scratch) =
            (routes::rdma_obstacle(&gpu, choice, network), gpu.allocate_coherent(2 * PIECE)?);
        let entered = gpu.enter()?;
        let pin = network.filter(|_| rdma_obstacle.is_none()).and_then(|network| {
            // SAFETY: the pin is dropped before the memory.
            unsafe { network.pin_device(scratch.address(), 2 * PIECE, gpu.driver.constants().memory) }.ok()
        });
        drop(entered);
        let residence = Residence::Device { registered: pin.is_some() };
        let state = state::DeviceState::allocate(&gpu)?;
        let inbox = Arc::new(Inbox::new(&gpu, &kernels, state.address())?);
        let waiters = Arc::default();
        let copy_stream = CopyStream::new(&gpu, &kernels, &inbox, &waiters, state.zeros())?;
        state.start(&copy_stream, &inbox)?;
        Ok(Self {
            buffers: Default::default(),
            connection: OnceLock::new(),
            segments: OnceLock::new(),
            proxy: OnceLock::new(),
            inbox,
            waiters,
            state,
            copy_stream: Mutex::new(copy_stream),
            unfinished: false.into(),
            coarse_gets: Default::default(),
            kept_error: OnceLock::new(),
            scratch: Workspace { turn: Mutex::new(()), residence, _pin: pin, memory: scratch },
            pinned_pool: Pool::new(&gpu, Gpu::allocate_pinned)?,
            device_pool: Pool::new(&gpu, Gpu::allocate)?,
            rdma_obstacle,
            kernels,
            gpu,
        })
    }

    pub fn proxy(&self) -> Option<Arc<dyn Proxy>> {
        self.proxy.get()?.upgrade()
    }

    pub fn copy_stream(&self) -> MutexGuard<'_, CopyStream> {
        locked(&self.copy_stream)
    }

    /// Starts a copy that the next quiet or fence completes.
    ///
    /// # Safety
    /// Both sides are valid for `shape` until then.
    pub unsafe fn copy_later(&self, dest: BufferRef, source: BufferRef, shape: Strided) -> Result<()> {
        let copy_stream = self.copy_stream();
        self.unfinished.store(true, Relaxed);
        // SAFETY: the caller vouches for both sides.
        unsafe { copy_stream.start_copy(dest, source, shape) }
    }

    /// Comes before the program can launch a kernel that may wait, of its own or in a graph. A driver's copy could line up
    /// behind that kernel in a hardware queue, so from now on the CPU's work on device memory goes through the inbox.
    pub fn expect_waits(&self) {
        self.expect(true);
    }

    /// As [`Self::expect_waits`], before a launch by one of the [`Self::waiters`]. Large copies go back to the driver after it.
    pub fn expect_wait_on_stream(&self) {
        self.expect(false);
    }

    fn expect(&self, forever: bool) {
        if !self.waiters.are_expected(forever) {
            let copy_stream = self.copy_stream();
            self.keep_error(copy_stream.finish());
            self.inbox.expect_waits();
            self.waiters.expect(forever);
            self.proxy().inspect(|proxy| proxy.wake());
        }
    }

    #[cold]
    #[inline(never)]
    fn complete(&self) -> Result<()> {
        let [gets, published] = self.coarse_gets.each_ref().map(|count| count.load(Relaxed));
        self.proxy().map_or(Ok(()), |proxy| proxy.complete())?;
        if self.unfinished.load(Relaxed) {
            let copy_stream = self.copy_stream();
            copy_stream.finish()?;
            self.unfinished.store(false, Relaxed);
        }
        if published < gets {
            self.inbox.cross_kernel_boundary()?;
            self.coarse_gets[1].fetch_max(gets, Relaxed);
        }
        self.check_error()
    }

    pub fn keep_error<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|cause| self.kept_error.get_or_init(|| cause)).ok()
    }

    pub fn check_error(&self) -> Result<()> {
        self.kept_error.get().cloned().map_or(Ok(()), Err)
    }

    /// # Safety
    /// `address` holds a `T` in device memory.
    pub unsafe fn read<T>(&self, address: *const T) -> Result<T> {
        let mut value = std::mem::MaybeUninit::<T>::uninit();
        let (dest, source) =
            (BufferRef::pageable(value.as_mut_ptr()), BufferRef::on_device(address.cast_mut().cast()));
        // SAFETY: the caller vouches for the source, and the copy fills the value.
        unsafe {
            self.copy_stream()
                .copy(dest, source, Strided::single(size_of::<T>()))
                .map(|()| value.assume_init())
        }
    }

    /// A copy of `words` in device memory.
    pub fn upload(&self, words: &[u64]) -> Result<PoolBlock> {
        let block = self.device_pool.take(size_of_val(words))?;
        let shape = Strided::single(size_of_val(words));
        // SAFETY: the block is as long as the words.
        unsafe {
            self.copy_stream().copy(
                BufferRef::on_device(block.address()),
                BufferRef::pageable(words.as_ptr()),
                shape,
            )?
        };
        Ok(block)
    }

    /// The way to `pe`'s device heap. Only after an address was found in this PE's.
    pub fn peer(&self, pe: usize) -> &PeerDevice {
        &self.connection.get().expect("blocks are allocated only after connecting").peers[pe]
    }
}

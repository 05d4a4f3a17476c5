//! What the protocol needs from a network, and the back ends that give it.
//!
//! The contract is weak, so that any network can keep it:
//! - A message arrives once and whole, in any order, and only within the receiver's [`Worker::progress`].
//! - Nothing orders messages, puts and gets among each other. A put is visible, to the target's CPU and
//!   to whatever follows on any path, once a later flush finishes. An atomic is once it has finished.
//! - A buffer may be read or written at any time until its request finishes. Requests finish in any order.
//! - No call waits for a peer, or fails for lack of room. A back end queues what its network turns away.
//!
//! For its part the protocol uses a worker, with its endpoints, requests and keys, from one thread at a
//! time, and drops those parts before the worker. Errors are bare causes, unless a method says otherwise.

pub mod ofi;
#[cfg(test)]
pub mod simulated;
pub mod ucx;

use oxshmem_base::error::{Error, Result};
use oxshmem_node::operands::{Atomic, MemoryKind, Way};
use std::{ffi::CStr, os::fd::RawFd, sync::Arc, time::Instant};

/// No fabric's [`Capabilities::message`] is larger.
pub const LARGEST_MESSAGE: usize = (64 << 10) - 128;

/// A network as one PE has opened it.
pub trait Fabric: Send + Sync + Sized + 'static {
    type Worker: Worker<Self>;
    type Endpoint: Endpoint<Self>;
    type Request: Request;
    type RemoteKey;
    /// Its memory stays registered until it is dropped.
    type LocalKey: Send + Sync;

    /// For messages: its name, the settings that choose its devices, and the one that chooses its library.
    const NAME: &str;
    const DEVICE_SETTINGS: &str;
    const LIBRARY_SETTING: &str;
    /// Whether it would accept a GPU's memory without the kernel's driver for that, and copy in silence.
    const NEEDS_PEER_MEMORY_DRIVER: bool = true;

    fn capabilities(&self) -> Capabilities;
    /// Whether a message or a put that has finished may still need its worker's progress in order to arrive.
    fn buffers_writes(&self) -> bool;
    /// Whether an armed worker's descriptor may stay silent although there is work, if seldom.
    fn may_miss_wakeups(&self) -> bool {
        false
    }
    /// Not 0 if its RMA is software at both ends, which only spares a copy: the fewest bytes for which that pays.
    fn smallest_rma(&self) -> usize {
        0
    }
    fn can_connect(one: Version, other: Version) -> bool;
    /// A worker and its address. The first is the one that peers' RMA goes to. The error is a whole message.
    fn create_worker(&self) -> Result<(Self::Worker, Vec<u8>)>;
    /// How many more workers this PE can afford now, if every peer has as many.
    fn affordable_workers(&self) -> usize;
    /// # Safety
    /// The range stays mapped, to the same pages, until the result's local key is dropped.
    unsafe fn register(&self, range: *mut [u8], kind: MemoryKind, usage: Usage)
    -> Result<Registration<Self>>;
    /// Why RMA cannot use such memory. With `forced`, what only makes it slow or doubtful does not count.
    fn device_obstacle(&self, kind: MemoryKind, forced: bool) -> Option<&'static CStr>;
    /// The clock that decides when batches leave.
    fn now(&self) -> Instant {
        Instant::now()
    }
}

#[derive(Clone, Copy)]
pub struct Capabilities {
    pub version: Version,
    /// A fingerprint of what else must be equal on all PEs, such as libfabric's provider.
    pub dialect: u64,
    /// Whether bulk data should go by RMA.
    pub rma: bool,
    /// Whether it should even where the fabric emulates it.
    pub forces_rma: bool,
    /// The widths in bytes of the atomics that the card can carry out, or-ed together.
    pub atomic_widths: u8,
    pub wakes: Wakes,
    /// The size of message that suits it.
    pub message: usize,
    /// A larger one, for data that is not copied. It is used only if every PE has it.
    pub large_message: Option<usize>,
}

/// What makes an armed worker's descriptor readable. For the rest, the worker is polled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wakes {
    /// Anything that needs its progress.
    Always,
    /// Messages and connections, but not the end of its own requests, so that those cost no interrupt.
    ForMessages,
    /// Nothing can be relied on.
    Never,
}

/// What a registration and its keys are for. A range may be registered for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Rma,
    Atomics,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32, pub u32, pub u32);
oxshmem_base::struct_codec!(Version { 0, 1, 2 });

impl std::fmt::Display for Version {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}.{}.{}", self.0, self.1, self.2)
    }
}

/// Memory that peers may reach, with `key` and from `address` on.
pub struct Registration<F: Fabric> {
    pub address: u64,
    pub key: Vec<u8>,
    pub local: Arc<F::LocalKey>,
}

/// The near side of a transfer.
pub struct Local<'a, F: Fabric> {
    pub bytes: *mut [u8],
    pub kind: MemoryKind,
    /// Given if the bytes are registered for RMA, and then it covers them all. Otherwise they touch no
    /// registered range.
    pub key: Option<&'a F::LocalKey>,
}

/// Takes a message, which is whole in either part or is cut where its sender cut it.
pub type Receiver<'a> = &'a mut dyn FnMut(&[u8], &[u8]);

/// An operation's outcome so far: `None` if it finished at once.
pub type Started<F> = Result<Option<<F as Fabric>::Request>>;

/// A place to send from and to receive at, which makes progress on its own.
pub trait Worker<F: Fabric> {
    /// Starts to connect. Operations may follow at once.
    ///
    /// # Safety
    /// `address` came from [`Fabric::create_worker`], under a version that can connect.
    unsafe fn connect(&self, address: &[u8]) -> Result<F::Endpoint>;
    /// Lets the network work, and hands over the messages that have come; true if anything happened.
    /// `receiver` may register memory and unpack keys.
    fn progress(&self, receiver: Receiver<'_>) -> bool;
    /// The id of an endpoint whose connection has failed since the last call, and why.
    fn next_broken(&self) -> Option<(usize, Error)>;
    /// The descriptor that becomes readable when an armed worker has work.
    fn event_fd(&self) -> Result<RawFd>;
    /// False if there is work already. A worker that cannot be armed is polled instead.
    fn arm(&self) -> Result<bool>;
    /// Whether it holds something that its network has turned away. No event tells when to offer that again.
    fn must_retry(&self) -> bool {
        false
    }
}

/// A worker's connection to another. It lasts until [`Self::close`], or as long as its worker.
pub trait Endpoint<F: Fabric> {
    /// Differs among the endpoints of a worker.
    fn id(&self) -> usize;
    /// Sends one message. Where there is a `tail`, `head` is short.
    ///
    /// # Safety
    /// Both parts stay readable until the request finishes.
    unsafe fn send(&mut self, head: *const [u8], tail: Option<*const [u8]>) -> Started<F>;
    /// A put finishes when `local` is free again, and a get when it is filled.
    ///
    /// # Safety
    /// The local bytes and both keys are valid until the request finishes, and `key` covers as many bytes
    /// from `remote`.
    unsafe fn transfer(&self, way: Way, local: Local<'_, F>, remote: u64, key: &F::RemoteKey) -> Started<F>;
    /// Whether the cards carry out its transfers, with no help from the peer's CPU.
    fn is_one_sided(&self) -> bool;
    /// Has the peer's card carry out an atomic. It excludes only others that are made this way, from any
    /// worker, the target's own too. The old value goes to `fetched`, at the atomic's width.
    ///
    /// # Safety
    /// The width is among [`Capabilities::atomic_widths`]. `key` is for atomics and covers the aligned word
    /// at `remote`. It and `fetched` are valid until the request finishes.
    unsafe fn atomic(
        &mut self,
        atomic: Atomic,
        fetched: Option<*mut u8>,
        remote: u64,
        key: &F::RemoteKey,
    ) -> Started<F>;
    /// Finishes once the earlier messages have left and the earlier puts are visible.
    fn flush(&self) -> Started<F>;
    /// Closes without a word from the peer, and drops what has not been sent.
    fn close(self) -> Started<F>;
    /// # Safety
    /// `packed` is the key of a [`Registration`] of the peer's, for the same `usage`.
    unsafe fn unpack_key(&self, packed: &[u8], usage: Usage) -> Result<F::RemoteKey>;
    /// The transports and devices that it uses, such as `tcp/eth0`.
    fn lanes(&self) -> Vec<String>;
}

/// An operation under way. It goes on if this is dropped.
pub trait Request {
    fn is_finished(&self) -> Result<bool>;
}

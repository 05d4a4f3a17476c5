//! The way to the PEs of other nodes: a [`Transport`] for the job, and a [`Channel`] for each context.
//!
//! `protocol` implements both, once, over the small trait in `fabric`. [`start`] chooses the fabric.

mod exit;
mod fabric;
mod protocol;
mod sync;

pub use exit::stop_at_exit;

use fabric::{Fabric, ofi, ofi::Ofi, ucx, ucx::Ucx};
use oxshmem_base::settings::{NetworkChoice, Settings};
use oxshmem_base::{error::Result, os::without_signals};
use oxshmem_node::memory::{Memory, Place};
use oxshmem_node::node_shared::{Ending, NodeShared};
use oxshmem_node::operands::{Atomic, AtomicOp, Completion, MemoryKind, Strided, Way};
use oxshmem_node::{accumulate::Scale, bootstrap::Bootstrap, status::PeStatus, topology::Topology};
use std::{ops::Range, sync::Arc, sync::Weak, time::Duration};

/// Collective over all PEs.
pub fn start(
    settings: &Settings,
    bootstrap: &Arc<dyn Bootstrap>,
    topology: &Topology,
    memory: Arc<Memory>,
    node_shared: Arc<NodeShared>,
) -> Result<Box<dyn Transport>> {
    let (n_pes, node) = (bootstrap.n_pes(), node_shared.clone());
    if without_signals(|| prefers_libfabric(settings)) {
        let open = || Ofi::open(settings, n_pes, &node);
        protocol::start::start(open, settings, bootstrap, topology, memory, node_shared)
    } else {
        let open = || Ucx::open(settings, bootstrap.pe(), n_pes, topology.neighbours.len(), &node);
        protocol::start::start(open, settings, bootstrap, topology, memory, node_shared)
    }
}

/// A library that the user has named is never passed over because it does not load.
fn prefers_libfabric(settings: &Settings) -> bool {
    let is_there = || settings.ofi_library.is_some() || ofi::library::load(None).is_ok();
    let lacks_ucx = || settings.ucx_library.is_none() && ucx::is_missing();
    match settings.network {
        NetworkChoice::Auto => {
            (ofi::devices::has_cxi() || ofi::devices::has_efa() || lacks_ucx()) && is_there()
        }
        choice => choice == NetworkChoice::Ofi,
    }
}

/// What `oshinfo` says about each transport.
pub fn describe() -> String {
    let settings = &Settings::from_environment().unwrap_or_default();
    let (ucx, ofi) = (ucx::library::describe(settings.ucx_library.as_deref()), ofi::describe(settings));
    let chosen = if prefers_libfabric(settings) { Ofi::NAME } else { Ucx::NAME };
    format!("  shm: available\n  ucx: {ucx}\n  ofi: {ofi}\n  between nodes: {chosen}\n")
}

/// Takes a message and its sender. It runs under the transport's lock, and must not call the transport.
pub type MessageHandler = Box<dyn Fn(usize, Vec<u8>) + Send + Sync>;

/// A network card can use some memory until this is dropped.
pub type NetworkPin = Box<dyn Send + Sync>;

/// How far a channel must come with one PE for some operations to complete locally.
#[derive(Clone, Copy)]
pub struct Ticket {
    pe: usize,
    mark: protocol::Mark,
}

/// The wait loop, as a transport sees it.
pub trait Blocker {
    /// Blocks until `ready`, which needs `pe` to answer.
    fn await_answer(&self, pe: usize, ready: &mut dyn FnMut() -> Result<bool>) -> Result<()>;
}

/// Work of the layer above that goes on while the program makes no call.
pub trait Background: Send + Sync {
    /// Does what can be done without a wait, on the progress thread. True if there was any; `None` if none is left.
    fn advance(&self) -> Option<bool>;
}

/// One context's stream of operations to the PEs that are not neighbours.
///
/// In every unsafe method the local pointer is valid for the bytes named until the operation
/// completes locally, and the place was checked against this PE's own segments.
#[allow(clippy::missing_safety_doc)]
pub trait Channel: Send + Sync {
    unsafe fn put(&self, to: Target<'_>, source: *const u8, len: usize, completion: Completion)
    -> Result<()>;
    /// A put, then an atomic that takes effect after it.
    unsafe fn put_signal(
        &self,
        to: Target<'_>,
        source: *const u8,
        len: usize,
        signal: Signal,
        completion: Completion,
    ) -> Result<()>;
    unsafe fn put_strided(&self, to: Target<'_>, source: *const u8, shape: Strided) -> Result<()>;
    unsafe fn get(&self, from: Target<'_>, dest: *mut u8, len: usize, completion: Completion) -> Result<()>;
    unsafe fn get_strided(
        &self,
        from: Target<'_>,
        dest: *mut u8,
        shape: Strided,
        completion: Completion,
    ) -> Result<()>;
    fn atomic(&self, on: Target<'_>, atomic: Atomic) -> Result<()>;
    unsafe fn fetch_atomic(
        &self,
        on: Target<'_>,
        atomic: Atomic,
        fetched: *mut u8,
        completion: Completion,
    ) -> Result<()>;
    /// Has the target's card carry out an atomic, whose width is among [`Transport::card_atomic_widths`].
    /// The target may be a neighbour, or this PE. With [`Completion::Local`] it has taken effect on return.
    unsafe fn card_atomic(
        &self,
        on: Target<'_>,
        atomic: Atomic,
        fetched: Option<*mut u8>,
        completion: Completion,
    ) -> Result<()>;
    /// The source stays busy until a ticket is due, or a quiet.
    unsafe fn accumulate(
        &self,
        to: Target<'_>,
        source: *const u8,
        shape: Strided,
        scale: Scale,
    ) -> Result<()>;
    /// As [`Self::accumulate`], for blocks of `len` bytes that each have a place and a source.
    unsafe fn accumulate_vector(
        &self,
        pe: usize,
        blocks: &[(Place, *const u8)],
        len: usize,
        scale: Scale,
        blocker: &dyn Blocker,
    ) -> Result<()>;
    /// Fetches `len` bytes from each place, end to end, by the time that a ticket is due. They are under 4 KiB.
    unsafe fn get_vector(
        &self,
        pe: usize,
        places: &[Place],
        len: usize,
        dest: *mut u8,
        blocker: &dyn Blocker,
    ) -> Result<()>;
    /// Applies one operation to each word with its operand, in order.
    fn atomic_vector(
        &self,
        pe: usize,
        words: &[(Place, u64)],
        op: AtomicOp,
        width: u8,
        blocker: &dyn Blocker,
    ) -> Result<()>;
    /// Covers the writes to `pe` so far, and with `reads` the gets too. `None` if they are complete locally.
    fn ticket(&self, pe: usize, reads: bool) -> Option<Ticket>;
    fn is_due(&self, ticket: Ticket) -> bool;
    fn await_due(&self, ticket: Ticket, blocker: &dyn Blocker) -> Result<()>;
    /// Has the network card start a transfer that a quiet completes. False if it cannot reach all of it.
    unsafe fn start_rdma(&self, way: Way, at: Target<'_>, local: *mut [u8], kind: MemoryKind)
    -> Result<bool>;
    /// Orders what came before ahead of what follows, for each target.
    fn fence(&self);
    /// Completes the operations to `pes`, or to all; true if there were any.
    fn quiet(&self, pes: Option<&[usize]>, blocker: &dyn Blocker) -> Result<bool>;
}

/// The atomic that follows a put.
#[derive(Clone, Copy)]
pub struct Signal {
    pub word: Place,
    pub atomic: Atomic,
    /// As for [`Channel::card_atomic`].
    pub by_card: bool,
}

/// The far end of an operation, and how to wait for it.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub pe: usize,
    pub place: Place,
    pub blocker: &'a dyn Blocker,
}

impl Target<'_> {
    #[inline]
    fn plus(self, bytes: isize) -> Self {
        Self { place: self.place.plus(bytes), ..self }
    }
}

#[derive(Clone, Copy)]
pub enum PollReason {
    /// The caller polls again and again, until [`Transport::end_wait`].
    Wait,
    /// A call that programs poll with.
    Test,
    /// Programs poll with a quiet too, but most have only their neighbours in mind.
    EmptyQuiet,
}

/// A way to reach the PEs that are not neighbours. It serves their operations without being asked.
pub trait Transport: Send + Sync {
    /// The default context's channel. Messages travel on it too.
    fn default_channel(&self) -> &dyn Channel;
    fn open_channel(&self) -> Result<Arc<dyn Channel>>;
    /// Sends what this thread's operations have left in open batches.
    fn flush(&self);
    /// Flushes, and handles what has come in; true if there was any.
    fn poll(&self, reason: PollReason) -> Result<bool>;
    /// Follows a wait's last poll. The transport serves peers on its own again.
    fn end_wait(&self);
    /// This thread is about to send and wait by turns. Until [`Self::end_series`], that counts as one wait.
    fn begin_series(&self);
    fn end_series(&self);
    /// Ends this thread's series for now, and any lease: no call of the program's is expected soon.
    fn hand_over(&self);
    /// Has the progress thread advance `work`, the same at each call, until none is left. Unless it `is_urgent`,
    /// that may begin a millisecond later.
    fn continue_in_background(&self, work: &dyn Fn() -> Weak<dyn Background>, is_urgent: bool);
    /// Pauses a wait until the transport has done some work, or for `limit`.
    fn sleep(&self, limit: Duration);
    /// Sends a collective's message at once. It arrives after the default channel's earlier fenced puts.
    fn send(&self, pe: usize, group: u64, bytes: &[u8], blocker: &dyn Blocker) -> Result<()>;
    /// The oldest message from `pe` for `group`.
    fn receive(&self, pe: usize, group: u64) -> Option<Vec<u8>>;
    /// From now on, each message for `group` goes to `handler` as it arrives, and no sender is ever stopped.
    fn forward(&self, group: u64, handler: MessageHandler);
    /// Asks what `pe` is doing, and returns the answer once it is in. Fails if it stays out too long.
    fn probe(&self, pe: usize) -> Result<Option<PeStatus>>;
    /// Connects to `pe`, for the news of the job's end if `ends_job`. False while its address is still to come.
    fn locate(&self, pe: usize, ends_job: bool) -> bool;
    /// Has `pe` announce on its node that the job ends. It does not wait.
    fn announce_end(&self, pe: usize, ending: Ending);
    /// A range of the heap, by offset, is about to hold blocks.
    fn register(&self, range: Range<usize>) -> Result<()>;
    /// The widths in bytes, or-ed together, of the atomics that every PE's card can carry out.
    fn card_atomic_widths(&self) -> u8;
    /// Why the network card cannot use such memory. With `forced`, doubts do not count.
    fn device_obstacle(&self, kind: MemoryKind, forced: bool) -> Option<&'static std::ffi::CStr>;
    /// Whether the card reaches a GPU's memory only through the kernel's peer-memory driver.
    fn needs_peer_memory_driver(&self) -> bool;
    /// Lets peers reach a segment of the device heap.
    ///
    /// # Safety
    /// It stays mapped until it is deregistered, or the transport is closed.
    unsafe fn register_device(
        &self,
        place: Place,
        start: *mut u8,
        len: usize,
        kind: MemoryKind,
    ) -> Result<()>;
    /// Readies device memory to be the local side of transfers.
    ///
    /// # Safety
    /// It stays mapped until the result is dropped.
    unsafe fn pin_device(&self, start: *mut u8, len: usize, kind: MemoryKind) -> Result<NetworkPin>;
    /// Drops this PE's keys to its peers' copies of a registered range.
    fn forget(&self, range: Range<usize>);
    /// Drops this PE's keys to its peers' memory at these places.
    fn forget_keys(&self, places: Range<u64>);
    /// Unpins a segment of the device heap whose keys every peer has dropped.
    fn deregister_device(&self, places: Range<u64>);
    /// Unpins a range that every peer has forgotten.
    fn deregister(&self, range: Range<usize>);
    /// Whether operations are still on their way out, on any channel.
    fn is_sending(&self) -> bool;
    /// Returns once everything sent on any channel, messages included, has been applied.
    fn drain(&self, blocker: &dyn Blocker) -> Result<()>;
    /// From now on, peers may close their connections.
    fn expect_disconnects(&self);
    /// Closes the connections, once no PE will send again.
    fn close(&self);
    /// The threads that the transport runs.
    fn threads(&self) -> usize;
    /// The route to `pe` in words, once it is located.
    fn route(&self, pe: usize) -> Result<String>;
}

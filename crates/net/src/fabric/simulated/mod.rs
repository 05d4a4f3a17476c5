//! A fabric within one process, for tests. From a seed, it takes every liberty that the contract leaves it.
//!
//! Time is a count of calls to [`Worker::progress`]. Each operation has two events, its arrival and its
//! completion, and each is due after a delay of its own. A source is read only at the first of the two, and a
//! get's buffer is written only at its completion. RMA needs no progress at its target, and fails
//! unless its key is registered when it arrives and covers all its bytes. Where it is emulated, it does need that
//! progress. A descriptor becomes readable only if its worker is armed, and only for the events that are promised.

pub mod fuzz;
mod wire;

pub use wire::{Counts, Random};

use super::{
    Capabilities, Endpoint, Fabric, Local, Receiver, Registration, Request, Started, Usage, Version, Worker,
};
use oxshmem_base::error::{Error, Result};
use oxshmem_base::{bail, error, os::locked};
use oxshmem_node::operands::{Atomic, MemoryKind, Way};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{ffi::CStr, os::fd::AsRawFd, os::fd::RawFd};
use wire::{Action, Outcome, Pinned, Port, Route, Wire};

/// What the PEs of a test share.
pub struct Switch {
    wire: Mutex<Wire>,
    start: Instant,
}

impl Switch {
    pub fn new(seed: u64) -> Arc<Self> {
        Arc::new(Self { wire: Mutex::new(Wire::new(seed)), start: Instant::now() })
    }

    /// Shortens the delays of later operations, for code that sleeps between its polls.
    pub fn hurry(&self) {
        locked(&self.wire).delay_bits = 1;
    }

    /// Whether all later sends complete at once, as on a socket with room, or none.
    pub fn complete_at_once(&self, all: bool) {
        locked(&self.wire).at_once = if all { 4 } else { 0 };
    }

    /// Lets time pass with no worker making progress.
    pub fn tick(&self) {
        locked(&self.wire).step(None);
    }

    pub fn counts(&self) -> Counts {
        locked(&self.wire).counts
    }
}

pub struct Simulated {
    pub switch: Arc<Switch>,
    pub pe: usize,
    pub capabilities: Capabilities,
    /// It refuses to register a larger range.
    pub largest_registration: usize,
    pub emulates_rma: bool,
}

impl Fabric for Simulated {
    type Worker = SimulatedWorker;
    type Endpoint = SimulatedEndpoint;
    type Request = Outcome;
    type RemoteKey = usize;
    type LocalKey = Pin;

    const NAME: &str = "the simulated fabric";
    const DEVICE_SETTINGS: &str = "the test's addresses";
    const LIBRARY_SETTING: &str = "the test's capabilities";

    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn buffers_writes(&self) -> bool {
        false
    }

    fn can_connect(one: Version, other: Version) -> bool {
        one == other
    }

    fn create_worker(&self) -> Result<(SimulatedWorker, Vec<u8>)> {
        let workers = &mut locked(&self.switch.wire).workers;
        let (number, emulates_rma) = (workers.len(), self.emulates_rma);
        workers.push(Port::new(self.pe, self.capabilities.wakes, emulates_rma));
        Ok((SimulatedWorker { switch: self.switch.clone(), number }, number.to_le_bytes().into()))
    }

    fn affordable_workers(&self) -> usize {
        2
    }

    unsafe fn register(&self, range: *mut [u8], _: MemoryKind, usage: Usage) -> Result<Registration<Self>> {
        let (start, len) = (range.cast(), range.len());
        if len > self.largest_registration {
            bail!("too large");
        }
        let pinned = &mut locked(&self.switch.wire).pinned;
        let key = pinned.len();
        pinned.push(Some(Pinned { pe: self.pe, start, len, usage }));
        // Addresses are offsets in the range, as under libfabric without `FI_MR_VIRT_ADDR`.
        let local = Arc::new(Pin(self.switch.clone(), key));
        Ok(Registration { address: 0, key: key.to_le_bytes().into(), local })
    }

    fn device_obstacle(&self, _: MemoryKind, _: bool) -> Option<&'static CStr> {
        (!self.capabilities.rma).then_some(c"the network has no RDMA")
    }

    fn now(&self) -> Instant {
        self.switch.start + Duration::from_micros(locked(&self.switch.wire).clock)
    }
}

pub struct Pin(Arc<Switch>, usize);

impl Drop for Pin {
    fn drop(&mut self) {
        locked(&self.0.wire).pinned[self.1] = None;
    }
}

fn number(bytes: &[u8]) -> Result<usize> {
    bytes.try_into().map(usize::from_le_bytes).map_err(|_| error!("malformed"))
}

pub struct SimulatedWorker {
    switch: Arc<Switch>,
    number: usize,
}

impl Worker<Simulated> for SimulatedWorker {
    unsafe fn connect(&self, address: &[u8]) -> Result<SimulatedEndpoint> {
        let route = Route { from: self.number, to: number(address)? };
        Ok(SimulatedEndpoint { switch: self.switch.clone(), route })
    }

    fn progress(&self, receiver: Receiver<'_>) -> bool {
        let (messages, happened) = locked(&self.switch.wire).step(Some(self.number));
        messages.iter().for_each(|[head, tail]| receiver(head, tail));
        happened
    }

    /// Requests fail, but no connection does.
    fn next_broken(&self) -> Option<(usize, Error)> {
        None
    }

    fn event_fd(&self) -> Result<RawFd> {
        Ok(locked(&self.switch.wire).workers[self.number].events.as_raw_fd())
    }

    fn arm(&self) -> Result<bool> {
        Ok(locked(&self.switch.wire).arm(self.number))
    }
}

pub struct SimulatedEndpoint {
    switch: Arc<Switch>,
    route: Route,
}

impl SimulatedEndpoint {
    fn start(&self, action: Action) -> Started<Simulated> {
        Ok(locked(&self.switch.wire).start(self.route, action))
    }
}

impl Endpoint<Simulated> for SimulatedEndpoint {
    fn id(&self) -> usize {
        self.route.to
    }

    unsafe fn send(&mut self, head: *const [u8], tail: Option<*const [u8]>) -> Started<Simulated> {
        self.start(Action::Send([head, tail.unwrap_or(&[])]))
    }

    unsafe fn transfer(
        &self,
        way: Way,
        Local { bytes: local, key: local_key, .. }: Local<'_, Simulated>,
        offset: u64,
        &key: &usize,
    ) -> Started<Simulated> {
        locked(&self.switch.wire).check_local(local, local_key.map(|pin| pin.1))?;
        self.start(Action::Transfer { way, local, key, offset: offset as usize })
    }

    fn is_one_sided(&self) -> bool {
        !locked(&self.switch.wire).workers[self.route.to].emulates_rma
    }

    unsafe fn atomic(
        &mut self,
        atomic: Atomic,
        fetched: Option<*mut u8>,
        offset: u64,
        &key: &usize,
    ) -> Started<Simulated> {
        self.start(Action::Atomic { atomic, fetched, key, offset: offset as usize })
    }

    fn flush(&self) -> Started<Simulated> {
        self.start(Action::Flush)
    }

    fn close(self) -> Started<Simulated> {
        locked(&self.switch.wire).close(self.route);
        Ok(None)
    }

    unsafe fn unpack_key(&self, packed: &[u8], _: Usage) -> Result<usize> {
        number(packed)
    }

    fn lanes(&self) -> Vec<String> {
        vec!["memory".into()]
    }
}

impl Request for Outcome {
    fn is_finished(&self) -> Result<bool> {
        self.get().map_or(Ok(false), |outcome| outcome.clone().map(|()| true))
    }
}

//! The operations under way, and the schedule by which they arrive and complete.

use crate::fabric::{Usage, Wakes};
use oxshmem_base::{bail, error::Error, error::Result};
use oxshmem_node::{operands::Atomic, operands::Way, shm};
use rustix::event::{EventfdFlags, eventfd};
use std::os::fd::OwnedFd;
use std::sync::{Arc, OnceLock};

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ mixed >> 31) as usize % limit
    }

    /// Below `1 << bits`, with each order of magnitude as likely as any other.
    pub fn spread(&mut self, bits: usize) -> usize {
        let limit = 2 << self.below(bits);
        self.below(limit)
    }
}

/// What has happened, so that a test can tell whether it met the cases that it is after.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub messages: usize,
    pub message_bytes: usize,
    pub transfers: usize,
    pub atomics: usize,
    /// Operations that arrived ahead of an earlier one on their route.
    pub overtakings: usize,
}

/// The numbers of two workers.
#[derive(Clone, Copy, PartialEq)]
pub struct Route {
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Send([*const [u8]; 2]),
    Transfer { way: Way, local: *mut [u8], key: usize, offset: usize },
    Atomic { atomic: Atomic, fetched: Option<*mut u8>, key: usize, offset: usize },
    Flush,
}

pub struct Pinned {
    pub pe: usize,
    pub start: *mut u8,
    pub len: usize,
    pub usage: Usage,
}

/// A worker, as the wire sees it.
pub struct Port {
    pe: usize,
    wakes: Wakes,
    pub emulates_rma: bool,
    pub events: OwnedFd,
    is_armed: bool,
}

impl Port {
    pub fn new(pe: usize, wakes: Wakes, emulates_rma: bool) -> Self {
        let events = eventfd(0, EventfdFlags::NONBLOCK).expect("the test has a spare descriptor");
        Self { pe, wakes, emulates_rma, events, is_armed: false }
    }
}

/// Set at an operation's completion.
pub type Outcome = Arc<OnceLock<Result<()>>>;

struct Operation {
    route: Route,
    action: Action,
    /// When each is due; `None` once it has happened.
    arrival: Option<u64>,
    completion: Option<u64>,
    /// The source's bytes, once they have been read.
    bytes: Option<[Vec<u8>; 2]>,
    outcome: Outcome,
}

impl Operation {
    fn read_source(&mut self) -> &mut [Vec<u8>; 2] {
        let parts = match self.action {
            Action::Send(parts) => parts,
            Action::Transfer { way: Way::Put, local, .. } => [local.cast_const(), &[]],
            _ => [&[] as *const [u8]; 2],
        };
        // SAFETY: the bytes are read by the time of the completion, until which their lender vouches for them.
        self.bytes.get_or_insert_with(|| parts.map(|part| unsafe { (*part).to_vec() }))
    }
}

pub struct Wire {
    random: Random,
    pub clock: u64,
    /// Delays are below two to this power.
    pub delay_bits: usize,
    /// Of four sends and puts, this many complete at once.
    pub at_once: usize,
    pub workers: Vec<Port>,
    /// By key.
    pub pinned: Vec<Option<Pinned>>,
    /// In the order of their starts.
    operations: Vec<Operation>,
    /// After a refused transfer, whatever completes on its route fails.
    broken: Vec<(Route, Error)>,
    pub counts: Counts,
}

// SAFETY: its pointers are to memory that was lent to the fabric as a whole.
unsafe impl Send for Wire {}

impl Wire {
    pub fn new(seed: u64) -> Self {
        let (clock, workers, pinned, operations, broken, counts) = Default::default();
        Self {
            random: Random(seed),
            clock,
            delay_bits: 9,
            at_once: 1,
            workers,
            pinned,
            operations,
            broken,
            counts,
        }
    }

    /// `None` if the operation has completed at once, as some sends and puts do.
    pub fn start(&mut self, route: Route, action: Action) -> Option<Outcome> {
        let [arrival, completion] =
            [(); 2].map(|()| Some(self.clock + self.random.spread(self.delay_bits) as u64));
        let outcome = Outcome::default();
        let mut operation = Operation { route, action, arrival, completion, bytes: None, outcome };
        let has_source = matches!(action, Action::Send(_) | Action::Transfer { way: Way::Put, .. });
        if has_source && self.random.below(4) < self.at_once {
            operation.read_source();
            operation.completion = None;
        }
        let outcome = operation.completion.map(|_| operation.outcome.clone());
        self.operations.push(operation);
        outcome
    }

    /// Drops the operations that still need their owner's buffers.
    pub fn close(&mut self, route: Route) {
        self.operations.retain(|operation| operation.route != route || operation.completion.is_none());
    }

    /// A fabric's cache of registrations may grow without bound from a buffer that has no key and touches one.
    pub fn check_local(&self, local: *mut [u8], key: Option<usize>) -> Result<()> {
        let (start, end) = (local.addr(), local.addr() + local.len());
        let range_of = |pinned: &Pinned| pinned.start.addr()..pinned.start.addr() + pinned.len;
        let mut for_rma =
            self.pinned.iter().flatten().filter(|pinned| pinned.usage == Usage::Rma).map(range_of);
        match key.map(|key| self.pinned[key].as_ref().map(range_of)) {
            Some(Some(range)) if range.start <= start && end <= range.end => Ok(()),
            None if for_rma.all(|range| end <= range.start || range.end <= start) => Ok(()),
            _ => bail!("the local key does not fit the buffer"),
        }
    }

    /// Whether `worker` has an event of a kind that makes its descriptor readable.
    fn has_waking_event(&self, worker: usize) -> bool {
        let (port, is_due) =
            (&self.workers[worker], |time: Option<u64>| time.is_some_and(|time| time <= self.clock));
        self.operations.iter().any(|operation| {
            let needs_cpu = matches!(operation.action, Action::Send(_)) || port.emulates_rma;
            let arrives = operation.route.to == worker && is_due(operation.arrival) && needs_cpu;
            let has_source =
                matches!(operation.action, Action::Send(_) | Action::Transfer { way: Way::Put, .. });
            let may_complete = has_source || operation.arrival.is_none();
            let completes = operation.route.from == worker && is_due(operation.completion) && may_complete;
            (arrives && port.wakes != Wakes::Never) || (completes && port.wakes == Wakes::Always)
        })
    }

    pub fn arm(&mut self, worker: usize) -> bool {
        let _ = rustix::io::read(&self.workers[worker].events, &mut [0; 8]);
        self.workers[worker].is_armed = !self.has_waking_event(worker);
        self.workers[worker].is_armed
    }

    /// Carries out what is due, during the progress of `worker` if there is one. Returns its messages, and whether it had any event.
    pub fn step(&mut self, worker: Option<usize>) -> (Vec<[Vec<u8>; 2]>, bool) {
        self.clock += 1;
        let (clock, mut messages, mut completed) = (self.clock, Vec::new(), false);
        let is_due = |time: Option<u64>| time.is_some_and(|time| time <= clock);
        let mut operations = std::mem::take(&mut self.operations);
        for index in 0..operations.len() {
            let (earlier, [operation, ..]) = operations.split_at_mut(index) else { unreachable!() };
            let route = operation.route;
            let mut earlier = earlier.iter().filter(|other| other.route == route && other.arrival.is_some());
            let may_arrive = is_due(operation.arrival)
                && match operation.action {
                    Action::Send(_) => Some(route.to) == worker,
                    Action::Transfer { .. } => {
                        Some(route.to) == worker || !self.workers[route.to].emulates_rma
                    }
                    Action::Atomic { .. } => true,
                    Action::Flush => earlier.clone().all(|other| match other.action {
                        Action::Send(_) => other.bytes.is_some(),
                        Action::Transfer { way, .. } => way == Way::Get,
                        Action::Atomic { .. } | Action::Flush => true,
                    }),
                };
            if may_arrive {
                operation.arrival = None;
                self.counts.overtakings += usize::from(earlier.next().is_some());
                if let Err(fault) = self.arrive(operation, &mut messages) {
                    self.broken.push((route, fault));
                }
            }
            completed |=
                Some(route.from) == worker && is_due(operation.completion) && self.complete(operation);
        }
        operations.retain(|operation| operation.arrival.or(operation.completion).is_some());
        self.operations = operations;
        for number in 0..self.workers.len() {
            if self.workers[number].is_armed && self.has_waking_event(number) {
                self.workers[number].is_armed = false;
                let _ = rustix::io::write(&self.workers[number].events, &1u64.to_ne_bytes());
            }
        }
        let happened = completed || !messages.is_empty();
        (messages, happened)
    }

    fn arrive(&mut self, operation: &mut Operation, messages: &mut Vec<[Vec<u8>; 2]>) -> Result<()> {
        match operation.action {
            Action::Send(_) => {
                let parts = std::mem::take(operation.read_source());
                self.counts.messages += 1;
                self.counts.message_bytes += parts[0].len() + parts[1].len();
                let message = match self.random.below(3) {
                    0 => [parts.concat(), Vec::new()],
                    1 => [Vec::new(), parts.concat()],
                    _ => parts,
                };
                messages.insert(self.random.below(messages.len() + 1), message);
            }
            Action::Transfer { way, local, key, offset } => {
                let remote = self.resolve(operation.route, Usage::Rma, key, offset, local.len())?;
                // SAFETY: the bytes are registered, and only the test's thread uses them.
                let remote = unsafe { std::slice::from_raw_parts_mut(remote, local.len()) };
                match way {
                    Way::Put => remote.copy_from_slice(&operation.read_source()[0]),
                    Way::Get => operation.bytes = Some([remote.to_vec(), Vec::new()]),
                }
                self.counts.transfers += 1;
            }
            Action::Atomic { atomic, key, offset, .. } => {
                let width = atomic.width.into();
                let word = self.resolve(operation.route, Usage::Atomics, key, offset, width)?;
                // SAFETY: the word is registered, and the tests align it.
                let old = unsafe { shm::apply(word, atomic) };
                operation.bytes = Some([old.to_le_bytes()[..width].to_vec(), Vec::new()]);
                self.counts.atomics += 1;
            }
            Action::Flush => {}
        }
        Ok(())
    }

    fn resolve(&self, route: Route, usage: Usage, key: usize, offset: usize, len: usize) -> Result<*mut u8> {
        let pinned = self.pinned.get(key).and_then(Option::as_ref);
        let Some(range) =
            pinned.filter(|range| (range.pe, range.usage) == (self.workers[route.to].pe, usage))
        else {
            bail!("no such key");
        };
        if offset > range.len || len > range.len - offset {
            bail!("outside the key's range");
        }
        Ok(range.start.wrapping_add(offset))
    }

    /// False if the operation must arrive first.
    fn complete(&self, operation: &mut Operation) -> bool {
        match (operation.action, &operation.bytes) {
            (Action::Send(_) | Action::Transfer { way: Way::Put, .. }, _) => _ = operation.read_source(),
            _ if operation.arrival.is_some() => return false,
            // SAFETY: the buffer's lender vouches for it until now.
            (Action::Transfer { local, .. }, Some([bytes, _])) => unsafe { (*local).copy_from_slice(bytes) },
            // SAFETY: as above.
            (Action::Atomic { fetched: Some(to), .. }, Some([old, _])) => unsafe {
                to.copy_from(old.as_ptr(), old.len())
            },
            _ => {}
        }
        let fault = self.broken.iter().find(|(route, _)| *route == operation.route);
        operation.outcome.get_or_init(|| fault.map_or(Ok(()), |(_, fault)| Err(fault.clone())));
        operation.completion = None;
        true
    }
}

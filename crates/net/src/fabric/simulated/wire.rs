//! The operations under way, and the schedule by which they arrive and complete.

use oxshmem_base::{bail, error::Error, error::Result};
use oxshmem_node::operands::Way;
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
    Flush,
}

pub struct Pinned {
    pub pe: usize,
    pub start: *mut u8,
    pub len: usize,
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
    /// The PE of each worker.
    pub owners: Vec<usize>,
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
        let (clock, owners, pinned, operations, broken, counts) = Default::default();
        Self { random: Random(seed), clock, delay_bits: 9, owners, pinned, operations, broken, counts }
    }

    /// `None` if the operation has completed at once, as some sends and puts do.
    pub fn start(&mut self, route: Route, action: Action) -> Option<Outcome> {
        let [arrival, completion] =
            [(); 2].map(|()| Some(self.clock + self.random.spread(self.delay_bits) as u64));
        let outcome = Outcome::default();
        let mut operation = Operation { route, action, arrival, completion, bytes: None, outcome };
        let has_source = matches!(action, Action::Send(_) | Action::Transfer { way: Way::Put, .. });
        if has_source && self.random.below(4) == 0 {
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

    /// Carries out what is due during `worker`'s progress. Returns its messages, and whether it had any event.
    pub fn step(&mut self, worker: usize) -> (Vec<[Vec<u8>; 2]>, bool) {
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
                    Action::Send(_) => route.to == worker,
                    Action::Transfer { .. } => true,
                    Action::Flush => earlier.clone().all(|other| match other.action {
                        Action::Send(_) => other.bytes.is_some(),
                        Action::Transfer { way, .. } => way == Way::Get,
                        Action::Flush => true,
                    }),
                };
            if may_arrive {
                operation.arrival = None;
                self.counts.overtakings += usize::from(earlier.next().is_some());
                if let Err(fault) = self.arrive(operation, &mut messages) {
                    self.broken.push((route, fault));
                }
            }
            completed |= route.from == worker && is_due(operation.completion) && self.complete(operation);
        }
        operations.retain(|operation| operation.arrival.or(operation.completion).is_some());
        self.operations = operations;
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
                let pinned = self.pinned.get(key).and_then(Option::as_ref);
                let Some(range) = pinned.filter(|range| range.pe == self.owners[operation.route.to]) else {
                    bail!("no such key");
                };
                if offset > range.len || local.len() > range.len - offset {
                    bail!("outside the key's range");
                }
                // SAFETY: the bytes are registered, and only the test's thread uses them.
                let remote = unsafe { std::slice::from_raw_parts_mut(range.start.add(offset), local.len()) };
                match way {
                    Way::Put => remote.copy_from_slice(&operation.read_source()[0]),
                    Way::Get => operation.bytes = Some([remote.to_vec(), Vec::new()]),
                }
                self.counts.transfers += 1;
            }
            Action::Flush => {}
        }
        Ok(())
    }

    /// False if the operation must arrive first.
    fn complete(&self, operation: &mut Operation) -> bool {
        match (operation.action, &operation.bytes) {
            (Action::Send(_) | Action::Transfer { way: Way::Put, .. }, _) => _ = operation.read_source(),
            _ if operation.arrival.is_some() => return false,
            // SAFETY: the buffer's lender vouches for it until now.
            (Action::Transfer { local, .. }, Some([bytes, _])) => unsafe { (*local).copy_from_slice(bytes) },
            _ => {}
        }
        let fault = self.broken.iter().find(|(route, _)| *route == operation.route);
        operation.outcome.get_or_init(|| fault.map_or(Ok(()), |(_, fault)| Err(fault.clone())));
        operation.completion = None;
        true
    }
}

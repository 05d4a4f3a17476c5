//! A worker's operations, from their start to their completion. What the provider turns away waits here,
//! in a queue for each peer.

use super::context::{Context, Owner};
use super::library::{call, is_accepted};
use super::port::{Buffer, Port};
use super::request::{Ledger, OfiRequest};
use super::{kind::CARD_MESSAGE, kind::Kind, liveness::Suspicion, operation::Operation};
use oxshmem_base::{error, error::Error, error::Result};
use oxshmem_ofi_sys::fi_addr_t;
use std::{cell::RefCell, collections::VecDeque, rc::Rc, sync::Arc};

/// The size of a staging buffer.
pub const STAGED: usize = CARD_MESSAGE;
/// Slots and staging buffers are added in groups of this many.
const GROUP: usize = 32;
/// An injected message has no completion, and `tcp` would keep any number of them for a peer that is stopped.
/// So after this many, one is sent whose completion shows that they have left.
const MOST_INJECTED: u32 = 256;

struct Peer {
    address: fi_addr_t,
    name: Box<[u8]>,
    ledger: Rc<RefCell<Ledger>>,
    /// With each operation, its number.
    waiting: VecDeque<(u64, Operation)>,
    posted: usize,
    injected: u32,
    is_blocked: bool,
    suspicion: Option<Suspicion>,
}

/// An operation that the provider has.
struct Posted {
    peer: usize,
    number: u64,
    operation: Operation,
    buffer: Option<Buffer>,
}

pub struct Transmitter {
    peers: Vec<Peer>,
    slots: Vec<(Context, Option<Posted>)>,
    free_slots: Vec<usize>,
    free_buffers: Vec<Buffer>,
    /// The peers whose first waiting operation the provider has turned away.
    blocked: Vec<usize>,
    pub broken: Vec<(usize, Error)>,
    /// For one peer, so that a slow one leaves room in the provider's queue.
    most_posted: usize,
    largest_injected: usize,
    pub kind: Kind,
    pub port: Arc<Port>,
}

impl Transmitter {
    pub fn new(port: Arc<Port>) -> Self {
        let (limits, kind) = (port.domain.provider.transmit(), port.domain.provider.kind());
        Self {
            peers: Vec::new(),
            slots: Vec::new(),
            free_slots: Vec::new(),
            free_buffers: Vec::new(),
            blocked: Vec::new(),
            broken: Vec::new(),
            most_posted: (limits.size / 4).clamp(1, 256),
            largest_injected: limits.inject_size,
            kind,
            port,
        }
    }

    /// Returns the peer's index.
    pub fn add_peer(&mut self, address: fi_addr_t, name: &[u8]) -> usize {
        let (ledger, waiting) = Default::default();
        let (name, suspicion) = (name.into(), None);
        self.peers.push(Peer {
            address,
            name,
            ledger,
            waiting,
            posted: 0,
            injected: 0,
            is_blocked: false,
            suspicion,
        });
        self.peers.len() - 1
    }

    /// The number of the next operation to a peer.
    pub fn next_number(&self, peer: usize) -> u64 {
        self.peers[peer].ledger.borrow().next()
    }

    /// Covers the operations to a peer from number `first` on.
    pub fn request(&self, peer: usize, first: u64) -> Option<OfiRequest> {
        let (ledger, numbers) = (&self.peers[peer].ledger, first..self.next_number(peer));
        (!ledger.borrow().have_finished(numbers.clone()))
            .then(|| OfiRequest { ledger: ledger.clone(), numbers })
    }

    /// Sends a small message with no completion, which saves the provider's signal and a poll; false if it cannot.
    ///
    /// # Safety
    /// `message` is readable.
    #[inline]
    pub unsafe fn inject(&mut self, peer: usize, message: *const [u8]) -> Result<bool> {
        let peer = &mut self.peers[peer];
        if message.len() > self.largest_injected
            || peer.posted > 0
            || !peer.waiting.is_empty()
            || peer.injected >= MOST_INJECTED
        {
            return Ok(false);
        }
        peer.injected += 1;
        // SAFETY: the caller vouches for the bytes, which the call copies.
        is_accepted(unsafe {
            call!(self.port.endpoint().get(), msg => inject(message.cast(), message.len(), peer.address))
        })
    }

    /// True if its caller has nothing more to wait for.
    ///
    /// # Safety
    /// What the operation names is valid until it has finished, or the peer has failed.
    pub unsafe fn start(&mut self, index: usize, operation: Operation) -> Result<bool> {
        let (peer, ends_with_posting) = (&mut self.peers[index], operation.ends_with_posting());
        let number = peer.ledger.borrow_mut().start();
        peer.waiting.push_back((number, operation));
        if !peer.is_blocked {
            self.post_waiting(index);
        }
        let peer = &self.peers[index];
        peer.ledger.borrow().failure.clone().map_or(Ok(ends_with_posting && peer.waiting.is_empty()), Err)
    }

    /// True if it posted any.
    fn post_waiting(&mut self, index: usize) -> bool {
        let before = self.peers[index].posted;
        if let Err(cause) = self.try_to_post(index) {
            self.fail(index, cause);
        }
        self.peers[index].posted > before
    }

    fn try_to_post(&mut self, index: usize) -> Result<()> {
        while self.peers[index].posted < self.most_posted
            && let Some((_, operation)) = self.peers[index].waiting.front()
        {
            let (slot, buffer) = self.spare_parts(operation.is_staged())?;
            let (peer, (context, posted)) = (&mut self.peers[index], &mut self.slots[slot]);
            peer.ledger.borrow().failure.clone().map_or(Ok(()), Err)?;
            // SAFETY: whoever started it vouched for its memory, and the parts are taken below.
            let status =
                unsafe { peer.waiting[0].1.post(self.port.endpoint().get(), peer.address, buffer, *context) };
            if !is_accepted(status)? {
                peer.is_blocked = true;
                self.blocked.push(index);
                let is_dead = self.kind == Kind::Sockets
                    && peer.suspicion.get_or_insert_with(Suspicion::new).is_confirmed(&peer.name);
                return if is_dead { Err(error!("Connection refused")) } else { Ok(()) };
            }
            *posted = peer.waiting.pop_front().map(|(number, operation)| Posted {
                peer: index,
                number,
                operation,
                buffer,
            });
            (peer.posted, peer.injected, peer.suspicion) = (peer.posted + 1, 0, None);
            self.free_slots.pop();
            buffer.and_then(|_| self.free_buffers.pop());
        }
        Ok(())
    }

    /// The last free slot, and the last free buffer if one is needed.
    fn spare_parts(&mut self, needs_buffer: bool) -> Result<(usize, Option<Buffer>)> {
        if self.free_slots.is_empty() {
            let indices = self.slots.len()..self.slots.len() + GROUP;
            let contexts = Context::allocate(&self.port, indices.clone().map(Owner::Transmit))?;
            self.slots.extend(contexts.into_iter().map(|context| (context, None)));
            self.free_slots.extend(indices);
        }
        if needs_buffer && self.free_buffers.is_empty() {
            self.free_buffers.extend(self.port.allocate(GROUP, STAGED)?);
        }
        Ok((
            self.free_slots[self.free_slots.len() - 1],
            self.free_buffers.last().copied().filter(|_| needs_buffer),
        ))
    }

    pub fn is_blocked(&self) -> bool {
        !self.blocked.is_empty()
    }

    /// Offers again what was turned away; true if any was taken.
    #[inline]
    pub fn retry(&mut self) -> bool {
        self.is_blocked()
            && std::mem::take(&mut self.blocked).into_iter().fold(false, |posted, index| {
                self.peers[index].is_blocked = false;
                self.post_waiting(index) | posted
            })
    }

    /// The operation in `slot` has completed, or failed.
    pub fn complete(&mut self, slot: usize, failure: Option<Error>) {
        let Some(Posted { peer: index, number, operation, buffer }) = self.slots[slot].1.take() else {
            return;
        };
        failure.into_iter().for_each(|cause| self.fail(index, cause));
        let peer = &mut self.peers[index];
        if peer.ledger.borrow().failure.is_none() {
            // SAFETY: its request has neither finished nor failed.
            buffer.inspect(|&buffer| unsafe { operation.deliver(buffer) });
            peer.ledger.borrow_mut().finish(number);
        }
        peer.posted -= 1;
        self.free_slots.push(slot);
        self.free_buffers.extend(buffer);
        if !(peer.is_blocked || peer.waiting.is_empty()) {
            self.post_waiting(index);
        }
    }

    fn fail(&mut self, peer: usize, cause: Error) {
        if self.abandon(peer, cause.clone()) {
            self.broken.push((peer, cause));
        }
    }

    /// Nothing can arrive any more.
    pub fn fail_all(&mut self, cause: &Error) {
        (0..self.peers.len()).for_each(|peer| self.fail(peer, cause.clone()));
    }

    /// Drops what waits for a peer, and lets its requests fail. False if that had happened before.
    pub fn abandon(&mut self, peer: usize, cause: Error) -> bool {
        let peer = &mut self.peers[peer];
        (peer.suspicion, peer.injected) = (None, MOST_INJECTED);
        peer.waiting.clear();
        let failure = &mut peer.ledger.borrow_mut().failure;
        failure.is_none() && failure.replace(cause).is_none()
    }
}

//! One worker's use of the card: the connections that it has made and accepted, and their progress.

use super::connection::Connection;
use super::handshake::{self, Listener, Message};
use super::interface::{Address, Interface, QueuePair, Target};
use super::operation::{Answered, CardRequest, Operation};
use super::{Card, CardKey};
use oxshmem_base::{codec::Field, error, error::Result};
use oxshmem_node::operands::Atomic;
use oxshmem_ucx_sys::{ucp_ep_h, ucp_worker_h};
use std::cell::{OnceCell, RefCell};
use std::{collections::BTreeSet, rc::Rc, sync::Arc};

pub struct Port {
    /// These last as long as the worker, since a peer does not hear when one is closed.
    connections: RefCell<Vec<Connection>>,
    /// The far ends of peers' connections. The card serves them alone.
    accepted: RefCell<Vec<QueuePair>>,
    /// After the queue pairs, so that it is dropped after them.
    interface: OnceCell<Interface>,
    /// The connections at which atomics may be waiting.
    backlog: RefCell<BTreeSet<usize>>,
    answered: Rc<Answered>,
    /// The handshakes' messages, which UCP may still read.
    sent: RefCell<Vec<Vec<u8>>>,
    card: Arc<Card>,
}

impl Port {
    /// # Safety
    /// The worker lives, and the result outlives it.
    pub unsafe fn new(card: &Arc<Card>, worker: ucp_worker_h) -> Result<Rc<Self>> {
        let port = Rc::new(Self {
            connections: RefCell::default(),
            accepted: RefCell::default(),
            interface: OnceCell::new(),
            backlog: RefCell::default(),
            answered: Rc::default(),
            sent: RefCell::default(),
            card: card.clone(),
        });
        // SAFETY: the caller vouches for the lifetimes.
        unsafe { handshake::listen(worker, Rc::as_ptr(&port)) }.map(|()| port)
    }

    pub fn endpoint(self: &Rc<Self>, carrier: ucp_ep_h) -> CardEndpoint {
        CardEndpoint { port: self.clone(), carrier, connection: None }
    }

    /// True if the card has answered anything.
    #[inline]
    pub fn progress(&self) -> bool {
        // Each operation refers to the list weakly, so this counts those that exist.
        Rc::weak_count(&self.answered) != 0 && self.advance()
    }

    fn advance(&self) -> bool {
        self.interface.get().inspect(|interface| interface.progress());
        let (mut connections, mut backlog) = (self.connections.borrow_mut(), self.backlog.borrow_mut());
        let mut answered = self.answered.borrow_mut();
        let any = !answered.is_empty();
        for operation in answered.drain(..) {
            let index = operation.connection;
            connections[index].settle(operation);
            if connections[index].has_waiting() {
                backlog.insert(index);
            }
        }
        drop(answered);
        backlog.retain(|&index| {
            connections[index].post();
            connections[index].has_waiting()
        });
        any
    }

    fn interface(&self) -> Result<&Interface> {
        match self.interface.get() {
            Some(interface) => Ok(interface),
            None => self.card.open_interface().map(|opened| self.interface.get_or_init(|| opened)),
        }
    }

    /// # Safety
    /// `carrier` is an open endpoint of this port's worker.
    unsafe fn send(&self, carrier: ucp_ep_h, encoded: Vec<u8>, wants_reply: bool) -> Result<()> {
        let bytes = &raw const *encoded.as_slice();
        self.sent.borrow_mut().push(encoded);
        // SAFETY: the caller vouches for the endpoint, and this port outlives the worker.
        unsafe { handshake::send(carrier, bytes, wants_reply) }
    }

    /// Starts a connection to the worker that `carrier` leads to, and returns its number.
    ///
    /// # Safety
    /// As for [`Self::send`].
    unsafe fn offer(&self, carrier: ucp_ep_h) -> Result<usize> {
        let interface = self.interface()?;
        let (pair, index) = (interface.create_pair()?, self.connections.borrow().len());
        let offer = Message::Offer { connection: index as u64, address: interface.address(&pair) }.encoded();
        self.connections.borrow_mut().push(Connection::new(pair, interface.abilities));
        // SAFETY: the caller vouches for the endpoint.
        unsafe { self.send(carrier, offer, true) }.map(|()| index)
    }

    /// Connects a new queue pair to a peer's, and returns the message that says so.
    ///
    /// # Safety
    /// `peer` is a queue pair's address.
    unsafe fn accept(&self, connection: u64, peer: Address<'_>) -> Result<Vec<u8>> {
        let interface = self.interface()?;
        let pair = interface.create_pair()?;
        // SAFETY: the pair is new, and the caller vouches for the address.
        unsafe { interface.connect(&pair, peer) }?;
        let answer = Message::Accept { connection, address: interface.address(&pair) }.encoded();
        self.accepted.borrow_mut().push(pair);
        Ok(answer)
    }
}

impl Listener for Port {
    unsafe fn receive(&self, message: Message<'_>, sender: Option<ucp_ep_h>) {
        let (index, answer) = match message {
            Message::Offer { connection, address } => {
                let Some(sender) = sender else { return };
                // SAFETY: the caller vouches for the address.
                let answer = unsafe { self.accept(connection, address) }.unwrap_or_else(|cause| {
                    Message::Refuse { connection, cause: cause.to_string().as_bytes() }.encoded()
                });
                // SAFETY: the caller vouches for the endpoint. If it has failed, its peer hears of that.
                return drop(unsafe { self.send(sender, answer, false) });
            }
            Message::Accept { connection, address } => (connection, Ok(address)),
            Message::Refuse { connection, cause } => {
                (connection, Err(error!("{}", String::from_utf8_lossy(cause))))
            }
        };
        let mut connections = self.connections.borrow_mut();
        let Some(connection) = connections.get_mut(index as usize).filter(|it| it.is_connecting()) else {
            return;
        };
        // SAFETY: the pair has no peer yet, and the caller vouches for the address.
        unsafe {
            match answer.and_then(|peer| self.interface()?.connect(&connection.pair, peer)) {
                Ok(()) => connection.open(),
                Err(cause) => connection.fail(cause),
            }
        }
    }
}

/// The way to a peer's card. It connects at its first atomic, for which the peer's worker must make progress.
pub struct CardEndpoint {
    port: Rc<Port>,
    /// UCP's endpoint to the same worker.
    carrier: ucp_ep_h,
    connection: Option<usize>,
}

impl CardEndpoint {
    pub fn unpack_key(&self, packed: &[u8]) -> Result<CardKey> {
        self.port.card.domain()?.unpack_key(packed)
    }

    /// # Safety
    /// As for [`crate::fabric::Endpoint::atomic`], and UCP's endpoint is open.
    pub unsafe fn atomic(
        &mut self,
        atomic: Atomic,
        fetched: Option<*mut u8>,
        address: u64,
        key: &CardKey,
    ) -> Result<CardRequest> {
        let port = &*self.port;
        let index = match self.connection {
            Some(index) => index,
            // SAFETY: the caller vouches for the endpoint.
            None => *self.connection.insert(unsafe { port.offer(self.carrier) }?),
        };
        let target = Target { address, width: atomic.width, key: key.bundle.rkey };
        // SAFETY: the caller vouches for `fetched` until the request finishes or this endpoint is closed.
        let operation = unsafe { Operation::new(&port.answered, index, (atomic, target), fetched) };
        let connection = &mut port.connections.borrow_mut()[index];
        // SAFETY: the caller vouches for the width.
        unsafe { connection.enqueue(operation.clone()) };
        connection.post();
        if connection.has_waiting() {
            port.backlog.borrow_mut().insert(index);
        }
        Ok(CardRequest(operation))
    }

    /// Fails the atomics that have not finished.
    pub fn close(self) {
        if let Some(index) = self.connection {
            self.port.connections.borrow_mut()[index].fail(error!("the connection was closed"));
        }
    }
}

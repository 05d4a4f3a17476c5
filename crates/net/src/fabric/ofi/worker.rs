//! A worker: it reads its port's completions, and sleeps on their descriptor.

use super::context::{Context, Owner};
use super::library::{call, fault, is_accepted, text};
use super::{Ofi, endpoint::OfiEndpoint, port::Port, receives::Receives, transmitter::Transmitter};
use crate::fabric::{Receiver, Worker};
use oxshmem_base::{error, error::Error, error::Result};
use oxshmem_ofi_sys::*;
use std::ffi::c_int;
use std::{cell::RefCell, mem::MaybeUninit, os::fd::RawFd, ptr::null_mut, rc::Rc, sync::Arc};

/// The most completions that one call reads.
const READ_AT_ONCE: usize = 64;

pub struct OfiWorker {
    transmitter: Rc<RefCell<Transmitter>>,
    receives: RefCell<Receives>,
    port: Arc<Port>,
}

impl OfiWorker {
    pub fn new(port: Arc<Port>) -> Result<Self> {
        let (receives, transmitter) =
            (Receives::new(&port)?.into(), Rc::new(Transmitter::new(port.clone()).into()));
        Ok(Self { transmitter, receives, port })
    }

    #[cold]
    fn take_error(&self) {
        let (queue, mut entry) = (self.port.completions.get(), Extensible::<fi_cq_err_entry>::default());
        // SAFETY: with no room given for the provider's data, it lends its own until the next read.
        if unsafe { call!(queue, ops => readerr((&raw mut entry).cast(), 0)) } != 1 {
            return;
        }
        let fi_cq_err_entry { op_context, flags, err, prov_errno, err_data, .. } = entry.0;
        // SAFETY: the context is one that this worker posted.
        match unsafe { Context(op_context).owner() } {
            Some(Owner::Transmit(slot)) => {
                let mut cause = fault(err);
                if self.port.domain.provider.kind().has_rdma() {
                    // SAFETY: the arguments are the entry's, and the result is a C string.
                    cause = error!("{cause}: {}", unsafe {
                        text(call!(queue, ops => strerror(prov_errno, err_data, null_mut(), 0)))
                    });
                }
                self.transmitter.borrow_mut().complete(slot, Some(cause));
            }
            // A peer has gone in the middle of a message, or a stranger has sent one. Neither is named.
            Some(Owner::Receive(index)) => self.receives.borrow_mut().note_end(index, flags),
            None => {}
        }
    }
}

impl Worker<Ofi> for OfiWorker {
    unsafe fn connect(&self, address: &[u8]) -> Result<OfiEndpoint> {
        // SAFETY: the caller vouches for the address, and init has compared the providers.
        let inserted = unsafe { self.port.insert(address)? };
        Ok(OfiEndpoint::new(
            self.transmitter.clone(),
            self.transmitter.borrow_mut().add_peer(inserted, address),
        ))
    }

    fn progress(&self, receiver: Receiver<'_>) -> bool {
        let (port, mut entries) = (&*self.port, [MaybeUninit::<fi_cq_data_entry>::uninit(); READ_AT_ONCE]);
        // SAFETY: the queue has this format.
        let status =
            unsafe { call!(port.completions.get(), ops => read(entries.as_mut_ptr().cast(), READ_AT_ONCE)) };
        for entry in &entries[..status.max(0) as usize] {
            // SAFETY: the call has filled it in, with a context that this worker posted.
            let (entry, owner) =
                unsafe { (entry.assume_init_ref(), Context(entry.assume_init_ref().op_context).owner()) };
            match owner {
                Some(Owner::Transmit(slot)) => self.transmitter.borrow_mut().complete(slot, None),
                Some(Owner::Receive(index)) => {
                    let message = self.receives.borrow_mut().take(index, entry);
                    // SAFETY: the provider has written the message, and its buffer is posted again only below.
                    message.inspect(|&message| receiver(&[], unsafe { &*message }));
                }
                None => {}
            }
        }
        let has_error = status == -(FI_EAVAIL as isize);
        if has_error {
            self.take_error();
        }
        let reading = if has_error { Ok(true) } else { is_accepted(status.min(0)) };
        let (transmitter, receives) = (&mut *self.transmitter.borrow_mut(), &mut *self.receives.borrow_mut());
        // A lone message's buffer is posted by the next call, so that the answer leaves first.
        let posting = if status <= 0 || receives.are_short() { receives.post(port) } else { Ok(()) };
        if let Err(cause) = reading.and(posting) {
            transmitter.fail_all(&cause);
        }
        transmitter.retry() || status > 0 || has_error
    }

    fn next_broken(&self) -> Option<(usize, Error)> {
        self.transmitter.borrow_mut().broken.pop()
    }

    fn event_fd(&self) -> Result<RawFd> {
        self.port.event_fd.ok_or_else(|| error!("the provider refused FI_WAIT_FD"))
    }

    fn arm(&self) -> Result<bool> {
        let (port, mut queue) = (&*self.port, self.port.completions.fid());
        // SAFETY: the queue is of this fabric, and has a descriptor.
        let status: c_int = unsafe { call!(port.domain.fabric.get(), ops => trywait(&mut queue, 1)) };
        is_accepted(status as isize)
    }

    #[inline]
    fn must_retry(&self) -> bool {
        self.transmitter.borrow().is_blocked() || self.receives.borrow().are_short()
    }
}

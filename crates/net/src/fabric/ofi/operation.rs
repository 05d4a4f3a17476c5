//! An operation on a peer, and how libfabric is asked for it.
//!
//! A put is posted with `FI_DELIVERY_COMPLETE`, the only level that promises that it is visible. Its
//! completion then comes a round trip after the source was read. So a small source is copied to a staging
//! buffer, and is free at once. The same buffers serve a provider that needs local memory to be registered.

use super::library::call;
use super::memory::{Descriptor, Remote};
use super::{atomics, context::Context, pinned::Pinned, port::Buffer};
use oxshmem_node::operands::{Atomic, Way};
use oxshmem_ofi_sys::*;
use std::ptr::{self, null_mut};

/// How the provider gets at the local bytes of a transfer.
pub enum Near {
    Staged,
    /// Where they are, with a registration that was made for this transfer or with none.
    InPlace {
        descriptor: Descriptor,
        _pinned: Option<Pinned>,
    },
}

pub enum Operation {
    /// The provider reads it where it is, and has finished when it has a copy.
    Message {
        head: *const [u8],
        tail: *const [u8],
    },
    /// It has finished when the peer's card has it.
    StagedMessage {
        head: *const [u8],
        tail: *const [u8],
    },
    Transfer {
        way: Way,
        bytes: *mut [u8],
        near: Near,
        remote: Remote,
    },
    /// A get of one byte that nobody wants.
    ReadBack(Remote),
    Atomic {
        atomic: Atomic,
        fetched: Option<*mut u8>,
        remote: Remote,
    },
}

impl Operation {
    pub fn is_staged(&self) -> bool {
        !matches!(self, Self::Message { .. } | Self::Transfer { near: Near::InPlace { .. }, .. })
    }

    /// Whether its caller has nothing more to wait for, once it is posted.
    pub fn ends_with_posting(&self) -> bool {
        matches!(self, Self::StagedMessage { .. } | Self::Transfer { way: Way::Put, near: Near::Staged, .. })
    }

    /// Returns libfabric's status. `buffer` is given if the operation is staged.
    ///
    /// # Safety
    /// What the operation names is valid, and fits any buffer. The buffer and `context` are its own until it completes.
    #[inline]
    pub unsafe fn post(
        &self,
        endpoint: *mut fid_ep,
        addr: fi_addr_t,
        buffer: Option<Buffer>,
        Context(context): Context,
    ) -> isize {
        let part =
            |bytes: *const [u8]| libc::iovec { iov_base: bytes.cast_mut().cast(), iov_len: bytes.len() };
        let staging = || buffer.expect("a staged operation has one");
        let staged =
            |len| (ptr::slice_from_raw_parts(staging().start.cast_const(), len), staging().descriptor);
        // SAFETY: the caller vouches for the memory, and libfabric copies the lists during the call.
        unsafe {
            let send = |parts: &[libc::iovec], descriptor, level| {
                let (msg_iov, iov_count, desc) = (parts.as_ptr(), parts.len(), &mut [descriptor; 2]);
                let message = fi_msg { msg_iov, desc: desc.as_mut_ptr(), iov_count, addr, context, data: 0 };
                call!(endpoint, msg => sendmsg(&message, FI_COMPLETION | level))
            };
            let transfer = |way, (bytes, mut descriptor): (*const [u8], Descriptor), remote: Remote| {
                let (near, far) =
                    (part(bytes), fi_rma_iov { addr: remote.address, len: bytes.len(), key: remote.key });
                let message = fi_msg_rma {
                    msg_iov: &near,
                    desc: &mut descriptor,
                    iov_count: 1,
                    addr,
                    rma_iov: &far,
                    rma_iov_count: 1,
                    context,
                    data: 0,
                };
                match way {
                    Way::Put => {
                        call!(endpoint, rma => writemsg(&message, FI_COMPLETION | FI_DELIVERY_COMPLETE))
                    }
                    Way::Get => call!(endpoint, rma => readmsg(&message, FI_COMPLETION)),
                }
            };
            match *self {
                Self::Message { head, tail } => send(
                    &[part(head), part(tail)][..1 + usize::from(!tail.is_empty())],
                    null_mut(),
                    FI_INJECT_COMPLETE,
                ),
                Self::StagedMessage { head, tail } => {
                    ptr::copy_nonoverlapping(head.cast(), staging().start, head.len());
                    ptr::copy_nonoverlapping(tail.cast(), staging().start.add(head.len()), tail.len());
                    let (bytes, descriptor) = staged(head.len() + tail.len());
                    send(&[part(bytes)], descriptor, FI_TRANSMIT_COMPLETE)
                }
                Self::Transfer { way, bytes, near: Near::InPlace { descriptor, .. }, remote } => {
                    transfer(way, (bytes, descriptor), remote)
                }
                Self::Transfer { way, bytes, near: Near::Staged, remote } => {
                    if way == Way::Put {
                        ptr::copy_nonoverlapping(bytes.cast(), staging().start, bytes.len());
                    }
                    transfer(way, staged(bytes.len()), remote)
                }
                Self::ReadBack(remote) => transfer(Way::Get, staged(1), remote),
                Self::Atomic { atomic, fetched, remote } => {
                    atomics::post(endpoint, atomic, fetched.is_some(), remote, addr, staging(), context)
                }
            }
        }
    }

    /// Copies what has come in a staging buffer to where it is wanted.
    ///
    /// # Safety
    /// The operation has completed, and its caller still waits for it.
    pub unsafe fn deliver(&self, buffer: Buffer) {
        let (offset, dest, len) = match *self {
            Self::Transfer { way: Way::Get, bytes, .. } => (0, bytes.cast(), bytes.len()),
            Self::Atomic { atomic, fetched: Some(dest), .. } => {
                (atomics::RESULT_OFFSET, dest, atomic.width.into())
            }
            _ => return,
        };
        // SAFETY: the caller vouches for the destination, and the buffer holds as much.
        unsafe { ptr::copy_nonoverlapping(buffer.start.add(offset), dest, len) };
    }
}

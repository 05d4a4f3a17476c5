//! A worker's way to one peer: an entry in its table of addresses.

use super::operation::{Near, Operation};
use super::transmitter::{STAGED, Transmitter};
use super::{Ofi, kind::Kind, port::Port};
use super::{memory::Remote, pinned::Pinned};
use crate::fabric::{Endpoint, Local, Started, Usage};
use oxshmem_base::{bail, error, error::Result, pieces};
use oxshmem_node::operands::{Atomic, MemoryKind, Way};
use oxshmem_ofi_sys::{FI_MR_HMEM, FI_MR_LOCAL, FI_READ, FI_WRITE};
use std::rc::{Rc, Weak};
use std::{cell::RefCell, ptr, sync::Arc};

/// The protocol drops it before the peer frees the memory.
pub struct OfiKey(Rc<u64>);

pub struct OfiEndpoint {
    transmitter: Rc<RefCell<Transmitter>>,
    peer: usize,
    /// `verbs` completes a put when the target's card has it, whatever is asked for. A read cannot pass the same
    /// card's writes, so a flush reads the last byte that was put under each key since the previous one.
    unflushed: RefCell<Vec<(Weak<u64>, u64)>>,
}

impl OfiEndpoint {
    pub fn new(transmitter: Rc<RefCell<Transmitter>>, peer: usize) -> Self {
        Self { transmitter, peer, unflushed: RefCell::default() }
    }

    /// # Safety
    /// What the operations name is valid until the request finishes.
    unsafe fn start(&self, operations: impl IntoIterator<Item = Result<Operation>>) -> Started<Ofi> {
        let transmitter = &mut *self.transmitter.borrow_mut();
        let (first, mut has_ended) = (transmitter.next_number(self.peer), true);
        for operation in operations {
            // SAFETY: the caller vouches for the memory.
            has_ended &= unsafe { transmitter.start(self.peer, operation?)? };
        }
        Ok(if has_ended { None } else { transmitter.request(self.peer, first) })
    }

    fn port(&self) -> Arc<Port> {
        self.transmitter.borrow().port.clone()
    }

    fn note_put(&self, key: &OfiKey, last_byte: u64) {
        let (unflushed, key) = (&mut *self.unflushed.borrow_mut(), Rc::downgrade(&key.0));
        unflushed.retain(|(other, _)| !other.ptr_eq(&key));
        unflushed.push((key, last_byte));
    }
}

/// How the provider is to reach `bytes`, which are a part of `local`. If they are staged, they may take several buffers.
///
/// # Safety
/// They stay mapped for as long as the result lives.
unsafe fn reach(port: &Arc<Port>, way: Way, local: &Local<'_, Ofi>, bytes: *mut [u8]) -> Result<Near> {
    let (provider, is_host) = (&port.domain.provider, local.kind == MemoryKind::Host);
    let is_small = is_host && bytes.len() <= STAGED;
    if is_small && way == Way::Put {
        return Ok(Near::Staged);
    }
    if let Some(descriptor) = local.key.and_then(|key| key.descriptor_for(port)) {
        return Ok(Near::InPlace { descriptor, _pinned: None });
    }
    if !(provider.requires(FI_MR_LOCAL) || (!is_host && provider.requires(FI_MR_HMEM))) {
        return Ok(Near::InPlace { descriptor: ptr::null_mut(), _pinned: None });
    }
    if is_small {
        return Ok(Near::Staged);
    }
    // A put's source may be constant.
    let access = if way == Way::Put { FI_WRITE } else { FI_READ };
    // SAFETY: the caller vouches for the bytes.
    match unsafe { Pinned::new(port, bytes, local.kind, access) } {
        Ok(pinned) => Ok(Near::InPlace { descriptor: pinned.region.descriptor(), _pinned: Some(pinned) }),
        // As under a low `ulimit -l`.
        Err(_) if is_host => Ok(Near::Staged),
        Err(cause) => Err(cause),
    }
}

impl Endpoint<Ofi> for OfiEndpoint {
    fn id(&self) -> usize {
        self.peer
    }

    #[inline]
    unsafe fn send(&mut self, head: *const [u8], tail: Option<*const [u8]>) -> Started<Ofi> {
        let is_sockets = self.transmitter.borrow().kind == Kind::Sockets;
        let len = head.len() + tail.map_or(0, |tail| tail.len());
        if !is_sockets && len > STAGED {
            bail!("it asked for an answer of {len} bytes, which fits no message");
        }
        // SAFETY: the caller vouches for both parts, and a staged message fits its buffer.
        unsafe {
            if is_sockets && tail.is_none() && self.transmitter.borrow_mut().inject(self.peer, head)? {
                return Ok(None);
            }
            let tail = tail.unwrap_or(&[]);
            self.start([Ok(if is_sockets {
                Operation::Message { head, tail }
            } else {
                Operation::StagedMessage { head, tail }
            })])
        }
    }

    unsafe fn transfer(&self, way: Way, local: Local<'_, Ofi>, remote: u64, key: &OfiKey) -> Started<Ofi> {
        let (port, len) = (self.port(), local.bytes.len());
        let provider = &port.domain.provider;
        if way == Way::Put && len > 0 && provider.kind() == Kind::Verbs {
            self.note_put(key, remote + (len as u64 - 1));
        }
        let bytes =
            |offset, len| ptr::slice_from_raw_parts_mut(local.bytes.cast::<u8>().wrapping_add(offset), len);
        let operations =
            pieces(0..len, provider.endpoint().max_msg_size.min(1 << 30)).flat_map(|(offset, len)| {
                // SAFETY: the caller vouches for the bytes until the operation has finished.
                let mut near = Some(unsafe { reach(&port, way, &local, bytes(offset, len)) });
                let most = if matches!(near, Some(Ok(Near::Staged))) { STAGED } else { len };
                pieces(offset..offset + len, most).map(move |(offset, len)| {
                    let (near, remote) = (
                        near.take().unwrap_or(Ok(Near::Staged))?,
                        Remote { address: remote + offset as u64, key: *key.0 },
                    );
                    Ok(Operation::Transfer { way, bytes: bytes(offset, len), near, remote })
                })
            });
        // SAFETY: the caller vouches for both sides.
        unsafe { self.start(operations) }
    }

    fn is_one_sided(&self) -> bool {
        self.port().is_one_sided()
    }

    unsafe fn atomic(
        &mut self,
        atomic: Atomic,
        fetched: Option<*mut u8>,
        remote: u64,
        key: &OfiKey,
    ) -> Started<Ofi> {
        let remote = Remote { address: remote, key: *key.0 };
        // SAFETY: the caller vouches for both sides.
        unsafe { self.start([Ok(Operation::Atomic { atomic, fetched, remote })]) }
    }

    fn flush(&self) -> Started<Ofi> {
        let reads = self
            .unflushed
            .take()
            .into_iter()
            .filter_map(|(key, address)| Some(Remote { address, key: *key.upgrade()? }));
        // SAFETY: the peer's memory stays registered while its key lives. `FI_ORDER_RMA_RAW` puts the reads last.
        unsafe { self.start(reads.map(|remote| Ok(Operation::ReadBack(remote))))? };
        Ok(self.transmitter.borrow().request(self.peer, 0))
    }

    /// The address stays in the table: removing one with operations under way is undefined.
    fn close(self) -> Started<Ofi> {
        self.transmitter.borrow_mut().abandon(self.peer, error!("the connection is closed"));
        Ok(None)
    }

    unsafe fn unpack_key(&self, packed: &[u8], _usage: Usage) -> Result<OfiKey> {
        let bytes = packed.try_into().map_err(|_| error!("the key has {} bytes", packed.len()))?;
        Ok(OfiKey(Rc::new(u64::from_le_bytes(bytes))))
    }

    fn lanes(&self) -> Vec<String> {
        let provider = &self.port().domain.provider;
        vec![format!("{}/{}", provider.name, provider.device)]
    }
}

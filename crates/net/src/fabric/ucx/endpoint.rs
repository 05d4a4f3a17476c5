//! UCP's endpoint: messages and RMA to one peer.

use super::card::{self, CardEndpoint};
use super::memory::{UcpKey, UnpackedKey, memory_type};
use super::request::{Started, UcpRequest};
use super::results::{checked, printed};
use super::{
    LocalKey, RemoteKey, Ucx, context::BATCH_ID, flush::PutLog, lanes, library::api, operation::Operation,
};
use crate::fabric::{Endpoint, Local, Usage};
use oxshmem_base::{bail, error::Result};
use oxshmem_node::operands::{Atomic, Way};
use oxshmem_ucx_sys::*;
use std::{ffi::c_void, ptr::null_mut, rc::Rc};

/// How all of a PE's endpoints use UCX.
#[derive(Clone, Copy)]
pub struct Habits {
    /// UCX is made to pack messages of up to this size.
    pub largest_packed: usize,
    /// Whether a flush reads puts back. Over TCP the target's CPU has stored them before it answers.
    pub reads_back: bool,
}

pub struct UcpEndpoint {
    handle: ucp_ep_h,
    habits: Habits,
    puts: PutLog,
    card: Option<CardEndpoint>,
    /// Room for a description of the data, which serves again if a message leaves at once.
    spare_range: Option<Box<libc::iovec>>,
}

impl UcpEndpoint {
    pub fn new(handle: ucp_ep_h, habits: Habits, card: Option<CardEndpoint>) -> Self {
        Self { handle, habits, card, puts: PutLog::default(), spare_range: None }
    }

    fn info(&self) -> String {
        // SAFETY: the endpoint and the stream are open.
        printed(|stream| unsafe { (api().ucp_ep_print_info)(self.handle, stream) })
    }
}

impl Endpoint<Ucx> for UcpEndpoint {
    fn id(&self) -> usize {
        self.handle as usize
    }

    unsafe fn send(&mut self, head: *const [u8], tail: Option<*const [u8]>) -> Started {
        let mut param = ucp_request_param_t {
            op_attr_mask: UCP_OP_ATTR_FIELD_FLAGS,
            flags: UCP_AM_SEND_FLAG_EAGER,
            ..Default::default()
        };
        let (header, data) = tail.map_or((&[] as *const [u8], head), |tail| (head, tail));
        let (mut buffer, mut count) = (data.cast::<c_void>(), data.len());
        // UCX packs a list of ranges in one buffer. Over TCP it then calls `send`, which costs the kernel
        // less than `sendmsg` on three parts.
        let packs = tail.is_none() && count <= self.habits.largest_packed;
        if packs {
            let range = libc::iovec { iov_base: buffer.cast_mut(), iov_len: count };
            let ranges = self.spare_range.get_or_insert_with(|| Box::new(range));
            **ranges = range;
            (buffer, count) = ((&raw const **ranges).cast(), 1);
            param.op_attr_mask |= UCP_OP_ATTR_FIELD_DATATYPE;
            param.datatype = UCP_DATATYPE_IOV;
        }
        // SAFETY: the endpoint is open, the caller vouches for the parts, and the request keeps the list.
        let mut request = Operation::from(unsafe {
            (api().ucp_am_send_nbx)(self.handle, BATCH_ID, header.cast(), header.len(), buffer, count, &param)
        })?;
        if packs && let Some(request) = &mut request {
            request._ranges = self.spare_range.take();
        }
        Ok(request.map(UcpRequest::Single))
    }

    unsafe fn transfer(&self, way: Way, local: Local<'_, Ucx>, remote: u64, key: &RemoteKey) -> Started {
        let RemoteKey::Rma(key) = key else { bail!("the key is not for RMA") };
        let (op_attr_mask, memory_type) = memory_type(local.kind, UCP_OP_ATTR_FIELD_MEMORY_TYPE);
        let mut param = ucp_request_param_t { op_attr_mask, memory_type, ..Default::default() };
        if let Some(LocalKey::Rma(mapping)) = local.key {
            // UCX then has no need of its cache of registrations. Before 1.16 it ignores this for RMA.
            param.op_attr_mask |= UCP_OP_ATTR_FIELD_MEMH;
            param.memh = mapping.1;
        }
        let (start, len, unpacked) = (local.bytes.cast(), local.bytes.len(), key.0.0);
        if way == Way::Put && self.habits.reads_back && len > 0 {
            self.puts.note(key, remote + (len as u64 - 1));
        }
        // SAFETY: the endpoint is open, and the caller vouches for both sides.
        UcpRequest::from(unsafe {
            match way {
                Way::Put => (api().ucp_put_nbx)(self.handle, start, len, remote, unpacked, &param),
                Way::Get => (api().ucp_get_nbx)(self.handle, start, len, remote, unpacked, &param),
            }
        })
    }

    fn is_one_sided(&self) -> bool {
        lanes::is_one_sided(&self.info())
    }

    unsafe fn atomic(
        &mut self,
        atomic: Atomic,
        fetched: Option<*mut u8>,
        remote: u64,
        key: &RemoteKey,
    ) -> Started {
        let RemoteKey::Atomics(key) = key else { bail!("the key is not for atomics") };
        // SAFETY: the endpoint is open, and the caller vouches for the rest.
        let request = unsafe { card::present(self.card.as_mut())?.atomic(atomic, fetched, remote, key) }?;
        Ok(Some(UcpRequest::Atomic(request)))
    }

    fn flush(&self) -> Started {
        // SAFETY: the endpoint is open.
        let delivery =
            Operation::from(unsafe { (api().ucp_ep_flush_nbx)(self.handle, &Default::default()) })?;
        if self.puts.are_visible() {
            return Ok(delivery.map(UcpRequest::Single));
        }
        // SAFETY: the log is this endpoint's, and goes when it is closed.
        let flush = unsafe { self.puts.flush(self.handle, delivery) };
        Ok((!flush.advance()?).then(|| UcpRequest::Flush(Box::new(flush))))
    }

    fn close(self) -> Started {
        self.card.into_iter().for_each(CardEndpoint::close);
        let param = ucp_request_param_t {
            op_attr_mask: UCP_OP_ATTR_FIELD_FLAGS,
            flags: UCP_EP_CLOSE_FLAG_FORCE,
            ..Default::default()
        };
        // SAFETY: the endpoint is open, and is not used again.
        UcpRequest::from(unsafe { (api().ucp_ep_close_nbx)(self.handle, &param) })
    }

    unsafe fn unpack_key(&self, packed: &[u8], usage: Usage) -> Result<RemoteKey> {
        if usage == Usage::Atomics {
            return card::present(self.card.as_ref())?.unpack_key(packed).map(RemoteKey::Atomics);
        }
        let mut key = null_mut();
        // SAFETY: the endpoint is open, and the caller vouches for the bytes.
        checked(unsafe { (api().ucp_ep_rkey_unpack)(self.handle, packed.as_ptr().cast(), &mut key) })?;
        Ok(RemoteKey::Rma(UcpKey(Rc::new(UnpackedKey(key)))))
    }

    fn lanes(&self) -> Vec<String> {
        lanes::resources(&self.info())
    }
}

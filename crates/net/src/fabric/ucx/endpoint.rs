//! UCP's endpoint: messages and RMA to one peer.

use super::memory::{UcpKey, memory_type};
use super::request::{Started, UcpRequest};
use super::results::{checked, printed};
use super::{Ucx, library::api, worker::BATCH_ID};
use crate::fabric::{Endpoint, Local, Usage};
use oxshmem_base::error::Result;
use oxshmem_node::operands::{Atomic, Way};
use oxshmem_ucx_sys::*;
use std::{ffi::c_void, ptr::null_mut};

pub struct UcpEndpoint {
    handle: ucp_ep_h,
    largest_packed: usize,
    /// Room for a description of the data, which serves again if a message leaves at once.
    spare_range: Option<Box<libc::iovec>>,
}

impl UcpEndpoint {
    pub fn new(handle: ucp_ep_h, largest_packed: usize) -> Self {
        Self { handle, largest_packed, spare_range: None }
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
        let packs = tail.is_none() && count <= self.largest_packed;
        if packs {
            let range = libc::iovec { iov_base: buffer.cast_mut(), iov_len: count };
            let ranges = self.spare_range.get_or_insert_with(|| Box::new(range));
            **ranges = range;
            (buffer, count) = ((&raw const **ranges).cast(), 1);
            param.op_attr_mask |= UCP_OP_ATTR_FIELD_DATATYPE;
            param.datatype = UCP_DATATYPE_IOV;
        }
        // SAFETY: the endpoint is open, the caller vouches for the parts, and the request keeps the list.
        let mut request = UcpRequest::from(unsafe {
            (api().ucp_am_send_nbx)(self.handle, BATCH_ID, header.cast(), header.len(), buffer, count, &param)
        })?;
        if packs && let Some(request) = &mut request {
            request._ranges = self.spare_range.take();
        }
        Ok(request)
    }

    unsafe fn transfer(
        &self,
        way: Way,
        Local { bytes: local, kind, .. }: Local<'_, Ucx>,
        remote: u64,
        key: &UcpKey,
    ) -> Started {
        let (op_attr_mask, memory_type) = memory_type(kind, UCP_OP_ATTR_FIELD_MEMORY_TYPE);
        let param = ucp_request_param_t { op_attr_mask, memory_type, ..Default::default() };
        // SAFETY: the endpoint is open, and the caller vouches for both sides.
        UcpRequest::from(unsafe {
            let (start, len) = (local.cast(), local.len());
            match way {
                Way::Put => (api().ucp_put_nbx)(self.handle, start, len, remote, key.0, &param),
                Way::Get => (api().ucp_get_nbx)(self.handle, start, len, remote, key.0, &param),
            }
        })
    }

    fn is_one_sided(&self) -> bool {
        true
    }

    unsafe fn atomic(&mut self, _: Atomic, _: Option<*mut u8>, _: u64, _: &UcpKey) -> Started {
        oxshmem_base::bail!("the card has no atomics")
    }

    fn flush(&self) -> Started {
        // SAFETY: the endpoint is open.
        UcpRequest::from(unsafe { (api().ucp_ep_flush_nbx)(self.handle, &Default::default()) })
    }

    fn close(self) -> Started {
        let param = ucp_request_param_t {
            op_attr_mask: UCP_OP_ATTR_FIELD_FLAGS,
            flags: UCP_EP_CLOSE_FLAG_FORCE,
            ..Default::default()
        };
        // SAFETY: the endpoint is open, and is not used again.
        UcpRequest::from(unsafe { (api().ucp_ep_close_nbx)(self.handle, &param) })
    }

    unsafe fn unpack_key(&self, packed: &[u8], _: Usage) -> Result<UcpKey> {
        let mut key = null_mut();
        // SAFETY: the endpoint is open, and the caller vouches for the bytes.
        checked(unsafe { (api().ucp_ep_rkey_unpack)(self.handle, packed.as_ptr().cast(), &mut key) })?;
        Ok(UcpKey(key))
    }

    fn lanes(&self) -> Vec<String> {
        // SAFETY: the endpoint and the stream are open.
        let text = printed(|stream| unsafe { (api().ucp_ep_print_info)(self.handle, stream) });
        // A lane is printed as `lane[0]:  0:tcp/lo.0 md[0] ...`, between its resource and its path number.
        let name = |line: &str| {
            let word = line.split_once("lane[")?.1.split_whitespace().nth(1)?;
            Some(word.split_once(':')?.1.rsplit_once('.')?.0.to_owned())
        };
        let mut lanes: Vec<_> = text.lines().filter_map(name).collect();
        lanes.sort();
        lanes.dedup();
        lanes
    }
}

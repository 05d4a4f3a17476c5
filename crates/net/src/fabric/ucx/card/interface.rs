//! UCT's interface and endpoint: one worker's queues on the card, and its reliable connections.

use super::super::{library::api, results::checked};
use super::domain::{Domain, c_name, uct};
use super::recipe::{Abilities, Primitive};
use crate::exit;
use oxshmem_base::{bail, error::Result, os::locked};
use oxshmem_ucx_sys::uct::*;
use std::ptr::{null, null_mut};
use std::{ffi::c_void, sync::Arc};

/// What the other end of a connection needs to know of this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address<'a> {
    pub transport: &'a [u8],
    pub device: &'a [u8],
    pub interface: &'a [u8],
    pub queue_pair: &'a [u8],
}
oxshmem_base::struct_codec!(Address<'a> { transport, device, interface, queue_pair });

/// UCT writes all of its attributes, and later versions have more.
#[derive(Default)]
#[repr(C)]
struct Attributes(uct_iface_attr_t, [[u64; 32]; 4]);

/// UCT's own progress is never enabled, so it posts no buffers for messages, which nobody sends.
pub struct Interface {
    /// Each is null until it is made.
    events: *mut ucs_async_context_t,
    worker: uct_worker_h,
    handle: uct_iface_h,
    pub abilities: Abilities,
    transport: String,
    device_address: Vec<u8>,
    own_address: Vec<u8>,
    pair_address_len: usize,
    domain: Arc<Domain>,
}

/// The operations that a failure hits report it. Without a handler UCT would log an error too.
extern "C" fn on_failure(_: *mut c_void, _: uct_ep_h, _: ucs_status_t) -> ucs_status_t {
    UCS_OK
}

impl Interface {
    pub fn open(domain: Arc<Domain>, transport: &str, device: &str) -> Result<Self> {
        let _guard = api();
        let mut made = Self {
            events: null_mut(),
            worker: null_mut(),
            handle: null_mut(),
            abilities: Abilities::default(),
            transport: transport.to_owned(),
            device_address: Vec::new(),
            own_address: Vec::new(),
            pair_address_len: 0,
            domain,
        };
        made.open_handle(device)?;
        let mut query = Attributes::default();
        // SAFETY: the interface is open, and each buffer has the size that it has named.
        unsafe {
            checked(uct().uct_iface_query(made.handle, (&raw mut query).cast()))?;
            made.device_address = vec![0; query.0.device_addr_len];
            checked(
                uct().uct_iface_get_device_address(made.handle, made.device_address.as_mut_ptr().cast()),
            )?;
            made.own_address = vec![0; query.0.iface_addr_len];
            if !made.own_address.is_empty() {
                checked(uct().uct_iface_get_address(made.handle, made.own_address.as_mut_ptr().cast()))?;
            }
        }
        made.abilities =
            Abilities { narrow: query.0.cap.atomic32.fop_flags, wide: query.0.cap.atomic64.fop_flags };
        made.pair_address_len = query.0.ep_addr_len;
        Ok(made)
    }

    fn open_handle(&mut self, device: &str) -> Result<()> {
        let (transport, device) = (c_name(&self.transport), c_name(device));
        let mut params = uct_iface_params_t {
            field_mask: (UCT_IFACE_PARAM_FIELD_OPEN_MODE
                | UCT_IFACE_PARAM_FIELD_DEVICE
                | UCT_IFACE_PARAM_FIELD_ERR_HANDLER)
                .into(),
            open_mode: UCT_IFACE_OPEN_MODE_DEVICE.into(),
            err_handler: Some(on_failure),
            ..Default::default()
        };
        params.mode.device.tl_name = transport.as_ptr();
        params.mode.device.dev_name = device.as_ptr();
        let (domain, mut config) = (locked(&self.domain.handle), null_mut());
        // SAFETY: every pointer is live, and `config` is released once, after its last use.
        unsafe {
            checked(uct().ucs_async_context_create(UCS_ASYNC_MODE_THREAD_SPINLOCK, &mut self.events))?;
            checked(uct().uct_worker_create(self.events, UCS_THREAD_MODE_SERIALIZED, &mut self.worker))?;
            checked(uct().uct_md_iface_config_read(
                *domain,
                transport.as_ptr(),
                null(),
                null(),
                &mut config,
            ))?;
            let mut handle = null_mut();
            let status = uct().uct_iface_open(*domain, self.worker, &params, config, &mut handle);
            uct().uct_config_release(config.cast());
            checked(status).map(|()| self.handle = handle)
        }
    }

    /// The result must be dropped before this interface.
    pub fn create_pair(&self) -> Result<QueuePair> {
        let field_mask = UCT_EP_PARAM_FIELD_IFACE.into();
        let params = uct_ep_params_t { field_mask, iface: self.handle, ..Default::default() };
        let (_guard, mut handle) = (api(), null_mut());
        // SAFETY: the interface is open, and the address has the size that it has named.
        unsafe {
            checked(uct().uct_ep_create(&params, &mut handle))?;
            let mut pair = QueuePair { handle, address: vec![0; self.pair_address_len] };
            checked(uct().uct_ep_get_address(handle, pair.address.as_mut_ptr().cast())).map(|()| pair)
        }
    }

    pub fn address<'a>(&'a self, pair: &'a QueuePair) -> Address<'a> {
        Address {
            transport: self.transport.as_bytes(),
            device: &self.device_address,
            interface: &self.own_address,
            queue_pair: &pair.address,
        }
    }

    /// # Safety
    /// `pair` is this interface's and has no peer yet. `peer` came from [`Self::address`].
    pub unsafe fn connect(&self, pair: &QueuePair, peer: Address<'_>) -> Result<()> {
        if peer.transport != self.transport.as_bytes() {
            let theirs = String::from_utf8_lossy(peer.transport);
            bail!("one PE's card uses {theirs} and the other's {}; name one in UCX_TLS", self.transport);
        }
        let (_guard, device) = (api(), peer.device.as_ptr().cast());
        // SAFETY: the caller vouches for the pair and the addresses.
        unsafe {
            if uct().uct_iface_is_reachable(self.handle, device, peer.interface.as_ptr().cast()) == 0 {
                bail!(
                    "the two PEs' cards cannot reach each other; name ports of one network in UCX_NET_DEVICES"
                );
            }
            checked(uct().uct_ep_connect_to_ep(pair.handle, device, peer.queue_pair.as_ptr().cast()))
        }
    }

    /// Calls the completions of operations that have ended.
    pub fn progress(&self) {
        let _guard = api();
        // SAFETY: the interface is open, and every one has this entry.
        unsafe { (*self.handle).ops.iface_progress.unwrap_unchecked()(self.handle) };
    }
}

impl Drop for Interface {
    fn drop(&mut self) {
        let _guards = (exit::hold_back(), api());
        // SAFETY: this value owns what is not null, and its queue pairs are gone.
        unsafe {
            if !self.handle.is_null() {
                let _domain = locked(&self.domain.handle);
                uct().uct_iface_close(self.handle);
            }
            if !self.worker.is_null() {
                uct().uct_worker_destroy(self.worker);
            }
            if !self.events.is_null() {
                uct().ucs_async_context_destroy(self.events);
            }
        }
    }
}

/// One end of a reliable connection.
pub struct QueuePair {
    handle: uct_ep_h,
    address: Vec<u8>,
}

/// A word of a peer's.
#[derive(Clone, Copy)]
pub struct Target {
    pub address: u64,
    pub width: u8,
    pub key: uct_rkey_t,
}

impl QueuePair {
    /// Posts an operation. UCT writes the old value to `reply` at the word's width, in this CPU's byte order.
    ///
    /// # Safety
    /// The pair is connected, and its interface has the operation at this width. If the result is
    /// `UCS_INPROGRESS`, both pointers stay valid until `done` is called.
    pub unsafe fn post(
        &self,
        primitive: Primitive,
        Target { address, width, key }: Target,
        reply: *mut u64,
        done: *mut uct_completion_t,
    ) -> ucs_status_t {
        let (_guard, pair) = (api(), self.handle);
        // SAFETY: an interface has the entries for its abilities, and the caller vouches for the rest.
        unsafe {
            let ops = &(*(*pair).iface).ops;
            match (primitive, width) {
                (Primitive::Fetching(op, value), 8) => {
                    ops.ep_atomic64_fetch.unwrap_unchecked()(pair, op, value, reply, address, key, done)
                }
                (Primitive::Fetching(op, value), _) => {
                    let (value, reply) = (value as u32, reply.cast());
                    ops.ep_atomic32_fetch.unwrap_unchecked()(pair, op, value, reply, address, key, done)
                }
                (Primitive::CompareSwap { old, new }, 8) => {
                    ops.ep_atomic_cswap64.unwrap_unchecked()(pair, old, new, address, key, reply, done)
                }
                (Primitive::CompareSwap { old, new }, _) => {
                    let (old, new, reply) = (old as u32, new as u32, reply.cast());
                    ops.ep_atomic_cswap32.unwrap_unchecked()(pair, old, new, address, key, reply, done)
                }
            }
        }
    }
}

impl Drop for QueuePair {
    fn drop(&mut self) {
        let _guards = (exit::hold_back(), api());
        // SAFETY: this value owns the handle, and its interface is still open.
        unsafe { uct().uct_ep_destroy(self.handle) }
    }
}

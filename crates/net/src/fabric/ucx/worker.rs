//! UCP's worker: it connects, receives, makes progress and sleeps.

use super::card::{Card, Port};
use super::results::{bytes, checked, fault};
use super::{
    Ucx,
    context::{BATCH_ID, UcpContext},
    endpoint::{Habits, UcpEndpoint},
    library::api,
};
use crate::exit;
use crate::fabric::{Receiver, Wakes, Worker};
use oxshmem_base::error::{Error, Result};
use oxshmem_ucx_sys::*;
use std::cell::{Cell, RefCell};
use std::ptr::{NonNull, null_mut};
use std::{ffi::c_void, os::fd::RawFd, rc::Rc, sync::Arc};

/// What UCX's callbacks reach. They run only inside calls on the worker.
#[derive(Default)]
struct Callbacks {
    /// A [`Receiver`] during `progress`, else null.
    receiver: Cell<*mut c_void>,
    broken: RefCell<Vec<(usize, Error)>>,
}

pub struct UcpWorker {
    handle: ucp_worker_h,
    /// Owned. A box would claim that UCX holds no pointer to it.
    callbacks: NonNull<Callbacks>,
    habits: Habits,
    card: Option<Rc<Port>>,
    _context: Arc<UcpContext>,
}

impl UcpWorker {
    pub fn new(
        context: &Arc<UcpContext>,
        habits: Habits,
        wakes: Wakes,
        card: Option<&Arc<Card>>,
    ) -> Result<Self> {
        let events = if wakes == Wakes::Always { UCP_WAKEUP_RX | UCP_WAKEUP_TX } else { UCP_WAKEUP_RX };
        let params = ucp_worker_params_t {
            field_mask: (UCP_WORKER_PARAM_FIELD_THREAD_MODE
                | UCP_WORKER_PARAM_FIELD_FLAGS
                | UCP_WORKER_PARAM_FIELD_EVENTS)
                .into(),
            events,
            thread_mode: UCS_THREAD_MODE_SERIALIZED,
            // Requests to a lost peer may never finish.
            flags: UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK.into(),
            ..Default::default()
        };
        let mut handle = null_mut();
        let _call = exit::hold_back();
        // SAFETY: the context lives, and the pointers are to locals.
        checked(unsafe { (api().ucp_worker_create)(context.0, &params, &mut handle) })?;
        let callbacks = Box::leak(Box::<Callbacks>::default()).into();
        let mut worker = Self { handle, callbacks, habits, card: None, _context: context.clone() };
        let handler = ucp_am_handler_param_t {
            field_mask: (UCP_AM_HANDLER_PARAM_FIELD_ID
                | UCP_AM_HANDLER_PARAM_FIELD_FLAGS
                | UCP_AM_HANDLER_PARAM_FIELD_CB
                | UCP_AM_HANDLER_PARAM_FIELD_ARG)
                .into(),
            id: BATCH_ID,
            flags: UCP_AM_FLAG_WHOLE_MSG,
            cb: Some(on_message),
            arg: worker.callbacks.as_ptr().cast(),
        };
        // SAFETY: the callbacks outlive the worker's handle.
        checked(unsafe { (api().ucp_worker_set_am_recv_handler)(handle, &handler) })?;
        // SAFETY: the port is dropped after the worker's handle.
        worker.card = card.map(|card| unsafe { Port::new(card, handle) }).transpose()?;
        Ok(worker)
    }

    fn callbacks(&self) -> &Callbacks {
        // SAFETY: they live until `drop`, and are only ever shared.
        unsafe { self.callbacks.as_ref() }
    }

    /// What a peer needs in order to connect. It names network devices only.
    pub fn address(&self) -> Result<Vec<u8>> {
        let mut query = ucp_worker_attr_t {
            field_mask: (UCP_WORKER_ATTR_FIELD_ADDRESS | UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS).into(),
            address_flags: UCP_WORKER_ADDRESS_FLAG_NET_ONLY,
            ..Default::default()
        };
        let _call = exit::hold_back();
        // SAFETY: the address is copied before its release.
        unsafe {
            checked((api().ucp_worker_query)(self.handle, &mut query))?;
            let address = bytes(query.address.cast(), query.address_length).to_vec();
            (api().ucp_worker_release_address)(self.handle, query.address);
            Ok(address)
        }
    }
}

impl Worker<Ucx> for UcpWorker {
    unsafe fn connect(&self, address: &[u8]) -> Result<UcpEndpoint> {
        let params = ucp_ep_params_t {
            field_mask: (UCP_EP_PARAM_FIELD_REMOTE_ADDRESS
                | UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE
                | UCP_EP_PARAM_FIELD_ERR_HANDLER)
                .into(),
            address: address.as_ptr().cast(),
            err_mode: UCP_ERR_HANDLING_MODE_PEER,
            err_handler: ucp_err_handler_t { cb: Some(on_break), arg: self.callbacks.as_ptr().cast() },
            ..Default::default()
        };
        let mut endpoint = null_mut();
        // SAFETY: the caller vouches for the address, and the callbacks outlive the worker's handle.
        checked(unsafe { (api().ucp_ep_create)(self.handle, &params, &mut endpoint) })?;
        Ok(UcpEndpoint::new(endpoint, self.habits, self.card.as_ref().map(|port| port.endpoint(endpoint))))
    }

    fn progress(&self, mut receiver: Receiver<'_>) -> bool {
        self.callbacks().receiver.set((&raw mut receiver).cast());
        // SAFETY: the worker lives, and so does `receiver` until it is taken out again.
        let events = unsafe { (api().ucp_worker_progress)(self.handle) };
        self.callbacks().receiver.set(null_mut());
        self.card.as_ref().is_some_and(|port| port.progress()) || events != 0
    }

    fn next_broken(&self) -> Option<(usize, Error)> {
        self.callbacks().broken.borrow_mut().pop()
    }

    fn event_fd(&self) -> Result<RawFd> {
        let mut fd = -1;
        // SAFETY: the worker lives.
        checked(unsafe { (api().ucp_worker_get_efd)(self.handle, &mut fd) }).map(|()| fd)
    }

    fn arm(&self) -> Result<bool> {
        // SAFETY: the worker lives.
        match unsafe { (api().ucp_worker_arm)(self.handle) } {
            UCS_ERR_BUSY => Ok(false),
            status => checked(status).map(|()| true),
        }
    }
}

impl Drop for UcpWorker {
    fn drop(&mut self) {
        let _call = exit::hold_back();
        // SAFETY: this value owns both, and no callback runs once the worker is destroyed.
        unsafe {
            (api().ucp_worker_destroy)(self.handle);
            drop(Box::from_raw(self.callbacks.as_ptr()));
        }
    }
}

unsafe extern "C" fn on_message(
    callbacks: *mut c_void,
    header: *const c_void,
    header_len: usize,
    data: *mut c_void,
    data_len: usize,
    param: *const ucp_am_recv_param_t,
) -> ucs_status_t {
    // SAFETY: `callbacks` is the worker's, its receiver is live if set, and UCX lends both ranges.
    unsafe {
        let receiver = (*callbacks.cast::<Callbacks>()).receiver.get().cast::<Receiver<'_>>().as_mut();
        // A PE sends only eager messages. For any other kind, `data` is not the data.
        let eager = (*param).recv_attr & u64::from(UCP_AM_RECV_ATTR_FLAG_RNDV) == 0;
        if let Some(receiver) = receiver.filter(|_| eager) {
            receiver(bytes(header, header_len), bytes(data, data_len));
        }
    }
    UCS_OK
}

unsafe extern "C" fn on_break(callbacks: *mut c_void, endpoint: ucp_ep_h, status: ucs_status_t) {
    // SAFETY: `callbacks` is the worker's.
    unsafe { &*callbacks.cast::<Callbacks>() }.broken.borrow_mut().push((endpoint as usize, fault(status)));
}

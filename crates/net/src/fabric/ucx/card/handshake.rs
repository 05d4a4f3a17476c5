//! The messages by which two queue pairs learn of each other. UCP carries them, under an id of their own.

use super::super::results::{bytes, checked};
use super::super::{library::api, operation::Operation};
use super::interface::Address;
use oxshmem_base::{codec::Field, error::Result};
use oxshmem_ucx_sys::*;
use std::{ffi::c_void, ptr::null};

/// After that of batches.
const HANDSHAKE_ID: u32 = super::super::context::BATCH_ID + 1;

oxshmem_base::tagged_enum! {
    /// `connection` is the number that the sender of the offer has given it.
    pub enum Message<'a>: u8 {
        0 => Offer { connection: u64, address: Address<'a> },
        1 => Accept { connection: u64, address: Address<'a> },
        2 => Refuse { connection: u64, cause: &'a [u8] },
    }
}

pub trait Listener {
    /// # Safety
    /// A listener has sent the message, and `sender` is an open endpoint to its worker.
    unsafe fn receive(&self, message: Message<'_>, sender: Option<ucp_ep_h>);
}

/// # Safety
/// The worker lives, and `listener` outlives it.
pub unsafe fn listen<L: Listener>(worker: ucp_worker_h, listener: *const L) -> Result<()> {
    let handler = ucp_am_handler_param_t {
        field_mask: (UCP_AM_HANDLER_PARAM_FIELD_ID
            | UCP_AM_HANDLER_PARAM_FIELD_FLAGS
            | UCP_AM_HANDLER_PARAM_FIELD_CB
            | UCP_AM_HANDLER_PARAM_FIELD_ARG)
            .into(),
        id: HANDSHAKE_ID,
        flags: UCP_AM_FLAG_WHOLE_MSG,
        cb: Some(on_message::<L>),
        arg: listener.cast_mut().cast(),
    };
    // SAFETY: the caller vouches for both.
    checked(unsafe { (api().ucp_worker_set_am_recv_handler)(worker, &handler) })
}

/// Nobody waits for the request. If it fails, so has the endpoint, and the worker reports that.
///
/// # Safety
/// The endpoint is open, and `encoded` outlives its worker.
pub unsafe fn send(endpoint: ucp_ep_h, encoded: *const [u8], wants_reply: bool) -> Result<()> {
    let param = ucp_request_param_t {
        op_attr_mask: UCP_OP_ATTR_FIELD_FLAGS,
        flags: UCP_AM_SEND_FLAG_EAGER | if wants_reply { UCP_AM_SEND_FLAG_REPLY } else { 0 },
        ..Default::default()
    };
    // SAFETY: the caller vouches for both.
    Operation::from(unsafe {
        (api().ucp_am_send_nbx)(endpoint, HANDSHAKE_ID, null(), 0, encoded.cast(), encoded.len(), &param)
    })
    .map(drop)
}

unsafe extern "C" fn on_message<L: Listener>(
    listener: *mut c_void,
    _header: *const c_void,
    _header_len: usize,
    data: *mut c_void,
    len: usize,
    param: *const ucp_am_recv_param_t,
) -> ucs_status_t {
    // SAFETY: `listener` outlives the worker, and UCX lends the rest for this call. Only a listener sends
    // these messages, and only eager ones; for any other kind, `data` is not the data.
    unsafe {
        let has = |attribute: ucp_am_recv_attr_t| (*param).recv_attr & u64::from(attribute) != 0;
        if !has(UCP_AM_RECV_ATTR_FLAG_RNDV)
            && let Some(message) = Message::decoded(bytes(data, len))
        {
            let sender = has(UCP_AM_RECV_ATTR_FIELD_REPLY_EP).then(|| (*param).reply_ep);
            (*listener.cast::<L>()).receive(message, sender);
        }
    }
    UCS_OK
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::fabric::simulated::fuzz::config())]

    #[test]
    fn fuzzed_handshakes_read_back(
        connection: u64,
        noise in crate::fabric::simulated::fuzz::noise(),
        cut: proptest::sample::Index,
    ) {
        let (one, other) = noise.split_at(cut.index(noise.len() + 1));
        let address = Address { transport: one, device: other, interface: &[], queue_pair: one };
        for message in [
            Message::Offer { connection, address },
            Message::Accept { connection, address },
            Message::Refuse { connection, cause: one },
        ] {
            let bytes = message.encoded();
            assert_eq!(Message::decoded(&bytes), Some(message));
            assert_eq!(Message::decoded(&bytes[..cut.index(bytes.len())]), None);
        }
        assert!(Message::decoded(other).is_none_or(|message| other.starts_with(&message.encoded())));
    }
}

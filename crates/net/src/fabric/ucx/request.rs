//! What the protocol waits for: one operation, or a flush with its stages.

use super::{card::CardRequest, flush::Flush, operation::Operation};
use crate::fabric::Request;
use oxshmem_base::error::Result;
use oxshmem_ucx_sys::ucs_status_ptr_t;

pub type Started = Result<Option<UcpRequest>>;

pub enum UcpRequest {
    Single(Operation),
    Flush(Box<Flush>),
    Atomic(CardRequest),
}

impl UcpRequest {
    pub fn from(returned: ucs_status_ptr_t) -> Started {
        Ok(Operation::from(returned)?.map(Self::Single))
    }
}

impl Request for UcpRequest {
    fn is_finished(&self) -> Result<bool> {
        match self {
            Self::Single(operation) => operation.is_finished(),
            Self::Flush(flush) => flush.advance(),
            Self::Atomic(atomic) => atomic.is_finished(),
        }
    }
}

//! What identifies an operation to libfabric, from its posting to its completion.

use super::port::Port;
use oxshmem_base::error::Result;
use oxshmem_ofi_sys::fi_context2;
use std::ffi::c_void;

/// An index among a worker's receive buffers, or among the slots for its own operations.
#[derive(Clone, Copy)]
pub enum Owner {
    Receive(usize),
    Transmit(usize),
}

#[repr(C)]
struct Layout {
    /// The provider's, under the modes `FI_CONTEXT` and `FI_CONTEXT2`.
    _scratch: fi_context2,
    owner: Owner,
}

/// It lives as long as its port, so an operation that never completes is harmless.
#[derive(Clone, Copy)]
pub struct Context(pub *mut c_void);

impl Context {
    pub fn allocate(port: &Port, owners: impl ExactSizeIterator<Item = Owner>) -> Result<Vec<Self>> {
        let first = port.allocate_plain(owners.len() * size_of::<Layout>())?.cast::<Layout>();
        // SAFETY: the memory is aligned, and has room for each.
        let place = |(index, owner)| unsafe {
            first.add(index).write(Layout { _scratch: Default::default(), owner });
            Self(first.add(index).cast())
        };
        Ok(owners.enumerate().map(place).collect())
    }

    /// `None` for a completion that belongs to no operation.
    ///
    /// # Safety
    /// It is null, or came from [`Self::allocate`] for a port that lives.
    #[inline]
    pub unsafe fn owner(self) -> Option<Owner> {
        // SAFETY: the caller vouches for it, and the provider writes only its own part.
        (!self.0.is_null()).then(|| unsafe { (*self.0.cast::<Layout>()).owner })
    }
}

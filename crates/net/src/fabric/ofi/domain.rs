//! A domain: an open device, with the keys of its registered memory.

use super::{handle::Handle, kind::Kind, library::call, provider::Provider};
use oxshmem_base::{error::Result, os::host, os::locked};
use oxshmem_ofi_sys::*;
use std::collections::BTreeSet;
use std::ptr::null_mut;
use std::sync::{Arc, Mutex};

/// `cxi` has a faster way to the memory of keys below this, as long as its card has room.
const FAST_KEYS: u64 = 100;

pub struct Domain {
    pub handle: Handle<fid_domain>,
    pub fabric: Handle<fid_fabric>,
    pub provider: Arc<Provider>,
    keys: Mutex<BTreeSet<u64>>,
}

impl Domain {
    pub fn open(provider: &Arc<Provider>) -> Result<Arc<Self>> {
        let info = provider.as_ptr();
        // SAFETY: the description is libfabric's own, and the fields are dropped in this order.
        unsafe {
            let fabric =
                Handle::open("fi_fabric", |out| call!(fabric((*info).fabric_attr, out, null_mut())))?;
            let handle =
                Handle::open("fi_domain", |out| call!(fabric.get(), ops => domain(info, out, null_mut())))?;
            Ok(Arc::new(Self { handle, fabric, provider: provider.clone(), keys: Mutex::default() }))
        }
    }

    /// A key that no other region has. Unless a small one is faster, it is one that a stranger cannot guess.
    pub fn reserve_key(self: &Arc<Self>, wants_fast: bool) -> ReservedKey {
        let (mut keys, bytes) = (locked(&self.keys), self.provider.domain().mr_key_size.clamp(1, 8));
        let first = match self.provider.kind() {
            Kind::Cxi => {
                if wants_fast {
                    0
                } else {
                    FAST_KEYS
                }
            }
            _ => host::random() >> (65 - 8 * bytes),
        };
        let key = (first..).find(|&key| keys.insert(key)).expect("the range has no end");
        ReservedKey { key, domain: self.clone() }
    }
}

pub struct ReservedKey {
    pub key: u64,
    domain: Arc<Domain>,
}

impl ReservedKey {
    pub fn is_fast(&self) -> bool {
        self.domain.provider.kind() == Kind::Cxi && self.key < FAST_KEYS
    }
}

impl Drop for ReservedKey {
    fn drop(&mut self) {
        locked(&self.domain.keys).remove(&self.key);
    }
}

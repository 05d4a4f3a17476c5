//! UCT's memory domain: a card as this PE has opened it, with its registered memory and peers' keys.

use super::super::{library::api, results::checked};
use crate::exit;
use oxshmem_base::{bail, error, error::Result, os::locked};
use oxshmem_ucx_sys::uct::*;
use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};
use std::sync::{Arc, Mutex, OnceLock};

static LOADED: OnceLock<Option<Uct>> = OnceLock::new();

/// `library` is UCP's, which is loaded already and has brought UCT with it.
pub fn load(library: &str) -> Option<&'static Uct> {
    // SAFETY: the library is UCX, or what the user has named in its place.
    LOADED.get_or_init(|| unsafe { Uct::new(library) }.ok()).as_ref()
}

/// UCT's functions, once [`load`] has succeeded. Callers hold the guard that [`api`] returns.
pub fn uct() -> &'static Uct {
    LOADED.get().and_then(Option::as_ref).expect("UCT is loaded before it is used")
}

pub fn c_name(name: &str) -> CString {
    CString::new(name).expect("UCX's names hold no NUL")
}

/// UCT's driver for verbs devices. It lasts as long as the library.
fn verbs_component() -> Result<uct_component_h> {
    let (mut list, mut count) = (null_mut(), 0);
    // SAFETY: the list holds `count` components until its release, and a name ends in NUL.
    let found = unsafe {
        checked(uct().uct_query_components(&mut list, &mut count))?;
        let found = (0..count as usize).map(|index| *list.add(index)).find(|&component| {
            let field_mask = UCT_COMPONENT_ATTR_FIELD_NAME.into();
            let mut query = uct_component_attr_t { field_mask, ..Default::default() };
            uct().uct_component_query(component, &mut query) == UCS_OK
                && CStr::from_ptr(query.name.as_ptr()) == c"ib"
        });
        uct().uct_release_component_list(list);
        found
    };
    found.ok_or_else(|| error!("UCX has no driver for verbs"))
}

pub struct Domain {
    component: uct_component_h,
    /// Locked, since UCT does not say that threads may share it.
    pub handle: Mutex<uct_md_h>,
    key_size: usize,
}

// SAFETY: the handle is used under its lock, and the component is never changed.
unsafe impl Send for Domain {}
// SAFETY: as above.
unsafe impl Sync for Domain {}

impl Domain {
    /// Opens the card that has a port such as `mlx5_0:1`.
    pub fn open(device: &str) -> Result<Self> {
        let _guard = api();
        let component = verbs_component()?;
        let name = c_name(device.rsplit_once(':').map_or(device, |(card, _)| card));
        let (mut config, mut handle, mut query) = (null_mut(), null_mut(), uct_md_attr_t::default());
        // SAFETY: every pointer is to a live local, and `config` is released once, after its last use.
        unsafe {
            checked(uct().uct_md_config_read(component, null(), null(), &mut config))?;
            // Up to UCX 1.15 a cache would keep pages pinned that the heap has given up. Later ones have
            // neither the cache nor the option.
            uct().uct_config_modify(config.cast(), c"REG_METHODS".as_ptr(), c"direct".as_ptr());
            let status = uct().uct_md_open(component, name.as_ptr(), config, &mut handle);
            uct().uct_config_release(config.cast());
            checked(status)?;
            checked(uct().uct_md_query(handle, &mut query)).inspect_err(|_| uct().uct_md_close(handle))?;
        }
        Ok(Self { component, handle: Mutex::new(handle), key_size: query.rkey_packed_size })
    }

    /// # Safety
    /// The range stays mapped, to the same pages, until the result is dropped.
    pub unsafe fn register(self: Arc<Self>, range: *mut [u8]) -> Result<(Vec<u8>, CardMapping)> {
        let flags = UCT_MD_MEM_ACCESS_ALL | UCT_MD_MEM_FLAG_HIDE_ERRORS;
        let (mut memory, mut key) = (null_mut(), vec![0_u8; self.key_size]);
        let (_guard, handle) = (api(), locked(&self.handle));
        // SAFETY: the caller vouches for the range, and `key` has the size that the domain packs.
        unsafe {
            checked(uct().uct_md_mem_reg(*handle, range.cast(), range.len(), flags, &mut memory))?;
            checked(uct().uct_md_mkey_pack(*handle, memory, key.as_mut_ptr().cast()))
                .inspect_err(|_| _ = uct().uct_md_mem_dereg(*handle, memory))?;
        }
        Ok((key, CardMapping { domain: self.clone(), memory }))
    }

    pub fn unpack_key(&self, packed: &[u8]) -> Result<CardKey> {
        if packed.len() != self.key_size {
            bail!("a key for atomics has {} bytes, and not {}", packed.len(), self.key_size);
        }
        // UCT reads it as words, so it gets an aligned copy.
        let (aligned, mut bundle) = (packed.to_vec(), uct_rkey_bundle_t::default());
        let _guard = api();
        // SAFETY: the key has its full size.
        checked(unsafe { uct().uct_rkey_unpack(self.component, aligned.as_ptr().cast(), &mut bundle) })?;
        Ok(CardKey { component: self.component, bundle })
    }
}

impl Drop for Domain {
    fn drop(&mut self) {
        let _guards = (exit::hold_back(), api());
        // SAFETY: interfaces and registrations keep the domain alive, so none is left.
        unsafe { uct().uct_md_close(*locked(&self.handle)) }
    }
}

/// Memory that is registered for atomics.
pub struct CardMapping {
    domain: Arc<Domain>,
    memory: uct_mem_h,
}

// SAFETY: the handle is used only under the domain's lock.
unsafe impl Send for CardMapping {}
// SAFETY: it has no methods.
unsafe impl Sync for CardMapping {}

impl Drop for CardMapping {
    fn drop(&mut self) {
        let _guards = (exit::hold_back(), api());
        // SAFETY: this value owns the handle.
        unsafe { uct().uct_md_mem_dereg(*locked(&self.domain.handle), self.memory) };
    }
}

/// The key to memory that a peer has registered for atomics.
pub struct CardKey {
    component: uct_component_h,
    pub(super) bundle: uct_rkey_bundle_t,
}

impl Drop for CardKey {
    fn drop(&mut self) {
        let _guard = api();
        // SAFETY: this value owns the key, and atomics have finished before their key is dropped.
        unsafe { uct().uct_rkey_release(self.component, &self.bundle) };
    }
}

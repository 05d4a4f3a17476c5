//! Registered memory, under whichever memory modes the provider requires.

use super::domain::{Domain, ReservedKey};
use super::{handle::Handle, library::call};
use oxshmem_base::{bail, error, error::Result};
use oxshmem_node::operands::MemoryKind;
use oxshmem_ofi_sys::*;
use std::ffi::{c_int, c_void};
use std::{ptr::null_mut, sync::Arc};

pub const LOCAL_ACCESS: u64 = FI_SEND | FI_RECV | FI_READ | FI_WRITE;
pub const FULL_ACCESS: u64 = FI_READ | FI_WRITE | FI_REMOTE_READ | FI_REMOTE_WRITE;

/// What libfabric needs beside the address of a local buffer. It is null for memory that is not registered.
pub type Descriptor = *mut c_void;

/// A place in a peer's registered memory.
#[derive(Clone, Copy)]
pub struct Remote {
    pub address: u64,
    pub key: u64,
}

pub struct Region {
    handle: Handle<fid_mr>,
    /// It also keeps the domain open.
    _key: ReservedKey,
}

impl Region {
    /// # Safety
    /// The range stays mapped, to the same pages, until the result is dropped. Under `FI_MR_ENDPOINT`,
    /// `endpoint` stays open for as long.
    pub unsafe fn register(
        domain: &Arc<Domain>,
        endpoint: &Handle<fid_ep>,
        range: *mut [u8],
        kind: MemoryKind,
        access: u64,
    ) -> Result<Self> {
        let part = libc::iovec { iov_base: range.cast(), iov_len: range.len() };
        let mut attributes = Extensible::<fi_mr_attr>::default();
        (attributes.0.mr_iov, attributes.0.iov_count, attributes.0.access) = (&part, 1, access);
        match kind {
            MemoryKind::Host => {}
            MemoryKind::Cuda => {
                (attributes.0.iface, attributes.0.device.cuda) = (FI_HMEM_CUDA, cuda_device(range.cast())?)
            }
            MemoryKind::Rocm => attributes.0.iface = FI_HMEM_ROCR,
        }
        let mut attempt = |key: ReservedKey| {
            attributes.0.requested_key = key.key;
            let attributes = (&raw const attributes).cast();
            // SAFETY: the caller vouches for the range and the endpoint, and the key keeps the domain.
            unsafe {
                let handle = Handle::open(
                    "fi_mr_regattr",
                    |out| call!(domain.handle.get(), mr => regattr(attributes, 0, out)),
                )?;
                if domain.provider.requires(FI_MR_ENDPOINT) {
                    handle.bind(endpoint, 0)?;
                    handle.control("fi_mr_enable", FI_ENABLE, null_mut())?;
                }
                Ok(Self { handle, _key: key })
            }
        };
        let key = domain.reserve_key(access & FI_REMOTE_WRITE != 0);
        let is_fast = key.is_fast();
        // All PEs that share a card share its room for fast keys.
        attempt(key).or_else(|cause| if is_fast { attempt(domain.reserve_key(false)) } else { Err(cause) })
    }

    pub fn descriptor(&self) -> Descriptor {
        // SAFETY: the region is open.
        unsafe { (*self.handle.get()).mem_desc }
    }

    pub fn key(&self) -> u64 {
        // SAFETY: the region is open, and enabled.
        unsafe { (*self.handle.get()).key }
    }
}

/// The `CUdevice` that holds an address. The driver is loaded, since the memory is its own.
fn cuda_device(address: *const u8) -> Result<c_int> {
    type GetAttributes = unsafe extern "C" fn(u32, *const c_int, *const *mut c_int, *const u8) -> c_int;
    const CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: c_int = 9;
    let mut device = 0;
    // SAFETY: the function has this signature in `cuda.h`, and that attribute is an `int`.
    let status = unsafe {
        let driver = libloading::Library::new("libcuda.so.1").map_err(|cause| error!("{cause}"))?;
        let get =
            driver.get::<GetAttributes>(b"cuPointerGetAttributes").map_err(|cause| error!("{cause}"))?;
        get(1, &CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, &(&raw mut device), address)
    };
    if status != 0 {
        bail!("cuPointerGetAttributes: error {status}");
    }
    Ok(device)
}

//! libfabric's endpoint, with its queue of completions, its table of addresses and the memory that it was lent.
//!
//! It is called a port here, since the fabric's [`crate::fabric::Endpoint`] is a connection to one peer.

use super::library::{call, checked};
use super::memory::{Descriptor, LOCAL_ACCESS, Region};
use super::{domain::Domain, handle::Handle, kind::Kind};
use oxshmem_base::os::{locked, sparse_table::SparseTable};
use oxshmem_base::{bail, error, error::Doing, error::Result};
use oxshmem_node::operands::MemoryKind;
use oxshmem_ofi_sys::*;
use std::ffi::c_int;
use std::sync::{Arc, Mutex};
use std::{os::fd::RawFd, ptr::null_mut};

/// Memory that lives as long as its port.
#[derive(Clone, Copy)]
pub struct Buffer {
    pub start: *mut u8,
    pub descriptor: Descriptor,
}

/// Its parts are dropped in this order.
pub struct Port {
    /// Regions that are bound to the endpoint must be closed before it, and others only after its receives.
    bound_regions: Mutex<Vec<Region>>,
    endpoint: Handle<fid_ep>,
    regions: Mutex<Vec<Region>>,
    pages: Mutex<Vec<SparseTable<u8>>>,
    addresses: Handle<fid_av>,
    pub completions: Handle<fid_cq>,
    pub event_fd: Option<RawFd>,
    pub domain: Arc<Domain>,
}

impl Port {
    pub fn open(domain: Arc<Domain>) -> Result<Self> {
        let (parent, kind) = (domain.handle.get(), domain.provider.kind());
        // SAFETY: each call gets what its manual asks for, and the fields are dropped before their parents.
        unsafe {
            let open_queue = |wait_obj| {
                let mut attributes = fi_cq_attr { format: FI_CQ_FORMAT_DATA, wait_obj, ..Default::default() };
                Handle::open(
                    "fi_cq_open",
                    |out| call!(parent, ops => cq_open(&mut attributes, out, null_mut())),
                )
            };
            let with_descriptor = open_queue(FI_WAIT_FD).and_then(|queue| {
                let mut fd: RawFd = -1;
                queue.control("FI_GETWAIT", FI_GETWAIT, (&raw mut fd).cast()).map(|()| (queue, Some(fd)))
            });
            let (completions, event_fd) =
                with_descriptor.or_else(|_| open_queue(FI_WAIT_NONE).map(|it| (it, None)))?;
            let mut attributes = fi_av_attr { type_: FI_AV_TABLE, ..Default::default() };
            let addresses = Handle::open(
                "fi_av_open",
                |out| call!(parent, ops => av_open(&mut attributes, out, null_mut())),
            )?;
            let info = domain.provider.as_ptr();
            let endpoint =
                Handle::open("fi_endpoint", |out| call!(parent, ops => endpoint(info, out, null_mut())))?;
            endpoint.bind(&addresses, 0)?;
            endpoint.bind(&completions, FI_SEND | FI_RECV)?;
            if kind.packs_messages() {
                let (level, option) = (FI_OPT_ENDPOINT as c_int, FI_OPT_MIN_MULTI_RECV as c_int);
                let largest: *const usize = &kind.message_sizes().1;
                checked(
                    "fi_setopt",
                    call!(endpoint.get(), ops => setopt(level, option, largest.cast(), size_of::<usize>())),
                )?;
            }
            endpoint.control("fi_enable", FI_ENABLE, null_mut())?;
            let (bound_regions, regions, pages) = Default::default();
            Ok(Self { bound_regions, endpoint, regions, pages, addresses, completions, event_fd, domain })
        }
    }

    #[inline(always)]
    pub fn endpoint(&self) -> &Handle<fid_ep> {
        &self.endpoint
    }

    /// What a peer needs in order to reach it.
    pub fn name(&self) -> Result<Vec<u8>> {
        let mut name = vec![0; 256];
        let mut len = name.len();
        // SAFETY: the call writes at most `len` bytes.
        checked("fi_getname", unsafe {
            call!(self.endpoint.get(), cm => getname(name.as_mut_ptr().cast(), &mut len))
        })?;
        name.truncate(len);
        Ok(name)
    }

    /// # Safety
    /// `name` is that of a port of the same provider.
    pub unsafe fn insert(&self, name: &[u8]) -> Result<fi_addr_t> {
        // A provider reads it as a structure.
        let (mut aligned, mut address) = ([0u64; 33], 0);
        if name.len() >= size_of_val(&aligned) {
            bail!("its address has {} bytes", name.len());
        }
        // SAFETY: the bytes fit, and the caller vouches for them.
        let inserted = unsafe {
            std::ptr::copy_nonoverlapping(name.as_ptr(), aligned.as_mut_ptr().cast(), name.len());
            call!(self.addresses.get(), ops => insert(aligned.as_ptr().cast(), 1, &mut address, 0, null_mut()))
        };
        checked("fi_av_insert", inserted)?;
        if inserted == 1 { Ok(address) } else { Err(error!("fi_av_insert refused its address")) }
    }

    /// Whether the card carries out puts and gets. Only `efa` may or may not, and before 1.18 it never writes.
    pub fn is_one_sided(&self) -> bool {
        let is_by_card = |option| {
            let (mut is_emulated, mut len) = (1u8, 1);
            // SAFETY: the option is a `bool`.
            let status = unsafe {
                call!(self.endpoint.get(), ops => getopt(FI_OPT_ENDPOINT as c_int, option, (&raw mut is_emulated).cast(), &mut len))
            };
            status == 0 && is_emulated == 0
        };
        match self.domain.provider.kind() {
            Kind::Efa => is_by_card(FI_OPT_EFA_EMULATED_READ) && is_by_card(FI_OPT_EFA_EMULATED_WRITE),
            kind => kind.has_rdma(),
        }
    }

    /// Zeroed memory that only the CPU uses.
    pub fn allocate_plain(&self, len: usize) -> Result<*mut u8> {
        let mut pages = SparseTable::new(len).doing("map buffers for libfabric")?;
        // A copy on write would take them from under the card.
        pages.keep_from_children();
        let start = pages.as_mut_ptr();
        locked(&self.pages).push(pages);
        Ok(start)
    }

    /// `count` buffers for data, which are registered if the provider requires that.
    pub fn allocate(&self, count: usize, size: usize) -> Result<impl Iterator<Item = Buffer> + use<>> {
        let (start, provider) = (self.allocate_plain(count * size)?, &self.domain.provider);
        let mut descriptor = null_mut();
        if provider.requires(FI_MR_LOCAL) {
            let range = std::ptr::slice_from_raw_parts_mut(start, count * size);
            // SAFETY: the region is dropped before the pages, and if it is bound, before the endpoint.
            let region = unsafe {
                Region::register(&self.domain, &self.endpoint, range, MemoryKind::Host, LOCAL_ACCESS)
            }
            .map_err(|cause| error!("{cause}; raise `ulimit -l`"))?;
            descriptor = region.descriptor();
            locked(if provider.requires(FI_MR_ENDPOINT) { &self.bound_regions } else { &self.regions })
                .push(region);
        }
        Ok((0..count).map(move |index| Buffer { start: start.wrapping_add(index * size), descriptor }))
    }
}

//! Choosing a provider and one of its devices.

use super::kind::{Kind, SOCKET_INJECT};
use super::library::{self, call, checked, text};
use oxshmem_base::{bail, error, error::Result, os::machine::Device};
use oxshmem_ofi_sys::*;
use std::ffi::{CString, c_int};
use std::ptr::{null, null_mut};
use std::{collections::HashSet, sync::Arc};

const MEMORY_MODES: u64 =
    FI_MR_LOCAL | FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY | FI_MR_ENDPOINT | FI_MR_HMEM;
/// From the best to the worst, and then all others. Some of those, such as `psm3`, offer any Ethernet device.
const PREFERRED: [&str; 9] =
    ["cxi", "efa", "opx", "psm2", "verbs;ofi_rxm", "tcp", "tcp;ofi_rxm", "net", "net;ofi_rxm"];

/// Gives the index of the card for this PE.
pub type Pick<'a> = &'a dyn Fn(&[Device]) -> Option<usize>;

/// What `fi_getinfo` or `fi_dupinfo` has allocated, in the layout of the library's own version.
struct InfoList(*mut fi_info);

impl Drop for InfoList {
    fn drop(&mut self) {
        // SAFETY: this value owns the list.
        unsafe { call!(freeinfo(self.0)) }
    }
}

/// What to ask for.
#[derive(Clone, Copy)]
struct Hints<'a> {
    provider: Option<&'a str>,
    capabilities: u64,
    memory_modes: u64,
    order: u64,
    inject_size: usize,
}

impl Hints<'_> {
    /// The devices that fit, in the library's order.
    fn offers(&self) -> Result<Vec<Provider>> {
        let name = self.provider.map(CString::new).transpose().map_err(|cause| error!("{cause}"))?;
        let mut found = null_mut();
        // SAFETY: `fi_dupinfo` allocates every part, zeroed, and `fi_freeinfo` frees the name with `free`.
        let status = unsafe {
            let list = InfoList(call!(dupinfo(null())));
            let hints = list.0.as_mut().ok_or_else(|| error!("out of memory"))?;
            (hints.caps, hints.mode) = (self.capabilities, FI_CONTEXT | FI_CONTEXT2);
            (*hints.ep_attr).type_ = FI_EP_RDM;
            ((*hints.tx_attr).msg_order, (*hints.tx_attr).inject_size) = (self.order, self.inject_size);
            (*hints.fabric_attr).prov_name = name.map_or(null_mut(), |name| libc::strdup(name.as_ptr()));
            let domain = &mut *hints.domain_attr;
            // Memory is registered by any thread, beside the one that holds a worker.
            (domain.threading, domain.data_progress) = (FI_THREAD_SAFE, FI_PROGRESS_MANUAL);
            (domain.resource_mgmt, domain.av_type) = (FI_RM_ENABLED, FI_AV_TABLE);
            domain.mr_mode = self.memory_modes as c_int;
            call!(getinfo(library::interface_version(), null(), null(), 0, hints, &mut found))
        };
        if status == -(FI_ENODATA as c_int) {
            return Ok(Vec::new());
        }
        checked("fi_getinfo", status)?;
        let list = Arc::new(InfoList(found));
        // SAFETY: the entries live as long as their list, and each has all of its parts.
        let offers = unsafe {
            let entries = std::iter::successors(found.as_ref(), |info| info.next.as_ref());
            entries.map(|info| Provider {
                name: text((*info.fabric_attr).prov_name),
                fabric: text((*info.fabric_attr).name),
                device: text((*info.domain_attr).name),
                info,
                _list: list.clone(),
            })
        };
        Ok(offers.filter(Provider::is_usable).collect())
    }
}

/// One device of one provider, and what it can do.
pub struct Provider {
    /// Such as `verbs;ofi_rxm`.
    pub name: String,
    fabric: String,
    pub device: String,
    info: *const fi_info,
    _list: Arc<InfoList>,
}

// SAFETY: nothing changes the list, which any thread may free.
unsafe impl Send for InfoList {}
// SAFETY: as above.
unsafe impl Sync for InfoList {}
// SAFETY: it points into such a list.
unsafe impl Send for Provider {}
// SAFETY: as above.
unsafe impl Sync for Provider {}

impl Provider {
    /// The best of the providers that `wanted` and libfabric's own settings leave. `pick` chooses among its cards.
    pub fn choose(wanted: Option<&str>, wants_devices: bool, pick: Pick<'_>) -> Result<Self> {
        let (capabilities, memory_modes) = (FI_MSG | FI_RMA, MEMORY_MODES);
        let survey = Hints { provider: wanted, capabilities, memory_modes, order: 0, inject_size: 0 };
        let rank = |offer: &Self| PREFERRED.iter().position(|name| *name == offer.name).unwrap_or(usize::MAX);
        let Some(best) = survey.offers()?.into_iter().min_by_key(rank) else {
            let named = wanted.map(|name| format!(" named {name:?}")).unwrap_or_default();
            bail!("no provider{named} has a device with reliable messages and RMA between nodes");
        };
        let (kind, mut needed) = (best.kind(), Hints { provider: Some(&best.name), ..survey });
        match kind {
            Kind::Cxi => {
                needed.capabilities |= FI_MULTI_RECV | FI_ATOMIC;
                // Only the keys 0 to 99 are fast, and it would choose others.
                needed.memory_modes &= !FI_MR_PROV_KEY;
            }
            Kind::Efa => needed.capabilities |= FI_MULTI_RECV,
            Kind::Verbs => needed.order = FI_ORDER_RMA_RAW,
            Kind::Sockets => needed.memory_modes &= !FI_MR_LOCAL,
            Kind::Other => {}
        }
        let wished = Hints {
            capabilities: needed.capabilities | if wants_devices && kind.has_rdma() { FI_HMEM } else { 0 },
            inject_size: if kind == Kind::Sockets { SOCKET_INJECT } else { 0 },
            ..needed
        };
        let like_best = |hints: Hints<'_>| -> Result<Vec<_>> {
            let (mut offers, mut seen) = (hints.offers()?, HashSet::new());
            // A device on another fabric, such as another subnet, may not reach the other PEs' first choice.
            offers.retain(|offer| (&offer.name, &offer.fabric) == (&best.name, &best.fabric));
            // A device comes once for each of its addresses and variants, the best first.
            offers.retain(|offer| {
                offer.info().addr_format == best.info().addr_format && seen.insert(offer.device.clone())
            });
            Ok(offers)
        };
        let offers = like_best(wished)?;
        let offers = if offers.is_empty() { like_best(needed)? } else { offers };
        let cards: Option<Vec<_>> = offers.iter().map(Self::card).collect();
        let index = cards.filter(|_| best.has_one_fabric()).and_then(|cards| pick(&cards)).unwrap_or(0);
        offers
            .into_iter()
            .nth(index)
            .ok_or_else(|| error!("{} has no device with the features of its manual", best.name))
    }

    fn is_usable(&self) -> bool {
        match self.kind() {
            // A launcher gives the job a service on some of the cards, and no other can be opened.
            Kind::Cxi => std::env::var("SLINGSHOT_DEVICES")
                .map_or(true, |names| names.split(',').any(|it| it == self.device)),
            // That fabric serves only peers that are in its address vector, and a target does not know them.
            Kind::Efa => self.fabric != "efa-direct",
            // It comes without an address if no interface has the name that was asked for.
            Kind::Sockets => !self.info().src_addr.is_null(),
            // `FI_REMOTE_COMM` would rule these out, and with them a job on the loopback device.
            Kind::Verbs | Kind::Other => !["shm", "sm2"].contains(&&*self.name),
        }
    }

    /// Whether the devices that name the same fabric are sure to reach each other's peers.
    fn has_one_fabric(&self) -> bool {
        // Separate InfiniBand fabrics may share the default prefix, and all cards on Ethernet have it.
        self.kind() != Kind::Sockets && self.fabric != "IB-0xfe80000000000000"
    }

    fn card(&self) -> Option<Device> {
        // SAFETY: each part is null or the entry's own, and the type of the bus says what the union holds.
        let fi_pci_attr { domain_id, bus_id, device_id, function_id } = unsafe {
            let bus = self.info().nic.as_ref().and_then(|nic| nic.bus_attr.as_ref());
            match bus.filter(|bus| bus.bus_type == FI_BUS_PCI) {
                Some(bus) => bus.attr.pci,
                None => {
                    return (self.kind() == Kind::Verbs).then(|| Device::named("infiniband", &self.device));
                }
            }
        };
        Some(Device::pci(&format!("{domain_id:04x}:{bus_id:02x}:{device_id:02x}.{function_id:x}")))
    }

    pub fn kind(&self) -> Kind {
        Kind::of(&self.name)
    }

    /// For libfabric's calls, which only read it.
    pub fn as_ptr(&self) -> *mut fi_info {
        self.info.cast_mut()
    }

    pub fn info(&self) -> &fi_info {
        // SAFETY: the list lives as long as this value.
        unsafe { &*self.info }
    }

    pub fn domain(&self) -> &fi_domain_attr {
        // SAFETY: an entry has all of its parts.
        unsafe { &*self.info().domain_attr }
    }

    pub fn endpoint(&self) -> &fi_ep_attr {
        // SAFETY: as above.
        unsafe { &*self.info().ep_attr }
    }

    pub fn transmit(&self) -> &fi_tx_attr {
        // SAFETY: as above.
        unsafe { &*self.info().tx_attr }
    }

    pub fn has(&self, capability: u64) -> bool {
        self.info().caps & capability != 0
    }

    pub fn requires(&self, memory_mode: u64) -> bool {
        self.domain().mr_mode as u64 & memory_mode != 0
    }
}

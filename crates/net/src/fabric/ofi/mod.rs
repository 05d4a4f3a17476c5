//! libfabric as a fabric. `library` loads it, `provider` chooses a device, and `tuning` fits the rest to that.
//!
//! A `worker` has a `port`, which is libfabric's reliable, unconnected endpoint. Its `receives` wait there,
//! and its `transmitter` posts each `operation` that an `endpoint` starts. No order is asked of the provider.

mod atomics;
mod context;
pub mod devices;
mod domain;
mod endpoint;
mod guest;
mod handle;
mod kind;
pub mod library;
mod liveness;
mod memory;
mod operation;
mod pinned;
mod port;
mod provider;
mod receives;
mod request;
mod transmitter;
mod tuning;
mod worker;

use super::{Capabilities, Fabric, Registration, Usage, Version, Wakes};
use crate::exit;
use oxshmem_base::error::{Error, Result};
use oxshmem_base::os::{environment::with_defaults, host, locked, machine::Device, machine::Machine};
use oxshmem_base::{error, settings::DriverChoice, settings::Settings};
use oxshmem_node::{node_shared::NodeShared, operands::MemoryKind};
use oxshmem_ofi_sys::{FI_HMEM, FI_MR_VIRT_ADDR};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Weak};
use std::{ffi::CStr, ops::Range};
use {domain::Domain, kind::Kind, pinned::Pinned, port::Port, provider::Pick, provider::Provider};

pub struct Ofi {
    capabilities: Capabilities,
    smallest_rma: usize,
    remote_pes: usize,
    node_pes: usize,
    /// The addresses that are registered for RMA.
    regions: Mutex<Vec<(Range<usize>, Weak<Pinned>)>>,
    /// Relaxed: it guards no data.
    has_worker: AtomicBool,
    /// The first worker's. Peers' RMA goes to it.
    service: Arc<Port>,
}

impl Ofi {
    pub fn open(settings: &Settings, n_pes: usize, node: &NodeShared) -> Result<Self> {
        let version = library::load(settings.ofi_library.as_deref())?;
        let _call = exit::hold_back();
        let nearest =
            |cards: &[Device]| Machine::this().choose_card(cards, &node.places(), node.own_local_rank());
        let provider = Arc::new(choose(settings, &nearest)?);
        let service = guest::admit(&[], || open_port(Domain::open(&provider)?)).map_err(cannot_start)?;
        let (kind, endpoint) = (provider.kind(), provider.endpoint());
        let (message, largest) = kind.message_sizes();
        let saves_a_copy = kind == Kind::Sockets && settings.ofi_rma.is_none();
        let rma = settings.ofi_rma.unwrap_or(kind != Kind::Other);
        let capabilities = Capabilities {
            version,
            dialect: host::fingerprint((
                &provider.name,
                provider.info().addr_format,
                endpoint.protocol,
                endpoint.protocol_version,
            )),
            rma,
            forces_rma: saves_a_copy || settings.ofi_rma == Some(true),
            atomic_widths: if rma { atomics::widths(&service.domain) } else { 0 },
            wakes: if service.event_fd.is_some() { Wakes::Always } else { Wakes::Never },
            message,
            large_message: Some(largest),
        };
        let smallest_rma = if saves_a_copy { tuning::SOCKET_RMA_FROM } else { 0 };
        let node_pes = node.local_size();
        let (remote_pes, regions, has_worker) = (n_pes - node_pes, Mutex::default(), false.into());
        Ok(Self { capabilities, smallest_rma, remote_pes, node_pes, regions, has_worker, service })
    }

    fn provider(&self) -> &Arc<Provider> {
        &self.service.domain.provider
    }
}

fn choose(settings: &Settings, pick: Pick<'_>) -> Result<Provider> {
    let wants_devices = settings.device_driver != DriverChoice::None;
    guest::admit(&tuning::start_defaults(library::version()), || {
        Provider::choose(settings.ofi_provider.as_deref(), wants_devices, pick)
    })
    .map_err(cannot_start)
}

fn open_port(domain: Arc<Domain>) -> Result<Arc<Port>> {
    let is_sockets = domain.provider.kind() == Kind::Sockets;
    let open = || Port::open(domain).map(Arc::new);
    if is_sockets { with_defaults(&tuning::SOCKET_DEFAULTS, open) } else { open() }
}

fn cannot_start(fault: Error) -> Error {
    let (version, settings) = (library::version(), Ofi::DEVICE_SETTINGS);
    error!("libfabric {version} cannot start ({fault}); check {settings} against `fi_info`, and `ulimit -n`")
}

/// What `oshinfo` says about libfabric.
pub fn describe(settings: &Settings) -> String {
    let path = settings.ofi_library.as_deref();
    let found = library::load(path).and_then(|version| Ok((version, choose(settings, &|_| None)?)));
    match found {
        Ok((version, Provider { name, device, .. })) => {
            format!(
                "libfabric {version}, from {}, with provider {name} on {device}",
                path.unwrap_or(library::SONAME)
            )
        }
        Err(cause) => format!("not available: {cause}"),
    }
}

impl Fabric for Ofi {
    type Worker = worker::OfiWorker;
    type Endpoint = endpoint::OfiEndpoint;
    type Request = request::OfiRequest;
    type RemoteKey = endpoint::OfiKey;
    type LocalKey = Pinned;

    const NAME: &str = "libfabric";
    const DEVICE_SETTINGS: &str = "SHMEM_OFI_PROVIDER and the FI_ variables";
    const LIBRARY_SETTING: &str = "SHMEM_OFI_LIBRARY";
    /// `cxi` and `efa` have their own ways to a GPU's memory, and `verbs` offers `FI_HMEM` only if it has one.
    const NEEDS_PEER_MEMORY_DRIVER: bool = false;

    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn buffers_writes(&self) -> bool {
        true
    }

    /// `cxi`'s manual warns of a race, and `efa` resends on a timer that has no descriptor.
    fn may_miss_wakeups(&self) -> bool {
        !matches!(self.provider().kind(), Kind::Sockets | Kind::Verbs)
    }

    #[inline]
    fn smallest_rma(&self) -> usize {
        self.smallest_rma
    }

    /// A provider may refuse another version's connections, and does not report that.
    fn can_connect(one: Version, other: Version) -> bool {
        (one.0, one.1) == (other.0, other.1)
    }

    fn create_worker(&self) -> Result<(Self::Worker, Vec<u8>)> {
        let _call = exit::hold_back();
        let create = || {
            let port = match self.provider().kind() {
                _ if !self.has_worker.swap(true, Relaxed) => self.service.clone(),
                // All sockets of a domain share one lock and one descriptor. Nothing local is registered.
                Kind::Sockets => open_port(Domain::open(self.provider())?)?,
                _ => open_port(self.service.domain.clone())?,
            };
            let name = port.name()?;
            Ok((worker::OfiWorker::new(port)?, name))
        };
        create().map_err(cannot_start)
    }

    fn affordable_workers(&self) -> usize {
        tuning::affordable_workers(self.provider(), self.remote_pes, self.node_pes)
    }

    unsafe fn register(
        &self,
        range: *mut [u8],
        kind: MemoryKind,
        usage: Usage,
    ) -> Result<Registration<Self>> {
        let (_call, span) = (exit::hold_back(), range.addr()..range.addr() + range.len());
        // One key serves atomics too, and fast keys are few.
        let latest = || locked(&self.regions).iter().rfind(|(other, _)| *other == span)?.1.upgrade();
        let local = match (usage == Usage::Atomics).then(latest).flatten() {
            Some(pinned) => pinned,
            None => {
                // SAFETY: the caller vouches for the range.
                let pinned =
                    Arc::new(unsafe { Pinned::new(&self.service, range, kind, memory::FULL_ACCESS)? });
                let regions = &mut *locked(&self.regions);
                regions.retain(|(_, region)| region.strong_count() > 0);
                regions.push((span, Arc::downgrade(&pinned)));
                pinned
            }
        };
        let address = if self.provider().requires(FI_MR_VIRT_ADDR) { range.addr() as u64 } else { 0 };
        Ok(Registration { address, key: local.region.key().to_le_bytes().into(), local })
    }

    fn device_obstacle(&self, _kind: MemoryKind, forced: bool) -> Option<&'static CStr> {
        if !(self.capabilities.rma && self.provider().kind().has_rdma()) {
            Some(c"the network has no RDMA")
        } else if !self.provider().has(FI_HMEM) {
            Some(c"libfabric's provider has no support for GPU memory")
        } else {
            (!forced && !self.service.is_one_sided()).then_some(c"the network has no RDMA")
        }
    }
}

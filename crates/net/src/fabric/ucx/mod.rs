//! UCX as a fabric: `library` loads it, and `tuning` and `options` fit it to the devices. The other
//! modules wrap UCP's handles, and rely on the protocol's part of the fabric's contract.

mod card;
mod context;
mod endpoint;
mod flush;
mod lanes;
pub mod library;
mod memory;
mod operation;
mod options;
mod ports;
mod request;
mod results;
mod tuning;
mod worker;

use super::{Capabilities, Fabric, Registration, Usage, Version, Wakes};
use oxshmem_base::error::{Error, Result};
use oxshmem_base::os::{machine::Machine, say};
use oxshmem_base::{bail, error, os::capacity, settings::Settings};
use oxshmem_node::{node_shared::NodeShared, operands::MemoryKind};
use std::{ffi::CStr, sync::Arc};
use {context::UcpContext, ports::Ports, tuning::Tuning};

pub struct Ucx {
    context: Arc<UcpContext>,
    version: Version,
    tuning: Tuning,
    uses_rma: bool,
    forces_rma: bool,
    card: Option<Arc<card::Card>>,
    wakes: Wakes,
}

pub enum LocalKey {
    Rma(memory::UcpMapping),
    Atomics { _mapping: card::CardMapping },
}

pub enum RemoteKey {
    Rma(memory::UcpKey),
    Atomics(card::CardKey),
}

impl Ucx {
    pub fn open(
        settings: &Settings,
        me: usize,
        n_pes: usize,
        node_pes: usize,
        node: &NodeShared,
    ) -> Result<Self> {
        check_headroom()?;
        let version = library::load(settings.ucx_library.as_deref())?;
        let probe = UcpContext::new(n_pes, node_pes, &[]).map_err(cannot_start)?;
        // UCX warns of options for a transport that it does not use, so it is first asked what it has.
        let resources = probe.resources();
        drop(probe);
        let tuning = Tuning::new(resources.clone(), n_pes - node_pes);
        let ports =
            Ports { machine: Machine::this(), places: node.places(), local_rank: node.own_local_rank() };
        let fastest = ports.fastest(&resources);
        let turn = tuning.has_several_cards().then(|| ports.turn(&fastest)).flatten();
        let options = options::choose(&tuning, version, settings.peer_timeout, turn);
        let context = UcpContext::new(n_pes, node_pes, &options).map_err(cannot_start)?;
        let forces_rma = settings.ucx_rma == Some(true);
        let wakes = tuning.wakes(forces_rma);
        let uses_rma = settings.ucx_rma.unwrap_or(tuning.has_rdma);
        let path = settings.ucx_library.as_deref().unwrap_or(library::SONAME);
        let card = (uses_rma && tuning.has_rdma)
            .then(|| card::Card::find(path, &context.resources(), &ports))
            .flatten();
        if settings.debug && !fastest.is_empty() {
            let atomics = card.as_ref().map(|card| format!("; for atomics: {}", card.device()));
            let nearest = ports.nearest(&fastest).join(", ");
            say(&format!("oxshmem: PE {me}: nearest cards: {nearest}{}", atomics.unwrap_or_default()));
        }
        Ok(Self { context: Arc::new(context), version, tuning, uses_rma, forces_rma, card, wakes })
    }
}

/// Whether the system has no UCX that can be used. It loads any that it has.
pub fn is_missing() -> bool {
    check_headroom().is_ok() && library::load(None).is_err()
}

/// UCX aborts if it cannot open a descriptor or map a thread's stack as it starts.
fn check_headroom() -> Result<()> {
    const DESCRIPTORS: usize = 24;
    const MIB: usize = 64;
    if capacity::spare_descriptors() < DESCRIPTORS {
        bail!("UCX needs {DESCRIPTORS} more open files to start; raise `ulimit -n`");
    }
    if capacity::spare_address_space().is_some_and(|spare| spare < MIB << 20) {
        bail!("UCX needs {MIB} MiB of address space to start; raise `ulimit -v`");
    }
    Ok(())
}

fn cannot_start(fault: Error) -> Error {
    let version = library::version();
    error!("UCX {version} cannot start ({fault}); check UCX_TLS and UCX_NET_DEVICES against `ucx_info -d`")
}

impl Fabric for Ucx {
    type Worker = worker::UcpWorker;
    type Endpoint = endpoint::UcpEndpoint;
    type Request = request::UcpRequest;
    type RemoteKey = RemoteKey;
    type LocalKey = LocalKey;

    const NAME: &str = "UCX";
    const DEVICE_SETTINGS: &str = "UCX_TLS and UCX_NET_DEVICES";
    const LIBRARY_SETTING: &str = "SHMEM_UCX_LIBRARY";

    fn capabilities(&self) -> Capabilities {
        let (message, large_message) = self.tuning.message_sizes();
        let (atomic_widths, wakes) = (self.card.as_ref().map_or(0, |card| card.widths()), self.wakes);
        Capabilities {
            version: self.version,
            dialect: 0,
            rma: self.uses_rma,
            forces_rma: self.forces_rma,
            atomic_widths,
            wakes,
            message,
            large_message,
        }
    }

    /// Its TCP transport keeps what a socket does not take of a packed message, and reports that as sent.
    fn buffers_writes(&self) -> bool {
        self.tuning.only_tcp
    }

    /// UCX's wire protocols change between minor versions.
    fn can_connect(one: Version, other: Version) -> bool {
        (one.0, one.1) == (other.0, other.1)
    }

    fn create_worker(&self) -> Result<(Self::Worker, Vec<u8>)> {
        let (version, tuning) = (self.version, &self.tuning);
        let habits =
            endpoint::Habits { largest_packed: tuning.largest_packed(), reads_back: tuning.has_rdma };
        let worker = worker::UcpWorker::new(&self.context, habits, self.wakes, self.card.as_ref())
            .map_err(cannot_start)?;
        let address = worker.address().map_err(|fault| {
            error!("UCX {version} has no network device ({fault}); let UCX_TLS and UCX_NET_DEVICES name one")
        })?;
        Ok((worker, address))
    }

    fn affordable_workers(&self) -> usize {
        self.tuning.affordable_workers()
    }

    unsafe fn register(
        &self,
        range: *mut [u8],
        kind: MemoryKind,
        usage: Usage,
    ) -> Result<Registration<Self>> {
        // SAFETY: the caller vouches for the range.
        unsafe {
            match usage {
                Usage::Rma => memory::register(&self.context, range.cast(), range.len(), kind),
                Usage::Atomics => card::present(self.card.as_ref())?.register(range, kind),
            }
        }
    }

    fn device_obstacle(&self, kind: MemoryKind, forced: bool) -> Option<&'static CStr> {
        let module = if kind == MemoryKind::Cuda { "cuda_copy/" } else { "rocm_copy/" };
        if !self.uses_rma || !(forced || self.tuning.has_rdma) {
            Some(c"the network has no RDMA")
        } else if forced {
            None
        } else if self.version < Version(1, 16, 0) {
            // Its puts and gets treat small buffers as host memory.
            Some(c"UCX is older than 1.16")
        } else {
            let lacking = c"UCX has no support for this kind of GPU, or UCX_TLS leaves it out";
            (self.tuning.count(module) == 0).then_some(lacking)
        }
    }
}

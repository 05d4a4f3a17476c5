//! Bringing UCX up on every PE, and exchanging what the PEs need in order to connect later.

use super::bell::{Bell, Descriptors};
use super::budget::Costs;
use super::channel::UcxChannel;
use super::engine::Engine;
use super::library::{self, Version};
use super::progress::Thread;
use super::regions::Regions;
use super::sizes::{Sizes, TcpOptions};
use super::ucp::{Context, Worker};
use super::{Channels, Network, Peer, Shared, exit};
use oxshmem_base::codec::{Field, Reader};
use oxshmem_base::error::Result;
use oxshmem_base::os::{capacity, host, without_signals};
use oxshmem_base::settings::Settings;
use oxshmem_base::{bail, error};
use oxshmem_node::bootstrap::Bootstrap;
use oxshmem_node::memory::Memory;
use oxshmem_node::node_shared::NodeShared;
use std::sync::{Arc, Mutex};

/// How the names of UCX's transports with hardware RMA start.
pub(super) const RDMA_TRANSPORTS: [&str; 4] = ["rc_", "dc_", "srd/", "ugni_rdma/"];

/// UCX on this PE.
struct Local {
    version: Version,
    context: Arc<Context>,
    worker: Worker,
    address: Vec<u8>,
    has_rdma: bool,
    costs: Costs,
    wide_segments: bool,
}

impl Local {
    fn open(settings: &Settings, n_pes: usize, node_pes: usize) -> Result<Self> {
        check_headroom()?;
        let version = library::load(settings.ucx_library.as_deref())?;
        let refused = |fault| {
            error!(
                "UCX {version} cannot start ({fault}); check UCX_TLS and UCX_NET_DEVICES against `ucx_info -d`"
            )
        };
        let mut context = Context::new(n_pes, node_pes, &[]).map_err(refused)?;
        let resources = context.resources();
        let has = |prefix: &str| resources.iter().any(|resource| resource.starts_with(prefix));
        let has_rdma = RDMA_TRANSPORTS.into_iter().any(has);
        let tcp_devices = resources.iter().filter(|resource| resource.starts_with("tcp/")).count();
        let costs = Costs::new(has_rdma, tcp_devices, n_pes - node_pes);
        // UCX warns of options for a transport that it does not use, so it is first asked what it has.
        let tcp =
            if has("tcp/") && !has_rdma { TcpOptions::from_environment() } else { TcpOptions::default() };
        if !tcp.values.is_empty() {
            drop(context);
            context = Context::new(n_pes, node_pes, &tcp.values).map_err(refused)?;
        }
        let context = Arc::new(context);
        let worker = Worker::new(&context).map_err(refused)?;
        let address = worker.address().map_err(|fault| {
            error!("UCX {version} has no network device ({fault}); let UCX_TLS and UCX_NET_DEVICES name one")
        })?;
        Ok(Self { version, context, worker, address, has_rdma, costs, wide_segments: tcp.wide_segments })
    }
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

/// What each PE tells the others.
struct Card<'a> {
    /// False if UCX did not start. `address` then says why.
    started: bool,
    version: Version,
    rma: bool,
    wide_segments: bool,
    affordable_channels: u8,
    secret: u64,
    address: &'a [u8],
}

impl<'a> Card<'a> {
    fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.started.write(&mut bytes);
        self.version.0.iter().for_each(|part| part.write(&mut bytes));
        self.rma.write(&mut bytes);
        self.wide_segments.write(&mut bytes);
        self.affordable_channels.write(&mut bytes);
        self.secret.write(&mut bytes);
        self.address.write(&mut bytes);
        bytes
    }

    fn decode(bytes: &'a [u8]) -> Option<Self> {
        let from = &mut Reader::new(bytes, &[]);
        Some(Self {
            started: Field::read(from)?,
            version: Version([Field::read(from)?, Field::read(from)?, Field::read(from)?]),
            rma: Field::read(from)?,
            wide_segments: Field::read(from)?,
            affordable_channels: Field::read(from)?,
            secret: Field::read(from)?,
            address: Field::read(from)?,
        })
    }
}

/// Every PE comes to the same verdict, so none is left waiting for one that has given up.
fn read_cards(encoded: &[Vec<u8>]) -> Result<Vec<Card<'_>>> {
    let mut cards: Vec<Card<'_>> = Vec::with_capacity(encoded.len());
    for (pe, bytes) in encoded.iter().enumerate() {
        let card =
            Card::decode(bytes).ok_or_else(|| error!("the launcher garbled PE {pe}'s network address"))?;
        if !card.started {
            bail!("PE {pe} {}", String::from_utf8_lossy(card.address));
        }
        if let Some(first) = cards.first().filter(|first| !first.version.talks_to(card.version)) {
            bail!(
                "PE 0 has UCX {} and PE {pe} has UCX {}, which cannot connect; install one version on every \
                 node, or pick one with SHMEM_UCX_LIBRARY",
                first.version,
                card.version
            );
        }
        cards.push(card);
    }
    Ok(cards)
}

impl Network {
    /// Collective over all PEs. It makes no connection.
    pub fn start(
        settings: &Settings,
        bootstrap: &dyn Bootstrap,
        node_pes: usize,
        memory: Arc<Memory>,
        node_shared: Arc<NodeShared>,
    ) -> Result<Self> {
        let (me, threads_before) = (bootstrap.pe(), host::thread_count());
        let local = without_signals(|| Local::open(settings, bootstrap.n_pes(), node_pes));
        let ucx_threads = host::thread_count().zip(threads_before).is_some_and(|(now, before)| now > before);
        let excuse =
            local.as_ref().err().map(|cause| format!("on {}: {cause}", host::name())).unwrap_or_default();
        let mine = match &local {
            Ok(local) => Card {
                started: true,
                version: local.version,
                rma: settings.ucx_rma.unwrap_or(local.has_rdma),
                wide_segments: local.wide_segments,
                affordable_channels: local.costs.affordable_channels() as u8,
                secret: host::random(),
                address: &local.address,
            },
            Err(_) => Card {
                started: false,
                version: Version([0; 3]),
                rma: false,
                wide_segments: false,
                affordable_channels: 0,
                secret: 0,
                address: excuse.as_bytes(),
            },
        };
        let (encoded, uses_rma) = (bootstrap.allgather(&mine.encode())?, mine.rma);
        let cards = read_cards(&encoded)?;
        let Local { context, worker, has_rdma, costs, .. } = local?;
        let shared = Arc::new(Shared {
            me,
            secret: cards[0].secret,
            peers: cards
                .iter()
                .map(|card| Peer { address: card.address.into(), rma: uses_rma && card.rma })
                .collect(),
            uses_rma,
            batching: settings.batch,
            sizes: Sizes::new(has_rdma, cards.iter().all(|card| card.wide_segments)),
            costs,
            most_channels: cards.iter().map(|card| card.affordable_channels.into()).min().unwrap_or(0),
            peer_timeout: settings.peer_timeout,
            regions: Regions::new(me, memory.clone(), uses_rma.then(|| context.clone())),
            context,
            memory,
            node_shared,
            health: Default::default(),
            bell: Bell::new(Descriptors::open()?),
            activity: Default::default(),
        });
        let service = Arc::new(UcxChannel::new(shared.clone(), Engine::new(shared, worker, 0, None), true));
        let channels = Arc::new(Channels::new(service.clone()));
        exit::watch(&channels);
        let thread = without_signals(|| Thread::start(channels.clone()))?;
        Ok(Self {
            thread: Mutex::new(Some(thread)),
            channels,
            service,
            threads: 1 + usize::from(ucx_threads),
        })
    }
}

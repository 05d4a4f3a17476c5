//! Bringing a fabric up on every PE, and exchanging what the PEs need in order to connect later.

use super::pool::{ChannelPool, MOST_CHANNELS};
use super::{NetworkShared, RemotePe, channel::BatchChannel, dispatcher::Dispatcher, network::Network};
use super::{link_table::LinkTable, progress::ProgressThread, records::Sizes, registrations::Registrations};
use crate::fabric::{Capabilities, Fabric, Version};
use crate::sync::wakeup::Wakeup;
use crate::{Transport, exit};
use oxshmem_base::codec::{Field, Reader};
use oxshmem_base::os::{host, without_signals};
use oxshmem_base::{bail, error, error::Result, settings::Settings, struct_codec};
use oxshmem_node::{bootstrap::Bootstrap, memory::Memory, node_shared::NodeShared};
use std::sync::{Arc, Mutex};

/// Collective over all PEs. It makes no connection.
pub fn start<F: Fabric>(
    open: impl FnOnce() -> Result<F>,
    settings: &Settings,
    bootstrap: &dyn Bootstrap,
    memory: Arc<Memory>,
    node_shared: Arc<NodeShared>,
) -> Result<Box<dyn Transport>> {
    let threads_before = host::thread_count();
    let opened = without_signals(|| open().and_then(Opened::new));
    let has_thread = host::thread_count().zip(threads_before).is_some_and(|(now, before)| now > before);
    let mine = opened.as_ref().map(Opened::announcement).unwrap_or_else(|cause| {
        let excuse = format!("on {}: {cause}", host::name());
        Announcement { address: excuse.as_bytes(), ..Default::default() }.encoded()
    });
    let encoded = bootstrap.allgather(&mine)?;
    let all = read_announcements::<F>(&encoded)?;
    let channels = opened?.join(bootstrap.pe(), &all, settings, memory, node_shared)?;
    exit::watch(&channels, &channels.service.shared.node_shared);
    let thread = Mutex::new(Some(without_signals(|| ProgressThread::start(channels.clone()))?));
    let (service, threads) = (channels.service.clone(), 1 + usize::from(has_thread));
    Ok(Box::new(Network { thread, channels, service, threads }))
}

/// What each PE tells the others.
#[derive(Clone, Copy, Default)]
pub(super) struct Announcement<'a> {
    /// False if the fabric did not start. `address` then says why.
    started: bool,
    version: Version,
    rma: bool,
    atomic_widths: u8,
    large_messages: bool,
    channels: u8,
    secret: u64,
    address: &'a [u8],
}
struct_codec!(Announcement<'a> { started, version, rma, atomic_widths, large_messages, channels, secret, address });

/// Every PE comes to the same verdict, so none is left waiting for one that has given up.
pub(super) fn read_announcements<F: Fabric>(encoded: &[Vec<u8>]) -> Result<Vec<Announcement<'_>>> {
    let mut all: Vec<Announcement<'_>> = Vec::with_capacity(encoded.len());
    for (pe, bytes) in encoded.iter().enumerate() {
        let one = Announcement::read(&mut Reader::new(bytes, &[]))
            .ok_or_else(|| error!("the launcher garbled PE {pe}'s network address"))?;
        if !one.started {
            bail!("PE {pe} {}", String::from_utf8_lossy(one.address));
        }
        let (first, version) = (all.first().unwrap_or(&one).version, one.version);
        if !F::can_connect(first, version) {
            let (name, setting) = (F::NAME, F::LIBRARY_SETTING);
            bail!(
                "PE 0 has {name} {first} and PE {pe} has {name} {version}, which cannot connect; install one \
                 version on every node, or pick one with {setting}"
            );
        }
        all.push(one);
    }
    Ok(all)
}

/// The fabric and the service worker of a PE that has not heard from the others yet.
pub(super) struct Opened<F: Fabric> {
    worker: F::Worker,
    address: Vec<u8>,
    fabric: Arc<F>,
}

impl<F: Fabric> Opened<F> {
    pub fn new(fabric: F) -> Result<Self> {
        fabric.create_worker().map(|(worker, address)| Self { worker, address, fabric: Arc::new(fabric) })
    }

    pub fn announcement(&self) -> Vec<u8> {
        let Capabilities { version, rma, atomic_widths, large_message, .. } = self.fabric.capabilities();
        let channels = self.fabric.affordable_workers().min(MOST_CHANNELS) as u8;
        let (large_messages, secret, address) = (large_message.is_some(), host::random(), &self.address);
        Announcement { started: true, version, rma, atomic_widths, large_messages, channels, secret, address }
            .encoded()
    }

    pub fn join(
        self,
        me: usize,
        all: &[Announcement<'_>],
        settings: &Settings,
        memory: Arc<Memory>,
        node_shared: Arc<NodeShared>,
    ) -> Result<Arc<ChannelPool<F>>> {
        let Capabilities { rma, forces_rma, wakes, message, large_message, .. } = self.fabric.capabilities();
        let large_message = large_message.filter(|_| all.iter().all(|pe| pe.large_messages));
        let shared = Arc::new(NetworkShared {
            me,
            secret: all[0].secret,
            peers: all.iter().map(|pe| RemotePe { address: pe.address.into(), rma: rma && pe.rma }).collect(),
            uses_rma: rma,
            forces_rma,
            atomic_widths: all
                .iter()
                .fold(!0, |widths, pe| widths & if pe.rma { pe.atomic_widths } else { 0 }),
            wakes,
            batching: settings.batch,
            sizes: Sizes::new(message, large_message.unwrap_or(message)),
            most_channels: all.iter().map(|pe| pe.channels.into()).min().unwrap_or(0),
            peer_timeout: settings.peer_timeout,
            registrations: Registrations::new(me, memory.clone(), self.fabric.clone()),
            fabric: self.fabric,
            memory,
            node_shared,
            health: Default::default(),
            wakeup: Wakeup::open()?,
            activity: Default::default(),
        });
        let links = LinkTable::new(&shared, 0, None);
        Ok(Arc::new(ChannelPool::new(BatchChannel::new(Dispatcher::new(shared, self.worker, links)?))))
    }
}

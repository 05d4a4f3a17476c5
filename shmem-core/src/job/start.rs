//! Start-up: from a link to the launcher to a job whose PEs reach each other.

use super::Job;
use super::mailbox::{Mailbox, Server};
use super::meeting::{self, Venue};
use super::sentry::Sentry;
use super::topology::{Introduction, Topology};
use super::wait::Patience;
use crate::bail;
use crate::bootstrap::Bootstrap;
use crate::error::{Doing, Result};
use crate::limits::{MAX_NODE_PES, MAX_PES};
use crate::memory::image::Image;
use crate::memory::layout::candidate_bases;
use crate::memory::{Memory, statics};
use crate::node::board::Board;
use crate::os::capacity::Capacity;
use crate::os::mapping::{Mapping, memory_file};
use crate::settings::{Settings, TransportChoice};
use crate::transport::ucx::Network;
use std::fs::File;
use std::sync::Arc;

impl Job {
    /// Collective over all PEs. `checker_bytes` of the heap are set aside if the checker is on.
    pub fn start(settings: Settings, bootstrap: Arc<dyn Bootstrap>, checker_bytes: usize) -> Result<Self> {
        let (me, n_pes) = (bootstrap.pe(), bootstrap.n_pes());
        if n_pes > MAX_PES {
            bail!("the job has {n_pes} PEs; the limit is {MAX_PES}");
        }
        let (capacity, venue) = (Capacity::now(), Venue::open()?);
        let alone = n_pes == 1 || settings.transport == TransportChoice::Ucx;
        let shared =
            if alone { Err("this PE has no neighbour") } else { statics::share(settings.share_globals) };
        let introduction =
            Introduction::new(&settings, bootstrap.virtual_node(), venue.key, capacity.total, shared.is_ok());
        let (topology, agreement) =
            Topology::new(me, &bootstrap.allgather(&introduction.encode())?, checker_bytes)?;
        settings.allow_nodes(topology.nodes)?;
        let pes = &topology.neighbours;
        if pes.len() > MAX_NODE_PES {
            bail!("this node has {} PEs; the limit is {MAX_NODE_PES}, so use more nodes", pes.len());
        }

        let size = agreement.layout.size();
        let heap_file = memory_file(c"oxshmem-heap", size).doing("create the symmetric heap")?;
        let heap = map_at_common_address(&heap_file, size, &*bootstrap)?;
        let mut memory = Memory::new(me, n_pes, agreement.layout, heap, agreement.strangers);
        let (mut mailboxes, obstacle) = (Vec::new(), shared.as_ref().err().copied());
        let static_file = (pes.len() > 1).then(|| shared.or_else(|_| Mailbox::create_file())).transpose()?;
        let board = if let (Some(static_file), Some(seat)) = (&static_file, topology.seat_of(me)) {
            let map = |pe, [heap, statics]: meeting::Files<'_>| {
                let heap = Mapping::new(heap, size).doing("map a neighbour's heap")?;
                let mut mapped = None;
                if agreement.private_statics.binary_search(&pe).is_ok() {
                    mailboxes.push((pe, Mailbox::map(statics)?));
                } else if memory.runs_this_program(pe) {
                    let len = Image::get().size().max(1);
                    mapped = Some(Mapping::new(statics, len).doing("map a neighbour's static data")?);
                }
                memory.add_neighbour(pe, heap, mapped);
                Ok(())
            };
            meeting::meet(venue, agreement.meeting, pes, seat, [&heap_file, static_file], map)?
        } else {
            Board::join(Board::create_file(1)?, 1, 0)?
        };
        let (memory, board) = (Arc::new(memory), Arc::new(board));
        let mailbox = static_file.filter(|_| obstacle.is_some() && statics::are_symmetric());
        let server = mailbox.map(|file| Server::start(&file, memory.clone(), board.clone())).transpose()?;
        let connect = || Network::start(&settings, &*bootstrap, pes.len(), memory.clone(), board.clone());
        let network = (topology.nodes > 1).then(connect).transpose()?.map(|network| Box::new(network) as _);
        bootstrap.started()?;
        let sentry = (n_pes > 1).then(|| Sentry::post(board.clone())).transpose()?;

        let job = Self {
            me,
            n_pes,
            // Virtual nodes of one host draw on the same memory.
            budget: capacity.available / topology.host_pes * pes.len(),
            patience: Patience::new(topology.crowded, topology.nodes > 1),
            settings,
            topology,
            network,
            memory,
            board,
            bootstrap,
            device: Default::default(),
            threaded: false.into(),
            observers: Default::default(),
            sleepers: Default::default(),
            sentry,
            mailboxes,
            server,
        };
        if job.settings.debug {
            job.explain(obstacle)?;
        }
        Ok(job)
    }

    fn explain(&self, obstacle: Option<statics::Obstacle>) -> Result<()> {
        let (topology, heap) = (&self.topology, self.memory.heap_addresses());
        self.debug(format_args!(
            "launcher {}; host {}; node {} of {}; {} CPU for each PE",
            self.bootstrap.name(),
            crate::os::host::name(),
            topology.node_of(self.me),
            topology.nodes,
            if topology.crowded { "less than one" } else { "at least one" },
        ));
        let world = self.memory.layout.world.len();
        self.debug(format_args!(
            "heap at {:#x}, up to {world} bytes; the node can back {} bytes",
            heap.start, self.budget
        ));
        if let Some(obstacle) = obstacle.filter(|_| self.server.is_some()) {
            self.debug(format_args!(
                "globals and statics take a slower route, through a thread of this PE, because {obstacle}"
            ));
        }
        for pe in (0..self.n_pes).filter(|&pe| pe != self.me) {
            let route = match topology.seat_of(pe) {
                Some(_) => "shm, because it is on this node".to_owned(),
                None if self.settings.transport == TransportChoice::Ucx => {
                    format!("{}, because SHMEM_TRANSPORT=ucx", self.network().route(pe)?)
                }
                None => {
                    format!("{}, because it is on node {}", self.network().route(pe)?, topology.node_of(pe))
                }
            };
            self.debug(format_args!("route to PE {pe}: {route}"));
        }
        Ok(())
    }
}

/// Maps the heap at the first address that is free on every PE.
fn map_at_common_address(file: &File, size: usize, bootstrap: &dyn Bootstrap) -> Result<Mapping> {
    let mut refusal = Ok(());
    for base in candidate_bases() {
        let attempt = Mapping::at(file, size, base);
        let votes = bootstrap.allgather(&[attempt.is_ok().into()])?;
        match attempt {
            Ok(mapping) if votes.iter().all(|vote| vote == &[1]) => return Ok(mapping),
            Ok(_) => {}
            Err(cause) => refusal = Err(cause),
        }
    }
    refusal.doing(&format!("map a symmetric heap of {size} bytes"))?;
    bail!("no range of {size} bytes is free on every PE for the symmetric heap; lower SHMEM_SYMMETRIC_SIZE")
}

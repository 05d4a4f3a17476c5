//! The device heap's collective calls: connecting the PEs' devices, allocating and freeing.

use super::{Contents, Heap};
use crate::collective::Group;
use crate::context::staging::Service;
use crate::device::routes::{self, Peer, Route};
use crate::device::segments::{self, ALIGNMENT, Segment, Segments};
use crate::device::{Connection, Device, Mailboxes};
use crate::error::Result;
use crate::job::Job;
use crate::job::meeting::Venue;
use crate::memory::Place;
use crate::memory::allocator::{Allocator, GRANULE};
use crate::observer::{DeviceOperation, Event};
use crate::os::locked;
use crate::settings::RouteChoice;
use crate::{bail, error};
use std::collections::BTreeMap;
use std::ops::Range;
use std::ptr::null_mut;
use std::sync::{Arc, Mutex};

/// Small blocks share segments of this size, since every neighbour must map each segment.
const SHARED_SEGMENT: usize = 32 << 20;

#[derive(Default)]
pub struct DeviceHeap {
    books: Mutex<Option<Books>>,
}

/// In offsets, and equal on every PE.
struct Books {
    granule: usize,
    /// Its blocks are the segments.
    addresses: Allocator,
    /// The blocks of each segment, by its start.
    blocks: BTreeMap<usize, Allocator>,
    service: Option<Service>,
}

/// What each PE tells the others about its device.
#[derive(Clone, Copy)]
#[repr(C)]
struct Card {
    uuid: [u8; 16],
    exports: usize,
    granule: usize,
    memory: usize,
}

// SAFETY: its fields are integers that leave no padding.
unsafe impl bytemuck::Zeroable for Card {}
// SAFETY: as above.
unsafe impl bytemuck::Pod for Card {}

fn gather<T: bytemuck::Pod>(world: &Group, mine: T) -> Result<Vec<T>> {
    let all = world.gather_private(bytemuck::bytes_of(&mine))?;
    Ok(all.chunks(size_of::<T>()).map(bytemuck::pod_read_unaligned).collect())
}

impl DeviceHeap {
    /// Collective. Opens this PE's device and finds the route to every other, unless that is done.
    pub fn connect<'a>(&self, world: &'a Group, host: &Heap, choice: Option<i32>) -> Result<&'a Arc<Device>> {
        let (device, mut books) = (world.job().open_device(choice)?, locked(&self.books));
        if books.is_none() {
            world.barrier()?;
            *books = Some(Books::connect(world, host, device)?);
        }
        Ok(device)
    }

    /// Null on every PE if any has no memory for the block.
    pub fn allocate(
        &self,
        world: &Group,
        host: &Heap,
        size: usize,
        alignment: usize,
        contents: Contents,
    ) -> Result<*mut u8> {
        if size == 0 {
            return Ok(null_mut());
        }
        if !alignment.is_power_of_two() || alignment > ALIGNMENT {
            bail!("the alignment {alignment} is not a power of two up to {ALIGNMENT}; use one such as 256");
        }
        let _observed = observed(world, DeviceOperation::Allocate, size);
        let device = self.connect(world, host, None)?;
        let (mut books, segments) = (locked(&self.books), segments_of(device));
        let books = books.as_mut().expect("it is connected");
        world.context().quiet_network()?;
        // As in the host's heap, PEs that ask for different sizes all get the largest.
        let agreed = world.agree_on_max([size as u64, alignment.max(GRANULE).ilog2().into()])?;
        // Peers that are in some other collective may have sent anything.
        let size = size.max(agreed[0] as usize);
        let alignment = alignment.max(1 << agreed[1].clamp(GRANULE.ilog2().into(), ALIGNMENT.ilog2().into()));
        let Some(block) = books.allocate(world, device, size, alignment)? else {
            world.job().debug(format_args!("cannot allocate {size} bytes: a PE is out of device memory"));
            return Ok(null_mut());
        };
        if contents == Contents::Zero {
            let lane = device.lane();
            // SAFETY: the block is backed, and nobody uses it yet.
            unsafe { device.kernels.zero(lane.stream(), segments.address(block.start), block.len())? };
            lane.finish()?;
        }
        world.sync().map(|()| segments.address(block.start))
    }

    pub fn free(&self, world: &Group, address: *mut u8) -> Result<()> {
        if address.is_null() {
            return Ok(());
        }
        let (job, mut books) = (world.job(), locked(&self.books));
        let found = books.as_mut().zip(job.device.get()).and_then(|(books, device)| {
            let offset = segments_of(device).offset_of(address)?;
            let (&start, blocks) = books.blocks.range(..=offset).next_back()?;
            Some((start, blocks.block(offset)?, books, device))
        });
        let Some((start, block, books, device)) = found else {
            bail!(
                "{address:p} is not a live block of the device heap; free each address from shmemx_device_malloc once"
            );
        };
        let _observed = observed(world, DeviceOperation::Free, block.len());
        world.barrier()?;
        let blocks = books.blocks.get_mut(&start).expect("it was just found");
        blocks.release(block);
        // The first segment stays, so that a program that allocates and frees small blocks maps nothing.
        if blocks.used_bytes() == 0 && start != 0 { books.shrink(world, device, start) } else { Ok(()) }
    }

    /// Once no PE will ask for anything again.
    pub fn stop_serving(&self) {
        locked(&self.books).as_mut().and_then(|books| books.service.take());
    }
}

fn observed(world: &Group, operation: DeviceOperation, bytes: usize) -> crate::observer::Underway<'_> {
    world.job().observers.during(|| Event::Device { operation, pe: world.job().me, bytes })
}

fn segments_of(device: &Device) -> &Segments {
    device.segments.get().expect("the device is connected")
}

fn places(range: &Range<usize>) -> Range<u64> {
    Place::in_device_heap(range.start).0..Place::in_device_heap(range.end).0
}

impl Books {
    fn connect(world: &Group, host: &Heap, device: &Arc<Device>) -> Result<Self> {
        let (job, gpu, for_rdma) = (world.job(), &device.gpu, device.rdma_obstacle.is_none());
        let [granule, memory] = segments::measure(gpu, for_rdma)?;
        let cards = gather(
            world,
            Card { uuid: gpu.uuid, exports: gpu.abilities.exports_memory.into(), granule, memory },
        )?;
        let largest = |of: fn(&Card) -> usize| cards.iter().map(of).max().expect("a job has a PE");
        let granule = largest(|card| card.granule);
        // Twice the memory leaves slack for holes, which cost only addresses.
        let size = (2 * largest(|card| card.memory)).next_multiple_of(granule);

        let mut near = BTreeMap::new();
        for &pe in job.topology.neighbours.iter().filter(|&&pe| pe != job.me) {
            near.insert(pe, routes::to_neighbour(job, gpu, cards[pe].uuid, cards[pe].exports != 0)?);
        }
        let reachable: Vec<_> =
            near.iter().filter(|(_, peer)| peer.route == Route::Peer).map(|(&pe, _)| pe).collect();
        let reserved = Segments::new(gpu, size, granule, for_rdma, &reachable)?;
        let segments = device.segments.get_or_init(|| reserved);
        job.memory.device_heap.get_or_init(|| segments.addresses());

        // The first segment shows which routes really work.
        let mut books =
            Self { granule, addresses: Allocator::new(0..size), blocks: BTreeMap::new(), service: None };
        let first = books.addresses.claim(0..granule).expect("the heap is empty");
        let (segment, unmapped) = back(world, device, &first, &reachable)?
            .ok_or_else(|| error!("a PE's device has no memory left to start the device heap; free some"))?;
        let registered = gather(world, u8::from(segment.registered))?;
        segments.insert(0, segment);
        books.blocks.insert(0, Allocator::new(first));
        let choose = |pe: usize| match near.get(&pe) {
            _ if pe == job.me => Peer {
                window: segments.addresses().start,
                atomics: true,
                ..Peer::by(Route::Peer, c"it is this PE")
            },
            Some(_) if unmapped.contains(&pe) => {
                Peer::by(Route::Staged, c"the driver refused to map its memory")
            }
            Some(&peer) => Peer { window: segments.window(pe).unwrap_or(0), ..peer },
            None => routes::to_other_node(device.rdma_obstacle, [job.me, pe].map(|pe| registered[pe] != 0)),
        };
        let peers: Vec<_> = (0..job.n_pes).map(choose).collect();
        report(job, &peers)?;

        if world.agree_on_max([peers.iter().any(|peer| !peer.atomics).into()])? != [0] {
            let area = host.allocate_unobserved(world, Mailboxes::size(job.n_pes), 4096, Contents::Zero)?;
            let mailboxes = Mailboxes::new(job, gpu, area)?;
            device.mailboxes.get_or_init(|| mailboxes);
            books.service = Some(Service::start(world.context().clone(), device.clone())?);
        }
        let entry = |peer: &Peer| (peer.window | usize::from(peer.window != 0 && !peer.atomics)) as u64;
        let table = device.upload(&peers.iter().map(entry).collect::<Vec<_>>())?;
        let shares_device = cards.iter().filter(|card| card.uuid == gpu.uuid).count() > 1;
        device.connection.get_or_init(|| Connection { peers, shares_device, table });
        world.sync().map(|()| books)
    }

    fn allocate(
        &mut self,
        world: &Group,
        device: &Device,
        size: usize,
        alignment: usize,
    ) -> Result<Option<Range<usize>>> {
        if let Some(block) = self.blocks.values_mut().find_map(|blocks| blocks.allocate(size, alignment)) {
            return Ok(Some(block));
        }
        let Some(exact) = size.checked_next_multiple_of(self.granule) else { return Ok(None) };
        let job = world.job();
        let mapped = |&pe: &usize| pe != job.me && device.peer(pe).window != 0;
        let reachable: Vec<_> = job.topology.neighbours.iter().copied().filter(mapped).collect();
        let roomy = Some(SHARED_SEGMENT.next_multiple_of(self.granule)).filter(|&roomy| exact <= roomy / 4);
        for len in roomy.into_iter().chain([exact]) {
            let Some(range) = self.addresses.allocate(len, self.granule) else { continue };
            let Some((segment, unmapped)) = back(world, device, &range, &reachable)? else {
                self.addresses.release(range);
                continue;
            };
            segments_of(device).insert(range.start, segment);
            self.blocks.insert(range.start, Allocator::new(range.clone()));
            if world.agree_on_max([unmapped.len() as u64])? == [0] {
                return Ok(self
                    .blocks
                    .get_mut(&range.start)
                    .and_then(|blocks| blocks.allocate(size, alignment)));
            }
            self.shrink(world, device, range.start)?;
        }
        Ok(None)
    }

    /// Collective, after a barrier: gives an empty segment back.
    fn shrink(&mut self, world: &Group, device: &Device, start: usize) -> Result<()> {
        let range = self.addresses.block(start).expect("a segment starts here");
        if let Some(network) = &world.job().network {
            network.forget_keys(places(&range));
            world.sync()?;
            network.deregister_device(places(&range));
        }
        drop(segments_of(device).remove(start));
        self.blocks.remove(&start);
        self.addresses.release(range);
        // The memory is free once every neighbour has unmapped it, and the next allocation may count on it.
        world.sync()
    }
}

/// Collective. Backs `range` on every PE, or on none. Also returns those of `reachable` that it could not map.
fn back(
    world: &Group,
    device: &Device,
    range: &Range<usize>,
    reachable: &[usize],
) -> Result<Option<(Segment, Vec<usize>)>> {
    let (job, segments) = (world.job(), segments_of(device));
    let created = segments.create(range)?;
    let [failed, shared] = world.agree_on_max([created.is_none().into(), reachable.len() as u64])?;
    let Some(mut segment) = created.filter(|_| failed == 0) else {
        // A PE on the same device must not find this one's memory still taken.
        return world.sync().map(|()| None);
    };
    let mut unmapped = reachable.to_vec();
    let note = |cause: &crate::error::Error| job.debug(format_args!("{cause}"));
    if shared > 0 {
        let (venue, file) = (Venue::open()?, segments.export(&segment).inspect_err(note).ok());
        let keys = world.gather_on_node(&venue.key.to_le_bytes())?;
        let keys: Vec<_> = keys.as_chunks().0.iter().map(|key| u64::from_le_bytes(*key)).collect();
        venue.trade(job, &keys, file.as_ref(), |pe, file| {
            let import =
                reachable.contains(&pe).then(|| segments.import(pe, range, file).inspect_err(note).ok());
            if let Some(import) = import.flatten() {
                segment.imports.push(import);
                unmapped.retain(|&other| other != pe);
            }
        })?;
    }
    if device.rdma_obstacle.is_none() {
        let (_entered, kind) = (device.gpu.enter()?, device.gpu.driver.dialect().memory);
        let (place, address) = (Place::in_device_heap(range.start), segments.address(range.start));
        // SAFETY: a segment is deregistered before it is dropped, or the network is closed first.
        let shared = unsafe { job.network().register_device(place, address, range.len(), kind) };
        segment.registered = shared.inspect_err(note).is_ok();
    }
    Ok(Some((segment, unmapped)))
}

/// Prints the routes if that is asked for, and fails if one that is forced is missing.
fn report(job: &Job, peers: &[Peer]) -> Result<()> {
    for (pe, peer) in peers.iter().enumerate().filter(|&(pe, _)| pe != job.me) {
        job.debug(format_args!("device route to PE {pe}: {}", peer.describe()));
        let forced = match (job.settings.device_route, job.topology.seat_of(pe)) {
            (RouteChoice::Peer, Some(_)) => "peer",
            (RouteChoice::Rdma, None) => "rdma",
            _ => continue,
        };
        if peer.route == Route::Staged {
            bail!(
                "SHMEM_DEVICE_ROUTE={forced}, but the route to PE {pe} is {}; mend that, or unset it",
                peer.describe()
            );
        }
    }
    Ok(())
}

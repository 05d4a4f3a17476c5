//! Collectives, written once for teams and active sets.
//!
//! On a node, small data rides with the flags of a [`node_flags`], and large data moves straight between
//! the members' buffers. Between nodes, one member speaks for each node, over a [`link`].
//!
//! A buffer may be private. Small data never shows that. For large data the members learn of it as they hear
//! that the others have entered, and then use [`staging`] on a node and messages between nodes.
//!
//! A member touches a peer's buffers only after hearing that it has entered. The standard promises that
//! every `dest` is ready before then, but programs count on more, and small data gives it to them anyway.

pub mod active_sets;
mod alltoall;
mod alltoallv;
mod backlog;
mod broadcast;
mod collect_limit;
mod exclusion;
mod gather;
mod link;
mod messages;
mod node_flags;
pub mod offers;
mod order;
mod posted;
mod reduce;
mod scan;
mod sockets;
mod staging;
mod start;
mod uneven;
mod work;
mod workspace;

pub use alltoallv::Parts;
pub use start::{Operation, Started};
pub use uneven::Uneven;
pub use work::Work;

use crate::observer::{Collective, Event, Underway};
use crate::{context::Context, job::Job, job::wait::Awaited, job::wait::task, observer::GroupRef};
use link::{Leaders, Nodes};
use node_flags::{NodeFlags, PAYLOAD, Payload, Waiter};
use oxshmem_base::{bail, error, error::Result, members::Members};
use oxshmem_node::memory::{Access, LINE, Symmetric};
use oxshmem_node::{operands::Completion, operands::Strided, shm};
use std::{mem::MaybeUninit, sync::Arc, sync::OnceLock};

/// This much stays in the first-level cache while it is folded with, or copied to, every member's buffer.
const TILE: usize = 8 << 10;

/// The members of a team or an active set, and the state of their collectives.
pub struct Group {
    pub(crate) context: Arc<Context>,
    /// The context's, which a small collective asks for many times.
    job: Arc<Job>,
    pub(crate) members: Members,
    pub(crate) rank: usize,
    /// Tells this group's messages from those of the members' other groups.
    id: u64,
    node_flags: NodeFlags,
    /// The world PE at each place of the node's flags.
    neighbours: Box<[usize]>,
    /// `None` if all members are on this node, in which case places are ranks.
    nodes: Option<Nodes>,
    /// The group that finalize uses: its members have left the program, and still take part.
    for_finalize: bool,
    order: order::CollectiveOrder,
    pub(crate) direct_calls: order::DirectCalls,
    occupant: exclusion::Occupant,
    posted: posted::Posted,
    backlog: backlog::Queue,
    staging: OnceLock<staging::Staging>,
    collect_limit: collect_limit::CollectLimit,
    /// What the collectives that are kernels keep, from the first on.
    pub(crate) on_streams: OnceLock<Box<dyn std::any::Any + Send + Sync>>,
}

/// What a collective that has a form on streams moves. Sizes are in bytes, but for the count of a reduction.
#[derive(Clone, Copy)]
pub enum Movement {
    Broadcast { len: usize, root: i32 },
    Fcollect(usize),
    Alltoall(usize),
    Reduce(usize, crate::fold::Fold),
}

impl<'a> GroupRef<'a> {
    #[inline]
    pub fn get(self) -> &'a Group {
        self.0.downcast_ref().expect("only `for_event` makes one")
    }
}

impl Group {
    #[inline(always)]
    pub fn for_event(&self) -> GroupRef<'_> {
        GroupRef(self)
    }

    /// `slot_of` gives the shared slot of the member at a local rank of this node.
    ///
    /// # Safety
    /// Every member passes the same slots and `base`. No other live group uses those slots, and `base`
    /// is at least the [`Self::high_water`] of each group that has.
    pub unsafe fn new(
        context: Arc<Context>,
        members: Members,
        id: u64,
        base: u64,
        slot_of: impl Fn(usize) -> Result<usize>,
    ) -> Result<Self> {
        let job = context.job();
        let rank = members.rank_of(job.me).expect("a PE makes only its own groups");
        let local_members = job.topology.local_members(&members);
        let slots = local_members
            .iter()
            .map(|&(_, local_rank)| Ok(job.node_shared.slot(slot_of(local_rank)?, local_rank)))
            .collect::<Result<_>>()?;
        let neighbours: Box<[usize]> = local_members.iter().map(|&(pe, _)| pe).collect();
        let place = neighbours.iter().position(|&pe| pe == job.me).expect("a PE is on its own node");
        let nodes = (neighbours.len() < members.size()).then(|| Nodes::new(job, &members));
        let locations = Vec::from_iter(local_members.iter().map(|&(_, it)| job.node_shared.place(it)));
        // SAFETY: the context keeps the node's shared file alive, and the caller vouches for the slots and the base.
        let node_flags = unsafe { NodeFlags::new(place, slots, &locations, base) };
        Ok(Self {
            job: context.job.clone(),
            context,
            members,
            rank,
            id,
            node_flags,
            neighbours,
            nodes,
            for_finalize: false,
            order: Default::default(),
            direct_calls: Default::default(),
            occupant: Default::default(),
            posted: Default::default(),
            backlog: Default::default(),
            staging: OnceLock::new(),
            collect_limit: Default::default(),
            on_streams: Default::default(),
        })
    }

    pub fn for_finalize(self) -> Self {
        Self { for_finalize: true, ..self }
    }

    pub fn context(&self) -> &Arc<Context> {
        &self.context
    }

    #[inline]
    pub fn job(&self) -> &Job {
        &self.job
    }

    pub fn members(&self) -> &Members {
        &self.members
    }

    pub fn rank(&self) -> usize {
        self.rank
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.members.size()
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    /// The members on this node, in rank order.
    pub fn neighbours(&self) -> &[usize] {
        &self.neighbours
    }

    /// What the next group to use this member's slot must start from.
    pub fn high_water(&self) -> u64 {
        self.node_flags.high_water()
    }

    /// Returns once every member has entered, and publishes plain stores.
    #[inline]
    pub fn sync(&self) -> Result<()> {
        self.await_streams()?;
        self.sync_in_turn()
    }

    /// [`Self::sync`], without waiting for earlier collectives.
    #[inline(always)]
    pub(crate) fn sync_in_turn(&self) -> Result<()> {
        self.node_flags.barrier(self)?;
        match &self.nodes {
            None => Ok(()),
            Some(nodes) => self.sync_nodes(nodes),
        }
    }

    fn sync_nodes(&self, nodes: &Nodes) -> Result<()> {
        if let Some(link) = self.link_of_leader(nodes) {
            link.barrier()?;
        }
        self.node_flags.broadcast(self, 0, &mut [])
    }

    /// A sync that tells whether any member has a private buffer.
    fn sync_and_ask(&self, is_private: bool) -> Result<bool> {
        let on_node = self.node_flags.any(self, is_private, || {})?;
        let Some(nodes) = &self.nodes else { return Ok(on_node) };
        let anywhere = self.link_of_leader(nodes).map_or(Ok(false), |link| link.any(on_node))?;
        let mut word = u32::from(anywhere).to_ne_bytes();
        self.node_flags.broadcast(self, 0, &mut word)?;
        Ok(word != [0; 4])
    }

    /// A barrier on this node. True if a member here has a private buffer, and has a neighbour.
    #[inline(always)]
    fn enter_node(&self, is_private: bool) -> Result<bool> {
        Ok(self.node_flags.any(self, is_private, || {})? && self.node_flags.size() > 1)
    }

    /// Whether all members are on this node, and few enough for an exchange of one step.
    #[inline(always)]
    fn is_one_step(&self) -> bool {
        self.nodes.is_none() && self.node_flags.is_one_step()
    }

    /// Begins an exchange of one step with the start of `source`.
    ///
    /// # Safety
    /// `source` was checked for `len` bytes.
    #[inline(always)]
    unsafe fn post_from(&self, source: Symmetric, len: usize) {
        // SAFETY: the caller vouches for it.
        self.node_flags.post(|payload| unsafe { load(&mut payload[..len], source) });
    }

    /// Completes the default context's operations, then syncs.
    #[inline(always)]
    pub fn barrier(&self) -> Result<()> {
        self.await_streams()?;
        let Some(nodes) = &self.nodes else {
            self.context.quiet_network()?;
            return self.node_flags.barrier(self);
        };
        self.barrier_of_nodes(nodes)
    }

    #[inline(never)]
    fn barrier_of_nodes(&self, nodes: &Nodes) -> Result<()> {
        let _series = self.job().series_of_waits();
        self.context.quiet_network()?;
        self.node_flags.barrier(self)?;
        self.sync_nodes(nodes)
    }

    /// [`Self::sync`], as the program's own operation.
    #[inline]
    pub fn sync_for_program(&self) -> Result<()> {
        if self.job().device.get().is_some() {
            return self.meet_directly(false);
        }
        self.observed_sync().map(|()| self.direct_calls.count_one())
    }

    #[inline(always)]
    pub(crate) fn observed_sync(&self) -> Result<()> {
        let _observed = self.observed_without_data(Collective::Sync);
        self.job().huge_pages.before_barrier();
        self.sync()
    }

    /// [`Self::barrier`], as the program's own operation.
    #[inline]
    pub fn barrier_for_program(&self) -> Result<()> {
        if self.job().device.get().is_some() {
            return self.meet_directly(true);
        }
        self.observed_barrier().map(|()| self.direct_calls.count_one())
    }

    #[inline(always)]
    pub(crate) fn observed_barrier(&self) -> Result<()> {
        let _observed = self.observed_without_data(Collective::Barrier);
        self.job().huge_pages.before_barrier();
        self.barrier()
    }

    /// Tells observers of a collective that the program called. They have heard of a non-blocking one already.
    #[inline(always)]
    pub fn observed<'a>(&'a self, kind: Collective<'a>, dest: *mut u8, source: *const u8) -> Underway<'a> {
        let event = || Event::Collective { group: self.for_event(), kind, dest, source };
        self.job().observers.during_unless(task::is_inside, event)
    }

    #[inline(always)]
    pub fn observed_without_data<'a>(&'a self, kind: Collective<'a>) -> Underway<'a> {
        self.observed(kind, std::ptr::null_mut(), std::ptr::null())
    }

    fn link_of_leader<'a>(&'a self, nodes: &'a Nodes) -> Option<Leaders<'a>> {
        (self.node_flags.me() == 0).then(|| Leaders::new(self, nodes))
    }

    #[inline(always)]
    fn awaited(&self, pe: usize) -> Awaited<'_> {
        if self.for_finalize { Awaited::Service(pe) } else { Awaited::Member(pe, &self.members) }
    }

    /// Checks a buffer of `len` bytes. An empty one may be anything.
    #[inline(always)]
    fn buffer(&self, role: &str, address: *const u8, len: usize, access: Access) -> Result<Symmetric> {
        self.await_streams()?;
        self.locate(role, address, len, access)
    }

    /// [`Self::buffer`], without waiting for earlier collectives.
    #[inline(always)]
    fn locate(&self, role: &str, address: *const u8, len: usize, access: Access) -> Result<Symmetric> {
        let memory = &self.job().memory;
        if len == 0 {
            return Ok(memory.in_heap(0));
        }
        memory.find(address, len, access).map_or_else(|| self.locate_private(role, address, len), Ok)
    }

    #[cold]
    #[inline(never)]
    fn locate_private(&self, role: &str, address: *const u8, len: usize) -> Result<Symmetric> {
        let job = self.job();
        let buffer = job.memory.locate_private(role, address, len)?;
        // A task's buffers were checked as it started, on a thread that may call the driver.
        if let Some(device) = job.device.get().filter(|_| !task::is_inside())
            && device.classify(&job.memory, role, address, Strided::single(len), 0)?.is_on_device()
        {
            bail!(
                "{role} {address:p} is device memory outside the device heap, which a collective cannot use; \
                 use the device heap or host memory"
            );
        }
        Ok(buffer)
    }

    /// Checks every block of one side of `shape`, which is not empty, and returns the first.
    fn locate_strided(
        &self,
        role: &str,
        first: *const u8,
        (shape, stride): (Strided, isize),
        access: Access,
    ) -> Result<Symmetric> {
        let is_private = !first.is_null() && self.job().memory.find(first, 1, Access::Read).is_none();
        match shape.extent(stride).filter(|_| is_private) {
            Some(extent) => self
                .locate_private(role, first.wrapping_offset(extent.start), extent.len())
                .map(|lowest| lowest.offset(-extent.start)),
            None => self.context.locate_strided(role, first, shape, stride, access),
        }
    }

    /// Checks both buffers of a collective that treats them alike.
    #[inline(always)]
    fn buffers(&self, dest: *mut u8, source: *const u8, len: usize) -> Result<(Symmetric, Symmetric)> {
        Ok((
            self.buffer("dest", dest, len, Access::Write)?,
            self.locate("source", source, len, Access::Read)?,
        ))
    }

    /// The bytes in one block for each member.
    #[inline]
    pub fn total(&self, block: usize) -> Result<usize> {
        block
            .checked_mul(self.size())
            .ok_or_else(|| error!("{} blocks of {block} bytes overflow; check the count", self.size()))
    }

    /// Where this process reaches the copy of `object` that belongs to the member at `place`. `None` for
    /// static data that the member keeps private.
    #[inline]
    fn mapped(&self, place: usize, object: Symmetric) -> Result<Option<*mut u8>> {
        self.job().memory.on(self.neighbours[place], object)
    }

    /// Copies from the member at `place`. On a node that is complete on return.
    ///
    /// # Safety
    /// `source` was checked for `len` bytes, and `dest` is writable for as many.
    #[inline]
    unsafe fn read_from(&self, place: usize, dest: *mut u8, source: Symmetric, len: usize) -> Result<()> {
        // SAFETY: the caller vouches for both sides.
        unsafe { self.context.get_at(self.neighbours[place], dest, source, len, Completion::Local) }
    }

    /// # Safety
    /// `dest` was checked for `len` bytes, and `source` is readable for as many.
    #[inline]
    unsafe fn write_to(&self, place: usize, dest: Symmetric, source: *const u8, len: usize) -> Result<()> {
        // SAFETY: the caller vouches for both sides.
        unsafe { self.context.put_at(self.neighbours[place], dest, source, len, Completion::Local) }
    }

    /// Every rank, starting after this one, so that members do not all turn to the same peer.
    pub fn ranks_from_next(&self) -> impl Iterator<Item = usize> {
        (self.rank + 1..self.size()).chain(0..=self.rank)
    }
}

impl Waiter for Group {
    #[inline(always)]
    fn until(&self, place: usize, mut ready: impl FnMut() -> bool) -> Result<()> {
        if ready() { Ok(()) } else { self.job().wait(self.awaited(self.neighbours[place]), ready) }
    }
}

/// Runs `work` on `len` bytes of stack, which fit a payload and start with any content.
#[inline(always)]
fn with_payload<R>(len: usize, work: impl FnOnce(&mut [u8]) -> R) -> R {
    let mut space = MaybeUninit::<Payload>::uninit();
    assert!(len <= PAYLOAD);
    // SAFETY: the first `len` bytes are zeroed before they are lent out.
    unsafe {
        let bytes = space.as_mut_ptr().cast::<u8>();
        if len <= LINE {
            bytes.write_bytes(0, LINE)
        } else {
            bytes.write_bytes(0, PAYLOAD)
        }
        work(std::slice::from_raw_parts_mut(bytes, len))
    }
}

/// Part `index` of `len` bytes that are cut into `parts` at multiples of `unit`.
pub fn share(len: usize, unit: usize, parts: usize, index: usize) -> std::ops::Range<usize> {
    let edge = |index: usize| {
        ((len.div_ceil(unit) as u128 * index as u128 / parts as u128) as usize * unit).min(len)
    };
    edge(index)..edge(index + 1)
}

/// Copies the start of this PE's `buffer` out. Symmetric memory is never lent as a slice, since a
/// program with a race may touch it meanwhile.
///
/// # Safety
/// `buffer` was checked for `into.len()` bytes.
#[inline(always)]
unsafe fn load(into: &mut [u8], buffer: Symmetric) {
    // SAFETY: the caller vouches for the range.
    unsafe { shm::copy(into.as_mut_ptr(), buffer.here(), into.len()) }
}

/// # Safety
/// `buffer` was checked for writing `bytes.len()` bytes.
#[inline(always)]
unsafe fn store(buffer: Symmetric, bytes: &[u8]) {
    // SAFETY: the caller vouches for the range.
    unsafe { shm::copy(buffer.here(), bytes.as_ptr(), bytes.len()) }
}

/// # Safety
/// `buffer` was checked for `len` bytes.
unsafe fn copy_of(buffer: Symmetric, len: usize) -> Vec<u8> {
    let mut copy = Vec::with_capacity(len);
    // SAFETY: the caller vouches for the range, and the copy fills the vector.
    unsafe {
        shm::copy(copy.as_mut_ptr(), buffer.here(), len);
        copy.set_len(len);
    }
    copy
}

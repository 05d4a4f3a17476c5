//! The memory of the device heap: one range of addresses, backed a segment at a time, and a window
//! of the same size on each neighbour whose device this one can reach.
//!
//! Invariant: a segment has the same offset and size on every PE, and no block spans two.

use crate::driver::{AS_FILE, CallResult, DriverError, Gpu, Handle, ON_DEVICE, Properties, Resource, answer};
use crate::{BufferRef, Residence};
use oxshmem_base::{bail, error::Result, os::locked};
use oxshmem_node::operands::Strided;
use std::sync::{Arc, Mutex};
use std::{collections::BTreeMap, fs::File, ops::Range, os::fd::FromRawFd};

/// Every heap and window starts at a multiple of this, so a block can be aligned up to it.
pub const ALIGNMENT: usize = 2 << 20;

pub struct Segment {
    len: usize,
    /// Whether a network card can use it.
    pub registered: bool,
    /// The neighbours' segments at this offset, then this PE's own: its mapping, then its memory.
    pub imports: Vec<[Resource; 2]>,
    own: [Resource; 2],
}

pub struct HeapSegments {
    /// By their offsets.
    table: Mutex<BTreeMap<usize, Segment>>,
    /// By PE.
    windows: BTreeMap<usize, Resource>,
    addresses: Resource,
    size: usize,
    for_rdma: bool,
    gpu: Arc<Gpu>,
}

fn properties(gpu: &Gpu, for_rdma: bool) -> Properties {
    const RESIDENT: i32 = 1;
    let handle_types = if gpu.capabilities.exports_memory { AS_FILE } else { 0 };
    let (location, rdma) = ([ON_DEVICE, gpu.ordinal], (for_rdma && gpu.capabilities.rdma).into());
    Properties { kind: RESIDENT, handle_types, location, rdma, ..Default::default() }
}

/// The unit of a segment's size and offset, and the device's memory.
pub fn measure(gpu: &Gpu, for_rdma: bool) -> Result<[usize; 2]> {
    if !gpu.capabilities.maps_memory {
        bail!("device {} has no virtual memory management, which the device heap needs", gpu.ordinal);
    }
    let calls = gpu.enter()?;
    // SAFETY: each call writes one number.
    unsafe {
        let granule = answer(|bytes| calls.granularity(bytes, &properties(gpu, for_rdma), 1))?;
        Ok([granule.max(ALIGNMENT), answer(|bytes| calls.total_memory(bytes, gpu.device))?])
    }
}

impl HeapSegments {
    /// Reserves `size` bytes of addresses for this PE and for each of the `neighbours`.
    pub fn new(
        gpu: &Arc<Gpu>,
        size: usize,
        granule: usize,
        for_rdma: bool,
        neighbours: &[usize],
    ) -> Result<Self> {
        let calls = gpu.enter()?;
        // SAFETY: the call writes the address, which is freed once, with its size.
        let reserve = || unsafe {
            let start = answer(|start| calls.reserve(start, size, granule, 0, 0))?;
            Result::Ok(gpu.own(start, move |calls, start| calls.unreserve(start, size)))
        };
        let windows = neighbours.iter().map(|&pe| Ok((pe, reserve()?))).collect::<Result<_>>()?;
        Ok(Self { table: Mutex::default(), windows, addresses: reserve()?, size, for_rdma, gpu: gpu.clone() })
    }

    pub fn addresses(&self) -> Range<usize> {
        self.addresses.handle..self.addresses.handle + self.size
    }

    pub fn address(&self, offset: usize) -> *mut u8 {
        self.addresses.address().wrapping_add(offset)
    }

    pub fn window(&self, pe: usize) -> Option<Handle> {
        self.windows.get(&pe).map(|window| window.handle)
    }

    pub fn offset_of(&self, address: *const u8) -> Option<usize> {
        Some((address as usize).wrapping_sub(self.addresses.handle)).filter(|&offset| offset < self.size)
    }

    pub fn is_in_window(&self, address: *const u8) -> bool {
        self.windows.values().any(|window| (address as usize).wrapping_sub(window.handle) < self.size)
    }

    /// The memory at `offset`, if one segment holds every block of one side of `shape`.
    pub fn side(&self, offset: usize, shape: Strided, stride: isize) -> Option<BufferRef> {
        let extent = shape.extent(stride)?;
        let (lowest, table) = (offset.checked_add_signed(extent.start)?, locked(&self.table));
        let (start, segment) = table.range(..=lowest).next_back()?;
        let residence = Residence::Device { registered: segment.registered };
        ((lowest - start).checked_add(extent.len())? <= segment.len)
            .then_some(BufferRef { address: self.address(offset), residence })
    }

    /// Backs `range`. `None` if the device has no memory for it.
    pub fn create(&self, range: &Range<usize>) -> Result<Option<Segment>> {
        let (calls, properties) = (self.gpu.enter()?, properties(&self.gpu, self.for_rdma));
        // SAFETY: the call writes one handle.
        let created = answer(|memory| unsafe { calls.create(memory, range.len(), &properties, 0) });
        match created.and_then(|memory| self.map(self.addresses.handle, range, memory)) {
            Ok(own) => Ok(Some(Segment { len: range.len(), registered: false, imports: Vec::new(), own })),
            Err(cause) if cause.code == DriverError::OUT_OF_MEMORY => Ok(None),
            Err(cause) => Err(cause.into()),
        }
    }

    pub fn export(&self, segment: &Segment) -> Result<File> {
        let calls = self.gpu.enter()?;
        // SAFETY: the call writes a descriptor that has no other owner.
        unsafe {
            Ok(File::from_raw_fd(answer(|file| calls.export(file, segment.own[1].handle, AS_FILE, 0))?))
        }
    }

    /// Maps `pe`'s segment for `range` into its window.
    pub fn import(&self, pe: usize, range: &Range<usize>, file: &File) -> Result<[Resource; 2]> {
        let _entered = self.gpu.enter()?;
        Ok(self.map(self.windows[&pe].handle, range, self.gpu.driver.import(file)?)?)
    }

    /// Takes over `memory`. The device must be entered.
    fn map(&self, base: Handle, range: &Range<usize>, memory: Handle) -> CallResult<[Resource; 2]> {
        const READ_WRITE: i32 = 3;
        let (gpu, calls, start, len) = (&self.gpu, self.gpu.driver.calls(), base + range.start, range.len());
        // SAFETY: the range is reserved and not mapped, and the memory is as long. Each is undone once.
        unsafe {
            let memory = gpu.own(memory, |calls, memory| calls.release(memory));
            calls.map(start, len, 0, memory.handle, 0)?;
            let mapping = gpu.own(start, move |calls, start| calls.unmap(start, len));
            calls.set_access(start, len, &[ON_DEVICE, gpu.ordinal, READ_WRITE], 1)?;
            Ok([mapping, memory])
        }
    }

    pub fn insert(&self, offset: usize, segment: Segment) {
        locked(&self.table).insert(offset, segment);
    }

    pub fn remove(&self, offset: usize) -> Option<Segment> {
        locked(&self.table).remove(&offset)
    }
}

//! Symmetric memory: its segments, and the way from an address here to the same object on another PE.

pub mod allocator;
pub mod direct;
pub mod huge_pages;
pub mod image;
pub mod layout;
pub mod statics;

use image::Image;
use layout::Layout;
use oxshmem_base::error;
use oxshmem_base::error::{Doing, Error, Result};
use oxshmem_base::{os::mapping::Mapping, os::sparse_table::SparseTable, os::valgrind, partition::Partition};
use std::{ops::Range, sync::OnceLock};

/// The bytes in a cache line.
pub const LINE: usize = 64;

/// A position in symmetric memory that means the same on every PE.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub u64);
oxshmem_base::struct_codec!(Place { 0 });

impl Place {
    const STATIC: u64 = 1 << 62;
    /// Constants without addresses in them are equal on all PEs, so they are read here and need no position.
    const CONSTANT: Self = Self(3 << 62);
    /// Memory that no other PE can reach.
    const PRIVATE: Self = Self(5 << 61);

    pub fn in_heap(offset: usize) -> Self {
        Self(offset as u64)
    }

    pub fn in_statics(offset: usize) -> Self {
        Self(Self::STATIC | offset as u64)
    }

    /// Only a network card gets such a place: [`Memory`] never finds or resolves one.
    pub fn in_device_heap(offset: usize) -> Self {
        Self(1 << 61 | offset as u64)
    }

    pub fn plus(self, bytes: isize) -> Self {
        Self(self.0.wrapping_add_signed(bytes as i64))
    }
}

/// An address that was found to be symmetric or, for a collective, private. Made only by [`Memory`].
#[derive(Clone, Copy, Debug)]
pub struct Symmetric {
    here: *mut u8,
    place: Place,
}

impl Symmetric {
    /// This PE's copy.
    pub fn here(self) -> *mut u8 {
        self.here
    }

    pub fn place(self) -> Place {
        self.place
    }

    /// Whether other PEs cannot reach this PE's copy. That holds for constants too.
    #[inline(always)]
    pub fn is_private(self) -> bool {
        self.place.0 >= 2 * Place::STATIC
    }

    /// A later byte of the range that was checked.
    pub fn plus(self, bytes: usize) -> Self {
        self.offset(bytes as isize)
    }

    /// Another byte of the range that was checked.
    pub fn offset(self, bytes: isize) -> Self {
        Self { here: self.here.wrapping_offset(bytes), place: self.place.plus(bytes) }
    }
}

/// Whether an operation changes the memory that it names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// This PE's segments and its mappings of its neighbours'.
pub struct Memory {
    me: usize,
    pub layout: Layout,
    pub heap: Mapping,
    image: &'static Image,
    /// Each PE's base in this process; 0 for a PE that is not mapped.
    heap_bases: SparseTable<usize>,
    static_bases: SparseTable<usize>,
    /// The PEs by their executables, and this one's class, if they differ. Only the others' heap is symmetric.
    executables: Option<(Partition, usize)>,
    neighbour_heaps: Vec<Mapping>,
    neighbour_statics: Vec<Mapping>,
    /// Only so that an error can name it.
    pub device_heap: OnceLock<Range<usize>>,
}

impl Memory {
    pub fn new(me: usize, executables: Partition, layout: Layout, heap: Mapping) -> Result<Self> {
        let (image, mine) = (Image::get(), executables.class_of(me));
        let table = || SparseTable::new(executables.size()).doing("reserve a table of the PEs");
        let (mut heap_bases, mut static_bases) = (table()?, table()?);
        hide_blocks(&heap);
        heap_bases[me] = heap.base();
        static_bases[me] = image.pieces.first().map_or(0, |piece| piece.addresses.start);
        Ok(Self {
            me,
            layout,
            heap,
            image,
            heap_bases,
            static_bases,
            executables: (executables.classes() > 1).then_some((executables, mine)),
            neighbour_heaps: Vec::new(),
            neighbour_statics: Vec::new(),
            device_heap: OnceLock::new(),
        })
    }

    pub fn add_neighbour(&mut self, pe: usize, heap: Mapping, statics: Option<Mapping>) {
        hide_blocks(&heap);
        self.heap_bases[pe] = heap.base();
        self.static_bases[pe] = statics.as_ref().map_or(0, Mapping::base);
        self.neighbour_heaps.push(heap);
        self.neighbour_statics.extend(statics);
    }

    /// Makes this process look up anew the pages in a range of each neighbour's heap.
    pub fn drop_neighbours_mappings(&self, offsets: Range<usize>) {
        self.neighbour_heaps.iter().for_each(|heap| heap.unmap_pages(offsets.clone()));
    }

    /// Comes before the first use of these heap offsets, here or on a neighbour.
    pub fn mark_in_use(&self, offsets: Range<usize>) {
        self.heap.mark_in_use(offsets.clone());
        for base in self.neighbour_heaps.iter().chain([&self.heap]).map(Mapping::base) {
            valgrind::reveal(base + offsets.start..base + offsets.end);
        }
    }

    #[inline]
    pub fn runs_this_program(&self, pe: usize) -> bool {
        self.executables.as_ref().is_none_or(|(executables, mine)| executables.class_of(pe) == *mine)
    }

    /// # Safety
    /// [`direct::close`] is called before this value is dropped.
    pub unsafe fn open_fast_path(&self, gate: &direct::Gate, all_direct: bool) {
        let statics = self.image.pieces.first().map_or(0..0, |piece| piece.addresses.clone());
        // SAFETY: the tables have one entry per PE, and the caller keeps `self` alive.
        unsafe {
            gate.open(
                self.me,
                (self.heap_addresses(), &self.heap_bases),
                (statics, &self.static_bases),
                all_direct,
            )
        };
    }

    pub fn heap_addresses(&self) -> Range<usize> {
        self.heap.base()..self.heap.base() + self.heap.size()
    }

    /// The byte at `offset` in the heap.
    #[inline]
    pub fn in_heap(&self, offset: usize) -> Symmetric {
        assert!(offset < self.heap.size());
        Symmetric { here: (self.heap.base() + offset) as *mut u8, place: Place::in_heap(offset) }
    }

    /// Where this process has the byte at `offset` in the heap of a PE on this node.
    #[inline]
    pub fn in_neighbours_heap(&self, pe: usize, offset: usize) -> *mut u8 {
        assert!(offset < self.heap.size() && self.heap_bases[pe] != 0);
        (self.heap_bases[pe] + offset) as *mut u8
    }

    /// Checks that `len` bytes at `address` are symmetric. `role` names the argument in the error.
    #[inline]
    pub fn locate(&self, role: &str, address: *const u8, len: usize, access: Access) -> Result<Symmetric> {
        match self.find(address, len, access) {
            Some(found) => Ok(found),
            None => Err(self.explain(role, address as usize, len)),
        }
    }

    /// Checks `len` bytes that [`Self::find`] did not find, as far as that can be done. What lies partly in
    /// symmetric memory is a mistake, and so is what [`Self::locate`] has a more exact message for.
    #[inline]
    pub fn locate_private(&self, role: &str, address: *const u8, len: usize) -> Result<Symmetric> {
        /// No process has higher addresses.
        const END: usize = 1 << 56;
        let at = address as usize;
        if at == 0
            || self.device_heap.get().is_some_and(|heap| heap.contains(&at))
            || self.heap_addresses().contains(&at)
            || self.is_loaded(at, 1)
        {
            return Err(self.explain(role, at, len));
        }
        // The top byte may be a tag.
        if len > END - at % END {
            return Err(error!("{len} bytes at {role} {at:#x} overflow an address; check the count"));
        }
        Ok(Symmetric { here: address.cast_mut(), place: Place::PRIVATE })
    }

    /// The `len` bytes at a place that a neighbour has named, if they exist.
    #[inline]
    pub fn at(&self, place: Place, len: usize) -> Option<Symmetric> {
        self.resolve(place, len).map(|here| Symmetric { here, place })
    }

    #[inline(always)]
    pub fn find(&self, address: *const u8, len: usize, access: Access) -> Option<Symmetric> {
        let here = address.cast_mut();
        if let Some(offset) = offset_in(&self.heap_addresses(), address as usize, len) {
            return Some(Symmetric { here, place: Place::in_heap(offset) });
        }
        for piece in &self.image.pieces {
            if let Some(offset) = offset_in(&piece.addresses, address as usize, len) {
                return Some(Symmetric { here, place: Place::in_statics(piece.offset + offset) });
            }
        }
        if access == Access::Read { self.find_constant(here, len) } else { None }
    }

    #[cold]
    fn find_constant(&self, here: *mut u8, len: usize) -> Option<Symmetric> {
        if !self.is_loaded(here as usize, len) {
            return None;
        }
        let in_piece = |piece: &image::Piece| {
            offset_in(&piece.addresses, here as usize, len)
                .map(|offset| Place::in_statics(piece.offset + offset))
        };
        let place = self.image.relocated.iter().find_map(in_piece).unwrap_or(Place::CONSTANT);
        Some(Symmetric { here, place })
    }

    #[inline]
    fn is_loaded(&self, address: usize, len: usize) -> bool {
        // Segments are in the order of their addresses, and private buffers mostly lie above them.
        self.image.loaded.last().is_some_and(|last| address < last.end)
            && self.image.loaded.iter().any(|segment| offset_in(segment, address, len).is_some())
    }

    #[cold]
    fn explain(&self, role: &str, address: usize, len: usize) -> Error {
        if address == 0 {
            error!("{role} is NULL, which is not a symmetric address; check that its allocation succeeded")
        } else if self.device_heap.get().is_some_and(|heap| heap.contains(&address)) {
            error!(
                "{role} {address:#x} is in the device heap, which this call cannot use; use memory from shmem_malloc"
            )
        } else if self.find(address as *const u8, 1, Access::Write).is_some() {
            error!("{len} bytes at {role} {address:#x} run past the end of symmetric memory; check the count")
        } else if self.is_loaded(address, 1) {
            error!(
                "{role} {address:#x} is read-only, not symmetric data of {len} bytes; use a variable that is not const"
            )
        } else if self
            .neighbour_heaps
            .iter()
            .chain(&self.neighbour_statics)
            .any(|mapping| address.wrapping_sub(mapping.base()) < mapping.size())
        {
            error!("{role} {address:#x} came from shmem_ptr and is not symmetric; pass this PE's own address")
        } else {
            error!(
                "{role} {address:#x} is not symmetric; use memory from shmem_malloc, or a global or static \
                 variable of the executable (not the stack, malloc or a shared library's variable)"
            )
        }
    }

    /// Where this process can load and store `pe`'s copy of `object`; `None` if `pe` is not a neighbour,
    /// or keeps that static data private.
    #[inline]
    pub fn on(&self, pe: usize, object: Symmetric) -> Result<Option<*mut u8>> {
        let (base, offset) = match object.place.0 {
            _ if pe == self.me => return Ok(Some(object.here)),
            offset if offset < Place::STATIC => (self.heap_bases[pe], offset),
            _ if !self.runs_this_program(pe) => {
                return Err(error!(
                    "{:p} is a static variable, but PE {pe} runs another executable; use shmem_malloc",
                    object.here
                ));
            }
            place if place >= 2 * Place::STATIC => return Ok(Some(object.here)),
            place => (self.static_bases[pe], place - Place::STATIC),
        };
        Ok((base != 0).then_some((base + offset as usize) as *mut u8))
    }

    /// This PE's `len` bytes at `place`, if they exist. Places from the network pass through here.
    pub fn resolve(&self, place: Place, len: usize) -> Option<*mut u8> {
        let at = place.0 as usize;
        let address = offset_in(&(0..self.heap.size()), at, len).map(|offset| self.heap.base() + offset);
        let in_piece = |piece: &image::Piece| {
            let start = Place::in_statics(piece.offset).0 as usize;
            Some(piece.addresses.start + offset_in(&(start..start + piece.addresses.len()), at, len)?)
        };
        address.or_else(|| self.image.all_pieces().find_map(in_piece)).map(|address| address as *mut u8)
    }
}

fn hide_blocks(heap: &Mapping) {
    valgrind::hide(heap.base() + layout::INTERNAL..heap.base() + heap.size());
}

#[inline]
fn offset_in(range: &Range<usize>, address: usize, len: usize) -> Option<usize> {
    let (offset, size) = (address.wrapping_sub(range.start), range.end - range.start);
    (offset < size && len <= size - offset).then_some(offset)
}

/// Checks a pointer to the caller's own memory, as far as that can be done.
#[inline]
pub fn not_null<T>(role: &str, pointer: *const T) -> Result<*mut T> {
    if pointer.is_null() {
        Err(oxshmem_base::error!("{role} is NULL; pass the address of a buffer"))
    } else {
        Ok(pointer.cast_mut())
    }
}

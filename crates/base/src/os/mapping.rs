//! Memory files and their mappings.

use super::checked;
use std::os::fd::{AsRawFd, FromRawFd};
use std::{ffi::CStr, fs::File, io, ops::Range};

/// Linux 6.1 and 5.14 brought these. They have one value on every processor that the library supports.
const MADV_COLLAPSE: i32 = 25;
const MADV_POPULATE_READ: i32 = 22;

pub fn page_size() -> usize {
    // SAFETY: `sysconf` has no preconditions.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

/// A sparse file with no name, so nothing can be left behind.
pub fn memory_file(label: &CStr, len: usize) -> io::Result<File> {
    super::capacity::allow_file_size(len)?;
    // SAFETY: `label` is a C string, and the new descriptor has no other owner.
    let file = unsafe { File::from_raw_fd(checked(libc::memfd_create(label.as_ptr(), libc::MFD_CLOEXEC))?) };
    // Standard streams that are closed must stay so. A copy gets a number from 3 on.
    let file = if file.as_raw_fd() < 3 { file.try_clone()? } else { file };
    file.set_len(len as u64)?;
    Ok(file)
}

/// A shared, writable mapping of a file, left out of core dumps: dumping a sparse file would
/// fill it.
pub struct Mapping {
    base: usize,
    len: usize,
}

impl Mapping {
    pub fn new(file: &File, len: usize) -> io::Result<Self> {
        Self::of_part(file, 0, len)
    }

    /// `offset` is a multiple of the page size.
    pub fn of_part(file: &File, offset: usize, len: usize) -> io::Result<Self> {
        Self::map(file, offset, len, 0, 0)
    }

    /// Maps at `address` exactly, or fails if something is there.
    pub fn at(file: &File, len: usize, address: usize) -> io::Result<Self> {
        let mapping = Self::map(file, 0, len, address, libc::MAP_FIXED_NOREPLACE)?;
        // Old kernels and valgrind take the address as a hint.
        if mapping.base == address { Ok(mapping) } else { Err(io::ErrorKind::AddrInUse.into()) }
    }

    /// Maps at a multiple of `alignment` if there is room, as huge pages need. `len` is whole pages.
    pub fn aligned(file: &File, len: usize, alignment: usize) -> io::Result<Self> {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: the reservation replaces no mapping, and is given up unused.
        let free = unsafe {
            let room = libc::mmap(std::ptr::null_mut(), len + alignment, libc::PROT_NONE, flags, -1, 0);
            if room == libc::MAP_FAILED {
                return Self::new(file, len);
            }
            libc::munmap(room, len + alignment);
            room as usize
        };
        // It is only a hint, so another thread may take the place meanwhile.
        Self::map(file, 0, len, free.next_multiple_of(alignment), 0)
    }

    fn map(file: &File, offset: usize, len: usize, address: usize, flags: i32) -> io::Result<Self> {
        let (access, flags) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_SHARED | flags);
        // SAFETY: without `MAP_FIXED` the call replaces no existing mapping.
        let base = unsafe { libc::mmap(address as _, len, access, flags, file.as_raw_fd(), offset as _) };
        let mapping = Self { base: checked(base as isize)? as usize, len };
        mapping.advise(0..len, libc::MADV_DONTDUMP);
        Ok(mapping)
    }

    pub fn base(&self) -> usize {
        self.base
    }

    pub fn size(&self) -> usize {
        self.len
    }

    /// Puts pages that are in use into core dumps, and on huge pages where the system allows.
    pub fn mark_in_use(&self, range: Range<usize>) {
        self.advise(range.clone(), libc::MADV_DODUMP);
        self.advise(range, libc::MADV_HUGEPAGE);
    }

    /// Gives pages back to the system. They read as zero afterwards, in every process.
    pub fn discard(&self, range: Range<usize>) {
        self.advise(range.clone(), libc::MADV_REMOVE);
        self.advise(range, libc::MADV_DONTDUMP);
    }

    /// Zeroes a range by dropping its pages; false if the system refuses, as for locked pages.
    pub fn drop_pages(&self, range: Range<usize>) -> bool {
        self.advise(range, libc::MADV_REMOVE)
    }

    /// Leaves a range's content as it is, and tells libraries that watch memory to forget its pages.
    pub fn unmap_pages(&self, range: Range<usize>) {
        self.advise(range, libc::MADV_DONTNEED);
    }

    /// Makes pages resident, as a load from each would.
    pub fn populate(&self, range: Range<usize>) {
        self.advise(range, MADV_POPULATE_READ);
    }

    /// Moves a range's content onto huge pages, for every process that maps it.
    pub fn collapse(&self, range: Range<usize>) -> io::Result<()> {
        if self.advise(range, MADV_COLLAPSE) { Ok(()) } else { Err(io::Error::last_os_error()) }
    }

    /// How many of at most 512 pages are in memory, whichever process touched them.
    pub fn resident_pages(&self, range: Range<usize>) -> usize {
        let mut pages = [0u8; 512];
        assert!(range.end <= self.len && range.len() <= pages.len() * page_size());
        // SAFETY: `pages` has a byte for each page of the range.
        unsafe { libc::syscall(libc::SYS_mincore, self.base + range.start, range.len(), pages.as_mut_ptr()) };
        pages.iter().filter(|&&page| page & 1 != 0).count()
    }

    fn advise(&self, range: Range<usize>, advice: i32) -> bool {
        assert!(range.end <= self.len);
        // SAFETY: the range is inside this mapping, to which Rust holds no references.
        unsafe { madvise(self.base + range.start, range.len(), advice) == 0 }
    }
}

/// Libraries that watch memory hook the C library's function, so that is called where it can be found.
/// It is not imported: an executable that imports it keeps its globals private, and `libshmem.a` is part of one.
unsafe fn madvise(start: usize, len: usize, advice: i32) -> i32 {
    type Madvise = unsafe extern "C" fn(usize, usize, i32) -> i32;
    // SAFETY: the function has this signature, and null is `None`.
    static FOUND: std::sync::LazyLock<Option<Madvise>> = std::sync::LazyLock::new(|| unsafe {
        let found = libc::dlsym(libc::RTLD_DEFAULT, c"madvise".as_ptr());
        std::mem::transmute::<*mut libc::c_void, Option<Madvise>>(found)
    });
    // SAFETY: the caller vouches for the range.
    unsafe {
        FOUND.map_or_else(
            || libc::syscall(libc::SYS_madvise, start, len, advice) as i32,
            |it| it(start, len, advice),
        )
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: this value owns the mapping, and pointers into it do not outlive its owner.
        unsafe { libc::munmap(self.base as _, self.len) };
    }
}

//! A PE's file. Its records live in a shared mapping, so they outlast even SIGKILL, with no flush.
//!
//! Invariant: a record is complete before `Header::used` covers it, and is never moved or unmapped.

use oxshmem_base::os::mapping::Mapping;
use oxshmem_base::os::{capacity, say};
use oxshmem_base::profile::format::{ALIGN, Header, ProfileRecord, RecordHeader};
use std::fs::{self, File};
use std::io;
use std::ops::Deref;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{Ordering, fence};

/// The file grows by as much as it has, within these bounds. Both are multiples of any page size.
const LEAST_GROWTH: usize = 64 << 10;
const MOST_GROWTH: usize = 4 << 20;

pub struct ProfileFile {
    file: File,
    path: PathBuf,
    pub header: &'static Header,
    /// The offset of the next record, its address, and the bytes that are mapped from there on.
    offset: usize,
    address: *mut u8,
    room: usize,
}

// SAFETY: the mappings belong to no thread, and only the holder of this value writes the header.
unsafe impl Send for ProfileFile {}

/// A record in the file.
pub struct Stored<R: 'static> {
    pub id: u64,
    pub record: &'static R,
}

impl<R> Clone for Stored<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for Stored<R> {}

impl<R> Deref for Stored<R> {
    type Target = R;

    #[inline(always)]
    fn deref(&self) -> &R {
        self.record
    }
}

impl ProfileFile {
    pub fn create(path: &Path, header: Header) -> io::Result<Self> {
        // Cutting an old file short would kill a job that still maps it.
        fs::remove_file(path)
            .or_else(|cause| if cause.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(cause) })?;
        let file = File::create_new(path)?;
        let base = extend(&file, 0, LEAST_GROWTH).inspect_err(|_| drop(fs::remove_file(path)))?;
        let offset = size_of::<Header>().next_multiple_of(ALIGN);
        header.used.set(offset as u64);
        // SAFETY: the mapping is new, aligned and large enough, and stays for good.
        let header = unsafe {
            base.cast::<Header>().write(header);
            &*base.cast::<Header>()
        };
        let (address, room) = (base.wrapping_add(offset), LEAST_GROWTH - offset);
        Ok(Self { file, path: path.into(), header, offset, address, room })
    }

    /// If the file cannot grow, the record lives in memory only, so that the job goes on.
    pub fn append<R: ProfileRecord>(&mut self, record: R, tail: &[u8]) -> Stored<R> {
        let len = size_of::<R>() + tail.len();
        let size = (size_of::<RecordHeader>() + len).next_multiple_of(ALIGN);
        let fits = self.header.full.get() == 0 && (size <= self.room || self.grow(size));
        let id = self.offset as u64;
        self.offset += size;
        if !fits {
            return Stored { id, record: Box::leak(Box::new(record)) };
        }
        let own = self.address.wrapping_add(size_of::<RecordHeader>());
        // SAFETY: `size` bytes at `address` are mapped for good, aligned, and not yet given out.
        let record = unsafe {
            self.address.cast::<RecordHeader>().write(RecordHeader { kind: R::KIND, len: len as u64 });
            own.cast::<R>().write(record);
            own.add(size_of::<R>()).copy_from_nonoverlapping(tail.as_ptr(), tail.len());
            &*own.cast::<R>()
        };
        (self.address, self.room) = (self.address.wrapping_add(size), self.room - size);
        // Whoever reads the file, after a crash or during the run, finds the record before the new length.
        fence(Ordering::Release);
        self.header.used.set(self.offset as u64);
        Stored { id, record }
    }

    fn grow(&mut self, size: usize) -> bool {
        let end = self.offset + self.room;
        let more = end.min(MOST_GROWTH).max(size).next_multiple_of(LEAST_GROWTH);
        let grown = extend(&self.file, end, more);
        match &grown {
            Ok(base) => (self.offset, self.address, self.room) = (end, *base, more),
            Err(cause) => {
                self.header.full.set(1);
                let (pe, path) = (self.header.pe, self.path.display());
                say(&format!(
                    "oxshmem: PE {pe}: cannot extend {path}: {cause}; the job goes on, and its profile will lack \
                     the call sites and regions that are new from here"
                ));
            }
        }
        grown.is_ok()
    }

    /// Sends the file to its disk, so that it would also outlast this node.
    pub fn flush(&self) {
        if let Err(cause) = self.file.sync_data() {
            say(&format!("oxshmem: PE {}: cannot write {}: {cause}", self.header.pe, self.path.display()));
        }
    }
}

/// Adds `len` bytes at `end`, and maps them for good.
fn extend(file: &File, end: usize, len: usize) -> io::Result<*mut u8> {
    capacity::allow_file_size(end + len)?;
    // Written zeros claim their disk blocks now. With a hole, a full disk would be a SIGBUS later.
    file.write_all_at(&vec![0; len], end as u64)?;
    Ok(std::mem::ManuallyDrop::new(Mapping::of_part(file, end, len)?).base() as *mut u8)
}

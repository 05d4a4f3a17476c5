//! System calls for code that may not allocate or meet a sanitizer's interceptors: it runs before those
//! are ready, or in a fork child that still shares its parent's variables.

use std::ffi::{CStr, c_int};
use std::{io, ops::Range};

/// Arguments are widened, since the function is variadic and the kernel reads whole registers.
macro_rules! system_call {
    ($name:ident $(, $argument:expr)*) => {
        oxshmem_base::os::checked(libc::syscall(libc::$name $(, $argument as usize)*)).map(|result| result as usize)
    };
}
pub(super) use system_call;

/// An open file that is closed on drop.
pub struct Descriptor(pub c_int);

impl Descriptor {
    pub fn open(path: &CStr) -> io::Result<Self> {
        // SAFETY: `path` is a C string.
        unsafe { system_call!(SYS_openat, libc::AT_FDCWD, path.as_ptr(), libc::O_RDONLY | libc::O_CLOEXEC) }
            .map(|number| Self(number as c_int))
    }

    pub fn read_at(&self, into: &mut [u8], offset: usize) -> io::Result<usize> {
        // SAFETY: the kernel writes at most the slice's length.
        unsafe { system_call!(SYS_pread64, self.0, into.as_mut_ptr(), into.len(), offset) }
    }
}

impl Drop for Descriptor {
    fn drop(&mut self) {
        // SAFETY: this value owns the descriptor.
        let _ = unsafe { system_call!(SYS_close, self.0) };
    }
}

/// A file's device and inode.
pub type FileId = (u64, u64);

pub fn file_id(descriptor: c_int) -> io::Result<FileId> {
    // SAFETY: all zero is a valid `stat`, which the kernel fills.
    unsafe {
        let mut status: libc::stat = std::mem::zeroed();
        system_call!(SYS_fstat, descriptor, &raw mut status).map(|_| (status.st_dev, status.st_ino))
    }
}

/// # Safety
/// The addresses are readable.
pub unsafe fn write_at(descriptor: c_int, addresses: Range<usize>, offset: usize) -> io::Result<()> {
    let mut done = 0;
    while done < addresses.len() {
        let (from, left) = (addresses.start + done, addresses.len() - done);
        // SAFETY: the caller vouches for the range.
        done += unsafe { system_call!(SYS_pwrite64, descriptor, from, left, offset + done) }?;
    }
    Ok(())
}

/// Sets this thread's mask of blocked signals, and returns the one before.
pub fn block_signals(mask: u64) -> u64 {
    let mut before = 0u64;
    // SAFETY: both point to the 8 bytes that the kernel's mask has.
    let _ =
        unsafe { system_call!(SYS_rt_sigprocmask, libc::SIG_SETMASK, &raw const mask, &raw mut before, 8) };
    before
}

/// A line of `/proc/self/maps`.
pub struct Area<'a> {
    pub addresses: Range<usize>,
    pub protection: c_int,
    pub shared: bool,
    pub offset: usize,
    pub file: FileId,
    /// Its start, if it is long.
    pub name: &'a [u8],
}

impl<'a> Area<'a> {
    fn parse(line: &'a [u8]) -> Option<Self> {
        let mut fields = line.splitn(6, |&byte| byte == b' ');
        let mut field = || std::str::from_utf8(fields.next()?).ok();
        let hex = |text| usize::from_str_radix(text, 16).ok();
        let ((start, end), rights, offset) = (field()?.split_once('-')?, field()?, field()?);
        let ((major, minor), inode) = (field()?.split_once(':')?, field()?);
        let flags = [('r', libc::PROT_READ), ('w', libc::PROT_WRITE), ('x', libc::PROT_EXEC)];
        Some(Self {
            addresses: hex(start)?..hex(end)?,
            protection: flags.iter().filter(|flag| rights.contains(flag.0)).map(|flag| flag.1).sum(),
            shared: rights.ends_with('s'),
            offset: hex(offset)?,
            file: (libc::makedev(hex(major)? as u32, hex(minor)? as u32), inode.parse().ok()?),
            name: fields.next().unwrap_or_default().trim_ascii_start(),
        })
    }

    /// The bytes that it has in common with `other`.
    pub fn overlap(&self, other: &Range<usize>) -> Range<usize> {
        self.addresses.start.max(other.start)..self.addresses.end.min(other.end)
    }
}

/// Visits this process's mappings in the order of their addresses. `visit` may replace the one it is given.
pub fn each_area(mut visit: impl FnMut(Area<'_>)) -> io::Result<()> {
    let maps = Descriptor::open(c"/proc/self/maps")?;
    let (mut chunk, mut line, mut len, mut offset) = ([0; 1024], [0; 128], 0, 0);
    loop {
        let count = maps.read_at(&mut chunk, offset)?;
        if count == 0 {
            return Ok(());
        }
        offset += count;
        for &byte in &chunk[..count] {
            if byte == b'\n' {
                Area::parse(&line[..std::mem::take(&mut len)]).map(&mut visit);
            } else if len < line.len() {
                line[len] = byte;
                len += 1;
            }
        }
    }
}

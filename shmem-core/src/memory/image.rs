//! Where the executable's globals and statics are.

use crate::os::host::fingerprint;
use crate::os::mapping::page_size;
use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::sync::OnceLock;

/// Whole pages of writable static data.
#[derive(Clone, Debug)]
pub struct Piece {
    pub addresses: Range<usize>,
    /// Where the part that starts as zero pages (`.bss`) begins.
    pub zero_from: usize,
    /// The piece's place when all are laid end to end. It is the same on every PE.
    pub offset: usize,
    pub protection: c_int,
}

pub struct Image {
    /// The largest comes first, and gets the fast path.
    pub pieces: Vec<Piece>,
    /// Every loaded segment. What is here but in no piece is constant.
    pub loaded: Vec<Range<usize>>,
    /// Equal on PEs that run the same executable.
    pub fingerprint: u64,
}

impl Image {
    pub fn get() -> &'static Self {
        static IMAGE: OnceLock<Image> = OnceLock::new();
        IMAGE.get_or_init(|| {
            let mut executable: (usize, Vec<libc::Elf64_Phdr>) = (0, Vec::new());
            // SAFETY: the callback gets the pointer that it expects.
            unsafe { libc::dl_iterate_phdr(Some(copy_first_object), (&raw mut executable).cast()) };
            Self::from_headers(executable.0, &executable.1)
        })
    }

    fn from_headers(bias: usize, headers: &[libc::Elf64_Phdr]) -> Self {
        let page = page_size();
        let span = |h: &libc::Elf64_Phdr| bias + h.p_vaddr as usize..bias + (h.p_vaddr + h.p_memsz) as usize;
        let of_type = |kind| headers.iter().filter(move |header| header.p_type == kind);
        let mut pieces = Vec::new();
        for header in of_type(libc::PT_LOAD).filter(|header| header.p_flags & libc::PF_W != 0) {
            let mut used = span(header);
            // The loader has made this part read-only, down to a page boundary.
            for relro in of_type(libc::PT_GNU_RELRO).map(span) {
                if relro.start <= used.start && used.start < relro.end {
                    used.start = relro.end;
                }
            }
            if !used.is_empty() {
                let execute = if header.p_flags & libc::PF_X != 0 { libc::PROT_EXEC } else { 0 };
                pieces.push(Piece {
                    addresses: used.start / page * page..used.end.next_multiple_of(page),
                    zero_from: (span(header).start + header.p_filesz as usize).next_multiple_of(page),
                    offset: 0,
                    protection: libc::PROT_READ | libc::PROT_WRITE | execute,
                });
            }
        }
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.addresses.len()));
        pieces.iter_mut().fold(0, |offset, piece| {
            piece.offset = offset;
            offset + piece.addresses.len()
        });
        let shape: Vec<_> = of_type(libc::PT_LOAD).map(|h| (h.p_vaddr, h.p_filesz, h.p_memsz)).collect();
        Self { pieces, loaded: of_type(libc::PT_LOAD).map(span).collect(), fingerprint: fingerprint(shape) }
    }

    /// The bytes in all pieces.
    pub fn size(&self) -> usize {
        self.pieces.iter().map(|piece| piece.addresses.len()).sum()
    }
}

/// The executable is the first object.
unsafe extern "C" fn copy_first_object(info: *mut libc::dl_phdr_info, _: usize, out: *mut c_void) -> c_int {
    // SAFETY: the loader passes a valid description, and `Image::get` passes this type as `out`.
    unsafe {
        let headers = std::slice::from_raw_parts((*info).dlpi_phdr, (*info).dlpi_phnum.into());
        *out.cast::<(usize, Vec<libc::Elf64_Phdr>)>() = ((*info).dlpi_addr as usize, headers.to_vec());
    }
    1
}

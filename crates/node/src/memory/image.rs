//! Where the executable's globals and statics are.

use oxshmem_base::os::host::fingerprint;
use oxshmem_base::os::loader::{Object, ProgramHeaders};
use std::{cmp::Reverse, ffi::c_int, ops::Range, sync::OnceLock};

/// A run of static data that may differ between PEs.
#[derive(Clone, Debug)]
pub struct Piece {
    pub addresses: Range<usize>,
    /// Where the part that starts as zero pages (`.bss`) begins.
    pub zero_from: usize,
    /// The piece's place when all are laid end to end. It is the same on every PE.
    pub offset: usize,
    pub protection: c_int,
}

/// The executable's segments. Nothing here allocates.
#[derive(Clone, Copy)]
pub struct Segments {
    pub headers: ProgramHeaders,
    pub page: usize,
}

impl Segments {
    fn new(headers: ProgramHeaders) -> Self {
        // SAFETY: `getauxval` has no preconditions.
        Self { headers, page: unsafe { libc::getauxval(libc::AT_PAGESZ) } as usize }
    }

    /// `None` if the executable is linked statically.
    pub fn of_dynamic_executable() -> Option<Self> {
        ProgramHeaders::of_dynamic_executable().map(Self::new)
    }

    /// The whole pages of writable data. The largest piece has offset 0.
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        let writable = self.headers.of_type(libc::PT_LOAD).filter(|header| header.p_flags & libc::PF_W != 0);
        let all = writable.filter_map(move |header| self.piece(header));
        let rank = |piece: &Piece| (Reverse(piece.addresses.len()), piece.addresses.start);
        all.clone().map(move |piece| {
            let earlier = all.clone().filter(|other| rank(other) < rank(&piece));
            Piece { offset: earlier.map(|other| other.addresses.len()).sum(), ..piece }
        })
    }

    fn piece(self, header: &libc::Elf64_Phdr) -> Option<Piece> {
        let (mut used, page) = (self.headers.span(header), self.page);
        let zero_from = (used.start + header.p_filesz as usize).next_multiple_of(page);
        // The loader has made this part read-only, down to a page boundary.
        for relro in self.headers.of_type(libc::PT_GNU_RELRO).map(|header| self.headers.span(header)) {
            if relro.contains(&used.start) {
                used.start = relro.end;
            }
        }
        let execute = if header.p_flags & libc::PF_X != 0 { libc::PROT_EXEC } else { 0 };
        (!used.is_empty()).then(|| Piece {
            addresses: used.start / page * page..used.end.next_multiple_of(page),
            zero_from,
            offset: 0,
            protection: libc::PROT_READ | libc::PROT_WRITE | execute,
        })
    }

    pub fn writable_bytes(self) -> usize {
        self.pieces().map(|piece| piece.addresses.len()).sum()
    }

    /// The constants into which the loader writes addresses. They lie after the writable pieces.
    fn relocated(self, text_too: bool) -> Vec<Piece> {
        let is_read_only = |flags| flags & (libc::PF_R | libc::PF_W) == libc::PF_R;
        let text =
            self.headers.of_type(libc::PT_LOAD).filter(|header| text_too && is_read_only(header.p_flags));
        let mut end = self.writable_bytes();
        let piece = |header| {
            let used = self.headers.span(header);
            let addresses = used.start / self.page * self.page..used.end;
            let offset = end;
            end += addresses.len().next_multiple_of(self.page);
            Piece { zero_from: addresses.end, addresses, offset, protection: libc::PROT_READ }
        };
        self.headers.of_type(libc::PT_GNU_RELRO).chain(text).map(piece).collect()
    }
}

pub struct Image {
    /// The writable data. The largest comes first, and gets the fast path.
    pub pieces: Vec<Piece>,
    /// Constants that may hold addresses, and so differ between PEs.
    pub relocated: Vec<Piece>,
    /// Every loaded segment. What is here but in no piece of either kind is equal on all PEs.
    pub loaded: Vec<Range<usize>>,
    /// Equal on PEs that run the same executable.
    pub fingerprint: u64,
}

impl Image {
    pub fn get() -> &'static Self {
        static IMAGE: OnceLock<Image> = OnceLock::new();
        IMAGE.get_or_init(|| {
            let (executable, headers) =
                Object::find_map(|it, headers| Some((it, headers))).expect("an executable");
            let segments = Segments::new(headers);
            let mut pieces: Vec<_> = segments.pieces().collect();
            pieces.sort_by_key(|piece| piece.offset);
            let loads = headers.of_type(libc::PT_LOAD);
            Self {
                pieces,
                relocated: segments.relocated(executable.has_text_relocations()),
                loaded: loads.clone().map(|header| headers.span(header)).collect(),
                fingerprint: fingerprint(
                    loads.map(|h| (h.p_vaddr, h.p_filesz, h.p_memsz)).collect::<Vec<_>>(),
                ),
            }
        })
    }

    pub fn all_pieces(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().chain(&self.relocated)
    }

    /// The bytes in all pieces of both kinds.
    pub fn size(&self) -> usize {
        self.all_pieces().last().map_or(0, |piece| piece.offset + piece.addresses.len())
    }
}

//! What the loaded objects ask of the dynamic loader, read from memory so that no file is opened.
//!
//! Only [`Object::all`] allocates, so the rest works before the C library's constructor has run.

use std::ffi::{CStr, c_char, c_int, c_void};

const DT_NULL: usize = 0;
const DT_NEEDED: usize = 1;
const DT_STRTAB: usize = 5;
const DT_SYMTAB: usize = 6;
const DT_TEXTREL: usize = 22;
const DT_FLAGS: usize = 30;
const DT_PREINIT_ARRAY: usize = 32;
const DF_TEXTREL: usize = 4;
/// The tags of a table of relocations and of its size: `DT_RELA`, `DT_JMPREL`.
const RELOCATIONS: [(usize, usize); 2] = [(7, 8), (23, 2)];

/// `Elf64_Rela`.
#[repr(C)]
struct Relocation {
    _offset: u64,
    info: u64,
    _addend: i64,
}

/// The public part of `struct link_map`.
#[repr(C)]
struct LinkMap {
    bias: usize,
    path: *const c_char,
    dynamic: *const [usize; 2],
    next: *const LinkMap,
}

/// The start of `struct r_debug`.
#[repr(C)]
struct Debug {
    _version: c_int,
    first: *const LinkMap,
}

unsafe extern "C" {
    static mut _r_debug: Debug;
}

/// Valid until the object is unloaded, which no program does while it starts this library.
#[derive(Clone, Copy)]
pub struct Object {
    /// Empty for the executable.
    pub path: &'static CStr,
    pub bias: usize,
    dynamic: &'static [[usize; 2]],
}

impl Object {
    /// # Safety
    /// These are the loader's values for an object. `dynamic` is null if it has no such section.
    unsafe fn new(bias: usize, path: *const c_char, dynamic: *const [usize; 2]) -> Self {
        // SAFETY: the path is a C string, and the section is mapped and ends with DT_NULL.
        unsafe {
            let len = (0..).take_while(|&at| !dynamic.is_null() && (*dynamic.add(at))[0] != DT_NULL).count();
            let dynamic = if len == 0 { &[] } else { std::slice::from_raw_parts(dynamic, len) };
            Self { path: CStr::from_ptr(path), bias, dynamic }
        }
    }

    /// Each object with its program headers, the executable first.
    pub fn all() -> Vec<(Self, &'static [libc::Elf64_Phdr])> {
        type List = Vec<(Object, &'static [libc::Elf64_Phdr])>;
        unsafe extern "C" fn note(info: *mut libc::dl_phdr_info, _: usize, list: *mut c_void) -> c_int {
            // SAFETY: the loader passes a valid description, and `list` is the vector below.
            unsafe {
                let (info, bias) = (&*info, (*info).dlpi_addr as usize);
                let headers = std::slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into());
                let dynamic = headers.iter().find(|header| header.p_type == libc::PT_DYNAMIC);
                let dynamic = dynamic.map_or(0, |header| bias.wrapping_add(header.p_vaddr as usize));
                (*list.cast::<List>()).push((Object::new(bias, info.dlpi_name, dynamic as _), headers));
            }
            0
        }
        let mut list = List::new();
        // SAFETY: `note` is given the type that it expects.
        unsafe { libc::dl_iterate_phdr(Some(note), (&raw mut list).cast()) };
        list
    }

    /// The objects, the executable first, without a call that a sanitizer would intercept. A program
    /// that is linked statically may have none.
    ///
    /// # Safety
    /// No object is being loaded or unloaded by another thread, as in a constructor.
    pub unsafe fn all_while_loading() -> impl Iterator<Item = Self> {
        // SAFETY: the loader keeps this list for debuggers, and the caller vouches that it does not change.
        unsafe {
            std::iter::successors(_r_debug.first.as_ref(), |entry| entry.next.as_ref())
                .map(|entry| Self::new(entry.bias, entry.path, entry.dynamic))
        }
    }

    fn value(self, tag: usize) -> Option<usize> {
        self.dynamic.iter().find(|entry| entry[0] == tag).map(|entry| entry[1])
    }

    /// The loader relocates these entries only where it can write to them.
    fn address<T>(self, tag: usize) -> Option<*const T> {
        self.value(tag).map(|value| (if value < self.bias { value + self.bias } else { value }) as *const T)
    }

    fn string(self, offset: usize) -> Option<&'static CStr> {
        // SAFETY: offsets come from the object's own tables, which the loader has used in the same way.
        self.address::<c_char>(DT_STRTAB).map(|strings| unsafe { CStr::from_ptr(strings.add(offset)) })
    }

    /// The names of the libraries that it was linked with.
    pub fn needed(self) -> impl Iterator<Item = &'static CStr> {
        self.dynamic
            .iter()
            .filter(|entry| entry[0] == DT_NEEDED)
            .filter_map(move |entry| self.string(entry[1]))
    }

    /// The symbols that the object uses and does not define.
    pub fn imports(self) -> impl Iterator<Item = &'static CStr> {
        let symbols = self.address::<libc::Elf64_Sym>(DT_SYMTAB);
        let tables = RELOCATIONS.iter().filter_map(move |&(table, size)| {
            let count = self.value(size)? / size_of::<Relocation>();
            // SAFETY: the dynamic section describes this mapped table.
            Some(unsafe { std::slice::from_raw_parts(self.address::<Relocation>(table)?, count) })
        });
        tables.flatten().filter_map(move |relocation| {
            let index = Some((relocation.info >> 32) as usize).filter(|&index| index != 0)?;
            // SAFETY: a relocation's index is inside the symbol table.
            let symbol = unsafe { &*symbols?.add(index) };
            (symbol.st_shndx == 0).then(|| self.string(symbol.st_name as usize))?
        })
    }

    pub fn imports_any(self, names: &[&CStr]) -> bool {
        self.imports().any(|name| names.contains(&name))
    }

    /// Whether it has functions that run before every library's constructor.
    pub fn has_preinit(self) -> bool {
        self.value(DT_PREINIT_ARRAY).is_some()
    }

    /// Whether the loader has written addresses into its read-only segments.
    pub fn has_text_relocations(self) -> bool {
        self.value(DT_TEXTREL).is_some() || self.value(DT_FLAGS).is_some_and(|flags| flags & DF_TEXTREL != 0)
    }
}

//! The loaded objects, read from memory so that no file is opened.
//!
//! The library's constructor runs before the C library's. It may use what neither allocates nor walks
//! with `dl_iterate_phdr`, which sanitizers intercept: all here but [`Object::all`] and [`Object::find_map`].

use crate::{bail, error::Result};
use std::ffi::{CStr, c_char, c_int, c_void};
use std::ops::Range;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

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
/// The kinds of relocation that store a function's plain address: `GLOB_DAT` and `JUMP_SLOT`.
const ADDRESS_SLOTS: &[u32] = if cfg!(target_arch = "x86_64") {
    &[6, 7]
} else if cfg!(target_arch = "aarch64") {
    &[1025, 1026]
} else {
    &[]
};

/// `Elf64_Rela`.
#[repr(C)]
struct Relocation {
    offset: u64,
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

/// Where an object's segments lie in memory.
#[derive(Clone, Copy)]
pub struct ProgramHeaders {
    bias: usize,
    all: &'static [libc::Elf64_Phdr],
}

impl ProgramHeaders {
    /// The bias is left at 0.
    fn of_executable() -> Self {
        // SAFETY: the kernel, or the loader when it is run by name, describes mapped headers there.
        let all = unsafe {
            let [first, count] = [libc::AT_PHDR, libc::AT_PHNUM].map(|entry| libc::getauxval(entry));
            std::slice::from_raw_parts(first as _, count as _)
        };
        Self { bias: 0, all }
    }

    /// `None` if the executable is linked statically.
    pub fn of_dynamic_executable() -> Option<Self> {
        let headers = Self::of_executable();
        let own = headers.of_type(libc::PT_INTERP).next().and(headers.of_type(libc::PT_PHDR).next())?;
        Some(Self { bias: headers.all.as_ptr() as usize - own.p_vaddr as usize, ..headers })
    }

    pub fn of_type(self, kind: u32) -> impl Iterator<Item = &'static libc::Elf64_Phdr> + Clone {
        self.all.iter().filter(move |header| header.p_type == kind)
    }

    pub fn span(self, header: &libc::Elf64_Phdr) -> Range<usize> {
        let start = self.bias.wrapping_add(header.p_vaddr as usize);
        start..start + header.p_memsz as usize
    }

    pub fn holds(self, address: usize) -> bool {
        self.of_type(libc::PT_LOAD).any(|header| self.span(header).contains(&address))
    }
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
        // SAFETY: a path is a C string, and the section is mapped and ends with DT_NULL.
        unsafe {
            let len = (0..).take_while(|&at| !dynamic.is_null() && (*dynamic.add(at))[0] != DT_NULL).count();
            let dynamic = if len == 0 { &[] } else { std::slice::from_raw_parts(dynamic, len) };
            Self { path: if path.is_null() { c"" } else { CStr::from_ptr(path) }, bias, dynamic }
        }
    }

    /// Visits each object, the executable first, while the loader keeps it loaded.
    pub fn find_map<R>(mut visit: impl FnMut(Self, ProgramHeaders) -> Option<R>) -> Option<R> {
        type Visit<'a> = &'a mut dyn FnMut(Object, ProgramHeaders) -> bool;
        unsafe extern "C" fn each(info: *mut libc::dl_phdr_info, _: usize, visit: *mut c_void) -> c_int {
            // SAFETY: the loader passes a valid description, and `visit` is the closure below.
            unsafe {
                let (info, bias) = (&*info, (*info).dlpi_addr as usize);
                let all = std::slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into());
                let headers = ProgramHeaders { bias, all };
                let dynamic = headers.of_type(libc::PT_DYNAMIC).next().map_or(0, |it| headers.span(it).start);
                (*visit.cast::<Visit>())(Object::new(bias, info.dlpi_name, dynamic as _), headers).into()
            }
        }
        let mut found = None;
        let mut stops: Visit = &mut |object, headers| {
            found = visit(object, headers);
            found.is_some()
        };
        // SAFETY: `each` is given the type that it expects.
        unsafe { libc::dl_iterate_phdr(Some(each), (&raw mut stops).cast()) };
        found
    }

    /// The executable comes first.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        Self::find_map(|object, _| {
            all.push(object);
            None::<()>
        });
        all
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
        self.import_relocations().map(|(name, _)| name)
    }

    fn import_relocations(self) -> impl Iterator<Item = (&'static CStr, &'static Relocation)> {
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
            (symbol.st_shndx == 0).then(|| Some((self.string(symbol.st_name as usize)?, relocation)))?
        })
    }

    /// Leads this object's calls of the named functions to others. Other objects' calls stay as they are.
    ///
    /// # Safety
    /// `headers` are the object's, and each replacement can stand for its function.
    pub unsafe fn redirect(self, headers: ProgramHeaders, replacements: &[(&CStr, *const ())]) {
        let page = super::mapping::page_size();
        for (name, relocation) in
            self.import_relocations().filter(|(_, it)| ADDRESS_SLOTS.contains(&(it.info as u32)))
        {
            let Some(&(_, replacement)) = replacements.iter().find(|(wanted, _)| *wanted == name) else {
                continue;
            };
            let slot = self.bias + relocation.offset as usize;
            // The loader protects the whole pages of that segment.
            let mut protected = headers.of_type(libc::PT_GNU_RELRO).map(|header| headers.span(header));
            let is_protected = protected.any(|span| (span.start..span.end / page * page).contains(&slot));
            // SAFETY: the slot holds a function's address, which callers load whole. Its page ends as it was.
            unsafe {
                let protect =
                    |access| !is_protected || libc::mprotect((slot / page * page) as _, page, access) == 0;
                let slot = AtomicPtr::from_ptr(slot as *mut *mut ());
                // Relaxed: either function will do for a call that is under way.
                if slot.load(Relaxed) != replacement.cast_mut() && protect(libc::PROT_READ | libc::PROT_WRITE)
                {
                    slot.store(replacement.cast_mut(), Relaxed);
                    protect(libc::PROT_READ);
                }
            }
        }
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

/// Fails in a `-static` program, where a loaded library would get a second C library and crash in it.
pub fn require_dynamic(library: &str) -> Result<()> {
    if ProgramHeaders::of_executable().of_type(libc::PT_INTERP).next().is_none() {
        bail!(
            "this job needs {library}, which a program linked with -static cannot load; \
             link without -static (libshmem.a can still be named)"
        );
    }
    Ok(())
}

//! What the loaded objects ask of the dynamic loader, read from memory so that no file is opened.

use std::ffi::{CStr, c_char, c_int, c_void};

const DT_NULL: usize = 0;
const DT_NEEDED: usize = 1;
const DT_STRTAB: usize = 5;
const DT_SYMTAB: usize = 6;
/// The tags of a table of relocations and of its size: `DT_RELA`, `DT_JMPREL`.
const RELOCATIONS: [(usize, usize); 2] = [(7, 8), (23, 2)];

/// `Elf64_Rela`.
#[repr(C)]
struct Relocation {
    _offset: u64,
    info: u64,
    _addend: i64,
}

/// Valid until the object is unloaded, which no program does while it starts this library.
pub struct Object {
    /// Empty for the executable.
    pub path: String,
    pub needed: Vec<String>,
    bias: usize,
    dynamic: Vec<[usize; 2]>,
}

impl Object {
    fn value(&self, tag: usize) -> Option<usize> {
        self.dynamic.iter().find(|entry| entry[0] == tag).map(|entry| entry[1])
    }

    /// The loader relocates these entries only where it can write to them.
    fn address<T>(&self, tag: usize) -> Option<*const T> {
        self.value(tag).map(|value| (if value < self.bias { value + self.bias } else { value }) as *const T)
    }

    fn string(&self, offset: usize) -> Option<&CStr> {
        // SAFETY: offsets come from the object's own tables, which the loader has used in the same way.
        self.address::<c_char>(DT_STRTAB).map(|strings| unsafe { CStr::from_ptr(strings.add(offset)) })
    }

    /// The symbols that the object uses and does not define.
    pub fn imports(&self) -> impl Iterator<Item = &CStr> {
        let tables = RELOCATIONS.iter().filter_map(|&(table, size)| {
            let count = self.value(size)? / size_of::<Relocation>();
            // SAFETY: the dynamic section describes this mapped table.
            Some(unsafe { std::slice::from_raw_parts(self.address::<Relocation>(table)?, count) })
        });
        tables.flatten().filter_map(|relocation| {
            let index = (relocation.info >> 32) as usize;
            // SAFETY: a relocation's index is inside the symbol table.
            let symbol = unsafe { &*self.address::<libc::Elf64_Sym>(DT_SYMTAB)?.add(index) };
            self.string(symbol.st_name as usize).filter(|_| symbol.st_shndx == 0)
        })
    }

    /// # Safety
    /// `info` is the loader's description of an object.
    unsafe fn read(info: &libc::dl_phdr_info) -> Option<Self> {
        let bias = info.dlpi_addr as usize;
        // SAFETY: the headers, the name and the dynamic section, which ends with DT_NULL, are mapped.
        let mut object = unsafe {
            let headers = std::slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into());
            let header = headers.iter().find(|header| header.p_type == libc::PT_DYNAMIC)?;
            let first = bias.wrapping_add(header.p_vaddr as usize) as *const [usize; 2];
            let dynamic = (0..).map(|at| *first.add(at)).take_while(|entry| entry[0] != DT_NULL).collect();
            let path = CStr::from_ptr(info.dlpi_name).to_string_lossy().into_owned();
            Self { path, needed: Vec::new(), bias, dynamic }
        };
        let needed = object.dynamic.iter().filter(|entry| entry[0] == DT_NEEDED);
        object.needed =
            needed.filter_map(|entry| Some(object.string(entry[1])?.to_string_lossy().into())).collect();
        Some(object)
    }
}

pub fn loaded_objects() -> Vec<Object> {
    unsafe extern "C" fn note(info: *mut libc::dl_phdr_info, _: usize, objects: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid description, and `objects` is the vector below.
        unsafe { (*objects.cast::<Vec<Object>>()).extend(Object::read(&*info)) };
        0
    }
    let mut objects = Vec::<Object>::new();
    // SAFETY: `note` is given the type that it expects.
    unsafe { libc::dl_iterate_phdr(Some(note), (&raw mut objects).cast()) };
    objects
}

/// The path of the object that a call to `symbol` would reach.
pub fn provider(symbol: &CStr) -> Option<String> {
    // SAFETY: all zero is a valid `Dl_info`, and after a success its name is a C string.
    unsafe {
        let mut found: libc::Dl_info = std::mem::zeroed();
        (libc::dladdr(libc::dlsym(libc::RTLD_DEFAULT, symbol.as_ptr()), &mut found) != 0)
            .then(|| CStr::from_ptr(found.dli_fname).to_string_lossy().into_owned())
    }
}

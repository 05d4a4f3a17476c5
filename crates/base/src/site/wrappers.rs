//! Looks through the procedures of the Fortran module, which stand between a program's line and its call.
//!
//! Their symbols tell them apart, so they need no debug information. The unwinder finds the way through
//! their frames once for each site. Later calls follow that way, after checking it.

use super::{Elf, Origin, Site, read_elf};
use crate::os::locked;
use object::{Object, ObjectSymbol, SymbolKind};
use std::collections::BTreeMap;
use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, RwLock};

const WORD: usize = size_of::<usize>();
const MOST_FRAMES: usize = 64;

/// Sites that are known to be the program's own. Relaxed: each entry stands alone.
static OWN: [AtomicUsize; 1021] = [const { AtomicUsize::new(0) }; _];
/// By site. A site of the program's own has an empty way.
static WAYS: RwLock<BTreeMap<usize, Way>> = RwLock::new(BTreeMap::new());
/// The code of each module's wrappers.
static WRAPPERS: Mutex<BTreeMap<PathBuf, Vec<Range<u64>>>> = Mutex::new(BTreeMap::new());

/// Whether Fortran has passed an array. Relaxed: it only spares other programs a search.
pub static IS_IN_USE: AtomicBool = AtomicBool::new(false);

/// Return addresses, each with its distance up the stack. The last leads into the program.
type Way = Vec<(usize, usize)>;

impl Site {
    /// The program's own site, for the return address of a call that is still under way on this thread.
    #[inline(always)]
    pub fn past_wrappers(self) -> Self {
        if OWN[self.id() % OWN.len()].load(Relaxed) == self.id() { self } else { look_up(self) }
    }
}

#[inline(never)]
fn look_up(site: Site) -> Site {
    let anchor = 0usize;
    let anchor = std::hint::black_box(&raw const anchor).expose_provenance();
    let known = WAYS.read().ok().and_then(|ways| follow(ways.get(&site.id())?, site, anchor));
    known.unwrap_or_else(|| {
        let way = if is_in_wrapper(site) { find_way(site, anchor).unwrap_or_default() } else { Way::new() };
        let found = follow(&way, site, anchor).unwrap_or(site);
        _ = WAYS.write().map(|mut ways| ways.insert(site.id(), way));
        found
    })
}

/// `None` if the stack no longer looks as it did.
fn follow(way: &Way, site: Site, anchor: usize) -> Option<Site> {
    let Some(((_, last), inner)) = way.split_last() else {
        OWN[site.id() % OWN.len()].store(site.id(), Relaxed);
        return Some(site);
    };
    // SAFETY: the distances were measured for this site, in frames that are on the stack again now.
    let at = |distance| unsafe { read_stack(anchor + distance) };
    inner.iter().all(|&(address, distance)| at(distance) == address).then(|| Site::return_address(at(*last)))
}

/// # Safety
/// `address` is a word of this thread's stack, in the frame of one of the caller's callers.
unsafe fn read_stack(address: usize) -> usize {
    // SAFETY: the caller vouches for the word.
    unsafe { std::ptr::with_exposed_provenance::<usize>(address).read_volatile() }
}

fn find_way(site: Site, anchor: usize) -> Option<Way> {
    let frames = stack();
    let mut way = Way::new();
    for frame in frames.iter().skip_while(|frame| frame.site != site) {
        let mut below = (anchor..frame.bottom).step_by(WORD).rev();
        // SAFETY: these words lie between two live frames.
        let slot = below.find(|&slot| unsafe { read_stack(slot) } == frame.site.id())?;
        way.push((frame.site.id(), slot - anchor));
        if !is_in_wrapper(frame.site) {
            return Some(way);
        }
    }
    None
}

/// The program's site, if this thread is inside a wrapper. It is slow.
pub fn site_of_wrapped_call() -> Option<Site> {
    let sites = IS_IN_USE.load(Relaxed).then(stack)?.into_iter().map(|frame| frame.site);
    sites.skip_while(|&site| !is_in_wrapper(site)).find(|&site| !is_in_wrapper(site))
}

pub struct Frame {
    pub site: Site,
    /// The stack pointer at its call.
    bottom: usize,
}

/// This thread's innermost frames.
pub fn stack() -> Vec<Frame> {
    type Visitor = unsafe extern "C" fn(*mut c_void, *mut c_void) -> c_int;
    unsafe extern "C" {
        fn _Unwind_Backtrace(visit: Visitor, frames: *mut c_void) -> c_int;
        fn _Unwind_GetIP(context: *mut c_void) -> usize;
        fn _Unwind_GetCFA(context: *mut c_void) -> usize;
    }
    unsafe extern "C" fn visit(context: *mut c_void, frames: *mut c_void) -> c_int {
        // SAFETY: the unwinder passes its context, and the vector that it was given.
        let (frames, site, bottom) =
            unsafe { (&mut *frames.cast::<Vec<Frame>>(), _Unwind_GetIP(context), _Unwind_GetCFA(context)) };
        frames.push(Frame { site: Site::return_address(site), bottom });
        // Any code but 0 ends the walk.
        (frames.len() == MOST_FRAMES).into()
    }
    let mut frames = Vec::<Frame>::new();
    // SAFETY: the visitor gets the pointer that it expects.
    unsafe { _Unwind_Backtrace(visit, (&raw mut frames).cast()) };
    frames
}

pub fn is_in_wrapper(site: Site) -> bool {
    let Origin::Code { module, address } = site.origin() else { return false };
    let mut modules = locked(&WRAPPERS);
    let wrappers = modules
        .entry(module)
        .or_insert_with_key(|module| read_elf(module, read_wrappers).unwrap_or_default());
    wrappers.iter().any(|code| code.contains(&address.wrapping_sub(1)))
}

fn read_wrappers(file: Elf<'_>) -> Option<Vec<Range<u64>>> {
    // How gfortran, Flang and Intel's compilers name a procedure of the module `shmem`, and how the library
    // names those that it has itself.
    const PREFIXES: [&str; 4] = ["__shmem_MOD_", "_QMshmemP", "shmem_mp_", "oxshmem_fortran_"];
    // One read for each table, where a symbol's own `name` would make one for each symbol.
    let names = |table| object::ObjectSection::data(&file.section_by_name(table)?).ok();
    let mut wrappers = Vec::new();
    for (symbols, table) in [(file.symbols(), ".strtab"), (file.dynamic_symbols(), ".dynstr")] {
        let mut names = names(table).unwrap_or_default().split(|&byte| byte == 0);
        if names.any(|name| PREFIXES.iter().any(|prefix| name.starts_with(prefix.as_bytes()))) {
            let functions = symbols.filter(|symbol| symbol.kind() == SymbolKind::Text);
            let own = functions
                .filter(|it| it.name().is_ok_and(|name| PREFIXES.iter().any(|p| name.starts_with(p))));
            wrappers.extend(own.map(|symbol| symbol.address()..symbol.address() + symbol.size()));
        }
    }
    Some(wrappers)
}

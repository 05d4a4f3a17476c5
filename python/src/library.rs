//! The routines of `libshmem.so.1`, each looked up at its first use. Handles and addresses are `usize`.

use crate::element::Element;
use pyo3::{exceptions::PyTypeError, prelude::*};
use std::ffi::{CStr, CString, c_char, c_int, c_long};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{cell::Cell, sync::Mutex, sync::MutexGuard};

pub const DEFAULT_CONTEXT: usize = 1;
pub const TEAM_WORLD: usize = 2;
pub const TEAM_SHARED: usize = 3;

// Relaxed, here and below: these are set under the GIL, and a symbol's address publishes nothing.
static HANDLE: AtomicUsize = AtomicUsize::new(0);
/// Whether the checker or the profiler is on.
pub static WANTS_SITES: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// The `file:line` of the Python call that is under way, if a tool wants it.
    pub static SITE: Cell<usize> = const { Cell::new(0) };
}

/// A panic aborts, so no mutex is ever poisoned.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("a panic aborts")
}

/// False unless the library behind `dlopen`'s `handle` has all that this crate calls.
///
/// # Safety
/// The handle is never closed.
pub unsafe fn adopt(handle: usize) -> bool {
    HANDLE.store(handle, Relaxed);
    find(c"oxshmem_binding_attach_v1") != 0
}

fn find(name: &CStr) -> usize {
    // SAFETY: the handle is open.
    unsafe { libc::dlsym(HANDLE.load(Relaxed) as _, name.as_ptr()) as usize }
}

#[cold]
fn resolve(name: &str, slot: &AtomicUsize) -> usize {
    let address = find(&CString::new(name).expect("it is an identifier"));
    assert!(address != 0, "libshmem.so.1 lacks {name}");
    slot.store(address, Relaxed);
    address
}

/// The library forgets a site once a routine has used it.
#[inline(always)]
pub fn pass_site() {
    if WANTS_SITES.load(Relaxed) {
        // SAFETY: the site is null or interned.
        unsafe { oxshmem_binding_site_v1(SITE.get()) }
    }
}

macro_rules! routines {
    ($before:block $(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)+) => {$(
        /// # Safety
        /// As for the C routine.
        #[inline(always)]
        #[allow(clippy::too_many_arguments)]
        pub unsafe fn $name($($argument: $type),*) $(-> $result)? {
            static ADDRESS: AtomicUsize = AtomicUsize::new(0);
            let address = match ADDRESS.load(Relaxed) {
                0 => resolve(stringify!($name), &ADDRESS),
                known => known,
            };
            $before
            // SAFETY: this is the routine's prototype, and the caller vouches for the arguments.
            unsafe { std::mem::transmute::<usize, unsafe extern "C" fn($($type),*) $(-> $result)?>(address)($($argument),*) }
        }
    )+};
}

#[repr(C)]
pub struct Hooks {
    pub locate: extern "C" fn() -> usize,
    pub interrupt: extern "C" fn(bool) -> bool,
}

/// `shmemx_init_attr_t`
#[repr(C)]
pub struct InitAttributes {
    pub my_pe: c_int,
    pub n_pes: c_int,
    pub allgather: unsafe extern "C" fn(*const u8, *mut u8, usize, usize) -> c_int,
    pub context: usize,
}

routines! {
    {}
    fn oxshmem_binding_attach_v1(hooks: &Hooks) -> bool;
    fn oxshmem_binding_site_v1(site: usize);
    fn oxshmem_binding_exit_v1(status: c_int);
}

routines! {
    { pass_site() }
    fn shmem_init_thread(level: c_int, provided: &mut c_int) -> c_int;
    fn shmemx_init_attr(attributes: &InitAttributes, level: c_int, provided: &mut c_int) -> c_int;
    fn shmem_global_exit(status: c_int) -> !;
    fn shmemx_region_begin(name: *const c_char);
    fn shmemx_region_begin_collective(name: *const c_char, team: usize);
    fn shmemx_region_end(name: *const c_char);

    fn shmem_team_my_pe(team: usize) -> c_int;
    fn shmem_team_n_pes(team: usize) -> c_int;
    fn shmem_team_translate_pe(from: usize, pe: c_int, to: usize) -> c_int;
    fn shmemx_team_from_list(parent: usize, pes: *const c_int, size: c_int, config: usize, mask: c_long, team: &mut usize) -> c_int;
    fn shmem_team_destroy(team: usize);
    fn shmem_ctx_create(options: c_long, context: &mut usize) -> c_int;

    fn shmem_calloc(count: usize, size: usize) -> usize;
    fn shmem_free(block: usize);
    fn shmemx_team_calloc(team: usize, count: usize, size: usize) -> usize;
    fn shmemx_team_free(team: usize, block: usize);
    fn shmem_addr_accessible(address: usize, pe: c_int) -> c_int;
    fn shmem_ptr(address: usize, pe: c_int) -> usize;

    fn shmemx_device_count() -> c_int;
    fn shmemx_device_init(device: c_int);
    fn shmemx_device_id() -> c_int;
    fn shmemx_device_driver() -> *const c_char;
    fn shmemx_device_calloc(count: usize, size: usize) -> usize;
    fn shmemx_device_free(block: usize);

    fn shmem_ctx_putmem(context: usize, dest: usize, source: usize, len: usize, pe: c_int);
    fn shmem_ctx_getmem(context: usize, dest: usize, source: usize, len: usize, pe: c_int);
    fn shmemx_ctx_putmem_nb(context: usize, dest: usize, source: usize, len: usize, pe: c_int, request: &mut usize);
    fn shmemx_ctx_getmem_nb(context: usize, dest: usize, source: usize, len: usize, pe: c_int, request: &mut usize);
    fn shmemx_ctx_putmem_nd(context: usize, dest: usize, source: usize, dst: *const isize, sst: *const isize, counts: *const isize, rank: c_int, pe: c_int);
    fn shmemx_ctx_getmem_nd(context: usize, dest: usize, source: usize, dst: *const isize, sst: *const isize, counts: *const isize, rank: c_int, pe: c_int);
    fn shmemx_ctx_putmem_nd_nb(context: usize, dest: usize, source: usize, dst: *const isize, sst: *const isize, counts: *const isize, rank: c_int, pe: c_int, request: &mut usize);
    fn shmemx_ctx_getmem_nd_nb(context: usize, dest: usize, source: usize, dst: *const isize, sst: *const isize, counts: *const isize, rank: c_int, pe: c_int, request: &mut usize);
    fn shmem_ctx_putmem_signal(context: usize, dest: usize, source: usize, len: usize, word: usize, value: u64, op: c_int, pe: c_int);
    fn shmemx_ctx_gathermem(context: usize, dest: usize, sources: *const usize, pes: *const c_int, size: usize, count: usize);
    fn shmem_ctx_fence(context: usize);
    fn shmem_ctx_quiet(context: usize);
    fn shmemx_req_test(request: &mut usize) -> c_int;
    fn shmemx_req_wait(request: &mut usize) -> c_int;
    fn shmem_set_lock(lock: usize);
    fn shmem_test_lock(lock: usize) -> c_int;
    fn shmem_clear_lock(lock: usize);

    fn shmem_barrier_all();
    fn shmemx_barrier_all_nb(request: &mut usize);
    fn shmem_team_sync(team: usize) -> c_int;
    fn shmemx_team_sync_nb(team: usize, request: &mut usize) -> c_int;
    fn shmem_uint64_and_reduce(team: usize, dest: usize, source: usize, count: usize) -> c_int;
    fn shmem_broadcastmem(team: usize, dest: usize, source: usize, len: usize, root: c_int) -> c_int;
    fn shmem_collectmem(team: usize, dest: usize, source: usize, len: usize) -> c_int;
    fn shmem_fcollectmem(team: usize, dest: usize, source: usize, len: usize) -> c_int;
    fn shmem_alltoallmem(team: usize, dest: usize, source: usize, len: usize) -> c_int;
    fn shmemx_alltoallvmem(team: usize, dest: usize, dest_offsets: *const usize, dest_sizes: *mut usize, source: usize, offsets: *const usize, sizes: *const usize) -> c_int;
    fn shmemx_broadcastmem_nb(team: usize, dest: usize, source: usize, len: usize, root: c_int, request: &mut usize) -> c_int;
    fn shmemx_fcollectmem_nb(team: usize, dest: usize, source: usize, len: usize, request: &mut usize) -> c_int;
    fn shmemx_alltoallmem_nb(team: usize, dest: usize, source: usize, len: usize, request: &mut usize) -> c_int;

    fn shmemx_mailbox_create(team: usize, size: usize, options: c_long, mailbox: &mut usize) -> c_int;
    fn shmemx_mailbox_push(mailbox: usize, item: usize, size: usize, pe: c_int) -> c_int;
    fn shmemx_mailbox_pull(mailbox: usize, items: &mut *const u8, sender: &mut c_int) -> isize;
    fn shmemx_mailbox_done(mailbox: usize);
    fn shmemx_mailbox_destroy(mailbox: usize);

    fn shmemx_stream_create(kind: c_int, stream: &mut usize);
    fn shmemx_stream_destroy(stream: usize);
    fn shmemx_stream_synchronize(stream: usize);
    fn shmemx_stream_query(stream: usize) -> c_int;
    fn shmemx_stream_drain(stream: usize) -> c_int;
    fn shmemx_call_on_stream(callback: unsafe extern "C" fn(usize), argument: usize, stream: usize);
    fn shmemx_putmem_on_stream(dest: usize, source: usize, len: usize, pe: c_int, stream: usize);
    fn shmemx_getmem_on_stream(dest: usize, source: usize, len: usize, pe: c_int, stream: usize);
    fn shmemx_ibputmem_on_stream(dest: usize, source: usize, dst: isize, sst: isize, block: isize, count: isize, pe: c_int, stream: usize);
    fn shmemx_ibgetmem_on_stream(dest: usize, source: usize, dst: isize, sst: isize, block: isize, count: isize, pe: c_int, stream: usize);
    fn shmemx_signal_op_on_stream(word: usize, value: u64, op: c_int, pe: c_int, stream: usize);
    fn shmemx_signal_wait_until_on_stream(word: usize, comparison: c_int, value: u64, stream: usize);
    fn shmemx_quiet_on_stream(stream: usize);
    fn shmemx_barrier_on_stream(team: usize, stream: usize) -> c_int;
    fn shmemx_broadcastmem_on_stream(team: usize, dest: usize, source: usize, len: usize, root: c_int, stream: usize) -> c_int;
    fn shmemx_fcollectmem_on_stream(team: usize, dest: usize, source: usize, len: usize, stream: usize) -> c_int;
    fn shmemx_alltoallmem_on_stream(team: usize, dest: usize, source: usize, len: usize, stream: usize) -> c_int;
    fn shmemx_reduce_on_stream(team: usize, dest: usize, source: usize, count: usize, kind: c_int, op: c_int, stream: usize) -> c_int;
}

/// The routines whose names differ only in a type. An operation takes the types that the library has a routine for.
pub struct Family {
    /// What follows `shmem_` or `shmemx_`, with `T` for the type's name.
    pattern: &'static str,
    addresses: [AtomicUsize; Element::NAMED],
}

impl Family {
    pub const fn new(pattern: &'static str) -> Self {
        Self { pattern, addresses: [const { AtomicUsize::new(0) }; Element::NAMED] }
    }

    /// `what` names the operation in the error.
    #[inline]
    pub fn routine(&self, what: &str, element: Element) -> PyResult<usize> {
        match element.index().map(|index| self.addresses[index].load(Relaxed)) {
            None | Some(0) => self.resolve(what, element),
            Some(known) => Ok(known),
        }
    }

    #[cold]
    fn resolve(&self, what: &str, element: Element) -> PyResult<usize> {
        let names = element.c_names().iter().map(|name| self.pattern.replace('T', name));
        let symbols = names.flat_map(|name| [format!("shmem_{name}"), format!("shmemx_{name}")]);
        let found =
            symbols.filter_map(|name| CString::new(name).ok()).map(|name| find(&name)).find(|&at| at != 0);
        let (address, index) = found
            .zip(element.index())
            .ok_or_else(|| PyTypeError::new_err(format!("{what} does not take elements of {element}")))?;
        self.addresses[index].store(address, Relaxed);
        Ok(address)
    }
}

/// Calls a routine of a [`Family`], whose prototype is that of the arguments. It needs an `unsafe` block.
macro_rules! call_typed {
    ($address:expr, ($($argument:expr => $type:ty),*) $(-> $result:ty)?) => {{
        $crate::library::pass_site();
        std::mem::transmute::<usize, unsafe extern "C" fn($($type),*) $(-> $result)?>($address)($($argument),*)
    }};
}
pub(crate) use call_typed;

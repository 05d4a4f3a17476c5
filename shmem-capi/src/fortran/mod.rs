//! The array arguments of the Fortran module: their lengths are checked, and their gaps dealt with.
//!
//! A Fortran call arrives in entries.c, which `api/fortran_arrays.py` writes. It asks here for the address
//! of each array, and then calls the C routine. entries.h declares what it uses of this file.

mod descriptor;
mod section;

use crate::handles::team::TeamHandle;
use descriptor::Descriptor;
use oxshmem_base::site::Site;
use oxshmem_engine::runtime;
use oxshmem_node::operands::Strided;
use section::{MOST_AXES, Piece, Section};
use std::ffi::{CStr, c_char, c_int};
use std::fmt::Display;

/// What a routine does with an array, which decides what becomes of one with gaps.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
#[expect(dead_code, reason = "C makes them")]
enum Use {
    /// It moves as an N-dimensional transfer.
    Moved,
    /// A packed copy stands in.
    Read,
    /// A packed copy stands in, and is unpacked at the end.
    Written,
    /// It is refused, since a copy would not be symmetric.
    Symmetric,
    /// It is refused, since the routine uses it after it has returned.
    Kept,
}

/// In place of a number of bytes: strides lead to before the first element.
const BEFORE_FIRST: usize = usize::MAX - 1;

struct Packed {
    section: Section,
    len: usize,
    is_written: bool,
    /// Aligned for any element.
    words: Vec<u128>,
    next: Option<Box<Packed>>,
}

/// One call from Fortran.
#[repr(C)]
struct Call {
    name: *const c_char,
    return_address: usize,
    packed: Option<Box<Packed>>,
    /// An array that is [`Use::Moved`] has gaps.
    has_gaps: bool,
}

/// # Safety
/// `text` is a C string that outlives the result.
unsafe fn string<'a>(text: *const c_char) -> &'a str {
    // SAFETY: the caller vouches for it.
    unsafe { CStr::from_ptr(text) }.to_str().unwrap_or("?")
}

/// Ends the job with a message that has the program's line.
#[cold]
fn fail(name: &str, return_address: usize, cause: impl Display) -> ! {
    let place = Site::return_address(return_address).past_wrappers().describe(name);
    let has_line = place.rsplit_once(':').is_some_and(|(_, line)| line.parse::<u32>().is_ok());
    let advice = if has_line { "" } else { " (compile with -g to see the file and line)" };
    runtime::fail(&format!("{name} at {place}{advice}"), &cause)
}

impl Call {
    fn refuse(&self, cause: impl Display) -> ! {
        // SAFETY: entries.c gives a literal.
        fail(unsafe { string(self.name) }, self.return_address, cause)
    }

    #[cold]
    fn refuse_length(&self, role: &str, element: usize, size: usize, needed: usize) -> ! {
        if needed == BEFORE_FIRST {
            self.refuse(format_args!(
                "a negative stride leads to before the start of {role}; pass the element to start at"
            ));
        }
        if needed > isize::MAX as usize {
            self.refuse(format_args!("a count or a stride for {role} is negative or too large; check them"));
        }
        let (unit, word) =
            if needed.checked_rem(element) == Some(0) { (element, "elements") } else { (1, "bytes") };
        self.refuse(format_args!(
            "{role} is too short: the call needs {} {word}, and it has {}; lower the count, or pass a longer array",
            needed / unit,
            size / unit
        ))
    }

    /// # Safety
    /// The section has `len` bytes, and outlives the call.
    unsafe fn pack(&mut self, role: &str, section: Section, len: usize, is_written: bool) -> *mut u8 {
        if is_on_device(role, section.first) {
            self.refuse(format_args!(
                "{role} is a section with gaps in device memory, which cannot be packed; \
                 copy it into a contiguous array"
            ));
        }
        let (mut words, count) = (Vec::<u128>::new(), len.div_ceil(size_of::<u128>()));
        if words.try_reserve_exact(count).is_err() {
            self.refuse(format_args!(
                "no memory for a packed copy of {role}, of {len} bytes; pass less at a time"
            ));
        }
        let copy = words.as_mut_ptr().cast::<u8>();
        // SAFETY: the runs lie in the section, and the copy is new and has room for them.
        section
            .each_run(len, |run, offset, len| unsafe { copy.add(offset).copy_from_nonoverlapping(run, len) });
        self.packed = Some(Box::new(Packed { section, len, is_written, words, next: self.packed.take() }));
        copy
    }
}

fn is_on_device(role: &str, address: *mut u8) -> bool {
    // SAFETY: the standard forbids a finalize while another call is under way.
    let Some(job) = unsafe { runtime::current() }.map(|runtime| &runtime.job) else { return false };
    let place = job.device.get().map(|it| it.classify(&job.memory, role, address, Strided::single(1), 0));
    matches!(place, Some(Ok(place)) if place.is_on_device())
}

/// The address to give the C routine, which needs `needed` bytes, or more if `may_need_more`.
///
/// # Safety
/// `array` is a descriptor or absent, and outlives the call. `role` is a C string.
#[unsafe(no_mangle)]
unsafe extern "C" fn oxshmem_arrays_take(
    call: &mut Call,
    array: Descriptor,
    role: *const c_char,
    usage: Use,
    needed: usize,
    may_need_more: bool,
) -> *mut u8 {
    if array.is_absent() {
        return std::ptr::null_mut();
    }
    // SAFETY: the caller vouches for both.
    let (section, role) = (unsafe { array.section() }, || unsafe { string(role) });
    let Some(size) = section.size else { return section.first };
    if needed > size {
        call.refuse_length(role(), section.element, size, needed);
    }
    let len = if may_need_more { size } else { needed };
    if !section.has_gaps_within(len) {
        return section.first;
    }
    match usage {
        Use::Moved => {
            call.has_gaps = true;
            section.first
        }
        // SAFETY: `len` is at most its size.
        Use::Read | Use::Written => unsafe { call.pack(role(), section, len, usage == Use::Written) },
        Use::Symmetric => call.refuse(format_args!(
            "{} is an array section with gaps, and a packed copy would not be symmetric; \
             pass a contiguous array, or give the section to shmem_put or shmem_get",
            role()
        )),
        Use::Kept => call.refuse(format_args!(
            "{} is an array section with gaps, and is still in use when the call returns; \
             copy it into a contiguous array that lasts until the operation is complete",
            role()
        )),
    }
}

/// Unpacks and frees the call's copies.
#[unsafe(no_mangle)]
extern "C" fn oxshmem_arrays_unpack(call: &mut Call) {
    while let Some(packed) = call.packed.take() {
        let Packed { section, len, is_written, words, next } = *packed;
        if is_written {
            let copy = words.as_ptr().cast::<u8>();
            // SAFETY: these are the runs that `pack` read, and the call's arguments are still there.
            section.each_run(len, |run, offset, len| unsafe {
                run.copy_from_nonoverlapping(copy.add(offset), len)
            });
        }
        call.packed = next;
    }
}

/// # Safety
/// [`oxshmem_arrays_take`] has accepted both arrays for `len` bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn oxshmem_arrays_next_piece(
    piece: &mut Piece,
    dest: Descriptor,
    source: Descriptor,
    len: usize,
    unit: usize,
) -> bool {
    // SAFETY: the caller vouches for them.
    let (dest, source) = unsafe { (dest.section(), source.section()) };
    piece.advance(&dest, &source, len, unit)
}

/// The bytes that one side of an N-dimensional transfer spans. 0 leaves a bad `ndims` to the routine.
///
/// # Safety
/// Both arrays have `ndims` elements.
#[unsafe(no_mangle)]
unsafe extern "C" fn oxshmem_arrays_grid_span(
    strides: *const isize,
    counts: *const usize,
    ndims: c_int,
    unit: usize,
) -> usize {
    let (mut last, mut goes_back) = (0usize, false);
    let Ok(ndims @ 0..=MOST_AXES) = usize::try_from(ndims) else { return 0 };
    for index in 0..ndims {
        // SAFETY: the caller vouches for the elements.
        let (stride, count) = unsafe { (*strides.add(index), *counts.add(index)) };
        let Some(steps) = count.checked_sub(1) else { return 0 };
        goes_back |= stride < 0 && steps > 0;
        last = last.saturating_add(steps.saturating_mul(stride.unsigned_abs()));
    }
    if goes_back { BEFORE_FIRST } else { last.saturating_add(1).saturating_mul(unit) }
}

/// What `ask` says of a team, unknown to the tools. `None` leaves a bad team to the routine.
fn of_team<T>(team: TeamHandle, ask: impl FnOnce(&oxshmem_engine::collective::Group) -> T) -> Option<T> {
    // SAFETY: the standard forbids a finalize while another call is under way.
    let runtime = unsafe { runtime::current() }?;
    Some(ask(team.resolve_valid(runtime).ok()??.group()))
}

#[unsafe(no_mangle)]
extern "C" fn oxshmem_arrays_members(team: TeamHandle) -> usize {
    of_team(team, |group| group.size()).unwrap_or(0)
}

#[unsafe(no_mangle)]
extern "C" fn oxshmem_arrays_is_root(team: TeamHandle, root: c_int) -> bool {
    of_team(team, |group| group.rank()) == Some(root as usize)
}

/// Holds the team's collects into `address` to the length of `array`. A null `address` ends that.
///
/// # Safety
/// `array` is a descriptor.
#[unsafe(no_mangle)]
unsafe extern "C" fn oxshmem_arrays_limit_collect(
    call: &Call,
    team: TeamHandle,
    array: Descriptor,
    address: *mut u8,
) {
    // SAFETY: the caller vouches for it.
    if let Some(size) = unsafe { array.section() }.size {
        of_team(team, |group| group.limit_collect(address, size, call.return_address));
    }
}

#[unsafe(no_mangle)]
extern "C" fn oxshmem_arrays_type_size(kind: c_int) -> usize {
    crate::type_codes::size(kind).unwrap_or(0)
}

/// # Safety
/// Both are C strings.
#[unsafe(no_mangle)]
unsafe extern "C" fn oxshmem_arrays_fail(
    name: *const c_char,
    cause: *const c_char,
    return_address: usize,
) -> ! {
    // SAFETY: the caller vouches for them.
    unsafe { fail(string(name), return_address, string(cause)) }
}

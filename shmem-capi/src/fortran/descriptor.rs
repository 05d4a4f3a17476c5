//! Reads `CFI_cdesc_t`, the form in which Fortran passes an array to C.
//!
//! The standard fixes only its first three members, and that the dimensions come last. So the compiled
//! module shows the library two arrays of known shapes, from which it learns where the rest lie.

use super::section::{Axis, Section};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const WORD: usize = size_of::<usize>();
/// Past the address, the element's size and the version.
const FIXED: usize = 2 * WORD + size_of::<i32>();
/// No compiler's descriptor has this many bytes before its dimensions.
const LONGEST_HEAD: usize = 256;

/// Offsets in a descriptor. `extent` and `stride` are those of the first dimension.
#[derive(Clone, Copy, PartialEq)]
struct Layout {
    rank: usize,
    extent: usize,
    stride: usize,
    next_dimension: usize,
}

/// That of gfortran and Flang, and `struct array` in entries.h.
const COMMON: Layout = Layout { rank: FIXED, extent: 4 * WORD, stride: 5 * WORD, next_dimension: 3 * WORD };

static LAYOUT: OnceLock<Layout> = OnceLock::new();

/// Opens the fast path of entries.h. Relaxed: that path reads nothing else that is written here.
#[unsafe(export_name = "oxshmem_arrays_are_common")]
static IS_COMMON: AtomicBool = AtomicBool::new(false);

unsafe extern "C" {
    /// Has the module call [`oxshmem_fortran_learn_arrays`], if it is linked.
    safe fn oxshmem_arrays_ask_module();
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Descriptor(*const u8);

impl Descriptor {
    /// An optional argument that was left out.
    pub fn is_absent(self) -> bool {
        self.0.is_null()
    }

    /// # Safety
    /// The descriptor has a `T` there.
    unsafe fn at<T>(self, offset: usize) -> T {
        // SAFETY: the caller vouches for it.
        unsafe { self.0.add(offset).cast::<T>().read() }
    }

    /// # Safety
    /// It is a descriptor, and is not absent.
    pub unsafe fn section(self) -> Section {
        let layout = LAYOUT.get().unwrap_or_else(learn);
        // SAFETY: the members are where the layout says, and there are `rank` dimensions.
        unsafe {
            let axes = (0..usize::from(self.at::<u8>(layout.rank))).map(|index| Axis {
                extent: self.at(layout.extent + index * layout.next_dimension),
                stride: self.at(layout.stride + index * layout.next_dimension),
            });
            Section::new(self.at(0), self.at(WORD), axes)
        }
    }
}

#[cold]
fn learn<'a>() -> &'a Layout {
    oxshmem_base::site::wrappers::IS_IN_USE.store(true, Relaxed);
    oxshmem_arrays_ask_module();
    let layout = LAYOUT.get_or_init(|| COMMON);
    IS_COMMON.store(*layout == COMMON, Relaxed);
    layout
}

/// # Safety
/// These describe doubles: `cube` 7 x 11 x 1 of them, with 13 from one to the next, and `square` any of rank 2.
#[unsafe(no_mangle)]
unsafe extern "C" fn oxshmem_fortran_learn_arrays(cube: Descriptor, square: Descriptor) {
    // SAFETY: each search stops at its member, which the descriptors have.
    let search = || unsafe {
        let word = |value| (3 * WORD..LONGEST_HEAD).step_by(WORD).find(|&at| cube.at::<usize>(at) == value);
        let rank = (FIXED..LONGEST_HEAD).find(|&at| (cube.at::<u8>(at), square.at::<u8>(at)) == (3, 2))?;
        let (extent, stride) = (word(7)?, word(13 * size_of::<f64>())?);
        Some(Layout { rank, extent, stride, next_dimension: word(11)?.checked_sub(extent)? })
    };
    let Some(layout) = search() else {
        let cause = "this compiler's array descriptors are not those of Fortran 2018; use another compiler";
        oxshmem_engine::runtime::fail("the Fortran module", &cause)
    };
    _ = LAYOUT.set(layout);
}

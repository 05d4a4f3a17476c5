//! Symmetric memory: its allocation, the check that an argument is in it, and NumPy's arrays over it.

use crate::claim::Claim;
use crate::group::{BLOCKS, Block, Entered, Members, Thing};
use crate::library::{self, locked};
use crate::numpy::{self, Object};
use crate::{operand::Operand, session};
use pyo3::{exceptions::PyMemoryError, ffi, prelude::*};
use std::{ops::Range, sync::Arc};

/// Collective: a zeroed block, which lasts as long as any member keeps its claim.
pub fn allocate(
    py: Python<'_>,
    group: &Entered<'_>,
    team: &Arc<Claim>,
    bytes: usize,
    on_device: bool,
) -> PyResult<(usize, Arc<Claim>)> {
    group.sweep_for(py, if on_device { "a device array" } else { "an array" }, bytes)?;
    let (handle, is_world, size) = (group.handle, group.is_world(), bytes.max(1));
    // SAFETY: every member has come with this size.
    let start = session::blocking(py, || unsafe {
        match (on_device, is_world) {
            (true, _) => library::shmemx_device_calloc(size, 1),
            (false, true) => library::shmem_calloc(size, 1),
            (false, false) => library::shmemx_team_calloc(handle, size, 1),
        }
    })?;
    if start == 0 {
        return Err(PyMemoryError::new_err(format!(
            "some member has no room for {bytes} symmetric bytes; drop arrays on every member, or see why with SHMEM_DEBUG=1"
        )));
    }
    let claim = group.note(team, if on_device { Thing::DeviceBlock(start) } else { Thing::Block(start) });
    let block = Block { end: start + size, holders: group.members.clone(), claim: Arc::downgrade(&claim) };
    locked(&BLOCKS).insert(start, block);
    Ok((start, claim))
}

/// Looks at the block of ours that holds all of `bytes`.
#[inline]
fn with_block<T>(bytes: &Range<usize>, look: impl FnOnce(&Block) -> T) -> Option<T> {
    let blocks = locked(&BLOCKS);
    blocks
        .range(..=bytes.start)
        .next_back()
        .filter(|(_, block)| bytes.end <= block.end)
        .map(|(_, block)| look(block))
}

/// Checks that the world's PE `pe` has the operand's memory too.
#[inline]
pub fn check_symmetric(py: Python<'_>, operand: &Operand, pe: i32) -> PyResult<()> {
    match with_block(&operand.extent(), |block| block.holders.has(pe)) {
        Some(true) => Ok(()),
        Some(false) => operand.refuse(&format!("belongs to a team that the world's PE {pe} is not in")),
        None => check_foreign(py, operand, pe),
    }
}

/// For a collective's buffer, which may be private. The library takes any symmetric one to be in the same place on
/// every member, where a PE outside the block's team keeps something else.
pub fn check_private_or_common(operand: &Operand, members: &Members) -> PyResult<()> {
    match with_block(&operand.extent(), |block| block.holders.missing(members)).flatten() {
        Some(pe) if operand.count > 0 => operand.refuse(&format!(
            "belongs to a team that the world's PE {pe} is not in; use a copy, or an array from this team's zeros()"
        )),
        _ => Ok(()),
    }
}

/// Memory that C code or shmem4py allocated is symmetric as well.
#[inline(never)]
fn check_foreign(py: Python<'_>, operand: &Operand, pe: i32) -> PyResult<()> {
    let Range { start, end } = operand.extent();
    // SAFETY: the routine takes any address.
    let reaches = |address| unsafe { library::shmem_addr_accessible(address, pe) != 0 };
    if operand.count == 0 || session::one_sided(py, 0, || reaches(start) && reaches(end - 1))? {
        return Ok(());
    }
    operand.refuse(
        "is not symmetric; use an array from a team's zeros(), or a slice of one. Indexing by a list, and a[i] \
         in one dimension, make copies",
    )
}

/// The base of an array over symmetric memory. Views and tensors of the array keep it, and it keeps the block.
#[pyclass(frozen, module = "oxshmem._native")]
struct Memory {
    bytes: Range<usize>,
    _claim: Option<Arc<Claim>>,
}

#[pymethods]
impl Memory {
    unsafe fn __getbuffer__(this: Bound<'_, Self>, view: *mut ffi::Py_buffer, flags: i32) -> PyResult<()> {
        let bytes = &this.get().bytes;
        // SAFETY: Python gives the view, which then holds a reference to this object.
        match unsafe {
            ffi::PyBuffer_FillInfo(view, this.as_ptr(), bytes.start as _, bytes.len() as isize, 0, flags)
        } {
            0 => Ok(()),
            _ => Err(PyErr::fetch(this.py())),
        }
    }
}

pub fn array<'py>(
    bytes: Range<usize>,
    claim: Arc<Claim>,
    shape: &[isize],
    dtype: &Object<'py>,
) -> PyResult<Object<'py>> {
    let py = dtype.py();
    numpy::ndarray(py, (numpy::tuple(py, shape)?, dtype, Memory { bytes, _claim: Some(claim) }))
}

/// The world's PE `pe`'s copy of `array`, if this PE can load and store there.
pub fn neighbours<'py>(object: &Object<'py>, array: &Operand, pe: i32) -> PyResult<Option<Object<'py>>> {
    let (py, extent) = (object.py(), array.extent());
    array.check_on_host()?;
    array.check_writable()?;
    check_symmetric(py, array, pe)?;
    // SAFETY: the routine takes any address.
    let start = session::one_sided(py, 0, || unsafe { library::shmem_ptr(extent.start, pe) })?;
    if start == 0 {
        return Ok(None);
    }
    let _claim = with_block(&extent, |block| block.claim.upgrade()).flatten();
    let (memory, dtype) = (
        Memory { bytes: start..start + extent.len(), _claim },
        array.new_like(object, &[0])?.getattr("dtype")?,
    );
    let (shape, strides) = (numpy::tuple(py, array.shape())?, numpy::tuple(py, array.strides())?);
    numpy::ndarray(py, (shape, dtype, memory, array.first - extent.start, strides)).map(Some)
}

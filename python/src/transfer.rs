//! Puts, gets and accumulates between two arrays of any strides.

use crate::element::{Complex, Kind, with_type};
use crate::library::{self, Family, call_typed};
use crate::numpy::{self, Object};
use crate::operand::{Before, Operand};
use crate::request::{self, Pending, Request};
use crate::{memory, session};
use pyo3::{exceptions::PyValueError, prelude::*};

/// `SHMEMX_MAX_DIMS`
const MAX_AXES: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Put,
    Get,
}

/// Axes as the `_nd` routines take them, innermost first.
#[derive(Default)]
pub struct Grid {
    pub counts: Vec<isize>,
    pub dest: Vec<isize>,
    pub source: Vec<isize>,
}

impl Grid {
    /// In bytes. The first axis is contiguous on both sides, and axes that continue each other are joined.
    fn new(dest: &Operand, source: &Operand) -> PyResult<Self> {
        let mut grid = Self { counts: vec![dest.element.size as isize], dest: vec![1], source: vec![1] };
        let axes = dest.shape().iter().zip(dest.strides()).zip(source.strides());
        for ((&count, &dest), &source) in axes.rev().filter(|((count, _), _)| **count != 1) {
            let last = grid.counts.len() - 1;
            if [dest, source] == [grid.dest[last], grid.source[last]].map(|stride| stride * grid.counts[last])
            {
                grid.counts[last] *= count;
            } else {
                grid.counts.push(count);
                grid.dest.push(dest);
                grid.source.push(source);
            }
        }
        if grid.counts.len() > MAX_AXES {
            return Err(PyValueError::new_err(format!(
                "the arrays have gaps along more than {} axes; use a copy",
                MAX_AXES - 1
            )));
        }
        Ok(grid)
    }
}

/// Two operands that fit each other, the remote one of which `pe` has.
pub struct Transfer {
    pub way: Way,
    pub dest: Operand,
    pub source: Operand,
    /// `None` if both are contiguous.
    pub grid: Option<Box<Grid>>,
    /// The world's number.
    pub pe: i32,
}

impl Transfer {
    #[inline(always)]
    pub fn put(dest: &Object<'_>, source: &Object<'_>, pe: i32, before: Before) -> PyResult<Self> {
        let (py, dest) = (dest.py(), Operand::new(dest, "dest", Before::Nothing)?);
        dest.check_writable()?;
        memory::check_symmetric(py, &dest, pe)?;
        let source = Operand::of_values(source, "source", dest.element, before)?;
        source.check_like(&dest)?;
        Self::pair(Way::Put, dest, source, pe)
    }

    /// The second result is the local array.
    #[inline(always)]
    pub fn get<'py>(
        object: &Object<'py>,
        out: Option<Object<'py>>,
        pe: i32,
        before: Before,
    ) -> PyResult<(Self, Object<'py>)> {
        let source = Operand::new(object, "source", Before::Nothing)?;
        memory::check_symmetric(object.py(), &source, pe)?;
        let (dest, out) = source.result(object, out, source.shape(), before)?;
        Ok((Self::pair(Way::Get, dest, source, pe)?, out))
    }

    #[inline(always)]
    fn pair(way: Way, dest: Operand, source: Operand, pe: i32) -> PyResult<Self> {
        let grid = if dest.is_contiguous && source.is_contiguous && dest.count == source.count {
            None
        } else if dest.shape() == source.shape() {
            Some(Box::new(Grid::new(&dest, &source)?))
        } else {
            let shapes = [&dest, &source].map(|operand| numpy::describe(operand.shape()));
            return dest.refuse(&format!(
                "has the shape {}, but source has {}; slice them to fit",
                shapes[0], shapes[1]
            ));
        };
        Ok(Self { way, dest, source, grid, pe })
    }

    /// # Safety
    /// The context is live. With a `request`, the operands outlast it.
    #[inline(always)]
    pub unsafe fn issue(&self, context: usize, request: Option<&mut usize>) {
        let (dest, source, len, pe) = (self.dest.first, self.source.first, self.dest.bytes(), self.pe);
        // SAFETY: both operands are in place and hold these bytes, and `pe` has the remote one.
        unsafe {
            let Some(grid) = &self.grid else {
                return match (self.way, request) {
                    _ if len == 0 => {}
                    (Way::Put, None) => library::shmem_ctx_putmem(context, dest, source, len, pe),
                    (Way::Get, None) => library::shmem_ctx_getmem(context, dest, source, len, pe),
                    (Way::Put, Some(request)) => {
                        library::shmemx_ctx_putmem_nb(context, dest, source, len, pe, request)
                    }
                    (Way::Get, Some(request)) => {
                        library::shmemx_ctx_getmem_nb(context, dest, source, len, pe, request)
                    }
                };
            };
            let (dst, sst, counts, rank) =
                (grid.dest.as_ptr(), grid.source.as_ptr(), grid.counts.as_ptr(), grid.counts.len() as i32);
            match (self.way, request) {
                (Way::Put, None) => {
                    library::shmemx_ctx_putmem_nd(context, dest, source, dst, sst, counts, rank, pe)
                }
                (Way::Get, None) => {
                    library::shmemx_ctx_getmem_nd(context, dest, source, dst, sst, counts, rank, pe)
                }
                (Way::Put, Some(it)) => {
                    library::shmemx_ctx_putmem_nd_nb(context, dest, source, dst, sst, counts, rank, pe, it)
                }
                (Way::Get, Some(it)) => {
                    library::shmemx_ctx_getmem_nd_nb(context, dest, source, dst, sst, counts, rank, pe, it)
                }
            }
        }
    }

    #[inline(always)]
    pub fn run(&self, py: Python<'_>, context: usize) -> PyResult<()> {
        // SAFETY: contexts are never destroyed.
        session::one_sided(py, self.dest.bytes(), || unsafe { self.issue(context, None) })
    }

    pub fn start(self, py: Python<'_>, context: usize, result: Py<PyAny>) -> PyResult<Request> {
        request::reap(py, 2)?;
        let mut handle = 0;
        // SAFETY: as in `run`, and the request takes the operands.
        session::one_sided(py, self.dest.bytes(), || unsafe { self.issue(context, Some(&mut handle)) })?;
        Ok(self.into_request(handle, result))
    }

    pub fn into_request(self, handle: usize, result: Py<PyAny>) -> Request {
        Request::new(
            Pending { handle, _buffers: [Some(self.dest), Some(self.source)], _team: None },
            result,
            false,
        )
    }

    /// The axes in elements, as accumulates take them.
    fn grid_of_elements(&self) -> PyResult<Grid> {
        let size = self.dest.element.size as isize;
        let Some(grid) = &self.grid else {
            return Ok(Grid { counts: vec![self.dest.count as isize], dest: vec![1], source: vec![1] });
        };
        if grid.dest[1..].iter().chain(&grid.source[1..]).any(|stride| stride % size != 0) {
            return self.dest.refuse("and source must have strides of whole elements; use a copy");
        }
        let strides =
            |bytes: &[isize]| [1].into_iter().chain(bytes[1..].iter().map(|stride| stride / size)).collect();
        let counts = [&[grid.counts[0] / size], &grid.counts[1..]].concat();
        Ok(Grid { counts, dest: strides(&grid.dest), source: strides(&grid.source) })
    }

    /// Adds `scale * source` in place of a put. Returns the request's handle, or 0 if it `blocks`.
    pub fn accumulate(
        &self,
        py: Python<'_>,
        context: usize,
        scale: Option<&Object<'_>>,
        blocks: bool,
    ) -> PyResult<usize> {
        static FAMILIES: [Family; 2] = [Family::new("ctx_T_acc_nd_nb"), Family::new("ctx_T_acc_nd")];
        let (dest, source, element) = (&self.dest, &self.source, self.dest.element);
        let routine = FAMILIES[usize::from(blocks)].routine("accumulate", element)?;
        [dest, source].iter().try_for_each(|operand| operand.check_on_host().and(operand.check_aligned()))?;
        let (grid, one) = (self.grid_of_elements()?, 1i32.into_pyobject(py)?.into_any());
        let scale = scale.unwrap_or(&one);
        element.check_real(scale, "scale")?;
        macro_rules! add {
            ($type:ty, $scale:expr) => {{
                let (scale, mut handle): ($type, _) = ($scale, 0);
                // It may wait for another PE's accumulate.
                session::blocking(py, || {
                    let (dst, sst, counts, rank) = (grid.dest.as_ptr(), grid.source.as_ptr(), grid.counts.as_ptr(), grid.counts.len() as i32);
                    // SAFETY: as in `issue`, and these are the families' prototypes.
                    unsafe {
                        if blocks {
                            call_typed!(routine, (context => _, dest.first => _, source.first => _, scale => $type, dst => _, sst => _, counts => _, rank => _, self.pe => _))
                        } else {
                            call_typed!(routine, (context => _, dest.first => _, source.first => _, scale => $type, dst => _, sst => _, counts => _, rank => _, self.pe => _, &raw mut handle => _))
                        }
                    }
                    handle
                })
            }};
        }
        if element.kind != Kind::Complex {
            return with_type!(element, T in [Signed i32, Signed i64, Float f32, Float f64] => add!(T, scale.extract()?));
        }
        let [re, im]: [f64; 2] = [scale.getattr("real")?.extract()?, scale.getattr("imag")?.extract()?];
        if element.size == 8 {
            add!(Complex<f32>, Complex(re as f32, im as f32))
        } else {
            add!(Complex<f64>, Complex(re, im))
        }
    }
}

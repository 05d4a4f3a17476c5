//! Gathers and scatter-adds: one element on any PE for each index.

use crate::library::{self, Family, call_typed};
use crate::numpy::{self, Object};
use crate::operand::{Before, Operand};
use crate::{group::Members, memory, session};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;

/// One PE for each of the items in `shape`, from an array of that shape or one number.
pub fn pes_for(
    pes: &Object<'_>,
    shape: &[isize],
    number: impl Fn(isize) -> PyResult<i32>,
) -> PyResult<Vec<i32>> {
    match Operand::integers(pes, "pes")? {
        (one, given) if given.is_empty() => {
            Ok(vec![number(one[0])?; shape.iter().product::<isize>() as usize])
        }
        (each, given) if given == shape => each.into_iter().map(number).collect(),
        (_, given) => Err(PyValueError::new_err(format!(
            "pes has the shape {}; give one number, or an array of the shape {}",
            numpy::describe(&given),
            numpy::describe(shape)
        ))),
    }
}

struct Places {
    addresses: Vec<usize>,
    /// The world's numbers.
    pes: Vec<i32>,
    shape: Vec<isize>,
}

impl Places {
    fn new(array: &Operand, indices: &Object<'_>, pes: &Object<'_>, members: &Members) -> PyResult<Self> {
        array.check_on_host()?;
        let stride = match array.strides() {
            &[stride] => stride,
            _ => array.check_contiguous().map(|()| array.element.size as isize)?,
        };
        let (py, count, (indices, shape)) =
            (indices.py(), array.count, Operand::integers(indices, "indices")?);
        let address = |index: isize| match (index as usize) < count {
            true => Ok(array.first.wrapping_add_signed(index * stride)),
            false => {
                Err(PyIndexError::new_err(format!("the index {index} is out of range for {count} elements")))
            }
        };
        let addresses = indices.into_iter().map(address).collect::<PyResult<_>>()?;
        let pes = pes_for(pes, &shape, |rank| members.world_pe(rank))?;
        // The PEs that were checked lately, so that a long list costs about one check for each.
        let mut checked = [-1; 256];
        for &pe in &pes {
            if std::mem::replace(&mut checked[pe as usize % 256], pe) != pe {
                memory::check_symmetric(py, array, pe)?;
            }
        }
        Ok(Self { addresses, pes, shape })
    }
}

pub fn gather<'py>(
    context: usize,
    members: &Members,
    [object, indices, pes]: [&Object<'py>; 3],
    out: Option<Object<'py>>,
) -> PyResult<Object<'py>> {
    let source = Operand::new(object, "source", Before::Nothing)?;
    let places = Places::new(&source, indices, pes, members)?;
    let (dest, out) = source.result(object, out, &places.shape, Before::Call)?;
    dest.check_holds(&places.shape).and(dest.check_on_host())?;
    // SAFETY: each PE has its element, and `dest` has room for all.
    session::blocking(object.py(), || unsafe {
        library::shmemx_ctx_gathermem(
            context,
            dest.first,
            places.addresses.as_ptr(),
            places.pes.as_ptr(),
            dest.element.size,
            dest.count,
        )
    })?;
    Ok(out)
}

pub fn scatter_add(
    context: usize,
    members: &Members,
    [dest, indices, pes, values]: [&Object<'_>; 4],
) -> PyResult<()> {
    static FAMILY: Family = Family::new("ctx_T_scatter_add");
    let (py, dest) = (dest.py(), Operand::new(dest, "dest", Before::Nothing)?);
    let routine = FAMILY.routine("scatter_add", dest.element)?;
    dest.check_writable().and(dest.check_aligned())?;
    let places = Places::new(&dest, indices, pes, members)?;
    let mut given = Operand::of_values(values, "values", dest.element, Before::Call)?;
    given.check_element(dest.element).and(given.check_on_host())?;
    if given.shape().is_empty() {
        let one = numpy::asarray(py, (values, dest.element.to_string()))?;
        given = Operand::new(&one.call_method1("repeat", (places.pes.len(),))?, "values", Before::Call)?;
    } else if !given.is_contiguous {
        given = Operand::new(&numpy::ascontiguousarray(py, (values,))?, "values", Before::Call)?;
    }
    given.check_holds(&places.shape).and(given.check_aligned())?;
    // SAFETY: each PE has its element, there is a value for each, and this is the family's prototype.
    session::blocking(py, || unsafe {
        call_typed!(routine, (context => _, places.addresses.as_ptr() => _, given.first => _, places.pes.as_ptr() => _, given.count => _))
    })
}

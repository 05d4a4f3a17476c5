//! Collectives that move data: the checks of their arguments, and their blocking, started and enqueued forms.

use crate::claim::Claim;
use crate::element::{Element, Kind};
use crate::group::Group;
use crate::library::{self, Family, call_typed};
use crate::numpy::{self, Object};
use crate::operand::{Before, Operand, is_memory};
use crate::request::{self, Pending, Request};
use crate::{atomics::choose, memory, session};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use std::sync::Arc;

macro_rules! operations {
    ($($name:literal),+) => {
        /// In the order of the `SHMEMX_OP_` constants.
        const OPERATIONS: &[&str] = &[$($name),+];
        static REDUCTIONS: [[Family; 2]; OPERATIONS.len()] =
            [$([Family::new(concat!("T_", $name, "_reduce")), Family::new(concat!("T_", $name, "_reduce_nb"))]),+];
    };
}
operations!("sum", "prod", "min", "max", "and", "or", "xor");
const FIRST_OP: i32 = 101;
const FIRST_BITWISE: usize = 4;

#[derive(Clone, Copy)]
pub enum Work<'a> {
    Broadcast { root: isize },
    Fcollect,
    Alltoall,
    Reduce(&'a str),
    Scan { exclusive: bool },
}

/// This PE's buffers in one collective.
pub struct Collective<'a, 'py> {
    group: &'a Group,
    work: Work<'a>,
    pub source: Operand,
    /// `None` if the source is the result.
    pub dest: Option<Operand>,
    pub result: Object<'py>,
    is_scalar: bool,
}

/// A collective's source, and the object that it was made from. Numbers and lists become arrays.
fn source_of<'py>(
    given: &Object<'py>,
    group: &Group,
    before: Before,
    may_copy: bool,
) -> PyResult<(Operand, Object<'py>)> {
    let py = given.py();
    let mut object = if is_memory(given)? { given.clone() } else { numpy::asarray(py, (given,))? };
    let mut source = Operand::new(&object, "source", before)?;
    if may_copy && !source.is_contiguous && !source.on_device {
        object = numpy::ascontiguousarray(py, (object,))?;
        source = Operand::new(&object, "source", before)?;
    }
    check_buffer(py, &source, group).map(|()| (source, object))
}

fn check_buffer(py: Python<'_>, buffer: &Operand, group: &Group) -> PyResult<()> {
    buffer.check_contiguous()?;
    // The host's buffers may be private.
    if buffer.on_device {
        memory::check_symmetric(py, buffer, group.members.world_pe(group.rank as isize)?)
    } else {
        memory::check_private_or_common(buffer, &group.members)
    }
}

impl<'a, 'py> Collective<'a, 'py> {
    /// A stream reads its source later, so only without one `may_copy` a source that has gaps.
    pub fn new(
        group: &'a Group,
        work: Work<'a>,
        given: &Object<'py>,
        out: Option<Object<'py>>,
        (before, may_copy): (Before, bool),
    ) -> PyResult<Self> {
        let (py, size) = (given.py(), group.members.size as isize);
        if let Work::Broadcast { root } = work {
            let source = Operand::new(given, "array", before)?;
            group.members.check(root)?;
            source.check_writable().and(check_buffer(py, &source, group))?;
            return Ok(Self { group, work, source, dest: None, result: given.clone(), is_scalar: false });
        }
        let (source, object) = source_of(given, group, before, may_copy)?;
        let shape = match work {
            Work::Fcollect => [&[size], source.shape()].concat(),
            Work::Alltoall if source.shape().first().is_none_or(|rows| rows % size != 0) => {
                let shape = numpy::describe(source.shape());
                return source
                    .refuse(&format!("has the shape {shape}; its first axis must divide among {size} PEs"));
            }
            _ => source.shape().to_vec(),
        };
        let is_scalar = out.is_none() && shape.is_empty();
        if source.on_device && out.is_none() {
            return source.refuse("is on a GPU, so the result must be symmetric too; give `out`");
        }
        let (dest, result) = source.result(&object, out, &shape, before)?;
        dest.check_holds(&shape).and(check_buffer(py, &dest, group))?;
        if source.on_device || dest.on_device {
            let me = group.members.world_pe(group.rank as isize)?;
            memory::check_symmetric(py, &source, me).and_then(|()| memory::check_symmetric(py, &dest, me))?;
        }
        let folds = matches!(work, Work::Reduce(_) | Work::Scan { .. });
        if dest.overlaps(&source.extent()) && !(folds && dest.first == source.first) {
            return dest.refuse(
                "overlaps source; only a reduction or a scan works in place, and on the very same array",
            );
        }
        if folds && source.element.kind != Kind::Opaque {
            source.check_aligned().and(dest.check_aligned())?;
        }
        Ok(Self { group, work, source, dest: Some(dest), result, is_scalar })
    }

    /// The team, the two buffers, and the bytes that the C routine is told of.
    fn arguments(&self) -> (usize, usize, usize, usize) {
        let parts = if let Work::Alltoall = self.work { self.group.members.size } else { 1 };
        let dest = self.dest.as_ref().unwrap_or(&self.source);
        (self.group.handle, dest.first, self.source.first, self.source.bytes() / parts)
    }

    /// The operation's place, and the type that it folds. Truth values are bytes, but cannot be added as such.
    fn folding(&self, op: &str) -> PyResult<(usize, Element)> {
        let element = self.source.element;
        Ok((
            choose("op", op, OPERATIONS)?,
            if element.kind == Kind::Bool && op != "sum" { Element::UINT8 } else { element },
        ))
    }

    /// The typed routine of a reduction or a scan, or 0.
    fn routine(&self, starts: bool) -> PyResult<usize> {
        static SCANS: [Family; 2] = [Family::new("T_sum_inscan"), Family::new("T_sum_exscan")];
        match self.work {
            Work::Reduce(op) => self
                .folding(op)
                .and_then(|(place, element)| REDUCTIONS[place][usize::from(starts)].routine(op, element)),
            Work::Scan { exclusive } => SCANS[usize::from(exclusive)].routine("scan", self.source.element),
            _ => Ok(0),
        }
    }

    pub fn run(self) -> PyResult<Object<'py>> {
        let (routine, work, count, (team, dest, source, len)) =
            (self.routine(false)?, self.work, self.source.count, self.arguments());
        let _entered = self.group.enter()?;
        // SAFETY: the buffers are in place, and have the sizes that the routine needs.
        session::blocking(self.result.py(), || unsafe {
            match work {
                Work::Broadcast { root } => library::shmem_broadcastmem(team, dest, source, len, root as i32),
                Work::Fcollect => library::shmem_fcollectmem(team, dest, source, len),
                Work::Alltoall => library::shmem_alltoallmem(team, dest, source, len),
                _ => call_typed!(routine, (team => _, dest => _, source => _, count => _) -> i32),
            }
        })?;
        if self.is_scalar { self.result.get_item(()) } else { Ok(self.result) }
    }

    pub fn start(self, claim: &Arc<Claim>) -> PyResult<Request> {
        let (routine, work, count, (team, dest, source, len)) =
            (self.routine(true)?, self.work, self.source.count, self.arguments());
        self.dest.iter().chain([&self.source]).try_for_each(Operand::check_on_host)?;
        let (py, mut handle) = (self.result.py(), 0);
        request::reap(py, 2)?;
        let _entered = self.group.enter()?;
        // SAFETY: as in `run`, and the request takes the buffers.
        session::blocking(py, || unsafe {
            match work {
                Work::Broadcast { root } => {
                    library::shmemx_broadcastmem_nb(team, dest, source, len, root as i32, &mut handle)
                }
                Work::Fcollect => library::shmemx_fcollectmem_nb(team, dest, source, len, &mut handle),
                Work::Alltoall => library::shmemx_alltoallmem_nb(team, dest, source, len, &mut handle),
                _ => {
                    call_typed!(routine, (team => _, dest => _, source => _, count => _, &raw mut handle => _) -> i32)
                }
            }
        })?;
        let pending =
            Pending { handle, _buffers: [self.dest, Some(self.source)], _team: Some(claim.clone()) };
        Ok(Request::new(pending, self.result.unbind(), self.is_scalar))
    }

    /// # Safety
    /// The stream is live, and the buffers stay until it has run the collective.
    pub unsafe fn enqueue(&self, stream: usize) -> PyResult<()> {
        let (work, count, (team, dest, source, len)) = (self.work, self.source.count, self.arguments());
        let (mut kind, mut operation) = (0, 0);
        if let Work::Reduce(op) = work {
            let (place, element) = self.folding(op)?;
            let is_integer = matches!(element.kind, Kind::Signed | Kind::Unsigned);
            let refusal =
                || PyTypeError::new_err(format!("{op} on a stream does not take elements of {element}"));
            kind = element.code().filter(|_| is_integer || place < FIRST_BITWISE).ok_or_else(refusal)?;
            operation = FIRST_OP + place as i32;
        }
        let _entered = self.group.enter()?;
        // SAFETY: as in `run`, and the caller vouches for the rest.
        session::blocking(self.result.py(), || unsafe {
            match work {
                Work::Broadcast { root } => {
                    library::shmemx_broadcastmem_on_stream(team, dest, source, len, root as i32, stream)
                }
                Work::Fcollect => library::shmemx_fcollectmem_on_stream(team, dest, source, len, stream),
                Work::Alltoall => library::shmemx_alltoallmem_on_stream(team, dest, source, len, stream),
                _ => library::shmemx_reduce_on_stream(team, dest, source, count, kind, operation, stream),
            };
        })
    }
}

/// A source of rows, of which each member has its own number.
struct Rows<'py> {
    source: Operand,
    object: Object<'py>,
    /// The bytes in one.
    size: usize,
}

impl<'py> Rows<'py> {
    fn new(given: &Object<'py>, group: &Group) -> PyResult<Self> {
        let (source, object) = source_of(given, group, Before::Call, true)?;
        source.check_on_host()?;
        let Some((_, row)) = source.shape().split_first() else { return source.refuse("must have an axis") };
        Ok(Self { size: row.iter().product::<isize>() as usize * source.element.size, source, object })
    }

    /// A new array for what comes. Each member has told its number of rows and their size, so all see a mismatch.
    fn result(&self, told: &[[usize; 2]]) -> PyResult<(Operand, Object<'py>)> {
        if let Some(pe) = told.iter().position(|&[_, size]| size != self.size) {
            return self.source.refuse(&format!(
                "has rows of {} bytes here, and of {} on PE {pe}; only the first axis may differ",
                self.size, told[pe][1]
            ));
        }
        let rows = told.iter().map(|[rows, _]| *rows as isize).sum();
        self.source.result(&self.object, None, &[&[rows], &self.source.shape()[1..]].concat(), Before::Call)
    }
}

pub fn collect<'py>(group: &Group, given: &Object<'py>) -> PyResult<Object<'py>> {
    let (py, rows, team) = (given.py(), Rows::new(given, group)?, group.handle);
    let (mine, mut told) = ([rows.source.shape()[0] as usize, rows.size], vec![[0; 2]; group.members.size]);
    let _entered = group.enter()?;
    // SAFETY: there is room for every member's words.
    session::blocking(py, || unsafe {
        library::shmem_fcollectmem(
            team,
            told.as_mut_ptr() as usize,
            mine.as_ptr() as usize,
            size_of_val(&mine),
        )
    })?;
    let ((dest, result), source) = (rows.result(&told)?, &rows.source);
    // SAFETY: `dest` has room for what each member said that it has.
    session::blocking(py, || unsafe {
        library::shmem_collectmem(team, dest.first, source.first, source.bytes())
    })?;
    Ok(result)
}

pub fn alltoallv<'py>(
    group: &Group,
    given: &Object<'py>,
    counts: &Object<'py>,
) -> PyResult<(Object<'py>, Object<'py>)> {
    let (py, rows, team, size) = (given.py(), Rows::new(given, group)?, group.handle, group.members.size);
    let (counts, _) = Operand::integers(counts, "counts")?;
    let total =
        counts.iter().try_fold(0isize, |total, &count| total.checked_add(count).filter(|_| count >= 0));
    if counts.len() != size || total != Some(rows.source.shape()[0]) {
        return Err(PyValueError::new_err(format!(
            "counts must be {size} numbers, none negative, that add up to the {} rows of source",
            rows.source.shape()[0]
        )));
    }
    let mine: Vec<_> = counts.iter().map(|&count| [count as usize, rows.size]).collect();
    let mut told = vec![[0; 2]; size];
    let _entered = group.enter()?;
    // SAFETY: both hold two words for each member.
    session::blocking(py, || unsafe {
        library::shmem_alltoallmem(
            team,
            told.as_mut_ptr() as usize,
            mine.as_ptr() as usize,
            size_of::<[usize; 2]>(),
        )
    })?;
    let ((dest, result), source) = (rows.result(&told)?, &rows.source);
    let parts = |told: &[[usize; 2]]| -> (Vec<usize>, Vec<usize>) {
        told.iter()
            .scan(0, |end, [rows, size]| Some((std::mem::replace(end, *end + rows * size), rows * size)))
            .unzip()
    };
    let ((dest_offsets, mut dest_sizes), (offsets, sizes)) = (parts(&told), parts(&mine));
    // SAFETY: `dest` has room for what each member said that it sends.
    session::blocking(py, || unsafe {
        library::shmemx_alltoallvmem(
            team,
            dest.first,
            dest_offsets.as_ptr(),
            dest_sizes.as_mut_ptr(),
            source.first,
            offsets.as_ptr(),
            sizes.as_ptr(),
        )
    })?;
    Ok((result, numpy::array(py, (told.iter().map(|[rows, _]| *rows).collect::<Vec<_>>(), "int64"))?))
}

//! `Team`: a set of PEs, with what they make and do together.

use crate::claim::Claim;
use crate::collective::{self, Collective, Work};
use crate::element::{Element, Kind};
use crate::group::{Group, Members, Thing};
use crate::library::{self, TEAM_SHARED, TEAM_WORLD};
use crate::numpy::{self, Object};
use crate::operand::{Before, Operand};
use crate::request::{self, Pending, Request};
use crate::{context::Context, device, device_array::DeviceArray, lock::Lock, mailbox::Mailbox};
use crate::{memory, session, stream::Stream};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyTypeError, PyValueError};
use pyo3::{prelude::*, sync::PyOnceLock};
use std::{collections::BTreeSet, sync::Arc};

/// A set of PEs, numbered from 0. As a `Context` it is the default one, which all teams share.
#[pyclass(frozen, extends = Context, module = "oxshmem")]
pub struct Team {
    pub group: Arc<Group>,
    pub claim: Arc<Claim>,
}

impl Team {
    pub fn object(py: Python<'_>, group: Arc<Group>, claim: Arc<Claim>) -> PyResult<Py<Self>> {
        let context = Context::default(group.members.clone(), group.members.world_pe(group.rank as isize)?);
        Py::new(py, PyClassInitializer::from(context).add_subclass(Self { group, claim }))
    }

    fn me(&self) -> PyResult<i32> {
        self.group.members.world_pe(self.group.rank as isize)
    }

    fn collective<'a, 'py>(
        &'a self,
        work: Work<'a>,
        source: &Object<'py>,
        out: Option<Object<'py>>,
    ) -> PyResult<Collective<'a, 'py>> {
        Collective::new(&self.group, work, source, out, (Before::Call, true))
    }

    fn check_is_world(&self) -> PyResult<()> {
        if self.group.is_world() {
            return Ok(());
        }
        Err(PyValueError::new_err("the device heap belongs to all PEs; make this call on the world"))
    }
}

#[pymethods]
impl Team {
    /// This PE's number in the team.
    #[getter]
    fn pe(&self) -> i32 {
        self.group.rank
    }

    /// The number of members.
    #[getter]
    fn size(&self) -> usize {
        self.group.members.size
    }

    fn __repr__(&self) -> String {
        format!("<oxshmem.Team of {} PEs, in which this is PE {}>", self.size(), self.pe())
    }

    /// The world's number for the member `pe`.
    fn world_pe(&self, pe: isize) -> PyResult<i32> {
        self.group.members.world_pe(pe)
    }

    /// The team of the world's PEs that share memory with this one.
    fn node(&self, py: Python<'_>) -> PyResult<Py<Self>> {
        static NODE: PyOnceLock<Py<Team>> = PyOnceLock::new();
        if !self.group.is_world() {
            return Err(PyValueError::new_err("only the world has a team for each node; use split()"));
        }
        let make = || {
            // SAFETY: both teams are predefined.
            let (pes, rank) = session::blocking(py, || unsafe {
                let ranks = 0..library::shmem_team_n_pes(TEAM_SHARED);
                let pes = ranks.map(|rank| library::shmem_team_translate_pe(TEAM_SHARED, rank, TEAM_WORLD));
                (pes.collect(), library::shmem_team_my_pe(TEAM_SHARED))
            })?;
            Self::object(py, Group::new(TEAM_SHARED, Members::listed(pes), rank), Arc::default())
        };
        NODE.get_or_try_init(py, make).map(|team| team.clone_ref(py))
    }

    /// Collective: the team of the listed members, in that order, or `None` on a PE that its list leaves out.
    /// The members of one new team give the same list; others may give another.
    fn split(&self, py: Python<'_>, pes: &Object<'_>) -> PyResult<Option<Py<Self>>> {
        let members = &self.group.members;
        let ranks: Vec<_> =
            pes.try_iter()?.map(|rank| members.check(rank?.extract()?)).collect::<PyResult<_>>()?;
        if ranks.iter().collect::<BTreeSet<_>>().len() != ranks.len() {
            return Err(PyValueError::new_err("a PE is in the list twice; list each member once"));
        }
        let entered = self.group.enter()?;
        if !entered.sweep(py, u64::MAX)? {
            return Err(PyValueError::new_err(
                "this PE asks for a team, and another member for something else; make the same call on each",
            ));
        }
        let (parent, mut handle) = (self.group.handle, 0);
        let rank = ranks.iter().position(|&rank| rank == self.group.rank);
        if rank.is_some() {
            // SAFETY: the list holds distinct members, this PE among them.
            session::blocking(py, || unsafe {
                library::shmemx_team_from_list(parent, ranks.as_ptr(), ranks.len() as i32, 0, 0, &mut handle)
            })?;
        }
        let pes = ranks.iter().map(|&rank| members.world_pe(rank as isize)).collect::<PyResult<_>>()?;
        let group =
            rank.filter(|_| handle != 0).map(|rank| Group::new(handle, Members::listed(pes), rank as i32));
        let claim = entered.note(&self.claim, Thing::Team(group.clone()));
        if rank.is_some() && group.is_none() {
            return Err(PyMemoryError::new_err(
                "a member is at its limit of teams; drop some on every member",
            ));
        }
        group.map(|group| Self::object(py, group, claim)).transpose()
    }

    /// A context whose `fence` and `quiet` concern only its own operations.
    fn context(&self, py: Python<'_>) -> PyResult<Context> {
        Context::separate(py, self.group.members.clone(), self.me()?)
    }

    /// A stream on "host", the default, or on "device", or over another library's stream.
    #[pyo3(signature = (on = None))]
    fn stream(&self, py: Python<'_>, on: Option<&Object<'_>>) -> PyResult<Stream> {
        Stream::new(py, self.group.clone(), self.claim.clone(), on)
    }

    /// Collective: a zeroed NumPy array that every member has a copy of.
    #[pyo3(signature = (shape, dtype = None))]
    fn zeros<'py>(&self, shape: &Object<'py>, dtype: Option<&Object<'py>>) -> PyResult<Object<'py>> {
        let (py, dtype) = (shape.py(), numpy::dtype(shape.py(), (dtype,))?);
        let (shape, bytes) = numpy::shape_and_bytes(shape, Element::of_dtype(&dtype)?.size)?;
        let (start, claim) = memory::allocate(py, &self.group.enter()?, &self.claim, bytes, false)?;
        memory::array(start..start + bytes, claim, &shape, &dtype)
    }

    /// `pe`'s copy of a symmetric array, to load from and store to, or `None` if `pe` is not on this node.
    fn peer<'py>(&self, array: &Object<'py>, pe: isize) -> PyResult<Option<Object<'py>>> {
        memory::neighbours(array, &Operand::new(array, "array", Before::Nothing)?, self.world_pe(pe)?)
    }

    /// Collective on the world: opens a GPU on each PE. The default is the current one, or one by its rank on the node.
    #[pyo3(signature = (device = None))]
    fn init_device(&self, py: Python<'_>, device: Option<i32>) -> PyResult<()> {
        self.check_is_world()?;
        if let Some([_, open]) =
            device::current(py)?.filter(|&[_, open]| device.is_some_and(|asked| asked != open))
        {
            return Err(PyValueError::new_err(format!(
                "this PE has opened the GPU {open} already, and can use only one"
            )));
        }
        let (count, entered) = (device::device_count(py)?, self.group.enter()?);
        let has_it = (0..count).contains(&device.unwrap_or(0));
        if !entered.sweep(py, has_it.into())? || !has_it {
            return Err(PyRuntimeError::new_err(format!(
                "some PE lacks the GPU that it is to open; this one sees {count}"
            )));
        }
        // SAFETY: every PE has come, and has its device.
        session::blocking(py, || unsafe { library::shmemx_device_init(device.unwrap_or(-1)) })?;
        device::current(py).map(drop)
    }

    /// Collective on the world: a zeroed array on each PE's GPU.
    #[pyo3(signature = (shape, dtype = None))]
    fn device_zeros(
        &self,
        py: Python<'_>,
        shape: &Object<'_>,
        dtype: Option<&Object<'_>>,
    ) -> PyResult<DeviceArray> {
        self.check_is_world()?;
        let element = Element::of_dtype(&numpy::dtype(py, (dtype,))?)?;
        if element.kind == Kind::Opaque {
            return Err(PyTypeError::new_err("DLPack has only numbers and truth values as elements"));
        }
        let (shape, bytes) = numpy::shape_and_bytes(shape, element.size)?;
        if device::current(py)?.is_none() {
            self.init_device(py, None)?;
        }
        let block = memory::allocate(py, &self.group.enter()?, &self.claim, bytes, true)?;
        Ok(DeviceArray::new(block, shape, element, device::required(py, "a device array")?))
    }

    /// Collective: a lock for the members.
    fn lock(&self, py: Python<'_>) -> PyResult<Lock> {
        memory::allocate(py, &self.group.enter()?, &self.claim, Element::INT64.size, false).map(Lock::new)
    }

    /// Collective: a mailbox for items of `dtype`.
    fn mailbox(&self, dtype: &Object<'_>) -> PyResult<Mailbox> {
        Mailbox::new(self.group.clone(), self.claim.clone(), numpy::dtype(dtype.py(), (dtype,))?)
    }

    /// Collective: completes the default context's operations, and waits for every member to do the same.
    fn barrier(&self, py: Python<'_>) -> PyResult<()> {
        let (team, _entered) = (self.group.handle, self.group.enter()?);
        // SAFETY: the team is live.
        session::blocking(py, || unsafe {
            if team == TEAM_WORLD {
                return library::shmem_barrier_all();
            }
            library::shmem_ctx_quiet(library::DEFAULT_CONTEXT);
            library::shmem_team_sync(team);
        })?;
        request::reap(py, usize::MAX)
    }

    /// Starts a `barrier`.
    fn barrier_nb(&self, py: Python<'_>) -> PyResult<Request> {
        request::reap(py, 2)?;
        let (team, mut handle, _entered) = (self.group.handle, 0, self.group.enter()?);
        // SAFETY: the team is live.
        session::blocking(py, || unsafe {
            if team == TEAM_WORLD {
                return library::shmemx_barrier_all_nb(&mut handle);
            }
            library::shmem_ctx_quiet(library::DEFAULT_CONTEXT);
            library::shmemx_team_sync_nb(team, &mut handle);
        })?;
        Ok(Request::new(
            Pending { handle, _buffers: [None, None], _team: Some(self.claim.clone()) },
            py.None(),
            false,
        ))
    }

    /// Collective: waits for every member, and completes nothing.
    fn sync(&self, py: Python<'_>) -> PyResult<()> {
        let (team, _entered) = (self.group.handle, self.group.enter()?);
        // SAFETY: the team is live.
        session::blocking(py, || _ = unsafe { library::shmem_team_sync(team) })
    }

    /// Collective: copies `root`'s `array` into every member's, and returns it.
    fn broadcast<'py>(&self, array: &Object<'py>, root: isize) -> PyResult<Object<'py>> {
        self.collective(Work::Broadcast { root }, array, None)?.run()
    }

    /// Starts a `broadcast`.
    fn broadcast_nb(&self, array: &Object<'_>, root: isize) -> PyResult<Request> {
        self.collective(Work::Broadcast { root }, array, None)?.start(&self.claim)
    }

    /// Collective: the members' sources, stacked along a new first axis.
    #[pyo3(signature = (source, out = None))]
    fn fcollect<'py>(&self, source: &Object<'py>, out: Option<Object<'py>>) -> PyResult<Object<'py>> {
        self.collective(Work::Fcollect, source, out)?.run()
    }

    /// Starts an `fcollect`.
    #[pyo3(signature = (source, out = None))]
    fn fcollect_nb<'py>(&self, source: &Object<'py>, out: Option<Object<'py>>) -> PyResult<Request> {
        self.collective(Work::Fcollect, source, out)?.start(&self.claim)
    }

    /// Collective: the members' sources, joined along their first axes, whose lengths may differ.
    fn collect<'py>(&self, source: &Object<'py>) -> PyResult<Object<'py>> {
        collective::collect(&self.group, source)
    }

    /// Collective: sends the i-th of equal parts of `source` to member i, and returns the parts that came.
    #[pyo3(signature = (source, out = None))]
    fn alltoall<'py>(&self, source: &Object<'py>, out: Option<Object<'py>>) -> PyResult<Object<'py>> {
        self.collective(Work::Alltoall, source, out)?.run()
    }

    /// Starts an `alltoall`.
    #[pyo3(signature = (source, out = None))]
    fn alltoall_nb<'py>(&self, source: &Object<'py>, out: Option<Object<'py>>) -> PyResult<Request> {
        self.collective(Work::Alltoall, source, out)?.start(&self.claim)
    }

    /// Collective: sends the next `counts[i]` rows of `source` to member i. Returns the rows that came, and their counts.
    fn alltoallv<'py>(
        &self,
        source: &Object<'py>,
        counts: &Object<'py>,
    ) -> PyResult<(Object<'py>, Object<'py>)> {
        collective::alltoallv(&self.group, source, counts)
    }

    /// Collective: folds the members' sources, element by element.
    #[pyo3(signature = (source, op = "sum", out = None))]
    fn reduce<'py>(&self, source: &Object<'py>, op: &str, out: Option<Object<'py>>) -> PyResult<Object<'py>> {
        self.collective(Work::Reduce(op), source, out)?.run()
    }

    /// Starts a `reduce`.
    #[pyo3(signature = (source, op = "sum", out = None))]
    fn reduce_nb<'py>(&self, source: &Object<'py>, op: &str, out: Option<Object<'py>>) -> PyResult<Request> {
        self.collective(Work::Reduce(op), source, out)?.start(&self.claim)
    }

    /// Collective: the sum of the sources of the members up to this one, or before it.
    #[pyo3(signature = (source, out = None, *, exclusive = false))]
    fn scan<'py>(
        &self,
        source: &Object<'py>,
        out: Option<Object<'py>>,
        exclusive: bool,
    ) -> PyResult<Object<'py>> {
        self.collective(Work::Scan { exclusive }, source, out)?.run()
    }
}

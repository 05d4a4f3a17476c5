//! `Stream`: communication in the order of a queue.

use crate::atomics::{Word, signal_op};
use crate::claim::Claim;
use crate::collective::{Collective, Work};
use crate::group::Group;
use crate::numpy::Object;
use crate::operand::{Before, Operand};
use crate::queue::{self, Queue};
use crate::transfer::{Transfer, Way};
use crate::{device, library, session, waits::comparison};
use pyo3::exceptions::{PyMemoryError, PyTypeError, PyValueError};
use pyo3::{prelude::*, types::PyString};
use std::sync::{Arc, atomic::Ordering::Relaxed};

/// Below the library's limit, which other users in the process share.
const MAX_STREAMS: usize = 1000;

/// A queue of operations that run in order, apart from the thread that fills it. PEs have its team's numbers.
#[pyclass(frozen, module = "oxshmem")]
pub struct Stream {
    queue: Arc<Queue>,
    group: Arc<Group>,
}

/// The driver's handle in a stream of PyTorch, CuPy or cuda-python, or in a number.
fn foreign_handle(stream: &Object<'_>) -> PyResult<usize> {
    if stream.hasattr("__cuda_stream__")? {
        return stream.call_method0("__cuda_stream__")?.get_item(1)?.extract();
    }
    let found = ["cuda_stream", "ptr"].into_iter().find_map(|name| stream.getattr(name).ok());
    found.as_ref().unwrap_or(stream).extract().map_err(|_| {
        PyTypeError::new_err(
            "on must be \"host\", \"device\", another library's stream, or a driver's handle",
        )
    })
}

impl Stream {
    pub fn new(
        py: Python<'_>,
        group: Arc<Group>,
        team: Arc<Claim>,
        on: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        queue::reap(py)?;
        if queue::count() >= MAX_STREAMS {
            return Err(PyMemoryError::new_err(format!("this PE has {MAX_STREAMS} streams; drop some")));
        }
        let queue = if let Some(foreign) = on.filter(|on| !on.is_instance_of::<PyString>()) {
            let handle = foreign_handle(foreign)?;
            device::required(py, "a device's stream")?;
            Queue::new(handle, true, Some(foreign.clone().unbind()), team)
        } else {
            let name = on.map_or("host".into(), Object::to_string);
            let (kind, mut handle) = (crate::atomics::choose("on", &name, &["host", "device"])? as i32, 0);
            if kind == device::STREAM_KIND {
                device::required(py, "a device's stream")?;
            }
            // SAFETY: the kind is known.
            session::blocking(py, || unsafe { library::shmemx_stream_create(kind, &mut handle) })?;
            Queue::new(handle, kind == device::STREAM_KIND, None, team)
        };
        Ok(Self { queue, group })
    }

    fn before(&self) -> PyResult<Before> {
        Ok(if self.queue.on_device { Before::Stream(*self.queue.handle()?) } else { Before::Call })
    }

    /// `routine` gets the stream's handle, and may use `buffers` until the stream has run it.
    fn enqueue(
        &self,
        py: Python<'_>,
        buffers: [Option<Operand>; 2],
        routine: impl FnOnce(usize) + Send,
    ) -> PyResult<()> {
        let handle = self.queue.handle()?;
        session::blocking(py, || routine(*handle))?;
        self.queue.hold(py, buffers)
    }

    fn transfer(&self, py: Python<'_>, Transfer { way, dest, source, grid, pe }: Transfer) -> PyResult<()> {
        if grid.as_ref().is_some_and(|grid| grid.counts.len() > 2) {
            return Err(PyValueError::new_err(
                "on a stream, the arrays may have gaps along one axis only; use a loop",
            ));
        }
        let (to, from, len) = (dest.first, source.first, dest.bytes());
        let blocks = grid
            .filter(|grid| grid.counts.len() == 2)
            .map(|it| (it.dest[1], it.source[1], it.counts[0], it.counts[1]));
        // SAFETY: the transfer has been checked, and the queue keeps both buffers.
        self.enqueue(py, [Some(dest), Some(source)], |stream| unsafe {
            match (way, blocks) {
                _ if len == 0 => {}
                (Way::Put, None) => library::shmemx_putmem_on_stream(to, from, len, pe, stream),
                (Way::Get, None) => library::shmemx_getmem_on_stream(to, from, len, pe, stream),
                (Way::Put, Some((dst, sst, block, count))) => {
                    library::shmemx_ibputmem_on_stream(to, from, dst, sst, block, count, pe, stream)
                }
                (Way::Get, Some((dst, sst, block, count))) => {
                    library::shmemx_ibgetmem_on_stream(to, from, dst, sst, block, count, pe, stream)
                }
            }
        })
    }

    fn collective<'py>(
        &self,
        work: Work<'_>,
        source: &Object<'py>,
        out: Option<Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let collective = Collective::new(&self.group, work, source, out, (self.before()?, false))?;
        // SAFETY: the handle is held meanwhile, and the queue keeps the buffers.
        unsafe { collective.enqueue(*self.queue.handle()?)? };
        self.queue.hold(source.py(), [collective.dest, Some(collective.source)])?;
        Ok(collective.result)
    }
}

#[pymethods]
impl Stream {
    /// The `cudaStream_t` or `hipStream_t`, on which kernels can be launched; `None` on the host.
    #[getter]
    fn handle(&self) -> PyResult<Option<usize>> {
        self.queue.handle().map(|handle| self.queue.on_device.then_some(*handle))
    }

    /// Enqueues a copy from `source` to `pe`'s `dest`.
    fn put(&self, dest: &Object<'_>, source: &Object<'_>, pe: isize) -> PyResult<()> {
        self.transfer(
            dest.py(),
            Transfer::put(dest, source, self.group.members.world_pe(pe)?, self.before()?)?,
        )
    }

    /// Enqueues a copy from `pe`'s `source`, and returns the array that it will fill.
    #[pyo3(signature = (source, pe, out = None))]
    fn get<'py>(&self, source: &Object<'py>, pe: isize, out: Option<Object<'py>>) -> PyResult<Object<'py>> {
        let (get, out) = Transfer::get(source, out, self.group.members.world_pe(pe)?, self.before()?)?;
        self.transfer(source.py(), get).map(|()| out)
    }

    /// Enqueues an update of `pe`'s `signal`, which arrives after this stream's earlier puts to `pe`.
    fn signal(&self, py: Python<'_>, signal: &Object<'_>, op: &str, value: u64, pe: isize) -> PyResult<()> {
        let (Word { operand, pe }, op) =
            (Word::signal(signal, self.group.members.world_pe(pe)?)?, signal_op(op)?);
        let word = operand.first;
        // SAFETY: `pe` has the word, and the queue keeps it.
        self.enqueue(py, [Some(operand), None], |stream| unsafe {
            library::shmemx_signal_op_on_stream(word, value, op, pe, stream)
        })
    }

    /// Holds the stream until this PE's `signal` compares so with `value`.
    fn wait_until(&self, py: Python<'_>, signal: &Object<'_>, cmp: &str, value: u64) -> PyResult<()> {
        let me = self.group.members.world_pe(self.group.rank as isize)?;
        let (operand, cmp) = (Word::signal(signal, me)?.operand, comparison(cmp)?);
        let word = operand.first;
        // SAFETY: the word is symmetric, and the queue keeps it.
        self.enqueue(py, [Some(operand), None], |stream| unsafe {
            library::shmemx_signal_wait_until_on_stream(word, cmp, value, stream)
        })?;
        self.queue.note_wait();
        Ok(())
    }

    /// Holds the stream until its earlier operations are complete.
    fn quiet(&self, py: Python<'_>) -> PyResult<()> {
        // SAFETY: the stream is live.
        self.enqueue(py, [None, None], |stream| unsafe { library::shmemx_quiet_on_stream(stream) })
    }

    /// Collective: enqueues the team's `barrier`.
    fn barrier(&self, py: Python<'_>) -> PyResult<()> {
        let (team, _entered) = (self.group.handle, self.group.enter()?);
        self.enqueue(py, [None, None], |stream| {
            // SAFETY: the stream is live, and keeps its team.
            _ = unsafe { library::shmemx_barrier_on_stream(team, stream) }
        })
    }

    /// Collective: enqueues the team's `broadcast`.
    fn broadcast<'py>(&self, array: &Object<'py>, root: isize) -> PyResult<Object<'py>> {
        self.collective(Work::Broadcast { root }, array, None)
    }

    /// Collective: enqueues the team's `fcollect`, and returns the array that it will fill.
    #[pyo3(signature = (source, out = None))]
    fn fcollect<'py>(&self, source: &Object<'py>, out: Option<Object<'py>>) -> PyResult<Object<'py>> {
        self.collective(Work::Fcollect, source, out)
    }

    /// Collective: enqueues the team's `alltoall`, and returns the array that it will fill.
    #[pyo3(signature = (source, out = None))]
    fn alltoall<'py>(&self, source: &Object<'py>, out: Option<Object<'py>>) -> PyResult<Object<'py>> {
        self.collective(Work::Alltoall, source, out)
    }

    /// Collective: enqueues the team's `reduce`, and returns the array that it will fill.
    #[pyo3(signature = (source, op = "sum", out = None))]
    fn reduce<'py>(&self, source: &Object<'py>, op: &str, out: Option<Object<'py>>) -> PyResult<Object<'py>> {
        self.collective(Work::Reduce(op), source, out)
    }

    /// Enqueues a call of `function` on another thread. An exception in it ends the job.
    fn call(&self, py: Python<'_>, function: Object<'_>) -> PyResult<()> {
        unsafe extern "C" fn run(function: usize) {
            let status = Python::try_attach(|py| {
                // SAFETY: the reference was given up for this one call.
                let function = unsafe { Bound::from_owned_ptr(py, function as _) };
                let status = function.call0().err().map(|raised| session::report(py, raised));
                queue::CALLBACKS_RUN.fetch_add(1, Relaxed);
                status
            });
            if let Some(status) = status.flatten() {
                // SAFETY: any thread may end the job at any time.
                unsafe { library::shmem_global_exit(status) }
            }
        }
        if !function.is_callable() {
            return Err(PyTypeError::new_err("function must be callable"));
        }
        let (function, _open) = (function.unbind(), session::check().and(self.queue.handle())?);
        queue::CALLBACKS_ENQUEUED.fetch_add(1, Relaxed);
        // SAFETY: the stream is live.
        self.enqueue(py, [None, None], |stream| unsafe {
            library::shmemx_call_on_stream(run, function.into_ptr() as usize, stream)
        })
    }

    /// Waits until everything enqueued so far has run.
    fn synchronize(&self, py: Python<'_>) -> PyResult<()> {
        self.queue.synchronize(py)
    }

    /// Whether `synchronize` would return at once.
    fn test(&self, py: Python<'_>) -> PyResult<bool> {
        self.queue.query(py)
    }
}

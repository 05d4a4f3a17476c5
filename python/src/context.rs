//! `Context`: the one-sided operations.

use crate::atomics::{Word, signal_op};
use crate::group::{CONTEXTS, Members};
use crate::library::{self, locked};
use crate::numpy::Object;
use crate::operand::Before;
use crate::request::{self, Request};
use crate::waits::{Look, watch};
use crate::{indexed, session, transfer::Transfer};
use pyo3::{exceptions::PyMemoryError, prelude::*};
use std::sync::Arc;

/// One-sided operations that are ordered and completed together. PEs have the numbers of its team.
#[pyclass(frozen, subclass, module = "oxshmem")]
pub struct Context {
    handle: usize,
    members: Arc<Members>,
    /// The world's number for this PE.
    me: i32,
    /// Keeps the handle from being given out again.
    _in_use: Arc<()>,
}

impl Context {
    /// The library's contexts are all the world's, so they do not depend on a team's life.
    pub fn default(members: Arc<Members>, me: i32) -> Self {
        Self { handle: library::DEFAULT_CONTEXT, members, me, _in_use: Arc::new(()) }
    }

    pub fn separate(py: Python<'_>, members: Arc<Members>, me: i32) -> PyResult<Self> {
        session::check()?;
        let mut context = Self::default(members, me);
        let user = Arc::downgrade(&context._in_use);
        if let Some(spare) = locked(&CONTEXTS).iter_mut().find(|(_, user)| user.strong_count() == 0) {
            (context.handle, spare.1) = (spare.0, user);
            return Ok(context);
        }
        // SAFETY: the options are valid.
        if session::blocking(py, || unsafe { library::shmem_ctx_create(0, &mut context.handle) })? != 0 {
            return Err(PyMemoryError::new_err("this PE is at its limit of contexts; drop some"));
        }
        locked(&CONTEXTS).push((context.handle, user));
        Ok(context)
    }

    #[inline]
    fn word(&self, object: &Object<'_>, role: &'static str, pe: isize) -> PyResult<Word> {
        Word::new(object, role, self.members.world_pe(pe)?)
    }
}

#[pymethods]
impl Context {
    /// Copies `source` to `pe`'s `dest`. It returns once `source` is free again; `quiet` completes it.
    fn put(&self, dest: &Object<'_>, source: &Object<'_>, pe: isize) -> PyResult<()> {
        Transfer::put(dest, source, self.members.world_pe(pe)?, Before::Call)?.run(dest.py(), self.handle)
    }

    /// Starts a `put`.
    fn put_nb(&self, py: Python<'_>, dest: &Object<'_>, source: &Object<'_>, pe: isize) -> PyResult<Request> {
        Transfer::put(dest, source, self.members.world_pe(pe)?, Before::Call)?.start(
            py,
            self.handle,
            py.None(),
        )
    }

    /// A `put`, and then an update of `pe`'s `signal` that arrives after the data.
    fn put_signal(
        &self,
        dest: &Object<'_>,
        source: &Object<'_>,
        signal: &Object<'_>,
        op: &str,
        value: u64,
        pe: isize,
    ) -> PyResult<()> {
        let (py, pe, op, context) = (dest.py(), self.members.world_pe(pe)?, signal_op(op)?, self.handle);
        let (put, signal) =
            (Transfer::put(dest, source, pe, Before::Call)?, Word::signal(signal, pe)?.operand);
        if put.dest.is_contiguous && signal.overlaps(&put.dest.extent()) {
            return signal.refuse("is part of dest; use a word of its own");
        }
        // SAFETY: the put has been checked, and `pe` has the word.
        session::one_sided(py, put.dest.bytes(), || unsafe {
            if put.grid.is_none() && put.dest.count > 0 {
                let (dest, source) = (put.dest.first, put.source.first);
                return library::shmem_ctx_putmem_signal(
                    context,
                    dest,
                    source,
                    put.dest.bytes(),
                    signal.first,
                    value,
                    op,
                    pe,
                );
            }
            put.issue(context, None);
            library::shmem_ctx_fence(context);
            library::shmem_ctx_putmem_signal(
                context,
                signal.first,
                signal.first,
                0,
                signal.first,
                value,
                op,
                pe,
            );
        })
    }

    /// Returns `pe`'s `source`, in `out` or in a new array.
    #[pyo3(signature = (source, pe, out = None))]
    fn get<'py>(&self, source: &Object<'py>, pe: isize, out: Option<Object<'py>>) -> PyResult<Object<'py>> {
        let (get, out) = Transfer::get(source, out, self.members.world_pe(pe)?, Before::Call)?;
        get.run(source.py(), self.handle).map(|()| out)
    }

    /// Starts a `get`.
    #[pyo3(signature = (source, pe, out = None))]
    fn get_nb<'py>(&self, source: &Object<'py>, pe: isize, out: Option<Object<'py>>) -> PyResult<Request> {
        let (get, out) = Transfer::get(source, out, self.members.world_pe(pe)?, Before::Call)?;
        get.start(source.py(), self.handle, out.unbind())
    }

    /// Adds `scale * source` to `pe`'s `dest`, atomically for each element against other accumulates.
    #[pyo3(signature = (dest, source, pe, scale = None))]
    fn accumulate(
        &self,
        dest: &Object<'_>,
        source: &Object<'_>,
        pe: isize,
        scale: Option<&Object<'_>>,
    ) -> PyResult<()> {
        let transfer = Transfer::put(dest, source, self.members.world_pe(pe)?, Before::Call)?;
        transfer.accumulate(dest.py(), self.handle, scale, true).map(drop)
    }

    /// Starts an `accumulate`.
    #[pyo3(signature = (dest, source, pe, scale = None))]
    fn accumulate_nb(
        &self,
        dest: &Object<'_>,
        source: &Object<'_>,
        pe: isize,
        scale: Option<&Object<'_>>,
    ) -> PyResult<Request> {
        let (py, transfer) =
            (dest.py(), Transfer::put(dest, source, self.members.world_pe(pe)?, Before::Call)?);
        request::reap(py, 2)?;
        let handle = transfer.accumulate(py, self.handle, scale, false)?;
        Ok(transfer.into_request(handle, py.None()))
    }

    /// Returns, for each i, the element `indices[i]` of PE `pes[i]`'s `source`.
    #[pyo3(signature = (source, indices, pes, out = None))]
    fn gather<'py>(
        &self,
        source: &Object<'py>,
        indices: &Object<'py>,
        pes: &Object<'py>,
        out: Option<Object<'py>>,
    ) -> PyResult<Object<'py>> {
        indexed::gather(self.handle, &self.members, [source, indices, pes], out)
    }

    /// Atomically adds, for each i, `values[i]` to the element `indices[i]` of PE `pes[i]`'s `dest`.
    fn scatter_add(
        &self,
        dest: &Object<'_>,
        indices: &Object<'_>,
        values: &Object<'_>,
        pes: &Object<'_>,
    ) -> PyResult<()> {
        indexed::scatter_add(self.handle, &self.members, [dest, indices, pes, values])
    }

    /// Atomically applies `op` with `value` to the one element of `pe`'s `dest`.
    fn atomic(&self, dest: &Object<'_>, op: &str, value: &Object<'_>, pe: isize) -> PyResult<()> {
        self.word(dest, "dest", pe)?.update(self.handle, op, value, false).map(drop)
    }

    /// An `atomic` that returns the old value.
    fn atomic_fetch(
        &self,
        dest: &Object<'_>,
        op: &str,
        value: &Object<'_>,
        pe: isize,
    ) -> PyResult<Py<PyAny>> {
        self.word(dest, "dest", pe)?.update(self.handle, op, value, true)
    }

    /// Atomically reads the one element of `pe`'s `source`.
    fn atomic_get(&self, source: &Object<'_>, pe: isize) -> PyResult<Py<PyAny>> {
        self.word(source, "source", pe)?.get(source.py(), self.handle)
    }

    /// Stores `value` in the one element of `pe`'s `dest` if that is `expected`. Returns the old value.
    fn compare_swap(
        &self,
        dest: &Object<'_>,
        expected: &Object<'_>,
        value: &Object<'_>,
        pe: isize,
    ) -> PyResult<Py<PyAny>> {
        self.word(dest, "dest", pe)?.compare_swap(self.handle, expected, value)
    }

    /// Waits until each of this PE's `words` compares so with `value`.
    fn wait_until(&self, words: &Object<'_>, cmp: &str, value: &Object<'_>) -> PyResult<()> {
        watch(Look::WaitForAll, words, cmp, value, self.me).map(drop)
    }

    /// Waits until one of this PE's `words` compares so with `value`, and returns its flat index.
    fn wait_until_any(&self, words: &Object<'_>, cmp: &str, value: &Object<'_>) -> PyResult<usize> {
        watch(Look::WaitForAny, words, cmp, value, self.me)
    }

    /// Whether `wait_until` would return at once.
    fn test(&self, words: &Object<'_>, cmp: &str, value: &Object<'_>) -> PyResult<bool> {
        watch(Look::TestAll, words, cmp, value, self.me).map(|holds| holds != 0)
    }

    /// Makes earlier puts and atomics arrive at each PE before later ones.
    fn fence(&self, py: Python<'_>) -> PyResult<()> {
        // SAFETY: contexts are never destroyed.
        session::one_sided(py, 0, || unsafe { library::shmem_ctx_fence(self.handle) })
    }

    /// Waits until all earlier operations are complete.
    fn quiet(&self, py: Python<'_>) -> PyResult<()> {
        // SAFETY: as above.
        session::one_sided(py, 0, || unsafe { library::shmem_ctx_quiet(self.handle) })?;
        request::reap(py, usize::MAX)
    }
}

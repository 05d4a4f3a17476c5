//! `Mailbox`: many small items to any member, an array at a time.
//!
//! The library refuses a push while there is something to pull, from any of the thread's mailboxes. So each call
//! moves whatever has come into its mailbox's inbox, and the program never sees a refusal.

use crate::claim::Claim;
use crate::group::Group;
use crate::library::{self, locked};
use crate::numpy::{self, Object};
use crate::operand::{Before, Operand, is_memory};
use crate::{element::Element, indexed::pes_for, session};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyValueError};
use pyo3::{prelude::*, types::PyByteArray};
use std::sync::{Arc, Mutex};
use std::thread::{ThreadId, current};
use std::{cell::RefCell, collections::BTreeMap};

const MAX_ITEM: usize = 1 << 20;
/// `SHMEMX_MAILBOX_END`
const END: isize = -1;

#[derive(Default)]
struct Inbox {
    item_size: usize,
    items: Vec<u8>,
    senders: Vec<i32>,
    has_pushed: bool,
}

type Inboxes = BTreeMap<usize, Inbox>;

thread_local! {
    /// Of the mailboxes that this thread has open, by their handles.
    static INBOXES: RefCell<Inboxes> = const { RefCell::new(BTreeMap::new()) };
}

/// Pulls from each mailbox until nothing comes. True if a phase has ended, which only one that is finishing can.
fn drain(inboxes: &mut Inboxes) -> bool {
    let mut has_ended = false;
    for (&handle, inbox) in inboxes {
        let (mut items, mut sender) = (std::ptr::null(), 0);
        loop {
            // SAFETY: the mailbox is open and this thread's.
            let bytes = unsafe { library::shmemx_mailbox_pull(handle, &mut items, &mut sender) };
            has_ended |= bytes == END;
            if bytes <= 0 {
                break;
            }
            // SAFETY: the run stays until the next pull.
            inbox.items.extend_from_slice(unsafe { std::slice::from_raw_parts(items, bytes as usize) });
            inbox.senders.resize(inbox.items.len() / inbox.item_size, sender);
        }
    }
    has_ended
}

/// Carries items of one type between a team's members. It belongs to the thread that made it.
#[pyclass(frozen, module = "oxshmem")]
pub struct Mailbox {
    handle: usize,
    element: Element,
    dtype: Py<PyAny>,
    thread: ThreadId,
    group: Arc<Group>,
    /// `None` once it is closed.
    team: Mutex<Option<Arc<Claim>>>,
}

impl Mailbox {
    pub fn new(group: Arc<Group>, team: Arc<Claim>, dtype: Object<'_>) -> PyResult<Self> {
        let (py, element, mut handle) = (dtype.py(), Element::of_dtype(&dtype)?, 0);
        if element.size > MAX_ITEM {
            return Err(PyValueError::new_err(format!(
                "an item has {} bytes; the limit is {MAX_ITEM}",
                element.size
            )));
        }
        let entered = group.enter()?;
        entered.sweep_for(py, "a mailbox for items", element.size)?;
        // SAFETY: every member has come with this size.
        if session::blocking(py, || unsafe {
            library::shmemx_mailbox_create(group.handle, element.size, 0, &mut handle)
        })? != 0
        {
            return Err(PyMemoryError::new_err(
                "some member has no room for a mailbox; close others, or see why with SHMEM_DEBUG=1",
            ));
        }
        drop(entered);
        INBOXES.with_borrow_mut(|inboxes| {
            inboxes.insert(handle, Inbox { item_size: element.size, ..Inbox::default() })
        });
        Ok(Self {
            handle,
            element,
            dtype: dtype.unbind(),
            thread: current().id(),
            group,
            team: Mutex::new(Some(team)),
        })
    }

    fn with_inboxes<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Inboxes) -> T + Send,
    ) -> PyResult<T> {
        if locked(&self.team).is_none() {
            return Err(PyRuntimeError::new_err("the mailbox is closed"));
        } else if current().id() != self.thread {
            return Err(PyRuntimeError::new_err("the mailbox belongs to the thread that made it"));
        }
        session::blocking(py, || INBOXES.with_borrow_mut(work))
    }

    fn inbox<'a>(&self, inboxes: &'a mut Inboxes) -> &'a mut Inbox {
        inboxes.get_mut(&self.handle).expect("the mailbox is open and this thread's")
    }

    /// Empties the inbox after `receive`.
    fn take<'py>(
        &self,
        py: Python<'py>,
        receive: impl FnOnce(&mut Inboxes) + Send,
    ) -> PyResult<(Object<'py>, Object<'py>)> {
        let (items, senders) = self.with_inboxes(py, |inboxes| {
            receive(inboxes);
            let inbox = self.inbox(inboxes);
            (std::mem::take(&mut inbox.items), std::mem::take(&mut inbox.senders))
        })?;
        // SAFETY: integers can be read as bytes.
        let senders =
            unsafe { std::slice::from_raw_parts(senders.as_ptr().cast(), size_of_val(&senders[..])) };
        Ok((
            numpy::frombuffer(py, (PyByteArray::new(py, &items), &self.dtype))?,
            numpy::frombuffer(py, (PyByteArray::new(py, senders), Element::INT32.to_string()))?,
        ))
    }
}

#[pymethods]
impl Mailbox {
    /// Sends `items[i]` to `pes[i]`, for each i, or all to one PE.
    fn push(&self, py: Python<'_>, items: &Object<'_>, pes: &Object<'_>) -> PyResult<()> {
        let object = if is_memory(items)? {
            items.clone()
        } else {
            numpy::check_kinds(items, self.dtype.bind(py), "items")?;
            numpy::asarray(py, (items, &self.dtype))?
        };
        let mut items = Operand::new(&object, "items", Before::Call)?;
        items.check_element(self.element).and(items.check_on_host())?;
        items.check_dtype(self.dtype.bind(py))?;
        if !items.is_contiguous {
            items = Operand::new(&numpy::ascontiguousarray(py, (object,))?, "items", Before::Call)?;
        }
        let (pes, size) =
            (pes_for(pes, items.shape(), |rank| self.group.members.check(rank))?, self.element.size);
        self.with_inboxes(py, |inboxes| {
            self.inbox(inboxes).has_pushed |= !pes.is_empty();
            for (item, pe) in (items.first..).step_by(size).zip(pes) {
                // SAFETY: the mailbox is open and this thread's, and there is an item for each PE in the list.
                while unsafe { library::shmemx_mailbox_push(self.handle, item, size, pe) } == 0 {
                    drain(inboxes);
                }
            }
        })
    }

    /// Returns the items that have come so far, and their senders. It does not wait.
    fn pull<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Object<'py>)> {
        self.take(py, |inboxes| _ = drain(inboxes))
    }

    /// Collective: ends the phase. Returns the rest of its items, and their senders.
    fn finish<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Object<'py>)> {
        self.take(py, |inboxes| {
            // SAFETY: the mailbox is open and this thread's.
            unsafe { library::shmemx_mailbox_done(self.handle) };
            while !drain(inboxes) {}
            self.inbox(inboxes).has_pushed = false;
        })
    }

    /// Collective: frees the mailbox, between phases.
    fn close(&self, py: Python<'_>) -> PyResult<()> {
        if locked(&self.team).is_none() {
            return Ok(());
        }
        let _entered = self.group.enter()?;
        self.with_inboxes(py, |inboxes| {
            if self.inbox(inboxes).has_pushed {
                return Err(PyRuntimeError::new_err(
                    "items would be lost; call finish() before the mailbox closes",
                ));
            }
            inboxes.remove(&self.handle);
            // SAFETY: the mailbox is open, this thread's, and between phases.
            unsafe { library::shmemx_mailbox_destroy(self.handle) };
            Ok(())
        })??;
        *locked(&self.team) = None;
        Ok(())
    }

    fn __enter__(this: Py<Self>) -> Py<Self> {
        this
    }

    /// After an exception the other members may never come, so the mailbox then stays open.
    #[pyo3(signature = (kind, _value, _traceback, /))]
    fn __exit__(
        &self,
        py: Python<'_>,
        kind: &Object<'_>,
        _value: &Object<'_>,
        _traceback: &Object<'_>,
    ) -> PyResult<()> {
        if kind.is_none() { self.close(py) } else { Ok(()) }
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        // A team cannot be destroyed while it has a mailbox.
        std::mem::forget(locked(&self.team).take());
    }
}

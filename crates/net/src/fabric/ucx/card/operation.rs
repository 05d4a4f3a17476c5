//! One atomic, from its start to its request's end. The card may see it as several operations.

use super::super::results::fault;
use super::interface::{QueuePair, Target};
use super::recipe::Primitive;
use crate::fabric::Request;
use oxshmem_base::error::Result;
use oxshmem_node::operands::Atomic;
use oxshmem_ucx_sys::uct::{UCS_ERR_NO_RESOURCE, UCS_INPROGRESS, UCS_OK, uct_completion_t};
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

/// The operations that the card has answered, and that their connections have not looked at yet.
pub type Answered = RefCell<Vec<Rc<Operation>>>;

#[repr(C)]
pub struct Operation {
    /// First, so that its address is the operation's.
    completion: Cell<uct_completion_t>,
    reply: Cell<u64>,
    answered: Weak<Answered>,
    pub connection: usize,
    pub atomic: Atomic,
    pub target: Target,
    fetched: Option<*mut u8>,
    /// In a loop of compare-swaps, the value that the word is thought to hold.
    pub guess: Cell<Option<u64>>,
    end: OnceCell<Result<()>>,
}

impl Operation {
    /// # Safety
    /// `fetched` can take a value of the atomic's width, unless and until [`Self::fail`] is called.
    pub unsafe fn new(
        answered: &Rc<Answered>,
        connection: usize,
        (atomic, target): (Atomic, Target),
        fetched: Option<*mut u8>,
    ) -> Rc<Self> {
        Rc::new(Self {
            completion: Cell::default(),
            reply: Cell::default(),
            answered: Rc::downgrade(answered),
            connection,
            atomic,
            target,
            fetched,
            guess: Cell::default(),
            end: OnceCell::new(),
        })
    }

    /// False if the card has no room. Otherwise the operation will show among the answered.
    ///
    /// # Safety
    /// The pair is connected, the card has the primitive, and this operation is not on the card now.
    pub unsafe fn post(self: &Rc<Self>, pair: &QueuePair, primitive: Primitive) -> bool {
        self.completion.set(uct_completion_t { func: Some(on_answer), count: 1, status: UCS_OK });
        let completion = Rc::into_raw(self.clone()).cast::<uct_completion_t>().cast_mut();
        // SAFETY: the caller vouches for the post. The raw count keeps the operation alive, and is
        // given up once: by UCT's call if it has taken the operation, else here.
        unsafe {
            match pair.post(primitive, self.target, self.reply.as_ptr(), completion) {
                UCS_INPROGRESS => {}
                UCS_ERR_NO_RESOURCE => {
                    drop(Rc::from_raw(completion.cast::<Self>()));
                    return false;
                }
                status => {
                    (*completion).status = status;
                    on_answer(completion);
                }
            }
        }
        true
    }

    /// The old value that the card has answered with.
    pub fn answer(&self) -> Result<u64> {
        let [a, b, c, d, ..] = self.reply.get().to_ne_bytes();
        match self.completion.get().status {
            UCS_OK if self.atomic.width == 8 => Ok(self.reply.get()),
            UCS_OK => Ok(u32::from_ne_bytes([a, b, c, d]).into()),
            status => Err(fault(status)),
        }
    }

    /// Ends the request with the last answer.
    pub fn succeed(&self) {
        if self.end.set(Ok(())).is_ok()
            && let Some(fetched) = self.fetched
        {
            // SAFETY: `new`'s caller vouches for `fetched`, and the reply starts with a value of this width.
            unsafe { fetched.copy_from(self.reply.as_ptr().cast(), self.atomic.width.into()) }
        }
    }

    pub fn fail(&self, cause: &oxshmem_base::error::Error) {
        self.end.get_or_init(|| Err(cause.clone()));
    }
}

/// UCT does not say that a completion may post, so the operation only joins a list here.
unsafe extern "C" fn on_answer(completion: *mut uct_completion_t) {
    // SAFETY: `post` has made the pointer from a count that it left for this call.
    let operation = unsafe { Rc::from_raw(completion.cast::<Operation>()) };
    if let Some(answered) = operation.answered.upgrade() {
        answered.borrow_mut().push(operation);
    }
}

pub struct CardRequest(pub(super) Rc<Operation>);

impl Request for CardRequest {
    fn is_finished(&self) -> Result<bool> {
        self.0.end.get().map_or(Ok(false), |end| end.clone().map(|()| true))
    }
}

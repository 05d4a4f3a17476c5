//! A flush that leaves the earlier puts visible at the target.
//!
//! UCP's flush ends when the target's card has the data. Its memory may not have it yet
//! (`UCT_FLUSH_FLAG_LOCAL` in `uct.h`), so a signal on another path can overtake it. UCP offers its remote
//! flush only inside `ucp_worker_fence`, which blocks, and on other peers too. That flush is a small RDMA
//! read, since PCIe lets no read pass the same card's writes, relaxed or not. This module makes such a read
//! with a get. It comes after UCP's flush, because no transport promises to order a get behind a put.
//!
//! The get must take the same card as the puts; `options` sees to that.

use super::library::api;
use super::memory::{UcpKey, UnpackedKey};
use super::operation::Operation;
use oxshmem_base::{bail, error::Result};
use oxshmem_ucx_sys::ucp_ep_h;
use std::rc::{Rc, Weak};
use std::{cell::RefCell, sync::atomic::AtomicU8};

/// Where the gets go. Nothing reads it, and it outlives a flush that is dropped.
static DISCARDED: AtomicU8 = AtomicU8::new(0);

/// The last put under one key. Keys are read back one by one, as a GPU's memory has its own path.
struct LastPut {
    /// The protocol drops a key before the peer frees the memory, which must not be read after that.
    key: Weak<UnpackedKey>,
    last_byte: u64,
    number: u64,
}

#[derive(Default)]
struct Puts {
    started: u64,
    /// Those up to this number are visible.
    visible: u64,
    in_doubt: Vec<LastPut>,
}

/// The puts of one endpoint. Its flushes share it, and fail once the endpoint has dropped it.
#[derive(Default)]
pub struct PutLog(Rc<RefCell<Puts>>);

impl PutLog {
    pub fn note(&self, key: &UcpKey, last_byte: u64) {
        let puts = &mut *self.0.borrow_mut();
        puts.started += 1;
        let put = LastPut { key: Rc::downgrade(&key.0), last_byte, number: puts.started };
        match puts.in_doubt.iter_mut().rfind(|earlier| earlier.key.ptr_eq(&put.key)) {
            Some(earlier) => *earlier = put,
            None => puts.in_doubt.push(put),
        }
    }

    pub fn are_visible(&self) -> bool {
        self.0.borrow().in_doubt.is_empty()
    }

    /// `delivery` is UCP's flush, unless that has finished.
    ///
    /// # Safety
    /// `endpoint` made the puts, and stays open for as long as this log lives.
    pub unsafe fn flush(&self, endpoint: ucp_ep_h, delivery: Option<Operation>) -> Flush {
        let stage = RefCell::new(Stage::Delivering(delivery));
        Flush { endpoint, puts: Rc::downgrade(&self.0), covers: self.0.borrow().started, stage }
    }
}

enum Stage {
    Delivering(Option<Operation>),
    /// Each get keeps its key alive.
    ReadingBack(Vec<(Operation, Rc<UnpackedKey>)>),
}

pub struct Flush {
    endpoint: ucp_ep_h,
    puts: Weak<RefCell<Puts>>,
    /// The number of the last put before it.
    covers: u64,
    stage: RefCell<Stage>,
}

impl Flush {
    /// Starts what can start; true once the puts are visible.
    pub fn advance(&self) -> Result<bool> {
        let Some(puts) = self.puts.upgrade() else { bail!("the connection is closed") };
        let (puts, stage) = (&mut *puts.borrow_mut(), &mut *self.stage.borrow_mut());
        loop {
            match stage {
                Stage::Delivering(Some(delivery)) if !delivery.is_finished()? => return Ok(false),
                Stage::Delivering(_) => *stage = Stage::ReadingBack(self.read_back(puts)?),
                Stage::ReadingBack(gets) => {
                    for (get, _) in gets {
                        if !get.is_finished()? {
                            return Ok(false);
                        }
                    }
                    puts.visible = puts.visible.max(self.covers);
                    puts.in_doubt.retain(|put| put.number > self.covers);
                    return Ok(true);
                }
            }
        }
    }

    fn read_back(&self, puts: &Puts) -> Result<Vec<(Operation, Rc<UnpackedKey>)>> {
        let mut gets = Vec::new();
        // A later flush may have done the work. A later put may stand for an earlier one under its key.
        for put in puts.in_doubt.iter().filter(|_| puts.visible < self.covers) {
            let Some(key) = put.key.upgrade() else { continue };
            let (sink, param) = (DISCARDED.as_ptr().cast(), Default::default());
            // SAFETY: the log lives, so the endpoint is open. The key covers the byte, and the sink is static.
            let get = unsafe { (api().ucp_get_nbx)(self.endpoint, sink, 1, put.last_byte, key.0, &param) };
            gets.extend(Operation::from(get)?.map(|get| (get, key)));
        }
        Ok(gets)
    }
}

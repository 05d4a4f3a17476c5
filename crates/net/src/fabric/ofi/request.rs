//! Which of the operations to one peer have finished.

use crate::fabric::Request;
use oxshmem_base::error::{Error, Result};
use std::{cell::RefCell, collections::VecDeque, ops::Range, rc::Rc};

/// Operations are numbered as they start.
#[derive(Default)]
pub struct Ledger {
    /// All before this number have finished.
    oldest: u64,
    /// For each from there on, whether it has.
    finished: VecDeque<bool>,
    pub failure: Option<Error>,
}

impl Ledger {
    pub fn next(&self) -> u64 {
        self.oldest + self.finished.len() as u64
    }

    pub fn start(&mut self) -> u64 {
        self.finished.push_back(false);
        self.next() - 1
    }

    pub fn finish(&mut self, number: u64) {
        self.finished[(number - self.oldest) as usize] = true;
        while self.finished.front() == Some(&true) {
            self.finished.pop_front();
            self.oldest += 1;
        }
    }

    pub fn have_finished(&self, numbers: Range<u64>) -> bool {
        (numbers.start.max(self.oldest)..numbers.end)
            .all(|number| self.finished[(number - self.oldest) as usize])
    }
}

pub struct OfiRequest {
    pub ledger: Rc<RefCell<Ledger>>,
    pub numbers: Range<u64>,
}

impl Request for OfiRequest {
    fn is_finished(&self) -> Result<bool> {
        let ledger = self.ledger.borrow();
        if ledger.have_finished(self.numbers.clone()) {
            return Ok(true);
        }
        ledger.failure.clone().map_or(Ok(false), Err)
    }
}

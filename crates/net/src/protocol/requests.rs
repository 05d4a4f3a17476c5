//! Requests that finish in any order and are retired in theirs, so that one count tells how far they are.

use crate::fabric::{Fabric, Request};
use oxshmem_base::error::Result;
use std::collections::VecDeque;

/// With each request, a `T` that is kept until it is retired.
pub struct Requests<F: Fabric, T> {
    pending: VecDeque<(Option<F::Request>, T)>,
    pub finished: u64,
}

impl<F: Fabric, T> Default for Requests<F, T> {
    fn default() -> Self {
        Self { pending: VecDeque::new(), finished: 0 }
    }
}

impl<F: Fabric, T> Requests<F, T> {
    #[inline]
    pub fn started(&self) -> u64 {
        self.finished + self.pending.len() as u64
    }

    #[inline]
    pub fn unfinished(&self) -> usize {
        self.pending.len()
    }

    pub fn purposes(&self) -> impl Iterator<Item = &T> {
        self.pending.iter().map(|(_, purpose)| purpose)
    }

    /// `request` is `None` if it has finished. Gives `purpose` back if it is retired at once.
    #[inline]
    pub fn add(&mut self, request: Option<F::Request>, purpose: T) -> Option<T> {
        if request.is_none() && self.pending.is_empty() {
            self.finished += 1;
            return Some(purpose);
        }
        self.pending.push_back((request, purpose));
        None
    }

    /// The oldest, if it has finished.
    pub fn retire(&mut self) -> Result<Option<T>> {
        let Some((request, _)) = self.pending.front() else { return Ok(None) };
        if !request.as_ref().map_or(Ok(true), Request::is_finished)? {
            return Ok(None);
        }
        self.finished += 1;
        Ok(self.pending.pop_front().map(|(_, purpose)| purpose))
    }
}

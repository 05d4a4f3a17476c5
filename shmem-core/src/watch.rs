//! Waits and tests on many elements.

use crate::call::{call, misuse};
use crate::shared::address;
use crate::{AtomicInteger, Comparison, Result, Shared};
use oxshmem_engine::context::watch::{self, Against};
use std::ffi::CStr;

/// A condition on each of this PE's `elements`, to wait for or to test.
///
/// ```
/// # use shmem_core::*;
/// let world = World::init()?;
/// let arrived = world.array::<u64>(world.size())?;
/// for pe in 0..world.size() {
///     world.context().at(&arrived[world.pe()], pe)?.store(1);
/// }
/// let (mut watch, mut heard) = (Watch::new(&arrived, Comparison::Equal, 1), 0);
/// while let Some(pe) = watch.wait_any() {
///     watch.exclude(pe)?;
///     heard += 1;
/// }
/// assert_eq!(heard, world.size());
/// # Ok::<(), Error>(())
/// ```
pub struct Watch<'a, T> {
    elements: &'a [Shared<T>],
    comparison: Comparison,
    values: Values<'a, T>,
    /// Empty, or non-zero for each element that is left out.
    excluded: Vec<i32>,
}

enum Values<'a, T> {
    One(T),
    Each(&'a [T]),
}

impl<'a, T: AtomicInteger> Watch<'a, T> {
    /// Each element must compare so with `value`.
    pub fn new(elements: &'a [Shared<T>], comparison: Comparison, value: T) -> Self {
        Self { elements, comparison, values: Values::One(value), excluded: Vec::new() }
    }

    /// Each element must compare so with its own of the `values`.
    pub fn each(elements: &'a [Shared<T>], comparison: Comparison, values: &'a [T]) -> Result<Self> {
        let (count, len) = (values.len(), elements.len());
        if count != len {
            let cause = format_args!("there are {count} values for {len} elements; give one for each");
            return Err(misuse(c"Watch::each", cause));
        }
        Ok(Self { elements, comparison, values: Values::Each(values), excluded: Vec::new() })
    }

    /// Leaves an element out from now on.
    pub fn exclude(&mut self, index: usize) -> Result<()> {
        let len = self.elements.len();
        if index >= len {
            let cause = format_args!("the index {index} is out of range for {len} elements; use a lower one");
            return Err(misuse(c"Watch::exclude", cause));
        }
        self.excluded.resize(len, 0);
        self.excluded[index] = 1;
        Ok(())
    }

    /// Blocks until every element has met its condition.
    #[track_caller]
    pub fn wait_all(&self) {
        self.look(c"Watch::wait_all", |watch| watch.all(true));
    }

    /// Whether every element meets its condition.
    #[track_caller]
    pub fn test_all(&self) -> bool {
        self.look(c"Watch::test_all", |watch| watch.all(false)).unwrap_or(true)
    }

    /// Blocks until an element meets its condition, and returns its index; `None` if none is left. Repeated calls
    /// return each such element sooner or later.
    #[track_caller]
    pub fn wait_any(&self) -> Option<usize> {
        self.look(c"Watch::wait_any", |watch| watch.any(true))?
    }

    /// The index of an element that meets its condition.
    #[track_caller]
    pub fn test_any(&self) -> Option<usize> {
        self.look(c"Watch::test_any", |watch| watch.any(false))?
    }

    /// Blocks until an element meets its condition, and lists all that do. The list is empty if none is left.
    #[track_caller]
    pub fn wait_some(&self) -> Vec<usize> {
        self.list(c"Watch::wait_some", true)
    }

    /// The indices of the elements that meet their conditions.
    #[track_caller]
    pub fn test_some(&self) -> Vec<usize> {
        self.list(c"Watch::test_some", false)
    }

    #[track_caller]
    fn list(&self, name: &'static CStr, blocks: bool) -> Vec<usize> {
        let mut indices = vec![0; self.elements.len()];
        // SAFETY: there is room for every index.
        let found = self.look(name, |watch| unsafe { watch.some(blocks, indices.as_mut_ptr()) });
        indices.truncate(found.unwrap_or(0));
        indices
    }

    /// `None` without elements, when there may be no world.
    #[track_caller]
    fn look<R>(&self, name: &'static CStr, ask: impl FnOnce(watch::Watch<'_, T>) -> Result<R>) -> Option<R> {
        self.elements.first()?;
        let (first, count) = (address(self.elements).cast(), self.elements.len());
        let excluded = if self.excluded.is_empty() { std::ptr::null() } else { self.excluded.as_ptr() };
        let against = match self.values {
            Values::One(value) => Against::One(value),
            Values::Each(values) => Against::Each(values.as_ptr()),
        };
        Some(call(name, |runtime| {
            // SAFETY: the mask and the values, if there are any, are as many as the elements.
            ask(unsafe { watch::Watch::new(&runtime.job, first, count, excluded, self.comparison, against)? })
        }))
    }
}

impl<T: AtomicInteger> Shared<T> {
    /// Blocks until one of `elements` compares so with `value`, and returns its index; `None` if there are none.
    /// [`Watch`] has the other waits on many elements.
    #[track_caller]
    pub fn wait_any(elements: &[Self], comparison: Comparison, value: T) -> Option<usize> {
        Watch::new(elements, comparison, value).look(c"Shared::wait_any", |watch| watch.any(true))?
    }
}

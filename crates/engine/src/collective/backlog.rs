//! A group's non-blocking collectives, each of which runs as a task when its turn has come.
//!
//! Invariant: the group is listed in its job exactly while `waiting` is not empty. An entry stays there until
//! its task has ended.

use super::Group;
use crate::job::wait::{Afterwards, Awaited, Backlog, task::Task};
use oxshmem_base::{bail, call::Entry, error::Result, os::locked, os::thread_sanitizer::IgnoredAccesses};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

pub type Body = Box<dyn FnOnce(&Group) -> Result<()> + Send>;

struct Queued {
    number: u64,
    call: Entry,
    /// `None` once it is a task.
    body: Option<Body>,
}

#[derive(Default)]
pub struct Queue {
    waiting: Mutex<VecDeque<Queued>>,
    /// The first one's task and number. Whoever holds this lock runs it; nobody waits for the lock.
    running: Mutex<Option<(Task, u64)>>,
}

impl Group {
    /// Queues the collective that has `number`, and runs it as far as it gets. One that `is_long` is not worth a
    /// lease on the network.
    pub(super) fn enqueue(self: &Arc<Self>, number: u64, call: Entry, body: Body, is_long: bool) {
        let mut waiting = locked(&self.backlog.waiting);
        if waiting.is_empty() {
            self.job().list_backlog(self.clone());
        }
        waiting.push_back(Queued { number, call, body: Some(body) });
        drop(waiting);
        self.advance(if is_long { Afterwards::ProgressThread } else { Afterwards::Program });
        if !self.has_finished(number + 1) {
            self.job.continue_in_background(is_long);
        }
    }

    /// Makes a task of the first one, unless there is a task or it is not its turn.
    fn begin_next(&self, running: &mut Option<(Task, u64)>) {
        if running.is_some() {
            return;
        }
        let mut waiting = locked(&self.backlog.waiting);
        let Some(first) = waiting.front_mut().filter(|first| self.has_finished(first.number)) else { return };
        let (body, number, call) = (first.body.take().expect("it has no task"), first.number, first.call);
        drop(waiting);
        let group = &raw const *self;
        // SAFETY: the job's list keeps the group alive until the task has ended.
        let task = Task::new(self.job(), call, move || body(unsafe { &*group }));
        *running = Some((self.or_fail(call, task), number));
    }

    /// Runs the task, which can go on, up to its next wait or its end.
    fn resume(&self, running: &mut Option<(Task, u64)>) {
        let Some((task, _)) = running else { return };
        let (call, has_ended) = (task.call, task.resume(self.job()));
        let has_ended = self.or_fail(call, has_ended);
        let Some((task, number)) = running.take_if(|_| has_ended) else { return };
        task.retire(self.job());
        let mut waiting = locked(&self.backlog.waiting);
        waiting.pop_front();
        if waiting.is_empty() {
            // Its memory may come from another thread, which ThreadSanitizer would take for a race.
            let _ignored = IgnoredAccesses::begin();
            self.job().unlist_backlog(self);
        }
        self.end_turn(number);
    }

    /// The call that happens to advance a collective is not the one at fault.
    fn or_fail<T>(&self, call: Entry, result: Result<T>) -> T {
        result.unwrap_or_else(|cause| self.job().fail(&call.describe(), &cause))
    }

    fn can_go_on(&self, running: &mut Option<(Task, u64)>) -> bool {
        if running.is_none() {
            self.finish_posted_if_ready();
            self.begin_next(running);
        }
        running.as_mut().is_some_and(|(task, _)| self.or_fail(task.call, task.can_go_on()))
    }

    /// Whether the collective that has this number has finished. It serves the network, as any test does.
    pub fn test_started(&self, number: u64) -> Result<bool> {
        self.finish_posted_if_ready();
        self.job().progress()?;
        let has_finished = self.has_finished(number + 1);
        if !has_finished {
            self.job().after_empty_poll();
        }
        Ok(has_finished)
    }

    /// Blocks until every collective before the one with this number has finished.
    #[inline]
    pub fn finish_before(&self, number: u64) -> Result<()> {
        self.finish_posted_before(number)?;
        if self.has_finished(number) { Ok(()) } else { self.finish_tasks_before(number) }
    }

    /// This thread runs those that it can. Others are on streams, or in another thread's hands.
    #[inline(never)]
    fn finish_tasks_before(&self, number: u64) -> Result<()> {
        let job = self.job();
        if job.are_backlogs_abandoned() && !locked(&self.backlog.waiting).is_empty() {
            bail!("the program ends with a non-blocking collective outstanding; wait for its request first");
        }
        let _series = self.nodes.as_ref().map(|_| job.series_of_waits());
        let claim = || {
            let mut running = self.backlog.running.try_lock().ok()?;
            self.begin_next(&mut running);
            running.as_ref().is_some_and(|&(_, first)| first < number).then_some(running)
        };
        while !self.has_finished(number) {
            if let Some(mut running) = claim() {
                while let Some((task, _)) = &mut *running {
                    task.await_peers(job)?;
                    self.resume(&mut running);
                }
            } else {
                job.wait(Awaited::Anyone, || {
                    self.has_finished(number) || self.is_posted() || claim().is_some()
                })?;
                self.finish_posted_before(number)?;
            }
        }
        Ok(())
    }
}

impl Backlog for Group {
    fn advance(&self, afterwards: Afterwards) -> bool {
        let Ok(mut running) = self.backlog.running.try_lock() else { return false };
        let (job, mut moved) = (self.job(), false);
        // Ending a series serves the network once more, which may bring what the task waits for.
        while self.can_go_on(&mut running) {
            let series = self.nodes.as_ref().map(|_| job.series_of_waits());
            self.resume(&mut running);
            while self.can_go_on(&mut running) {
                self.resume(&mut running);
            }
            if series.is_some() {
                job.flush();
                if afterwards == Afterwards::ProgressThread {
                    job.network().hand_over();
                }
            }
            moved = true;
        }
        moved
    }

    fn finish(&self) -> Result<()> {
        self.await_streams()
    }
}

//! A thread's mailboxes, and the calls that may wait.
//!
//! Each call serves them all, and a wait ends when any has something to pull. So one mailbox is never stuck
//! behind another.
//!
//! Invariant: nothing keeps a thread from pulling. A push that is made while a run is held neither waits nor
//! is refused, and so may overflow into private memory. While any member [overflows](super::overflow), only such
//! pushes go on, in that mailbox and in those whose runs push into it. So what overflows descends from items that
//! the buffers held, however many more the program has to push.

use super::block::Block;
use super::gate::{self, Gate};
use super::member::{Member, Run};
use super::overflow::Distance;
use crate::{context::Context, job::wait::Awaited};
use oxshmem_base::{bail, error, error::Result};

pub enum Pulled {
    Run(Run),
    Nothing,
    End,
}

struct Mailbox {
    member: Member,
    /// A call has returned so that the program can pull from it, and it has not done so yet.
    is_announced: bool,
    /// The thread's activity at the last pull that gave nothing.
    idle_since: u64,
    /// The other mailboxes in which this one's runs have opened buffers, in this phase.
    targets: Vec<*const Gate>,
}

pub struct Mailboxes {
    all: Vec<Mailbox>,
    /// Counts refused pushes and the pulls that gave something.
    activity: u64,
    owes_pull: bool,
}

fn block_of<'a>(context: &'a Context, member: &Member) -> Block<'a> {
    Block { context, start: member.start }
}

impl Mailboxes {
    pub const fn new() -> Self {
        Self { all: Vec::new(), activity: 0, owes_pull: false }
    }

    pub fn add(&mut self, member: Member) {
        self.all.push(Mailbox {
            member,
            is_announced: false,
            idle_since: self.activity,
            targets: Vec::new(),
        });
    }

    #[inline]
    fn find(&self, gate: *const Gate) -> Result<usize> {
        self.all.iter().position(|mailbox| std::ptr::eq(mailbox.member.gate, gate)).ok_or_else(|| {
            if gate::is_in_use(gate) {
                return error!(
                    "the mailbox belongs to another thread; use it only on the thread that created it"
                );
            }
            error!(
                "the handle {gate:p} is not a live mailbox: it was destroyed or never created; use one from \
                 shmemx_mailbox_create"
            )
        })
    }

    pub fn member(&self, gate: *const Gate) -> Result<&Member> {
        Ok(&self.all[self.find(gate)?].member)
    }

    pub fn remove(&mut self, context: &Context, gate: *const Gate) -> Result<Member> {
        let mut member = self.all.remove(self.find(gate)?).member;
        // A thread that ends then leaves nothing behind.
        self.all.shrink_to_fit();
        self.all.iter_mut().for_each(|other| other.targets.retain(|&target| target != gate));
        gate::give_back(member.gate);
        member.set_distance(block_of(context, &member), None).map(|()| member)
    }

    fn stamp(&self, context: &Context) -> u64 {
        let stamps = self.all.iter().map(|Mailbox { member, .. }| member.stamp(block_of(context, member)));
        stamps.fold(0, u64::wrapping_add)
    }

    fn each(&mut self, context: &Context, work: impl Fn(&mut Member, Block<'_>) -> Result<()>) -> Result<()> {
        self.all.iter_mut().try_for_each(|Mailbox { member, .. }| work(member, block_of(context, member)))
    }

    /// Returns the stamp that precedes all that it has seen.
    fn serve(&mut self, context: &Context) -> Result<u64> {
        context.job().progress()?;
        let stamp = self.stamp(context);
        self.each(context, Member::serve)?;
        self.watch_overflow(context)?;
        context.job().flush();
        Ok(stamp)
    }

    fn watch_overflow(&mut self, context: &Context) -> Result<()> {
        let (backlog, job) =
            (self.all.iter().map(|it| it.member.backlog_bytes).sum::<usize>(), context.job());
        let limit = job.settings.mailbox_overflow.unwrap_or(job.budget / 4 / job.topology.neighbours.len());
        if backlog > limit {
            bail!(
                "more than {limit} bytes that were pushed while a run was held wait for room; pull until \
                 nothing comes before pushing new items, make fewer items from each, or raise \
                 SHMEM_MAILBOX_OVERFLOW"
            );
        }
        for at in 0..self.all.len() {
            let distance = self.distance_of(&self.all[at]);
            let member = &mut self.all[at].member;
            member.set_distance(block_of(context, member), distance)?;
        }
        Ok(())
    }

    /// An overflow counts from when it outgrows the buffers until it is gone.
    fn distance_of(&self, Mailbox { member, targets, .. }: &Mailbox) -> Option<Distance> {
        let tolerated = if member.distance == Some(Distance::ZERO) { 0 } else { member.bytes };
        if member.backlog_bytes > tolerated {
            return Some(Distance::ZERO);
        }
        targets.iter().filter_map(|&target| self.member(target).ok()?.least_distance()).min()?.next()
    }

    fn note_target(&mut self, target: *const Gate) {
        for Mailbox { member, targets, .. } in &mut self.all {
            if member.holds_run() && !std::ptr::eq(member.gate, target) && !targets.contains(&target) {
                targets.push(target);
            }
        }
    }

    pub fn any_in_phase(&self) -> bool {
        self.all.iter().any(|mailbox| mailbox.member.is_in_phase())
    }

    fn holds_run(&self) -> bool {
        self.all.iter().any(|mailbox| mailbox.member.holds_run())
    }

    /// Follows a pull that may have taken the thread's first run, or given up its last.
    fn set_gates(&mut self) {
        let holds_run = self.holds_run();
        for Mailbox { member, .. } in &mut self.all {
            member.hold_back(!holds_run && member.least_distance().is_some());
        }
    }

    /// Follows a call that got somewhere. The program may now take up a mailbox that it has left alone so far.
    fn forget_announcements(&mut self) {
        self.all.iter_mut().for_each(|mailbox| mailbox.is_announced = false);
    }

    /// True if a mailbox has something to pull. It says so once until the program gets further, so that a wait
    /// goes on if the program leaves one alone.
    fn announce(&mut self, context: &Context) -> bool {
        let mut any = false;
        for Mailbox { member, is_announced, .. } in self.all.iter_mut().filter(|it| !it.is_announced) {
            *is_announced = member.has_news(block_of(context, member));
            any |= *is_announced;
        }
        any
    }

    fn wait(&self, context: &Context, stamp: u64, awaited: Awaited<'_>) -> Result<()> {
        context.job().wait(awaited, || self.stamp(context) != stamp)
    }

    /// False if the program is to pull first.
    ///
    /// # Safety
    /// `item` is readable for `size` bytes.
    pub unsafe fn push(
        &mut self,
        context: &Context,
        gate: *const Gate,
        (item, size): (*const u8, usize),
        rank: i32,
    ) -> Result<bool> {
        let at = self.find(gate)?;
        let Mailbox { member, is_announced, .. } = &mut self.all[at];
        // What was said before the program's first push was about a mailbox that it had no reason to pull from.
        *is_announced &= member.is_in_phase();
        let (gate, block, lane) = (member.gate, block_of(context, member), member.lane_for(size, rank)?);
        // SAFETY: the mailbox is this thread's, and the caller vouches for the item.
        let write = || unsafe { gate.try_push(item, size, rank as usize) };
        if write() {
            return Ok(true);
        }
        if self.owes_pull {
            bail!("an earlier push was refused, and this thread has not pulled since; pull, then push again");
        }
        let was_open = !member.is_held_back() && member.close(block, lane)?;
        let holds_run = self.holds_run();
        self.note_target(gate);
        loop {
            let stamp = self.serve(context)?;
            if holds_run {
                break;
            }
            let member = &self.all[at].member;
            let receiver = member.holding_up(block, lane);
            let may_open = receiver.is_none() && member.least_distance().is_none();
            // A pull between any two buffers keeps the senders going, and finds their items still in a cache.
            if (was_open || !may_open) && self.announce(context) {
                (self.activity, self.owes_pull) = (self.activity + 1, true);
                return Ok(false);
            }
            if may_open {
                break;
            }
            self.wait(context, stamp, receiver.map_or(Awaited::Anyone, Awaited::Pe))?;
        }
        self.forget_announcements();
        let member = &mut self.all[at].member;
        member.hold_back(false);
        if !write() {
            member.close(block, lane)?;
            member.open(block, lane);
            assert!(write(), "any item fits into an empty buffer");
        }
        Ok(true)
    }

    pub fn done(&mut self, context: &Context, gate: *const Gate) -> Result<()> {
        let at = self.find(gate)?;
        let member = &mut self.all[at].member;
        if member.is_done {
            bail!("this PE is already done with this phase; pull until the phase ends");
        }
        member.finish_pushing(block_of(context, member))?;
        self.serve(context).map(drop)
    }

    #[inline]
    pub fn pull(&mut self, context: &Context, gate: *const Gate) -> Result<Pulled> {
        let at = self.find(gate)?;
        let Mailbox { member, is_announced, .. } = &mut self.all[at];
        (*is_announced, self.owes_pull) = (false, false);
        let pulled = match member.next_run(block_of(context, member))? {
            Some(run) => Pulled::Run(run),
            None => self.pull_from_new_buffer(context, at).inspect(|_| self.set_gates())?,
        };
        match pulled {
            Pulled::Nothing => self.all[at].idle_since = self.activity,
            _ => self.activity += 1,
        }
        Ok(pulled)
    }

    #[inline(never)]
    fn pull_from_new_buffer(&mut self, context: &Context, at: usize) -> Result<Pulled> {
        // One empty pull follows each refused push. Sending buffers that are not full then would undo the
        // gathering, and waiting would keep the program from its push.
        let is_idle = self.all[at].idle_since == self.activity;
        let block = block_of(context, &self.all[at].member);
        loop {
            // It precedes the flush, which looks at the credits.
            let stamp = if is_idle { self.stamp(context) } else { 0 };
            if is_idle {
                self.each(context, Member::flush)?;
            }
            self.serve(context)?;
            let member = &mut self.all[at].member;
            let run = member.first_run(block)?;
            let has_ended = run.is_none() && member.take_end();
            if has_ended {
                // The program may make no further call, so nothing may stay announced for the next phase.
                self.all[at].targets.clear();
                self.watch_overflow(context)?;
                context.job().flush();
            }
            if run.is_some() || has_ended {
                self.forget_announcements();
                return Ok(run.map_or(Pulled::End, Pulled::Run));
            }
            let is_done = self.all[at].member.is_done;
            if is_idle && !is_done {
                context.job().after_empty_poll();
            }
            if !(is_idle && is_done) || self.announce(context) {
                return Ok(Pulled::Nothing);
            }
            self.wait(context, stamp, Awaited::Each(&|| self.all[at].member.awaited(block)))?;
        }
    }
}

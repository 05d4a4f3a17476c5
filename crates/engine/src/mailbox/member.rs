//! One member's side of one mailbox. Nothing here waits for another member's program.

use super::block::{self, Block, damaged};
use super::format::ItemSize;
use super::gate::{Cursor, Gate, Route};
use super::layout::word::OVERFLOWS;
use super::overflow::Distance;
use super::relay::Relay;
use super::ring::{Inlet, Outlet};
use super::routes::Routes;
use super::termination::Termination;
use crate::observer::{Event, MailboxEvent};
use oxshmem_base::{bail, error::Result, members::Members, racy};
use oxshmem_node::{memory::Symmetric, operands::AtomicOp};
use std::ops::Range;

/// Items from one sender: any number of a fixed size, or one of a varying size.
#[derive(Clone, Copy)]
pub struct Run {
    pub items: *mut u8,
    pub len: usize,
    /// A rank in the team.
    pub sender: usize,
}

pub struct Member {
    pub gate: &'static Gate,
    pub start: Symmetric,
    size: ItemSize,
    members: Members,
    /// The gate points at these two. A lane has a cursor and an outlet.
    routes: Vec<Route>,
    cursors: Vec<Cursor>,
    outlets: Vec<Outlet>,
    inlets: Vec<Inlet>,
    relay: Relay,
    termination: Termination,
    /// The block's words, and its bytes.
    words: usize,
    pub bytes: usize,
    /// The addresses of the blocks on this node.
    neighbours: Vec<usize>,
    phase: u32,
    has_pushed: bool,
    pub is_done: bool,
    /// The inlet that was pulled from last.
    turn: usize,
    /// While the program holds a run: the rest of that inlet's buffer.
    unread: Option<Range<usize>>,
    /// The private buffers that wait for room in the outlets.
    pub backlog_bytes: usize,
    /// What the others have been told.
    pub distance: Option<Distance>,
    /// Keeps the program's own items out of the buffers that its runs have opened.
    is_held_back: bool,
}

impl Member {
    pub fn new(
        gate: &'static Gate,
        block: Block<'_>,
        size: ItemSize,
        members: Members,
        all: Routes,
    ) -> Result<Self> {
        let near = all.lanes.iter().filter(|outlet| !outlet.link.is_far);
        let member = Self {
            gate,
            start: block.start,
            size,
            members,
            neighbours: near.map(|outlet| block.address_on(outlet.link.pe)).collect::<Result<_>>()?,
            routes: all.routes,
            cursors: all.lanes.iter().map(|_| Cursor::default()).collect(),
            outlets: all.lanes,
            inlets: all.inlets,
            relay: Relay::new(size, all.relay_inlets, all.relay_lanes),
            termination: all.termination,
            words: all.layout.words(),
            bytes: all.layout.bytes(),
            phase: 0,
            has_pushed: false,
            is_done: false,
            turn: 0,
            unread: None,
            backlog_bytes: 0,
            distance: None,
            is_held_back: false,
        };
        gate.describe(size, member.cursors.len(), &member.cursors, &member.routes);
        member.set_gate();
        Ok(member)
    }

    pub fn holds_run(&self) -> bool {
        self.unread.is_some()
    }

    pub fn is_in_phase(&self) -> bool {
        self.has_pushed || self.is_done || self.holds_run()
    }

    fn may_push(&self) -> bool {
        !self.is_done || self.holds_run()
    }

    fn set_gate(&self) {
        self.gate.admit(if self.may_push() && !self.is_held_back { self.routes.len() } else { 0 });
    }

    pub fn hold_back(&mut self, is_held_back: bool) {
        self.is_held_back = is_held_back;
        self.set_gate();
    }

    pub fn is_held_back(&self) -> bool {
        self.is_held_back
    }

    /// Checks a push, and returns its lane.
    pub fn lane_for(&self, size: usize, rank: i32) -> Result<usize> {
        self.members.resolve("PE", rank)?;
        match self.size {
            _ if self.size.admits(size) => {}
            ItemSize::Fixed(fixed) => {
                bail!(
                    "the item has {size} bytes, but this mailbox's have {fixed}; push one whole item at a time"
                )
            }
            ItemSize::UpTo(most) => {
                bail!(
                    "the item has {size} bytes, but this mailbox takes 1 to {most}; create it for larger ones"
                )
            }
        }
        if !self.may_push() {
            bail!(
                "this PE is done with the mailbox, and holds no run from it; until the phase ends, push only \
                 while handling what was pulled from the same mailbox"
            );
        }
        Ok(self.routes[rank as usize].lane as usize)
    }

    /// False if the lane has no open buffer.
    pub fn close(&mut self, block: Block<'_>, lane: usize) -> Result<bool> {
        self.outlets[lane].close(block, &self.cursors[lane], self.phase, &mut self.backlog_bytes)
    }

    /// The caller puts an item into the buffer at once, so an open one is never empty.
    pub fn open(&mut self, block: Block<'_>, lane: usize) {
        self.has_pushed = true;
        self.outlets[lane].open(block, &self.cursors[lane]);
    }

    /// The PE that must give a buffer back before the lane has room.
    pub fn holding_up(&self, block: Block<'_>, lane: usize) -> Option<usize> {
        Some(&self.outlets[lane]).filter(|outlet| !outlet.has_room(block)).map(|outlet| outlet.link.pe)
    }

    /// Sends the open buffers that have no reason to wait.
    pub fn flush(&mut self, block: Block<'_>) -> Result<()> {
        for lane in 0..self.outlets.len() {
            // First, or the backlog's last buffer might bring no credit to prompt another flush.
            self.outlets[lane].send_backlog(block, &mut self.backlog_bytes)?;
            if self.cursors[lane].end.get() != 0 && self.outlets[lane].is_slack(block) {
                self.close(block, lane)?;
            }
        }
        Ok(())
    }

    /// Does what other members count on.
    pub fn serve(&mut self, block: Block<'_>) -> Result<()> {
        if self.backlog_bytes != 0 {
            self.outlets
                .iter_mut()
                .try_for_each(|outlet| outlet.send_backlog(block, &mut self.backlog_bytes))?;
        }
        self.relay.serve(block, self.phase)?;
        if !self.is_done {
            return Ok(());
        }
        let Self { cursors, outlets, inlets, relay, phase, .. } = self;
        let has_nothing = self.unread.is_none() && self.backlog_bytes == 0;
        self.termination.advance(block, || {
            let is_idle = has_nothing
                && cursors.iter().all(|cursor| cursor.end.get() == 0)
                && !inlets.iter().any(|inlet| inlet.has_buffer(block, *phase))
                && relay.is_empty(block, *phase);
            let relayed = relay.lanes.outlets.iter().map(|(outlet, _)| outlet);
            let sent = outlets.iter().chain(relayed).map(|outlet| outlet.sent);
            let released = inlets.iter().chain(&relay.inlets).map(|inlet| inlet.released);
            is_idle.then(|| [sent.sum(), released.sum()])
        })
    }

    /// Tells every node when this member's distance from an overflow changes.
    pub fn set_distance(&mut self, block: Block<'_>, distance: Option<Distance>) -> Result<()> {
        let old = std::mem::replace(&mut self.distance, distance);
        if old == distance {
            return Ok(());
        }
        let far = self.outlets.iter().filter(|outlet| outlet.link.is_far).map(|outlet| outlet.link.pe);
        for pe in far.chain([block.context.job().me]) {
            for (word, changed) in OVERFLOWS.into_iter().zip([distance, old]) {
                changed.map_or(Ok(()), |it| block.update(pe, word, AtomicOp::Add, it.addend()))?;
            }
        }
        Ok(())
    }

    /// What the members of this node have been told: the overflows that have begun, and those that have ceased.
    fn overflows(&self) -> impl Iterator<Item = [u64; 2]> {
        // SAFETY: the neighbours' blocks stay mapped.
        self.neighbours.iter().map(|&block| OVERFLOWS.map(|word| unsafe { block::load(block, word) }))
    }

    /// The least that any member has announced. While there is one, the mailbox is held back.
    pub fn least_distance(&self) -> Option<Distance> {
        self.overflows().filter_map(Distance::least_in).min()
    }

    /// Changes whenever another member has done something that this one may wait for.
    pub fn stamp(&self, block: Block<'_>) -> u64 {
        (0..self.words)
            .map(|word| block.load(word))
            .chain(self.overflows().flatten())
            .fold(0, u64::wrapping_add)
    }

    /// The PEs that must act before the phase can end.
    pub fn awaited(&self, block: Block<'_>) -> Vec<usize> {
        let relayed = self.relay.lanes.outlets.iter().map(|(outlet, _)| outlet);
        let slow = self.outlets.iter().chain(relayed).filter(|outlet| !outlet.is_slack(block));
        let mut pes: Vec<_> =
            slow.map(|outlet| outlet.link.pe).chain(self.termination.awaited(block)).collect();
        pes.sort_unstable();
        pes.dedup();
        pes
    }

    /// Whether a pull would give something.
    pub fn has_news(&self, block: Block<'_>) -> bool {
        self.termination.has_ended || self.inlets.iter().any(|inlet| inlet.has_buffer(block, self.phase))
    }

    pub fn finish_pushing(&mut self, block: Block<'_>) -> Result<()> {
        self.is_done = true;
        self.set_gate();
        self.flush(block)
    }

    /// Begins the next phase if this one has ended.
    pub fn take_end(&mut self) -> bool {
        let has_ended = std::mem::take(&mut self.termination.has_ended);
        if has_ended {
            (self.phase, self.has_pushed, self.is_done) = (self.phase.wrapping_add(1), false, false);
            self.set_gate();
        }
        has_ended
    }

    /// The first run of a buffer that has arrived. Senders take turns. The program holds no run.
    pub fn first_run(&mut self, block: Block<'_>) -> Result<Option<Run>> {
        let mut turns = (self.turn + 1..self.inlets.len()).chain(0..=self.turn);
        let Some(turn) = turns.find(|&turn| self.inlets[turn].has_buffer(block, self.phase)) else {
            return Ok(None);
        };
        (self.turn, self.unread) = (turn, Some(self.inlets[turn].content(block)?));
        self.set_gate();
        self.next_run(block)
    }

    /// The next run of the buffer at hand. After its last, the buffer goes back to its sender.
    #[inline]
    pub fn next_run(&mut self, block: Block<'_>) -> Result<Option<Run>> {
        let (Some(unread), inlet) = (&mut self.unread, &mut self.inlets[self.turn]) else { return Ok(None) };
        let (start, rest) = (unread.start, unread.len());
        if rest == 0 {
            inlet.release(block)?;
            self.unread = None;
            self.set_gate();
            return Ok(None);
        }
        // SAFETY: it is called only if a header's bytes remain.
        let header = inlet.link.has_frames.then_some(|| unsafe { racy::load_u64(start as *const u8) });
        let piece = self.size.first_piece(rest, header).ok_or_else(damaged)?;
        let (len, sender) = (piece.bytes.len(), inlet.sender.unwrap_or(piece.tag) as usize);
        if sender >= self.routes.len() {
            return Err(damaged());
        }
        unread.start += piece.next;
        let event = || Event::Mailbox(MailboxEvent::Pulled { pe: self.members.pe(sender), bytes: len });
        block.context.job().observers.raise(event);
        Ok(Some(Run { items: (start + piece.bytes.start) as *mut u8, len, sender }))
    }
}

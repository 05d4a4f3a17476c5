//! Mailboxes: many small items to any member of a team, gathered into buffers.
//!
//! [`gate`] has a push's fast path, and [`thread`] the rest of each call. A mailbox belongs to the thread that
//! created it, so none of them takes a lock.

mod block;
mod format;
mod gate;
mod layout;
mod member;
mod overflow;
mod relay;
mod ring;
mod routes;
mod termination;
mod thread;

pub use format::ItemSize;
pub use gate::{Gate, close_gates};
pub use member::Run;
pub use thread::Pulled;

use crate::{context::Context, heap::Contents, observer::Collective, team::Team};
use oxshmem_base::limits::{MAX_MAILBOX_ITEM, MAX_MAILBOXES};
use oxshmem_base::{bail, error, error::Result, error::failure_line};
use oxshmem_node::memory::Access;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{cell::RefCell, mem::ManuallyDrop};
use thread::Mailboxes;

/// Counts finalizes. Relaxed: the program orders its calls after init.
static EPOCH: AtomicU64 = AtomicU64::new(0);

#[inline]
fn with_own<T>(work: impl FnOnce(&mut Mailboxes) -> Result<T>) -> Result<T> {
    // It has no destructor, so exit handlers can still use their mailboxes.
    thread_local!(static OWN: RefCell<(u64, ManuallyDrop<Mailboxes>)> =
        const { RefCell::new((0, ManuallyDrop::new(Mailboxes::new()))) });
    OWN.with_borrow_mut(|(epoch, own)| {
        if *epoch != EPOCH.load(Relaxed) {
            (*epoch, **own) = (EPOCH.load(Relaxed), Mailboxes::new());
        }
        work(own)
    })
}

/// Ends every thread's mailboxes, at finalize.
pub fn forget_all() {
    if with_own(|own| Ok(own.any_in_phase())).unwrap_or(false) {
        let text = "warning: a mailbox's phase has not ended, so items may be lost; say done, and pull until it ends";
        oxshmem_base::os::say(&failure_line(oxshmem_node::bootstrap::pe_hint(), "finalize", &text));
    }
    gate::give_back_all();
    EPOCH.fetch_add(1, Relaxed);
    let _ = with_own(|_| Ok(()));
}

/// Collective. The inner error is on every member alike, and leaves nothing behind.
pub fn create(team: &Team, size: ItemSize) -> Result<Result<&'static Gate>> {
    let (group, job) = (team.group(), team.group().job());
    let (largest, varies) = (size.largest(), size.varies());
    drop(group.observed_without_data(Collective::CreateMailbox { size: largest, varies }));
    let (gate, asked) = (gate::take(group.id()), (largest as u64) << 1 | u64::from(varies));
    let is_valid = (1..=MAX_MAILBOX_ITEM).contains(&largest);
    let buffer = job.settings.mailbox_buffer as u64;
    let [most, not_least, invalid, lacking, buffer] =
        group.agree_on_max([asked, !asked, (!is_valid).into(), gate.is_none().into(), buffer])?;
    let refuse = |cause| {
        gate.into_iter().for_each(gate::give_back);
        Ok(Err(cause))
    };
    if invalid != 0 || most != !not_least {
        return refuse(error!(
            Misuse,
            "this PE asks for items of {}{largest} bytes; give every member the same size, from 1 to \
             {MAX_MAILBOX_ITEM}, and the same options",
            if varies { "up to " } else { "" }
        ));
    }
    let Some(gate) = gate.filter(|_| lacking == 0) else {
        return refuse(error!(Limit, "a member has {MAX_MAILBOXES} mailboxes, the limit; destroy some"));
    };
    let nodes = job.topology.ranks_by_node(group.members());
    let buffer = (buffer as usize).min(1 << 30);
    let shape = layout::Shape { size, nodes: nodes.classes(), widest: nodes.widest(), buffer };
    let bytes =
        (0..shape.nodes).map(|node| shape.layout(nodes.ranks_of(node).count()).bytes()).fold(0, usize::max);
    let address = team.allocate(bytes, Contents::Zero)?;
    if address.is_null() {
        let fix = "SHMEM_DEBUG=1 says why";
        return refuse(error!(OutOfMemory, "some member has no {bytes} bytes for the buffers; {fix}"));
    }
    let start = job.memory.locate("the mailbox", address, bytes, Access::Write)?;
    let block = block::Block { context: group.context(), start };
    let routes = routes::Routes::new(group, &nodes, shape, block)?;
    let member = member::Member::new(gate, block, size, group.members().clone(), routes)?;
    with_own(|own| {
        own.add(member);
        Ok(Ok(gate))
    })
}

/// Ends this member's side without a word to the others. Returns the team's block that held the buffers.
pub fn close(context: &Context, gate: *const Gate) -> Result<*mut u8> {
    with_own(|own| {
        if own.member(gate)?.is_in_phase() {
            bail!("the mailbox is in use, and items would be lost; say done, and pull until the phase ends");
        }
        Ok(own.remove(context, gate)?.start.here())
    })
}

/// A team's end frees its blocks.
pub fn check_none_on(team: &Team) -> Result<()> {
    if gate::is_in_use_on(team.group().id()) {
        bail!("the team still has a mailbox; call shmemx_mailbox_destroy first");
    }
    Ok(())
}

/// False if the program is to pull first. `context` is the default one, here and below.
///
/// # Safety
/// `item` is readable for `size` bytes.
pub unsafe fn push(
    context: &Context,
    gate: *const Gate,
    item: *const u8,
    size: usize,
    rank: i32,
) -> Result<bool> {
    // SAFETY: the caller vouches for the item.
    with_own(|own| unsafe { own.push(context, gate, (item, size), rank) })
}

/// A run stays in place until the next pull from its mailbox.
#[inline]
pub fn pull(context: &Context, gate: *const Gate) -> Result<Pulled> {
    with_own(|own| own.pull(context, gate))
}

pub fn done(context: &Context, gate: *const Gate) -> Result<()> {
    with_own(|own| own.done(context, gate))
}

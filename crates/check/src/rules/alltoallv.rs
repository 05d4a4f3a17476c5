//! All-to-all with unequal sizes. A receiver says where each part goes and its sender how long it is, so
//! they exchange the lengths before any data moves.

use super::Buffers;
use super::agreement::Order;
use super::call_signature::CallSignature;
use crate::Checker;
use crate::footprint::Footprint;
use crate::state::State;
use oxshmem_base::{bail, error, error::Result};
use oxshmem_engine::collective::Group;
use oxshmem_node::memory::{Access, Symmetric};
use oxshmem_node::operands::Completion;
use std::cell::{Cell, RefCell};
use std::ops::Range;

const WORD: usize = size_of::<usize>();

thread_local! {
    /// `dest_offsets` and `dest_sizes`, which come ahead of the call's event.
    static TABLES: Cell<Option<[Symmetric; 2]>> = const { Cell::new(None) };
    /// What the call under way reads and writes.
    static USED: RefCell<Vec<(Footprint, Access)>> = const { RefCell::new(Vec::new()) };
}

pub fn note_tables(offsets: Symmetric, sizes: Symmetric) {
    TABLES.set(Some([offsets, sizes]));
}

/// One stretch of memory that the call uses.
struct Part {
    name: &'static str,
    /// The PE that it comes from or goes to.
    peer: Option<usize>,
    bytes: Footprint,
    access: Access,
}

impl Part {
    fn describe(&self) -> String {
        let way = if self.access == Access::Write { "from" } else { "for" };
        self.peer.map_or(self.name.into(), |pe| format!("the part of {} {way} PE {pe}", self.name))
    }
}

impl Checker {
    pub(crate) fn alltoallv(&self, group: &Group, outgoing: &[Range<usize>], buffers: Buffers) -> Result<()> {
        let [dest, source] = buffers;
        let Some([offsets, sizes]) = TABLES.take() else { return Ok(()) };
        let whole = |table: Symmetric| Footprint::at(table.here(), group.size() * WORD);
        let table = |name, at, access| Part { name, peer: None, bytes: whole(at), access };
        let mut parts =
            vec![table("dest_offsets", offsets, Access::Read), table("dest_sizes", sizes, Access::Write)];
        let signature =
            CallSignature::of_alltoallv(dest as u64, [offsets, sizes].map(|table| table.here() as u64));
        self.agree(group, &signature, Order::Full, |state| {
            parts.iter().try_for_each(|table| state.inside(table.name, table.bytes))?;
            parts.iter().try_for_each(|table| state.on_members(table.name, table.bytes, group))?;
            for (pe, _) in group.members().iter().zip(outgoing).filter(|(_, part)| !part.is_empty()) {
                state.on_member("dest", Footprint::at(dest, 1), pe)?;
            }
            refuse_overlap(&mut parts)
        })?;

        // The lengths go where the call itself is about to put them.
        for (pe, part) in group.members().iter().zip(outgoing) {
            let (len, there) = (part.len(), sizes.plus(group.rank() * WORD));
            // SAFETY: the library has checked the table, and `len` is free again when the put returns.
            unsafe { group.context().put_at(pe, there, (&raw const len).cast(), WORD, Completion::Local)? };
        }
        group.barrier()?;

        // SAFETY: each table has a word for each member, and every member's put is complete.
        let entry =
            |table: Symmetric, rank| unsafe { table.here().cast::<usize>().add(rank).read_unaligned() };
        self.with(|state| {
            for (rank, (pe, sent)) in group.members().iter().zip(outgoing).enumerate() {
                for (name, base, offset, len, access) in [
                    ("dest", dest, entry(offsets, rank), entry(sizes, rank), Access::Write),
                    ("source", source, sent.start, sent.len(), Access::Read),
                ] {
                    let bytes = Footprint::at(base.wrapping_add(offset), len);
                    let part = Part { name, peer: Some(pe), bytes, access };
                    if len != 0 && !base.is_null() {
                        state.check_part(&part, base)?;
                        parts.push(part);
                    }
                }
            }
            refuse_overlap(&mut parts)?;
            let used: Vec<_> = parts.iter().map(|part| (part.bytes, part.access)).collect();
            state.log_own(&used)?;
            // A call from an exit handler comes after the thread's variables are gone.
            _ = USED.try_with(|kept| kept.replace(used));
            Ok(())
        })
    }
}

impl State {
    /// A part lies in the object that `base` points into, if that is symmetric memory of the host.
    fn check_part(&mut self, part: &Part, base: *const u8) -> Result<()> {
        if self.job().memory.find(base, 1, Access::Read).is_none() {
            return Ok(());
        }
        self.inside(part.name, part.bytes.reaching(base as u64)).map_err(|cause| {
            let offset = part.bytes.extent().start.wrapping_sub(base as u64);
            let (part, len) = (part.describe(), part.bytes.bytes());
            error!("{part} has {len} bytes at offset {offset}, and does not fit: {cause}")
        })
    }

    pub fn after_alltoallv(&mut self) -> Result<()> {
        self.log_own(&USED.try_with(RefCell::take).unwrap_or_default())
    }
}

/// What the call writes shares no byte with anything else that it uses.
fn refuse_overlap(parts: &mut [Part]) -> Result<()> {
    parts.sort_by_key(|part| part.bytes.extent().start);
    let end = |part: &&Part| part.bytes.extent().end;
    // Of the parts so far, the one that reaches farthest, among those that are read and those that are written.
    let mut farthest: [Option<&Part>; 2] = [None; 2];
    for part in &*parts {
        let writes = part.access == Access::Write;
        let earlier = farthest[usize::from(!writes)..].iter().flatten();
        if let Some(other) = earlier.copied().find(|other| end(other) > part.bytes.extent().start) {
            bail!("{} overlaps {}; leave room for each", other.describe(), part.describe());
        }
        let own = &mut farthest[usize::from(writes)];
        *own = own.iter().copied().chain([part]).max_by_key(end);
    }
    Ok(())
}

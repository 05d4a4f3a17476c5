//! What a kernel's command means, and what to say when it is wrong.

use crate::context::Context;
use oxshmem_base::error::Result;
use oxshmem_base::{bail, call::Entry, error, site::Site};
use oxshmem_gpu::layout::{self, Command};
use oxshmem_gpu::operands::{Move, Operation, RemoteObject};
use oxshmem_gpu::{BufferRef, Device, ring::PAYLOAD_BYTES};
use oxshmem_node::memory::Access;
use oxshmem_node::operands::{ATOMIC_OPS, Atomic, Strided, Way};

enum Meaning {
    /// With the strides of the remote and of the local side.
    Move(Way, Strided, [isize; 2]),
    Atomic(Atomic),
}

/// The PE and what is asked of it. `None` for what no kernel posts, since any kernel can write the ring.
fn meaning_of(command: &Command) -> Option<(i32, Meaning)> {
    let (pe, by_value) = (command.pe.try_into().ok()?, command.flags & layout::BY_VALUE != 0);
    let shape = Some(Strided::from(command.shape))
        .filter(|it| !it.is_empty() && (!by_value || it.bytes() <= PAYLOAD_BYTES))?;
    let (way, packed) = match (command.kind, shape.block) {
        (layout::COMMAND_PUT, _) => (Way::Put, shape.unpacking()),
        (layout::COMMAND_GET, _) => (Way::Get, shape.packing()),
        (layout::COMMAND_ATOMIC, width @ (4 | 8)) => {
            let (op, Command { operand, compare, .. }) = (*ATOMIC_OPS.get(command.op as usize)?, *command);
            return Some((pe, Meaning::Atomic(Atomic { op, width: width as u8, operand, compare })));
        }
        _ => return None,
    };
    let shape = if by_value { packed } else { shape }.joined();
    let strides = match way {
        Way::Put => [shape.dest_stride, shape.source_stride],
        Way::Get => [shape.source_stride, shape.dest_stride],
    };
    Some((pe, Meaning::Move(way, shape, strides)))
}

/// Checks a command as the host's calls check their arguments.
pub fn operation_of(
    context: &Context,
    device: &Device,
    command: &Command,
    payload: BufferRef,
) -> Result<Operation> {
    let (pe, meaning) = meaning_of(command).ok_or_else(|| {
        error!("a kernel's command makes no sense; check that no kernel writes outside its buffers")
    })?;
    let (pe, remote) = (context.members().resolve("PE", pe)?, command.remote as *const u8);
    let (way, shape, [far, near]) = match meaning {
        Meaning::Move(way, shape, strides) => (way, shape, strides),
        Meaning::Atomic(atomic) => {
            let word = match context.find_word("dest", remote, atomic.width, pe)? {
                Some(word) => RemoteObject::Device(word.offset),
                None => RemoteObject::Host(context.locate_word("dest", remote, atomic)?),
            };
            let fetched = (command.flags & layout::ANSWERED != 0).then_some(payload);
            return Ok(Operation::Atomic { pe, word, atomic, fetched });
        }
    };
    let (role, access) = if way == Way::Put { ("dest", Access::Write) } else { ("source", Access::Read) };
    let remote = context.locate_object(role, remote, shape, far, access)?;
    // It is in a segment, or the check above had failed, but behind every block that there has been.
    if matches!(remote, RemoteObject::Device(_)) && device.peer(pe).window != 0 {
        bail!("{role} {:#x} is not inside a block of the device heap; check the address", command.remote);
    }
    let local = if command.flags & layout::BY_VALUE != 0 {
        payload
    } else {
        device.classify_for_kernel(command.local as *const u8, shape, near)?
    };
    Ok(Operation::Move(Move { way, pe, remote, local, shape }))
}

/// What the tools call it.
pub fn entry_of(operation: &Operation) -> Entry {
    let name = match operation {
        Operation::Move(Move { way: Way::Put, .. }) => c"kernel_put",
        Operation::Move(_) => c"kernel_get",
        Operation::Atomic { .. } => c"kernel_atomic",
    };
    Entry::new(name, Site::UNKNOWN)
}

/// As in "a put to PE 3".
pub fn describe(operation: &Operation) -> String {
    match operation {
        Operation::Move(Move { way: Way::Put, pe, .. }) => format!("a put to PE {pe}"),
        Operation::Move(Move { pe, .. }) => format!("a get from PE {pe}"),
        Operation::Atomic { pe, .. } => format!("an atomic or a signal on PE {pe}"),
    }
}

/// Puts `values` in place of the first of `%d`, `%u` and `%p`.
pub fn fill_in(text: &str, values: [u64; 2]) -> String {
    let (mut parts, mut values) = (text.split('%'), values.into_iter());
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (letter, rest) = part.split_at_checked(1).unwrap_or_default();
        filled += &match (letter, ["d", "u", "p"].contains(&letter).then(|| values.next()).flatten()) {
            ("d", Some(value)) => format!("{}{rest}", value as i64),
            ("u", Some(value)) => format!("{value}{rest}"),
            (_, Some(value)) => format!("{value:#x}{rest}"),
            (_, None) => format!("%{part}"),
        };
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    #[test]
    fn values_take_the_place_of_the_first_two_marks() {
        assert_eq!(fill_in("PE %d at %p, %u", [-3i64 as u64, 255]), "PE -3 at 0xff, %u");
        assert_eq!(fill_in("5% of %u%", [7, 8]), "5% of 7%");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_commands_stay_inside_their_slots(
            kind in 0..5u64,
            words in prop::array::uniform16(prop_oneof![6 => 0..9u64, 2 => 4090..8200u64, 1 => any::<u64>()]),
            text in "(%|[dup]|é|.){0,6}",
        ) {
            // SAFETY: a command is 16 integers.
            let mut command: Command = unsafe { std::mem::transmute(words) };
            command.kind = kind;
            let (pe, meaning) = meaning_of(&command).unzip();
            prop_assert!(pe.is_none_or(|pe| i64::from(pe) == command.pe && kind < layout::COMMAND_FAIL));
            match meaning {
                Some(Meaning::Move(_, shape, [_, near])) => {
                    prop_assert!(!shape.is_empty() && shape.bytes() == Strided::from(command.shape).bytes());
                    let is_inside = shape.extent(near).is_some_and(|it| it.start == 0 && it.len() <= PAYLOAD_BYTES);
                    prop_assert!(is_inside || command.flags & layout::BY_VALUE == 0);
                }
                Some(Meaning::Atomic(Atomic { op, width, .. })) => prop_assert!(!op.is_composed() && [4, 8].contains(&width)),
                None => prop_assert!(fill_in(&text, [command.operand, command.compare]) == text || text.contains('%')),
            }
        }
    }
}

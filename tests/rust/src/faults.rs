//! Programs with mistakes. Each gets an error, or ends its job with a message.

use crate::operations::Check;
use shmem_core::{Comparison, Result, World, op};

pub const ALL: &[Check] = &[
    ("refusals", refusals),
    ("uneven-drops", uneven_drops),
    ("panic", |world| others_wait(world, || panic!("the model diverged"))),
    ("thread-panic", |world| {
        others_wait(world, || std::thread::spawn(|| panic!("the model diverged")).join().unwrap_or(Ok(())))
    }),
    ("error", |world| others_wait(world, || world.context().put::<u8>(&[], &[], 99))),
    ("early-return", |world| others_wait(world, || Ok(()))),
    ("exit", |world| others_wait(world, || world.exit(7))),
];

/// PE 1 does `last` and returns, with an array, a team and a lock alive, while the others wait for it.
fn others_wait(world: &World, last: impl FnOnce() -> Result<()>) -> Result<()> {
    let (flag, _team, _lock) = (world.array::<u64>(1)?, world.team().split(0, 0)?, world.lock()?);
    if world.pe() == 1 {
        return last();
    }
    flag[0].wait_until(Comparison::Equal, 1);
    Ok(())
}

pub fn refused<T>(result: Result<T>, words: &str) {
    let message = result.err().expect("the call is refused").to_string();
    assert!(message.starts_with("PE ") && message.contains(words), "{message}");
}

fn refusals(world: &World) -> Result<()> {
    let (me, pes, context, team) = (world.pe(), world.size(), world.context(), world.team());
    refused(world.array::<u8>(10 + usize::from(me == 1)), "another PE asks for something else");
    refused(
        if me == 1 { world.array::<f32>(4).map(drop) } else { world.array::<u32>(4).map(drop) },
        "something else",
    );
    refused(world.array::<u64>(1 << 50), "no memory");
    let (a, b) = (world.array::<u8>(pes + 1)?, world.array::<u8>(pes + 1)?);
    refused(context.put(&a[..1], &[1], pes), "out of range");
    refused(context.at(&a[0], usize::MAX), "out of range");
    refused(context.get(&mut [0], &a, 0), "dest has 1 elements");
    refused(team.broadcast(&a, pes), "out of range");
    refused(team.all_to_all(&a, &b), "do not split");
    refused(team.reduce(&a[1..], &a[..pes], op::Sum), "overlaps");
    assert!(World::init().is_err());
    refused(if me == 1 { a.free() } else { b.free() }, "different arrays");
    assert_eq!(world.array::<u8>(3)?.len(), 3);
    Ok(())
}

/// A block that one PE still holds, or forgot, is not handed out again; the rest is.
fn uneven_drops(world: &World) -> Result<()> {
    let (kept, forgotten) = (world.array::<u64>(8)?, world.array::<u64>(8)?);
    kept[0].set(42);
    let kept = (world.pe() == 0).then_some(kept);
    if world.pe() == 1 {
        std::mem::forget(forgotten);
    } else {
        drop(forgotten);
    }
    let addresses =
        (0..20).map(|_| Ok(world.array::<u64>(8)?[0].as_ptr() as usize)).collect::<Result<Vec<_>>>()?;
    assert!(
        world
            .team()
            .gather_values(addresses[0])
            .iter()
            .chain(&addresses)
            .all(|&address| address == addresses[0])
    );
    assert!(kept.is_none_or(|kept| kept[0].get() == 42));
    Ok(())
}

/// A new world may follow one that was dropped or finalized, even if the PEs differ in which.
pub fn init_again() -> Result<()> {
    for round in 0..3 {
        let world = World::init()?;
        assert_eq!(world.team().reduce_value(world.array::<usize>(1)?[0].get() + 1, op::Sum), world.size());
        if (world.pe() + round) % 2 == 0 {
            world.finalize();
        }
    }
    Ok(())
}

//! Mailboxes.

use crate::operations::Check;
use shmem_core::{ErrorKind, Result, World};

pub const ALL: &[Check] = &[("mailboxes", mailboxes), ("mailbox-pe", wrong_pe)];

fn mailboxes(world: &World) -> Result<()> {
    requests_and_replies(world)?;
    slices(world)?;
    exchange_inside_a_closure(world)?;
    dropped_buffers_are_freed(world)?;
    any_allocation_frees_them(world)?;
    let refusal = world.team().mailbox_of_slices::<u8>(0).err().expect("no item fits");
    assert_eq!(refusal.kind(), ErrorKind::Misuse);
    Ok(())
}

fn requests_and_replies(world: &World) -> Result<()> {
    const ITEMS: u64 = 5000;
    let (mut requests, mut replies) = (world.team().mailbox::<u64>()?, world.team().mailbox::<[u32; 3]>()?);
    let mut expected = Vec::from_iter(0..world.size() as u32);
    replies.exchange(
        |reply| {
            requests.exchange(
                |ask| (0..ITEMS).for_each(|number| ask.push(number as usize % world.size(), number)),
                |_, sender, numbers| {
                    numbers
                        .iter()
                        .for_each(|&it| reply.push(sender, [it as u32, sender as u32, world.pe() as u32]))
                },
            )
        },
        |_, sender, answers| {
            for &answer in answers {
                assert_eq!(answer, [expected[sender], world.pe() as u32, sender as u32]);
                expected[sender] += world.size() as u32;
            }
        },
    );
    assert!(expected.iter().all(|&next| u64::from(next) >= ITEMS));
    Ok(())
}

/// Each slice loses an element on each hop round a team whose ranks are not the world's.
fn slices(world: &World) -> Result<()> {
    let team = world.team().split(0, world.size() - world.pe())?;
    let (mut mailbox, next) = (team.mailbox_of_slices::<u16>(9)?, (team.pe() + 1) % team.size());
    for _phase in 0..2 {
        let mut sum = 0;
        mailbox.exchange(
            |out| (0..100).for_each(|_| out.push_slice(next, &[1, 2, 3, 4, 5, 6, 7, 8, 9])),
            |out, sender, slice| {
                assert_eq!((sender + 1) % team.size(), team.pe());
                sum += slice[0];
                if slice.len() > 1 {
                    out.push_slice(next, &slice[1..]);
                }
            },
        );
        assert_eq!(sum, 4500);
    }
    Ok(())
}

/// The inner exchange must not run the outer closure again, which is still using its run.
fn exchange_inside_a_closure(world: &World) -> Result<()> {
    let alone = world.team().split(world.pe(), 0)?;
    let (mut outer, mut inner, mut seen) =
        (alone.mailbox_of_slices::<u8>(1)?, alone.mailbox::<u8>()?, Vec::new());
    outer.exchange(
        |out| (0..3).for_each(|number| out.push(0, number)),
        |_, _, run| inner.exchange(|out| out.push(0, 10), |_, _, tens| seen.push(tens[0] + run[0])),
    );
    assert_eq!(seen, [10, 11, 12]);
    Ok(())
}

/// Together they would pass the test's limit on memory.
fn dropped_buffers_are_freed(world: &World) -> Result<()> {
    let alone = world.team().split(world.pe(), 0)?;
    (0..if world.pe() == 0 { 600 } else { 0 })
        .try_for_each(|_| alone.mailbox_of_slices::<u8>(1 << 20).map(drop))
}

/// The team of the second goes first. A mailbox that one member still holds stays.
fn any_allocation_frees_them(world: &World) -> Result<()> {
    let used_after_an_allocation = || world.array::<u8>(1).map(|_| world.heap_usage().on_teams);
    assert_eq!(used_after_an_allocation()?, 0);
    let kept = Some(world.team().mailbox::<u8>()?).filter(|_| world.pe() == 0);
    let with_one = world.heap_usage().on_teams;
    let others =
        (world.node_team().mailbox::<u8>()?, world.team().split(world.pe() % 2, 0)?.mailbox::<u8>()?);
    assert!(0 < with_one && with_one < world.heap_usage().on_teams);
    drop(others);
    assert_eq!(used_after_an_allocation()?, with_one);
    drop(kept);
    world.team().split(0, 0)?;
    assert_eq!(world.heap_usage().on_teams, 0);
    Ok(())
}

fn wrong_pe(world: &World) -> Result<()> {
    world
        .team()
        .mailbox::<u8>()?
        .exchange(|out| (0..=world.size()).for_each(|pe| out.push(pe, 0)), |_, _, _| {});
    Ok(())
}

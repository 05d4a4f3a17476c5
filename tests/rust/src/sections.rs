//! Strided transfers, and what is built on them: plans, streams and halos.

use crate::faults::refused;
use crate::operations::{Check, neighbours};
use shmem_core::{Comparison, Place, Pod, Result, Section, Shared, Shift, Signal, Span, World, Zeroable};

pub const ALL: &[Check] =
    &[("sections", sections), ("plans", plans), ("halos", halos), ("device-plans", device_plans)];

/// A section's start and dimensions.
type Described<'a> = (usize, &'a [(usize, isize)]);

fn indices((start, dimensions): Described) -> Vec<usize> {
    dimensions.iter().fold(vec![start], |outer, &(count, stride)| {
        let along =
            |first: usize| (0..count as isize).map(move |step| first.wrapping_add_signed(step * stride));
        outer.into_iter().flat_map(along).collect()
    })
}

const LEN: usize = 6000;
const PAIRS: &[[Described; 2]] = &[
    [(3, &[(7, 2)]), (5999, &[(7, -5)])],
    [(0, &[(4, 1), (5, 4)]), (10, &[(4, 5), (5, 1)])],
    [(9, &[(24, 1)]), (100, &[(2, 900), (1, 77), (3, -40), (4, 3)])],
    [(1, &[(3, 2000), (1100, 1)]), (0, &[(3300, 1)])],
    [(5999, &[]), (0, &[(1, 9), (1, -9)])],
    [(usize::MAX, &[(0, 1)]), (7, &[(3, 1), (0, 5)])],
];

/// Each transfer, blocking or not, changes exactly the elements that nested loops do.
fn sections(world: &World) -> Result<()> {
    let (context, (left, right)) = (world.context(), neighbours(world));
    let values_of = |pe: usize| Vec::from_iter((0..LEN).map(|index| (1 + index + pe * LEN) as i64));
    let (mine, array) = (values_of(world.pe()), world.array::<i64>(LEN)?);
    for (&[to, from], blocks) in PAIRS.iter().flat_map(|pair| [(pair, true), (pair, false)]) {
        let expected = |pe, scale: i64| {
            let (mut dest, source) = (vec![0; LEN], values_of(pe));
            indices(to).into_iter().zip(indices(from)).for_each(|(to, from)| dest[to] = scale * source[from]);
            dest
        };
        let (to, from, mut fetched) =
            (&Section::new(to.0, to.1)?, &Section::new(from.0, from.1)?, vec![0; LEN]);
        Shared::write(&array, &fetched)?;
        world.barrier();
        if blocks {
            context.put_section(&array, to, &mine, from, right)?;
            context.quiet_pes(&[right])?;
            context.accumulate_section(&array, to, &mine, from, 2, right)?;
        } else {
            context.scope(|scope| scope.put_section(&array, to, &mine, from, right))?;
            context.scope(|scope| scope.accumulate_section(&array, to, &mine, from, 2, right))?;
        }
        world.barrier();
        assert!(Shared::to_vec(&array) == expected(left, 3), "{from:?} to {to:?}");
        Shared::write(&array, &mine)?;
        world.barrier();
        match blocks {
            true => context.get_section(&mut fetched, to, &array, from, right)?,
            false => context.scope(|scope| scope.get_section(&mut fetched, to, &array, from, right))?,
        }
        assert!(fetched == expected(right, 1), "{from:?} to {to:?}");
        world.barrier();
    }
    let put = |to: Section, from: Section| context.put_section(&array[..10], &to, &mine[..20], &from, 0);
    refused(put(Section::strided(1, 4, 3), (0..4).into()), "leaves the 10 elements of dest");
    refused(put((0..4).into(), Section::strided(2, 4, -1)), "leaves the 20 elements of source");
    refused(put(Section::strided(0, 5, 1 << 62), (0..5).into()), "leaves");
    refused(put((0..4).into(), (0..5).into()), "does not fit");
    refused(put(Section::strided(0, 4, 2), Section::new(0, &[(2, 5), (2, 1)])?), "does not fit");
    let endless = Section::strided(0, usize::MAX, 0);
    refused(put(endless.clone(), endless), "overflow");
    refused(Section::block(&[3, 4], &[0..3, 2..5]), "not inside the shape");
    refused(Section::block(&[1 << 40; 2], &[0..1, 0..1]), "no slice has the shape");
    refused(Section::new(0, &[(1, 1); 16]), "at most 15");
    Ok(())
}

fn plans(world: &World) -> Result<()> {
    let (data, arrived) = (world.array::<u32>(48)?, world.array::<u64>(1)?);
    plans_and_streams(world, Place::Host, Span::of(&data), Span::of(&arrived))
}

fn device_plans(world: &World) -> Result<()> {
    let (data, arrived) = (world.device_array::<u32>(48)?, world.device_array::<u64>(1)?);
    plans_and_streams(world, Place::Device, data.span(), arrived.span())
}

fn plans_and_streams(world: &World, place: Place, data: Span<u32>, arrived: Span<u64>) -> Result<()> {
    let (me, pes, (left, right)) = (world.pe(), world.size(), neighbours(world));
    let (outbox, inbox, fetched) = (data.slice(0..16)?, data.slice(16..32)?, data.slice(32..48)?);
    let values =
        |pe: usize, round: usize| Vec::from_iter((0..16).map(|i| (1000 * round + 100 * pe + i) as u32));
    let (corners, column) = (Section::new(0, &[(2, 12), (2, 3)])?, Section::block(&[4, 4], &[0..4, 1..2])?);
    let mut builder = world.plan();
    builder.put_section(inbox, &corners, outbox, &(4..8).into(), right)?;
    builder.put(inbox.slice(5..7)?, outbox.slice(0..2)?, right)?;
    builder.get_section(fetched, &(0..4).into(), outbox, &column, right)?;
    builder.get(fetched.slice(4..5)?, outbox.slice(15..16)?, left)?;
    builder.signal(arrived, Signal::Set(1), 1, right)?;
    builder.wait_until(arrived, Comparison::Equal, 1, 1)?;
    refused(builder.put(inbox, outbox, pes), "out of range");
    let plan = builder.commit()?;
    for round in 0..4 {
        outbox.write(&values(me, round))?;
        world.barrier();
        match round % 2 {
            0 => plan.start(),
            _ => world.stream(place, |stream| stream.start(&plan))?,
        }
        let (got, lefts, rights) = (inbox.to_vec(), values(left, round), values(right, round));
        assert_eq!([0, 3, 12, 15, 5, 6].map(|i| got[i]), [4, 5, 6, 7, 0, 1].map(|i| lefts[i]));
        assert_eq!(fetched.to_vec()[..5], [rights[1], rights[5], rights[9], rights[13], lefts[15]]);
        world.barrier();
    }

    let (reversed, backwards) = (world.team().split(0, pes - me)?, Section::strided(15, 16, -1));
    outbox.write(&values(me, 0))?;
    world.stream(place, |stream| {
        let (stream, mirror) = (stream.for_team(&reversed), pes - 1 - me);
        stream.sync();
        stream.put_section(inbox, &backwards, outbox, &(0..16).into(), me)?;
        stream.get_section(fetched, &(0..4).into(), outbox, &column, me)?;
        stream.quiet();
        stream.barrier();
        stream.synchronize();
        assert!(stream.is_idle() && inbox.to_vec().into_iter().rev().eq(values(mirror, 0)));
        assert_eq!(fetched.to_vec()[3], values(mirror, 0)[13]);
        stream.all_gather(inbox.slice(0..pes)?, outbox.slice(2..3)?)?;
        stream.all_to_all(fetched.slice(0..pes)?, outbox.slice(0..pes)?)?;
        stream.broadcast(outbox, 0)?;
        stream.synchronize();
        let from_each = |index: usize| Vec::from_iter((0..pes).rev().map(|pe| values(pe, 0)[index]));
        assert_eq!((&inbox.to_vec()[..pes], &fetched.to_vec()[..pes]), (&*from_each(2), &*from_each(mirror)));
        assert_eq!(outbox.to_vec(), values(pes - 1, 0));
        Ok(())
    })?
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Cell {
    pe: u16,
    step: u16,
    index: Wrapped<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
struct Wrapped<T>(T);

fn halos(world: &World) -> Result<()> {
    let (me, pes, (left, right)) = (world.pe(), world.size(), neighbours(world));
    let cell = |pe: usize, step, index: usize| Cell { pe: pe as u16, step, index: Wrapped(index as u32) };
    // Three rows, which are longer on each PE.
    let width = |pe: usize| 4 + pe;
    let column = |at: usize| Section::strided(at, 3, width(me) as isize);
    let rightwards = |to, from| Shift { send: column(width(me) - 2), to, receive: column(0), from };
    let leftwards =
        Shift { send: column(1), to: Some(left), receive: column(width(me) - 1), from: Some(right) };
    // Along the chain nothing comes back, so only receipts keep PE 0 from running ahead of the slow last one.
    let chain = [rightwards((me + 1 < pes).then_some(right), me.checked_sub(1))];
    for shifts in [&[rightwards(Some(right), Some(left)), leftwards][..], &chain] {
        let mut halo = world.halo(shifts)?;
        for step in 0..8 {
            let mut grid = Vec::from_iter((0..3 * width(me)).map(|index| cell(me, step, index)));
            let mut expected = grid.clone();
            for (side, pe) in shifts.iter().enumerate().filter_map(|(side, shift)| Some((side, shift.from?)))
            {
                let (ghost, edge) = [(0, width(pe) - 2), (width(me) - 1, 1)][side];
                (0..3).for_each(|row| {
                    expected[row * width(me) + ghost] = cell(pe, step, row * width(pe) + edge)
                });
            }
            refused(halo.receive(&mut grid), "by turns");
            if pes > 1 {
                refused(halo.exchange(&mut grid[..5]), "leaves the 5 elements");
            }
            halo.send(&grid)?;
            std::thread::sleep(std::time::Duration::from_millis(if me + 1 == pes { 5 } else { 0 }));
            halo.receive(&mut grid)?;
            assert_eq!(grid, expected);
        }
    }
    let longer = Shift {
        send: (0..2 + usize::from(me == 0)).into(),
        receive: (4..6).into(),
        ..rightwards(Some(right), Some(left))
    };
    refused(world.halo::<u8>(&[longer]), "does not match");
    refused(world.halo::<u8>(&[rightwards(Some(pes), None)]), "shift 0 of PE 0");
    if pes > 1 {
        refused(world.halo::<u8>(&chain[..me.min(1)]), "different numbers");
    }
    Ok(())
}

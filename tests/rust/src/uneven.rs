//! Collectives with unequal parts, and on plain slices.

use crate::faults::refused;
use crate::operations::Check;
use shmem_core::{Result, Shared, World, op};

pub const ALL: &[Check] = &[
    ("uneven", uneven),
    ("slices", slices),
    ("longer-part", |world| {
        let (mut sent, mut dest) = (vec![1; world.size()], vec![0u8; world.size()]);
        sent[0] += usize::from(world.pe() == 1) << 20;
        let source = vec![1; sent.iter().sum()];
        world.team().all_to_all_v(&mut dest, &vec![1; world.size()], &source, &sent)
    }),
    ("other-counts", |world| {
        let mut counts = vec![1; world.size()];
        counts[1] += usize::from(world.pe() == 1) << 20;
        let (mut dest, source) = (vec![0u8; counts.iter().sum()], vec![1; counts[world.pe()]]);
        world.team().all_gather_v(&mut dest, &counts, &source)
    }),
];

/// The team's ranks are not the world's. Some parts are empty, and a `dest` has room to spare that must stay as it is.
fn uneven(world: &World) -> Result<()> {
    let team = world.team().split(0, world.size() - world.pe())?;
    let (me, pes) = (team.pe(), team.size());
    for scale in [0, 3, 9000] {
        let part = |from: usize, to: usize| {
            (0..(1 + from + 2 * to) % 4 * scale).map(move |i| (i * pes + from) * pes + to)
        };
        let (sent, expected): (Vec<_>, Vec<_>) =
            (0..pes).map(|pe| (part(me, pe).len(), part(pe, me).len())).unzip();
        let source = Vec::from_iter((0..pes).flat_map(|to| part(me, to)));
        let (array, spare) = (world.array::<usize>(3 * scale * pes + 2)?, usize::MAX);
        let mut private = vec![spare; array.len()];
        let check = |private: &mut Vec<usize>, is_symmetric: bool, wanted: &[usize]| {
            let found = if is_symmetric { Shared::to_vec(&array) } else { private.clone() };
            assert!(found[..wanted.len()] == *wanted && found[wanted.len()..].iter().all(|&it| it == spare));
            private.fill(spare);
            Shared::write(&array, private)
        };
        Shared::write(&array, &private)?;
        let traded = Vec::from_iter((0..pes).flat_map(|from| part(from, me)));
        team.all_to_all_v(&mut private, &expected, &source, &sent)?;
        check(&mut private, false, &traded)?;
        for len in [array.len(), traded.len()] {
            team.all_to_all_v(&array[..len], &expected, &source, &sent)?;
            check(&mut private, true, &traded)?;
        }
        team.overlap(|start| {
            let request = start.all_to_all_v(&array, &expected, &source, &sent)?;
            start.all_to_all_v(&mut private, &expected, &source, &sent)?;
            assert!(Shared::to_vec(&request.wait()[..traded.len()]) == traded);
            Result::Ok(())
        })?;
        check(&mut private, false, &traded)?;

        let (mine, counts) =
            (Vec::from_iter(part(me, 1)), Vec::from_iter((0..pes).map(|pe| part(pe, 1).len())));
        let gathered = Vec::from_iter((0..pes).flat_map(|from| part(from, 1)));
        team.all_gather_v(&array, &counts, &mine)?;
        check(&mut private, true, &gathered)?;
        team.all_gather_v(&mut private, &counts, &mine)?;
        check(&mut private, false, &gathered)?;
        // Each member lends another part of the array. The checker, which runs this on two PEs, forbids that.
        if pes > 2 {
            let shifted = |wanted: &[usize]| [&vec![spare; me % 2], wanted].concat();
            team.all_gather_v(&array[me % 2..], &counts, &mine)?;
            check(&mut private, true, &shifted(&gathered))?;
            team.all_to_all_v(&array[me % 2..], &expected, &source, &sent)?;
            check(&mut private, true, &shifted(&traded))?;
        }
        assert!(team.all_to_all_vec(&source, &sent)? == (traded, expected));
        assert!(team.all_gather_vec(&mine)? == (gathered, counts));
    }
    let (ones, mut bytes, array) = (vec![1; pes], vec![0u8; pes], world.array::<u8>(pes)?);
    refused(team.all_to_all_v(&mut bytes[1..], &ones, &array, &ones), "dest has");
    refused(team.all_to_all_v(&mut bytes, &ones[1..], &array, &ones), "give one for each");
    refused(team.all_to_all_v(&mut bytes, &vec![usize::MAX; pes], &array, &ones), "add up to");
    refused(team.all_to_all_v(&array, &ones, &array, &ones), "overlaps");
    refused(team.all_to_all_vec(&bytes, &vec![0; pes]), "slice it to fit");
    refused(team.all_gather_v(&mut bytes, &ones, &array[..0]), "its count is 1");
    Ok(())
}

fn slices(world: &World) -> Result<()> {
    let (team, me, pes) = (world.team(), world.pe(), world.size());
    for block in [0, 1, 9000] {
        let table = |value: &dyn Fn(usize) -> usize| Vec::from_iter((0..block * pes).map(value));
        let source = table(&|i| 1000 * i + me);
        let after = |collective: &dyn Fn(&mut [usize]) -> Result<()>| {
            let mut buffer = source.clone();
            collective(&mut buffer).map(|()| buffer)
        };
        assert!(after(&|it| team.broadcast_slice(it, pes - 1))? == table(&|i| 1000 * i + pes - 1));
        assert!(
            after(&|it| team.all_gather_slice(it, &source[..block]))?
                == table(&|i| 1000 * (i % block) + i / block)
        );
        assert!(
            after(&|it| team.all_to_all_slice(it, &source))?
                == table(&|i| 1000 * (me * block + i % block) + i / block)
        );
        assert!(after(&|it| team.reduce_slice(it, op::Min))? == table(&|i| 1000 * i));
        assert!(
            after(&|it| team.exclusive_sum_slice(it))? == table(&|i| (0..me).map(|pe| 1000 * i + pe).sum())
        );
        assert!(
            after(&|it| team.inclusive_sum_slice(it))? == table(&|i| (0..=me).map(|pe| 1000 * i + pe).sum())
        );
    }
    static GLOBAL: std::sync::Mutex<[u64; 4]> = std::sync::Mutex::new([1; 4]);
    refused(
        team.reduce_slice(&mut *GLOBAL.lock().expect("nobody else takes it"), op::Sum),
        "static variable",
    );
    refused(team.all_gather_slice(&mut [0u8; 0], &[1]), "dest has 0");
    Ok(())
}

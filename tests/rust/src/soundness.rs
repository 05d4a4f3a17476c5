//! Safe programs at the edge of what the types allow. None may crash or hang.

use crate::operations::Check;
use shmem_core::{Comparison, Place, Result, Shared, Span, Watch, World, op};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

pub const ALL: &[Check] = &[
    ("shrunken-array", shrunken_array),
    ("race-with-collectives", race_with_collectives),
    ("race-with-copies", race_with_copies),
    ("large-gather", large_gather),
    ("two-exits", |world| {
        std::thread::spawn(|| std::process::exit(7));
        world.exit(7)
    }),
    ("callback-unwinds", |world| {
        world.stream(Place::Host, |stream| stream.call(|| std::panic::resume_unwind(Box::new(()))))
    }),
];

/// `&[]` borrows nothing, so calls on it can come at any time.
pub fn empty_slices_need_no_world() -> Result<()> {
    World::init()?.finalize();
    assert_eq!(Shared::<u64>::wait_any(&[], Comparison::Equal, 0), None);
    assert!(Watch::<u64>::new(&[], Comparison::Equal, 0).test_all());
    let nothing = Span::<u8>::of(&[]);
    assert!(nothing.to_vec().is_empty() && nothing.write(&[]).is_ok() && nothing.write(&[1]).is_err());
    Ok(())
}

/// `end` ends the process while another thread is in finalize, where PE 0 waits for PE 1.
pub fn during_finalize(end: fn()) -> Result<()> {
    let world = World::init()?;
    if world.pe() == 0 {
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(300));
            end();
        });
    } else {
        std::thread::sleep(Duration::from_secs(2));
    }
    world.finalize();
    Ok(())
}

/// On two nodes, the last PE allocates while the others make reductions that pose as its agreement on a
/// smaller size. It must not get an array that is shorter than it says.
fn shrunken_array(world: &World) -> Result<()> {
    let (team, words) = (world.team(), world.array::<u64>(3)?);
    if world.pe() == world.size() - 1 {
        world.exit(if world.array::<u8>((1 << 46) + 64).is_ok() { 3 } else { 0 });
    }
    let echo = || Shared::write(&words, &[0; 3]).and_then(|()| team.reduce(&words, &words, op::Max));
    echo()?;
    Shared::write(&words, &[0, 64, 0])?;
    team.reduce(&words, &words, op::And)?;
    loop {
        team.sync();
        echo()?;
    }
}

/// The element that the other thread leaves alone still gets its result.
fn race_with_collectives(world: &World) -> Result<()> {
    let (team, array, done) = (world.team(), world.array::<usize>(2)?, AtomicBool::new(false));
    let (contested, calm) = (&array[0], &array[1]);
    std::thread::scope(|threads| {
        threads.spawn(|| {
            while !done.load(Relaxed) {
                contested.set(1);
                std::thread::sleep(Duration::from_micros(10));
            }
        });
        for _ in 0..20 {
            calm.set(1);
            team.inclusive_sum(&array, &array)?;
            team.reduce(&array, &array, op::Max)?;
            assert_eq!(calm.get(), world.size());
        }
        done.store(true, Relaxed);
        Ok(())
    })
}

/// As above, for what is too long to ride with a flag, and for accumulates and spans.
fn race_with_copies(world: &World) -> Result<()> {
    const LEN: usize = 3001;
    let (array, sums) = (world.array::<i64>(LEN)?, world.array::<i64>(LEN)?);
    let (done, right) = (AtomicBool::new(false), (world.pe() + 1) % world.size());
    let (contested, terms) = ([&array[0], &sums[0]], Vec::from_iter(0..LEN as i64));
    std::thread::scope(|threads| {
        threads.spawn(|| {
            while !done.load(Relaxed) {
                contested.iter().for_each(|element| element.set(-1));
                std::thread::sleep(Duration::from_micros(10));
            }
        });
        for _ in 0..5 {
            Span::of(&sums).write(&terms)?;
            world.barrier();
            world.context().put_span(Span::of(&array), Span::of(&sums), right)?;
            world.barrier();
            world.context().accumulate(&array, &terms, 2, right)?;
            world.barrier();
            world.team().reduce(&sums, &array, op::Sum)?;
            let expected = terms.iter().map(|term| 3 * term * world.size() as i64);
            assert!(Span::of(&sums).to_vec().into_iter().skip(1).eq(expected.skip(1)));
        }
        done.store(true, Relaxed);
        Ok(())
    })
}

/// With 18 PEs on each of two nodes, more than an inbox holds goes both ways at once.
fn large_gather(world: &World) -> Result<()> {
    let all = world.team().gather_values([[world.pe() as u64; 512]; 128]);
    assert!(all.iter().enumerate().all(|(pe, value)| value[127][511] == pe as u64));
    Ok(())
}

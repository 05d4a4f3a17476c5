//! The small operations of `bench/yardstick.c`, through the safe API.
//!
//!     oshrun -np 2 yardstick      prints "row<TAB>nanoseconds per operation"
#![forbid(unsafe_code)]

use shmem_core::{Comparison, Result, Shared, World, op};
use std::hint::black_box;
use std::time::Instant;

const WINDOW: usize = 512;
const ROW_SECONDS: f64 = 0.04;

/// Raises the count until a run fills `ROW_SECONDS`. `row` gets the count, and zeroed words.
fn measure(
    world: &World,
    name: &str,
    mut row: impl FnMut(usize, &[Shared<usize>]) -> Result<()>,
) -> Result<()> {
    let mut rounds = 4;
    loop {
        let words = world.array(WINDOW)?;
        let start = Instant::now();
        row(rounds, &words)?;
        world.barrier();
        let seconds = world.team().gather_values(start.elapsed().as_secs_f64())[0];
        if seconds >= ROW_SECONDS {
            if world.pe() == 0 {
                println!("{name}\t{:.2}", 1e9 * seconds / rounds as f64);
            }
            return Ok(());
        }
        rounds = (rounds as f64 * (1.3 * ROW_SECONDS / seconds).min(32.0)) as usize + 1;
    }
}

fn main() -> Result<()> {
    let world = World::init()?;
    let (context, me, pes) = (world.context(), world.pe(), world.size());
    let peer = pes - 1;
    let on_pe_0 = |rounds: usize| if me == 0 { 1..rounds + 1 } else { 0..0 };

    measure(&world, "p_rate", |rounds, words| {
        for i in on_pe_0(rounds) {
            context.at(&words[i % WINDOW], peer)?.put(i);
        }
        context.quiet();
        assert!(me != 0 || context.at(&words[1], peer)?.get() % WINDOW == 1);
        Ok(())
    })?;
    measure(&world, "put_8", |rounds, words| {
        for i in on_pe_0(rounds) {
            context.put(&words[..1], &[i], peer)?;
            context.quiet();
        }
        assert!(me != 0 || context.at(&words[0], peer)?.get() == rounds);
        Ok(())
    })?;
    measure(&world, "get_8", |rounds, words| {
        words[0].set(me + 1);
        world.barrier();
        let mut got = [0];
        for _ in on_pe_0(rounds) {
            context.get(black_box(&mut got), &words[..1], peer)?;
        }
        assert!(me != 0 || got == [peer + 1]);
        Ok(())
    })?;
    measure(&world, "fetch_add", |rounds, words| {
        for i in on_pe_0(rounds) {
            assert_eq!(context.at(&words[0], peer)?.fetch_add(1), i - 1);
        }
        Ok(())
    })?;
    measure(&world, "ping_pong", |rounds, words| {
        for i in (1..=rounds).take_while(|_| me == 0 || me == peer) {
            if me == 0 {
                context.at(&words[0], peer)?.put(i);
            }
            words[0].wait_until(Comparison::Equal, i);
            if me != 0 {
                context.at(&words[0], 0)?.put(i);
            }
        }
        Ok(())
    })?;
    let mut lock = world.lock()?;
    measure(&world, "lock", |rounds, words| {
        let counter = context.at(&words[0], 0)?;
        for _ in 0..rounds {
            let _guard = lock.lock();
            counter.put(counter.get() + 1);
        }
        world.barrier();
        assert_eq!(counter.get(), rounds * pes);
        Ok(())
    })?;
    measure(&world, "barrier", |rounds, _| {
        (0..rounds).for_each(|_| world.barrier());
        Ok(())
    })?;
    let team = world.team();
    measure(&world, "allreduce_8", |rounds, words| {
        words[2].set(1);
        for i in 0..rounds {
            team.reduce(&words[i % 2..][..1], &words[2..3], op::Sum)?;
        }
        assert_eq!(words[0].get(), pes);
        Ok(())
    })
}

//! A distributed histogram: every PE adds to random buckets on every other.
//!
//!     oshrun -np 4 histogram [UPDATES_PER_PE]
#![forbid(unsafe_code)]

use oxshmem_examples::{Random, argument};
use shmem_core::{Shared, World, op};
use std::error::Error;
use std::time::Instant;

const BUCKETS_PER_PE: usize = 1 << 14;

fn main() -> Result<(), Box<dyn Error>> {
    let updates = argument(1, 1_000_000)?;
    let world = World::init()?;
    let buckets = world.array::<u64>(BUCKETS_PER_PE)?;
    let draws_of =
        |pe| Random::new(pe).take(updates).map(|draw| draw as usize % (BUCKETS_PER_PE * world.size()));

    let start = Instant::now();
    for bucket in draws_of(world.pe()) {
        // Between nodes the library batches these by itself.
        world.context().at(&buckets[bucket % BUCKETS_PER_PE], bucket / BUCKETS_PER_PE)?.add(1);
    }
    world.barrier();
    let seconds = start.elapsed().as_secs_f64();

    let mut expected = vec![0; BUCKETS_PER_PE];
    for bucket in (0..world.size()).flat_map(draws_of).filter(|bucket| bucket / BUCKETS_PER_PE == world.pe())
    {
        expected[bucket % BUCKETS_PER_PE] += 1;
    }
    if world.team().reduce_value(u8::from(Shared::to_vec(&buckets) != expected), op::Or) != 0 {
        return Err("the counts differ from a serial count".into());
    }
    if world.pe() == 0 {
        println!("{} updates on {} PEs in {seconds:.3} s (correct)", updates * world.size(), world.size());
    }
    Ok(())
}

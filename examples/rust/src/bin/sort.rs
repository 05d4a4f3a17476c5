//! A sample sort: each PE reserves room on the owner of each range with an atomic, and puts its keys there.
//!
//!     oshrun -np 4 sort [KEYS_PER_PE]
#![forbid(unsafe_code)]

use oxshmem_examples::{Random, argument};
use shmem_core::{Shared, World, op};
use std::error::Error;

const SAMPLES: usize = 32;

fn main() -> Result<(), Box<dyn Error>> {
    let count = argument(1, 500_000)?.max(1);
    let world = World::init()?;
    let (team, context, pes) = (world.team(), world.context(), world.size());
    // Squaring skews the keys, so equal ranges would not do.
    let mut keys: Vec<u64> = Random::new(world.pe()).take(count).map(|draw| (draw >> 32).pow(2)).collect();
    keys.sort_unstable();

    let mut samples =
        team.gather_values::<[u64; SAMPLES]>(std::array::from_fn(|i| keys[i * count / SAMPLES])).concat();
    samples.sort_unstable();
    let start_of = |pe: usize| {
        samples.get(pe * SAMPLES).map_or(count, |splitter| keys.partition_point(|key| key < splitter))
    };

    let filled = world.array::<usize>(1)?;
    let mut parcels = Vec::new();
    for pe in 0..pes {
        let parcel = &keys[start_of(pe)..start_of(pe + 1)];
        parcels.push((pe, context.at(&filled[0], pe)?.fetch_add(parcel.len()), parcel));
    }
    world.barrier();
    let inbox = world.array::<u64>(team.reduce_value(filled[0].get(), op::Max))?;
    context.scope(|scope| {
        parcels.iter().try_for_each(|&(pe, at, parcel)| scope.put(&inbox[at..][..parcel.len()], parcel, pe))
    })?;
    world.barrier();
    let mut sorted = Shared::to_vec(&inbox[..filled[0].get()]);
    sorted.sort_unstable();

    let digest = |keys: &[u64]| {
        team.reduce_value(keys.iter().fold(0u64, |sum, key| sum.wrapping_add(key | 1)), op::Sum)
    };
    let ends = team.gather_values([
        sorted.len() as u64,
        *sorted.first().unwrap_or(&0),
        *sorted.last().unwrap_or(&0),
    ]);
    let in_order =
        ends.iter().filter(|[len, ..]| *len > 0).flat_map(|&[_, first, last]| [first, last]).is_sorted();
    if digest(&sorted) != digest(&keys) || !in_order {
        return Err("keys were lost, or the PEs' ranges overlap".into());
    }
    if world.pe() == 0 {
        println!("{} keys sorted on {pes} PEs (correct)", count * pes);
    }
    Ok(())
}

//! Makes the call that the argument names, which must be refused, and prints the error's kind and text.
#![forbid(unsafe_code)]

use shmem_core::{Error, Place, Result, Span, World, op};

const _: () = assert!(size_of::<Error>() == size_of::<usize>());

fn main() {
    let error = attempt(&std::env::args().nth(1).unwrap_or_default()).expect_err("the call is refused");
    println!("{:?}: {error}", error.kind());
}

fn attempt(name: &str) -> Result<()> {
    let world = World::init()?;
    let (team, context, me) = (world.team(), world.context(), world.pe());
    let (a, b) = (world.array::<u64>(3)?, world.array::<u64>(3)?);
    match name {
        "array" => world.array::<u8>(1 << 50).map(drop),
        "device-array" => world.device_array::<u8>(1 << 50).map(drop),
        "device-stream" => world.stream(Place::Device, |_| ()),
        "teams" => (0..1 << 16).map(|_| team.split(0, 0)).collect::<Result<Vec<_>>>().map(drop),
        "regions" => (0..1000).try_for_each(|_| context.region("deep").map(std::mem::forget)),
        "unnamed-region" => context.region("").map(drop),
        "second-world" => World::init().map(drop),
        "unequal-arrays" => world.array::<u8>(1 + me).map(drop),
        "unequal-frees" => if me == 0 { a } else { b }.free(),
        "pe" => context.put(&a, &[0; 3], world.size()),
        "length" => context.get(&mut [0], &a, 0),
        "overlap" => team.reduce(&a[1..], &a[..2], op::Sum),
        "uneven-blocks" => team.all_to_all(&a, &b),
        "slice" => Span::of(&a).slice(0..4).map(drop),
        "signal" => {
            world.stream(Place::Host, |it| it.wait_until(Span::of(&a), shmem_core::Comparison::Equal, 0))?
        }
        _ => Ok(()),
    }
}

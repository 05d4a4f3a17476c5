//! Jobs that check the safe Rust API. The argument names one.
#![forbid(unsafe_code)]

mod faults;
mod mailboxes;
mod operations;
mod sections;
mod soundness;
mod uneven;

use shmem_core::{Result, World};

/// A job that stops early with status 0 prints nothing, and so does not pass.
fn main() -> Result<()> {
    run(&std::env::args().nth(1).unwrap_or_default()).map(|()| println!("passed"))
}

fn run(name: &str) -> Result<()> {
    match name {
        "empty-slices" => soundness::empty_slices_need_no_world(),
        "exit-in-finalize" => soundness::during_finalize(|| std::process::exit(0)),
        "panic-in-finalize" => soundness::during_finalize(|| panic!("the model diverged")),
        "again" => faults::init_again(),
        #[cfg(feature = "mpi")]
        "mpi" => from_communicator(),
        _ => {
            let all =
                [operations::ALL, sections::ALL, uneven::ALL, mailboxes::ALL, faults::ALL, soundness::ALL];
            let (_, check) = all
                .into_iter()
                .flatten()
                .find(|(known, _)| *known == name)
                .expect("the argument names a check");
            check(&World::init()?)
        }
    }
}

/// Even and odd ranks make a job each.
#[cfg(feature = "mpi")]
fn from_communicator() -> Result<()> {
    use mpi::traits::Communicator;
    let universe = mpi::initialize().expect("MPI starts");
    let rank = universe.world().rank();
    let half = universe
        .world()
        .split_by_color(mpi::topology::Color::with_value(rank % 2))
        .expect("every rank has a colour");
    let world = World::from_communicator(&half)?;
    assert_eq!((world.pe(), world.size()), (half.rank() as usize, half.size() as usize));
    assert_eq!(
        world.team().gather_values(rank),
        (0..half.size()).map(|pe| 2 * pe + rank % 2).collect::<Vec<_>>()
    );
    world.finalize();
    Ok(())
}

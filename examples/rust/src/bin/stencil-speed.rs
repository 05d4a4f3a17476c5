//! Times the ways to write a stencil, by turns, against a plain `Vec`. The grid is a torus on one PE, so each way
//! fills the same ghost cells, and all must get the same bits.
//!
//!     stencil-speed [POINTS_PER_SIDE [STEPS [ROUNDS]]]
#![forbid(unsafe_code)]

use oxshmem_examples::heat::{relax, relax_grid, relax_row};
use oxshmem_examples::{Random, argument};
use shmem_core::{Result, Section, Shared, Shift, World};
use std::time::Instant;

/// A way takes the first grid, its width and the steps. It gives the seconds in its loop, and the last grid.
type Way = fn(&World, &[f64], usize, usize) -> Result<(f64, Vec<f64>)>;

const WAYS: [(&str, Way); 4] = [("vec", vec), ("halo", halo), ("rows", rows), ("get_set", get_set)];

fn main() -> std::result::Result<(), Box<dyn std::error::Error>> {
    let (side, steps, rounds) = (argument(1, 512)?.max(1), argument(2, 100)?.max(1), argument(3, 15)?.max(1));
    let (world, width) = (World::init()?, side + 2);
    let first = Vec::from_iter(Random::new(0).take(width * width).map(|draw| (draw >> 40) as f64));
    let mut seconds = WAYS.map(|_| Vec::new());
    for _ in 0..rounds {
        let mut expected = None;
        for ((name, way), seconds) in WAYS.iter().zip(&mut seconds) {
            let (taken, last) = way(&world, &first, width, steps)?;
            let inner =
                Vec::from_iter(last.chunks(width).skip(1).take(side).map(|row| row[1..=side].to_vec()));
            if *expected.get_or_insert_with(|| inner.clone()) != inner {
                return Err(format!("{name} gets another result").into());
            }
            seconds.push(taken);
        }
    }
    let medians = seconds.map(|mut seconds| *seconds.select_nth_unstable_by(rounds / 2, f64::total_cmp).1);
    if world.pe() == 0 {
        for ((name, _), median) in WAYS.iter().zip(medians) {
            let each = 1e9 * median / (steps * side * side) as f64;
            println!("{name}\t{each:.3} ns a point\t{:.2} times vec", median / medians[0]);
        }
        println!("all agree (correct)");
    }
    Ok(())
}

/// Runs `step` from one grid into the other, by turns, and returns the last one written.
fn timed<G>(
    mut grids: [G; 2],
    steps: usize,
    mut step: impl FnMut(&mut G, &mut G) -> Result<()>,
) -> Result<(f64, G)> {
    let start = Instant::now();
    for _ in 0..steps {
        let [grid, next] = &mut grids;
        step(next, grid)?;
        grids.swap(0, 1);
    }
    let [last, _] = grids;
    Ok((start.elapsed().as_secs_f64(), last))
}

/// Calls `copy` with each ghost cell and the cell that it stands for.
fn wrap(width: usize, mut copy: impl FnMut(usize, usize)) {
    let side = width - 2;
    for at in 1..=side {
        copy(at, side * width + at);
        copy((side + 1) * width + at, width + at);
        copy(at * width, at * width + side);
        copy(at * width + side + 1, at * width + 1);
    }
}

/// No call of the library.
#[inline(never)]
fn vec(_: &World, first: &[f64], width: usize, steps: usize) -> Result<(f64, Vec<f64>)> {
    timed([first.to_vec(), first.to_vec()], steps, |next, grid| {
        wrap(width, |ghost, cell| grid[ghost] = grid[cell]);
        relax_grid(next, grid, width);
        Ok(())
    })
}

/// A `Vec`, whose ghost cells come through a `Halo`.
#[inline(never)]
fn halo(world: &World, first: &[f64], width: usize, steps: usize) -> Result<(f64, Vec<f64>)> {
    let (side, me) = (width - 2, Some(world.pe()));
    let row = |index: usize| Section::strided(index * width + 1, side, 1);
    let column = |index: usize| Section::strided(width + index, side, width as isize);
    let pairs = [
        (row(1), row(side + 1)),
        (row(side), row(0)),
        (column(1), column(side + 1)),
        (column(side), column(0)),
    ];
    let mut halo = world.halo(&pairs.map(|(send, receive)| Shift { send, to: me, receive, from: me }))?;
    timed([first.to_vec(), first.to_vec()], steps, |next, grid| {
        halo.exchange(grid).map(|()| relax_grid(next, grid, width))
    })
}

/// A symmetric grid, copied to and from plain slices a row at a time.
#[inline(never)]
fn rows(world: &World, first: &[f64], width: usize, steps: usize) -> Result<(f64, Vec<f64>)> {
    let (mut near, mut result) = ([(); 3].map(|()| vec![0.0; width]), vec![0.0; width]);
    on_arrays(world, first, width, steps, |next, grid| {
        for (index, row) in grid.chunks(width).enumerate() {
            near.rotate_left(1);
            Shared::read(&mut near[2], row)?;
            if index >= 2 {
                relax_row(&mut result, near.each_ref().map(Vec::as_slice));
                Shared::write(&next[(index - 1) * width..][..width], &result)?;
            }
        }
        Ok(())
    })
}

/// A symmetric grid, an element at a time.
#[inline(never)]
fn get_set(world: &World, first: &[f64], width: usize, steps: usize) -> Result<(f64, Vec<f64>)> {
    on_arrays(world, first, width, steps, |next, grid| {
        for row in 1..width - 1 {
            for at in row * width + 1..(row + 1) * width - 1 {
                let around = [at - 1, at + 1, at - width, at + width].map(|at| grid[at].get());
                next[at].set(relax(grid[at].get(), around));
            }
        }
        Ok(())
    })
}

fn on_arrays(
    world: &World,
    first: &[f64],
    width: usize,
    steps: usize,
    mut step: impl FnMut(&[Shared<f64>], &[Shared<f64>]) -> Result<()>,
) -> Result<(f64, Vec<f64>)> {
    let grids = [world.array(first.len())?, world.array(first.len())?];
    grids.iter().try_for_each(|grid| Shared::write(grid, first))?;
    let (seconds, last) = timed(grids, steps, |next, grid| {
        wrap(width, |ghost, cell| grid[ghost].set(grid[cell].get()));
        step(next, grid)
    })?;
    Ok((seconds, Shared::to_vec(&last)))
}

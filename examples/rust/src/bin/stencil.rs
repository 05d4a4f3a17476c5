//! The 2-D heat equation on strips of rows. Neighbours trade their edge rows by put with signal.
//!
//!     oshrun -np 4 stencil [POINTS_PER_SIDE [STEPS]]
#![forbid(unsafe_code)]

use oxshmem_examples::argument;
use shmem_core::{Comparison, Shared, Signal, World, op};
use std::error::Error;
use std::f64::consts::PI;

const DIFFUSION: f64 = 0.2;

fn main() -> Result<(), Box<dyn Error>> {
    let (side, steps) = (argument(1, 256)?, argument(2, 500)?);
    let world = World::init()?;
    let (me, pes, width) = (world.pe(), world.size(), side + 2);
    if side < pes {
        return Err(format!("{side} rows are too few for {pes} PEs").into());
    }
    let (first, rows) = (side * me / pes, side * (me + 1) / pes - side * me / pes);

    // The lowest mode keeps its shape and shrinks by a known factor at each step.
    let angle = PI / (side + 1) as f64;
    let mode =
        |row: usize, column: usize| ((first + row) as f64 * angle).sin() * (column as f64 * angle).sin();
    let inner = || (1..=rows).flat_map(|row| (1..=side).map(move |column| (row, column)));
    let mut grid = vec![0.0; (rows + 2) * width];
    let mut next = grid.clone();
    inner().for_each(|(row, column)| grid[row * width + column] = mode(row, column));

    // A row from above and one from below, twice over, since a neighbour may be one step ahead.
    let (halos, arrived) = (world.array::<f64>(4 * width)?, world.array::<u64>(4)?);
    let halo = |slot: usize| &halos[slot * width..][..width];
    // Each neighbour's PE, its side of this strip, the row that it needs, and the row that it fills.
    let above = (me > 0).then(|| (me - 1, 0, 1, 0));
    let neighbours: Vec<_> =
        above.into_iter().chain((me + 1 < pes).then_some((me + 1, 1, rows, rows + 1))).collect();

    for step in 1..=steps as u64 {
        let slot = |side: usize| step as usize % 2 * 2 + side;
        for &(pe, side, edge, _) in &neighbours {
            let (there, row) = (slot(1 - side), &grid[edge * width..][..width]);
            world.context().put_signal(halo(there), row, &arrived[there], Signal::Set(step), pe)?;
        }
        for &(_, side, _, ghost) in &neighbours {
            arrived[slot(side)].wait_until(Comparison::Equal, step);
            Shared::read(&mut grid[ghost * width..][..width], halo(slot(side)))?;
        }
        for at in inner().map(|(row, column)| row * width + column) {
            let around = grid[at - 1] + grid[at + 1] + grid[at - width] + grid[at + width];
            next[at] = grid[at] + DIFFUSION * (around - 4.0 * grid[at]);
        }
        std::mem::swap(&mut grid, &mut next);
    }

    let decay = (1.0 - 4.0 * DIFFUSION * (1.0 - angle.cos())).powf(steps as f64);
    let errors = inner().map(|(row, column)| (grid[row * width + column] - decay * mode(row, column)).abs());
    let error = world.team().reduce_value(errors.sum::<f64>(), op::Sum) / (side * side) as f64;
    if error.is_nan() || error > 1e-10 {
        return Err(format!("the mean error is {error:e}").into());
    }
    if me == 0 {
        println!("{side} x {side} points, {steps} steps on {pes} PEs: mean error {error:.1e} (correct)");
    }
    Ok(())
}

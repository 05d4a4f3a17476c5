//! The 2-D heat equation on a grid of PEs. Each keeps its block in a `Vec`, and a `Halo` fills the ghost cells.
//!
//!     oshrun -np 4 stencil [POINTS_PER_SIDE [STEPS]]
#![forbid(unsafe_code)]

use oxshmem_examples::argument;
use oxshmem_examples::heat::{DIFFUSION, relax_grid};
use shmem_core::{Section, Shift, World, op};
use std::error::Error;
use std::f64::consts::PI;

fn main() -> Result<(), Box<dyn Error>> {
    let (side, steps) = (argument(1, 256)?, argument(2, 500)?);
    let world = World::init()?;
    let (me, pes) = (world.pe(), world.size());
    let across = (1..=pes.isqrt()).rfind(|count| pes % count == 0).unwrap_or(1);
    let (down, y, x) = (pes / across, me / across, me % across);
    if side < down {
        return Err(format!("{side} rows are too few for {pes} PEs").into());
    }
    let share =
        |part: usize, parts: usize| (side * part / parts, side * (part + 1) / parts - side * part / parts);
    let ((top, rows), (first, columns)) = (share(y, down), share(x, across));

    let width = columns + 2;
    let row = |index: usize| Section::strided(index * width + 1, columns, 1);
    let column = |index: usize| Section::strided(width + index, rows, width as isize);
    let (above, below) = ((y > 0).then(|| me - across), (y + 1 < down).then_some(me + across));
    let (left, right) = ((x > 0).then(|| me - 1), (x + 1 < across).then_some(me + 1));
    let mut halo = world.halo(&[
        Shift { send: row(1), to: above, receive: row(rows + 1), from: below },
        Shift { send: row(rows), to: below, receive: row(0), from: above },
        Shift { send: column(1), to: left, receive: column(columns + 1), from: right },
        Shift { send: column(columns), to: right, receive: column(0), from: left },
    ])?;

    // The lowest mode keeps its shape and shrinks by a known factor at each step.
    let angle = PI / (side + 1) as f64;
    let mode = |i: usize, j: usize| ((top + i) as f64 * angle).sin() * ((first + j) as f64 * angle).sin();
    let inner = || (1..=rows).flat_map(|i| (1..=columns).map(move |j| (i, j)));
    let mut grid = vec![0.0; (rows + 2) * width];
    let mut next = grid.clone();
    inner().for_each(|(i, j)| grid[i * width + j] = mode(i, j));

    for _ in 0..steps {
        halo.exchange(&mut grid)?;
        relax_grid(&mut next, &grid, width);
        std::mem::swap(&mut grid, &mut next);
    }

    let decay = (1.0 - 4.0 * DIFFUSION * (1.0 - angle.cos())).powf(steps as f64);
    let errors = inner().map(|(i, j)| (grid[i * width + j] - decay * mode(i, j)).abs());
    let error = world.team().reduce_value(errors.sum::<f64>(), op::Sum) / (side * side) as f64;
    if error.is_nan() || error > 1e-10 {
        return Err(format!("the mean error is {error:e}").into());
    }
    if me == 0 {
        println!("{side} x {side} points, {steps} steps on {pes} PEs: mean error {error:.1e} (correct)");
    }
    Ok(())
}

//! One step of the 2-D heat equation, on plain slices. The compiler vectorises it.

pub const DIFFUSION: f64 = 0.2;

#[inline(always)]
pub fn relax(centre: f64, [left, right, above, below]: [f64; 4]) -> f64 {
    centre + DIFFUSION * (left + right + above + below - 4.0 * centre)
}

/// Fills `next`, but for its two ends, from its row of the grid and those beside it.
#[inline]
pub fn relax_row(next: &mut [f64], [above, row, below]: [&[f64]; 3]) {
    let len = next.len() - 2;
    let [left, centre, right, above, below] =
        [row, &row[1..], &row[2..], &above[1..], &below[1..]].map(|cells| &cells[..len]);
    for (at, next) in next[1..=len].iter_mut().enumerate() {
        *next = relax(centre[at], [left[at], right[at], above[at], below[at]]);
    }
}

/// Fills `next`, but for its rim of ghost cells.
#[inline(never)]
pub fn relax_grid(next: &mut [f64], grid: &[f64], width: usize) {
    let row = |index: usize| &grid[index * width..][..width];
    for index in 1..grid.len() / width - 1 {
        relax_row(&mut next[index * width..][..width], [row(index - 1), row(index), row(index + 1)]);
    }
}

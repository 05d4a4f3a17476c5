"""A two-dimensional FFT of a NumPy matrix that is spread over the PEs by rows.

    pip install path/to/oxshmem
    oshrun -np 4 python numpy_fft.py

Each PE transforms its rows, puts each block of them to the owner of those columns, and transforms its own.
"""

import sys

import numpy as np

import oxshmem

ROWS_PER_PE = 64


def block(pe: int) -> slice:
    return slice(pe * ROWS_PER_PE, (pe + 1) * ROWS_PER_PE)


def main() -> int:
    world = oxshmem.init()
    side = ROWS_PER_PE * world.size
    # Every PE makes the whole matrix only so that it can check its part of the result.
    matrix = np.random.default_rng(1).random((side, side))

    # Every PE has a copy of these two. A slice of one names the same place on any PE.
    columns = world.zeros((side, ROWS_PER_PE), np.complex128)
    arrived = world.zeros(1, np.uint64)

    rows = np.fft.fft(matrix[block(world.pe)], axis=1)
    with oxshmem.region("transpose"):
        for step in range(world.size):
            pe = (world.pe + step) % world.size
            world.put_signal(columns[block(world.pe)], rows[:, block(pe)], arrived, "add", 1, pe)
        world.wait_until(arrived, "==", world.size)
    result = np.fft.fft(columns, axis=0)

    error = np.abs(result - np.fft.fft2(matrix)[:, block(world.pe)]).max()
    is_right = world.reduce(error < 1e-8, "and")
    if world.pe == 0:
        print(f"{side} x {side} FFT on {world.size} PEs: {'correct' if is_right else 'WRONG'}")
    world.barrier()
    return 0 if is_right else 1


if __name__ == "__main__":
    sys.exit(main())

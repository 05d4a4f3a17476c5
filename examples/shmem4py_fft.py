"""A two-dimensional FFT of a NumPy matrix that is spread over the PEs by rows, through shmem4py.

    pip install shmem4py        # with oshcc on the PATH
    oshrun -np 4 python3 shmem4py_fft.py

Each PE transforms its rows, an all-to-all transposes the matrix, and each PE transforms its columns.
"""

import sys

import numpy as np
from shmem4py import shmem

ROWS_PER_PE = 64


def main() -> int:
    me, n_pes = shmem.my_pe(), shmem.n_pes()
    side = ROWS_PER_PE * n_pes
    mine = slice(me * ROWS_PER_PE, (me + 1) * ROWS_PER_PE)
    # Every PE makes the whole matrix only so that it can check its part of the result.
    matrix = np.random.default_rng(1).random((side, side))

    # These are NumPy arrays in the symmetric heap. Block i goes to, or comes from, PE i.
    outgoing = shmem.empty((n_pes, ROWS_PER_PE, ROWS_PER_PE), dtype=np.complex128)
    incoming = shmem.empty(outgoing.shape, dtype=np.complex128)
    outgoing[:] = np.split(np.fft.fft(matrix[mine], axis=1), n_pes, axis=1)
    shmem.alltoall(incoming, outgoing)
    columns = np.fft.fft(incoming.reshape(side, ROWS_PER_PE), axis=0)

    error, worst = shmem.zeros(1), shmem.zeros(1)
    error[0] = np.abs(columns - np.fft.fft2(matrix)[:, mine]).max()
    shmem.max_reduce(worst, error)
    is_right = worst[0] < 1e-8
    if me == 0:
        print(f"{side} x {side} FFT on {n_pes} PEs: {'correct' if is_right else 'WRONG'}")
    for array in (outgoing, incoming, error, worst):
        shmem.free(array)
    return 0 if is_right else 1


if __name__ == "__main__":
    sys.exit(main())

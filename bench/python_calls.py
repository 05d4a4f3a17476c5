"""What a small call costs from Python, through our package and through shmem4py, on the same memory.

    oshrun -np 2 python bench/python_calls.py [--rounds 31] [--calls 20000] [--only put:oxshmem]

The two take turns, and each figure is the median round, with the loop's own cost. shmem4py must be
built by this install's oshcc. `--only` runs one loop alone, so that its instructions can be counted.
"""

import argparse
import statistics
import timeit

import numpy as np
from shmem4py import shmem

import oxshmem

# Each call through our package and through shmem4py, and whether every PE makes it.
CALLS = {
    "put": ("world.put(word, value, 1)", "shmem.put(word, value, 1)", False),
    "get": ("world.get(word, 1, value)", "shmem.get(value, word, 1)", False),
    "fetch_add": ("world.atomic_fetch(word, 'add', 1, 1)", "shmem.atomic_fetch_add(word, 1, 1)", False),
    "barrier": ("world.barrier()", "shmem.barrier_all()", True),
    "reduce": ("world.reduce(word, 'max', total)", "shmem.max_reduce(total, word)", True),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=31)
    parser.add_argument("--calls", type=int, default=20_000)
    parser.add_argument("--only", metavar="CALL:PACKAGE")
    options = parser.parse_args()
    world = oxshmem.init()
    if world.size < 2:
        parser.error("it needs 2 PEs or more")
    word, total = world.zeros(1, np.int64), world.zeros(1, np.int64)
    names = {"world": world, "shmem": shmem, "word": word, "total": total, "value": np.ones(1, np.int64)}
    for name, (ours, theirs, is_collective) in CALLS.items():
        statements = {"oxshmem": ours, "shmem4py": theirs}
        chosen = [package for package in statements if options.only in (None, f"{name}:{package}")]
        timers = {package: timeit.Timer(statements[package], globals=names) for package in chosen}
        seconds: dict[str, list[float]] = {package: [] for package in chosen}
        for turn in range(options.rounds):
            for package in chosen[:: 1 if turn % 2 else -1]:
                world.barrier()
                if is_collective or world.pe == 0:
                    seconds[package].append(timers[package].timeit(options.calls) / options.calls)
        if world.pe == 0 and chosen:
            print(f"{name:10}", *(f"{it} {1e9 * statistics.median(seconds[it]):7.0f} ns " for it in chosen))
    world.barrier()


if __name__ == "__main__":
    main()

"""Compiles the installed Fortran module, and the tests' own."""

import functools
from pathlib import Path

import jobs

OSHFORT = jobs.PREFIX / "bin/oshfort"
STRICT = ["-std=f2018", *jobs.WARNINGS]


@functools.cache
def modules(optimization: str) -> Path:
    """The folder of the compiled modules."""
    folder = jobs.scratch() / f"fortran{optimization}"
    folder.mkdir(exist_ok=True)
    sources = [jobs.PREFIX / "include/shmem.f90", jobs.TESTS / "fortran/checks.f90"]
    jobs.run([OSHFORT, *STRICT, optimization, "-g", "-c", *sources], cwd=folder, timeout=600).check()
    return folder

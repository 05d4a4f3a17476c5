"""Runs oshfort, and compiles the installed Fortran module and the tests' own."""

import functools
from pathlib import Path

import jobs

OSHFORT = jobs.PREFIX / "bin/oshfort"
STRICT = ["-std=f2018", *jobs.WARNINGS]


def oshfort(*words: jobs.Word, cwd: Path, text: str | None = None) -> jobs.Result:
    """With a cache that is not the user's."""
    cache = {"XDG_CACHE_HOME": str(jobs.scratch() / "cache")}
    return jobs.run([OSHFORT, *words], cache, cwd=cwd, input=text, timeout=600)


@functools.cache
def modules(optimization: str) -> Path:
    """The folder of the compiled modules."""
    folder = jobs.scratch() / f"fortran{optimization}"
    folder.mkdir(exist_ok=True)
    sources = [jobs.PREFIX / "include/shmem.f90", jobs.TESTS / "fortran/checks.f90"]
    oshfort(*STRICT, optimization, "-g", "-c", *sources, cwd=folder).check()
    return folder

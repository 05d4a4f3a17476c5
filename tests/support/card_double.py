"""Gives a job's PEs the RDMA card of card/double.c."""

import functools
from pathlib import Path

import jobs
import needs


@functools.cache
def _library(ucx: Path | None) -> Path:
    needs.for_command(["ucx_info"])
    library = jobs.scratch() / f"libcard{'-recent' * bool(ucx)}.so"
    paths = [f"-L{ucx}/lib", f"-Wl,-rpath,{ucx}/lib"] if ucx else []
    flags = ["-shared", "-fPIC", "-O1", *paths, "-Wl,--no-as-needed", "-lucp", "-luct", "-lucs"]
    jobs.run(["cc", *jobs.WARNINGS, jobs.TESTS / "card/double.c", "-o", library, *flags]).check()
    return library


def variables(kind: str, fault: str = "", ucx: Path | None = None) -> dict[str, str]:
    """double.c lists the kinds and faults. `ucx` is the prefix of a UCX other than the system's."""
    return {"SHMEM_UCX_LIBRARY": str(_library(ucx)), "CARD": kind, "CARD_FAULT": fault}

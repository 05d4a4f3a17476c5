"""Builds network/rdma_shim.c, which stands in for UCX with RDMA cards."""

import functools

import jobs


@functools.cache
def library() -> str:
    built = jobs.scratch() / "librdma_shim.so"
    flags = ["-shared", "-fPIC", "-Wl,--no-as-needed", "-lucp"]
    jobs.run(["cc", *jobs.WARNINGS, jobs.TESTS / "network/rdma_shim.c", "-o", built, *flags]).check()
    return str(built)


def variables(mode: str) -> dict[str, str]:
    """What puts it between the library and UCX. The C file lists the modes."""
    return {"SHMEM_UCX_LIBRARY": library(), "SHIM": mode}

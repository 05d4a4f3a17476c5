"""The variables that put a job on one libfabric and one provider, real or imitated."""

import functools

import jobs
import needs

LOOPBACK = {"FI_TCP_IFACE": "lo", "FI_NET_IFACE": "lo", "SHMEM_OFI_PROVIDER": "tcp"}
REAL = ("tcp", "recent")
"""The `tcp` provider of the system's libfabric, and of the one in OXSHMEM_TEST_LIBFABRIC."""
DOUBLES = ("cxi", "efa", "verbs")
"""What tests/ofi/double imitates."""


@functools.cache
def _has_libfabric() -> bool:
    return "\n  ofi: libfabric " in jobs.run([jobs.OSHINFO], LOOPBACK).check().stdout


@functools.cache
def _double() -> str:
    needs.header("rdma/fabric.h", "libfabric-dev")
    folder, library = jobs.TESTS / "ofi/double", jobs.scratch() / "libfabric-double.so"
    flags = ["-g", "-O1", "-shared", "-fPIC", "-pthread", f"-Wl,--version-script={folder / 'symbols.map'}"]
    jobs.run(["cc", *jobs.WARNINGS, *flags, *sorted(folder.glob("*.c")), "-o", library]).check()
    return str(library)


def variables(flavour: str) -> dict[str, str]:
    if flavour in DOUBLES:
        return {"SHMEM_OFI_LIBRARY": _double(), "OFI_DOUBLE": flavour}
    if flavour == "recent":
        prefix = needs.variable("OXSHMEM_TEST_LIBFABRIC", "libfabric 2")
        return LOOPBACK | {"SHMEM_OFI_LIBRARY": str(prefix / "lib/libfabric.so.1")}
    assert flavour == "tcp", flavour
    if not _has_libfabric():
        needs.lack("no libfabric", "install Debian's package libfabric1")
    return dict(LOOPBACK)

"""The conformance programs over real verbs. `make test-rdma` runs this; `make test` does not.

It needs Debian's qemu-system-x86, busybox-static, ibverbs-providers, iproute2, kmod and cpio, and a
linux-image package: installed, or unpacked in the folder that OXSHMEM_TEST_KERNEL names. Some tests also
run on the UCX in OXSHMEM_TEST_OMPI5, and on the libfabric of the system and in OXSHMEM_TEST_LIBFABRIC.
"""

import os
from pathlib import Path

import pytest
from guest import Kernel, booted

import jobs
import libfabric
import suite

# Each layout's PEs and virtual nodes. In the second, CPU atomics and remote ones meet on one word.
LAYOUTS = {"ucx-np2": (2, 2), "mixed2-np3": (3, 2), "ucx-np3": (3, 3)}
# A third node changes only the collectives' algorithms, and emulation is slow.
CASES = [
    (layout, program)
    for layout in LAYOUTS
    for program in (suite.COLLECTIVES if layout == "ucx-np3" else suite.PROGRAMS)
]
NIC = {"SHMEM_ATOMICS": "nic"}


@pytest.fixture(params=["system", "recent"])
def ucx(request):
    """The variables that choose each UCX."""
    if request.param == "system":
        return {}
    return {"SHMEM_UCX_LIBRARY": str(request.getfixturevalue("ompi5") / "lib/libucp.so.0")}


@pytest.fixture(scope="session")
def guest():
    kernel = Kernel.under(Path(os.environ.get("OXSHMEM_TEST_KERNEL", "/")))
    if kernel is None:
        pytest.fail(f"found no kernel for the guest.\n{__doc__}", pytrace=False)
    recent = filter(None, map(os.environ.get, ("OXSHMEM_TEST_OMPI5", "OXSHMEM_TEST_LIBFABRIC")))
    with booted(kernel, *map(Path, recent)) as running:
        yield running


def run(guest, layout, *words, env=suite.SMALL):
    pes, nodes = LAYOUTS[layout]
    result, packets = guest.run([jobs.OSHRUN, "-np", pes, "--virtual-nodes", nodes, *words], env)
    print(f"{packets} packets in {result.seconds:.0f} s")
    return result, packets


def test_the_route_is_verbs_with_rma(guest):
    result, _ = run(guest, "ucx-np2", jobs.program("network/maps.c"), env={"SHMEM_DEBUG": "1"})
    routes = [line for line in result.check().messages if "route to" in line]
    assert len(routes) == 2 and all("rc_verbs/rxe0:1" in line and "by RMA" in line for line in routes)


@pytest.mark.parametrize(
    ("layout", "name"), [("ucx-np2", "two_paths"), ("ucx-np2", "unattended"), ("mixed2-np3", "renewed_pages")]
)
def test_network_program(guest, layout, name):
    result, packets = run(guest, layout, jobs.program(f"network/{name}.c"))
    suite.check_passed(result, LAYOUTS[layout][0])
    assert packets > 0


@pytest.mark.parametrize(("layout", "program"), CASES, ids=str)
def test_conformance(guest, layout, program):
    result, packets = run(guest, layout, program.build())
    suite.check_passed(result, LAYOUTS[layout][0])
    assert packets > 0


def with_target_stopped(guest, layout, memory, steps, env, seconds=30):
    """Says of each step whether it "completed", or "waited" for the target to be continued."""
    result, _ = run(guest, layout, jobs.program("rdma/stopped_target.c"), memory, seconds, *steps, env=env)
    assert not result.check().messages, str(result)
    return dict(line.split(": ") for line in result.stdout.splitlines())


@pytest.mark.parametrize("memory", ["heap", "static"])
def test_gets_and_puts_need_no_cpu_at_the_target(guest, ucx, memory):
    steps = ["gets", "puts"]
    assert with_target_stopped(guest, "ucx-np2", memory, steps, ucx) == dict.fromkeys(steps, "completed")


@pytest.mark.parametrize("memory", ["heap", "static", "hinted"])
def test_atomics_signals_and_locks_need_no_cpu_at_the_target(guest, ucx, memory):
    steps, setting = ["atomics", "signal", "locks"], {} if memory == "hinted" else NIC
    ends = with_target_stopped(guest, "mixed2-np3", memory, steps, ucx | setting)
    assert ends == dict.fromkeys(steps, "completed")


@pytest.mark.parametrize(("setting", "end"), [({}, "waited"), (NIC, "completed")], ids=["cpu", "nic"])
def test_by_default_an_atomic_waits_for_its_target(guest, setting, end):
    assert with_target_stopped(guest, "ucx-np2", "heap", ["one"], setting, seconds=3) == {"one": end}


def test_own_neighbours_and_remote_atomics_meet_in_the_card(guest, ucx):
    rounds = 300
    result, packets = run(guest, "mixed2-np3", jobs.program("rdma/one_word.c"), rounds, env=ucx)
    suite.check_passed(result, 3)
    # A question and an answer for both atomics of every PE, the word's owner too.
    assert packets >= 2 * 2 * 3 * rounds


@pytest.mark.parametrize("name", ["atomics", "contention", "locks", "signals"])
def test_conformance_with_the_cards_atomics(guest, name):
    result, _ = run(guest, "mixed2-np3", jobs.program(suite.FOLDER / f"{name}.c"), env=suite.SMALL | NIC)
    suite.check_passed(result, 3)


@pytest.fixture(params=libfabric.REAL, ids=["system", "recent"])
def ofi(request):
    """The variables that choose each libfabric, and leave the provider to the library."""
    library = {k: v for k, v in libfabric.variables(request.param).items() if k == "SHMEM_OFI_LIBRARY"}
    # ofi_rxm sizes a queue for 1,024 peers, which is more than Soft-RoCE has room for.
    return library | suite.SMALL | {"SHMEM_NETWORK": "ofi", "FI_UNIVERSE_SIZE": "16"}


def test_libfabric_chooses_verbs_with_rma(guest, ofi):
    result, _ = run(guest, "ucx-np2", jobs.program("network/maps.c"), env=ofi | {"SHMEM_DEBUG": "1"})
    routes = [line for line in result.check().messages if "route to" in line]
    assert len(routes) == 2 and all("verbs;ofi_rxm/rxe0" in line and "by RMA" in line for line in routes)


@pytest.mark.parametrize(
    ("layout", "name"),
    [
        *(("ucx-np2", name) for name in ("ofi/transfers", "network/two_paths", "network/unattended")),
        ("mixed2-np3", "network/renewed_pages"),
    ],
)
def test_libfabric_program(guest, ofi, layout, name):
    result, packets = run(guest, layout, jobs.program(f"{name}.c"), env=ofi)
    suite.check_passed(result, LAYOUTS[layout][0])
    assert packets > 0


@pytest.mark.parametrize(("layout", "program"), [case for case in CASES if LAYOUTS[case[0]][0] == 3], ids=str)
def test_libfabric_conformance(guest, ofi, layout, program):
    result, packets = run(guest, layout, program.build(), env=ofi)
    suite.check_passed(result, 3)
    assert packets > 0


def test_libfabric_needs_no_cpu_at_the_target(guest, ofi):
    steps = ["gets", "puts"]
    assert with_target_stopped(guest, "ucx-np2", "heap", steps, ofi) == dict.fromkeys(steps, "completed")

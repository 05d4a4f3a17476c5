"""The conformance programs over real verbs. `make test-rdma` runs this; `make test` does not.

It needs Debian's qemu-system-x86, busybox-static, ibverbs-providers, iproute2, kmod and cpio, and a
linux-image package: installed, or unpacked in the folder that OXSHMEM_TEST_KERNEL names.
"""

import os
from pathlib import Path

import pytest
from guest import Kernel, booted

import jobs
import suite

# Each layout's PEs and virtual nodes. In the second, CPU atomics and remote ones meet on one word.
LAYOUTS = {"ucx-np2": (2, 2), "mixed2-np3": (3, 2), "ucx-np3": (3, 3)}
# A third node changes only the collectives' algorithms, and emulation is slow.
CASES = [
    (layout, program)
    for layout in LAYOUTS
    for program in (suite.COLLECTIVES if layout == "ucx-np3" else suite.PROGRAMS)
]


@pytest.fixture(scope="session")
def guest():
    kernel = Kernel.under(Path(os.environ.get("OXSHMEM_TEST_KERNEL", "/")))
    if kernel is None:
        pytest.fail(f"found no kernel for the guest.\n{__doc__}", pytrace=False)
    with booted(kernel) as running:
        yield running


def run(guest, layout, program, env=suite.SMALL):
    pes, nodes = LAYOUTS[layout]
    result, packets = guest.run([jobs.OSHRUN, "-np", pes, "--virtual-nodes", nodes, program], env)
    print(f"{packets} packets in {result.seconds:.0f} s")
    return result, packets


def test_the_route_is_verbs_with_rma(guest):
    result, _ = run(guest, "ucx-np2", jobs.program("network/maps.c"), {"SHMEM_DEBUG": "1"})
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

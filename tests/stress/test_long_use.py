"""Long use, and low ulimits."""

import re

import pytest

import jobs
import suite
from layouts import Layout

thorough = pytest.mark.thorough
SHM, MIXED = Layout(4), Layout(4, nodes=2)


@pytest.mark.parametrize(
    ("layout", "case", "rounds"),
    [
        *[(Layout(3), case, 10_000) for case in ("blocks", "teams", "contexts")],
        *[(Layout(3, nodes=2), case, 1000) for case in ("blocks", "teams", "contexts")],
        (Layout(3), "lives", 200),
        pytest.param(Layout(2), "blocks", 1_000_000, marks=thorough),
        pytest.param(Layout(3, nodes=2), "lives", 100, marks=thorough),
        *[
            pytest.param(Layout(3, nodes=2), c, 10_000, marks=thorough)
            for c in ("blocks", "teams", "contexts")
        ],
    ],
    ids=str,
)
def test_long_use_leaves_memory_and_descriptors_flat(layout, case, rounds):
    # A large block that is live at the end may have been given huge pages in advance.
    program, env = jobs.program("stress/churn.c"), {"SHMEM_HUGE_PAGES": "0"}
    lines = layout.run(program, case, rounds, env=env, timeout=1800).check().stdout.splitlines()
    print("growth in allocated KiB, resident KiB, mappings and descriptors:", lines)
    assert len(lines) == layout.pes
    for line in lines:
        allocated_kib, resident_kib, mappings, descriptors = map(int, line.split())
        # A heap chunk that is in use is a mapping of its own.
        assert allocated_kib < 64 and resident_kib < 2048 and mappings <= 8 and descriptors <= 0


# For each flag of ulimit: prlimit's name for it, and the values to try.
LADDERS = {
    "n": ("nofile", [*range(4, 50), 64, 128]),
    # With much less, the loader cannot map the library.
    "v": ("as", [int(2 ** (24 + step / 4)) for step in range(33)]),
}


@pytest.mark.parametrize("flag", LADDERS)
@pytest.mark.parametrize("limited", ["job", "pes"])
@pytest.mark.parametrize("layout", [SHM, pytest.param(MIXED, marks=thorough)], ids=str)
def test_a_low_ulimit_gives_a_working_job_or_is_named(require, layout, limited, flag):
    name, ladder = LADDERS[flag]
    program, unclear, worked = jobs.program("support/one_put.c"), [], []
    for limit in ladder:
        prlimit = [require("prlimit"), f"--{name}={limit}"]
        command = (
            [*prlimit, *layout.command(program)] if limited == "job" else layout.command(*prlimit, program)
        )
        result = jobs.run(command, layout.variables())
        if result.status == 0:
            suite.check_passed(result, layout.pes)
            worked.append(limit)
        elif not 0 < result.status <= 127 or not re.search(rf"`ulimit -H?{flag}`", result.stderr):
            unclear.append(f"{limit}: status {result.status}: {result.stderr[-400:]}")
    print(f"the lowest limit that works is {worked[:1]}")
    assert not unclear and ladder[-1] in worked, "\n".join(unclear)

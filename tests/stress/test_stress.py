"""Random programs, random kills, long use and low ulimits."""

import collections
import contextlib
import itertools
import os
import random
import re
import signal
import time
from pathlib import Path

import pytest

import jobs
import needs
import suite
from layouts import Layout

thorough = pytest.mark.thorough
SHM, UCX, MIXED = Layout(4), Layout(3, only_ucx=True), Layout(4, nodes=2)
RMA, UNBATCHED = {"SHMEM_UCX_RMA": "1"}, {"SHMEM_BATCH": "0"}
ROUTES = [
    (SHM, {}),
    (UCX, {}),
    (MIXED, {}),
    (MIXED, RMA),
    (Layout(4, nodes=2, recent_ucx=True), {}),
    (Layout(2), {}),
    (Layout(9), {}),
    (Layout(2, only_ucx=True), UNBATCHED),
    (Layout(5, nodes=3), {}),
    (Layout(3, only_ucx=True, recent_ucx=True), RMA),
]
OFI, OFI_MIXED = Layout(3, ofi="tcp"), Layout(4, nodes=2, ofi="recent")
OFI_ROUTES = [
    (OFI, {}),
    (OFI_MIXED, {}),
    (Layout(4, nodes=2, ofi="cxi"), {"SHMEM_ATOMICS": "nic"}),
    (Layout(3, ofi="efa"), {}),
    (Layout(3, ofi="verbs"), {}),
    (Layout(4, nodes=2, ofi="tcp"), {"SHMEM_OFI_RMA": "1"}),
    (Layout(3, ofi="recent"), {"SHMEM_OFI_RMA": "1"}),
    (Layout(2, ofi="recent"), UNBATCHED),
]


def route_name(value):
    return "-".join(f"{k}={v}" for k, v in value.items()) if isinstance(value, dict) else str(value)


def random_program(*extra):
    return jobs.program("stress/random_program.c", "-O1", *(jobs.TESTS / "stress" / name for name in extra))


def run_seed(run_on, layout, env, seed):
    threads = 1 + seed % 3
    result = run_on(layout, "--bind-to", "none", random_program(), seed, 2000, threads, env=env, timeout=300)
    suite.check_passed(result, layout.pes)


@pytest.mark.parametrize(("layout", "env"), ROUTES[:5], ids=route_name)
def test_random_programs(run_on, layout, env):
    for seed in range(30 if layout == SHM else 3):
        run_seed(run_on, layout, env, seed)


@pytest.mark.parametrize(("layout", "env"), OFI_ROUTES[:4], ids=route_name)
def test_random_programs_over_libfabric(run_on, layout, env):
    run_seed(run_on, layout, env, 1)


def test_the_model_notices_a_quiet_that_completes_nothing():
    result = UCX.run(random_program("no_quiet.c"), 1, 2000, 1)
    assert result.status != 0 and "and the model has" in result.stderr, result


@thorough
def test_random_programs_for_a_while(run_on, ompi5):
    begun, seconds = time.monotonic(), float(os.environ.get("OXSHMEM_STRESS_SECONDS", "60"))
    first = int(os.environ.get("OXSHMEM_STRESS_SEED", "1000"))
    for seed, (layout, env) in zip(itertools.count(first), itertools.cycle(ROUTES + OFI_ROUTES)):
        run_seed(run_on, layout, env, seed)
        if time.monotonic() - begun > seconds:
            break
    print(f"seeds {first} to {seed} passed")


def processes_in(folder):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            found += [process.name] * ((process / "cwd").readlink() == folder)
    return found


@pytest.fixture
def confined(require, tmp_path):
    """The words that run a command with `tmp_path` as its folder, its TMPDIR and its /dev/shm."""
    script = 'mount --bind "$0" /dev/shm && cd "$0" && TMPDIR="$0" exec "$@"'
    words = [require("unshare"), "--map-root-user", "--mount", "sh", "-c", script, tmp_path]
    require("mount")
    needs.namespaces(*words)
    return words


@pytest.mark.parametrize(
    ("kills", "layouts"),
    [
        pytest.param(24, [SHM, SHM, UCX, MIXED], id="24"),
        pytest.param(500, [SHM, SHM, UCX, MIXED], id="500", marks=thorough),
        pytest.param(6, [OFI, OFI_MIXED], id="ofi-6"),
        pytest.param(
            100,
            [OFI, OFI_MIXED, Layout(4, nodes=2, ofi="tcp"), Layout(3, ofi="recent")],
            id="ofi-100",
            marks=thorough,
        ),
    ],
)
def test_a_pe_killed_at_any_moment_ends_the_job(confined, tmp_path, kills, layouts):
    chance, stages, slowest = random.Random(kills), collections.Counter(), 0.0
    for seed in range(kills):
        layout, stage = chance.choice(layouts), chance.choice(["init", "work", "finalize"])
        victim, microseconds = chance.randrange(layout.pes), int(10 ** chance.uniform(1, 5.3))
        command = layout.command(random_program("sudden_death.c"), seed, 150, 1 + seed % 2)
        env = layout.variables() | {"DEATH": f"{victim} {stage} {microseconds}"}
        with jobs.started([*confined, *command], env) as job:
            stdout, stderr = job.communicate(timeout=jobs.TIMEOUT)
            delay = time.monotonic() - min(map(float, re.findall(r"^dead by (.*)", stdout, re.MULTILINE)))
            left_behind = processes_in(tmp_path) + os.listdir(tmp_path)
        result = jobs.Result(f"{env} {command}", job.returncode, stdout, stderr, delay)
        assert result.status == 128 + signal.SIGKILL and delay < jobs.PROMPTLY, str(result)
        assert not left_behind, str(result)
        # UCX adds lines of its own about connections that break, and 1.13 may fail an assertion over one.
        lines, speakers = stderr.splitlines(), ("oshrun:", "oxshmem:")
        ours = lines if layout == SHM or layout.ofi else [line for line in lines if line.startswith(speakers)]
        assert len(ours) == 1 and f"PE {victim} " in ours[0], str(result)
        stages[re.findall(r"^stage (\w+)", stdout, re.MULTILINE)[-1]] += 1
        slowest = max(slowest, delay)
    print(f"killed in {dict(stages)}; the slowest job ended {slowest:.2f} s later")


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

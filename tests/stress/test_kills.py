"""A PE of a random program is killed at a random moment, on each fabric."""

import collections
import contextlib
import os
import random
import re
import signal
import time
from pathlib import Path

import pytest

import jobs
import needs
import trials

# Each fabric's routes. A double of a card is left out, since it is not built to lose a process.
FABRICS = {
    "shm": ["shm"],
    "ucx": ["ucx", "ucx", "ucx-rma", "recent-ucx", "recent-ucx-rma"],
    "ofi": ["ofi", "ofi-rma", "recent-ofi", "recent-ofi-rma"],
}
# A fork child may outlive its parent for a moment.
FEATURES = [name for name in trials.ON_HOST if name != "fork"]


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


def draw(fabric, seed):
    """A trial, the PE that dies, and the variable that tells sudden_death.c when."""
    chance = random.Random(seed)
    route = chance.choice(FABRICS[fabric])
    layout = chance.choice([layout for layout in trials.ROUTES[route].layouts if 2 <= layout.pes <= 4])
    features = tuple(name for name in FEATURES if chance.random() < (0.2 if name == "second_init" else 0.7))
    options = ("served-globals",) * (chance.random() < 0.2)
    victim, stage = chance.randrange(layout.pes), chance.choice(["init", "work", "work", "finalize"])
    death = {"DEATH": f"{victim} {stage} {int(10 ** chance.uniform(1, 5.3))}"}
    return trials.Trial(seed, route, layout, features, 1 + seed % 2, 150, options=options), victim, death


def kill_one(confined, folder, fabric, seed):
    """Returns the stage in which the PE died, and how much later the job ended."""
    trial, victim, death = draw(fabric, seed)
    program = trials.program("-O1", trials.FOLDER / "sudden_death.c")
    command, env = trial.layout.command(program, *trial.arguments()), trial.variables() | death
    with jobs.started([*confined, *command], env, jobs.TIMEOUT) as job:
        stdout, stderr = job.communicate()
        delay = time.monotonic() - min(map(float, re.findall(r"^dead by (.*)", stdout, re.M)), default=0)
        left_behind = processes_in(folder) + os.listdir(folder)
    result = jobs.Result(f"{env} {command}", job.returncode, stdout, stderr, delay)
    assert result.status == 128 + signal.SIGKILL and delay < jobs.PROMPTLY, str(result)
    assert not left_behind, f"{left_behind}: {result}"
    # UCX adds lines of its own about connections that break, and 1.13 may fail an assertion over one.
    ours = [
        line for line in stderr.splitlines() if fabric != "ucx" or line.startswith(("oshrun:", "oxshmem:"))
    ]
    assert len(ours) == 1 and f"PE {victim} " in ours[0], str(result)
    return re.findall(r"^stage (\w+)", stdout, re.M)[-1], delay


def check_kills(confined, folder, fabric, seeds):
    stages, slowest, failures = collections.Counter(), 0.0, []
    for seed in seeds:
        try:
            stage, delay = kill_one(confined, folder, fabric, seed)
        except AssertionError as failure:
            failures.append(seed)
            print(f"FAILED: OXSHMEM_STRESS_SEED={seed} OXSHMEM_STRESS_KILLS=1 on {fabric}: {failure}")
        else:
            stages[stage] += 1
            slowest = max(slowest, delay)
    print(f"{fabric}: killed in {dict(stages)}; the slowest job ended {slowest:.2f} s later")
    assert not failures


@pytest.mark.parametrize(("fabric", "kills"), [("shm", 12), ("ucx", 10), ("ofi", 6)])
def test_a_killed_pe_ends_the_job(confined, tmp_path, fabric, kills):
    check_kills(confined, tmp_path, fabric, range(kills))


@pytest.mark.thorough
@pytest.mark.parametrize("fabric", FABRICS)
def test_many_kills(confined, tmp_path, fabric):
    first = int(os.environ.get("OXSHMEM_STRESS_SEED", "1000"))
    kills = int(os.environ.get("OXSHMEM_STRESS_KILLS", "100"))
    check_kills(confined, tmp_path, fabric, range(first, first + kills))

"""Jobs across two network namespaces joined by veth, under real launchers.

test_conformance.py runs the whole suite across them.
"""

import re
import subprocess
from itertools import islice

import pytest

import jobs
import launchers
import testbed
from launchers import places

FAULTS = {
    # One death may take another process with it before that is killed.
    "killed": "ip netns pids node2 | xargs kill -KILL || true",
    "cut off": "ip -n node2 link set eth0 down",
}


@pytest.fixture(scope="module")
def job():
    return jobs.program("launch/job.c")


@launchers.each
def test_a_job_crosses_the_link(bed, job, launcher):
    result = bed.run([*launcher.command(bed, 2, 2), "env", "SHMEM_DEBUG=1", job]).check()
    assert sorted(result.stdout.splitlines()) == places(2, 2)
    assert result.stderr.count("shm, because") == 4 and result.stderr.count("eth0") >= 8, result


@launchers.each_if_thorough
@pytest.mark.parametrize("fault", [pytest.param("killed", marks=pytest.mark.thorough), "cut off"])
def test_losing_the_other_side_ends_this_one(job, launcher, fault):
    """The launcher itself may wait on for its lost daemon, so only the PEs are watched."""
    with testbed.boot() as bed:
        command = bed.command([*launcher.command(bed, 2, 2), "env", "SHMEM_PEER_TIMEOUT=3", job, "never"])
        with jobs.started(command, bed.variables(), stderr=subprocess.STDOUT) as process:
            assert len(list(islice((line for line in process.stdout if line.startswith("PE")), 4))) == 4
            bed.run(["sh", "-c", FAULTS[fault]]).check()
            bed.await_no_process(job)
            try:
                text = process.communicate(timeout=2)[0]
                assert process.returncode != 0
            except subprocess.TimeoutExpired as waiting:
                text = (waiting.stdout or b"").decode()
    ours = re.search(r"^oxshmem: PE [01]: .*PE [23]", text, re.M)
    # A launcher that sees its daemon die can be first to end the job. Hydra names no host.
    assert ours or (fault == "killed" and re.search("node2|process manager error", text)), text

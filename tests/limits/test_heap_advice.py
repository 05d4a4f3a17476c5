"""A full heap names what bounds it."""

import re
import resource

import pytest

import jobs

LIMITS = {"ulimit -v": (resource.RLIMIT_AS, 2 << 30), "ulimit -f": (resource.RLIMIT_FSIZE, 512 << 20)}


@pytest.mark.parametrize("size", [None, "8m"])
@pytest.mark.parametrize("limit", [None, *LIMITS])
def test_the_advice_can_help(limit, size):
    env = {"SHMEM_DEBUG": "1"} | ({"SHMEM_SYMMETRIC_SIZE": size} if size else {})
    bound = jobs.under_limit(*LIMITS[limit]) if limit else None
    result = jobs.oshrun(2, jobs.program("limits/too_much.c"), env=env, preexec_fn=bound).check()
    world, teams = (line for line in result.messages if "PE 0: cannot allocate" in line)
    for advice in (world, teams):
        assert re.findall("ulimit -.", advice) == ([limit] if limit else []), result
    assert ("SHMEM_SYMMETRIC_SIZE" in world) == bool(size or not limit), result

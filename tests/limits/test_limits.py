"""Each limit that oshinfo states can be reached, and is refused once passed. So is the end of memory."""

import re
import resource

import pytest

import jobs
import suite

MIB = 1 << 20


@pytest.fixture(scope="module")
def limits():
    return jobs.program("limits/limits.c")


def stated(what):
    return int(re.search(rf"{what}: (\d+)", jobs.run([jobs.OSHINFO]).check().stdout)[1])


@pytest.mark.parametrize("case", ["teams", "contexts"])
def test_creation_past_the_limit_fails_and_recovers(limits, case):
    suite.check_passed(jobs.oshrun(3, limits, case, stated(f"live {case} per PE")), 3)


def test_a_lock_past_the_limit_ends_the_job(limits):
    limit = stated("locks held at once per PE")
    result = jobs.oshrun(2, limits, "locks", limit)
    assert result.status == 1 and result.stdout == "at the limit\n", result
    assert len(result.messages) == 1 and str(limit) in result.messages[0], result


@pytest.mark.parametrize(
    ("variable", "text", "size"),
    [
        ("SHMEM_SYMMETRIC_SIZE", "1.25g", 1280 * MIB),
        ("SHMEM_SYMMETRIC_SIZE", "20kk", 20480),
        ("SMA_SYMMETRIC_SIZE", ".5M", MIB // 2),
    ],
)
def test_a_set_size_is_the_size_of_the_heap(limits, variable, text, size):
    suite.check_passed(jobs.oshrun(2, limits, "heap_of", size, env={variable: text}), 2)


@pytest.mark.parametrize("env", [{}, {"SHMEM_SYMMETRIC_SIZE": "1t"}], ids=["growing", "fixed"])
def test_a_block_that_memory_cannot_back_is_null_on_every_pe(limits, env):
    debug = jobs.oshrun(4, jobs.program("support/one_put.c"), env={"SHMEM_DEBUG": "1"}).check().stderr
    budget = int(re.search(r"the node can back (\d+) bytes", debug)[1])
    with open("/proc/meminfo") as info:
        kib = {line.split(":")[0]: int(line.split()[1]) for line in info}
    assert budget <= 1024 * (kib["MemTotal"] + kib["SwapTotal"])
    # Four PEs take half of it with one block each, and any one of them could back four blocks alone.
    suite.check_passed(jobs.oshrun(4, limits, "room_for_one", budget // 8, env=env), 4)


def test_large_blocks_take_memory_only_while_they_are_used(limits):
    suite.check_passed(jobs.oshrun(1, limits, "release", 256 * MIB), 1)


@pytest.mark.parametrize(
    ("kind", "limit"),
    [(resource.RLIMIT_AS, 2048 * MIB), (resource.RLIMIT_FSIZE, 512 * MIB)],
    ids=["ulimit-v", "ulimit-f"],
)
def test_the_heap_shrinks_to_fit_a_ulimit(limits, kind, limit):
    suite.check_passed(
        jobs.oshrun(2, limits, "room_for_one", 200 * MIB, preexec_fn=jobs.under_limit(kind, limit)), 2
    )


@pytest.mark.parametrize(
    ("size", "options", "fix"),
    [
        ("1000t", {}, "SHMEM_SYMMETRIC_SIZE"),
        ("8g", {"preexec_fn": jobs.under_limit(resource.RLIMIT_AS, 2048 * MIB)}, "ulimit -v"),
        ("8g", {"preexec_fn": jobs.under_limit(resource.RLIMIT_FSIZE, 512 * MIB)}, "ulimit -f"),
    ],
    ids=["address-space", "ulimit-v", "ulimit-f"],
)
def test_a_heap_that_cannot_be_mapped_is_refused_at_init(limits, size, options, fix):
    result = jobs.oshrun(2, limits, "heap_of", 8, env={"SHMEM_SYMMETRIC_SIZE": size}, **options)
    assert result.status == 1 and len(result.messages) == 1 and fix in result.messages[0], result

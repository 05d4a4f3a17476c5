"""What works on a node works between nodes: with a late member, few descriptors or peers that never pause."""

import resource

import pytest

import jobs
import suite
from layouts import Layout

RMA = {"SHMEM_UCX_RMA": "1"}
FLOODS = ("gets", "puts", "atomics")


def program(name):
    return jobs.program(f"network/{name}.c")


def on_both_versions(pes):
    layouts = [Layout(pes, nodes=pes), Layout(pes, nodes=pes, recent_ucx=True)]
    return pytest.mark.parametrize("layout", layouts, ids=str)


@pytest.mark.parametrize(
    "layout",
    [
        Layout(3),
        Layout(4, nodes=2),
        Layout(3, nodes=3, recent_ucx=True),
        pytest.param(Layout(9), marks=pytest.mark.thorough),
        pytest.param(Layout(7, nodes=5), marks=pytest.mark.thorough),
    ],
    ids=str,
)
def test_no_collective_writes_to_a_member_before_it_enters(run_on, layout):
    suite.check_passed(run_on(layout, program("late_member")), layout.pes)


@on_both_versions(2)
def test_a_key_that_is_asked_for_before_the_first_allocation(run_on, layout, tmp_path):
    env = RMA | {"SHMEM_PROFILE": str(tmp_path / "profile"), "SHMEM_PROFILE_SYNC": "1"}
    assert run_on(layout, program("early_key"), env=env, timeout=30).check().stdout == "passed\n" * 2


@pytest.mark.parametrize(
    ("layout", "limit", "how"),
    [
        pytest.param(Layout(32, nodes=32), 1024, "", marks=pytest.mark.thorough),
        (Layout(16, nodes=16, recent_ucx=True), 1024, "crowded"),
    ],
    ids=str,
)
def test_contexts_fit_the_limit_on_descriptors(run_on, layout, limit, how):
    limited = jobs.under_limit(resource.RLIMIT_NOFILE, limit)
    suite.check_passed(run_on(layout, program("many_contexts"), how, preexec_fn=limited), layout.pes)


@pytest.mark.parametrize(
    "layout",
    [Layout(5, nodes=5), pytest.param(Layout(5, nodes=5, recent_ucx=True), marks=pytest.mark.thorough)],
    ids=str,
)
@pytest.mark.parametrize(
    ("what", "origin", "env"),
    [("gets", "outside", {}), ("gets", "outside", RMA), *((what, "inside", {}) for what in FLOODS)],
    ids=str,
)
@suite.despite_load
def test_a_flooded_pe_makes_its_own_calls(run_on, layout, what, origin, env):
    result = run_on(layout, program("flood"), what, origin, env=env, timeout=90).check()
    turns = [int(count) for count in result.stdout.split()]
    assert len(turns) == 1 + (origin == "inside"), str(result)
    # Each of PE 0's calls waits behind a window or two. A flooder gains on it while others get no CPU.
    suite.on_schedule(max(turns) < 150, f"the flooders filled {turns} windows during PE 0's calls")


def test_answers_to_stopped_readers_take_bounded_memory(run_on):
    # The kernel's own buffers could take all the answers.
    env = {"UCX_TCP_SNDBUF": "64k", "UCX_TCP_RCVBUF": "64k"}
    growth = int(run_on(Layout(32, nodes=32), program("stopped_readers"), env=env).check().stdout)
    assert growth < 32 * 1024

"""Non-blocking collectives, and collectives on buffers that are not symmetric."""

import re

import pytest

import jobs
import profiles
import suite
from doubles import double
from layouts import Layout

SHM, UCX, MIXED = Layout(3), Layout(3, only_ucx=True), Layout(4, nodes=2)
CHECK = {"SHMEM_CHECK": "1", "SHMEM_CHECK_RACES": "error"}
CASES = [
    "start_does_not_wait",
    "crossed_teams",
    "barrier_completes_puts",
    "many",
    "destroyed_team",
    "threads",
    "streams",
]


def thorough(*values):
    return [pytest.param(value, marks=pytest.mark.thorough) for value in values]


def built(name):
    return jobs.program(f"overlap/{name}.c", *["-O2"] * (name == "buffers"))


@pytest.mark.parametrize(
    "layout",
    [Layout(1), SHM, UCX, Layout(5, nodes=3), *thorough(Layout(8, nodes=5), Layout(4, nodes=2, ofi="tcp"))],
    ids=str,
)
def test_every_size_and_kind_of_buffer(run_on, layout):
    suite.check_passed(run_on(layout, built("buffers")), layout.pes)


@pytest.mark.parametrize(
    ("layout", "env"),
    [(Layout(9), {}), (MIXED, {"SHMEM_UCX_RMA": "1"})],
    ids=["two-steps", "rma"],
)
def test_other_paths(run_on, layout, env):
    suite.check_passed(run_on(layout, built("buffers"), env=suite.SMALL | env), layout.pes)


@pytest.mark.parametrize("form", ["generic", "overloads", *thorough("typed")])
def test_every_type(form):
    flags = ["-DGENERIC"] * (form != "typed")
    suite.check_passed(jobs.oshrun(3, jobs.program("overlap/typed.c", *flags, as_cxx=form == "overloads")), 3)


@pytest.mark.parametrize("layout", [SHM, MIXED, *thorough(UCX, Layout(10))], ids=str)
@pytest.mark.parametrize("case", [*CASES, "any_call", "finalize_completes"])
def test_progress(run_on, case, layout):
    suite.check_passed(run_on(layout, built("progress"), case), layout.pes)


def test_inlined_calls_advance_collectives():
    program = jobs.program("overlap/progress.c", "-O2", "-DSHMEMX_INLINE")
    suite.check_passed(jobs.oshrun(2, program, "any_call"), 2)


@pytest.mark.parametrize("layout", [UCX, MIXED, *thorough(Layout(4, nodes=2, ofi="tcp"))], ids=str)
def test_between_nodes_no_call_is_needed(run_on, layout):
    suite.check_passed(run_on(layout, built("progress"), "no_call"), layout.pes)


def test_threads_show_no_race_to_the_sanitizer(run_on):
    program = jobs.program("overlap/progress.c", "-fsanitize=thread")
    for layout in (Layout(2), Layout(2, only_ucx=True)):
        result = run_on(layout, program, "threads")
        suite.check_passed(result, 2)
        assert "ThreadSanitizer" not in result.stderr, result


def says(result, texts):
    return re.search(".*".join(map(re.escape, texts)), result.stderr, re.DOTALL)


def test_a_long_step_of_the_networks_thread_is_no_stall(run_on):
    suite.check_passed(run_on(Layout(2, only_ucx=True), built("background"), "slow"), 2)


def test_a_failure_on_the_networks_thread_ends_the_job(run_on):
    result = run_on(Layout(2, only_ucx=True), built("background"), "mismatch")
    assert result.status == 1 and says(result, ["PE 0: shmemx_long_broadcast_nb: PE 1 sent 792"]), result


MISTAKES = {
    "no-request": ["shmemx_team_sync_nb: request is NULL"],
    "invalid-team": ["shmemx_team_sync_nb: the team is SHMEM_TEAM_INVALID"],
    "null-dest": ["shmemx_long_fcollect_nb: dest is NULL"],
    "constant-dest": ["shmemx_long_sum_reduce_nb: dest", "is read-only"],
    "overflow": ["shmemx_long_sum_reduce_nb:", "overflow an address"],
    "root-behind-another": ["PE 0: shmemx_long_broadcast_nb: PE_root 2"],
    "peer-left-small": ["PE 0: shmemx_req_wait:", "PE 1"],
    "peer-left-large": ["PE 0: shmemx_req_wait:", "PE 1"],
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_ends_the_job(mistake):
    result = jobs.oshrun(2, built("mistakes"), mistake)
    assert result.status == 1 and says(result, MISTAKES[mistake]), result


def test_the_device_heap_is_refused():
    result = jobs.oshrun(2, built("mistakes"), "device-heap", env=double("cuda"))
    assert result.status == 1 and says(result, ["sum_reduce_nb: a buffer is in the device heap"]), result


@pytest.mark.parametrize("layout", [Layout(2), Layout(2, only_ucx=True)], ids=str)
def test_an_exit_drops_what_is_outstanding(run_on, layout):
    suite.check_passed(run_on(layout, built("mistakes"), "exit"), 2)


def test_a_signal_handler_may_exit_from_inside_a_collective():
    result = jobs.oshrun(2, built("exit_in_handler"))
    assert (result.status, result.stdout) == (0, ""), result
    result = jobs.oshrun(2, built("exit_in_handler"), "finalize")
    assert result.status == 1 and says(result, ["PE 0: shmem_finalize:", "collective outstanding"]), result


DISAGREE = "the PEs disagree on this collective"
FOUND = {
    "counts": ["sum_reduce_nb at", DISAGREE, "PE 0: shmemx_long_sum_reduce_nb at", "count 1", "count 2"],
    "operations": [DISAGREE, "shmemx_long_max_reduce_nb", "shmemx_long_min_reduce_nb"],
    "buffers": [DISAGREE, "variable `other`", "variable `dest`"],
    "forms": [DISAGREE, "PE 0: shmemx_team_sync_nb at", "PE 1: shmem_team_sync at"],
    "parts": ["in shmemx_alltoallvmem_nb at", "overlaps"],
    "early-use": [
        "a race on source, which is still being filled by shmemx_long_sum_reduce_nb",
        "its request",
    ],
    "peer-reads-dest": ["a race on this PE's", "variable `dest`", "shmemx_long_sum_reduce_nb"],
    "copied-handle": ["shmemx_req_wait at", "not a live request"],
    "deadlock": ["deadlock: every PE", "in shmemx_req_wait at", "PE 1, for shmemx_long_sum_reduce_nb"],
}
WARNED = {
    "forgotten": ["warning: the request of shmemx_team_sync_nb at", "is still live"],
    "private": ["PE 1: shmem_long_sum_reduce at", "warning: dest is not symmetric; the standard does not"],
}


@pytest.mark.parametrize("layout", [Layout(2), *thorough(Layout(2, only_ucx=True))], ids=str)
@pytest.mark.parametrize("mistake", [*FOUND, *WARNED])
def test_the_checker_finds_a_mistake(run_on, mistake, layout):
    result = run_on(layout, built("mistakes"), mistake, env=CHECK)
    assert result.status == int(mistake in FOUND) and says(result, (FOUND | WARNED)[mistake]), result


@pytest.mark.parametrize("layout", [SHM, *thorough(MIXED)], ids=str)
@pytest.mark.parametrize("case", CASES)
def test_the_checker_finds_no_fault(run_on, case, layout):
    suite.check_passed(run_on(layout, built("progress"), case, env=CHECK), layout.pes)


def test_the_checker_sees_the_order_that_a_request_gives():
    suite.check_passed(jobs.oshrun(2, built("mistakes"), "ordered", env=CHECK), 2)


def test_the_checker_only_warns_of_private_buffers(run_on):
    result = run_on(MIXED, built("buffers"), env=suite.SMALL | CHECK).check()
    assert result.stdout == "passed\n" * MIXED.pes and result.messages, result
    expected = r": shmem_long_\w+ at .*: warning: \w+ is not symmetric|: note: "
    assert all(re.search(expected, line) for line in result.messages), result


@pytest.mark.parametrize("sync", [False, True])
def test_the_profiler_counts_starts_and_waits(tmp_path, sync):
    result = profiles.record(tmp_path, SHM, built("progress"), "crossed_teams", sync=sync)
    assert result.check().stdout == "passed\n" * 3, result
    rows = profiles.as_csv(tmp_path)
    assert profiles.total(rows, "count", pe=1, call="shmemx_long_sum_reduce_nb") == 4
    assert profiles.total(rows, "bytes", pe=1, call="shmemx_long_sum_reduce_nb") == 2 * 8 * 20001
    assert profiles.total(rows, "count", pe=1, call="shmemx_req_wait") == 4


def test_the_benchmark_runs():
    lines = (
        jobs.oshrun(2, jobs.program(jobs.ROOT / "bench/overlap.c", "-O2"), 0.001).check().stdout.splitlines()
    )
    assert len(lines) == 15 and all(float(line.split("\t")[1]) >= 0 for line in lines), lines
